//! Gnash's trunk, limbs and claws, and the pick.

use glam::Vec3;

use super::{FLESH, FUR, FUR_SHADE, SCAR, SIZE};
use crate::figures::parts::{dagged, ellipse, foot, horn, spike};
use crate::figures::warren::parts::rod;
use crate::figures::warren::{BONE, BONE_SHADE, IRON, STEEL, WOOD};
use crate::shape::{Loft, Mesh, Section, lathe, rounded, stack, tube};

pub fn trunk() -> Mesh {
    let rings = [
        [0.28, 0.0, 0.2, 0.18],
        [0.42, 0.0, 0.46, 0.37],
        [0.7, 0.02, 0.56, 0.45],
        [1.0, 0.0, 0.57, 0.45],
        [1.3, -0.02, 0.54, 0.42],
        [1.55, -0.02, 0.4, 0.34],
        [1.68, 0.0, 0.12, 0.12],
    ];
    let barrel = stack(Section::round(16), &rings).mesh().smooth().graded(&[(0.3, FUR_SHADE), (1.1, FUR)]);
    let belly =
        barrel.decal(&ellipse([0.0, 0.82], [0.34, 0.4], 12), 0.004).graded(&[(0.4, BONE_SHADE), (1.1, 0xdcc8b0)]);
    let rake = |x: f32| barrel.decal(&[[x - 0.1, 0.56], [x + 0.03, 0.78], [x + 0.1, 1.04], [x - 0.03, 0.82]], 0.009);
    let scars = [-0.14, 0.0, 0.14].into_iter().map(rake).sum::<Mesh>().painted(SCAR);
    let tail = horn(Section::round(6), [[0.0, 0.45, -0.3], [0.0, 0.38, -0.46], [0.16, 0.3, -0.53]], [0.08, 0.055]);
    barrel + belly + scars.clone() + scars.scaled([1.0, 1.0, -1.0]) + mane() + tail.mesh().smooth().painted(FLESH)
}

fn mane() -> Mesh {
    let nape = dagged(9, 0.14, &[[1.76, 0.01, 0.01], [1.72, 0.26, 0.22], [1.58, 0.46, 0.37]]);
    let shoulders = dagged(11, 0.17, &[[1.6, 0.38, 0.3], [1.46, 0.55, 0.41], [1.32, 0.6, 0.43]]);
    (nape + shoulders).at([0.0, 0.0, -0.07]).creased(25.0).graded(&[(1.1, FUR_SHADE), (1.75, FUR)])
}

pub fn arm() -> Mesh {
    let profile = [[0.13, -0.52], [0.18, -0.38], [0.165, -0.25], [0.21, -0.05], [0.16, 0.11], [0.0, 0.17]];
    let cuff = dagged(6, 0.08, &[[-0.34, 0.17, 0.17], [-0.46, 0.19, 0.21]]).creased(25.0);
    (lathe(Section::round(10), &profile).smooth() + cuff).graded(&[(-0.6, FUR_SHADE), (-0.1, FUR)])
}

/// A left hand, as broad as a shovel, whose claws curve toward the palm.
pub fn spade() -> Mesh {
    let claw = |spread: f32| {
        let length = 0.52 - 0.05 * spread.abs();
        Loft::new(Section::round(6))
            .oval([0.01, -0.24, 0.11 * spread], 0.055, 0.062)
            .oval([0.02, -0.26 - length * 0.45, 0.15 * spread], 0.042, 0.06)
            .ring([-0.1, -0.26 - length, 0.17 * spread], 0.0)
            .curved(2)
            .mesh()
            .uncapped()
            .smooth()
    };
    let claws: Mesh = [-1.5, -0.5, 0.5, 1.5].into_iter().map(claw).sum();
    let palm = rounded([0.1, 0.19, 0.25], 0.3, 10).at([0.0, -0.14, 0.0]).painted(FLESH);
    palm + claws.graded(&[(-0.45, BONE), (-0.25, BONE_SHADE)])
}

pub fn leg() -> Mesh {
    let profile = [[0.1, 0.09], [0.125, 0.24], [0.19, 0.44], [0.16, 0.6]];
    let haunch = lathe(Section::round(8), &profile).smooth().graded(&[(0.1, FUR_SHADE), (0.9, FUR)]);
    let nail =
        |x: f32| spike(0.035, 0.1).pointing([x * 3.0, 0.3, 1.0]).at([x, 0.06, SIZE.leg.toe - 0.05]).painted(BONE);
    haunch
        + foot(SIZE.leg.heel, SIZE.leg.toe, 0.14, 0.13).painted(FLESH)
        + [-0.08, 0.0, 0.08].into_iter().map(nail).sum()
}

/// The iron crosses the origin along X, and the haft rises from it.
pub fn pick() -> Mesh {
    let rings = [
        [-0.42, 0.13, 0.0, 0.0],
        [-0.2, 0.03, 0.0, 0.05],
        [0.0, 0.0, 0.0, 0.075],
        [0.2, 0.03, 0.0, 0.05],
        [0.42, 0.13, 0.0, 0.0],
    ];
    let iron = tube(Section::round(4), &rings).mesh().graded(&[(-0.08, IRON), (0.06, STEEL)]);
    iron + rod(Vec3::Y * -0.1, Vec3::Y * 0.68, 0.04).painted(WOOD)
}
