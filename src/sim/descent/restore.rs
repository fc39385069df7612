//! The bounds that a run read from a save, or a start read from a replay, must keep.

use super::content::{CONTENT, Category, FLOORS, MILESTONES, REFLECTION};
use super::creature::{AiState, Creature, HERO, HERO_ID};
use super::damage::MAX_CORPSES;
use super::events::MAX_LINES;
use super::floor::{Floor, MAX_CREATURES, Treasure};
use super::graves::MAX_GRAVES;
use super::grid::{CELLS, Ground, Pos, Tile};
use super::hero::{Hero, MAX_COUNT, MAX_LEVEL};
use super::inventory::{PACK_SLOTS, deal_looks};
use super::item::Item;
use super::{Descent, Phase, Start};

/// Of health and attack.
const MAX_POINTS: i32 = 9999;

fn is_in<T>(index: u8, table: &[T]) -> bool {
    usize::from(index) < table.len()
}

impl Start {
    pub(super) fn bounded(&self) -> Self {
        Self {
            graves: self.graves.iter().copied().take(MAX_GRAVES).collect(),
            modifier: self.modifier.filter(|modifier| is_in(*modifier, &CONTENT.modifiers)),
            class: if is_in(self.class, &CONTENT.classes) { self.class } else { 0 },
            handicap: self.handicap,
        }
    }
}

impl Descent {
    /// Also rebuilds all that a save leaves out.
    pub(super) fn validate(&mut self) -> bool {
        let is_valid = self.start == self.start.bounded()
            && self.hero.is_valid()
            && self.floor.is_valid()
            && self.log.len() <= MAX_LINES
            && self.visiting.is_none_or(|index| is_in(index, &self.floor.features))
            && self.body().is_alive() != matches!(self.phase, Phase::Dead(_));
        if !is_valid {
            return false;
        }
        self.floor.index_occupants();
        self.looks = deal_looks(self.seed);
        self.sum_traits();
        if self.phase != Phase::Creating {
            self.cast_view();
        }
        self.floor.creatures.iter().enumerate().all(|(who, creature)| self.floor.occupant(creature.pos) == Some(who))
    }
}

impl Hero {
    fn is_valid(&self) -> bool {
        let tally = &self.tally;
        let counts =
            [self.xp, self.gold, tally.kills, tally.gold, tally.damage_dealt, tally.damage_taken, tally.items_used];
        let fits = |(item, category): (&Option<Item>, Category)| {
            item.is_none_or(|item| item.is_valid() && item.category() == category)
        };
        is_in(self.class, &CONTENT.classes)
            && is_in(self.background, &CONTENT.backgrounds)
            && is_in(self.modifier, &CONTENT.modifiers)
            && (1..=MAX_LEVEL).contains(&self.level)
            && counts.iter().all(|count| *count <= MAX_COUNT)
            && self.perks.len() <= MILESTONES.len()
            && self.perks.iter().all(|perk| is_in(*perk, &self.class().perks))
            && self.pack.len() <= PACK_SLOTS
            && self.pack.iter().all(Item::is_valid)
            && self.worn.iter().zip(Category::WORN).all(fits)
    }
}

impl Floor {
    fn is_valid(&self) -> bool {
        let is_ground = |ground: &Ground| ground.trap.is_none_or(|trap| is_in(trap, &CONTENT.traps));
        let is_treasure = |treasure| match treasure {
            Treasure::Gold(gold) => gold <= MAX_COUNT,
            Treasure::Item(item) => item.is_valid(),
        };
        (1..=FLOORS).contains(&self.depth)
            && self.event.is_none_or(|event| is_in(event, &CONTENT.events))
            && self.cells.len() == CELLS
            && self.cells.iter().all(|cell| is_ground(&cell.ground) && cell.memory.iter().all(is_ground))
            && Pos::all().all(|pos| pos.is_inland() || self.tile(pos) == Tile::Wall)
            && (self.depth < FLOORS || self.cells.iter().all(|cell| cell.ground.tile != Tile::Stairs))
            && self.rooms.len() <= u8::MAX.into()
            && self.rooms.iter().chain([&self.start_room]).all(|room| room.min.is_inland() && room.max.is_inland())
            && self.exit.is_inland()
            && (1..=MAX_CREATURES).contains(&self.creatures.len())
            && self.creatures.iter().all(Creature::is_valid)
            && self.creatures[1..].iter().all(|creature| creature.is_alive() && creature.id != HERO_ID)
            && matches!(self.creatures[HERO], Creature { id: HERO_ID, species: REFLECTION, ai: AiState::Loyal, .. })
            && self.loot.iter().all(|loot| loot.pos.is_inland() && is_treasure(loot.treasure))
            && self.features.len() <= u8::MAX.into()
            && self.features.iter().all(|feature| feature.pos.is_inland() && feature.stock.iter().all(Item::is_valid))
            && self.corpses.len() <= MAX_CORPSES
            && self.corpses.iter().all(|corpse| corpse.pos.is_inland() && is_in(corpse.species, &CONTENT.species))
    }
}

impl Creature {
    fn is_valid(&self) -> bool {
        is_in(self.species, &CONTENT.species)
            && self.pos.is_inland()
            && [self.max_hp, self.attack].iter().all(|points| (1..=MAX_POINTS).contains(points))
            && (0..=self.max_hp).contains(&self.hp)
            && self.energy < 100
            && usize::from(self.phase) <= self.entry().phases.len()
            && self.path.iter().chain(self.windup.iter().flat_map(|windup| &windup.cells)).all(|pos| pos.is_inland())
            && self.loot.iter().all(Item::is_valid)
            && self.gold <= MAX_COUNT
    }
}
