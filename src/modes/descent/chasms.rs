//! Chasms in 3D: their brinks and cliffs, the dark in them, and the stars under the Void's islands.

use std::f32::consts::PI;

use glam::{Quat, Vec2, Vec3, vec3};

use super::cells::{EAST, SIDES, SOUTH, WEST, is_adrift, is_land, lay, quarter_turn, tile_at, yaw_of_side};
use super::{CELL, DescentView, centre_of};
use crate::render::{Scene, Shape, Sprite};
use crate::sim::descent::{HEIGHT, Pos, Sight, Tile, WIDTH};
use crate::view::{above, hash01};

/// Below this, a chasm's cliffs are lost in the dark.
const GLOOM_DEPTH: f32 = 1.5;
const STARS: u32 = 1400;
/// One star in so many lies in a nebula.
const STARS_A_NEBULA: u32 = 25;
/// How far the stars go on past the map.
const SKY_MARGIN: f32 = 24.0;

impl DescentView {
    /// It must follow the mist, which a chasm blots out so as not to be taken for what is unexplored.
    pub(super) fn draw_chasm(&self, sight: &Sight, pos: Pos, scene: &mut Scene) {
        let tint = sight.biome().look.rock_tint * 1.2;
        let is_edge = |side: &Pos| is_land(sight, pos + *side) && tile_at(sight, pos + *side) != Some(Tile::Wall);
        for side in SIDES.into_iter().filter(is_edge) {
            let brink = lay(self.models.terrain.brink, pos, yaw_of_side(side), false, scene);
            // Drawn back onto the land, or a pit of one cell would be all edge.
            brink.position += above(centre_of(side) * 0.09, 0.0);
            brink.look.tint = tint;
        }
        if !is_adrift(sight) {
            // Set back along the camera's line of sight, so that it shows through its own cell.
            let centre = above(centre_of(pos) - Vec2::Y * 0.7 * GLOOM_DEPTH, -GLOOM_DEPTH);
            scene.decals.push(Sprite { cover: 1.0, ..Sprite::decal(Shape::Glow, centre, 2.0 * CELL, Vec3::ZERO) });
        }
    }

    /// The rock under a cell, if the camera could see it across a chasm. A bridge has only a thin keel.
    pub(super) fn draw_cliff(&self, sight: &Sight, pos: Pos, tile: Tile, scene: &mut Scene) {
        let is_drop = |side: Pos| tile_at(sight, pos + side).map_or(is_adrift(sight), |next| next == Tile::Chasm);
        if ![EAST, SOUTH, WEST].into_iter().any(is_drop) {
            return;
        }
        if tile == Tile::Corridor && is_adrift(sight) {
            let keel = lay(self.models.kit(sight.biome()).low_wall, pos, quarter_turn(pos), false, scene);
            (keel.position.y, keel.rotation) = (-0.06, keel.rotation * Quat::from_rotation_x(PI));
        } else {
            let cliff = lay(self.models.terrain.cliff, pos, quarter_turn(pos), false, scene);
            cliff.look.tint = sight.biome().look.rock_tint * if is_adrift(sight) { 2.0 } else { 0.7 };
        }
    }

    /// They lie at many depths, so that they slide past each other as the camera moves.
    pub(super) fn draw_stars(&self, scene: &mut Scene) {
        let sky = centre_of(Pos::new(WIDTH, HEIGHT)) + 2.0 * SKY_MARGIN;
        for star in 0..STARS {
            let luck = |purpose: u32| hash01(8 * star + purpose);
            let place = Vec2::new(luck(0), luck(1)) * sky - SKY_MARGIN;
            if place.distance(self.focus) < 36.0 {
                let twinkle = 0.75 + 0.25 * (1.3 * self.seconds + 40.0 * luck(2)).sin();
                let colour = vec3(0.7, 0.45, 1.0).lerp(vec3(0.6, 0.8, 1.0), luck(3)) * twinkle;
                let (position, size) = (above(place, -4.0 - 9.0 * luck(4)), 0.07 + 0.14 * luck(5).powi(3));
                scene.particles.push(Sprite::particle(Shape::Glow, position, size, colour));
                if star % STARS_A_NEBULA == 0 {
                    let colour = vec3(0.04, 0.004, 0.02).lerp(vec3(0.002, 0.016, 0.04), luck(6).round());
                    scene.decals.push(Sprite::decal(Shape::Glow, position, 7.0 + 6.0 * luck(7), colour));
                }
            }
        }
    }
}
