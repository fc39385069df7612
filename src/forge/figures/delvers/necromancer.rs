//! The Necromancer: a ram's skull for a helm, a mantle of ribs, wine-red robes and a scythe with a green edge.

use glam::{Vec3, vec3};

use super::person::face::{Face, INK, lock, scalp, skull};
use super::person::garments::{bell_sleeve, bodice, booted, robe};
use super::person::manner::{Manner, RAISED_ARM, backhand, exalting, sprint};
use super::person::{Dye, Outfit, gilded, rod};
use crate::color::gradient;
use crate::figures::parts::{dagged, ellipse, horn, spike};
use crate::figures::ranger;
use crate::material::Material;
use crate::math::{ramp, spline};
use crate::model::Model;
use crate::rig::{Arm, Foot, Stance};
use crate::shape::{Mesh, Section, ball, extrude, glowing, rounded, tube};

const WINE: Dye = [0x742460, 0xb43c88];
const BONE: Dye = [0xc4b088, 0xfaf2dc];
const HAIR: Dye = [0x241c40, 0x4c4480];
const PALLID: Dye = [0xc8acb8, 0xf8e4e0];
const SOOT: u32 = 0x342c48;
const SOUL: Material = Material::glow("Soul", 0x50ffa0, 1.8);
const FACE: Face =
    Face { skin: PALLID, cheek: 0xd4b4c8, iris: 0x30f090, brow: SOOT, frown: 0.9, smile: 0.3, nose: 0.9 };
const TRAIN: [Vec3; 4] = [vec3(0.0, 1.1, -0.22), vec3(0.0, 0.9, -0.28), vec3(0.0, 0.7, -0.32), vec3(0.0, 0.45, -0.36)];

const READY: Stance = Stance {
    shift: vec3(0.0, -0.08, 0.0),
    torso: vec3(2.0, 6.0, 0.0),
    head: vec3(-19.0, 6.0, 0.0),
    left_arm: Arm::new([0.55, -0.35, 0.55], [0.2, 1.0, 0.2]),
    right_arm: Arm::new([0.84, -0.3, 0.2], [0.08, 1.0, -0.22]).elbow([0.0, -1.0, -0.1]),
    left_foot: Foot::flat(0.1, 0.14, 12.0),
    right_foot: Foot::flat(0.12, -0.1, 28.0),
    ..ranger::READY
};

pub fn build() -> Model {
    let outfit = Outfit {
        headgear: ram_skull() + hair(),
        shoulders: mantle(),
        torso: vestments(),
        arm: bell_sleeve(WINE, BONE[1]),
        hand: PALLID,
        leg: booted(SOOT, [SOOT, 0x5c5478], BONE[0]),
        held: Default::default(),
    };
    let (mut rig, mut body) = outfit.worn();
    body += rig.add_trailer("Backbone", rig.chest, &TRAIN, 0.8).bind(backbone());

    let manner = Manner {
        ready: READY,
        gait: sprint([ranger::SPRINT.carriage.left_arm, READY.right_arm], [0.5, 0.08]),
        strike: backhand(READY),
        ability: exalting(READY, [RAISED_ARM; 2]),
    };
    let tear = skull().decal(&[[0.098, -0.14], [0.13, -0.04], [0.066, -0.04]], 0.002).painted(WINE[0]);
    manner.model(rig, body, FACE.mesh() + tear.mirrored())
}

/// Worn on the crown with its face to the sky, where the camera sees it.
fn ram_skull() -> Mesh {
    let snout = |p: Vec3| p * vec3(1.0 - 0.55 * ramp(0.0, -0.3, p.y), 1.0, 1.0 - 0.3 * ramp(0.0, -0.3, p.y));
    let cranium = rounded([0.25, 0.29, 0.15], 0.2, 12).warped(snout).graded(&[(-0.45, BONE[0]), (-0.1, BONE[1])]);
    let socket = cranium.decal(&[[0.04, -0.09], [0.12, -0.1], [0.185, -0.03], [0.18, 0.05], [0.04, -0.02]], 0.004);
    let ember = glowing(cranium.decal(&ellipse([0.115, -0.04], [0.034, 0.032], 6), 0.008), SOUL);
    let nostril = cranium.decal(&[[0.008, -0.22], [0.045, -0.21], [0.008, -0.14]], 0.004);
    let fang = spike(0.028, 0.11).pointing([0.0, -0.5, -1.0]).at([0.085, -0.235, -0.02]).painted(BONE[1]);
    let mask = cranium + ((socket + nostril).painted(INK) + ember + fang).mirrored();
    let curl = [
        [0.14, 0.26, -0.03, 0.085],
        [0.27, 0.41, -0.1, 0.085],
        [0.38, 0.26, -0.12, 0.07],
        [0.38, 0.07, -0.03, 0.052],
        [0.4, 0.12, 0.15, 0.0],
    ];
    let ram_horn = tube(Section::round(6), &curl).curved(2).mesh().uncapped();
    let ram_horn = ram_horn.painted_by(|v| gradient(&[(0.0, 0x9c7440), (3.0, 0xf0d090)], v.uv.y));
    mask.turned([-70.0, 0.0, 0.0]).at([0.0, 0.235, -0.01]) + ram_horn.mirrored()
}

