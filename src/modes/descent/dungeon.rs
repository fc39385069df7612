//! The dungeon in 3D: the order in which it is drawn, and the doors, stairs and traps that change over its scenery.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::cells::{ground_at, lay, quarter_turn};
use super::covers::draw_flame;
use super::terrain::{cells_kept_clear, draw_motes};
use super::{CELL, DescentView, centre_of, light_colour};
use crate::render::{Lamp, Scene, Shape, Sprite};
use crate::sim::descent::{Ground, Pos, Sight, Tile};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, above, draw_ring};

/// From the middle of a doorway to each hinge, as the forge makes it.
const HINGE: f32 = 0.68;
const SWING: f32 = 1.75;

impl DescentView {
    pub(super) fn draw_dungeon(&self, sight: &Sight, scene: &mut Scene) {
        let (eye, forward) = (scene.camera.eye, scene.camera.forward);
        let distance = eye.y / -forward.y;
        let (middle, reach) = ((eye + forward * distance).xz(), (0.8 * distance).max(20.0));
        self.set_air(sight, middle, reach, scene);
        self.scenery.draw(middle, reach, scene);
        let kept_clear = cells_kept_clear(sight);
        let known = || Pos::all().filter_map(|pos| Some((pos, ground_at(sight, pos)?)));
        for (pos, ground) in known() {
            self.draw_fittings(sight, pos, ground, scene);
            self.draw_terrain(sight, pos, ground.tile, &kept_clear, scene);
        }
        for (pos, cover) in known().filter_map(|(pos, ground)| Some((pos, ground.cover?))) {
            self.draw_cover(sight, pos, cover, scene);
        }
        self.draw_air(sight, middle, scene);
        self.draw_features(sight, scene);
        self.draw_loot(sight, scene);
    }

    /// Two leaves, which swing away from the camera as they open.
    pub(super) fn draw_door(&self, pos: Pos, scene: &mut Scene) {
        let (across, swing) = (self.scenery.yaw_of_door(pos), SWING * self.scenery.at(pos).ajar);
        for (side, yaw) in [(-1.0, swing), (1.0, PI - swing)] {
            let leaf = lay(self.models.leaf, pos, across + yaw, false, scene);
            leaf.position += above(Vec2::from_angle(-across) * side * HINGE, 0.0);
            leaf.look.fades = true;
            // Seen along its wall, a door at full height would hide whoever came through it.
            leaf.position.y = -0.45 * across.sin();
        }
    }

    fn draw_fittings(&self, sight: &Sight, pos: Pos, ground: Ground, scene: &mut Scene) {
        let (models, place, is_seen) = (&self.models, centre_of(pos), sight.is_visible(pos));
        match ground.tile {
            Tile::Door | Tile::OpenDoor => self.draw_door(pos, scene),
            Tile::Grate => _ = lay(models.terrain.grate, pos, self.scenery.yaw_of_door(pos), false, scene),
            // A floor covers the stairs until their boss is dead.
            Tile::Stairs if sight.are_stairs_sealed() => draw_seal(place, sight.biome().look.lamplight, scene),
            Tile::Stairs => {
                self.put(models.stairs, pos, 0.0, false, scene).look.tint = self.tint(pos).max(Vec3::splat(0.7));
                draw_ring(place, 0.68 * CELL, GOLD_LIGHT * 0.5, scene);
                scene.lamps.push(Lamp { position: above(place, 1.2), colour: GOLD_LIGHT * 0.6, range: 4.0 });
            }
            Tile::Brazier => {
                lay(models.brazier, pos, quarter_turn(pos), false, scene);
                if is_seen {
                    draw_flame(
                        Lamp { position: above(place, 0.9), colour: vec3(2.3, 1.1, 0.3), range: 5.2 },
                        0.42,
                        1.0,
                        scene,
                    );
                }
            }
            _ => {}
        }
        if let Some(kind) = ground.trap.map(|trap| &sight.tables()[trap]) {
            let trap = self.put(models.trap(kind), pos, 0.0, false, scene);
            trap.look.tint = self.tint(pos).max(Vec3::splat(0.6));
            trap.scale = 1.1 + 0.03 * (3.0 * self.seconds).sin();
            if is_seen {
                draw_motes(pos, light_colour(kind.colour) * 0.6, scene);
            }
        }
    }
}

/// The great circle that marks a boss's ground, for as long as it holds the stairs.
fn draw_seal(place: Vec2, colour: Vec3, scene: &mut Scene) {
    let (centre, axis) = (above(place, DECAL_HEIGHT), above(Vec2::from_angle(-0.08 * scene.seconds), 0.0));
    draw_ring(place, 0.5 * CELL, colour * 0.25, scene);
    scene.decals.push(Sprite { axis, cover: 0.3, ..Sprite::decal(Shape::Runes, centre, 1.1 * CELL, colour * 0.3) });
    scene.lamps.push(Lamp { position: centre + vec3(0.0, 2.5, 1.0), colour: colour * 0.7, range: 6.5 });
}
