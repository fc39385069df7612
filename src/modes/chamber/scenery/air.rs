//! The Chamber's light, and what hangs in it. Every speck is a function of the time, so none has any state.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::layout::{FOREST, Placement};
use super::prop::Prop;
use crate::render::{Atmosphere, Fog, Scene, Shape, Sprite, srgb};

const TO_SUN: Vec3 = vec3(-0.62, 0.74, 0.26);
const DECAL_HEIGHT: f32 = 0.07;
const ASH_FLAKES: u32 = 110;
const MOTES: u32 = 60;
const FIREFLIES: u32 = 60;

pub fn atmosphere() -> Atmosphere {
    Atmosphere {
        to_sun: TO_SUN.normalize(),
        sun: vec3(1.42, 1.1, 0.7),
        sky: vec3(0.3, 0.46, 0.62),
        bounce: vec3(0.2, 0.23, 0.2),
        dapple: 0.45,
        fog: Fog { colour: srgb(0x0f2a2d), origin: Vec3::ZERO, start: 11.0, end: FOREST.end - 3.0 },
        ..Atmosphere::default()
    }
}

/// The halo of a prop that shines, and the light it spills on the ground. Sprites cost far less than lamps.
pub fn glow(scene: &mut Scene, placement: &Placement) {
    let (colour, height, size, pace) = match placement.prop {
        Prop::Lantern => (vec3(0.5, 0.2, 0.04), 1.0, 1.3, 7.0),
        Prop::Menhir => (vec3(0.02, 0.2, 0.17), 1.3, 1.2, 1.1),
        Prop::Mushrooms => (vec3(0.01, 0.14, 0.13), 0.3, 0.65, 0.8),
        _ => return,
    };
    let phase = scene.seconds * pace + placement.yaw * 9.0;
    let colour = colour * (1.0 + 0.08 * phase.sin() + 0.06 * (phase * 1.7).sin());
    let above = |height: f32| vec3(placement.at.x, height, placement.at.y);
    let size = size * placement.scale;
    scene.decals.push(Sprite::decal(Shape::Glow, above(DECAL_HEIGHT), size * 2.2, colour * 0.3));
    let halo = Sprite::particle(Shape::Glow, above(height * placement.scale), size, colour);
    scene.particles.push(Sprite { lift: size, ..halo });
}

pub fn drift(scene: &mut Scene) {
    let seconds = scene.seconds;
    scene.particles.extend((0..ASH_FLAKES).map(|index| ash(Speck::new(index, 11.0, seconds))));
    scene.particles.extend((0..MOTES).map(|index| mote(Speck::new(index + 1000, 7.0, seconds))));
    scene.particles.extend((0..FIREFLIES).map(|index| firefly(Speck::new(index + 2000, 5.0, seconds))));
}

fn ash(speck: Speck) -> Sprite {
    let fall = vec3(3.0, -4.6, 1.2) * speck.age;
    let position = speck.birthplace(0.0, 18.0) + vec3(-1.5, 4.8, 0.0) + fall + speck.wander(1.5) * 0.3;
    let tumble = TAU * (speck.luck(3) + 3.0 * speck.age);
    Sprite {
        axis: vec3(tumble.cos(), tumble.sin(), 0.0) * 0.01,
        detail: 0.9 + 0.9 * (1.7 * tumble).sin(),
        cover: 1.0,
        opacity: 0.6 * speck.presence(),
        ..Sprite::particle(Shape::Flake, position, 0.045 + 0.04 * speck.luck(4), vec3(0.42, 0.42, 0.4))
    }
}

fn mote(speck: Speck) -> Sprite {
    let rise = vec3(0.8, 0.9, 0.3) * speck.age + Vec3::Y * (0.4 + 2.5 * speck.luck(3));
    let position = speck.birthplace(0.0, 11.0) + rise + speck.wander(0.7) * 0.3;
    let sprite = Sprite::particle(Shape::Glow, position, 0.045 + 0.04 * speck.luck(4), vec3(1.0, 0.75, 0.35));
    Sprite { opacity: 0.7 * speck.presence(), ..sprite }
}

fn firefly(speck: Speck) -> Sprite {
    let position = speck.birthplace(12.5, 21.0) + Vec3::Y * (1.0 + 1.5 * speck.luck(3)) + speck.wander(0.6) * 0.6;
    let sprite = Sprite::particle(Shape::Glow, position, 0.1, vec3(1.3, 2.4, 0.9));
    Sprite { opacity: speck.presence() * speck.presence(), ..sprite }
}

/// One life of a drifting speck. When it ends, the speck is born again somewhere else.
#[derive(Clone, Copy)]
struct Speck {
    seed: u32,
    /// From 0 to 1.
    age: f32,
}

impl Speck {
    fn new(index: u32, lifetime: f32, seconds: f32) -> Self {
        let lives = seconds / lifetime + hash(index);
        Self { seed: index.wrapping_add((lives as u32).wrapping_mul(4099)), age: lives.fract() }
    }

    /// A number in 0..1 that is fixed for this life, and differs for each `purpose`.
    fn luck(self, purpose: u32) -> f32 {
        hash(self.seed.wrapping_mul(8).wrapping_add(purpose))
    }

    fn birthplace(self, nearest: f32, farthest: f32) -> Vec3 {
        let (sin, cos) = (TAU * self.luck(0)).sin_cos();
        vec3(cos, 0.0, sin) * (nearest + (farthest - nearest) * self.luck(1).sqrt())
    }

    fn wander(self, loops: f32) -> Vec3 {
        let phase = TAU * (self.luck(2) + loops * self.age);
        vec3(phase.sin(), 0.5 * (1.3 * phase).sin(), (0.8 * phase).cos())
    }

    /// Fades in and out, so that no birth or death is seen.
    fn presence(self) -> f32 {
        (5.0 * self.age * (1.0 - self.age)).min(1.0)
    }
}

/// A well-mixed number in 0..1.
fn hash(seed: u32) -> f32 {
    let mixed = (seed ^ (seed >> 16)).wrapping_mul(0x7feb_352d);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x846c_a68b);
    (mixed >> 8) as f32 / (1 << 24) as f32
}
