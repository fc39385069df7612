//! The chest of a cleared room, in its turning, pulsing ring.

use egui::emath::easing;
use glam::{Vec2, Vec3};

use crate::render::{Instance, Lamp, Look, ModelId, Pose, Scene};
use crate::view::{GOLD_LIGHT, above, draw_ring};

/// With its lid open, in metres.
pub const HEIGHT: f32 = 1.6;
const ARRIVAL_SECONDS: f32 = 0.45;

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
