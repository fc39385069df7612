//! The hero's lasting numbers. Each is the sum of their own, their upgrades' and their boons'.
//! Burdens and hard rooms change the world through the same sum.

use std::collections::BTreeMap;
use std::ops::Index;

use serde::Deserialize;
use strum::EnumCount;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, EnumCount)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    /// Full health.
    Hearts,
    /// Multiplies all of the hero's damage.
    Damage,
    /// The chance of a critical blow.
    CritPercent,
    /// What a critical blow is multiplied by.
    CritMultiplier,
    /// In metres a second.
    Speed,
    /// Multiplies `speed`.
    SpeedMultiplier,
    /// Of the time between attacks.
    CooldownPercent,
    /// Added to a swing's width, up to a full circle.
    ArcRadians,
    /// For which a swing interrupts a lesser enemy.
    StaggerTicks,
    /// Above zero, the weapon's heavy attack can be used.
    HeavyAttack,
    /// Multiplies the heavy attack's damage.
    HeavyDamage,
    /// Between heavy attacks.
    HeavyCooldownTicks,
    /// Between dashes.
    DashCooldownTicks,
    /// For which a wound protects from the next.
    MercyTicks,
    /// Fatal wounds that a run survives.
    Revives,
    /// Added to the weapon's. Below zero a swing pulls.
    Push,
    /// Added to the weapon's, in metres.
    Range,
    /// A second, for each stack, which `damage` multiplies.
    BurnDamage,
    /// The most that an enemy can hold.
    BurnStacks,
    /// The damage that a dazed enemy's attack deals to itself, and to the others that it covers.
    FriendlyFire,
    /// Above zero, the realm's hazard does nothing.
    SureFooted,

    /// More or fewer ways on from a room.
    Signs,
    /// More or fewer boons in an offer.
    Cards,
    /// Makes rarer boons likelier.
    Luck,
    /// A share more of the signs promise a boon: -0.5 is half as many.
    BoonSigns,
    /// A share more on the peddler's.
    Prices,
    /// A share more of hearts dropped and healed.
    Healing,
    /// The share by which enemies are faster.
    EnemyHaste,
    /// The share by which their shots are faster.
    BoltHaste,
    /// A share more enemies in a wave.
    WaveSize,
    /// Added to the share of enemies that are tough.
    ToughShare,
    /// How many enemies may attack at once.
    Attackers,
    /// Blows that each enemy shrugs off before it can be hurt.
    EnemyBarrier,
    /// Above zero, bosses begin in their second phase.
    BossRage,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(from = "BTreeMap<Stat, f32>")]
pub struct StatBlock([f32; Stat::COUNT]);

impl Default for StatBlock {
    fn default() -> Self {
        Self([0.0; Stat::COUNT])
    }
}

impl StatBlock {
    pub fn add(&mut self, other: &Self, times: f32) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, amount)| *sum += amount * times);
    }

    /// Rounded down, and never below zero.
    pub fn whole(&self, stat: Stat) -> u32 {
        u32::from(self[stat] as u16)
    }
}

impl Index<Stat> for StatBlock {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}

impl From<BTreeMap<Stat, f32>> for StatBlock {
    fn from(amounts: BTreeMap<Stat, f32>) -> Self {
        let mut block = Self::default();
        amounts.into_iter().for_each(|(stat, amount)| block.0[stat as usize] = amount);
        block
    }
}
