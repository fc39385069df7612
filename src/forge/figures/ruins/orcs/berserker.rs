//! The Orc Berserker: bare, red and daubed with chalk, under a white mane, with an axe in each hand.

use glam::{Vec3, vec3};

use super::{axes, bound_head};
use crate::clips::posture::driven;
use crate::clips::{self, Blow, Gait};
use crate::color::gradient;
use crate::figures::finish::resized;
use crate::figures::orc::{self, FIST, SIZE, STOMP, Skin, body, head};
use crate::figures::parts::horn;
use crate::figures::ruins::carry::wield;
use crate::figures::ruins::finished;
use crate::figures::ruins::moves::living;
use crate::figures::ruins::paints::{LEATHER, coated};
use crate::model::Model;
use crate::rig::{Arm, Side, Stance};
use crate::shape::{Mesh, Section};

const RUDDY: Skin = Skin { shade: 0x9c3c30, plain: 0xcc5838, light: 0xe8804c, brow: [0x481818, 0x782a24] };
const CHALK: u32 = 0xf4ecdc;
const MANE: [Vec3; 2] = [vec3(0.0, 0.2, -0.22), vec3(0.0, 0.1, -0.7)];

const BRANDISHED: Arm = Arm::new([0.14, -0.22, 0.62], [0.1, 0.9, -0.35]).elbow([0.2, -1.0, -0.2]);
const READY: Stance = Stance {
    shift: vec3(0.0, -0.16, 0.0),
    torso: vec3(14.0, 0.0, 0.0),
    head: vec3(-30.0, 4.0, 0.0),
    jaw: 15.0,
    left_arm: BRANDISHED,
    right_arm: BRANDISHED,
    ..orc::READY
};
const RUSH: Gait = Gait {
    speed: 2.9,
    seconds: 0.56,
    heft: 0.5,
    swing: [0.22; 2],
    carriage: Stance { jaw: 16.0, left_arm: BRANDISHED, right_arm: BRANDISHED, ..STOMP.carriage },
    ..STOMP
};

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let head = bound_head(&mut rig, RUDDY, painted_skull());
    let trailer = rig.add_trailer("Mane", rig.head, &MANE.map(|point| head::PLACE.transform_point3(point)), 0.8);
    let mesh = head
        + trailer.bind(mane().transformed(head::PLACE))
        + legs.skirted(rig.torso(painted_torso()))
        + arms.bind(painted_arm(), body::hand(RUDDY))
        + legs.bind(body::leg(RUDDY));

    let mut clips = living(&rig, READY, &RUSH, twin_chop().attack(&rig, READY));
    clips.push(clips::topple(&rig, READY, 0.3));
    let mut model = finished(rig, mesh, clips);
    for side in Side::BOTH {
        wield(&mut model, side, FIST, axes::bearded_axe());
    }
    resized(model, 0.84)
}

fn twin_chop() -> Blow {
    let swung = |lean: f32, lunge: f32, reach, aim| {
        let arm = Arm::new(reach, aim).elbow([0.7, -0.7, 0.1]);
        Stance { jaw: 28.0, left_arm: arm, right_arm: arm, ..driven(READY, 0.0, lean, lunge) }
    };
    Blow {
        held: swung(-16.0, -0.3, [0.55, 0.65, 0.1], [0.1, 0.6, -0.8]),
        passing: swung(8.0, 0.45, [0.4, 0.5, 0.68], [0.2, 1.0, -0.1]),
        landed: swung(30.0, 0.8, [-0.1, 0.0, 0.94], [-0.2, 0.55, 0.8]),
    }
}

fn painted_skull() -> Mesh {
    let skull = head::skull(RUDDY);
    let streak = skull.decal(&[[0.0, 0.09], [0.07, 0.24], [-0.07, 0.24]], 0.006);
    let cheek = skull.decal(&[[0.1, -0.075], [0.25, -0.06], [0.25, -0.01], [0.1, -0.04]], 0.006);
    skull + (streak + cheek.mirrored()).painted(CHALK)
}

/// Chevrons, on the chest and on the back.
fn painted_torso() -> Mesh {
    let trunk = body::trunk(RUDDY);
    let belt = coated(trunk.strap([0.0, 0.91, 0.0], Vec3::Y, 0.16, 0.04), LEATHER);
    let chevron = |y: f32| [[0.0, y], [0.36, y + 0.2], [0.36, y + 0.25], [0.0, y + 0.09]];
    let daubed = |skin: &Mesh| (skin.decal(&chevron(1.02), 0.006) + skin.decal(&chevron(1.2), 0.006)).mirrored();
    let about = [0.0, 180.0, 0.0];
    let paint = daubed(&trunk) + daubed(&trunk.clone().turned(about)).turned(about);
    trunk + paint.painted(CHALK) + belt + body::kilt()
}

fn painted_arm() -> Mesh {
    let below_shoulder = |arm: Mesh| arm.where_faces(|face| face.position.y > -0.12, |band| band.painted(CHALK));
    body::arm(RUDDY).patched(|v| v.position.y + 0.03, below_shoulder)
}

/// A crest from the brow to the nape, and two ruffs that fan out behind the face.
fn mane() -> Mesh {
    let lock = |length: f32| {
        horn(Section::round(4), [[0.0; 3], [0.0, length * 0.5, 0.0], [0.0, length, -length * 0.3]], [0.09, 0.125])
            .mesh()
            .uncapped()
            .painted_by(|v| gradient(&[(0.0, 0x8c8088), (0.8, 0xe4dcd0), (2.0, 0xfffaf0)], v.uv.y))
    };
    let fanned =
        |length: f32, [pitch, roll]: [f32; 2], root: [f32; 3]| lock(length).turned([pitch, 0.0, roll]).at(root);
    let crest = fanned(0.36, [0.0, 0.0], [0.0, 0.2, 0.04])
        + fanned(0.52, [-22.0, 0.0], [0.0, 0.16, -0.1])
        + fanned(0.6, [-62.0, 0.0], [0.0, 0.1, -0.2])
        + fanned(0.62, [-98.0, 0.0], [0.0, 0.06, -0.24]);
    let ruff = fanned(0.5, [-14.0, -30.0], [0.06, 0.13, -0.1])
        + fanned(0.52, [-30.0, -60.0], [0.1, 0.06, -0.16])
        + fanned(0.56, [-58.0, -30.0], [0.08, 0.06, -0.2])
        + fanned(0.56, [-92.0, -28.0], [0.1, 0.02, -0.24]);
    crest + ruff.mirrored()
}
