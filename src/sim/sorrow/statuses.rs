//! What the hero's boons leave on an enemy, and what each status does as time passes.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::tables::{Stat, StatBlock, Status};
use crate::sim::TICKS_A_SECOND;

pub const MAX_CHILL: f32 = 10.0;
pub const DEBT_TICKS: u32 = 200;
/// Burn and chill end this long after their last dose.
const LINGER_TICKS: u32 = 300;
const SLOWING_A_STACK: f32 = 0.05;
const MAX_DAZE_SECONDS: f32 = 8.0;
const MAX_DEBT: f32 = 1e5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Statuses {
    pub daze_ticks: u32,
    /// Where a dazed enemy believes the hero to be.
    pub mistaken: Vec2,
    pub burn: f32,
    pub burn_ticks: u32,
    pub debt: f32,
    /// Until it falls due.
    pub debt_ticks: u32,
    pub chill: f32,
    pub chill_ticks: u32,
    pub frozen_ticks: u32,
}

impl Statuses {
    pub fn amount(&self, status: Status) -> f32 {
        match status {
            Status::Daze => self.daze_ticks as f32 / TICKS_A_SECOND as f32,
            Status::Burn => self.burn,
            Status::Debt => self.debt,
            Status::Chill => self.chill,
        }
    }

    /// A daze and a debt run their course, however many doses follow.
    pub(super) fn add(&mut self, status: Status, amount: f32, hero: Vec2, stats: &StatBlock) {
        match status {
            _ if amount <= 0.0 => {}
            Status::Daze if self.daze_ticks > 0 => {}
            Status::Daze => {
                (self.daze_ticks, self.mistaken) = ((amount.min(MAX_DAZE_SECONDS) * TICKS_A_SECOND as f32) as u32, hero)
            }
            Status::Burn => {
                (self.burn, self.burn_ticks) =
                    ((self.burn + amount).min(stats[Stat::BurnStacks].clamp(0.0, MAX_DEBT)), LINGER_TICKS)
            }
            Status::Debt => {
                self.debt_ticks = if self.debt > 0.0 { self.debt_ticks } else { DEBT_TICKS };
                self.debt = (self.debt + amount).min(MAX_DEBT);
            }
            Status::Chill => (self.chill, self.chill_ticks) = ((self.chill + amount).min(MAX_CHILL), LINGER_TICKS),
        }
    }

    /// Ends it, and returns how much there was.
    pub(super) fn take(&mut self, status: Status) -> f32 {
        let amount = self.amount(status);
        match status {
            Status::Daze => self.daze_ticks = 0,
            Status::Burn => self.burn = 0.0,
            Status::Debt => self.debt = 0.0,
            Status::Chill => self.chill = 0.0,
        }
        amount
    }

    /// Returns the debt that has fallen due.
    pub(super) fn tick(&mut self) -> Option<f32> {
        let Self { daze_ticks, burn_ticks, debt_ticks, chill_ticks, frozen_ticks, .. } = self;
        for timer in [daze_ticks, burn_ticks, debt_ticks, chill_ticks, frozen_ticks] {
            *timer = timer.saturating_sub(1);
        }
        self.burn = if self.burn_ticks > 0 { self.burn } else { 0.0 };
        self.chill = if self.chill_ticks > 0 { self.chill } else { 0.0 };
        (self.debt > 0.0 && self.debt_ticks == 0).then(|| self.take(Status::Debt))
    }

    /// The share of its pace that the chill takes.
    pub(super) fn slowing(&self) -> f32 {
        self.chill * SLOWING_A_STACK
    }

    pub(super) fn is_sound(&self) -> bool {
        [self.burn, self.debt].iter().all(|amount| (0.0..=MAX_DEBT).contains(amount))
            && (0.0..=MAX_CHILL).contains(&self.chill)
    }
}
