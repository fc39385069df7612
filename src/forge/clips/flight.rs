//! Staying aloft: a flier beats its wings, and a floater rides the same swell more slowly.

use glam::vec3;

use super::standing::breathing;
use crate::math::circle;
use crate::rig::{Rig, Stance};
use crate::skeleton::Clip;

const KEYS_PER_BEAT: f32 = 14.0;
/// The idle lasts for the whole number of beats that comes nearest to this.
const HOVER_SECONDS: f32 = 2.4;

pub struct Flight {
    /// Metres a second.
    pub speed: f32,
    /// The time of one wingbeat or swell.
    pub seconds: f32,
    /// How far the body rises and falls, in a stance's lengths.
    pub bob: f32,
    /// Degrees that the wings beat up and down.
    pub flap: f32,
    /// Degrees that a tail or a shroud ripples.
    pub flutter: f32,
    /// The posture under way.
    pub carriage: Stance,
}

pub fn hover(rig: &Rig, ready: Stance, flight: &Flight) -> Clip {
    let seconds = (HOVER_SECONDS / flight.seconds).round().max(1.0) * flight.seconds;
    rig.clip("Idle", seconds, flight.rate(), |time| flight.beating(breathing(ready, time / seconds), time))
}

pub fn fly(rig: &Rig, flight: &Flight) -> Clip {
    let clip = rig.clip("Run", flight.seconds, flight.rate(), |time| flight.beating(flight.carriage, time));
    Clip { ground_speed: Some(flight.speed), ..clip }
}

impl Flight {
    fn rate(&self) -> f32 {
        KEYS_PER_BEAT / self.seconds
    }

    /// The body is lowest as the wings start down, and their tips follow late.
    fn beating(&self, mut stance: Stance, time: f32) -> Stance {
        let beat = |lag: f32| circle(time / self.seconds - 0.25 - lag).x;
        stance.shift.y -= self.bob * beat(0.08);
        stance.hips.x += 4.0 * beat(0.25);
        stance.head.x -= 4.0 * beat(0.3);
        stance.ripple += vec3(beat(0.2), 0.0, 0.7 * beat(0.45)) * self.flutter;
        stance.wings.lift += self.flap * beat(0.0);
        stance.wings.curl += 0.5 * self.flap * beat(0.18);
        stance.wings.sweep += 0.5 * self.flap * beat(-0.25);
        for arm in [&mut stance.left_arm, &mut stance.right_arm] {
            arm.reach.y += 0.06 * beat(0.2);
        }
        stance
    }
}
