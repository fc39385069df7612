//! The Depths: columns of basalt round black lakes, lit by what grows on them.

use super::TALL_WALL;
use super::solids::*;
use crate::color::hex;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::{SPIRAL, glow, raised};
use crate::shape::{Mesh, ball, glowing};

const BASALT: u32 = 0x484470;
const ALGAE: [u32; 3] = [0x585488, 0x386878, 0x645c90];

/// A six-sided column for each `(x, z, radius, how far short of a wall's height)`.
fn columns(places: &[(f32, f32, f32, f32)], seed: u32) -> Mesh {
    let dice = &mut Dice::new(seed);
    let column = |&(x, z, radius, short): &(f32, f32, f32, f32)| {
        let (height, crown) = (TALL_WALL - short, hex(ALGAE[dice.range(0.0, 3.0) as usize]));
        let joint = dice.range(0.4, 0.7) * height;
        let profile = [
            [1.08 * radius, 0.0],
            [radius, joint],
            [0.93 * radius, joint + 0.04],
            [radius, height - 0.08],
            [radius - 0.07, height],
        ];
        let prism =
            drum(6, &profile, BASALT).faceted().where_faces(|face| face.uv.y > 3.0, |top| top.painted_by(|_| crown));
        varied(prism, dice)
            .turned([dice.range(-3.0, 3.0), dice.range(0.0, 60.0), dice.range(-3.0, 3.0)])
            .at([x, 0.0, z])
    };
    places.iter().map(column).sum()
}

pub fn wall_a() -> Mesh {
    columns(
        &[
            (-0.55, 0.0, 0.46, 0.0),
            (0.1, -0.1, 0.44, 0.22),
            (0.65, 0.08, 0.38, -0.1),
            (-0.1, 0.38, 0.27, 1.2),
            (0.2, -0.42, 0.25, 1.5),
        ],
        1,
    )
}

pub fn wall_b() -> Mesh {
    columns(
        &[
            (-0.6, -0.05, 0.38, 0.25),
            (0.0, 0.05, 0.5, -0.12),
            (0.62, -0.05, 0.4, 0.12),
            (0.45, 0.4, 0.24, 1.8),
            (-0.5, -0.4, 0.28, 0.8),
        ],
        2,
    )
}

pub fn post() -> Mesh {
    columns(
        &[
            (0.0, 0.0, 0.5, -0.2),
            (0.5, 0.25, 0.32, 0.35),
            (-0.45, 0.35, 0.3, 1.3),
            (-0.1, -0.5, 0.32, 0.2),
            (0.1, 0.58, 0.22, 1.85),
        ],
        3,
    )
}

pub fn rock() -> Mesh {
    columns(&[(-0.4, -0.35, 0.72, 0.0), (0.62, -0.1, 0.6, 0.28), (-0.1, 0.62, 0.62, 0.45)], 4)
}

/// Dripstone, which the game tints.
pub fn stalagmites() -> Mesh {
    let profile = [[0.46, 0.0], [0.33, 0.3], [0.32, 0.55], [0.22, 0.7], [0.2, 1.1], [0.12, 1.25], [0.04, 1.8]];
    copies(
        &drum(7, &profile, PLAIN),
        &[[0.0, 0.0, 0.0, 1.0, 0.0], [0.42, 0.0, 0.2, 0.58, 30.0], [-0.36, 0.0, 0.26, 0.4, 70.0]],
    )
}

/// A cap that shines at its rim and its spots, on a bent stalk.
fn mushroom(cap: u32, light: u32) -> Mesh {
    let shine = glow("Fungus", light, 1.5);
    let dome =
        drum(10, &[[0.62, -0.05], [0.72, 0.02], [0.68, 0.09], [0.48, 0.3], [0.2, 0.41], [0.0, 0.43]], cap).smooth();
    let dome = dome.made_of(glow("Cap", cap, 0.12)).where_faces(|face| face.uv.y < 2.0, |rim| glowing(rim, shine));
    let spot = |index: f32| {
        let out = 0.14 + 0.075 * index;
        ball([0.075, 0.04, 0.075], 4).at(raised(circle(index * SPIRAL) * out, 0.44 - 0.7 * out * out))
    };
    tendril(&[[0.0, -0.1, 0.0], [0.1, 0.6, 0.0], [0.02, 1.2, 0.05], [-0.05, 1.62, 0.1]], 0.22, 0.11, 0x8c98b0)
        + (dome + glowing(several(7, spot), shine)).turned([10.0, 0.0, 6.0]).at([-0.05, 1.55, 0.1])
}

