//! The Depths: sea caves of wet, blue-green flowstone, hung with stalactites and lit by fungus.

use glam::{IVec3, Vec2, Vec3, vec2, vec3};

use super::masonry::fissure;
use super::relief::{laid, on_every_side, stroke, stud};
use super::stuff::{pebble, strewn};
use super::{HALF_CELL, LOW_WALL, TALL_WALL};
use crate::color::{gradient, hex};
use crate::material::Material;
use crate::math::{circle, mix};
use crate::noise::{Dice, hash, noise};
use crate::scenery::realms::paving::{LAYER, blot};
use crate::scenery::realms::stonework::{cluster, turning};
use crate::scenery::{ROUGH, glow, raised};
use crate::shape::{Mesh, Section, glowing, lathe, sheet, skin};

const BED: [(f32, u32); 2] = [(0.0, 0x365254), (1.0, 0x446462)];
const SEAM: u32 = 0x2e474a;
/// From the foot of the rock to its crown.
const ROCK: [u32; 3] = [0x0e1e26, 0x1e444a, 0x1a363e];
const CALCITE: u32 = 0x6ca89c;
const SHELL: u32 = 0x94a49c;
const WET: Material = Material { name: "Wet", roughness: 0.5, ..Material::MATTE };
const GILL: Material = glow("Gill", 0x10b0c0, 0.8);
const RIM: Material = glow("Rim", 0x90fff0, 1.5);
const BEAD: Material = glow("Bead", 0xb060f0, 0.8);

/// Rock that the water has rippled, with a narrow darker border that shows the grid.
fn bed(seed: u32) -> Mesh {
    const ACROSS: [f32; 7] = [-HALF_CELL, -0.69, -0.34, 0.0, 0.34, 0.69, HALF_CELL];
    const ALONG: [f32; 9] = [-HALF_CELL, -0.69, -0.46, -0.23, 0.0, 0.23, 0.46, 0.69, HALF_CELL];
    let ground = sheet(6, 8, |uv| uv.extend(0.0)).made_of(ROUGH).each_vertex(|vertex| {
        let [column, row] = (vertex.uv * vec2(6.0, 8.0)).round().as_ivec2().to_array();
        let roll = hash(seed, IVec3::new(column, row, 0));
        let inward = column.min(6 - column).min(row).min(8 - row).min(2);
        let crest = (row % 2) as f32;
        let meander = 0.09 * circle(0.27 * column as f32 + 0.08 * row as f32 + 0.3 * seed as f32).y;
        let drift = vec3(0.1 * (roll - 0.5), meander, -0.03 * (1.0 - crest)) * [0.0, 0.3, 1.0][inward as usize];
        vertex.position = vec3(ACROSS[column as usize], ALONG[row as usize], 0.0) + drift;
        vertex.color = if inward == 0 { hex(SEAM) } else { gradient(&BED, 0.15 + 0.4 * crest + 0.35 * roll) };
    });
    laid(ground, 0.0).faceted()
}

fn limpet(radius: f32) -> Mesh {
    laid(stud(5, radius, 0.7 * radius, 0x54746e), -0.015)
}

pub fn floor_a() -> Mesh {
    bed(1)
}

pub fn floor_b() -> Mesh {
    let dice = &mut Dice::new(2);
    let limpets = strewn(6, 0.24, dice, |dice| limpet(dice.range(0.045, 0.085)));
    bed(2) + limpets.at([0.28, 0.0, 0.26]) + fissure([-0.55, 0.1], [0.2, -0.5], 0.0, 0x243a3e, dice)
}

/// An ammonite lies in it.
pub fn floor_c() -> Mesh {
    const CHAMBERS: usize = 24;
    let whorl = sheet(1, CHAMBERS, |uv| {
        let radius = 0.46 * libm::expf(2.1 * (uv.y - 1.0));
        (circle(2.0 * uv.y) * radius * mix(0.44, 1.0, uv.x)).extend(0.0)
    });
    let is_rib = |along: f32| ((along * CHAMBERS as f32) as usize).is_multiple_of(2);
    let fossil = whorl.painted(0x5a7c74).where_faces(|face| is_rib(face.uv.y), |ribs| ribs.painted(0x4c6e68));
    bed(3) + laid(fossil.made_of(ROUGH), LAYER).at([-0.06, 0.0, -0.05])
}

