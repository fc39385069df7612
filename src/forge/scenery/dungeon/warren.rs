//! The Warren: tunnels dug in red-brown earth, held up by roots and timber, and lit by fungus.

use glam::{Vec2, Vec3, vec2, vec3};

use super::masonry::fissure;
use super::relief::{corners, embossed, laid, on_every_side, stud};
use super::stuff::{IRON, board, lit, pebble, strewn};
use super::{HALF_CELL, LOW_WALL, TALL_WALL};
use crate::color::{gradient, hex};
use crate::material::Material;
use crate::math::circle;
use crate::noise::{Dice, hash, noise};
use crate::scenery::realms::paving::{LAYER, blot};
use crate::scenery::realms::stonework::{cluster, fourfold, slab, turning};
use crate::scenery::{ROUGH, SPIRAL, glow, raised};
use crate::shape::{Loft, Mesh, Section, sheet};

const TRODDEN: [(f32, u32); 3] = [(0.0, 0x57432f), (0.5, 0x5d4835), (1.0, 0x654f3a)];
const STRATA: [u32; 4] = [0x38261e, 0x6c4630, 0x543626, 0x7c5436];
const TOPSOIL: [(f32, u32); 3] = [(0.0, 0x2e221e), (0.6, 0x3a2a22), (1.0, 0x3c3826)];
const ROCK: u32 = 0x6e655e;
const ROOT: u32 = 0x9a7a50;
const TIMBER: u32 = 0x94683a;
const CAP: Material = glow("Cap", 0x38c070, 0.8);
const SPORE: Material = glow("Spore", 0xc0ff80, 1.6);
/// How far a bank's border lies below its crown.
const SHOULDER: f32 = 0.16;

/// Packed earth, with a narrow darker border that shows the grid.
fn earth(seed: u32) -> Mesh {
    const KNOTS: [f32; 7] = [-HALF_CELL, -0.68, -0.34, 0.0, 0.34, 0.68, HALF_CELL];
    let ground = sheet(6, 6, |uv| (uv * 6.0).map(|knot| KNOTS[knot.round() as usize]).extend(0.0));
    let ground = ground.made_of(ROUGH).each_vertex(|vertex| {
        let knot = (vertex.uv * 6.0 - 3.0).round().as_ivec2().extend(0);
        let roll = |channel: u32| hash(seed * 4 + channel, knot);
        let ring = knot.abs().max_element();
        vertex.color = if ring == 3 { hex(0x4c3a2a) } else { gradient(&TRODDEN, roll(0)) };
        let freedom = [0.26, 0.26, 0.07, 0.0][ring as usize];
        vertex.position += vec3(roll(1) - 0.5, roll(2) - 0.5, -0.12 * roll(3)) * freedom;
    });
    laid(ground, 0.0).faceted()
}

fn grit(count: usize, dice: &mut Dice) -> Mesh {
    strewn(count, 0.66, dice, |dice| laid(stud(4, dice.range(0.04, 0.075), 0.04, 0x6a5846), -0.015))
}

/// A root through the points, which thins to a tip.
fn root(path: &[[f32; 3]], radius: f32) -> Mesh {
    let ring = |loft: Loft, (index, &point): (usize, &[f32; 3])| {
        loft.ring(point, radius * (1.0 - index as f32 / (path.len() - 1) as f32).sqrt())
    };
    let limb = path.iter().enumerate().fold(Loft::new(Section::round(3)), ring).mesh().uncapped().smooth();
    limb.painted_by(|vertex| hex(ROOT) * (0.45 + 0.14 * vertex.uv.y)).made_of(ROUGH)
}

fn toadstool(size: f32, color: u32) -> Mesh {
    let stalk = turning(3, &[[0.25, 0.0], [0.16, 0.9]]).uncapped().painted(0xb0a484);
    let cap = turning(6, &[[0.62, 0.7], [0.42, 1.02], [0.0, 1.14]]).painted_by(|v| hex(color) * (0.5 + 0.35 * v.uv.y));
    (stalk + cap).scaled(Vec3::splat(size))
}

fn toadstools(count: usize, size: f32) -> Mesh {
    cluster(count, 0.9 * size, 0.4, |out| toadstool(size * (1.0 - 0.4 * out), 0x58b088))
}

pub fn floor_a() -> Mesh {
    earth(1) + grit(5, &mut Dice::new(1))
}

pub fn floor_b() -> Mesh {
    let dice = &mut Dice::new(2);
    let stones = [(0.3, 0.26, 0.2), (0.05, 0.45, 0.1), (-0.38, -0.3, 0.13)]
        .map(|(x, z, radius)| pebble(radius, 0.04, 0x65564a, dice).at([x, -0.02, z]));
    earth(2) + grit(3, dice) + stones.into_iter().sum() + fissure([-0.1, -0.5], [0.5, -0.15], 0.0, 0x443224, dice)
}

