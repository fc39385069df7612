//! Pools and lakes in 3D, with their shores.

use glam::{Vec3, vec3};

use super::cells::{SIDES, lay, quarter_turn, tile_at, yaw_of_side};
use super::light::cell_noise;
use super::{DescentView, centre_of};
use crate::render::{Scene, Shape, Sprite};
use crate::sim::descent::{Pos, Sight, Tile};
use crate::view::{Speck, above};

/// Deep water takes this from the light map rather than from its own tint, so that the shallows shelve into it.
pub const DEEP_SHADE: Vec3 = vec3(0.16, 0.2, 0.36);
pub const FOAM: Vec3 = vec3(0.3, 0.55, 0.7);
/// Just over the water's surface, and under the shores.
const RIPPLE_HEIGHT: f32 = -0.02;
/// Wavelets to a cell.
const GLINTS: u32 = 3;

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
        if tile_at(sight, pos) == Some(Tile::DeepWater) {
            // The shelf alone is too soft to say which cells must be waded.
            let (centre, colour) = (above(centre_of(pos), RIPPLE_HEIGHT), look.water_tint * DEEP_SHADE * 0.4);
            let deep = Sprite::decal(Shape::Puff, centre, 1.3, colour * self.tint(pos));
            scene.decals.push(Sprite { cover: 1.0, opacity: 0.7, detail: cell_noise(pos, 7), ..deep });
        }
        if sight.is_visible(pos) {
            let drip = Speck::new(pos.index() as u32, 3.5, self.seconds);
            let centre = above(centre_of(pos), RIPPLE_HEIGHT) + drip.birthplace(0.0, 0.5);
            if drip.luck(3) < 0.3 {
                scene.decals.push(ripple(centre, 0.7, drip.age, 0.6 * self.tint(pos).z));
            }
            for index in 0..GLINTS {
                let wave = Speck::new(GLINTS * pos.index() as u32 + index, 2.8, self.seconds);
                let crest = above(centre_of(pos), 0.0) + wave.birthplace(0.0, 0.6) + Vec3::X * 0.3 * (wave.age - 0.5);
                let glint = Sprite::particle(Shape::Glow, crest, 0.045, FOAM * 0.55 * self.tint(pos).z);
                let axis = Vec3::X * (0.2 + 0.25 * wave.luck(3));
                scene.particles.push(Sprite { axis, opacity: wave.presence(), ..glint });
            }
        }
    }
}

/// A ring that spreads to `radius` and fades, as `age` goes from 0 to 1.
pub fn ripple(centre: Vec3, radius: f32, age: f32, strength: f32) -> Sprite {
    let ring = Sprite::decal(Shape::ShockRing, centre, radius * (0.2 + 0.8 * age), FOAM * strength);
    Sprite { progress: 0.5 * age, opacity: (1.0 - age).min(8.0 * age), ..ring }
}
