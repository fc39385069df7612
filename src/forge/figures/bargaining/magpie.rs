//! The Magpie: a pied bird with a long tail, which swings a censer of healing fire from its gold beak.

use glam::{Vec3, vec3};

use super::finery::{EMERALD, FUCHSIA, gilded, shaded};
use crate::clips::{self, Flight};
use crate::figures::finish::settled;
use crate::figures::parts::{chain, cuff, glare, horn};
use crate::math::mix;
use crate::model::Model;
use crate::rig::plans::{Flier, LimbSize};
use crate::rig::{Prop, Stance, Trunk, Wing, placed};
use crate::shape::{Loft, Mesh, Section, around, ball, glowing, lathe, sheet};

const BLACK: u32 = 0x282a3e;
const SHEEN: u32 = 0x2c5884;
const WHITE: u32 = 0xfcfaf2;

const SIZE: Flier = Flier {
    trunk: Trunk {
        hips: vec3(0.0, 1.35, -0.18),
        waist: vec3(0.0, 1.38, -0.06),
        chest: vec3(0.0, 1.42, 0.08),
        neck: vec3(0.0, 1.48, 0.2),
    },
    wing: LimbSize { root: vec3(0.13, 1.47, 0.04), length: 0.6 },
};
const HEAD: Vec3 = vec3(0.0, 1.57, 0.31);
const TAIL: [Vec3; 4] = [vec3(0.0, 1.37, -0.3), vec3(0.0, 1.37, -0.6), vec3(0.0, 1.37, -0.9), vec3(0.0, 1.37, -1.25)];

const READY: Stance = Stance {
    hips: vec3(-4.0, 0.0, 0.0),
    head: vec3(-4.0, 0.0, 0.0),
    trail: vec3(5.0, 0.0, 0.0),
    wings: Wing::new(8.0, -5.0, 0.0),
    ..Stance::REST
};

const FLAP: Flight = Flight {
    speed: 2.5,
    seconds: 0.56,
    bob: 0.09,
    flap: 26.0,
    flutter: 7.0,
    carriage: Stance { hips: vec3(10.0, 0.0, 0.0), head: vec3(-18.0, 0.0, 0.0), trail: Vec3::ZERO, ..READY },
};

pub fn build() -> Model {
    let (mut rig, wings) = SIZE.rig();
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 0.6);
    let mesh = rig.torso(body())
        + head().scaled([0.72; 3]).at(HEAD).bound(rig.head)
        + tail.bind(train().at(TAIL[0]))
        + wings.bind(wing());

    let clips = vec![
        clips::hover(&rig, READY, &FLAP),
        clips::fly(&rig, &FLAP),
        clips::rear(&rig, READY),
        clips::pounce(&rig, READY),
        clips::flinch(&rig, READY),
        clips::keel_over(&rig, READY, vec3(-4.0, 0.0, 180.0), 0.16),
    ];
    let mut model = settled(rig.into_model(shaded(mesh, 0.06), clips));

    let dropped = placed([-100.0, 30.0, 0.0], [0.2, 0.06, 0.3]);
    let censer = Prop { name: "Censer", parent: "Head", offset: vec3(0.0, 0.04, 0.46), mesh: censer(), dropped };
    censer.attach(&mut model, |moment| {
        moment.turned(moment.sway(14.0) + Vec3::X * (35.0 * moment.drawn() - 115.0 * moment.struck()))
    });
    model
}

fn body() -> Mesh {
    let trunk = Loft::new(Section::round(10))
        .ring([0.0, 1.37, -0.42], 0.05)
        .ring([0.0, 1.36, -0.22], 0.15)
        .ring([0.0, 1.37, 0.02], 0.21)
        .ring([0.0, 1.5, 0.26], 0.12)
        .front(Vec3::Y)
        .curved(2)
        .mesh()
        .smooth()
        .painted(WHITE)
        .patched(|v| (0.1 - v.position.z).min(v.position.x.abs() - 0.055), |hood| hood.painted(BLACK));
    let collar = cuff(10, 0.19, 0.16, 0.06).pointing([0.0, 0.6, 1.0]).at([0.0, 1.44, 0.15]).painted(FUCHSIA);
    let leg = horn(Section::round(4), [[0.08, 1.24, -0.1], [0.09, 1.1, -0.17], [0.09, 1.04, -0.32]], [0.03, 0.035]);
    trunk + collar + gilded(leg.mesh().mirrored())
}

