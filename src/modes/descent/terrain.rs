//! What grows from the floor or breaks through it, in 3D: grass, ash, pods, vents, crystals and rifts.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::cells::{NORTH, lay};
use super::light::{FUMES, RIFT_LIGHT, STORM_LIGHT, cell_noise};
use super::{CELL, DescentView, centre_of};
use crate::render::{Lamp, Scene, Shape, Sprite};
use crate::sim::descent::{Pos, Sight, Tile};
use crate::view::{DECAL_HEIGHT, Speck, above};

/// How far tall grass sinks round a figure, and for what lies flat on the ground.
const FIGURE_PARTING: f32 = 0.45;
const FLAT_PARTING: f32 = 0.7;

/// The cells with something low on them that the player must see: a warning, loot or a trap.
pub fn cells_kept_clear(sight: &Sight) -> Vec<Pos> {
    let warned = sight.warnings().into_iter().flat_map(|warning| warning.cells);
    let trapped = Pos::all().filter(|pos| sight.ground(*pos).is_some_and(|ground| ground.trap.is_some()));
    warned.chain(sight.loot().into_iter().map(|loot| loot.pos)).chain(trapped).collect()
}

impl DescentView {
    pub(super) fn draw_terrain(&self, sight: &Sight, pos: Pos, tile: Tile, kept_clear: &[Pos], scene: &mut Scene) {
        let (models, look, place) = (&self.models.terrain, &sight.biome().look, centre_of(pos));
        let (any_way, pulse) = (TAU * cell_noise(pos, 6), (2.0 * self.seconds + TAU * cell_noise(pos, 4)).sin());
        let (model, yaw, scale, light) = match tile {
            Tile::Grass => return self.draw_tall_grass(look.grass_tint, pos, kept_clear, scene),
            Tile::FlatGrass => {
                lay(models.flat_grass, pos, any_way, false, scene).look.tint = look.grass_tint;
                return;
            }
            Tile::Ash => {
                lay(models.ash, pos, any_way, false, scene);
                return;
            }
            Tile::Pod => (models.pod, any_way, 0.92 + 0.025 * pulse, FUMES),
            Tile::Vent => (models.vent, any_way, 1.0, FUMES),
            Tile::Crystal => (models.crystal, any_way, 0.85, STORM_LIGHT),
            Tile::Rift => (models.rift, -0.6 * self.seconds, 1.0, RIFT_LIGHT),
            _ => return,
        };
        lay(model, pos, yaw, false, scene).scale = scale;
        if sight.is_visible(pos) {
            scene.lamps.push(Lamp { position: above(place, 1.2), colour: light * (0.6 + 0.1 * pulse), range: 3.4 });
            draw_motes(pos, light * 1.5, scene);
        }
    }

    /// It parts for whatever it would hide, which is what is in its own cell and in the one behind.
    fn draw_tall_grass(&self, tint: Vec3, pos: Pos, kept_clear: &[Pos], scene: &mut Scene) {
        let screened = centre_of(pos) - Vec2::Y * 0.3 * CELL;
        let gap = self.actors.living.values().map(|actor| actor.place.distance(screened)).fold(f32::MAX, f32::min);
        let parting = if kept_clear.contains(&pos) || kept_clear.contains(&(pos + NORTH)) {
            FLAT_PARTING
        } else {
            FIGURE_PARTING * (2.0 - 2.0 * gap / CELL).clamp(0.0, 1.0)
        };
        let grass = lay(self.models.terrain.grass, pos, TAU * cell_noise(pos, 6), false, scene);
        grass.scale = 0.85 + 0.3 * cell_noise(pos, 4);
        (grass.position.y, grass.look.sway) = (-parting, 0.6);
        grass.look.tint = tint * vec3(0.7 + 0.6 * cell_noise(pos, 5), 1.0, 1.0);
        // The shade at its roots, which makes a patch of it read as one mass.
        let roots = Sprite::decal(Shape::Puff, above(centre_of(pos), DECAL_HEIGHT), 0.85 * CELL, tint * 0.3);
        scene.marks.push(Sprite { opacity: 0.85, detail: cell_noise(pos, 7), ..roots });
    }
}

/// Sparks that rise from a cell, and say that there is something in it to beware of.
pub fn draw_motes(pos: Pos, colour: Vec3, scene: &mut Scene) {
    for index in 0..3 {
        let speck = Speck::new(4 * pos.index() as u32 + index, 2.2, scene.seconds);
        let position = above(centre_of(pos), 0.3 + 1.3 * speck.age) + speck.birthplace(0.1, 0.5);
        scene
            .particles
            .push(Sprite { opacity: speck.presence(), ..Sprite::particle(Shape::Glow, position, 0.09, colour) });
    }
}
