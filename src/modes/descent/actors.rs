//! The bodies of the creatures that the player knows of, hurrying after their cells.

use std::collections::BTreeMap;

use glam::Vec2;

use super::models::DescentModels;
use super::{CELL, centre_of};
use crate::model::Role;
use crate::sim::descent::content::{Category, ItemKind};
use crate::sim::descent::{Attitude, CreatureView, HERO_ID, Pos, Sight, Tile};
use crate::sound::Cue;
use crate::view::{Animator, Feedback, easing, variety};

const LEAST_SPEED: f32 = 7.0;
/// Legs move no faster than this, however the body hurries.
const GAIT_SPEED: f32 = 5.5;
const STRIKE_SECONDS: f32 = 0.4;
const FALL_SECONDS: f32 = 0.9;
/// Over the height at which a flyer's model already hovers.
const FLYING_HEIGHT: f32 = 0.25;
/// How far a body sinks in shallow and in deep water: so many metres, but at most this share of its height.
const PADDLING: (f32, f32) = (0.16, 0.15);
const WADING: (f32, f32) = (0.6, 0.35);
/// The least and the most height at which any but a boss is shown. Vermin would be lost among the dressing, and a
/// taller figure would run into the one behind it.
const STATURE: [f32; 2] = [1.3, 1.8];
const BOSS_SCALE: f32 = 0.88;
/// Two who stand one behind the other each step this far aside, so that both can be seen.
const SIDESTEP: f32 = 0.44;
/// A hero with no enemy in view turns to the camera after standing for this long.
const IDLE_SECONDS: f32 = 0.7;

#[derive(Clone)]
pub struct Actor {
    pub seen: CreatureView,
    pub place: Vec2,
    /// Of its feet, over the floor.
    pub height: f32,
    pub animator: Animator,
    /// The hero's, and their reflection's.
    pub weapon: Option<&'static ItemKind>,
    /// How long it has stood with nobody to face.
    idle_seconds: f32,
    /// How far it stands from the middle of its cell, and how far it means to.
    aside: [f32; 2],
    /// Whether it stands straight between the hero and the camera.
    pub is_before_hero: bool,
    /// What it stands in.
    footing: Tile,
    pub facing: Vec2,
    /// How far a blow has moved it from its place.
    lunge: Vec2,
    is_winding_up: bool,
}

#[derive(Clone, Default)]
pub struct Actors {
    pub living: BTreeMap<u32, Actor>,
    /// Each with how far through its fall it is.
    pub fallen: Vec<(Actor, f32)>,
    /// The same, for those on their way down a chasm.
    pub plunging: Vec<(Actor, f32)>,
}

impl Actor {
    /// A letter has no clip to lunge with, so it starts toward its target by as much as a body gives ground.
    pub fn shown_at(&self) -> Vec2 {
        self.place - 0.5 * self.lunge
    }

    /// Where it stands in 3D.
    pub fn feet(&self) -> Vec2 {
        self.place + self.lunge + Vec2::X * self.aside[0]
    }

    /// Where it is coming to stand, from the middle of its cell.
    pub fn sidestep(&self) -> f32 {
        self.aside[1]
    }

    /// The scale of its figure, and the height that this gives it.
    pub fn stature(&self, models: &DescentModels) -> (f32, f32) {
        let made = models.figure(self.seen.model, self.seen.id == HERO_ID).height.max(0.1);
        let scale = match self.seen.species.is_boss() {
            true => BOSS_SCALE,
            false => (made.clamp(STATURE[0], STATURE[1]) / made).clamp(0.78, 1.35),
        } * if self.seen.is_champion || self.seen.id == HERO_ID { 1.08 } else { 1.0 };
        (scale, scale * made)
    }

    pub fn strike(&mut self, role: Role, at: Vec2, reach: f32) {
        self.facing = (at - self.place).normalize_or(self.facing);
        (self.lunge, self.idle_seconds) = (self.facing * reach, 0.0);
        self.animator.strike(role, self.facing, STRIKE_SECONDS);
    }

    pub fn is_in_water(&self) -> bool {
        self.footing.is_water() && !self.seen.is_flying
    }

    fn resting_height(&self, stature: f32) -> f32 {
        let (metres, share) = match self.footing {
            _ if self.seen.is_flying && self.seen.hp > 0 => return FLYING_HEIGHT,
            Tile::Water => PADDLING,
            Tile::DeepWater => WADING,
            _ => return 0.0,
        };
        -metres.min(share * stature)
    }

