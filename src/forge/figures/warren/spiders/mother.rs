//! The Brood Mother: a vast, horned spider whose back is heaped with glowing eggs. They spill when she dies.

use glam::{Vec3, vec3};

use super::{Breed, Legs, STALK, abdomen, hatched};
use crate::color::hex;
use crate::figures::finish::resized;
use crate::figures::parts::horn;
use crate::figures::warren::{BONE, BONE_SHADE, CRIMSON};
use crate::material::Material;
use crate::math::{circle, ramp, rotation};
use crate::model::Model;
use crate::rig::{Prop, placed};
use crate::shape::{Mesh, Section, ball, lathe};

const SHELL: [u32; 2] = [0x2c1c44, 0x5c4080];
const YOLK: Material = Material::glow("Yolk", 0x98e020, 0.85);
const BELLY: Vec3 = vec3(0.46, 0.35, 0.48);
const BELLY_PLACE: Vec3 = vec3(0.0, 0.68, -0.44);
const BELLY_PITCH: Vec3 = vec3(22.0, 0.0, 0.0);

/// Which way each egg lies from the middle of the abdomen, and its radius.
const EGGS: [(Vec3, f32); 10] = [
    (vec3(0.0, 1.0, -0.1), 0.17),
    (vec3(0.55, 0.8, 0.25), 0.14),
    (vec3(-0.52, 0.8, 0.3), 0.125),
    (vec3(0.55, 0.7, -0.45), 0.13),
    (vec3(-0.58, 0.72, -0.35), 0.15),
    (vec3(-0.02, 0.62, -0.8), 0.135),
    (vec3(0.95, 0.3, -0.05), 0.115),
    (vec3(-0.95, 0.28, 0.08), 0.105),
    (vec3(0.55, 0.15, -0.8), 0.1),
    (vec3(-0.6, 0.15, -0.75), 0.11),
];

pub fn build() -> Model {
    let mut model = hatched(Breed {
        shell: SHELL,
        eye: Material::glow("Eye", 0xff3020, 1.4),
        head_size: 1.3,
        crest: horns(),
        abdomen: (abdomen(BELLY, SHELL, hourglass) + silk()).turned(BELLY_PITCH).at(BELLY_PLACE),
        legs: Legs {
            reach: 0.6,
            knee_height: 0.7,
            girth: 0.05,
            thorn: 0.2,
            colors: [0x745898, BONE],
            speed: 1.3,
            seconds: 0.56,
        },
        lunge: 0.24,
        lays: true,
    });
    (0..EGGS.len()).for_each(|index| add_egg(&mut model, index));
    resized(model, 1.75)
}

fn horns() -> Mesh {
    let tine = |roll: f32, length: f32| {
        let path = [[0.0, 0.11, -0.04], [0.0, 0.13 + length * 0.5, -0.09], [0.0, 0.13 + length, -0.06]];
        let tine = horn(Section::round(5), path, [0.045, 0.034]).mesh().uncapped().smooth();
        tine.graded(&[(0.1, BONE_SHADE), (0.24, BONE)]).turned([0.0, 0.0, roll])
    };
    tine(0.0, 0.25) + (tine(28.0, 0.2) + tine(56.0, 0.2)).mirrored()
}

fn hourglass(back: &Mesh) -> Mesh {
    let upper = back.decal(&[[0.0, -0.32], [0.11, -0.17], [-0.11, -0.17]], 0.004);
    (upper + back.decal(&[[0.0, -0.29], [-0.11, -0.41], [0.11, -0.41]], 0.004)).painted(CRIMSON)
}

/// A nest of silk under each egg.
fn silk() -> Mesh {
    let nest = |(toward, radius): (Vec3, f32)| {
        let frayed = Section::radial(12, |turn| 1.0 + 0.14 * circle(turn * 6.0).x);
        let cup = lathe(frayed, &[[1.3, -0.5], [0.9, 0.15]]).smooth().scaled([radius; 3]);
        cup.pointing(toward / BELLY).at(toward.normalize() * BELLY)
    };
    EGGS.into_iter().map(nest).sum::<Mesh>().painted(0x8c80a0)
}

fn add_egg(model: &mut Model, index: usize) {
    let (toward, radius) = (EGGS[index].0.normalize(), EGGS[index].1);
    let outward = rotation(BELLY_PITCH) * toward;
    let place = BELLY_PLACE + rotation(BELLY_PITCH) * (toward * BELLY) + outward * radius * 0.4;
    let shell = ball(vec3(0.92, 1.1, 0.92) * radius, 10).made_of(YOLK);
    let mesh = shell.painted_by(|v| hex(0xe8f8a0) * 0.7 * ramp(0.2, 1.0, v.normal.y)).pointing(outward);
    let spilled = (toward.with_y(0.0).normalize() * (0.6 + 0.4 * toward.y)).with_y(radius) - Vec3::Z * 0.35;
    let name = format!("Egg.{}", index + 1);
    let egg =
        Prop { name: &name, parent: "Abdomen.1", offset: place - STALK[0], mesh, dropped: placed(Vec3::ZERO, spilled) };
    egg.attach(model, |moment| {
        let throb = 0.012 * circle(moment.share + 0.37 * index as f32).y;
        let strain = if matches!(moment.clip, "Gather" | "Cast") { 0.05 * moment.drawn() } else { 0.0 };
        moment.carried * placed(Vec3::ZERO, outward * (throb + strain))
    });
}
