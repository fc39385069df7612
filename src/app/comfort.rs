//! The effects that a player can turn off. They act on the finished scene, so every mode obeys them alike.

use glam::{Vec2, Vec3};

use crate::render::Scene;
use crate::view::above;

const SHAKE_SECONDS: f32 = 0.16;

#[derive(Default)]
pub struct Shake {
    metres: f32,
    seconds_left: f32,
}

impl Shake {
    pub fn add(&mut self, metres: f32) {
        if metres > 0.0 {
            (self.metres, self.seconds_left) = (metres.max(self.amplitude()), SHAKE_SECONDS);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
    }

    fn amplitude(&self) -> f32 {
        self.metres * self.seconds_left / SHAKE_SECONDS
    }

    /// It only slides the camera, which keeps shadows still.
    pub fn offset(&self) -> Vec3 {
        let phase = self.seconds_left * 110.0;
        above(Vec2::new(phase.sin(), (phase * 0.77).cos()) * self.amplitude(), 0.0)
    }
}

pub fn remove_flashes(scene: &mut Scene) {
    scene.grade.edge_strength = 0.0;
    scene.instances.iter_mut().for_each(|instance| instance.look.flash = 0.0);
}