    /// Returns whether a foot came down.
    fn advance(&mut self, models: &DescentModels, hero: Vec2, seconds: f32) -> bool {
        let (from, goal) = (self.place, centre_of(self.seen.pos));
        let gap = from.distance(goal);
        self.place = if gap > 4.0 * CELL {
            goal
        } else {
            from.move_towards(goal, (gap * easing(9.0, seconds)).max(LEAST_SPEED * seconds))
        };
        self.aside[0] += (self.aside[1] - self.aside[0]) * easing(14.0, seconds);
        self.lunge *= 1.0 - easing(5.0, seconds);
        let is_facing_hero = self.seen.attitude == Attitude::Hunting && gap == 0.0;
        self.facing = (if is_facing_hero { hero } else { goal } - from).normalize_or(self.facing);
        self.idle_seconds = if gap == 0.0 { self.idle_seconds + seconds } else { 0.0 };
        if self.seen.id == HERO_ID && self.idle_seconds > IDLE_SECONDS {
            self.facing = Vec2::new(0.5_f32.copysign(self.facing.x), 0.866);
        }
        self.animator.wind_up(self.is_winding_up.then_some(Role::Windup), seconds);
        let velocity = ((self.place - from) / seconds.max(1e-4)).clamp_length_max(GAIT_SPEED);
        let lived = if self.seen.attitude == Attitude::Asleep { 0.3 * seconds } else { seconds };
        let figure = models.figure(self.seen.model, self.seen.id == HERO_ID);
        self.height += (self.resting_height(figure.height) - self.height) * easing(10.0, seconds);
        self.animator.advance(figure, velocity, self.facing, lived)
    }
}

impl Actors {
    /// Gives a body to each creature that has just come into view.
    pub fn add_newly_seen(&mut self, sight: &Sight) {
        for seen in sight.creatures() {
            let facing = Vec2::Y;
            let (place, animator) = (centre_of(seen.pos), Animator::new(facing, variety(seen.id)));
            self.living.entry(seen.id).or_insert(Actor {
                seen,
                place,
                height: 0.0,
                animator,
                weapon: None,
                idle_seconds: 0.0,
                aside: [0.0; 2],
                is_before_hero: false,
                footing: Tile::Floor,
                facing,
                lunge: Vec2::ZERO,
                is_winding_up: false,
            });
        }
    }

    /// Forgets those that are no longer known, so that no body gives away more than the rules do.
    pub fn follow(&mut self, sight: &Sight) {
        let (known, warnings) = (sight.creatures(), sight.warnings());
        self.living.retain(|id, actor| {
            let seen = known.iter().find(|seen| seen.id == *id);
            actor.seen = seen.copied().unwrap_or(actor.seen);
            actor.footing = sight.ground(actor.seen.pos).map_or(Tile::Floor, |ground| ground.tile);
            let is_armed = actor.seen.model == sight.hero().class.model;
            actor.weapon = sight.worn(Category::Weapon).and_then(|weapon| weapon.kind).filter(|_| is_armed);
            let Pos { x, y } = actor.seen.pos;
            actor.is_before_hero = x == sight.position().x && (1..=2).contains(&(y - sight.position().y));
            let is_in_file = known.iter().any(|other| other.pos.x == x && (other.pos.y - y).abs() == 1);
            actor.aside[1] = f32::from(is_in_file) * if y % 2 == 0 { SIDESTEP } else { -SIDESTEP };
            actor.is_winding_up = warnings.iter().any(|warning| warning.id == *id);
            seen.is_some()
        });
    }

    /// Poses everyone as they would stand by now, for a run that is met part of the way through.
    pub fn settle(&mut self, sight: &Sight, models: &DescentModels) {
        self.follow(sight);
        if sight.hero().body.hp <= 0 {
            self.knock_down(HERO_ID);
        }
        self.advance(models, FALL_SECONDS, &mut Feedback::new());
    }

    pub fn knock_down(&mut self, id: u32) {
        if let Some(mut actor) = self.living.remove(&id) {
            actor.animator.die(0.55 * FALL_SECONDS);
            (actor.is_winding_up, actor.seen.hp) = (false, 0);
            self.fallen.push((actor, 0.0));
        }
    }

    pub fn send_over_the_edge(&mut self, id: u32, into: Pos) {
        if let Some(mut actor) = self.living.remove(&id) {
            (actor.is_winding_up, actor.seen.pos) = (false, into);
            self.plunging.push((actor, 0.0));
        }
    }

    pub fn advance(&mut self, models: &DescentModels, seconds: f32, feedback: &mut Feedback) {
        let hero = self.living.get(&HERO_ID).map_or(Vec2::ZERO, |hero| hero.place);
        let is_peaceful = self.living.values().all(|actor| !actor.seen.is_foe() || !actor.seen.is_in_view);
        for (id, actor) in &mut self.living {
            actor.idle_seconds *= f32::from(is_peaceful);
            if actor.advance(models, hero, seconds) && *id == HERO_ID && !actor.seen.is_flying {
                feedback.play(if actor.is_in_water() { Cue::Splash } else { Cue::Footstep });
            }
        }
        self.plunging.retain_mut(|(actor, progress)| {
            actor.place = actor.place.lerp(centre_of(actor.seen.pos), easing(12.0, seconds));
            *progress += seconds / FALL_SECONDS;
            *progress < 1.0
        });
        self.fallen.retain_mut(|(actor, progress)| {
            actor.advance(models, hero, seconds);
            // The hero stays where they fell.
            *progress += if actor.seen.id == HERO_ID { 0.0 } else { seconds / FALL_SECONDS };
            *progress < 1.0
        });
    }
}
