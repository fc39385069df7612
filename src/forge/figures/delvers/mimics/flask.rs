//! The item mimic: a great potion flask, split at the level of its brew, with one eye and tentacles for legs.

use glam::{Vec3, vec3};

use super::flesh::{GULLET, GUM, HIDE, HIDE_SHADE, eye, tooth};
use super::snapper::Snapper;
use crate::figures::parts::{foot, stud};
use crate::material::Material;
use crate::model::Model;
use crate::rig::plans::LegSize;
use crate::rig::{Foot, Stance};
use crate::shape::{Mesh, Section, lathe, tube};

const RADIUS: f32 = 0.43;
const MOUTH: f32 = 0.84;
const GLASS: [u32; 2] = [0x4c9cb4, 0xa8e0e8];
const BREW: Material = Material { roughness: 0.35, ..Material::glow("Brew", 0xff2848, 0.55) };
/// The ankle is high, so that the whole curl of a tentacle's tip counts as its foot.
const LEG: LegSize = LegSize { root: vec3(0.19, 0.66, 0.15), ankle_height: 0.2, heel: 0.0, toe: 0.23 };

const READY: Stance = Stance {
    shift: vec3(0.0, -0.24, 0.0),
    head: vec3(3.0, 0.0, 0.0),
    jaw: -36.0,
    trail: vec3(24.0, -12.0, 0.0),
    left_foot: Foot::flat(0.42, -0.25, 85.0),
    right_foot: Foot::flat(0.42, -0.25, 85.0),
    forefeet: [Foot::flat(0.36, 0.3, 50.0); 2],
    ..Stance::REST
};

/// On its side.
const DEAD: Stance = Stance {
    shift: vec3(0.0, -0.7, -0.2),
    hips: vec3(0.0, 0.0, 92.0),
    jaw: -18.0,
    trail: vec3(0.0, -14.0, 0.0),
    left_foot: Foot::tucked(-0.5, 0.15, -0.3),
    right_foot: Foot::tucked(0.2, 0.1, -0.2),
    forefeet: [Foot::tucked(-0.5, 0.15, 0.3), Foot::tucked(0.2, 0.1, 0.3)],
    ..Stance::REST
};

pub fn build() -> Model {
    let snapper = Snapper {
        leg_size: LEG,
        leg: tentacle(),
        vessel: (bowl() + jaws(&[(32.0, 0.2), (62.0, 0.14), (92.0, 0.11)])).at(Vec3::Y * MOUTH),
        lid: (dome() + jaws(&[(14.0, 0.15), (46.0, 0.18), (77.0, 0.12)]).scaled([1.0, -1.0, 1.0])).at(Vec3::Y * MOUTH),
        hinge: vec3(0.0, MOUTH, -RADIUS),
        tongue: [(-0.1, -0.1), (0.05, 0.28), (0.06, 0.5), (0.06, 0.68), (0.1, 0.86)]
            .map(|(y, z)| vec3(0.0, MOUTH + y, z)),
        tongue_width: 0.11,
        ready: READY,
        dead: DEAD,
    };
    snapper.model()
}

fn bowl() -> Mesh {
    let profile = [[0.0, -0.38], [0.2, -0.35], [0.34, -0.25], [0.415, -0.12], [RADIUS, 0.0]];
    lathe(Section::round(16), &profile).uncapped().graded(&[(-0.35, 0x500c28), (-0.05, 0xc02840)]).made_of(BREW)
}

fn dome() -> Mesh {
    let shoulder = [[RADIUS, 0.0], [0.42, 0.1], [0.37, 0.23], [0.27, 0.34], [0.15, 0.42], [0.125, 0.52]];
    let lip = [[0.13, 0.66], [0.19, 0.68], [0.19, 0.75], [0.1, 0.76]];
    let glass = lathe(Section::round(16), &[&shoulder[..], &lip[..]].concat())
        .uncapped()
        .graded(&[(0.05, GLASS[0]), (0.5, GLASS[1])])
        .made_of(Material::METAL)
        .where_faces(|face| face.uv.y < 1.0, |brew| brew.painted(0xd83850).made_of(BREW));
    let glint = glass.decal(&[[-0.34, 0.16], [-0.29, 0.16], [-0.2, 0.32], [-0.24, 0.32]], 0.004).painted(0xffffff);
    let cork = lathe(Section::round(8), &[[0.1, 0.72], [0.135, 0.92], [0.11, 0.95]]).painted(0xc89050);
    let twine = lathe(Section::round(8), &[[0.13, 0.48], [0.165, 0.52], [0.13, 0.57]]).uncapped().painted(0xe4bc48);
    glass + glint + cork + twine + eye(0.17, 0.0).turned([-2.0, 0.0, 0.0]).at([0.0, 0.23, 0.32])
}

/// Gums round a gullet, with teeth of `(degrees from the front, length)` on either side.
fn jaws(teeth: &[(f32, f32)]) -> Mesh {
    let gums = [[RADIUS, -0.02], [RADIUS + 0.012, 0.02], [0.35, 0.02], [0.24, -0.1], [0.0, -0.15]];
    let mouth = lathe(Section::round(16), &gums).uncapped().graded(&[(-0.1, GULLET), (0.04, GUM)]);
    let set = |&(bearing, length): &(f32, f32)| {
        tooth(length).turned([10.0, 0.0, 0.0]).at([0.0, 0.0, RADIUS - 0.04]).turned([0.0, bearing, 0.0])
    };
    mouth + teeth.iter().map(set).sum::<Mesh>().mirrored()
}

fn tentacle() -> Mesh {
    let rings = [
        [0.0, 0.68, 0.0, 0.11],
        [0.0, 0.45, 0.0, 0.1],
        [0.0, 0.24, 0.0, 0.085],
        [0.0, 0.095, 0.07, 0.075],
        [0.0, 0.075, 0.21, 0.058],
        [0.0, 0.16, 0.3, 0.042],
        [0.0, 0.25, 0.25, 0.028],
        [0.0, 0.21, 0.18, 0.0],
    ];
    let arm = tube(Section::round(7), &rings).curved(2).mesh().uncapped().smooth();
    let sucker = |[y, z]: [f32; 2]| stud(0.036).at([0.0, y, z]).painted(0xf8b8c8);
    let suckers: Mesh = [[0.44, 0.095], [0.34, 0.085], [0.24, 0.085]].into_iter().map(sucker).sum();
    // A flat sole under the curl, for it to stand on.
    let pad = foot(LEG.heel, LEG.toe, 0.04, 0.07).painted(HIDE_SHADE).without(|face| face.uv.y > 4.0);
    arm.graded(&[(0.0, 0xb868b8), (0.4, HIDE), (0.7, HIDE_SHADE)]) + suckers + pad
}
