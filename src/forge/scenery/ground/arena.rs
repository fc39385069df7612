//! The arena's floor, painted from the bottom up: earth, moss, flagstones, and what has fallen on them.

use glam::{Vec2, Vec3};

use super::paving::{Flagstone, HIGHEST, SEAL_RADIUS, flagstones};
use super::{PAINTED, SEAM_RADIUS, draped, patches, rings};
use crate::color::{Color, gradient, hex};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::noise::Dice;
use crate::scenery::canvas::{Brush, Canvas};
use crate::scenery::{ROUGH, any_heading, anywhere_within, raised};
use crate::shape::{Mesh, Section, lathe};

const EARTH: [(f32, u32); 3] = [(-0.8, 0x4c4636), (0.0, 0x59503b), (0.9, 0x665a41)];
const STONE: [(f32, u32); 3] = [(0.0, 0x5b645e), (0.5, 0x6a6d62), (1.0, 0x757263)];
const CREVICE: u32 = 0x222c26;
/// Moss grows in terraces, each paler than the one under it: (the lushness at which it starts, its colour).
const MOSS: [(f32, u32); 4] = [(0.0, 0x40553a), (0.3, 0x47603c), (0.8, 0x50693e), (1.25, 0x5b7342)];
const FALLEN_LEAVES: [u32; 3] = [0x9a6a34, 0x8c4e2e, 0xa08440];
/// Multiplies the floor toward the kerb, which leaves a pool of warm light in the middle.
const DUSK: u32 = 0x9cc0cc;

pub fn arena_floor() -> Model {
    let stones = flagstones();
    let mut canvas = Canvas::new(1536, 2.0 * SEAM_RADIUS, Color::ZERO);
    let dice = &mut Dice::new(5);
    lay_earth(&mut canvas, dice);
    grow_moss(&mut canvas, dice);
    stones.iter().for_each(|stone| bed(&mut canvas, stone));
    stones.iter().for_each(|stone| lay_stone(&mut canvas, stone, dice));
    stones[1..].iter().for_each(|stone| crack(&mut canvas, stone, dice));
    carve_seal(&mut canvas);
    stones.iter().for_each(|stone| overgrow(&mut canvas, stone, dice));
    drop_leaves(&mut canvas, dice);
    canvas.wash(|at, color| {
        let dusk = Vec3::ONE.lerp(hex(DUSK), ramp(4.0, 13.0, at.length()));
        // Flat colour where the kerb hides the floor costs the file nothing.
        (color * dusk).lerp(hex(CREVICE), ramp(11.45, 12.1, at.length()))
    });

    // The stones are a material of their own so that they are drawn first, and the earth under them is never shaded.
    let paving = draped(stones.iter().map(Flagstone::mesh).sum(), &canvas, Material { name: "Paving", ..PAINTED });
    let mesh = paving + draped(rings(&[0.0, SEAM_RADIUS]), &canvas, PAINTED) + pebbles(&stones, dice);
    Model { mesh, texture: Some(canvas.jpeg(72)), ..Model::default() }
}

/// Positive where moss grows. Feet have worn it from the court and the paths.
fn lushness(at: Vec2) -> f32 {
    let trodden = ramp(6.8, 2.5, at.length()).max(0.8 * ramp(2.3, 0.6, at.abs().min_element()));
    0.78 - 0.95 * trodden + 0.75 * patches(7, at, 3.2)
}

fn lay_earth(canvas: &mut Canvas, dice: &mut Dice) {
    canvas.wash(|at, _| gradient(&EARTH, patches(1, at, 1.9)));
    for _ in 0..5000 {
        let at = anywhere_within(SEAM_RADIUS, dice);
        let color = gradient(&EARTH, patches(1, at, 1.9) + dice.range(-0.7, 0.7));
        let sweep = circle(0.3 * patches(3, at, 4.0)) * dice.range(0.15, 0.4);
        canvas.leaf(Brush::crisp(color, dice.range(0.04, 0.12)).thinned(0.7), at - sweep, at + sweep);
    }
    for _ in 0..1800 {
        let grit = Brush::crisp(hex(0x7c745c), dice.range(0.015, 0.04)).thinned(0.6);
        canvas.dot(grit, anywhere_within(SEAM_RADIUS, dice));
    }
}