/// A block with fluted sides. It bulges out of its cell but never into it, so no gap opens between two.
/// `rows` are `[height, bulge]` from the bottom up.
fn block(seed: u32, rows: &[[f32; 2]]) -> Mesh {
    const FLUTES: usize = 4;
    let ring = |(row, &[height, bulge]): (usize, &[f32; 2])| -> Vec<Vec3> {
        let point = |index: usize| {
            let (side, step) = (index / FLUTES, index % FLUTES);
            let roll = hash(seed, IVec3::new(index as i32, row as i32, 0));
            let swell = bulge * [0.0, 1.0, 0.45, 1.0][step] * (0.6 + 0.7 * roll);
            let plan = vec2(HALF_CELL * (2.0 * step as f32 / FLUTES as f32 - 1.0), HALF_CELL + swell);
            raised(circle(-0.25 * side as f32).rotate(plan), height)
        };
        (0..4 * FLUTES).map(point).collect()
    };
    let top = rows[rows.len() - 1][0];
    let rock = skin(&rows.iter().enumerate().map(ring).collect::<Vec<_>>()).without(|face| face.uv.y == 0.0);
    rock.creased(25.0).graded(&[(0.2 * top, ROCK[0]), (0.7 * top, ROCK[1]), (top, ROCK[0])]).made_of(WET)
}

/// A lobed shelf of flowstone with a pale lip. A few of them, overlapping, hide the squareness of a block.
fn terrace(at: [f32; 2], radius: f32, top: f32, dice: &mut Dice) -> Mesh {
    let outline = Section((Section::round(9).0.into_iter()).map(|point| point * dice.range(0.82, 1.08)).collect());
    let shelf = lathe(outline, &[[0.96 * radius, top - 0.2], [radius, top - 0.03], [0.84 * radius, top]]);
    let tone = dice.range(0.8, 1.2);
    (shelf.without(|face| face.uv.y == 0.0).creased(40.0).made_of(WET))
        .painted_by(|vertex| gradient(&[(0.0, ROCK[0]), (1.0, 0x2c5a5c), (2.0, ROCK[2])], vertex.uv.y) * tone)
        .turned([0.0, dice.range(0.0, 360.0), 0.0])
        .at([at[0], 0.0, at[1]])
}

fn stalagmite(radius: f32, height: f32) -> Mesh {
    let cone = turning(5, &[[radius, 0.0], [0.5 * radius, 0.4 * height], [0.0, height]]).smooth();
    cone.graded(&[(0.0, ROCK[2]), (1.15 * height, CALCITE)]).made_of(WET)
}

/// Three hang from the brow of each side of a tall wall.
fn stalactites(dice: &mut Dice) -> Mesh {
    let mut drip = |x: f32| {
        let length = dice.range(0.45, 0.95);
        let cone = turning(4, &[[dice.range(0.13, 0.19), 0.0], [0.0, length]]).smooth();
        (cone.graded(&[(0.0, ROCK[1]), (length, CALCITE)]).made_of(WET)).turned([174.0, 0.0, 0.0]).at([
            x + dice.range(-0.1, 0.1),
            1.3,
            0.07,
        ])
    };
    on_every_side(HALF_CELL, |_| [-0.46, 0.0, 0.46].into_iter().map(&mut drip).sum())
}

fn cliff(seed: u32, dice: &mut Dice) -> Mesh {
    block(seed, &[[0.0, 0.14], [0.75, 0.03], [1.26, 0.2], [1.36, 0.08]]) + stalactites(dice)
}

/// A fungus like a pin, with a glowing head.
fn pinhead(height: f32, light: Material) -> Mesh {
    let stalk = turning(3, &[[0.09, 0.0], [0.05, 0.8]]).uncapped().painted(0x78a8a8);
    (stalk + glowing(turning(5, &[[0.3, 0.72], [0.0, 1.0]]), light)).scaled(Vec3::splat(height))
}

pub fn wall_a() -> Mesh {
    let dice = &mut Dice::new(4);
    let shelves = terrace([0.2, 0.22], 0.72, 1.46, dice) + terrace([-0.34, -0.3], 0.6, 1.54, dice);
    let spikes = [(0.42, -0.42, 0.28, 0.46), (0.3, 0.3, 0.24, 0.42), (-0.48, 0.48, 0.24, 0.4)]
        .map(|(x, z, radius, height)| stalagmite(radius, height).at([x, TALL_WALL - 0.35, z]));
    cliff(10, dice) + shelves + spikes.into_iter().sum()
}

/// Overgrown with fungus.
pub fn wall_b() -> Mesh {
    let dice = &mut Dice::new(5);
    let shelves = terrace([-0.22, 0.2], 0.7, 1.45, dice)
        + terrace([0.36, -0.28], 0.58, 1.53, dice)
        + terrace([-0.1, -0.08], 0.36, 1.64, dice);
    let pins = cluster(4, 0.2, 0.5, |out| pinhead(0.36 - 0.12 * out, BEAD)).at([0.42, 1.4, 0.42]);
    cliff(20, dice) + shelves + pins + stalagmite(0.24, 0.42).at([-0.5, 1.35, -0.5])
}

