//! Lofting: a cross-section swept along a spine, changing size as it goes. Limbs, trunks, horns and straps.

use glam::{Vec2, Vec3, vec2};

use super::mesh::quad;
use super::{Mesh, Vertex};
use crate::math::{circle, facing, spline};

/// A cross-section about one unit in radius, as (side, front) points. They start at the front and go
/// round by +side, which on an upright loft is anticlockwise from above.
#[derive(Clone)]
pub struct Section(pub Vec<Vec2>);

impl Section {
    /// A regular polygon with a corner at the front.
    pub fn round(sides: usize) -> Self {
        Self::radial(sides, |_| 1.0)
    }

    /// Between a circle, at `squareness` 0, and a square, at 1; it has a flat at the front.
    pub fn boxy(sides: usize, squareness: f32) -> Self {
        let point = |side| circle((side as f32 + 0.5) / sides as f32).map(|c| squared_off(c, squareness));
        Self((0..sides).map(point).map(|point| vec2(point.y, point.x)).collect())
    }

    /// Has the given radius at each share of a turn: for flutes, folds and lobes.
    pub fn radial(sides: usize, radius: impl Fn(f32) -> f32) -> Self {
        let turns = (0..sides).map(|side| side as f32 / sides as f32);
        Self(turns.map(|turn| vec2(circle(turn).y, circle(turn).x) * radius(turn)).collect())
    }
}

/// Pushes a sine or cosine toward ±1, which turns a circle into a superellipse.
pub(super) fn squared_off(value: f32, squareness: f32) -> f32 {
    // The power would magnify the rounding error in a sine that should be zero.
    if value.abs() < 1e-5 { 0.0 } else { libm::powf(value.abs(), 1.0 - squareness).copysign(value) }
}

/// A closed tube through a row of rings. `uv.x` goes round from 0 to 1, and `uv.y` counts the rings from 0.
pub struct Loft {
    section: Section,
    centers: Vec<Vec3>,
    radii: Vec<Vec2>,
    front: Vec3,
    steps: usize,
    level: bool,
}

impl Loft {
    pub fn new(section: Section) -> Self {
        Self { section, centers: Vec::new(), radii: Vec::new(), front: Vec3::Z, steps: 1, level: false }
    }

    /// Adds a ring; a radius of 0 makes a point.
    pub fn ring(self, center: impl Into<Vec3>, radius: f32) -> Self {
        self.oval(center, radius, radius)
    }

    /// Adds a ring with one radius to the side and another to the front.
    pub fn oval(mut self, center: impl Into<Vec3>, side: f32, front: f32) -> Self {
        self.centers.push(center.into());
        self.radii.push(vec2(side, front));
        self
    }

    /// Which way the first ring's front points, if not +Z. The others follow it without twisting.
    pub fn front(self, front: impl Into<Vec3>) -> Self {
        Self { front: front.into(), ..self }
    }

    /// Curves through the rings, with `steps` segments from each to the next.
    pub fn curved(self, steps: usize) -> Self {
        Self { steps, ..self }
    }

    /// Keeps the rings horizontal instead of square to the spine. They run upward, and may double back.
    pub fn level(self) -> Self {
        Self { level: true, ..self }
    }

    pub fn mesh(self) -> Mesh {
        let last = (self.centers.len() - 1) * self.steps;
        let center = |step: usize| spline(&self.centers, step.min(last) as f32 / self.steps as f32);
        let mut front = self.front;
        let mut rings = Vec::new();
        for step in 0..=last {
            let along = if self.level { Vec3::Y } else { center(step + 1) - center(step.saturating_sub(1)) };
            let frame = facing(along, front);
            front = frame.z_axis;
            let radii = spline(&self.radii, step as f32 / self.steps as f32).max(Vec2::ZERO);
            let place = |point: Vec2| center(step) + frame.x_axis * point.x + frame.z_axis * point.y;
            rings.push(self.section.0.iter().map(|&point| place(point * radii)).collect());
        }
        skin(&rings).each_vertex(|vertex| vertex.uv.y /= self.steps as f32)
    }
}

/// Stretches a surface over rings of equally many points, and caps both ends. Seen from the last
/// ring, each runs anticlockwise. `uv.x` goes round from 0 to 1, and `uv.y` counts the rings from 0.
pub fn skin(rings: &[Vec<Vec3>]) -> Mesh {
    let (sides, last) = (rings[0].len(), rings.len() - 1);
    let vertex = |ring: usize, side: usize| {
        Vertex::new(rings[ring][side % sides], vec2(side as f32 / sides as f32, ring as f32))
    };
    let hub = |ring: usize, side: usize| Vertex {
        position: rings[ring].iter().sum::<Vec3>() / sides as f32,
        ..vertex(ring, side)
    };
    // A last ring that returns to the first closes a hoop, which has no ends to cap.
    let is_hoop = (0..sides).all(|side| vertex(0, side).place() == vertex(last, side).place());
    let mut triangles = Vec::new();
    for side in 0..sides {
        for ring in 0..last {
            let corners = [(ring, side), (ring, side + 1), (ring + 1, side + 1), (ring + 1, side)];
            triangles.extend(quad(corners.map(|(ring, side)| vertex(ring, side))));
        }
        if !is_hoop {
            triangles.push([hub(0, side), vertex(0, side + 1), vertex(0, side)]);
            triangles.push([hub(last, side), vertex(last, side), vertex(last, side + 1)]);
        }
    }
    Mesh::new(triangles)
}

impl Mesh {
    /// Takes the caps off a loft or a lathe whose ends are buried in other parts.
    pub fn uncapped(mut self) -> Self {
        self.triangles.retain(|triangle| triangle.corners.iter().any(|corner| corner.uv.y != triangle.corners[0].uv.y));
        self.with_fresh_normals()
    }
}

/// A loft through `[x, y, z, radius]` rings.
pub fn tube(section: Section, rings: &[[f32; 4]]) -> Loft {
    rings.iter().fold(Loft::new(section), |loft, &[x, y, z, radius]| loft.ring([x, y, z], radius))
}

/// A loft through level `[y, z, side radius, front radius]` rings, from the bottom up.
pub fn stack(section: Section, rings: &[[f32; 4]]) -> Loft {
    rings.iter().fold(Loft::new(section), |loft, &[y, z, side, front]| loft.oval([0.0, y, z], side, front)).level()
}
