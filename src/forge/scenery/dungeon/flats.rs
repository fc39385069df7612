//! What lies flat in the open, low enough to be walked over and to stay under the game's decals. The game tints most.

use glam::{Vec2, vec2};

use super::relief::{annulus, corners, diamond, embossed, laid, patch, polygon, rosette, stroke};
use super::solids::*;
use super::stuff::{BONE, pebble, strewn};
use crate::color::hex;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::{ROUGH, SPIRAL, glow, raised};
use crate::shape::{Mesh, glowing};

/// Over the flagstones.
const LIE: f32 = 0.036;

/// Drawings, each just over the one before.
fn layered(drawings: impl IntoIterator<Item = Mesh>) -> Mesh {
    drawings.into_iter().enumerate().map(|(layer, drawing)| laid(drawing, LIE + 0.005 * layer as f32)).sum()
}

fn oblong(half: Vec2, inset: f32, color: u32) -> Mesh {
    patch(&corners([inset - half.x, inset - half.y, half.x - inset, half.y - inset]), color)
}

/// For three cells by three.
pub fn rug() -> Mesh {
    let half = vec2(2.0, 1.45);
    let border = several(9, |x| diamond(0.13, 0.09, 0xffffff).at([0.4 * x - 1.6, 1.2, 0.0]))
        + several(5, |y| diamond(0.09, 0.13, 0xffffff).at([1.75, 0.4 * y - 0.8, 0.0]))
        + several(14, |y| patch(&corners([2.0, -0.05, 2.16, 0.05]), 0xffffff).at([0.0, 0.21 * y - 1.365, 0.0]));
    layered([
        oblong(half, 0.0, 0xe8e8e8),
        oblong(half, 0.08, 0x787878),
        oblong(half, 0.42, 0xe8e8e8) + rosette(2, border),
        oblong(half, 0.48, 0xa0a0a0),
        diamond(1.3, 0.85, 0xd8d8d8),
        diamond(1.12, 0.72, 0x848484),
    ])
}

/// A cell's length of carpet, which runs along Z.
pub fn runner() -> Mesh {
    let strip = |half: f32, color: u32| patch(&corners([-half, -0.75, half, 0.75]), color);
    layered([
        strip(0.62, 0x787878),
        strip(0.54, 0xffffff),
        strip(0.47, 0x989898),
        diamond(0.24, 0.34, 0xc8c8c8),
        diamond(0.14, 0.2, 0x888888),
    ])
}

/// A sun of inlaid stone, which leaves its middle cell clear.
pub fn mosaic() -> Mesh {
    let tessera = |inner: f32, outer: f32, half: f32, color: u32| {
        patch(&[[-half * inner, inner], [half * inner, inner], [half * outer, outer], [-half * outer, outer]], color)
    };
    let ray = |length: f32, color: u32| patch(&[[-0.2, 1.02], [0.2, 1.02], [0.0, length]], color);
    layered([
        annulus(24, 0.85, 2.15, 0x606060),
        rosette(24, tessera(1.88, 2.09, 0.115, 0xd0d0d0)) + rosette(16, tessera(0.87, 0.99, 0.17, 0xd0d0d0)),
        rosette(8, ray(1.82, 0xffffff) + ray(1.5, 0xa8a8a8).turned([0.0, 0.0, 22.5])),
    ])
}

/// Thin rings of inlaid metal, with the planets on them.
pub fn orbits() -> Mesh {
    let planet = |index: f32| {
        patch(&polygon(8, 0.13), PLAIN).at((circle(index * SPIRAL) * [1.3, 2.0][index as usize % 2]).extend(0.0))
    };
    let ticks = rosette(24, patch(&[[-0.05, 2.14], [0.05, 2.14], [0.0, 2.36]], PLAIN));
    layered([
        annulus(32, 1.26, 1.33, PLAIN) + annulus(40, 1.97, 2.03, PLAIN) + annulus(40, 2.1, 2.14, PLAIN) + ticks,
        several(7, planet),
    ])
}

/// A grave's lid, let into the floor.
pub fn ledger() -> Mesh {
    let outline = [[-0.26, -0.66], [0.26, -0.66], [0.44, 0.3], [0.28, 0.66], [-0.28, 0.66], [-0.44, 0.3]];
    let cross =
        stroke(&[[0.0, -0.45], [0.0, 0.5]], 0.04, 0x8c8c8c) + stroke(&[[-0.22, 0.24], [0.22, 0.24]], 0.04, 0x8c8c8c);
    laid(embossed(&outline, 0.04, 0.05, hex(PLAIN), 0.2), 0.005) + laid(cross, 0.061)
}

pub fn straw() -> Mesh {
    let dice = &mut Dice::new(1);
    several(44, |index| {
        let stalk =
            varied(diamond(0.028, dice.range(0.16, 0.3), 0xe8c468), dice).turned([0.0, 0.0, dice.range(-50.0, 50.0)]);
        laid(stalk, LIE + 0.0006 * index).at(raised(circle(index * SPIRAL) * 0.012 * (50.0 - index), 0.0))
    })
}

pub fn leaves() -> Mesh {
    let dice = &mut Dice::new(2);
    strewn(11, 0.7, dice, |dice| laid(varied(diamond(0.06, 0.1, PLAIN), dice), LIE + dice.range(0.0, 0.02)))
}

pub fn pebbles() -> Mesh {
    strewn(6, 0.5, &mut Dice::new(3), |dice| pebble(dice.range(0.06, 0.15), dice.range(0.05, 0.09), PLAIN, dice))
}

/// Duckboards, laid across Z.
pub fn boards() -> Mesh {
    let dice = &mut Dice::new(4);
    several(4, |index| {
        let plank = varied(ashlar([dice.range(1.0, 1.3), 0.07, 0.29], 0x946038), dice);
        plank.turned([0.0, dice.range(-6.0, 6.0), 0.0]).at([dice.range(-0.08, 0.08), -0.015, 0.36 * index - 0.54])
    })
}

/// A cell's length of track, which runs along Z.
pub fn rails() -> Mesh {
    let dice = &mut Dice::new(5);
    several(3, |index| {
        varied(ashlar([1.05, 0.06, 0.2], DARK_WOOD), dice).turned([0.0, dice.range(-6.0, 6.0), 0.0]).at([
            0.0,
            -0.02,
            0.5 * index - 0.5,
        ])
    }) + ashlar([0.07, 0.05, 1.52], 0x9098a4).at([0.32, 0.02, 0.0]).mirrored()
}

/// Splinters, too small to be taken for a corpse.
pub fn splinters() -> Mesh {
    let bone = patch(
        &[[0.0, -0.03], [0.13, -0.025], [0.2, -0.07], [0.17, 0.0], [0.2, 0.07], [0.13, 0.025], [0.0, 0.03]],
        BONE,
    )
    .mirrored();
    strewn(4, 0.5, &mut Dice::new(6), |dice| laid(bone.clone().scaled([dice.range(0.6, 1.1); 3]), LIE + 0.01))
        .made_of(ROUGH)
}

/// Lichen that shines.
pub fn glimmer() -> Mesh {
    let spots = strewn(13, 0.6, &mut Dice::new(7), |dice| laid(patch(&polygon(5, dice.range(0.025, 0.07)), 0), LIE));
    glowing(spots, glow("Lichen", 0x38e0c8, 0.8))
}
