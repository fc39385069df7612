//! The Warren: banks of layered clay, held up by roots and pit props.

use glam::{Vec2, Vec3, vec2, vec3};

use super::TALL_WALL;
use super::relief::stroke;
use super::solids::*;
use super::stuff::IRON;
use crate::color::hex;
use crate::math::circle;
use crate::noise::{Dice, noise};
use crate::scenery::{ROUGH, SPIRAL, glow, raised};
use crate::shape::{Mesh, Section, ball, lathe, skin};

const ROOT: u32 = 0xb08858;
const STONE: u32 = 0x7c7880;
/// From the foot up: the height as a share, how far the ring stands out, and the colour of the bed over it.
const STRATA: [(f32, f32, u32); 9] = [
    (-0.02, 0.16, 0x48342c),
    (0.14, 0.0, 0x6c402c),
    (0.36, 0.04, 0x8c6844),
    (0.44, -0.05, 0x543834),
    (0.64, -0.02, 0x844830),
    (0.8, -0.07, 0x342424),
    (0.87, 0.06, 0xac7040),
    (0.96, 0.03, 0x683c2c),
    (1.0, -0.12, 0x4c2c28),
];

/// A mass of earth with these half-widths, whose beds run on into its neighbours'.
fn bank(half: Vec2, sides: usize, squareness: f32, seed: u32) -> Mesh {
    let plan = Section::boxy(sides, squareness);
    let ring = |&(share, out, _): &(f32, f32, u32)| -> Vec<Vec3> {
        let point = |rim: &Vec2| {
            let at = raised(*rim * (half + out), share * TALL_WALL);
            let roll = |channel: u32| noise(seed + channel, at * vec3(1.9, 1.3, 1.9));
            at + vec3(rim.x * 0.12 * roll(0), 0.13 * roll(7) * share.min(0.6) / 0.6, rim.y * 0.13 * roll(0))
        };
        plan.0.iter().map(point).collect()
    };
    let mut earth = skin(&STRATA.iter().map(ring).collect::<Vec<_>>()).without(|face| face.uv.y == 0.0).creased(34.0);
    for triangle in &mut earth.triangles {
        let bed = hex(STRATA[triangle.center().uv.y as usize].2);
        triangle
            .corners
            .iter_mut()
            .for_each(|corner| corner.color = bed * (1.0 + 0.2 * noise(seed, corner.position * 2.0)));
    }
    earth.made_of(ROUGH)
}

/// Stones in both faces, and on top.
fn wall(seed: u32, stones: &[(f32, f32, f32)]) -> Mesh {
    let dice = &mut Dice::new(seed);
    let stone = |&(x, y, size): &(f32, f32, f32)| {
        let z = if y > 2.2 { 0.08 } else { 0.3 };
        boulder([size, 0.8 * size, 0.8 * size], STONE, dice).at([x, y, z])
    };
    let stones: Mesh = stones.iter().map(stone).sum();
    bank(vec2(1.08, 0.36), 14, 0.55, 10 * seed)
        + stones.clone().without(|face| face.position.y > 2.2).turned([0.0, 180.0, 0.0])
        + stones
}

pub fn wall_a() -> Mesh {
    wall(1, &[(-0.3, 0.0, 0.26), (0.1, 0.0, 0.15), (0.35, 1.2, 0.17)])
}

pub fn wall_b() -> Mesh {
    wall(2, &[(-0.35, 0.55, 0.2), (0.3, 2.3, 0.2)])
}

pub fn post() -> Mesh {
    bank(Vec2::splat(0.52), 10, 0.1, 30).scaled([1.0, 1.04, 1.0])
        + boulder([0.3, 0.3, 0.3], STONE, &mut Dice::new(3)).at([0.36, 0.0, 0.3])
}

