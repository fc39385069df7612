//! Which room a cell belongs to, so that a view can dress each room as one place. No rule reads this.

use super::Sight;
use crate::sim::descent::content::{Generator, Species};
use crate::sim::descent::grid::Pos;

#[derive(Clone, Copy)]
pub struct RoomView {
    /// The same for every cell of the room. It says nothing of what the room is for.
    pub key: u32,
    /// Once it has been seen.
    pub middle: Option<Pos>,
    /// Whose lair it is, once its middle has been seen.
    pub boss: Option<&'static Species>,
}

impl Sight<'_> {
    /// Of a known cell. Caverns and islands have no walls round their rooms, so there it is the nearest.
    pub fn room_at(&self, pos: Pos) -> Option<RoomView> {
        self.ground(pos)?;
        let mut rooms = self.run.floor.rooms.iter();
        let room = match self.biome().generator {
            Generator::Rooms => rooms.find(|room| room.contains(pos)),
            Generator::Caverns | Generator::Islands => rooms.min_by_key(|room| room.centre().distance_squared(pos)),
        }?;
        let middle = Some(room.centre()).filter(|middle| self.ground(*middle).is_some());
        let mut species = self.tables().species.rows().iter();
        let boss = middle
            .filter(|middle| *middle == self.run.floor.exit)
            .and_then(|_| species.find(|species| species.is_boss() && species.lives_on(self.depth())));
        let place = [room.min.x as u8, room.min.y as u8, self.depth()];
        Some(RoomView { key: xxhash_rust::xxh64::xxh64(&place, self.seed()) as u32, middle, boss })
    }
}
