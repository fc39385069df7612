//! The dungeon in 3D: the order in which it is drawn, and its walls, floors and doors.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3, vec3};

use super::cells::{EAST, NORTH, SIDES, SOUTH, ground_at, is_open, lay, quarter_turn, tile_at};
use super::covers::draw_flames;
use super::light::cell_noise;
use super::models::Kit;
use super::terrain::cells_kept_clear;
use super::water::DEEP_SHADE;
use super::{CELL, DescentView, centre_of, light_colour};
use crate::render::{Lamp, LightMap, Scene, Shape, Sprite};
use crate::sim::descent::content::Generator;
use crate::sim::descent::{Ground, HEIGHT, HERO_ID, Pos, Sight, Tile, WIDTH};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, above, draw_ring};

/// Walls stand this far into the floor, so that they hide less of a corridor.
const WALL_SINK: f32 = 0.3;

impl DescentView {
    fn map_light(&self, sight: &Sight, map: &mut LightMap) {
        const { assert!(HEIGHT <= WIDTH && WIDTH <= LightMap::SIDE as i32) };
        let cells = (0..HEIGHT).flat_map(|y| (0..LightMap::SIDE as i32).map(move |x| Pos::new(x, y)));
        map.cells.extend(cells.map(|pos| match tile_at(sight, pos) {
            None => Vec3::ZERO,
            Some(Tile::DeepWater) => self.tint(pos) * DEEP_SHADE,
            Some(_) => self.tint(pos),
        }));
        map.cell_size = CELL;
    }

    pub(super) fn draw_dungeon(&self, sight: &Sight, scene: &mut Scene) {
        let hero = self.actors.living.get(&HERO_ID).map_or(self.focus, |hero| hero.place);
        let flicker = 0.55 + 0.03 * (7.0 * self.seconds).sin();
        scene.lamps.push(Lamp {
            position: above(hero + Vec2::Y * 0.8, 2.6),
            colour: vec3(1.0, 0.72, 0.4) * flicker,
            range: 8.0,
        });
        self.map_light(sight, &mut scene.light_map);
        self.draw_depths(sight, scene);
        self.draw_mist(sight, scene);
        let (kit, kept_clear) = (self.models.kit(sight.biome()), cells_kept_clear(sight));
        let known = || Pos::all().filter_map(|pos| Some((pos, ground_at(sight, pos)?)));
        for (pos, ground) in known() {
            match ground.tile {
                Tile::Chasm => {
                    self.draw_chasm(sight, pos, scene);
                    continue;
                }
                Tile::Wall => self.draw_wall(sight, kit, pos, scene),
                _ => self.draw_ground(sight, kit, pos, ground, scene),
            }
            self.draw_cliff(sight, pos, ground.tile, scene);
            self.draw_terrain(sight, pos, ground.tile, &kept_clear, scene);
        }
        self.draw_edge_mist(sight, scene);
        for (pos, cover) in known().filter_map(|(pos, ground)| Some((pos, ground.cover?))) {
            self.draw_cover(sight, pos, cover, scene);
        }
        self.draw_features(sight, scene);
        self.draw_loot(sight, scene);
    }

    /// A wall is cut low wherever it would hide the floor behind it. A cavern's rocks stand at all angles and heights.
    fn draw_wall(&self, sight: &Sight, kit: &Kit, pos: Pos, scene: &mut Scene) {
        let is_low = is_open(sight, pos + NORTH)
            || [-1, 1].into_iter().any(|x| is_open(sight, pos + Pos::new(x, -1))) && !is_open(sight, pos + SOUTH);
        let has_lamp = !is_low && pos.x % 4 == 0 && tile_at(sight, pos + SOUTH).is_some_and(is_open_ground);
        let is_rough = is_cavern(sight) && !has_lamp;
        if is_rough {
            // For the gaps that the rocks leave at their corners.
            lay(kit.floors[0], pos, 0.0, false, scene).look.tint *= 0.4;
        }
        let model =
            if is_low { kit.low_wall } else { kit.walls[usize::from(cell_noise(pos, 3) < 0.25 && pos.x % 4 != 0)] };
        let wall = lay(model, pos, if is_rough { TAU * cell_noise(pos, 2) } else { quarter_turn(pos) }, true, scene);
        (wall.position.y, wall.look.tint) = (if is_low { 0.0 } else { -WALL_SINK }, sight.biome().look.wall_tint);
        if is_rough {
            wall.scale = 0.92 + 0.14 * cell_noise(pos, 4);
            wall.position.y += if is_low { 0.0 } else { 0.55 * cell_noise(pos, 5) - 0.25 };
        }
        if has_lamp {
            self.put(kit.lamp, pos, 0.0, false, scene).position.y = -WALL_SINK;
            let colour = sight.biome().look.lamplight
                * self.tint(pos).x
                * (0.2 + 0.02 * (5.0 * self.seconds + pos.x as f32).sin());
            scene.particles.push(Sprite {
                lift: 0.6,
                ..Sprite::particle(Shape::Glow, above(centre_of(pos) + Vec2::Y * 0.9, 1.1), 0.8, colour)
            });
            scene.decals.push(Sprite::decal(
                Shape::Glow,
                above(centre_of(pos + SOUTH), DECAL_HEIGHT),
                2.0,
                colour * 0.35,
            ));
        }
    }

