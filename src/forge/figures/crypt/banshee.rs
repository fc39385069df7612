//! The banshee: a scream in a torn shift, with hair that streams in a wind of its own.

use glam::{Vec3, vec3};

use super::moves::afloat;
use super::parts::{bell_sleeve, hollow_eyes, limb, talons};
use super::{SHADOW, VOID};
use crate::clips::{Blow, Flight};
use crate::color::gradient;
use crate::figures::finish::settled;
use crate::figures::parts::{dagged, ellipse};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Arm, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, glowing, stack, tube};

const SKIN: u32 = 0xe4f4f8;
const LINEN: u32 = 0x94b0d4;
const DUSK: u32 = 0x4868a8;
const KEEN: Material = Material::glow("Keen", 0x60e8ff, 1.4);
const TRESS: Material = Material::glow("Tress", 0x2890b8, 0.3);

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, 0.95, 0.0),
        waist: vec3(0.0, 1.04, 0.0),
        chest: vec3(0.0, 1.2, 0.0),
        neck: vec3(0.0, 1.4, 0.04),
    },
    arm: LimbSize { root: vec3(0.18, 1.28, 0.0), length: 0.48 },
};
const HEAD: Vec3 = vec3(0.0, 1.6, 0.1);
const HAIR: [Vec3; 4] = [vec3(0.0, 1.68, 0.0), vec3(0.0, 1.82, -0.12), vec3(0.0, 1.96, -0.26), vec3(0.0, 2.1, -0.4)];
const SHIFT: [Vec3; 4] = [vec3(0.0, 0.92, 0.0), vec3(0.0, 0.7, -0.02), vec3(0.0, 0.48, -0.08), vec3(0.0, 0.26, -0.2)];

const fn outflung(reach: [f32; 3]) -> Arm {
    Arm::new(reach, [0.0, 0.4, 1.0]).elbow([0.2, -1.0, -0.4])
}

const READY: Stance = Stance {
    hips: vec3(8.0, 0.0, 0.0),
    torso: vec3(-8.0, 0.0, 0.0),
    head: vec3(-30.0, 0.0, 0.0),
    left_arm: outflung([0.7, -0.55, 0.25]),
    right_arm: outflung([0.7, -0.55, 0.25]),
    ..Stance::REST
};

const DRIFT: Flight = Flight {
    speed: 2.5,
    seconds: 1.0,
    bob: 0.14,
    flap: 0.0,
    flutter: 13.0,
    carriage: Stance { hips: vec3(28.0, 0.0, 0.0), head: vec3(-46.0, 0.0, 0.0), trail: vec3(6.0, 0.0, 0.0), ..READY },
};

/// She curls up with her hands at her face, and throws herself open.
fn scream() -> Blow {
    let held = Stance {
        shift: vec3(0.0, 0.35, -0.5),
        hips: vec3(-12.0, 0.0, 0.0),
        torso: vec3(10.0, 0.0, 0.0),
        head: vec3(8.0, 0.0, 0.0),
        left_arm: outflung([0.15, 0.25, 0.5]),
        right_arm: outflung([0.15, 0.25, 0.5]),
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, 0.0, 0.4),
        hips: vec3(34.0, 0.0, 0.0),
        head: vec3(-46.0, 0.0, 0.0),
        trail: vec3(8.0, 0.0, 0.0),
        left_arm: outflung([0.88, -0.1, -0.4]),
        right_arm: outflung([0.88, -0.1, -0.4]),
        ..READY
    };
    Blow::between(held, landed)
}

pub fn build() -> Model {
    let (mut rig, arms) = SIZE.rig();
    let streaming = rig.add_trailer("Hair", rig.head, &HAIR, 0.7);
    let hem = rig.add_trailer("Shift", rig.hips, &SHIFT, 1.0);
    let arm = limb(5, &[[0.03, -0.5], [0.035, -0.25]]).uncapped().painted(SKIN) + bell_sleeve(0.42, LINEN, DUSK);

    let figure = rig.torso(bodice()) + hem.bind(tatters()) + arms.bind(arm, talons(0.24, SKIN, SKIN));
    let mesh = figure.occluded(0.14, SHADOW)
        + face().scaled([0.85; 3]).at(HEAD).bound(rig.head)
        + streaming.bind(hair().at(HEAD));

    let clips = afloat(&rig, READY, &DRIFT, scream().attack(&rig, READY));
    settled(rig.into_model(mesh, clips))
}

