//! The Broker's mask, wig and robes of office.

use glam::Vec3;

use super::SIZE;
use crate::figures::bargaining::finery::{
    EMERALD, FUCHSIA, FUCHSIA_SHADE, GOLD_SHADE, INK, IVORY, IVORY_SHADE, coin, emerald, gilded,
};
use crate::figures::parts::{cuff, dagged, foot, glare, horn};
use crate::math::circle;
use crate::shape::{Loft, Mesh, Section, around, ball, lathe};

const BROCADE: u32 = 0x14603e;

/// About the origin, and half a metre wide.
pub fn head() -> Mesh {
    let mask = gilded(ball([0.26, 0.26, 0.24], 12));
    let grin = mask.decal(&[[0.0, -0.185], [0.09, -0.16], [0.15, -0.095], [0.0, -0.135]], 0.006).painted(INK);
    let nose = ball([0.045, 0.06, 0.06], 6).at([0.0, -0.04, 0.24]);
    let whisker = horn(Section::round(4), [[0.0, -0.09, 0.24], [0.13, -0.1, 0.23], [0.25, 0.0, 0.2]], [0.025, 0.035]);
    let curl = |[x, y]: [f32; 2]| {
        let roll = lathe(Section::round(6), &[[0.05, -0.17], [0.08, -0.12], [0.08, 0.12], [0.05, 0.17]]);
        roll.smooth().pointing(Vec3::Z).at([x, y, -0.03])
    };
    let curls: Mesh = [[0.25, 0.11], [0.3, -0.02], [0.33, -0.15]].into_iter().map(curl).sum();
    let wig = (curls.mirrored() + ball([0.28, 0.26, 0.22], 8).at([0.0, 0.0, -0.1])).painted(IVORY);
    let cap = lathe(Section::round(8), &[[0.21, 0.17], [0.21, 0.24], [0.27, 0.41], [0.22, 0.44], [0.0, 0.45]])
        .creased(30.0)
        .graded(&[(0.2, FUCHSIA_SHADE), (0.42, FUCHSIA)])
        .where_faces(|face| face.uv.y < 1.0 || (2.0..3.0).contains(&face.uv.y), gilded)
        + emerald(0.055).at([0.0, 0.3, 0.225]);
    let features = (grin + whisker.mesh().painted(GOLD_SHADE)).mirrored() + gilded(nose);
    glare(&mask, EMERALD) + mask + features + wig + cap.turned([-10.0, 0.0, 0.0])
}

pub fn gown() -> Mesh {
    let trunk = Loft::new(Section::round(16))
        .oval([0.0, 1.15, 0.04], 0.86, 0.7)
        .oval([0.0, 1.45, 0.12], 0.98, 0.82)
        .oval([0.0, 1.8, 0.14], 0.99, 0.83)
        .oval([0.0, 2.15, 0.08], 0.88, 0.7)
        .oval([0.0, 2.5, 0.02], 0.76, 0.54)
        .oval([0.0, 2.8, 0.04], 0.4, 0.34)
        .level()
        .mesh()
        .uncapped()
        .smooth()
        .graded(&[(1.0, IVORY_SHADE), (1.9, IVORY)]);
    let panel =
        |half: f32, lift: f32| trunk.decal(&[[-half, 1.15], [half, 1.15], [half * 0.7, 2.6], [-half * 0.7, 2.6]], lift);
    let waistcoat = gilded(panel(0.5, 0.012)) + panel(0.4, 0.024).painted(BROCADE);
    let sash = trunk.strap([0.0, 1.42, 0.1], Vec3::Y, 0.22, 0.06).painted(FUCHSIA);
    let seal = |radius: f32| coin(radius) + emerald(radius * 0.55).at(Vec3::Z * radius * 0.15);
    let badges = seal(0.24).at([0.0, 1.42, 1.02]) + seal(0.2).turned([-32.0, 0.0, 0.0]).at([0.0, 2.12, 0.86]);
    let pleats = Section::radial(20, |turn| 1.0 + 0.04 * circle(turn * 10.0).x);
    let skirt = lathe(pleats, &[[0.5, 0.9], [0.98, 0.62], [0.97, 0.76], [0.92, 1.0], [0.86, 1.25]])
        .uncapped()
        .scaled([1.0, 1.0, 0.8])
        .graded(&[(0.7, IVORY), (1.25, IVORY_SHADE)])
        .where_faces(|face| (1.0..2.0).contains(&face.uv.y), gilded);
    trunk + waistcoat + sash + badges + skirt.at([0.0, 0.0, 0.04])
}

/// A cape, and the chain of office that lies on it.
pub fn mantle() -> Mesh {
    let cape = dagged(10, 0.1, &[[2.92, 0.3, 0.3], [2.82, 0.72, 0.54], [2.62, 1.0, 0.68], [2.44, 1.06, 0.74]]);
    let medal = coin(0.13).turned([-55.0, 0.0, 0.0]).at([0.0, 2.73, 0.89]);
    cape.graded(&[(2.3, FUCHSIA_SHADE), (2.6, FUCHSIA)]) + around(12, medal).scaled([1.0, 1.0, 0.72])
}

pub fn sleeve() -> Mesh {
    let profile = [[0.3, -0.95], [0.24, -0.68], [0.22, -0.5], [0.27, -0.2], [0.2, 0.08]];
    let cloth = lathe(Section::round(8), &profile).smooth().painted(IVORY);
    cloth
        + gilded(cuff(8, 0.35, 0.32, 0.18).at([0.0, -1.06, 0.0]))
        + lathe(Section::round(6), &[[0.11, -1.12], [0.2, -0.95]]).uncapped().painted(FUCHSIA)
}

pub fn leg() -> Mesh {
    let stocking = lathe(Section::round(7), &[[0.14, 0.28], [0.23, 0.55], [0.22, 0.72], [0.26, 1.1]]).uncapped();
    stocking.smooth().painted(FUCHSIA_SHADE) + gilded(foot(SIZE.leg.heel, SIZE.leg.toe, 0.22, 0.28))
}
