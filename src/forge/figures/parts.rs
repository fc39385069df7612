//! Parts that many figures share. They come in the place where the rig expects them.

use glam::{Vec3, vec3};

use crate::material::Material;
use crate::math::{circle, ramp, spline};
use crate::shape::{Loft, Mesh, Section, ball, glowing, lathe, rounded, skin, tube};

/// A left fist, `size` from the wrist to the knuckles, closed round a grip that runs along Z.
pub fn fist(size: f32) -> Mesh {
    let palm = Loft::new(Section::boxy(8, 0.35))
        .oval([0.1, -0.92, 0.0], 0.2, 0.36)
        .oval([0.06, -0.74, 0.0], 0.39, 0.5)
        .oval([0.02, -0.3, 0.0], 0.39, 0.46)
        .oval([0.0, 0.12, 0.0], 0.26, 0.28);
    let finger = |z: f32| {
        Loft::new(Section::boxy(6, 0.3))
            .ring([0.26, -0.58, z], 0.17)
            .ring([0.19, -0.89, z], 0.195)
            .ring([-0.2, -0.88, z], 0.19)
            .ring([-0.34, -0.55, z], 0.14)
            .mesh()
    };
    let thumb = Loft::new(Section::round(5))
        .ring([-0.05, -0.15, 0.25], 0.2)
        .ring([-0.2, -0.42, 0.5], 0.19)
        .ring([-0.38, -0.72, 0.38], 0.12);
    let fingers: Mesh = [-0.29, 0.0, 0.29].into_iter().map(finger).sum();
    (palm.level().mesh() + fingers + thumb.mesh()).smooth().scaled(Vec3::splat(size))
}

/// Puts a weapon, drawn upward from the middle of its grip with its edge toward +X, into a [`fist`].
pub fn gripped(weapon: Mesh, fist_size: f32) -> Mesh {
    weapon.turned([0.0, -90.0, 0.0]).turned([90.0, 0.0, 0.0]).at(vec3(-0.05, -0.62, 0.0) * fist_size)
}

/// A foot that stands on the origin. `uv.y` is below 1 on the sole, and reaches 5 at the ankle.
pub fn foot(heel: f32, toe: f32, half_width: f32, height: f32) -> Mesh {
    let (middle, half_length) = ((toe - heel) / 2.0, (toe + heel) / 2.0);
    Loft::new(Section::boxy(10, 0.25))
        .oval([0.0, 0.0, middle], half_width, half_length * 1.04)
        .oval([0.0, height * 0.18, middle], half_width * 1.04, half_length * 1.06)
        .oval([0.0, height * 0.48, middle], half_width * 0.97, half_length)
        .oval([0.0, height * 0.7, middle * 0.7], half_width * 0.82, half_length * 0.78)
        .oval([0.0, height * 0.86, middle * 0.1], half_width * 0.74, half_width * 0.84)
        .oval([0.0, height * 1.2, 0.0], half_width * 0.7, half_width * 0.72)
        .level()
        .mesh()
        .warped(|point| point * vec3(1.0 + 0.1 * point.z / toe, 1.0, 1.0))
}

/// A band with thickness round Y, from radius `lower` at y = 0 to `upper` at `height`: a cuff, a collar, a ferrule.
pub fn cuff(sides: usize, lower: f32, upper: f32, height: f32) -> Mesh {
    let profile = [[lower * 0.6, height * 0.1], [lower, 0.0], [upper, height], [upper * 0.6, height * 0.9]];
    lathe(Section::round(sides), &profile).uncapped()
}

/// A flared garment whose hem is cut into `teeth` points: a skirt, a mantle or a ruff of fur.
/// `rows` are `[height, side radius, front radius]` from the top down, and the points reach `tooth` beyond the last.
/// `uv.y` is below 1 underneath, 1 at the hem, and counts the rows upward from there.
pub fn dagged(teeth: usize, tooth: f32, rows: &[[f32; 3]]) -> Mesh {
    let section = Section::round(teeth * 2).0;
    let ring = |&[height, side, front]: &[f32; 3]| -> Vec<Vec3> {
        section.iter().map(|point| vec3(point.x * side, height, point.y * front)).collect()
    };
    let mut rings: Vec<Vec<Vec3>> = rows.iter().rev().map(ring).collect();
    for index in (0..section.len()).step_by(2) {
        let slope = (rings[0][index] - rings[1][index]).normalize();
        rings[0][index] += slope * tooth;
    }
    let lining = rings[1].iter().map(|&point| point * vec3(0.6, 1.0, 0.6)).collect();
    rings.insert(0, lining);
    skin(&rings).uncapped().creased(75.0)
}

/// A cone that stands on the origin.
pub fn spike(radius: f32, length: f32) -> Mesh {
    lathe(Section::round(5), &[[radius, 0.0], [0.0, length]]).uncapped().smooth()
}

