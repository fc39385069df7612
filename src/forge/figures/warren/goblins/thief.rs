//! The goblin thief: a pointed hood, a mask, and a sack as big as itself, which it drops when it dies.

use glam::{Vec3, vec3};

use super::body::cranium;
use super::knifer::knife;
use super::{LEATHER, Outfit, dressed};
use crate::figures::parts::{cuff, dagged};
use crate::figures::warren::parts::coin;
use crate::figures::warren::{CRIMSON, GOLD};
use crate::math::circle;
use crate::model::Model;
use crate::rig::{Prop, placed};
use crate::shape::{Loft, Mesh, Section, ball, lathe, tube};

const PLUM: u32 = 0x9868c8;
const PLUM_SHADE: u32 = 0x4c3078;

pub fn build() -> Model {
    let cape = dagged(7, 0.07, &[[0.82, 0.1, 0.1], [0.75, 0.24, 0.19], [0.66, 0.28, 0.21]]).painted(PLUM);
    let mut model =
        dressed(Outfit { tunic: PLUM_SHADE, headgear: hood(), gear: cape, weapon: knife().scaled([0.75; 3]) });
    let dropped = placed([84.0, 70.0, 0.0], [0.55, 0.29, 0.1]);
    let sack = Prop { name: "Sack", parent: "Chest", offset: vec3(0.17, 0.14, -0.42), mesh: sack(), dropped };
    sack.attach(&mut model, |moment| moment.carried * placed(vec3(-12.0, 0.0, -26.0) + moment.sway(4.0), Vec3::ZERO));
    model
}

fn hood() -> Mesh {
    let cowl = ball([0.3, 0.27, 0.255], 12).at([0.0, 0.02, 0.0]).patched(|v| 0.1 - v.position.z, |_| Mesh::default());
    let peak =
        [[0.0, 0.13, -0.02, 0.21], [0.0, 0.31, -0.03, 0.115], [-0.06, 0.44, -0.04, 0.055], [-0.22, 0.46, -0.04, 0.0]];
    let peak = tube(Section::round(8), &peak).curved(2).mesh().uncapped().smooth();
    let rim =
        (0..=12).map(|step| circle(step as f32 / 12.0 - 0.25)).fold(Loft::new(Section::round(5)), |rim, around| {
            rim.ring([0.255 * around.x, 0.01 + 0.22 * around.y, 0.115 + 0.03 * around.y], 0.042)
        });
    let mask = cranium().decal(&[[-0.26, -0.04], [0.26, -0.04], [0.26, 0.13], [-0.26, 0.13]], 0.0015);
    (cowl + peak).graded(&[(-0.2, PLUM_SHADE), (0.3, PLUM)])
        + rim.mesh().uncapped().smooth().painted(PLUM)
        + mask.painted(0x282038)
}

fn sack() -> Mesh {
    let folds = Section::radial(14, |turn| 1.0 + 0.07 * circle(turn * 7.0).x);
    let profile =
        [[0.0, -0.36], [0.24, -0.3], [0.35, -0.1], [0.33, 0.13], [0.22, 0.31], [0.12, 0.4], [0.22, 0.53], [0.0, 0.48]];
    let cloth = lathe(folds, &profile).smooth().graded(&[(-0.3, 0x8c6840), (0.35, 0xd8bc88)]);
    let patch = cloth.decal(&[[-0.1, -0.1], [0.1, -0.13], [0.13, 0.1], [-0.08, 0.12]], 0.006).painted(CRIMSON);
    let cord = cuff(8, 0.15, 0.15, 0.06).at([0.0, 0.37, 0.0]).painted(LEATHER);
    let loot = |[x, z]: [f32; 2]| coin(0.075).pointing([x * 5.0, 0.6, z * 5.0 + 0.4]).at([x, 0.57, z]);
    let coins: Mesh = [[0.11, 0.04], [-0.1, 0.06], [0.0, -0.1], [0.0, 0.12]].into_iter().map(loot).sum();
    let heap = ball([0.15, 0.09, 0.15], 6).at([0.0, 0.52, 0.0]).painted(GOLD);
    (cloth + patch.turned([0.0, 720.0 / 7.0, 0.0]) + cord + coins + heap).scaled([1.0, 1.0, 0.85])
}
