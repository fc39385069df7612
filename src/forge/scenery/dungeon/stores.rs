//! What is kept in a store, a kitchen, a barracks or a library. What stands against a wall has its back at z = 0.

use super::relief::{corners, diamond, laid, patch, polygon};
use super::solids::*;
use super::stuff::{FIRE, GOLD, IRON, STEEL, metal};
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::{SPIRAL, glow, raised};
use crate::shape::{Mesh, ball, glowing, sheet, symmetrical};

const BAND: u32 = 0x7c8694;
const LINEN: u32 = 0xe8dcc0;
pub const RED: u32 = 0xb83c34;
pub const TEAL: u32 = 0x38a090;

pub fn barrel() -> Mesh {
    let staves = drum(12, &[[0.3, 0.0], [0.38, 0.28], [0.38, 0.6], [0.31, 0.88], [0.27, 0.88], [0.27, 0.83]], WOOD);
    let band = |y: f32| drum(12, &[[0.37, y], [0.385, y + 0.045], [0.36, y + 0.09]], BAND).uncapped();
    shaded_by(staves, |face| [1.0, 0.8, 0.92][(12.0 * face.uv.x) as usize % 3])
        + band(0.15)
        + band(0.63)
        + laid(
            several(3, |plank| {
                patch(&corners([-0.24, 0.0, 0.24, 0.14]), PALE_WOOD).at([0.0, 0.16 * plank - 0.23, 0.0])
            }),
            0.84,
        )
}

pub fn crate_box() -> Mesh {
    let rails = |y: f32| ashlar([0.76, 0.11, 0.11], PALE_WOOD).at([0.0, y, 0.325]);
    let side = rails(0.0) + rails(0.63) + ashlar([0.12, 0.75, 0.12], PALE_WOOD).at([0.325, 0.0, 0.325]);
    let brace = beam([-0.27, 0.08, 0.31], [0.27, 0.66, 0.31], 0.1, PALE_WOOD);
    several(3, |plank| ashlar([0.215, 0.7, 0.66], WOOD).at([0.22 * plank - 0.22, 0.0, 0.0]))
        + several(4, |turn| (side.clone() + brace.clone()).turned([0.0, 90.0 * turn, 0.0]))
}

pub fn sacks() -> Mesh {
    let profile = [[0.2, 0.0], [0.3, 0.12], [0.28, 0.36], [0.1, 0.54], [0.16, 0.66], [0.0, 0.62]];
    let sack = drum(8, &profile, 0xd8bc84).smooth() + drum(6, &[[0.125, 0.5], [0.125, 0.56]], RED).uncapped();
    sack.clone().turned([-8.0, 0.0, 6.0]).at([-0.2, 0.0, -0.05])
        + sack.scaled([0.9, 0.75, 0.9]).turned([10.0, 0.0, -16.0]).at([0.24, 0.0, 0.1])
}

pub fn urn() -> Mesh {
    let profile =
        [[0.15, 0.0], [0.29, 0.25], [0.31, 0.42], [0.26, 0.56], [0.14, 0.68], [0.2, 0.78], [0.14, 0.78], [0.1, 0.6]];
    let bands = |face: &crate::shape::Vertex| [1.0, 1.0, 0.4, 1.0, 1.1, 1.1, 0.2, 0.1][face.uv.y as usize];
    shaded_by(drum(10, &profile, PLAIN), bands)
}

pub fn bottle(color: u32) -> Mesh {
    drum(6, &[[0.08, 0.0], [0.11, 0.14], [0.04, 0.24], [0.05, 0.33]], color).smooth()
}

/// Laid for a meal.
pub fn table() -> Mesh {
    let leg = ashlar([0.14, 0.62, 0.5], DARK_WOOD).at([0.48, 0.0, 0.0]).mirrored();
    let top = several(3, |plank| ashlar([1.36, 0.11, 0.23], WOOD).at([0.02 * plank, 0.6, 0.235 * plank - 0.235]));
    let plate = drum(8, &[[0.12, 0.0], [0.19, 0.04], [0.14, 0.03]], LINEN) + lump([0.13, 0.08, 0.09], 0xc87838, 1);
    let mug = drum(6, &[[0.08, 0.0], [0.075, 0.17], [0.05, 0.17], [0.05, 0.1]], BAND);
    let meal = plate.at([-0.3, 0.0, 0.06]) + mug.at([0.12, 0.0, 0.16]) + bottle(TEAL).at([0.2, 0.0, -0.14]);
    let stool = drum(8, &[[0.13, 0.0], [0.1, 0.28], [0.2, 0.3], [0.2, 0.38], [0.17, 0.4]], PALE_WOOD);
    leg + top + meal.at([0.0, 0.71, 0.0]) + stool.at([-0.42, 0.0, 0.46])
}

