//! The Furnace's arms and legs: dark hide under iron.

use super::{SIZE, brass, iron};
use crate::figures::anger::{ASH, BONE, MAGMA, PLUM, SOOT};
use crate::figures::parts::{cuff, fist, foot, spike};
use crate::shape::{Mesh, Section, glowing, lathe, stack};

pub fn pauldron() -> Mesh {
    let dome = lathe(Section::round(10), &[[0.4, -0.1], [0.6, -0.14], [0.6, -0.02], [0.46, 0.22], [0.0, 0.38]]);
    let dome = iron(dome.uncapped().creased(25.0)).where_faces(|face| face.uv.y < 2.0, brass);
    let stud = |z: f32| spike(0.12, 0.36).pointing([0.3, 1.0, z * 2.0]).at([0.12, 0.22, z]).painted(BONE);
    (dome + stud(0.22) + stud(-0.22)).turned([0.0, 0.0, -68.0]).at([0.08, 0.0, 0.0])
}

pub fn arm() -> Mesh {
    let rings = [[-1.4, 0.22], [-0.9, 0.27], [-0.7, 0.25], [-0.42, 0.35], [0.0, 0.34], [0.2, 0.2]];
    let limb = stack(Section::round(8), &rings.map(|[y, radius]| [y, 0.0, radius, radius])).mesh().uncapped();
    let profile = [
        [0.2, -1.42],
        [0.42, -1.42],
        [0.41, -1.28],
        [0.37, -1.27],
        [0.36, -1.17],
        [0.4, -1.16],
        [0.34, -0.82],
        [0.2, -0.8],
    ];
    let gauntlet = iron(lathe(Section::round(8), &profile).uncapped().creased(25.0))
        .where_faces(|face| face.uv.y < 2.0, brass)
        .where_faces(|face| (2.0..5.0).contains(&face.uv.y), |seam| glowing(seam, MAGMA));
    limb.smooth().graded(&[(-0.8, SOOT), (-0.3, PLUM)]) + gauntlet
}

pub fn hand() -> Mesh {
    fist(0.7).graded(&[(-0.7, ASH), (-0.1, PLUM)])
}

pub fn leg() -> Mesh {
    let rings = [[0.3, 0.24], [0.7, 0.26], [0.87, 0.3], [1.15, 0.39], [1.5, 0.34]];
    let limb = stack(Section::round(8), &rings.map(|[y, radius]| [y, 0.0, radius, radius])).mesh().uncapped();
    let greave = iron(cuff(8, 0.33, 0.39, 0.36).creased(25.0)).at([0.0, 0.42, 0.0]);
    let hoof = foot(SIZE.leg.heel, SIZE.leg.toe, 0.34, 0.36).creased(25.0).graded(&[(0.0, ASH), (0.3, BONE)]);
    let cleft = hoof.decal(&[[-0.04, 0.03], [0.04, 0.03], [0.0, 0.3]], 0.005).painted(SOOT);
    limb.smooth().graded(&[(0.4, SOOT), (1.2, PLUM)]) + greave + hoof + cleft
}
