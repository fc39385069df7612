//! What one of the hero's blows does to those that it strikes.

use glam::Vec2;

use super::Sorrow;
use super::entities::{Foe, FoeState};
use super::events::SorrowEvent;
use super::tables::EnemyKind;
use crate::sim::arena::Zone;

#[derive(Clone, Copy, Default)]
pub struct Blow {
    pub damage: f32,
    pub from: Vec2,
    pub push: f32,
    /// It goes through a shield.
    pub breaks_guard: bool,
    /// Above zero, it cuts short whatever a lesser enemy was doing.
    pub stagger_ticks: u32,
}

/// Whether one of this kind cannot be hurt among these enemies.
pub fn is_warded(kind: &EnemyKind, foes: &[Foe]) -> bool {
    kind.ward.as_ref().is_some_and(|ward| foes.iter().any(|foe| foe.kind == ward.by.id))
}

/// The share of a blow that gets past its shield and armour.
fn share_taken(foe: &Foe, kind: &EnemyKind, toward_blow: Vec2, breaks_guard: bool) -> f32 {
    let is_guarding = !breaks_guard && foe.state != FoeState::Recovering;
    let shield = kind.shield.filter(|shield| is_guarding && toward_blow.dot(foe.facing) >= shield.alignment);
    let armour =
        kind.armour.map(|armour| if foe.state == FoeState::Stunned { armour.stunned_share } else { armour.share });
    shield.map_or(1.0, |shield| shield.share) * armour.unwrap_or(1.0)
}

impl Sorrow {
    pub(super) fn land_on_zone(&mut self, blow: Blow, zone: Zone) {
        let enemies = &self.tables().enemies;
        self.land(blow, |foe, position| zone.covers(position, enemies[foe.kind].radius));
    }

    /// Strikes every enemy that `reaches` picks, and removes those that it kills.
    pub(super) fn land(&mut self, blow: Blow, reaches: impl Fn(&Foe, Vec2) -> bool) {
        let (enemies, first_event) = (&self.tables().enemies, self.arena.events.len());
        let (foes, threats, events) = (&mut self.foes, &mut self.threats, &mut self.events);
        self.arena.strike(blow.damage, |index, position| {
            let kind = &enemies[foes[index].kind];
            let (is_warded, foe) = (is_warded(kind, foes), &mut foes[index]);
            if foe.state == FoeState::Arriving || !reaches(foe, position) {
                return 0.0;
            }
            let away = (position - blow.from).normalize_or(Vec2::Y);
            let share = if is_warded { 0.0 } else { share_taken(foe, kind, -away, blow.breaks_guard) };
            events.extend((share < 1.0).then_some(SorrowEvent::Blocked(position)));
            if share > 0.0 {
                foe.unstruck_ticks = 0;
            }
            if share > 0.0 && !foe.tough && !kind.boss && kind.speed > 0.0 {
                if blow.stagger_ticks > 0 {
                    threats.retain(|threat| threat.maker != foe.id);
                    foe.begin(FoeState::Recovering, blow.stagger_ticks);
                }
                // An attack stays where its warning said.
                if matches!(foe.state, FoeState::Hunting | FoeState::Recovering) {
                    foe.carried = away * blow.push;
                }
            }
            share
        });
        self.remove_slain(first_event);
    }
}
