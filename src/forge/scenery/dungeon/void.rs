//! The Void: violet-black glass, broken and hanging together by the light in its seams.

use glam::{Vec2, Vec3, vec2, vec3};

use super::relief::{CELL, corners, embossed, laid, patch, stroke};
use super::stuff::{hoop, strewn};
use super::{HALF_CELL, LOW_WALL, TALL_WALL};
use crate::color::{gradient, hex};
use crate::material::Material;
use crate::noise::{Dice, noise};
use crate::scenery::realms::paving::{LAYER, fan, star, territory};
use crate::scenery::realms::stonework::{Tones, shard};
use crate::scenery::{glow, raised};
use crate::shape::{Mesh, geosphere, glowing, skin};

const PANES: Tones = [0x40345e, 0x524474];
const OBSIDIAN: Tones = [0x140e24, 0x342658];
const EDGE: u32 = 0x8a74c4;
const NIGHT: u32 = 0x120c20;
const GLASS: Material = Material { name: "Glass", roughness: 0.45, ..Material::MATTE };
/// Dim, so that a whole floor of seams stays quieter than a warning.
const EMBER: Material = glow("Seam", 0x6a30c8, 0.6);
const VEIN: Material = glow("Vein", 0xa040f0, 1.0);
const STARLIGHT: Material = glow("Starlight", 0xc8b8ff, 0.8);
const NOVA: Material = glow("Nova", 0xf0d8ff, 1.8);
/// Tall walls stand 0.3 m into the floor, and this much of a plinth leaves a step above it.
const PLINTH: f32 = 0.46;

/// A tile broken into a pane round each of the `seeds`, with light in the seams.
fn panes(seeds: &[[f32; 2]], dice: &mut Dice) -> Mesh {
    let seeds: Vec<Vec2> = seeds.iter().copied().map(Vec2::from).collect();
    let pane = |&seed: &Vec2| {
        let whole = territory(seed, &seeds, &corners(CELL).map(Vec2::from));
        let outline: Vec<Vec2> = whole.iter().map(|corner| corner.move_towards(seed, 0.024)).collect();
        let mut facets = fan(seed, &outline, 0.0);
        for facet in &mut facets.triangles {
            let tone = hex(PANES[0]).lerp(hex(PANES[1]), dice.range(0.0, 1.0));
            facet.corners.iter_mut().for_each(|corner| corner.color = tone * (1.1 - 0.3 * corner.uv.y));
        }
        facets
    };
    // The light stops short of the border, whose dark joint is what shows the grid.
    let light = glowing(patch(&corners([-0.68, -0.68, 0.68, 0.68]), 0), EMBER);
    seeds.iter().map(pane).sum::<Mesh>() + laid(light, -LAYER) + laid(patch(&corners(CELL), NIGHT), -2.0 * LAYER)
}

/// Stars caught in the glass, from `[x, z, radius]`.
fn glints(places: &[[f32; 3]]) -> Mesh {
    let glint = |&[x, z, radius]: &[f32; 3]| star(4, radius, 0.3 * radius, 1.5 * LAYER).at([x, 0.0, z]);
    glowing(places.iter().map(glint).sum(), STARLIGHT)
}

pub fn floor_a() -> Mesh {
    panes(&[[0.3, -0.25], [-0.2, 0.1]], &mut Dice::new(1)) + glints(&[[0.42, -0.36, 0.05], [-0.44, 0.2, 0.035]])
}

pub fn floor_b() -> Mesh {
    panes(&[[-0.45, -0.4], [0.2, -0.2], [-0.25, 0.3], [0.55, 0.5]], &mut Dice::new(2))
}

/// A constellation.
pub fn floor_c() -> Mesh {
    let stars = [[-0.5, 0.4, 0.08], [-0.22, 0.05, 0.06], [0.12, 0.14, 0.07], [0.46, -0.12, 0.06], [0.2, -0.46, 0.1]];
    let line = |ends: &[[f32; 3]]| stroke(&[[ends[0][0], -ends[0][1]], [ends[1][0], -ends[1][1]]], 0.01, 0);
    let lines = glowing(stars.windows(2).map(line).sum(), EMBER);
    panes(&[[-0.1, 0.1]], &mut Dice::new(3)) + laid(lines, 0.7 * LAYER) + glints(&stars)
}

