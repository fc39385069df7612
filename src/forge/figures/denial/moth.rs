//! The moth: four pale wings that stare upward with false eyes, and two plumes on its brow.

use glam::{Vec2, Vec3, vec3};

use super::{BERRY, BLUSH, CHAMPAGNE, MAGENTA, NIGHT, PEARL, SHADOW};
use crate::clips::{self, Blow, Flight};
use crate::figures::finish::settled;
use crate::figures::parts::{dagged, horn};
use crate::math::spline;
use crate::model::Model;
use crate::rig::plans::{Flier, LimbSize};
use crate::rig::{Stance, Trunk, Wing};
use crate::shape::{Mesh, Section, ball, extrude, glowing, lathe, tube};

const SIZE: Flier = Flier {
    trunk: Trunk {
        hips: vec3(0.0, 1.15, -0.12),
        waist: vec3(0.0, 1.17, -0.04),
        chest: vec3(0.0, 1.2, 0.08),
        neck: vec3(0.0, 1.22, 0.2),
    },
    wing: LimbSize { root: vec3(0.1, 1.24, 0.0), length: 0.8 },
};
const HEAD: Vec3 = vec3(0.0, 1.25, 0.32);
const ABDOMEN: [Vec3; 3] = [vec3(0.0, 1.15, -0.14), vec3(0.0, 1.11, -0.38), vec3(0.0, 1.04, -0.66)];

/// Outlines as (x, z) about each wing's eye, from the front and round by the outer edge.
const FOREWING: [[f32; 2]; 11] = [
    [0.0, 0.26],
    [0.22, 0.33],
    [0.39, 0.32],
    [0.38, 0.14],
    [0.3, 0.03],
    [0.28, -0.12],
    [0.15, -0.19],
    [0.08, -0.28],
    [-0.25, -0.29],
    [-0.56, -0.24],
    [-0.36, 0.07],
];
const HINDWING: [[f32; 2]; 11] = [
    [0.0, 0.28],
    [0.22, 0.2],
    [0.3, 0.03],
    [0.22, -0.14],
    [0.14, -0.26],
    [0.2, -0.56],
    [0.08, -0.6],
    [0.0, -0.28],
    [-0.16, -0.16],
    [-0.26, 0.06],
    [-0.36, 0.3],
];

const READY: Stance = Stance { head: vec3(-10.0, 0.0, 0.0), wings: Wing::new(8.0, -3.0, 0.0), ..Stance::REST };

const FLUTTER: Flight = Flight {
    speed: 3.0,
    seconds: 0.55,
    bob: 0.12,
    flap: 22.0,
    flutter: 9.0,
    carriage: Stance { hips: vec3(12.0, 0.0, 0.0), head: vec3(-20.0, 0.0, 0.0), ..READY },
};

/// It rises with its wings high, and claps them down to spit.
fn spit() -> Blow {
    let held = Stance {
        shift: vec3(0.0, 0.25, -0.4),
        hips: vec3(-26.0, 0.0, 0.0),
        head: vec3(-8.0, 0.0, 0.0),
        trail: vec3(-18.0, 0.0, 0.0),
        wings: Wing { twist: 40.0, ..Wing::new(38.0, 4.0, 20.0) },
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, -0.05, 0.3),
        hips: vec3(16.0, 0.0, 0.0),
        trail: vec3(18.0, 0.0, 0.0),
        wings: Wing::new(-24.0, -12.0, -30.0),
        ..READY
    };
    Blow::between(held, landed)
}

pub fn build() -> Model {
    let (mut rig, wings) = SIZE.rig();
    let abdomen = rig.add_trailer("Abdomen", rig.hips, &ABDOMEN, 1.0);

    let body = rig.torso(thorax()) + head().at(HEAD).bound(rig.head) + abdomen.bind(banded_abdomen());
    let pair = wing(&FOREWING, 0.17).at([0.52, 0.0, 0.22]) + wing(&HINDWING, 0.11).at([0.34, -0.04, -0.3]);
    let mesh = body.occluded(0.1, SHADOW) + wings.bind(pair);

    let mut clips = vec![clips::hover(&rig, READY, &FLUTTER), clips::fly(&rig, &FLUTTER)];
    clips.extend(spit().attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), clips::keel_over(&rig, READY, vec3(-14.0, 0.0, 180.0), 0.0)]);
    settled(rig.into_model(mesh, clips))
}