const CLUMP: [[f32; 5]; 3] = [[0.0, 0.0, 0.0, 1.0, 0.0], [0.5, 0.0, 0.3, 0.52, 60.0], [-0.42, 0.0, 0.36, 0.32, -70.0]];

pub fn blue_fungus() -> Mesh {
    copies(&mushroom(0x205888, 0x40f0e0), &CLUMP)
}

pub fn pink_fungus() -> Mesh {
    copies(&mushroom(0x702c70, 0xff80c8), &CLUMP).flipped()
}

/// Brackets that step up a wall.
pub fn brackets() -> Mesh {
    let shelf = drum(8, &[[0.1, -0.12], [0.4, -0.02], [0.38, 0.04], [0.0, 0.12]], 0xd87830).smooth();
    let shelf =
        shelf.where_faces(|face| (1.0..2.0).contains(&face.uv.y), |rim| glowing(rim, glow("Bracket", 0xffb848, 1.6)));
    copies(
        &shelf,
        &[
            [-0.2, 0.7, 0.15, 1.1, 0.0],
            [0.3, 1.1, 0.12, 0.85, 20.0],
            [-0.1, 1.5, 0.1, 0.7, 0.0],
            [0.35, 0.45, 0.2, 0.6, 10.0],
        ],
    )
}

/// Tubes with bright mouths.
pub fn coral() -> Mesh {
    let tube = drum(6, &[[0.07, 0.0], [0.1, 0.5], [0.15, 0.72], [0.1, 0.74], [0.06, 0.62]], 0xe87868).smooth();
    let tube = tube.where_faces(|face| face.uv.y > 3.0, |mouth| glowing(mouth, glow("Polyp", 0xffc070, 1.4)));
    several(7, |index| {
        let out = circle(index * SPIRAL) * 0.11 * index.sqrt();
        tube.clone().scaled([1.25 - 0.11 * index; 3]).pointing(raised(out * 1.5, 1.0)).at(raised(out, 0.0))
    })
}

/// What is left of a boat, along X.
pub fn wreck() -> Mesh {
    let rib = |index: f32| {
        let beam = 0.5 - 0.05 * (index - 1.5) * (index - 1.5);
        tendril(
            &[[0.0, 0.85, -beam], [0.0, 0.25, -0.8 * beam], [0.0, 0.05, 0.0], [0.0, 0.2, 0.8 * beam], [0.0, 0.6, beam]],
            0.06,
            0.05,
            WOOD,
        )
        .at([0.42 * index - 0.75, 0.0, 0.0])
    };
    let strake = |row: f32| {
        beam(
            [-0.9, 0.2 + 0.22 * row, -0.36 - 0.05 * row],
            [0.9 - 0.3 * row, 0.24 + 0.22 * row, -0.34 - 0.05 * row],
            0.17,
            DARK_WOOD,
        )
    };
    let sail = plaque(&[[0.05, 2.0], [0.85, 1.85], [0.7, 1.35], [0.5, 1.5], [0.36, 1.05], [0.05, 1.2]], 0.04, 0xd8d0b8);
    several(5, rib)
        + several(3, strake)
        + tendril(&[[-1.0, 0.08, 0.0], [0.5, 0.06, 0.0], [1.05, 0.4, 0.0], [1.2, 1.15, 0.0]], 0.1, 0.08, DARK_WOOD)
        + (ashlar([0.12, 2.2, 0.12], WOOD) + sail).turned([-8.0, 0.0, 12.0]).at([-0.2, 0.0, 0.0])
}
