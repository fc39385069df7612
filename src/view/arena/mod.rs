//! Shows an [`Arena`]: what the view remembers of its hero and enemies, and how that moves on between ticks.

mod draw;
mod findable;
mod react;
mod spacing;

use glam::{Vec2, Vec3};

use super::animator::Animator;
use super::bursts::ORB_LIGHT;
use super::effects::Effects;
use super::labels::Labels;
use super::{Feedback, Figure, Style, easing, variety};
use crate::model::Role;
use crate::render::ModelId;
use crate::sim::TICK_SECONDS;
use crate::sim::arena::Arena;
use crate::sound::Cue;

/// Sprays thin out as the air fills toward this many motes.
const MOTE_BUDGET: usize = 110;
/// Enemies within this many metres of the hero are a crowd from this many.
const CROWD: (f32, usize) = (8.0, 4);
const CRUMBLE_SECONDS: f32 = 0.4;
const LOW_HEALTH_SHARE: f32 = 0.3;
const HEARTBEAT_SECONDS: f32 = 0.9;

/// How one enemy is shown.
#[derive(Clone, Copy)]
pub struct BodyLook {
    /// In [`ArenaView::enemy_figures`].
    pub figure: usize,
    pub tint: Vec3,
    pub is_frozen: bool,
    pub scale: f32,
    /// The share of that size at which it shows, as it comes or goes.
    pub presence: f32,
    /// Half its width, if it is to be drawn clear of others.
    pub girth: Option<f32>,
    /// Radians that it is turned from the way it faces.
    pub spin: f32,
    /// From 0, whole, to 1, dust.
    pub crumble: f32,
    /// A blow lights only its rim.
    pub is_boss: bool,
    /// Above the ground, or below it.
    pub lift: f32,
    pub casts_shadow: bool,
    pub has_bar: bool,
    pub crumble_seconds: f32,
}

