//! Which boons answer what happens, and when.

use std::mem::take;

use super::Sorrow;
use super::effects::Source;
use super::events::SorrowEvent;
use super::tables::{Boon, Trigger};
use crate::sim::table::Id;

pub const PULSE_TICKS: u32 = 50;
/// Boons can set each other off, so what is left over after this many in a tick is dropped.
const MAX_TRIGGERS_A_TICK: usize = 300;
/// Once so much has happened in a tick, a mod's boons do no more.
const MAX_EVENTS_A_TICK: usize = 10_000;
/// A longer cooldown runs only in a fight, so that waiting in a cleared room gains nothing.
const SHORT_COOLDOWN_TICKS: u32 = 600;

impl Sorrow {
    /// Boons answer in the order of their table.
    pub(super) fn trigger(&mut self, trigger: Trigger, source: Source) {
        let mut slot = 0;
        while slot < self.held.len() {
            let id = self.held[slot].boon;
            if !self.tables().boons[id].effects(trigger).is_empty() && self.is_due(slot, &source) {
                self.fire(id, trigger, source);
            }
            // An effect may have taken a boon away.
            slot = self.held.partition_point(|held| held.boon.index() <= id.index());
        }
    }

    /// For what happens in the middle of a blow, when enemies must not yet come or go.
    pub(super) fn trigger_soon(&mut self, trigger: Trigger, source: Source) {
        let boons = &self.tables().boons;
        if self.held.iter().any(|held| boons[held.boon].on.contains_key(&trigger)) {
            self.pending.push((trigger, source));
        }
    }

    pub(super) fn resolve_triggers(&mut self) {
        let mut next = 0;
        while let Some((trigger, source)) = self.pending.get(next).copied().filter(|_| next < MAX_TRIGGERS_A_TICK) {
            self.trigger(trigger, source);
            next += 1;
        }
        self.pending.clear();
    }

    pub(super) fn fire(&mut self, id: Id<Boon>, trigger: Trigger, source: Source) {
        let boon = &self.tables().boons[id];
        let strength = if boon.family.is_some() { self.strength_of(id) } else { 1.0 };
        let source = Source { boon: Some(id), strength, ..source };
        let mut has_acted = false;
        for effect in boon.effects(trigger) {
            if self.edition.mods.is_some() && self.events.len() + self.arena.events.len() > MAX_EVENTS_A_TICK {
                break;
            }
            has_acted |= self.apply(effect, source);
        }
        self.events.extend(has_acted.then_some(SorrowEvent::Fired(id, source.place)));
    }

    /// If it is, its count, its cooldown and its cost are spent.
    fn is_due(&mut self, slot: usize, source: &Source) -> bool {
        let boon = &self.tables().boons[self.held[slot].boon];
        let target = source.target.as_ref().map(|foe| (foe, source.place));
        let is_met = boon.only.is_none_or(|measure| self.hero_state().measure(measure, target) > 0.0);
        let can_pay = boon.costs_shards == 0 || self.purse() >= boon.costs_shards.into();
        let held = &mut self.held[slot];
        if held.wait_ticks > 0 || !is_met || !can_pay {
            return false;
        }
        let (every, cooldown_ticks) = boon.rhythm(held.strength);
        held.count = held.count.saturating_add(1);
        if held.count < every {
            return false;
        }
        (held.count, held.wait_ticks) = (0, cooldown_ticks);
        self.spend(boon.costs_shards.into());
        true
    }

    /// Runs the cooldowns and the buffs down, and beats the pulse.
    pub(super) fn update_boons(&mut self) {
        let (is_fighting, mut has_changed) = (!self.foes.is_empty(), false);
        for held in &mut self.held {
            held.wait_ticks -=
                u32::from(held.wait_ticks > 0 && (is_fighting || held.wait_ticks < SHORT_COOLDOWN_TICKS));
            held.buff_ticks = held.buff_ticks.saturating_sub(1);
            has_changed |= held.buff_ticks == 0 && take(&mut held.stacks) > 0;
        }
        if has_changed {
            self.sum_stats();
        }
        if is_fighting && self.room_ticks.is_multiple_of(PULSE_TICKS) {
            self.trigger_soon(Trigger::Pulse, self.at_hero());
        }
    }
}
