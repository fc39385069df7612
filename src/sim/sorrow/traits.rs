//! What goes on in each enemy whatever it is doing: its kind's traits, its mark's, and its statuses.

use glam::Vec2;

use super::Sorrow;
use super::blows::{Blow, is_warded};
use super::entities::{Foe, FoeState, Origin};
use super::events::SorrowEvent;
use super::statuses::MAX_CHILL;
use super::tables::{Aura, EnemyKind, Stat, Status, Trigger};
use super::triggers::PULSE_TICKS;
use crate::sim::TICK_SECONDS;

const ROAR_TICKS: u32 = 130;
const RETORT_REST_TICKS: u32 = 130;
const BOSS_CHILL_SHARE: f32 = 0.5;
const MIN_PACE: f32 = 0.2;
/// How often a full chill is noticed.
const CHILL_CHECK_TICKS: u32 = 10;

impl Sorrow {
    /// Foes are in the order of their ids.
    pub(super) fn index_of(&self, id: u32) -> Option<usize> {
        self.foes.binary_search_by_key(&id, |foe| foe.id).ok()
    }

    pub fn find_foe(&self, id: u32) -> Option<(Foe, Vec2)> {
        let index = self.index_of(id)?;
        Some((self.foes[index], *self.arena.enemies.position.get(index)?))
    }

    /// Its kind, its mark, and the marks that the hero's Burdens give to all.
    pub fn traits_of(&self, foe: &Foe) -> impl Iterator<Item = &'static EnemyKind> + Clone {
        let (tables, is_boss) = (self.tables(), self.kind_of(foe).boss);
        let common = self.held.iter().filter_map(move |held| tables.boons[held.boon].enemy_mark.as_ref());
        foe.traits(tables).chain(common.filter(move |_| !is_boss).map(|mark| &tables.marks[mark.id].traits))
    }

    /// Each enemy has the strongest of the others' auras that reach it.
    pub(super) fn update_auras(&mut self) {
        let (tables, places) = (self.tables(), &self.arena.enemies.position);
        self.foes.iter_mut().for_each(|foe| (foe.rally, foe.protection) = (0.0, 0.0));
        for bearer in 0..self.foes.len() {
            let traits = self.foes[bearer].traits(tables);
            let (rally, shelter) =
                (traits.clone().find_map(|kind| kind.rally), traits.clone().find_map(|kind| kind.protects));
            if (rally.is_none() && shelter.is_none()) || !self.foes[bearer].is_present() {
                continue;
            }
            for (index, (foe, place)) in self.foes.iter_mut().zip(places).enumerate() {
                let distance = places[bearer].distance(*place);
                let reaches = |aura: &Aura| distance <= aura.range && index != bearer;
                if let Some(rally) = rally.filter(reaches) {
                    foe.rally = rally.share.max(foe.rally);
                }
                // Those who protect others have no protection, so that two of them cannot cover each other.
                if let Some(shelter) = shelter.filter(reaches)
                    && foe.traits(tables).all(|kind| kind.protects.is_none())
                {
                    foe.protection = (1.0 - shelter.share).max(foe.protection);
                }
            }
        }
    }

    /// What multiplies its speed, and the speed of its rest and its recovery. Warnings never change.
    pub fn pace_of(&self, foe: &Foe) -> f32 {
        let haste: f32 = self.traits_of(foe).map(|kind| kind.haste).sum();
        let slowing = foe.statuses.slowing() * if self.kind_of(foe).boss { BOSS_CHILL_SHARE } else { 1.0 };
        ((1.0 + haste + foe.rally + self.stats[Stat::EnemyHaste]) * (1.0 - slowing)).max(MIN_PACE)
    }

    /// Regeneration, the change of phase, and a retort that is due.
    pub(super) fn update_traits(&mut self, index: usize) {
        let (tables, kind) = (self.tables(), self.kind_of(&self.foes[index]));
        let warded = kind.ward.as_ref().filter(|_| is_warded(kind, &self.foes)).map_or(0.0, |ward| ward.regeneration);
        let regeneration = self.traits_of(&self.foes[index]).find_map(|kind| kind.regeneration);
        let (foe, enemies) = (&mut self.foes[index], &mut self.arena.enemies);
        foe.unstruck_ticks = foe.unstruck_ticks.saturating_add(1);
        let rested = regeneration.filter(|rest| foe.unstruck_ticks > rest.after_ticks).map_or(0.0, |rest| rest.share);
        let (hp, max_hp) = (&mut enemies.hp[index], enemies.max_hp[index]);
        *hp = (*hp + (warded + rested) * max_hp * TICK_SECONDS).min(max_hp);
        let is_provoked = *hp <= max_hp / 2.0 || self.stats[Stat::BossRage] > 0.0;
        if !kind.enraged_moves.is_empty() && !foe.enraged && is_provoked && foe.state == FoeState::Hunting {
            (foe.enraged, foe.turn) = (true, u32::MAX);
            foe.begin(FoeState::Recovering, ROAR_TICKS);
            self.events.push(SorrowEvent::Roared(foe.id));
        }

        foe.retort_rest_ticks = foe.retort_rest_ticks.saturating_sub(1);
        let retort = foe.traits(tables).find_map(|kind| kind.retort.as_ref());
        let can_answer = foe.retort_rest_ticks == 0 && foe.is_present() && foe.state != FoeState::Stunned;
        if let Some(retort) = retort.filter(|retort| can_answer && foe.blows_taken >= retort.blows.max(1)) {
            (foe.blows_taken, foe.retort_rest_ticks) = (0, RETORT_REST_TICKS);
            let (foe, place) = (*foe, enemies.position[index]);
            let target = self.target_of(&foe, place);
            self.events.push(SorrowEvent::Warned(foe.id));
            self.telegraph(foe.id, foe.kind, &retort.answer, place, (target - place).normalize_or(foe.facing), target);
        }
    }

    /// From the last enemy, since a status can kill.
    pub(super) fn update_statuses(&mut self) {
        let burn_damage = self.stats[Stat::BurnDamage] * self.stats[Stat::Damage] * (PULSE_TICKS as f32 * TICK_SECONDS);
        for index in (0..self.foes.len()).rev() {
            let Some(foe) = self.foes.get_mut(index).filter(|foe| foe.is_present()) else { continue };
            let (debt, foe, place) = (foe.statuses.tick(), *foe, self.arena.enemies.position[index]);
            // Each has its own beat, so that a burning crowd does not flash as one.
            let beat = self.room_ticks.wrapping_add(foe.id.wrapping_mul(7));
            if foe.statuses.chill >= MAX_CHILL && beat.is_multiple_of(CHILL_CHECK_TICKS) {
                self.trigger_soon(Trigger::FullChill, self.at_foe(foe, place, self.arena.hero.stats.attack));
            }
            if foe.statuses.burn > 0.0 && beat.is_multiple_of(PULSE_TICKS) {
                let (damage, origin) = (foe.statuses.burn * burn_damage, Origin::Status);
                self.events.push(SorrowEvent::Suffered(foe.id, Status::Burn));
                self.land_on(foe.id, Blow { damage, from: place, breaks_guard: true, origin, ..Blow::default() });
            }
            debt.into_iter().for_each(|debt| self.collect_debt(foe.id, debt, 1.0));
        }
    }
}
