//! The goblin chief: a fan of feathers behind a skull, a fur mantle, and a butcher's cleaver.

use super::body::cranium;
use super::{LEATHER, Outfit, dressed};
use crate::figures::finish::resized;
use crate::figures::parts::{dagged, ellipse, spike, stud};
use crate::figures::warren::parts::{rod, skull};
use crate::figures::warren::{BONE, BONE_SHADE, CRIMSON, GOLD, GULLET, IRON, STEEL};
use crate::model::Model;
use crate::shape::{Mesh, ball, extrude};

pub fn build() -> Model {
    resized(dressed(Outfit { tunic: CRIMSON, headgear: headdress(), gear: mantle(), weapon: cleaver() }), 1.2)
}

fn headdress() -> Mesh {
    let feather = |index: i32| {
        let vane = [[-0.025, 0.0], [0.025, 0.0], [0.075, 0.3], [0.05, 0.42], [0.0, 0.5], [-0.05, 0.42], [-0.075, 0.3]];
        let [root, tip] = if index % 2 == 0 { [CRIMSON, GOLD] } else { [0x48385c, CRIMSON] };
        let dyed = extrude(&vane, 0.024, 0.0).painted(root).patched(|v| 0.35 - v.position.y, |end| end.painted(tip));
        let length = 1.05 - 0.08 * index.abs() as f32;
        dyed.scaled([1.0, length, 1.0]).at([0.0, 0.13, -0.02 * (index % 2).abs() as f32]).turned([
            0.0,
            0.0,
            21.0 * index as f32,
        ])
    };
    let fan = (-3..=3).map(feather).sum::<Mesh>().turned([-8.0, 0.0, 0.0]).at([0.0, 0.07, -0.03]);
    let band = cranium().strap([0.0, 0.13, 0.0], [0.0, 1.0, -0.25], 0.06, 0.03).painted(GOLD);
    fan + band + skull(0.11).turned([-10.0, 0.0, 0.0]).at([0.0, 0.28, 0.09])
}

fn mantle() -> Mesh {
    let fur = dagged(9, 0.09, &[[0.85, 0.1, 0.1], [0.81, 0.27, 0.19], [0.7, 0.33, 0.22]]).creased(25.0);
    let tusk = spike(0.045, 0.2).pointing([1.0, 0.5, 0.3]).at([0.26, 0.77, 0.04]).painted(BONE);
    let paunch = ball([0.22, 0.17, 0.2], 10).at([0.0, 0.53, 0.05]).painted(CRIMSON);
    let buckle = stud(0.08).at([0.0, 0.52, 0.24]).painted(GOLD);
    fur.graded(&[(0.58, BONE_SHADE), (0.8, BONE)]) + tusk.mirrored() + paunch + buckle
}

fn cleaver() -> Mesh {
    let outline = [[-0.04, 0.16], [0.2, 0.14], [0.235, 0.36], [0.18, 0.4], [0.245, 0.45], [0.27, 0.68], [-0.05, 0.64]];
    let blade = extrude(&outline, 0.05, 0.02).painted(STEEL);
    let hole = blade.decal(&ellipse([0.03, 0.56], [0.035; 2], 6), 0.003).painted(GULLET);
    let blade = blade.patched(|v| v.position.x - 0.12, |back| back.painted(0x949cac));
    let spine = rod([-0.035, 0.12, 0.0], [-0.045, 0.65, 0.0], 0.032).painted(IRON);
    let holes = hole.clone() + hole.scaled([1.0, 1.0, -1.0]);
    (blade + holes + spine).turned([0.0, 55.0, 0.0]) + rod([0.0, -0.13, 0.0], [0.0, 0.18, 0.0], 0.034).painted(LEATHER)
}
