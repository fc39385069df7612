//! What the bosses have round them. Each is large, and stands on or behind a wall.

use glam::vec2;

use super::crypt::skull;
use super::relief::{corners, patch, polygon};
use super::solids::*;
use super::stuff::{GOLD, HOLLOW, IRON};
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::{SPIRAL, glow, raised};
use crate::shape::{Mesh, ball, glowing, symmetrical};

const IVORY: u32 = 0xf0e4c4;
const SILK: u32 = 0xdcdce4;

/// A clutch of a spider's, in a bed of silk.
pub fn eggs() -> Mesh {
    let egg =
        ball([0.24, 0.3, 0.24], 8).graded(&[(-0.3, 0x9878b0), (0.25, 0xf0e8f8)]).made_of(glow("Egg", 0x8848b8, 0.55));
    lump([0.72, 0.22, 0.5], SILK, 1)
        + several(7, |index| {
            let out = circle(index * SPIRAL) * vec2(0.22, 0.15) * index.sqrt();
            egg.clone()
                .scaled([1.25 - 0.09 * index; 3])
                .pointing(raised(out, 1.0))
                .at(raised(out, 0.62 - 0.065 * index))
        })
}

/// Someone, wrapped and hung from the origin.
pub fn cocoon() -> Mesh {
    let profile = [
        [0.03, -1.6],
        [0.2, -1.42],
        [0.22, -1.25],
        [0.31, -1.05],
        [0.28, -0.88],
        [0.3, -0.72],
        [0.19, -0.55],
        [0.16, -0.4],
        [0.03, -0.25],
        [0.02, 0.0],
    ];
    let wrapped = drum(7, &profile, SILK).warped(|at| at.with_y(at.y + 0.3 * at.x));
    shaded_by(wrapped, |face| [1.0, 0.78][face.uv.y as usize % 2])
}

/// On steps, with its back at z = 0. The game tints it.
pub fn throne() -> Mesh {
    let back =
        symmetrical(&[[0.55, 0.4], [0.55, 1.7], [0.72, 2.35], [0.36, 2.0], [0.3, 2.6], [0.14, 2.2], [0.0, 2.95]]);
    ashlar([2.5, 0.2, 0.9], 0x989898).at([0.0, 0.0, 0.42])
        + ashlar([1.9, 0.42, 0.76], 0xb0b0b0).at([0.0, 0.0, 0.34])
        + plaque(&back, 0.22, PLAIN)
        + plaque(&round_headed(0.34, 0.7), 0.28, 0xa82838).at([0.0, 0.85, 0.0])
        + ashlar([0.9, 0.42, 0.56], PLAIN).at([0.0, 0.4, 0.36])
        + ashlar([0.74, 0.12, 0.5], 0xc03040).at([0.0, 0.8, 0.42])
        + (ashlar([0.24, 0.72, 0.62], PLAIN).at([0.54, 0.4, 0.36]) + skull().at([0.54, 1.1, 0.54])).mirrored()
        + plaque(&polygon(4, 0.18), 0.3, GOLD).turned([0.0, 0.0, 45.0]).at([0.0, 2.08, 0.0])
}

/// Sharpened stakes, lashed together, with a trophy.
pub fn palisade() -> Mesh {
    let dice = &mut Dice::new(1);
    let stake = |index: f32| {
        let height = dice.range(1.2, 1.75);
        let log = drum(6, &[[0.14, 0.0], [0.14, height - 0.35], [0.0, height]], DARK_WOOD)
            .where_faces(|face| face.uv.y > 1.0, |tip| dyed(tip, PALE_WOOD));
        log.turned([dice.range(4.0, 14.0), 0.0, dice.range(-6.0, 6.0)]).at([0.28 * index - 0.56, 0.0, 0.2])
    };
    several(5, stake) + beam([-0.75, 0.6, 0.46], [0.75, 0.7, 0.46], 0.1, 0xa83028) + skull().at([0.0, 0.72, 0.52])
}

pub fn war_drum() -> Mesh {
    let lace = beam([0.42, 0.12, 0.0], [0.44, 0.66, 0.18], 0.04, IVORY);
    drum(10, &[[0.34, 0.0], [0.46, 0.35], [0.46, 0.68]], 0xa83028)
        + drum(10, &[[0.48, 0.62], [0.48, 0.72], [0.42, 0.75]], 0xe0c898)
        + several(8, |turn| lace.clone().turned([0.0, 45.0 * turn, 0.0]))
        + beam([-0.1, 0.8, 0.1], [0.45, 0.84, -0.15], 0.06, DARK_WOOD)
}

