//! The Warren: tunnels dug in red-brown earth, held up by roots and timber, and lit by fungus.

use glam::{Vec2, Vec3, vec2, vec3};

use super::masonry::fissure;
use super::relief::{corners, embossed, laid, on_every_side, stud};
use super::stuff::{IRON, pebble, strewn};
use super::{HALF_CELL, LOW_WALL, TALL_WALL};
use crate::color::{gradient, hex};
use crate::material::Material;
use crate::math::circle;
use crate::noise::{Dice, hash, noise};
use crate::scenery::realms::paving::{LAYER, blot};
use crate::scenery::realms::stonework::{cluster, crag, fourfold, turning};
use crate::scenery::{ROUGH, SPIRAL, glow, raised};
use crate::shape::{Loft, Mesh, Section, glowing, lathe, sheet};

const TRODDEN: [(f32, u32); 3] = [(0.0, 0x524130), (0.5, 0x594736), (1.0, 0x62503c)];
const STRATA: [u32; 4] = [0x30241c, 0x64442e, 0x422e22, 0x64482f];
const TOPSOIL: [(f32, u32); 3] = [(0.0, 0x2e221e), (0.6, 0x3a2a22), (1.0, 0x3c3826)];
const ROCK: u32 = 0x6e655e;
const ROOT: u32 = 0x86683f;
const TIMBER: u32 = 0x9c7848;
const CAP: Material = glow("Cap", 0x28a860, 0.7);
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
        vertex.color = if ring == 3 { hex(0x4a3b2c) } else { gradient(&TRODDEN, roll(0)) };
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
    limb.painted_by(|vertex| hex(ROOT) * (0.6 + 0.2 * vertex.uv.y)).made_of(ROUGH)
}

fn toadstool(size: f32, color: u32) -> Mesh {
    let stalk = turning(3, &[[0.25, 0.0], [0.16, 0.9]]).uncapped().painted(0xb0a484);
    let cap = turning(6, &[[0.62, 0.7], [0.42, 1.02], [0.0, 1.14]]).painted_by(|v| hex(color) * (0.5 + 0.35 * v.uv.y));
    (stalk + cap).scaled(Vec3::splat(size))
}

fn toadstools(count: usize, size: f32) -> Mesh {
    cluster(count, 0.9 * size, 0.4, |out| toadstool(size * (1.0 - 0.4 * out), 0x488868))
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

/// A block of earth. It bulges out of its cell but never into it, so no gap opens between two banks.
fn bank(seed: u32, height: f32, strata: &[u32]) -> Mesh {
    let (rim, rows) = (height - SHOULDER, strata.len() - 1);
    let side = |side: usize| {
        let face = sheet(4, rows, |uv| {
            let roll = |channel: u32| noise(seed + channel, vec3(uv.x * 4.0, uv.y * rows as f32, side as f32));
            let (across, up) = (f32::from(uv.x > 0.0 && uv.x < 1.0), f32::from(uv.y > 0.0 && uv.y < 1.0));
            let bulge = if uv.y < 1.0 { across * (0.055 + 0.05 * roll(0)) } else { 0.0 };
            vec3((2.0 * uv.x - 1.0) * HALF_CELL, uv.y * rim + 0.14 * roll(1) * across * up, bulge)
        });
        face.painted_by(|vertex| {
            let clod = 1.0 + 4.0 * vertex.position.z * noise(seed + 5, vertex.position * 3.0);
            hex(strata[(vertex.uv.y * rows as f32).round() as usize]) * clod
        })
    };
    let crown = sheet(4, 4, |uv| {
        let roll = |channel: u32| noise(seed + channel, (uv * 4.0).extend(9.0));
        let plan = (2.0 * uv - 1.0) * HALF_CELL;
        let heaped = (0.3 * plan + 0.1 * vec2(roll(0), roll(1))).extend(0.11 + 0.05 * roll(2));
        plan.extend(0.0) + heaped * f32::from(plan.abs().max_element() < HALF_CELL)
    });
    let crown = crown.painted_by(|vertex| {
        let tone = 0.5 + 0.5 * noise(seed, (vertex.uv * 4.0).extend(3.0));
        gradient(&TOPSOIL, if vertex.position.z > 0.0 { tone } else { 0.3 })
    });
    let block = on_every_side(HALF_CELL, side) + laid(crown, rim);
    block.warped(|at| if (at.y - rim).abs() < 1e-4 { slumped(at, seed) } else { at }).faceted().made_of(ROUGH)
}

/// Where a point of a bank's rim lies once it has sagged outward. The corners stay, to meet their neighbours'.
fn slumped(at: Vec3, seed: u32) -> Vec3 {
    let outward = (at.with_y(0.0) * 1.01 / HALF_CELL).trunc();
    let sag = hash(seed, (at * 8.0).round().as_ivec3()) * f32::from(outward.length() < 1.1);
    at + (0.13 * outward - 0.12 * Vec3::Y) * sag
}

/// Boulders sunk in the crown of a bank, each as `(x, z, radius)`.
fn rubble(height: f32, stones: &[(f32, f32, f32)], dice: &mut Dice) -> Mesh {
    let boulder = |&(x, z, radius): &(f32, f32, f32)| {
        let profile = [[radius, 0.0], [0.92 * radius, 0.16], [0.55 * radius, 0.2 + 0.28 * radius]];
        crag(6, &profile, [0x302620, 0x54483e], dice).at([x, height - 0.22, z])
    };
    stones.iter().map(boulder).sum()
}

/// A stone that juts from the side of a bank.
fn lodged(at: Vec2, radius: f32, dice: &mut Dice) -> Mesh {
    pebble(radius, 0.14, ROCK, dice).turned([90.0, 0.0, 0.0]).scaled([1.2, 0.85, 1.0]).at(at.extend(0.01))
}

pub fn wall_a() -> Mesh {
    let dice = &mut Dice::new(4);
    let sides = on_every_side(HALF_CELL, |side| {
        let [x, sway] = [[0.3, 0.09], [-0.35, -0.08], [0.15, -0.12], [-0.25, 0.1]][side];
        let tap =
            [[x - sway, 1.44, -0.12], [x, 1.42, 0.11], [x + sway, 1.05, 0.1], [x + sway, 0.75, 0.11], [x, 0.35, 0.11]];
        let fork = [[x, 1.38, 0.09], [x - 2.2 * sway, 1.12, 0.1], [x - 2.6 * sway, 0.75, 0.11]];
        let roots = if side == 2 { Mesh::default() } else { root(&tap, 0.08) + root(&fork, 0.055) };
        roots
            + lodged(vec2(-0.4 * x.signum(), dice.range(0.85, 1.15)), 0.2, dice)
            + lodged(vec2(-0.3 * x, 0.26), 0.26, dice)
    });
    let stones = [(-0.26, 0.24, 0.45), (0.36, -0.32, 0.34), (0.34, 0.3, 0.2)];
    bank(10, TALL_WALL, &STRATA) + sides + rubble(TALL_WALL, &stones, dice)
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
            + timber([-0.73, 1.2, 0.73, 1.45], 0.2)
            + stud(3, 0.045, 0.03, IRON).at([0.52, 1.32, 0.2]).mirrored()
    });
    let fungus = toadstools(3, 0.2).at([-0.25, TALL_WALL - 0.12, 0.24]);
    bank(20, TALL_WALL, &STRATA) + shoring + fungus + rubble(TALL_WALL, &[(0.26, -0.22, 0.42)], dice)
}

