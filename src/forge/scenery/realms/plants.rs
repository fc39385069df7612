//! Trees, shrubs, grass and flowers. They are grey, cool in the shade and warm in the sun, until a place colours them.

use glam::{Vec2, Vec3, vec3};

use super::GREY;
use super::ornaments::{bough, dead_tree};
use super::paving::{domed, fan};
use super::stonework::{slab, toned, turning};
use crate::color::gradient;
use crate::math::{circle, mix};
use crate::noise::Dice;
use crate::scenery::foliage::{Leafage, blade, leaf};
use crate::scenery::{SPIRAL, anywhere_within, raised};
use crate::shape::Mesh;

const FOLIAGE: [(f32, u32); 4] = [(0.0, 0x343c58), (0.35, 0x58607a), (0.7, 0x8a8a8a), (1.05, 0xc0b8a0)];
const CLUMPS: [([f32; 3], f32); 6] = [
    ([0.15, 3.7, 0.0], 1.2),
    ([1.35, 2.9, 0.3], 0.95),
    ([-1.2, 3.0, 0.4], 1.0),
    ([0.1, 2.55, 1.2], 0.75),
    ([0.7, 2.9, -1.1], 0.85),
    ([-0.85, 2.7, -1.0], 0.8),
];
const BUSH: [([f32; 3], f32); 3] = [([0.0, 0.42, 0.0], 0.58), ([0.5, 0.24, 0.2], 0.4), ([-0.4, 0.22, 0.36], 0.38)];

const fn leafage(leaf_length: f32, leaves_per_square_metre: f32) -> Leafage {
    Leafage { colors: &FOLIAGE, leaf_length, leaves_per_square_metre }
}

/// Paints leaves paler toward their tips.
fn sunlit(leaves: Mesh, light: f32) -> Mesh {
    leaves.painted_by(|vertex| gradient(&FOLIAGE, light + 0.35 * (vertex.uv.y - 0.5)))
}

/// The leaves for [`trunk`].
pub fn crown() -> Mesh {
    leafage(0.48, 9.5).crown(&CLUMPS, &mut Dice::new(1))
}

pub fn trunk() -> Mesh {
    let stem = [[0.0, -0.1, 0.0], [0.14, 0.9, 0.05], [-0.1, 1.9, 0.0], [0.15, 3.9, 0.0]].map(Vec3::from);
    let limb = |&(end, _): &([f32; 3], f32)| {
        let (fork, end) = (vec3(0.0, 1.3, 0.0), Vec3::from(end));
        bough(4, &[fork, fork.lerp(end, 0.6) - Vec3::Y * 0.3, end], 0.18)
    };
    let root = |index: usize| {
        let out = circle(index as f32 * SPIRAL);
        bough(4, &[raised(out * 0.1, 0.6), raised(out * 0.38, 0.14), raised(out * 0.85, -0.03)], 0.2)
    };
    toned(bough(6, &stem, 0.36) + CLUMPS[1..].iter().map(limb).sum() + (0..4).map(root).sum(), GREY)
}

/// Weeping strands to hang from [`crown`].
pub fn willow() -> Mesh {
    let dice = &mut Dice::new(2);
    let mut strands = Mesh::default();
    for index in 0..22 {
        let out = circle(index as f32 / 22.0);
        let (top, light) = (raised(out * dice.range(1.6, 2.1), dice.range(2.6, 3.0)), dice.range(0.6, 0.95));
        for step in 0..3 + index % 3 {
            let stalk = top + raised(anywhere_within(0.07, dice), -0.42 * step as f32);
            let front = (raised(out * 0.5, 0.5) + Vec3::Z).normalize();
            strands += sunlit(leaf(stalk, stalk - Vec3::Y * 0.58, 0.12, front), light - 0.06 * step as f32);
        }
    }
    strands
}

pub fn cypress() -> Mesh {
    let clumps =
        [([0.0, 0.5, 0.0], 0.58), ([0.0, 0.95, 0.0], 0.52), ([0.03, 1.38, 0.0], 0.4), ([0.0, 1.72, 0.0], 0.24)];
    leafage(0.27, 26.0).crown(&clumps, &mut Dice::new(3)).scaled([1.0, 1.9, 1.0])
}

