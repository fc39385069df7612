//! Water, chasms, and the edges that hide the grid where they meet the floor.
//!
//! An edge belongs to the wet or empty cell, and lies along its -Z side. All are grey, for the game to tint.

use glam::{Vec2, vec2, vec3};

use super::HALF_CELL;
use super::relief::{laid, on_every_side};
use super::stuff::pebble;
use crate::color::{gradient, hex};
use crate::material::Material;
use crate::math::{circle, mix};
use crate::noise::{Dice, noise};
use crate::scenery::{ROUGH, raised};
use crate::shape::{Mesh, sheet};

/// How far the water lies below the floor.
pub const WATER_LEVEL: f32 = -0.07;
pub const CLIFF_DEPTH: f32 = 3.4;
const SILT: [(f32, u32); 3] = [(0.0, 0x585858), (0.5, 0x909090), (1.0, 0xa8a8a8)];
const STRATA: [u32; 6] = [0x101014, 0x303034, 0x5c5c60, 0x808084, 0x68686c, 0xb0b0b0];

/// Level, but with facets tilted to catch the light. It has vertices enough for the game's light map to shade a lake.
pub fn water() -> Mesh {
    let surface = sheet(4, 4, |uv| {
        let is_inner = f32::from(uv.min_element() > 0.0 && uv.max_element() < 1.0);
        let roll = |channel: u32| is_inner * noise(channel, (uv * 4.0).extend(0.5));
        ((2.0 * uv - 1.0) * HALF_CELL).extend(0.0) + vec3(0.16 * roll(1), 0.16 * roll(2), 0.035 * roll(3))
    });
    laid(surface, WATER_LEVEL).faceted().painted(0xd0d0d0).made_of(Material { name: "Water", ..Material::METAL })
}

/// A strip from under the water up onto the floor. `line` gives its wet and dry edges, each share of the way along.
fn beach(columns: usize, line: impl Fn(f32) -> [Vec2; 2]) -> Mesh {
    let strip = sheet(columns, 2, |uv| {
        let [wet, dry] = line(uv.x);
        let (share, height) = [(0.0, WATER_LEVEL - 0.03), (0.55, 0.035), (1.0, 0.012)][(2.0 * uv.y).round() as usize];
        raised(wet.lerp(dry, share), height)
    });
    strip.faceted().painted_by(|vertex| gradient(&SILT, vertex.uv.y)).made_of(ROUGH)
}

pub fn shore() -> Mesh {
    const WIDTHS: [f32; 7] = [0.1, 0.22, 0.3, 0.17, 0.26, 0.2, 0.1];
    let dice = &mut Dice::new(1);
    let bank = beach(WIDTHS.len() - 1, |along| {
        let (x, width) = (mix(-0.8, 0.8, along), WIDTHS[(6.0 * along).round() as usize]);
        [vec2(x, width - HALF_CELL), vec2(x, -0.4 * width - HALF_CELL)]
    });
    let stones = [(-0.66, 0.04, 0.13), (-0.42, 0.17, 0.07), (0.12, 0.08, 0.11), (0.3, 0.18, 0.06), (0.6, 0.0, 0.09)]
        .map(|(x, z, radius)| pebble(radius, 0.07 + 0.4 * radius, 0xb8b8b8, dice).at([x, -0.05, z - HALF_CELL]));
    bank + stones.into_iter().sum()
}

/// Rounds off the corner at -X and -Z, where two shores meet.
pub fn shore_corner() -> Mesh {
    let corner = Vec2::splat(-HALF_CELL);
    let bank = beach(4, |along| [corner + 0.85 + circle(0.5 + 0.25 * along) * 0.66, corner]);
    bank.at([0.0, 0.004, 0.0]) + pebble(0.15, 0.14, 0xb8b8b8, &mut Dice::new(2)).at([-0.5, -0.02, -0.52])
}

/// Broken slabs that overhang a chasm. They are pale, since a near edge shows nothing of its cliff.
pub fn brink() -> Mesh {
    let dice = &mut Dice::new(3);
    let slabs = [(-0.64, 0.02, 0.2), (-0.3, 0.07, 0.25), (0.04, 0.0, 0.17), (0.33, 0.09, 0.23), (0.65, 0.02, 0.18)];
    let slab = |(x, z, radius): (f32, f32, f32)| {
        pebble(radius, 0.17, 0xd0d0d0, dice).pointing([0.0, 1.0, 2.5 * z]).at([x, -0.12, z - HALF_CELL])
    };
    slabs.map(slab).into_iter().sum()
}

/// The rock under a cell beside a chasm: sheer at first, then hanging to a point in the dark.
pub fn cliff() -> Mesh {
    /// From the tip up, as `(share of the cell's width, share of the depth)`.
    const RINGS: [(f32, f32); 6] = [(0.05, 1.0), (0.5, 0.72), (0.85, 0.46), (1.0, 0.26), (0.97, 0.11), (1.0, 0.0)];
    on_every_side(HALF_CELL, |side| {
        let face = sheet(3, RINGS.len() - 1, |uv| {
            let ring = (5.0 * uv.y).round() as usize;
            let ((width, depth), is_inner) = (RINGS[ring], f32::from(uv.x > 0.0 && uv.x < 1.0 && uv.y < 1.0));
            let roll = |channel: u32| is_inner * noise(channel, vec3(3.0 * uv.x, ring as f32, side as f32) + 0.3);
            let (across, out) = ((2.0 * uv.x - 1.0) * width, width - 1.0 + (0.12 * is_inner + 0.3 * roll(1)) * width);
            vec3(across * HALF_CELL, 0.25 * roll(2) - 0.02 - depth * (CLIFF_DEPTH - 0.3), out * HALF_CELL)
        });
        face.faceted().painted_by(|vertex| hex(STRATA[(5.0 * vertex.uv.y).round() as usize])).made_of(ROUGH)
    })
}
