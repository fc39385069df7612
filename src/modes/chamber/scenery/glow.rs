//! The props that shine: their haloes, the light they spill and the braziers' fire. Sprites cost far less than lamps.

use glam::{Vec3, vec3};

use super::layout::Placement;
use super::prop::Prop;
use crate::render::{Scene, Shape, Sprite};
use crate::view::DECAL_HEIGHT;
use crate::view::Speck;

const BRAZIER_HEIGHT: f32 = 1.1;
const TONGUES: u32 = 12;
const CINDERS: u32 = 4;

pub fn draw(scene: &mut Scene, placement: &Placement) {
    let (colour, height, size, pace) = match placement.prop {
        Prop::Brazier => (vec3(0.24, 0.09, 0.005), 1.35, 1.2, 7.0),
        Prop::Menhir => (vec3(0.005, 0.09, 0.08), 1.3, 1.1, 1.1),
        Prop::Mushrooms => (vec3(0.003, 0.06, 0.06), 0.3, 0.6, 0.8),
        _ => return,
    };
    let phase = scene.seconds * pace + placement.yaw * 9.0;
    let colour = colour * (1.0 + 0.08 * phase.sin() + 0.06 * (phase * 1.7).sin());
    let above = |height: f32| vec3(placement.at.x, height, placement.at.y);
    let size = size * placement.scale;
    scene.decals.push(Sprite::decal(Shape::Glow, above(DECAL_HEIGHT), size * 2.2, colour * 0.5));
    let halo = Sprite::particle(Shape::Glow, above(height * placement.scale), size, colour);
    scene.particles.push(Sprite { lift: size, ..halo });
    if placement.prop == Prop::Brazier {
        burn(scene, above(BRAZIER_HEIGHT), placement.yaw.to_bits());
    }
}

fn burn(scene: &mut Scene, hearth: Vec3, seed: u32) {
    let seconds = scene.seconds;
    let speck = |index: u32, lifetime| Speck::new(seed.wrapping_add(index), lifetime, seconds);
    scene.particles.extend((0..TONGUES).map(|index| tongue(hearth, speck(index, 0.7))));
    let heart = Sprite::particle(Shape::Glow, hearth + Vec3::Y * 0.28, 0.26, vec3(1.6, 1.25, 0.35));
    scene.particles.push(Sprite { axis: Vec3::Y * 0.65, lift: 0.4, cover: 1.0, ..heart });
    scene.particles.extend((0..CINDERS).map(|index| cinder(hearth, speck(TONGUES + index, 1.9))));
}

fn tongue(hearth: Vec3, speck: Speck) -> Sprite {
    let (age, size) = (speck.age, 0.28 * (1.0 - 0.85 * speck.age));
    let position =
        hearth + speck.birthplace(0.0, 0.17) * (1.0 - age) + vec3(0.12 * age, 1.0, 0.0) * (0.15 + 0.85 * age);
    let colour = vec3(1.7, 1.0, 0.1).lerp(vec3(1.1, 0.12, 0.005), age.sqrt());
    let sprite = Sprite::particle(Shape::Spark, position, size, colour);
    Sprite { axis: Vec3::Y * size * 2.4, lift: 0.4, cover: 1.0, opacity: speck.presence(), ..sprite }
}

fn cinder(hearth: Vec3, speck: Speck) -> Sprite {
    let position = hearth + (vec3(0.5, 2.4, 0.2) + speck.wander(1.2) * 0.35) * speck.age;
    Sprite { opacity: speck.presence(), ..Sprite::particle(Shape::Glow, position, 0.06, vec3(3.0, 1.0, 0.15)) }
}
