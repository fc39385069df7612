//! The Crypt: vaults of blue slate, and the dead who are laid in them.

use glam::Vec2;

use super::TALL_WALL;
use super::masonry::{bond, course, flag, flags};
use super::relief::{corners, front_and_back, laid, patch, polygon, rosette, stroke};
use super::solids::*;
use super::stuff::{GOLD, HOLLOW, IRON};
use crate::noise::Dice;
use crate::scenery::glow;
use crate::shape::{Mesh, ball, glowing, symmetrical};

const SLATE: [u32; 3] = [0x48546c, 0x506078, 0x404860];
const DRESSED: u32 = 0x7c8ca4;
const FOOTING: u32 = 0x484c64;
const MARBLE: u32 = 0xd0d0dc;
const IVORY: u32 = 0xf0e4c4;
const PAVING: u32 = 0x848080;

fn wall(seed: u32) -> Mesh {
    let dice = &mut Dice::new(seed);
    let corbel = |index: f32| ashlar([0.2, 0.2, 0.76], DRESSED).at([0.5 * index - 0.5, 1.98, 0.0]);
    ashlar([1.5, 0.36, 0.8], FOOTING)
        + several(5, |row| course(bond(row), 0.36 + 0.36 * row, 0.36, &SLATE, dice))
        + several(3, corbel)
        + course(&[-0.75, 0.75], 2.18, TALL_WALL - 2.26, &[DRESSED], dice).scaled([1.0, 1.0, 1.4])
        + ashlar([1.5, 0.1, 0.44], SLATE[1]).at([0.0, TALL_WALL - 0.1, 0.0])
}

pub fn wall_a() -> Mesh {
    wall(1)
}

/// Railed along its top.
pub fn wall_b() -> Mesh {
    let spike = drum(4, &[[0.03, 0.0], [0.03, 0.26], [0.07, 0.3], [0.0, 0.46]], 0x383c4c);
    let railing = several(5, |index| spike.clone().at([0.3 * index - 0.6, 0.0, 0.0]))
        + ashlar([1.5, 0.05, 0.05], 0x383c4c).at([0.0, 0.16, 0.0]);
    wall(2) + railing.at([0.0, TALL_WALL, 0.0])
}

fn pier(height: f32) -> Mesh {
    let shaft = drum(6, &[[0.13, 0.4], [0.13, height - 0.25]], DRESSED).uncapped().smooth().at([0.36, 0.0, 0.36]);
    ashlar([1.06, 0.42, 1.06], FOOTING)
        + ashlar([0.76, height, 0.76], SLATE[1])
        + several(4, |turn| shaft.clone().turned([0.0, 90.0 * turn, 0.0]))
        + ashlar([1.04, 0.24, 1.04], DRESSED).at([0.0, height - 0.26, 0.0])
        + ashlar([0.66, 0.12, 0.66], 0x94a0b4).at([0.0, height - 0.04, 0.0])
        + dyed(ball([0.2; 3], 8), 0x94a0b4).at([0.0, height + 0.22, 0.0])
}

pub fn post() -> Mesh {
    pier(TALL_WALL + 0.12)
}

pub fn pillar() -> Mesh {
    pier(1.65) + front_and_back(skull().at([0.0, 0.85, 0.38]))
}

/// An octagon, with a quarter of a dark lozenge at each corner.
pub fn floor_a() -> Mesh {
    let dice = &mut Dice::new(3);
    let octagon = symmetrical(&[[0.44, -0.73], [0.73, -0.44], [0.73, 0.44], [0.44, 0.73]]);
    flag(&octagon, PAVING, dice) + laid(rosette(4, patch(&[[0.75, 0.46], [0.75, 0.75], [0.46, 0.75]], 0x40384c)), 0.008)
}

