//! The hero's attacks, light and heavy: when each may happen, and where it is aimed.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Sorrow;
use super::blows::{Blow, is_warded};
use super::effects::Source;
use super::entities::{Origin, Shot};
use super::events::SorrowEvent;
use super::movement::DASH_TICKS;
use super::tables::{HeroEffect, Stat, Trigger};
use crate::sim::Input;
use crate::sim::arena::{Zone, without_negative_zero};

/// The combo starts over after a pause this long.
const COMBO_MEMORY_TICKS: u32 = 40;
const PIERCE_HALF_WIDTH: f32 = 1.1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Combo {
    /// The next attack's place in the weapon's combo.
    pub swing: u8,
    pub memory_ticks: u32,
    pub heavy_cooldown_ticks: u32,
    pub kept_heavy_ticks: u32,
    /// Where a piercing dash began, while it lasts.
    pub piercing_from: Option<Vec2>,
}

impl Sorrow {
    /// The player's own aim, or else the nearest enemy that is in sight and can be hurt.
    fn aim(&self, input: Input) -> Vec2 {
        let hero = &self.arena.hero;
        let targets = self.foes.iter().zip(&self.arena.enemies.position).filter_map(|(foe, position)| {
            let (kind, (toward, distance)) = (self.kind_of(foe), (*position - hero.position).normalize_and_length());
            let gap = distance - kind.radius;
            let is_open = foe.is_present() && !is_warded(kind, &self.foes);
            (is_open && gap <= hero.stats.aim_range && self.room.is_in_sight(hero.position, *position))
                .then_some((gap, toward))
        });
        let nearest = || targets.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, toward)| toward);
        without_negative_zero(input.aimed().or_else(nearest).unwrap_or(hero.heading))
    }

    pub(super) fn hero_attacks(&mut self, input: Input) {
        let combo = &mut self.combo;
        for timer in [&mut combo.memory_ticks, &mut combo.heavy_cooldown_ticks, &mut combo.kept_heavy_ticks] {
            *timer = timer.saturating_sub(1);
        }
        if input.heavy {
            combo.kept_heavy_ticks = self.arena.hero.stats.early_press_ticks + 1;
        }
        if combo.memory_ticks == 0 {
            combo.swing = 0;
        }
        if self.arena.hero.cooldown_ticks == 0 {
            self.ready_attack();
        }
        let is_heavy_due = self.combo.kept_heavy_ticks > 0 && self.combo.heavy_cooldown_ticks == 0;
        if let Some(damage) = self.heavy_damage().filter(|_| is_heavy_due) {
            self.heavy_attack(self.aim(input), damage);
        }
        if self.arena.hero.takes_attack(input) {
            self.light_attack(self.aim(input));
        }
    }

    fn light_attack(&mut self, direction: Vec2) {
        let (weapon, swing, stats) = (self.weapon(), self.combo.swing, self.arena.hero.stats);
        let (from, length) = (self.arena.hero.position, weapon.combo.len() as u8);
        self.combo.swing = (swing % length + 1) % length;
        self.combo.memory_ticks = stats.cooldown_ticks + COMBO_MEMORY_TICKS;
        self.movement.slowed_ticks = weapon.slowdown.ticks;
        self.events.push(SorrowEvent::Swung { swing, direction });
        let (mut source, origin) = (Source::at(from, direction, stats.attack), Origin::Attack);
        if let Some(missile) = self.missile() {
            self.arena.hero.facing = direction;
            self.shots.push(Shot { origin, ..Shot::new(self.tables(), missile, from, direction, stats.attack) });
        } else {
            let (zone, stagger_ticks) = (self.arena.swing(direction), self.stats.whole(Stat::StaggerTicks));
            let push = weapon.push + self.stats[Stat::Push];
            self.land_on_zone(
                Blow { damage: stats.attack, from, push, stagger_ticks, origin, ..Blow::default() },
                zone,
            );
            source.path = Some(zone);
        }
        if self.combo.swing == 0 {
            self.trigger(Trigger::ComboEnd, source);
        }
        self.trigger(Trigger::Attack, source);
    }

    fn heavy_attack(&mut self, aim: Vec2, damage: f32) {
        self.combo.heavy_cooldown_ticks = self.stats.whole(Stat::HeavyCooldownTicks);
        self.combo.kept_heavy_ticks = 0;
        let effect = &self.weapon().heavy;
        self.apply(effect, Source { origin: Origin::Heavy, ..Source::at(self.arena.hero.position, aim, damage) });
        let direction = if matches!(effect, HeroEffect::PiercingDash) { self.movement.dash_direction } else { aim };
        let hero = &mut self.arena.hero;
        (hero.facing, hero.cooldown_ticks) = (direction, hero.cooldown_ticks.max(DASH_TICKS));
        self.events.push(SorrowEvent::Heavy { direction });
    }

    /// A piercing dash cuts everything on its line as it ends.
    pub(super) fn end_dash(&mut self) {
        let (end, direction) = (self.arena.hero.position, self.movement.dash_direction);
        if let Some((from, damage)) = self.combo.piercing_from.take().zip(self.heavy_damage()) {
            let zone = Zone::lane(from, direction, from.distance(end) + 1.0, PIERCE_HALF_WIDTH);
            self.events.push(SorrowEvent::Pierced(zone));
            self.land_on_zone(
                Blow { damage, from, breaks_guard: true, origin: Origin::Heavy, ..Blow::default() },
                zone,
            );
        }
        let from = self.movement.dash_from;
        let path = Some(Zone::lane(from, direction, from.distance(end) + 0.5, PIERCE_HALF_WIDTH));
        self.trigger(Trigger::DashEnd, Source { direction, path, ..self.at_hero() });
    }
}