pub fn wall_low() -> Mesh {
    let dice = &mut Dice::new(6);
    let sides = on_every_side(HALF_CELL, |_| lodged(vec2(dice.range(-0.4, 0.4), 0.13), 0.15, dice));
    let stones = [(-0.3, 0.3, 0.48), (0.44, 0.42, 0.3), (0.32, -0.3, 0.44), (-0.42, -0.44, 0.27)];
    bank(30, LOW_WALL, &[STRATA[0], STRATA[3]]) + sides + rubble(LOW_WALL, &stones, dice)
}

/// Three pit props, lashed together and wedged in stones.
pub fn pillar() -> Mesh {
    let dice = &mut Dice::new(7);
    let prop = |index: usize| {
        let top = TALL_WALL - 0.2 * index as f32;
        let log = turning(7, &[[0.23, 0.0], [0.2, top - 0.03], [0.17, top], [0.1, top], [0.075, top]]).faceted();
        log.graded(&[(0.0, 0x402c1a), (top, 0x7c5834)])
            .where_faces(|face| face.uv.y > 2.0, |sawn| sawn.painted(0xb08c58))
            .where_faces(|face| (3.0..3.99).contains(&face.uv.y), |grain| grain.painted(TIMBER))
            .at(raised(circle(0.72 + index as f32 / 3.0) * 0.2, 0.0))
    };
    let round_the_props = Section::radial(12, |turn| 1.0 + 0.1 * circle(3.0 * (turn - 0.53)).x);
    let coil = lathe(round_the_props, &[[0.36, 0.0], [0.41, 0.04], [0.34, 0.09]]).uncapped().painted(0xb0986c);
    let lashing = [0.56, 0.92, 1.0].map(|height| coil.clone().at([0.0, height, 0.0]).made_of(ROUGH));
    let wedge = |index: usize| {
        pebble(0.24, dice.range(0.14, 0.28), ROCK, dice).at(raised(circle(index as f32 / 7.0) * 0.42, 0.0))
    };
    (0..3).map(prop).chain(lashing).chain((0..7).map(wedge)).sum::<Mesh>() + toadstools(3, 0.22).at([-0.38, 0.08, 0.46])
}

/// Glowing toadstools on a knot of roots.
pub fn lamp() -> Mesh {
    let toadstool = |size: f32| {
        let cap = turning(8, &[[0.0, 0.62], [0.64, 0.7], [0.46, 1.0], [0.0, 1.14]]).smooth();
        let spot = |index: usize| {
            let (out, around) = (0.14 + 0.075 * index as f32, circle(index as f32 * SPIRAL));
            laid(stud(5, 0.11, 0.04, 0), 0.0)
                .pointing(raised(around * out, 0.9))
                .at(raised(around * out, 1.16 - 0.32 * out))
        };
        let stalk = turning(4, &[[0.2, -0.2], [0.13, 0.7]]).uncapped().painted(0xc0d8a0);
        (stalk + glowing(cap, CAP) + glowing((0..5).map(spot).sum(), SPORE)).scaled(Vec3::splat(size))
    };
    let caps = [(0.0, 1.08, 0.36), (0.2, 0.98, 0.24), (-0.19, 0.94, 0.2)]
        .map(|(x, y, size)| toadstool(size).pointing([2.2 * x, 1.0, 0.12]).at([x, y, 0.96]));
    let knot = fourfold(root(&[[0.0, 0.13, 0.0], [0.18, 0.1, 0.08], [0.4, 0.02, 0.04]], 0.09));
    caps.into_iter().sum::<Mesh>() + knot.turned([0.0, 30.0, 0.0]).turned([90.0, 0.0, 0.0]).at([0.0, 0.95, 0.83])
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
