//! Draws what flies. An enemy's is the colour of a warning, with a dark rim and a white heart, so it shows on any floor.

use glam::{Quat, Vec3};

use super::SorrowView;
use super::threats::DANGER;
use crate::render::{Instance, Lamp, Scene, Shape, Sprite};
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
        let light = look.light.unwrap_or(if shot.is_hostile() { self.look.enemy_light } else { GOLD_LIGHT });
        let (colour, width) = if shot.is_hostile() { (DANGER.lerp(light, 0.08), 0.19) } else { (light, 0.06) };
        let tail = Sprite::particle(Shape::Streak, position - along * 0.7, width, colour * 1.3);
        scene.particles.push(Sprite { axis: along * 0.7, cover: 0.6, detail: 1.0, ..tail });
        if shot.is_hostile() || shot.origin.is_weapon() {
            scene.lamps.push(Lamp { position, colour: light * 0.8, range: 2.4 });
        }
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
            MissileShape::Orb => (Shape::Bolt, 0.3, 0.0, 0.0),
            MissileShape::Sliver => (Shape::Flake, 0.17, 3.0, 0.0),
            MissileShape::Disc => (Shape::Bolt, 0.33, 0.0, 0.3 + 0.3 * spin.sin()),
        };
        let size = if shot.is_hostile() { size } else { 0.55 * size };
        let body = Sprite::particle(shape, position, size, colour * 1.6);
        let body = Sprite { axis: along * size * length, cover: 1.0, lift: 0.6, detail, ..body };
        if shot.is_hostile() {
            // Its shadow says where it really is.
            let shadow = Sprite::decal(Shape::Glow, above(place, DECAL_HEIGHT), 0.5, Vec3::ZERO);
            scene.decals.push(Sprite { cover: 0.7, ..shadow });
            let rim = Sprite { size: 1.45 * size, axis: 1.25 * body.axis, colour: Vec3::ZERO, ..body };
            scene.particles.extend((shape == Shape::Flake).then_some(rim));
        }
        scene.particles.push(body);
    }
}
