//! The axeman: wide and low, with both hands on the haft, and dragged round by its weight.

use glam::{Vec3, vec3};

use super::moves::Bearing;
use super::{STRIKE_RATE, weapons};
use crate::clips::posture::{RIGHTWARD, driven, toward};
use crate::figures::ranger::{self, FIST, SIZE};
use crate::model::Model;
use crate::rig::{Arm, Foot, Rig, Side, Stance};
use crate::shape::Mesh;
use crate::skeleton::Clip;

const BRACED: Stance = Stance {
    shift: vec3(0.0, -0.19, 0.0),
    left_foot: Foot::flat(0.24, 0.18, 20.0),
    right_foot: Foot::flat(0.25, -0.16, 38.0),
    ..ranger::READY
};
/// From the middle of one fist to the middle of the other.
const HAND_SPAN: f32 = 0.2;

pub fn build() -> Model {
    let ready = ported(BRACED);
    let running = both_hands([-0.14, -0.2, 0.29], toward(-102.0, 14.0));
    let bearing = Bearing { hand: Side::Right, ready, running, swing: [0.0; 2] };
    bearing.model(weapons::axe(), Mesh::default(), |rig| vec![sweep(rig), backhand(rig), slam(rig)])
}

/// The left arm and the right, on a haft that runs along `aim` through a point between the fists.
/// Both are in the chest's frame, and the point is in metres from midway between the shoulders.
fn both_hands(between: [f32; 3], aim: Vec3) -> [Arm; 2] {
    [(Vec3::ONE, -0.5), (RIGHTWARD, 0.5)].map(|(outward, along)| {
        let fist = (Vec3::from(between) + aim * HAND_SPAN * along) * outward - Vec3::X * SIZE.arm.root.x;
        let aim = aim * outward;
        let wrist = fist - fist.reject_from(aim).normalize() * FIST * 0.6;
        // An elbow that stood out under a haft pointing the same way would bend the wrist further than it goes.
        let elbow = vec3(0.9 - 1.1 * aim.x.max(0.0), -0.35, -0.3);
        Arm { reach: wrist / SIZE.arm.length, elbow, aim }
    })
}

fn hefting(body: Stance, between: [f32; 3], aim: Vec3) -> Stance {
    let [left_arm, right_arm] = both_hands(between, aim);
    Stance { left_arm, right_arm, ..body }
}

/// Held across the body, with the head out to the right, and low enough never to point at the camera.
fn ported(body: Stance) -> Stance {
    hefting(body, [-0.1, -0.22, 0.31], toward(-74.0, 18.0))
}

/// At arm's length and level, with the haft `lead` degrees to the left of where the chest faces.
fn swung(yaw: f32, lunge: f32, lead: f32) -> Stance {
    hefting(driven(BRACED, yaw, 7.0 * lunge, lunge), [lead * 0.0012, -0.1, 0.38], toward(lead, 8.0))
}

fn sweep(rig: &Rig) -> Clip {
    let keys = [
        (0.0, ported(BRACED)),
        (0.035, swung(-68.0, -0.3, -72.0)),
        (0.065, swung(-28.0, 0.45, -50.0)),
        (0.095, swung(20.0, 1.0, -16.0)),
        (0.14, swung(74.0, 1.1, 12.0)),
        (0.24, swung(112.0, 1.15, 42.0)),
        (0.44, swung(100.0, 1.0, 32.0)),
        (0.57, hefting(driven(BRACED, 42.0, 6.0, 0.5), [0.0, -0.2, 0.35], toward(-22.0, 32.0))),
        (0.7, ported(BRACED)),
    ];
    rig.keyed("Attack", STRIKE_RATE, &keys)
}

fn backhand(rig: &Rig) -> Clip {
    let keys = [
        (0.0, swung(52.0, 0.0, 28.0)),
        (0.035, swung(78.0, -0.2, 52.0)),
        (0.065, swung(34.0, 0.45, 40.0)),
        (0.095, swung(-16.0, 1.0, 12.0)),
        (0.14, swung(-66.0, 1.1, -22.0)),
        (0.24, swung(-102.0, 1.15, -56.0)),
        (0.44, swung(-92.0, 1.0, -48.0)),
        (0.57, ported(driven(BRACED, -42.0, 6.0, 0.5))),
        (0.7, ported(BRACED)),
    ];
    rig.keyed("Backhand", STRIKE_RATE, &keys)
}

/// The axe goes up past the right of the hood, which is too big to reach over, and bites the ground at 0.1 s.
fn slam(rig: &Rig) -> Clip {
    let stretched = Stance { shift: vec3(0.0, -0.08, -0.08), ..driven(BRACED, -26.0, -20.0, 0.0) };
    let landed = |lean, lunge, rise| hefting(driven(BRACED, 6.0, lean, lunge), [0.0, -0.2, 0.38], toward(-4.0, rise));
    let keys = [
        (0.0, ported(BRACED)),
        (0.04, hefting(stretched, [-0.16, 0.16, 0.3], toward(-95.0, 68.0))),
        (0.07, hefting(driven(BRACED, -8.0, 12.0, 0.5), [-0.05, 0.08, 0.42], toward(-14.0, 58.0))),
        (0.097, landed(42.0, 1.1, 27.0)),
        (0.15, landed(47.0, 1.25, 36.0)),
        (0.22, landed(44.0, 1.15, 31.0)),
        (0.44, landed(40.0, 1.0, 25.0)),
        (0.58, hefting(driven(BRACED, -6.0, 12.0, 0.45), [0.0, -0.22, 0.34], toward(-32.0, 34.0))),
        (0.7, ported(BRACED)),
    ];
    rig.keyed("Heavy", STRIKE_RATE, &keys)
}
