//! The chest of a cleared room, in its turning, pulsing ring.

use egui::emath::easing;
use glam::{Vec2, Vec3};

use crate::render::{Instance, Lamp, Look, ModelId, Pose, Scene, Shape, Sprite};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, above};

const ARRIVAL_SECONDS: f32 = 0.45;
/// Where the outer circle lies in `Shape::Runes`, so that it can mark exactly where the chest opens.
const RING_SHARE: f32 = 0.93;

/// `seconds` is since it arrived, or since it was opened if it `is_open`.
pub fn draw(model: ModelId, place: Vec2, range: f32, is_open: bool, seconds: f32, scene: &mut Scene) {
    let (arrival, open_seconds) =
        if is_open { (1.0, seconds) } else { (easing::back_out((seconds / ARRIVAL_SECONDS).min(1.0)).max(0.01), 0.0) };
    let look = Look { rim: 0.4, ..Look::default() };
    scene.instances.push(Instance {
        scale: 1.15 * arrival,
        pose: Pose::at(0, open_seconds),
        look,
        ..Instance::new(model, above(place, 0.0), -0.25)
    });

    let pulse = draw_ring(place, arrival * range, GOLD_LIGHT, scene);
    let colour = GOLD_LIGHT * (1.0 + 0.2 * pulse + 2.0 * open_seconds.min(0.5));
    scene.lamps.push(Lamp { position: above(place, 1.6) + 1.2 * Vec3::Z, colour, range: 4.5 });
}

/// Marks ground to step on. Returns its pulse, from -1 to 1.
pub fn draw_ring(place: Vec2, radius: f32, colour: Vec3, scene: &mut Scene) -> f32 {
    let pulse = (scene.seconds * 3.4).sin();
    let (centre, size) = (above(place, DECAL_HEIGHT), radius / RING_SHARE * (1.0 + 0.02 * pulse));
    let axis = above(Vec2::from_angle(scene.seconds * 0.5), 0.0);
    scene.decals.push(Sprite::decal(Shape::Glow, centre, 1.3 * size, colour * 0.12));
    scene.decals.push(Sprite {
        axis,
        cover: 0.5,
        ..Sprite::decal(Shape::Runes, centre, size, colour * (1.9 + 0.6 * pulse))
    });
    pulse
}
