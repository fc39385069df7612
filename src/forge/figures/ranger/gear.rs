//! What the Ranger carries, each drawn upright about the origin.

use super::{AZURE, GOLD, IVORY, LEATHER_DARK, NAVY, SCARLET};
use crate::figures::parts::stud;
use crate::material::Material;
use crate::shape::{Mesh, Section, ball, extrude, lathe};

/// A broad, swept-back blade with its edge toward +X.
pub fn blade() -> Mesh {
    let outline = [
        [0.052, 0.1],
        [0.056, 0.26],
        [0.092, 0.45],
        [0.1, 0.6],
        [0.055, 0.76],
        [-0.075, 0.92],
        [-0.062, 0.72],
        [-0.092, 0.62],
        [-0.056, 0.58],
        [-0.046, 0.34],
        [-0.052, 0.1],
    ];
    let steel = extrude(&outline, 0.05, 0.03)
        .scaled([1.2, 1.0, 1.0])
        .graded(&[(0.1, 0x4c6484), (0.7, 0x8ca4c0)])
        .where_faces(|face| face.uv.y < 0.99, |edge| edge.painted(0xe2ecf4));
    let wings = [
        [0.0, 0.07],
        [0.09, 0.085],
        [0.14, 0.17],
        [0.07, 0.135],
        [0.0, 0.17],
        [-0.07, 0.135],
        [-0.14, 0.17],
        [-0.09, 0.085],
    ];
    let fittings = extrude(&wings, 0.065, 0.014) + ball([0.038, 0.038, 0.038], 6).at([0.0, -0.125, 0.0]);
    let gem = stud(0.026).at([0.0, 0.118, 0.031]).painted(AZURE);
    let grip = lathe(Section::round(6), &[[0.024, -0.11], [0.024, 0.08]]).uncapped().painted(LEATHER_DARK);
    (steel + fittings.painted(GOLD) + gem.clone() + gem.turned([0.0, 180.0, 0.0])).made_of(Material::METAL) + grip
}

/// Flat, pointed and navy, with its arrows fanned well apart, so that nothing about it suggests an arm.
pub fn quiver() -> Mesh {
    let outline = [[0.0, -0.3], [0.065, -0.22], [0.105, 0.19], [0.0, 0.14], [-0.105, 0.19], [-0.065, -0.22]];
    let emblem = extrude(&[[0.0, -0.12], [0.04, -0.02], [0.0, 0.06], [-0.04, -0.02]], 0.11, 0.0).painted(GOLD);
    let case = extrude(&outline, 0.1, 0.022).painted(NAVY) + emblem;
    let arrow = |(fan, length): (f32, f32)| {
        let shaft = lathe(Section::round(3), &[[0.012, 0.0], [0.012, length]]).uncapped().smooth().painted(IVORY);
        let vanes = [[0.0, -0.08], [0.036, -0.03], [0.036, 0.07], [0.0, 0.03], [-0.036, 0.07], [-0.036, -0.03]];
        (shaft + extrude(&vanes, 0.02, 0.0).at([0.0, length, 0.0]).painted(SCARLET)).turned([0.0, 0.0, fan])
    };
    case + [(-13.0, 0.38), (0.0, 0.45), (13.0, 0.39)].into_iter().map(arrow).sum()
}
