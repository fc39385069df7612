//! A fixed pool of short-lived sprites and lights. `bursts` has the recipes that fill it.

use std::collections::VecDeque;

use glam::{Vec2, Vec3};

use super::ground::on_ground;
use super::{above, easing};
use crate::render::{Lamp, Scene, Shape, Sprite};
use crate::sim::{Rng, Stream};

pub const MAX_MOTES: usize = 1200;
/// Once the pool is this full, sprays are left out and only the shapes that carry meaning go in.
const MAX_MOTES_FOR_SPRAYS: usize = 900;
const GREEN_GRAVE: [Vec3; 2] = [Vec3::new(0.17, 0.3, 0.13), Vec3::new(0.35, 1.0, 0.25)];
const MAX_MARKS: usize = 24;
/// The oldest few fade as new ones come, so that none vanishes at once.
const FADING_MARKS: f32 = 8.0;
const MAX_FLASHES: usize = 6;
/// However full the air is, this share of a spray is thrown.
const LEAST_SPRAY: f32 = 0.15;
/// A spark is drawn as long as the way that it flies in this time.
const STREAK_SECONDS: f32 = 0.035;

#[derive(Clone, Copy)]
pub struct Mote {
    pub sprite: Sprite,
    pub flat: bool,
    pub life_seconds: f32,
    pub velocity: Vec3,
    pub gravity: f32,
    /// The rate at which it slows.
    pub drag: f32,
    /// Its size at the end against the start, reached quickly and then ever more slowly.
    pub growth: f32,
}

impl Mote {
    pub fn particle(sprite: Sprite, life_seconds: f32) -> Self {
        Self { sprite, flat: false, life_seconds, velocity: Vec3::ZERO, gravity: 0.0, drag: 0.0, growth: 1.0 }
    }

    pub fn decal(sprite: Sprite, life_seconds: f32) -> Self {
        Self { flat: true, ..Self::particle(sprite, life_seconds) }
    }

    pub fn growing(self, growth: f32) -> Self {
        Self { growth, ..self }
    }

    fn shown(&self) -> Sprite {
        let (mut sprite, progress) = (self.sprite, self.sprite.progress);
        sprite.size *= 1.0 + (self.growth - 1.0) * (1.0 - (1.0 - progress).powi(3));
        sprite.opacity *= 1.0 - progress * progress;
        match sprite.shape {
            Shape::Spark => sprite.axis = self.velocity * STREAK_SECONDS,
            Shape::Flake | Shape::Coin => sprite.detail = 1.0 + (progress * 14.0 + sprite.detail * 6.0).sin(),
            _ => {}
        }
        sprite
    }
}

/// Several like motes thrown from one point, each a little different.
pub struct Spray {
    pub count: usize,
    /// How fast they scatter in all directions, on top of the mote's own velocity.
    pub speed: f32,
    /// How far from the point they may start.
    pub radius: f32,
}

