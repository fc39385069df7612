//! Bargaining: gilded ruins of sandstone and green marble, with scales and chains, above dunes of coins.

use glam::{Vec2, Vec3, vec2, vec3};

use super::backdrop::{anywhere, spread, washed};
use super::ornaments::{chain, flame};
use super::paving::{CELL, LAYER, Plates, bedding, crack, domed, fan, star};
use super::rim::masonry;
use super::stonework::{Tones, cluster, crag, fourfold, moulding, slab, toned, turning};
use crate::color::hex;
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::noise::{Dice, noise};
use crate::scenery::canvas::Brush;
use crate::scenery::{glow, raised};
use crate::shape::{Mesh, Section, extrude, lathe};

const FLAGS: Plates = Plates { colors: [0x554a38, 0x5c503c], variety: 0.18, gap: 0.018, wander: 0.012 };
const JOINT: u32 = 0x3c3328;
const INLAY: u32 = 0x786430;
const SANDSTONE: Tones = [0x504230, 0x887450];
const MARBLE: Tones = [0x1c342e, 0x366050];
const GOLD: Tones = [0x7c541c, 0xbc9238];
const CHAIN: u32 = 0xb08c40;

fn gilded(mesh: Mesh) -> Mesh {
    toned(mesh, GOLD).made_of(Material::METAL)
}

/// Sandstone flags, with a quarter of a marble lozenge in each corner.
fn flags(seed: u32, inner: &[Vec2]) -> Mesh {
    let quarter = |size: f32, height| fan(CELL[2], &[vec2(1.0 - size, 1.0), vec2(1.0, 1.0 - size)], height);
    let lozenge = quarter(0.33, LAYER).painted(INLAY) + domed(quarter(0.28, 2.0 * LAYER), 0x284238, 0x345446);
    bedding(JOINT) + FLAGS.laid(seed, inner, |_| Vec3::ONE) + fourfold(lozenge)
}

pub fn floor_a() -> Mesh {
    flags(1, &[Vec2::ZERO])
}

pub fn floor_b() -> Mesh {
    let split = crack(vec2(-0.9, 0.3), vec2(0.2, 0.85), 0.016, LAYER, &mut Dice::new(2)).painted(JOINT);
    flags(2, &[vec2(-0.12, -0.1), vec2(0.14, 0.08)]) + split
}

pub fn floor_c() -> Mesh {
    let disc = star(6, 0.8, 0.8, LAYER).painted(INLAY) + domed(star(6, 0.74, 0.74, 2.0 * LAYER), 0x263e36, 0x38584a);
    flags(3, &[Vec2::ZERO]) + disc + domed(star(12, 0.56, 0.28, 3.0 * LAYER), INLAY, 0x8c7438)
}

pub fn edge() -> Mesh {
    let band = slab([1.0, 0.04], 0.1, GOLD).at([0.0, -0.5, 1.17]);
    masonry([0x54442f, 0x806c4c], [0x64543c, 0x8c7854])
        + band
        + gilded(turning(4, &[[0.16, 0.29], [0.0, 0.35]])).at([0.0, 0.0, 1.26])
}

fn coin(radius: f32) -> Mesh {
    domed(star(3, radius, radius, 0.03), 0x9c7428, 0xc8a044).made_of(Material::METAL)
}

/// A mound with loose coins lying on its slopes.
fn heap(radius: f32, height: f32, coins: usize) -> Mesh {
    let mound = crag(
        7,
        &[[radius, 0.0], [0.5 * radius, 0.55 * height], [0.0, height]],
        [0x60441c, 0xa87c2c],
        &mut Dice::new(4),
    );
    mound + cluster(coins, 0.62 * radius, 0.5, |out| coin(0.2 * radius).at([0.0, height * (1.0 - 0.6 * out), 0.0]))
}

/// A marble strongbox with gilded corners, heaped with coins.
pub fn block() -> Mesh {
    let corners = fourfold(slab([0.17, 0.17], 1.08, GOLD).made_of(Material::METAL).at([0.78, 0.0, 0.78]));
    let lid = slab([0.9, 0.9], 0.2, MARBLE).at([0.0, 0.8, 0.0]);
    slab([0.98, 0.98], 0.3, SANDSTONE)
        + slab([0.84, 0.84], 0.85, SANDSTONE)
        + lid
        + corners
        + heap(0.58, 0.24, 12).at([0.0, 1.0, 0.0])
}

