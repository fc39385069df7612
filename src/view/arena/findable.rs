//! Keeps the hero easy to find among many enemies and effects.

use glam::{Vec2, Vec3, vec3};

use super::ArenaView;
use crate::render::{Lamp, Scene, Shape, Sprite};
use crate::sim::arena::Arena;
use crate::view::{above, hero_ring};

const CLEAR_METRES: f32 = 1.5;
const LEAST_OPACITY: f32 = 0.15;
const POINTER_LIGHT: Vec3 = vec3(0.25, 1.3, 1.9);
const KEY_LIGHT: Vec3 = vec3(0.62, 0.56, 0.46);

impl ArenaView {
    /// Fades what has been drawn in the air so far where it would cover the hero, and marks them out: with a light of
    /// their own, a ring as strong as `ring`, and in a crowd a pointer overhead that no body hides.
    pub fn point_out_hero(&self, arena: &Arena, hero: Vec2, ring: f32, scene: &mut Scene) {
        let chest = above(hero, 1.0);
        let sight = (chest - scene.camera.eye).normalize();
        for sprite in &mut scene.particles {
            let apart = (sprite.position - chest).reject_from_normalized(sight).length();
            sprite.opacity *= (apart / CLEAR_METRES).powi(3).clamp(LEAST_OPACITY, 1.0);
        }
        if arena.hero.is_dead() {
            return;
        }
        let opacity = ring.max(self.crowding);
        if opacity > 0.01 {
            scene.decals.push(Sprite { opacity, axis: above(self.hero.facing(), 0.0), ..hero_ring(hero) });
            let position = above(hero + Vec2::new(-0.3, 1.1), 2.3);
            scene.lamps.push(Lamp { position, colour: KEY_LIGHT * opacity, range: 4.2 });
        }
        if self.crowding > 0.01 {
            let pointer = above(hero, self.hero_figure.height + 0.75);
            let pointer = Sprite::particle(Shape::Pointer, pointer, 0.3, POINTER_LIGHT);
            scene.particles.push(Sprite { cover: 1.0, lift: 6.0, opacity: self.crowding, ..pointer });
        }
    }
}
