//! The face: bare heartwood between two locks of bark, with its eyes closed. It weeps less with each Soul, and smiles
//! at the last.

use glam::{Vec2, Vec3, vec2};

use super::{Life, strand, trunk};
use crate::math::{circle, mix, ramp};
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
    let lash = line(&[[0.17, 2.72, 0.01], [0.33, 2.58, 0.05], [0.55, 2.55, 0.055], [0.77, 2.66 - 0.08 * grief, 0.0]], 0.035);
    let lid = ball([0.26, 0.16, 0.085], 8).turned([-18.0, 22.0, -10.0]).at(on_face(EYE.x + 0.01, EYE.y, 0.0));
    let brow = [[0.13, 3.1 + 0.14 * grief, 0.0], [0.26, 3.08 + 0.03 * grief, 0.075], [0.54, 3.06 - 0.1 * grief, 0.07], [0.8, 2.9 - 0.08 * grief, 0.0]];
    let lock = [[0.0, 3.72, 0.14], [0.55, 3.48, 0.2], [0.98, 2.75, 0.2], [0.98, 1.9, 0.16], [0.6, 1.15, 0.03]];
    let lock = strand(5, &lock.map(|[x, y, radius]| (trunk::front(x, y), radius)))
        .painted_by(|vertex| life.bark(0.42 + 0.16 * vertex.normal.y));
    let side = tone(lash, 0.0) + tone(lid, 0.9) + tone(line(&brow, 0.02), 0.25) + lock;

    let corner = mix(0.13, -0.09, grief);
    let mouth = [[-0.36, 1.84 + corner, 0.01], [-0.17, 1.84 + corner * 0.15, 0.042], [0.17, 1.84 + corner * 0.15, 0.042], [0.36, 1.84 + corner, 0.01]];
    let lip = line(&[[-0.2, 1.75, 0.0], [0.0, 1.73, 0.06], [0.2, 1.75, 0.0]], 0.0);
    let wood = mask(life) + nose(life) + side.mirrored() + tone(line(&mouth, 0.015), 0.0) + tone(lip, 0.72);
    wood.made_of(ROUGH) + tears(grief).mirrored()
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
        life.bark(0.5 + 0.38 * ramp(0.0, 2.5, vertex.uv.y) - 0.4 * near(EYE, 0.46, at) + 0.12 * near(CHEEK, 0.4, at))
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
        let fall = share * (0.2 + 0.62 * grief);
        [0.55 + 0.1 * circle(fall * 0.75).y - 0.08 * fall, 2.52 - fall, radius]
    };
    let trail = line(&[down(0.0, 0.035), down(0.55, 0.028), down(0.86, 0.07), down(1.0, 0.0)], 0.02);
    trail.painted(0x305070).made_of(glow("Tears", 0x90d0ff, 1.2))
}
