//! The living parts of a mimic.

use glam::Vec3;

use crate::color::gradient;
use crate::figures::parts::{ellipse, foot, horn};
use crate::material::Material;
use crate::rig::plans::LegSize;
use crate::shape::{Loft, Mesh, Section, ball, glowing, lathe};

pub const HIDE: u32 = 0x8c4c9c;
pub const HIDE_SHADE: u32 = 0x4c285c;
pub const GUM: u32 = 0xc03858;
pub const GULLET: u32 = 0x38081c;
const TONGUE: u32 = 0xf06888;
const GLARE: Material = Material::glow("Glare", 0xffd020, 1.5);

pub fn shaded(mesh: Mesh) -> Mesh {
    mesh.occluded(0.1, 0x907088)
}

/// Stands on the origin, and hooks toward -Z.
pub fn tooth(length: f32) -> Mesh {
    let path = [[0.0, -0.02, 0.0], [0.0, length * 0.5, 0.01], [0.0, length, -length * 0.15]];
    let fang = horn(Section::round(4), path, [0.03 + length * 0.15, 0.02 + length * 0.11]).mesh().uncapped().smooth();
    fang.graded(&[(-0.02, 0xc8a878), (length * 0.5, 0xfff6e0)])
}

/// Looks along +Z from under a heavy lid, which slants down toward -X by `scowl` degrees.
pub fn eye(radius: f32, scowl: f32) -> Mesh {
    let globe = ball([1.0; 3], 10);
    let slit = globe.decal(&ellipse([0.0, -0.05], [0.19, 0.66], 8), 0.04).painted(0x200810);
    let dome = [[0.6, 0.3], [1.2, 0.3], [1.16, 0.58], [0.7, 1.02], [0.0, 1.16]];
    let lid = lathe(Section::round(10), &dome).uncapped().painted(HIDE).turned([-20.0, 0.0, scowl]);
    let socket = ball([1.22, 1.18, 0.7], 8).at([0.0, 0.0, -0.25]).painted(HIDE_SHADE);
    (glowing(globe, GLARE) + slit + lid + socket).scaled([radius; 3])
}

/// Lies along a `path` that runs toward +Z.
pub fn tongue(path: &[Vec3; 5], width: f32) -> Mesh {
    let groove = Section::radial(8, |turn| if turn == 0.0 { 0.35 } else { 1.0 });
    let rings = path.iter().zip([0.8, 0.9, 1.0, 0.8, 0.0]);
    let loft =
        rings.fold(Loft::new(groove), |loft, (&point, size)| loft.oval(point, width * size, width * size * 0.36));
    let muscle = loft.front(Vec3::Y).curved(3).mesh().uncapped().smooth();
    muscle.painted_by(|v| gradient(&[(0.0, GULLET), (1.0, GUM), (2.6, TONGUE)], v.uv.y))
}

pub fn clawed_leg(size: LegSize, girth: f32) -> Mesh {
    let top = size.root.y;
    let profile =
        [[0.55, 0.15], [0.62, 0.4], [0.85, 0.58], [1.0, 0.85], [0.0, 1.12]].map(|[out, up]| [out * girth, up * top]);
    let limb = lathe(Section::round(7), &profile).uncapped().smooth();
    let claw = |across: f32| {
        let root = [across * girth * 0.55, 0.06, size.toe - 0.07];
        tooth(0.13).turned([0.0, 180.0, 0.0]).turned([100.0, 22.0 * across, 0.0]).at(root)
    };
    (limb + foot(size.heel, size.toe - 0.04, girth * 0.85, 0.12)).graded(&[(-0.1, HIDE_SHADE), (0.2, HIDE)])
        + [-1.0, 0.0, 1.0].into_iter().map(claw).sum::<Mesh>().at([0.0, 0.02, -0.05])
}