fn head() -> Mesh {
    let skull = ball([0.25, 0.23, 0.26], 10).graded(&[(0.05, BLACK), (0.45, SHEEN)]);
    let beak = horn(Section::round(6), [[0.0, -0.05, 0.17], [0.0, -0.03, 0.42], [0.0, -0.1, 0.7]], [0.125, 0.085]);
    glare(&skull, EMERALD) + skull + gilded(beak.mesh())
}

/// Lies level, from the origin toward -Z, and takes the second colour at its tip.
fn feather(length: f32, width: f32, [vane, tip]: [u32; 2]) -> Mesh {
    const BREADTH: [f32; 5] = [0.45, 0.8, 1.0, 0.95, 0.15];
    let blade = sheet(1, 4, |uv| vec3((uv.x - 0.5) * width * BREADTH[(uv.y * 4.0) as usize], 0.0, -uv.y * length));
    blade.painted(vane).where_faces(|face| face.uv.y > 0.75, |end| end.painted(tip)).thickened(0.012, |under| under)
}

fn wing() -> Mesh {
    const FEATHERS: u8 = 9;
    let quill = |index: u8| {
        let out = f32::from(index) / f32::from(FEATHERS - 1);
        let colours = if index < 3 { [SHEEN, WHITE] } else { [WHITE, BLACK] };
        feather(mix(0.36, 0.5, out), 0.135, colours).turned([0.0, -88.0 * out * mix(0.3, 1.0, out), 7.0]).at([
            mix(0.06, 0.42, out.sqrt()),
            0.02 * out,
            mix(0.02, 0.16, out),
        ])
    };
    let arm = Loft::new(Section::round(6))
        .oval([-0.06, 0.0, 0.02], 0.14, 0.05)
        .oval([0.18, 0.02, 0.07], 0.13, 0.05)
        .oval([0.38, 0.03, 0.14], 0.09, 0.04)
        .oval([0.6, 0.03, 0.17], 0.0, 0.0)
        .front(Vec3::Y)
        .curved(2)
        .mesh()
        .smooth()
        .painted(BLACK)
        .where_faces(|face| face.uv.y < 1.0, |shoulder| shoulder.painted(WHITE));
    arm + (0..FEATHERS).map(quill).sum()
}

fn train() -> Mesh {
    let plume = |length: f32, yaw: f32, colours| feather(length, 0.15, colours).turned([0.0, yaw, 0.0]);
    let sides = plume(0.88, 8.0, [BLACK, WHITE]).at([0.0, -0.015, 0.0])
        + plume(0.62, 19.0, [WHITE, WHITE]).at([0.0, -0.03, 0.0]);
    plume(1.05, 0.0, [SHEEN, SHEEN]) + sides.mirrored()
}

/// Hangs by its chain from the origin.
fn censer() -> Mesh {
    let bowl = lathe(Section::round(8), &[[0.07, -0.22], [0.04, -0.17], [0.14, -0.12], [0.19, -0.05]]);
    let lid = lathe(Section::round(6), &[[0.08, 0.14], [0.0, 0.23]]);
    let rib = horn(Section::round(3), [[0.0, -0.07, 0.17], [0.0, 0.08, 0.16], [0.0, 0.2, 0.02]], [0.025, 0.022]);
    let vessel = gilded(bowl + lid + around(4, rib.mesh())) + glowing(ball([0.165; 3], 8), EMERALD);
    vessel.at([0.0, -0.5, 0.0]) + gilded(chain(&[Vec3::ZERO, vec3(0.0, -0.3, 0.0)], 3))
}
