//! The Bard: a plumed cap, slashed sleeves and a short cape, and a lute that he both plays and swings.

pub mod lute;

use glam::{Vec3, vec3};

use super::person::face::{FAIR, Face, ears, lock, moustache, scalp};
use super::person::garments::{belt, bodice, booted};
use super::person::manner::{Manner, sprint};
use super::person::{Dye, HEAD, Outfit, gilded};
use crate::clips::Blow;
use crate::clips::posture::{driven, with_left};
use crate::figures::cloth::drape;
use crate::figures::parts::{cuff, dagged, stud};
use crate::figures::ranger::{self, GOLD, IVORY, LEATHER, LEATHER_DARK};
use crate::math::circle;
use crate::model::Model;
use crate::rig::{Arm, Foot, Stance};
use crate::shape::{Loft, Mesh, Section, lathe};

const ROSE: Dye = [0xb01c68, 0xf8489c];
const TEAL: Dye = [0x107c94, 0x2cccd4];
const LEMON: u32 = 0xffdc48;
const HAIR: Dye = [0x301c1c, 0x74442c];
const FACE: Face =
    Face { skin: FAIR, cheek: 0xf48c80, iris: 0x20a8b0, brow: HAIR[0], frown: 0.05, smile: 1.0, nose: 1.1 };
const PLUME: [Vec3; 4] =
    [vec3(-0.2, 0.24, 0.16), vec3(-0.33, 0.48, 0.0), vec3(-0.44, 0.58, -0.3), vec3(-0.5, 0.4, -0.62)];
const CAPE: [Vec3; 3] = [vec3(0.0, 1.12, -0.2), vec3(0.0, 0.9, -0.3), vec3(0.0, 0.62, -0.38)];

/// The left hand holds the lute by its neck, with the thumb toward its body.
const FRETTING: Arm = Arm::new([0.5, -0.08, 0.66], [-0.92, -0.36, 0.0]).elbow([0.5, -1.0, -0.3]);
const PLUCKING: Arm = Arm::new([0.14, -0.2, 0.82], [-0.4, 1.0, 0.0]).elbow([1.0, 0.2, -0.2]);

const READY: Stance = Stance {
    shift: vec3(0.0, -0.09, 0.0),
    hips: vec3(0.0, -8.0, 3.0),
    torso: vec3(-5.0, 4.0, -3.0),
    head: vec3(-13.0, 6.0, -6.0),
    left_arm: FRETTING,
    right_arm: PLUCKING,
    left_foot: Foot { roll: -22.0, ..Foot::flat(0.14, 0.3, 24.0) },
    right_foot: Foot::flat(0.08, -0.1, 30.0),
    ..ranger::READY
};

pub fn build() -> Model {
    let outfit = Outfit {
        headgear: cap() + hair(),
        shoulders: ruff(),
        torso: doublet(),
        arm: slashed_sleeve(),
        hand: FAIR,
        leg: booted(LEMON, [LEATHER_DARK, LEATHER], ROSE[1]),
        held: Default::default(),
    };
    let (mut rig, mut body) = outfit.worn();
    body += rig.add_trailer("Cape", rig.chest, &CAPE, 1.1).bind(cape());
    body += rig.add_trailer("Plume", rig.head, &PLUME.map(|point| point + HEAD), 0.45).bind(plume().at(HEAD));

    let gait = sprint([FRETTING, PLUCKING], [0.03, 0.1]);
    let manner = Manner { ready: READY, gait, strike: clout(), ability: strum() };
    manner.model(rig, body, FACE.mesh() + ears(FAIR) + moustache(-0.04, HAIR).scaled([0.8, 1.0, 1.0]))
}

/// The lute comes over his left shoulder, and down on the enemy's head.
fn clout() -> Blow {
    let flourish = Arm::new([0.9, 0.1, -0.1], [0.0, 1.0, 0.3]);
    let swung = |body: Stance, reach: [f32; 3], aim: [f32; 3]| Stance {
        right_arm: flourish,
        ..with_left(body, Arm::new(reach, aim).elbow([0.5, -1.0, 0.0]))
    };
    let ready = Stance { left_foot: Foot { roll: 0.0, ..READY.left_foot }, ..READY };
    Blow {
        held: swung(driven(ready, 36.0, -10.0, -0.35), [0.7, 0.6, 0.1], [0.35, 0.6, -0.8]),
        passing: swung(driven(ready, 0.0, 8.0, 0.5), [0.5, 0.55, 0.6], [0.25, 1.0, 0.1]),
        landed: swung(driven(ready, -42.0, 24.0, 1.0), [-0.05, -0.15, 0.97], [-0.15, 0.1, 1.0]),
    }
}

