//! The hero's weapon, upgrades and boons, and the numbers that they add up to.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::counts::Counts;
use super::entities::MAX_DAMAGE;
use super::tables::{Boon, Memory, Rarity, Stat, StatBlock, Weapon};
use super::{Phase, Sorrow};
use crate::sim::arena::{MAX_SAVED_COUNT, Stats};
use crate::sim::table::{Id, Link};

const MIN_AIM_RANGE: f32 = 6.0;
const EARLY_PRESS_TICKS: u32 = 15;
const MIN_COOLDOWN_PERCENT: u32 = 35;
const MIN_MULTIPLIER: f32 = 0.2;

/// What a run has gained beside its boons, and loses with them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gains {
    /// Each boon's place among the rarities.
    pub rarities: Counts<Boon>,
    pub hearts: u8,
    /// Wounds that will be turned aside.
    pub guards: u8,
    pub mercy_saved: f32,
    /// Those that had been gathered when it set out.
    pub shards_before: u32,
    /// The last that it found.
    pub memory: Option<Id<Memory>>,
}

/// A boon, the keepsake or a Burden, while it is in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Held {
    pub boon: Id<Boon>,
    #[serde(skip)]
    pub strength: f32,
    /// Toward its `every`.
    pub count: u8,
    pub wait_ticks: u32,
    /// Of its buff.
    pub stacks: u8,
    pub buff_ticks: u32,
}

impl Sorrow {
    pub fn weapon(&self) -> &'static Weapon {
        &self.tables().weapons[self.progress.weapon]
    }

    pub(super) fn suits(&self, weapon: Option<&Link<Weapon>>) -> bool {
        weapon.is_none_or(|weapon| weapon.id == self.progress.weapon)
    }

    pub fn rarity_of(&self, boon: Id<Boon>) -> Id<Rarity> {
        Id::new(self.gains.rarities.get(boon))
    }

    pub fn strength_of(&self, boon: Id<Boon>) -> f32 {
        self.held.iter().find(|held| held.boon == boon).map_or(1.0, |held| held.strength)
    }

    /// These boons, the keepsake and the Burdens, in the order of their table and each with its strength.
    fn in_force(&self, boons: &Counts<Boon>) -> impl Iterator<Item = (Id<Boon>, f32)> {
        let (tables, progress) = (self.tables(), &self.progress);
        tables.boons.ids().flat_map(move |id| {
            let burden = if self.is_long_way { progress.burdens.get(id) } else { 0 };
            let ranks = [boons.get(id), u8::from(progress.keepsake == Some(id)), burden];
            ranks
                .into_iter()
                .filter(|rank| *rank > 0)
                .map(move |rank| (id, tables.strength(id, rank, self.rarity_of(id))))
        })
    }

    /// What the hero's stats would be with these boons.
    pub fn stats_with(&self, boons: &Counts<Boon>) -> StatBlock {
        let tables = self.tables();
        let mut sum = tables.hero;
        for (id, count) in self.progress.owned.iter().filter(|(id, _)| self.suits(tables.upgrades[*id].weapon.as_ref()))
        {
            sum.add(&tables.upgrades[id].stats, count.into());
        }
        for (id, strength) in self.in_force(boons) {
            let (boon, stacks) =
                (&tables.boons[id], self.held.iter().find(|held| held.boon == id).map_or(0, |held| held.stacks));
            sum.add(&boon.stats, strength);
            sum.add(&boon.fixed, 1.0);
            boon.buff.iter().for_each(|buff| sum.add(&buff.stats, strength * f32::from(stacks)));
        }
        let ordeal = self.reward.filter(|_| self.phase == Phase::Fighting).map(|sign| &tables.signs[sign].ordeal);
        let long_way = tables.long_way.as_ref().filter(|_| self.is_long_way).map(|way| &way.stats);
        ordeal.into_iter().chain(long_way).for_each(|stats| sum.add(stats, 1.0));
        sum
    }

    /// The arena's numbers for the next attack of the combo. A heart is one point of health.
    pub fn arena_stats(&self, stats: &StatBlock) -> Stats {
        let weapon = self.weapon();
        let attack = weapon.combo[usize::from(self.combo.swing) % weapon.combo.len()];
        // A mod's boons can add up to anything, and a save must still hold the sum.
        let sized = |amount: f32, most: f32| amount.clamp(MIN_MULTIPLIER / 10.0, most);
        let whole = |stat| stats.whole(stat).min(MAX_SAVED_COUNT);
        Stats {
            max_hp: stats[Stat::Hearts].clamp(1.0, 1e6) + f32::from(self.gains.hearts),
            attack: sized(attack.damage * stats[Stat::Damage].max(MIN_MULTIPLIER), 1e5),
            range: sized(weapon.range + stats[Stat::Range].max(0.0), 40.0),
            arc_radians: sized(weapon.arc_radians + stats[Stat::ArcRadians], TAU),
            crit_percent: whole(Stat::CritPercent),
            crit_multiplier: sized(stats[Stat::CritMultiplier], 1e3),
            speed: sized(stats[Stat::Speed] * stats[Stat::SpeedMultiplier].max(MIN_MULTIPLIER), 40.0),
            cooldown_ticks: (u32::from(attack.ticks) * stats.whole(Stat::CooldownPercent).max(MIN_COOLDOWN_PERCENT)
                / 100)
                .clamp(1, MAX_SAVED_COUNT),
            aim_range: weapon.range.max(MIN_AIM_RANGE),
            early_press_ticks: EARLY_PRESS_TICKS,
            mercy_ticks: whole(Stat::MercyTicks),
        }
    }

    /// Called whenever the weapon, the upgrades or the boons change.
    pub(super) fn sum_stats(&mut self) {
        self.recall_stats();
        self.ready_attack();
    }

    /// The part of that which a save leaves out.
    pub(super) fn recall_stats(&mut self) {
        // The new list is built after the old, in the same memory, since a buff brings this about in mid-fight.
        let mut held = std::mem::take(&mut self.held);
        let old = held.len();
        for (boon, strength) in self.in_force(&self.boons) {
            let kept = held[..old].iter().copied().find(|held| held.boon == boon).unwrap_or_default();
            held.push(Held { boon, strength, ..kept });
        }
        held.drain(..old);
        held.reserve(held.len());
        self.held = held;
        self.stats = self.stats_with(&self.boons);
    }

    pub(super) fn stack_buff(&mut self, boon: Id<Boon>) {
        let buff = self.tables().boons[boon].buff.as_ref();
        if let Some((held, buff)) = self.held.iter_mut().find(|held| held.boon == boon).zip(buff) {
            (held.stacks, held.buff_ticks) = (held.stacks.saturating_add(1).min(buff.stacks), buff.ticks);
            self.sum_stats();
        }
    }

    pub(super) fn ready_attack(&mut self) {
        let (stats, hero) = (self.arena_stats(&self.stats), &mut self.arena.hero);
        (hero.stats, hero.hp) = (stats, hero.hp.min(stats.max_hp));
    }

    /// Absent until the weapon's heavy attack has been grown.
    pub fn heavy_damage(&self) -> Option<f32> {
        let stats = &self.stats;
        (stats[Stat::HeavyAttack] > 0.0).then(|| {
            (self.weapon().heavy_damage * stats[Stat::HeavyDamage] * stats[Stat::Damage]).clamp(0.0, MAX_DAMAGE)
        })
    }
}