/// Three mounds, with a stone and a root on them.
pub fn rock() -> Mesh {
    let dice = &mut Dice::new(8);
    let mound = |radius: f32, seed: u32| bank(Vec2::splat(radius), 7, 0.0, seed).without(|face| face.position.y < 0.3);
    mound(0.8, 40).at([-0.35, 0.0, -0.35])
        + mound(0.66, 50).at([0.6, -0.35, -0.05])
        + mound(0.66, 60).at([-0.15, -0.6, 0.62])
        + boulder([0.24; 3], 0x5c5054, dice).at([0.55, 2.0, 0.1])
        + tendril(&[[-0.7, 2.3, -0.5], [-0.3, 2.46, 0.1], [-0.2, 1.95, 0.55], [0.15, 1.75, 0.9]], 0.1, 0.03, 0x684c38)
}

/// The stump of a great root.
pub fn pillar() -> Mesh {
    let root = tendril(&[[0.1, 1.0, 0.0], [0.34, 0.35, 0.05], [0.74, -0.05, 0.15]], 0.24, 0.08, 0x8c6440);
    drum(8, &[[0.5, 0.0], [0.38, 0.6], [0.42, 1.6], [0.36, 1.66]], 0x8c6440)
        + drum(8, &[[0.35, 1.6], [0.33, 1.68]], ROOT)
        + several(5, |turn| root.clone().turned([0.0, 72.0 * turn, 0.0]))
}

/// Worn stones, bedded in the middle of a cell so that cells can be counted. Each is an `(x, z, radius)`.
fn trodden(stones: &[(f32, f32, f32)], seed: u32) -> Mesh {
    let dice = &mut Dice::new(seed);
    let stone = |&(x, z, radius): &(f32, f32, f32)| {
        let reaches: Vec<f32> = (0..7).map(|_| dice.range(0.86, 1.06)).collect();
        let outline = Section::radial(7, |turn| reaches[(7.0 * turn).round() as usize]);
        let profile = [[radius + 0.03, 0.002], [radius, 0.004], [radius - 0.06, 0.03]];
        let stone = lathe(outline, &profile).without(|face| face.uv.y == 0.0).made_of(ROUGH);
        // So low a stone needs its relief painted: a dark bed, and an edge that turns from the light.
        let stone =
            stone.painted_by(|vertex| hex(PLAIN) * [0.22, 0.5, 1.0][vertex.uv.y as usize]).each_vertex(|vertex| {
                let steepness = if vertex.uv.y < 2.0 { 1.2 } else { 0.15 };
                vertex.normal = (vertex.position.with_y(0.0) / radius * steepness + Vec3::Y).normalize();
            });
        varied(stone, dice).turned([0.0, dice.range(0.0, 50.0), 0.0]).at([x, 0.0, z])
    };
    stones.iter().map(stone).sum()
}

pub fn floor_a() -> Mesh {
    trodden(&[(-0.08, -0.08, 0.58), (0.5, 0.46, 0.19)], 4)
}

pub fn floor_b() -> Mesh {
    trodden(&[(-0.27, -0.24, 0.41), (0.4, -0.12, 0.28), (0.04, 0.38, 0.31)], 5)
}

/// A pit prop: two posts and a lintel.
pub fn timbers() -> Mesh {
    let post = beam([0.66, 0.0, 0.0], [0.58, 2.05, -0.04], 0.22, WOOD)
        + beam([0.58, 1.5, 0.0], [0.18, 2.02, -0.02], 0.13, WOOD);
    let strap = ashlar([0.26, 0.09, 0.27], IRON).at([0.6, 1.42, -0.025]);
    (post + strap).mirrored() + ashlar([1.75, 0.25, 0.3], PALE_WOOD).turned([0.0, 0.0, 2.5]).at([0.0, 2.0, -0.02])
}

/// They break out of a bank's top, and grope down its face.
pub fn roots() -> Mesh {
    tendril(
        &[
            [0.0, 2.3, -0.6],
            [-0.05, 2.5, -0.05],
            [-0.15, 1.9, 0.24],
            [0.12, 1.1, 0.18],
            [-0.1, 0.3, 0.28],
            [-0.35, 0.0, 0.7],
        ],
        0.19,
        0.05,
        ROOT,
    ) + tendril(&[[-0.05, 2.35, 0.0], [0.4, 2.0, 0.22], [0.55, 1.3, 0.18], [0.42, 0.7, 0.2]], 0.12, 0.02, ROOT)
        + tendril(&[[-0.15, 1.9, 0.2], [-0.5, 1.55, 0.2], [-0.58, 0.9, 0.18]], 0.09, 0.02, ROOT)
        + tendril(&[[0.08, 0.9, 0.18], [0.25, 0.3, 0.3], [0.6, 0.0, 0.55]], 0.08, 0.025, ROOT)
}

