//! The Ranger. An ivory hood and mantle make the hero the lightest thing on any floor.

mod gear;
mod head;
pub(super) mod outfit;
mod punch;

use glam::vec3;

use super::parts::gripped;
use crate::clips::{self, Gait};
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Arms, Foot, Rig, Side, Stance, Trunk};
use crate::shape::Mesh;

pub const IVORY: u32 = 0xf2e8d0;
const IVORY_SHADE: u32 = 0xcdb690;
pub const AZURE: u32 = 0x3aa4dc;
const AZURE_SHADE: u32 = 0x2468a8;
pub const NAVY: u32 = 0x283a5c;
pub const GOLD: u32 = 0xf2b53c;
pub const SCARLET: u32 = 0xd23c2a;
pub const LEATHER: u32 = 0xa8653a;
const LEATHER_LIGHT: u32 = 0xd39a5e;
pub const LEATHER_DARK: u32 = 0x5c3524;

pub const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.68, 0.0),
        waist: vec3(0.0, 0.77, 0.0),
        chest: vec3(0.0, 0.95, 0.0),
        neck: vec3(0.0, 1.2, 0.0),
    },
    arm: LimbSize { root: vec3(0.215, 1.09, 0.0), length: 0.42 },
    leg: LegSize { root: vec3(0.11, 0.68, 0.0), ankle_height: 0.11, heel: 0.09, toe: 0.2 },
};
pub const FIST: f32 = 0.165;
/// How high his hips are when he lies on the ground.
pub const LYING_DEPTH: f32 = 0.17;

pub const READY: Stance = Stance {
    shift: vec3(0.0, -0.15, 0.0),
    hips: vec3(4.0, -12.0, 0.0),
    torso: vec3(5.0, 5.0, 0.0),
    head: vec3(-20.0, 7.0, 0.0),
    trail: vec3(2.0, 0.0, 0.0),
    left_arm: Arm::new([0.5, -0.58, 0.3], [-0.3, 0.7, 0.8]),
    right_arm: Arm::new([0.52, -0.3, 0.52], [0.92, 0.2, 0.34]).elbow([0.1, -1.0, -0.3]),
    left_foot: Foot::flat(0.15, 0.2, 12.0),
    right_foot: Foot::flat(0.17, -0.18, 34.0),
    ..Stance::REST
};

pub const SPRINT: Gait = Gait {
    speed: 5.1,
    seconds: 0.5,
    contact: 0.25,
    lift: 0.4,
    kick: 1.0,
    bob: 0.055,
    heft: 0.0,
    waddle: 2.5,
    twist: 13.0,
    swing: [0.55, 0.22],
    flutter: 15.0,
    carriage: Stance {
        shift: vec3(0.0, -0.1, 0.0),
        hips: vec3(6.0, 0.0, 0.0),
        torso: vec3(13.0, 0.0, 0.0),
        head: vec3(-26.0, 0.0, 0.0),
        trail: vec3(15.0, 0.0, 0.0),
        left_arm: Arm::new([0.34, -0.58, 0.14], [-0.2, 0.8, 0.7]),
        right_arm: Arm::new([0.85, -0.3, -0.08], [0.6, -0.1, -0.8]).elbow([-0.2, -1.0, -0.3]),
        left_foot: Foot::flat(-0.01, -0.1, 0.0),
        right_foot: Foot::flat(-0.01, -0.1, 0.0),
        ..READY
    },
};

pub fn build() -> Model {
    let (rig, mesh) = dressed(&head::IVORY_HOOD, slung_quiver(), |rig, arms| {
        arms.hand(Side::Right, gripped(gear::blade(), FIST)).bound(punch::add_blade_joint(rig))
    });
    let clips = vec![
        clips::idle(&rig, READY, 3.0),
        clips::run(&rig, &SPRINT),
        punch::punch(&rig),
        clips::flinch(&rig, READY),
        clips::collapse(&rig, READY, LYING_DEPTH),
    ];
    rig.into_model(mesh, clips)
}

/// In its place on the back, with the arrows at the left shoulder.
pub fn slung_quiver() -> Mesh {
    gear::quiver().turned([4.0, 0.0, -38.0]).at([0.11, 0.98, -0.33])
}

/// The Ranger's rig and bound mesh, with a weapon in one `hand`.
pub fn equipped(hand: Side, weapon: Mesh, on_back: Mesh) -> (Rig, Mesh) {
    dressed(&head::AZURE_HOOD, on_back, |_, arms| arms.hand(hand, gripped(weapon, FIST)))
}

fn dressed(hood: &head::Dyes, on_back: Mesh, bind_weapon: impl FnOnce(&mut Rig, Arms) -> Mesh) -> (Rig, Mesh) {
    let (mut rig, arms, legs) = SIZE.rig();
    // The top of the cloak stays on the back, where a quiver pins it.
    let cloak = rig.add_trailer("Cloak", rig.chest, &[0.2, 0.4, 0.6, 0.8, 1.0].map(outfit::cloak_spine), 0.85);
    let hood_tail = rig.add_trailer("Hood", rig.head, &head::HOOD_TAIL.map(|point| point + head::CENTER), 0.9);

    let mesh = hood_tail.bind(head::hood(hood).at(head::CENTER))
        + arms.over_shoulders(outfit::mantle())
        + legs.skirted(rig.torso(outfit::tunic()))
        + cloak.bind(outfit::cloak())
        + arms.bind(outfit::arm(), outfit::glove())
        + legs.bind(outfit::leg())
        + on_back.bound(rig.chest)
        + bind_weapon(&mut rig, arms);

    // The hood would bake the face dark, so the face joins afterward with its shading painted on.
    let mesh = mesh.occluded(0.16, 0x7a6880) + head::face().at(head::CENTER).bound(rig.head);
    (rig, mesh)
}
