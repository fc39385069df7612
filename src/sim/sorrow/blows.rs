//! What one of the hero's blows does to those that it strikes.

use std::ops::Range;

use glam::Vec2;

use super::Sorrow;
use super::entities::{Foe, FoeState, Origin};
use super::events::SorrowEvent;
use super::tables::{EnemyKind, Status, Trigger};
use crate::sim::arena::{Event, Zone};

/// A pull stops an enemy this far short.
const PULL_GAP: f32 = 1.0;
/// It crosses any room.
const MAX_PUSH: f32 = 40.0;

#[derive(Clone, Copy, Default)]
pub struct Blow {
    pub damage: f32,
    pub from: Vec2,
    pub push: f32,
    /// It goes through a shield.
    pub breaks_guard: bool,
    /// Above zero, it cuts short whatever a lesser enemy was doing.
    pub stagger_ticks: u32,
    pub inflicts: Option<(Status, f32)>,
    pub origin: Origin,
}

/// Whether one of this kind cannot be hurt among these enemies.
pub fn is_warded(kind: &EnemyKind, foes: &[Foe]) -> bool {
    kind.ward.as_ref().is_some_and(|ward| foes.iter().any(|foe| foe.kind == ward.by.id))
}

fn is_shielded(foe: &Foe, kind: &EnemyKind, toward_blow: Vec2) -> bool {
    !foe.is_exposed() && kind.shield.is_some_and(|shield| toward_blow.dot(foe.facing) >= shield.alignment)
}

/// The share of a blow that gets past its shield, its shell and its armour.
fn share_taken(foe: &Foe, kind: &EnemyKind, is_on_shield: bool) -> f32 {
    let shield = kind.shield.filter(|_| is_on_shield).map_or(1.0, |shield| shield.share);
    let armour =
        kind.armour.map(|armour| if foe.state == FoeState::Stunned { armour.stunned_share } else { armour.share });
    shield * armour.unwrap_or(1.0) * kind.shell.filter(|_| !foe.is_exposed()).unwrap_or(1.0) * (1.0 - foe.protection)
}

fn knock(foe: &mut Foe, blow: &Blow, offset: Vec2) {
    if foe.is_free_to_move() && (blow.push != 0.0 || blow.origin.is_weapon()) {
        let push =
            if blow.push < 0.0 { -(offset.length() - PULL_GAP).clamp(0.01, 0.01 - blow.push) } else { blow.push };
        foe.carried = offset.normalize_or(Vec2::Y) * push.min(MAX_PUSH);
    }
}

impl Sorrow {
    pub(super) fn land_on(&mut self, id: u32, blow: Blow) {
        self.land_among(self.index_of(id).map_or(0..0, |index| index..index + 1), blow, |_, _| true);
    }

    pub(super) fn land_on_zone(&mut self, blow: Blow, zone: Zone) {
        let enemies = &self.tables().enemies;
        self.land(blow, |foe, position| zone.covers(position, enemies[foe.kind].radius));
        if blow.origin.is_weapon() || blow.origin == Origin::Prop {
            self.strike_props(zone);
        }
    }

    /// Strikes every enemy that `reaches` picks, and removes those that it kills.
    pub(super) fn land(&mut self, blow: Blow, reaches: impl Fn(&Foe, Vec2) -> bool) {
        self.land_among(0..self.foes.len(), blow, reaches);
    }

    fn land_among(&mut self, indices: Range<usize>, blow: Blow, reaches: impl Fn(&Foe, Vec2) -> bool) {
        let (tables, first_event, hero) = (self.tables(), self.arena.events.len(), self.hero_state());
        let (foes, threats, events, held) = (&mut self.foes, &mut self.threats, &mut self.events, &self.held);
        let (hero_position, stats, is_status) = (self.arena.hero.position, &self.stats, blow.origin == Origin::Status);
        self.arena.strike_among(indices, blow.damage, |index, position| {
            if !foes[index].is_present() || !reaches(&foes[index], position) {
                return 0.0;
            }
            let kind = &tables.enemies[foes[index].kind];
            let (is_warded, foe) = (is_warded(kind, foes), &mut foes[index]);
            let offset = position - blow.from;
            let is_on_shield = !blow.breaks_guard && is_shielded(foe, kind, -offset.normalize_or(Vec2::Y));
            let is_shrugged = foe.barrier > 0 && !is_status && blow.damage > 0.0;
            foe.barrier -= u8::from(is_shrugged);
            let share = if is_warded || is_shrugged { 0.0 } else { share_taken(foe, kind, is_on_shield) };
            events.extend((share < 1.0 && !is_status && blow.damage > 0.0).then_some(SorrowEvent::Blocked(position)));
            if blow.origin.is_weapon() {
                foe.note_blow(tables, is_on_shield);
            }
            if share == 0.0 {
                return 0.0;
            }
            // What a blow sets off has a share of its bonus already.
            let bonuses = held.iter().filter(|_| blow.origin.is_weapon()).filter_map(|held| {
                let bonus = tables.boons[held.boon].bonus?;
                let bonus = bonus.damage * held.strength * hero.measure(bonus.per, Some((foe, position)));
                events.extend((bonus > 0.0).then_some(SorrowEvent::Fired(held.boon, position)));
                Some(bonus)
            });
            let bonus: f32 = bonuses.sum();
            (foe.unstruck_ticks, foe.was_hurt) = (0, foe.was_hurt || blow.origin.is_weapon());
            blow.inflicts
                .into_iter()
                .for_each(|(status, amount)| foe.statuses.add(status, amount, hero_position, stats));
            if !foe.tough && !kind.boss && kind.speed > 0.0 {
                if blow.stagger_ticks > 0 && foe.state != FoeState::Stunned {
                    threats.retain(|threat| threat.maker != foe.id);
                    foe.begin(FoeState::Recovering, blow.stagger_ticks);
                }
                knock(foe, &blow, offset);
            }
            share * (1.0 + bonus)
        });
        self.note_hits(first_event, blow.origin);
        self.remove_slain(first_event);
    }

    fn note_hits(&mut self, first_event: usize, origin: Origin) {
        for event in first_event..self.arena.events.len() {
            let Event::Hit { enemy, position, damage, critical, fatal } = self.arena.events[event] else { continue };
            let Some(index) = self.index_of(enemy) else { continue };
            let source = self.at_foe(self.foes[index], position, damage);
            let triggers = [
                (origin.is_weapon(), Trigger::Hit),
                (origin == Origin::Heavy, Trigger::HeavyHit),
                (origin.is_weapon() && critical, Trigger::Crit),
                (fatal, Trigger::Kill),
            ];
            for (_, trigger) in triggers.into_iter().filter(|(has_happened, _)| *has_happened) {
                self.trigger_soon(trigger, source);
            }
        }
    }
}
