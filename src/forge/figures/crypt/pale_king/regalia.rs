//! The Pale King's head, crown and sword.

use super::{FROST, MIDNIGHT, STEEL, WHITE};
use crate::figures::crypt::parts::{hollow_eyes, limb, prong, top_lit};
use crate::figures::crypt::{GOLD, VOID};
use crate::figures::parts::{cuff, dagged, spike, stud};
use crate::material::Material;
use crate::shape::{Mesh, around, ball, extrude, glowing};

/// A frozen face, darker than the hair and the beard that frame it.
pub fn head() -> Mesh {
    let face = ball([0.25, 0.28, 0.24], 12).painted(STEEL[1]);
    let nose = spike(0.04, 0.09).pointing([0.0, -0.4, 1.0]).at([0.0, -0.02, 0.22]).painted(STEEL[2]);
    let mouth = face.decal(&[[-0.08, -0.16], [0.08, -0.16], [0.05, -0.1], [-0.05, -0.1]], 0.005).painted(VOID);
    let beard = prong(6, [[0.0, -0.19, 0.1], [0.0, -0.42, 0.22], [0.0, -0.85, 0.2]], [0.15, 0.13]);
    let whisker = prong(4, [[0.02, -0.08, 0.22], [0.15, -0.16, 0.22], [0.2, -0.46, 0.22]], [0.03, 0.05]);
    let hair = dagged(7, 0.14, &[[0.18, 0.22, 0.18], [-0.02, 0.31, 0.22], [-0.2, 0.33, 0.23]]).at([0.0, 0.0, -0.1]);
    hollow_eyes(&face, FROST) + face + nose + mouth + top_lit(beard + whisker.mirrored() + hair, WHITE)
}

pub fn crown() -> Mesh {
    let tine = |height: f32| {
        let outline = [
            [-0.07, 0.0],
            [0.07, 0.0],
            [0.04, height * 0.5],
            [0.065, height * 0.66],
            [0.0, height],
            [-0.065, height * 0.66],
            [-0.04, height * 0.5],
        ];
        extrude(&outline, 0.04, 0.0).turned([11.0, 0.0, 0.0]).at([0.0, 0.06, 0.23])
    };
    let short = spike(0.05, 0.26).turned([16.0, 0.0, 0.0]).at([0.0, 0.06, 0.23]).turned([0.0, 36.0, 0.0]);
    let gold = cuff(10, 0.245, 0.275, 0.11) + around(5, tine(0.48) + short);
    let cap = ball([0.23, 0.14, 0.23], 8).at([0.0, 0.08, 0.0]).painted(MIDNIGHT);
    let gems = around(5, glowing(stud(0.05), FROST).at([0.0, 0.07, 0.26]));
    (gold.painted(GOLD).made_of(Material::METAL) + cap + gems).at([0.0, 0.17, -0.02])
}

/// Drawn upward from the middle of its grip, with its flat turned to the front.
pub fn sword() -> Mesh {
    let outline =
        [[-0.11, 0.18], [0.11, 0.18], [0.085, 0.36], [0.115, 1.38], [0.0, 1.66], [-0.115, 1.38], [-0.085, 0.36]];
    let blade = extrude(&outline, 0.06, 0.04)
        .painted(WHITE[1])
        .where_faces(|face| face.uv.y < 0.99, |edge| glowing(edge, FROST));
    let quillon = prong(5, [[0.0, 0.16, 0.0], [0.2, 0.17, 0.0], [0.34, 0.32, 0.0]], [0.065, 0.05]);
    let fittings = (quillon.mirrored() + ball([0.07; 3], 6).at([0.0, -0.28, 0.0])).painted(GOLD);
    let grip = limb(6, &[[0.035, -0.26], [0.035, 0.14]]).uncapped().painted(MIDNIGHT);
    (blade + fittings.made_of(Material::METAL) + grip).turned([0.0, 55.0, 0.0])
}