/// A leaning slab of glass, knapped to a peak, which stands on the origin.
struct Monolith {
    half: [f32; 2],
    height: f32,
    /// How far its top is from over its foot.
    lean: [f32; 2],
    /// The share of its height at which it is cracked through, and light shows.
    cracked_at: f32,
}

impl Monolith {
    const PLAN: [[f32; 2]; 6] = [[-0.85, 1.0], [0.6, 1.0], [1.0, 0.25], [0.85, -1.0], [-0.55, -1.0], [-1.0, -0.3]];

    fn mesh(&self, dice: &mut Dice) -> Mesh {
        let (half, lean) = (Vec2::from(self.half), Vec2::from(self.lean));
        let place =
            |plan: Vec2, share: f32| raised(plan * half * (1.0 - 0.3 * share) + lean * share, share * self.height);
        let ring = |shares: [f32; 6]| (0..6).map(|corner| place(Self::PLAN[corner].into(), shares[corner])).collect();
        let crack = Self::PLAN.map(|[x, _]| self.cracked_at - 0.08 * x + dice.range(-0.07, 0.07));
        let shoulder = Self::PLAN.map(|[x, _]| 0.82 + 0.1 * x + dice.range(-0.03, 0.03));
        let peak = vec![place(vec2(0.55, dice.range(-0.5, 0.5)), 1.0); 6];
        let rings =
            [ring([0.0; 6]), ring(crack), ring(crack.map(|share| share + 0.045 / self.height)), ring(shoulder), peak];
        let gleam = |normal: Vec3| (0.18 + 0.28 * noise(6, normal * 7.0)).max(0.03);
        let worn = |top: Mesh| top.painted_by(|vertex| vertex.color.lerp(hex(EDGE), gleam(vertex.normal)));
        glassy(skin(&rings).uncapped(), self.height)
            .where_faces(|face| face.uv.y > 3.0, worn)
            .where_faces(|face| face.uv.y.floor() == 1.0, |light| glowing(light, VEIN))
    }
}

/// Darker toward the foot, and with faces that differ in brightness, as glass does.
fn glassy(solid: Mesh, height: f32) -> Mesh {
    solid.faceted().made_of(GLASS).painted_by(|vertex| {
        let sheen = 1.0 + 0.8 * noise(5, vertex.normal * 4.0);
        gradient(&[(0.0, OBSIDIAN[0]), (height, OBSIDIAN[1])], vertex.position.y) * sheen
    })
}

/// Fills the cell, so that no gap opens between two walls.
fn plinth(height: f32) -> Mesh {
    let ring = |half: f32, y: f32| {
        corners([-half, -half, half, half]).iter().rev().map(|&corner| raised(corner.into(), y)).collect()
    };
    let rings = [ring(HALF_CELL, 0.0), ring(HALF_CELL, height - 0.05), ring(HALF_CELL - 0.05, height)];
    glassy(skin(&rings).without(|face| face.uv.y == 0.0), 3.0 * height)
}

/// Monoliths on a plinth, each with its `[x, z, yaw]`.
fn standing(plinth_height: f32, stones: &[(Monolith, [f32; 3])], dice: &mut Dice) -> Mesh {
    let placed =
        |(stone, [x, z, yaw]): &(Monolith, [f32; 3])| stone.mesh(dice).turned([0.0, *yaw, 0.0]).at([*x, 0.0, *z]);
    plinth(plinth_height) + stones.iter().map(placed).sum()
}

pub fn wall_a() -> Mesh {
    let stones = [
        (
            Monolith { half: [0.46, 0.72], height: TALL_WALL + 0.1, lean: [0.24, 0.06], cracked_at: 0.52 },
            [-0.33, 0.0, 4.0],
        ),
        (Monolith { half: [0.42, 0.42], height: 1.4, lean: [0.12, 0.1], cracked_at: 0.56 }, [0.38, 0.33, 20.0]),
        (Monolith { half: [0.42, 0.4], height: 1.1, lean: [0.16, 0.0], cracked_at: 0.58 }, [0.38, -0.38, 80.0]),
    ];
    standing(PLINTH, &stones, &mut Dice::new(4))
}

