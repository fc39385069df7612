//! The Weight's boulder. It is drawn behind an upright back, so -Z is the side that the camera sees.

use glam::{Vec3, vec3};

use crate::color::gradient;
use crate::figures::depression::frost::{CYAN, FROST, GLACIER, ICE, IRON, crystal};
use crate::figures::parts::chain;
use crate::math::{circle, rotation};
use crate::noise::noise;
use crate::shape::{Mesh, Vertex, geosphere, glowing};

const RADII: Vec3 = vec3(1.35, 1.15, 0.95);
const ICE_DEEP: u32 = 0x489c9c;

pub fn boulder() -> Mesh {
    let block = geosphere(1).warped(|point| point * RADII * (1.03 + 0.13 * noise(7, point * 2.3))).faceted();
    // Only the topmost facets are snow, so that the pale head stands out against the rest.
    let facet = |v: &Vertex| {
        let upward = v.normal.dot(vec3(0.0, 0.5, -0.87)) + 0.3 * noise(3, v.normal * 5.0);
        gradient(&[(0.0, ICE_DEEP), (0.75, GLACIER), (1.2, FROST)], upward)
    };
    let fissure = |v: &Vertex| v.position.y + 0.35 * noise(5, v.position * 1.6) - 0.25;
    let ice = block
        .painted_by(facet)
        .made_of(ICE)
        .patched(|v| fissure(v) - 0.035, |below| below.patched(|v| -fissure(v) - 0.035, |crack| glowing(crack, CYAN)));
    let shard =
        |(toward, length): (Vec3, f32)| crystal(0.2, length).pointing(toward).at(toward.normalize() * RADII * 0.85);
    let shards = [
        (vec3(1.0, 0.1, -0.5), 0.85),
        (vec3(1.0, -0.3, -0.3), 0.6),
        (vec3(-1.0, 0.0, -0.55), 0.7),
        (vec3(-1.0, 0.35, -0.3), 0.55),
        (vec3(0.1, -1.0, -0.6), 0.75),
    ];
    ice + shards.into_iter().map(shard).sum() + lashing(32.0) + lashing(-32.0)
}

/// A chain from one shoulder over the top to the other hip.
fn lashing(slant: f32) -> Mesh {
    let point = |step: u8| {
        let arc = circle(f32::from(step) * 0.085 - 0.09);
        rotation(Vec3::Z * slant) * vec3(0.0, arc.x, -arc.y) * RADII * 1.06
    };
    chain(&(0..=8).map(point).collect::<Vec<_>>(), 14).painted(IRON)
}
