//! The cave spider: rust red and long in the leg, with pale chevrons down its back.

use glam::vec3;

use super::{Breed, Legs, abdomen, hatched};
use crate::figures::parts::spike;
use crate::figures::warren::BONE;
use crate::material::Material;
use crate::model::Model;
use crate::shape::Mesh;

const SHELL: [u32; 2] = [0x4c242c, 0xd0602c];

pub fn build() -> Model {
    let spinneret = spike(0.05, 0.16).pointing([0.3, 0.2, -1.0]).at([0.04, 0.0, -0.33]).painted(BONE);
    let abdomen = abdomen(vec3(0.29, 0.24, 0.37), SHELL, chevrons) + spinneret.mirrored();
    hatched(Breed {
        shell: [SHELL[0], 0xa85440],
        eye: Material::glow("Eye", 0x90ff40, 1.2),
        head_size: 1.0,
        crest: Mesh::default(),
        abdomen: abdomen.turned([18.0, 0.0, 0.0]).at([0.0, 0.54, -0.39]),
        legs: Legs {
            reach: 0.58,
            knee_height: 0.64,
            girth: 0.043,
            thorn: 0.11,
            colors: [0xa86040, 0xf0c078],
            speed: 2.4,
            seconds: 0.32,
        },
        lunge: 0.36,
        lays: false,
    })
}

fn chevrons(back: &Mesh) -> Mesh {
    let stroke = |(y, width): (f32, f32)| back.decal(&[[0.0, y], [width, y + 0.15], [0.0, y + 0.1]], 0.004);
    [(-0.27, 0.17), (-0.11, 0.21), (0.05, 0.16)].into_iter().map(stroke).sum::<Mesh>().mirrored().painted(BONE)
}
