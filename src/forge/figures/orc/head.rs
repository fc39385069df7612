//! The Orc's head, drawn about its middle.

use glam::{Affine3, Mat3, Vec3, vec3};

use super::{BONE, BONE_SHADE, RED, Skin};
use crate::color::gradient;
use crate::figures::parts::{cuff, glare, horn, spike};
use crate::material::Material;
use crate::math::ramp;
use crate::shape::{Loft, Mesh, Section};

pub const PLACE: Affine3 =
    Affine3 { matrix3: Mat3::from_diagonal(Vec3::splat(1.12)), translation: vec3(0.0, 1.79, 0.25) };
pub const JAW_HINGE: Vec3 = vec3(0.0, -0.1, -0.1);
pub const TOPKNOT: [Vec3; 2] = [vec3(0.0, 0.34, -0.1), vec3(0.0, 0.36, -0.4)];

const MOUTH: u32 = 0x4a1418;
const EYE: Material = Material::glow("Eye", 0xffc000, 1.1);

pub fn skull(skin: Skin) -> Mesh {
    let cranium = Loft::new(Section::boxy(14, 0.2))
        .oval([0.0, -0.17, 0.03], 0.22, 0.22)
        .oval([0.0, -0.07, 0.02], 0.27, 0.26)
        .oval([0.0, 0.03, 0.0], 0.255, 0.245)
        .oval([0.0, 0.13, -0.015], 0.235, 0.225)
        .oval([0.0, 0.21, -0.035], 0.185, 0.18)
        .oval([0.0, 0.26, -0.05], 0.09, 0.09)
        .level()
        .mesh()
        .graded(&[(-0.1, skin.plain), (0.2, skin.light)])
        .where_faces(|face| face.uv.y == 0.0, |palate| palate.painted(MOUTH));
    let brow = Loft::new(Section::round(5))
        .oval([0.0, 0.045, 0.23], 0.03, 0.036)
        .oval([0.08, 0.082, 0.218], 0.042, 0.046)
        .oval([0.18, 0.128, 0.168], 0.038, 0.046)
        .oval([0.235, 0.11, 0.06], 0.015, 0.02)
        .mesh()
        .smooth()
        .graded(&[(0.03, skin.brow[0]), (0.19, skin.brow[1])]);
    let nose = Loft::new(Section::round(6))
        .oval([0.0, -0.065, 0.27], 0.06, 0.03)
        .oval([0.0, -0.035, 0.275], 0.088, 0.06)
        .oval([0.0, 0.005, 0.26], 0.055, 0.052)
        .oval([0.0, 0.07, 0.225], 0.03, 0.025)
        .level()
        .mesh()
        .smooth()
        .graded(&[(-0.07, skin.shade), (-0.01, skin.light)]);
    glare(&cranium, EYE) + (brow + ear(skin)).mirrored() + nose + cranium
}

fn ear(skin: Skin) -> Mesh {
    Loft::new(Section(
        vec![[0.0, -0.2], [0.55, 0.7], [1.0, 0.3], [0.0, -1.2], [-1.0, 0.3], [-0.55, 0.7]]
            .into_iter()
            .map(Into::into)
            .collect(),
    ))
    .oval([0.22, 0.0, 0.0], 0.06, 0.035)
    .oval([0.32, 0.04, -0.02], 0.092, 0.05)
    .ring([0.48, 0.19, -0.08], 0.0)
    .front([0.0, 0.4, 1.0])
    .mesh()
    .uncapped()
    .creased(80.0)
    .painted(skin.plain)
    .where_faces(
        |face| !(0.17..0.83).contains(&face.uv.x),
        |hollow| hollow.painted_by(|v| gradient(&[(1.0, 0x96483c), (2.4, skin.plain)], v.uv.y)),
    )
}

/// An underbite, with a lip round a dark mouth.
pub fn jaw(skin: Skin) -> Mesh {
    let bone = Loft::new(Section::boxy(12, 0.3))
        .oval([0.0, -0.33, 0.16], 0.15, 0.16)
        .oval([0.0, -0.28, 0.13], 0.235, 0.245)
        .oval([0.0, -0.18, 0.075], 0.295, 0.275)
        .oval([0.0, -0.13, 0.085], 0.292, 0.282)
        .oval([0.0, -0.112, 0.09], 0.262, 0.255)
        .oval([0.0, -0.16, 0.08], 0.2, 0.2)
        .level()
        .mesh()
        .smooth()
        .graded(&[(-0.36, skin.shade), (-0.24, skin.plain), (-0.1, skin.light)])
        // The jawbone rises to its hinge, and sinks into the cheeks there.
        .warped(|p| vec3(p.x * (1.0 - 0.2 * ramp(0.15, -0.15, p.z)), p.y + 0.09 * ramp(0.3, -0.05, p.z), p.z))
        .where_faces(|face| face.uv.y > 4.0, |mouth| mouth.painted(MOUTH));
    let tusk =
        horn(Section::round(6), [[0.16, -0.15, 0.265], [0.225, -0.045, 0.315], [0.262, 0.09, 0.3]], [0.052, 0.044])
            .mesh()
            .uncapped()
            .smooth()
            .graded(&[(-0.14, BONE_SHADE), (-0.02, BONE)]);
    let tooth = spike(0.034, 0.085).at([0.06, -0.135, 0.315]).painted(BONE);
    bone + (tusk + tooth).mirrored()
}

pub fn topknot() -> Mesh {
    let tuft = |path: [[f32; 3]; 3], radius: f32| {
        horn(Section::round(5), path, [0.04, radius])
            .mesh()
            .uncapped()
            .painted_by(|v| gradient(&[(0.0, 0x7e201c), (0.9, RED), (2.0, 0xf07434)], v.uv.y))
    };
    let ring = cuff(8, 0.075, 0.068, 0.085).turned([-16.0, 0.0, 0.0]).at([0.0, 0.245, -0.06]).painted(BONE);
    ring + tuft([[0.0, 0.29, -0.07], [0.0, 0.45, -0.18], [0.0, 0.36, -0.46]], 0.09)
        + tuft([[0.0, 0.29, -0.07], [0.07, 0.39, -0.17], [0.15, 0.26, -0.36]], 0.065).mirrored()
}
