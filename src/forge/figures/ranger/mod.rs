//! The Ranger. An ivory hood and mantle make the hero the lightest thing on any floor.

mod gear;
mod head;
mod outfit;

use glam::vec3;

use super::parts::gripped;
use crate::biped::clips::{self, Gait};
use crate::biped::{Arm, Biped, Foot, Proportions, Side, Stance};
use crate::model::Model;
use crate::shape::Mesh;

const IVORY: u32 = 0xf2e8d0;
const IVORY_SHADE: u32 = 0xcdb690;
const AZURE: u32 = 0x3aa4dc;
const AZURE_SHADE: u32 = 0x2468a8;
const NAVY: u32 = 0x283a5c;
const GOLD: u32 = 0xf2b53c;
const SCARLET: u32 = 0xd23c2a;
const LEATHER: u32 = 0xa8653a;
const LEATHER_LIGHT: u32 = 0xd39a5e;
const LEATHER_DARK: u32 = 0x5c3524;

const SIZE: Proportions = Proportions {
    ankle_height: 0.11,
    heel: 0.09,
    toe: 0.2,
    hip: vec3(0.11, 0.68, 0.0),
    waist_height: 0.77,
    chest_height: 0.95,
    neck: vec3(0.0, 1.2, 0.0),
    shoulder: vec3(0.215, 1.09, 0.0),
    arm_length: 0.42,
};
const FIST: f32 = 0.165;

const READY: Stance = Stance {
    shift: vec3(0.0, -0.06, 0.0),
    hips: vec3(0.0, -10.0, 0.0),
    torso: vec3(1.0, 2.0, 0.0),
    head: vec3(-12.0, 7.0, 0.0),
    jaw: 0.0,
    trail: vec3(2.0, 0.0, 0.0),
    left_arm: Arm::new([0.42, -0.78, 0.16], [-0.2, 0.3, 1.0]),
    right_arm: Arm::new([0.55, -0.6, 0.26], [0.72, 0.42, 0.6]),
    left_foot: Foot::flat(0.08, 0.13, 8.0),
    right_foot: Foot::flat(0.1, -0.13, 28.0),
};

const SPRINT: Gait = Gait {
    speed: 5.1,
    seconds: 0.5,
    contact: 0.25,
    lift: 0.4,
    kick: 1.0,
    bob: 0.055,
    waddle: 2.5,
    twist: 13.0,
    swing: [0.55, 0.22],
    carriage: Stance {
        shift: vec3(0.0, -0.1, 0.0),
        hips: vec3(6.0, 0.0, 0.0),
        torso: vec3(13.0, 0.0, 0.0),
        head: vec3(-26.0, 0.0, 0.0),
        trail: vec3(17.0, 0.0, 0.0),
        left_arm: Arm::new([0.34, -0.58, 0.14], [-0.2, 0.8, 0.7]),
        right_arm: Arm::new([0.68, -0.52, -0.16], [0.75, 0.22, -0.6]).elbow([0.0, -0.5, -0.8]),
        left_foot: Foot::flat(-0.01, -0.1, 0.0),
        right_foot: Foot::flat(-0.01, -0.1, 0.0),
        ..READY
    },
};

pub fn build() -> Model {
    let mut rig = Biped::new(SIZE);
    // The quiver pins the top of the cloak to the back.
    let cloak = rig.add_trailer("Cloak", rig.chest, &[0.22, 0.48, 0.74, 1.0].map(outfit::cloak_spine), 1.0);
    let hood_tail = rig.add_trailer("Hood", rig.head, &head::HOOD_TAIL.map(|point| point + head::CENTER), 0.9);

    let arm = |side| rig.arm(side, outfit::arm()) + rig.hand(side, outfit::glove());
    let mesh = hood_tail.bind(rig.head, head::hood().at(head::CENTER))
        + rig.over_shoulders(outfit::mantle())
        + rig.torso(outfit::tunic())
        + cloak.bind(rig.chest, outfit::cloak())
        + Side::BOTH.into_iter().map(arm).sum::<Mesh>()
        + rig.legs(outfit::leg())
        + gear::quiver().turned([-2.0, 0.0, -46.0]).at([0.1, 1.0, -0.325]).bound(rig.chest)
        + rig.hand(Side::Right, gripped(gear::blade(), FIST));

    // The hood would bake the face dark, so the face joins afterward with its shading painted on.
    let mesh = mesh.occluded(0.16, 0x7a6880) + head::face().at(head::CENTER).bound(rig.head);

    let clips = vec![
        clips::idle(&rig, READY, 3.0),
        clips::run(&rig, &SPRINT),
        clips::hook(&rig, READY),
        clips::flinch(&rig, READY),
        clips::collapse(&rig, READY, 0.17),
    ];
    Model { mesh, skeleton: rig.skeleton, clips, texture: None }
}
