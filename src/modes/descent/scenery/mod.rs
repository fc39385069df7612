//! A floor's walls, ground and dressing in 3D. They are built when what the hero knows changes, and only drawn between.
//!
//! A `plan` is taken of the floor, and `walls`, `dressing` and `rock` turn it into a `layout` of the `catalogue`'s pieces.

mod catalogue;
mod dressing;
mod ground;
mod layout;
mod plan;
mod rock;
#[cfg(test)]
mod tests;
mod walls;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::CELL;
use super::covers::draw_flame;
use crate::model::ModelError;
use crate::render::{Lamp, LightMap, Models, Scene, Shape::Beam, Sprite};
use crate::sim::descent::content::Biome;
use crate::sim::descent::{HEIGHT, Pos, Sight, Tile, WIDTH};
use crate::view::{Terrain, easing};
use catalogue::Catalogue;
pub use catalogue::Kit;
use ground::Shape;
use layout::{Builder, Layout};
use plan::Plan;

/// How much the light map sees of a cell that is remembered, where 1 is in view and 0 unknown.
const REMEMBERED: f32 = 0.5;
const SHAFT_LENGTH: f32 = 8.0;
/// What the sample room is dressed as.
const SAMPLE_DRESSING: &str = "sample";

/// What changes smoothly in a cell, each from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Eased {
    pub seen: f32,
    /// Of a wall.
    pub sunk: f32,
    /// Of a door.
    pub ajar: f32,
}

#[derive(Clone)]
pub struct Scenery {
    catalogue: Catalogue,
    plan: Plan,
    layout: Layout,
    terrain: Terrain,
    /// The cells of the land, the water and the deep water that `terrain` has.
    shapes: [Vec<bool>; 3],
    /// For each cell, as it is shown and as it is becoming.
    cells: Vec<[Eased; 2]>,
}

impl Scenery {
    pub fn load(models: &mut Models) -> Result<Self, ModelError> {
        Ok(Self {
            catalogue: Catalogue::load(models)?,
            plan: Plan::default(),
            layout: Layout::default(),
            terrain: Terrain::new(models),
            shapes: Default::default(),
            cells: vec![Default::default(); (WIDTH * HEIGHT) as usize],
        })
    }

    pub fn kit(&self, biome: &Biome) -> &Kit {
        self.catalogue.kit(biome)
    }

    pub fn at(&self, pos: Pos) -> Eased {
        if pos.is_on_map() { self.cells[pos.index()][0] } else { Eased::default() }
    }

    pub fn yaw_of_door(&self, pos: Pos) -> f32 {
        self.plan.yaw_of_door(pos)
    }

    pub fn follow(&mut self, sight: &Sight) {
        let is_new = self.adopt(Plan::of(sight, &self.catalogue), sight.biome());
        for (pos, [_, wanted]) in Pos::all().zip(&mut self.cells) {
            let tile = sight.ground(pos).map(|ground| ground.tile);
            wanted.seen = match tile {
                Some(_) if sight.is_visible(pos) => 1.0,
                Some(_) => REMEMBERED,
                None if self.plan.is_frontier(pos) => 0.0,
                None => spill(sight, pos),
            };
            wanted.ajar = f32::from(tile == Some(Tile::OpenDoor));
        }
        if is_new {
            self.advance(f32::MAX);
        }
    }

    /// Shows one room in full view, in place of the floor.
    pub fn show_sample(&mut self, cells: &mut dyn Iterator<Item = (Pos, Tile)>, biome: &Biome) {
        self.adopt(Plan::of_sample(cells, self.catalogue.room_number(SAMPLE_DRESSING)), biome);
        self.cells.iter_mut().for_each(|[_, wanted]| (wanted.seen, wanted.ajar) = (1.0, 0.0));
        self.advance(f32::MAX);
    }

