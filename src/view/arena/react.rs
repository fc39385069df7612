//! The feel of each event: its animation, effect, number, sound, hit-stop, shake and rumble.

use glam::Vec2;

use super::{ArenaView, Corpse};
use crate::model::Role;
use crate::sim::arena::{Arena, Event};
use crate::sound::Cue;
use crate::view::{Feedback, Tone, above};

const HIT_STOP_SECONDS: f32 = 0.03;
const CRIT_STOP_SECONDS: f32 = 0.06;
const HERO_SWING_SECONDS: f32 = 0.5;
const ENEMY_SWING_SECONDS: f32 = 0.55;

impl ArenaView {
    /// Call after every tick.
    pub fn observe(&mut self, arena: &Arena, feedback: &mut Feedback) {
        let hero = &arena.hero;
        for event in &arena.events {
            match *event {
                Event::Cleave { origin, direction } => {
                    self.hero.strike(Role::Attack, direction, HERO_SWING_SECONDS);
                    self.effects.slash(origin, direction, &hero.stats, self.heavy_hits, self.backhand);
                    feedback.play(self.swing_cue);
                }
                Event::Hit { enemy, position, damage, critical, fatal } => {
                    match self.minor_hits.iter().position(|(id, _)| *id == enemy) {
                        Some(minor) => {
                            let (_, style) = self.minor_hits.remove(minor);
                            self.effects.flourish(above(position, 0.5), style, 1);
                            self.count_up(enemy, position, Tone::Minor(damage, style.1));
                        }
                        None => self.show_hit(enemy, position, position - hero.position, damage, critical, feedback),
                    }
                    if fatal {
                        let mut body = *self.body(enemy);
                        body.animator.die(body.body_look.crumble_seconds.min(1.1));
                        self.corpses.push(Corpse { body, position: position + body.lean, progress: 0.0 });
                        self.effects.death(position);
                        self.labels.hurry(enemy);
                        feedback.play_from(Cue::EnemyDeath, position.x - hero.position.x);
                    }
                }
                Event::EnemySwing { enemy, position } => {
                    let toward = (hero.position - position).normalize_or(Vec2::Y);
                    self.body(enemy).animator.strike(Role::Attack, toward, ENEMY_SWING_SECONDS);
                    self.effects.smash(position + toward * 1.2);
                    feedback.play_from(Cue::EnemySwing, position.x - hero.position.x);
                }
                Event::Wound { from, damage } => self.show_wound(arena, from, damage, feedback),
                Event::OrbTaken { .. } => {
                    self.effects.orb_taken(hero.position, self.orb_style.0);
                    feedback.play(self.orb_style.1);
                }
            }
        }
    }

    fn show_hit(
        &mut self,
        enemy: u32,
        position: Vec2,
        offset: Vec2,
        damage: f32,
        critical: bool,
        feedback: &mut Feedback,
    ) {
        let (away, heavy) = (offset.normalize_or(Vec2::Y), self.heavy_hits);
        let body = self.body(enemy);
        let push = if critical || heavy { 0.42 } else { 0.28 } * if body.body_look.is_boss { 0.3 } else { 1.0 };
        body.animator.take_blow(away * push);
        body.unstruck_seconds = 0.0;
        self.effects.hit(position, away, critical, heavy);
        let tone = if critical { Tone::Critical(damage) } else { Tone::Damage(damage) };
        self.count_up(enemy, position, tone);
        let (cue, stop, rumble) = match (critical, heavy) {
            (true, _) => (Cue::Crit, CRIT_STOP_SECONDS, 0.55),
            (false, true) => (Cue::HeavyHit, HIT_STOP_SECONDS, 0.35),
            (false, false) => (Cue::Hit, HIT_STOP_SECONDS, 0.22),
        };
        feedback.play_from(cue, offset.x);
        // The longest, not the sum, so that a swing stops time once however many it hits.
        feedback.hit_stop_seconds = feedback.hit_stop_seconds.max(stop);
        feedback.rumble = feedback.rumble.max(rumble);
        if critical {
            feedback.shake(0.11);
        }
    }

    /// Over its head and its bar, where a number hides no face.
    fn count_up(&mut self, enemy: u32, position: Vec2, tone: Tone) {
        self.labels.add_damage(enemy, above(position, self.height_of(enemy) + 0.55), tone);
    }

    fn show_wound(&mut self, arena: &Arena, from: Vec2, damage: f32, feedback: &mut Feedback) {
        let hero = &arena.hero;
        let away = (hero.position - from).normalize_or(Vec2::Y);
        self.hero.take_blow(away * 0.25);
        self.effects.wound(hero.position, away);
        self.labels.add(above(hero.position, self.hero_figure.height + 0.3), Tone::Wound(damage));
        feedback.shake(0.2);
        (self.pain, self.was_wounded, feedback.rumble) = (1.0, true, 0.9);
        feedback.play(if hero.is_dead() { Cue::HeroDeath } else { Cue::Wound });
        if hero.is_dead() {
            self.hero.die(self.hero_figure.seconds(Role::Death).clamp(0.7, 1.4));
        }
    }
}
