//! Gnash's head, drawn about its middle: a star of a nose, chisel teeth, and one eye left.

use glam::{Vec3, vec3};

use super::{FLESH, FUR, FUR_LIGHT, FUR_SHADE, SCAR};
use crate::color::gradient;
use crate::figures::parts::{glare, spike};
use crate::figures::warren::{BONE, GULLET};
use crate::material::Material;
use crate::shape::{Loft, Mesh, Section, around, ball, extrude};

const EYE: Material = Material::glow("Eye", 0xffb020, 1.5);

pub fn skull() -> Mesh {
    let cranium = ball([0.27, 0.23, 0.25], 14).graded(&[(-0.15, FUR), (0.15, FUR_LIGHT)]);
    let eye = glare(&cranium, EYE).without(|face| face.position.x < 0.0);
    let gash = |outline: &[[f32; 2]]| cranium.decal(outline, 0.005).painted(SCAR);
    let scar = gash(&[[-0.17, -0.06], [-0.09, 0.07], [-0.06, 0.22], [-0.145, 0.09]])
        + gash(&[[-0.22, 0.11], [-0.13, 0.04], [-0.04, 0.03], [-0.11, 0.085]]);
    let brow = spike(0.04, 0.2).pointing([-1.0, -0.42, 0.5]).at([0.2, 0.14, 0.14]).painted(FUR_SHADE);
    let face = (cranium + eye + scar + brow).turned([-12.0, 0.0, 0.0]).scaled([1.35; 3]);
    let incisor = extrude(&[[0.006, 0.0], [0.008, -0.24], [0.075, -0.21], [0.085, 0.0]], 0.035, 0.01).painted(BONE);
    face + snout() + star().at([0.0, 0.0, 0.63]) + incisor.turned([-14.0, 0.0, 0.0]).at([0.0, -0.1, 0.52]).mirrored()
}

fn snout() -> Mesh {
    Loft::new(Section::round(10))
        .oval([0.0, -0.08, 0.15], 0.27, 0.16)
        .oval([0.0, -0.06, 0.38], 0.18, 0.12)
        .oval([0.0, -0.03, 0.53], 0.11, 0.09)
        .oval([0.0, 0.0, 0.63], 0.08, 0.07)
        .front(Vec3::Y)
        .mesh()
        .smooth()
        .painted_by(|v| gradient(&[(0.3, FUR_LIGHT), (0.55, FLESH)], v.position.z))
}

fn star() -> Mesh {
    let feeler = ball([0.03, 0.028, 0.075], 5).turned([-18.0, 0.0, 0.0]).at([0.0, 0.02, 0.115]).painted(FLESH);
    let nostril = ball([0.02; 3], 4).at([0.032, 0.05, 0.0]).painted(GULLET);
    (around(9, feeler) + ball([0.085, 0.06, 0.08], 8).painted(SCAR) + nostril.mirrored()).pointing(vec3(0.0, 0.55, 1.0))
}

pub fn jaw() -> Mesh {
    let chin = ball([0.2, 0.08, 0.26], 10).painted(FUR_LIGHT);
    let mouth = chin.where_faces(|face| face.normal.y > 0.7, |tongue| tongue.painted(GULLET));
    (mouth + spike(0.04, 0.15).at([0.14, 0.0, 0.14]).painted(BONE).mirrored()).at([0.0, -0.22, 0.22])
}
