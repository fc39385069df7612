//! The furnishings of the library, the mirror room and the shop.

use super::relief::{corners, diamond, laid, patch, polygon, stroke};
use super::solids::{ashlar, drum, several};
use super::stuff::{GOLD, block, board, hoop, metal, rod};
use crate::material::Material;
use crate::scenery::glow;
use crate::scenery::realms::paving::LAYER;
use crate::scenery::realms::stonework::{slab, turning};
use crate::shape::{Mesh, ball, glowing, symmetrical};

const WALNUT: u32 = 0x6c4426;
const PAGES: u32 = 0xe4d8b4;
const BINDING: u32 = 0xa83430;
const GLASS: Material = Material { roughness: 0.2, ..glow("Glass", 0x3c6490, 0.7) };

/// A great book, open on a stand, whose letters shine.
pub fn lectern() -> Mesh {
    let line = |row: f32| patch(&corners([0.08, 0.0, 0.38, 0.035]), 0).at([0.0, 0.11 * row - 0.2, 0.0]);
    let letters = glowing(laid(several(4, line), 0.106), glow("Letters", 0x40a0ff, 1.5));
    let page = ashlar([0.44, 0.1, 0.6], PAGES).at([0.22, 0.0, 0.0])
        + ashlar([0.52, 0.06, 0.7], BINDING).at([0.25, -0.05, 0.0])
        + letters;
    let book = page.turned([0.0, 0.0, 8.0]).mirrored().turned([28.0, 0.0, 0.0]);
    drum(8, &[[0.6, 0.0], [0.58, 0.14], [0.36, 0.18], [0.15, 0.34], [0.12, 0.7], [0.26, 0.95]], WALNUT)
        + book.at([0.0, 1.05, 0.05])
}

/// A cheval glass, tipped back toward the camera.
pub fn mirror() -> Mesh {
    let oval = |part: Mesh| part.scaled([1.0, 1.62, 1.0]);
    let pane = oval(patch(&polygon(16, 0.41), 0)).graded(&[(-0.65, 0x283c68), (0.65, 0x98c8e8)]);
    let glints =
        stroke(&[[-0.3, 0.02], [0.14, 0.5]], 0.05, 0xf0f8ff) + stroke(&[[-0.28, -0.2], [0.27, 0.38]], 0.016, 0xf0f8ff);
    let backing = oval(patch(&polygon(16, 0.41), WALNUT)).turned([0.0, 180.0, 0.0]);
    let crest = board(&symmetrical(&[[0.2, 0.6], [0.24, 0.8], [0.09, 0.75], [0.0, 0.94]]), 0.08, 0);
    let frame = metal(oval(hoop(16, 0.42, 0.055)) + crest, GOLD) + diamond(0.045, 0.07, 0x3060d0).at([0.0, 0.77, 0.05]);
    let glass = (pane + glints.at([0.0, 0.0, LAYER])).made_of(GLASS) + backing + frame;
    let post = turning(6, &[[0.075, 0.1], [0.045, 0.3], [0.07, 0.5], [0.045, 0.7], [0.055, 0.98]]).painted(WALNUT)
        + slab([0.08, 0.34], 0.12, [0x4c2e1a, WALNUT])
        + metal(ball([0.08; 3], 6).at([0.0, 1.03, 0.0]) + rod(4, &[[-0.14, 0.9, 0.0], [0.0, 0.9, 0.0]], 0.035), GOLD);
    glass.turned([-20.0, 0.0, 0.0]).at([0.0, 0.9, 0.0])
        + post.at([0.56, 0.0, 0.0]).mirrored()
        + block([-0.52, 0.04, 0.52, 0.11], 0.09, WALNUT)
}

/// A trader's low table, with a pair of scales. Whoever keeps it stands behind, in the middle of the cell.
pub fn counter() -> Mesh {
    let pan = drum(6, &[[0.03, 0.0], [0.1, 0.05]], GOLD).at([0.15, 0.1, 0.0])
        + ashlar([0.02, 0.2, 0.02], GOLD).at([0.15, 0.12, 0.0]);
    let scales =
        ashlar([0.04, 0.36, 0.04], GOLD) + ashlar([0.34, 0.03, 0.04], GOLD).at([0.0, 0.31, 0.0]) + pan.mirrored();
    let table = ashlar([1.1, 0.36, 0.28], WALNUT)
        + ashlar([1.24, 0.08, 0.36], 0xb87844).at([0.0, 0.35, 0.0])
        + ashlar([0.44, 0.3, 0.38], BINDING).at([0.0, 0.145, 0.0])
        + scales.at([0.4, 0.43, 0.0])
        + ashlar([0.24, 0.07, 0.2], PAGES).turned([0.0, 14.0, 0.0]).at([-0.38, 0.43, 0.0]);
    table.at([0.0, 0.0, 0.5])
}