/// The same, cracked across.
pub fn floor_b() -> Mesh {
    let dice = &mut Dice::new(4);
    flag(&[[-0.44, -0.73], [0.2, -0.73], [0.0, 0.05], [-0.73, 0.3], [-0.73, -0.44]], PAVING, dice)
        + flag(&[[0.2, -0.73], [0.44, -0.73], [0.73, -0.44], [0.73, 0.44], [0.5, 0.67], [0.0, 0.05]], PAVING, dice)
        + flag(&[[0.0, 0.05], [0.5, 0.67], [0.44, 0.73], [-0.44, 0.73], [-0.73, 0.44], [-0.73, 0.3]], PAVING, dice)
        + laid(rosette(4, patch(&[[0.75, 0.46], [0.75, 0.75], [0.46, 0.75]], 0x40384c)), 0.008)
}

pub fn floor_c() -> Mesh {
    let rects = [[-0.71, -0.71, 0.0, 0.0], [0.0, -0.71, 0.71, 0.0], [-0.71, 0.0, 0.0, 0.71], [0.0, 0.0, 0.71, 0.71]];
    flags(&rects, 0.12, PAVING, &mut Dice::new(5))
}

/// Stands on the origin, and looks up at the camera.
pub fn skull() -> Mesh {
    let eye = patch(&polygon(5, 0.05), HOLLOW).turned([0.0, 22.0, 0.0]).at([0.068, 0.0, 0.152]);
    let head = dyed(ball([0.17, 0.15, 0.155], 8), IVORY) + plaque(&corners([-0.09, -0.19, 0.09, -0.06]), 0.13, IVORY);
    (head + eye.mirrored()).turned([-25.0, 0.0, 0.0]).at([0.0, 0.16, 0.0])
}

pub fn skulls() -> Mesh {
    let places = [
        [-0.3, 0.0, 0.1, 1.0, -25.0],
        [0.03, 0.0, 0.2, 1.1, 5.0],
        [0.36, 0.0, 0.06, 0.95, 30.0],
        [-0.13, 0.24, -0.02, 1.0, -8.0],
        [0.2, 0.24, -0.04, 0.95, 18.0],
    ];
    copies(&skull(), &places) + lump([0.5, 0.22, 0.26], 0xa09478, 1).at([0.0, 0.0, -0.12])
}

/// Stepped shelves of skulls.
pub fn ossuary() -> Mesh {
    let shelf = |row: f32| {
        let depth = 0.62 - 0.12 * row;
        let skulls = several(3, |index| {
            skull().turned([0.0, 14.0 * (index - row), 0.0]).at([0.36 * index - 0.36, 0.12, depth - 0.17])
        });
        (ashlar([1.2, 0.12, depth], DRESSED).at([0.0, 0.0, depth / 2.0]) + skulls).at([0.0, 0.2 + 0.55 * row, 0.0])
    };
    several(3, shelf)
        + ashlar([1.2, 0.2, 0.56], FOOTING).at([0.0, 0.0, 0.28])
        + ashlar([0.16, 1.85, 0.44], SLATE[1]).at([0.64, 0.0, 0.2]).mirrored()
        + patch(&corners([-0.6, 0.0, 0.6, 1.85]), 0x181824).at([0.0, 0.0, 0.11])
        + plaque(&symmetrical(&[[0.76, 1.82], [0.76, 1.92], [0.0, 2.25]]), 0.3, DRESSED)
}

/// A chest tomb with an effigy, lying along X.
pub fn tomb() -> Mesh {
    let panel = |index: f32| patch(&round_headed(0.12, 0.16), FOOTING).at([0.38 * index - 0.38, 0.2, 0.306]);
    let effigy = dyed(ball([0.13; 3], 8), MARBLE).at([-0.44, 0.1, 0.0])
        + lump([0.3, 0.14, 0.21], MARBLE, 2).at([-0.1, 0.0, 0.0])
        + lump([0.34, 0.09, 0.15], MARBLE, 3).at([0.24, 0.0, 0.0])
        + ashlar([0.09, 0.2, 0.22], MARBLE).at([0.54, 0.0, 0.0])
        + ashlar([0.6, 0.04, 0.06], GOLD).at([0.14, 0.17, 0.0])
        + ashlar([0.05, 0.04, 0.24], GOLD).at([-0.06, 0.18, 0.0]);
    ashlar([1.44, 0.14, 0.76], FOOTING)
        + ashlar([1.28, 0.58, 0.6], DRESSED)
        + front_and_back(several(3, panel))
        + ashlar([1.42, 0.14, 0.74], 0x94a0b4).at([0.0, 0.56, 0.0])
        + effigy.at([0.0, 0.7, 0.0])
}

