//! The numbers that a boon's condition or bonus can ask for.

use glam::Vec2;

use super::Sorrow;
use super::entities::Foe;
use super::map::Prize;
use super::tables::Measure;

const NEAR_METRES: f32 = 4.0;
const MAX_TENS_OF_SHARDS: u32 = 10;

/// A copy, so that it can be read while a blow changes the run.
#[derive(Clone, Copy)]
pub struct HeroState {
    position: Vec2,
    missing_hearts: f32,
    is_still: bool,
    shards_found: u32,
    is_guarded: bool,
    is_with_boss: bool,
}

impl HeroState {
    pub fn measure(&self, measure: Measure, target: Option<(&Foe, Vec2)>) -> f32 {
        let statuses = target.map(|(foe, _)| foe.statuses).unwrap_or_default();
        match measure {
            Measure::Dazed => f32::from(statuses.daze_ticks > 0),
            Measure::Burning => f32::from(statuses.burn > 0.0),
            Measure::InDebt => f32::from(statuses.debt > 0.0),
            Measure::ChillStacks => statuses.chill,
            Measure::BurningAndChilled => f32::from(statuses.burn > 0.0 && statuses.chill > 0.0),
            Measure::Unhurt => f32::from(target.is_some_and(|(foe, _)| !foe.was_hurt)),
            Measure::MetresAway => target.map_or(0.0, |(_, at)| (at.distance(self.position) - NEAR_METRES).max(0.0)),
            Measure::MissingHearts => self.missing_hearts,
            Measure::StandingStill => f32::from(self.is_still),
            Measure::ShardsFound => (self.shards_found / 10).min(MAX_TENS_OF_SHARDS) as f32,
            Measure::Unguarded => f32::from(!self.is_guarded),
            Measure::BossRoom => f32::from(self.is_with_boss),
        }
    }
}

impl Sorrow {
    pub(super) fn hero_state(&self) -> HeroState {
        let hero = &self.arena.hero;
        HeroState {
            position: hero.position,
            missing_hearts: hero.stats.max_hp - hero.hp,
            is_still: hero.step.length_squared() < 1e-5,
            shards_found: self.progress.shards_gathered.saturating_sub(self.gains.shards_before),
            is_guarded: self.gains.guards > 0,
            is_with_boss: self.node().is_some_and(|node| matches!(node.prize, Prize::Soul | Prize::LesserBoss)),
        }
    }
}