/// Lies along its wall.
pub fn bed() -> Mesh {
    let board = |x: f32, height: f32| ashlar([0.1, height, 0.76], DARK_WOOD).at([x, 0.0, 0.0]);
    ashlar([1.36, 0.28, 0.7], WOOD)
        + board(-0.68, 0.75)
        + board(0.68, 0.5)
        + ashlar([1.26, 0.14, 0.62], LINEN).at([0.0, 0.26, 0.0])
        + ashlar([0.82, 0.24, 0.72], RED).at([0.21, 0.22, 0.0])
        + ashlar([0.16, 0.26, 0.74], 0xe0786a).at([-0.18, 0.22, 0.0])
        + lump([0.16, 0.1, 0.24], 0xfff8e8, 2).at([-0.46, 0.4, 0.0])
}

/// Open shelves. Each is set back from the one below, or from above only the top would show.
fn shelving(mut stock: impl FnMut(f32) -> Mesh) -> Mesh {
    let side = plaque(&[[0.0, 0.0], [0.62, 0.0], [0.62, 0.3], [0.3, 1.95], [0.0, 1.95]], 0.1, WOOD);
    let side = (side.clone() + side.scaled([1.0, 1.0, -1.0])).scaled([1.0, 1.0, 0.55]).turned([0.0, -90.0, 0.0]);
    let shelf = |index: f32| {
        let (height, depth) = (0.12 + 0.58 * index, 0.6 - 0.11 * index);
        ashlar([1.24, 0.09, depth], WOOD).at([0.0, height, depth / 2.0])
            + stock(index).at([0.0, height + 0.09, depth - 0.16])
    };
    side.at([0.65, 0.0, 0.0]).mirrored()
        + patch(&corners([-0.62, 0.0, 0.62, 1.9]), 0x3c2418).at([0.0, 0.0, 0.08])
        + several(3, shelf)
        + ashlar([1.48, 0.12, 0.36], PALE_WOOD).at([0.0, 1.9, 0.17])
}

pub fn shelves() -> Mesh {
    let jar = |color: u32| {
        drum(7, &[[0.1, 0.0], [0.15, 0.14], [0.1, 0.27]], color) + drum(7, &[[0.11, 0.27], [0.1, 0.32]], LINEN)
    };
    shelving(|shelf| match shelf as u8 {
        0 => {
            ashlar([0.46, 0.3, 0.28], PALE_WOOD).at([-0.3, 0.0, 0.0])
                + jar(0xc86038).at([0.14, 0.0, 0.0])
                + jar(0xc86038).at([0.43, 0.0, 0.0])
        }
        1 => {
            several(3, |x| bottle(TEAL).at([0.22 * x - 0.44, 0.0, 0.0]))
                + drum(9, &[[0.19, 0.0], [0.19, 0.16]], 0xf0c050).at([0.34, 0.0, 0.0])
        }
        _ => {
            jar(0x5878b8).at([-0.38, 0.0, 0.0]) + jar(RED).at([-0.05, 0.0, 0.0]) + bottle(0x9058b0).at([0.36, 0.0, 0.0])
        }
    })
}

pub fn bookcase() -> Mesh {
    const BINDINGS: [u32; 5] = [0xc04038, 0x3c74b8, 0xe0b050, 0x40986c, 0x8c54a8];
    let dice = &mut Dice::new(1);
    shelving(|shelf| {
        let row = several(6, |index| {
            let (height, lean) = (dice.range(0.3, 0.44), if index == 5.0 { 18.0 } else { 0.0 });
            let book =
                plaque(&corners([-0.08, 0.0, 0.08, height]), 0.24, BINDINGS[(2.0 * index + 3.0 * shelf) as usize % 5]);
            let label = patch(&corners([-0.05, height - 0.14, 0.05, height - 0.09]), LINEN).at([0.0, 0.0, 0.246]);
            (book + label).turned([0.0, 0.0, lean]).at([0.175 * index - 0.49 + 0.006 * lean, 0.0, -0.12])
        });
        if shelf == 1.0 { row.flipped() } else { row }
    })
}