#[derive(Clone)]
pub struct Effects {
    motes: Vec<Mote>,
    /// Each with the share of its light that is left.
    flashes: Vec<(Lamp, f32)>,
    /// What the fight has left on the ground, oldest first. Each one's `progress` is how far it has spread.
    marks: VecDeque<Sprite>,
    budget: usize,
    pub(super) rng: Rng,
    /// The dust and the light that the dead go up in.
    pub grave: [Vec3; 2],
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        let rng = Rng::new(seed, Stream::Cosmetic, [0; 2]);
        Self {
            motes: Vec::with_capacity(MAX_MOTES),
            flashes: Vec::with_capacity(MAX_FLASHES),
            marks: VecDeque::with_capacity(MAX_MARKS),
            budget: MAX_MOTES,
            rng,
            grave: GREEN_GRAVE,
        }
    }

    /// Sprays thin out as the pool fills toward this many motes, so that a crowd is not lost in its own sparks.
    pub fn with_budget(self, budget: usize) -> Self {
        Self { budget, ..self }
    }

    /// Whether fewer than so many of a shape are showing, on the ground or in the air.
    pub(super) fn has_fewer(&self, most: usize, shape: Shape, flat: bool) -> bool {
        self.motes.iter().filter(|mote| mote.sprite.shape == shape && mote.flat == flat).count() < most
    }

    pub fn add(&mut self, mote: Mote) {
        if self.motes.len() < MAX_MOTES {
            self.motes.push(mote);
        }
    }

    pub fn spray(&mut self, pattern: Mote, spray: Spray) {
        let share = (1.25 - self.motes.len() as f32 / self.budget as f32).clamp(LEAST_SPRAY, 1.0);
        // Rounding at random thins even a spray of one.
        let count = ((spray.count as f32 * share + self.rng.unit()) as usize).min(spray.count);
        for _ in 0..count.min(MAX_MOTES_FOR_SPRAYS.saturating_sub(self.motes.len())) {
            let rng = &mut self.rng;
            let outward = super::above(rng.direction(), rng.between(-0.5, 0.9)).normalize();
            let mut mote = pattern;
            mote.sprite.position += outward * spray.radius * rng.unit().sqrt();
            mote.sprite.size *= rng.between(0.65, 1.25);
            mote.sprite.detail = rng.unit();
            if mote.sprite.shape == Shape::Flake {
                mote.sprite.axis = outward * 1e-3;
            }
            mote.velocity += outward * spray.speed * rng.between(0.4, 1.0);
            mote.life_seconds *= rng.between(0.65, 1.0);
            self.motes.push(mote);
        }
    }

    /// It replaces any weaker one close by, since several together would burn the fight out.
    pub fn flash(&mut self, position: Vec3, colour: Vec3, range: f32) {
        self.flashes.retain(|(lamp, share)| {
            lamp.position.distance(position) > 2.5 || lamp.colour.max_element() * share > colour.max_element()
        });
        self.flashes.truncate(MAX_FLASHES - 1);
        self.flashes.insert(0, (Lamp { position, colour, range }, 1.0));
    }

    /// Paints the ground for as long as the room lasts, unless it is already painted there.
    pub fn mark(&mut self, shape: Shape, place: Vec2, radius: f32, colour: Vec3, opacity: f32) {
        let mark = Sprite { opacity, ..on_ground(shape, place, radius, colour) };
        if self.marks.iter().any(|known| known.shape == shape && known.position.distance(mark.position) < radius) {
            return;
        }
        if self.marks.len() == MAX_MARKS {
            self.marks.pop_front();
        }
        self.marks.push_back(Sprite { axis: above(self.rng.direction(), 0.0), detail: self.rng.unit(), ..mark });
    }

    pub fn clear(&mut self) {
        self.marks.clear();
        self.motes.clear();
        self.flashes.clear();
    }

    pub fn advance(&mut self, seconds: f32) {
        self.motes.retain_mut(|mote| {
            mote.velocity.y -= mote.gravity * seconds;
            mote.velocity /= 1.0 + mote.drag * seconds;
            mote.sprite.position += mote.velocity * seconds;
            mote.sprite.progress += seconds / mote.life_seconds;
            mote.sprite.progress < 1.0 && mote.sprite.position.y > 0.0
        });
        self.marks.iter_mut().for_each(|mark| mark.progress += (1.0 - mark.progress) * easing(18.0, seconds));
        self.flashes.retain_mut(|(_, share)| {
            *share *= 1.0 - easing(11.0, seconds);
            *share > 0.03
        });
    }

    /// Smoke goes in before light, so that no puff dims a spark.
    pub fn draw(&self, scene: &mut Scene) {
        scene.marks.reserve(MAX_MARKS);
        for (place, mark) in (MAX_MARKS + 1 - self.marks.len()..).zip(&self.marks) {
            let opacity = mark.opacity * (place as f32 / FADING_MARKS).min(1.0);
            scene.marks.push(Sprite { size: mark.size * (0.4 + 0.6 * mark.progress), opacity, ..*mark });
        }
        for smoke in [true, false] {
            for mote in self.motes.iter().filter(|mote| (mote.sprite.cover > 0.5) == smoke) {
                if mote.flat { &mut scene.decals } else { &mut scene.particles }.push(mote.shown());
            }
        }
        scene.lamps.extend(self.flashes.iter().map(|(lamp, share)| Lamp { colour: lamp.colour * *share, ..*lamp }));
    }
}

#[test]
fn a_hundred_blows_at_once_throw_little_more_than_the_budget() {
    let mut effects = Effects::new(1).with_budget(100);
    effects.hit(Vec2::ZERO, Vec2::X, true, true);
    let one = effects.motes.len();
    (1..100).for_each(|_| effects.hit(Vec2::ZERO, Vec2::X, true, true));
    assert!(one >= 8 && effects.motes.len() < 30 * one, "{one} and {}", effects.motes.len());
    assert!(effects.has_fewer(4, Shape::Star, false));
}

#[test]
fn the_ground_keeps_the_latest_marks_and_none_twice() {
    let (mut effects, mut scene) = (Effects::new(1), Scene::default());
    (0..200).for_each(|step| effects.death(Vec2::X * (step / 2 * 3) as f32));
    effects.advance(60.0);
    effects.draw(&mut scene);
    assert_eq!((scene.marks.len(), scene.marks[0].position.x), (MAX_MARKS, 3.0 * (100 - MAX_MARKS) as f32));
}