/// Heaped with ore, on a length of track along X.
pub fn cart() -> Mesh {
    let dice = &mut Dice::new(6);
    let tub = drum(4, &[[0.5, 0.2], [0.64, 0.68], [0.7, 0.68], [0.7, 0.77], [0.58, 0.77], [0.55, 0.6]], 0x788494);
    let wheel = drum(8, &[[0.17, 0.0], [0.17, 0.07], [0.06, 0.07], [0.05, 0.11]], IRON)
        .turned([90.0, 0.0, 0.0])
        .at([0.27, 0.2, 0.28])
        .mirrored();
    let ore = several(6, |index| {
        boulder([0.19; 3], if index % 3.0 == 0.0 { 0x48c0b0 } else { 0x6c6470 }, dice)
            .at(raised(circle(index * SPIRAL) * vec2(0.15, 0.08) * index.sqrt(), 0.78 - 0.03 * index))
    });
    tub.faceted().turned([0.0, 45.0, 0.0]).scaled([1.1, 1.0, 0.72])
        + wheel.clone()
        + wheel.turned([0.0, 180.0, 0.0])
        + ore
}

pub fn ladder() -> Mesh {
    beam([0.26, 0.0, 0.6], [0.24, 2.6, 0.08], 0.09, PALE_WOOD).mirrored()
        + several(6, |rung| {
            ashlar([0.62, 0.07, 0.08], WOOD).turned([0.0, 0.0, 4.0 * circle(rung * SPIRAL).x]).at([
                0.0,
                0.3 + 0.38 * rung,
                0.57 - 0.076 * rung,
            ])
        })
}

/// Red caps with white warts.
pub fn toadstools() -> Mesh {
    let wart = |index: f32| {
        dyed(ball([0.05, 0.025, 0.05], 4), 0xfff4e0)
            .at(raised(circle(index * SPIRAL) * (0.1 + 0.04 * index), 0.7 - 0.028 * index))
    };
    let one = drum(6, &[[0.12, 0.0], [0.08, 0.5]], 0xe8d8b8)
        + drum(9, &[[0.3, 0.44], [0.35, 0.5], [0.24, 0.65], [0.0, 0.72]], 0xd84830).smooth()
        + several(5, wart);
    copies(&one, &[[0.0, 0.0, 0.0, 1.1, 0.0], [0.38, 0.0, 0.2, 0.65, 70.0], [-0.3, 0.0, 0.26, 0.48, 150.0]])
}

/// A burrow's mouth, with eyes in it.
pub fn burrow() -> Mesh {
    let dice = &mut Dice::new(7);
    let eyes = crate::shape::glowing(ball([0.04, 0.025, 0.02], 4), glow("Eyes", 0xffd040, 1.5))
        .at([0.08, 0.5, 0.27])
        .mirrored();
    plaque(&round_headed(0.44, 0.5), 0.25, 0x140c0a)
        + several(7, |index| {
            boulder([0.2, 0.2, 0.22], STONE, dice).at((circle(index / 12.0) * vec2(0.55, 0.95)).extend(0.2))
        })
        + eyes
}

/// A web that hangs in XY, in a half circle below the origin.
pub fn cobweb() -> Mesh {
    const SILK: u32 = 0xe0e4ec;
    let end = |spoke: f32| circle(0.5 + spoke / 12.0) * vec2(0.85, 1.2);
    let thread = |spoke: f32, out: f32| {
        let [from, to] = [spoke, spoke + 1.0].map(|spoke| end(spoke) * out);
        stroke(&[from, from.midpoint(to) * 0.86, to].map(Vec2::into), 0.014, SILK)
    };
    let web = several(7, |spoke| stroke(&[[0.0; 2], end(spoke).into()], 0.016, SILK))
        + several(4, |ring| several(6, |spoke| thread(spoke, 0.28 + 0.21 * ring)));
    web.made_of(glow("Silk", 0x484c58, 0.6))
}
