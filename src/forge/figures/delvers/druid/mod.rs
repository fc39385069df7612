//! The Druid: a deerskin hood with antlers, a mantle of leaves, and a crook that is still growing. Her beasts are
//! beside her.

pub mod bear;
mod greenwood;
pub mod hawk;
pub mod serpent;

use glam::{Vec3, vec3};

use super::person::face::{FAIR, Face, lock, skull};
use super::person::garments::{bell_sleeve, bodice, booted, robe};
use super::person::manner::{Manner, STAFF_ARM, exalting, forehand, sprint};
use super::person::{Dye, Outfit};
use crate::figures::parts::ear;
use crate::figures::ranger::{self, LEATHER, LEATHER_DARK};
use crate::math::ramp;
use crate::model::Model;
use crate::rig::{Arm, Foot, Stance};
use crate::shape::{Mesh, Section, ball, glowing, lathe, tube};
use greenwood::{CREAM, SAP, SPRING, SUMMER, antlers, blossom, garland, leaf, wreath};

const DEERSKIN: Dye = [0x98582c, 0xe0a05c];
const HAIR: Dye = [0xb88c48, 0xffe8a0];
const FACE: Face =
    Face { skin: FAIR, cheek: 0xf09c84, iris: 0x68c830, brow: 0x8c6430, frown: 0.15, smile: 0.7, nose: 0.85 };
const MANTLE: [Vec3; 4] =
    [vec3(0.0, 1.05, -0.2), vec3(0.0, 0.85, -0.28), vec3(0.0, 0.62, -0.34), vec3(0.0, 0.38, -0.38)];

/// Further out than a mage's, to clear the antlers.
const CROOK_ARM: Arm = Arm { reach: vec3(0.68, -0.35, 0.5), aim: vec3(0.34, 1.0, -0.16), ..STAFF_ARM };

const READY: Stance = Stance {
    shift: vec3(0.0, -0.08, 0.0),
    hips: vec3(2.0, -6.0, 0.0),
    torso: vec3(0.0, 5.0, 0.0),
    head: vec3(-17.0, 0.0, 4.0),
    left_arm: Arm::new([0.6, -0.55, 0.35], [0.7, 0.6, 0.3]),
    right_arm: CROOK_ARM,
    left_foot: Foot::flat(0.1, 0.12, 14.0),
    right_foot: Foot::flat(0.1, -0.08, 24.0),
    ..ranger::READY
};

pub fn build() -> Model {
    let outfit = Outfit {
        headgear: hood() + hair(),
        shoulders: leaf_collar(),
        torso: smock(),
        arm: bell_sleeve(CREAM, SUMMER[1]),
        hand: FAIR,
        leg: booted(CREAM[0], [LEATHER_DARK, LEATHER], LEATHER),
        held: Default::default(),
    };
    let (mut rig, mut body) = outfit.worn();
    body += rig.add_trailer("Mantle", rig.chest, &MANTLE, 0.85).bind(mantle());

    let spread = Arm::new([0.93, 0.32, 0.12], [0.45, 1.0, 0.1]).elbow([0.0, -1.0, -0.3]);
    let manner = Manner {
        ready: READY,
        gait: sprint([ranger::SPRINT.carriage.left_arm, CROOK_ARM], [0.5, 0.1]),
        strike: forehand(READY),
        ability: exalting(READY, [spread; 2]),
    };
    manner.model(rig, body, (FACE.mesh() + woad()).without(|face| face.position.z < -0.06))
}

