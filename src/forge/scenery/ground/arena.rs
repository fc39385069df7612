//! The arena's floor, painted from the bottom up: earth, moss, flagstones, and what has fallen on them.

use glam::{Vec2, Vec3};

use super::paving::{Flagstone, HIGHEST, SEAL_RADIUS, flagstones};
use super::{SEAM_RADIUS, draped, patches, rings};
use crate::color::{Color, gradient, hex};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::noise::Dice;
use crate::scenery::canvas::{Brush, Canvas};
use crate::scenery::{PAINTED, ROUGH, any_heading, anywhere_within, raised};
use crate::shape::{Mesh, Section, lathe};

const EARTH: [(f32, u32); 3] = [(-0.8, 0x484634), (0.0, 0x565039), (0.9, 0x645c40)];
const STONE: [(f32, u32); 3] = [(0.0, 0x4b5453), (0.5, 0x525854), (1.0, 0x595b54)];
const CREVICE: u32 = 0x222c26;
/// Moss grows in terraces, each paler than the one under it: (the lushness at which it starts, its colour).
const MOSS: [(f32, u32); 4] = [(0.0, 0x424b3c), (0.25, 0x455440), (0.7, 0x4d5c45), (1.1, 0x536249)];
const FALLEN_LEAVES: [u32; 3] = [0x9a6a34, 0x8c4e2e, 0xa08440];
/// The first multiplies the floor in the middle and the second at the kerb, which paints a pool of warm light.
const NOON: Color = Color::new(1.16, 1.06, 0.9);
const DUSK: Color = Color::new(0.38, 0.56, 0.72);

pub fn arena_floor() -> Model {
    let stones = flagstones();
    let mut canvas = Canvas::new(1536, 2.0 * SEAM_RADIUS, Color::ZERO);
    let dice = &mut Dice::new(5);
    lay_earth(&mut canvas, dice);
    grow_moss(&mut canvas, dice);
    stones.iter().for_each(|stone| bed(&mut canvas, stone));
    stones.iter().for_each(|stone| lay_stone(&mut canvas, stone, dice));
    inlay_seal(&mut canvas);
    stones.iter().for_each(|stone| crack(&mut canvas, stone, dice));
    stones.iter().for_each(|stone| overgrow(&mut canvas, stone, dice));
    drop_leaves(&mut canvas, dice);
    canvas.wash(|at, color| {
        let light = NOON.lerp(DUSK, ramp(2.5, 12.5, at.length()));
        // Flat colour where the kerb hides the floor costs the file nothing.
        (color * light).lerp(hex(CREVICE), ramp(11.45, 12.1, at.length()))
    });

    // The stones are a material of their own so that they are drawn first, and the earth under them is never shaded.
    let paving = draped(stones.iter().map(Flagstone::mesh).sum(), &canvas, Material { name: "Paving", ..PAINTED });
    let mesh = paving + draped(rings(&[0.0, SEAM_RADIUS]), &canvas, PAINTED) + pebbles(&stones, dice);
    Model { mesh, texture: Some(canvas.jpeg(74)), ..Model::default() }
}

/// Positive where moss grows. Feet have worn it from the court and the paths.
fn lushness(at: Vec2) -> f32 {
    let trodden = ramp(6.8, 2.5, at.length()).max(0.8 * ramp(2.3, 0.6, at.abs().min_element()));
    0.68 - 0.9 * trodden + 0.8 * patches(7, at, 3.2)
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
        canvas.dot(Brush::crisp(hex(0x5a7454), size), at + circle(petal as f32 / 3.0).rotate(heading) * size * 1.2);
    }
}

/// The dark gap round a stone.
fn bed(canvas: &mut Canvas, stone: &Flagstone) {
    let gap = Brush::crisp(hex(CREVICE), 0.06).thinned(0.32).blurred(0.09);
    canvas.shape(gap, stone.center(), stone.reach(), |at| stone.distance(at));
}

