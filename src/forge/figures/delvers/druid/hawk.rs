//! The Druid as a hawk: broad, barred wings with leaves for their coverts, a red fan of a tail, and a hooked beak.

use glam::{Vec3, vec3};

use super::greenwood::{CREAM, SPRING, SUMMER, antlers, eyes, garland, leaf, wreath};
use crate::clips::{self, Blow, Flight};
use crate::color::gradient;
use crate::figures::delvers::person::Dye;
use crate::figures::delvers::person::face::INK;
use crate::figures::finish::settled;
use crate::figures::parts::horn;
use crate::math::mix;
use crate::model::Model;
use crate::rig::plans::{Flier, LimbSize};
use crate::rig::{Rig, Stance, Trunk, Wing};
use crate::shape::{Loft, Mesh, Section, ball, tube};
use crate::skeleton::Clip;

const TAWNY: Dye = [0x8c4c20, 0xd89048];
const RUST: Dye = [0xb84c1c, 0xf08034];
const UMBER: u32 = 0x583018;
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
    wings: Wing { twist: 8.0, ..Wing::new(10.0, -4.0, 0.0) },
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
        wings: Wing::new(6.0, -4.0, 24.0),
        ..READY
    },
};

pub fn build() -> Model {
    let (mut rig, wings) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.06, 0.1));
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 0.7);
    let on_neck = |part: Mesh| part.scaled([0.8; 3]).at(HEAD);
    let mesh = rig.torso(body())
        + leg().mirrored().bound(rig.hips)
        + on_neck(head()).bound(rig.head)
        + on_neck(ball([0.075, 0.035, 0.13], 6).painted(HORN).at([0.0, -0.11, 0.25])).bound(jaw)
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
    let rings = [[1.07, -0.42, 0.06], [1.05, -0.22, 0.16], [1.07, 0.04, 0.23], [1.22, 0.3, 0.14]];
    let trunk = tube(Section::round(10), &rings.map(|[y, z, radius]| [0.0, y, z, radius])).front(Vec3::Y).curved(2);
    let plumage = trunk.mesh().smooth().painted_by(|v| gradient(&[(-0.1, CREAM[1]), (0.5, TAWNY[0])], v.normal.y));
    plumage + wreath(9, 0.13, 0.22, 42.0, SPRING).turned([56.0, 0.0, 0.0]).at([0.0, 1.21, 0.27])
}

fn head() -> Mesh {
    let skull = ball([0.25, 0.23, 0.26], 12).graded(&[(-0.2, CREAM[0]), (0.0, CREAM[1])]);
    let hook = [[0.0, -0.03, 0.18, 0.11], [0.0, -0.01, 0.34, 0.09], [0.0, -0.07, 0.46, 0.055], [0.0, -0.2, 0.47, 0.0]];
    let beak = tube(Section::round(6), &hook).front(Vec3::Y).curved(2).mesh().smooth().painted(HORN);
    eyes(&skull, UMBER)
        + skull
        + beak.where_faces(|face| face.uv.y > 2.0, |tip| tip.painted(UMBER))
        + antlers(0.34).at([0.0, 0.2, -0.07])
        + garland(0.065).turned([-62.0, 0.0, 0.0]).at([0.0, 0.215, 0.08])
}

/// Lies level, from the origin toward -Z, with a pale bar and a dark tip.
fn feather(width: f32, length: f32, dye: Dye) -> Mesh {
    leaf(width, length, dye)
        .patched(|v| 0.6 * length - v.position.y, |bar| bar.painted(CREAM[1]))
        .patched(|v| 0.74 * length - v.position.y, |tip| tip.painted(UMBER))
        .turned([-90.0, 0.0, 0.0])
}

fn wing() -> Mesh {
    const FEATHERS: u8 = 10;
    // The inner feathers point back, and the outer ones spread like fingers.
    let quill = |index: u8| {
        let out = f32::from(index) / f32::from(FEATHERS - 1);
        let root = vec3(mix(0.04, 0.52, (1.5 * out).min(1.0)), 0.02 * out, mix(0.06, 0.18, out));
        feather(0.17, mix(0.5, 0.58, out), TAWNY).turned([0.0, -98.0 * out * mix(0.2, 1.0, out), 6.0]).at(root)
    };
    let covert = |index: u8| {
        let out = f32::from(index) / 4.0;
        leaf(0.15, 0.28, if index.is_multiple_of(2) { SPRING } else { SUMMER })
            .turned([-92.0, mix(-10.0, -62.0, out), 0.0])
            .at([mix(0.08, 0.46, out), 0.065, mix(0.11, 0.19, out)])
    };
    let arm = Loft::new(Section::round(6))
        .oval([-0.06, 0.0, 0.04], 0.13, 0.05)
        .oval([0.2, 0.015, 0.11], 0.12, 0.05)
        .oval([0.46, 0.025, 0.18], 0.09, 0.04)
        .ring([0.72, 0.025, 0.2], 0.0)
        .front(Vec3::Y)
        .curved(2);
    arm.mesh().smooth().painted(TAWNY[1]) + (0..FEATHERS).map(quill).sum() + (0..5).map(covert).sum()
}

fn fan() -> Mesh {
    let quill = |yaw: f32| feather(0.18, 0.62, RUST).turned([0.0, yaw, 0.0]).at([0.0, -0.0008 * yaw.abs(), 0.04]);
    [-32.0, -16.0, 0.0, 16.0, 32.0].into_iter().map(quill).sum()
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
