//! Gnash: a giant mole that walks upright, all shoulders and digging claws, with a miner's pick still in its back.

mod body;
mod head;

use glam::{Vec3, vec3};

use super::SHADOW;
use crate::clips::{self, Blow, Gait, TREAD, jolt};
use crate::figures::finish::settled;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Prop, Rig, Stance, Trunk, placed};
use crate::skeleton::Clip;

const FUR: u32 = 0x787094;
const FUR_LIGHT: u32 = 0xc8c0d0;
const FUR_SHADE: u32 = 0x38304c;
const FLESH: u32 = 0xf0a098;
const SCAR: u32 = 0xe05c64;

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.5, 0.0),
        waist: vec3(0.0, 0.75, 0.0),
        chest: vec3(0.0, 1.1, 0.0),
        neck: vec3(0.0, 1.42, 0.14),
    },
    arm: LimbSize { root: vec3(0.5, 1.22, 0.04), length: 0.52 },
    leg: LegSize { root: vec3(0.28, 0.5, 0.0), ankle_height: 0.09, heel: 0.12, toe: 0.24 },
};
const HEAD: Vec3 = vec3(0.0, 1.5, 0.28);

/// With the thumb turned inward, the back of the spade faces up and the claws point ahead.
const fn spade(reach: [f32; 3]) -> Arm {
    Arm::new(reach, [-1.0, 0.1, 0.2]).elbow([1.0, 0.3, -0.5])
}

const READY: Stance = Stance {
    shift: vec3(0.0, -0.14, 0.0),
    torso: vec3(12.0, 0.0, 0.0),
    head: vec3(-26.0, 0.0, 0.0),
    jaw: 10.0,
    left_arm: spade([0.5, -0.4, 0.55]),
    right_arm: spade([0.5, -0.4, 0.55]),
    left_foot: Foot::flat(0.14, 0.08, 24.0),
    right_foot: Foot::flat(0.14, -0.08, 24.0),
    ..Stance::REST
};

const LUMBER: Gait = Gait {
    speed: 1.6,
    seconds: 0.52,
    waddle: 9.0,
    twist: 12.0,
    swing: [0.22; 2],
    carriage: Stance {
        shift: vec3(0.0, -0.17, 0.0),
        left_arm: spade([0.5, -0.1, 0.6]),
        right_arm: spade([0.5, -0.1, 0.6]),
        left_foot: Foot::flat(0.05, 0.05, 14.0),
        right_foot: Foot::flat(0.05, 0.05, 14.0),
        hips: vec3(10.0, 0.0, 0.0),
        head: vec3(-36.0, 0.0, 0.0),
        ..READY
    },
    ..TREAD
};

/// Both spades go up, and are driven into the ground.
const DIG: Blow = Blow {
    held: heaving(-14.0, spade([0.5, 0.8, 0.2])),
    passing: heaving(10.0, spade([0.35, 0.5, 0.75])),
    landed: heaving(42.0, spade([0.05, 0.0, 0.95])),
};

const fn heaving(lean: f32, arm: Arm) -> Stance {
    Stance {
        shift: vec3(0.0, -0.16 - 0.003 * lean, 0.005 * lean),
        hips: vec3(0.35 * lean, 0.0, 0.0),
        torso: vec3(0.65 * lean, 0.0, 0.0),
        head: vec3(-12.0 - 0.6 * lean, 0.0, 0.0),
        jaw: 32.0,
        left_arm: arm,
        right_arm: arm,
        ..READY
    }
}

const STUNG: Stance = Stance { head: vec3(-24.0, 20.0, 10.0), ..heaving(-12.0, spade([0.8, -0.1, 0.4])) };

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.14, 0.05));
    let mesh = rig.torso(body::trunk())
        + head::skull().at(HEAD).bound(rig.head)
        + head::jaw().at(HEAD).bound(jaw)
        + arms.bind(body::arm(), body::spade())
        + legs.bind(body::leg());

    let mut clips = vec![clips::idle(&rig, READY, 2.8), clips::run(&rig, &LUMBER)];
    clips.extend(DIG.attack(&rig, READY));
    clips.extend([jolt(&rig, READY, STUNG), sprawl(&rig)]);
    let mut model = settled(rig.into_model(mesh.occluded(0.18, SHADOW), clips));

    let dropped = placed([90.0, 120.0, 0.0], [0.8, 0.06, -0.1]);
    let pick = Prop { name: "Pick", parent: "Chest", offset: vec3(0.16, 0.62, -0.26), mesh: body::pick(), dropped };
    pick.attach(&mut model, |moment| moment.carried * placed([-18.0, 0.0, -52.0], Vec3::ZERO));
    model
}

/// It rears, and falls on its belly with its snout and its spades stretched out ahead.
fn sprawl(rig: &Rig) -> Clip {
    let prone = |height: f32| {
        let foot = Foot { place: vec3(0.3, 0.2, -1.0), roll: 120.0, ..Foot::REST };
        let arm = Arm::new([0.7, 0.6, 0.2], [-0.6, 0.8, 0.0]).elbow([0.6, -0.6, 0.1]);
        Stance {
            shift: vec3(0.0, rig.drop_to(height), -0.5),
            hips: Vec3::X * 88.0,
            head: vec3(-72.0, 0.0, 16.0),
            jaw: 12.0,
            left_arm: arm,
            right_arm: arm,
            left_foot: foot,
            right_foot: foot,
            ..Stance::REST
        }
    };
    let keys = [(0.0, READY), (0.14, STUNG), (0.3, DIG.held), (0.6, prone(0.4)), (0.7, prone(0.5)), (0.85, prone(0.4))];
    rig.keyed("Death", 30.0, &keys)
}
