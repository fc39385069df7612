//! Draws the ground that enemies spoil: puddles, seals, and the mound over one that burrows.

use glam::{Vec2, Vec3, vec3};

use super::SorrowView;
use crate::render::{Instance, Scene, Shape, Sprite};
use crate::sim::sorrow::tables::Effect;
use crate::sim::sorrow::{Sorrow, TrapKind};
use crate::view::{DECAL_HEIGHT, Speck, above};

const MIRE: Vec3 = vec3(0.014, 0.014, 0.04);
const SEAL_LIGHT: Vec3 = vec3(1.6, 0.08, 0.3);
const DUST: Vec3 = vec3(0.3, 0.25, 0.22);

impl SorrowView {
    pub(super) fn draw_traps(&self, run: &Sorrow, hero: Vec2, scene: &mut Scene) {
        for trap in &run.traps {
            let (centre, reach) = (above(trap.zone.origin, DECAL_HEIGHT), trap.zone.reach);
            let opacity = (trap.ticks_left as f32 / 40.0).min(1.0);
            let mut add = |shape, size, colour, cover, progress| {
                let detail = (0.37 * centre.x).fract().abs();
                scene.decals.push(Sprite {
                    cover,
                    opacity,
                    progress,
                    detail,
                    ..Sprite::decal(shape, centre, size, colour)
                })
            };
            match trap.kind {
                TrapKind::Puddle => {
                    let ripple = (0.5 * scene.seconds + centre.x).rem_euclid(1.0);
                    add(Shape::Pool, 1.1 * reach, MIRE, 0.85, 0.0);
                    add(Shape::ShockRing, reach * ripple, MIRE * 9.0 * (1.0 - ripple), 0.0, 0.8);
                }
                TrapKind::Seal => {
                    add(Shape::Pool, 1.1 * reach, SEAL_LIGHT * 0.04, 0.7, 0.0);
                    add(Shape::Runes, reach, SEAL_LIGHT, 0.5, 0.0);
                    add(Shape::Star, 0.5 * reach, SEAL_LIGHT * 0.4, 0.5, 0.0);
                }
            }
        }
        // Cords from the ground bind a hero whom a seal has caught.
        for cord in (0..5).filter(|_| run.movement.held_ticks > 0) {
            let peg = above(Vec2::from_angle(1.257 * cord as f32) * 1.1, -1.0);
            let cord = Sprite::particle(Shape::Spark, above(hero, 1.0) + peg * 0.6, 0.09, SEAL_LIGHT);
            scene.particles.push(Sprite { axis: peg * 0.7, cover: 1.0, lift: 0.4, ..cord });
        }
        for threat in run.threats.iter().filter(|threat| threat.effect == Effect::Burrow) {
            let Some((foe, from)) = run.find_foe(threat.maker) else { continue };
            let progress = 1.0 - threat.ticks_left as f32 / threat.warning_ticks.max(1) as f32;
            let (position, radius) =
                (above(from.lerp(threat.zone.origin, progress * progress), 0.0), run.kind_of(&foe).radius);
            let scale = (radius + 0.2) * (1.0 + 0.1 * (30.0 * scene.seconds).sin());
            scene.instances.push(Instance { scale, ..Instance::new(self.models.mound, position, 9.0 * progress) });
            for index in 0..4 {
                let speck = Speck::new(index, 0.4, scene.seconds);
                let puff = position + speck.birthplace(radius, radius + 0.3) + Vec3::Y * (0.2 + 0.5 * speck.age);
                let puff = Sprite::particle(Shape::Puff, puff, 0.4, DUST);
                scene.particles.push(Sprite { cover: 1.0, opacity: 0.6, progress: speck.age, lift: 0.4, ..puff });
            }
        }
    }
}
