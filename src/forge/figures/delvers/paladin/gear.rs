//! The Paladin's hammer, shield and halo, which all bear the sun.

use glam::Vec3;

use crate::figures::delvers::person::{Dye, gilded, rod, star};
use crate::figures::parts::stud;
use crate::material::Material;
use crate::shape::{Mesh, Section, around, extrude, glowing, lathe, symmetrical};

pub const PLATE: Dye = [0x747890, 0xf4f0e8];
/// Worn at the joints, to part one white plate from the next.
pub const MAIL: Dye = [0x1c2034, 0x404864];
pub const COBALT: Dye = [0x1c389c, 0x3870f0];
const SUNLIGHT: Material = Material::glow("Sunlight", 0xffc840, 1.3);

pub fn polished(part: Mesh, [low, high]: [f32; 2]) -> Mesh {
    part.graded(&[(low, PLATE[0]), (high, PLATE[1])]).made_of(Material::METAL)
}

/// Level, so that it is a sun to the camera whichever way she faces.
pub fn halo() -> Mesh {
    let ring = lathe(Section::round(16), &[[0.23, 0.0], [0.265, -0.02], [0.3, 0.0], [0.265, 0.02], [0.23, 0.0]]);
    let ray = lathe(Section::round(4), &[[0.055, 0.0], [0.0, 0.15]]).uncapped().scaled([1.0, 1.0, 0.4]);
    glowing(ring + around(8, ray.turned([90.0, 0.0, 0.0]).at([0.0, 0.0, 0.28])), SUNLIGHT)
}

pub fn hammer() -> Mesh {
    let haft = rod(&[[0.034, -0.22], [0.038, 0.6]]).painted(COBALT[0]);
    let fittings = rod(&[[0.0, -0.32], [0.062, -0.25], [0.035, -0.19]]) + rod(&[[0.04, 0.42], [0.075, 0.54]]);
    let profile = [[0.11, 0.0], [0.11, 0.08], [0.125, 0.16], [0.155, 0.17], [0.155, 0.25], [0.12, 0.28]];
    let half = lathe(Section::boxy(8, 0.75), &profile).faceted().painted(0xb0b8cc).made_of(Material::METAL);
    let half = half.where_faces(|face| face.uv.y < 3.0, |neck| neck.painted(MAIL[1]));
    let head = half.where_faces(|face| face.uv.y < 1.0, gilded).pointing(Vec3::X).mirrored();
    let seal = glowing(stud(0.07), SUNLIGHT).at([0.0, 0.0, 0.105]);
    let head = head + around(2, seal) + gilded(rod(&[[0.06, 0.1], [0.0, 0.24]]));
    haft + gilded(fittings) + head.at([0.0, 0.66, 0.0])
}

/// It faces -Z, which in a fist is the back of the hand.
pub fn shield() -> Mesh {
    let outline = symmetrical(&[[0.0, -0.68], [0.29, -0.56], [0.31, 0.38], [0.2, 0.4], [0.0, 0.5]]);
    let field = extrude(&outline, 0.085, 0.0).scaled([0.82, 0.9, 1.0]).at([0.0, -0.008, 0.0]);
    let sun = gilded(extrude(&star(10, 0.245, 0.14), 0.02, 0.0))
        + glowing(lathe(Section::round(10), &[[0.115, 0.0], [0.08, 0.04], [0.0, 0.055]]).pointing(Vec3::Z), SUNLIGHT);
    let front = polished(extrude(&outline, 0.065, 0.02), [-1.0, 0.0])
        + field.graded(&[(-0.7, COBALT[0]), (0.1, COBALT[1])])
        + sun.at([0.0, -0.02, 0.048]);
    front.at([0.0, 0.08, 0.15]).turned([0.0, 162.0, 0.0])
}
