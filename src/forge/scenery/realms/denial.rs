//! Denial: a ballroom of cracked mirrors and shrouded statues, above a still, pale lake.

use glam::{Vec2, Vec3, vec2};

use super::backdrop::{anywhere, spread, washed};
use super::mirrors::{GLASS, MIRROR, SILVER, mirror, splintered};
use super::ornaments::bough;
use super::paving::{CELL, LAYER, Plates, bedding, crack, domed, star};
use super::rim::masonry;
use super::stonework::{Tones, cluster, crystals, fourfold, moulding, shard, slab, toned, turning};
use crate::color::{Color, hex};
use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::noise::Dice;
use crate::scenery::canvas::Brush;
use crate::scenery::{anywhere_within, glow, raised};
use crate::shape::{Mesh, Section, ball, extrude, lathe};

const TILES: Plates = Plates { colors: [0x4a526a, 0x4e566e], variety: 0.13, gap: 0.014, wander: 0.0 };
const LAVENDER: Color = Color::new(1.26, 1.12, 1.26);
const GROUT: u32 = 0x383c52;
const MARBLE: Tones = [0x3c405c, 0x787ea0];
const SHROUD: Tones = [0x504c78, 0x9c9cc4];
const LIGHT: Material = glow("Light", 0x9c88ff, 1.8);

fn chequer(seed: u32) -> Mesh {
    let inner: Vec<Vec2> = CELL.iter().map(|corner| corner * 0.5).chain([Vec2::ZERO]).collect();
    bedding(GROUT) + TILES.laid(seed, &inner, |hub| if hub.x.abs() == 0.5 { LAVENDER } else { Color::ONE })
}

pub fn floor_a() -> Mesh {
    chequer(1)
}

pub fn floor_b() -> Mesh {
    let dice = &mut Dice::new(2);
    let cracks = crack(vec2(-0.8, 0.2), vec2(0.5, 0.7), 0.016, LAYER, dice)
        + crack(vec2(-0.2, 0.4), vec2(0.1, -0.3), 0.012, LAYER, dice);
    chequer(2) + cracks.painted(0x41455c)
}

pub fn floor_c() -> Mesh {
    let rose = star(4, 0.62, 0.2, 2.0 * LAYER).turned([0.0, 45.0, 0.0]).painted(0x6c6490);
    chequer(3)
        + star(8, 0.76, 0.76, LAYER).painted(0x3e445e)
        + rose
        + domed(star(4, 0.74, 0.15, 3.0 * LAYER), 0x70789a, 0x8c92b0)
}

pub fn edge() -> Mesh {
    masonry([0x484c68, 0x646888], [0x484c6c, 0x666c90])
}

/// A figure 2.5 m tall under a sheet, with a dark hollow for a face.
fn statue() -> Mesh {
    let profile = [[0.5, 0.0], [0.36, 0.3], [0.25, 1.2], [0.4, 1.7], [0.34, 1.84], [0.12, 1.94]];
    let folds = Section::radial(14, |turn| 0.9 + 0.1 * circle(7.0 * turn).x);
    let robe = lathe(folds, &profile).uncapped().scaled([1.0, 1.0, 0.75]).creased(40.0);
    let hood = turning(8, &[[0.25, 1.8], [0.19, 2.0], [0.22, 2.22], [0.15, 2.42], [0.0, 2.5]]);
    let arm = bough(5, &[[0.3, 1.72, 0.0], [0.4, 1.3, 0.25], [0.0, 1.6, 0.48]].map(Vec3::from), 0.15);
    toned(robe + hood + arm.mirrored(), SHROUD) + ball([0.13, 0.17, 0.08], 8).painted(0x181830).at([0.0, 2.2, 0.165])
}

/// A mirrored pedestal under a velvet cloth.
pub fn block() -> Mesh {
    let panel = splintered(vec2(0.15, 0.05), &CELL.map(|corner| corner * vec2(0.68, 0.22)), 0.03, &mut Dice::new(4));
    let drape = star(4, 0.98, 0.68, 1.115);
    let hem = extrude(&[[-0.2, 1.12], [0.2, 1.12], [0.0, 0.62]], 0.04, 0.0).at([0.0, 0.0, 0.96]);
    slab([0.98, 0.98], 0.24, MARBLE)
        + slab([0.86, 0.86], 0.95, MARBLE)
        + slab([0.95, 0.95], 0.2, MARBLE).at([0.0, 0.9, 0.0])
        + fourfold(panel.turned([90.0, 0.0, 0.0]).at([0.0, 0.56, 0.875]) + hem.painted(0x483c74))
        + domed(drape, 0x483c74, 0x5c4c8c)
        + star(4, 0.4, 0.12, 1.13).painted(0x8088ac)
}

pub fn pillar() -> Mesh {
    let base = slab([0.98, 0.98], 0.35, MARBLE) + slab([0.8, 0.8], 0.66, MARBLE);
    let glass = crystals(3, 0.14, 0.45, GLASS).made_of(MIRROR).at([0.5, 0.64, 0.5]);
    base + mirror(5).scaled([1.2, 1.0, 1.0]).turned([-8.0, 0.0, 0.0]).at([0.0, 0.66, 0.1]) + glass
}