pub fn wall_low() -> Mesh {
    let dice = &mut Dice::new(6);
    let shelves = [([0.26, 0.28], 0.66, -0.05), ([-0.36, -0.26], 0.6, 0.02), ([0.44, -0.44], 0.42, -0.08)]
        .map(|(at, radius, rise)| terrace(at, radius, LOW_WALL + rise, dice));
    let stubs = [(-0.5, 0.48, 0.26), (-0.18, 0.62, 0.17), (0.42, 0.2, 0.2)]
        .map(|(x, z, radius)| stalagmite(radius, 0.25).at([x, LOW_WALL - 0.135, z]));
    block(30, &[[0.0, 0.12], [LOW_WALL - 0.13, 0.08]]) + shelves.into_iter().chain(stubs).sum()
}

/// A great stalagmite in tiers, among small ones.
pub fn pillar() -> Mesh {
    let tiers = [[0.6, 0.0], [0.42, 0.2], [0.33, 0.52], [0.39, 0.58], [0.23, 0.98], [0.28, 1.04], [0.14, 1.42]];
    let profile = [&tiers[..], &[[0.17, 1.48], [0.0, TALL_WALL + 0.25]]].concat();
    let column = turning(9, &profile)
        .warped(|at| at + vec3(noise(1, at * 3.0), noise(2, at * 4.0) * f32::from(at.y > 0.0), 0.0) * 0.05)
        .creased(50.0)
        .painted_by(|vertex| {
            let lip = if [3.0, 5.0, 7.0].contains(&vertex.uv.y) { 1.5 } else { 0.85 };
            gradient(&[(-0.3, ROCK[1]), (TALL_WALL, CALCITE)], vertex.position.y) * lip
        });
    let young = [(0.42, 0.28, 0.85), (-0.46, 0.16, 0.62), (0.06, -0.5, 0.72)]
        .map(|(x, z, height)| stalagmite(0.22, height).at([x, 0.0, z]));
    let pins = cluster(3, 0.14, 0.5, |out| pinhead(0.34 - 0.1 * out, GILL)).at([-0.12, 0.02, 0.54]);
    column.made_of(WET) + young.into_iter().sum() + pins
}

/// Shelves of glowing fungus, brightest at their rims, from which beads hang on threads.
pub fn lamp() -> Mesh {
    let shelf = |(x, y, radius): (f32, f32, f32)| {
        let frill = Section::radial(10, |turn| 1.0 + 0.08 * circle(5.0 * turn).x);
        let cap = lathe(frill, &[[0.0, -0.3], [1.0, 0.0], [0.78, 0.14], [0.0, 0.3]]).smooth();
        let lit = glowing(cap, GILL).where_faces(|face| face.uv.y.floor() == 1.0, |rim| glowing(rim, RIM));
        lit.scaled(Vec3::splat(radius)).turned([8.0, 0.0, -20.0 * x]).at([x, y, 0.98])
    };
    let bead = |(x, length): (f32, f32)| {
        let drop = turning(4, &[[0.0, -length], [0.04, 0.05 - length], [0.008, 0.12 - length], [0.008, 0.0]]);
        glowing(drop, RIM).at([x, 1.2, 1.16])
    };
    let shelves = [(0.0, 1.46, 0.3), (0.26, 1.26, 0.25), (-0.26, 1.2, 0.22)].map(shelf);
    shelves.into_iter().chain([(0.3, 0.26), (-0.02, 0.2), (-0.28, 0.3)].map(bead)).sum()
}

/// The bones of a fish.
pub fn litter_a() -> Mesh {
    let dice = &mut Dice::new(8);
    let rib = |(x, reach): (f32, f32)| stroke(&[[x - 0.04, -reach], [x, 0.0], [x - 0.04, reach]], 0.012, SHELL);
    let ribs: Mesh = [(0.08, 0.1), (0.0, 0.11), (-0.08, 0.085), (-0.16, 0.055)].into_iter().map(rib).sum();
    let ends = stud(3, 0.11, 0.03, SHELL).at([0.19, 0.0, 0.0]) + stud(3, 0.08, 0.01, SHELL).at([-0.3, 0.0, 0.0]);
    let fish = laid(stroke(&[[-0.28, 0.0], [0.16, 0.0]], 0.012, SHELL) + ribs + ends, 2.0 * LAYER);
    fish + strewn(3, 0.16, dice, |dice| pebble(dice.range(0.05, 0.1), 0.05, 0x4a6a6a, dice)).at([0.1, 0.0, 0.3])
}

pub fn litter_b() -> Mesh {
    let dice = &mut Dice::new(9);
    let weed =
        blot(Vec2::ZERO, 0.36, 9, LAYER, dice).painted_by(|v| gradient(&[(0.0, 0x36585a), (1.0, 0x24585c)], v.uv.y));
    weed + strewn(6, 0.22, dice, |dice| pinhead(dice.range(0.1, 0.19), GILL))
}
