//! A move described by two poses, from which come its anticipation, strike, overshoot and recovery.

use bytemuck::{cast_slice, cast_slice_mut};

use crate::rig::{Arm, Rig, Stance};
use crate::skeleton::Clip;

pub struct Move {
    /// The pose that the game holds while it telegraphs.
    pub held: Stance,
    /// The pose at the moment of the blow, just before 0.09 s.
    pub released: Stance,
}

impl Move {
    /// `Windup` and `Attack`.
    pub fn attack(&self, rig: &Rig, ready: Stance) -> [Clip; 2] {
        [self.draw(rig, ready, "Windup", 0.35), self.release(rig, ready, "Attack")]
    }

    /// A boss's `Gather` and `Cast`.
    pub fn spell(&self, rig: &Rig, ready: Stance) -> [Clip; 2] {
        [self.draw(rig, ready, "Gather", 0.5), self.release(rig, ready, "Cast")]
    }

    fn draw(&self, rig: &Rig, ready: Stance, name: &'static str, seconds: f32) -> Clip {
        let keys = [
            (0.0, ready),
            (0.2 * seconds, beyond(self.held, ready, 0.14)),
            (0.45 * seconds, midway(ready, self.held)),
            (0.72 * seconds, beyond(ready, self.held, 0.09)),
            (seconds, self.held),
        ];
        rig.keyed(name, 40.0, &keys)
    }

    fn release(&self, rig: &Rig, ready: Stance, name: &'static str) -> Clip {
        let keys = [
            (0.0, self.held),
            (0.045, midway(self.held, self.released)),
            (0.083, self.released),
            (0.14, beyond(self.held, self.released, 0.07)),
            (0.3, self.released),
            (0.55, ready),
        ];
        rig.keyed(name, 72.0, &keys)
    }
}

/// Carries the motion on past `to`, but leaves the feet there.
fn beyond(from: Stance, to: Stance, share: f32) -> Stance {
    Stance { left_foot: to.left_foot, right_foot: to.right_foot, forefeet: to.forefeet, ..mixed(from, to, 1.0 + share) }
}

/// The hands keep their distance from the shoulders, and so travel on arcs.
fn midway(from: Stance, to: Stance) -> Stance {
    let stance = mixed(from, to, 0.5);
    let arc = |arm: Arm, from: Arm, to: Arm| Arm {
        reach: arm.reach.normalize() * (from.reach.length() + to.reach.length()) / 2.0,
        ..arm
    };
    Stance {
        left_arm: arc(stance.left_arm, from.left_arm, to.left_arm),
        right_arm: arc(stance.right_arm, from.right_arm, to.right_arm),
        ..stance
    }
}

fn mixed(from: Stance, to: Stance, share: f32) -> Stance {
    let mut stance = [from];
    for (number, target) in cast_slice_mut::<_, f32>(&mut stance).iter_mut().zip(cast_slice::<_, f32>(&[to])) {
        *number += (target - *number) * share;
    }
    stance[0]
}
