//! Keeps a crowd apart in time that grows only with its size.
//!
//! Bodies are sorted into a grid, and each looks at a bounded number of others in the cells round it. Without
//! the bound, ten thousand bodies packed into a few cells would each look at hundreds.

use glam::Vec2;

/// Looked at in each row of three cells. A crowd at its ease has about this many there.
const MAX_NEIGHBOURS_A_ROW: usize = 6;
/// The push between two bodies on the same spot, against a pursuit of 1.
const STRENGTH: f32 = 5.0;

/// Working memory only: nothing in it lasts from one tick to the next.
#[derive(Clone, Debug, Default)]
pub struct Separation {
    /// Where each cell's bodies start in `sorted`.
    starts: Vec<u32>,
    cells: Vec<u32>,
    sorted: Vec<(Vec2, u32)>,
    pushes: Vec<Vec2>,
}

impl Separation {
    pub(super) fn reserve(&mut self, bodies: usize) {
        self.cells.reserve(bodies);
        self.sorted.reserve(bodies);
        self.pushes.reserve(bodies);
    }

    /// For each body within `radius` of the origin, the way that its neighbours push it.
    pub fn pushes(&mut self, positions: &[Vec2], radius: f32, spacing: f32) -> &[Vec2] {
        // A border of empty cells spares the loop below any check for the edge.
        let side = (2.0 * radius / spacing) as usize + 3;
        self.sort(positions, side, |coordinate| (((coordinate + radius) / spacing) as usize).min(side - 3) + 1);
        self.pushes.clear();
        self.pushes.resize(positions.len(), Vec2::ZERO);
        for (place, &(position, body)) in self.sorted.iter().enumerate() {
            let cell = self.cells[body as usize] as usize;
            let mut push = Vec2::ZERO;
            for middle in [cell - side, cell, cell + side] {
                let row = &self.sorted[self.starts[middle - 1] as usize..self.starts[middle + 2] as usize];
                // An even sample of a packed row, different for each body, pushes as the whole row would.
                let stride = row.len().div_ceil(MAX_NEIGHBOURS_A_ROW).max(1);
                let first = if stride > 1 { place % stride } else { 0 };
                for &(neighbour, other) in row[first..].iter().step_by(stride) {
                    push += repulsion(position - neighbour, spacing, body.cmp(&other) as i8);
                }
            }
            self.pushes[body as usize] = push * STRENGTH;
        }
        &self.pushes
    }

    /// A counting sort by cell.
    fn sort(&mut self, positions: &[Vec2], side: usize, line: impl Fn(f32) -> usize) {
        self.cells.clear();
        self.cells.extend(positions.iter().map(|position| (line(position.y) * side + line(position.x)) as u32));
        self.starts.clear();
        self.starts.resize(side * side + 1, 0);
        for &cell in &self.cells {
            self.starts[cell as usize] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.sorted.resize(positions.len(), (Vec2::ZERO, 0));
        for (body, (&position, &cell)) in (0..).zip(positions.iter().zip(&self.cells)) {
            let start = &mut self.starts[cell as usize];
            *start -= 1;
            self.sorted[*start as usize] = (position, body);
        }
    }
}

/// `seniority` parts two bodies on the very same spot, and is zero for a body and itself.
fn repulsion(away: Vec2, spacing: f32, seniority: i8) -> Vec2 {
    let distance_squared = away.length_squared();
    if distance_squared < 1e-8 {
        return Vec2::new(0.8, 0.6) * f32::from(seniority);
    }
    away * (1.0 / distance_squared.sqrt() - 1.0 / spacing).max(0.0)
}