pub fn snag() -> Mesh {
    dead_tree(5.0, 0.7, GREY, &mut Dice::new(4)).0.scaled(Vec3::splat(0.8))
}

/// Tiers of boughs, each painted by how far out it is and how much light it has.
pub fn conifer(colours: &[(f32, u32)]) -> Mesh {
    const TIERS: usize = 8;
    let dice = &mut Dice::new(5);
    let mut tree = turning(7, &[[0.95, 0.6], [0.0, 4.5]]).painted(colours[0].1)
        + turning(5, &[[0.26, 0.0], [0.18, 0.9]]).painted(0x403840);
    for tier in 0..TIERS {
        let down = tier as f32 / (TIERS - 1) as f32;
        let (top, spread, drop) = (mix(4.9, 1.6, down), mix(0.36, 1.6, down), mix(0.75, 1.0, down));
        let count = 6 + tier * 3 / 2;
        for index in 0..count {
            let around = circle(tier as f32 * SPIRAL + (index as f32 + dice.range(-0.15, 0.15)) / count as f32);
            let tip = raised(around * spread * dice.range(0.88, 1.1), top - drop * dice.range(0.9, 1.1));
            let (front, light) = (raised(around * drop, spread).normalize(), dice.range(0.75, 1.15) - 0.15 * down);
            tree += leaf(Vec3::Y * top, tip, 0.1 + spread * 0.16, front)
                .painted_by(|vertex| gradient(colours, light * vertex.uv.y + 0.3 * (1.0 - down) * (1.0 - vertex.uv.y)));
        }
    }
    tree
}

pub fn fir() -> Mesh {
    conifer(&FOLIAGE)
}

pub fn bush() -> Mesh {
    leafage(0.3, 20.0).crown(&BUSH, &mut Dice::new(6))
}

/// Clipped, 2 m long and 0.85 m high.
pub fn hedge() -> Mesh {
    let clumps = [-0.72, -0.24, 0.24, 0.72].map(|x| ([x, 0.52, 0.0], 0.44));
    slab([0.95, 0.3], 0.55, [0x282e44, 0x404860]) + leafage(0.25, 28.0).crown(&clumps, &mut Dice::new(7))
}

pub fn fern() -> Mesh {
    let mut fern = Mesh::default();
    for index in 0..7 {
        let (out, reach) = (circle(index as f32 * SPIRAL), 0.85 - 0.05 * index as f32);
        let rib = |along: f32| raised(out * reach * along, (1.1 + 0.06 * index as f32 - 0.8 * along) * along);
        for (step, side) in (1..5).flat_map(|step| [(step, -1.0), (step, 1.0)]) {
            let along = 0.2 * step as f32;
            let tip = rib(along + 0.24) + raised(out.perp() * side * (0.3 - 0.26 * along), -0.03);
            fern += sunlit(leaf(rib(along), tip, 0.055, Vec3::Y), 0.35 + 0.6 * along);
        }
    }
    fern
}

/// Spills over the top of a wall and down its face.
pub fn ivy() -> Mesh {
    let dice = &mut Dice::new(8);
    let mut ivy = leafage(0.28, 20.0).crown(&[([0.0, 2.98, -0.15], 0.5), ([0.6, 2.92, -0.1], 0.36)], dice);
    for (x, length) in [(-0.45, 5), (-0.2, 10), (0.05, 13), (0.3, 7), (0.6, 9), (0.85, 3)] {
        for step in 0..length {
            let stalk = vec3(x + dice.range(-0.1, 0.1), 2.85 - 0.16 * step as f32, dice.range(0.16, 0.22));
            let tip = stalk + vec3(dice.range(-0.16, 0.16), -0.28, 0.1);
            ivy += sunlit(leaf(stalk, tip, 0.12, vec3(0.0, 0.4, 0.9)), dice.range(0.5, 0.9));
        }
    }
    ivy
}

/// Leaves or petals on the ground.
pub fn fallen() -> Mesh {
    let dice = &mut Dice::new(9);
    let one = |index: usize| {
        let stalk = raised(circle(index as f32 * SPIRAL) * 0.06 * index as f32 + anywhere_within(0.12, dice), 0.035);
        let tip = stalk + raised(circle(dice.range(0.0, 1.0)) * dice.range(0.13, 0.22), 0.015);
        sunlit(leaf(stalk, tip, 0.05, Vec3::Y), dice.range(0.5, 0.9))
    };
    (0..13).map(one).sum()
}

