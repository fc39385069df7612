//! Baked ambient occlusion: creases, and parts that lie under others, get darker vertex colours.

use std::collections::BTreeMap;

use glam::{Vec3, vec3};

use super::Mesh;
use super::rays::RayTarget;
use crate::color::hex;
use crate::math::{circle, facing};

const RAYS: usize = 64;
/// The golden angle, in turns: it spreads any number of rays evenly.
const SPIRAL: f32 = 0.381_966;

impl Mesh {
    /// Multiplies each colour toward `shadow` (sRGB hex) as far as the mesh itself, or the ground at y = 0,
    /// hides the sky within `reach`. A coloured shadow looks painted where a black one looks dirty.
    pub fn occluded(self, reach: f32, shadow: u32) -> Self {
        let target = RayTarget::new(&self);
        let shadow = hex(shadow);
        let mut known = BTreeMap::new();
        self.each_vertex(|vertex| {
            let key = (vertex.place(), (vertex.normal * 64.0).round().as_ivec3().to_array());
            let hidden =
                *known.entry(key).or_insert_with(|| hidden_share(&target, vertex.position, vertex.normal, reach));
            vertex.color *= Vec3::ONE.lerp(shadow, hidden);
        })
    }
}

fn hidden_share(target: &RayTarget, position: Vec3, normal: Vec3, reach: f32) -> f32 {
    let origin = position + normal * reach * 0.02;
    let frame = facing(normal, Vec3::Y);
    let hidden = (0..RAYS).map(|ray| {
        let spread = (ray as f32 + 0.5) / RAYS as f32;
        let across = circle(ray as f32 * SPIRAL) * spread.sqrt();
        let direction = frame * vec3(across.x, (1.0 - spread).sqrt(), across.y);
        let to_ground = if direction.y < 0.0 { origin.y.max(0.0) / -direction.y } else { reach };
        let open = target.distance(origin, direction, reach.min(to_ground)) / reach;
        1.0 - open * open
    });
    hidden.sum::<f32>() / RAYS as f32
}
