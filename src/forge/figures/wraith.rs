//! The wraith: a skull and a scythe in a violet shroud, which frays into cold fire where its legs should be.

use glam::{Vec3, vec3};

use super::parts::{cuff, dagged, ellipse, fist, glare, gripped, horn};
use crate::clips::{self, Flight};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Arm, Side, Stance, Trunk};
use crate::shape::{Loft, Mesh, Section, ball, extrude, lathe, rounded};

const SHROUD: u32 = 0x9080c8;
const SHROUD_SHADE: u32 = 0x463c7c;
const HEM: u32 = 0xc4bce4;
const VOID: u32 = 0x140f24;
const BONE: u32 = 0xe4e6d4;
const FIRE: Material = Material::glow("Fire", 0x40ffc0, 1.2);
const WISP: Material = Material::glow("Wisp", 0x20b890, 0.4);

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, 1.0, 0.0),
        waist: vec3(0.0, 1.1, 0.0),
        chest: vec3(0.0, 1.3, 0.0),
        neck: vec3(0.0, 1.52, 0.05),
    },
    arm: LimbSize { root: vec3(0.28, 1.42, 0.0), length: 0.56 },
};
const HEAD: Vec3 = vec3(0.0, 1.72, 0.1);
const FIST: f32 = 0.17;
const TAIL: [Vec3; 4] = [vec3(0.0, 0.98, 0.0), vec3(0.0, 0.68, -0.03), vec3(0.0, 0.4, -0.14), vec3(0.0, 0.2, -0.42)];

const READY: Stance = Stance {
    torso: vec3(10.0, 0.0, 0.0),
    head: vec3(-22.0, 0.0, 0.0),
    jaw: 4.0,
    left_arm: Arm::new([0.55, -0.45, 0.5], [-0.7, 0.7, 0.2]),
    right_arm: Arm::new([0.62, -0.5, 0.3], [0.4, 0.9, -0.05]).elbow([-0.3, -0.7, -0.6]),
    ..Stance::REST
};

const GLIDE: Flight = Flight {
    speed: 2.4,
    seconds: 1.2,
    bob: 0.11,
    flap: 0.0,
    flutter: 11.0,
    carriage: Stance {
        hips: vec3(26.0, 0.0, 0.0),
        head: vec3(-40.0, 0.0, 0.0),
        trail: vec3(9.0, 0.0, 0.0),
        left_arm: Arm::new([0.35, 0.1, 0.85], [-0.8, 0.6, 0.0]),
        right_arm: Arm::new([0.7, -0.42, 0.2], [0.5, 0.8, -0.4]).elbow([-0.3, -0.7, -0.6]),
        ..READY
    },
};

pub fn build() -> Model {
    let (mut rig, arms) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.08, 0.0));
    let tail = rig.add_trailer("Shroud", rig.hips, &TAIL, 1.0);

    let mantle = rags(7, 0.14, &[[1.58, 0.12, 0.12], [1.54, 0.3, 0.22], [1.44, 0.41, 0.27], [1.36, 0.43, 0.29]]);
    let mesh = hood().at(HEAD).bound(rig.head)
        + arms.over_shoulders(mantle)
        + rig.torso(robe())
        + tail.bind(tatters())
        + arms.bind(sleeve(), fist(FIST).painted(BONE))
        + arms.hand(Side::Right, gripped(scythe(), FIST));

    // The skull joins after the shading, which would lose it in the hood.
    let in_hood = |part: Mesh| part.scaled([0.72; 3]).at(HEAD + vec3(0.0, 0.0, 0.06));
    let chin = rounded([0.12, 0.045, 0.12], 0.4, 8).at([0.0, -0.27, 0.08]).painted(BONE);
    let mesh = mesh.occluded(0.18, 0x686090) + in_hood(skull(FIRE)).bound(rig.head) + in_hood(chin).bound(jaw);

    let clips = vec![
        clips::hover(&rig, READY, &GLIDE),
        clips::fly(&rig, &GLIDE),
        clips::wind_up(&rig, READY),
        clips::smash(&rig, READY),
        clips::flinch(&rig, READY),
        clips::sink(&rig, READY, 0.25),
    ];
    rig.into_model(mesh, clips)
}

/// A layer of the shroud, bleached toward its torn hem.
fn rags(teeth: usize, tooth: f32, rows: &[[f32; 3]]) -> Mesh {
    let hem = rows[rows.len() - 1][0];
    dagged(teeth, tooth, rows).graded(&[(hem - tooth, HEM), (hem + 0.04, SHROUD), (hem + 0.5, SHROUD_SHADE)])
}

