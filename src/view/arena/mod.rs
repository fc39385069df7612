//! Shows an [`Arena`]: what the view remembers of its hero and enemies, and how that moves on between ticks.

mod draw;
mod react;

use glam::Vec2;

use super::animator::Animator;
use super::effects::Effects;
use super::labels::Labels;
use super::{Feedback, Figure, Slot, easing};
use crate::render::ModelId;
use crate::sim::TICK_SECONDS;
use crate::sim::arena::Arena;
use crate::sound::Cue;

const CRUMBLE_SECONDS: f32 = 0.4;
/// An enemy raises its weapon inside this distance.
const MENACE_RANGE: f32 = 3.1;
const LOW_HEALTH_SHARE: f32 = 0.3;
const HEARTBEAT_SECONDS: f32 = 0.9;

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
        if arena.hero.is_dead() {
            self.hero.die(TICK_SECONDS);
            self.hero.advance(&self.hero_figure, Vec2::ZERO, Vec2::Y, TICK_SECONDS);
        }
        self.first_id = enemies.id.first().copied().unwrap_or(0);
        self.bodies.clear();
        for ((id, position), hp) in enemies.id.iter().zip(&enemies.position).zip(&enemies.hp) {
            let animator = Animator::new((arena.hero.position - *position).normalize_or(Vec2::Y), variety(*id));
            self.bodies.resize((id - self.first_id + 1) as usize, Body { animator, drained_hp: *hp });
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
}

/// A number from 0 to 1 that differs widely between neighbouring ids.
fn variety(id: u32) -> f32 {
    f32::from((id as u16).wrapping_mul(40_503)) / 65_536.0
}
