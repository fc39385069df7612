//! The hero's cleave and the enemies' blows.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Arena, Event, Pursuit, without_negative_zero};
use crate::sim::Input;

impl Arena {
    /// Cleaves if the attack is ready and the button is down, or was pressed a moment too soon.
    pub fn hero_attacks(&mut self, input: Input) {
        let hero = &mut self.hero;
        if input.attack && !hero.attack_was_down {
            hero.kept_press_ticks = hero.stats.early_press_ticks + 1;
        }
        hero.attack_was_down = input.attack;
        if hero.cooldown_ticks == 0 && (input.attack || hero.kept_press_ticks > 0) {
            hero.cooldown_ticks = hero.stats.cooldown_ticks;
            hero.kept_press_ticks = 0;
            self.cleave();
        }
    }

    pub fn cleave(&mut self) {
        let (origin, stats) = (self.hero.position, self.hero.stats);
        let aim = self.enemies.nearest(origin, stats.aim_range).and_then(Vec2::try_normalize);
        let direction = aim.map_or(self.hero.heading, without_negative_zero);
        self.hero.facing = direction;
        self.events.push(Event::Cleave { origin, direction });

        // A full circle must not miss what is straight behind through rounding.
        let least_alignment = if stats.arc_radians >= TAU { -2.0 } else { libm::cosf(stats.arc_radians / 2.0) };
        let enemies = &mut self.enemies;
        for ((&enemy, &position), hp) in enemies.id.iter().zip(&enemies.position).zip(&mut enemies.hp) {
            let offset = position - origin;
            let distance = offset.length();
            if distance <= stats.range && offset.dot(direction) >= least_alignment * distance {
                let critical = self.dice.below(100) < stats.crit_percent;
                let damage = if critical { stats.attack * stats.crit_multiplier } else { stats.attack };
                *hp -= damage;
                self.events.push(Event::Hit { enemy, position, damage, critical, fatal: *hp <= 0.0 });
            }
        }
        enemies.remove_dead();
    }

    /// Each enemy in reach swings when it is ready, whether or not the hero can be hurt.
    pub fn enemies_attack(&mut self, pursuit: &Pursuit) {
        let (enemies, hero) = (&mut self.enemies, &mut self.hero);
        for (index, cooldown) in enemies.cooldown_ticks.iter_mut().enumerate() {
            *cooldown = cooldown.saturating_sub(1);
            let position = enemies.position[index];
            if *cooldown > 0 || position.distance_squared(hero.position) > pursuit.reach * pursuit.reach {
                continue;
            }
            *cooldown = pursuit.cooldown_ticks;
            self.events.push(Event::EnemySwing { enemy: enemies.id[index], position });
            if hero.invulnerable_ticks == 0 {
                let damage = enemies.damage[index];
                hero.hp = if damage < hero.hp { hero.hp - damage } else { 0.0 };
                hero.invulnerable_ticks = hero.stats.mercy_ticks;
                self.events.push(Event::Wound { from: position, damage });
            }
        }
    }
}
