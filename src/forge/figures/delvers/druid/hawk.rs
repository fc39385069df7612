//! The Druid as a hawk: swept wings with fingered tips, a red tail, a hooked beak, and her own green eyes.

use glam::{Vec3, vec3};

use super::greenwood::{CREAM, SAP, leaf, wreath};
use crate::clips::{self, Blow, Flight};
use crate::color::gradient;
use crate::figures::delvers::person::Dye;
use crate::figures::delvers::person::face::INK;
use crate::figures::finish::settled;
use crate::figures::parts::{horn, scowling_eye};
use crate::math::mix;
use crate::model::Model;
use crate::rig::plans::{Flier, LimbSize};
use crate::rig::{Rig, Stance, Trunk, Wing};
use crate::shape::{Loft, Mesh, Section, ball, tube};
use crate::skeleton::Clip;

const TAWNY: Dye = [0x8c4c20, 0xd89048];
const RUST: Dye = [0xb84c1c, 0xf08034];
const UMBER: u32 = 0x583018;
const PINION: Dye = [0xd8944c, 0x844824];
const BUFF: Dye = [0xb07840, 0xf0cc90];
const HORN: u32 = 0xffc830;

const SIZE: Flier = Flier {
    trunk: Trunk {
        hips: vec3(0.0, 1.05, -0.16),
        waist: vec3(0.0, 1.08, -0.04),
        chest: vec3(0.0, 1.13, 0.1),
        neck: vec3(0.0, 1.2, 0.24),
    },
    wing: LimbSize { root: vec3(0.14, 1.18, 0.04), length: 0.62 },
};
const HEAD: Vec3 = vec3(0.0, 1.31, 0.36);
const TAIL: [Vec3; 3] = [vec3(0.0, 1.07, -0.28), vec3(0.0, 1.07, -0.55), vec3(0.0, 1.07, -0.85)];

const READY: Stance = Stance {
    hips: vec3(-6.0, 0.0, 0.0),
    head: vec3(-6.0, 0.0, 0.0),
    trail: vec3(7.0, 0.0, 0.0),
    wings: Wing { twist: 14.0, ..Wing::new(10.0, -4.0, 16.0) },
    ..Stance::REST
};

/// It hangs on slow, shallow beats, which keep its wings spread to the camera.
const SOAR: Flight = Flight { speed: 0.0, seconds: 0.8, bob: 0.08, flap: 15.0, flutter: 5.0, carriage: READY };
const CHASE: Flight = Flight {
    speed: 5.0,
    seconds: 0.46,
    bob: 0.1,
    flap: 30.0,
    flutter: 7.0,
    carriage: Stance {
        hips: vec3(10.0, 0.0, 0.0),
        head: vec3(-16.0, 0.0, 0.0),
        trail: Vec3::ZERO,
        wings: Wing::new(6.0, -4.0, 32.0),
        ..READY
    },
};

pub fn build() -> Model {
    let (mut rig, wings) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.06, 0.1));
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 0.7);
    let on_neck = |part: Mesh| part.scaled([0.85; 3]).at(HEAD);
    let mesh = rig.torso(body())
        + leg().mirrored().bound(rig.hips)
        + on_neck(head()).bound(rig.head)
        + on_neck(ball([0.06, 0.03, 0.11], 6).painted(HORN).at([0.0, -0.1, 0.21])).bound(jaw)
        + tail.bind(fan().at(TAIL[0]))
        + wings.bind(wing());

    let [windup, attack] = stoop().attack(&rig, READY);
    let (idle, run) = (clips::hover(&rig, READY, &SOAR), clips::fly(&rig, &CHASE));
    let death = clips::keel_over(&rig, READY, vec3(-4.0, 0.0, 180.0), 0.2);
    let clips = vec![idle, run, windup, attack, screech(&rig), clips::flinch(&rig, READY), death];
    settled(rig.into_model(mesh.occluded(0.05, 0xa898a0), clips))
}

/// It climbs, dives with its wings swept back, and throws its talons forward at the last moment.
fn stoop() -> Blow {
    let flying = |shift: [f32; 3], pitch: f32, wings: Wing| Stance {
        shift: shift.into(),
        hips: Vec3::X * pitch,
        head: Vec3::X * -0.7 * pitch,
        jaw: 26.0,
        wings,
        ..READY
    };
    Blow {
        held: flying([0.0, 0.7, -0.5], 12.0, Wing::new(46.0, -8.0, 10.0)),
        passing: flying([0.0, 0.2, 0.6], 26.0, Wing::new(14.0, -6.0, 110.0)),
        landed: flying([0.0, -0.2, 1.45], -48.0, Wing { twist: 30.0, ..Wing::new(30.0, 6.0, -20.0) }),
    }
}

/// It folds its wings, then rises upright and flings them wide with a cry.
fn screech(rig: &Rig) -> Clip {
    let folded = Stance { shift: Vec3::Y * -0.25, wings: Wing::new(-30.0, -22.0, 50.0), ..READY };
    let flared = |lift: f32| Stance {
        shift: Vec3::Y * 0.55,
        hips: Vec3::X * -48.0,
        head: Vec3::X * 14.0,
        jaw: 38.0,
        wings: Wing::new(lift, 4.0, -36.0),
        ..READY
    };
    let keys =
        [(0.0, READY), (0.11, folded), (0.22, flared(18.0)), (0.34, flared(-4.0)), (0.47, flared(14.0)), (0.7, READY)];
    rig.keyed("Cast", 50.0, &keys)
}