/// Leans on its wall.
pub fn coffin() -> Mesh {
    let outline = symmetrical(&[[0.22, 0.0], [0.39, 1.15], [0.22, 1.62]]);
    let cross = stroke(&[[0.0, 0.6], [0.0, 1.36]], 0.04, GOLD) + stroke(&[[-0.18, 1.12], [0.18, 1.12]], 0.04, GOLD);
    let lid =
        plaque(&outline, 0.09, 0x9c5440).scaled([0.86, 0.94, 1.0]).at([0.0, 0.05, 0.25]) + cross.at([0.0, 0.0, 0.346]);
    (plaque(&outline, 0.27, 0x643428) + lid).turned([-12.0, 0.0, 0.0]).at([0.0, 0.0, 0.36])
}

/// A lancet of coloured glass, lit from behind.
pub fn window() -> Mesh {
    const GLASS: [u32; 4] = [0x3868e8, 0xe03858, 0x38b8d8, 0xf0b040];
    let lancet = |half: f32, top: f32| {
        symmetrical(&[[half, 0.0], [half, top - 1.4 * half], [0.65 * half, top - 0.6 * half], [0.0, top]])
    };
    let pane = |outline: &[[f32; 2]], index: usize| glowing(patch(outline, 0), glow("Stained", GLASS[index % 4], 1.1));
    let panes = several(9, |index| {
        let at = Vec2::new(index % 3.0 - 1.0, (index / 3.0).floor()) * 0.27;
        pane(
            &corners([at.x - 0.115, at.y + 0.03, at.x + 0.115, at.y + 0.265]),
            [0, 2, 0, 2, 1, 2, 0, 2, 0][index as usize],
        )
    });
    let rose =
        rosette(6, pane(&[[0.0, 0.1], [0.11, 0.23], [0.0, 0.33], [-0.11, 0.23]], 1)) + pane(&polygon(6, 0.09), 3);
    plaque(&lancet(0.58, 1.85), 0.18, DRESSED)
        + patch(&lancet(0.43, 1.55), HOLLOW).at([0.0, 0.12, 0.186])
        + (panes + rose.at([0.0, 1.15, 0.0])).at([0.0, 0.12, 0.194])
        + ashlar([1.3, 0.12, 0.36], DRESSED).at([0.0, -0.06, 0.14])
}

/// A stone cross on a stepped base. The game tints it.
pub fn cross() -> Mesh {
    ashlar([0.66, 0.2, 0.5], 0xa8a8a8)
        + ashlar([0.46, 0.42, 0.34], 0xc0c0c0)
        + ashlar([0.22, 1.55, 0.18], PLAIN)
        + ashlar([0.8, 0.22, 0.19], PLAIN).at([0.0, 1.02, 0.0])
        + plaque(&polygon(10, 0.3), 0.1, 0xb0b0b0).at([0.0, 1.13, -0.05])
}

/// A gibbet's cage, and who was left in it.
pub fn cage() -> Mesh {
    let bar =
        tendril(&[[0.36, 0.1, 0.0], [0.38, 0.7, 0.0], [0.33, 1.15, 0.0], [0.0, 1.4, 0.0]], 0.028, 0.028, 0x606878);
    several(7, |turn| bar.clone().turned([0.0, 360.0 * turn / 7.0, 0.0]))
        + drum(10, &[[0.42, 0.0], [0.42, 0.12], [0.3, 0.12]], IRON)
        + drum(10, &[[0.4, 0.85], [0.4, 0.93]], IRON).uncapped()
        + skull().at([0.0, 0.12, 0.08])
}