/// A fluted shaft with a gold collar at its foot, snapped off aslant by `snap`.
fn column(radius: f32, height: f32, snap: f32, tones: Tones) -> Mesh {
    let flutes = Section::radial(16, |turn| 0.92 + 0.08 * circle(turn * 8.0).x);
    let shaft =
        lathe(flutes, &[[radius, 0.0], [0.92 * radius, 0.6 * height], [0.88 * radius, height]]).warped(|point| {
            let jag = point.x / radius + 0.6 * noise(4, point * 2.0 / radius) - 1.0;
            point + Vec3::Y * snap * jag * ramp(0.7 * height, height, point.y)
        });
    let collar = [[1.25, 0.0], [1.3, 0.2], [0.95, 0.5]].map(|point| point.map(|length| length * radius));
    toned(shaft.creased(25.0), tones) + gilded(turning(10, &collar).uncapped())
}

pub fn pillar() -> Mesh {
    let coil: Vec<Vec3> =
        (0..8).map(|step| raised(circle(step as f32 / 5.0) * 0.52, 0.95 + 0.18 * step as f32)).collect();
    let base = slab([0.98, 0.98], 0.35, SANDSTONE) + slab([0.74, 0.74], 0.7, SANDSTONE);
    base + column(0.45, 2.2, 0.2, MARBLE).at([0.0, 0.7, 0.0]) + chain(&coil, 18, CHAIN)
}

pub fn gate() -> Mesh {
    let post = slab([0.25, 0.34], 0.35, SANDSTONE)
        + column(0.2, 1.9, 0.0, MARBLE).at([0.0, 0.35, 0.0])
        + slab([0.25, 0.3], 0.18, GOLD).at([0.0, 2.2, 0.0]);
    let pediment = toned(extrude(&[[-1.35, 2.6], [1.35, 2.6], [0.0, 3.1]], 0.44, 0.0), MARBLE);
    let roof = moulding(&[[-1.5, 2.6], [0.0, 3.12], [1.5, 2.6]], 0.07, 0.3, SANDSTONE);
    let seal = gilded(lathe(Section::round(10), &[[0.2, -0.38], [0.27, -0.34], [0.27, 0.34], [0.2, 0.38]]));
    let lintel = slab([1.45, 0.3], 0.24, SANDSTONE).at([0.0, 2.38, 0.0]);
    post.at([1.1, 0.0, 0.0]).mirrored() + lintel + pediment + roof + seal.turned([90.0, 0.0, 0.0]).at([0.0, 2.74, 0.0])
}

pub fn hazard() -> Mesh {
    let bar = |x: f32| fan(vec2(x, 0.0), &CELL.map(|corner| corner * vec2(0.035, 1.0) + Vec2::X * x), 0.0);
    let bars: Mesh = [-0.96, -0.48, 0.0, 0.48, 0.96].map(bar).into_iter().sum();
    let grate = bars.clone().painted(0x50484a) + bars.turned([0.0, 90.0, 0.0]).at([0.0, LAYER, 0.0]).painted(0x686064);
    let tangle = [
        [[-0.85, -0.7], [-0.1, -0.5], [0.3, 0.3], [0.85, 0.75]],
        [[-0.8, 0.8], [-0.55, 0.1], [0.3, -0.2], [0.8, -0.8]],
        [[-0.3, -0.85], [-0.6, -0.2], [-0.1, 0.65], [0.8, 0.2]],
    ];
    let strand = |(path, color): ([[f32; 2]; 4], u32)| chain(&path.map(|at| raised(at.into(), 0.06)), 9, color);
    bedding(0x100c0c) + grate + tangle.into_iter().zip([0xd8b050, 0xa8a4a0, 0xc08c40]).map(strand).sum()
}

pub fn litter_a() -> Mesh {
    cluster(7, 0.28, 0.2, |_| coin(0.06)).painted_by(|vertex| vertex.color * 0.65)
}

/// Fallen masonry.
pub fn litter_b() -> Mesh {
    cluster(3, 0.22, 0.25, |out| {
        slab([0.15 - 0.06 * out, 0.1 - 0.03 * out], 0.12, if out > 0.9 { MARBLE } else { SANDSTONE })
    })
}

