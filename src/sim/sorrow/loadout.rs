//! The hero's weapon, upgrades and boons, and the numbers that they add up to.

use std::f32::consts::TAU;

use super::Sorrow;
use super::counts::Counts;
use super::tables::{Boon, Stat, StatBlock, Weapon};
use crate::sim::Rng;
use crate::sim::arena::Stats;
use crate::sim::table::{Id, Link};

pub const OFFER_SIZE: usize = 3;
const MIN_AIM_RANGE: f32 = 6.0;
const EARLY_PRESS_TICKS: u32 = 15;

impl Sorrow {
    pub fn weapon(&self) -> &'static Weapon {
        &self.tables().weapons[self.progress.weapon]
    }

    fn suits(&self, weapon: Option<&Link<Weapon>>) -> bool {
        weapon.is_none_or(|weapon| weapon.id == self.progress.weapon)
    }

    /// What the hero's stats would be with these boons.
    pub fn stats_with(&self, boons: &Counts<Boon>) -> StatBlock {
        let tables = self.tables();
        let mut sum = tables.hero;
        for (id, count) in self.progress.owned.iter().filter(|(id, _)| self.suits(tables.upgrades[*id].weapon.as_ref()))
        {
            sum.add(&tables.upgrades[id].stats, count);
        }
        boons.iter().for_each(|(id, count)| sum.add(&tables.boons[id].stats, count));
        sum
    }

    /// The arena's numbers for the next attack of the combo. A heart is one point of health.
    pub fn arena_stats(&self, stats: &StatBlock) -> Stats {
        let weapon = self.weapon();
        let attack = weapon.combo[usize::from(self.combo.swing) % weapon.combo.len()];
        Stats {
            max_hp: stats[Stat::Hearts],
            attack: attack.damage * stats[Stat::Damage],
            range: weapon.range,
            arc_radians: (weapon.arc_radians + stats[Stat::ArcRadians]).min(TAU),
            crit_percent: stats.whole(Stat::CritPercent),
            crit_multiplier: stats[Stat::CritMultiplier],
            speed: stats[Stat::Speed] * stats[Stat::SpeedMultiplier],
            cooldown_ticks: (u32::from(attack.ticks) * stats.whole(Stat::CooldownPercent) / 100).max(1),
            aim_range: weapon.range.max(MIN_AIM_RANGE),
            early_press_ticks: EARLY_PRESS_TICKS,
            mercy_ticks: stats.whole(Stat::MercyTicks),
        }
    }

    /// Called whenever the weapon, the upgrades or the boons change.
    pub(super) fn sum_stats(&mut self) {
        self.stats = self.stats_with(&self.boons);
        self.ready_attack();
    }

    pub(super) fn ready_attack(&mut self) {
        let (stats, hero) = (self.arena_stats(&self.stats), &mut self.arena.hero);
        (hero.stats, hero.hp) = (stats, hero.hp.min(stats.max_hp));
    }

    /// Absent until the weapon's heavy attack has been grown.
    pub fn heavy_damage(&self) -> Option<f32> {
        let stats = &self.stats;
        (stats[Stat::HeavyAttack] > 0.0)
            .then(|| self.weapon().heavy_damage * stats[Stat::HeavyDamage] * stats[Stat::Damage])
    }

    /// Three different boons that suit the weapon.
    pub(super) fn draw_offer(&self, mut rng: Rng) -> [Id<Boon>; OFFER_SIZE] {
        let mut offer = [Id::default(); OFFER_SIZE];
        for drawn in 0..OFFER_SIZE {
            let open = self.tables().boons.iter().filter(|(id, boon)| {
                self.boons.get(*id) < boon.max && self.suits(boon.weapon.as_ref()) && !offer[..drawn].contains(id)
            });
            offer[drawn] = rng.weighted(open.map(|(id, boon)| (id, boon.weight.into()))).unwrap_or_default();
        }
        offer
    }
}
