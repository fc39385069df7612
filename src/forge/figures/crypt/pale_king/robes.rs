//! What the Pale King wears.

use glam::Vec3;

use super::{FROST, MIDNIGHT, SIZE, STEEL, WHITE};
use crate::figures::cloth::{drape, gown};
use crate::figures::crypt::parts::{bell_sleeve, limb, top_lit};
use crate::figures::crypt::{GOLD, VOID};
use crate::figures::parts::{dagged, spike, stud};
use crate::material::Material;
use crate::shape::{Mesh, glowing};

pub fn robe() -> Mesh {
    let rings = [
        [0.24, 0.04, 0.64, 0.52],
        [0.36, 0.04, 0.61, 0.5],
        [0.85, 0.02, 0.46, 0.38],
        [1.36, 0.0, 0.29, 0.24],
        [1.8, 0.0, 0.4, 0.28],
        [2.06, 0.0, 0.26, 0.18],
    ];
    let cloth = gown(9, 0.06, &rings)
        .graded(&[(0.2, WHITE[1]), (1.2, WHITE[2])])
        .where_faces(|face| face.uv.y < 1.0, |border| border.painted(STEEL[1]));
    let panel = |width: f32, lift: f32| {
        cloth.decal(
            &[[0.0, 0.5 - width], [width, 0.56], [width * 0.6, 1.95], [-width * 0.6, 1.95], [-width, 0.56]],
            lift,
        )
    };
    let sigil = cloth.decal(&[[0.0, 0.52], [0.07, 0.78], [0.0, 1.04], [-0.07, 0.78]], 0.03);
    let belt = cloth.strap([0.0, 1.36, 0.0], Vec3::Y, 0.1, 0.04).painted(GOLD);
    let buckle = stud(0.08).at([0.0, 1.36, 0.3]);
    panel(0.23, 0.01).painted(GOLD)
        + panel(0.18, 0.02).painted(MIDNIGHT)
        + glowing(sigil + buckle, FROST)
        + belt
        + cloth
}

pub fn cloak() -> Mesh {
    let rows =
        [[0.26, -0.04, 1.0, 104.0], [0.9, -0.03, 0.82, 100.0], [1.55, -0.02, 0.63, 90.0], [2.02, 0.0, 0.44, 85.0]];
    top_lit(drape(8, 6, &rows).scaled([1.0, 1.0, 0.68]).creased(24.0), WHITE)
        .patched(|v| v.uv.y - 0.08, |border| border.painted(STEEL[1]))
        .thickened(0.03, |lining| lining.painted(MIDNIGHT))
}

/// A dark mantle that sets off the white hair, and icicles on each shoulder plate.
pub fn shoulders() -> Mesh {
    let fur = dagged(9, 0.12, &[[2.14, 0.14, 0.12], [2.08, 0.4, 0.3], [1.9, 0.5, 0.36]]).at([0.0, 0.0, -0.03]);
    let plate =
        top_lit(dagged(4, 0.1, &[[0.16, 0.01, 0.01], [0.11, 0.18, 0.18], [-0.02, 0.26, 0.26]]).faceted(), WHITE);
    let icicle = |z: f32, length: f32| spike(0.06, length).pointing([0.3, 1.0, z * 3.0]).at([0.05, 0.08, z]);
    let icicles = glowing(icicle(0.0, 0.36) + icicle(0.11, 0.22) + icicle(-0.11, 0.22), FROST);
    let pauldron = (plate.made_of(Material::METAL) + icicles).turned([0.0, 0.0, -22.0]).at([0.52, 1.98, 0.0]);
    top_lit(fur, [VOID, MIDNIGHT, MIDNIGHT]) + pauldron.mirrored()
}

pub fn sleeve() -> Mesh {
    let vambrace = limb(6, &[[0.07, -0.82], [0.08, -0.5]]).uncapped().painted(STEEL[1]);
    vambrace + bell_sleeve(SIZE.arm.length, WHITE[2], STEEL[1])
}
