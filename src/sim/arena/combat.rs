//! The hero's blows and the enemies'.

use std::ops::Range;

use glam::Vec2;

use super::{Arena, Event, Pursuit, Zone, without_negative_zero};
use crate::sim::Input;

impl Arena {
    /// Cleaves if the attack is ready and asked for.
    pub fn hero_attacks(&mut self, input: Input) {
        if self.hero.takes_attack(input) {
            self.cleave();
        }
    }

    /// Toward the nearest enemy, hitting each whose centre is inside.
    pub fn cleave(&mut self) {
        let aim = self.enemies.nearest(self.hero.position, self.hero.stats.aim_range).and_then(Vec2::try_normalize);
        let zone = self.swing(aim.map_or(self.hero.heading, without_negative_zero));
        self.strike(self.hero.stats.attack, |_, position| f32::from(zone.covers(position, 0.0)));
    }

    /// Turns the hero to a cleave, and returns the ground that it covers.
    pub fn swing(&mut self, direction: Vec2) -> Zone {
        let (origin, stats) = (self.hero.position, self.hero.stats);
        self.hero.facing = direction;
        self.events.push(Event::Cleave { origin, direction });
        Zone::arc(origin, direction, stats.range, stats.arc_radians)
    }

    /// Deals each enemy the share of some damage that `share` gives for its index and position. The dead are removed.
    pub fn strike(&mut self, damage: f32, share: impl FnMut(usize, Vec2) -> f32) {
        self.strike_among(0..self.enemies.len(), damage, share);
    }

    /// The same, for only the enemies with these indices.
    pub fn strike_among(&mut self, indices: Range<usize>, damage: f32, mut share: impl FnMut(usize, Vec2) -> f32) {
        let (enemies, stats) = (&mut self.enemies, &self.hero.stats);
        let all = enemies.id.iter().zip(&enemies.position).zip(&mut enemies.hp).enumerate();
        for (index, ((&enemy, &position), hp)) in all.take(indices.end).skip(indices.start) {
            let damage = damage * share(index, position);
            if damage > 0.0 {
                let critical = self.dice.below(100) < stats.crit_percent;
                let damage = if critical { damage * stats.crit_multiplier } else { damage };
                *hp -= damage;
                self.events.push(Event::Hit { enemy, position, damage, critical, fatal: *hp <= 0.0 });
            }
        }
        enemies.remove_dead();
    }

    /// Returns whether the hero could be hurt.
    pub fn wound(&mut self, from: Vec2, damage: f32) -> bool {
        let hero = &mut self.hero;
        let is_open = hero.invulnerable_ticks == 0;
        if is_open {
            hero.hp = if damage < hero.hp { hero.hp - damage } else { 0.0 };
            hero.invulnerable_ticks = hero.stats.mercy_ticks;
            self.events.push(Event::Wound { from, damage });
        }
        is_open
    }

    /// Each enemy in reach swings when it is ready, whether or not the hero can be hurt.
    pub fn enemies_attack(&mut self, pursuit: &Pursuit) {
        for index in 0..self.enemies.len() {
            let (position, cooldown) = (self.enemies.position[index], &mut self.enemies.cooldown_ticks[index]);
            *cooldown = cooldown.saturating_sub(1);
            if *cooldown == 0 && position.distance_squared(self.hero.position) <= pursuit.reach * pursuit.reach {
                *cooldown = pursuit.cooldown_ticks;
                self.events.push(Event::EnemySwing { enemy: self.enemies.id[index], position });
                self.wound(position, self.enemies.damage[index]);
            }
        }
    }
}