fn lay_stone(canvas: &mut Canvas, stone: &Flagstone, dice: &mut Dice) {
    let (center, reach) = (stone.center(), stone.reach());
    let color = gradient(&STONE, dice.range(0.0, 1.0)) * dice.range(0.88, 1.06);
    canvas.shape(Brush::crisp(color * 1.14, 0.0), center, reach, |at| stone.distance(at));
    canvas.shape(Brush::crisp(color, 0.0).blurred(0.04), center, reach, |at| stone.distance(at) + 0.1);
    let flaked = |at| (stone.distance(at) + 0.07).max(0.3 * (0.25 - patches(50, at + center, 0.8)));
    canvas.shape(Brush::crisp(color * 0.8, 0.0), center, reach, flaked);
    let stained = |at| stone.distance(at).max(0.3 * (0.3 - lushness(at) - 0.4 * patches(60, at, 0.9)));
    canvas.shape(Brush::crisp(hex(0x485444), 0.0).thinned(0.5), center, reach, stained);
}

fn crack(canvas: &mut Canvas, stone: &Flagstone, dice: &mut Dice) {
    if dice.range(0.0, 1.0) < 0.4 {
        let from = stone.outline[1].lerp(stone.outline[2], dice.range(0.2, 0.8));
        canvas.crack(Brush::crisp(hex(CREVICE), 0.02).thinned(0.5), from, (stone.center() - from).normalize(), dice);
    }
}

/// A sun of tarnished bronze, let into the stone at the centre.
fn inlay_seal(canvas: &mut Canvas) {
    const RAYS: usize = 12;
    let ring = |radius: f32| move |at: Vec2| (at.length() - radius).abs();
    let rays = |at: Vec2| {
        let ray = |index: usize| {
            let along = circle(index as f32 / RAYS as f32).rotate(at);
            let length = if index.is_multiple_of(2) { 1.26 } else { 1.02 };
            (along.y.abs() - 0.15 * (length - along.x) / (length - 0.6)).max(0.62 - at.length()).max(-along.x)
        };
        (0..RAYS).map(ray).fold(f32::MAX, f32::min)
    };
    let sun = |at: Vec2| rays(at).min(at.length() - 0.46).min(ring(1.46)(at) - 0.04);
    let mut paint = |brush, distance: &dyn Fn(Vec2) -> f32| canvas.shape(brush, Vec2::ZERO, SEAL_RADIUS, distance);
    paint(Brush::crisp(hex(0x3e4842), 0.0).thinned(0.6), &|at| at.length() - 1.46);
    paint(Brush::crisp(hex(CREVICE), 0.03).thinned(0.6), &sun);
    paint(Brush::crisp(hex(0x70684c), 0.0), &sun);
    paint(Brush::crisp(hex(0x547062), 0.0).thinned(0.6), &|at| sun(at).max(0.2 * (0.15 - patches(90, at, 0.6))));
    paint(Brush::crisp(hex(CREVICE), 0.016).thinned(0.5), &ring(0.32));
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
        if dice.range(0.0, 1.0) < 0.012 + 0.7 * drift {
            let half = any_heading(dice) * dice.range(0.08, 0.13);
            canvas.leaf(Brush::crisp(hex(CREVICE), 0.07).thinned(0.4).blurred(0.03), at - half, at + half);
            canvas.leaf(Brush::crisp(hex(FALLEN_LEAVES[index % 3]), 0.05), at - half, at + half);
        }
    }
}

/// Chips of the lost flagstones, lying on the bare earth.
fn pebbles(stones: &[Flagstone], dice: &mut Dice) -> Mesh {
    let mut pebbles = Mesh::default();
    for _ in 0..260 {
        let at = anywhere_within(11.5, dice);
        if lushness(at) < 0.35 && stones.iter().all(|stone| stone.distance(at) > 0.15) {
            let radius = dice.range(0.07, 0.17);
            pebbles += lathe(Section::round(5), &[[radius, 0.0], [radius * 0.65, HIGHEST]])
                .without(|face| face.normal.y < 0.0)
                .scaled([1.0, 1.0, 0.72])
                .turned([0.0, dice.range(0.0, 360.0), 0.0])
                .at(raised(at, 0.0))
                .graded(&[(0.0, 0x454c48), (HIGHEST, 0x686c62)]);
        }
    }
    pebbles.made_of(ROUGH)
}
