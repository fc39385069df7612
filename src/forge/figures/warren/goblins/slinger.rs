//! The goblin slinger: a tall, forked sling, a blue kerchief, and a basket of stones on its back.

use glam::{Vec3, vec3};

use super::body::cranium;
use super::{LEATHER, Outfit, dressed};
use crate::figures::parts::{cuff, ear};
use crate::figures::warren::{BONE, CRIMSON, WOOD};
use crate::model::Model;
use crate::rig::{Prop, placed};
use crate::shape::{Mesh, Section, ball, geosphere, lathe, tube};

const BLUE: u32 = 0x4c94d8;
const BLUE_SHADE: u32 = 0x2c5498;

pub fn build() -> Model {
    let mut model = dressed(Outfit { tunic: BLUE_SHADE, headgear: kerchief(), gear: Mesh::default(), weapon: sling() });
    let dropped = placed([80.0, 110.0, 0.0], [0.45, 0.19, 0.2]);
    let basket = Prop { name: "Basket", parent: "Chest", offset: vec3(0.0, -0.04, -0.33), mesh: basket(), dropped };
    basket.attach(&mut model, |moment| moment.carried * placed([-20.0, 0.0, 0.0], Vec3::ZERO));
    model
}

fn kerchief() -> Mesh {
    let cloth = cranium().scaled([1.06; 3]).patched(|v| v.position.y - 0.085 - 0.4 * v.position.z, |_| Mesh::default());
    let band = cranium().strap([0.0, 0.095, 0.0], [0.0, 1.0, -0.4], 0.045, 0.026).painted(BONE);
    let end = |roll: f32| ear(0.13, 0.26, 1.0, [BLUE, BLUE_SHADE]).turned([-15.0, 0.0, roll]);
    let knot = end(-62.0) + end(-8.0) + ball([0.05; 3], 6).painted(BLUE_SHADE);
    cloth.painted(BLUE) + band + knot.at([0.13, 0.2, -0.04])
}

fn stone(radius: f32) -> Mesh {
    geosphere(0).faceted().graded(&[(-1.0, 0x8c8c94), (0.8, 0xe0dcd4)]).scaled([radius; 3])
}

fn sling() -> Mesh {
    let limb = |rings: &[[f32; 4]]| tube(Section::round(6), rings).curved(2).mesh().smooth();
    let haft = limb(&[[0.0, -0.2, 0.0, 0.03], [0.01, 0.15, 0.0, 0.032], [0.0, 0.45, 0.0, 0.042]]);
    let prong = limb(&[[0.0, 0.42, 0.0, 0.04], [0.15, 0.58, 0.0, 0.036], [0.19, 0.88, 0.0, 0.03]]);
    let thong = limb(&[[0.19, 0.83, 0.0, 0.022], [0.1, 0.74, -0.03, 0.02], [0.0, 0.7, -0.07, 0.05]]);
    let lashing =
        cuff(6, 0.055, 0.06, 0.08).at([0.0, 0.37, 0.0]) + cuff(6, 0.045, 0.045, 0.06).at([0.187, 0.8, 0.0]).mirrored();
    let wood = (haft + prong.mirrored()).graded(&[(0.0, WOOD), (0.8, 0xe0b470)]);
    let sling = wood + (thong.mirrored() + lashing).painted(CRIMSON) + stone(0.1).at([0.0, 0.75, 0.0]);
    sling.turned([0.0, 55.0, 0.0]).at(Vec3::Y * -0.08)
}

fn basket() -> Mesh {
    let wicker = lathe(Section::round(8), &[[0.11, -0.2], [0.17, -0.08], [0.185, 0.0], [0.19, 0.14], [0.21, 0.19]])
        .painted(WOOD)
        .where_faces(|face| face.uv.y.floor() % 2.0 == 1.0, |hoop| hoop.painted(LEATHER));
    let heap = [[0.09, 0.21, 0.04], [-0.09, 0.22, 0.03], [0.0, 0.22, -0.1], [0.0, 0.32, -0.01]];
    wicker + heap.into_iter().map(|at| stone(0.1).at(at)).sum()
}
