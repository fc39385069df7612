//! What makes a room a store or a chapel. Whatever stands up is on a cell where nobody can, and the rest lies flat.

use std::f32::consts::FRAC_PI_2;

use glam::Quat;

use super::catalogue::Spot;
use super::layout::{Builder, Piece};
use super::plan::{Room, Site};
use super::walls::FACE;
use crate::modes::descent::cells::{EAST, NORTH, SIDES, SOUTH, WEST};
use crate::modes::descent::{CELL, centre_of};
use crate::sim::descent::{Pos, Tile};

/// From the middle of a low wall's cell to what stands at its foot.
const FOOT: f32 = 0.68;
/// How far an islet's dressing is set back from the middle of its cell.
const SETBACK: f32 = -0.35;
/// The share of the water's cells that have something on them.
const AFLOAT_SHARE: f32 = 0.3;

impl<'a> Builder<'a> {
    /// Whether dressing may stand in a cell, and face the next one this way.
    fn can_face(&self, pos: Pos, way: Pos) -> bool {
        let plan = self.plan;
        let Some(ahead) = plan.tile(pos + way) else { return false };
        if plan.is_adrift {
            let is_clear = |pos: Pos| !plan.is_land(pos);
            let is_island = !matches!(ahead, Tile::Chasm | Tile::Corridor);
            plan.tile(pos) == Some(Tile::Chasm) && is_island && is_clear(pos + NORTH) && is_clear(pos + NORTH + NORTH)
        } else {
            let is_floor = !matches!(ahead, Tile::Wall | Tile::Chasm | Tile::Door);
            plan.is_wall(pos) && is_floor && (self.kit.rough > 0.0 || plan.is_straight(pos))
        }
    }

    fn is_back(&self, pos: Pos) -> bool {
        self.can_face(pos, SOUTH) && !self.plan.site(pos).is_low
    }

    /// For each room that has a landmark, the widest stretch of its back wall that is nearest its middle.
    pub fn find_landmarks(&self) -> Vec<Pos> {
        let mut best: Vec<(u32, i32, Pos)> = Vec::new();
        // It spreads over the cells to either side.
        let has_room = |pos: Pos| {
            [EAST, WEST].into_iter().all(|side| self.plan.is_wall(pos + side) || !self.plan.is_land(pos + side))
        };
        for pos in Pos::all().filter(|pos| self.is_back(*pos) && has_room(*pos)) {
            let room = self.plan.room(pos + SOUTH).filter(|room| !self.names(Spot::Landmark, Some(*room)).is_empty());
            let Some(Room { key, middle: Some(middle), .. }) = room else { continue };
            let cramped = [EAST, WEST].into_iter().filter(|side| !self.is_back(pos + *side)).count() as i32;
            let cost = 3 * cramped + (pos.x - middle.x).abs() + (pos.y - middle.y + 3).abs() / 2;
            match best.iter_mut().find(|(known, ..)| *known == key) {
                Some(known) if cost < known.1 => *known = (key, cost, pos),
                Some(_) => {}
                None => best.push((key, cost, pos)),
            }
        }
        best.into_iter().map(|(.., pos)| pos).collect()
    }

    /// Dresses each side of a wall's cell, or of a chasm's beside an island.
    pub fn dress_edge(&mut self, pos: Pos, landmarks: &[Pos]) {
        let plan = self.plan;
        let face = if plan.is_adrift { SETBACK } else { FACE + 0.4 * self.kit.rough };
        for way in [SOUTH, EAST, WEST, NORTH] {
            if !self.can_face(pos, way) {
                continue;
            }
            let (room, out) = (plan.room(pos + way), centre_of(way) / CELL);
            let along = pos.x + pos.y + room.map_or(0, |room| i32::from(room.key as u8));
            let facing = Piece::at(centre_of(pos) + out * face, out.x.atan2(out.y)).riding([pos; 2]);
            let (name, mut piece) = if plan.site(pos).is_low || way == NORTH {
                (self.nth(Spot::Front, room, along), Piece::at(centre_of(pos) + out * FOOT, 0.0))
            } else if way != SOUTH {
                (self.nth(Spot::Side, room, along + 2 * way.x), facing)
            } else if landmarks.contains(&pos) {
                (self.any(Spot::Landmark, room, pos), facing)
            } else if landmarks.contains(&(pos + EAST)) || landmarks.contains(&(pos + WEST)) {
                continue;
            } else {
                // A room with a landmark is the same to either side of it.
                let landmark = landmarks.iter().find(|landmark| plan.room(**landmark + SOUTH) == room);
                (self.nth(Spot::Back, room, landmark.map_or(along, |landmark| (pos.x - landmark.x).abs() - 2)), facing)
            };
            if plan.is_adrift && !name.is_empty() {
                (piece.rides, piece.drift) = (None, 0.08);
                piece.instance.rotation = Quat::IDENTITY;
                piece.instance.position.y = 0.5 * plan.luck(pos, 5) - 0.35;
                self.set(self.any(Spot::Ledge, room, pos), piece);
            }
            self.set(name, piece);
            // Rough walls stand too thick for two things to share a cell.
            if plan.is_adrift || (self.kit.rough > 0.0 && way == SOUTH) {
                break;
            }
        }
        if let Some(way) = plan.inside_corner(pos).filter(|way| plan.is_wall(pos) && plan.is_land(pos + *way)) {
            let (out, spot) = (centre_of(way) / CELL, if way.y > 0 { Spot::Corner } else { Spot::Front });
            let place = centre_of(pos) + out * (FOOT + 0.05 + 0.4 * self.kit.rough);
            self.set(self.any(spot, plan.room(pos + way), pos), Piece::at(place, 0.4 * out.x));
        }
    }

