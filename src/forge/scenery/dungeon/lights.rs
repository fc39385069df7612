//! Torches, lanterns and candles. The game adds their flames' movement and their light.

use super::solids::*;
use super::stuff::{FIRE, FIRE_HEART, GOLD, IRON, blaze};
use crate::scenery::glow;
use crate::shape::{Mesh, glowing};

const WAX: u32 = 0xf4e8c8;

/// On a bracket, with its fire at the origin and its wall at z = -0.32.
pub fn torch() -> Mesh {
    let basket = drum(6, &[[0.06, -0.2], [0.14, -0.04], [0.15, 0.04], [0.11, 0.03]], IRON);
    ashlar([0.2, 0.36, 0.08], IRON).at([0.0, -0.62, -0.3])
        + beam([0.0, -0.62, -0.26], [0.0, -0.12, -0.02], 0.09, WOOD)
        + basket
        + blaze(0.11, FIRE, FIRE_HEART)
}

/// Hangs from a hook, with its light at the origin.
pub fn lantern() -> Mesh {
    glowing(drum(6, &[[0.1, -0.13], [0.14, 0.12]], 0), glow("Lantern", 0xffb040, 2.2))
        + drum(6, &[[0.13, -0.19], [0.13, -0.13]], IRON)
        + drum(6, &[[0.19, 0.11], [0.05, 0.24], [0.02, 0.4]], IRON)
        + beam([0.0, 0.42, -0.45], [0.0, 0.42, 0.08], 0.07, DARK_WOOD)
}

fn candle(height: f32) -> Mesh {
    drum(6, &[[0.085, 0.0], [0.06, 0.05], [0.06, height]], WAX).made_of(glow("Wax", 0x805020, 0.5))
        + glowing(drum(4, &[[0.01, 0.0], [0.045, 0.06], [0.0, 0.18]], 0), FIRE_HEART).at([0.0, height, 0.0])
}

pub fn candles() -> Mesh {
    let places = [(0.0, -0.04, 0.42), (0.15, 0.05, 0.27), (-0.13, 0.08, 0.2), (0.03, 0.19, 0.12), (-0.27, -0.04, 0.3)];
    places.map(|(x, z, height)| candle(height).at([x, 0.0, z])).into_iter().sum()
}

pub fn candelabrum() -> Mesh {
    let stem =
        drum(6, &[[0.22, 0.0], [0.06, 0.14], [0.04, 0.6], [0.08, 0.68], [0.04, 0.76], [0.04, 1.3], [0.1, 1.34]], GOLD);
    let arm = tendril(&[[0.0, 0.98, 0.0], [0.22, 0.98, 0.0], [0.3, 1.18, 0.0]], 0.035, 0.05, GOLD);
    stem + candle(0.24).at([0.0, 1.34, 0.0]) + (arm + candle(0.2).at([0.3, 1.18, 0.0])).mirrored()
}

/// A brazier on three legs, whose coals are at 0.9 m.
pub fn fire_bowl() -> Mesh {
    let leg =
        tendril(&[[0.46, 0.0, 0.0], [0.24, 0.25, 0.0], [0.36, 0.62, 0.0], [0.56, 1.0, 0.0]], 0.075, 0.05, 0x40444c);
    let bowl = drum(10, &[[0.1, 0.5], [0.38, 0.62], [0.5, 0.84], [0.53, 0.9], [0.44, 0.9], [0.4, 0.8]], 0x94643c);
    drum(8, &[[0.6, 0.0], [0.58, 0.07], [0.52, 0.09]], 0x54545c)
        + several(3, |turn| leg.clone().turned([0.0, 120.0 * turn + 30.0, 0.0]))
        + bowl
        + glowing(lump([0.4, 0.12, 0.4], 0, 1).faceted(), FIRE).at([0.0, 0.78, 0.0])
}
