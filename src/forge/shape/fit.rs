//! Fitting one part to another's surface, so that details follow a body when its shape changes.

use glam::{Vec2, Vec3, vec3};

use super::rays::RayTarget;
use super::{Mesh, Section, Vertex, skin};
use crate::math::facing;

/// Further than any model reaches.
const FAR: f32 = 8.0;

/// A patch for [`Mesh::laid_on`]: an anticlockwise outline in XY, `lift` above the surface and domed a little.
/// `uv.y` is 0 at its edge and 1 at its centre.
pub fn sticker(outline: &[[f32; 2]], lift: f32) -> Mesh {
    let point = |index: usize| Vec2::from(outline[index % outline.len()]);
    let middle = (0..outline.len()).map(point).sum::<Vec2>() / outline.len() as f32;
    let edge = |index| Vertex::new(point(index).extend(lift), Vec2::ZERO);
    let hub = Vertex::new(middle.extend(lift + 0.001), Vec2::Y);
    Mesh::new((0..outline.len()).map(|index| [hub, edge(index), edge(index + 1)])).smooth()
}

impl Mesh {
    /// Lays a part drawn about z = 0 onto the front of `surface`: eyes, brows and emblems.
    pub fn laid_on(self, surface: &Mesh) -> Self {
        let target = RayTarget::new(surface);
        self.warped(|point| point + Vec3::Z * outermost(&target, point.with_z(0.0), Vec3::Z))
    }

    /// A belt or strap that goes round this mesh, square to `axis` through `center`.
    pub fn strap(&self, center: impl Into<Vec3>, axis: impl Into<Vec3>, width: f32, thickness: f32) -> Mesh {
        let (target, center, frame) = (RayTarget::new(self), center.into(), facing(axis.into(), Vec3::Z));
        let ring = |(edge, height): (f32, f32)| {
            let middle = center + frame.y_axis * edge * width;
            let outward = Section::round(16).0.into_iter().map(|point| frame * vec3(point.x, 0.0, point.y));
            outward.map(|out| middle + out * (outermost(&target, middle, out) + height * thickness)).collect()
        };
        skin(&[(-0.5, -0.5), (-0.45, 1.0), (0.45, 1.0), (0.5, -0.5)].map(ring)).uncapped().creased(50.0)
    }
}

/// How far from `origin` the last surface in a direction lies.
fn outermost(target: &RayTarget, origin: Vec3, direction: Vec3) -> f32 {
    let distance = target.distance(origin + direction * FAR, -direction, 2.0 * FAR);
    assert!(distance < 2.0 * FAR, "no surface to fit to on the line through {origin}");
    FAR - distance
}