fn grow_moss(canvas: &mut Canvas, dice: &mut Dice) {
    for (least, srgb) in MOSS {
        let spots = (0..22_000).map(|_| (anywhere_within(SEAM_RADIUS, dice), dice.range(0.0, 1.0)));
        // Cushions shrink toward the edge of a terrace, and a few small ones stray beyond it.
        let cushion = |(at, luck): (Vec2, f32)| {
            let depth = lushness(at) - least + 0.16 * luck * luck * luck;
            (depth > 0.0).then(|| (at, 0.05 + 0.17 * ramp(0.04, 0.3, depth)))
        };
        let cushions: Vec<(Vec2, f32)> = spots.filter_map(cushion).collect();
        for &(at, radius) in &cushions {
            canvas.dot(Brush::crisp(hex(srgb) * 0.5, radius).thinned(0.22).blurred(0.09), at);
        }
        for &(at, radius) in &cushions {
            let cool = ramp(-0.6, 0.9, patches(20, at, 5.0));
            let color = hex(srgb) * Vec3::ONE.lerp(Vec3::new(0.74, 0.96, 1.2), cool) * dice.range(0.95, 1.05);
            canvas.dot(Brush::crisp(color, radius), at);
        }
    }
    for _ in 0..1500 {
        let at = anywhere_within(SEAM_RADIUS, dice);
        if lushness(at) > 0.3 && patches(30, at, 1.6) > 0.15 {
            clover(canvas, at, dice);
        }
    }
}

fn clover(canvas: &mut Canvas, at: Vec2, dice: &mut Dice) {
    let (heading, size) = (any_heading(dice), dice.range(0.035, 0.06));
    canvas.dot(Brush::crisp(hex(CREVICE), size * 1.8).thinned(0.3).blurred(0.06), at);
    for petal in 0..3 {
        canvas.dot(Brush::crisp(hex(0x5e8050), size), at + circle(petal as f32 / 3.0).rotate(heading) * size * 1.2);
    }
}

/// The dark gap round a stone.
fn bed(canvas: &mut Canvas, stone: &Flagstone) {
    let gap = Brush::crisp(hex(CREVICE), 0.05).thinned(0.6).blurred(0.08);
    canvas.shape(gap, stone.center(), stone.reach(), |at| stone.distance(at));
}

fn lay_stone(canvas: &mut Canvas, stone: &Flagstone, dice: &mut Dice) {
    let (center, reach) = (stone.center(), stone.reach());
    let color = gradient(&STONE, dice.range(0.0, 1.0)) * dice.range(0.88, 1.06);
    canvas.shape(Brush::crisp(color * 1.16, 0.0), center, reach, |at| stone.distance(at));
    canvas.shape(Brush::crisp(color, 0.0).blurred(0.04), center, reach, |at| stone.distance(at) + 0.1);
    let flaked = |at| (stone.distance(at) + 0.07).max(0.3 * (0.25 - patches(50, at + center, 0.8)));
    canvas.shape(Brush::crisp(color * 0.86, 0.0), center, reach, flaked);
    let stained = |at| stone.distance(at).max(0.3 * (0.3 - lushness(at) - 0.4 * patches(60, at, 0.9)));
    canvas.shape(Brush::crisp(hex(0x55664a), 0.0).thinned(0.5), center, reach, stained);
}

