//! What makes a room a store or a chapel. Whatever stands up is on a cell where nobody can, and the rest lies flat.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::catalogue::Spot;
use super::layout::{Builder, Piece};
use super::plan::Room;
use super::walls::FACE;
use crate::modes::descent::cells::{EAST, NORTH, SOUTH, WEST};
use crate::modes::descent::{CELL, centre_of};
use crate::sim::descent::{Pos, Rect, Tile};

/// From the middle of a low wall's cell to what stands at its foot.
const FOOT: f32 = 0.68;
/// How far an islet's dressing is set back from the middle of its cell.
const SETBACK: f32 = -0.35;

impl Builder<'_> {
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
        for pos in Pos::all().filter(|pos| self.is_back(*pos)) {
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
        let face = if plan.is_adrift { SETBACK } else { FACE + self.kit.rough };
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
                piece.instance.rotation = glam::Quat::IDENTITY;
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
            let place = centre_of(pos) + out * (FOOT + 0.1 + self.kit.rough);
            self.set(self.any(spot, plan.room(pos + way), pos), Piece::at(place, 0.4 * out.x));
        }
    }

    /// Whether a cell is level ground, on which something flat can lie.
    fn is_level(&self, pos: Pos) -> bool {
        let uneven = |tile| matches!(tile, Tile::Wall | Tile::Chasm | Tile::Stairs | Tile::Water | Tile::DeepWater);
        self.plan.tile(pos).is_some_and(|tile| !uneven(tile))
    }

    pub fn dress_floor(&mut self, pos: Pos) {
        if !self.is_level(pos) {
            return;
        }
        let (plan, place) = (self.plan, centre_of(pos));
        let (tile, room) = (plan.tile(pos), plan.room(pos));
        let middle = room.and_then(|room| room.middle);
        // Paving is lost in patches, as well as here and there.
        let wear = 0.6 * plan.luck(Pos::new((pos.x + pos.y % 2) / 3, pos.y / 2), 6) + 0.4 * plan.luck(pos, 7);
        if tile != Some(Tile::Grass) && wear < self.kit.paved {
            let mut flag = Piece::at(place, (4.0 * plan.luck(pos, 8)).floor() * FRAC_PI_2);
            flag.instance.look.tint *= 0.84 + 0.14 * plan.luck(pos, 9) + 0.12 * ((pos.x + pos.y) % 2) as f32;
            flag.instance.look.contact = 0.0;
            self.set(self.any(Spot::Floor, room, pos), flag);
        }
        let flat = |yaw: f32| {
            let mut flat = Piece::at(place, yaw);
            flat.instance.look.contact = 0.0;
            flat
        };
        let centrepiece = middle.filter(|middle| {
            let is_whole = Rect { min: *middle, max: *middle }.grown(1).cells().all(|pos| self.is_level(pos));
            is_whole && !self.names(Spot::Middle, room).is_empty()
        });
        let is_plain = tile == Some(Tile::Floor) && !plan.site(pos).has_trap;
        if tile == Some(Tile::Pillar) {
            self.set(self.any(Spot::Pillar, room, pos), Piece::at(place, 0.0));
        } else if tile == Some(Tile::Corridor) {
            let is_across = plan.is_land(pos + EAST) && plan.is_open(pos + EAST)
                || plan.is_land(pos + WEST) && plan.is_open(pos + WEST);
            self.set(
                self.any(Spot::Track, None, Pos::new(pos.x / 4, pos.y / 4)),
                flat(if is_across { FRAC_PI_2 } else { 0.0 }),
            );
        }
        if centrepiece == Some(pos) {
            self.set(self.any(Spot::Middle, room, pos), flat(0.0));
        } else if !is_plain || centrepiece.is_some_and(|middle| middle.distance(pos) < 2) {
        } else if middle.is_some_and(|middle| middle.x == pos.x) && !self.names(Spot::Aisle, room).is_empty() {
            self.set(self.any(Spot::Aisle, room, pos), flat(0.0));
        } else {
            let is_by_a_wall = pos.neighbours().into_iter().any(|near| plan.is_wall(near));
            if plan.luck(pos, 10) < if is_by_a_wall { 0.36 } else { 0.13 } {
                let name = self.any(Spot::Litter, room, pos);
                self.set(name, flat((4.0 * plan.luck(pos, 11)).floor() * TAU / 4.0));
            }
        }
    }
}
