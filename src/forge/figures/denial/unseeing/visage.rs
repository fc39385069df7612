//! The Unseeing's head, drawn about its middle.

use glam::Vec3;

use crate::figures::cloth::drape;
use crate::figures::denial::parts::{shard, tear};
use crate::figures::denial::{BERRY, CHAMPAGNE, MAGENTA, NIGHT, PEARL};
use crate::figures::parts::{cuff, spike};
use crate::material::Material;
use crate::shape::{Mesh, Section, glowing, stack};

pub fn head() -> Mesh {
    let rings = [
        [-0.4, 0.14, 0.05, 0.05],
        [-0.3, 0.08, 0.19, 0.2],
        [-0.12, 0.02, 0.3, 0.3],
        [0.08, 0.0, 0.33, 0.32],
        [0.24, -0.02, 0.28, 0.28],
        [0.33, -0.03, 0.12, 0.12],
    ];
    let face = stack(Section::round(12), &rings).mesh().smooth().graded(&[(-0.5, CHAMPAGNE), (-0.1, PEARL)]);
    let blindfold = face.strap([0.0, 0.02, 0.0], Vec3::Y, 0.19, 0.025).painted(NIGHT);
    let slit = blindfold.decal(&[[-0.17, 0.02], [0.0, -0.025], [0.17, 0.02], [0.0, 0.065]], 0.006);
    let lips = face.decal(&[[-0.075, -0.25], [0.0, -0.275], [0.075, -0.25], [0.0, -0.205]], 0.005).painted(BERRY);
    let nose = spike(0.045, 0.07).pointing([0.0, -0.2, 1.0]).at([0.0, -0.11, 0.3]).painted(PEARL);
    let tears = tear(&face, [0.15, -0.07], 0.22).mirrored();
    face + blindfold + glowing(slit, MAGENTA) + lips + nose + tears + hair() + crown()
}

fn hair() -> Mesh {
    let rows =
        [[-0.75, -0.14, 0.36, 80.0], [-0.3, -0.05, 0.41, 108.0], [0.2, -0.02, 0.38, 122.0], [0.43, -0.03, 0.01, 178.0]];
    drape(6, 6, &rows).graded(&[(-0.7, BERRY), (0.2, NIGHT)]).thickened(0.04, |inside| inside.painted(NIGHT))
}

fn crown() -> Mesh {
    let point = |index: usize| {
        let height = if index.is_multiple_of(2) { 0.52 } else { 0.32 };
        shard(0.085, height).pointing([0.0, 1.0, 0.3]).at([0.0, 0.06, 0.28]).turned([0.0, 45.0 * index as f32, 0.0])
    };
    let band = cuff(12, 0.32, 0.35, 0.12).painted(CHAMPAGNE).made_of(Material::METAL);
    let jewel = glowing(shard(0.1, 0.26), MAGENTA).at([0.0, -0.03, 0.33]);
    (band + jewel + (0..8).map(point).sum()).at([0.0, 0.2, -0.02])
}
