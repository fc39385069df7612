//! The dungeon in 3D: its architecture, and what lies about in it.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3, vec3};

use super::light::{cell_noise, fires};
use super::models::Kit;
use super::{CELL, DescentView, centre_of, light_colour};
use crate::render::{Instance, Lamp, LightMap, Look, ModelId, Pose, Scene, Shape, Sprite};
use crate::sim::arena::Zone;
use crate::sim::descent::content::{Category, FeatureKind};
use crate::sim::descent::{Cover, Ground, HEIGHT, HERO_ID, Pos, Sight, Tile, WIDTH};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, Speck, above, draw_ring, zone_decal};

/// Walls stand this far into the floor, so that they hide less of a corridor.
const WALL_SINK: f32 = 0.3;
const FIRE: Vec3 = vec3(1.0, 0.38, 0.06);
const NORTH: Pos = Pos::new(0, -1);
const SOUTH: Pos = Pos::new(0, 1);
const EAST: Pos = Pos::new(1, 0);

pub(super) fn is_open(sight: &Sight, pos: Pos) -> bool {
    sight.ground(pos).is_some_and(|ground| ground.tile != Tile::Wall)
}

/// Adds something that joins its neighbours, so that its light blends into theirs.
fn lay(model: ModelId, pos: Pos, yaw: f32, casts_shadow: bool, scene: &mut Scene) -> &mut Instance {
    let look = Look { light_mapped: true, casts_shadow, ..Look::default() };
    scene.instances.push_mut(Instance { look, ..Instance::new(model, above(centre_of(pos), 0.0), yaw) })
}

impl DescentView {
    fn tint(&self, pos: Pos) -> Vec3 {
        self.light.at(pos).powf(2.2).min(Vec3::splat(1.25))
    }

