//! Limbo: an ash-grey moor of worn stones, dry grass, cairns and candles, above a sea of cloud.

use glam::{Vec2, Vec3, vec2};

use super::backdrop::{anywhere, spread, washed};
use super::ornaments::{candle, dead_tree};
use super::paving::{LAYER, blot, domed, soil};
use super::rim::cliff;
use super::stonework::{Tones, cluster, crag, outcrop, stone, toned};
use crate::color::{gradient, hex};
use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::noise::Dice;
use crate::scenery::canvas::Brush;
use crate::scenery::foliage::blade;
use crate::scenery::{ROUGH, anywhere_within, glow, raised};
use crate::shape::{Mesh, Section, lathe};

const ASH: [(f32, u32); 3] = [(0.0, 0x515257), (0.5, 0x555658), (1.0, 0x5b5a58)];
const PALE: Tones = [0x64666e, 0x969592];
const ROCK: Tones = [0x484a54, 0x747576];
const FLAME: Material = glow("Flame", 0xffa020, 1.5);

fn grass(blades: usize, height: f32) -> Mesh {
    let tuft = cluster(blades, 0.5 * height, 0.7, |out| {
        blade(Vec3::ZERO, Vec3::Y * height * (1.0 - 0.3 * out), Vec2::X * 0.03)
    });
    let straw = [(0.0, 0x5c5a50), (1.0, 0xa89c74)];
    tuft.each_vertex(|vertex| vertex.normal = Vec3::Y).painted_by(|vertex| gradient(&straw, vertex.uv.y))
}

/// A stone worn level with the ground, in its ring of shade.
fn flagstone(at: Vec2, radius: f32, seed: u32) -> Mesh {
    blot(at, radius + 0.035, 7, LAYER, &mut Dice::new(seed)).painted(0x4b4c51)
        + domed(blot(at, radius, 7, 3.0 * LAYER, &mut Dice::new(seed)), 0x5e5f62, 0x68696a)
}

fn moor(seed: u32, flecks: usize) -> Mesh {
    let dice = &mut Dice::new(seed);
    let fleck = |index: usize| {
        let at = vec2(dice.range(-0.88, 0.88), dice.range(-0.88, 0.88));
        blot(at, dice.range(0.04, 0.12), 4, 2.0 * LAYER, dice).painted([0x5e5c55, 0x4c4d52, 0x606163][index % 3])
    };
    let ground = soil(seed, &ASH) + (0..flecks).map(fleck).sum();
    let stubble = |_| {
        let tuft =
            grass(3, 0.16).each_vertex(|vertex| vertex.position.y *= 0.3).turned([0.0, dice.range(0.0, 360.0), 0.0]);
        tuft.painted_by(|vertex| vertex.color * 0.6).at([dice.range(-0.8, 0.8), 0.0, dice.range(-0.8, 0.8)])
    };
    ground + (0..5).map(stubble).sum()
}

pub fn floor_a() -> Mesh {
    moor(1, 14)
}

pub fn floor_b() -> Mesh {
    moor(2, 11) + flagstone(vec2(0.5, 0.3), 0.3, 1)
}

pub fn floor_c() -> Mesh {
    let ring =
        (0..5).map(|index| flagstone(circle(index as f32 / 5.0) * 0.63, 0.27 + 0.04 * (index % 2) as f32, index));
    soil(3, &ASH) + flagstone(Vec2::ZERO, 0.36, 9) + ring.sum()
}

pub fn edge() -> Mesh {
    cliff(ROCK, [0x55565c, 0x787876], 4)
}

pub fn block() -> Mesh {
    let dice = &mut Dice::new(5);
    let bed = outcrop(&[[0.96, 0.0], [1.0, 0.55], [0.88, 0.74]], ROCK, dice);
    let heaped =
        [(-0.38, -0.36, 0.6, 0.75), (0.46, 0.34, 0.52, 0.6), (-0.45, 0.52, 0.4, 0.42), (0.52, -0.5, 0.42, 0.48)];
    let boulders = heaped.map(|(x, z, radius, height)| stone(radius, height, PALE, dice).at([x, 0.5, z]));
    bed + boulders.into_iter().sum() + grass(8, 0.35).at([0.05, 0.65, 0.7])
}

/// Flat stones piled ever smaller, to about `height`.
fn cairn(radius: f32, height: f32, stones: usize, dice: &mut Dice) -> Mesh {
    let rise = height / stones as f32;
    let layer = |index: usize| {
        let width = radius * (1.0 - 0.7 * index as f32 / stones as f32);
        let pebble = crag(6, &[[0.7 * width, 0.0], [width, 0.7 * rise], [0.75 * width, 1.3 * rise]], PALE, dice);
        pebble.at(raised(anywhere_within(0.12 * radius, dice), rise * index as f32))
    };
    (0..stones).map(layer).sum()
}

