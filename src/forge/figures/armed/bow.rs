//! The archer: side on, with the bow canted nearly flat so that its curve shows from above, and a string that really draws.

use glam::{Mat3, Vec3, vec3};

use super::moves::Bearing;
use super::{STRIKE_RATE, weapons};
use crate::clips::posture::{driven, toward, with_left, with_right};
use crate::figures::ranger::{self, FIST};
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::{Arm, Rig, Side, Stance};
use crate::shape::{Mesh, Vertex};
use crate::skeleton::Clip;

const READY: Stance = Stance {
    hips: vec3(4.0, -18.0, 0.0),
    torso: vec3(4.0, -8.0, 0.0),
    head: vec3(-20.0, 22.0, 0.0),
    left_arm: Arm::new([0.72, -0.36, 0.52], [-0.6, 0.22, 0.8]).elbow([0.6, -0.5, -0.6]),
    right_arm: Arm::new([0.3, -0.55, 0.42], [-0.3, 0.7, 0.7]),
    ..ranger::READY
};
const RUNNING: [Arm; 2] =
    [Arm::new([0.92, -0.25, 0.2], [-0.1, 0.36, 0.9]), Arm::new([0.34, -0.58, 0.14], [-0.2, 0.8, 0.7])];
/// When the string is at full draw, and when it leaves the fingers.
const DRAWN: f32 = 0.045;
const LOOSED: f32 = 0.08;

struct Shot {
    name: &'static str,
    seconds: f32,
    /// From 0, upright, to 1, sunk into a wide stance and thrown back by the release.
    brace: f32,
}

const SHOTS: [Shot; 2] =
    [Shot { name: "Attack", seconds: 0.45, brace: 0.0 }, Shot { name: "Heavy", seconds: 0.6, brace: 1.0 }];

const BEARING: Bearing = Bearing { hand: Side::Left, ready: READY, running: RUNNING, swing: [0.14, 0.55] };

pub fn build() -> Model {
    let shots = |rig: &Rig| SHOTS.iter().map(|shot| shot.clip(rig)).collect();
    strung(BEARING.model(weapons::bow(), ranger::slung_quiver().flipped(), shots))
}

/// With no bow, and with one more clip, which is made from his ready stance.
pub fn empty_handed(more: impl Fn(&Rig, Stance) -> Clip) -> Model {
    let strikes = |rig: &Rig| SHOTS.iter().map(|shot| shot.clip(rig)).chain([more(rig, READY)]).collect();
    BEARING.model(Mesh::default(), ranger::slung_quiver().flipped(), strikes)
}

impl Shot {
    /// Draws, looses, rides the recoil, reaches back to the quiver and comes down to the string again.
    fn clip(&self, rig: &Rig) -> Clip {
        let brace = self.brace;
        let aiming = |recoil: f32, hand: [f32; 3]| {
            let kick = recoil * (1.0 + brace);
            let mut body = driven(READY, -56.0 - 5.0 * kick, 2.0 + 6.0 * brace - 9.0 * kick, brace);
            body.shift += vec3(0.0, -0.1 * brace, -0.16 * brace - 0.1 * kick);
            let cant = toward(-90.0, 20.0 - 12.0 * brace) + Vec3::Z * 0.12 * recoil;
            let bow_arm = Arm { reach: toward(-4.0, 3.0 + 7.0 * kick), elbow: vec3(0.7, -0.7, 0.0), aim: cant };
            with_right(with_left(body, bow_arm), Arm::new(hand, [0.0, 1.0, 0.0]).elbow([-0.6, 0.15, -1.0]))
        };
        let after = |share: f32| LOOSED + (self.seconds - LOOSED) * share;
        let keys = [
            (0.0, READY),
            (DRAWN, aiming(-0.2, [-0.3, 0.0, 0.55])),
            (LOOSED, aiming(0.0, [-0.34, 0.02, 0.36 - 0.1 * brace])),
            (after(0.13), aiming(1.0, [-0.75, 0.2, -0.45])),
            (after(0.32), aiming(0.45, [-0.7, 0.25, -0.4])),
            (after(0.52), aiming(0.1, [-0.15, 0.5, -0.6])),
            (after(0.76), aiming(0.0, [-0.2, -0.1, 0.85])),
            (self.seconds, READY),
        ];
        rig.keyed(self.name, STRIKE_RATE, &keys)
    }
}

/// Gives the middle of the string a joint, which follows the right fist through a draw and then shivers.
fn strung(mut model: Model) -> Model {
    let [bow_hand, draw_hand] = ["Hand.L", "Hand.R"].map(|name| model.skeleton.named(name));
    let string = model.mesh.triangles.iter_mut().filter(|triangle| triangle.material == weapons::BOWSTRING);
    let middle: Vec<&mut Vertex> =
        string.flat_map(|triangle| &mut triangle.corners).filter(|v| v.uv.y == 1.0).collect();
    let center = middle.iter().map(|vertex| vertex.position).sum::<Vec3>() / middle.len() as f32;
    let nock = model.skeleton.add("Nock", Some(bow_hand), center);
    middle.into_iter().for_each(|vertex| vertex.weights = nock.into());

    let skeleton = &model.skeleton;
    let [ahead, to_fingers] = [bow_hand, draw_hand].map(|hand| skeleton.rest_offset(hand).normalize());
    for clip in &mut model.clips {
        let is_shot = SHOTS.iter().any(|shot| shot.name == clip.name);
        let step = clip.seconds / (clip.poses.len() - 1) as f32;
        for (index, pose) in clip.poses.iter_mut().enumerate() {
            let time = index as f32 * step;
            let fingers = skeleton.frame(pose, draw_hand).transform_point3(to_fingers * FIST * 0.7);
            let to_bow = skeleton.frame(pose, bow_hand).inverse();
            let drawn = to_bow.transform_point3(fingers) - skeleton.rest_offset(nock);
            let since = time - LOOSED;
            let shiver = ahead * 0.1 * circle(since * 14.0).y * ramp(0.22, 0.0, since);
            let shift = if since <= 0.0 { drawn * ramp(0.0, DRAWN, time) } else { shiver };
            pose.rotations.push(Mat3::IDENTITY);
            pose.shifts.push(if is_shot { shift } else { Vec3::ZERO });
        }
    }
    model
}