/// Drawn out long by the mouth.
fn face() -> Mesh {
    let skull =
        ball([0.25, 0.25, 0.22], 12).warped(|p| p.with_y(p.y * if p.y < 0.0 { 1.6 } else { 1.0 })).painted(SKIN);
    let mouth = skull.decal(&ellipse([0.0, -0.17], [0.1, 0.15], 10), 0.005).painted(VOID);
    let throat = glowing(skull.decal(&ellipse([0.0, -0.2], [0.035, 0.06], 6), 0.01), KEEN);
    hollow_eyes(&skull, KEEN) + mouth + throat + skull
}

/// A fan of waving locks behind the head, about the origin.
fn hair() -> Mesh {
    let lock = |roll: f32, sweep: f32, length: f32| {
        let wave = -0.07;
        let rings = [[0.0, 0.08, 0.09], [wave, 0.38, 0.11], [-wave * 0.6, 0.68, 0.075], [wave * 1.4, 1.0, 0.0]];
        let strand = tube(Section::round(5), &rings.map(|[x, along, radius]| [x, along * length, 0.0, radius]));
        let strand = strand.curved(2).mesh().uncapped().smooth().scaled([1.0, 1.0, 0.6]);
        let strand = strand.painted_by(|v| gradient(&[(0.0, DUSK), (1.5, 0x50a8cc), (2.6, SKIN)], v.uv.y));
        strand.turned([0.0, 0.0, roll]).turned([-sweep, 0.0, 0.0])
    };
    let crest = [
        (104.0, 0.5),
        (76.0, 0.58),
        (48.0, 0.74),
        (20.0, 0.7),
        (-8.0, 0.84),
        (-38.0, 0.72),
        (-72.0, 0.58),
        (-112.0, 0.42),
    ];
    let crest: Mesh = crest.into_iter().map(|(roll, length)| lock(roll, 28.0, length)).sum();
    let train: Mesh = [-42.0, -14.0, 16.0, 44.0].into_iter().map(|roll| lock(roll, 66.0, 0.72)).sum();
    let scalp = ball([0.235, 0.22, 0.2], 10).at([0.0, 0.03, -0.05]).painted(DUSK);
    // The wind bends every lock the same way.
    let blown = (crest + train).warped(|p| p + vec3(-0.24, 0.12, -0.04) * ramp(0.2, 0.95, p.length()));
    (blown.at([0.0, 0.03, -0.03]) + scalp).made_of(TRESS)
}

fn bodice() -> Mesh {
    let rings = [
        [0.92, 0.0, 0.15, 0.13],
        [1.04, 0.0, 0.11, 0.1],
        [1.22, 0.02, 0.18, 0.15],
        [1.33, 0.0, 0.17, 0.1],
        [1.44, 0.03, 0.05, 0.05],
    ];
    let trunk = stack(Section::round(10), &rings).mesh().uncapped().smooth().painted(LINEN);
    trunk.strap([0.0, 1.02, 0.0], Vec3::Y, 0.06, 0.02).painted(DUSK) + trunk
}

fn tatters() -> Mesh {
    let outer = dagged(6, 0.22, &[[1.0, 0.12, 0.11], [0.86, 0.22, 0.2], [0.7, 0.27, 0.23]]).painted(LINEN);
    let inner = dagged(5, 0.26, &[[0.8, 0.18, 0.16], [0.62, 0.21, 0.18], [0.48, 0.19, 0.16]]);
    let blown = |p: Vec3| p + vec3(0.03 * circle(p.y * 1.5).y, 0.0, -0.24 * ramp(0.9, 0.1, p.y));
    (outer + inner.graded(&[(0.2, SKIN), (0.6, DUSK)]).made_of(TRESS)).warped(blown)
}
