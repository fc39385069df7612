//! Picks the lamps nearest the middle of the view, and notes which of them reach each cell of a grid over the ground.
//!
//! A pixel then reads its cell's 64 bits and pays only for the lamps that are set. A top-down world is nearly flat,
//! so this grid does what a grid of screen tiles and depth slices does elsewhere.

use glam::{IVec2, UVec2, Vec2, Vec3Swizzles, Vec4, Vec4Swizzles};

use super::quality::MAX_LAMPS;
use super::{Camera, Lamp};

/// Matches `LAMP_GRID_SIDE` in `light.wgsl`.
const SIDE: usize = 32;
/// A lamp dims over this distance before a nearer one takes its place, so that none goes out at once.
const HANDOVER: f32 = 2.0;

/// A bit for each lamp.
pub type Cells = [u64; SIDE * SIDE];

pub struct LampGrid {
    /// As `Lamp` in `frame.wgsl`.
    pub lamps: [[Vec4; 2]; MAX_LAMPS],
    pub count: usize,
    pub cells: Cells,
    /// The grid's corner, then its cells to a metre.
    pub area: Vec4,
    /// Each with its distance from the middle of the view, in order.
    nearest: Vec<(f32, Lamp)>,
}

impl Default for LampGrid {
    fn default() -> Self {
        let (lamps, nearest) = ([[Vec4::ZERO; 2]; MAX_LAMPS], Vec::with_capacity(MAX_LAMPS + 2));
        Self { lamps, count: 0, cells: [0; SIDE * SIDE], area: Vec4::ZERO, nearest }
    }
}

impl LampGrid {
    pub fn build(&mut self, lamps: &[Lamp], camera: &Camera, aspect: f32, most: usize) {
        self.choose(lamps, camera, aspect, most);
        let left_out = self.nearest.get(most).map_or(f32::INFINITY, |(distance, _)| *distance);
        self.nearest.truncate(most);
        self.count = self.nearest.len();
        let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
        for (slot, (distance, lamp)) in self.lamps.iter_mut().zip(&self.nearest) {
            let strength = ((left_out - distance) / HANDOVER).min(1.0);
            *slot = [lamp.position.extend(1.0 / (lamp.range * lamp.range)), (lamp.colour * strength).extend(0.0)];
            (low, high) = (low.min(lamp.position.xz() - lamp.range), high.max(lamp.position.xz() + lamp.range));
        }
        if self.count > 0 {
            // The outermost cells stay empty, and stand for everything beyond them.
            let cell = (high - low) / (SIDE - 2) as f32;
            self.bin(low - cell, cell);
        }
    }

    /// Whether any lamp may reach a circle on the ground.
    pub fn reaches(&self, centre: Vec2, radius: f32) -> bool {
        let cell_at =
            |place: Vec2| ((place - self.area.xy()) * self.area.zw()).as_uvec2().min(UVec2::splat(SIDE as u32 - 1));
        let (first, last) = (cell_at(centre - radius), cell_at(centre + radius));
        let is_lit = |y: u32| (first.x..=last.x).any(|x| self.cells[y as usize * SIDE + x as usize] != 0);
        self.count > 0 && (first.y..=last.y).any(is_lit)
    }

    /// Keeps one more than `most`, to know how near the first to be left out is.
    fn choose(&mut self, lamps: &[Lamp], camera: &Camera, aspect: f32, most: usize) {
        let (planes, middle) = (camera.side_planes(aspect), camera.ground_at(Vec2::splat(0.5), aspect));
        let in_view = |lamp: &Lamp| planes.iter().all(|plane| plane.dot(lamp.position.extend(1.0)) > -lamp.range);
        self.nearest.clear();
        for lamp in lamps.iter().filter(|lamp| lamp.range > 0.0 && lamp.colour.max_element() > 0.0 && in_view(lamp)) {
            let distance = lamp.position.xz().distance(middle) - lamp.range / 2.0;
            let rank = self.nearest.partition_point(|(other, _)| *other <= distance);
            self.nearest.insert(rank, (distance, *lamp));
            self.nearest.truncate(most + 1);
        }
    }

    fn bin(&mut self, corner: Vec2, cell: Vec2) {
        self.area = Vec4::from((corner, cell.recip()));
        self.cells.fill(0);
        let cell_at =
            |place: Vec2| ((place - corner) / cell).as_ivec2().clamp(IVec2::ONE, IVec2::splat(SIDE as i32 - 2));
        for (index, (_, lamp)) in self.nearest.iter().enumerate() {
            let centre = lamp.position.xz();
            let (first, last) = (cell_at(centre - lamp.range), cell_at(centre + lamp.range));
            for y in first.y..=last.y {
                for x in first.x..=last.x {
                    let middle = corner + (IVec2::new(x, y).as_vec2() + 0.5) * cell;
                    let gap = ((middle - centre).abs() - cell / 2.0).max(Vec2::ZERO);
                    let reaches = gap.length_squared() < lamp.range * lamp.range;
                    self.cells[y as usize * SIDE + x as usize] |= u64::from(reaches) << index;
                }
            }
        }
    }
}
