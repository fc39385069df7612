//! The six boons, and the draw of three.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::TUNING;
use crate::sim::Rng;
use crate::sim::arena::{Hero, Stats};

pub const OFFER_SIZE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Boon {
    SharpenedEdge,
    OakVigor,
    Windstep,
    LongSweep,
    GoldenHunger,
    FalconEye,
}

impl Boon {
    pub const ALL: [Self; 6] =
        [Self::SharpenedEdge, Self::OakVigor, Self::Windstep, Self::LongSweep, Self::GoldenHunger, Self::FalconEye];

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
    pub fn grant(self, hero: &mut Hero, gold: &mut u64) {
        let stats = &mut hero.stats;
        match self {
            Self::SharpenedEdge => stats.attack += TUNING.edge_attack,
            Self::OakVigor => {
                stats.max_hp += TUNING.vigor_max_hp;
                hero.heal(TUNING.vigor_heal);
            }
            Self::Windstep => stats.speed += TUNING.hero.speed * TUNING.windstep_share,
            Self::LongSweep => {
                stats.range += TUNING.sweep_range;
                stats.arc_radians = (stats.arc_radians + TUNING.sweep_arc_radians).min(TAU);
            }
            // Once, whatever its card says.
            Self::GoldenHunger => *gold += TUNING.hunger_gold,
            Self::FalconEye => {
                stats.crit_percent = (stats.crit_percent + TUNING.falcon_percent).min(TUNING.max_crit_percent)
            }
        }
    }

    pub(super) fn offer(stats: &Stats, mut rng: Rng) -> [Self; OFFER_SIZE] {
        let mut pool = Self::ALL;
        // Falcon Eye is last, so a shorter pool leaves it out.
        let size = pool.len() - usize::from(stats.crit_percent >= TUNING.max_crit_percent);
        std::array::from_fn(|drawn| {
            pool.swap(drawn, drawn + rng.below((size - drawn) as u32) as usize);
            pool[drawn]
        })
    }
}
