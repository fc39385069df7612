//! A figure's own attack or spell: from its postures come the anticipation, strike, overshoot and recovery.

use crate::rig::{Arm, Rig, Stance};
use crate::skeleton::Clip;

/// The three postures of a blow: the one that the game holds, one on the way, and the one at 0.09 s.
pub struct Blow {
    pub held: Stance,
    pub passing: Stance,
    pub landed: Stance,
}

impl Blow {
    /// Passes halfway between the two. The hands keep their distance from the shoulders, and so travel on arcs.
    pub fn between(held: Stance, landed: Stance) -> Self {
        let halfway = held.blend(landed, 0.5);
        let arc = |arm: Arm, from: Arm, to: Arm| Arm {
            reach: arm.reach.normalize() * (from.reach.length() + to.reach.length()) / 2.0,
            ..arm
        };
        let passing = Stance {
            left_arm: arc(halfway.left_arm, held.left_arm, landed.left_arm),
            right_arm: arc(halfway.right_arm, held.right_arm, landed.right_arm),
            ..halfway
        };
        Self { held, passing, landed }
    }

    /// `Windup` and `Attack`.
    pub fn attack(&self, rig: &Rig, ready: Stance) -> [Clip; 2] {
        [self.draw(rig, ready, "Windup", 0.35), self.release(rig, ready, "Attack")]
    }

    /// A boss's `Gather` and `Cast`.
    pub fn spell(&self, rig: &Rig, ready: Stance) -> [Clip; 2] {
        [self.draw(rig, ready, "Gather", 0.5), self.release(rig, ready, "Cast")]
    }

    fn draw(&self, rig: &Rig, ready: Stance, name: &'static str, seconds: f32) -> Clip {
        let key = |(share, drawn): (f32, f32)| (share * seconds, ready.blend(self.held, drawn));
        rig.keyed(name, 40.0, &[(0.0, 0.0), (0.18, -0.08), (0.74, 1.08), (1.0, 1.0)].map(key))
    }

    fn release(&self, rig: &Rig, ready: Stance, name: &'static str) -> Clip {
        let Self { held, passing, landed } = *self;
        let overshot = passing.blend(landed, 1.18);
        let keys = [(0.0, held), (0.045, passing), (0.09, landed), (0.16, overshot), (0.3, landed), (0.55, ready)];
        rig.keyed(name, 60.0, &keys)
    }
}