/// Duckboards, sunk in the mud.
pub fn floor_c() -> Mesh {
    let dice = &mut Dice::new(3);
    let plank = |index: usize| {
        let outline = corners([dice.range(-0.58, -0.42), -0.115, dice.range(0.42, 0.58), 0.115]);
        let nails = stud(3, 0.025, 0.008, 0x30241c).at([0.32, 0.0, 0.05]).mirrored();
        (embossed(&outline, 0.02, 0.05, hex(0x6e5234) * dice.range(0.8, 1.15), 0.3) + nails)
            .turned([0.0, 0.0, dice.range(-6.0, 6.0)])
            .at([0.0, 0.27 * index as f32 - 0.4, 0.0])
    };
    earth(3) + laid((0..4).map(plank).sum(), -0.025)
}

/// A block of earth. It bulges out of its cell but never into it, and every bank has the same border, so they join.
fn bank(seed: u32, height: f32, strata: &[u32]) -> Mesh {
    let (rim, rows) = (height - SHOULDER, strata.len() - 1);
    let side = |side: usize| {
        let face = sheet(4, rows, |uv| {
            let roll = |channel: u32| noise(seed + channel, vec3(uv.x * 4.0, uv.y * rows as f32, side as f32));
            let (across, up) = (f32::from(uv.x > 0.0 && uv.x < 1.0), f32::from(uv.y > 0.0 && uv.y < 1.0));
            let bulge = if uv.y < 1.0 { across * (0.055 + 0.05 * roll(0)) } else { 0.0 };
            vec3((2.0 * uv.x - 1.0) * HALF_CELL, uv.y * rim + 0.14 * roll(1) * across * up, bulge)
        });
        face.painted_by(|vertex| hex(strata[(vertex.uv.y * rows as f32).round() as usize]))
    };
    let crown = sheet(4, 4, |uv| {
        let roll = |channel: u32| noise(seed + channel, (uv * 4.0).extend(9.0));
        let plan = (2.0 * uv - 1.0) * HALF_CELL;
        let inside = f32::from(plan.abs().max_element() < HALF_CELL);
        plan.extend(0.0)
            + inside * vec3(0.3 * plan.x + 0.1 * roll(0), 0.3 * plan.y + 0.1 * roll(1), 0.11 + 0.05 * roll(2))
    });
    let crown = crown.painted_by(|vertex| {
        let tone = 0.5 + 0.5 * noise(seed, (vertex.uv * 4.0).extend(3.0));
        gradient(&TOPSOIL, if vertex.position.z > 0.0 { tone } else { 0.3 })
    });
    (on_every_side(HALF_CELL, side) + laid(crown, rim)).faceted().made_of(ROUGH)
}

fn rubble(height: f32, stones: &[(f32, f32, f32)], dice: &mut Dice) -> Mesh {
    stones.iter().map(|&(x, z, radius)| pebble(radius, 0.18, 0x585049, dice).at([x, height - 0.15, z])).sum()
}

/// A stone that juts from the side of a bank.
fn lodged(at: Vec2, radius: f32, dice: &mut Dice) -> Mesh {
    pebble(radius, 0.14, ROCK, dice).turned([90.0, 0.0, 0.0]).scaled([1.2, 0.85, 1.0]).at(at.extend(0.01))
}

pub fn wall_a() -> Mesh {
    let dice = &mut Dice::new(4);
    let sides = on_every_side(HALF_CELL, |side| {
        let [x, sway] = [[0.3, 0.14], [-0.35, -0.12], [0.1, -0.2], [-0.2, 0.18]][side];
        let path =
            [[x - sway, 1.56, -0.4], [x, 1.6, -0.02], [x + sway, 1.2, 0.09], [x, 0.85, 0.1], [x + sway, 0.4, 0.1]];
        root(&path, 0.085)
            + lodged(vec2(-0.4 * x.signum(), dice.range(0.85, 1.15)), 0.2, dice)
            + lodged(vec2(-0.3 * x, 0.26), 0.26, dice)
    });
    bank(10, TALL_WALL, &STRATA)
        + sides
        + rubble(TALL_WALL, &[(-0.3, 0.3, 0.3), (0.12, -0.1, 0.2), (0.42, -0.42, 0.24)], dice)
}

/// Shored up with timber.
pub fn wall_b() -> Mesh {
    let dice = &mut Dice::new(5);
    let shoring = on_every_side(HALF_CELL, |_| {
        let mut timber = |rect, rise| embossed(&corners(rect), 0.022, rise, hex(TIMBER) * dice.range(0.7, 1.1), 0.45);
        let brace = timber([-0.07, -0.58, 0.07, 0.58], 0.12).turned([0.0, 0.0, 48.0]).at([0.0, 0.72, 0.0]);
        let posts = timber([0.4, 0.0, 0.63, 1.3], 0.15) + timber([-0.63, 0.0, -0.4, 1.3], 0.15);
        brace
            + posts
            + timber([-0.73, 1.25, 0.73, 1.5], 0.18)
            + stud(3, 0.045, 0.03, IRON).at([0.52, 1.37, 0.18]).mirrored()
    });
    let fungus = toadstools(3, 0.2).at([-0.25, TALL_WALL - 0.13, 0.2]);
    bank(20, TALL_WALL, &STRATA) + shoring + fungus + rubble(TALL_WALL, &[(0.3, -0.25, 0.3)], dice)
}

