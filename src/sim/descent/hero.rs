//! Who the hero is: levels, perks, and the sum of their traits. Their body is the floor's first creature.

use serde::{Deserialize, Serialize};

use super::content::{
    Background, Category, Class, ItemKind, Modifier, Perk, Power, Stance, Tables, Trait, Traits, Unlock,
};
use super::creature::{Creature, HERO};
use super::dice::share;
use super::events::{Event, Tone};
use super::item::Item;
use super::{Descent, Phase};
use crate::sim::table::Id;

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
    /// Those that the run began with.
    pub unlocks: Vec<Id<Unlock>>,
    /// How many ranks of challenge it has taken on.
    pub rank: u8,
    /// The unlock whose weapon it started with.
    pub weapon: Option<Id<Unlock>>,
    pub keys: u8,
    pub is_choosing_stance: bool,
    pub stance: Option<Id<Stance>>,
    /// A song's verses.
    pub stacks: u8,
    /// What is left of a form's time, and of its hide.
    pub stance_turns: u8,
    pub barrier: i32,
    /// Since the hero last moved.
    pub still_turns: u8,
    /// Whether a swift hero's next step takes no time.
    pub has_free_step: bool,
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

    /// With what earlier runs have opened, and what has been chosen of that.
    pub fn with_progress(mut self, unlocks: &[Id<Unlock>], rank: u8, weapon: Option<Id<Unlock>>) -> Self {
        (self.unlocks, self.rank, self.weapon) = (unlocks.to_vec(), rank, weapon);
        if let Some(kind) = weapon.and_then(|unlock| self.tables[unlock].weapon.as_ref()) {
            self.worn[Category::Weapon as usize] = Some(Item::new(self.tables, kind.id));
        }
        self
    }

    pub fn stance(&self) -> Option<&'static Stance> {
        self.stance.map(|stance| &self.class().stances[stance])
    }

    /// The modifier and the ranks of challenge, as one.
    pub fn conditions(&self) -> Modifier {
        let mut sum = Modifier::default();
        for part in self.tables.ranks.rows().iter().take(self.rank.into()).map(|rank| &rank.0).chain([self.modifier()])
        {
            sum.traits += &part.traits;
            sum.foes += &part.foes;
        }
        sum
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
        let is_unlocked = |id| self.tables.is_open(&self.unlocks, |unlock| unlock.opens_perk(self.class, id));
        self.class().perks.iter().filter(|(id, perk)| is_open(perk) && is_unlocked(*id)).map(|(id, _)| id).collect()
    }

    fn traits(&self, conditions: &Modifier) -> Traits {
        let mut sum = self.class().traits.clone();
        let sources = [&self.class().passive.traits, &self.background().traits, &conditions.traits];
        sources.into_iter().chain(self.perks().map(|perk| &perk.traits)).for_each(|traits| sum += traits);
        self.worn.iter().flatten().for_each(|item| sum += &item.traits(self.tables));
        self.gains.iter().chain(&self.boons).for_each(|(name, amount)| sum.add(*name, *amount));
        if let Some(stance) = self.stance() {
            // A beast draws no bow.
            for name in [Trait::Range, Trait::Unwieldy].into_iter().filter(|_| !stance.is_song()) {
                sum.add(name, (sum.get(name) as i16).saturating_neg());
            }
            sum += &stance.traits;
            (0..self.stacks).for_each(|_| sum += &stance.stack_traits);
        }
        for (name, raised) in [(Trait::Firmness, Trait::Armour), (Trait::Zeal, Trait::AttackPercent)] {
            sum.add(raised, (sum.get(name) as i16).saturating_mul(self.still_turns.into()));
        }
        sum
    }

    /// While being made: those of the class and its kit, and then of the background. The modifier is shown last.
    pub(super) fn draft_traits(&self, with_background: bool) -> Traits {
        let mut sum = self.class().traits.clone();
        sum += &self.class().passive.traits;
        if with_background {
            sum += &self.background().traits;
        }
        let counts = |item: &&Item| {
            let is_weapon = item.category(self.tables) == Category::Weapon;
            with_background || is_weapon || self.class().kit.iter().any(|kind| kind.id == item.kind)
        };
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

    /// Brings the body up to date and to full health.
    pub(super) fn refresh_hero(&mut self) {
        self.sum_traits();
        self.body_mut().hp = self.body().max_hp;
    }

    /// Called whenever a source of traits changes.
    pub(super) fn sum_traits(&mut self) {
        let conditions = self.hero.conditions();
        (self.traits, self.foe_traits) = (self.hero.traits(&conditions), conditions.foes);
        // The first floor's event is no part of the character being made.
        if let Some(event) = self.floor.event().filter(|_| self.phase != Phase::Creating) {
            self.traits += &event.traits;
            self.foe_traits += &event.foes;
        }
        for (status, _) in self.body().statuses.iter() {
            self.traits += &self.hero.tables[status].traits;
        }
        let (max_hp, attack) = self.hero.health_and_attack(&self.traits);
        let max_hp = if self.has_mercy { max_hp.saturating_mul(2) } else { max_hp };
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
        let class = self.hero.class();
        if class.stances.rows().is_empty() {
            self.shaped_by_perks(class.ability.power.clone())
        } else {
            Power::default()
        }
    }

    pub(super) fn shaped_by_perks(&self, mut power: Power) -> Power {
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
