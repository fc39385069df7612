//! Builds a room from its place's kit: an island of tiles, its rim, and the landmarks that stand round it.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{IVec2, Vec2, Vec3, ivec2};

use super::models::load as load_models;
use crate::model::ModelError;
use crate::render::{Instance, Look, ModelId, Models, Scene, Shape, Sprite};
use crate::sim::sorrow::room::{self, CELL, Room, Tile};
use crate::sim::sorrow::tables::PlaceLook;
use crate::sim::sorrow::{Side, Sorrow};
use crate::sim::{Rng, Stream};
use crate::view::{DECAL_HEIGHT, above};

const BACKDROP_HEIGHT: f32 = -4.0;
const BACKDROP_SIDE: f32 = 24.0;
/// From a cell's centre to the middle of its rim.
pub const RIM: f32 = 1.22;
const SPIRE_TRIES: u32 = 260;
const SPIRE_SPACING: f32 = 4.2;

pub struct Kit {
    floors: Vec<ModelId>,
    litter: Vec<ModelId>,
    spires: Vec<ModelId>,
    edge: ModelId,
    block: ModelId,
    pillar: ModelId,
    gate: ModelId,
    lamp: ModelId,
    backdrop: ModelId,
    /// Plain floor in a kit that has none, as Limbo's.
    hazard: ModelId,
}

impl Kit {
    pub fn load(name: &str, models: &mut Models) -> Result<Self, ModelError> {
        let mut load = |pieces: &[&str]| load_models(pieces.iter().map(|piece| format!("{name}_{piece}")), models);
        let (floors, single) = (
            load(&["floor_a", "floor_b", "floor_c"])?,
            load(&["edge", "block", "pillar", "gate", "lamp", "backdrop"])?,
        );
        Ok(Self {
            hazard: load(&["hazard"]).map_or(floors[0], |hazard| hazard[0]),
            litter: load(&["litter_a", "litter_b"])?,
            spires: load(&["spire_a", "spire_b", "spire_c"])?,
            floors,
            edge: single[0],
            block: single[1],
            pillar: single[2],
            gate: single[3],
            lamp: single[4],
            backdrop: single[5],
        })
    }
}

#[derive(Default)]
pub struct Island {
    instances: Vec<Instance>,
    lamps: Vec<Vec2>,
    pub hazards: Vec<Vec2>,
}

fn yaw_of(side: Side) -> f32 {
    (side.outward().x as f32).atan2(side.outward().y as f32)
}

impl Island {
    pub fn of(run: &Sorrow, kit: &Kit) -> Self {
        let (mut island, mut rng, room) = (Self::default(), run.rng(Stream::Cosmetic, 0), &run.room);
        let entrance = run.node().and_then(|node| room.door(node.entrance));
        let mut gates: Vec<_> = run.ways().map(|(door, ..)| door).chain(entrance).collect();
        gates.dedup();
        for cell in room::cells().filter(|cell| room.tile(*cell) != Tile::Void) {
            island.lay_cell(room, cell, kit, &mut rng);
            for side in Side::all().filter(|side| room.tile(cell + side.outward()) == Tile::Void) {
                let (centre, outward) = (room::centre_of(cell), side.outward().as_vec2());
                island.add(kit.edge, above(centre, 0.0), yaw_of(side), false);
                let is_lonely = island.lamps.iter().all(|lamp| lamp.distance(centre) > 7.5);
                if gates.iter().any(|door| door.position == centre && door.side == side) {
                    island.add(kit.gate, above(centre + outward * RIM, 0.0), yaw_of(side.opposite()), true);
                } else if is_lonely && gates.iter().all(|door| door.position.distance(centre) > 1.5 * CELL) {
                    island.lamps.push(centre + outward * RIM);
                    island.add(kit.lamp, above(centre + outward * RIM, 0.0), 0.0, true);
                }
            }
        }
        island.surround(room, kit, &mut rng);
        island
    }

    fn add(&mut self, model: ModelId, position: Vec3, yaw: f32, casts_shadow: bool) -> &mut Instance {
        self.instances.push_mut(Instance {
            look: Look { casts_shadow, ..Look::default() },
            ..Instance::new(model, position, yaw)
        })
    }

    fn lay_cell(&mut self, room: &Room, cell: IVec2, kit: &Kit, rng: &mut Rng) {
        let (centre, turn, tile) = (room::centre_of(cell), rng.below(4) as f32 * FRAC_PI_2, room.tile(cell));
        let floor = rng.weighted(kit.floors.iter().copied().zip([14, 14, 1])).filter(|_| tile != Tile::Hazard);
        self.add(floor.unwrap_or(kit.hazard), above(centre, 0.0), turn, false);
        match tile {
            Tile::Hazard => self.hazards.push(centre),
            Tile::Block => _ = self.add(kit.block, above(centre, 0.0), turn, true),
            Tile::Pillar => _ = self.add(kit.pillar, above(centre, 0.0), 0.0, true),
            // Litter gathers toward the edges, and leaves the middle quiet for the fight.
            _ => {
                let is_outer = Side::all().any(|side| !room.tile(cell + side.outward()).is_walkable());
                if rng.chance(if is_outer { 0.6 } else { 0.12 }) {
                    let (model, place) = (kit.litter[rng.below(2) as usize], centre + rng.direction() * 0.6);
                    self.add(model, above(place, 0.0), rng.between(0.0, TAU), false).scale = rng.between(0.8, 1.3);
                }
            }
        }
    }

    /// No spire stands just south of the floor, where it would hide the fight.
    fn surround(&mut self, room: &Room, kit: &Kit, rng: &mut Rng) {
        for tile in (0..16).map(|index| (ivec2(index % 4, index / 4).as_vec2() - 1.5) * BACKDROP_SIDE) {
            self.add(kit.backdrop, above(tile, BACKDROP_HEIGHT), 0.0, false);
        }
        let mut spires: Vec<Vec2> = Vec::new();
        for _ in 0..SPIRE_TRIES {
            let place = Vec2::new(rng.between(-27.0, 27.0), rng.between(-24.0, 20.0));
            let mut around = (-1..=1).flat_map(|x| (-2..=1).map(move |y| place + ivec2(x, y).as_vec2() * 2.3));
            if around.all(|near| room.tile_at(near) == Tile::Void)
                && spires.iter().all(|other| other.distance(place) > SPIRE_SPACING)
            {
                spires.push(place);
                let model = kit.spires[rng.below(3) as usize];
                self.add(model, above(place, BACKDROP_HEIGHT), rng.between(-0.55, 0.55), true).scale =
                    rng.between(0.75, 1.1);
            }
        }
    }

    pub fn draw(&self, look: &PlaceLook, scene: &mut Scene) {
        scene.instances.extend_from_slice(&self.instances);
        for lamp in &self.lamps {
            let colour = look.lamp_light * (0.2 + 0.02 * (scene.seconds * 5.0 + lamp.x).sin());
            scene.decals.push(Sprite::decal(
                Shape::Glow,
                above(*lamp - lamp.normalize_or_zero() * 0.6, DECAL_HEIGHT),
                2.6,
                colour * 0.5,
            ));
            scene.particles.push(Sprite { lift: 1.0, ..Sprite::particle(Shape::Glow, above(*lamp, 1.3), 1.1, colour) });
        }
    }
}