    /// As [`lay`], for what stands alone: it has its own cell's light all over.
    fn put<'a>(
        &self,
        model: ModelId,
        pos: Pos,
        yaw: f32,
        casts_shadow: bool,
        scene: &'a mut Scene,
    ) -> &'a mut Instance {
        let instance = lay(model, pos, yaw, casts_shadow, scene);
        (instance.look.tint, instance.look.light_mapped) = (self.tint(pos), false);
        instance
    }

    fn map_light(&self, map: &mut LightMap) {
        const { assert!(HEIGHT <= WIDTH && WIDTH <= LightMap::SIDE as i32) };
        let cells = (0..HEIGHT).flat_map(|y| (0..LightMap::SIDE as i32).map(move |x| Pos::new(x, y)));
        map.cells.extend(cells.map(|pos| if pos.is_on_map() { self.tint(pos) } else { Vec3::ZERO }));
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
        self.map_light(&mut scene.light_map);
        let kit = self.models.kit(sight.biome());
        for pos in Pos::all() {
            match sight.ground(pos) {
                Some(Ground { tile: Tile::Wall, .. }) => self.draw_wall(sight, kit, pos, scene),
                Some(ground) => self.draw_ground(sight, kit, pos, ground, scene),
                None => {}
            }
        }
        self.draw_depths(sight, scene);
        self.draw_mist(sight, scene);
        for fire in fires(sight) {
            let height = if sight.ground(fire).is_some_and(|ground| ground.tile == Tile::Brazier) { 1.0 } else { 0.1 };
            burn(above(centre_of(fire), height), if height < 1.0 { 0.6 } else { 0.2 }, scene);
        }
        sight.warnings().iter().for_each(|warning| draw_warning(&warning.cells, scene));
        self.draw_features(sight, scene);
        self.draw_loot(sight, scene);
    }

    /// A wall is cut low wherever it would hide the floor behind it.
    fn draw_wall(&self, sight: &Sight, kit: &Kit, pos: Pos, scene: &mut Scene) {
        let (turn, shade) = ((4.0 * cell_noise(pos, 2)).floor() * FRAC_PI_2, sight.biome().look.wall_tint);
        if [-1, 0, 1].into_iter().any(|x| is_open(sight, pos + NORTH + Pos::new(x, 0))) && !is_open(sight, pos + SOUTH)
            || is_open(sight, pos + NORTH)
        {
            lay(kit.low_wall, pos, turn, true, scene).look.tint *= shade;
            return;
        }
        let wall = lay(kit.walls[usize::from(cell_noise(pos, 3) < 0.25 && pos.x % 4 != 0)], pos, turn, true, scene);
        (wall.position.y, wall.look.tint) = (-WALL_SINK, wall.look.tint * shade);
        if pos.x % 4 == 0 && sight.ground(pos + SOUTH).is_some_and(|ground| ground.tile == Tile::Floor) {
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
        let (models, place, turn) = (&self.models, centre_of(pos), (4.0 * cell_noise(pos, 2)).floor() * FRAC_PI_2);
        // A floor covers the stairs until their boss is dead.
        if ground.tile == Tile::Stairs && !sight.are_stairs_sealed() {
            self.put(models.stairs, pos, 0.0, false, scene).look.tint = self.tint(pos).max(Vec3::splat(0.7));
            draw_ring(place, 0.68 * CELL, GOLD_LIGHT * 0.5, scene);
        } else {
            let floor = kit.floors[if cell_noise(pos, 3) < 0.04 { 2 } else { usize::from(cell_noise(pos, 3) < 0.5) }];
            lay(floor, pos, turn, false, scene).look.tint *=
                if ground.tile == Tile::Water { vec3(0.25, 0.7, 1.6) } else { Vec3::ONE };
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
            Tile::Brazier => self.put(models.brazier, pos, turn, true, scene).scale = 0.8,
            Tile::Water => {
                let progress = (0.25 * self.seconds + cell_noise(pos, 4)).fract();
                let colour = vec3(0.1, 0.25, 0.45) * self.tint(pos).z;
                scene.decals.push(Sprite {
                    cover: 0.6,
                    opacity: 0.6,
                    ..Sprite::decal(Shape::Glow, above(place, DECAL_HEIGHT), 1.5, colour * 0.4)
                });
                scene.decals.push(Sprite {
                    progress,
                    opacity: 1.0 - progress,
                    ..Sprite::decal(Shape::ShockRing, above(place, DECAL_HEIGHT), 0.7 * progress + 0.01, colour)
                });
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
        match ground.cover {
            Some(Cover::Web) => _ = self.put(models.web, pos, turn, false, scene),
            Some(Cover::Smoke) => {
                let puff = Sprite::particle(
                    Shape::Puff,
                    above(place, 0.6 + 0.1 * (self.seconds + place.x).sin()),
                    1.25,
                    self.tint(pos) * 0.25,
                );
                scene.particles.push(Sprite {
                    cover: 1.0,
                    opacity: 0.55,
                    progress: 0.15,
                    detail: cell_noise(pos, 7),
                    ..puff
                });
            }
            _ => {}
        }
    }

    fn draw_features(&self, sight: &Sight, scene: &mut Scene) {
        for corpse in sight.corpses() {
            let bones = self.put(self.models.bones, corpse.pos, TAU * cell_noise(corpse.pos, 8), false, scene);
            (bones.scale, bones.look.tint) = (0.7, bones.look.tint * 0.3);
        }
        for feature in sight.features() {
            let (place, tint) = (centre_of(feature.pos), self.tint(feature.pos).max(Vec3::splat(0.4)));
            let instance = self.put(self.models.feature(feature.row), feature.pos, 0.0, true, scene);
            instance.look.tint = tint * if feature.is_spent { 0.55 } else { 1.0 };
            if feature.kind == FeatureKind::Chest {
                (instance.scale, instance.pose) = (0.8, Pose::at(0, if feature.is_spent { 9.0 } else { 0.0 }));
            }
            if let Some(figure) = &feature.row.figure {
                self.draw_standing(figure, false, place, Vec2::Y, tint, scene);
            }
            if feature.kind.is_fixture() && !feature.is_spent {
                scene.decals.push(Sprite::decal(
                    Shape::Glow,
                    above(place, DECAL_HEIGHT),
                    2.2,
                    light_colour(feature.row.colour) * 0.16,
                ));
            }
        }
    }

    fn draw_loot(&self, sight: &Sight, scene: &mut Scene) {
        for loot in sight.loot() {
            let (place, tint) = (centre_of(loot.pos), self.tint(loot.pos).max(Vec3::splat(0.55)));
            let Some(item) = loot.item else {
                self.put(self.models.gold, loot.pos, TAU * cell_noise(loot.pos, 8), true, scene).look.tint = tint;
                continue;
            };
            let instance =
                self.put(self.models.item(&item), loot.pos, 0.5 * (self.seconds + place.x).sin(), true, scene);
            instance.position.y = 0.55 + 0.07 * (2.2 * self.seconds + place.x).sin();
            instance.look.tint = tint
                * if item.category == Category::Potion { light_colour(item.colour) * 1.1 + 0.06 } else { Vec3::ONE };
            instance.look.rim = 0.4;
            scene.decals.push(Sprite::decal(
                Shape::Glow,
                above(place, DECAL_HEIGHT),
                0.9,
                light_colour(item.colour) * 0.2 * tint.x,
            ));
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

/// One bright edge round the whole patch, with its cells faint inside.
fn draw_warning(cells: &[Pos], scene: &mut Scene) {
    let mut mark = |centre: Vec2, along: Vec2, half_width, colour, opacity| {
        let strip = Zone::lane(centre - along * CELL / 2.0, along, CELL, half_width);
        scene.decals.push(Sprite { cover: 0.85, lift: 0.0, opacity, ..zone_decal(&strip, colour, 1.0) });
    };
    for pos in cells {
        mark(centre_of(*pos), Vec2::NEG_Y, CELL / 2.0, vec3(0.45, 0.02, 0.01), 0.75);
        for outside in Pos::STEPS[..4].iter().map(|step| *pos + *step).filter(|next| !cells.contains(next)) {
            let out = (centre_of(outside) - centre_of(*pos)) / CELL;
            mark(centre_of(*pos) + out * (CELL / 2.0 - 0.05), out.perp(), 0.05, vec3(1.1, 0.1, 0.03), 1.0);
        }
    }
}

fn burn(centre: Vec3, radius: f32, scene: &mut Scene) {
    scene.decals.push(Sprite::decal(Shape::Glow, centre.with_y(DECAL_HEIGHT), 1.8, FIRE * 0.3));
    for index in 0..8 {
        let speck = Speck::new((31.0 * centre.x + 977.0 * centre.z) as u32 + index, 0.7, scene.seconds);
        scene.particles.push(speck.flame(centre, radius, 1.0));
    }
}
