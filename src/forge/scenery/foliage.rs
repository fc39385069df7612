//! Leaves as solid geometry, since cutting them from a texture would cost a weak GPU its early depth test.

use glam::{Vec2, Vec3, vec2};

use super::{ROUGH, SPIRAL, raised};
use crate::color::gradient;
use crate::math::circle;
use crate::noise::Dice;
use crate::shape::{Mesh, Vertex, geosphere};

/// A clump of leaves is wider than it is tall.
const SQUASH: Vec3 = Vec3::new(1.0, 0.74, 1.0);

/// A kite of two triangles, folded along its rib and facing `front`. `uv.y` is 0 at the stalk and 1 at the tip.
pub fn leaf(stalk: Vec3, tip: Vec3, half_width: f32, front: Vec3) -> Mesh {
    let side = (tip - stalk).cross(front).normalize() * half_width;
    let waist = stalk.lerp(tip, 0.55) - front * half_width * 0.3;
    let at = |position, along| Vertex::new(position, vec2(0.0, along));
    let (stalk, tip) = (at(stalk, 0.0), at(tip, 1.0));
    Mesh::new([[stalk, at(waist + side, 0.55), tip], [stalk, tip, at(waist - side, 0.55)]]).made_of(ROUGH)
}

/// One triangle with two faces, both lit as the ground is so that grass grows out of it without a seam.
pub fn blade(root: Vec3, tip: Vec3, across: Vec2) -> Mesh {
    let side = raised(across, 0.0);
    let [left, right] = [root - side, root + side].map(|foot| Vertex::new(foot, Vec2::ZERO));
    let tip = Vertex::new(tip, Vec2::Y);
    Mesh::new([[left, right, tip], [right, left, tip]]).each_vertex(|vertex| vertex.normal = Vec3::Y).made_of(ROUGH)
}

/// How one kind of plant is leafed.
pub struct Leafage {
    /// From deep shade at 0 to the sunlit top at 1.
    pub colors: &'static [(f32, u32)],
    pub leaf_length: f32,
    pub leaves_per_square_metre: f32,
}

impl Leafage {
    /// Overlapping clumps, each a `(center, radius)`. What one buries of another is left out.
    pub fn crown(&self, clumps: &[([f32; 3], f32)], dice: &mut Dice) -> Mesh {
        let heights = clumps.iter().map(|(center, _)| center[1]);
        let top = heights.fold(0.0, f32::max);
        let mut crown = Mesh::default();
        for (index, &(center, radius)) in clumps.iter().enumerate() {
            let buried = |point: Vec3| {
                let covers =
                    |&(middle, size): &([f32; 3], f32)| ((point - Vec3::from(middle)) / SQUASH).length() < 0.8 * size;
                clumps.iter().enumerate().any(|(other, clump)| other != index && covers(clump))
            };
            crown += self.clump(center.into(), radius, 0.55 + 0.45 * center[1] / top, buried, dice);
        }
        crown
    }

    /// A dark ball shingled with leaves. They take the ball's normals, so light rolls over it as one soft mass.
    fn clump(&self, center: Vec3, radius: f32, light: f32, buried: impl Fn(Vec3) -> bool, dice: &mut Dice) -> Mesh {
        let color = |outward: Vec3, shift: f32| gradient(self.colors, light * (0.42 + 0.45 * outward.y) + shift);
        let core = geosphere(0).smooth().painted_by(|vertex| color(vertex.normal, -0.15));
        let mut clump = core.scaled(SQUASH * radius * 0.98).at(center).made_of(ROUGH);
        let count = (9.0 * radius * radius * self.leaves_per_square_metre) as usize;
        for index in 0..count {
            let height = 1.0 - 1.35 * (index as f32 + 0.5) / count as f32;
            let around = circle(index as f32 * SPIRAL + dice.range(-0.03, 0.03));
            let outward = raised(around * (1.0 - height * height).sqrt(), height);
            let middle = center + outward * SQUASH * radius * dice.range(0.92, 1.04);
            let downhill = raised(circle(dice.range(-0.09, 0.09)).rotate(around), -0.6).reject_from(outward);
            let downhill = if height < 0.0 { Vec3::NEG_Y } else { downhill.normalize() };
            let half = (downhill + outward * 0.38).normalize() * self.leaf_length * dice.range(0.42, 0.6);
            let shift = dice.range(-0.07, 0.07);
            if !buried(middle) {
                clump += leaf(middle - half, middle + half, self.leaf_length * 0.31, outward).each_vertex(|vertex| {
                    vertex.normal = (outward + Vec3::Y * 0.35).normalize();
                    vertex.color = color(outward, shift + 0.26 * (vertex.uv.y - 0.4));
                });
            }
        }
        clump
    }
}
