//! The shade: a thin, horned shadow with claws as long as its arms, drawn round with a line of light.

use glam::{Vec3, vec3};

use super::VOID;
use super::moves::{afloat, clawing, rake};
use super::parts::{hollow_eyes, limb, prong, top_lit};
use crate::clips::Flight;
use crate::figures::finish::settled;
use crate::material::Material;
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Stance, Trunk};
use crate::shape::{Mesh, Section, ball, glowing, tube};

const GLOOM: [u32; 3] = [VOID, 0x201840, 0x3c2c70];
const EDGE: Material = Material::glow("Edge", 0xb890ff, 1.3);
const GLINT: Material = Material::glow("Glint", 0xf0e0ff, 1.5);
/// Nearly two pixels, at the game's distance.
const EDGE_WIDTH: f32 = 0.028;

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, 0.92, 0.0),
        waist: vec3(0.0, 1.02, 0.0),
        chest: vec3(0.0, 1.24, 0.0),
        neck: vec3(0.0, 1.46, 0.06),
    },
    arm: LimbSize { root: vec3(0.23, 1.37, 0.0), length: 0.58 },
};
const HEAD: Vec3 = vec3(0.0, 1.61, 0.11);
const TAIL: [Vec3; 4] = [vec3(0.0, 0.9, 0.0), vec3(0.05, 0.64, 0.04), vec3(-0.07, 0.4, -0.04), vec3(0.08, 0.2, -0.24)];

const READY: Stance = Stance {
    torso: vec3(8.0, 0.0, 0.0),
    head: vec3(-28.0, 0.0, 0.0),
    left_arm: clawing([0.45, -0.55, 0.35]),
    right_arm: clawing([0.45, -0.55, 0.35]),
    ..Stance::REST
};

const SLINK: Flight = Flight {
    speed: 2.8,
    seconds: 0.8,
    bob: 0.08,
    flap: 0.0,
    flutter: 16.0,
    carriage: Stance {
        hips: vec3(28.0, 0.0, 0.0),
        head: vec3(-50.0, 0.0, 0.0),
        trail: vec3(10.0, 0.0, 0.0),
        left_arm: clawing([0.55, -0.65, -0.1]),
        right_arm: clawing([0.55, -0.65, -0.1]),
        ..READY
    },
};

pub fn build() -> Model {
    let (mut rig, arms) = SIZE.rig();
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 1.0);
    let arm = limb(6, &[[0.04, -0.6], [0.05, -0.42], [0.035, -0.28], [0.06, -0.03], [0.0, 0.06]]);

    let mesh = head().at(HEAD).bound(rig.head)
        + rig.torso(outlined(body())).where_faces(|face| face.position.y < SIZE.trunk.hips.y, |low| tail.bind(low))
        + arms.bind(outlined(arm), hand());

    let clips = afloat(&rig, READY, &SLINK, rake(&rig, READY));
    settled(rig.into_model(mesh, clips))
}

/// Wraps a dark part in a glowing copy turned inside out. Only the copy's far side is drawn, so from any
/// direction it shows as a line round the silhouette.
fn outlined(part: Mesh) -> Mesh {
    let part = top_lit(part.smooth(), GLOOM);
    let mut shell = part.clone().each_vertex(|v| v.position += v.normal * EDGE_WIDTH);
    shell.triangles.iter_mut().for_each(|triangle| triangle.corners.reverse());
    part + glowing(shell.smooth(), EDGE)
}

fn body() -> Mesh {
    let tail = [3, 2, 1, 0].map(|link| TAIL[link].extend([0.12, 0.13, 0.08, 0.0][link]).to_array());
    let trunk = [[0.0, 1.06, 0.0, 0.085], [0.0, 1.32, 0.0, 0.19], [0.0, 1.5, 0.05, 0.05]];
    let barb = prong(5, [[0.14, 1.36, -0.02], [0.31, 1.46, -0.06], [0.42, 1.64, -0.12]], [0.08, 0.05]);
    let wisp = prong(5, [[0.04, 0.9, 0.0], [0.19, 0.72, -0.05], [0.26, 0.46, -0.16]], [0.06, 0.05]);
    let spine = tube(Section::round(8), &[&tail[..], &trunk].concat()).curved(2).mesh().scaled([1.2, 1.0, 0.85]);
    spine + (barb + wisp).mirrored()
}

fn head() -> Mesh {
    let skull = ball([0.25, 0.28, 0.23], 10).tapered(|y| 1.0 + 1.4 * y.min(0.0));
    let rings =
        [[0.13, 0.14, 0.0, 0.09], [0.32, 0.28, -0.02, 0.075], [0.36, 0.5, -0.04, 0.05], [0.22, 0.72, -0.04, 0.0]];
    let horn = tube(Section::round(5), &rings).curved(2).mesh().uncapped();
    hollow_eyes(&skull, GLINT).scaled([0.75; 3]) + outlined((skull + horn.mirrored()).scaled([0.75; 3]))
}

fn hand() -> Mesh {
    let blade = prong(4, [[0.0, -0.04, 0.0], [0.04, -0.26, 0.0], [-0.08, -0.54, 0.0]], [0.03, 0.034]);
    let finger = glowing(blade, EDGE).where_faces(|face| face.uv.y > 1.0, |tip| glowing(tip, GLINT));
    let fingers = [-24.0, 0.0, 24.0].into_iter().map(|fan| finger.clone().turned([fan, 0.0, 0.0])).sum();
    outlined(ball([0.05, 0.09, 0.08], 6).at([0.0, -0.05, 0.0])) + fingers
}
