//! What stands in 3D for the cells that the player has not seen: rubble far below, under mist.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::dungeon::is_open;
use super::light::luck;
use super::{DescentView, centre_of};
use crate::render::{Instance, Look, Scene, Shape, Sprite};
use crate::sim::descent::{Pos, Sight};
use crate::view::{DECAL_HEIGHT, above};

/// By biome.
const MISTS: [Vec3; 3] = [vec3(0.009, 0.008, 0.006), vec3(0.006, 0.009, 0.009), vec3(0.004, 0.006, 0.013)];
const RUBBLE: [Vec3; 3] = [vec3(0.07, 0.08, 0.1), vec3(0.03, 0.04, 0.06), vec3(0.035, 0.04, 0.065)];

impl DescentView {
    /// It lies askew and far below the floor, to be taken for no wall. It is told nothing of the floor, so gives nothing away.
    pub(super) fn draw_rubble(&self, biome: usize, scene: &mut Scene) {
        for heap in (0..28).flat_map(|x| (0..16).map(move |y| Pos::new(x, y))) {
            let pos = Pos::new(3 * heap.x - 14, 3 * heap.y - 8);
            let place = centre_of(pos) + Vec2::from_angle(TAU * luck(heap, 10)) * 1.1;
            if (place - self.focus).abs().max_element() > 24.0 {
                continue;
            }
            let look = Look { tint: RUBBLE[biome] * (0.5 + luck(heap, 11)), casts_shadow: false, ..Look::default() };
            let position = above(place, -3.6 - 1.4 * luck(heap, 12));
            let block = Instance::new(self.cast.kits[biome].walls[0], position, TAU * luck(heap, 13));
            scene.instances.push(Instance { look, scale: 1.0 + 0.7 * luck(heap, 14), ..block });
        }
    }

    /// Banks of mist below the floor, and wisps that soften the floor's edge.
    pub(super) fn draw_mist(&self, sight: &Sight, scene: &mut Scene) {
        let colour = MISTS[sight.biome_index()];
        let is_near = |pos: &Pos| (centre_of(*pos) - self.focus).abs().max_element() < 24.0;
        let banks = (-3..18).flat_map(|x| (-3..12).map(move |y| Pos::new(4 * x, 4 * y))).filter(is_near);
        for (pos, detail) in banks.map(|pos| (pos, luck(Pos::new(pos.x / 4 + 3, pos.y / 4 + 3), 9))) {
            let drift = Vec2::from_angle(0.1 * self.seconds + TAU * detail) * 1.6;
            let bank = Sprite::decal(
                Shape::Glow,
                above(centre_of(pos) + drift, -0.8),
                5.0 + 3.0 * detail,
                colour * (0.3 + 1.4 * detail),
            );
            scene.decals.push(bank);
        }
        for pos in Pos::all().filter(is_near).filter(|pos| sight.ground(*pos).is_none()) {
            if Pos::STEPS[..4].iter().any(|step| is_open(sight, pos + *step)) {
                scene.decals.push(Sprite {
                    cover: 1.0,
                    lift: 0.1,
                    ..Sprite::decal(Shape::Glow, above(centre_of(pos), DECAL_HEIGHT), 2.3, colour * 0.9)
                });
            }
        }
    }
}
