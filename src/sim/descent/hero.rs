//! Who the hero is: creation, levels, perks, and the sum of their traits. Their body is the floor's first creature.

use serde::{Deserialize, Serialize};

use super::content::{Background, Category, Class, ItemKind, Modifier, Perk, Power, Tables, Trait, Traits};
use super::creature::{Creature, HERO};
use super::dice::{Dice, share};
use super::events::{Event, Tone};
use super::item::Item;
use super::{Command, Descent, Phase};
use crate::sim::table::Id;
use crate::sim::{Rng, Stream};

pub const MAX_LEVEL: u32 = 30;
/// Bounds gold, experience and every tally, far above what play reaches.
pub const MAX_COUNT: u32 = 1_000_000;

const LEVEL_HEALS_PERCENT: i32 = 25;

/// Traits granted by potions, shrines and the like.
pub type Grants = Vec<(Trait, i16)>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hero {
    #[serde(skip)]
    pub tables: &'static Tables,
    pub class: Id<Class>,
    pub background: Id<Background>,
    pub modifier: Id<Modifier>,
    pub rerolls: u8,
    pub level: u32,
    pub xp: u32,
    pub gold: u32,
    /// One for each milestone passed, of the class's own.
    pub perks: Vec<Id<Perk>>,
    pub pack: Vec<Item>,
    /// In the order of [`Category::WORN`].
    pub worn: [Option<Item>; 4],
    pub gains: Grants,
    /// These end at the stairs.
    pub boons: Grants,
    pub known_potions: Vec<Id<ItemKind>>,
    pub cooldown: u8,
    pub casts_spent: u8,
    pub streak: u8,
    pub streak_turns: u8,
    /// Since an alert enemy was last in view.
    pub calm_turns: u8,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub kills: u32,
    pub gold: u32,
    pub damage_dealt: u32,
    pub damage_taken: u32,
    pub items_used: u32,
    pub best_streak: u8,
}

pub fn count_up(count: &mut u32, by: u32) {
    *count = count.saturating_add(by).min(MAX_COUNT);
}

/// Rerolls go through every modifier, in an order set by the seed, before any comes again.
pub fn rolled_modifier(tables: &Tables, seed: u64, rerolls: u8) -> Id<Modifier> {
    let mut rng = Rng::new(seed, Stream::Loot, [0, 0]);
    let mut unrolled = tables.modifiers.ids().collect();
    (0..=rerolls).filter_map(|_| rng.take(&mut unrolled)).last().unwrap_or_default()
}

impl Hero {
    pub fn new(
        tables: &'static Tables,
        class: Id<Class>,
        background: Id<Background>,
        modifier: Id<Modifier>,
        rerolls: u8,
    ) -> Self {
        let mut hero = Self { tables, class, background, modifier, rerolls, level: 1, ..Self::default() };
        hero.gold = hero.background().gold;
        let kit = hero.class().kit.iter().chain(&hero.background().kit);
        for item in kit.map(|kind| Item::new(tables, kind.id)) {
            match hero.worn.get_mut(item.category(tables) as usize) {
                Some(slot @ None) => *slot = Some(item),
                _ => _ = hero.stow(item),
            }
        }
        hero
    }

    pub fn class(&self) -> &'static Class {
        &self.tables[self.class]
    }

    pub fn background(&self) -> &'static Background {
        &self.tables[self.background]
    }

    pub fn modifier(&self) -> &'static Modifier {
        &self.tables[self.modifier]
    }

    pub fn perks(&self) -> impl Iterator<Item = &'static Perk> {
        self.perks.iter().map(|perk| &self.class().perks[*perk])
    }

    pub fn wearing(&self, category: Category) -> Option<Item> {
        self.worn.get(category as usize).copied().flatten()
    }

    pub fn xp_for_next_level(&self) -> u32 {
        self.level * (20 + 8 * self.level)
    }

    /// Those to choose between now, if a milestone has been reached.
    pub fn perks_on_offer(&self) -> Vec<Id<Perk>> {
        if self.tables.rules.milestones.get(self.perks.len()).is_none_or(|level| self.level < *level) {
            return Vec::new();
        }
        let is_open = |perk: &Perk| {
            usize::from(perk.tier) == self.perks.len() + 1
                && perk.needs.as_ref().is_none_or(|needed| self.perks.contains(&needed.id))
        };
        self.class().perks.iter().filter(|(_, perk)| is_open(perk)).map(|(id, _)| id).collect()
    }

    fn traits(&self) -> Traits {
        let mut sum = self.class().traits.clone();
        let sources = [&self.class().passive.traits, &self.background().traits, &self.modifier().traits];
        sources.into_iter().chain(self.perks().map(|perk| &perk.traits)).for_each(|traits| sum += traits);
        self.worn.iter().flatten().for_each(|item| sum += &item.traits(self.tables));
        self.gains.iter().chain(&self.boons).for_each(|(name, amount)| sum.add(*name, *amount));
        sum
    }

    /// While being made: those of the class and its kit, and then of the background. The modifier is shown last.
    pub(super) fn draft_traits(&self, with_background: bool) -> Traits {
        let mut sum = self.class().traits.clone();
        sum += &self.class().passive.traits;
        if with_background {
            sum += &self.background().traits;
        }
        let counts = |item: &&Item| with_background || self.class().kit.iter().any(|kind| kind.id == item.kind);
        self.worn.iter().flatten().filter(counts).for_each(|item| sum += &item.traits(self.tables));
        sum
    }

    /// The full health and the attack that these traits give at this level.
    pub(super) fn health_and_attack(&self, traits: &Traits) -> (i32, i32) {
        let levels = self.level as i32 - 1;
        let total = |base, growth, percent| share(traits.get(base) + growth, 100 + traits.get(percent)).clamp(1, 9999);
        (
            total(Trait::Health, levels * self.class().health_a_level, Trait::HealthPercent),
            total(Trait::Attack, levels, Trait::AttackPercent),
        )
    }

    pub(super) fn magic(&self, traits: &Traits) -> i32 {
        share(6 + 2 * self.level as i32, 100 + traits.get(Trait::Power))
    }
}

