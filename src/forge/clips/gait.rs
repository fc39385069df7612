//! Running, stomping and trotting. A foot on the ground moves back at exactly the gait's speed, so it does not slide.

use glam::{Vec3, vec3};

use crate::math::{circle, mix, ramp};
use crate::rig::{Arm, Foot, Rig, Stance};
use crate::skeleton::Clip;

/// Lengths are in leg lengths, and angles in degrees.
pub struct Gait {
    /// Metres a second.
    pub speed: f32,
    /// The time of two steps.
    pub seconds: f32,
    /// The share of that time for which each foot is down: about 0.25 in a sprint, 0.5 or more in a walk.
    pub contact: f32,
    /// How high a foot lifts.
    pub lift: f32,
    /// How far the heel kicks up behind, from 0 to 1.
    pub kick: f32,
    pub bob: f32,
    /// From 0 to 1: how hard the body drops onto each foot, and how slowly it heaves itself up again.
    pub heft: f32,
    /// How far the body rolls over the standing foot.
    pub waddle: f32,
    /// How far the shoulders turn against the hips.
    pub twist: f32,
    /// How far the left and the right hand swing, in arm lengths.
    pub swing: [f32; 2],
    /// How far a cloak or a tail ripples.
    pub flutter: f32,
    /// The posture that all this moves about.
    pub carriage: Stance,
}

/// A walk for a leg of 1 m. Scale `seconds` with the leg, and carry the hips 0.2 of it low.
pub const TREAD: Gait = Gait {
    speed: 2.5,
    seconds: 0.82,
    contact: 0.45,
    lift: 0.28,
    kick: 0.15,
    bob: 0.06,
    heft: 1.0,
    waddle: 7.0,
    twist: 8.0,
    swing: [0.3; 2],
    flutter: 12.0,
    carriage: Stance::REST,
};

pub fn run(rig: &Rig, gait: &Gait) -> Clip {
    let stride = gait.speed * gait.seconds / rig.unit;
    let clip = rig.clip("Run", gait.seconds, 32.0 / gait.seconds, |time| gait.stance(time / gait.seconds, stride));
    Clip { ground_speed: Some(gait.speed), ..clip }
}

impl Gait {
    /// The left foot lands at `phase` 0, and the right at 0.5. The body covers `stride` from 0 to 1.
    fn stance(&self, phase: f32, stride: f32) -> Stance {
        // Both are 1 as the left foot bears the most weight; `bounce` is again for the right foot.
        let lowest = (self.contact / 2.0).min(0.14);
        let weight = |lag: f32| circle(phase - self.contact / 2.0 - lag).x;
        let bounce = |lag: f32| {
            let step = 2.0 * (phase - lowest - lag);
            circle(step + 0.12 * self.heft * (circle(step).x - 1.0)).x
        };
        // 1 when the left leg leads furthest.
        let lead = |lag: f32| -circle(phase - self.contact / 2.0 - lag).y;

        let mut stance = self.carriage;
        stance.shift += vec3(0.008 * self.waddle * weight(0.0), -self.bob * bounce(0.0), 0.0);
        stance.hips += vec3(0.0, -0.5 * self.twist * lead(0.0), -0.4 * self.waddle * weight(0.0));
        stance.torso += vec3(
            (3.0 + 4.0 * self.heft) * bounce(0.04),
            1.5 * self.twist * lead(0.02),
            -0.6 * self.waddle * weight(0.06),
        );
        stance.head += vec3(2.5 * bounce(0.12), -0.8 * self.twist * lead(0.02), 0.6 * self.waddle * weight(0.08));
        stance.jaw += 4.0 + 4.0 * bounce(0.15);
        stance.ripple += vec3(-bounce(0.05), -0.6 * lead(0.05), 0.45 * lead(0.1)) * self.flutter;
        stance.left_arm = swung(stance.left_arm, -self.swing[0] * lead(0.02), bounce(0.1));
        stance.right_arm = swung(stance.right_arm, self.swing[1] * lead(0.02), bounce(0.1));
        let step = |foot: Foot, late: f32| self.step(foot, (phase + late).rem_euclid(1.0), stride);
        stance.left_foot = step(stance.left_foot, 0.0);
        stance.right_foot = step(stance.right_foot, 0.5);
        // A beast trots: each forefoot moves with the hind foot across from it.
        stance.forefeet = [step(stance.forefeet[0], 0.5), step(stance.forefeet[1], 0.0)];
        stance
    }

    fn step(&self, track: Foot, phase: f32, stride: f32) -> Foot {
        const HEEL_STRIKE: f32 = -16.0;
        const TOE_OFF: f32 = 38.0;
        let half = stride * self.contact / 2.0;
        if phase <= self.contact {
            let t = phase / self.contact;
            let roll = HEEL_STRIKE * ramp(0.3, 0.0, t) + TOE_OFF * ramp(0.5, 1.0, t);
            return Foot { place: track.place + Vec3::Z * mix(half, -half, t), roll, ..track };
        }
        let t = (phase - self.contact) / (1.0 - self.contact);
        // The foot leaves, and lands, already moving backward: it overshoots at both ends of its swing.
        let follow_through = stride * (1.0 - self.contact) * 0.55 * t * (1.0 - t) * (1.0 - 2.0 * t);
        let ahead = mix(-half, half, ramp(0.0, 1.0, t)) - follow_through;
        let up = self.lift * circle(t / 2.0).y.max(0.0) * mix(1.0, 1.35 - 0.7 * t, self.kick);
        let roll = mix(TOE_OFF + 55.0 * self.kick * ramp(0.0, 0.25, t), HEEL_STRIKE, ramp(0.25, 0.9, t));
        Foot { place: track.place + vec3(0.0, up, ahead), roll, ..track }
    }
}

/// A hand swings on an arc, and what it holds nods with each step.
fn swung(arm: Arm, ahead: f32, bounce: f32) -> Arm {
    Arm {
        reach: arm.reach + vec3(-0.2 * ahead, 0.3 * ahead + 0.7 * ahead * ahead, ahead),
        aim: arm.aim + Vec3::Y * (0.6 * ahead * arm.aim.z - 0.06 * bounce),
        ..arm
    }
}
