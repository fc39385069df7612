//! What each cell is shown as, and how a model is set on one in its light.

use std::f32::consts::FRAC_PI_2;

use glam::Vec3;

use super::light::cell_noise;
use super::{DescentView, centre_of};
use crate::render::{Instance, Look, ModelId, Scene};
use crate::sim::descent::content::Generator;
use crate::sim::descent::{Ground, Pos, Sight, Tile};
use crate::view::above;

pub const NORTH: Pos = Pos::new(0, -1);
pub const SOUTH: Pos = Pos::new(0, 1);
pub const EAST: Pos = Pos::new(1, 0);
pub const WEST: Pos = Pos::new(-1, 0);
pub const SIDES: [Pos; 4] = [NORTH, EAST, SOUTH, WEST];

/// The light on what is only remembered.
const MEMORY: Vec3 = Vec3::new(0.25, 0.3, 0.5);

/// Whether the floor is islands over nothing.
pub fn is_adrift(sight: &Sight) -> bool {
    sight.biome().generator == Generator::Islands
}

/// As [`Sight::ground`], but the wall that the rules keep round islands is more of the nothing between them.
pub fn ground_at(sight: &Sight, pos: Pos) -> Option<Ground> {
    let ground = sight.ground(pos)?;
    Some(if !pos.is_inland() && is_adrift(sight) { Ground { tile: Tile::Chasm, ..ground } } else { ground })
}

pub fn tile_at(sight: &Sight, pos: Pos) -> Option<Tile> {
    ground_at(sight, pos).map(|ground| ground.tile)
}

pub fn is_open(sight: &Sight, pos: Pos) -> bool {
    tile_at(sight, pos).is_some_and(|tile| tile != Tile::Wall)
}

/// Some quarter turns that a cell keeps, so that its tile does not repeat its neighbour's.
pub fn quarter_turn(pos: Pos) -> f32 {
    (4.0 * cell_noise(pos, 2)).floor() * FRAC_PI_2
}

/// Adds something that joins its neighbours, so that its light blends into theirs.
pub fn lay(model: ModelId, pos: Pos, yaw: f32, casts_shadow: bool, scene: &mut Scene) -> &mut Instance {
    let look = Look { light_mapped: true, casts_shadow, ..Look::default() };
    scene.instances.push_mut(Instance { look, ..Instance::new(model, above(centre_of(pos), 0.0), yaw) })
}

impl DescentView {
    /// A cell's light, as a multiplier of linear colour.
    pub(super) fn tint(&self, pos: Pos) -> Vec3 {
        MEMORY.lerp(Vec3::ONE, (2.0 * self.scenery.at(pos).seen - 1.0).max(0.0))
    }

    /// As [`lay`], for what stands alone: it has its own cell's light all over.
    pub(super) fn put<'a>(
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
}
