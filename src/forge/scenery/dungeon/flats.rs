//! What lies flat in the open, low enough to be walked over and to stay under the game's decals. The game tints most.

use glam::{Vec2, vec2};

use super::masonry::flag;
use super::relief::{annulus, corners, diamond, embossed, laid, patch, polygon, rosette, stroke};
use super::solids::*;
use super::stuff::{BONE, pebble, strewn};
use crate::color::hex;
use crate::material::Material;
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

/// A dais of cut stones round a sun, which leaves its middle cell clear.
pub fn mosaic() -> Mesh {
    let dice = &mut Dice::new(11);
    let mut ring = |stones: usize, inner: f32, outer: f32, color: u32| {
        let half = 3.1 / stones as f32;
        let outline = [[-half * inner, inner], [half * inner, inner], [half * outer, outer], [-half * outer, outer]];
        several(stones, |index| {
            let stone = varied(embossed(&outline, 0.045, 0.036, hex(color), 0.25), dice);
            stone.turned([0.0, 0.0, 360.0 * index / stones as f32])
        })
    };
    let stones = ring(18, 1.72, 2.15, 0xc0c0c0) + ring(12, 1.1, 1.68, 0x848484) + ring(10, 0.78, 1.05, 0xc0c0c0);
    let ray = embossed(&[[-0.17, 1.16], [0.17, 1.16], [0.0, 1.66]], 0.04, 0.012, hex(0xf0f0f0), 0.5);
    laid(annulus(18, 0.78, 2.22, 0x282828), LIE - 0.004) + laid(stones, LIE - 0.008) + laid(rosette(12, ray), 0.057)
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

/// A drift in a corner of its cell.
pub fn straw() -> Mesh {
    let dice = &mut Dice::new(1);
    let stalks = several(22, |index| {
        let stalk = varied(diamond(0.035, dice.range(0.14, 0.24), 0xb89c58), dice);
        let place = raised(circle(index * SPIRAL) * 0.014 * (28.0 - index), 0.0);
        laid(stalk.turned([0.0, 0.0, dice.range(-35.0, 35.0)]), LIE + 0.001 * index).at(place)
    });
    stalks.at([0.35, 0.0, 0.35])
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

/// A cell of floorboards.
pub fn planks() -> Mesh {
    let dice = &mut Dice::new(8);
    let board = |index: f32| flag(&corners([-0.73, 0.365 * index - 0.73, 0.73, 0.365 * index - 0.365]), 0x8c6444, dice);
    several(4, board)
}

/// A cell of pale marble, with dark corners.
pub fn marble() -> Mesh {
    let dice = &mut Dice::new(9);
    flag(&[[0.0, -0.74], [0.74, 0.0], [0.0, 0.74], [-0.74, 0.0]], 0x8494ac, dice)
        + laid(rosette(4, patch(&[[0.75, 0.0], [0.75, 0.75], [0.0, 0.75]], 0x485878)), 0.008)
}

/// A cell of black plates, with old fire far down between them.
pub fn clinker() -> Mesh {
    let dice = &mut Dice::new(10);
    let plates: [&[[f32; 2]]; 4] = [
        &[[-0.73, -0.73], [0.2, -0.73], [0.1, -0.22], [-0.22, 0.06], [-0.73, -0.06]],
        &[[0.23, -0.73], [0.73, -0.73], [0.73, 0.1], [0.13, -0.22]],
        &[[0.12, -0.19], [0.73, 0.13], [0.73, 0.73], [0.0, 0.73], [-0.19, 0.08]],
        &[[-0.73, -0.03], [-0.22, 0.09], [-0.03, 0.73], [-0.73, 0.73]],
    ];
    let heat = |radius: f32, height: f32, light: Material| glowing(laid(patch(&polygon(8, radius), 0), height), light);
    plates.map(|plate| flag(plate, 0x585458, dice)).into_iter().sum::<Mesh>()
        + heat(0.76, 0.004, glow("Scorch", 0x901c04, 0.6))
        + heat(0.42, 0.009, glow("Seam", 0xff6010, 1.3))
}

/// Old silk, trodden into the floor of a whole lair.
pub fn old_web() -> Mesh {
    const SPOKES: usize = 13;
    let end = |spoke: f32| circle(spoke / SPOKES as f32) * vec2(8.0, 5.8);
    let thread = |spoke: f32, out: f32| {
        let [from, to] = [spoke, spoke + 1.0].map(|spoke| end(spoke) * out);
        let sag = |share: f32, slack: f32| (from.lerp(to, share) * slack).to_array();
        stroke(&[sag(0.0, 1.0), sag(0.3, 0.94), sag(0.7, 0.94), sag(1.0, 1.0)], 0.022, PLAIN)
    };
    let spokes = several(SPOKES, |spoke| stroke(&[(end(spoke) * 0.12).into(), end(spoke).into()], 0.03, PLAIN));
    layered([spokes + several(5, |ring| several(SPOKES, |spoke| thread(spoke, 0.22 + 0.16 * ring)))])
}

/// Five arms that wind out from a clear middle.
pub fn whirl() -> Mesh {
    let sucker = |index: f32| {
        let at = circle(0.028 * index) * (1.2 + 0.22 * index);
        annulus(7, 0.1 - 0.004 * index, 0.2 - 0.008 * index, PLAIN).at(at.extend(0.0))
    };
    layered([rosette(5, several(14, sucker)) + annulus(20, 0.85, 0.95, PLAIN)])
}

/// Pads and a flower, toward one corner of a cell of water.
pub fn lilies() -> Mesh {
    let pad = laid(patch(&[&[[0.0; 2]], &polygon(8, 0.22)[..]].concat(), 0x58a058), 0.0);
    let petals = several(6, |turn| diamond(0.045, 0.09, 0).at([0.0, 0.08, 0.0]).turned([-55.0, 60.0 * turn, 0.0]));
    copies(&pad, &[[0.36, 0.02, 0.36, 1.1, 0.0], [0.02, 0.015, 0.52, 0.7, 100.0], [0.55, 0.015, -0.02, 0.6, 220.0]])
        + glowing(petals, Material { double_sided: true, ..glow("Lily", 0xffa0d0, 1.1) }).at([0.36, 0.04, 0.36])
}