/// One great stone, propped by splinters.
pub fn wall_b() -> Mesh {
    let stones = [
        (
            Monolith { half: [0.68, 0.66], height: TALL_WALL + 0.1, lean: [0.3, 0.0], cracked_at: 0.52 },
            [-0.12, -0.1, 0.0],
        ),
        (Monolith { half: [0.26, 0.28], height: 1.2, lean: [-0.14, 0.08], cracked_at: 0.58 }, [0.52, 0.5, 0.0]),
        (Monolith { half: [0.3, 0.2], height: 0.95, lean: [0.12, 0.0], cracked_at: 0.58 }, [-0.45, 0.58, 190.0]),
    ];
    standing(PLINTH, &stones, &mut Dice::new(5))
}

/// The stumps of monoliths.
pub fn wall_low() -> Mesh {
    let stump = |half, height| Monolith { half, height, lean: [0.08, 0.0], cracked_at: 0.42 };
    let stumps = [
        (stump([0.48, 0.76], LOW_WALL + 0.11), [-0.31, 0.0, 184.0]),
        (stump([0.44, 0.44], LOW_WALL), [0.36, 0.34, 15.0]),
        (stump([0.44, 0.42], LOW_WALL + 0.07), [0.36, -0.36, 80.0]),
    ];
    standing(0.12, &stumps, &mut Dice::new(6))
}

/// A great shard that hangs point down over the stump that it broke from.
pub fn pillar() -> Mesh {
    let dice = &mut Dice::new(7);
    let stone =
        |half: f32, height: f32, cracked_at: f32| Monolith { half: [half; 2], height, lean: [0.0; 2], cracked_at };
    let keel = stone(0.38, 0.5, 0.05).mesh(dice).scaled([1.0, -1.0, 1.0]);
    let adrift = (stone(0.38, 0.8, 0.4).mesh(dice) + keel).turned([0.0, 30.0, 8.0]).at([0.0, 1.02, 0.0]);
    stone(0.56, 0.42, 0.4).mesh(dice) + adrift
}

/// A small captive star in a tilted ring, which nothing holds up.
pub fn lamp() -> Mesh {
    let ring = hoop(10, 0.24, 0.028).painted(EDGE).made_of(GLASS).turned([-55.0, 0.0, 0.0]).turned([0.0, 0.0, 22.0]);
    let keel = shard(0.1, 0.34, [EDGE, OBSIDIAN[1]]).turned([180.0, 0.0, 0.0]).at([0.0, -0.2, 0.0]);
    (glowing(geosphere(1).scaled([0.125; 3]), NOVA) + ring + keel).at([0.0, 1.3, 1.0])
}

/// Flakes of glass.
pub fn litter_a() -> Mesh {
    let flake = |dice: &mut Dice| {
        let size = dice.range(0.07, 0.15);
        let outline = [[-0.6 * size, -size], [0.7 * size, -0.5 * size], [0.0, 1.3 * size]];
        laid(embossed(&outline, 0.3 * size, 0.04, hex(0x66549a), 0.3), 0.0).made_of(GLASS)
    };
    strewn(6, 0.4, &mut Dice::new(8), flake)
}

/// Chips that have forgotten to fall, over a little stardust.
pub fn litter_b() -> Mesh {
    let chip = |dice: &mut Dice| {
        let stone = geosphere(0).scaled(vec3(0.8, 1.2, 0.6) * dice.range(0.04, 0.08)).turned([25.0, 0.0, 30.0]);
        stone.faceted().painted(0x66549a).made_of(GLASS).at(Vec3::Y * dice.range(0.12, 0.3))
    };
    strewn(4, 0.36, &mut Dice::new(9), chip) + glints(&[[0.2, -0.24, 0.05], [-0.26, 0.1, 0.035], [0.06, 0.3, 0.03]])
}
