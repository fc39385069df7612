//! The chest at the centre of a cleared room, in its turning, pulsing ring.

use egui::emath::easing;
use glam::{Vec2, Vec3};

use crate::render::{Instance, Lamp, Look, ModelId, Pose, Scene, Shape, Sprite};
use crate::sim::chamber::{Phase, TUNING};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, above};

const ARRIVAL_SECONDS: f32 = 0.45;
/// Where the outer circle lies in `Shape::Runes`, so that it can mark exactly where the chest opens.
const RING_SHARE: f32 = 0.93;

pub fn draw(model: ModelId, phase: Phase, phase_seconds: f32, scene: &mut Scene) {
    let (arrival, open_seconds) = match phase {
        Phase::Cleared { .. } => (easing::back_out((phase_seconds / ARRIVAL_SECONDS).min(1.0)).max(0.01), 0.0),
        Phase::Choosing { .. } => (1.0, phase_seconds),
        Phase::Fighting | Phase::Dead => return,
    };
    let look = Look { rim: 0.4, ..Look::default() };
    scene.instances.push(Instance {
        scale: 1.15 * arrival,
        pose: Pose::at(0, open_seconds),
        look,
        ..Instance::new(model, Vec3::ZERO, -0.25)
    });

    let pulse = (scene.seconds * 3.4).sin();
    let centre = above(Vec2::ZERO, DECAL_HEIGHT);
    let size = arrival * TUNING.chest_range / RING_SHARE * (1.0 + 0.02 * pulse);
    let axis = above(Vec2::from_angle(scene.seconds * 0.5), 0.0);
    scene.decals.push(Sprite::decal(Shape::Glow, centre, 1.3 * size, GOLD_LIGHT * 0.12));
    scene.decals.push(Sprite {
        axis,
        cover: 0.5,
        ..Sprite::decal(Shape::Runes, centre, size, GOLD_LIGHT * (1.9 + 0.6 * pulse))
    });
    let colour = GOLD_LIGHT * (1.0 + 0.2 * pulse + 2.0 * open_seconds.min(0.5));
    scene.lamps.push(Lamp { position: Vec3::new(0.0, 1.6, 1.2), colour, range: 4.5 });
}