fn hair() -> Mesh {
    let half = [
        ([[0.17, 0.15, 0.1], [0.225, -0.03, 0.12], [0.17, -0.33, 0.21]], 0.055),
        ([[0.12, 0.08, -0.17], [0.15, -0.1, -0.21], [0.16, -0.3, -0.27]], 0.11),
    ];
    scalp(HAIR) + half.into_iter().map(|(path, width)| lock(path, width, HAIR)).sum::<Mesh>().mirrored()
}

fn bone(path: [[f32; 3]; 3], radius: f32) -> Mesh {
    let curve = horn(Section::round(4), path, [radius, radius * 0.9]).mesh().uncapped().smooth();
    curve.painted_by(|v| gradient(&[(-0.5, BONE[0]), (0.8, BONE[1])], v.uv.y))
}

fn mantle() -> Mesh {
    let pelt = dagged(8, 0.08, &[[1.22, 0.12, 0.11], [1.17, 0.26, 0.18], [1.08, 0.34, 0.2]]).painted(WINE[0]);
    let rib = |z: f32| bone([[0.14, 1.19, z * 0.7], [0.33, 1.19, z * 1.2], [0.45, 1.0, z * 1.6]], 0.046);
    let tusks = bone([[0.24, 1.15, -0.1], [0.44, 1.24, -0.16], [0.56, 1.42, -0.2]], 0.055);
    let collarbone = bone([[0.24, 1.15, 0.13], [0.13, 1.11, 0.205], [0.0, 1.07, 0.23]], 0.035);
    let amulet = glowing(rod(&[[0.0, -0.07], [0.045, 0.0], [0.0, 0.05]]).faceted(), SOUL).at([0.0, 1.06, 0.225]);
    pelt + ([-0.1, 0.0, 0.1].into_iter().map(rib).sum::<Mesh>() + tusks + collarbone).mirrored() + amulet
}

fn vestments() -> Mesh {
    let body = bodice(WINE);
    let rib = |y: f32| bone([[0.2, y + 0.02, 0.05], [0.135, y - 0.01, 0.145], [0.01, y + 0.015, 0.18]], 0.026);
    let sash = body.strap([0.0, 0.775, 0.0], Vec3::Y, 0.08, 0.022).painted(SOOT);
    let death_head = ball([0.07, 0.075, 0.05], 8).painted(BONE[1]);
    let sockets = death_head.decal(&ellipse([0.03, 0.0], [0.019, 0.022], 5), 0.003).painted(INK).mirrored();
    body + sash
        + (rib(0.88) + rib(0.96)).mirrored()
        + (death_head + sockets).at([0.0, 0.77, 0.17])
        + robe(WINE, BONE[1], SOOT)
}

/// A beast's spine, which hangs from the mantle like a tail.
fn backbone() -> Mesh {
    let vertebra = |index: usize| {
        let outline = [[0.0, -0.09], [0.15, 0.03], [0.0, 0.05], [-0.15, 0.03]];
        let place = spline(&TRAIN, index as f32 * 0.55);
        extrude(&outline, 0.06, 0.03).scaled([1.0 - 0.11 * index as f32, 1.0, 1.0]).at(place)
    };
    (0..6).map(vertebra).sum::<Mesh>().painted(BONE[1])
}

/// The blade points back along the forearm, so that at rest it arches over the head, and leads in a backhand.
pub fn sickle() -> Mesh {
    let back = [[0.06, 1.3], [-0.22, 1.42], [-0.52, 1.39], [-0.78, 1.24], [-0.94, 0.98]];
    let edge = [[-0.72, 1.12], [-0.48, 1.19], [-0.24, 1.19], [0.06, 1.1]];
    let blade = extrude(&[&back[..], &edge[..]].concat(), 0.06, 0.035)
        .painted(0xa8bcc8)
        .made_of(Material::METAL)
        .where_faces(|face| face.uv.y < 0.99 && (0.44..0.89).contains(&face.uv.x), |keen| glowing(keen, SOUL));
    let snath = rod(&[[0.0, -0.66], [0.034, -0.56], [0.032, 0.0], [0.036, 0.6], [0.045, 1.15]]);
    let knuckle = ball([0.09, 0.11, 0.08], 6).at([0.0, 1.2, 0.0]).painted(BONE[1]);
    let spur = bone([[0.0, 1.2, 0.0], [0.14, 1.26, 0.0], [0.22, 1.4, 0.0]], 0.05);
    let ferrule = gilded(rod(&[[0.05, 0.98], [0.055, 1.08]]));
    blade + snath.graded(&[(-0.6, BONE[0]), (0.8, BONE[1])]) + knuckle + spur + ferrule
}
