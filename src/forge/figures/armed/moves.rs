//! The clips that every weapon shares, and how they are carried.

use glam::{Vec3, vec3};

use crate::clips::{self, Gait};
use crate::figures::ranger::{self, LYING_DEPTH, SPRINT};
use crate::math::{facing, ramp};
use crate::model::Model;
use crate::rig::{Arm, Foot, Rig, Side, Stance};
use crate::shape::Mesh;
use crate::skeleton::{Clip, Skeleton};

/// How the ranger bears one weapon.
pub struct Bearing {
    pub hand: Side,
    pub ready: Stance,
    /// The left arm and the right, in a run or a dash.
    pub running: [Arm; 2],
    /// How far each swings in a run.
    pub swing: [f32; 2],
}

impl Bearing {
    pub fn model(&self, weapon: Mesh, on_back: Mesh, strikes: impl Fn(&Rig) -> Vec<Clip>) -> Model {
        let (rig, mesh) = ranger::equipped(self.hand, weapon, on_back);
        let [left_arm, right_arm] = self.running;
        let gait = Gait { swing: self.swing, carriage: Stance { left_arm, right_arm, ..SPRINT.carriage }, ..SPRINT };
        let mut clips = vec![clips::idle(&rig, self.ready, 3.0), clips::run(&rig, &gait)];
        clips.extend(strikes(&rig));
        clips.extend([dash(&rig, gait.carriage), clips::flinch(&rig, self.ready)]);
        let death = clips::collapse(&rig, self.ready, LYING_DEPTH);
        let mut model = rig.into_model(mesh, clips);
        model.clips.push(laying_down(death, &model.skeleton, self.hand));
        model
    }
}

/// Low and stretched out, with one knee driving and the cloak streaming.
fn dash(rig: &Rig, carriage: Stance) -> Clip {
    let lunge = |depth: f32, flutter: f32| Stance {
        shift: vec3(0.0, -0.14 - 0.22 * depth, 0.2 * depth),
        hips: vec3(8.0 + 22.0 * depth, 0.0, 0.0),
        torso: vec3(12.0 + 10.0 * depth, 0.0, 0.0),
        head: vec3(-26.0 - 22.0 * depth, 0.0, 0.0),
        trail: Vec3::X * (12.0 + 4.0 * depth),
        ripple: Vec3::X * flutter,
        left_foot: Foot { place: vec3(0.04, 0.08, 0.62) * depth, ..Foot::REST },
        right_foot: Foot { place: vec3(0.04, 0.1, -0.8) * depth, roll: 75.0 * depth, ..Foot::REST },
        ..carriage
    };
    let keys = [(0.0, lunge(0.45, 0.0)), (0.04, lunge(1.08, 7.0)), (0.16, lunge(1.0, -7.0)), (0.22, lunge(0.55, 3.0))];
    rig.keyed("Dash", 50.0, &keys)
}

/// Turns the wrist as he falls, so that a long weapon comes to lie flat beside him and not through the floor.
pub fn laying_down(mut death: Clip, skeleton: &Skeleton, side: Side) -> Clip {
    let (suffix, outward) = match side {
        Side::Left => ("L", Vec3::X),
        Side::Right => ("R", Vec3::NEG_X),
    };
    let [forearm, hand] = ["Forearm", "Hand"].map(|name| skeleton.named(&format!("{name}.{suffix}")));
    // The weapon's length is this frame's Y, and its edge is Z.
    let grip = facing(Vec3::Z, skeleton.rest_offset(hand));
    let count = death.poses.len() as f32;
    for (index, pose) in death.poses.iter_mut().enumerate() {
        let share = ramp(0.1, 0.45, index as f32 / count);
        let held = skeleton.frame(pose, hand).matrix3 * grip;
        let laid = facing(held.y_axis.lerp(Vec3::Z + outward * 0.35, share), held.z_axis.lerp(outward, share));
        pose.rotations[hand] = skeleton.frame(pose, forearm).matrix3.transpose() * laid * grip.transpose();
    }
    death
}