fn crack(canvas: &mut Canvas, stone: &Flagstone, dice: &mut Dice) {
    if dice.range(0.0, 1.0) > 0.4 {
        return;
    }
    let mut at = stone.outline[1].lerp(stone.outline[2], dice.range(0.2, 0.8));
    let inward = (stone.center() - at).normalize();
    for width in [0.02, 0.015, 0.011, 0.006] {
        let next = at + circle(dice.range(-0.14, 0.14)).rotate(inward) * dice.range(0.1, 0.24);
        canvas.line(Brush::crisp(hex(CREVICE), width).thinned(0.7), at, next);
        at = next;
    }
}

/// A sun in two rings, cut into the stone at the centre.
fn carve_seal(canvas: &mut Canvas) {
    const RAYS: usize = 12;
    let lip = Brush::crisp(hex(0x807e6e), 0.055).thinned(0.5);
    let groove = Brush::crisp(hex(0x3a443e), 0.026).thinned(0.85);
    for brush in [lip, groove] {
        for radius in [0.5, 1.34, 1.5] {
            canvas.shape(brush, Vec2::ZERO, SEAL_RADIUS, |at| (at.length() - radius).abs());
        }
        for ray in 0..RAYS {
            let toward = |offset: f32| circle((ray as f32 + offset) / RAYS as f32);
            let tip = toward(0.0) * if ray.is_multiple_of(2) { 1.24 } else { 1.0 };
            canvas.line(brush, toward(-0.5) * 0.66, tip);
            canvas.line(brush, toward(0.5) * 0.66, tip);
        }
    }
}

/// Moss that creeps out of the joints and over a stone's edge.
fn overgrow(canvas: &mut Canvas, stone: &Flagstone, dice: &mut Dice) {
    for (&from, &to) in stone.outline.iter().zip(stone.outline.iter().cycle().skip(1)) {
        for _ in 0..(from.distance(to) * 22.0) as usize {
            let at = from.lerp(to, dice.range(0.0, 1.0));
            let vigour = ramp(0.15, 1.2, patches(70, at, 1.3) + 0.5 * lushness(at));
            if vigour > 0.0 {
                let color = hex(MOSS[1].1).lerp(hex(MOSS[3].1), vigour * dice.range(0.3, 1.0));
                let radius = 0.025 + vigour * dice.range(0.02, 0.09);
                canvas.dot(Brush::crisp(color, radius), at + anywhere_within(0.03 + 0.15 * vigour, dice));
            }
        }
    }
}

fn drop_leaves(canvas: &mut Canvas, dice: &mut Dice) {
    for index in 0..4000 {
        let at = anywhere_within(SEAM_RADIUS, dice);
        let drift = ramp(6.0, 12.0, at.length()) * ramp(0.0, 0.9, patches(80, at, 3.0));
        if dice.range(0.0, 1.0) < 0.02 + drift {
            let half = any_heading(dice) * dice.range(0.08, 0.13);
            canvas.leaf(Brush::crisp(hex(CREVICE), 0.07).thinned(0.4).blurred(0.03), at - half, at + half);
            canvas.leaf(Brush::crisp(hex(FALLEN_LEAVES[index % 3]), 0.05), at - half, at + half);
        }
    }
}

/// Chips of the lost flagstones, lying on the bare earth.
fn pebbles(stones: &[Flagstone], dice: &mut Dice) -> Mesh {
    let mut pebbles = Mesh::default();
    for _ in 0..420 {
        let at = anywhere_within(11.5, dice);
        if lushness(at) < 0.35 && stones.iter().all(|stone| stone.distance(at) > 0.15) {
            let radius = dice.range(0.07, 0.17);
            pebbles += lathe(Section::round(5), &[[radius, 0.0], [radius * 0.65, HIGHEST]])
                .without(|face| face.normal.y < 0.0)
                .scaled([1.0, 1.0, 0.72])
                .turned([0.0, dice.range(0.0, 360.0), 0.0])
                .at(raised(at, 0.0))
                .graded(&[(0.0, 0x454c48), (HIGHEST, 0x74766a)]);
        }
    }
    pebbles.made_of(ROUGH)
}
