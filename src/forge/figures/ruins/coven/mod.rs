//! The coven that keeps its rites in the keep's cellars, and the robe that its members wear.

pub mod cultist;
pub mod hexer;

use glam::{Vec3, vec3};

use super::paints::{LEATHER, Paint, VOID, coated};
use super::slight::{FIST, SIZE};
use crate::figures::cloth::gown;
use crate::figures::parts::{dagged, fist, foot};
use crate::rig::Rig;
use crate::shape::{Mesh, Section, lathe, stack};

const HEM: [Vec3; 2] = [vec3(0.0, 0.66, 0.0), vec3(0.0, 0.2, 0.0)];

struct Habit {
    cloth: Paint,
    trim: Paint,
    mantle: Paint,
    /// How long the points of the mantle are.
    tatter: f32,
    skin: Paint,
}

impl Habit {
    /// The rig, and a bound body without a head.
    fn body(&self) -> (Rig, Mesh) {
        let (mut rig, arms, legs) = SIZE.rig();
        let hem = rig.add_trailer("Robe", rig.hips, &HEM, 0.35);
        let mesh = rig.torso(self.bodice())
            + hem.bind(self.skirt())
            + arms.over_shoulders(self.mantle())
            + arms.bind(self.sleeve(), coated(fist(FIST), self.skin))
            + legs.bind(leg());
        (rig, mesh)
    }

    fn bodice(&self) -> Mesh {
        let rings = [[0.7, 0.0, 0.21, 0.18], [0.84, 0.0, 0.21, 0.18], [1.04, 0.0, 0.26, 0.2], [1.2, 0.0, 0.16, 0.14]];
        let trunk = coated(stack(Section::round(10), &rings).mesh().uncapped(), self.cloth);
        coated(trunk.strap([0.0, 0.78, 0.0], Vec3::Y, 0.07, 0.035), self.trim) + trunk
    }

    fn skirt(&self) -> Mesh {
        let rings = [[0.23, 0.0, 0.37, 0.35], [0.29, 0.0, 0.36, 0.34], [0.5, 0.01, 0.3, 0.28], [0.76, 0.0, 0.2, 0.17]];
        let cloth = coated(gown(8, 0.03, &rings), self.cloth);
        let panel = cloth.decal(&[[-0.1, 0.29], [0.1, 0.29], [0.045, 0.76], [-0.045, 0.76]], 0.008);
        cloth.where_faces(|face| face.uv.y < 1.0, |border| coated(border, self.trim)) + coated(panel, self.mantle)
    }

    fn mantle(&self) -> Mesh {
        let rows = [[1.28, 0.1, 0.1], [1.21, 0.29, 0.22], [1.1, 0.38, 0.28], [1.06, 0.39, 0.29]];
        coated(dagged(8, self.tatter, &rows), self.mantle)
            .where_faces(|face| face.uv.y < 2.0, |edge| coated(edge, self.trim))
    }

    fn sleeve(&self) -> Mesh {
        let profile = [[0.04, -0.42], [0.14, -0.47], [0.13, -0.41], [0.09, -0.24], [0.085, -0.08], [0.06, 0.03]];
        coated(lathe(Section::round(8), &profile), self.cloth)
            .where_faces(|face| face.uv.y < 2.0, |cuff| coated(cuff, self.trim))
            .where_faces(|face| face.uv.y < 1.0, |inside| inside.painted(VOID))
    }
}

fn leg() -> Mesh {
    let shin = lathe(Section::round(6), &[[0.055, 0.1], [0.06, 0.34]]).uncapped();
    coated(shin + foot(SIZE.leg.heel, SIZE.leg.toe, 0.08, 0.12), LEATHER)
}
