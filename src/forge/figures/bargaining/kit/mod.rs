//! What the laden creatures of Bargaining and Depression share: loose props, chains and two-part blows.

mod moves;
mod props;

use glam::Vec3;

use crate::color::hex;
use crate::material::Material;
use crate::math::spline;
use crate::shape::{Mesh, Section, lathe};
pub use moves::{Blow, TREAD, jolt, settled};
pub use props::{Moment, Prop, grip, placed};

/// A chain of so many `links` on a curve through `path`. Its thickness follows from the length of a link.
pub fn chain(path: &[Vec3], links: usize) -> Mesh {
    let point = |link: usize| spline(path, (link * (path.len() - 1)) as f32 / links as f32);
    let hoop = lathe(Section::round(6), &[[0.5, 0.0], [1.0, -0.26], [1.0, 0.26], [0.5, 0.0]]).smooth();
    let link = |index: usize| {
        let span = point(index + 1) - point(index);
        let upright = hoop.clone().turned([90.0, 0.0, 0.0]).scaled(Vec3::new(0.46, 0.72, 0.46) * span.length());
        upright.turned([0.0, 90.0 * index as f32 + 20.0, 0.0]).pointing(span).at(point(index) + span / 2.0)
    };
    (0..links).map(link).sum::<Mesh>().made_of(Material::METAL)
}

/// Dark under its glow, so that the light does not bleach it.
pub fn glowing(part: Mesh, glow: Material) -> Mesh {
    part.painted_by(|_| hex(glow.emissive) * 0.22).made_of(glow)
}

/// `count` copies of a part, evenly spaced about Y.
pub fn around(count: usize, part: Mesh) -> Mesh {
    (0..count).map(|index| part.clone().turned([0.0, 360.0 * index as f32 / count as f32, 0.0])).sum()
}
