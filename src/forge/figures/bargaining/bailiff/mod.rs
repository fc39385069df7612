//! The Bailiff: all gold from the front, behind a coin as tall as a door, and bare skin from behind.

mod armour;

use glam::{Vec3, vec3};

use super::finery::{gilded, shaded};
use crate::clips::{self, Blow, Gait, TREAD, jolt};
use crate::figures::finish::settled;
use crate::figures::parts::fist;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Prop, Stance, Trunk, grip, placed};

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.86, 0.0),
        waist: vec3(0.0, 1.0, 0.0),
        chest: vec3(0.0, 1.28, 0.0),
        neck: vec3(0.0, 1.6, 0.03),
    },
    arm: LimbSize { root: vec3(0.39, 1.47, 0.0), length: 0.64 },
    leg: LegSize { root: vec3(0.17, 0.86, 0.0), ankle_height: 0.12, heel: 0.11, toe: 0.26 },
};
const HEAD: Vec3 = vec3(0.0, 1.8, 0.04);
const FIST: f32 = 0.19;
/// The middle of the shield stays this high, so that its rim clears the ground.
const SHIELD_HEIGHT: f32 = 0.84;

const READY: Stance = Stance {
    shift: vec3(0.0, -0.1, 0.0),
    torso: vec3(6.0, 0.0, 0.0),
    head: vec3(-14.0, 0.0, 0.0),
    left_arm: Arm::new([-0.2, -0.42, 0.72], [-0.2, 1.0, 0.2]).elbow([1.0, -0.5, 0.0]),
    right_arm: Arm::new([0.58, -0.5, 0.25], [0.1, 1.0, 0.4]),
    left_foot: Foot::flat(0.1, 0.14, 10.0),
    right_foot: Foot::flat(0.1, -0.16, 26.0),
    ..Stance::REST
};

const MARCH: Gait = Gait {
    seconds: 0.6,
    heft: 0.5,
    twist: 4.0,
    swing: [0.0, 0.16],
    carriage: Stance {
        shift: vec3(0.0, -0.2, 0.0),
        hips: vec3(6.0, 0.0, 0.0),
        head: vec3(-20.0, 0.0, 0.0),
        left_arm: Arm { reach: vec3(-0.2, -0.25, 0.8), ..READY.left_arm },
        left_foot: Foot::flat(0.04, -0.04, 6.0),
        right_foot: Foot::flat(0.04, -0.04, 6.0),
        ..READY
    },
    ..TREAD
};

const THRUST: Blow = Blow {
    held: Stance {
        shift: vec3(0.0, -0.18, -0.22),
        torso: vec3(-8.0, -22.0, 0.0),
        head: vec3(0.0, 22.0, 0.0),
        left_arm: Arm { reach: vec3(0.15, -0.5, 0.68), ..READY.left_arm },
        right_arm: Arm::new([0.7, -0.1, -0.45], [0.0, 0.0, 1.0]),
        ..READY
    },
    passing: Stance {
        shift: vec3(0.0, -0.15, 0.1),
        right_arm: Arm::new([0.62, -0.3, 0.2], [0.0, 0.3, 1.0]),
        left_foot: Foot { place: vec3(0.1, 0.14, 0.4), ..READY.left_foot },
        ..READY
    },
    landed: Stance {
        shift: vec3(0.0, -0.24, 0.36),
        torso: vec3(20.0, 12.0, 0.0),
        head: vec3(-26.0, -12.0, 0.0),
        left_arm: Arm { reach: vec3(-0.35, -0.1, 0.75), ..READY.left_arm },
        right_arm: Arm::new([0.5, 0.05, 0.84], [0.0, 0.8, 0.6]),
        left_foot: Foot::flat(0.1, 0.66, 10.0),
        ..READY
    },
};

/// It rocks back behind the shield, where another figure would fling its arms out.
const BRACED: Stance = Stance {
    shift: vec3(0.0, -0.17, -0.2),
    torso: vec3(-12.0, 0.0, 5.0),
    head: vec3(-10.0, 14.0, 8.0),
    right_arm: Arm::new([0.85, -0.1, 0.1], [0.3, 1.0, 0.2]),
    ..READY
};

pub fn build() -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let mesh = armour::helm().at(HEAD).bound(rig.head)
        + legs.skirted(rig.torso(armour::torso()))
        + arms.bind(armour::arm(), gilded(fist(FIST)))
        + legs.bind(armour::leg());

    let [windup, attack] = THRUST.attack(&rig, READY);
    let hit = jolt(&rig, READY, BRACED);
    let death = clips::topple(&rig, READY, 0.24);
    let clips = vec![clips::idle(&rig, READY, 3.0), clips::run(&rig, &MARCH), windup, attack, hit, death];
    let mut model = settled(rig.into_model(shaded(mesh, 0.18), clips));

    let dropped = placed([-90.0, 20.0, 0.0], [0.75, 0.08, 0.7]);
    let shield = Prop { name: "Shield", parent: "Hand.L", offset: Vec3::ZERO, mesh: armour::shield(), dropped };
    shield.attach(&mut model, |moment| {
        let middle = moment.carried.translation + vec3(-0.15, -0.2, 0.2);
        placed([-13.0, 0.0, 0.0], middle.with_y(middle.y.max(SHIELD_HEIGHT)))
    });
    let dropped = placed([0.0, -30.0, 0.0], [-0.9, 0.06, 0.0]);
    let spear = Prop { name: "Spear", parent: "Hand.R", offset: grip(FIST), mesh: armour::spear(), dropped };
    spear.attach(&mut model, |moment| moment.turned(vec3(-62.0, -14.0, 0.0) * (1.0 - moment.drawn())));
    model
}
