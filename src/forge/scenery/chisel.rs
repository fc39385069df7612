//! Rough-hewn stone: what is left of a ball when slices are struck off it.

use glam::{Vec2, Vec3, vec3};

use super::{SPIRAL, raised};
use crate::math::circle;
use crate::noise::Dice;
use crate::shape::{Mesh, Vertex};

/// A plane that faces `normal`, `depth` from the origin.
#[derive(Clone, Copy)]
struct Cut {
    normal: Vec3,
    depth: f32,
}

/// A flat-topped stone of about these radii, with `sides` broad faces. Its edges are rubbed round over a
/// width of `wear`, and `uv.y` runs from 0 on an edge to 1 on a face.
pub fn hewn(radii: impl Into<Vec3>, sides: usize, wear: f32, dice: &mut Dice) -> Mesh {
    let radii = radii.into();
    let side = |index: usize| {
        let rise = 1.0 - 1.3 * (index as f32 + 0.5) / sides as f32;
        let normal = raised(circle(index as f32 * SPIRAL + dice.range(-0.04, 0.04)), rise).normalize();
        Cut { normal, depth: dice.range(0.78, 1.0) }
    };
    let top = Cut { normal: vec3(-0.14, 1.0, 0.1).normalize(), depth: 0.78 };
    let base = Cut { normal: Vec3::NEG_Y, depth: 0.5 };
    let cuts: Vec<Cut> = (0..sides).map(side).chain([top, base]).collect();

    let mut triangles = Vec::new();
    for index in 0..=sides {
        let rim: Vec<Vec3> = face(index, &cuts).into_iter().map(|corner| corner * radii).collect();
        let center = rim.iter().sum::<Vec3>() / rim.len() as f32;
        let edge = |i: usize| Vertex::new(rim[i % rim.len()], Vec2::ZERO);
        let flat = |i: usize| Vertex::new(rim[i % rim.len()].move_towards(center, wear), Vec2::Y);
        triangles.extend((2..rim.len()).map(|i| [flat(0), flat(i - 1), flat(i)]));
        triangles.extend(
            (0..rim.len()).flat_map(|i| [[edge(i), edge(i + 1), flat(i + 1)], [edge(i), flat(i + 1), flat(i)]]),
        );
    }
    let stone = Mesh::new(triangles);
    if wear > 0.0 { stone.smooth() } else { stone.faceted() }
}

/// The anticlockwise outline that the other cuts leave of one.
fn face(index: usize, cuts: &[Cut]) -> Vec<Vec3> {
    let Cut { normal, depth } = cuts[index];
    let across = normal.any_orthonormal_vector() * 8.0;
    let whole = [across, normal.cross(across), -across, -normal.cross(across)].map(|corner| corner + normal * depth);
    let others = cuts.iter().enumerate().filter(|(other, _)| *other != index);
    others.fold(whole.to_vec(), |outline, (_, cut)| trimmed(&outline, cut))
}

fn trimmed(outline: &[Vec3], cut: &Cut) -> Vec<Vec3> {
    let beyond = |point: Vec3| point.dot(cut.normal) - cut.depth;
    let mut kept = Vec::new();
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        if beyond(from) < 0.0 {
            kept.push(from);
        }
        if (beyond(from) < 0.0) != (beyond(to) < 0.0) {
            kept.push(from.lerp(to, beyond(from) / (beyond(from) - beyond(to))));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hewn_stone_faces_outward_and_keeps_near_its_size() {
        let stone = hewn(Vec3::ONE, 11, 0.0, &mut Dice::new(1));
        assert!(stone.triangles.iter().all(|triangle| triangle.area_normal().dot(triangle.center().position) > 0.0));
        assert!(stone.vertices().all(|vertex| (0.7..1.6).contains(&vertex.position.length())));
    }
}