pub fn wall_low() -> Mesh {
    let dice = &mut Dice::new(6);
    let sides = on_every_side(HALF_CELL, |_| lodged(vec2(dice.range(-0.4, 0.4), 0.15), 0.17, dice));
    let stones = [(-0.42, 0.4, 0.3), (0.4, 0.45, 0.24), (0.05, -0.05, 0.22), (0.44, -0.42, 0.28), (-0.45, -0.46, 0.2)];
    let creeper =
        root(&[[-0.1, 0.36, -0.5], [-0.3, 0.44, -0.1], [0.0, 0.43, 0.3], [-0.05, 0.33, 0.76], [0.1, 0.0, 0.84]], 0.06);
    bank(30, LOW_WALL, &[STRATA[0], STRATA[3]]) + sides + creeper + rubble(LOW_WALL, &stones, dice)
}

/// A pit prop, wedged in stones and wound with a root.
pub fn pillar() -> Mesh {
    let dice = &mut Dice::new(7);
    let post = slab([0.22, 0.22], 1.5, [0x54381e, TIMBER]);
    let head = board(&corners([-0.62, 1.44, 0.62, TALL_WALL]), 0.34, TIMBER);
    let knee = board(&[[0.2, 0.92], [0.56, 1.45], [0.38, 1.45], [0.2, 1.18]], 0.18, 0x7a542e).mirrored();
    let straps = slab([0.24, 0.24], 0.1, [IRON; 2]).at([0.0, 0.72, 0.0])
        + slab([0.07, 0.19], 0.3, [IRON; 2]).at([0.0, 1.42, 0.0]);
    let wedge = |index: usize| {
        pebble(0.27, dice.range(0.2, 0.36), ROCK, dice).at(raised(circle(index as f32 / 6.0) * 0.36, 0.0))
    };
    let coil = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0]
        .map(|step| raised(circle(step / 8.0) * 0.33, 0.15 + 0.16 * step).to_array());
    post + head
        + knee
        + straps
        + (0..6).map(wedge).sum()
        + root(&coil, 0.07)
        + toadstools(3, 0.22).at([-0.36, 0.1, 0.46])
}

/// Glowing toadstools on a knot of roots.
pub fn lamp() -> Mesh {
    let glowing = |size: f32| {
        let cap = turning(8, &[[0.0, 0.62], [0.64, 0.7], [0.46, 1.0], [0.0, 1.14]]).smooth();
        let spot = |index: usize| {
            let (out, around) = (0.14 + 0.075 * index as f32, circle(index as f32 * SPIRAL));
            laid(stud(5, 0.11, 0.04, 0), 0.0)
                .pointing(raised(around * out, 0.9))
                .at(raised(around * out, 1.16 - 0.32 * out))
        };
        let stalk = turning(4, &[[0.2, -0.2], [0.13, 0.7]]).uncapped().painted(0xc0d8a0);
        (stalk + lit(cap, CAP) + lit((0..5).map(spot).sum(), SPORE)).scaled(Vec3::splat(size))
    };
    let caps = [(0.0, 1.08, 0.36), (0.2, 0.98, 0.24), (-0.19, 0.94, 0.2)]
        .map(|(x, y, size)| glowing(size).pointing([1.6 * x, 1.0, 0.55]).at([x, y, 0.87]));
    let knot = fourfold(root(&[[0.0, 0.06, 0.0], [0.18, 0.07, 0.08], [0.4, 0.02, 0.04]], 0.09));
    caps.into_iter().sum::<Mesh>() + knot.turned([0.0, 30.0, 0.0]).turned([90.0, 0.0, 0.0]).at([0.0, 0.95, 0.8])
}

pub fn litter_a() -> Mesh {
    let dice = &mut Dice::new(8);
    let twig = root(&[[-0.35, 0.01, 0.1], [-0.1, 0.03, 0.22], [0.12, 0.02, 0.16], [0.36, 0.01, 0.28]], 0.03);
    twig.painted(0x745a3c) + strewn(5, 0.3, dice, |dice| pebble(dice.range(0.05, 0.1), 0.05, ROCK, dice))
}

pub fn litter_b() -> Mesh {
    let dice = &mut Dice::new(9);
    let mould =
        blot(Vec2::ZERO, 0.36, 9, LAYER, dice).painted_by(|v| gradient(&[(0.0, 0x504a30), (1.0, 0x3c5034)], v.uv.y));
    mould + strewn(5, 0.22, dice, |dice| toadstool(dice.range(0.06, 0.11), 0x54886a))
}
