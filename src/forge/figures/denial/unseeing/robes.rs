//! What the Unseeing wears.

use glam::vec3;

use crate::figures::cloth::{drape, gown};
use crate::figures::denial::parts::shard;
use crate::figures::denial::{BERRY, BLUSH, CHAMPAGNE, MAGENTA, NIGHT, PEARL};
use crate::figures::parts::{cuff, dagged};
use crate::math::ramp;
use crate::shape::{Mesh, Section, ball, glowing, stack};

pub fn bodice() -> Mesh {
    let rings = [
        [1.8, 0.0, 0.28, 0.24],
        [2.02, 0.0, 0.22, 0.19],
        [2.36, 0.04, 0.38, 0.31],
        [2.6, 0.0, 0.4, 0.23],
        [2.7, 0.02, 0.13, 0.12],
        [2.9, 0.05, 0.11, 0.11],
    ];
    let trunk = stack(Section::round(12), &rings).mesh().uncapped().smooth().painted(PEARL);
    let corset = trunk.where_faces(|face| face.uv.y < 2.0, |corset| corset.graded(&[(1.9, NIGHT), (2.4, BERRY)]));
    let heart = glowing(ball([0.13, 0.2, 0.09], 4).faceted(), MAGENTA).at([0.0, 2.36, 0.35]);
    corset + heart + cuff(10, 0.24, 0.14, 0.12).at([0.0, 2.64, 0.02]).painted(NIGHT)
}

pub fn epaulettes() -> Mesh {
    let cap = dagged(5, 0.1, &[[0.14, 0.01, 0.01], [0.1, 0.17, 0.17], [-0.02, 0.25, 0.24]]).painted(BERRY);
    let splinter = |z: f32, length: f32| shard(0.08, length).pointing([1.0, 0.45, z]).at([0.03, 0.06, z * 0.15]);
    (cap + splinter(0.0, 0.5) + splinter(0.6, 0.36)).turned([0.0, 0.0, -12.0]).at([0.45, 2.6, 0.0]).mirrored()
}

/// A pale gown with a glowing hem, under a dark train that is open at the front.
pub fn skirts() -> Mesh {
    let rings = [
        [0.62, -0.02, 0.9, 0.74],
        [0.7, -0.02, 0.86, 0.71],
        [1.1, 0.0, 0.68, 0.57],
        [1.55, 0.0, 0.52, 0.44],
        [1.95, 0.0, 0.23, 0.2],
    ];
    let gown = gown(10, 0.2, &rings)
        .graded(&[(0.5, BLUSH), (1.2, PEARL)])
        .where_faces(|face| face.uv.y < 1.0, |hem| hem.painted(BERRY));
    let rows = [[0.55, -0.08, 1.1, 112.0], [1.1, -0.02, 0.82, 126.0], [1.62, 0.0, 0.6, 140.0], [2.0, 0.0, 0.24, 172.0]];
    let train = drape(9, 7, &rows)
        .scaled([1.0, 1.0, 0.86])
        .graded(&[(0.6, BLUSH), (1.7, BERRY)])
        .where_faces(|face| face.uv.y < 0.14, |hem| hem.painted(PEARL))
        .thickened(0.03, |lining| lining.painted(NIGHT));
    let pendant = glowing(shard(0.13, 0.6), MAGENTA).pointing([0.0, -1.0, 0.42]).at([0.0, 1.62, 0.43]);
    gown + train + pendant
}

/// A bell whose underside is drawn out into a long point.
pub fn sleeve() -> Mesh {
    let rings = [
        [-0.86, 0.0, 0.05, 0.05],
        [-1.08, 0.0, 0.2, 0.2],
        [-1.02, 0.0, 0.22, 0.21],
        [-0.9, 0.0, 0.2, 0.19],
        [-0.7, 0.0, 0.16, 0.16],
        [-0.5, 0.0, 0.12, 0.125],
        [-0.15, 0.0, 0.125, 0.125],
        [0.08, 0.0, 0.1, 0.1],
    ];
    let bell = stack(Section::round(10), &rings)
        .mesh()
        .painted(PEARL)
        .where_faces(|face| face.uv.y < 3.0, |band| band.painted(BERRY))
        .where_faces(|face| (1.0..2.0).contains(&face.uv.y), |trim| glowing(trim, MAGENTA))
        .where_faces(|face| face.uv.y < 1.0, |inside| inside.painted(NIGHT))
        .warped(|p| p + vec3(0.0, -0.3, -1.0) * ramp(-0.4, -1.1, p.y) * ramp(0.0, -0.26, p.z));
    bell + stack(Section::round(6), &[[-1.14, 0.0, 0.05, 0.06], [-0.85, 0.0, 0.07, 0.07]]).mesh().painted(CHAMPAGNE)
}
