//! The Furnace, Anger's boss: a bull built like a boiler, which burns behind a grate and smokes from its shoulders.

mod body;
mod head;
mod limbs;

use glam::{Vec3, vec3};

use super::{PLUM, SHADOW};
use crate::clips::{self, Blow, Gait, slam, slowed};
use crate::color::gradient;
use crate::figures::finish::settled;
use crate::material::Material;
use crate::math::{ramp, rotation};
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Rig, Side, Stance, Trunk};
use crate::shape::Mesh;
use crate::skeleton::Clip;

const STEEL: u32 = 0xb484d4;
const BRASS: u32 = 0xd8a048;

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 1.45, 0.0),
        waist: vec3(0.0, 1.6, 0.0),
        chest: vec3(0.0, 1.85, 0.0),
        neck: vec3(0.0, 3.15, 0.25),
    },
    arm: LimbSize { root: vec3(1.15, 2.8, 0.0), length: 1.4 },
    leg: LegSize { root: vec3(0.5, 1.45, 0.0), ankle_height: 0.28, heel: 0.28, toe: 0.42 },
};
const HEAD: Vec3 = vec3(0.0, 3.42, 0.38);

const FLEXED: Arm = Arm::new([0.42, -0.7, 0.3], [-0.6, 0.3, 0.8]);
const READY: Stance = Stance {
    shift: vec3(0.0, -0.1, 0.0),
    head: vec3(-6.0, 0.0, 0.0),
    jaw: 3.0,
    left_arm: FLEXED,
    right_arm: FLEXED,
    left_foot: Foot::flat(0.14, 0.1, 16.0),
    right_foot: Foot::flat(0.14, -0.1, 20.0),
    ..Stance::REST
};

const STAMPEDE: Gait = Gait {
    speed: 3.0,
    seconds: 0.95,
    contact: 0.42,
    lift: 0.3,
    kick: 0.25,
    bob: 0.06,
    heft: 1.0,
    waddle: 6.0,
    twist: 10.0,
    swing: [0.32; 2],
    flutter: 0.0,
    carriage: Stance {
        shift: vec3(0.0, -0.21, 0.0),
        hips: vec3(8.0, 0.0, 0.0),
        torso: vec3(10.0, 0.0, 0.0),
        head: vec3(-10.0, 0.0, 0.0),
        left_foot: Foot::flat(0.04, 0.0, 8.0),
        right_foot: Foot::flat(0.04, 0.0, 8.0),
        ..READY
    },
};

const SPREAD: Arm = Arm::new([0.82, 0.3, 0.05], [-0.3, 0.3, -1.0]).elbow([0.4, -1.0, -0.2]);
const THROWN_BACK: Arm = Arm::new([0.62, -0.5, -0.45], [0.0, -0.3, 1.0]);
/// It bares its grate to draw breath, and bellows with its horns lowered.
fn bellow() -> Blow {
    let held = Stance {
        shift: vec3(0.0, -0.08, -0.08),
        hips: vec3(-6.0, 0.0, 0.0),
        torso: vec3(-16.0, 0.0, 0.0),
        head: vec3(-18.0, 0.0, 0.0),
        jaw: 24.0,
        left_arm: SPREAD,
        right_arm: SPREAD,
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, -0.26, 0.2),
        hips: vec3(10.0, 0.0, 0.0),
        torso: vec3(16.0, 0.0, 0.0),
        head: vec3(-24.0, 0.0, 0.0),
        jaw: 34.0,
        left_arm: THROWN_BACK,
        right_arm: THROWN_BACK,
        ..READY
    };
    Blow::between(held, landed)
}

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.25, 0.05));

    let mesh = head::skull().at(HEAD).bound(rig.head)
        + head::jaw().at(HEAD).bound(jaw)
        + body::boiler().bound(rig.chest)
        + legs.skirted(rig.torso(body::tassets()))
        + Side::BOTH.into_iter().map(|side| arms.shoulder(side, limbs::pauldron())).sum()
        + arms.bind(limbs::arm(), limbs::hand())
        + legs.bind(limbs::leg());

    let mut clips = vec![clips::idle(&rig, READY, 3.6), clips::run(&rig, &STAMPEDE)];
    clips.extend(slam(READY).attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), fall(&rig)]);
    clips.extend(bellow().spell(&rig, READY));
    settled(rig.into_model(mesh.occluded(0.3, SHADOW), clips))
}

/// The horns are too wide to let the head loll aside, so it drops straight back.
fn fall(rig: &Rig) -> Clip {
    let mut clip = slowed(clips::topple(rig, READY, 0.0), 1.0);
    let frames = clip.poses.len() as f32;
    for (frame, pose) in clip.poses.iter_mut().enumerate() {
        pose.rotations[rig.head] = rotation(READY.head - Vec3::X * 40.0 * ramp(0.0, frames, frame as f32));
    }
    clip
}

/// Iron, pale with ash wherever it faces up.
fn iron(part: Mesh) -> Mesh {
    part.painted_by(|v| gradient(&[(-0.4, PLUM), (0.7, STEEL)], v.normal.y)).made_of(Material::METAL)
}

fn brass(part: Mesh) -> Mesh {
    part.painted(BRASS).made_of(Material::METAL)
}
