//! The orcs' blades, each drawn upward from the middle of its grip with its edge toward +X.

use crate::figures::parts::{cuff, spike};
use crate::figures::ruins::paints::{BONE, BRASS, IRON, LEATHER, RED, STEEL, WOOD, coated, honed, plated};
use crate::figures::ruins::parts::rod;
use crate::material::Material;
use crate::shape::{Mesh, ball, extrude, glowing};

const HEAT: Material = Material::glow("Heat", 0xff7800, 1.6);

pub fn bearded_axe() -> Mesh {
    let outline = [
        [-0.07, -0.08],
        [0.13, -0.09],
        [0.2, -0.33],
        [0.37, -0.19],
        [0.43, 0.02],
        [0.38, 0.24],
        [0.14, 0.1],
        [-0.07, 0.09],
    ];
    let bit = honed(extrude(&outline, 0.08, 0.045), STEEL, 0.24);
    let peen = coated(spike(0.06, 0.2), BONE).pointing([-1.0, 0.2, 0.0]).at([-0.04, 0.0, 0.0]);
    coated(rod(0.048, -0.22, 0.72), WOOD) + (bit + peen).at([0.0, 0.56, 0.0])
}

pub fn cleaver() -> Mesh {
    let outline = [[-0.06, 0.17], [0.08, 0.17], [0.17, 0.8], [0.1, 1.08], [-0.2, 0.98], [-0.09, 0.86]];
    let guard = plated(cuff(6, 0.11, 0.14, 0.07), BRASS).at([0.0, 0.14, 0.0]);
    honed(extrude(&outline, 0.07, 0.04), STEEL, 0.03) + guard + coated(rod(0.045, -0.2, 0.18), LEATHER)
}

/// Two crescents, whose edges are still hot from the forge.
pub fn great_axe() -> Mesh {
    let half = [[0.03, -0.11], [0.2, -0.15], [0.24, -0.46], [0.44, -0.32], [0.55, -0.11]];
    let crescent: Vec<[f32; 2]> = half.into_iter().chain(half.into_iter().rev().map(|[x, y]| [x, -y])).collect();
    let bit = plated(extrude(&crescent, 0.1, 0.06), STEEL)
        .where_faces(|face| face.uv.y < 0.99 && face.position.x > 0.3, |edge| glowing(edge, HEAT));
    let socket = plated(rod(0.1, -0.18, 0.18), BRASS) + plated(spike(0.075, 0.34), IRON).at([0.0, 0.18, 0.0]);
    let haft = coated(rod(0.052, -0.36, 0.8), LEATHER) + coated(rod(0.068, 0.36, 0.6), RED);
    let butt = plated(ball([0.09; 3], 6), BRASS).at([0.0, -0.38, 0.0]);
    haft + butt + (bit.mirrored() + socket).at([0.0, 0.95, 0.0])
}