/// Two strokes across the strings, and a third that flings his hand wide as he leans back to sing.
fn strum() -> Vec<(f32, Stance)> {
    let stroke = |reach: [f32; 3], lean: f32| Stance {
        shift: READY.shift + Vec3::Y * -0.005 * (lean + 10.0),
        torso: READY.torso + vec3(lean, 0.0, -0.4 * lean),
        head: READY.head + Vec3::X * 0.6 * lean,
        trail: Vec3::X * (8.0 - 0.6 * lean),
        right_arm: Arm { reach: reach.into(), ..PLUCKING },
        ..READY
    };
    let (up, down) = (stroke([0.25, 0.42, 0.75], -6.0), stroke([0.02, -0.36, 0.92], 12.0));
    let left_arm = Arm { reach: vec3(0.5, 0.25, 0.66), aim: vec3(-0.75, -0.62, 0.1), ..FRETTING };
    let flung = Stance { left_arm, ..stroke([0.85, 0.45, 0.2], -14.0) };
    vec![(0.0, READY), (0.08, up), (0.17, down), (0.27, up), (0.35, down), (0.46, flung), (0.56, flung), (0.7, READY)]
}

/// A soft, wide cap, pulled down over the left ear.
fn cap() -> Mesh {
    let gathers = Section::radial(16, |turn| 1.0 + 0.035 * circle(turn * 8.0).x);
    let profile = [[0.25, 0.05], [0.36, 0.08], [0.385, 0.14], [0.32, 0.21], [0.16, 0.25], [0.0, 0.255]];
    let crown = lathe(gathers, &profile).uncapped().smooth().graded(&[(0.04, ROSE[0]), (0.2, ROSE[1])]);
    let band = cuff(12, 0.262, 0.275, 0.075).painted(LEMON);
    let brooch = gilded(stud(0.07)) + stud(0.042).at([0.0, 0.0, 0.032]).painted(TEAL[1]);
    (crown.at([0.04, 0.0, -0.03]) + band).turned([-12.0, 0.0, -15.0]).at([0.0, 0.12, -0.02])
        + brooch.turned([-25.0, -35.0, 0.0]).at(PLUME[0] + vec3(0.0, 0.04, 0.07))
}

fn plume() -> Mesh {
    let barbs = Section::radial(10, |turn| 1.0 + 0.16 * circle(turn * 5.0).x);
    let vane = Loft::new(barbs)
        .ring(PLUME[0], 0.025)
        .oval(PLUME[1], 0.11, 0.06)
        .oval(PLUME[2], 0.11, 0.06)
        .ring(PLUME[3], 0.0)
        .curved(3);
    vane.mesh().uncapped().creased(50.0).painted(0xfffaf0).patched(|v| 1.7 - v.uv.y, |tip| tip.painted(TEAL[1]))
}

fn hair() -> Mesh {
    let half = [
        ([[0.0, 0.2, 0.15], [0.09, 0.16, 0.205], [0.19, 0.09, 0.19]], 0.06),
        ([[0.19, 0.1, -0.04], [0.25, -0.1, -0.04], [0.35, -0.13, -0.05]], 0.09),
        ([[0.1, 0.06, -0.17], [0.13, -0.11, -0.23], [0.19, -0.15, -0.35]], 0.1),
    ];
    let curls: Mesh = half.into_iter().map(|(path, width)| lock(path, width, HAIR)).sum();
    scalp(HAIR).scaled([1.0, 0.85, 1.0]) + curls.mirrored()
}

fn ruff() -> Mesh {
    dagged(8, 0.06, &[[1.24, 0.12, 0.11], [1.21, 0.2, 0.18], [1.17, 0.25, 0.22]]).painted(IVORY)
}

/// Paints every other one of a lathe's `sides` lemon.
fn slashed(cloth: Mesh, sides: f32) -> Mesh {
    cloth.where_faces(|face| ((face.uv.x * sides) as usize).is_multiple_of(2), |slash| slash.painted(LEMON))
}

fn slashed_sleeve() -> Mesh {
    let puff = lathe(Section::round(10), &[[0.06, -0.2], [0.135, -0.12], [0.15, -0.02], [0.1, 0.07], [0.0, 0.1]]);
    let forearm = lathe(Section::round(7), &[[0.056, -0.38], [0.068, -0.18]]).uncapped().painted(TEAL[1]);
    slashed(puff.uncapped().smooth().painted(TEAL[1]), 10.0)
        + forearm
        + cuff(7, 0.095, 0.062, 0.07).at([0.0, -0.42, 0.0]).painted(IVORY)
}

fn doublet() -> Mesh {
    let body = bodice(TEAL);
    let hose = lathe(Section::round(14), &[[0.19, 0.5], [0.27, 0.57], [0.26, 0.67], [0.17, 0.76]]);
    belt(&body, 0.137, LEATHER_DARK) + body + slashed(hose.smooth().scaled([1.0, 1.0, 0.8]).painted(TEAL[0]), 14.0)
}

fn cape() -> Mesh {
    drape(
        5,
        4,
        &[[0.64, -0.04, 0.4, 72.0], [0.92, -0.03, 0.32, 74.0], [1.12, -0.02, 0.23, 76.0], [1.2, 0.0, 0.13, 80.0]],
    )
    .graded(&[(0.75, ROSE[1]), (1.3, ROSE[0])])
    .patched(|v| v.uv.y - 0.12, |hem| hem.painted(GOLD))
    .thickened(0.02, |lining| lining.painted(LEMON))
}
