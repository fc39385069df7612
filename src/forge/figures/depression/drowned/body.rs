//! The Drowned's swollen body, what has grown on it, and its anchor.

use glam::{Vec3, vec3};

use super::{SHANK, SIZE};
use crate::color::gradient;
use crate::figures::depression::frost::{CYAN, FROST, IRON, PALE, SEAFOAM, SEAFOAM_SHADE, crystal, grief, icicle};
use crate::figures::parts::{chain, cuff, dagged, foot, horn};
use crate::material::Material;
use crate::shape::{Loft, Mesh, Section, ball, extrude, glowing, lathe};

const WEED: u32 = 0x4c9c74;
const WEED_SHADE: u32 = 0x24604e;
const RUST: u32 = 0xa87c60;

/// A flat strand that arches from the origin toward +Z, and hangs.
fn weed(length: f32) -> Mesh {
    let strand = Loft::new(Section::round(4))
        .oval([0.0, 0.0, 0.0], 0.04, 0.02)
        .oval([0.0, -0.04, 0.17], 0.075, 0.025)
        .oval([0.03, -0.2, 0.28], 0.06, 0.02)
        .oval([-0.03, -0.1 - length * 0.6, 0.31], 0.07, 0.02)
        .oval([0.02, -0.1 - length, 0.32], 0.0, 0.0);
    strand.front(Vec3::Y).mesh().uncapped().smooth().graded(&[(-length, WEED_SHADE), (0.0, WEED)])
}

pub fn head() -> Mesh {
    let skull = ball([0.25, 0.26, 0.24], 12).graded(&[(-0.25, PALE), (0.05, FROST)]);
    let lock = |(yaw, length): (f32, f32)| weed(length).scaled([1.0, 1.0, 0.86]).turned([0.0, yaw, 0.0]);
    let hair: Mesh =
        [(72.0, 0.55), (125.0, 0.4), (185.0, 0.4), (-120.0, 0.45), (-68.0, 0.7)].into_iter().map(lock).sum();
    let whisker = |x: f32| icicle(0.045, 0.34 - x.abs()).turned([-22.0, 0.0, 0.0]).at([x, -0.2, 0.13]);
    grief(&skull) + skull + hair.at([0.0, 0.27, -0.02]) + [-0.1, 0.0, 0.1].into_iter().map(whisker).sum()
}

pub fn torso() -> Mesh {
    let jersey = Loft::new(Section::round(12))
        .oval([0.0, 0.92, 0.02], 0.31, 0.26)
        .oval([0.0, 1.2, 0.07], 0.41, 0.37)
        .oval([0.0, 1.5, -0.02], 0.41, 0.33)
        .oval([0.0, 1.8, -0.06], 0.45, 0.32)
        .oval([0.0, 2.0, -0.02], 0.16, 0.14)
        .level()
        .curved(2)
        .mesh()
        .smooth()
        .painted(FROST)
        .where_faces(|face| face.uv.y.fract() < 0.5, |stripe| stripe.painted(SEAFOAM));
    let rags = dagged(7, 0.16, &[[1.02, 0.35, 0.31], [0.86, 0.39, 0.32], [0.72, 0.41, 0.33]])
        .graded(&[(0.55, SEAFOAM), (1.0, SEAFOAM_SHADE)]);
    let drape =
        |(yaw, length): (f32, f32)| weed(length).scaled([1.3; 3]).turned([0.0, yaw, 0.0]).at([0.0, 1.98, -0.06]);
    let weeds: Mesh = [(150.0, 0.7), (195.0, 0.5), (-125.0, 0.75), (-35.0, 0.45)].into_iter().map(drape).sum();
    let shard = |(lean, length): ([f32; 3], f32)| crystal(length * 0.2, length).pointing(lean).at([0.3, 1.82, -0.1]);
    let rime = [([0.4, 1.0, -0.4], 0.62), ([1.0, 0.8, 0.0], 0.48), ([0.5, 0.5, -1.0], 0.46)].into_iter().map(shard);
    jersey + rags + weeds + rime.sum()
}

pub fn arm() -> Mesh {
    let limb = lathe(Section::round(8), &[[0.09, -0.83], [0.14, -0.6], [0.1, -0.42], [0.12, -0.2]]).uncapped();
    let sleeve = dagged(4, 0.12, &[[0.13, 0.02, 0.02], [0.07, 0.14, 0.14], [-0.08, 0.17, 0.17], [-0.27, 0.16, 0.16]]);
    let shackle = cuff(8, 0.135, 0.145, 0.11).at([0.0, -0.8, 0.0]).painted(IRON);
    let drip = |[y, length]: [f32; 2]| icicle(0.045, length).turned([30.0, 0.0, 30.0]).at([0.08, y, -0.08]);
    limb.smooth().painted(PALE) + sleeve.painted(SEAFOAM) + shackle + drip([-0.36, 0.3]) + drip([-0.54, 0.24])
}

pub fn leg() -> Mesh {
    let shin = lathe(Section::round(7), &[[0.085, 0.16], [0.11, 0.45]]).uncapped().smooth();
    let trouser = dagged(4, 0.1, &[[0.9, 0.15, 0.15], [0.62, 0.15, 0.15], [0.42, 0.16, 0.16]]).painted(SEAFOAM_SHADE);
    (shin + foot(SIZE.leg.heel, SIZE.leg.toe, 0.135, 0.17)).graded(&[(0.0, SEAFOAM), (0.3, PALE)]) + trouser
}

/// Lies flat, from its ring at the origin toward -Z.
pub fn anchor() -> Mesh {
    let shank =
        lathe(Section::round(6), &[[0.06, 0.15], [0.09, SHANK - 0.14], [0.12, SHANK - 0.06], [0.0, SHANK + 0.12]]);
    let path = [[0.0, SHANK - 0.08, 0.0], [0.4, SHANK - 0.2, 0.0], [0.62, SHANK - 0.6, 0.0]];
    let arm = horn(Section::round(6), path, [0.1, 0.085]).mesh();
    let fluke = extrude(&[[0.36, -0.42], [0.64, -0.78], [0.72, -0.32], [0.54, -0.38]], 0.09, 0.03).at(Vec3::Y * SHANK);
    let stock = lathe(Section::round(6), &[[0.055, -0.36], [0.075, 0.0], [0.055, 0.36]]).pointing(Vec3::X);
    let iron = (shank + (arm + fluke).mirrored())
        .painted_by(|v| gradient(&[(-0.3, IRON), (0.9, PALE)], v.normal.z))
        .made_of(Material::METAL);
    let ring = chain(&[vec3(0.0, -0.1, 0.0), vec3(0.0, 0.2, 0.0)], 1).painted(IRON);
    let light = glowing(ball([0.09; 3], 6), CYAN).at([0.0, SHANK - 0.1, 0.07]);
    (iron + stock.at([0.0, 0.42, 0.0]).painted(RUST) + ring + light).turned([-90.0, 0.0, 0.0])
}
