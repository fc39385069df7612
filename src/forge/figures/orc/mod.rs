//! The Orc: top-heavy and hunched, with a dark pelt behind its head so that the face stands out.

mod body;
mod gear;
mod head;

use glam::vec3;

use super::parts::gripped;
use crate::biped::clips::{self, Gait};
use crate::biped::{Arm, Biped, Foot, Proportions, Side, Stance};
use crate::model::Model;
use crate::shape::Mesh;

const SKIN: u32 = 0x8cb250;
const SKIN_LIGHT: u32 = 0xb2c866;
const SKIN_SHADE: u32 = 0x6c9a52;
const RED: u32 = 0xb83022;
const BONE: u32 = 0xe8dab4;
const BONE_SHADE: u32 = 0xbfa577;
const PELT: u32 = 0x261a1e;
const PELT_LIGHT: u32 = 0x5c3c34;
const LEATHER: u32 = 0x4c2c20;
const IRON: u32 = 0x363a48;
const IRON_LIGHT: u32 = 0xb4bcc8;

const SIZE: Proportions = Proportions {
    ankle_height: 0.13,
    heel: 0.13,
    toe: 0.29,
    hip: vec3(0.2, 0.78, 0.0),
    waist_height: 0.95,
    chest_height: 1.26,
    neck: vec3(0.0, 1.64, 0.12),
    shoulder: vec3(0.46, 1.5, -0.02),
    arm_length: 0.68,
};
const FIST: f32 = 0.27;

const READY: Stance = Stance {
    shift: vec3(0.0, -0.08, 0.0),
    hips: vec3(0.0, -4.0, 0.0),
    torso: vec3(10.0, 0.0, 0.0),
    head: vec3(-22.0, 4.0, 0.0),
    jaw: 4.0,
    trail: vec3(0.0, 0.0, 0.0),
    left_arm: Arm::new([0.34, -0.76, 0.34], [-0.6, 0.2, 1.0]),
    right_arm: Arm::new([0.36, -0.48, 0.48], [0.42, 0.9, 0.5]),
    left_foot: Foot::flat(0.1, 0.1, 16.0),
    right_foot: Foot::flat(0.1, -0.1, 22.0),
};

const STOMP: Gait = Gait {
    speed: 1.9,
    seconds: 0.8,
    contact: 0.5,
    lift: 0.26,
    kick: 0.1,
    bob: 0.045,
    waddle: 6.0,
    twist: 10.0,
    swing: [0.36, 0.14],
    carriage: Stance {
        shift: vec3(0.0, -0.13, 0.0),
        hips: vec3(3.0, 0.0, 0.0),
        torso: vec3(9.0, 0.0, 0.0),
        head: vec3(-24.0, 0.0, 0.0),
        trail: vec3(6.0, 0.0, 0.0),
        left_arm: Arm::new([0.32, -0.74, 0.2], [-0.5, 0.4, 1.0]),
        right_arm: Arm::new([0.36, -0.36, 0.52], [0.4, 1.0, 0.25]),
        left_foot: Foot::flat(0.04, -0.08, 10.0),
        right_foot: Foot::flat(0.04, -0.08, 10.0),
        ..READY
    },
};

pub fn build() -> Model {
    let mut rig = Biped::new(SIZE);
    let jaw = rig.add_jaw(head::PLACE.transform_point3(head::JAW_HINGE));
    let topknot =
        rig.add_trailer("Topknot", rig.head, &head::TOPKNOT.map(|point| head::PLACE.transform_point3(point)), 1.2);

    let arm = |side| rig.arm(side, body::arm()) + rig.hand(side, body::hand());
    let mesh = head::skull().transformed(head::PLACE).bound(rig.head)
        + head::jaw().transformed(head::PLACE).bound(jaw)
        + topknot.bind(rig.head, head::topknot().transformed(head::PLACE))
        + rig.torso(body::torso())
        + Side::BOTH.into_iter().map(arm).sum::<Mesh>()
        + rig.legs(body::leg())
        + rig.shoulder(Side::Left, gear::shoulder_plate())
        + rig.hand(Side::Right, gripped(gear::club(), FIST));

    let clips = vec![
        clips::idle(&rig, READY, 3.2),
        clips::run(&rig, &STOMP),
        clips::wind_up(&rig, READY),
        clips::smash(&rig, READY),
        clips::flinch(&rig, READY),
        clips::topple(&rig, READY, 0.33),
    ];
    Model { mesh: mesh.occluded(0.24, 0x787084), skeleton: rig.skeleton, clips, texture: None }
}
