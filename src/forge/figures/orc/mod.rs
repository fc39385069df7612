//! The Orc: top-heavy and hunched, with a dark pelt behind its head so that the face stands out.

pub(super) mod body;
mod gear;
pub(super) mod head;

use glam::vec3;

use super::parts::gripped;
use crate::clips::{self, Gait};
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Side, Stance, Trunk};

/// The colours of an orc's skin, as sRGB hex.
#[derive(Clone, Copy)]
pub struct Skin {
    pub shade: u32,
    pub plain: u32,
    pub light: u32,
    /// Underneath and on top.
    pub brow: [u32; 2],
}

pub const GREEN: Skin = Skin { shade: 0x6c9a52, plain: 0x8cb250, light: 0xb2c866, brow: [0x2c4828, 0x527f44] };
const RED: u32 = 0xb83022;
const BONE: u32 = 0xe8dab4;
const BONE_SHADE: u32 = 0xbfa577;
const PELT: u32 = 0x261a1e;
const PELT_LIGHT: u32 = 0x5c3c34;
const FUR: u32 = 0x6e4e44;
const LEATHER: u32 = 0x4c2c20;
const IRON: u32 = 0x363a48;
const IRON_LIGHT: u32 = 0xb4bcc8;

pub const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.78, 0.0),
        waist: vec3(0.0, 0.95, 0.0),
        chest: vec3(0.0, 1.26, 0.0),
        neck: vec3(0.0, 1.64, 0.12),
    },
    arm: LimbSize { root: vec3(0.46, 1.5, -0.02), length: 0.68 },
    leg: LegSize { root: vec3(0.2, 0.78, 0.0), ankle_height: 0.13, heel: 0.13, toe: 0.29 },
};
pub const FIST: f32 = 0.27;

pub const READY: Stance = Stance {
    shift: vec3(0.0, -0.1, 0.0),
    hips: vec3(0.0, -4.0, 0.0),
    torso: vec3(10.0, 0.0, 0.0),
    head: vec3(-22.0, 4.0, 0.0),
    jaw: 4.0,
    left_arm: Arm::new([0.34, -0.76, 0.34], [-0.6, 0.2, 1.0]),
    right_arm: Arm::new([0.52, -0.55, 0.26], [0.72, 0.7, -0.14]),
    left_foot: Foot::flat(0.1, 0.1, 16.0),
    right_foot: Foot::flat(0.1, -0.1, 22.0),
    ..Stance::REST
};

pub const STOMP: Gait = Gait {
    speed: 1.9,
    seconds: 0.8,
    contact: 0.45,
    lift: 0.34,
    kick: 0.25,
    bob: 0.08,
    heft: 1.0,
    waddle: 10.0,
    twist: 15.0,
    swing: [0.48, 0.14],
    flutter: 16.0,
    carriage: Stance {
        shift: vec3(0.0, -0.2, 0.0),
        hips: vec3(14.0, 0.0, 0.0),
        torso: vec3(17.0, 0.0, 0.0),
        head: vec3(-41.0, 0.0, 0.0),
        trail: vec3(6.0, 0.0, 0.0),
        left_arm: Arm::new([0.42, -0.62, 0.26], [-0.5, 0.4, 1.0]),
        right_arm: Arm::new([0.62, -0.4, 0.3], [0.75, 0.5, -0.5]).elbow([0.2, -0.7, -0.6]),
        left_foot: Foot::flat(0.06, -0.06, 10.0),
        right_foot: Foot::flat(0.06, -0.06, 10.0),
        ..READY
    },
};

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let jaw = rig.add_jaw(head::PLACE.transform_point3(head::JAW_HINGE));
    let topknot =
        rig.add_trailer("Topknot", rig.head, &head::TOPKNOT.map(|point| head::PLACE.transform_point3(point)), 1.2);

    let mesh = head::skull(GREEN).transformed(head::PLACE).bound(rig.head)
        + head::jaw(GREEN).transformed(head::PLACE).bound(jaw)
        + topknot.bind(head::topknot().transformed(head::PLACE))
        + legs.skirted(rig.torso(body::torso(GREEN)))
        + arms.bind(body::arm(GREEN), body::hand(GREEN))
        + legs.bind(body::leg(GREEN))
        + arms.shoulder(Side::Left, gear::shoulder_plate())
        + arms.hand(Side::Right, gripped(gear::club(), FIST));

    let clips = vec![
        clips::idle(&rig, READY, 3.2),
        clips::run(&rig, &STOMP),
        clips::wind_up(&rig, READY),
        clips::smash(&rig, READY),
        clips::flinch(&rig, READY),
        clips::topple(&rig, READY, 0.33),
    ];
    rig.into_model(mesh.occluded(0.24, 0x787084), clips)
}