pub fn grant(grants: &mut Grants, name: Trait, amount: i16) {
    match grants.iter_mut().find(|(granted, _)| *granted == name) {
        Some((_, sum)) => *sum = sum.saturating_add(amount),
        None => grants.push((name, amount)),
    }
}

impl Descent {
    pub(super) fn body(&self) -> &Creature {
        &self.floor.creatures[HERO]
    }

    pub(super) fn body_mut(&mut self) -> &mut Creature {
        &mut self.floor.creatures[HERO]
    }

    pub(super) fn create(&mut self, command: Command) -> Result<(), &'static str> {
        let Hero { tables, mut class, mut background, mut modifier, mut rerolls, .. } = self.hero;
        match command {
            Command::PickClass(id) if tables.classes.contains(id) => class = id,
            Command::PickBackground(id) if tables.backgrounds.contains(id) => background = id,
            Command::Reroll if self.start.modifier.is_some() => return Err("This run's modifier is fixed."),
            Command::Reroll => {
                rerolls = rerolls.wrapping_add(1) % tables.modifiers.rows().len() as u8;
                modifier = rolled_modifier(tables, self.seed, rerolls);
            }
            Command::Begin => {
                self.begin();
                return Ok(());
            }
            _ => return Err("Choose a class and a background, then begin."),
        }
        self.hero = Hero::new(tables, class, background, modifier, rerolls);
        self.refresh_hero();
        Ok(())
    }

    pub(super) fn begin(&mut self) {
        self.phase = Phase::Delving;
        self.log.clear();
        self.events.push(Event::Began);
        self.enter_floor(1);
        self.refresh_hero();
    }

    /// Brings the body up to date and to full health.
    pub(super) fn refresh_hero(&mut self) {
        self.sum_traits();
        self.body_mut().hp = self.body().max_hp;
    }

    /// Called whenever a source of traits changes.
    pub(super) fn sum_traits(&mut self) {
        (self.traits, self.foe_traits) = (self.hero.traits(), self.hero.modifier().foes.clone());
        // The first floor's event is no part of the character being made.
        if let Some(event) = self.floor.event().filter(|_| self.phase != Phase::Creating) {
            self.traits += &event.traits;
            self.foe_traits += &event.foes;
        }
        for (status, _) in self.body().statuses.iter() {
            self.traits += &self.hero.tables[status].traits;
        }
        let (max_hp, attack) = self.hero.health_and_attack(&self.traits);
        let body = self.body_mut();
        (body.max_hp, body.attack, body.hp) = (max_hp, attack, body.hp.min(max_hp));
    }

    /// The damage of a spell at 100%. A creature's is its attack.
    pub(super) fn magic_of(&self, who: usize) -> i32 {
        match who {
            HERO => self.hero.magic(&self.traits),
            _ => self.attack_of(who),
        }
    }

    /// The class's ability, as the perks have shaped it.
    pub(super) fn ability_power(&self) -> Power {
        let mut power = self.hero.class().ability.power.clone();
        power.radius += self.traits.get(Trait::Radius).clamp(0, 3);
        for perk in self.hero.perks() {
            power.effects.extend_from_slice(&perk.effects);
            power.own.extend_from_slice(&perk.own);
        }
        power
    }

    pub(super) fn ability_cooldown(&self) -> u8 {
        share(self.hero.class().ability.cooldown.into(), 100 - self.traits.get(Trait::Haste)).clamp(1, 200) as u8
    }

    pub(super) fn casts_left(&self) -> Option<i32> {
        let casts = i32::from(self.hero.class().ability.casts?) + self.traits.get(Trait::Casts);
        Some((casts - i32::from(self.hero.casts_spent)).max(0))
    }

    pub(super) fn gain_xp(&mut self, xp: u32) {
        count_up(&mut self.hero.xp, share(xp as i32, 100 + self.traits.get(Trait::Learning)) as u32);
        while self.hero.xp >= self.hero.xp_for_next_level() && self.hero.level < MAX_LEVEL {
            self.hero.xp -= self.hero.xp_for_next_level();
            self.hero.level += 1;
            self.sum_traits();
            self.events.push(Event::Levelled);
            self.say(Tone::Good, format!("You reach level {}.", self.hero.level));
            self.heal(HERO, share(self.body().max_hp, LEVEL_HEALS_PERCENT));
        }
    }
}