pub fn lamp() -> Mesh {
    let stem = toned(turning(6, &[[0.14, 0.2], [0.09, 0.9]]), MARBLE);
    let bowl = gilded(turning(8, &[[0.14, 0.85], [0.07, 0.95], [0.22, 1.05], [0.25, 1.16], [0.18, 1.12]]));
    slab([0.22, 0.22], 0.25, SANDSTONE) + stem + bowl + flame(0.14, glow("Flame", 0xffd060, 2.0)).at([0.0, 1.08, 0.0])
}

/// Giant scales, tipped by a pan of coins.
pub fn spire_a() -> Mesh {
    let stand = column(0.55, 3.6, 0.0, MARBLE)
        + gilded(turning(6, &[[0.6, 3.6], [0.2, 4.0], [0.13, 6.9], [0.3, 7.2], [0.0, 7.9]]));
    let beam = moulding(&[[-1.35, 6.5], [-0.7, 6.85], [0.0, 6.8], [0.7, 7.15], [1.35, 7.1]], 0.1, 0.1, GOLD);
    let pan = |x: f32, top: f32| {
        let hanger = |side: f32| chain(&[Vec3::Y * top, vec3(0.55 * side, top - 2.0, 0.0)], 7, CHAIN);
        let dish = gilded(turning(10, &[[0.2, -0.25], [0.66, 0.0], [0.58, 0.0], [0.2, -0.15]]));
        (hanger(1.0) + hanger(-1.0) + dish.at([0.0, top - 2.0, 0.0])).at([x, 0.0, 0.0])
    };
    stand + beam + pan(-1.3, 6.5) + pan(1.3, 7.1) + heap(0.55, 0.45, 8).at([-1.3, 4.45, 0.0]) + heap(1.7, 1.0, 0)
}

/// Two broken columns, chained together.
pub fn spire_b() -> Mesh {
    let swag = [[-0.6, 5.6, 0.65], [0.0, 3.9, 0.95], [0.6, 3.5, 1.0], [1.1, 3.8, 0.85]].map(Vec3::from);
    let columns =
        column(0.75, 6.6, 0.4, SANDSTONE).at([-0.65, 0.5, -0.2]) + column(0.55, 4.2, 0.3, MARBLE).at([0.95, 0.5, 0.3]);
    let band = gilded(turning(10, &[[0.74, 5.3], [0.8, 5.45], [0.74, 5.7]]).uncapped()).at([-0.65, 0.0, -0.2]);
    slab([1.65, 1.1], 0.5, SANDSTONE) + columns + band + chain(&swag, 8, CHAIN)
}

/// Tottering stacks of giant coins.
pub fn spire_c() -> Mesh {
    let dice = &mut Dice::new(5);
    let disc = |radius: f32| gilded(turning(10, &[[radius, 0.0], [radius, 0.36]]).creased(50.0));
    let mut stack = |coins: usize, radius: f32| -> Mesh {
        let face = star(6, 0.8 * radius, 0.8 * radius, 0.37).painted(GOLD[0])
            + star(8, 0.65 * radius, 0.3 * radius, 0.39).painted(GOLD[1]);
        let laid = |index: usize| {
            let coin = if index + 1 == coins { disc(radius) + face.clone() } else { disc(radius) };
            coin.at(raised(circle(dice.range(0.0, 1.0)) * 0.13, 0.38 * index as f32))
        };
        (0..coins).map(laid).sum()
    };
    let stacks =
        stack(13, 0.8).at([-0.5, 0.0, -0.4]) + stack(8, 0.65).at([0.9, 0.0, 0.1]) + stack(5, 0.6).at([-0.2, 0.0, 1.05]);
    stacks + heap(1.95, 1.2, 0)
}

pub fn backdrop() -> Model {
    let mut canvas = washed(3, &[(-1.0, 0x382c1c), (1.0, 0x504024)]);
    let dice = &mut Dice::new(6);
    for index in 0..2400 {
        let (at, radius) = (anywhere(dice), dice.range(0.11, 0.17));
        let metal = hex([0x6c5628, 0x645028, 0x5c4424, 0x74602e][index % 4]) * dice.range(0.75, 1.2);
        canvas.dot(Brush::crisp(hex(0x302416), radius + 0.02).thinned(0.6), at + Vec2::Y * 0.04);
        canvas.dot(Brush::crisp(if index % 61 == 0 { hex(0x9c8038) } else { metal }, radius), at);
    }
    spread(&canvas, 20, 0.75)
}
