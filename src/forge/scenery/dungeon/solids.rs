//! The chunky, soft-edged solids that walls and dressing are put together from. Each stands on y = 0.

use glam::{Vec2, Vec3, vec3};

use crate::color::hex;
use crate::math::{circle, mix};
use crate::noise::{Dice, noise};
use crate::scenery::ROUGH;
use crate::scenery::chisel::hewn;
use crate::shape::{Loft, Mesh, Section, Vertex, extrude, geosphere, lathe};

pub const WOOD: u32 = 0xb06c3c;
pub const DARK_WOOD: u32 = 0x74452a;
pub const PALE_WOOD: u32 = 0xd09c60;
/// For what the game tints.
pub const PLAIN: u32 = 0xd8d8d8;

/// One colour, darker toward the part's own foot.
pub fn dyed(part: Mesh, color: u32) -> Mesh {
    let heights = || part.vertices().map(|corner| corner.position.y);
    let (foot, top) = (heights().fold(f32::MAX, f32::min), heights().fold(f32::MIN, f32::max) + 0.001);
    part.painted_by(|vertex| hex(color) * mix(0.68, 1.05, (vertex.position.y - foot) / (top - foot))).made_of(ROUGH)
}

/// Lightens or darkens each triangle as a whole.
pub fn shaded_by(mut part: Mesh, shade: impl Fn(&Vertex) -> f32) -> Mesh {
    for triangle in &mut part.triangles {
        let share = shade(&triangle.center());
        triangle.corners.iter_mut().for_each(|corner| corner.color *= share);
    }
    part
}

/// A little lighter or darker than its fellows.
pub fn varied(part: Mesh, dice: &mut Dice) -> Mesh {
    let share = dice.range(0.8, 1.12);
    shaded_by(part, |_| share)
}

/// A bevelled box. Each corner keeps its face's normal, so the faces are flat and the bevels look round.
pub fn cuboid(size: impl Into<Vec3>, color: u32) -> Mesh {
    let half = size.into() / 2.0;
    let bevel = (0.4 * half.min_element()).min(0.055);
    let corner = |signs: Vec3, axis: usize| {
        let normal = Vec3::AXES[axis] * signs[axis];
        Vertex { color: normal, ..Vertex::new(signs * (half - bevel) + normal * bevel, Vec2::ZERO) }
    };
    let mut polygons = Vec::new();
    for axis in 0..3 {
        let (next, last) = ((axis + 1) % 3, (axis + 2) % 3);
        let signs = |[a, b, c]: [f32; 3]| Vec3::AXES[axis] * a + Vec3::AXES[next] * b + Vec3::AXES[last] * c;
        let square = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        polygons.extend([-1.0, 1.0].map(|a| square.map(|[b, c]| corner(signs([a, b, c]), axis)).to_vec()));
        for [b, c] in square {
            let [from, to] = [-1.0, 1.0].map(|a| signs([a, b, c]));
            polygons.push(vec![corner(from, next), corner(to, next), corner(to, last), corner(from, last)]);
            if axis == 0 {
                polygons.extend([from, to].map(|end| [0, 1, 2].map(|axis| corner(end, axis)).to_vec()));
            }
        }
    }
    let outward = |[a, b, c]: [Vertex; 3]| {
        let faces_out = (b.position - a.position).cross(c.position - a.position).dot(a.position) > 0.0;
        if faces_out { [a, b, c] } else { [a, c, b] }
    };
    let fans = polygons.iter().flat_map(|polygon| (2..polygon.len()).map(|i| [0, i - 1, i].map(|i| polygon[i])));
    let solid = Mesh::new(fans.map(outward)).each_vertex(|vertex| vertex.normal = vertex.color);
    dyed(solid.at([0.0, half.y, 0.0]), color)
}

/// A [`cuboid`] that is never turned over, and so needs no underside.
pub fn ashlar(size: impl Into<Vec3>, color: u32) -> Mesh {
    cuboid(size, color).without(|face| face.normal.y < -0.1)
}

