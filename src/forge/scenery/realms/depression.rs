//! Depression: wet slate, frost, drowned bells and dead willows, above black water and floes.

use glam::{Vec2, Vec3, vec2};

use super::backdrop::{anywhere, rafts, spread, washed};
use super::ornaments::{bough, chain, dead_tree, flame};
use super::paving::{LAYER, Plates, bedding, blot, crack, domed, star};
use super::rim::cliff;
use super::stonework::{Tones, cluster, crystals, fourfold, moulding, outcrop, shard, slab, stone, toned, turning};
use crate::color::hex;
use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::noise::Dice;
use crate::scenery::canvas::Brush;
use crate::scenery::foliage::blade;
use crate::scenery::{anywhere_within, glow};
use crate::shape::Mesh;

const FLAGS: Plates = Plates { colors: [0x344354, 0x364657], variety: 0.24, gap: 0.011, wander: 0.05 };
const JOINT: u32 = 0x263242;
const SLATE: Tones = [0x242e3e, 0x46566a];
const FROSTED: Tones = [0x384c64, 0x7490a8];
const ICE: Tones = [0x30608c, 0xa0d4f0];
const VERDIGRIS: Tones = [0x28484c, 0x487878];
const WET: Material = Material { name: "Wet", roughness: 0.25, ..Material::MATTE };
const FROZEN: Material = Material { roughness: 0.2, ..glow("Ice", 0x184058, 0.6) };
const COLD_LIGHT: Material = glow("Light", 0x70d8ff, 2.0);

fn puddle(at: Vec2, radius: f32, seed: u32) -> Mesh {
    blot(at, radius + 0.05, 12, LAYER, &mut Dice::new(seed)).painted(0x2c3843)
        + domed(blot(at, radius, 12, 2.0 * LAYER, &mut Dice::new(seed)), 0x34495c, 0x446078).made_of(WET)
}

pub fn floor_a() -> Mesh {
    bedding(JOINT) + FLAGS.broken(21, 4)
}

pub fn floor_b() -> Mesh {
    let damp = domed(blot(vec2(0.3, -0.2), 0.55, 12, LAYER, &mut Dice::new(2)), FLAGS.colors[0], 0x2c3c50);
    bedding(JOINT) + FLAGS.broken(22, 2) + damp
}

pub fn floor_c() -> Mesh {
    let frost = domed(star(6, 0.26, 0.06, 3.0 * LAYER), 0x506474, 0x7890a4).at([0.62, 0.0, -0.6]);
    bedding(JOINT) + FLAGS.broken(23, 2) + puddle(vec2(-0.1, 0.1), 0.8, 3) + frost
}

fn icicle(length: f32) -> Mesh {
    toned(turning(4, &[[0.05 + 0.05 * length, 0.0], [0.0, length]]).faceted(), ICE)
        .turned([180.0, 0.0, 0.0])
        .made_of(FROZEN)
}

pub fn edge() -> Mesh {
    let icicles = [(-0.75, 0.8), (-0.5, 0.45), (0.0, 1.3), (0.25, 0.6), (0.75, 0.9)];
    cliff(SLATE, [0x2c384a, 0x546a80], 14)
        + icicles.map(|(x, length)| icicle(length).at([x, -0.1, 1.45])).into_iter().sum()
}

/// Ledges of slate that fill a cell, frosted on top.
fn ledges(count: usize, dice: &mut Dice) -> Mesh {
    let ledge = |index: usize| {
        let (radius, tones) = (1.0 - 0.09 * index as f32, if index + 1 == count { FROSTED } else { SLATE });
        outcrop(&[[0.92 * radius, 0.0], [radius, 0.33], [0.9 * radius, 0.42]], tones, dice).at([
            0.0,
            0.32 * index as f32,
            0.0,
        ])
    };
    (0..count).map(ledge).sum()
}

fn ice(count: usize, reach: f32, height: f32) -> Mesh {
    crystals(count, reach, height, ICE).made_of(FROZEN)
}

pub fn block() -> Mesh {
    let crust = cluster(8, 0.55, 0.7, |out| shard(0.2 - 0.06 * out, 0.35, ICE)).made_of(FROZEN);
    ledges(3, &mut Dice::new(4)) + crust.at([0.0, 0.95, 0.0]) + ice(4, 0.14, 0.7).at([-0.7, 0.3, 0.72])
}

pub fn pillar() -> Mesh {
    let sunken = bell().scaled(Vec3::splat(0.65)).turned([24.0, 40.0, 0.0]).at([0.5, 0.55, 0.45]);
    ledges(2, &mut Dice::new(5)) + ice(7, 0.36, 2.35).at([-0.12, 0.6, -0.12]) + sunken
}

/// A bell 1 m tall, standing on its lip.
fn bell() -> Mesh {
    let profile =
        [[0.0, 0.3], [0.5, 0.0], [0.54, 0.06], [0.42, 0.2], [0.33, 0.45], [0.3, 0.72], [0.2, 0.86], [0.0, 0.9]];
    let body = toned(turning(10, &profile), VERDIGRIS)
        .where_faces(|face| (1.0..3.0).contains(&face.uv.y), |lip| lip.painted(0x587068));
    (body + moulding(&[[-0.1, 0.85], [-0.07, 1.0], [0.07, 1.0], [0.1, 0.85]], 0.03, 0.04, VERDIGRIS)).made_of(WET)
}