    fn draw_ground(&self, sight: &Sight, kit: &Kit, pos: Pos, ground: Ground, scene: &mut Scene) {
        let (models, place, turn) = (&self.models, centre_of(pos), quarter_turn(pos));
        // A floor covers the stairs until their boss is dead.
        if ground.tile == Tile::Stairs && !sight.are_stairs_sealed() {
            self.put(models.stairs, pos, 0.0, false, scene).look.tint = self.tint(pos).max(Vec3::splat(0.7));
            draw_ring(place, 0.68 * CELL, GOLD_LIGHT * 0.5, scene);
        } else if ground.tile.is_water() {
            self.draw_water(sight, pos, scene);
        } else {
            let floor = kit.floors[if cell_noise(pos, 3) < 0.04 { 2 } else { usize::from(cell_noise(pos, 3) < 0.5) }];
            lay(floor, pos, turn, false, scene);
        }
        if is_cavern(sight) && is_open_ground(ground.tile) {
            draw_scree(sight, kit, pos, scene);
        }
        let across = if is_open(sight, pos + NORTH) || is_open(sight, pos + SOUTH) && !is_open(sight, pos + EAST) {
            0.0
        } else {
            FRAC_PI_2
        };
        match ground.tile {
            Tile::Door | Tile::OpenDoor => {
                // It sinks before whoever passes, or they would stand through its arch.
                let gap = self.actors.living.values().map(|actor| actor.place.distance(place)).fold(CELL, f32::min);
                let door = self.put(models.doors[usize::from(ground.tile == Tile::OpenDoor)], pos, across, true, scene);
                door.position.y = -1.5 * (1.0 - gap / CELL);
            }
            Tile::Stairs if sight.are_stairs_sealed() => draw_seal(place, sight.biome().look.lamplight, scene),
            Tile::Pillar => _ = self.put(kit.pillar, pos, turn, true, scene),
            Tile::Grate => _ = self.put(models.terrain.grate, pos, across, true, scene),
            Tile::Brazier => {
                self.put(models.brazier, pos, turn, true, scene).scale = 0.8;
                if sight.is_visible(pos) {
                    draw_flames(above(place, 1.0), 0.2, 8, scene);
                }
            }
            Tile::Alcove => {
                let colour = GOLD_LIGHT * 0.1 * self.tint(pos).x;
                scene.decals.push(Sprite::decal(Shape::Glow, above(place, DECAL_HEIGHT), CELL, colour));
            }
            Tile::Floor if cell_noise(pos, 4) < 0.2 && ground.trap.is_none() => {
                _ = lay(kit.litter[usize::from(cell_noise(pos, 5) < 0.5)], pos, TAU * cell_noise(pos, 6), false, scene)
            }
            _ => {}
        }
        if let Some(kind) = ground.trap.map(|trap| &sight.tables()[trap]) {
            self.put(models.trap(kind), pos, 0.0, false, scene).look.tint = self.tint(pos).max(Vec3::splat(0.6));
            scene.decals.push(Sprite::decal(
                Shape::Glow,
                above(place, DECAL_HEIGHT),
                1.0,
                light_colour(kind.colour) * 0.12,
            ));
        }
    }
}

fn is_cavern(sight: &Sight) -> bool {
    sight.biome().generator == Generator::Caverns
}

/// The floor of a room, whatever has since grown or pooled on it.
fn is_open_ground(tile: Tile) -> bool {
    matches!(tile, Tile::Floor | Tile::Ash) || tile.is_grass() || tile.is_water()
}

/// Fallen rock in each corner where two walls meet, since a cave has no right angles.
fn draw_scree(sight: &Sight, kit: &Kit, pos: Pos, scene: &mut Scene) {
    let is_wall = |side: Pos| tile_at(sight, pos + side) == Some(Tile::Wall);
    for (side, next) in SIDES.map(|side| (side, Pos::new(side.y, -side.x))) {
        if is_wall(side) && is_wall(next) {
            let scree = lay(kit.low_wall, pos, TAU * cell_noise(pos + side, 6), false, scene);
            scree.position += above(centre_of(side + next) * 0.42, -0.04);
            (scree.scale, scree.look.tint) = (0.55, sight.biome().look.wall_tint * 1.3);
        }
    }
}

/// The great circle that marks a boss's ground, for as long as it holds the stairs.
fn draw_seal(place: Vec2, colour: Vec3, scene: &mut Scene) {
    let (centre, axis) = (above(place, DECAL_HEIGHT), above(Vec2::from_angle(-0.08 * scene.seconds), 0.0));
    draw_ring(place, 0.68 * CELL, vec3(0.5, 0.04, 0.025), scene);
    scene.decals.push(Sprite::decal(Shape::Glow, centre, 3.6 * CELL, colour * 0.1));
    scene.decals.push(Sprite { axis, cover: 0.3, ..Sprite::decal(Shape::Runes, centre, 1.45 * CELL, colour * 0.3) });
}