impl Default for BodyLook {
    fn default() -> Self {
        Self {
            figure: 0,
            tint: Vec3::ONE,
            is_frozen: false,
            scale: 1.0,
            presence: 1.0,
            girth: None,
            spin: 0.0,
            crumble: 0.0,
            is_boss: false,
            lift: 0.0,
            casts_shadow: true,
            has_bar: true,
            crumble_seconds: CRUMBLE_SECONDS,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Body {
    pub animator: Animator,
    pub body_look: BodyLook,
    /// Where its health bar's pale tail has drained to.
    pub drained_hp: f32,
    /// Since the hero's weapon last hit it.
    unstruck_seconds: f32,
    /// How far from its place it is drawn, to be clear of other enemies.
    lean: Vec2,
}

impl Body {
    fn new(id: u32, facing: Vec2) -> Self {
        let tint = Vec3::new(0.8, 0.95, 1.15).lerp(Vec3::new(1.2, 1.05, 0.85), variety(id));
        let body_look = BodyLook { tint, ..BodyLook::default() };
        Self {
            animator: Animator::new(facing, variety(id)),
            body_look,
            drained_hp: 0.0,
            unstruck_seconds: f32::MAX,
            lean: Vec2::ZERO,
        }
    }
}

#[derive(Clone)]
struct Corpse {
    body: Body,
    position: Vec2,
    progress: f32,
}

#[derive(Clone)]
pub struct ArenaView {
    pub effects: Effects,
    pub labels: Labels,
    /// Makes the hero's blows look and sound heavier.
    pub heavy_hits: bool,
    /// The enemies whose next hits are not the weapon's, and so are shown quietly.
    pub minor_hits: Vec<(u32, Style)>,
    /// The next slash goes from left to right.
    pub backhand: bool,
    pub swing_cue: Cue,
    pub bar_colour: Vec3,
    pub hero_figure: Figure,
    pub enemy_figures: Vec<Figure>,
    pub hero: Animator,
    orb: ModelId,
    /// An orb's glow and its sound.
    pub orb_style: (Vec3, Cue),
    /// By enemy id, from `first_id`.
    bodies: Vec<Body>,
    first_id: u32,
    corpses: Vec<Corpse>,
    /// From 1 at a wound down to 0.
    pain: f32,
    was_wounded: bool,
    /// From 0 to 1 through one beat of the heart, while health is low. It rests at 1.
    heartbeat: f32,
    /// From 0 to 1: how easily the hero could be lost among the enemies.
    crowding: f32,
}

impl ArenaView {
    pub fn new(hero_figure: Figure, enemy_figures: Vec<Figure>, orb: ModelId) -> Self {
        Self {
            effects: Effects::new(0).with_budget(MOTE_BUDGET),
            labels: Labels::new(),
            heavy_hits: false,
            minor_hits: Vec::with_capacity(64),
            hero_figure,
            enemy_figures,
            backhand: false,
            swing_cue: Cue::Swing,
            bar_colour: Vec3::new(0.7, 0.06, 0.04),
            orb_style: (ORB_LIGHT, Cue::Orb),
            orb,
            hero: Animator::default(),
            bodies: Vec::new(),
            first_id: 0,
            corpses: Vec::new(),
            pain: 0.0,
            was_wounded: false,
            heartbeat: 1.0,
            crowding: 0.0,
        }
    }

    /// An enemy that is new since the room was entered gets a body the first time that it is asked for.
    pub fn body(&mut self, id: u32) -> &mut Body {
        let (first_id, known) = (self.first_id, self.bodies.len() as u32);
        self.bodies.extend((first_id + known..=id).map(|id| Body::new(id, Vec2::Y)));
        &mut self.bodies[(id - first_id) as usize]
    }

    pub fn drained_hp(&self, id: u32) -> f32 {
        self.bodies.get((id - self.first_id) as usize).map_or(0.0, |body| body.drained_hp)
    }

    /// How tall an enemy stands, in metres.
    pub fn height_of(&self, id: u32) -> f32 {
        let look = self.bodies.get((id - self.first_id) as usize).map(|body| body.body_look);
        look.map_or(0.0, |look| self.enemy_figures[look.figure].height * look.scale)
    }

    /// Forgets the last room and takes in a new one.
    /// Makes room for enemies that have yet to come.
    pub fn reserve(&mut self, enemies: usize) {
        self.bodies.reserve(enemies);
        self.corpses.reserve(enemies);
        self.minor_hits.reserve(enemies);
    }

    pub fn enter(&mut self, arena: &Arena) {
        let enemies = &arena.enemies;
        self.effects.clear();
        self.labels.clear();
        self.corpses.clear();
        self.corpses.reserve(enemies.len());
        (self.pain, self.was_wounded, self.heartbeat, self.crowding) = (0.0, false, 1.0, 0.0);
        self.hero = Animator::new(arena.hero.facing, 0.0);
        if arena.hero.is_dead() {
            self.hero.die(TICK_SECONDS);
            self.hero.advance(&self.hero_figure, Vec2::ZERO, Vec2::Y, TICK_SECONDS);
        }
        self.first_id = enemies.first_id();
        self.bodies.clear();
        for ((id, position), hp) in enemies.id.iter().zip(&enemies.position).zip(&enemies.hp) {
            *self.body(*id) =
                Body { drained_hp: *hp, ..Body::new(*id, (arena.hero.position - *position).normalize_or(Vec2::Y)) };
        }
    }

    /// `in_play` is false while the rules stand still, and then so does everyone's gait. `bearing` gives the way
    /// that the enemy at an index faces, and the wind-up that it holds.
    pub fn animate(
        &mut self,
        arena: &Arena,
        in_play: bool,
        seconds: f32,
        feedback: &mut Feedback,
        bearing: impl Fn(usize) -> (Vec2, Option<Role>),
    ) {
        let (hero, enemies) = (&arena.hero, &arena.enemies);
        let ticks_a_second = if in_play { 1.0 / TICK_SECONDS } else { 0.0 };
        if self.hero.advance(&self.hero_figure, hero.step * ticks_a_second, hero.facing, seconds) {
            self.effects.footfall(hero.position);
            feedback.play(Cue::Footstep);
        }
        let drain = easing(5.0, seconds);
        for (index, id) in enemies.id.iter().enumerate() {
            let body = &mut self.bodies[(id - self.first_id) as usize];
            let ((facing, wind_up), figure) = (bearing(index), &self.enemy_figures[body.body_look.figure]);
            if body.body_look.is_frozen {
                body.animator.flash *= 1.0 - easing(20.0, seconds);
            } else {
                body.animator.wind_up(wind_up, seconds);
                body.animator.advance(figure, enemies.step[index] * ticks_a_second, facing, seconds);
            }
            self.labels.follow(*id, enemies.position[index]);
            body.unstruck_seconds += seconds;
            body.drained_hp += (enemies.hp[index] - body.drained_hp) * drain;
        }
        self.space_out(arena, seconds);
        self.corpses.retain_mut(|corpse| {
            corpse.body.animator.advance(
                &self.enemy_figures[corpse.body.body_look.figure],
                Vec2::ZERO,
                Vec2::Y,
                seconds,
            );
            corpse.progress += seconds / corpse.body.body_look.crumble_seconds;
            corpse.progress < 1.0
        });
        let near =
            enemies.position.iter().zip(&enemies.id).filter(|(place, _)| place.distance(hero.position) < CROWD.0);
        let bulk = |id: u32| if self.bodies[(id - self.first_id) as usize].body_look.is_boss { CROWD.1 } else { 1 };
        let is_crowded = near.map(|(_, id)| bulk(*id)).sum::<usize>() >= CROWD.1;
        self.crowding = (self.crowding + seconds * if is_crowded { 4.0 } else { -2.0 }).clamp(0.0, 1.0);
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
