//! Shows an [`Arena`]: its hero, enemies and orbs, and the feel of what happens to them.

use glam::{Vec2, Vec3, vec3};

use super::animator::Animator;
use super::bursts::{DECAL_HEIGHT, ORB_LIGHT};
use super::effects::{Effects, MOST_MOTES};
use super::follow::Follow;
use super::labels::Labels;
use super::{Feedback, Figure, Slot, Tone, above, easing};
use crate::model::Role;
use crate::render::{Instance, Lamp, Look, ModelId, Scene, Shape, Sprite};
use crate::sim::TICK_SECONDS;
use crate::sim::arena::{Arena, Event};
use crate::sound::Cue;

const HIT_STOP_SECONDS: f32 = 0.03;
const CRIT_STOP_SECONDS: f32 = 0.06;
const HERO_SWING_SECONDS: f32 = 0.5;
const ENEMY_SWING_SECONDS: f32 = 0.55;
const CRUMBLE_SECONDS: f32 = 0.4;
/// An enemy raises its weapon inside this distance.
const MENACE_RANGE: f32 = 3.1;
const LOW_HEALTH_SHARE: f32 = 0.3;
const HEARTBEAT_SECONDS: f32 = 0.9;
const ROOM_FOR_SCENERY: usize = 1024;
const WOUND_COLOUR: Vec3 = vec3(0.75, 0.02, 0.02);
const SILHOUETTE: Vec3 = vec3(0.75, 0.62, 0.34);

#[derive(Clone, Copy)]
struct Body {
    animator: Animator,
    /// Where its health bar's pale tail has drained to.
    drained_hp: f32,
}

struct Corpse {
    animator: Animator,
    position: Vec2,
    progress: f32,
}

pub struct ArenaView {
    pub effects: Effects,
    pub labels: Labels,
    pub follow: Follow,
    /// Makes the hero's blows look and sound heavier.
    pub heavy_hits: bool,
    hero_figure: Figure,
    enemy_figure: Figure,
    orb: ModelId,
    hero: Animator,
    /// By enemy id, from `first_id`.
    bodies: Vec<Body>,
    first_id: u32,
    corpses: Vec<Corpse>,
    /// From 1 at a wound down to 0.
    pain: f32,
    was_wounded: bool,
    /// Through one beat of the heart, while health is low.
    heartbeat: f32,
}

impl ArenaView {
    pub fn new(hero_figure: Figure, enemy_figure: Figure, orb: ModelId) -> Self {
        Self {
            effects: Effects::new(0),
            labels: Labels::new(),
            follow: Follow::default(),
            heavy_hits: false,
            hero_figure,
            enemy_figure,
            orb,
            hero: Animator::default(),
            bodies: Vec::new(),
            first_id: 0,
            corpses: Vec::new(),
            pain: 0.0,
            was_wounded: false,
            heartbeat: 0.0,
        }
    }

    pub fn figure_mut(&mut self, slot: Slot) -> &mut Figure {
        match slot {
            Slot::Hero => &mut self.hero_figure,
            Slot::Enemy => &mut self.enemy_figure,
        }
    }

    /// Forgets the last room and takes in a new one.
    pub fn enter(&mut self, arena: &Arena) {
        let enemies = &arena.enemies;
        self.effects.clear();
        self.labels.clear();
        self.corpses.clear();
        self.corpses.reserve(enemies.len());
        (self.pain, self.was_wounded) = (0.0, false);
        self.hero = Animator::new(arena.hero.facing, 0.0);
        self.first_id = enemies.id.first().copied().unwrap_or(0);
        self.bodies.clear();
        for ((id, position), hp) in enemies.id.iter().zip(&enemies.position).zip(&enemies.hp) {
            let animator = Animator::new(-position.normalize_or(Vec2::Y), variety(*id));
            self.bodies.resize((id - self.first_id + 1) as usize, Body { animator, drained_hp: *hp });
        }
    }

    fn body(&mut self, id: u32) -> &mut Body {
        &mut self.bodies[(id - self.first_id) as usize]
    }

