//! Pictures laid in a floor, 4 m in radius and low enough to lie under a warning. They are grey, for a place to colour.

use glam::{Vec2, vec2, vec3};

use super::paving::{LAYER, crack, domed, fan, star};
use crate::color::hex;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::{ROUGH, raised};
use crate::shape::{Mesh, around, skin};

const JOINT: u32 = 0x444650;
const DARK: u32 = 0x686a74;
const MIDDLE: u32 = 0x848488;
const PALE: u32 = 0x9c9890;

/// One bevelled stone, as thick as fits under a warning. Its outline runs anticlockwise on the plan.
fn tessera(outline: &[Vec2], layer: f32, colour: u32, dice: &mut Dice) -> Mesh {
    let hub = outline.iter().sum::<Vec2>() / outline.len() as f32;
    let foot: Vec<Vec2> = outline.iter().map(|corner| corner.move_towards(hub, dice.range(0.025, 0.07))).collect();
    let warmth = dice.range(-0.07, 0.07);
    let colour = hex(colour) * dice.range(0.72, 1.15) * vec3(1.0 + warmth, 1.0, 1.0 - warmth);
    let ring = |(inset, height): (f32, f32)| {
        foot.iter().rev().map(|corner| raised(corner.move_towards(hub, inset), height)).collect()
    };
    let stone = skin(&[(0.0, 2.0 * LAYER), (0.09, (layer + 2.0) * LAYER)].map(ring)).without(|face| face.uv.y == 0.0);
    // The bevel is too shallow to shade itself, so its normals lean further than it does.
    stone.made_of(ROUGH).each_vertex(|vertex| {
        let outward = (vec2(vertex.position.x, vertex.position.z) - hub).normalize_or_zero();
        vertex.normal = raised(outward * 1.3 * (1.0 - vertex.uv.y), 1.0).normalize();
        vertex.color = colour * (0.72 + 0.28 * vertex.uv.y);
    })
}

/// Loose flagstones, to lie proud of any paving.
pub fn flags() -> Mesh {
    let dice = &mut Dice::new(6);
    let flag = |(hub, radius): (Vec2, f32)| {
        let outline: Vec<Vec2> =
            (0..6).map(|corner| hub + circle(corner as f32 / 6.0 + dice.range(-0.05, 0.05)) * radius).collect();
        fan(
            hub + vec2(0.04, 0.05),
            &outline.iter().map(|corner| corner + vec2(0.04, 0.05)).collect::<Vec<_>>(),
            0.5 * LAYER,
        )
        .painted(0x44464e)
            + tessera(&outline, 4.0, MIDDLE, dice)
    };
    [(vec2(-0.25, -0.15), 0.52), (vec2(0.55, 0.1), 0.38), (vec2(0.0, 0.58), 0.3)].map(flag).into_iter().sum()
}

/// A ring of so many stones, which take the colours in turn.
fn course(inner: f32, outer: f32, count: usize, colours: &[u32], dice: &mut Dice) -> Mesh {
    let stone = |index: usize| {
        let [from, to] = [index, index + 1].map(|edge| circle(edge as f32 / count as f32 + inner));
        tessera(&[from * inner, from * outer, to * outer, to * inner], 2.0, colours[index % colours.len()], dice)
    };
    (0..count).map(stone).sum()
}

fn disc(radius: f32, layer: f32, colour: u32) -> Mesh {
    star(16, radius, radius, layer * LAYER).painted(colour)
}

/// A petal or a ray along +X, of a light half and a dark half.
fn ray(from: f32, to: f32, half_width: f32, layer: f32) -> Mesh {
    let (root, tip, waist) = (Vec2::X * from, Vec2::X * to, vec2(from + 0.4 * (to - from), half_width));
    let half = |outline: &[Vec2]| fan(outline.iter().sum::<Vec2>() / 3.0, outline, (3.0 + 0.6 * layer) * LAYER);
    half(&[root, tip, waist]).painted(PALE) + half(&[root, waist * vec2(1.0, -1.0), tip]).painted(0x585a66)
}