fn candles() -> Mesh {
    cluster(3, 0.15, 0.0, |out| candle(0.06, 0.32 - 0.18 * out, FLAME))
}

pub fn pillar() -> Mesh {
    let dice = &mut Dice::new(6);
    let bed = outcrop(&[[0.96, 0.0], [1.0, 0.45], [0.88, 0.62]], ROCK, dice);
    let lights = candles().at([0.6, 0.52, 0.58]) + candles().at([-0.62, 0.52, -0.5]);
    bed + cairn(0.68, 2.2, 6, dice).at([0.0, 0.5, 0.0]) + lights + grass(9, 0.4).at([-0.6, 0.52, 0.6])
}

pub fn gate() -> Mesh {
    let dice = &mut Dice::new(7);
    let post = crag(6, &[[0.3, 0.0], [0.26, 1.0], [0.3, 2.0], [0.25, 2.75]], PALE, dice).scaled([1.0, 1.0, 1.5]);
    let lintel = outcrop(&[[0.9, 0.0], [1.0, 0.15], [1.0, 0.48], [0.9, 0.62]], PALE, dice);
    let side = post + stone(0.24, 0.3, ROCK, dice).at([0.0, 0.0, 0.5]) + candles().at([0.0, 0.25, 0.52]);
    side.at([1.1, 0.0, 0.0]).mirrored() + lintel.scaled([1.55, 1.0, 0.36]).at([0.0, 2.62, 0.0])
}

pub fn litter_a() -> Mesh {
    grass(18, 0.29)
}

pub fn litter_b() -> Mesh {
    let dice = &mut Dice::new(8);
    cluster(3, 0.22, 0.0, |out| stone(0.16 - 0.08 * out, 0.14 - 0.06 * out, ROCK, dice))
        + grass(6, 0.2).at([0.15, 0.0, 0.12])
}

pub fn lamp() -> Mesh {
    let taper = candle(0.11, 0.28, FLAME).at([0.0, 0.95, 0.0]);
    cairn(0.26, 0.95, 5, &mut Dice::new(9)) + taper + candle(0.05, 0.2, FLAME).at([0.18, 0.4, 0.08])
}

fn tor(height: f32, dice: &mut Dice) -> Mesh {
    let profile = [[1.9, 0.0], [1.5, 0.35], [1.15, 0.42], [1.1, 0.75], [1.4, 0.9], [1.2, 1.0]];
    crag(8, &profile.map(|[radius, share]| [radius, share * height]), ROCK, dice)
}

/// A cairn on a stack of rock.
pub fn spire_a() -> Mesh {
    let dice = &mut Dice::new(10);
    let lights = candles().scaled(Vec3::splat(1.6)).at([0.3, 3.25, 0.85]);
    tor(3.4, dice) + cairn(0.85, 3.0, 6, dice).at([0.0, 3.2, -0.15]) + lights + grass(12, 0.6).at([-0.7, 3.3, 0.5])
}

/// A bleached tree.
pub fn spire_b() -> Mesh {
    dead_tree(7.5, 0.8, [0x585860, 0x989690], &mut Dice::new(11)).0
}

/// Leaning standing stones, the tallest with a ring for a head.
pub fn spire_c() -> Mesh {
    let dice = &mut Dice::new(12);
    let stones = cluster(4, 1.0, 0.1, |out| {
        let height = 5.2 - 2.8 * out;
        crag(6, &[[0.7, 0.0], [0.75, 0.5 * height], [0.55, 0.93 * height], [0.3, height]], PALE, dice)
    });
    let hoop = [[0.8, -0.16], [0.8, 0.16], [0.45, 0.22], [0.45, -0.22], [0.8, -0.16]];
    let head = lathe(Section::round(10), &hoop).turned([70.0, 0.0, 0.0]).faceted();
    stones + toned(head, PALE).made_of(ROUGH).at([0.0, 5.6, -0.15])
}

pub fn backdrop() -> Model {
    let mut canvas = washed(1, &[(-1.0, 0x62666f), (1.0, 0x7c7f88)]);
    let dice = &mut Dice::new(13);
    for bank in 0..40 {
        let (middle, light) = (anywhere(dice), 0.85 + bank as f32 / 130.0);
        let puffs: Vec<_> =
            (0..7).map(|_| (middle + anywhere_within(0.8, dice) * vec2(1.7, 0.8), dice.range(0.35, 0.8))).collect();
        for (color, size, lift, blur) in
            [(0x62666f, 1.1, -0.2, 0.45), (0x84868e, 1.0, 0.0, 0.03), (0x989aa0, 0.62, 0.14, 0.2)]
        {
            for &(at, radius) in &puffs {
                canvas.dot(
                    Brush::crisp(hex(color) * light, radius * size).blurred(blur).thinned(0.5),
                    at - Vec2::Y * lift,
                );
            }
        }
    }
    spread(&canvas, 12, 0.3)
}
