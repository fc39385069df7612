//! The head, trunk and limbs that every goblin has.

use glam::Vec3;

use super::{FIST, LEATHER, SIZE};
use crate::figures::parts::{cuff, dagged, ear, fist, foot, glare, spike};
use crate::figures::warren::{BONE, GULLET};
use crate::material::Material;
use crate::shape::{Mesh, Section, ball, stack, tube};

const SKIN: u32 = 0xa4bc48;
const SKIN_LIGHT: u32 = 0xccd870;
const SKIN_SHADE: u32 = 0x5c8844;
const FLUSH: u32 = 0xd8846c;
const EYE: Material = Material::glow("Eye", 0xffb010, 1.3);

/// Bare, and about its middle.
pub fn cranium() -> Mesh {
    ball([0.27, 0.22, 0.22], 12).graded(&[(-0.26, SKIN_SHADE), (-0.05, SKIN), (0.2, SKIN_LIGHT)])
}

pub fn head() -> Mesh {
    let cranium = cranium();
    let grin = cranium.decal(&[[-0.19, -0.06], [-0.11, -0.145], [0.0, -0.165], [0.11, -0.145], [0.19, -0.06]], 0.003);
    let tooth = |x: f32| cranium.decal(&[[x - 0.028, -0.06], [x, -0.12], [x + 0.028, -0.06]], 0.007).painted(BONE);
    let bridge = [[0.0, 0.02, 0.18, 0.04], [0.0, 0.0, 0.28, 0.052], [0.0, -0.04, 0.37, 0.0]];
    let nose = tube(Section::round(6), &bridge).front(Vec3::Y).curved(2).mesh().uncapped().smooth();
    let ear = ear(0.25, 0.46, 1.0, [SKIN, FLUSH]).turned([0.0, 0.0, -72.0]).turned([-24.0, 10.0, 0.0]);
    let brow = spike(0.034, 0.2).pointing([-1.0, -0.42, 0.5]).at([0.195, 0.135, 0.125]).painted(SKIN_SHADE);
    let pairs = ear.at([0.19, -0.01, -0.03]) + brow + tooth(0.06) + tooth(0.13);
    glare(&cranium, EYE) + grin.painted(GULLET) + nose.painted(SKIN_LIGHT) + pairs.mirrored() + cranium
}

pub fn torso(tunic: u32) -> Mesh {
    let rings = [[0.4, 0.0, 0.17, 0.14], [0.52, 0.02, 0.195, 0.175], [0.69, 0.0, 0.19, 0.14], [0.8, 0.01, 0.08, 0.08]];
    let trunk = stack(Section::round(10), &rings).mesh().uncapped().smooth();
    let skirt = dagged(6, 0.08, &[[0.46, 0.175, 0.155], [0.33, 0.23, 0.19]]);
    let belt = trunk.strap([0.0, 0.47, 0.0], Vec3::Y, 0.06, 0.02).painted(LEATHER);
    (trunk + skirt).graded(&[(0.0, LEATHER), (0.45, tunic)]) + belt
}

pub fn arm() -> Mesh {
    let rings = [[-0.39, 0.04], [-0.27, 0.052], [-0.19, 0.042], [-0.02, 0.062], [0.05, 0.03]];
    let limb = stack(Section::round(6), &rings.map(|[y, radius]| [y, 0.0, radius, radius])).mesh().smooth();
    limb.painted(SKIN) + cuff(6, 0.056, 0.066, 0.08).at([0.0, -0.38, 0.0]).painted(LEATHER)
}

pub fn hand() -> Mesh {
    fist(FIST).painted(SKIN)
}

pub fn leg() -> Mesh {
    let rings = [[0.06, 0.0, 0.042, 0.042], [0.23, 0.0, 0.056, 0.056], [0.4, 0.0, 0.07, 0.07]];
    let limb = stack(Section::round(6), &rings).mesh().uncapped().smooth();
    (limb + foot(SIZE.leg.heel, SIZE.leg.toe, 0.075, 0.08)).graded(&[(0.0, SKIN), (0.25, SKIN_SHADE)])
}
