//! Marks on the ground: where an attack will land, where the hero stands, and where to step.

use glam::{Vec2, Vec3};

use super::above;
use crate::render::{Scene, Shape, Sprite};
use crate::sim::arena::{Form, Zone};

/// Just over the floor's highest flagstone.
pub const DECAL_HEIGHT: f32 = 0.07;
/// Where the outer circle lies in `Shape::Runes`, so that it can mark exactly where the chest opens.
const RING_SHARE: f32 = 0.93;

pub(super) fn on_ground(shape: Shape, place: Vec2, size: f32, colour: Vec3) -> Sprite {
    Sprite::decal(shape, above(place, DECAL_HEIGHT), size, colour)
}

/// A zone as a decal: its outline, filled as far as `progress`.
pub fn zone_decal(zone: &Zone, colour: Vec3, progress: f32) -> Sprite {
    let (shape, centre, size, detail) = match zone.form {
        Form::Arc { radians, .. } => (Shape::Warning, zone.origin, zone.reach, radians),
        Form::Lane { half_width } => (
            Shape::Lane,
            zone.origin + zone.direction * zone.reach / 2.0,
            zone.reach / 2.0,
            2.0 * half_width / zone.reach,
        ),
    };
    Sprite { axis: above(zone.direction, 0.0), progress, detail, ..on_ground(shape, centre, size, colour) }
}

/// A ring of so many dashes, filled as far as `share`. With none it is broad.
pub fn dial(place: Vec2, radius: f32, colour: Vec3, share: f32, dashes: u8) -> Sprite {
    Sprite { progress: share, detail: dashes.into(), cover: 0.5, ..on_ground(Shape::Dial, place, radius, colour) }
}

/// Marks the hero's feet, to be found at a glance among bosses and blasts. It has a tip along its axis.
pub fn hero_ring(place: Vec2) -> Sprite {
    Sprite { cover: 1.0, lift: 0.1, ..on_ground(Shape::Halo, place, 0.92, Vec3::new(0.25, 1.15, 1.6)) }
}

/// Marks ground to step on. Returns its pulse, from -1 to 1.
pub fn draw_ring(place: Vec2, radius: f32, colour: Vec3, scene: &mut Scene) -> f32 {
    let pulse = (scene.seconds * 3.4).sin();
    let size = radius / RING_SHARE * (1.0 + 0.02 * pulse);
    let axis = above(Vec2::from_angle(scene.seconds * 0.5), 0.0);
    scene.decals.push(on_ground(Shape::Glow, place, 1.3 * size, colour * 0.12));
    scene.decals.push(Sprite {
        axis,
        cover: 0.5,
        ..on_ground(Shape::Runes, place, size, colour * (1.9 + 0.6 * pulse))
    });
    pulse
}
