//! Fitting details to a surface, so that they follow a body when its shape changes.

use glam::{Vec2, Vec3};

use super::paint::clip;
use super::rays::RayTarget;
use super::{Mesh, Vertex, skin};
use crate::math::{circle, facing};

/// Further than any model reaches.
const FAR: f32 = 8.0;
const STRAP_SIDES: usize = 16;

impl Mesh {
    /// A copy of this mesh's front within a convex, anticlockwise `outline` in XY, raised by `lift`:
    /// eyes, brows and emblems. It shades and bends with the surface under it.
    pub fn decal(&self, outline: &[[f32; 2]], lift: f32) -> Mesh {
        let corner = |index: usize| Vec2::from(outline[index % outline.len()]);
        let within = |polygon: Vec<Vertex>, edge: usize| {
            let along = corner(edge + 1) - corner(edge);
            clip(&polygon, |vertex| along.perp_dot(vertex.position.truncate() - corner(edge)), 1.0)
        };
        let triangles = (self.triangles.iter().filter(|triangle| triangle.area_normal().z > 0.0))
            .flat_map(|triangle| triangle.filling(&(0..outline.len()).fold(triangle.corners.to_vec(), within)))
            .collect();
        Mesh { triangles }.each_vertex(|vertex| vertex.position += vertex.normal * lift)
    }

    /// A belt or strap that goes round this mesh, square to `axis` through `center`.
    pub fn strap(&self, center: impl Into<Vec3>, axis: impl Into<Vec3>, width: f32, thickness: f32) -> Mesh {
        let (target, center, frame) = (RayTarget::new(self), center.into(), facing(axis.into(), Vec3::Z));
        let outward = |side: f32| {
            let around = circle(side / STRAP_SIDES as f32);
            frame.z_axis * around.x + frame.x_axis * around.y
        };
        let ring = |(edge, height): (f32, f32)| {
            let middle = center + frame.y_axis * edge * width;
            let radius = |side: f32| FAR - target.distance(middle + outward(side) * FAR, -outward(side), FAR);
            // Leather spans a hollow, and clears a bulge between two of its corners.
            let taut = |side: f32| radius(side).max((radius(side - 0.5) + radius(side + 0.5)) / 2.0);
            let point = |side: f32| middle + outward(side) * (taut(side) + height * thickness);
            (0..STRAP_SIDES).map(|side| point(side as f32)).collect()
        };
        skin(&[(-0.5, -0.5), (-0.45, 1.0), (0.45, 1.0), (0.5, -0.5)].map(ring)).uncapped().creased(50.0)
    }
}
