//! Hewing and weathering stone, and the wild rocks made that way.

use glam::{Vec2, Vec3, vec3};

use super::{ROUGH, SHADE, any_heading, raised};
use crate::color::{gradient, hex};
use crate::material::Material;
use crate::model::Model;
use crate::noise::{Dice, noise};
use crate::shape::{Mesh, Vertex, extrude, geosphere};

const GRANITE: [(f32, u32); 3] = [(0.0, 0x3e4e52), (0.6, 0x647274), (1.6, 0x828a84)];
const RUNE: Material = Material { roughness: 1.0, ..Material::glow("Rune", 0x38f0d4, 1.5) };

pub fn boulder() -> Model {
    let dice = &mut Dice::new(21);
    let rocks = hewn(1, dice).scaled([1.25, 1.15, 1.05]).at([0.0, 0.4, 0.0])
        + hewn(1, dice).scaled([0.65, 0.6, 0.7]).at([1.05, 0.15, 0.5])
        + hewn(0, dice).scaled([0.4, 0.34, 0.36]).at([-0.75, 0.08, 0.9]);
    let rocks = rocks.without(is_underground).creased(14.0).graded(&GRANITE);
    mossy(rocks, 0.8, 0.82).occluded(0.5, SHADE).into()
}

/// A standing stone with a glowing rune on its +Z face.
pub fn menhir() -> Model {
    let dice = &mut Dice::new(8);
    let outline = [[-0.62, -0.2], [0.62, -0.2], [0.7, 0.9], [0.48, 2.05], [0.1, 2.5], [-0.4, 2.3], [-0.66, 1.2]];
    let slab = extrude(&outline, 0.7, 0.17);
    let rubble = hewn(0, dice).scaled([0.5, 0.45, 0.45]).at([0.7, 0.1, 0.3])
        + hewn(0, dice).scaled([0.36, 0.3, 0.36]).at([-0.6, 0.05, 0.45]);
    let stone = mossy((slab + rubble.faceted()).without(is_underground).graded(&GRANITE), 0.5, 0.6);
    let strokes = [
        [[0.0, 0.6], [0.0, 1.2]],
        [[0.0, 1.2], [0.25, 1.55]],
        [[0.25, 1.55], [0.0, 1.95]],
        [[0.0, 1.95], [-0.25, 1.55]],
        [[-0.25, 1.55], [0.0, 1.2]],
        [[-0.22, 1.05], [0.0, 0.82]],
        [[0.22, 1.05], [0.0, 0.82]],
        [[0.0, 1.53], [0.0, 1.58]],
    ];
    let rune: Mesh = strokes.into_iter().map(|[from, to]| stroke(from.into(), to.into())).sum();
    (stone.occluded(0.5, SHADE) + rune.at([0.0, 0.0, 0.36]).painted(0x104040).made_of(RUNE))
        .turned([-9.0, 0.0, 3.0])
        .into()
}

fn stroke(from: Vec2, to: Vec2) -> Mesh {
    let along = (to - from).normalize() * 0.03;
    let corners = [
        from - along - along.perp(),
        to + along - along.perp(),
        to + along + along.perp(),
        from - along + along.perp(),
    ];
    let [a, b, c, d] = corners.map(|corner| Vertex::new(corner.extend(0.0), Vec2::ZERO));
    Mesh::new([[a, b, c], [a, c, d]])
}

/// A ball of about unit radius with slices struck off it, which leaves broad planes as a chisel would.
pub fn hewn(subdivisions: usize, dice: &mut Dice) -> Mesh {
    let cut = |_| (raised(any_heading(dice), dice.range(-0.2, 1.0)).normalize(), dice.range(0.62, 0.85));
    let cuts: Vec<(Vec3, f32)> = (0..11).map(cut).chain([(vec3(0.12, 0.99, 0.07), 0.72)]).collect();
    let strike = |point: Vec3, &(normal, depth): &(Vec3, f32)| point - normal * (point.dot(normal) - depth).max(0.0);
    geosphere(subdivisions).warped(|point| cuts.iter().fold(point, strike))
}

pub fn is_underground(face: &Vertex) -> bool {
    face.position.y < -0.1 || face.normal.y < -0.7
}

/// Grows moss on what faces up, in patches about `size` across. The higher `bareness`, the less of it.
pub fn mossy(stone: Mesh, size: f32, bareness: f32) -> Mesh {
    let drought = |vertex: &Vertex| bareness - 0.8 * vertex.normal.y - 0.6 * noise(3, vertex.position / size);
    let moss = |vertex: &Vertex| gradient(&[(-0.5, 0x66823f), (0.0, 0x476238)], drought(vertex)).max(hex(0x3c5434));
    stone.made_of(ROUGH).patched(drought, |patch| patch.painted_by(moss))
}
