//! A blow in two clips, a jolt, a heavy walk, and a death that rests on the ground whatever the figure's bulk.

use glam::{Affine3, Vec3};

use crate::clips::Gait;
use crate::model::Model;
use crate::rig::{Arm, Rig, Stance};
use crate::shape::Vertex;
use crate::skeleton::Clip;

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

/// The three postures of a blow: the one that the game holds, one on the way, and the one at 0.09 s.
pub struct Blow {
    pub held: Stance,
    pub passing: Stance,
    pub landed: Stance,
}

impl Blow {
    /// Passes halfway between the two. The hands keep their distance from the shoulders, and so travel on arcs.
    pub fn between(held: Stance, landed: Stance) -> Self {
        let halfway = blend(held, landed, 0.5);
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
        let key = |(share, drawn): (f32, f32)| (share * seconds, blend(ready, self.held, drawn));
        rig.keyed(name, 40.0, &[(0.0, 0.0), (0.18, -0.08), (0.74, 1.08), (1.0, 1.0)].map(key))
    }

    fn release(&self, rig: &Rig, ready: Stance, name: &'static str) -> Clip {
        let Self { held, passing, landed } = *self;
        let overshot = blend(passing, landed, 1.18);
        let keys = [(0.0, held), (0.045, passing), (0.09, landed), (0.16, overshot), (0.3, landed), (0.55, ready)];
        rig.keyed(name, 60.0, &keys)
    }
}

/// A `Hit` for a figure too laden to fling its limbs about: it snaps to `recoiled`, and recovers.
pub fn jolt(rig: &Rig, ready: Stance, recoiled: Stance) -> Clip {
    let key = |(time, force): (f32, f32)| (time, blend(ready, recoiled, force));
    rig.keyed("Hit", 48.0, &[(0.0, 0.0), (0.04, 1.0), (0.1, 0.85), (0.21, -0.1), (0.25, 0.0)].map(key))
}

/// A `share` outside 0..1 carries on past either stance.
fn blend(from: Stance, to: Stance, share: f32) -> Stance {
    let mut blended = [from];
    let targets: &[f32] = bytemuck::cast_slice(std::slice::from_ref(&to));
    for (number, target) in bytemuck::cast_slice_mut::<_, f32>(&mut blended).iter_mut().zip(targets) {
        *number += (target - *number) * share;
    }
    blended[0]
}

/// Lifts each pose of the death until the ground hides no more than a sliver of the body.
pub fn settled(mut model: Model) -> Model {
    const SLIVER: usize = 36;
    let Model { mesh, skeleton, clips, .. } = &mut model;
    for pose in clips.iter_mut().filter(|clip| clip.name == "Death").flat_map(|clip| &mut clip.poses) {
        let from_rest = |joint| skeleton.frame(pose, joint) * Affine3::from_translation(-skeleton.position(joint));
        let joints: Vec<Affine3> = (0..skeleton.joints.len()).map(from_rest).collect();
        let height = |v: &Vertex| -> f32 {
            v.weights.0.iter().map(|&(joint, share)| joints[joint].transform_point3(v.position).y * share).sum()
        };
        let mut heights: Vec<f32> = mesh.triangles.iter().flat_map(|triangle| &triangle.corners).map(height).collect();
        heights.sort_by(f32::total_cmp);
        pose.shifts[0] -= Vec3::Y * heights[heights.len() / SLIVER].min(0.0);
    }
    model
}
