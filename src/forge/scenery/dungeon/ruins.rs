//! The Ruins: halls of warm sandstone, mossy and still hung with banners.

use glam::{Vec2, Vec3, vec2, vec3};

use super::masonry::{BRICK_RISE, Stone, chipped, damp, fissure};
use super::relief::{Rect, corners, diamond, laid, on_every_side, patch, stroke};
use super::stuff::{FIRE, FIRE_HEART, IRON, blaze, metal, pebble, rod, strewn};
use super::{HALF_CELL, LOW_WALL, TALL_WALL};
use crate::color::hex;
use crate::math::{circle, ramp};
use crate::noise::{Dice, noise};
use crate::scenery::foliage::{blade, leaf};
use crate::scenery::realms::paving::{CELL, LAYER, blot, domed, territory};
use crate::scenery::realms::stonework::{Tones, cluster, slab, toned, turning};
use crate::scenery::{ROUGH, SPIRAL};
use crate::shape::{Mesh, Section, lathe, sheet};

const FLAGS: Stone = Stone { colors: [0x594d3d, 0x655845], mortar: 0x46422e };
const ASHLAR: Stone = Stone { colors: [0x8c6e48, 0xb49464], mortar: 0x40301e };
const COPING: Stone = Stone { colors: [0x886f48, 0x9c8256], mortar: 0x40301e };
const CARVED: Tones = [0x806844, 0xac9468];
const DAMP: u32 = 0x98a490;
const LICHEN: u32 = 0xd0dcc8;
const EMBLEM: u32 = 0xe0b050;
const COPING_DEPTH: f32 = 0.26;

/// Four long stones round a square one, so that no joint runs right across the cell.
const PINWHEEL: [Rect; 5] = [
    [-0.75, -0.75, 0.25, -0.2],
    [0.25, -0.75, 0.75, 0.27],
    [-0.22, 0.27, 0.75, 0.75],
    [-0.75, -0.2, -0.22, 0.75],
    [-0.22, -0.2, 0.25, 0.27],
];
const STAGGERED: [Rect; 4] =
    [[-0.75, -0.75, 0.2, 0.05], [0.2, -0.75, 0.75, 0.05], [-0.75, 0.05, -0.18, 0.75], [-0.18, 0.05, 0.75, 0.75]];

fn flagged(layout: &[Rect], dice: &mut Dice) -> Mesh {
    let flags: Vec<_> = layout.iter().map(|&rect| chipped(rect, dice)).collect();
    FLAGS.paved(flags, dice)
}

/// Cushions that shrink as they stray from the first.
fn moss(at: [f32; 2], radius: f32, height: f32, dice: &mut Dice) -> Mesh {
    let phase = dice.range(0.0, 1.0);
    let cushion = |index: usize| {
        let (out, size) = [(0.0, 0.72), (0.5, 0.55), (0.6, 0.45), (0.75, 0.32), (1.0, 0.2)][index];
        let center = Vec2::from(at) + circle(phase + index as f32 * SPIRAL) * out * radius;
        let tuft = domed(blot(center, size * radius, 7 - index / 2, height + LAYER, dice), 0x505830, 0x62703a);
        tuft.each_vertex(|vertex| vertex.position.y += 0.004 * (index + 3) as f32 * vertex.uv.y)
    };
    (0..5).map(cushion).sum()
}

fn grass(blades: usize, height: f32) -> Mesh {
    let tuft = cluster(blades, 0.4 * height, 0.9, |_| blade(Vec3::ZERO, Vec3::Y * height, Vec2::X * 0.03));
    tuft.each_vertex(|vertex| vertex.normal = Vec3::Y).graded(&[(0.0, 0x44542c), (height, 0x7c9046)])
}

