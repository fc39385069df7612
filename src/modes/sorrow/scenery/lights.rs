//! The scenery's lamps: the light that each casts, its halo and its flame.

use glam::{Vec3, vec3};

use crate::render::{Lamp, Scene, Shape, Sprite};
use crate::view::Speck;

/// From the left and a little in front, so that the faces of walls are lit and shadows fall where they are seen.
pub const TO_SUN: Vec3 = vec3(-0.6, 0.72, 0.35);
const TONGUES: u32 = 8;
const HALO: Vec3 = vec3(0.26, 0.1, 0.006);

/// Any of its numbers may be nothing.
#[derive(Clone, Copy, Default)]
pub struct Light {
    pub position: Vec3,
    /// Where its halo and its flame are.
    pub hearth: Vec3,
    pub colour: Vec3,
    pub range: f32,
    pub halo: f32,
    pub flame: f32,
    /// How much of it shows as a shaft from the sun.
    pub haze: f32,
}

impl Light {
    pub fn draw(&self, scene: &mut Scene) {
        let Self { position, range, .. } = *self;
        let phase = scene.seconds * if self.flame > 0.0 { 7.0 } else { 2.3 } + 3.0 * position.x + position.z;
        let colour = self.colour * (1.0 + 0.05 * phase.sin() + 0.04 * (1.7 * phase).sin());
        if range > 0.0 {
            scene.lamps.push(Lamp { position, colour, range });
        }
        if self.halo > 0.0 {
            let halo = Sprite::particle(Shape::Glow, self.hearth, self.halo, HALO);
            scene.particles.push(Sprite { lift: self.halo, ..halo });
        }
        if self.haze > 0.0 {
            let shaft = Sprite::particle(Shape::Glow, position + TO_SUN * 2.0, 0.3 * range, colour * self.haze);
            scene.particles.push(Sprite { axis: TO_SUN * 7.5, soft: 1.5, ..shaft });
        }
        let seed = position.x.to_bits() ^ position.z.to_bits() >> 9;
        for index in (0..TONGUES).filter(|_| self.flame > 0.0) {
            scene.particles.push(self.tongue(Speck::new(seed.wrapping_add(index), 0.7, scene.seconds)));
        }
    }

    fn tongue(&self, speck: Speck) -> Sprite {
        let (age, size) = (speck.age, self.flame * (0.36 - 0.3 * speck.age));
        let rise = speck.birthplace(0.0, 0.2) * (1.0 - age) + vec3(0.1 * age, 0.9 * age, 0.0);
        let colour = vec3(1.8, 1.15, 0.1).lerp(vec3(1.1, 0.12, 0.005), age);
        let tongue = Sprite::particle(Shape::Spark, self.hearth + rise * self.flame, size, colour);
        Sprite { axis: Vec3::Y * size * 2.2, lift: 0.4, cover: 1.0, opacity: speck.presence(), ..tongue }
    }
}