fn body() -> Mesh {
    let rings = [[1.07, -0.42, 0.06], [1.05, -0.22, 0.16], [1.07, 0.04, 0.21], [1.22, 0.3, 0.14]];
    let trunk = tube(Section::round(10), &rings.map(|[y, z, radius]| [0.0, y, z, radius])).front(Vec3::Y).curved(2);
    let plumage = trunk.mesh().smooth().painted_by(|v| gradient(&[(-0.1, CREAM[1]), (0.5, TAWNY[0])], v.normal.y));
    plumage + wreath(9, 0.13, 0.22, 66.0, CREAM).turned([56.0, 0.0, 0.0]).at([0.0, 1.21, 0.27])
}

fn head() -> Mesh {
    let skull = ball([0.21, 0.19, 0.27], 12).graded(&[(-0.2, CREAM[0]), (0.0, CREAM[1])]);
    let skull = skull.patched(|v| 0.02 + 0.7 * v.position.z - v.position.y, |cap| cap.painted(TAWNY[0]));
    let hook = [[0.02, 0.18, 0.1], [0.04, 0.29, 0.095], [-0.01, 0.39, 0.075], [-0.11, 0.43, 0.045], [-0.23, 0.38, 0.0]];
    let beak = tube(Section::round(6), &hook.map(|[y, z, radius]| [0.0, y, z, radius])).front(Vec3::Y).curved(2);
    let beak = beak.mesh().scaled([0.8, 1.0, 1.0]).creased(45.0).painted(HORN);
    let eye = scowling_eye(0.07, SAP, UMBER).turned([-28.0, 44.0, 0.0]).at([0.125, 0.085, 0.165]);
    let crest = |yaw: f32| feather(0.13, 0.32, TAWNY).turned([16.0, yaw, 0.0]).at([0.0, 0.13, -0.06]);
    skull
        + eye.mirrored()
        + beak.where_faces(|face| face.uv.y > 2.0, |tip| tip.painted(0x38303c))
        + [-22.0, 0.0, 22.0].into_iter().map(crest).sum()
}

/// Lies level, from the origin toward -Z.
fn feather(width: f32, length: f32, dye: Dye) -> Mesh {
    leaf(width, length, dye).turned([-90.0, 0.0, 0.0])
}

/// It reaches forward to the wrist, and sweeps back from there.
fn wing() -> Mesh {
    // Each feather is rolled, so that it overlaps the next like a slat.
    let row = |count: u8, [from, to]: [Vec3; 2], yaw: [f32; 2], length: [f32; 2], width: f32, dye: Dye| {
        let quill = |index: u8| {
            let out = f32::from(index) / f32::from(count - 1);
            let feather = feather(width, mix(length[0], length[1], out), dye);
            feather.turned([0.0, -mix(yaw[0], yaw[1], out), 14.0]).at(from.lerp(to, out))
        };
        (0..count).map(quill).sum::<Mesh>()
    };
    let (shoulder, wrist, hand) = (vec3(0.07, 0.0, 0.06), vec3(0.36, 0.03, 0.2), vec3(0.64, 0.04, 0.08));
    let over = Vec3::Y * 0.045;
    let secondaries = row(3, [shoulder, vec3(0.3, 0.02, 0.14)], [-2.0, 6.0], [0.42, 0.52], 0.15, TAWNY);
    let primaries = row(5, [wrist, hand], [10.0, 52.0], [0.62, 0.8], 0.115, PINION);
    let coverts = row(3, [shoulder + over, wrist + over], [0.0, 10.0], [0.24, 0.3], 0.15, BUFF)
        + row(3, [wrist.lerp(hand, 0.3) + over, hand + over], [22.0, 50.0], [0.3, 0.3], 0.12, BUFF);
    let arm = Loft::new(Section::round(6))
        .oval([-0.06, 0.0, 0.03], 0.13, 0.08)
        .oval(wrist + Vec3::Y * 0.02, 0.085, 0.065)
        .oval(hand + Vec3::Y * 0.02, 0.06, 0.045)
        .ring([0.86, 0.06, -0.08], 0.0)
        .front(Vec3::Y)
        .curved(3);
    arm.mesh().smooth().painted(TAWNY[0]) + secondaries + primaries + coverts
}

fn fan() -> Mesh {
    let quill = |yaw: f32| {
        let length = 0.66 - 0.005 * yaw.abs();
        let barred = feather(0.15, length, RUST).patched(|v| 0.76 * length + v.position.z, |tip| tip.painted(UMBER));
        barred.turned([0.0, yaw, 0.0]).at([0.0, -0.0016 * yaw.abs(), 0.04])
    };
    [-20.0, -10.0, 0.0, 10.0, 20.0].into_iter().map(quill).sum()
}

fn leg() -> Mesh {
    let talon = |yaw: f32| {
        let toe = horn(Section::round(4), [[0.0; 3], [0.0, -0.02, 0.09], [0.0, -0.11, 0.14]], [0.03, 0.028]).mesh();
        toe.painted(HORN).where_faces(|face| face.uv.y > 1.5, |claw| claw.painted(INK)).turned([0.0, yaw, 0.0])
    };
    let shank = tube(Section::round(5), &[[0.0, 0.0, 0.0, 0.03], [0.0, 0.14, -0.03, 0.035]]).mesh().painted(HORN);
    let thigh = ball([0.07, 0.12, 0.08], 6).painted(CREAM[1]).at([0.0, 0.2, -0.04]);
    (thigh + shank + [-35.0, 35.0, 180.0].into_iter().map(talon).sum()).at([0.11, 0.72, -0.02])
}
