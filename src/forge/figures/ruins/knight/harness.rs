//! The Headless Knight's plate, livery and sword.

use glam::Vec3;

use super::blaze::FIRE;
use super::{FIST, SIZE};
use crate::figures::cloth::drape;
use crate::figures::parts::{cuff, fist, foot};
use crate::figures::ruins::paints::{BLUE, BRASS, IRON, LEATHER, Paint, VOID, coated, honed, plated};
use crate::figures::ruins::parts::{pauldron, rod};
use crate::shape::{Mesh, Section, ball, extrude, glowing, lathe, stack, symmetrical};

const TARNISH: Paint = [0x343848, 0x646c84, 0x98a4b8];

pub fn cuirass() -> Mesh {
    let rings = [
        [0.88, 0.0, 0.25, 0.19],
        [1.04, 0.0, 0.23, 0.18],
        [1.26, 0.03, 0.34, 0.27],
        [1.48, 0.0, 0.38, 0.26],
        [1.62, 0.0, 0.2, 0.18],
    ];
    let trunk = plated(stack(Section::round(12), &rings).mesh().creased(28.0), TARNISH);
    let belt = coated(trunk.strap([0.0, 1.0, 0.0], Vec3::Y, 0.1, 0.035), LEATHER);
    // The wound that killed it, with the fire showing through.
    let gash = trunk.decal(&[[-0.17, 1.5], [-0.04, 1.33], [0.15, 1.2], [0.02, 1.39]], 0.008);
    let gorget =
        plated(lathe(Section::round(10), &[[0.2, 1.55], [0.22, 1.64], [0.27, 1.72], [0.23, 1.72], [0.15, 1.62]]), IRON)
            .where_faces(|face| (2.0..3.0).contains(&face.uv.y), |rim| plated(rim, BRASS))
            .where_faces(|face| face.uv.y > 3.0, |hollow| hollow.painted(VOID));
    let fauld = |top: f32, radius: f32| {
        cuff(10, radius + 0.06, radius, 0.14).scaled([1.0, 1.0, 0.8]).at([0.0, top - 0.14, 0.0])
    };
    trunk + belt + glowing(gash, FIRE) + gorget + plated(fauld(0.97, 0.26) + fauld(0.86, 0.3), TARNISH) + tabard()
}

fn tabard() -> Mesh {
    let cloth = extrude(&symmetrical(&[[0.0, -0.4], [0.15, -0.52], [0.12, 0.0]]), 0.03, 0.0).painted(BLUE[1]);
    let tower = symmetrical(&[[0.06, -0.33], [0.045, -0.2], [0.075, -0.18], [0.075, -0.11], [0.0, -0.15]]);
    (cloth + plated(extrude(&tower, 0.045, 0.0), BRASS)).turned([-22.0, 0.0, 0.0]).at([0.0, 0.98, 0.26])
}

pub fn cape() -> Mesh {
    drape(5, 4, &[[0.56, -0.04, 0.52, 74.0], [1.08, -0.02, 0.44, 70.0], [1.58, 0.0, 0.29, 66.0]])
        .graded(&[(0.3, BLUE[1]), (1.4, BLUE[2])])
        .thickened(0.025, |lining| lining.painted(BLUE[0]))
}

/// Three lapped plates, over a left shoulder at the origin.
pub fn shoulder() -> Mesh {
    let plate = |radius: f32, slip: f32| {
        pauldron(radius, TARNISH, BRASS).turned([0.0, 0.0, -58.0 - 150.0 * slip]).at([
            0.05 + 0.2 * slip,
            0.03 - slip,
            0.0,
        ])
    };
    plate(0.25, 0.0) + plate(0.2, 0.11) + plate(0.16, 0.2)
}

pub fn arm() -> Mesh {
    let mail = lathe(Section::round(7), &[[0.07, -0.62], [0.09, -0.42], [0.085, -0.3], [0.1, -0.16], [0.1, 0.0]]);
    let couter = ball([0.11, 0.09, 0.12], 6).at([0.0, -0.31, -0.02]);
    plated(mail.uncapped(), IRON) + plated(couter + cuff(7, 0.09, 0.14, 0.2).at([0.0, -0.64, 0.0]), TARNISH)
}

pub fn gauntlet() -> Mesh {
    plated(fist(FIST), IRON)
}

pub fn leg() -> Mesh {
    let thigh = lathe(Section::round(7), &[[0.1, 0.46], [0.135, 0.66], [0.12, 0.84]]).uncapped();
    let greave = lathe(Section::round(7), &[[0.09, 0.17], [0.125, 0.36], [0.1, 0.47]]).uncapped();
    let poleyn = ball([0.11, 0.09, 0.1], 6).at([0.0, 0.49, 0.06]);
    plated(thigh, IRON)
        + plated(poleyn, BRASS)
        + plated(greave + foot(SIZE.leg.heel, SIZE.leg.toe, 0.115, 0.17), TARNISH)
}

/// Drawn upward from its grip.
pub fn greatsword() -> Mesh {
    let outline = symmetrical(&[[0.085, 0.16], [0.085, 0.36], [0.16, 0.42], [0.115, 0.48], [0.135, 1.3], [0.0, 1.56]]);
    let fuller = extrude(&symmetrical(&[[0.0, 0.3], [0.028, 0.46], [0.0, 1.26]]), 0.078, 0.0);
    let guard = extrude(&symmetrical(&[[0.0, 0.1], [0.24, 0.12], [0.33, 0.06], [0.31, 0.22], [0.0, 0.21]]), 0.1, 0.02);
    let fittings = plated(guard + ball([0.07; 3], 6).at([0.0, -0.34, 0.0]), BRASS);
    honed(extrude(&outline, 0.07, 0.04), IRON, -1.0)
        + glowing(fuller, FIRE)
        + fittings
        + coated(rod(0.038, -0.3, 0.12), BLUE)
}
