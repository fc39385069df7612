//! Draws what flies. An enemy's has a dark rim, which shows on any floor and tells it from the hero's.

use glam::{Quat, Vec3};

use super::SorrowView;
use crate::render::{Instance, Scene, Shape, Sprite};
use crate::sim::TICK_SECONDS;
use crate::sim::sorrow::tables::MissileShape;
use crate::sim::sorrow::{Shot, Sorrow};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, above, yaw_toward};

const FLIGHT_HEIGHT: f32 = 0.9;

impl SorrowView {
    /// The hero's go first, so that none covers an enemy's.
    pub(super) fn draw_shots(&self, run: &Sorrow, lag: f32, scene: &mut Scene) {
        for is_hostile in [false, true] {
            for shot in run.shots.iter().filter(|shot| shot.is_hostile() == is_hostile) {
                self.draw_shot(run, shot, lag, scene);
            }
        }
    }

    fn draw_shot(&self, run: &Sorrow, shot: &Shot, lag: f32, scene: &mut Scene) {
        let place = shot.position - shot.velocity(run.tables()) * TICK_SECONDS * lag;
        let (position, along) = (above(place, FLIGHT_HEIGHT), above(shot.direction, 0.0));
        let (look, spin) = (&run.tables().missiles[shot.missile].look, 18.0 * scene.seconds);
        let colour = look.light.unwrap_or(if shot.is_hostile() { self.look.enemy_light } else { GOLD_LIGHT });
        scene.particles.push(Sprite {
            axis: along * 1.1,
            ..Sprite::particle(Shape::Glow, position - along * 0.5, 0.22, colour * 1.2)
        });
        let (shape, size, length, detail) = match look.shape {
            MissileShape::Arrow => {
                let arrow = Instance::new(self.models.arrow, position, 0.0);
                return scene.instances.push(Instance { rotation: yaw_toward(shot.direction), scale: 1.3, ..arrow });
            }
            MissileShape::Axe => {
                let rotation = Quat::from_rotation_y(spin) * Quat::from_rotation_z(1.5) * Quat::from_rotation_y(1.5);
                scene.instances.push(Instance {
                    rotation,
                    scale: 1.05,
                    ..Instance::new(self.models.axe, position, 0.0)
                });
                let blur = Sprite::decal(Shape::Crescent, position, 1.0, colour * 0.6);
                return scene.decals.push(Sprite { axis: rotation * Vec3::Y, detail: 4.0, progress: 0.4, ..blur });
            }
            MissileShape::Crescent => {
                let crescent = Sprite::decal(Shape::Crescent, position - along * 1.2, 1.6, colour * 1.6);
                return scene.decals.push(Sprite { axis: along, detail: 1.5, progress: 0.3, ..crescent });
            }
            // In rules 1 a bolt that the hero turns back keeps its look.
            MissileShape::Orb if shot.is_hostile() || !run.tables().has_signs() => (Shape::Flake, 1.0, 1.3, 0.0),
            MissileShape::Orb => (Shape::Glow, 1.05, 1.6, 0.0),
            MissileShape::Sliver => (Shape::Flake, 0.5, 3.2, 0.0),
            MissileShape::Disc => {
                (Shape::Coin, if shot.is_hostile() { 0.95 } else { 0.7 }, 0.0, 0.4 + 0.4 * spin.sin())
            }
        };
        let has_rim = shot.is_hostile() || (shape, size) == (Shape::Flake, 1.0);
        if has_rim {
            scene.decals.push(Sprite::decal(Shape::Glow, above(place, DECAL_HEIGHT), 0.8, colour * 0.35));
        }
        let layers = [(0.5, Vec3::ZERO), (0.38, colour * 2.2), (0.2, Vec3::splat(2.5))];
        for (share, colour) in
            layers.into_iter().take(if has_rim || shape != Shape::Coin { 3 } else { 2 }).skip(usize::from(!has_rim))
        {
            let layer = Sprite::particle(shape, position, share * size, colour);
            let cover = if has_rim { 1.0 } else { 0.4 };
            scene.particles.push(Sprite { axis: along * layer.size * length, cover, lift: 0.6, detail, ..layer });
        }
    }
}
