//! Pools and lakes in 3D, with their shores.

use glam::{Vec3, vec3};

use super::cells::{SIDES, lay, quarter_turn, tile_at, yaw_of_side};
use super::{DescentView, centre_of};
use crate::render::{Scene, Shape, Sprite};
use crate::sim::descent::{Pos, Sight};
use crate::view::{Speck, above};

/// Deep water takes this from the light map rather than from its own tint, so that the shallows shelve into it.
pub const DEEP_SHADE: Vec3 = vec3(0.14, 0.2, 0.42);
pub const FOAM: Vec3 = vec3(0.3, 0.55, 0.7);
/// Just over the water's surface, and under the shores.
const RIPPLE_HEIGHT: f32 = -0.02;

impl DescentView {
    pub(super) fn draw_water(&self, sight: &Sight, pos: Pos, scene: &mut Scene) {
        let (models, look) = (&self.models.terrain, &sight.biome().look);
        lay(models.water, pos, quarter_turn(pos), false, scene).look.tint = look.water_tint;
        let is_dry = |side: Pos| tile_at(sight, pos + side).is_some_and(|tile| !tile.is_water());
        for side in SIDES.into_iter().filter(|side| is_dry(*side)) {
            lay(models.shore, pos, yaw_of_side(side), false, scene).look.tint = look.rock_tint;
            if is_dry(Pos::new(side.y, -side.x)) {
                lay(models.shore_corner, pos, yaw_of_side(side), false, scene).look.tint = look.rock_tint;
            }
        }
        if sight.is_visible(pos) {
            let drip = Speck::new(pos.index() as u32, 3.5, self.seconds);
            let centre = above(centre_of(pos), RIPPLE_HEIGHT) + drip.birthplace(0.0, 0.5);
            if drip.luck(3) < 0.45 {
                scene.decals.push(ripple(centre, 0.7, drip.age, 0.45 * self.tint(pos).z));
            }
        }
    }
}

/// A ring that spreads to `radius` and fades, as `age` goes from 0 to 1.
pub fn ripple(centre: Vec3, radius: f32, age: f32, strength: f32) -> Sprite {
    let ring = Sprite::decal(Shape::ShockRing, centre, radius * (0.2 + 0.8 * age), FOAM * strength);
    Sprite { progress: 0.5 * age, opacity: (1.0 - age).min(8.0 * age), ..ring }
}
