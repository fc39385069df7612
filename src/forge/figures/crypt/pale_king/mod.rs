//! The Pale King, the Crypt's boss: a tower of white robes under a tall crown, with a sword as long as a man.

mod regalia;
mod robes;

use glam::{Vec3, vec3};

use super::SHADOW;
use super::moves::{afloat, conjure};
use crate::clips::{self, Flight};
use crate::figures::finish::settled;
use crate::figures::parts::{fist, gripped};
use crate::material::Material;
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Arm, Side, Stance, Trunk};

const WHITE: [u32; 3] = [0x98a4c4, 0xdce0ec, 0xfcfcff];
const STEEL: [u32; 3] = [0x303c5c, 0x586c94, 0x98b0d0];
const MIDNIGHT: u32 = 0x243060;
const FROST: Material = Material::glow("Frost", 0x50c8ff, 1.6);

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, 1.3, 0.0),
        waist: vec3(0.0, 1.45, 0.0),
        chest: vec3(0.0, 1.75, 0.0),
        neck: vec3(0.0, 2.08, 0.06),
    },
    arm: LimbSize { root: vec3(0.46, 1.9, 0.0), length: 0.8 },
};
const HEAD: Vec3 = vec3(0.0, 2.3, 0.14);
const FIST: f32 = 0.23;
const HEM: [Vec3; 4] = [vec3(0.0, 1.25, 0.0), vec3(0.0, 0.9, 0.0), vec3(0.0, 0.55, 0.0), vec3(0.0, 0.2, 0.0)];

const READY: Stance = Stance {
    head: vec3(-18.0, 0.0, 0.0),
    left_arm: Arm::new([0.45, -0.55, 0.45], [-0.4, 0.8, 0.4]),
    right_arm: Arm::new([0.44, -0.22, 0.42], [0.2, 1.0, -0.45]).elbow([0.1, -1.0, -0.3]),
    ..Stance::REST
};

const ADVANCE: Flight = Flight {
    speed: 2.5,
    seconds: 1.6,
    bob: 0.04,
    flap: 0.0,
    flutter: 6.0,
    carriage: Stance {
        shift: vec3(0.0, 0.1, 0.0),
        torso: vec3(10.0, 0.0, 0.0),
        head: vec3(-26.0, 0.0, 0.0),
        trail: vec3(7.0, 0.0, 0.0),
        ..READY
    },
};

pub fn build() -> Model {
    let (mut rig, arms) = SIZE.rig();
    let hem = rig.add_trailer("Robe", rig.hips, &HEM, 0.35);

    let mesh = (regalia::head() + regalia::crown()).at(HEAD).bound(rig.head)
        + rig.torso(robes::robe() + robes::cloak()).where_faces(|face| face.position.y < HEM[0].y, |low| hem.bind(low))
        + arms.over_shoulders(robes::shoulders())
        + arms.bind(robes::sleeve(), fist(FIST).painted(STEEL[2]).made_of(Material::METAL))
        + arms.hand(Side::Right, gripped(regalia::sword(), FIST));

    let mut clips = afloat(&rig, READY, &ADVANCE, [clips::wind_up(&rig, READY), clips::smash(&rig, READY)]);
    clips.extend(conjure(&rig, READY));
    settled(rig.into_model(mesh.occluded(0.2, SHADOW), clips))
}