/// One rib of a leviathan, which curls toward +Z.
pub fn rib() -> Mesh {
    tendril(
        &[[0.0, -0.1, 0.1], [0.0, 0.9, -0.2], [0.0, 1.9, -0.05], [0.0, 2.6, 0.45], [0.0, 2.85, 0.95]],
        0.22,
        0.04,
        IVORY,
    )
    .scaled([0.8, 1.0, 1.0])
}

/// An older wyrm's, looking toward +Z, with embers for eyes.
pub fn great_skull() -> Mesh {
    let tooth = |index: f32| {
        drum(4, &[[0.0, -0.3], [0.08, 0.0]], 0xfff8e8).at([0.36 - 0.035 * index, 0.42, 0.45 + 0.2 * index])
    };
    let horn =
        tendril(&[[0.45, 1.1, -0.2], [0.95, 1.45, -0.4], [1.15, 2.1, -0.35], [0.95, 2.65, -0.1]], 0.24, 0.02, 0x8c7c70);
    let eye = dyed(ball([0.22, 0.17, 0.16], 6), HOLLOW).at([0.38, 1.02, 0.4])
        + glowing(ball([0.1; 3], 6), glow("Ember", 0xff6010, 2.5)).at([0.39, 1.04, 0.5]);
    let brow = beam([0.12, 1.14, 0.55], [0.68, 1.32, 0.25], 0.17, IVORY);
    let nostril = dyed(ball([0.06, 0.04, 0.12], 4), HOLLOW).at([0.14, 0.7, 1.05]);
    lump([0.78, 0.72, 0.62], IVORY, 2).at([0.0, 0.45, 0.0])
        + ashlar([0.74, 0.42, 1.1], IVORY)
            .warped(|at| at.with_x(at.x * (1.0 - 0.35 * at.z)))
            .turned([9.0, 0.0, 0.0])
            .at([0.0, 0.42, 0.7])
        + ashlar([0.62, 0.14, 1.15], 0xc8b898).at([0.0, 0.0, 0.62])
        + (several(4, tooth) + horn + eye + brow + nostril).mirrored()
}

/// Cinders with fire still in their cracks.
pub fn cinders() -> Mesh {
    let dice = &mut Dice::new(2);
    glowing(lump([0.62, 0.2, 0.42], 0, 3), glow("Slag", 0xff5008, 1.5))
        + several(8, |index| {
            boulder([0.34 - 0.022 * index; 3], 0x443c40, dice)
                .at(raised(circle(index * SPIRAL) * vec2(0.25, 0.16) * index.sqrt(), 0.26 - 0.04 * index))
        })
}

/// A drowned god, with one eye and a beard of arms.
pub fn idol() -> Mesh {
    const JADE: u32 = 0x68a898;
    let arm = |index: f32| {
        let x = 0.2 + 0.3 * index;
        tendril(
            &[
                [0.6 * x, 1.3, 0.4],
                [x, 0.6, 0.66 - 0.1 * index],
                [1.4 * x, 0.2, 0.8 - 0.15 * index],
                [1.9 * x, 0.45 + 0.35 * index, 0.85 - 0.2 * index],
            ],
            0.24,
            0.05,
            JADE,
        )
    };
    let eye = plaque(&polygon(10, 0.4), 0.12, GOLD)
        + glowing(patch(&polygon(10, 0.3), 0), glow("Gaze", 0x60ffd8, 1.6)).at([0.0, 0.0, 0.126])
        + patch(&corners([-0.06, -0.22, 0.06, 0.22]), HOLLOW).at([0.0, 0.0, 0.134]);
    ashlar([1.7, 0.9, 0.9], IRON)
        + drum(9, &[[0.6, 0.8], [0.72, 1.4], [0.92, 2.1], [0.7, 2.8], [0.0, 3.2]], JADE).scaled([1.0, 1.0, 0.7])
        + several(3, arm).mirrored()
        + eye.turned([-12.0, 0.0, 0.0]).at([0.0, 1.9, 0.6])
}
