//! The Weight's starved body.

use glam::{Vec3, vec3};

use super::SIZE;
use crate::figures::depression::frost::{CYAN, FROST, IRON, PALE, SEAFOAM, SEAFOAM_SHADE, grief, icicle};
use crate::figures::parts::{chain, cuff, dagged, foot, horn};
use crate::shape::{Loft, Mesh, Section, ball, glowing, lathe, rounded};

/// About the origin, and half a metre wide.
pub fn head() -> Mesh {
    let skull = ball([0.25, 0.29, 0.24], 14).graded(&[(-0.3, SEAFOAM), (-0.05, PALE), (0.2, FROST)]);
    let brow = horn(Section::round(5), [[0.025, 0.14, 0.2], [0.13, 0.085, 0.2], [0.27, -0.02, 0.11]], [0.03, 0.042]);
    let nose = ball([0.035, 0.075, 0.06], 6).at([0.0, -0.02, 0.235]).painted(PALE);
    let lock = horn(Section::round(5), [[0.17, 0.17, -0.06], [0.28, -0.08, -0.03], [0.27, -0.52, 0.04]], [0.08, 0.075]);
    let whisker =
        |x: f32| icicle(0.055, 0.58 - 1.8 * x.abs()).turned([-12.0, 0.0, 0.0]).at([x, -0.24 + x.abs() * 0.3, 0.13]);
    let beard: Mesh = [-0.15, -0.08, 0.0, 0.08, 0.15].into_iter().map(whisker).sum();
    let hair = brow.mesh().painted(FROST) + lock.mesh().painted(SEAFOAM_SHADE);
    grief(&skull) + skull + nose + beard + hair.mirrored()
}

pub fn torso() -> Mesh {
    let trunk = Loft::new(Section::round(12))
        .oval([0.0, 1.6, 0.0], 0.46, 0.34)
        .oval([0.0, 1.85, 0.0], 0.42, 0.3)
        .oval([0.0, 2.15, -0.04], 0.31, 0.23)
        .oval([0.0, 2.42, 0.02], 0.53, 0.4)
        .oval([0.0, 2.8, 0.02], 0.64, 0.46)
        .oval([0.0, 3.15, 0.0], 0.72, 0.38)
        .oval([0.0, 3.36, 0.06], 0.22, 0.2)
        .oval([0.0, 3.68, 0.22], 0.17, 0.17)
        .level()
        .mesh()
        .smooth()
        .graded(&[(2.0, SEAFOAM_SHADE), (2.6, SEAFOAM), (3.2, PALE)]);
    let rib = |height: f32| trunk.strap([0.0, height, 0.0], [0.0, 1.0, 0.2], 0.08, 0.035).painted(PALE);
    let ribs: Mesh = [2.45, 2.64, 2.83].into_iter().map(rib).sum();
    let harness =
        chain(&[vec3(0.5, 3.3, -0.4), vec3(0.47, 3.36, 0.12), vec3(0.34, 3.1, 0.43), vec3(0.06, 2.8, 0.54)], 5);
    let lock = glowing(ball([0.15; 3], 6), CYAN).at([0.0, 2.75, 0.52]);
    let rags = dagged(7, 0.26, &[[1.92, 0.42, 0.31], [1.7, 0.66, 0.44], [1.3, 0.74, 0.5]])
        .graded(&[(1.05, SEAFOAM_SHADE), (1.8, IRON)]);
    trunk + ribs + harness.mirrored().painted(IRON) + lock + rags
}

pub fn arm() -> Mesh {
    let profile = [
        [0.12, -1.92],
        [0.15, -1.6],
        [0.2, -1.22],
        [0.15, -1.05],
        [0.2, -0.95],
        [0.13, -0.8],
        [0.18, -0.4],
        [0.28, -0.05],
        [0.22, 0.17],
        [0.0, 0.26],
    ];
    let limb = lathe(Section::round(8), &profile).smooth().graded(&[(-1.9, PALE), (-0.8, SEAFOAM), (0.1, FROST)]);
    let shackle = cuff(8, 0.23, 0.24, 0.24).at([0.0, -1.8, 0.0]).painted(IRON);
    let spur = |[y, length]: [f32; 2]| icicle(0.085, length).turned([115.0, 0.0, 0.0]).at([0.0, y, -0.12]);
    limb + shackle + [[-0.95, 0.55], [-1.18, 0.42], [-1.4, 0.3]].into_iter().map(spur).sum()
}

/// Slack and open, with the long fingers curled toward the body.
pub fn hand() -> Mesh {
    let finger = |z: f32| {
        horn(Section::round(5), [[0.02, -0.24, z], [-0.03, -0.46, z * 1.5], [-0.3, -0.54, z * 1.7]], [0.08, 0.075])
            .mesh()
    };
    let thumb = horn(Section::round(5), [[0.0, -0.08, 0.14], [-0.1, -0.18, 0.35], [-0.26, -0.3, 0.42]], [0.085, 0.07]);
    let palm = rounded([0.13, 0.2, 0.26], 0.3, 8).at(Vec3::Y * -0.15);
    let fingers: Mesh = [-0.19, -0.065, 0.065, 0.19].into_iter().map(finger).sum();
    (palm + fingers + thumb.mesh()).smooth().graded(&[(-0.5, FROST), (0.0, PALE)])
}

pub fn leg() -> Mesh {
    let profile = [[0.13, 0.28], [0.2, 0.66], [0.16, 0.82], [0.22, 0.93], [0.17, 1.06], [0.25, 1.4], [0.14, 1.62]];
    let limb = lathe(Section::round(8), &profile).uncapped().smooth();
    (limb + foot(SIZE.leg.heel, SIZE.leg.toe, 0.23, 0.27)).graded(&[(0.0, SEAFOAM_SHADE), (0.4, SEAFOAM), (1.0, PALE)])
}
