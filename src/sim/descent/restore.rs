//! The bounds that a run read from a save must keep.

use super::cell::Ground;
use super::content::{Category, Tables};
use super::creature::{AiState, Creature, HERO, HERO_ID, MAX_POINTS};
use super::damage::MAX_CORPSES;
use super::events::MAX_LINES;
use super::floor::{Floor, MAX_CREATURES, Treasure};
use super::grid::{CELLS, Pos, Tile};
use super::hero::{Hero, MAX_COUNT, MAX_LEVEL};
use super::inventory::{PACK_SLOTS, deal_looks};
use super::item::Item;
use super::stances::{MAX_STACKS, MAX_STILL_TURNS};
use super::{Descent, Phase};

impl Descent {
    /// Also rebuilds all that a save leaves out.
    pub(super) fn validate(&mut self) -> bool {
        let tables = self.tables();
        (self.hero.tables, self.floor.tables) = (tables, tables);
        let is_valid = self.start == self.start.bounded(tables)
            && self.hero.is_valid()
            && self.hero.unlocks == self.start.unlocks
            && self.hero.rank <= self.start.max_rank
            && self.hero.weapon.is_none_or(|unlock| self.start.has_weapon(tables, unlock))
            && self.floor.is_valid()
            && self.journal.is_valid(tables)
            && self.log.len() <= MAX_LINES
            && self.visiting.is_none_or(|index| usize::from(index) < self.floor.features.len())
            && self.body().is_alive() != matches!(self.phase, Phase::Dead(_));
        if !is_valid {
            return false;
        }
        self.floor.index_occupants();
        self.floor.creatures.iter_mut().for_each(|creature| creature.statuses.refresh(tables));
        self.potion_looks = deal_looks(tables, self.seed);
        self.sum_traits();
        if self.phase != Phase::Creating {
            self.cast_view();
        }
        self.floor.creatures.iter().enumerate().all(|(who, creature)| self.floor.occupant(creature.pos) == Some(who))
    }
}

impl Hero {
    fn is_valid(&self) -> bool {
        let (tables, tally) = (self.tables, &self.tally);
        let counts =
            [self.xp, self.gold, tally.kills, tally.gold, tally.damage_dealt, tally.damage_taken, tally.items_used];
        let fits = |(item, category): (&Option<Item>, Category)| {
            item.is_none_or(|item| item.is_valid(tables) && item.category(tables) == category)
        };
        tables.classes.contains(self.class)
            && tables.backgrounds.contains(self.background)
            && tables.modifiers.contains(self.modifier)
            && (1..=MAX_LEVEL).contains(&self.level)
            && counts.iter().all(|count| *count <= MAX_COUNT)
            && self.perks.len() <= tables.rules.milestones.len()
            && self.perks.iter().all(|perk| self.class().perks.contains(*perk))
            && self.stance.is_none_or(|stance| self.class().stances.contains(stance))
            && (0..=MAX_POINTS).contains(&self.barrier)
            && self.stacks <= MAX_STACKS
            && self.still_turns <= MAX_STILL_TURNS
            && self.pack.len() <= PACK_SLOTS
            && self.pack.iter().all(|item| item.is_valid(tables))
            && self.worn.iter().zip(Category::WORN).all(fits)
    }
}

impl Floor {
    fn is_valid(&self) -> bool {
        let tables = self.tables;
        let is_ground = |ground: &Ground| ground.trap.is_none_or(|trap| tables.traps.contains(trap));
        let is_treasure = |treasure| match treasure {
            Treasure::Gold(gold) => gold <= MAX_COUNT,
            Treasure::Item(item) => item.is_valid(tables),
            Treasure::Key => true,
        };
        (1..=tables.last_depth()).contains(&self.depth)
            && self.event.is_none_or(|event| tables.events.contains(event))
            && self.cells.len() == CELLS
            && self.cells.iter().all(|cell| is_ground(&cell.ground) && cell.memory.iter().all(is_ground))
            && Pos::all().all(|pos| pos.is_inland() || self.tile(pos) == Tile::Wall)
            && (self.depth < tables.last_depth() || self.cells.iter().all(|cell| cell.ground.tile != Tile::Stairs))
            && self.rooms.len() <= u8::MAX.into()
            && self.rooms.iter().chain([&self.start_room]).all(|room| room.min.is_inland() && room.max.is_inland())
            && self.exit.is_inland()
            && self.rifts.as_flattened().iter().all(|rift| rift.is_inland())
            && (1..=MAX_CREATURES).contains(&self.creatures.len())
            && self.creatures.iter().all(|creature| creature.is_valid(tables))
            && self.creatures[1..].iter().all(|creature| creature.is_alive() && creature.id != HERO_ID)
            && matches!(self.creatures[HERO], Creature { id: HERO_ID, ai: AiState::Loyal, .. })
            && self.creatures[HERO].species == tables.rules.reflection.id
            && self.loot.iter().all(|loot| loot.pos.is_inland() && is_treasure(loot.treasure))
            && self.features.len() <= u8::MAX.into()
            && self
                .features
                .iter()
                .all(|feature| feature.pos.is_inland() && feature.stock.iter().all(|item| item.is_valid(tables)))
            && self.corpses.len() <= MAX_CORPSES
            && self.corpses.iter().all(|corpse| corpse.pos.is_inland() && tables.species.contains(corpse.species))
    }
}

impl Creature {
    fn is_valid(&self, tables: &Tables) -> bool {
        tables.species.contains(self.species)
            && self.pos.is_inland()
            && [self.max_hp, self.attack].iter().all(|points| (1..=MAX_POINTS).contains(points))
            && (0..=self.max_hp).contains(&self.hp)
            && self.statuses.iter().all(|(status, _)| tables.statuses.contains(status))
            // One that splits in mid-turn hands on what it had not spent.
            && self.energy < 500
            && usize::from(self.phase) <= tables[self.species].phases.len()
            && self.path.iter().chain(self.windup.iter().flat_map(|windup| &windup.cells)).all(|pos| pos.is_inland())
            && self.loot.iter().all(|item| item.is_valid(tables))
            && self.gold <= MAX_COUNT
    }
}
