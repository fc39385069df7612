//! What Denial's creatures are made of: broken glass, long claws, plumes, painted smiles and candles.

use super::{BLUSH, CHAMPAGNE, GLASS, HONEY, MAGENTA, PEARL};
use crate::shape::{Loft, Mesh, Section, glowing, lathe, rounded, tube};

/// A blade of glass that stands on the origin, broad along Z.
pub fn shard(width: f32, length: f32) -> Mesh {
    lathe(Section::round(4), &[[width * 0.45, 0.0], [width, length * 0.4], [0.0, length]])
        .uncapped()
        .scaled([0.65, 1.0, 1.0])
        .faceted()
        .graded(&[(0.0, BLUSH), (length * 0.45, HONEY), (length, PEARL)])
        .made_of(GLASS)
}

/// An open left hand, `size` from the wrist to its glowing nails.
pub fn claw(size: f32) -> Mesh {
    let finger = |length: f32| {
        let bones = [[0.0, -0.2, 0.0, 0.06], [0.05, -0.5, 0.0, 0.07], [0.0, -0.74, 0.0, 0.055], [-0.2, -1.0, 0.0, 0.0]];
        let digit = tube(Section::round(4), &bones).mesh().uncapped().smooth().painted(PEARL);
        digit.where_faces(|face| face.uv.y > 2.0, |nail| glowing(nail, MAGENTA)).scaled([1.0, length, 1.0])
    };
    let fan = [(-24.0, 0.95), (0.0, 1.05), (24.0, 0.92), (-62.0, 0.68)];
    let fingers: Mesh = fan.into_iter().map(|(angle, length)| finger(length).turned([angle, 0.0, 0.0])).sum();
    let palm = rounded([0.08, 0.2, 0.18], 0.2, 6).at([0.0, -0.15, 0.0]).painted(CHAMPAGNE);
    (palm + fingers).scaled([size; 3])
}

/// A streak that runs down the left cheek of a face about the origin, from `x` and `y`.
pub fn tear(face: &Mesh, [x, y]: [f32; 2], length: f32) -> Mesh {
    let half = length * 0.13;
    glowing(face.decal(&[[x - half, y], [x, y - length], [x + half, y]], 0.008), MAGENTA)
}

/// A soft feather that stands on the origin, broad along X, and curls toward -Z at its tip.
pub fn plume(length: f32, [root, tip]: [u32; 2]) -> Mesh {
    let rings = [[0.0, 0.0, 0.04], [0.3, 0.03, 0.13], [0.62, 0.01, 0.2], [0.88, -0.08, 0.17], [1.0, -0.26, 0.0]];
    let ring = |loft: Loft, [y, z, width]: [f32; 3]| loft.oval([0.0, y, z], width, width * 0.4);
    let vane = rings.into_iter().fold(Loft::new(Section::round(6)), ring).mesh().uncapped().smooth();
    vane.graded(&[(0.05, root), (0.6, tip)]).scaled([length; 3])
}

/// A crescent cut from the front of `face`. Its middle hangs `sag` below its horns: a smile, or if negative an arch.
pub fn crescent(face: &Mesh, [x, y]: [f32; 2], half_width: f32, sag: f32, thickness: f32, lift: f32) -> Mesh {
    const SLICES: usize = 6;
    let point = |slice: usize, edge: f32| {
        let across = 2.0 * slice as f32 / SLICES as f32 - 1.0;
        [x + across * half_width, y + (edge * thickness - sag) * (1.0 - across * across)]
    };
    let slice = |i: usize| face.decal(&[point(i, -0.5), point(i + 1, -0.5), point(i + 1, 0.5), point(i, 0.5)], lift);
    (0..SLICES).map(slice).sum()
}

/// A lit candle that stands on the origin.
pub fn candle(height: f32) -> Mesh {
    let wax = lathe(Section::round(6), &[[0.05, 0.0], [0.05, height], [0.0, height]]).uncapped().painted(PEARL);
    let fire = lathe(Section::round(5), &[[0.0, 0.0], [0.065, 0.07], [0.0, 0.22]]).smooth();
    wax + glowing(fire, MAGENTA).at([0.0, height, 0.0])
}