/// A curved, pointed taper through `path`: a tusk, a horn or a lock of hair. `uv.y` runs from 0 to 2 at the tip.
pub fn horn(section: Section, path: [[f32; 3]; 3], radii: [f32; 2]) -> Loft {
    Loft::new(section).ring(path[0], radii[0]).ring(path[1], radii[1]).ring(path[2], 0.0).curved(2)
}

/// A rivet or a gem that faces +Z.
pub fn stud(radius: f32) -> Mesh {
    lathe(Section::round(6), &[[radius, 0.0], [radius * 0.65, radius * 0.55], [0.0, radius * 0.75]])
        .uncapped()
        .pointing(Vec3::Z)
}

pub fn pouch(radii: [f32; 3], leather: u32, flap: u32) -> Mesh {
    let lid = rounded(Vec3::from(radii) * vec3(1.1, 0.5, 1.15), 0.5, 8).at([0.0, radii[1] * 0.55, 0.0]);
    rounded(radii, 0.45, 8).tapered(|height| 1.0 - 0.12 * height / radii[1]).painted(leather) + lid.painted(flap)
}

/// An outline for [`Mesh::decal`].
pub fn ellipse(center: [f32; 2], radii: [f32; 2], sides: usize) -> Vec<[f32; 2]> {
    let around = (0..sides).map(|side| circle(side as f32 / sides as f32));
    around.map(|point| [center[0] + point.x * radii[0], center[1] + point.y * radii[1]]).collect()
}

/// A pair of angry, glowing eyes, cut from a skull about the origin that is half a metre wide.
pub fn glare(skull: &Mesh, glow: Material) -> Mesh {
    let socket = [[0.035, 0.01], [0.09, -0.026], [0.165, -0.018], [0.198, 0.04], [0.19, 0.11], [0.04, 0.06]];
    let ball = [[0.062, 0.018], [0.1, -0.006], [0.155, 0.002], [0.18, 0.045], [0.172, 0.085], [0.07, 0.05]];
    let eye = skull.decal(&socket, 0.003).painted(0x30181c)
        + glowing(skull.decal(&ball, 0.006), glow)
        + skull.decal(&ellipse([0.118, 0.028], [0.016, 0.024], 6), 0.009).painted(0x30100c);
    eye.mirrored()
}

/// A slit left eye that looks along +Z, sunk in a dark socket under a `brow` that slants down toward the nose.
pub fn scowling_eye(radius: f32, glow: Material, brow: u32) -> Mesh {
    const SOCKET: u32 = 0x140c1c;
    let globe = ball([1.0, 0.62, 0.42], 10).at([0.0, 0.0, 0.24]);
    let pupil = globe.decal(&ellipse([-0.1, 0.05], [0.17, 0.52], 6), 0.03);
    let ridge = [[-1.45, 0.1, 0.2, 0.16], [-0.6, 0.52, 0.45, 0.36], [0.7, 0.66, 0.3, 0.38], [1.9, 0.8, -0.35, 0.0]];
    let ridge = tube(Section::round(5), &ridge).curved(2).mesh().creased(50.0).painted(brow);
    let eye = (ball([1.35, 0.98, 0.46], 10) + pupil).painted(SOCKET) + glowing(globe, glow) + ridge;
    eye.turned([0.0, 0.0, 16.0]).scaled([radius; 3])
}

/// A dish that stands on the origin and faces +Z: round when `point` is 0, and a leaf when it is 1.
pub fn ear(width: f32, height: f32, point: f32, [fur, hollow]: [u32; 2]) -> Mesh {
    lathe(Section::round(10), &[[0.0, -0.4], [0.75, -0.22], [1.0, 0.15], [0.78, 0.2], [0.0, -0.12]])
        .painted(fur)
        .where_faces(|face| face.uv.y > 3.0, |inside| inside.painted(hollow))
        .turned([90.0, 0.0, 0.0])
        .tapered(|up| 1.0 - 0.7 * point * ramp(-0.4, 1.2, up))
        .at(Vec3::Y)
        .scaled([width / 2.0, height / 2.0, width / 2.0])
}

/// A chain of so many `links` on a curve through `path`. Its thickness follows from the length of a link.
pub fn chain(path: &[Vec3], links: usize) -> Mesh {
    let point = |link: usize| spline(path, (link * (path.len() - 1)) as f32 / links as f32);
    let hoop = lathe(Section::round(6), &[[0.5, 0.0], [1.0, -0.26], [1.0, 0.26], [0.5, 0.0]]).smooth();
    let link = |index: usize| {
        let span = point(index + 1) - point(index);
        let upright = hoop.clone().turned([90.0, 0.0, 0.0]).scaled(Vec3::new(0.46, 0.72, 0.46) * span.length());
        upright.turned([0.0, 90.0 * index as f32 + 20.0, 0.0]).pointing(span).at(point(index) + span / 2.0)
    };
    (0..links).map(link).sum::<Mesh>().made_of(Material::METAL)
}
