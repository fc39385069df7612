//! What stands in 3D for the cells that the player has not seen: a chasm of pillars, under mist.

use std::f32::consts::TAU;

use glam::Vec2;

use super::cells::{SIDES, is_adrift, is_land, tile_at};
use super::light::cell_noise;
use super::{DescentView, centre_of};
use crate::render::{Instance, Look, Scene, Shape, Sprite};
use crate::sim::descent::{Pos, Sight, Tile};
use crate::view::{DECAL_HEIGHT, above};

/// Of a wall or a pillar, as the forge makes them.
const WALL_HEIGHT: f32 = 1.7;

impl DescentView {
    pub(super) fn draw_depths(&self, sight: &Sight, scene: &mut Scene) {
        // Islands hang over nothing, on their own cliffs.
        if is_adrift(sight) {
            return self.draw_stars(scene);
        }
        let (kit, tint) = (self.models.kit(sight.biome()), sight.biome().look.chasm_tint);
        let dimmed = |share: f32| Look { tint: tint * share, casts_shadow: false, ..Look::default() };
        let is_near = |place: Vec2| (place - self.focus).abs().max_element() < 26.0;
        // The pillars are told nothing of the floor, so give nothing away.
        for plot in (0..28).flat_map(|x| (0..16).map(move |y| Pos::new(x, y))) {
            let pos = Pos::new(3 * plot.x - 14, 3 * plot.y - 8);
            let place = centre_of(pos) + Vec2::from_angle(TAU * cell_noise(plot, 10)) * 1.5;
            if is_near(place) && cell_noise(plot, 15) < 0.25 {
                let (scale, sunk) = (1.5 + 1.2 * cell_noise(plot, 14), cell_noise(plot, 12));
                let position = above(place, -WALL_HEIGHT * scale - 1.5 - 4.0 * sunk);
                let pillar = Instance::new(kit.pillar, position, TAU * cell_noise(plot, 13));
                scene.instances.push(Instance { look: dimmed(0.6 - 0.4 * sunk), scale, ..pillar });
            }
        }
        // Footings, under whatever has a face toward the camera or a side.
        let is_unknown = |pos: Pos| !pos.is_on_map() || sight.ground(pos).is_none();
        let is_brink = |pos: &Pos| is_land(sight, *pos) && Pos::STEPS[..3].iter().any(|step| is_unknown(*pos + *step));
        for pos in Pos::all().filter(|pos| is_near(centre_of(*pos))).filter(is_brink) {
            for (course, share) in [(1.0, 2.2), (2.0, 0.7)] {
                let position = above(centre_of(pos), -0.1 - WALL_HEIGHT * course);
                let look = Look { light_mapped: true, ..dimmed(share) };
                scene.instances.push(Instance { look, ..Instance::new(kit.walls[0], position, 0.0) });
            }
        }
    }

    /// Banks of mist below the floor.
    pub(super) fn draw_mist(&self, sight: &Sight, scene: &mut Scene) {
        let colour = sight.biome().look.mist;
        let is_near = |pos: &Pos| (centre_of(*pos) - self.focus).abs().max_element() < 24.0;
        let banks = (-3..18).flat_map(|x| (-3..12).map(move |y| Pos::new(4 * x, 4 * y))).filter(is_near);
        for (pos, detail) in banks.map(|pos| (pos, cell_noise(Pos::new(pos.x / 4 + 3, pos.y / 4 + 3), 9))) {
            let drift = Vec2::from_angle(0.1 * self.seconds + TAU * detail) * 1.6;
            let bank = Sprite::decal(
                Shape::Glow,
                above(centre_of(pos) + drift, -0.8),
                5.0 + 3.0 * detail,
                colour * (0.3 + 1.4 * detail),
            );
            scene.decals.push(bank);
        }
    }

    /// Wisps that soften the edge of the known floor, where a chasm's is sharp.
    pub(super) fn draw_edge_mist(&self, sight: &Sight, scene: &mut Scene) {
        let colour = sight.biome().look.mist;
        let is_floor = |pos: Pos| tile_at(sight, pos).is_some_and(|tile| !matches!(tile, Tile::Wall | Tile::Chasm));
        for pos in Pos::all().filter(|pos| sight.ground(*pos).is_none()) {
            if SIDES.into_iter().any(|side| is_floor(pos + side)) {
                scene.decals.push(Sprite {
                    cover: 1.0,
                    lift: 0.1,
                    ..Sprite::decal(Shape::Glow, above(centre_of(pos), DECAL_HEIGHT), 2.3, colour * 0.9)
                });
            }
        }
    }
}
