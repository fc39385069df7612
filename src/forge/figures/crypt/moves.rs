//! The moves that the Crypt's creatures share.

use glam::{Vec3, vec3};

use crate::clips::{self, Blow, Flight, Gait, jolt};
use crate::rig::{Arm, Foot, Rig, Stance};
use crate::skeleton::Clip;

const FLUNG: Arm = Arm::new([0.85, 0.1, 0.35], [0.0, 1.0, 0.0]).elbow([0.2, -1.0, -0.4]);

/// An arm whose palm is turned down, which shows the spread of its talons to the camera.
pub const fn clawing(reach: [f32; 3]) -> Arm {
    Arm::new(reach, [-1.0, 0.2, 0.4]).elbow([0.8, -0.2, -0.6])
}

/// Both hands rise wide, and tear down across the front in a lunge.
pub fn rake(rig: &Rig, ready: Stance) -> [Clip; 2] {
    let ahead = |metres: f32| Vec3::Z * metres / rig.unit;
    let raised = Arm::new([0.6, 0.65, 0.1], [-1.0, 0.2, -0.2]).elbow([1.0, -0.5, -0.2]);
    let held = Stance {
        shift: ready.shift + ahead(-0.12) + Vec3::Y * 0.04,
        torso: ready.torso + vec3(-24.0, -10.0, 0.0),
        head: ready.head + vec3(16.0, 8.0, 0.0),
        jaw: ready.jaw + 20.0,
        left_arm: raised,
        right_arm: raised,
        ..ready
    };
    let landed = Stance {
        shift: ready.shift + ahead(0.26) - Vec3::Y * 0.08,
        torso: ready.torso + vec3(22.0, 10.0, 0.0),
        head: ready.head + vec3(-14.0, -8.0, 0.0),
        jaw: ready.jaw + 12.0,
        trail: ready.trail + Vec3::X * 10.0,
        left_arm: clawing([0.1, 0.2, 0.92]),
        right_arm: clawing([-0.15, 0.0, 0.95]),
        left_foot: Foot { place: ready.left_foot.place + ahead(0.32), ..ready.left_foot },
        right_foot: Foot { roll: 35.0, ..ready.right_foot },
        ..ready
    };
    Blow::between(held, landed).attack(rig, ready)
}

/// `Gather` and `Cast` for a floater: it rises with what it holds aloft, and thrusts out its free hand.
pub fn conjure(rig: &Rig, ready: Stance) -> [Clip; 2] {
    let aloft = Arm::new([0.6, 0.5, 0.45], [0.1, 1.0, -0.2]).elbow([0.4, -1.0, 0.0]);
    let held = Stance {
        shift: vec3(0.0, 0.4, -0.1),
        torso: vec3(-12.0, 0.0, 0.0),
        jaw: 20.0,
        left_arm: aloft,
        right_arm: aloft,
        ..ready
    };
    let landed = Stance {
        shift: vec3(0.0, 0.05, 0.25),
        torso: vec3(16.0, -22.0, 0.0),
        head: ready.head + vec3(-10.0, 18.0, 0.0),
        jaw: 26.0,
        trail: Vec3::X * 10.0,
        left_arm: clawing([0.3, 0.25, 0.9]),
        ..ready
    };
    Blow::between(held, landed).spell(rig, ready)
}

/// A floater's six clips. It flinches from the waist up, since tipping a long robe would drive it into the floor.
pub fn afloat(rig: &Rig, ready: Stance, flight: &Flight, [windup, attack]: [Clip; 2]) -> Vec<Clip> {
    let recoiled = Stance {
        shift: ready.shift + vec3(0.0, 0.1, -0.3),
        torso: ready.torso + vec3(-28.0, 14.0, 7.0),
        jaw: ready.jaw + 18.0,
        left_arm: FLUNG,
        right_arm: FLUNG,
        ..ready
    };
    let (hit, death) = (jolt(rig, ready, recoiled), clips::sink(rig, ready, 0.0));
    vec![clips::hover(rig, ready, flight), clips::fly(rig, flight), windup, attack, hit, death]
}

/// A walker's six clips.
pub fn afoot(rig: &Rig, ready: Stance, gait: &Gait, [windup, attack]: [Clip; 2], death: Clip) -> Vec<Clip> {
    vec![clips::idle(rig, ready, 2.8), clips::run(rig, gait), windup, attack, clips::flinch(rig, ready), death]
}
