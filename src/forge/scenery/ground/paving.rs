//! What is left of the arena's flagstones: a round court, four paths from it, and a walk inside the kerb.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};

use super::patches;
use crate::math::{circle, ramp};
use crate::noise::Dice;
use crate::scenery::{anywhere_within, raised};
use crate::shape::{Mesh, Vertex};

pub const SEAL_RADIUS: f32 = 1.75;
const COURSES: [f32; 5] = [SEAL_RADIUS, 2.65, 3.65, 4.6, 5.5];
const WALK: [f32; 3] = [9.9, 10.9, 11.85];
const PATHS: usize = 4;
const JOINT: f32 = 0.035;
const BEVEL: f32 = 0.08;
/// Nothing on the floor may reach the game's decals.
pub const HIGHEST: f32 = 0.048;

pub struct Flagstone {
    /// Convex, and running from +X toward +Z.
    pub outline: Vec<Vec2>,
}

/// The seal at the centre comes first.
pub fn flagstones() -> Vec<Flagstone> {
    let mut dice = Dice::new(11);
    let seal = (0..28).map(|side| circle(side as f32 / 28.0) * (SEAL_RADIUS - JOINT)).collect();
    let mut slabs: Vec<[Vec2; 4]> = Vec::new();
    for band in COURSES.windows(2).chain(WALK.windows(2)) {
        slabs.extend(course(band[0], band[1], &mut dice));
    }
    for index in 0..PATHS {
        slabs.extend(path(circle(index as f32 / PATHS as f32), &mut dice));
    }
    let mut stones = vec![Flagstone { outline: seal }];
    for corners in slabs {
        let soundness = soundness(corners.iter().sum::<Vec2>() / 4.0) + dice.range(-0.3, 0.3);
        if soundness > 0.0 {
            stones.push(Flagstone::weathered(corners, ramp(0.7, 0.0, soundness), &mut dice));
        }
    }
    stones
}

/// Positive where the paving has lasted.
fn soundness(at: Vec2) -> f32 {
    let court = 1.5 * ramp(6.4, 1.8, at.length());
    let path = 0.75 * ramp(1.4, 0.7, at.abs().min_element());
    let walk = 0.4 * ramp(9.8, 11.4, at.length());
    court.max(path).max(walk) - 0.38 + 0.6 * patches(40, at, 3.4)
}

fn course(inner: f32, outer: f32, dice: &mut Dice) -> Vec<[Vec2; 4]> {
    let count = (TAU * outer / 1.3) as usize;
    let start = dice.range(0.0, 1.0);
    let cut = |index: usize| circle(start + (index as f32 + dice.range(-0.24, 0.24)) / count as f32);
    let cuts: Vec<Vec2> = (0..count).map(cut).collect();
    let slab = |(from, to): (Vec2, Vec2)| [from * inner, from * outer, to * outer, to * inner];
    (0..count).map(|index| slab((cuts[index], cuts[(index + 1) % count]))).collect()
}

fn path(heading: Vec2, dice: &mut Dice) -> Vec<[Vec2; 4]> {
    const ROWS: usize = 5;
    let start = COURSES[COURSES.len() - 1];
    let step = (WALK[0] - 0.1 - start) / ROWS as f32;
    let mut slabs = Vec::new();
    for row in 0..ROWS {
        let (near, far) = (start + step * row as f32, start + step * (row + 1) as f32);
        let split = dice.range(0.1, 0.35) * if row.is_multiple_of(2) { 1.0 } else { -1.0 };
        for (left, right) in [(dice.range(-1.25, -0.95), split), (split, dice.range(0.95, 1.25))] {
            let corners = [vec2(near, left), vec2(far, left), vec2(far, right), vec2(near, right)];
            slabs.push(corners.map(|corner| heading.rotate(corner)));
        }
    }
    slabs
}

impl Flagstone {
    /// Shrinks, twists and chips a slab, the more as `decay` goes from 0 to 1.
    fn weathered(corners: [Vec2; 4], decay: f32, dice: &mut Dice) -> Self {
        let center = corners.iter().sum::<Vec2>() / 4.0;
        let twist = circle(dice.range(-0.025, 0.025) * decay);
        let corners = corners.map(|corner| {
            let arm = corner - center + anywhere_within(0.02 + 0.07 * decay, dice);
            center + twist.rotate(arm - arm.normalize() * (JOINT * 1.4 + 0.09 * decay))
        });
        let mut outline = Vec::new();
        for (index, corner) in corners.into_iter().enumerate() {
            let chip = if dice.range(0.0, 1.0) < 0.12 + 0.25 * decay { 0.3 } else { 0.11 };
            for neighbour in [corners[(index + 3) % 4], corners[(index + 1) % 4]] {
                outline.push(corner.lerp(neighbour, chip * dice.range(0.6, 1.3)));
            }
        }
        Self { outline }
    }

    pub fn center(&self) -> Vec2 {
        self.outline.iter().sum::<Vec2>() / self.outline.len() as f32
    }

    pub fn reach(&self) -> f32 {
        self.outline.iter().map(|corner| corner.distance(self.center())).fold(0.0, f32::max)
    }

    /// How far a point is outside the stone; negative on it.
    pub fn distance(&self, at: Vec2) -> f32 {
        let edges = self.outline.iter().zip(self.outline.iter().cycle().skip(1));
        edges.map(|(&from, &to)| (at - from).perp_dot((to - from).normalize())).fold(f32::MIN, f32::max)
    }

    /// The normals lean outward, so that a slab a few centimetres high looks domed and worn round at its edge.
    pub fn mesh(&self) -> Mesh {
        let (count, center) = (self.outline.len(), self.center());
        let foot = |index: usize| Vertex::new(raised(self.outline[index % count], 0.0), Vec2::ZERO);
        let top = |index: usize| {
            Vertex::new(raised(self.outline[index % count].move_towards(center, BEVEL), HIGHEST), Vec2::ZERO)
        };
        let edge = (0..count).flat_map(|i| [[foot(i), top(i), top(i + 1)], [foot(i), top(i + 1), foot(i + 1)]]);
        let face = (2..count).map(|i| [top(0), top(i), top(i - 1)]);
        Mesh::new(edge.chain(face)).each_vertex(|vertex| {
            let outward = (vertex.position - raised(center, 0.0)).normalize();
            let (rise, shade) = if vertex.position.y > 0.0 { (9.0, 1.0) } else { (0.6, 0.78) };
            vertex.normal = (outward + Vec3::Y * rise).normalize();
            vertex.color = Vec3::splat(shade);
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_flagstone_faces_up_and_covers_its_own_centre() {
        for stone in flagstones() {
            assert!(stone.distance(stone.center()) < -0.1);
            assert!(stone.mesh().triangles.iter().map(|triangle| triangle.area_normal().y).sum::<f32>() > 0.0);
        }
    }
}
