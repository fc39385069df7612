//! Turns a region into a flat top, by marching squares, and hangs a cliff from its edge.

use glam::{IVec2, Vec2, Vec3, ivec2};

use super::region::{Region, STEP, box_distance, place_of, points};
use crate::model::{MeshBuilder, Vertex};
use crate::render::{Fill, GroundVertex};
use crate::view::{above, smooth_noise};

/// A square's side, in a region's steps.
const SQUARE: i32 = 2;
/// Anticlockwise from above.
const CORNERS: [IVec2; 4] = [ivec2(0, 0), ivec2(0, 1), ivec2(1, 1), ivec2(1, 0)];
/// Merged squares overlap their neighbours by this, since edges that share no corners leave pinholes.
const OVERLAP: f32 = 0.002;

#[derive(Clone, Copy, Debug, Default)]
pub struct Slab {
    pub height: f32,
    pub fill: Fill,
    pub cliff: Option<Cliff>,
}

#[derive(Clone, Copy, Debug)]
pub struct Cliff {
    /// The colours of its rim, its face and its bottom.
    pub top: Vec3,
    pub colour: Vec3,
    pub foot: Vec3,
    pub depth: f32,
    /// How far its bottom stands out, or is undercut.
    pub flare: f32,
    /// How far its face strays. Masonry has none.
    pub rough: f32,
    /// The width of the bevel round the top.
    pub lip: f32,
}

impl Cliff {
    pub fn island(colour: Vec3, depth: f32) -> Self {
        Self { top: colour * 1.5, colour, foot: colour * 0.4, depth, flare: -0.1 * depth, rough: 0.45, lip: 0.22 }
    }

    pub fn wall(colour: Vec3, height: f32) -> Self {
        Self { top: colour * 1.5, colour, foot: colour * 0.5, depth: height + 0.1, flare: 0.15, rough: 0.16, lip: 0.14 }
    }

    /// How many courses of rock lie under the rim.
    fn courses(&self) -> u32 {
        if self.rough == 0.0 { 1 } else { (self.depth * 0.8 + 1.0).clamp(2.0, 5.0) as u32 }
    }

    /// The vertices down its face from one point of the edge. They depend on that point alone, so neighbours meet.
    fn hang(&self, top: Vec3, outward: Vec2, sides: &mut MeshBuilder) {
        let (place, courses) = (Vec2::new(top.x, top.z), self.courses());
        let luck = |wavelength: f32, seed: u32| 2.0 * smooth_noise(place / wavelength, seed) - 1.0;
        let mut add = |out: f32, down: f32, colour: Vec3| {
            let position = top + above(outward * out, -down);
            sides.vertices.push(Vertex::new(position, above(outward, 0.0), colour.extend(1.0)));
        };
        let lip = self.lip + self.rough.min(self.lip) * 0.6 * luck(0.7, 20);
        add(0.0, 0.0, self.top);
        add(lip, (0.7 * self.lip).min(self.depth / 2.0), self.top);
        for course in 1..=courses {
            let wobble = if course < courses { 0.4 * luck(1.3, course + 10) } else { 0.0 };
            let share = ((course as f32 + wobble) / courses as f32).powf(1.4);
            // Buttresses run down the whole face, and each course strays from them.
            let stray = self.rough * (0.8 * luck(0.9, 0) + 0.7 * luck(0.8, course));
            let colour = self.colour.lerp(self.foot, share * share) * (1.0 + 0.2 * luck(1.1, course + 30));
            add(self.lip + self.flare * share + stray, self.lip + (self.depth - self.lip) * share, colour);
        }
    }
}

impl Slab {
    /// An endless region ends at the corners given.
    pub(super) fn build(
        &self,
        region: &Region,
        limits: (IVec2, IVec2),
        tops: &mut Vec<GroundVertex>,
        sides: &mut MeshBuilder,
    ) {
        let (first, last) = region.bounds().unwrap_or(limits);
        let (middle, half) = (place_of(first + last) / 2.0, place_of(last - first) / 2.0 + STEP / 2.0);
        let distance = |corner: IVec2| match region.at(corner * SQUARE) {
            inside if inside < 0.0 => inside.max(box_distance(place_of(corner * SQUARE) - middle, half)),
            outside => outside,
        };
        let (first, last) = (first.div_euclid(IVec2::splat(SQUARE)) - 1, last.div_euclid(IVec2::splat(SQUARE)) + 1);
        let mut whole = Vec::new();
        for square in points(first, last) {
            let distances = CORNERS.map(|corner| distance(square + corner));
            let inside = distances.iter().filter(|distance| **distance < 0.0).count();
            whole.push(inside == 4);
            if (1..4).contains(&inside) {
                self.cut_square(region, square, distances, tops, sides);
            }
        }
        self.merge(whole, first, (last.x - first.x + 1) as usize, tops);
    }

    /// Walks round a square, keeping the corners that are inside and the points where the edge crosses.
    fn cut_square(
        &self,
        region: &Region,
        square: IVec2,
        distances: [f32; 4],
        tops: &mut Vec<GroundVertex>,
        sides: &mut MeshBuilder,
    ) {
        let (mut outline, mut exits) = (Vec::new(), Vec::new());
        let corner = |index: usize| place_of((square + CORNERS[index]) * SQUARE);
        for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let (here, there) = (distances[from], distances[to]);
            if here < 0.0 {
                outline.push(corner(from));
            }
            if (here < 0.0) != (there < 0.0) {
                exits.extend((here < 0.0).then_some(outline.len()));
                outline.push(corner(from).lerp(corner(to), here / (here - there)));
            }
        }
        self.fan(&outline, tops);
        let Some(cliff) = &self.cliff else { return };
        for exit in exits {
            let (first, rings) = (sides.vertices.len() as u32, cliff.courses() + 2);
            for place in [outline[exit], outline[(exit + 1) % outline.len()]] {
                cliff.hang(above(place, self.height), region.outward(place), sides);
            }
            for left in first..first + rings - 1 {
                sides.indices.extend([left, left + 1, left + rings + 1, left, left + rings + 1, left + rings]);
            }
        }
    }

    /// Joins whole squares into rectangles: a GPU shades pixels in blocks, and wastes some along every edge.
    fn merge(&self, mut whole: Vec<bool>, first: IVec2, columns: usize, tops: &mut Vec<GroundVertex>) {
        for start in 0..whole.len() {
            let (x, y) = (start % columns, start / columns);
            let width = whole[start..start + columns - x].iter().take_while(|is_whole| **is_whole).count();
            if width == 0 {
                continue;
            }
            let mut height = 0;
            while let Some(row) = whole.get_mut(start + height * columns..start + height * columns + width) {
                if row.contains(&false) {
                    break;
                }
                row.fill(false);
                height += 1;
            }
            let (low, size) = (first + ivec2(x as i32, y as i32), ivec2(width as i32, height as i32));
            let corners =
                CORNERS.map(|corner| place_of((low + corner * size) * SQUARE) + (corner * 2 - 1).as_vec2() * OVERLAP);
            self.fan(&corners, tops);
        }
    }

    fn fan(&self, outline: &[Vec2], tops: &mut Vec<GroundVertex>) {
        for last in 2..outline.len() {
            tops.extend(
                [0, last - 1, last].map(|index| GroundVertex::new(above(outline[index], self.height), self.fill)),
            );
        }
    }
}