    /// Whether a cell is level ground, on which something flat can lie.
    fn is_level(&self, pos: Pos) -> bool {
        let uneven = |tile| matches!(tile, Tile::Wall | Tile::Chasm | Tile::Stairs | Tile::Water | Tile::DeepWater);
        self.plan.tile(pos).is_some_and(|tile| !uneven(tile))
    }

    /// Paves a cell, and lays on it whatever is flat.
    pub fn dress_floor(&mut self, pos: Pos) {
        let (plan, place) = (self.plan, centre_of(pos));
        let (tile, room) = (plan.tile(pos), plan.room(pos));
        let any_turn = (4.0 * plan.luck(pos, 8)).floor() * FRAC_PI_2;
        if room.is_some_and(|room| room.middle == Some(pos)) {
            self.set(self.any(Spot::Mood, room, pos), Piece::at(place, 0.0));
        }
        if tile.is_some_and(Tile::is_water) && plan.luck(pos, 10) < AFLOAT_SHARE {
            self.set(self.any(Spot::Afloat, room, pos), Piece::flat(place, any_turn));
        }
        if !self.is_level(pos) {
            return;
        }
        // Paving is lost in patches, as well as here and there. Every other cell is lighter, so that they can be counted.
        let wear = 0.6 * plan.luck(Pos::new((pos.x + pos.y % 2) / 3, pos.y / 2), 6) + 0.4 * plan.luck(pos, 7);
        if tile != Some(Tile::Grass) && wear < self.kit.paved {
            let mut flag = Piece::flat(place, any_turn);
            flag.instance.look.tint *= 0.82 + 0.14 * plan.luck(pos, 9) + 0.16 * ((pos.x + pos.y) % 2) as f32;
            self.set(self.any(Spot::Floor, room, pos), flag);
        }
        if let Some((name, yaw)) = self.lying_on(pos) {
            self.set(name, Piece::flat(place, yaw));
        }
        match tile {
            Some(Tile::Pillar) => self.set(self.any(Spot::Pillar, room, pos), Piece::at(place, 0.0)),
            Some(Tile::Brazier) => self.set(self.any(Spot::Hearth, room, pos), Piece::at(place, 0.0)),
            _ => {}
        }
        for side in SIDES {
            let spot = match plan.tile(pos + side) {
                Some(Tile::Chasm) => Spot::Brink,
                Some(Tile::Water | Tile::DeepWater) => Spot::Shore,
                _ => continue,
            };
            let (out, stray) = (centre_of(side), plan.luck(pos + side, 19) - 0.5);
            let edge = Piece::at(place + 0.5 * out + 0.2 * stray * out.perp(), out.x.atan2(out.y) + 0.5 * stray);
            self.set(self.any(spot, room, pos + pos + side), edge);
        }
    }

    /// The name and the yaw of what lies on a level cell.
    fn lying_on(&self, pos: Pos) -> Option<(&'a str, f32)> {
        let (plan, Site { tile, room, has_trap, .. }) = (self.plan, self.plan.site(pos));
        let (middle, has) = (room.and_then(|room| room.middle), |spot| !self.names(spot, room).is_empty());
        let is_whole = |middle: &Pos| middle.disc(1).all(|pos| self.is_level(pos));
        let centrepiece = middle.filter(|middle| middle.distance(pos) < 2 && has(Spot::Middle)).filter(is_whole);
        if tile == Some(Tile::Corridor) {
            let is_across = plan.is_open(pos + EAST) || plan.is_open(pos + WEST);
            Some((self.any(Spot::Track, None, Pos::new(pos.x / 4, pos.y / 4)), if is_across { FRAC_PI_2 } else { 0.0 }))
        } else if let Some(middle) = centrepiece {
            (middle == pos).then(|| (self.any(Spot::Middle, room, pos), 0.0))
        } else if tile != Some(Tile::Floor) || has_trap {
            None
        } else if middle.is_some_and(|middle| middle.x == pos.x) && has(Spot::Aisle) {
            Some((self.any(Spot::Aisle, room, pos), 0.0))
        } else {
            let is_in_the_open = !pos.neighbours().into_iter().any(|near| plan.is_wall(near));
            let is_littered = plan.luck(pos, 10) < self.kit.littered[usize::from(is_in_the_open)];
            is_littered.then(|| (self.any(Spot::Litter, room, pos), (4.0 * plan.luck(pos, 11)).floor() * FRAC_PI_2))
        }
    }
}