    /// Call after every tick.
    pub fn observe(&mut self, arena: &Arena, feedback: &mut Feedback) {
        let hero = &arena.hero;
        for event in &arena.events {
            match *event {
                Event::Cleave { origin, direction } => {
                    self.hero.strike(direction, HERO_SWING_SECONDS);
                    self.effects.slash(origin, direction, &hero.stats, self.heavy_hits);
                    feedback.play(Cue::Swing);
                }
                Event::Hit { enemy, position, damage, critical, fatal } => {
                    self.show_hit(enemy, position, position - hero.position, damage, critical, feedback);
                    if fatal {
                        let mut animator = self.body(enemy).animator;
                        animator.die(CRUMBLE_SECONDS);
                        self.corpses.push(Corpse { animator, position, progress: 0.0 });
                        self.effects.death(position);
                        feedback.play_from(Cue::EnemyDeath, position.x - hero.position.x);
                    }
                }
                Event::EnemySwing { enemy, position } => {
                    let toward = (hero.position - position).normalize_or(Vec2::Y);
                    self.body(enemy).animator.strike(toward, ENEMY_SWING_SECONDS);
                    self.effects.smash(position + toward * 1.2);
                    feedback.play_from(Cue::EnemySwing, position.x - hero.position.x);
                }
                Event::Wound { from, damage } => self.show_wound(arena, from, damage, feedback),
                Event::OrbTaken { .. } => {
                    self.effects.orb_taken(hero.position);
                    feedback.play(Cue::Orb);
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
        self.body(enemy).animator.take_blow(away * if critical || heavy { 0.42 } else { 0.28 });
        self.effects.hit(position, away, critical, heavy);
        let tone = if critical { Tone::Critical(damage) } else { Tone::Damage(damage) };
        self.labels.add(above(position + away * 0.4, self.enemy_figure.height + 0.5), tone);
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
            self.follow.shake(0.11);
        }
    }

    fn show_wound(&mut self, arena: &Arena, from: Vec2, damage: f32, feedback: &mut Feedback) {
        let hero = &arena.hero;
        let away = (hero.position - from).normalize_or(Vec2::Y);
        self.hero.take_blow(away * 0.25);
        self.effects.wound(hero.position, away);
        self.labels.add(above(hero.position, self.hero_figure.height + 0.3), Tone::Wound(damage));
        self.follow.shake(0.2);
        (self.pain, self.was_wounded, feedback.rumble) = (1.0, true, 0.9);
        feedback.play(if hero.is_dead() { Cue::HeroDeath } else { Cue::Wound });
        if hero.is_dead() {
            self.hero.die(self.hero_figure.seconds(Role::Death).clamp(0.7, 1.4));
        }
    }

    /// `in_play` is false while the rules stand still, and then so does everyone's gait.
    pub fn animate(&mut self, arena: &Arena, in_play: bool, seconds: f32, feedback: &mut Feedback) {
        let (hero, enemies) = (&arena.hero, &arena.enemies);
        let ticks_a_second = if in_play { 1.0 / TICK_SECONDS } else { 0.0 };
        if self.hero.advance(&self.hero_figure, hero.step * ticks_a_second, hero.facing, seconds) {
            self.effects.footfall(hero.position);
            feedback.play(Cue::Footstep);
        }
        let drain = easing(5.0, seconds);
        for (index, id) in enemies.id.iter().enumerate() {
            let body = &mut self.bodies[(id - self.first_id) as usize];
            let (toward, distance) = (hero.position - enemies.position[index]).normalize_and_length();
            body.animator.menace(in_play && distance < MENACE_RANGE, seconds);
            body.animator.advance(&self.enemy_figure, enemies.step[index] * ticks_a_second, toward, seconds);
            body.drained_hp += (enemies.hp[index] - body.drained_hp) * drain;
        }
        self.corpses.retain_mut(|corpse| {
            corpse.animator.advance(&self.enemy_figure, Vec2::ZERO, Vec2::Y, seconds);
            corpse.progress += seconds / CRUMBLE_SECONDS;
            corpse.progress < 1.0
        });
        self.effects.advance(seconds);
        self.labels.advance(seconds);
        self.follow.advance(seconds);
        self.pain = (self.pain - seconds * 2.5).max(0.0);

        if !in_play || hero.hp > LOW_HEALTH_SHARE * hero.stats.max_hp {
            self.heartbeat = 1.0;
        } else if self.heartbeat >= 1.0 {
            self.heartbeat = 0.0;
            feedback.play(Cue::Heartbeat);
        } else {
            self.heartbeat = (self.heartbeat + seconds / HEARTBEAT_SECONDS).min(1.0);
        }
    }

    /// From 1 as the heart beats at low health, down to 0.
    pub fn alarm(&self) -> f32 {
        (1.0 - self.heartbeat).powi(2)
    }

    /// Sizes an empty scene for the busiest frame that this room could bring, so that no frame allocates.
    pub fn make_room(&self, scene: &mut Scene) {
        let things = 2 * self.bodies.len() + ROOM_FOR_SCENERY;
        scene.instances.reserve(things);
        scene.decals.reserve(things + MOST_MOTES);
        scene.particles.reserve(things + MOST_MOTES);
        scene.lamps.reserve(8);
    }

    /// `lag` is the share of the last tick that has yet to be shown.
    pub fn draw(&self, arena: &Arena, lag: f32, scene: &mut Scene) {
        let enemies = &arena.enemies;
        scene.grade.edge_colour = WOUND_COLOUR;
        scene.grade.edge_strength = (0.75 * self.pain * self.pain).max(0.3 * self.alarm());

        self.draw_hero(arena, lag, scene);
        for (index, id) in enemies.id.iter().enumerate() {
            let animator = &self.bodies[(id - self.first_id) as usize].animator;
            let tint = vec3(0.8, 0.95, 1.15).lerp(vec3(1.2, 1.05, 0.85), variety(*id));
            let look = Look {
                tint,
                flash: 0.55 * animator.flash,
                flash_colour: vec3(1.0, 0.9, 0.75),
                rim: 0.7,
                ..Look::default()
            };
            let position = enemies.position[index] - enemies.step[index] * lag;
            scene.instances.push(animator.instance(&self.enemy_figure, position, look));
        }
        for corpse in &self.corpses {
            let look = Look {
                crumble: (corpse.progress * 1.4 - 0.4).max(0.0),
                flash: 0.55 * corpse.animator.flash,
                ..Look::default()
            };
            scene.instances.push(corpse.animator.instance(&self.enemy_figure, corpse.position, look));
        }
        self.effects.draw(scene);
        self.draw_orbs(arena, lag, scene);
        self.draw_health_bars(arena, lag, scene);
    }

    fn draw_hero(&self, arena: &Arena, lag: f32, scene: &mut Scene) {
        let hero = &arena.hero;
        let position = hero.position - hero.step * lag;
        let blinking = hero.invulnerable_ticks > 0 && !hero.is_dead();
        let blink = if blinking { (hero.invulnerable_ticks as f32 * 0.2).sin().powi(2) } else { 0.0 };
        let look = Look {
            flash: (0.7 * self.hero.flash).max(blink * if self.was_wounded { 0.3 } else { 0.06 }),
            flash_colour: Vec3::ONE.lerp(vec3(1.0, 0.1, 0.05), self.hero.flash),
            rim: 0.8,
            ..Look::default()
        };
        scene.instances.push(self.hero.instance(&self.hero_figure, position, look));
        scene.silhouette = Some((self.hero_figure.model, SILHOUETTE));
    }

    fn draw_orbs(&self, arena: &Arena, lag: f32, scene: &mut Scene) {
        for (position, step) in arena.orbs.position.iter().zip(&arena.orbs.step) {
            let place = *position - *step * lag;
            let phase = scene.seconds * 3.0 + place.x + place.y;
            let centre = above(place, 0.75 + 0.13 * phase.sin());
            let look = Look { casts_shadow: false, ..Look::default() };
            scene.instances.push(Instance { scale: 1.25, look, ..Instance::new(self.orb, centre, phase) });
            scene.decals.push(Sprite::decal(Shape::Glow, above(place, DECAL_HEIGHT), 0.9, ORB_LIGHT * 0.22));
            let trail = above(*step, 0.0) * 9.0;
            scene.particles.push(Sprite {
                axis: trail,
                lift: 0.3,
                ..Sprite::particle(Shape::Glow, centre - trail / 3.0, 0.6, ORB_LIGHT * 0.9)
            });
        }
        if let Some(first) = arena.orbs.position.first() {
            scene.lamps.push(Lamp { position: above(*first, 0.9), colour: ORB_LIGHT * 1.2, range: 3.0 });
        }
    }

    fn draw_health_bars(&self, arena: &Arena, lag: f32, scene: &mut Scene) {
        let enemies = &arena.enemies;
        for index in (0..enemies.len()).filter(|index| enemies.hp[*index] < enemies.max_hp[*index]) {
            let position = above(enemies.position[index] - enemies.step[index] * lag, self.enemy_figure.height + 0.75);
            scene.particles.push(Sprite {
                cover: 1.0,
                lift: 4.0,
                progress: enemies.hp[index] / enemies.max_hp[index],
                detail: self.bodies[(enemies.id[index] - self.first_id) as usize].drained_hp / enemies.max_hp[index],
                ..Sprite::particle(Shape::Bar, position, 0.52, vec3(0.7, 0.06, 0.04))
            });
        }
    }
}

/// A number from 0 to 1 that differs widely between neighbouring ids.
fn variety(id: u32) -> f32 {
    f32::from((id as u16).wrapping_mul(40_503)) / 65_536.0
}
