//! The Skeleton: a bare skull, a notched sword, and a buckler that still bears the garrison's blue.

use super::bones;
use crate::clips;
use crate::figures::ruins::carry::{bear_shield, wield};
use crate::figures::ruins::finished;
use crate::figures::ruins::moves::{chop, living};
use crate::figures::ruins::paints::{BLUE, BRASS, IRON, LEATHER, Paint, STEEL, coated, honed, plated};
use crate::figures::ruins::parts::{pauldron, rod};
use crate::figures::ruins::slight::{FIST, READY, scurry};
use crate::model::Model;
use crate::rig::Side;
use crate::shape::{Mesh, Section, ball, extrude, lathe, symmetrical};

const RUST: Paint = [0x54281c, 0x80482c, 0xa86c48];

pub fn build() -> Model {
    let (rig, mesh) = bones::body(BLUE, pauldron(0.15, RUST, IRON).turned([0.0, 0.0, -62.0]).at([0.04, 0.01, 0.0]));
    let mut clips = living(&rig, READY, &scurry(READY), chop(READY).attack(&rig, READY));
    clips.push(clips::topple(&rig, READY, 0.14));
    let mut model = finished(rig, mesh, clips);
    wield(&mut model, Side::Right, FIST, sword());
    bear_shield(&mut model, FIST, buckler());
    model
}

fn sword() -> Mesh {
    let outline = [
        [0.075, 0.11],
        [0.085, 0.42],
        [0.05, 0.47],
        [0.088, 0.52],
        [0.09, 0.72],
        [0.0, 0.92],
        [-0.09, 0.72],
        [-0.075, 0.11],
    ];
    let guard = extrude(&symmetrical(&[[0.0, 0.07], [0.17, 0.06], [0.18, 0.15], [0.0, 0.13]]), 0.07, 0.0);
    let pommel = ball([0.048; 3], 5).at([0.0, -0.13, 0.0]);
    honed(extrude(&outline, 0.05, 0.028), STEEL, -1.0)
        + plated(guard + pommel, RUST)
        + coated(rod(0.028, -0.11, 0.08), LEATHER)
}

fn buckler() -> Mesh {
    let profile = [[0.0, -0.02], [0.27, -0.03], [0.27, 0.03], [0.22, 0.04], [0.09, 0.06], [0.06, 0.11], [0.0, 0.13]];
    plated(lathe(Section::round(12), &profile).creased(30.0), STEEL)
        .where_faces(|face| face.uv.y < 1.0, |back| coated(back, LEATHER))
        .where_faces(|face| (3.0..4.0).contains(&face.uv.y), |field| field.painted(BLUE[1]))
        .where_faces(
            |face| (3.0..4.0).contains(&face.uv.y) && face.position.x * face.position.z > 0.0,
            |quarters| quarters.painted(BLUE[2]),
        )
        .where_faces(|face| face.uv.y > 4.0, |boss| plated(boss, BRASS))
        .turned([90.0, 0.0, 0.0])
}
