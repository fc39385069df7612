//! The Bailiff's body, the half of a suit of armour that it wears, and its arms.

use glam::Vec3;

use super::SIZE;
use crate::figures::bargaining::finery::{
    EMERALD, FUCHSIA, FUCHSIA_SHADE, GOLD_LIGHT, GOLD_SHADE, INK, IVORY, IVORY_SHADE, emerald, gilded,
};
use crate::figures::parts::{cuff, dagged, foot};
use crate::material::Material;
use crate::math::circle;
use crate::shape::{Loft, Mesh, Section, around, ball, extrude, glowing, lathe};

pub fn helm() -> Mesh {
    let profile = [[0.25, -0.24], [0.22, -0.13], [0.24, 0.04], [0.2, 0.16], [0.11, 0.23], [0.0, 0.25]];
    let bowl = gilded(lathe(Section::round(12), &profile).smooth());
    let slit = bowl.decal(&[[0.0, -0.04], [0.17, -0.01], [0.19, 0.09], [0.0, 0.05]], 0.004)
        + bowl.decal(&[[0.0, -0.23], [0.05, -0.23], [0.03, -0.04], [0.0, -0.04]], 0.004);
    let eye = bowl.decal(&[[0.045, -0.005], [0.14, 0.01], [0.16, 0.062], [0.045, 0.035]], 0.009);
    bowl + (slit.painted(INK) + glowing(eye, EMERALD)).mirrored() + crest()
}

/// It runs from the brow to the nape, and so shows from above which way the figure faces.
fn crest() -> Mesh {
    let brush = Loft::new(Section::boxy(8, 0.4))
        .oval([0.0, 0.27, 0.27], 0.03, 0.06)
        .oval([0.0, 0.35, 0.12], 0.075, 0.13)
        .oval([0.0, 0.35, -0.1], 0.085, 0.14)
        .oval([0.0, 0.22, -0.3], 0.07, 0.11)
        .oval([0.0, 0.0, -0.42], 0.0, 0.0)
        .front(Vec3::Y)
        .curved(2);
    brush.mesh().graded(&[(0.0, FUCHSIA_SHADE), (0.36, FUCHSIA)])
}

pub fn torso() -> Mesh {
    let trunk = Loft::new(Section::round(12))
        .oval([0.0, 0.86, 0.0], 0.24, 0.18)
        .oval([0.0, 1.05, 0.0], 0.22, 0.17)
        .oval([0.0, 1.3, 0.0], 0.34, 0.24)
        .oval([0.0, 1.5, -0.01], 0.37, 0.23)
        .oval([0.0, 1.63, 0.0], 0.13, 0.12)
        .level()
        .mesh()
        .smooth()
        .graded(&[(0.9, IVORY_SHADE), (1.4, IVORY)]);
    let breastplate = gilded(trunk.decal(&[[-0.4, 0.98], [0.4, 0.98], [0.4, 1.6], [-0.4, 1.6]], 0.03));
    let lacing = trunk.strap([0.0, 1.2, 0.0], Vec3::Y, 0.05, 0.015).painted(FUCHSIA_SHADE);
    let belt = trunk.strap([0.0, 0.98, 0.0], Vec3::Y, 0.1, 0.035).painted(INK);
    let vertebra = |[y, z]: [f32; 2]| ball([0.05, 0.035, 0.04], 5).at([0.0, y, z]).painted(IVORY_SHADE);
    let backbone: Mesh = [[1.1, -0.18], [1.29, -0.24], [1.39, -0.24], [1.49, -0.24]].into_iter().map(vertebra).sum();
    let kilt = dagged(8, 0.07, &[[0.95, 0.24, 0.19], [0.8, 0.32, 0.25], [0.66, 0.35, 0.28]])
        .graded(&[(0.6, FUCHSIA), (0.98, FUCHSIA_SHADE)]);
    trunk + breastplate + lacing + belt + backbone + kilt
}

pub fn arm() -> Mesh {
    let limb = lathe(Section::round(7), &[[0.065, -0.64], [0.095, -0.42], [0.08, -0.31], [0.11, -0.16], [0.1, 0.0]]);
    let pauldron = lathe(Section::round(8), &[[0.12, -0.1], [0.2, -0.13], [0.18, 0.02], [0.11, 0.12], [0.0, 0.15]]);
    let bracer = cuff(7, 0.085, 0.125, 0.2).at([0.0, -0.64, 0.0]);
    limb.uncapped().smooth().painted(IVORY) + gilded(pauldron.uncapped().at([0.03, 0.0, 0.03]) + bracer)
}

pub fn leg() -> Mesh {
    let limb = lathe(Section::round(8), &[[0.08, 0.16], [0.115, 0.36], [0.1, 0.49], [0.135, 0.68], [0.12, 0.86]])
        .uncapped()
        .smooth()
        .painted(IVORY_SHADE);
    let greave = limb.decal(&[[-0.2, 0.16], [0.2, 0.16], [0.2, 0.56], [-0.2, 0.56]], 0.02);
    limb + gilded(greave + foot(SIZE.leg.heel, SIZE.leg.toe, 0.115, 0.17))
}

/// A milled coin with a square eye, about its middle and facing +Z. Its back is dull.
pub fn shield() -> Mesh {
    let profile =
        [[0.0, -0.05], [0.94, -0.07], [1.0, -0.07], [1.0, 0.07], [0.88, 0.1], [0.82, 0.04], [0.7, 0.05], [0.0, 0.08]];
    let disc = lathe(Section::radial(24, |turn| 1.0 + 0.012 * circle(turn * 12.0).x), &profile)
        .creased(25.0)
        .painted(INK)
        .where_faces(|face| face.uv.y < 1.0, |back| back.painted(FUCHSIA_SHADE))
        .where_faces(|face| (3.0..4.0).contains(&face.uv.y), |rim| rim.painted(GOLD_LIGHT))
        .where_faces(|face| (4.0..6.0).contains(&face.uv.y), |groove| groove.painted(GOLD_SHADE));
    let boss = lathe(Section::round(4), &[[0.36, 0.05], [0.32, 0.13], [0.24, 0.1]])
        .faceted()
        .painted(GOLD_LIGHT)
        .where_faces(|face| face.uv.y > 1.99, |eye| eye.painted(FUCHSIA_SHADE));
    let ray = lathe(Section::round(4), &[[0.11, 0.05], [0.0, 0.11]]).uncapped().faceted().at([0.0, 0.0, 0.53]);
    let face = (disc + boss + around(8, ray.painted(FUCHSIA))).made_of(Material::METAL).turned([90.0, 0.0, 0.0]);
    (face + emerald(0.14).at([0.0, 0.0, 0.1])).scaled([0.64, 0.76, 0.9])
}

/// Points along +Z from its grip.
pub fn spear() -> Mesh {
    let haft = lathe(Section::round(5), &[[0.0, -0.5], [0.04, -0.42], [0.036, 0.8]]).smooth().painted(FUCHSIA_SHADE);
    let leaf = [[-0.04, 0.78], [-0.14, 0.92], [0.0, 1.35], [0.14, 0.92], [0.04, 0.78]];
    let blade = extrude(&leaf, 0.07, 0.035).painted(IVORY).made_of(Material::METAL);
    (haft + blade + gilded(cuff(6, 0.05, 0.09, 0.12).at([0.0, 0.68, 0.0]))).turned([90.0, 0.0, 0.0])
}
