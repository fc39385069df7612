//! Sets off the effects of boons and heavy attacks.

use glam::Vec2;

use super::Sorrow;
use super::blows::Blow;
use super::entities::Shot;
use super::events::SorrowEvent;
use super::movement::DASH_TICKS;
use super::tables::{HeroEffect, Missile, Stat, Trigger};
use crate::sim::arena::Zone;
use crate::sim::rng;
use crate::sim::table::Id;

/// How near a swing must come to a shot to turn it.
const DEFLECT_RADIUS: f32 = 0.3;

/// The attack or the dash that sets an effect off.
#[derive(Clone, Copy, Default)]
pub struct Source {
    pub direction: Vec2,
    pub damage: f32,
    /// The ground that it covered, if it was a swing.
    pub swing: Option<Zone>,
}

impl Sorrow {
    /// Boons answer in the order of their table.
    pub(super) fn trigger(&mut self, trigger: Trigger, source: Source) {
        for (id, boon) in self.tables().boons.iter() {
            if self.boons.has(id) {
                boon.effects(trigger).iter().for_each(|effect| self.apply(effect, source));
            }
        }
    }

    /// What the weapon shoots, as the boons have changed it.
    pub(super) fn missile(&self) -> Option<Id<Missile>> {
        let changed = self.boons.iter().filter_map(|(id, _)| self.tables().boons[id].missile.as_ref()).last();
        self.weapon().missile.as_ref().map(|own| changed.unwrap_or(own).id)
    }

    pub(super) fn apply(&mut self, effect: &'static HeroEffect, source: Source) {
        let (tables, from) = (self.tables(), self.arena.hero.position);
        match effect {
            HeroEffect::Heal(hearts) => self.arena.hero.heal(*hearts),
            HeroEffect::Shoot { missile, radians, share } => {
                let aim = source.direction;
                let direction = if *radians == 0.0 { aim } else { rng::direction(*radians).rotate(aim) };
                let missile = missile.as_ref().map(|missile| missile.id).or_else(|| self.missile());
                self.shots
                    .extend(missile.map(|missile| Shot::new(tables, missile, from, direction, source.damage * share)));
            }
            HeroEffect::Blast(blast) => {
                let damage = blast.damage * self.stats[Stat::Damage] + blast.share * source.damage;
                let (push, breaks_guard, stagger_ticks) = (blast.push, blast.breaks_guard, blast.stagger_ticks);
                self.events.push(SorrowEvent::Blasted(blast));
                self.land_on_zone(
                    Blow { damage, from, push, breaks_guard, stagger_ticks },
                    Zone::circle(from, blast.radius),
                );
            }
            HeroEffect::Deflect { missile, share } => {
                let is_met =
                    |shot: &Shot| source.swing.is_some_and(|swing| swing.covers(shot.position, DEFLECT_RADIUS));
                for shot in self.shots.iter_mut().filter(|shot| shot.is_hostile() && is_met(shot)) {
                    *shot = Shot::new(tables, missile.id, shot.position, -shot.direction, share * source.damage);
                }
            }
            HeroEffect::PiercingDash => {
                if self.movement.dash_ticks == 0 {
                    self.dash(source.direction);
                }
                let (direction, ticks_gone) = (self.movement.dash_direction, DASH_TICKS - self.movement.dash_ticks);
                self.combo.piercing_from = Some(from - direction * ticks_gone as f32 * self.arena.hero.step.length());
            }
        }
    }
}
