//! What wounds the hero, what turns a wound aside, and what heals one.

use glam::Vec2;

use super::entities::Cause;
use super::events::SorrowEvent;
use super::tables::{Stat, Trigger};
use super::{Phase, Sorrow};

/// The choice that switches Mercy, in any phase.
pub const SWITCH_MERCY: u8 = 102;

impl Sorrow {
    /// Returns whether the hero could be hurt. Nothing in Limbo takes the last heart.
    pub(super) fn wound(&mut self, from: Vec2, cause: Cause) -> bool {
        if self.arena.hero.invulnerable_ticks > 0 {
            if self.movement.dash_ticks > 0 && matches!(cause, Cause::Foe(_)) {
                self.trigger_soon(Trigger::Dodge, self.at_hero());
            }
            return false;
        }
        self.movement.scorch_ticks = 0;
        if self.turns_wound_aside() {
            self.arena.hero.invulnerable_ticks = self.arena.hero.stats.mercy_ticks;
            self.events.push(SorrowEvent::Guarded);
            return true;
        }
        let is_last = self.arena.hero.hp <= 1.0;
        let revives = is_last && u32::from(self.revives_spent) < self.stats.whole(Stat::Revives);
        let is_spared = revives || (is_last && self.realm().is_none());
        self.arena.wound(from, 1.0);
        self.last_wound = Some(cause);
        self.revives_spent = self.revives_spent.saturating_add(revives.into());
        self.arena.hero.heal(f32::from(is_spared) + f32::from(revives));
        self.events.extend(revives.then_some(SorrowEvent::Healed));
        if !self.arena.hero.is_dead() {
            self.trigger_soon(Trigger::Wound, self.at_hero());
        }
        true
    }

    /// Mercy saves its share up rather than roll for it, so it never fails many times running.
    fn turns_wound_aside(&mut self) -> bool {
        let (share, gains) = (if self.progress.mercy { self.mercy_share() } else { 0.0 }, &mut self.gains);
        gains.mercy_saved += share;
        if share > 0.0 && gains.mercy_saved >= 1.0 {
            gains.mercy_saved -= 1.0;
            return true;
        }
        let is_guarded = gains.guards > 0;
        gains.guards -= u8::from(is_guarded);
        is_guarded
    }

    /// The share of wounds that Mercy turns aside while it is on.
    pub fn mercy_share(&self) -> f32 {
        let deaths = self.progress.deaths_with_mercy as f32;
        self.tables().mercy.map_or(0.0, |mercy| (mercy.share + mercy.for_each_death * deaths).min(mercy.most))
    }

    pub(super) fn switch_mercy(&mut self) {
        let progress = &mut self.progress;
        (progress.mercy, progress.changes) = (!progress.mercy, progress.changes + 1);
        self.events.push(SorrowEvent::Armed);
    }

    /// Once in each run of deaths.
    pub(super) fn offer_mercy(&mut self) {
        let Some((mercy, facts)) = self.tables().mercy.zip(self.progress.facts) else { return };
        if !self.progress.mercy && !facts.was_offered_mercy && facts.falls_in_a_row >= mercy.offered_after {
            self.phase = Phase::OfferingMercy;
        }
    }

    /// The first choice accepts.
    pub(super) fn answer_mercy(&mut self, choice: u8) {
        self.progress.facts.iter_mut().for_each(|facts| facts.was_offered_mercy = true);
        (self.phase, self.progress.changes) = (Phase::Calm, self.progress.changes + 1);
        self.progress.mercy |= choice == 0;
    }

    /// A bargain can rule out hearts and springs.
    pub(super) fn can_heal(&self) -> bool {
        self.stats[Stat::Healing] > -1.0
    }

    /// As far as the Burdens allow, in whole hearts.
    pub fn healing(&self, hearts: f32) -> f32 {
        let missing = self.arena.hero.stats.max_hp - self.arena.hero.hp;
        let least = f32::from(self.can_heal() && missing > 0.0);
        (hearts.min(missing) * (1.0 + self.stats[Stat::Healing])).floor().max(least)
    }

    pub(super) fn heal_by(&mut self, hearts: f32) {
        self.arena.hero.heal(self.healing(hearts));
        self.events.push(SorrowEvent::Healed);
    }
}
