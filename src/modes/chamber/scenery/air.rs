//! The Chamber's sun and fog, and the ash, motes and fireflies that drift through them.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::layout::FOREST;
use crate::render::{Atmosphere, Fog, Scene, Shape, Sprite, srgb};
use crate::view::Speck;

/// From the left, so that shadows fall across the screen where the camera sees all of them.
const TO_SUN: Vec3 = vec3(-0.62, 0.74, 0.26);
const ASH_FLAKES: u32 = 110;
const MOTES: u32 = 40;
const FIREFLIES: u32 = 60;

pub fn atmosphere() -> Atmosphere {
    Atmosphere {
        to_sun: TO_SUN.normalize(),
        sun: vec3(1.45, 1.14, 0.72),
        sky: vec3(0.3, 0.46, 0.62),
        bounce: vec3(0.2, 0.23, 0.2),
        dapple: 0.4,
        fog: Fog { colour: srgb(0x133335), origin: Vec3::ZERO, start: 11.0, end: FOREST.end - 3.0 },
        ..Atmosphere::default()
    }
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
