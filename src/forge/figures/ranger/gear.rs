//! What the Ranger carries, each drawn upright about the origin.

use super::{AZURE, GOLD, IVORY, LEATHER, LEATHER_DARK, LEATHER_LIGHT, SCARLET};
use crate::figures::parts::{cuff, stud};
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

pub fn quiver() -> Mesh {
    let case = lathe(Section::round(8), &[[0.035, -0.27], [0.062, -0.23], [0.08, 0.2]])
        .graded(&[(-0.27, LEATHER_DARK), (0.05, LEATHER)]);
    let bands = cuff(8, 0.088, 0.096, 0.06).at([0.0, 0.17, 0.0]).painted(LEATHER_LIGHT)
        + cuff(8, 0.074, 0.076, 0.03).at([0.0, -0.12, 0.0]).painted(GOLD);
    let arrow = |(turn, height): (f32, f32)| {
        let shaft = lathe(Section::round(3), &[[0.011, 0.0], [0.011, 0.16]]).uncapped().smooth().painted(IVORY);
        let vanes = lathe(
            Section::radial(6, |turn| if (turn * 3.0).fract() < 0.25 { 1.0 } else { 0.3 }),
            &[[0.0, 0.09], [0.055, 0.16], [0.05, 0.25], [0.0, 0.22]],
        );
        (shaft + vanes.painted(SCARLET)).turned([10.0, 0.0, 0.0]).at([0.0, height, 0.028]).turned([0.0, turn, 0.0])
    };
    case + bands + [(0.0, 0.17), (120.0, 0.21), (240.0, 0.15)].into_iter().map(arrow).sum()
}
