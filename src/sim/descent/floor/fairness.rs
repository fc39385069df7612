//! What every floor promises. Our own biomes keep it by construction, and a mod's are judged as they are made.

use super::{Floor, Treasure};
use crate::sim::descent::content::FeatureKind;
use crate::sim::descent::grid::{CELLS, Pos, Tile};

impl Floor {
    /// Of a floor as it was made: the first promise that it breaks.
    pub fn unfairness(&self) -> Option<&'static str> {
        // Nothing that is needed may lie past a trap, a secret door, a grate, a rift or a vent.
        let (mut reached, mut open) = (vec![false; CELLS], vec![self.start()]);
        while let Some(pos) = open.pop() {
            let ground = self.ground(pos);
            let is_plain = ground.tile.is_walkable() && !matches!(ground.tile, Tile::Rift | Tile::Vent);
            if is_plain && ground.trap.is_none() && !std::mem::replace(&mut reached[pos.index()], true) {
                open.extend(&pos.neighbours()[..4]);
            }
        }
        let is_reached = |pos: Pos| reached[pos.index()];
        let within_reach = || self.loot.iter().filter(|loot| is_reached(loot.pos)).map(|loot| loot.treasure);
        let health_potion = self.tables.rules.health_potion.id;
        let mut shops = self.features.iter().filter(|feature| feature.kind == FeatureKind::Shop);
        let grates = Pos::all().filter(|pos| self.tile(*pos) == Tile::Grate).count();
        let promises = [
            (is_reached(self.exit), "the way down cannot be reached"),
            (shops.all(|shop| is_reached(shop.pos + Pos::new(0, 1))), "the shop cannot be reached"),
            (
                within_reach().any(|it| matches!(it, Treasure::Item(item) if item.kind == health_potion)),
                "no potion of health can be reached",
            ),
            (within_reach().filter(|it| *it == Treasure::Key).count() >= grates, "a grate has no key"),
            (self.creatures[1..].iter().all(|enemy| self.is_far_from_start(enemy.pos)), "an enemy waits at the start"),
            (self.start_room.cells().all(|pos| self.ground(pos).trap.is_none()), "a trap lies in the first room"),
        ];
        promises.into_iter().find(|(is_kept, _)| !is_kept).map(|(_, why)| why)
    }
}