fn hood() -> Mesh {
    let profile = [
        [0.0, -0.4],
        [0.15, -0.3],
        [0.255, -0.17],
        [0.29, 0.0],
        [0.29, 0.09],
        [0.315, 0.12],
        [0.295, 0.185],
        [0.25, 0.17],
        [0.2, -0.04],
    ];
    // The opening is cut back under the chin and at the cheeks, to show the face.
    let cut_back = |p: Vec3| p - Vec3::Z * 0.09 * ramp(-0.1, 0.15, p.z) * ramp(0.25, -0.15, p.y);
    let hide = lathe(Section::round(14), &profile)
        .uncapped()
        .turned([90.0, 0.0, 0.0])
        .warped(cut_back)
        .graded(&[(-0.25, DEERSKIN[0]), (0.25, DEERSKIN[1])])
        .where_faces(|face| face.uv.y > 4.0, |fur| fur.painted(CREAM[1]))
        .where_faces(|face| face.uv.y > 7.0, |lining| lining.painted(LEATHER_DARK));
    let ear = ear(0.15, 0.26, 1.0, [DEERSKIN[1], CREAM[1]]).turned([-30.0, 0.0, -78.0]).at([0.25, 0.08, 0.0]);
    hide + ear.mirrored()
        + antlers(0.52).at([0.0, 0.25, -0.02])
        + garland(0.1).turned([-55.0, 0.0, 0.0]).at([0.0, 0.31, 0.15])
}

fn hair() -> Mesh {
    let half = [
        ([[0.0, 0.23, 0.14], [0.085, 0.165, 0.205], [0.19, 0.06, 0.185]], 0.07),
        ([[0.17, 0.12, 0.1], [0.215, -0.1, 0.14], [0.17, -0.38, 0.27]], 0.06),
    ];
    half.into_iter().map(|(path, width)| lock(path, width, HAIR)).sum::<Mesh>().mirrored()
}

/// A stroke of green on each cheek.
fn woad() -> Mesh {
    skull().decal(&[[0.075, -0.085], [0.18, -0.11], [0.18, -0.07]], 0.003).painted(SUMMER[1]).mirrored()
}

fn leaf_collar() -> Mesh {
    let tiers = wreath(10, 0.14, 0.27, 16.0, SPRING).at([0.0, 1.22, 0.0])
        + wreath(11, 0.22, 0.31, 36.0, SUMMER).at([0.0, 1.16, 0.0]);
    tiers.scaled([1.05, 1.0, 0.82]) + blossom(0.06).turned([-50.0, 0.0, 0.0]).at([0.0, 1.19, 0.25])
}

/// Rows of leaves down the back, laid like shingles.
fn mantle() -> Mesh {
    let row = |(count, height, radius, dye): (u8, f32, f32, Dye)| {
        let shingle = move |index: u8| {
            let bearing = 180.0 + 32.0 * (f32::from(index) - f32::from(count - 1) / 2.0);
            leaf(0.22, 0.38, dye).turned([155.0, 0.0, 0.0]).at([0.0, height, radius]).turned([0.0, bearing, 0.0])
        };
        (0..count).map(shingle)
    };
    [(4, 1.06, 0.22, SPRING), (5, 0.88, 0.26, SUMMER), (4, 0.7, 0.3, SPRING)].into_iter().flat_map(row).sum()
}

fn smock() -> Mesh {
    let body = bodice(CREAM);
    body.strap([0.0, 0.775, 0.0], Vec3::Y, 0.06, 0.03).painted(SUMMER[0]) + body + robe(DEERSKIN, SUMMER[1], CREAM[1])
}

pub fn crook() -> Mesh {
    let grain = [
        [0.0, -0.6, 0.0, 0.026],
        [0.0, 0.05, 0.0, 0.034],
        [0.03, 0.5, 0.0, 0.036],
        [-0.03, 0.8, 0.0, 0.044],
        [0.06, 1.02, 0.0, 0.05],
        [0.27, 1.04, 0.0, 0.048],
        [0.37, 0.86, 0.0, 0.04],
        [0.28, 0.68, 0.0, 0.025],
    ];
    let wood =
        tube(Section::round(5), &grain).curved(2).mesh().smooth().graded(&[(-0.6, LEATHER_DARK), (0.8, DEERSKIN[1])]);
    let shoot = |[x, y, roll]: [f32; 3]| leaf(0.13, 0.24, SPRING).turned([0.0, 0.0, roll]).at([x, y, 0.0]);
    let shoots: Mesh = [[0.04, 1.02, 30.0], [0.25, 1.06, -35.0], [0.0, 0.6, 50.0]].into_iter().map(shoot).sum();
    let seed = glowing(ball([0.07, 0.09, 0.07], 6), SAP).at([0.17, 0.86, 0.0]);
    wood + shoots + seed
}