/// A squared timber or bar between two points.
pub fn beam(from: [f32; 3], to: [f32; 3], thickness: f32, color: u32) -> Mesh {
    let along = Vec3::from(to) - Vec3::from(from);
    dyed(cuboid([thickness, along.length(), thickness], color).pointing(along).at(from), color)
}

/// A profile of `[radius, height]` points, turned about Y.
pub fn drum(sides: usize, profile: &[[f32; 2]], color: u32) -> Mesh {
    dyed(lathe(Section::round(sides), profile).without(|face| face.uv.y == 0.0).creased(48.0), color)
}

/// An outline in XY, with its back at z = 0.
pub fn plaque(outline: &[[f32; 2]], depth: f32, color: u32) -> Mesh {
    let slab = extrude(outline, depth, (0.3 * depth).min(0.03)).at([0.0, 0.0, depth / 2.0]);
    dyed(slab.without(|face| face.normal.z < -0.1), color)
}

/// A root, a horn or a rib: it curves through the points and thins from `radius` to `tip`.
pub fn tendril(points: &[[f32; 3]], radius: f32, tip: f32, color: u32) -> Mesh {
    let ring = |loft: Loft, (index, point): (usize, &[f32; 3])| {
        loft.ring(*point, mix(radius, tip, index as f32 / (points.len() - 1) as f32))
    };
    dyed(points.iter().enumerate().fold(Loft::new(Section::round(5)), ring).curved(2).mesh().uncapped().smooth(), color)
}

/// A soft, uneven mound.
pub fn lump(radii: impl Into<Vec3>, color: u32, seed: u32) -> Mesh {
    let radii = radii.into();
    let dome = geosphere(1).warped(|at| at * (1.0 + 0.2 * noise(seed, at * 1.6))).smooth();
    dyed(dome.without(|face| face.position.y < -0.45).scaled(radii).at([0.0, 0.35 * radii.y, 0.0]), color)
}

/// A faceted stone.
pub fn boulder(radii: impl Into<Vec3>, color: u32, dice: &mut Dice) -> Mesh {
    let radii = radii.into();
    let stone = hewn(radii, 9, 0.0, dice).turned([0.0, dice.range(0.0, 360.0), 0.0]);
    varied(dyed(stone.at([0.0, 0.45 * radii.y, 0.0]), color), dice)
}

/// A half ring of stones about the origin, in XY. `radius` is to their inner faces.
pub fn arch(radius: f32, [thickness, depth]: [f32; 2], stones: usize, color: u32, dice: &mut Dice) -> Mesh {
    let width = 3.2 * (radius + 0.7 * thickness) / stones as f32;
    let stone = |index: usize| {
        let key = if 2 * index + 1 == stones { 1.3 } else { 1.0 };
        let stone = varied(cuboid([width, thickness * key, depth * key.sqrt()], color), dice);
        stone.at([0.0, radius, 0.0]).turned([0.0, 0.0, 90.0 - 180.0 * (index as f32 + 0.5) / stones as f32])
    };
    (0..stones).map(stone).sum()
}

/// The outline of an opening whose round head springs from `spring`.
pub fn round_headed(half_width: f32, spring: f32) -> Vec<[f32; 2]> {
    let head = (0..=6).map(|step| (circle(step as f32 / 12.0) * half_width + Vec2::Y * spring).to_array());
    [[-half_width, 0.0], [half_width, 0.0]].into_iter().chain(head).collect()
}

/// Copies of a part, each at an `[x, y, z]` and then scaled and turned about Y by the last two numbers.
pub fn copies(part: &Mesh, places: &[[f32; 5]]) -> Mesh {
    let copy = |&[x, y, z, scale, turn]: &[f32; 5]| {
        part.clone().scaled(Vec3::splat(scale)).turned([0.0, turn, 0.0]).at(vec3(x, y, z))
    };
    places.iter().map(copy).sum()
}

/// So many parts, made from their number.
pub fn several(count: usize, mut make: impl FnMut(f32) -> Mesh) -> Mesh {
    (0..count).map(|index| make(index as f32)).sum()
}
