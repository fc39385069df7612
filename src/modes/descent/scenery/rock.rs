//! What stands for all that the hero has not seen: rock in the dark, or far islands. It is told nothing of the floor.

use std::f32::consts::TAU;

use glam::Vec2;

use super::catalogue::Spot;
use super::layout::{Builder, Piece};
use super::walls::WALL_HEIGHT;
use crate::modes::descent::{CELL, centre_of};
use crate::sim::descent::{Pos, Rect};

/// How many cells it goes on past what is known, which is as far as the fog lets it be seen.
const REACH: i32 = 13;
/// How high rock may be with open floor one, two, three and more cells behind it.
const HEIGHTS: [f32; 4] = [0.5, 1.25, 2.1, 2.9];

impl Builder<'_> {
    pub fn build_surroundings(&mut self) {
        let known = Pos::all().filter(|pos| self.plan.tile(*pos).is_some());
        let bounds = known.map(|pos| Rect { min: pos, max: pos }).reduce(|all, one| Rect {
            min: Pos::new(all.min.x.min(one.min.x), all.min.y.min(one.min.y)),
            max: Pos::new(all.max.x.max(one.max.x), all.max.y.max(one.max.y)),
        });
        for pos in bounds.into_iter().flat_map(|bounds| bounds.grown(REACH).cells()) {
            if self.plan.is_adrift { self.float_island(pos) } else { self.heap_rock(pos) }
        }
    }

    /// On the corner south-east of a cell, if all four cells there are wall or lie behind one.
    fn heap_rock(&mut self, pos: Pos) {
        let (plan, corner) = (self.plan, Rect { min: pos, max: pos + Pos::new(1, 1) });
        if corner.cells().any(|pos| plan.is_open(pos) || plan.is_frontier(pos)) {
            return;
        }
        let opening: Vec2 = corner
            .grown(1)
            .cells()
            .filter(|near| plan.is_open(*near))
            .map(|near| centre_of(pos.offset_to(near)) - CELL / 2.0)
            .sum();
        let is_near = corner.cells().any(|pos| plan.is_wall(pos)) || opening != Vec2::ZERO;
        // Away from the walls they are fewer and larger.
        if !is_near && (pos.x + pos.y) % 2 != 0 {
            return;
        }
        let is_clear = |row: &i32| (-1..=2).all(|x| !plan.is_open(pos + Pos::new(x, -row)));
        let clear_rows = (1..HEIGHTS.len() as i32).take_while(is_clear).count();
        let scale = if is_near { 0.74 + 0.12 * plan.luck(pos, 12) } else { 1.1 + 0.3 * plan.luck(pos, 12) };
        let top = HEIGHTS[clear_rows].min(WALL_HEIGHT * scale) * (0.62 + 0.38 * plan.luck(pos, 13));
        let stray = Vec2::from_angle(TAU * plan.luck(pos, 14)) * if is_near { 0.1 } else { 0.45 };
        let place = centre_of(pos) + CELL / 2.0 + stray - opening.normalize_or_zero() * 0.25;
        let mut rock = Piece::flat(place, TAU * plan.luck(pos, 15));
        (rock.instance.scale, rock.instance.position.y) = (scale, top - WALL_HEIGHT * scale);
        rock.instance.look.backdrop = true;
        rock.instance.look.tint *= 0.75 + 0.4 * plan.luck(pos, 16);
        self.set(self.any(Spot::Rock, None, pos), rock);
        if clear_rows >= HEIGHTS.len() - 2 {
            let mut growth = Piece::at(place, plan.luck(pos, 17) - 0.5);
            (growth.instance.position.y, growth.instance.scale) =
                (top - 0.2, (0.25 + 0.12 * plan.luck(pos, 18)) * clear_rows as f32);
            growth.instance.look.backdrop = true;
            self.set(self.any(Spot::Beyond, None, pos), growth);
        }
    }

    /// They lie at many depths, so that they slide past each other as the camera moves.
    fn float_island(&mut self, pos: Pos) {
        let plan = self.plan;
        if plan.luck(pos, 12) < 0.075 {
            let mut island = Piece { drift: 0.25, ..Piece::at(centre_of(pos), 2.0 * plan.luck(pos, 15) - 1.0) };
            island.instance.position.y = -4.5 - 7.0 * plan.luck(pos, 13);
            (island.instance.scale, island.instance.look.light_mapped) =
                (0.3 + 0.9 * plan.luck(pos, 14).powi(2), false);
            island.instance.look.tint = self.kit.remembered;
            self.set(self.any(Spot::Beyond, None, pos), island);
        }
    }
}
