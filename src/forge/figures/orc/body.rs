//! The Orc's trunk and limbs, and the hides that it wears.

use glam::Vec3;

use super::*;
use crate::color::gradient;
use crate::figures::parts::{cuff, dagged, fist, foot, spike, stud};
use crate::material::Material;
use crate::shape::{Loft, Section, extrude, rounded};

pub fn torso() -> Mesh {
    let trunk = Loft::new(Section::boxy(12, 0.12))
        .oval([0.0, 0.8, 0.0], 0.31, 0.25)
        .oval([0.0, 0.96, 0.025], 0.345, 0.3)
        .oval([0.0, 1.1, 0.035], 0.365, 0.325)
        .oval([0.0, 1.26, 0.0], 0.4, 0.305)
        .oval([0.0, 1.44, -0.025], 0.45, 0.32)
        .oval([0.0, 1.6, -0.04], 0.4, 0.28)
        .oval([0.0, 1.72, -0.02], 0.2, 0.18)
        .level()
        .mesh()
        .painted_by(|v| gradient(&[(-0.3, SKIN_SHADE), (0.05, SKIN), (0.36, SKIN_LIGHT)], v.position.z));
    let chest = rounded([0.2, 0.15, 0.11], 0.25, 8)
        .turned([-8.0, 18.0, 8.0])
        .at([0.175, 1.39, 0.205])
        .graded(&[(1.26, SKIN), (1.42, SKIN_LIGHT)]);
    let flesh = trunk + chest.without(|face| face.normal.z < -0.5).mirrored();
    let harness = flesh.strap([0.0, 1.3, 0.0], [-0.75, 1.0, 0.0], 0.1, 0.025).painted(LEATHER);
    let belt = flesh.strap([0.0, 0.91, 0.0], Vec3::Y, 0.16, 0.04).painted(LEATHER);
    flesh + harness + belt + pelt() + kilt()
}

fn pelt() -> Mesh {
    dagged(9, 0.14, &[[0.12, 0.12, 0.12], [0.09, 0.28, 0.26], [0.0, 0.38, 0.34]])
        .painted_by(|v| gradient(&[(0.9, PELT_LIGHT), (2.2, PELT)], v.uv.y))
        .creased(25.0)
        .turned([10.0, 20.0, 0.0])
        .at([0.0, 1.64, -0.06])
}

fn kilt() -> Mesh {
    let hide = dagged(7, 0.12, &[[0.86, 0.335, 0.28], [0.74, 0.41, 0.32], [0.66, 0.43, 0.335]])
        .graded(&[(0.54, PELT_LIGHT), (0.8, PELT)])
        .creased(25.0);
    let rag = [[-0.13, 0.0], [-0.14, -0.33], [-0.07, -0.28], [0.0, -0.42], [0.06, -0.31], [0.14, -0.36], [0.13, 0.0]];
    let flap = extrude(&rag, 0.03, 0.0).painted(WAR_PAINT).turned([-12.0, 0.0, 0.0]).at([0.0, 0.86, 0.33]);
    let boss = stud(0.125).scaled([1.0, 1.0, 0.6]).creased(20.0).painted(IRON_LIGHT).made_of(Material::METAL);
    hide + flap + boss.at([0.0, 0.91, 0.345])
}

pub fn arm() -> Mesh {
    let limb = Loft::new(Section::round(8))
        .ring([0.0, -0.66, 0.0], 0.1)
        .oval([0.0, -0.45, 0.0], 0.15, 0.15)
        .oval([0.0, -0.33, -0.005], 0.118, 0.125)
        .oval([0.0, -0.22, 0.01], 0.145, 0.168)
        .oval([0.0, -0.12, 0.0], 0.145, 0.155)
        .oval([0.015, -0.03, 0.0], 0.19, 0.195)
        .oval([0.0, 0.09, 0.0], 0.16, 0.17)
        .oval([-0.02, 0.16, 0.0], 0.06, 0.07)
        .level()
        .mesh()
        .smooth()
        .graded(&[(-0.4, SKIN), (0.12, SKIN_LIGHT)])
        .where_faces(|face| (3.0..4.0).contains(&face.uv.y), |band| band.painted(WAR_PAINT));
    let bracer = cuff(8, 0.128, 0.168, 0.18).at([0.0, -0.68, 0.0]).painted(LEATHER);
    let barb = spike(0.045, 0.11).pointing(Vec3::X).at([0.135, -0.58, 0.0]).painted(BONE);
    limb + bracer + barb
}

pub fn hand() -> Mesh {
    fist(FIST).graded(&[(-FIST, SKIN_LIGHT), (-0.1, SKIN)])
}

pub fn leg() -> Mesh {
    let limb = Loft::new(Section::round(8))
        .ring([0.0, 0.25, 0.0], 0.12)
        .ring([0.0, 0.45, 0.01], 0.14)
        .ring([0.0, 0.58, 0.0], 0.17)
        .ring([0.0, 0.78, 0.0], 0.15)
        .mesh()
        .uncapped()
        .graded(&[(0.3, SKIN_SHADE), (0.5, SKIN)]);
    let boot = foot(SIZE.heel, SIZE.toe, 0.15, 0.21).graded(&[(0.02, 0x3a2620), (0.14, LEATHER)]);
    let fur = dagged(5, 0.06, &[[0.37, 0.115, 0.115], [0.34, 0.16, 0.165], [0.26, 0.175, 0.18]])
        .graded(&[(0.2, PELT_LIGHT), (0.38, PELT)])
        .creased(25.0);
    limb + boot + fur
}
