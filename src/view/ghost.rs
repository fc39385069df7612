//! A rival's translucent figure, which is moved by where it was and by no rules.

use glam::{Vec2, Vec3, vec3};

use super::{Animator, DECAL_HEIGHT, Figure, above};
use crate::model::Role;
use crate::render::{Look, Scene, Shape, Sprite, Substance};
use crate::sim::Footing;

const LIGHT: Vec3 = vec3(0.62, 0.5, 1.5);
const SWING_SECONDS: f32 = 0.5;
const FADE_SECONDS: f32 = 0.5;
/// It thins out within this many metres of the hero, whom it must never be taken for.
const NEAR: f32 = 1.4;

#[derive(Clone, Copy, Default)]
pub struct Ghost {
    animator: Animator,
    /// From 0 to 1, as it comes and goes.
    presence: f32,
}

impl Ghost {
    pub fn new(facing: Vec2) -> Self {
        Self { animator: Animator::new(facing, 0.0), presence: 0.0 }
    }

    pub fn strike(&mut self, direction: Vec2) {
        self.animator.strike(Role::Attack, direction, SWING_SECONDS);
    }

    pub fn die(&mut self) {
        self.animator.die(1.0);
    }

    pub fn advance(&mut self, figure: &Figure, velocity: Vec2, facing: Vec2, is_here: bool, seconds: f32) {
        self.animator.advance(figure, velocity, facing, seconds);
        self.presence = (self.presence + seconds / FADE_SECONDS * if is_here { 1.0 } else { -1.0 }).clamp(0.0, 1.0);
    }

    pub fn draw(&self, figure: &Figure, footing: Footing, hero: Vec2, scene: &mut Scene) {
        let opacity = self.presence * (0.25 + 0.75 * (footing.position.distance(hero) / NEAR).min(1.0));
        if opacity <= 0.0 {
            return;
        }
        let look = Look {
            tint: LIGHT + 0.35,
            flash_colour: LIGHT,
            flash: 0.55,
            rim: 1.0,
            opacity: 0.62 * opacity,
            substance: Substance::Glass,
            contact: 0.0,
            casts_shadow: false,
            ..Look::default()
        };
        scene.instances.push(self.animator.instance(figure, footing.position, look));
        let glow = Sprite::decal(Shape::Glow, above(footing.position, DECAL_HEIGHT), 1.1, LIGHT * 0.5);
        scene.decals.push(Sprite { opacity, ..glow });
    }
}