pub fn lilies() -> Mesh {
    let pad = |index: usize| {
        let radius = 0.36 - 0.05 * index as f32;
        let rim: Vec<Vec2> = (0..9).map(|step| circle(step as f32 * 0.112 + index as f32 * 0.3) * radius).collect();
        let place = circle(index as f32 * SPIRAL) * 0.36 * (index as f32).sqrt() * 1.4;
        domed(fan(rim[0].midpoint(rim[8]) * 0.2, &rim, 0.04), 0xa4a498, 0x747888).at(raised(place, 0.0))
    };
    (0..5).map(pad).sum()
}

fn blades(count: usize, height: f32, reach: f32, dice: &mut Dice) -> Mesh {
    let one = |index: usize| {
        let (around, splay) = (circle(index as f32 * SPIRAL), (index as f32 + 1.0) / count as f32);
        let tip = raised(around * reach * splay, height * (dice.range(0.75, 1.05) - 0.3 * splay));
        blade(raised(around * 0.4 * reach * splay, 0.0), tip, around.perp() * 0.045)
    };
    (0..count).map(one).sum::<Mesh>().painted_by(|vertex| gradient(&[(0.0, 0x5c6270), (1.0, 0xa4a298)], vertex.uv.y))
}

pub fn tuft() -> Mesh {
    blades(10, 0.34, 0.27, &mut Dice::new(10))
}

pub fn reeds() -> Mesh {
    let head = |index: usize| {
        let top = raised(circle(index as f32 * SPIRAL) * 0.25, 0.72 + 0.05 * index as f32);
        blade(top.with_y(0.0) * 0.3, top + Vec3::Y * 0.2, Vec2::X * 0.025).painted(0x888888)
            + turning(4, &[[0.02, 0.0], [0.045, 0.05], [0.04, 0.2], [0.0, 0.25]]).painted(0x6c5450).at(top)
    };
    blades(18, 1.05, 0.55, &mut Dice::new(11)) + (0..3).map(head).sum()
}

fn blossom(radius: f32) -> Mesh {
    let petal =
        |index: usize| leaf(Vec3::ZERO, raised(circle(index as f32 / 5.0), 0.35) * radius, 0.42 * radius, Vec3::Y);
    (0..5).map(petal).sum::<Mesh>().painted_by(|vertex| gradient(&[(0.0, 0x8c7038), (0.55, 0x949494)], vertex.uv.y))
}

/// Heads only, to nod over a tuft.
pub fn flowers() -> Mesh {
    let dice = &mut Dice::new(12);
    let one = |index: usize| {
        let at = circle(index as f32 * SPIRAL) * (0.1 + 0.06 * index as f32);
        blossom(dice.range(0.07, 0.1)).pointing(raised(at, 0.9)).at(raised(at, dice.range(0.12, 0.26)))
    };
    (0..5).map(one).sum()
}

/// The flowers for [`bush`].
pub fn roses() -> Mesh {
    let one = |index: usize| {
        let (centre, radius) = BUSH[[0, 0, 1, 0, 2][index % 5]];
        let outward = raised(circle(index as f32 * SPIRAL) * (0.3 + 0.07 * index as f32), 0.8).normalize();
        blossom(0.14).pointing(outward).at(Vec3::from(centre) + outward * vec3(1.0, 0.74, 1.0) * radius + outward * 0.1)
    };
    (0..14).map(one).sum()
}

/// Foxgloves, to stand in a bush or a fern.
pub fn spires() -> Mesh {
    let one = |index: usize| {
        let at = circle(index as f32 * SPIRAL) * (0.1 + 0.06 * index as f32);
        let head = turning(
            4,
            &[[0.02, 0.3], [0.09, 0.45], [0.05, 0.56], [0.075, 0.62], [0.035, 0.74], [0.05, 0.8], [0.0, 0.98]],
        );
        toned(head, GREY).scaled(Vec3::splat(1.0 - 0.07 * index as f32)).pointing(raised(at, 1.6)).at(raised(at, 0.0))
    };
    (0..5).map(one).sum()
}