/// Ivy that hangs from the origin, in front of z = 0.
fn ivy(leaves: usize, dice: &mut Dice) -> Mesh {
    let sprig = |index: usize| {
        let (side, fall) = (circle(index as f32 * SPIRAL).x, index as f32 / leaves as f32);
        let stalk = vec3(0.16 * side * (1.0 - fall), -0.1 * index as f32, 0.015);
        let tone = hex(0x587c34) * dice.range(0.6, 1.3);
        leaf(stalk, stalk + vec3(0.13 * side, -0.2, 0.06), 0.09, Vec3::Z).painted_by(|_| tone)
    };
    (0..leaves).map(sprig).sum()
}

pub fn floor_a() -> Mesh {
    flagged(&PINWHEEL, &mut Dice::new(1))
}

pub fn floor_b() -> Mesh {
    let dice = &mut Dice::new(2);
    flagged(&STAGGERED, dice)
        + fissure([-0.3, 0.05], [-0.1, 0.68], 0.0, 0x483c2c, dice)
        + fissure([0.3, -0.68], [0.68, -0.35], 0.0, 0x483c2c, dice)
}

/// Shattered, with moss in the breach.
pub fn floor_c() -> Mesh {
    let dice = &mut Dice::new(3);
    let hubs =
        [vec2(0.05, -0.02), vec2(-0.5, -0.4), vec2(0.25, -0.6), vec2(0.62, 0.1), vec2(0.1, 0.6), vec2(-0.55, 0.35)];
    let bounds = CELL.map(|corner| corner * HALF_CELL);
    let shards = hubs[1..].iter().map(|&hub| territory(hub, &hubs, &bounds).into_iter().map(Vec2::into).collect());
    FLAGS.paved(shards, dice)
        + moss([0.0, 0.02], 0.5, 0.0, dice)
        + pebble(0.13, 0.05, FLAGS.colors[1], dice).at([0.2, -0.015, 0.12])
        + grass(6, 0.14).at([-0.05, 0.0, -0.2])
}

/// A wall with the stones of `coping` on top, each settled to its own height.
fn wall(height: f32, courses: usize, coping: &[Rect], dice: &mut Dice) -> Mesh {
    let bed = height - COPING_DEPTH;
    let level = |course: usize| bed * course as f32 / courses as f32;
    let bricks = on_every_side(HALF_CELL, |_| {
        let joints = |course: usize| if course % 2 == 1 { &[-0.38, 0.38][..] } else { &[0.0] };
        (0..courses).map(|course| ASHLAR.course(level(course), level(course + 1), joints(course), dice)).sum()
    });
    let cap = |(index, &rect): (usize, &Rect)| {
        COPING.cap(&chipped(rect, dice), bed, height - [0.0, 0.08, 0.04, 0.11][index], dice)
    };
    let stained = coping.iter().enumerate().map(cap).sum::<Mesh>().painted_by(|vertex| {
        vertex.color * Vec3::ONE.lerp(hex(LICHEN), ramp(-0.1, 0.6, noise(5, vertex.position * 1.7)))
    });
    damp(ASHLAR.core(bed) + bricks, DAMP, 0.6 * height) + stained
}

pub fn wall_a() -> Mesh {
    let dice = &mut Dice::new(4);
    let creepers =
        on_every_side(HALF_CELL + BRICK_RISE, |side| ivy([7, 0, 4, 0][side], dice).at([0.42, TALL_WALL - 0.2, 0.0]));
    wall(TALL_WALL, 3, &STAGGERED, dice)
        + creepers
        + moss([0.42, 0.36], 0.34, TALL_WALL - 0.08, dice)
        + grass(4, 0.2).at([-0.18, TALL_WALL - 0.1, -0.1])
}

/// A swallow-tailed banner that hangs from the origin.
fn banner() -> Mesh {
    let cloth = sheet(2, 1, |uv| {
        let across = 2.0 * uv.x - 1.0;
        vec3(0.3 * across, (uv.y - 1.0) * (0.92 + 0.2 * across.abs()), 0.02 * across.abs())
    });
    let emblem =
        diamond(0.17, 0.24, EMBLEM).at([0.0, -0.48, 0.025]) + diamond(0.07, 0.1, 0x8c1c20).at([0.0, -0.48, 0.035]);
    let hem = stroke(&[[-0.3, -0.13], [0.3, -0.13]], 0.025, EMBLEM).at([0.0, 0.0, 0.025]);
    let pole = patch(&corners([-0.4, -0.04, 0.4, 0.04]), 0x3a2818).turned([-40.0, 0.0, 0.0]).at([0.0, 0.0, 0.03]);
    cloth.graded(&[(-1.1, 0x741820), (0.0, 0xa82c28)]).made_of(ROUGH) + emblem + hem + pole
}

