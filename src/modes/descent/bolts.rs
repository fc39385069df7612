//! Lightning: in 3D a forked line in the room, which lights it, and in ASCII a run of strokes.

use egui::Color32;
use glam::{Vec3, vec3};

use super::centre_of;
use crate::render::{Lamp, Scene, Shape, Sprite};
use crate::sim::descent::Pos;
use crate::view::{DECAL_HEIGHT, above, hash01};

pub const BOLT_COLOUR: Color32 = Color32::from_rgb(110, 195, 255);
const LIFE_SECONDS: f32 = 0.55;
/// How long it keeps one shape.
const CRACKLE_SECONDS: f32 = 0.07;
const KINKS_A_METRE: f32 = 2.2;

#[derive(Clone)]
pub struct Bolt {
    ends: [Vec3; 2],
    /// Half of it, in metres.
    width: f32,
    light: Vec3,
    seed: u32,
    age: f32,
}

/// A straight length of light, with a glow round it.
pub fn streak([from, to]: [Vec3; 2], half_width: f32, light: Vec3, scene: &mut Scene) {
    let (middle, axis) = (from.midpoint(to), (to - from) / 2.0);
    if half_width > 0.004 && axis.length() > half_width {
        let part = |shape, size, colour| Sprite { axis, lift: 0.4, ..Sprite::particle(shape, middle, size, colour) };
        scene.particles.push(Sprite { axis: axis * 1.9, ..part(Shape::Glow, 3.0 * half_width, light * 0.12) });
        scene.particles.push(Sprite { cover: 0.8, ..part(Shape::Streak, half_width, light + 0.1) });
    }
}

impl Bolt {
    fn new(ends: [Vec3; 2], width: f32, light: Vec3, to: Pos) -> Self {
        Self { ends, width, light, seed: 4096 * to.index() as u32, age: 0.0 }
    }

    /// From hand to target.
    pub fn between(from: Pos, to: Pos, light: Vec3) -> Self {
        Self::new([from, to].map(|pos| above(centre_of(pos), 1.0)), 0.085, light, to)
    }

    /// Along the ground from one cell to another, or down out of the dark where they are the same.
    pub fn running(from: Pos, to: Pos, light: Vec3) -> Self {
        let [start, end] = [from, to].map(|pos| above(centre_of(pos), 0.2));
        if from == to {
            Self::new([end + vec3(0.6, 5.5, -0.6), end], 0.1, light, to)
        } else {
            Self::new([start, end], 0.035, light, to)
        }
    }

    /// Returns whether it lasts.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age < LIFE_SECONDS
    }

    /// Without flashes it keeps its first shape, and its light is steady.
    pub fn draw(&self, allows_flashes: bool, scene: &mut Scene) {
        let shape = if allows_flashes { (self.age / CRACKLE_SECONDS) as u32 } else { 0 };
        let luck = |step: u32, purpose: u32| hash01(self.seed + 256 * shape + 8 * step + purpose) - 0.5;
        let swerve =
            |step: u32, purpose: u32| vec3(luck(step, purpose), luck(step, purpose + 1), luck(step, purpose + 2));
        let ([from, to], strength) = (self.ends, 1.0 - (self.age / LIFE_SECONDS).powi(2));
        let (steps, light) = ((KINKS_A_METRE * from.distance(to)).ceil() as u32, self.light * 2.2 + 0.3);
        let mut last = from;
        for step in 1..=steps {
            let straight = from.lerp(to, step as f32 / steps as f32);
            let next =
                if step == steps { to } else { (straight + swerve(step, 0) * 0.62).max(vec3(f32::MIN, 0.1, f32::MIN)) };
            streak([last, next], self.width * strength, light, scene);
            if luck(step, 3) > 0.15 {
                let elbow = next + (next - last) * 0.5 + swerve(step, 4) * 0.8;
                streak([next, elbow], 0.45 * self.width * strength, light, scene);
                streak([elbow, elbow + swerve(step + 1, 4) * 0.8], 0.25 * self.width * strength, light, scene);
            }
            last = next;
        }
        scene.decals.push(Sprite::decal(Shape::Glow, to.with_y(DECAL_HEIGHT), 1.0, self.light * 0.25 * strength));
        let colour = self.light * 200.0 * self.width * self.width * strength * (1.0 + luck(0, 7));
        scene.lamps.push(Lamp { position: to.with_y(1.3), colour, range: 2.0 + 45.0 * self.width });
    }
}