    /// Builds what differs from the last plan, and says whether this is another floor.
    fn adopt(&mut self, plan: Plan, biome: &Biome) -> bool {
        if plan == self.plan {
            return false;
        }
        let (kit, look) = (self.catalogue.kit(biome), &biome.look);
        let is_new = (plan.seed, plan.is_sample) != (self.plan.seed, self.plan.is_sample) || self.shapes[0].is_empty();
        if is_new {
            ground::paint(&mut self.terrain, kit, look, plan.seed);
        }
        let stairs = |plan: &Plan| Pos::all().find(|pos| plan.tile(*pos) == Some(Tile::Stairs));
        let is_stale = is_new || stairs(&plan) != stairs(&self.plan);
        for (shape, known) in [Shape::Land, Shape::Water, Shape::Deep].into_iter().zip(&mut self.shapes) {
            let cells = shape.cells(&plan);
            if is_stale || cells != *known {
                shape.apply(&plan, look.rock_tint, &mut self.terrain);
                *known = cells;
            }
        }

        self.layout.pieces.clear();
        self.layout.glows.clear();
        let mut builder = Builder { plan: &plan, catalogue: &self.catalogue, kit, layout: &mut self.layout };
        let landmarks = builder.find_landmarks();
        for (pos, [_, wanted]) in Pos::all().zip(&mut self.cells) {
            wanted.sunk = f32::from(plan.site(pos).is_low);
            match plan.tile(pos) {
                None => continue,
                Some(Tile::Wall) => builder.build_wall(pos, look.wall_tint),
                Some(Tile::Door) => builder.build_doorway(pos),
                Some(_) => {}
            }
            builder.dress_edge(pos, &landmarks);
            builder.dress_floor(pos);
        }
        if !plan.is_sample {
            builder.build_surroundings();
        }
        self.plan = plan;
        is_new
    }

    pub fn advance(&mut self, seconds: f32) {
        let (quick, slow) = (easing(16.0, seconds), easing(10.0, seconds));
        for [shown, wanted] in &mut self.cells {
            shown.seen += (wanted.seen - shown.seen) * quick;
            shown.sunk += (wanted.sunk - shown.sunk) * slow;
            shown.ajar += (wanted.ajar - shown.ajar) * quick;
        }
    }

    /// Draws what lies within `reach` metres of `middle`.
    pub fn draw(&self, middle: Vec2, reach: f32, scene: &mut Scene) {
        const { assert!(HEIGHT <= WIDTH && WIDTH <= LightMap::SIDE as i32) };
        let cells = (0..=HEIGHT).flat_map(|y| (0..LightMap::SIDE as i32).map(move |x| Pos::new(x, y)));
        scene.light_map.sight.extend(cells.map(|pos| self.at(pos).seen));
        scene.light_map.cell_size = CELL;
        self.terrain.draw(scene);

        let is_near = |position: Vec3| (position.xz() - middle).abs().max_element() < reach;
        for piece in self.layout.pieces.iter().filter(|piece| is_near(piece.instance.position)) {
            let position = &mut scene.instances.push_mut(piece.instance).position;
            if let Some([one, other]) = piece.rides {
                position.y -= walls::CUT * self.at(one).sunk.max(self.at(other).sunk);
            }
            if piece.drift > 0.0 {
                position.y += piece.drift * (0.7 * scene.seconds + 0.35 * (position.x + position.z)).sin();
            }
        }
        for glow in self.layout.glows.iter().filter(|glow| is_near(glow.lamp.position)) {
            let cell = (glow.lamp.position.xz() / CELL).round();
            let strength = (self.at(Pos::new(cell.x as i32, cell.y as i32)).seen - REMEMBERED) / (1.0 - REMEMBERED);
            if strength < 0.05 {
                continue;
            }
            if glow.flame > 0.0 {
                draw_flame(glow.lamp, glow.flame, strength, scene);
            } else {
                scene.lamps.push(Lamp { colour: glow.lamp.colour * strength, ..glow.lamp });
            }
            if glow.shaft > 0.0 {
                let axis = SHAFT_LENGTH / 2.0 * scene.atmosphere.to_sun;
                let (position, colour) =
                    (glow.lamp.position.with_y(0.0) + 0.9 * axis, glow.lamp.colour * 0.16 * strength);
                scene.particles.push(Sprite {
                    axis,
                    soft: 0.8,
                    ..Sprite::particle(Beam, position, glow.shaft, colour)
                });
            }
        }
    }
}

/// The light that spills from known walls onto the rock behind them, so that the dark has a soft edge.
fn spill(sight: &Sight, pos: Pos) -> f32 {
    let from = |near: Pos| if sight.is_visible(near) { 0.7 } else { sight.ground(near).map_or(0.0, |_| 0.15) };
    pos.neighbours().into_iter().map(from).fold(0.0, f32::max)
}
