//! What the Ruins' arms and armour are made of.

use super::paints::{Paint, plated};
use crate::shape::{Mesh, Section, lathe};

/// A dome of `metal` with a rim of `trim`, which stands on the origin.
pub fn pauldron(radius: f32, metal: Paint, trim: Paint) -> Mesh {
    let profile = [[0.7, 0.0], [1.08, -0.08], [1.06, 0.1], [0.92, 0.16], [0.66, 0.52], [0.0, 0.7]];
    plated(lathe(Section::round(8), &profile).uncapped().creased(35.0), metal)
        .where_faces(|face| face.uv.y < 3.0, |rim| plated(rim, trim))
        .scaled([radius; 3])
}

/// A grip, a haft or a pole along Y.
pub fn rod(radius: f32, from: f32, to: f32) -> Mesh {
    lathe(Section::round(6), &[[radius, from], [radius, to]]).creased(70.0)
}
