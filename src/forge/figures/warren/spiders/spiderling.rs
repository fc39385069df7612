//! The spiderling: a pale pearl with big eyes, on stubby legs.

use glam::vec3;

use super::{Breed, Legs, abdomen, hatched};
use crate::figures::finish::resized;
use crate::figures::parts::ellipse;
use crate::material::Material;
use crate::model::Model;
use crate::shape::Mesh;

const SHELL: [u32; 2] = [0xb898c0, 0xf8f0e4];

pub fn build() -> Model {
    let spiderling = hatched(Breed {
        shell: SHELL,
        eye: Material::glow("Eye", 0xff3050, 1.1),
        head_size: 1.3,
        crest: Mesh::default(),
        abdomen: abdomen(vec3(0.39, 0.33, 0.39), SHELL, freckles).turned([14.0, 0.0, 0.0]).at([0.0, 0.58, -0.3]),
        legs: Legs {
            reach: 0.48,
            knee_height: 0.46,
            girth: 0.05,
            thorn: 0.07,
            colors: [0xe4d4d8, 0xb080c0],
            speed: 3.0,
            seconds: 0.2,
        },
        lunge: 0.56,
        lays: false,
    });
    resized(spiderling, 0.62)
}

fn freckles(back: &Mesh) -> Mesh {
    let spot = |(center, radius): ([f32; 2], f32)| back.decal(&ellipse(center, [radius; 2], 8), 0.005);
    let pairs: Mesh = [([0.18, -0.08], 0.055), ([0.13, 0.15], 0.04)].into_iter().map(spot).sum();
    (pairs.mirrored() + spot(([0.0, -0.1], 0.08))).painted(0xb080c0)
}
