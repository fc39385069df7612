//! The Broker's scales, which weigh a soul against coin, and its gavel.

use glam::{Vec3, vec3};

use crate::figures::bargaining::finery::{EMERALD, FUCHSIA, FUCHSIA_SHADE, GOLD_SHADE, coin, gilded};
use crate::figures::parts::{chain, horn};
use crate::shape::{Loft, Mesh, Section, around, ball, glowing, lathe};

/// Where the left pan hangs, measured from the middle of the yoke.
pub const HOOK: Vec3 = vec3(2.05, 0.05, 0.2);
/// From there down to the pan's rim.
const DROP: f32 = 1.2;

pub fn yoke() -> Mesh {
    let beam = Loft::new(Section::boxy(6, 0.3))
        .ring([0.0, 0.0, 0.0], 0.19)
        .ring([0.7, 0.14, 0.04], 0.18)
        .ring([1.4, 0.08, 0.13], 0.13)
        .ring(HOOK + Vec3::Y * 0.08, 0.11)
        .ring([2.32, 0.36, 0.22], 0.09)
        .ring([2.2, 0.58, 0.22], 0.0)
        .curved(2)
        .mesh();
    let beam = gilded(beam).where_faces(|face| (1.5..2.0).contains(&face.uv.y), |binding| binding.painted(FUCHSIA));
    (beam + glowing(ball([0.13; 3], 5), EMERALD).at(HOOK + vec3(-0.05, 0.2, 0.0))).mirrored()
}

/// Hangs by three chains from the origin, with a `load` that was drawn standing on the origin.
pub fn pan(load: Mesh) -> Mesh {
    let dish = lathe(Section::round(12), &[[0.0, -0.24], [0.42, -0.17], [0.64, 0.02], [0.54, 0.02], [0.0, -0.12]]);
    let dish = gilded(dish.creased(40.0)).where_faces(|face| face.uv.y > 3.0, |inside| inside.painted(FUCHSIA_SHADE));
    let chains = around(3, chain(&[Vec3::ZERO, vec3(0.0, -DROP, -0.57)], 5)).painted(GOLD_SHADE);
    (dish + load.at([0.0, -0.08, 0.0])).at([0.0, -DROP, 0.0]) + chains
}

pub fn coins() -> Mesh {
    let heap = gilded(lathe(Section::round(7), &[[0.42, 0.0], [0.24, 0.2], [0.0, 0.32]]).uncapped().faceted());
    heap + around(4, coin(0.14).turned([-40.0, 0.0, 0.0]).at([0.0, 0.2, 0.3]))
}

pub fn soul() -> Mesh {
    let flame = horn(Section::round(6), [[0.0, 0.0, 0.0], [0.02, 0.24, 0.0], [-0.06, 0.72, 0.0]], [0.14, 0.27]);
    glowing(flame.mesh().smooth(), EMERALD)
}

/// Drawn upright about its grip, with a face toward +X.
pub fn gavel() -> Mesh {
    let haft = lathe(Section::round(6), &[[0.1, -0.3], [0.065, -0.2], [0.075, 0.85]]).painted(FUCHSIA_SHADE);
    let head =
        lathe(Section::round(8), &[[0.27, -0.4], [0.27, -0.24], [0.21, -0.2], [0.21, 0.2], [0.27, 0.24], [0.27, 0.4]]);
    let head =
        gilded(head.creased(30.0)).where_faces(|face| (2.0..3.0).contains(&face.uv.y), |waist| waist.painted(FUCHSIA));
    haft + head.pointing(Vec3::X).at([0.0, 0.95, 0.0])
}
