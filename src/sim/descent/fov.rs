//! What can be seen from a cell, and the line that a shot takes.
//!
//! The view is symmetric shadowcasting: if one floor cell sees another, the other sees it. So nothing can shoot
//! the hero from a place that the hero cannot see.

use super::cell::Cell;
use super::grid::Pos;

/// Columns over rows, with the rows above zero.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

struct Quadrant<'a> {
    cells: &'a [Cell],
    origin: Pos,
    forward: Pos,
    radius: i32,
    seen: &'a mut Vec<Pos>,
}

/// Fills `seen`. A cell on a diagonal may be listed twice.
pub fn field_of_view(cells: &[Cell], origin: Pos, radius: i32, seen: &mut Vec<Pos>) {
    seen.clear();
    seen.push(origin);
    for forward in &Pos::STEPS[..4] {
        Quadrant { cells, origin, forward: *forward, radius, seen }.scan(1, Slope(-1, 1), Slope(1, 1));
    }
}

impl Quadrant<'_> {
    fn scan(&mut self, row: i32, mut start: Slope, end: Slope) {
        if row > self.radius {
            return;
        }
        let first = (2 * row * start.0 + start.1).div_euclid(2 * start.1);
        let last = -(end.1 - 2 * row * end.0).div_euclid(2 * end.1);
        let mut was_blocked = None;
        for column in first..=last {
            let Pos { x, y } = self.forward;
            let pos = self.origin + Pos::new(x * row + y * column, y * row + x * column);
            let is_blocked = self.cells[pos.index()].blocks_sight();
            let is_centre_lit = column * start.1 >= row * start.0 && column * end.1 <= row * end.0;
            if (is_blocked || is_centre_lit) && pos.is_on_map() && pos.is_within(self.radius, self.origin) {
                self.seen.push(pos);
            }
            let edge = Slope(2 * column - 1, 2 * row);
            match (was_blocked, is_blocked) {
                (Some(true), false) => start = edge,
                (Some(false), true) => self.scan(row + 1, start, edge),
                _ => {}
            }
            was_blocked = Some(is_blocked);
        }
        if was_blocked == Some(false) {
            self.scan(row + 1, start, end);
        }
    }
}

/// The cells after `from` on the line through `through`, until `length` or something opaque. Where the line runs
/// exactly between two cells it takes the open one, so whatever is seen can be hit.
pub fn line(cells: &[Cell], from: Pos, through: Pos, length: i32) -> impl Iterator<Item = Pos> {
    line_past(|pos| cells[pos.index()].ground.tile.is_opaque(), from, through, length)
}

/// The same, by any account of what is opaque.
pub fn line_past(is_opaque: impl Fn(Pos) -> bool, from: Pos, through: Pos, length: i32) -> impl Iterator<Item = Pos> {
    let (offset, steps) = (from.offset_to(through), from.distance(through));
    (1..=if steps == 0 { 0 } else { length }).map_while(move |step| {
        let nearest = |along: i32, tie: i32| (2 * along * step + steps - tie).div_euclid(2 * steps);
        let sides = [0, 1].map(|tie| from + Pos::new(nearest(offset.x, tie), nearest(offset.y, tie)));
        sides.into_iter().find(|pos| !is_opaque(*pos))
    })
}

pub fn is_line_clear(cells: &[Cell], from: Pos, to: Pos) -> bool {
    from == to || line(cells, from, to, from.distance(to)).last() == Some(to)
}