fn hood() -> Mesh {
    let profile =
        [[0.0, -0.52], [0.09, -0.34], [0.2, -0.18], [0.27, 0.0], [0.28, 0.12], [0.26, 0.2], [0.22, 0.19], [0.0, -0.12]];
    // The peak curls up behind, and the opening rises to a point.
    let peaked = |p: Vec3| {
        let brow = 0.09 * ramp(0.13, 0.0, p.x.abs()) * ramp(0.0, 0.2, p.y);
        p + vec3(0.0, 0.3 * ramp(0.0, -0.7, p.z) + brow, brow * 0.5)
    };
    lathe(Section::round(12), &profile)
        .turned([90.0, 0.0, 0.0])
        .warped(peaked)
        .graded(&[(-0.25, SHROUD_SHADE), (0.2, SHROUD)])
        .where_faces(|face| face.uv.y > 4.0, |rim| rim.painted(HEM))
        .where_faces(|face| face.uv.y > 6.0, |inside| inside.painted(VOID))
}

/// Half a metre wide, with no back and no lower jaw.
pub(super) fn skull(eyes: Material) -> Mesh {
    let cranium =
        ball([0.25, 0.23, 0.23], 12).without(|face| face.position.z < -0.05).graded(&[(-0.25, HEM), (0.0, BONE)]);
    let nose = cranium.decal(&[[-0.035, -0.1], [0.035, -0.1], [0.0, -0.03]], 0.004).painted(VOID);
    let tooth =
        |x: f32| extrude(&[[-0.022, 0.0], [0.0, -0.1], [0.022, 0.0]], 0.04, 0.0).at([x, -0.135, 0.18 - x * 0.3]);
    let socket = cranium.decal(&ellipse([0.115, 0.03], [0.092, 0.085], 8), 0.002).painted(VOID);
    glare(&cranium, eyes) + socket.mirrored() + nose + (tooth(0.026) + tooth(0.078)).painted(BONE).mirrored() + cranium
}

fn robe() -> Mesh {
    let trunk = lathe(Section::round(10), &[[0.18, 0.95], [0.17, 1.08], [0.23, 1.26], [0.25, 1.45]]).uncapped();
    let girdle = cuff(10, 0.2, 0.195, 0.06).at([0.0, 1.0, 0.0]).painted(BONE);
    let amulet = ball([0.05, 0.075, 0.04], 4).at([0.0, 1.36, 0.31]).painted(VOID).made_of(FIRE);
    trunk.painted(SHROUD_SHADE) + girdle + amulet
}

fn tatters() -> Mesh {
    let flame = Loft::new(Section::radial(10, |turn| 1.0 + 0.18 * circle(turn * 5.0).x));
    let flame = TAIL.into_iter().zip([0.14, 0.18, 0.11, 0.0]).fold(flame, |flame, (at, radius)| flame.ring(at, radius));
    let lick = horn(Section::round(4), [[0.08, 0.72, 0.0], [0.17, 0.48, -0.06], [0.2, 0.32, -0.26]], [0.08, 0.06]);
    let fire =
        (flame.curved(2).mesh() + lick.mesh().mirrored()).uncapped().graded(&[(0.2, 0x90f0d0), (0.7, SHROUD_SHADE)]);
    fire.made_of(WISP) + rags(6, 0.2, &[[1.03, 0.17, 0.17], [0.9, 0.25, 0.23], [0.76, 0.29, 0.26]])
}

fn sleeve() -> Mesh {
    let bone = lathe(Section::round(5), &[[0.036, -0.58], [0.03, -0.36]]).uncapped().smooth().painted(BONE);
    bone + rags(4, 0.1, &[[0.04, 0.05, 0.05], [-0.08, 0.09, 0.09], [-0.26, 0.095, 0.095], [-0.42, 0.14, 0.14]])
}

/// Drawn upright about its grip, with the point toward +X.
fn scythe() -> Mesh {
    let haft = lathe(Section::round(5), &[[0.0, -0.55], [0.04, -0.45], [0.034, 0.8], [0.058, 0.92], [0.0, 1.04]]);
    let crescent =
        [[-0.1, 0.86], [0.02, 0.76], [0.24, 0.78], [0.46, 0.7], [0.68, 0.5], [0.56, 0.79], [0.3, 0.96], [0.04, 0.97]];
    let blade = extrude(&crescent, 0.05, 0.028)
        .painted(0x7c94a4)
        .where_faces(|face| face.uv.y < 0.99, |edge| edge.painted(0xd8f4ec));
    haft.smooth().painted(0x94806c) + blade.made_of(Material::METAL)
}
