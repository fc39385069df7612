//! The undergrowth. The game places hundreds of these, so each spends few triangles.

use glam::{Vec2, Vec3, vec3};

use super::foliage::{Leafage, blade, leaf};
use super::{ROUGH, SPIRAL, anywhere_within, glow, raised};
use crate::color::gradient;

use crate::math::{circle, spline};
use crate::model::Model;
use crate::noise::Dice;
use crate::shape::{Mesh, Section, Vertex, lathe};

const BUSH_LEAVES: Leafage = Leafage {
    colors: &[(0.0, 0x16363a), (0.4, 0x275846), (0.75, 0x437a50), (1.0, 0x6c9a5a)],
    leaf_length: 0.4,
    leaves_per_square_metre: 12.0,
};
const FROND: [(f32, u32); 3] = [(0.0, 0x1c4038), (0.5, 0x3a7450), (1.0, 0x74a45c)];
const GRASS: [(f32, u32); 2] = [(0.0, 0x3c5638), (1.0, 0x6c8a4a)];

pub fn bush() -> Model {
    let clumps = [([0.0, 0.45, 0.0], 0.68), ([0.68, 0.25, 0.2], 0.48), ([-0.5, 0.22, 0.45], 0.44)];
    BUSH_LEAVES.crown(&clumps, &mut Dice::new(4)).into()
}

pub fn fern() -> Model {
    const FRONDS: usize = 7;
    let placed = |index: usize| {
        let youth = index as f32 / FRONDS as f32;
        frond().scaled(Vec3::splat(1.0 - 0.35 * youth)).turned([-24.0 * youth, index as f32 * SPIRAL * 360.0, 0.0])
    };
    (0..FRONDS).map(placed).sum::<Mesh>().into()
}

/// Arches along +Z, with a saw edge of paired leaflets.
fn frond() -> Mesh {
    const WIDTHS: [f32; 6] = [0.13, 0.21, 0.23, 0.19, 0.13, 0.06];
    let arch = [vec3(0.0, 0.05, 0.05), vec3(0.0, 0.42, 0.5), vec3(0.0, 0.36, 1.1)];
    let rib = |step: f32, aside: f32| {
        let along = (step + 0.6) / (WIDTHS.len() as f32 + 1.0);
        Vertex::new(spline(&arch, 2.0 * along) + vec3(aside, -0.2 * aside, 0.0), Vec2::new(aside, along))
    };
    let leaflet = |(step, width): (usize, f32)| {
        let step = step as f32;
        [rib(step - 0.2, 0.0), rib(step + 1.3, 0.0), rib(step + 1.0, width)]
    };
    Mesh::new(WIDTHS.into_iter().enumerate().map(leaflet))
        .mirrored()
        .each_vertex(|vertex| vertex.normal = vec3(0.0, 1.0, vertex.uv.y - 0.4).normalize())
        .painted_by(|vertex| gradient(&FROND, 0.8 * vertex.uv.y + vertex.uv.x))
        .made_of(ROUGH)
}

pub fn tuft() -> Model {
    grass(10, &mut Dice::new(5)).into()
}

fn grass(blades: usize, dice: &mut Dice) -> Mesh {
    let blade = |index: usize| {
        let (around, splay) = (circle(index as f32 * SPIRAL), (index as f32 + 1.0) / blades as f32);
        let tip = raised(around * 0.27 * splay, dice.range(0.26, 0.38) - 0.13 * splay);
        blade(raised(around * 0.1 * splay, 0.0), tip, around.perp() * 0.048)
    };
    (0..blades).map(blade).sum::<Mesh>().painted_by(|vertex| gradient(&GRASS, vertex.uv.y))
}

pub fn flowers() -> Model {
    let dice = &mut Dice::new(6);
    let petal = |index: usize| leaf(Vec3::ZERO, raised(circle(index as f32 / 5.0) * 0.085, 0.03), 0.034, Vec3::Y);
    let blossom: Mesh = (0..5).map(petal).sum();
    let blossom = blossom.painted_by(|vertex| gradient(&[(0.0, 0xc8a040), (0.5, 0x94a0bc)], vertex.uv.y));
    let mut patch = grass(5, dice).scaled([1.0, 0.7, 1.0]);
    for index in 0..3 {
        let at = circle(index as f32 / 3.0) * 0.17 + anywhere_within(0.07, dice);
        patch += blossom.clone().pointing(raised(at, 0.7)).at(raised(at, dice.range(0.14, 0.26)));
    }
    patch.into()
}

pub fn mushrooms() -> Model {
    let placed = |&(x, z, size): &(f32, f32, f32)| {
        mushroom().scaled(Vec3::splat(size)).turned([0.0, size * 900.0, 0.0]).pointing([x, 1.4, z]).at([x, -0.02, z])
    };
    [(0.0, -0.1, 0.44), (0.33, 0.14, 0.3), (-0.24, 0.26, 0.22)].iter().map(placed).sum::<Mesh>().into()
}

/// Its stalk is long, or from above there would be only a cap.
fn mushroom() -> Mesh {
    let stalk = lathe(Section::round(4), &[[0.2, 0.0], [0.1, 1.3]]).uncapped().smooth();
    let cap = lathe(Section::round(8), &[[0.54, 1.15], [0.36, 1.5], [0.0, 1.68]]).uncapped().smooth();
    let spot = |index: usize| {
        let (out, height, rise) = if index.is_multiple_of(2) { (0.45, 1.36, 0.55) } else { (0.24, 1.59, 2.0) };
        let around = circle(index as f32 / 6.0 + 0.06);
        let disc = lathe(Section::round(5), &[[0.1, 0.0], [0.0, 0.02]]).uncapped();
        disc.pointing(raised(around, rise)).at(raised(around * out, height))
    };
    stalk.graded(&[(0.0, 0x3c5a54), (0.8, 0xc0d8c8)]).made_of(glow("Stalk", 0x305850, 0.6))
        + cap.graded(&[(1.15, 0x1c5068), (1.68, 0x50b0b0)]).made_of(glow("Cap", 0x0c8890, 0.4))
        + (0..6).map(spot).sum::<Mesh>().made_of(glow("Spot", 0x70ffe0, 1.0))
}
