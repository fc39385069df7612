//! The Orc's trunk and limbs, and the hides that it wears.

use glam::Vec3;

use super::{BONE, BONE_SHADE, FIST, FUR, LEATHER, PELT, PELT_LIGHT, RED, SIZE, Skin};
use crate::color::gradient;
use crate::figures::parts::{cuff, dagged, fist, foot};
use crate::math::ramp;
use crate::shape::{Loft, Mesh, Section, extrude};

pub fn torso(skin: Skin) -> Mesh {
    let trunk = trunk(skin);
    let harness = trunk.strap([0.0, 1.3, 0.0], [-0.62, 1.0, 0.0], 0.11, 0.04).painted(LEATHER);
    let belt = trunk.strap([0.0, 0.91, 0.0], Vec3::Y, 0.16, 0.04).painted(LEATHER);
    trunk + harness + belt + pelt() + kilt()
}

/// Bare, from the hips to the neck.
pub fn trunk(skin: Skin) -> Mesh {
    Loft::new(Section::round(16))
        .oval([0.0, 0.8, 0.0], 0.32, 0.26)
        .oval([0.0, 0.98, 0.025], 0.36, 0.315)
        .oval([0.0, 1.1, 0.035], 0.375, 0.335)
        .oval([0.0, 1.23, 0.0], 0.395, 0.305)
        .oval([0.0, 1.29, -0.01], 0.425, 0.315)
        .oval([0.0, 1.44, -0.03], 0.47, 0.335)
        .oval([0.0, 1.6, -0.04], 0.43, 0.29)
        .oval([0.0, 1.72, -0.02], 0.2, 0.18)
        .level()
        .mesh()
        .uncapped()
        .warped(muscled)
        .smooth()
        .painted_by(|v| {
            gradient(&[(-0.7, skin.shade), (0.0, skin.plain), (0.9, skin.light)], v.normal.y + v.position.z)
        })
}

/// Swells the chest and the shoulder blades, and leaves a groove down the middle of each.
fn muscled(point: Vec3) -> Vec3 {
    let across = ramp(0.0, 0.12, point.x.abs()) * ramp(0.46, 0.3, point.x.abs());
    let upward = ramp(1.23, 1.29, point.y) * ramp(1.66, 1.44, point.y);
    point + Vec3::Z * across * upward * if point.z > 0.0 { 0.075 } else { -0.04 }
}

/// One shaggy hump from the nape to the belt. Its front half is buried in the trunk.
fn pelt() -> Mesh {
    let nape = dagged(8, 0.16, &[[1.85, 0.01, 0.01], [1.82, 0.22, 0.17], [1.73, 0.41, 0.31]]);
    let shoulders = dagged(9, 0.2, &[[1.74, 0.33, 0.22], [1.6, 0.46, 0.33], [1.47, 0.5, 0.38]]);
    let back = dagged(8, 0.2, &[[1.5, 0.42, 0.28], [1.3, 0.45, 0.33], [1.16, 0.43, 0.34]]);
    // The tiers share one gradient, so that from afar they are a single mass.
    (nape + shoulders + back).at([0.0, 0.0, -0.16]).creased(25.0).graded(&[(0.8, PELT), (1.3, PELT_LIGHT), (1.9, FUR)])
}

pub fn kilt() -> Mesh {
    let hide = dagged(7, 0.12, &[[0.86, 0.335, 0.28], [0.74, 0.41, 0.32], [0.66, 0.43, 0.335]])
        .graded(&[(0.54, PELT_LIGHT), (0.8, PELT)])
        .creased(25.0);
    let rag = [[-0.12, 0.0], [-0.14, -0.36], [-0.07, -0.31], [0.0, -0.45], [0.06, -0.34], [0.14, -0.39], [0.12, 0.0]];
    let flap = extrude(&rag, 0.03, 0.0).graded(&[(-0.4, RED), (0.0, 0x7e241e)]);
    hide + flap.turned([-11.0, 0.0, 0.0]).at([0.0, 0.86, 0.33])
        + trophy().turned([-8.0, 0.0, 0.0]).at([0.0, 0.92, 0.37])
}

/// A beast's skull, worn as a buckle.
pub fn trophy() -> Mesh {
    let half = [[0.05, -0.14], [0.065, -0.06], [0.125, -0.02], [0.12, 0.07], [0.06, 0.115]];
    let outline: Vec<[f32; 2]> = half.into_iter().chain(half.into_iter().rev().map(|[x, y]| [-x, y])).collect();
    let skull = extrude(&outline, 0.09, 0.022).creased(50.0).graded(&[(-0.14, BONE_SHADE), (0.03, BONE)]);
    let socket = skull.decal(&[[0.022, -0.012], [0.07, -0.018], [0.09, 0.042], [0.026, 0.018]], 0.004);
    skull + socket.painted(PELT).mirrored()
}

pub fn arm(skin: Skin) -> Mesh {
    let limb = Loft::new(Section::round(10))
        .ring([0.0, -0.66, 0.0], 0.1)
        .oval([0.0, -0.45, 0.0], 0.15, 0.15)
        .oval([0.0, -0.33, -0.005], 0.118, 0.125)
        .oval([0.0, -0.22, 0.01], 0.145, 0.168)
        .oval([0.0, -0.12, 0.0], 0.145, 0.155)
        .oval([0.015, -0.03, 0.0], 0.19, 0.195)
        .oval([0.0, 0.09, 0.0], 0.16, 0.17)
        .oval([-0.02, 0.16, 0.0], 0.06, 0.07)
        .level()
        .mesh()
        .smooth()
        .graded(&[(-0.4, skin.plain), (0.12, skin.light)]);
    let bracer = cuff(10, 0.128, 0.172, 0.18).at([0.0, -0.68, 0.0]).painted(LEATHER);
    limb + bracer
}

pub fn hand(skin: Skin) -> Mesh {
    fist(FIST).graded(&[(-FIST, skin.light), (-0.1, skin.plain)])
}

pub fn leg(skin: Skin) -> Mesh {
    let limb = Loft::new(Section::round(8))
        .ring([0.0, 0.25, 0.0], 0.12)
        .ring([0.0, 0.45, 0.01], 0.14)
        .ring([0.0, 0.58, 0.0], 0.17)
        .ring([0.0, 0.78, 0.0], 0.15)
        .mesh()
        .uncapped()
        .graded(&[(0.3, skin.shade), (0.5, skin.plain)]);
    let boot = foot(SIZE.leg.heel, SIZE.leg.toe, 0.15, 0.21).graded(&[(0.0, PELT), (0.16, 0x6c4028)]);
    let fur = dagged(5, 0.06, &[[0.37, 0.115, 0.115], [0.34, 0.16, 0.165], [0.26, 0.175, 0.18]])
        .graded(&[(0.2, PELT_LIGHT), (0.38, PELT)])
        .creased(25.0);
    limb + boot + fur
}
