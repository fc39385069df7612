//! What Denial's creatures are made of: broken glass and long claws.

use super::{GLASS, ICE, LILAC, MAGENTA, PEARL, SILVER};
use crate::shape::{Mesh, Section, glowing, lathe, rounded, tube};

/// A blade of glass that stands on the origin, broad along Z.
pub fn shard(width: f32, length: f32) -> Mesh {
    lathe(Section::round(4), &[[width * 0.45, 0.0], [width, length * 0.4], [0.0, length]])
        .uncapped()
        .scaled([0.65, 1.0, 1.0])
        .faceted()
        .graded(&[(0.0, LILAC), (length * 0.45, ICE), (length, PEARL)])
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
    let palm = rounded([0.08, 0.2, 0.18], 0.2, 6).at([0.0, -0.15, 0.0]).painted(SILVER);
    (palm + fingers).scaled([size; 3])
}

/// A streak that runs down the left cheek of a face about the origin, from `x` and `y`.
pub fn tear(face: &Mesh, [x, y]: [f32; 2], length: f32) -> Mesh {
    let half = length * 0.13;
    glowing(face.decal(&[[x - half, y], [x, y - length], [x + half, y]], 0.008), MAGENTA)
}
