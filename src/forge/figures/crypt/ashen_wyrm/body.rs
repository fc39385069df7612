//! The Ashen Wyrm's trunk, neck, tail, legs and wings.

use glam::{Vec3, vec3};

use super::{ASH, CINDER, SOOT, TAIL};
use crate::color::gradient;
use crate::figures::anger::parts::flame;
use crate::figures::crypt::BONE;
use crate::figures::crypt::parts::{Webbing, limb, paw, top_lit};
use crate::figures::parts::spike;
use crate::math::spline;
use crate::noise::noise;
use crate::rig::plans::LegSize;
use crate::shape::{Mesh, Section, Vertex, glowing, tube};

const WING: Webbing = Webbing {
    wrist: vec3(0.74, 0.0, 0.34),
    fan: &[
        vec3(-0.06, 0.0, 0.06),
        vec3(-0.06, 0.0, -0.5),
        vec3(0.56, 0.0, -0.92),
        vec3(1.1, 0.0, -0.8),
        vec3(1.42, 0.0, -0.14),
    ],
    bone: 0.045,
};

/// Ash-grey hide, split along the lines where a noise changes sign.
fn cracked(part: Mesh) -> Mesh {
    const HALF_WIDTH: f32 = 0.05;
    // Kept in `uv.x`, the noise runs straight across each triangle, so both edges of a crack follow the same line.
    top_lit(part.smooth(), ASH)
        .each_vertex(|v| v.uv.x = noise(7, v.position * 4.3))
        .patched(|v| v.uv.x - HALF_WIDTH, |low| low.patched(|v| -v.uv.x - HALF_WIDTH, |crack| glowing(crack, CINDER)))
}

/// A charred plate on the spine, which leans back.
fn fin(height: f32, toward: Vec3, at: Vec3) -> Mesh {
    spike(height * 0.42, height).scaled([0.5, 1.0, 1.0]).pointing(toward).at(at).faceted().painted(SOOT)
}

pub fn trunk() -> Mesh {
    let rings = [[0.74, -0.76, 0.24], [0.78, -0.45, 0.36], [0.88, -0.05, 0.42], [0.98, 0.28, 0.42], [1.02, 0.56, 0.2]];
    let barrel =
        tube(Section::round(10), &rings.map(|[y, z, radius]| [0.0, y, z, radius])).front(Vec3::Y).curved(2).mesh();
    let ridge = |&[y, z, radius]: &[f32; 3]| fin(0.34, vec3(0.0, 1.0, -0.5), vec3(0.0, y + radius - 0.06, z));
    cracked(barrel.scaled([1.12, 1.0, 1.0])) + rings[..3].iter().map(ridge).sum()
}

/// The fire shows between the plates of the throat.
pub fn neck() -> Mesh {
    let rings = [[0.95, 0.32, 0.35], [1.35, 0.5, 0.27], [1.7, 0.42, 0.21], [2.03, 0.36, 0.18], [2.32, 0.54, 0.17]];
    let column = tube(Section::round(8), &rings.map(|[y, z, radius]| [0.0, y, z, radius])).curved(2).mesh().uncapped();
    let is_throat = |around: f32| !(0.125..0.875).contains(&around);
    let throat = column.clone().smooth().without(|face| !is_throat(face.uv.x)).painted(ASH[0]);
    let throat = (0..8).fold(throat, |throat, band| {
        let within = |face: &Vertex| (face.uv.y * 2.0) as u8 == band;
        let seam = |plate: Mesh| plate.patched(|v| v.uv.y * 2.0 - f32::from(band) - 0.3, |gap| glowing(gap, CINDER));
        throat.where_faces(within, seam)
    });
    let ridge = |&[y, z, radius]: &[f32; 3]| fin(0.3, vec3(0.0, 0.6, -1.0), vec3(0.0, y, z - radius + 0.05));
    throat + cracked(column.without(|face| is_throat(face.uv.x))) + rings[1..].iter().map(ridge).sum()
}

/// `uv.y` counts the points of [`TAIL`], on its fins and its flame too.
pub fn tail() -> Mesh {
    const RADII: [f32; 7] = [0.26, 0.22, 0.19, 0.16, 0.13, 0.095, 0.05];
    let rings: Vec<[f32; 4]> = TAIL.iter().zip(RADII).map(|(at, radius)| at.extend(radius).to_array()).collect();
    let coil = tube(Section::round(7), &rings).front(Vec3::Y).curved(2).mesh().uncapped();
    let carried = |part: Mesh, along: f32| part.each_vertex(|v| v.uv.y = along);
    let ridge = |along: f32| {
        let (at, radius) = (spline(&TAIL, along), spline(&RADII, along));
        let lean = Vec3::Y + spline(&TAIL, along + 0.5) - at;
        carried(fin(0.12 + radius * 0.8, lean, at + Vec3::Y * radius * 0.8), along)
    };
    let fins: Mesh = [0.8, 1.6, 2.4, 3.2, 4.0, 4.8].into_iter().map(ridge).sum();
    cracked(coil) + fins + carried(flame(0.46).pointing([-0.1, 1.0, 0.6]).at(TAIL[6] - Vec3::Y * 0.05), 6.0)
}

pub fn leg(size: LegSize, haunch: f32) -> Mesh {
    let top = size.root.y;
    let profile = [
        [0.1, 0.12],
        [0.12, top * 0.4],
        [haunch * 0.7, top * 0.6],
        [haunch, top * 0.92],
        [haunch * 0.6, top + 0.16],
        [0.0, top + 0.2],
    ];
    cracked(limb(7, &profile)) + paw(size, 0.15, ASH[1], BONE)
}

/// Burnt back unevenly between the fingers, and still smouldering along the edge.
pub fn wing() -> Mesh {
    let web = WING
        .membrane(5, 2, |across| 0.8 + 0.24 * noise(11, Vec3::X * across * 37.0))
        .painted_by(|v| gradient(&[(0.1, ASH[1]), (0.55, 0x58444c), (1.0, 0x601c10)], v.uv.y))
        .where_faces(|face| face.uv.x > 0.25, |free| free.patched(|v| 0.945 - v.uv.y, |edge| glowing(edge, CINDER)));
    web.thickened(0.02, |underside| underside) + WING.bones().painted(ASH[2])
}
