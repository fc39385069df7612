//! What the six boons do, and the draw of three.

use std::f32::consts::TAU;

use strum::EnumCount;

use super::{Boon, Tuning};
use crate::sim::Rng;
use crate::sim::arena::{Hero, Stats};

pub const OFFER_SIZE: usize = 3;

impl Boon {
    pub fn name(self) -> &'static str {
        match self {
            Self::SharpenedEdge => "Sharpened Edge",
            Self::OakVigor => "Oak Vigor",
            Self::Windstep => "Windstep",
            Self::LongSweep => "Long Sweep",
            Self::GoldenHunger => "Golden Hunger",
            Self::FalconEye => "Falcon Eye",
        }
    }

    /// The cards call this on a copy of the hero, so what they promise is what happens.
    pub fn grant(self, tuning: &Tuning, hero: &mut Hero, gold: &mut u64) {
        let stats = &mut hero.stats;
        match self {
            Self::SharpenedEdge => stats.attack += tuning.edge_attack,
            Self::OakVigor => {
                stats.max_hp += tuning.vigor_max_hp;
                hero.heal(tuning.vigor_heal);
            }
            Self::Windstep => stats.speed += tuning.hero.speed * tuning.windstep_share,
            Self::LongSweep => {
                stats.range += tuning.sweep_range;
                stats.arc_radians = (stats.arc_radians + tuning.sweep_arc_radians).min(TAU);
            }
            // Once, whatever its card says.
            Self::GoldenHunger => *gold += tuning.hunger_gold,
            Self::FalconEye => {
                stats.crit_percent = (stats.crit_percent + tuning.falcon_percent).min(tuning.max_crit_percent)
            }
        }
    }

    pub(super) fn offer(tuning: &Tuning, stats: &Stats, mut rng: Rng) -> [Self; OFFER_SIZE] {
        let is_useful = |boon: &&Self| **boon != Self::FalconEye || stats.crit_percent < tuning.max_crit_percent;
        let (mut pool, mut size) = ([Self::SharpenedEdge; Self::COUNT], 0);
        for (place, boon) in pool.iter_mut().zip(tuning.boons.iter().filter(is_useful)) {
            (*place, size) = (*boon, size + 1);
        }
        std::array::from_fn(|drawn| {
            pool.swap(drawn, drawn + rng.below((size - drawn) as u32) as usize);
            pool[drawn]
        })
    }
}
