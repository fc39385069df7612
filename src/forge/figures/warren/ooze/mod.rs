//! The ooze: a gaping green blob, stuck with what is left of its last meal.

mod jelly;

use glam::{Vec3, vec3};

use super::parts::{bone, coin, rod, skull};
use super::{BONE, CRIMSON, GOLD, IRON, SHADOW, STEEL, WOOD};
use crate::figures::parts::{ellipse, stud};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::shape::{Mesh, Section, ball, extrude, lathe};
use jelly::Jelly;

const SLIME: Material = Material { roughness: 0.2, ..Material::glow("Slime", 0x20a060, 0.18) };
const GREENS: [(f32, u32); 3] = [(0.0, 0x18705c), (0.35, 0x38b878), (0.85, 0xa0ec90)];
const DEPTHS: u32 = 0x08302c;

pub fn build() -> Model {
    let jelly = Jelly::new();
    let stuck = |part: Mesh, at: [f32; 3]| jelly.embed(part, at.into());
    let mesh = jelly.bind(blob())
        + jelly.impale(sword().pointing([0.42, 1.0, -0.3]).at([0.1, 0.55, -0.08]))
        + stuck(eye(0.125), [-0.14, 0.66, 0.25])
        + stuck(eye(0.09), [0.15, 0.62, 0.29])
        + stuck(skull(0.15).turned([-35.0, -40.0, 20.0]), [-0.44, 0.4, 0.1])
        + stuck(bone(0.4).pointing([-0.6, 1.0, -0.4]), [-0.18, 0.62, -0.14])
        + stuck(bone(0.3).pointing([1.0, 0.5, 0.5]), [0.44, 0.24, 0.2])
        + stuck(shield().pointing([0.2, 0.8, -1.0]), [0.02, 0.42, -0.43])
        + stuck(arrow().pointing([1.0, 0.7, -0.2]), [0.36, 0.42, -0.1])
        + stuck(coin(0.075).pointing([0.2, 0.5, 1.0]), [0.33, 0.45, 0.25])
        + stuck(coin(0.065).pointing([-0.6, 0.6, 0.5]), [-0.34, 0.25, 0.42]);
    jelly.into_model(mesh.occluded(0.1, SHADOW))
}

fn blob() -> Mesh {
    let profile = [
        [0.48, 0.0],
        [0.57, 0.05],
        [0.56, 0.14],
        [0.5, 0.25],
        [0.45, 0.38],
        [0.39, 0.52],
        [0.32, 0.66],
        [0.22, 0.77],
        [0.1, 0.83],
        [0.0, 0.84],
    ];
    let lobed = |point: Vec3| {
        let bearing = libm::atan2f(point.x, point.z) / std::f32::consts::TAU;
        let swell =
            1.0 + (0.11 * circle(6.0 * bearing).x + 0.05 * circle(2.0 * bearing + 0.2).x) * ramp(0.45, 0.0, point.y);
        point * vec3(swell, 1.0, swell)
    };
    let body = lathe(Section::round(36), &profile).warped(lobed).smooth();
    let maw = body.decal(&ellipse([0.0, 0.37], [0.22, 0.11], 12), 0.004).painted(DEPTHS);
    let drip = |(x, length): (f32, f32)| body.decal(&ellipse([x, 0.47], [0.032, length], 6), 0.009);
    let drips: Mesh = [(-0.11, 0.1), (0.0, 0.07), (0.1, 0.14)].into_iter().map(drip).sum();
    let bubble = |(at, radius): ([f32; 3], f32)| ball([radius; 3], 6).at(at).painted(0xc8f8b0);
    let bubbles = [
        ([-0.03, 0.82, 0.02], 0.07),
        ([0.1, 0.79, 0.1], 0.045),
        ([0.36, 0.2, -0.38], 0.08),
        ([-0.4, 0.3, -0.26], 0.07),
    ];
    ((body + drips).graded(&GREENS) + bubbles.into_iter().map(bubble).sum()).made_of(SLIME) + maw
}

fn eye(radius: f32) -> Mesh {
    let globe = ball([1.0; 3], 10).painted(BONE);
    let iris = globe.decal(&ellipse([0.0, 0.0], [0.58; 2], 8), 0.02).painted(0xf09020);
    let pupil = globe.decal(&ellipse([0.0, 0.0], [0.34; 2], 8), 0.04).painted(DEPTHS);
    (globe + iris + pupil).turned([-28.0, 0.0, 0.0]).scaled([radius; 3])
}

/// Point down, at the origin.
fn sword() -> Mesh {
    let blade = extrude(&[[0.0, -0.05], [0.06, 0.08], [0.065, 0.56], [-0.065, 0.56], [-0.06, 0.08]], 0.04, 0.02);
    let hilt = rod([-0.17, 0.57, 0.0], [0.17, 0.57, 0.0], 0.032) + ball([0.05; 3], 6).at([0.0, 0.79, 0.0]);
    blade.painted(STEEL) + hilt.painted(GOLD) + rod([0.0, 0.57, 0.0], [0.0, 0.77, 0.0], 0.028).painted(CRIMSON)
}

fn shield() -> Mesh {
    let boards = lathe(Section::round(10), &[[0.22, -0.02], [0.22, 0.04], [0.18, 0.045], [0.0, 0.07]]).painted(WOOD);
    let boss = stud(0.07).turned([-90.0, 0.0, 0.0]).at([0.0, 0.06, 0.0]).painted(STEEL);
    boards.where_faces(|face| face.uv.y < 2.0, |rim| rim.painted(IRON)) + boss
}

fn arrow() -> Mesh {
    let vanes =
        extrude(&[[0.0, 0.24], [0.06, 0.32], [0.06, 0.44], [0.0, 0.39], [-0.06, 0.44], [-0.06, 0.32]], 0.015, 0.0);
    rod(Vec3::ZERO, [0.0, 0.4, 0.0], 0.016).painted(WOOD) + vanes.painted(CRIMSON)
}