pub fn gate() -> Mesh {
    let arch: Vec<[f32; 2]> =
        (0..=8).map(|step| (circle(step as f32 / 16.0) * vec2(1.08, 0.72) + Vec2::Y * 2.1).into()).collect();
    let shaft =
        toned(turning(8, &[[0.22, 0.4], [0.15, 0.6], [0.19, 1.2], [0.14, 1.8], [0.25, 2.0], [0.25, 2.14]]), SILVER);
    let post = slab([0.25, 0.32], 0.45, MARBLE) + shaft + shard(0.13, 0.7, GLASS).made_of(MIRROR).at([0.14, 2.14, 0.0]);
    let jewel = shard(0.15, 0.4, GLASS).made_of(LIGHT).at([0.0, 2.6, 0.2]);
    let crest = crystals(5, 0.25, 0.42, SILVER).at([0.0, 2.8, 0.0]);
    post.at([1.1, 0.0, 0.0]).mirrored() + moulding(&arch, 0.12, 0.17, SILVER) + crest + jewel
}

pub fn hazard() -> Mesh {
    let dice = &mut Dice::new(6);
    let outline: Vec<Vec2> =
        (0..4).flat_map(|i| [0.0, 0.3, 0.65].map(|along| CELL[i].lerp(CELL[(i + 1) % 4], along) * 0.98)).collect();
    let teeth = cluster(20, 0.8, 0.7, |_| shard(0.13, dice.range(0.2, 0.3), GLASS)).made_of(MIRROR);
    bedding(0x181830) + splintered(vec2(0.14, -0.1), &outline, 0.07, dice).painted_by(|glass| glass.color * 0.4) + teeth
}

pub fn spikes() -> Mesh {
    let dice = &mut Dice::new(9);
    let blade = |index: usize| {
        let at = (vec2((index % 4) as f32, (index / 4) as f32) - 1.5) * 0.44 + anywhere_within(0.1, dice);
        let height = if index.is_multiple_of(3) { 1.1 } else { dice.range(0.7, 1.0) };
        shard(0.16, height, GLASS)
            .turned([0.0, dice.range(0.0, 360.0), 0.0])
            .pointing(raised(at, 7.0))
            .at(raised(at, 0.0))
    };
    (0..16).map(blade).sum::<Mesh>().made_of(MIRROR)
}

pub fn litter_a() -> Mesh {
    cluster(5, 0.2, 1.4, |out| shard(0.06, 0.24 - 0.06 * out, [0x586c98, 0x9cb4d8]))
}

/// Fallen petals.
pub fn litter_b() -> Mesh {
    cluster(9, 0.28, 0.2, |_| domed(star(3, 0.06, 0.055, 0.03), 0x685490, 0x9880bc).scaled([1.0, 1.0, 0.6]))
}

pub fn lamp() -> Mesh {
    let stem = turning(6, &[[0.24, 0.0], [0.2, 0.12], [0.06, 0.28], [0.1, 0.6], [0.04, 0.95], [0.17, 1.12]]);
    let prong = bough(3, &[[0.1, 1.05, 0.0], [0.23, 1.25, 0.0], [0.17, 1.48, 0.0]].map(Vec3::from), 0.05);
    toned(stem + fourfold(prong), SILVER).made_of(Material::METAL)
        + shard(0.15, 0.42, GLASS).made_of(LIGHT).at([0.0, 1.12, 0.0])
}

fn pier(height: f32) -> Mesh {
    slab([1.3, 1.3], 0.6, MARBLE)
        + slab([0.95, 0.95], height, MARBLE)
        + slab([1.2, 1.2], 0.35, MARBLE).at([0.0, height - 0.3, 0.0])
}

pub fn spire_a() -> Mesh {
    pier(2.4) + mirror(7).scaled([2.4, 2.3, 2.0]).turned([-7.0, 0.0, 3.0]).at([0.0, 2.4, 0.2])
}

pub fn spire_b() -> Mesh {
    pier(3.0) + statue().scaled(Vec3::splat(1.9)).at([0.0, 3.05, 0.0])
}

/// Panes of a vast broken mirror, driven into the lake.
pub fn spire_c() -> Mesh {
    let pane = |out: f32| {
        let glass =
            extrude(&[[-0.4, 0.0], [0.45, 0.0], [0.9, 3.6], [0.45, 4.4], [0.35, 6.6], [-0.85, 4.2]], 0.16, 0.07);
        let silvered =
            toned(glass, [0x303864, 0x98b0e0]).where_faces(|face| face.uv.y < 1.0, |rim| rim.painted(GLASS[1]));
        silvered.scaled(Vec3::splat(1.0 - 0.6 * out))
    };
    cluster(6, 1.0, 0.2, pane).made_of(MIRROR)
}

pub fn backdrop() -> Model {
    let mut canvas = washed(2, &[(-1.0, 0x7884a4), (0.0, 0x848cac), (1.0, 0x9494b8)]);
    let dice = &mut Dice::new(8);
    for _ in 0..34 {
        let (at, half) = (anywhere(dice), Vec2::X * dice.range(0.6, 2.2));
        canvas.leaf(
            Brush::crisp(hex(0xb4b8d4), dice.range(0.04, 0.3)).thinned(0.22).blurred(0.05),
            at - half,
            at + half,
        );
    }
    for _ in 0..3 {
        let at = anywhere(dice);
        for radius in [0.3, 0.62, 1.0] {
            let ripple = Brush::crisp(hex(0xc4c8e0), 0.02).thinned(0.3 - 0.2 * radius);
            canvas.shape(ripple, at, radius, |point| (point.distance(at) - radius).abs());
        }
    }
    spread(&canvas, 12, 0.25)
}
