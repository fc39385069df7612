//! The face: bare heartwood between locks of bark, with its eyes closed. It weeps less with each Soul, and smiles
//! at the last.

use glam::{Vec2, Vec3, vec2, vec3};

use super::{Life, strand, trunk};
use crate::math::{circle, mix, ramp};
use crate::noise::noise;
use crate::scenery::{ROUGH, glow};
use crate::shape::{Loft, Mesh, Section, ball, skin};

const CENTER: Vec2 = vec2(0.0, 2.5);
const RADII: Vec2 = vec2(0.98, 1.12);
const EYE: Vec2 = vec2(0.43, 2.7);
const CHEEK: Vec2 = vec2(0.52, 2.2);

/// 1 at `center` and at its mirror image, and 0 beyond `radius`.
fn near(center: Vec2, radius: f32, at: Vec2) -> f32 {
    ramp(radius, 0.0, at.abs().distance(center))
}

/// The point of the face that is seen at (x, y) from +Z, raised by `lift`.
fn on_face(x: f32, y: f32, lift: f32) -> Vec3 {
    let at = vec2(x, y);
    let dome = 0.26 * ramp(1.05, 0.55, ((at - CENTER) / RADII).length()) - 0.08;
    let relief = 0.1 * near(CHEEK, 0.42, at) - 0.09 * near(EYE, 0.4, at) + 0.1 * near(vec2(0.0, 1.62), 0.4, at);
    trunk::front(x, y) + Vec3::Z * (dome + relief + lift)
}

/// A raised line over the face, through `[x, y, radius]` points.
fn line(points: &[[f32; 3]], lift: f32) -> Mesh {
    strand(4, &points.iter().map(|&[x, y, radius]| (on_face(x, y, lift), radius)).collect::<Vec<_>>())
}

pub fn build(life: Life) -> Mesh {
    let tone = |part: Mesh, light: f32| part.painted_by(|_| life.bark(light));
    let grief = 1.0 - life.share();
    let lash =
        line(&[[0.17, 2.72, 0.01], [0.33, 2.58, 0.05], [0.55, 2.55, 0.055], [0.77, 2.66 - 0.08 * grief, 0.0]], 0.035);
    let lid = ball([0.26, 0.16, 0.085], 8).turned([-18.0, 22.0, -10.0]).at(on_face(EYE.x + 0.01, EYE.y, 0.0));
    let (inner, outer) = (3.17 + 0.12 * grief, 2.9 - 0.06 * grief);
    let brow = [[0.12, inner, 0.0], [0.27, inner - 0.07, 0.07], [0.55, outer + 0.15, 0.065], [0.8, outer, 0.0]];
    let side = tone(lash, 0.0) + tone(lid, 0.9) + tone(line(&brow, 0.02), 0.25);

    let corner = mix(0.13, -0.27, grief);
    let mouth = [
        [-0.36, 1.9 + corner, 0.01],
        [-0.17, 1.9 + corner * 0.15, 0.042],
        [0.17, 1.9 + corner * 0.15, 0.042],
        [0.36, 1.9 + corner, 0.01],
    ];
    let lip = line(&[[-0.16, 1.76, 0.0], [0.0, 1.77, 0.05], [0.16, 1.76, 0.0]], 0.0);
    let wood =
        mask(life) + nose(life) + side.mirrored() + locks(life) + tone(line(&mouth, 0.015), 0.0) + tone(lip, 0.72);
    wood.made_of(ROUGH) + tears(grief).mirrored()
}

/// Cords of bark that run down from the fork, part round the face and sink into the roots.
fn locks(life: Life) -> Mesh {
    let lock = |points: &[[f32; 3]]| {
        strand(4, &points.iter().map(|&[x, y, radius]| (trunk::front(x, y), radius)).collect::<Vec<_>>())
    };
    let long = lock(&[[0.02, 4.6, 0.0], [0.2, 3.85, 0.24], [0.86, 3.15, 0.24], [1.0, 2.0, 0.2], [0.72, 0.8, 0.08]]);
    let short = lock(&[[0.5, 4.4, 0.0], [0.72, 3.7, 0.2], [1.14, 2.7, 0.17], [1.25, 1.3, 0.0]]);
    life.grained((long + short).mirrored(), 0.36)
}

fn mask(life: Life) -> Mesh {
    const SIDES: usize = 24;
    const RINGS: usize = 8;
    let ring = |ring: usize| {
        let points = (0..SIDES).map(|side| circle(side as f32 / SIDES as f32) * (1.0 - ring as f32 / RINGS as f32));
        points.map(|point| CENTER + point * RADII * 1.04).map(|at| on_face(at.x, at.y, 0.0)).collect()
    };
    skin(&(0..=RINGS).map(ring).collect::<Vec<_>>()).uncapped().smooth().painted_by(|vertex| {
        let at = vertex.position.truncate();
        let grain = 0.14 * noise(6, vec3(at.x * 6.0, at.y * 0.8, 0.0));
        let modelling = 0.12 * near(CHEEK, 0.4, at) - 0.4 * near(EYE, 0.46, at);
        life.bark(0.36 + 0.44 * ramp(0.0, 3.0, vertex.uv.y) + modelling + grain)
    })
}

fn nose(life: Life) -> Mesh {
    Loft::new(Section::round(6))
        .oval(on_face(0.0, 2.13, 0.0), 0.09, 0.05)
        .oval(on_face(0.0, 2.23, 0.04), 0.17, 0.17)
        .oval(on_face(0.0, 2.48, 0.0), 0.11, 0.13)
        .oval(on_face(0.0, 3.0, -0.04), 0.08, 0.05)
        .level()
        .mesh()
        .smooth()
        .painted_by(|vertex| life.bark(0.55 + 0.45 * vertex.normal.z.max(0.0) * ramp(0.0, 1.0, vertex.uv.y)))
}

/// A trail down the left cheek, which ends in a drop.
fn tears(grief: f32) -> Mesh {
    if grief == 0.0 {
        return Mesh::default();
    }
    let down = |share: f32, radius: f32| {
        let fall = share * (0.25 + 0.4 * grief);
        [0.5 + 0.1 * circle(fall * 0.75).y - 0.08 * fall, 2.52 - fall, radius]
    };
    let trail = line(&[down(0.0, 0.035), down(0.55, 0.028), down(0.86, 0.07), down(1.0, 0.0)], 0.02);
    trail.painted(0x305070).made_of(glow("Tears", 0x70b8e0, 0.6))
}
