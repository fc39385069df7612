//! Doors, in parts that the game swings and cuts away. A doorway spans X, and looks alike from both sides.

use glam::{Vec2, vec2};

use super::relief::{corners, embossed, front_and_back, patch, polygon, stud};
use super::solids::*;
use super::stuff::{GOLD, HOLLOW, IRON, STEEL, hoop, metal, rod};
use crate::color::hex;
use crate::noise::Dice;
use crate::shape::{Mesh, symmetrical};

/// Half the width of the opening, and the height at which an arch leaves the jambs.
pub const OPENING: Vec2 = vec2(0.68, 1.3);

/// They reach the posts on either side. The game tints them, and the arch.
pub fn jambs() -> Mesh {
    let dice = &mut Dice::new(1);
    several(3, |row| {
        varied(ashlar([0.42, 0.45, 0.68 - 0.1 * (row % 2.0)], PLAIN), dice).at([OPENING.x + 0.21, 0.43 * row, 0.0])
    })
    .mirrored()
}

pub fn door_arch() -> Mesh {
    arch(OPENING.x, [0.42, 0.6], 7, PLAIN, &mut Dice::new(2)).at([0.0, OPENING.y, 0.0])
}

pub fn door_posts() -> Mesh {
    (ashlar([0.32, 1.45, 0.42], DARK_WOOD) + ashlar([0.36, 0.1, 0.46], IRON).at([0.0, 1.0, 0.0]))
        .at([OPENING.x + 0.16, 0.0, 0.0])
        .mirrored()
}

pub fn lintel() -> Mesh {
    (ashlar([0.3, 0.75, 0.4], DARK_WOOD).at([OPENING.x + 0.16, 1.35, 0.0])
        + beam([0.75, 1.6, 0.0], [0.35, 2.08, 0.0], 0.16, WOOD))
    .mirrored()
        + ashlar([2.4, 0.3, 0.5], PALE_WOOD).turned([0.0, 0.0, -2.0]).at([0.0, 2.02, 0.0])
}

/// Hinged at the origin, and reaching along +X. It is thick, or seen along its wall it would be only a line.
pub fn leaf() -> Mesh {
    let width = OPENING.x / 3.0;
    let plank =
        |index: f32| {
            ashlar([width, [1.45, 1.72, 1.86][index as usize], 0.24], [0xc06c38, 0xac5c30, 0xc8783c][index as usize])
                .at([width * (index + 0.5), 0.02, 0.0])
        };
    let strap = |y: f32| ashlar([OPENING.x - 0.04, 0.13, 0.29], 0x586070).at([OPENING.x / 2.0 - 0.02, y, 0.0]);
    let pull = metal(hoop(6, 0.09, 0.028), GOLD).at([OPENING.x - 0.15, 0.8, 0.15]);
    several(3, plank) + strap(0.3) + strap(1.15) + pull.clone() + pull.scaled([1.0, 1.0, -1.0])
}

fn lock(radius: f32) -> Mesh {
    let keyhole = patch(&polygon(8, 0.25), HOLLOW).at([0.0, 0.2, 0.0])
        + patch(&symmetrical(&[[0.22, -0.5], [0.07, 0.1]]), HOLLOW);
    embossed(&polygon(8, radius), 0.04, 0.2, hex(GOLD), 0.5) + keyhole.scaled([radius; 3]).at([0.0, 0.0, 0.206])
}

/// Bars far enough apart to see the treasure through, and a lock as golden as its key.
pub fn grate() -> Mesh {
    let bar = |index: f32| rod(5, &[[0.0; 3], [0.0, 1.65, 0.0]], 0.04).smooth().at([0.26 * index - 0.52, 0.0, 0.0]);
    let rail = |y: f32| ashlar([2.0 * OPENING.x, 0.1, 0.16], IRON).at([0.0, y, 0.0]);
    metal(several(5, bar), STEEL) + rail(0.24) + rail(1.25) + front_and_back(lock(0.24).at([0.0, 0.8, 0.0]))
}

/// The vault's strongbox.
pub fn door_locked() -> Mesh {
    let band = ashlar([0.14, 1.16, 0.94], GOLD).at([0.42, 0.16, 0.0]).mirrored();
    let rivets = corners([-0.26, 0.42, 0.26, 1.14]).map(|[x, y]| stud(4, 0.05, 0.04, GOLD).at([x, y, 0.44]));
    ashlar([1.36, 0.18, 1.14], 0x787480)
        + ashlar([1.14, 1.12, 0.88], 0x4c5c80).at([0.0, 0.16, 0.0])
        + ashlar([0.5, 0.08, 0.5], GOLD).at([0.0, 1.26, 0.0])
        + band
        + rivets.into_iter().sum()
        + lock(0.26).at([0.0, 0.78, 0.36])
}
