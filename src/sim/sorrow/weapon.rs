//! The three weapons, and the hero's numbers once upgrades and boons are counted.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::{Boon, Boons, Legacy, Upgrade};
use crate::sim::arena::Stats;

const FIRST_HEARTS: u8 = 5;
const FORCE_SHARE: f32 = 0.25;
const WHETTED_SHARE: f32 = 0.15;
const KEEN_PERCENT: u32 = 15;
const VIGOR_COOLDOWN_PERCENT: u32 = 88;
const GRACE_SHARE: f32 = 0.1;
const MASTERY_SHARE: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weapon {
    #[default]
    Sword,
    Axe,
    Bow,
}

pub struct Arms {
    pub name: &'static str,
    /// Each swing of its chain: damage, and the ticks until the next.
    pub chain: &'static [(f32, u32)],
    pub range: f32,
    pub arc_radians: f32,
    /// The share of their speed that the hero keeps, and for how many ticks of a swing.
    pub commitment: (f32, u32),
    /// How far a blow pushes an enemy.
    pub push: f32,
    pub heavy_damage: f32,
    pub heavy: Upgrade,
    pub mastery: Upgrade,
}

impl Weapon {
    pub const ALL: [Self; 3] = [Self::Sword, Self::Axe, Self::Bow];

    pub fn arms(self) -> &'static Arms {
        &ARMS[self as usize]
    }
}

static ARMS: [Arms; 3] = [
    Arms {
        name: "sword",
        chain: &[(11.0, 30), (11.0, 30), (19.0, 52)],
        range: 2.4,
        arc_radians: 2.3,
        commitment: (0.8, 12),
        push: 0.3,
        heavy_damage: 60.0,
        heavy: Upgrade::RenewalsEdge,
        mastery: Upgrade::SwordMastery,
    },
    Arms {
        name: "axe",
        chain: &[(27.0, 82), (27.0, 82)],
        range: 2.9,
        arc_radians: 3.7,
        commitment: (0.5, 24),
        push: 0.9,
        heavy_damage: 55.0,
        heavy: Upgrade::RespitesCrush,
        mastery: Upgrade::AxeMastery,
    },
    Arms {
        name: "bow",
        chain: &[(16.0, 52)],
        range: 11.0,
        arc_radians: 0.1,
        commitment: (0.45, 24),
        push: 0.2,
        heavy_damage: 46.0,
        heavy: Upgrade::CatharticChain,
        mastery: Upgrade::BowMastery,
    },
];

/// What multiplies all of the hero's damage.
pub fn might(legacy: &Legacy, boons: &Boons) -> f32 {
    1.0 + FORCE_SHARE * f32::from(legacy.count(Upgrade::ReclaimingForce))
        + WHETTED_SHARE * f32::from(boons.count(Boon::WhettedGrief))
}

/// Absent until the weapon's heavy attack has been grown.
pub fn heavy_damage(legacy: &Legacy, boons: &Boons) -> Option<f32> {
    let arms = legacy.weapon.arms();
    let mastery = 1.0 + MASTERY_SHARE * f32::from(legacy.count(arms.mastery));
    legacy.has(arms.heavy).then(|| arms.heavy_damage * mastery * might(legacy, boons))
}

/// For one swing of the weapon's chain. A heart is one point of health.
pub fn stats(legacy: &Legacy, boons: &Boons, swing: u8) -> Stats {
    let arms = legacy.weapon.arms();
    let (damage, cooldown_ticks) = arms.chain[usize::from(swing) % arms.chain.len()];
    let pace_percent = if legacy.has(Upgrade::MentalVigor) { VIGOR_COOLDOWN_PERCENT } else { 100 };
    Stats {
        max_hp: f32::from(FIRST_HEARTS + legacy.count(Upgrade::DescideriumHeart))
            + f32::from(boons.count(Boon::MendedHeart)),
        attack: damage * might(legacy, boons),
        range: arms.range,
        arc_radians: if boons.has(Boon::Whirlwind) { TAU } else { arms.arc_radians },
        crit_percent: 5 + KEEN_PERCENT * u32::from(boons.count(Boon::KeenMemory)),
        crit_multiplier: 2.0,
        speed: 5.6 * (1.0 + GRACE_SHARE * f32::from(legacy.count(Upgrade::PathfindersGrace))),
        cooldown_ticks: cooldown_ticks * pace_percent / 100,
        aim_range: arms.range.max(6.0),
        early_press_ticks: 15,
        mercy_ticks: 110,
    }
}