pub fn books() -> Mesh {
    several(4, |index| {
        let cover = ashlar([0.46, 0.12, 0.34], [0x3c74b8, 0xc04038, 0x40986c, 0x8c54a8][index as usize]);
        let pages = patch(&corners([-0.19, 0.03, 0.19, 0.09]), LINEN).at([0.0, 0.0, 0.175]);
        (cover + pages).turned([0.0, 20.0 * circle(index * SPIRAL).x, 0.0]).at([0.0, 0.12 * index, 0.0])
    })
}

/// Spears and an axe in a stand.
pub fn rack() -> Mesh {
    let head = |outline: &[[f32; 2]]| metal(plaque(outline, 0.05, 0), 0xc8d0dc);
    let arm = |index: f32| {
        let blade = if index == 1.0 {
            head(&symmetrical(&[[0.04, 1.36], [0.24, 1.24], [0.29, 1.46], [0.24, 1.68], [0.04, 1.56]]))
        } else {
            head(&symmetrical(&[[0.03, 1.45], [0.1, 1.58], [0.0, 1.92]]))
        };
        (ashlar([0.06, 1.6, 0.06], PALE_WOOD) + blade).turned([-11.0, 0.0, 0.0]).at([0.38 * index - 0.38, 0.1, 0.48])
    };
    ashlar([0.12, 1.15, 0.14], DARK_WOOD).at([0.6, 0.0, 0.22]).mirrored()
        + ashlar([1.4, 0.12, 0.12], WOOD).at([0.0, 0.92, 0.22])
        + ashlar([1.3, 0.2, 0.42], WOOD).at([0.0, 0.0, 0.38])
        + several(3, arm)
}

/// Over crossed swords, about its own middle.
pub fn shield() -> Mesh {
    let outline = symmetrical(&[[0.0, -0.46], [0.27, -0.2], [0.33, 0.3], [0.0, 0.38]]);
    let sword = metal(plaque(&symmetrical(&[[0.03, -0.7], [0.06, -0.4], [0.06, 0.55], [0.0, 0.72]]), 0.05, 0), STEEL)
        + plaque(&corners([-0.16, -0.52, 0.16, -0.45]), 0.08, GOLD);
    sword.turned([0.0, 0.0, 42.0]).mirrored()
        + plaque(&outline, 0.12, 0xb8c0cc)
        + plaque(&outline, 0.15, RED).scaled([0.8, 0.82, 1.0])
        + diamond(0.11, 0.17, GOLD).at([0.0, 0.0, 0.156])
}

/// Hangs from the origin. The game tints it.
pub fn banner() -> Mesh {
    let cloth = sheet(6, 4, |uv| {
        let drop = (1.0 - uv.y) * (1.45 - 0.55 * (uv.x - 0.5).abs());
        [0.84 * uv.x - 0.42, -drop, 0.1 + 0.035 * circle(1.5 * uv.x).x * (1.2 - uv.y)].into()
    });
    let cloth =
        shaded_by(dyed(cloth.smooth(), 0xa0a0a0), |face| if (face.uv.x - 0.5).abs() > 0.34 { 1.7 } else { 1.0 });
    let device = diamond(0.2, 0.3, 0xffffff) + diamond(0.09, 0.14, 0x707070).at([0.0, 0.0, 0.006]);
    cloth + device.at([0.0, -0.62, 0.15]) + beam([-0.55, 0.0, 0.1], [0.55, 0.0, 0.1], 0.09, IRON)
}

/// Over a fire.
pub fn cauldron() -> Mesh {
    let pot = drum(
        10,
        &[[0.2, 0.2], [0.4, 0.36], [0.42, 0.58], [0.34, 0.72], [0.41, 0.8], [0.33, 0.8], [0.3, 0.66]],
        0x585c6c,
    );
    let brew = glowing(
        laid(patch(&polygon(10, 0.33), 0), 0.73) + ball([0.07; 3], 6).at([0.1, 0.75, 0.05]),
        glow("Broth", 0xd08828, 0.7),
    );
    pot + brew + logs()
}

/// A hearth of stones round burning logs.
pub fn logs() -> Mesh {
    let dice = &mut Dice::new(2);
    several(7, |index| boulder([0.14, 0.14, 0.12], 0x908c90, dice).at(raised(circle(index / 7.0) * 0.42, 0.0)))
        + several(3, |index| {
            beam([0.32, 0.05, 0.0], [-0.05, 0.24, 0.0], 0.11, 0x50301c).turned([0.0, 120.0 * index, 0.0])
        })
        + glowing(lump([0.26, 0.1, 0.26], 0, 3), FIRE)
}
