//! A hall that the interface's tests furnish as they need. Places are offsets from the hero.

use super::*;

impl Descent {
    /// With an empty pack.
    pub fn in_hall_as(class_name: &str) -> Self {
        hall(class_name)
    }

    /// The hero knows what they are.
    pub fn with_items(mut self, name: &str, count: u8) -> Self {
        let item = Item { count, ..item(name) };
        if !self.hero.knows(item) {
            self.hero.known_potions.push(item.kind);
        }
        self.carry(item);
        self
    }

    /// One that outlasts the test, and is hunting the hero.
    pub fn with_foe(mut self, offset: Pos) -> Self {
        self.put_sturdy(PLAIN_FOE, self.body().pos + offset);
        self.look_around();
        self
    }

    pub fn with_tile(mut self, tile: Tile, offset: Pos) -> Self {
        let pos = self.body().pos + offset;
        self.floor.ground_mut(pos).tile = tile;
        self.cast_view();
        self.look_around();
        self
    }

    pub fn with_loot(mut self, name: &str, offset: Pos) -> Self {
        let pos = self.body().pos + offset;
        self.floor.leave(pos, floor::Treasure::Item(item(name)));
        self.look_around();
        self
    }

    pub fn with_keys(mut self, keys: u8) -> Self {
        self.hero.keys = keys;
        self
    }

    pub fn after(mut self, commands: &[Command]) -> Self {
        commands.iter().for_each(|command| _ = self.command(*command));
        self
    }
}