pub fn wall_b() -> Mesh {
    let dice = &mut Dice::new(5);
    let coping = [[-0.75, -0.75, -0.05, 0.75], [-0.05, -0.75, 0.75, -0.1], [-0.05, -0.1, 0.75, 0.75]];
    wall(TALL_WALL, 3, &coping, dice)
        + on_every_side(HALF_CELL + BRICK_RISE + 0.005, |_| banner().at([0.0, 1.46, 0.0]))
        + fissure([-0.68, 0.1], [-0.12, -0.15], TALL_WALL, ASHLAR.mortar, dice)
        + moss([0.25, 0.38], 0.33, TALL_WALL - 0.08, dice)
}

pub fn wall_low() -> Mesh {
    let dice = &mut Dice::new(6);
    wall(LOW_WALL, 1, &STAGGERED, dice) + moss([0.0, -0.28], 0.3, LOW_WALL - 0.11, dice)
}

pub fn pillar() -> Mesh {
    let dice = &mut Dice::new(7);
    let flutes = Section::radial(20, |turn| 0.94 + 0.06 * circle(turn * 10.0).x);
    let shaft = toned(lathe(flutes, &[[0.35, 0.3], [0.3, 1.36]]).uncapped().faceted(), CARVED).made_of(ROUGH);
    let base = toned(turning(10, &[[0.44, 0.2], [0.45, 0.29], [0.33, 0.38]]).uncapped(), CARVED);
    let neck = turning(10, &[[0.335, 1.02], [0.33, 1.16]]).uncapped().painted(0x8c3428);
    let bell = toned(turning(10, &[[0.3, 1.3], [0.42, 1.5]]).uncapped(), CARVED);
    let abacus = COPING.cap(&chipped([-0.42, -0.42, 0.42, 0.42], dice), 1.48, TALL_WALL, dice);
    damp(slab([0.52, 0.52], 0.22, CARVED) + base + shaft + neck + bell, DAMP, 0.7)
        + abacus
        + moss([0.1, 0.1], 0.27, TALL_WALL, dice)
        + ivy(5, dice).at([0.18, TALL_WALL - 0.03, 0.42])
        + grass(6, 0.22).at([-0.5, 0.0, 0.56])
}

/// A torch in an iron basket.
pub fn lamp() -> Mesh {
    let plate = diamond(0.13, 0.22, IRON).at([0.0, 0.95, 0.84]);
    let arm = rod(4, &[[0.0, 0.95, 0.78], [0.0, 0.98, 0.96]], 0.035);
    let basket = turning(6, &[[0.05, 0.0], [0.16, 0.1], [0.19, 0.17], [0.14, 0.15]]).faceted().at([0.0, 1.04, 1.0]);
    let haft = rod(5, &[[0.0, 0.72, 0.88], [0.0, 1.1, 1.0]], 0.04).painted(0x6c4828);
    metal(plate + arm + basket, IRON) + haft + blaze(0.14, FIRE, FIRE_HEART).at([0.0, 1.16, 1.0])
}

pub fn litter_a() -> Mesh {
    strewn(7, 0.36, &mut Dice::new(8), |dice| pebble(dice.range(0.05, 0.13), 0.06, 0x88704e, dice))
}

pub fn litter_b() -> Mesh {
    let dice = &mut Dice::new(9);
    let fallen = |_: &mut Dice| laid(diamond(0.035, 0.065, 0x74783c), 0.045);
    moss([0.0, 0.0], 0.38, 0.0, dice) + grass(7, 0.15).at([-0.08, 0.0, 0.02]) + strewn(4, 0.42, dice, fallen)
}