/// Rings of paving round a compass rose.
pub fn rosette() -> Mesh {
    let dice = &mut Dice::new(1);
    disc(4.0, 0.3, JOINT)
        + course(3.45, 4.0, 30, &[MIDDLE], dice)
        + course(3.1, 3.45, 40, &[PALE, DARK], dice)
        + course(2.4, 3.1, 18, &[MIDDLE], dice)
        + course(1.6, 2.4, 13, &[MIDDLE], dice)
        + course(0.02, 1.6, 8, &[MIDDLE], dice)
        + around(4, ray(0.2, 2.1, 0.36, 3.0)).turned([0.0, 45.0, 0.0])
        + around(4, ray(0.1, 3.05, 0.48, 4.0))
}

/// The Unseeing's eye, which has no pupil.
pub fn eye() -> Mesh {
    let dice = &mut Dice::new(2);
    let lid = |along: f32, bulge: f32| vec2(3.1 * along, bulge * (1.0 - along * along));
    let mut eye = disc(4.0, 0.3, JOINT) + course(3.6, 4.0, 40, &[PALE, MIDDLE], dice);
    eye += course(2.6, 3.6, 24, &[DARK], dice) + course(1.2, 2.6, 24, &[DARK, MIDDLE], dice);
    for step in 0..12 {
        let [from, to] = [step, step + 1].map(|edge| 0.164 * edge as f32 - 0.984);
        let band = |top: f32, bottom: f32| [lid(from, top), lid(to, top), lid(to, bottom), lid(from, bottom)];
        let lashes = band(-1.95, 1.95);
        eye += fan(lashes[0].midpoint(lashes[2]), &lashes, 4.2 * LAYER).painted(0x40424c);
        eye += tessera(&band(-1.6, 1.6), 2.0, PALE, dice).scaled([1.0, 0.25, 1.0]).at([0.0, 4.0 * LAYER, 0.0]);
    }
    let iris = disc(1.4, 1.0, 0x40424c) + course(0.55, 1.3, 12, &[0xa06480, 0x805070], dice) + disc(0.48, 4.0, PALE);
    eye + iris.scaled([1.0, 0.25, 1.0]).at([0.0, 5.0 * LAYER, 0.0])
}

/// The Furnace's iron hatch, riveted and toothed.
pub fn wheel() -> Mesh {
    let dice = &mut Dice::new(3);
    let rivet = domed(star(3, 0.1, 0.1, 5.0 * LAYER), DARK, 0xc8c4bc);
    let tooth = tessera(&[vec2(3.4, -0.36), vec2(4.0, -0.24), vec2(4.0, 0.24), vec2(3.4, 0.36)], 1.0, MIDDLE, dice);
    disc(3.55, 0.3, 0x383038)
        + around(16, tooth)
        + course(2.8, 3.5, 16, &[MIDDLE], dice)
        + course(1.2, 2.7, 24, &[DARK, DARK, PALE], dice)
        + course(0.02, 1.15, 6, &[MIDDLE], dice)
        + around(32, rivet.clone().at([3.15, 0.0, 0.3]))
        + around(6, rivet.at([0.8, 0.0, 0.0]))
}

/// The Broker's coin, with the ferry's penny at its heart.
pub fn coin() -> Mesh {
    let dice = &mut Dice::new(4);
    let bead = domed(star(3, 0.13, 0.13, 5.0 * LAYER), MIDDLE, 0xc0bcb0);
    disc(4.0, 0.3, JOINT)
        + course(3.6, 4.0, 36, &[PALE, MIDDLE], dice)
        + course(2.9, 3.6, 14, &[DARK], dice)
        + course(1.1, 2.9, 12, &[MIDDLE], dice)
        + around(28, bead.at([3.25, 0.0, 0.0]))
        + around(12, ray(1.15, 2.8, 0.3, 3.0))
        + course(0.45, 1.1, 4, &[PALE], dice)
}

/// Paving that a great weight has broken.
pub fn cracks() -> Mesh {
    let dice = &mut Dice::new(5);
    let mut floor = disc(3.3, 0.3, 0x383c48);
    for (inner, outer, count) in [(0.02, 1.0, 5), (1.06, 2.1, 9), (2.18, 3.3, 15)] {
        floor += course(inner, outer, count, &[MIDDLE, DARK, MIDDLE], dice);
    }
    for index in 0..11 {
        let out = circle(index as f32 / 11.0 + dice.range(-0.02, 0.02));
        floor += crack(out * 0.3, out * dice.range(3.6, 5.2), 0.07, 5.0 * LAYER, dice).painted(0x282c38);
    }
    floor.made_of(ROUGH)
}
