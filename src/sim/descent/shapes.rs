//! The cells that a power covers.

use super::content::{Power, Shape};
use super::creature::Creature;
use super::grid::Pos;
use super::{Descent, fov};

impl Descent {
    pub(super) fn area(&self, user: usize, power: &Power, target: Pos) -> Vec<Pos> {
        let creatures = &self.floor.creatures;
        self.area_among(&creatures[user], power, target, &|who| creatures[who].opposes(&creatures[user]))
    }

    /// `stops` says which creatures would stop a bolt.
    pub(super) fn area_among(
        &self,
        user: &Creature,
        power: &Power,
        target: Pos,
        stops: &dyn Fn(usize) -> bool,
    ) -> Vec<Pos> {
        let (cells, from) = (&self.floor.cells, user.pos);
        let spread = |centre: Pos, radius: i32, fits: &dyn Fn(Pos) -> bool| {
            let is_reached = |pos: &Pos| {
                // A prop is caught only by what is aimed, so that a swing in a fight does not set one off.
                let is_caught = self.floor.tile(*pos).is_open() || (power.needs_target() && self.is_prop(*pos));
                fits(*pos) && is_caught && fov::is_line_clear(cells, centre, *pos)
            };
            centre.disc(radius).filter(is_reached).collect()
        };
        match power.shape {
            Shape::Own => vec![from],
            Shape::Around | Shape::Kin => spread(from, power.radius, &|pos| pos != from),
            Shape::Burst => spread(target, power.radius, &|_| true),
            Shape::Cross => spread(target, power.radius, &|pos| pos.x == target.x || pos.y == target.y),
            Shape::Cone => spread(from, power.range, &|pos| is_in_cone(from, target, pos)),
            Shape::Beam => fov::line(cells, from, target, power.range).collect(),
            Shape::Bolt => {
                let mut line: Vec<Pos> = fov::line(cells, from, target, from.distance(target)).collect();
                let struck = line.iter().position(|pos| self.floor.occupant(*pos).is_some_and(stops));
                line.truncate(struck.map_or(line.len(), |index| index + 1));
                // With a radius, it bursts where it ends.
                if let Some(end) = line.last().copied().filter(|_| power.radius > 0) {
                    let burst: Vec<Pos> = spread(end, power.radius, &|pos| !line.contains(&pos));
                    line.extend(burst);
                }
                line
            }
        }
    }

    /// An area, with any water that the power's lightning would run on through.
    pub(super) fn reach_of_area(&self, power: &Power, area: Vec<Pos>) -> Vec<Pos> {
        if power.has_lightning() { self.with_conduction(area) } else { area }
    }
}

/// Within 30° of the aim, so that one step aside clears it at close quarters.
fn is_in_cone(from: Pos, target: Pos, pos: Pos) -> bool {
    let (aim, offset) = (from.offset_to(target), from.offset_to(pos));
    let along = aim.x * offset.x + aim.y * offset.y;
    along > 0 && 4 * along * along >= 3 * from.distance_squared(target) * from.distance_squared(pos)
}