/// Rings of the same outline make the fringe, the dark band and the pale field.
fn wing(outline: &[[f32; 2]], eye_radius: f32) -> Mesh {
    let profile = [[0.0, -0.02], [0.5, -0.02], [1.0, 0.0], [0.88, 0.004], [0.76, 0.006], [0.4, 0.008], [0.0, 0.008]];
    let web = lathe(Section(outline.iter().copied().map(Vec2::from).collect()), &profile)
        .painted(PEARL)
        .where_faces(|face| face.uv.y < 2.0, |underside| underside.painted(BLUSH))
        .where_faces(|face| (3.0..4.0).contains(&face.uv.y), |band| band.painted(BERRY));
    let r = eye_radius;
    let eye = lathe(Section::round(14), &[[r, 0.0], [r * 0.74, 0.032], [r * 0.28, 0.04], [0.0, 0.042]])
        .uncapped()
        .painted(NIGHT)
        .where_faces(|face| (1.0..2.0).contains(&face.uv.y), |iris| glowing(iris, MAGENTA));
    web + eye
}

fn thorax() -> Mesh {
    let ruff = dagged(8, 0.1, &[[0.24, 0.08, 0.08], [0.19, 0.19, 0.19], [0.1, 0.22, 0.22]]).painted(PEARL);
    let cape = dagged(7, 0.1, &[[0.12, 0.15, 0.15], [0.0, 0.18, 0.18], [-0.08, 0.17, 0.17]]).painted(BLUSH);
    let leg = |z: f32| {
        let path = [[0.06, 1.08, z], [0.18, 0.98, z + 0.08], [0.12, 0.86, z + 0.04]];
        horn(Section::round(4), path, [0.03, 0.025]).mesh().uncapped()
    };
    let legs = (leg(0.14) + leg(0.04) + leg(-0.06)).painted(NIGHT).mirrored();
    (ruff + cape).creased(25.0).turned([84.0, 0.0, 0.0]).at([0.0, 1.19, 0.02]) + legs
}

fn banded_abdomen() -> Mesh {
    let rings = [[0.0, 1.17, 0.0, 0.11], [0.0, 1.13, -0.26, 0.15], [0.0, 1.09, -0.48, 0.12], [0.0, 1.03, -0.7, 0.0]];
    let abdomen = tube(Section::round(8), &rings).front(Vec3::Y).curved(3).mesh().smooth().painted(CHAMPAGNE);
    abdomen
        .where_faces(|face| (face.uv.y * 1.5).fract() > 0.5, |band| band.painted(NIGHT))
        .where_faces(|face| face.uv.y > 2.34, |sting| glowing(sting, MAGENTA))
}

fn head() -> Mesh {
    let eye = glowing(ball([0.07, 0.08, 0.075], 6), MAGENTA).at([0.095, 0.03, 0.07]);
    let snout = lathe(Section::round(6), &[[0.05, 0.0], [0.03, 0.1], [0.055, 0.15], [0.0, 0.12]])
        .painted(CHAMPAGNE)
        .where_faces(|face| face.uv.y > 2.0, |mouth| glowing(mouth, MAGENTA));
    ball([0.14, 0.13, 0.13], 10).painted(NIGHT)
        + snout.pointing([0.0, -0.1, 1.0]).at([0.0, -0.04, 0.1])
        + (eye + antenna().turned([62.0, 24.0, 0.0]).at([0.04, 0.09, 0.04])).mirrored()
}

/// A feather that stands on the origin, with its barbs in XY.
fn antenna() -> Mesh {
    let edge = |step: usize| {
        let along = step as f32 / 10.0;
        let width = spline(&[0.012, 0.09, 0.12, 0.08, 0.02], along * 4.0);
        if step % 2 == 1 { [width, 0.13 + along * 0.42] } else { [width * 0.3, 0.08 + along * 0.44] }
    };
    let half: Vec<[f32; 2]> = [[0.012, 0.0]].into_iter().chain((0..=10).map(edge)).collect();
    let outline: Vec<[f32; 2]> = half.iter().copied().chain(half.iter().rev().map(|&[x, y]| [-x, y])).collect();
    extrude(&outline, 0.016, 0.0).graded(&[(0.0, BLUSH), (0.3, PEARL)])
}
