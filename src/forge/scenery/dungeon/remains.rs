//! Skulls and bones, carved or whole, and the corpse and the web that lie in a cell.

use glam::{Vec2, Vec3};

use super::relief::{corners, embossed, laid, patch, polygon, stroke};
use super::solids::drum;
use super::stuff::{BONE, HOLLOW, rod};
use crate::color::hex;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::realms::paving::{LAYER, blot, domed};
use crate::scenery::{ROUGH, glow};
use crate::shape::{Mesh, ball, extrude, rounded, symmetrical};

/// A skull in relief that faces +Z, `radius` wide to either side.
pub fn carved_skull(radius: f32) -> Mesh {
    let outline = symmetrical(&[[0.5, -1.15], [1.0, -0.2], [0.95, 0.55], [0.42, 1.05]]);
    let eyes = patch(&[[0.12, -0.15], [0.55, -0.28], [0.68, 0.2], [0.2, 0.22]], HOLLOW).mirrored();
    let nose = patch(&[[-0.13, -0.6], [0.13, -0.6], [0.0, -0.3]], HOLLOW);
    let face = embossed(&outline, 0.2, 0.45, hex(BONE), 0.5).without(|face| face.normal.y < -0.4);
    (face + (eyes + nose).at([0.0, 0.0, 0.49])).scaled(Vec3::splat(radius))
}

/// A bone along X that lies on the floor.
pub fn long_bone(length: f32, radius: f32) -> Mesh {
    let knob = |z: f32| ball([1.5 * radius; 3], 4).at([length / 2.0, 0.0, z * radius]);
    let shaft = rod(4, &[[-length / 2.0, 0.0, 0.0], [length / 2.0, 0.0, 0.0]], radius).uncapped().smooth();
    (shaft + (knob(-1.0) + knob(1.0)).mirrored()).at([0.0, 1.5 * radius, 0.0]).painted(BONE).made_of(ROUGH)
}

fn skull() -> Mesh {
    let cranium = rounded([0.17, 0.155, 0.16], 0.3, 10).graded(&[(-0.15, 0xa09478), (0.05, BONE)]);
    let eye: Vec<[f32; 2]> = polygon(6, 0.048).iter().map(|&[x, y]| [x + 0.072, y - 0.015]).collect();
    let nose = cranium.decal(&[[-0.022, -0.105], [0.022, -0.105], [0.0, -0.055]], 0.004);
    let hollows = (cranium.decal(&eye, 0.004).mirrored() + nose).painted(HOLLOW);
    let tooth = |x: f32| extrude(&corners([x - 0.024, -0.21, x + 0.024, -0.1]), 0.09, 0.0).at([0.0, 0.0, 0.07]);
    (cranium + hollows + [-0.06, 0.0, 0.06].map(tooth).into_iter().sum::<Mesh>().painted(BONE)).made_of(ROUGH)
}

pub fn bones() -> Mesh {
    let rib = |index: usize| {
        let (z, width) = (0.085 * index as f32 - 0.12, [0.17, 0.21, 0.19, 0.15][index]);
        rod(3, &[[0.0, 0.03, z], [width, 0.04, z], [0.85 * width, 0.13, z + 0.02], [0.04, 0.16, z + 0.04]], 0.026)
            .smooth()
    };
    let pelvis = laid(extrude(&symmetrical(&[[0.05, -0.08], [0.15, 0.07], [0.0, 0.03]]), 0.06, 0.015), 0.04);
    let spine = rod(4, &[[0.0, 0.04, -0.2], [0.0, 0.04, 0.3]], 0.03);
    let trunk = ((0..4).map(rib).sum::<Mesh>().mirrored() + spine + pelvis.at([0.0, 0.0, 0.3])).painted(BONE);
    let limbs = [(0.36, 0.0, -55.0), (-0.36, -0.06, 35.0), (0.27, 0.46, -25.0), (-0.22, 0.5, 55.0)]
        .map(|(x, z, turn)| long_bone(0.27, 0.026).turned([0.0, turn, 0.0]).at([x, 0.0, z]));
    let stain = domed(blot(Vec2::Y * 0.05, 0.52, 10, 2.0 * LAYER, &mut Dice::new(1)), 0x40302c, 0x281818);
    let head = skull().turned([-48.0, -20.0, 0.0]).at([0.03, 0.17, -0.38]);
    (trunk + limbs.into_iter().sum() + head + stain).made_of(ROUGH).turned([0.0, 28.0, 0.0])
}

/// A web over the whole cell, strung from tufts of silk and tented over its middle.
pub fn web() -> Mesh {
    const SPOKES: usize = 7;
    const SILK: u32 = 0xd4d8e0;
    let dice = &mut Dice::new(2);
    let end = |spoke: usize| circle((spoke as f32 + dice.range(-0.15, 0.15)) / SPOKES as f32) * dice.range(0.7, 0.88);
    let ends: Vec<Vec2> = (0..SPOKES).map(end).collect();
    let spokes = ends.iter().map(|&end| stroke(&[[0.0; 2], (end * 0.5).into(), end.into()], 0.02, SILK));
    let thread = |spoke: usize, out: f32| {
        let [from, to] = [spoke, (spoke + 1) % SPOKES].map(|spoke| ends[spoke] * out);
        stroke(&[from, from.midpoint(to) * 0.85, to].map(Vec2::into), 0.017, SILK)
    };
    let threads = [0.25, 0.5, 0.76].into_iter().flat_map(|out| (0..SPOKES).map(move |spoke| thread(spoke, out)));
    // It sags between its anchors, and rises toward the back so that the camera sees it face on.
    let height = |at: Vec3| 0.3 - 0.32 * at.z + 0.12 * at.length_squared();
    let net = laid(spokes.chain(threads).sum(), 0.0).warped(|at| at.with_y(height(at)));
    let anchor = |end: &Vec2| {
        let foot = Vec3::new(end.x, 0.0, -end.y);
        drum(4, &[[0.13, 0.0], [0.04, 0.4 * height(foot)], [0.02, height(foot)]], SILK).at(foot)
    };
    // Threads so thin would be lost in any shade.
    (net + ends.iter().map(anchor).sum()).made_of(glow("Silk", 0x484c58, 0.6))
}