/// A pointed arch on two posts, with a bell at its peak and ice under its eaves.
pub fn gate() -> Mesh {
    let half = slab([0.25, 0.36], 0.5, SLATE).at([1.1, 0.0, 0.0])
        + slab([0.19, 0.25], 1.9, SLATE).at([1.1, 0.0, 0.0])
        + slab([0.25, 0.32], 0.2, FROSTED).at([1.1, 1.8, 0.0])
        + moulding(&[[1.1, 1.95], [0.98, 2.4], [0.6, 2.8], [-0.04, 3.06]], 0.15, 0.22, FROSTED)
        + icicle(0.5).at([0.7, 2.6, 0.16])
        + icicle(0.32).at([0.48, 2.75, 0.16])
        + ice(4, 0.12, 0.8).at([1.2, 0.0, 0.45])
        + flame(0.08, COLD_LIGHT).at([1.1, 2.0, 0.28]);
    half.mirrored() + bell().scaled(Vec3::splat(0.55)).at([0.0, 2.35, 0.05])
}

pub fn hazard() -> Mesh {
    let dice = &mut Dice::new(6);
    let sheet = Plates { colors: [0x5888ac, 0x203c60], variety: 0.3, gap: 0.016, wander: 0.04 }.broken(6, 6);
    let split =
        |index: usize| crack(vec2(0.1, 0.0), circle(index as f32 / 7.0) * dice.range(0.6, 0.92), 0.018, LAYER, dice);
    let cracks = (0..7).map(split).sum::<Mesh>().painted(0xd8f0fc);
    let splinters = cluster(8, 0.75, 0.8, |_| shard(0.07, 0.16, ICE));
    (bedding(0xc8e8f8) + sheet + cracks + splinters).made_of(FROZEN)
}

pub fn litter_a() -> Mesh {
    cluster(6, 0.2, 0.7, |out| shard(0.055, 0.27 - 0.14 * out, [0x385470, 0x84acc4])).made_of(WET)
}

pub fn litter_b() -> Mesh {
    let dice = &mut Dice::new(7);
    cluster(3, 0.22, 0.15, |out| stone(0.18 - 0.08 * out, 0.08, SLATE, dice)).made_of(WET)
}

pub fn lamp() -> Mesh {
    let light = turning(4, &[[0.13, 1.05], [0.19, 1.42]]).painted(0x102030).made_of(COLD_LIGHT);
    let roof = toned(turning(4, &[[0.16, 1.42], [0.0, 1.6]]).faceted(), FROSTED);
    let bar = bough(3, &[[0.14, 1.0, 0.0], [0.21, 1.3, 0.0], [0.2, 1.5, 0.0]].map(Vec3::from), 0.04);
    let post = turning(4, &[[0.25, 0.0], [0.2, 0.25], [0.08, 0.4], [0.07, 0.92], [0.2, 1.06]]).faceted();
    toned(post + fourfold(bar), SLATE) + light + roof + ice(3, 0.06, 0.4).at([0.1, 0.0, 0.1])
}

/// A dead willow, hung with frozen withes.
pub fn spire_a() -> Mesh {
    let dice = &mut Dice::new(8);
    let (mut willow, perches) = dead_tree(7.0, -0.6, [0x242c38, 0x546878], dice);
    for &perch in perches.iter().flat_map(|perch| [perch; 4]) {
        let aside = anywhere_within(0.22, dice);
        let root = perch + Vec3::new(aside.x, 0.05, aside.y);
        let withe = blade(root, root - Vec3::Y * dice.range(1.2, 2.6), circle(dice.range(0.0, 1.0)) * 0.05);
        willow += toned(withe, [0x98bccc, 0x486470]);
    }
    willow
}

/// A great bell on a sinking gallows.
pub fn spire_b() -> Mesh {
    let post = slab([0.26, 0.32], 6.4, SLATE).at([1.3, 0.0, 0.0]) + icicle(1.0).at([0.9, 6.3, 0.3]);
    let beam = slab([1.65, 0.38], 0.45, FROSTED).at([0.0, 6.3, 0.0]);
    let hung =
        bell().scaled(Vec3::splat(1.9)).at([0.0, 3.5, 0.0]) + chain(&[Vec3::Y * 5.3, Vec3::Y * 6.3], 3, 0x607078);
    let drowned = bell().scaled(Vec3::splat(1.6)).turned([35.0, 20.0, 0.0]).at([0.0, -0.1, 0.5]);
    (post.mirrored() + beam + hung).turned([0.0, 0.0, 2.0]) + drowned
}

pub fn spire_c() -> Mesh {
    let spikes = cluster(10, 1.0, 0.2, |out| shard(0.9 - 0.5 * out, 7.0 - 4.8 * out, ICE)).made_of(FROZEN);
    stone(1.9, 0.5, FROSTED, &mut Dice::new(9)) + spikes
}

pub fn backdrop() -> Model {
    let mut canvas = washed(4, &[(-1.0, 0x0c141e), (1.0, 0x182838)]);
    let dice = &mut Dice::new(10);
    for _ in 0..70 {
        let (at, half) = (anywhere(dice), Vec2::X * dice.range(0.2, 0.7));
        canvas.leaf(Brush::crisp(hex(0x30485c), 0.03).thinned(0.5), at - half, at + half);
    }
    let water = spread(&canvas, 6, 0.3);
    let size = |roll: f32| (1.05 * roll - 0.25).max(0.0);
    let sunken = rafts(0.03, false, |roll| 1.14 * size(roll)).painted(0x203a50);
    Model { mesh: water.mesh + sunken + domed(rafts(0.08, true, size), 0x466078, 0x344c62), ..water }
}
