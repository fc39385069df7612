//! Anything that stands on a cell and fights: the hero, allies and enemies.

use serde::{Deserialize, Serialize};

use super::content::{Ability, MAX_ABILITIES, Mechanic, Species, Tables, Trait, Traits};
use super::dice::share;
use super::grid::Pos;
use super::item::Item;
use super::statuses::Statuses;
use crate::sim::table::Id;

/// The hero's place among the creatures.
pub const HERO: usize = 0;
pub const HERO_ID: u32 = 0;
/// Of health and attack.
pub(super) const MAX_POINTS: i32 = 9999;
/// The turns for which a hunter follows a hero whom it cannot see.
pub const PATIENCE: u8 = 12;
/// How often the confused go astray.
pub const STUMBLE_PERCENT: i32 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum AiState {
    #[default]
    Asleep,
    /// Passing for an item, a chest or a door.
    Disguised,
    Wandering,
    /// It follows the hero's trail for so many more turns out of sight.
    Hunting(u8),
    /// For so many more turns.
    Fleeing(u8),
    /// On the hero's side, as the hero is.
    Loyal,
}

/// Only natives give experience, so nothing can be farmed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    Native,
    Summoned,
    /// It leaves no second corpse.
    Raised,
}

/// An attack that has been announced.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Windup {
    pub ability: Id<Ability>,
    pub cells: Vec<Pos>,
    pub turns: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Creature {
    pub id: u32,
    pub species: Id<Species>,
    pub pos: Pos,
    pub hp: i32,
    pub max_hp: i32,
    pub attack: i32,
    pub ai: AiState,
    pub origin: Origin,
    pub is_champion: bool,
    pub statuses: Statuses,
    pub stagger: u8,
    /// It acts once for each hundred.
    pub energy: u16,
    /// Thousandths of a point of health, on their way to a whole one.
    pub regeneration: u16,
    pub cooldowns: [u8; MAX_ABILITIES],
    pub windup: Option<Windup>,
    /// From 0.
    pub phase: u8,
    /// Its last search, goal first.
    pub path: Vec<Pos>,
    pub has_risen: bool,
    pub has_fled: bool,
    /// Whether the hero has seen it, or what it passes for.
    pub was_seen: bool,
    pub loot: Option<Item>,
    pub gold: u32,
}

impl Creature {
    /// `foe_traits` holds what the modifier and the event give to enemies.
    pub fn new(tables: &Tables, species: Id<Species>, pos: Pos, depth: u8, foe_traits: &Traits) -> Self {
        let mut creature = Self { species, pos, ..Self::default() };
        let (row, floor) = (&tables[species], tables.floor(depth));
        let scaled = |base, floor_percent, extra| {
            let extra = if row.is_boss() { 0 } else { foe_traits.get(extra) };
            ((share(row.traits.get(base) * floor_percent, 100 + extra) + 50) / 100).clamp(1, MAX_POINTS)
        };
        creature.max_hp = scaled(Trait::Health, floor.health, Trait::HealthPercent);
        creature.attack = scaled(Trait::Attack, floor.attack, Trait::AttackPercent);
        creature.hp = creature.max_hp;
        creature
    }

    pub fn make_champion(&mut self) {
        self.is_champion = true;
        (self.max_hp, self.attack) = (share(self.max_hp, 170).min(MAX_POINTS), share(self.attack, 125).min(MAX_POINTS));
        self.hp = self.max_hp;
    }

    pub fn is(&self, mechanic: Mechanic) -> bool {
        self.statuses.has(mechanic)
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn is_loyal(&self) -> bool {
        self.ai == AiState::Loyal
    }

    pub fn is_bloodied(&self) -> bool {
        self.hp * 2 < self.max_hp
    }

    pub fn is_unaware(&self) -> bool {
        matches!(self.ai, AiState::Asleep | AiState::Wandering | AiState::Disguised)
    }

    pub fn opposes(&self, other: &Self) -> bool {
        self.is_loyal() != other.is_loyal()
    }
}
