//! Keeps the hero easy to find among many enemies and effects.

use glam::{Vec2, Vec3, vec3};

use crate::render::{Scene, Shape, Sprite};
use crate::view::{above, dial};

const CLEAR_METRES: f32 = 1.7;
const LEAST_OPACITY: f32 = 0.2;
const HERO_LIGHT: Vec3 = vec3(0.3, 1.6, 2.4);
/// The pointer fades in between these numbers of enemies.
const CROWD: [f32; 2] = [4.0, 9.0];

/// Fades what has been drawn in the air so far where it would cover the hero, whom a strong build could bury in it.
pub fn thin_over(hero: Vec2, scene: &mut Scene) {
    let chest = above(hero, 1.0);
    let sight = (chest - scene.camera.eye).normalize();
    for sprite in scene.particles.iter_mut().filter(|sprite| !matches!(sprite.shape, Shape::Bar | Shape::Flake)) {
        let apart = (sprite.position - chest).reject_from_normalized(sight).length();
        sprite.opacity *= (apart / CLEAR_METRES).powi(2).clamp(LEAST_OPACITY, 1.0);
    }
}

/// In a crowd, a broad ring at the hero's feet, and a pointer overhead that no body hides.
pub fn point_out(hero: Vec2, height: f32, enemies: usize, scene: &mut Scene) {
    let opacity = ((enemies as f32 - CROWD[0]) / (CROWD[1] - CROWD[0])).min(1.0);
    if opacity <= 0.0 {
        return;
    }
    scene.decals.push(Sprite { opacity, lift: 0.3, ..dial(hero, 0.85, HERO_LIGHT * 0.6, 1.0, 0) });
    for (size, colour) in [(0.42, Vec3::ZERO), (0.29, HERO_LIGHT)] {
        let pointer = Sprite::particle(Shape::Flake, above(hero, height + 1.0), size, colour);
        scene.particles.push(Sprite { cover: 1.0, lift: 6.0, detail: 0.3, opacity, ..pointer });
    }
}
