//! The bat: a ball of plum fur between two broad wings, which are what the camera sees of it.

use glam::{Vec2, Vec3, vec3};

use super::parts::{dagged, ear, glare, horn, spike};
use crate::clips::{self, Flight};
use crate::color::gradient;
use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::rig::plans::{Flier, LimbSize};
use crate::rig::{Stance, Trunk, Wing};
use crate::shape::{Loft, Mesh, Section, ball, sheet};

const FUR: u32 = 0x8e6ca8;
const FUR_SHADE: u32 = 0x40305c;
const RUFF: u32 = 0xe2c8a8;
const WEB: u32 = 0xe88468;
const WEB_SHADE: u32 = 0x9c3c60;
const FANG: u32 = 0xfff4dc;
const EYE: Material = Material::glow("Eye", 0xffd830, 1.2);

const SIZE: Flier = Flier {
    trunk: Trunk {
        hips: vec3(0.0, 1.0, -0.16),
        waist: vec3(0.0, 1.04, -0.06),
        chest: vec3(0.0, 1.09, 0.06),
        neck: vec3(0.0, 1.14, 0.14),
    },
    wing: LimbSize { root: vec3(0.13, 1.12, -0.02), length: 0.64 },
};
const HEAD: Vec3 = vec3(0.0, 1.22, 0.25);
const TAIL: [Vec3; 3] = [vec3(0.0, 0.97, -0.26), vec3(0.0, 0.92, -0.44), vec3(0.0, 0.96, -0.64)];
/// The membrane fans out from the wrist to these points: two on the body, and then the tip of each finger.
const WRIST: Vec3 = vec3(0.38, 0.05, 0.24);
const FAN: [Vec3; 5] = [
    vec3(-0.08, 0.0, 0.06),
    vec3(-0.08, -0.08, -0.27),
    vec3(0.42, -0.04, -0.42),
    vec3(0.8, -0.03, -0.28),
    vec3(1.02, 0.0, 0.12),
];

const READY: Stance = Stance {
    hips: vec3(6.0, 0.0, 0.0),
    head: vec3(-18.0, 0.0, 0.0),
    jaw: 10.0,
    wings: Wing::new(6.0, -6.0, 0.0),
    ..Stance::REST
};

const FLUTTER: Flight = Flight {
    speed: 3.2,
    seconds: 0.4,
    bob: 0.12,
    flap: 32.0,
    flutter: 16.0,
    carriage: Stance { hips: vec3(18.0, 0.0, 0.0), head: vec3(-28.0, 0.0, 0.0), ..READY },
};

pub fn build() -> Model {
    let (mut rig, wings) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.08, 0.0));
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 1.0);

    let on_neck = |part: Mesh| part.scaled([0.85; 3]).at(HEAD);
    let whip = horn(Section::round(5), TAIL.map(Vec3::into), [0.06, 0.03]).mesh().painted(FUR_SHADE);
    let mesh = rig.torso(body())
        + on_neck(head()).bound(rig.head)
        + on_neck(lower_jaw()).bound(jaw)
        + tail.bind(whip)
        + wings.bind(wing());

    let clips = vec![
        clips::hover(&rig, READY, &FLUTTER),
        clips::fly(&rig, &FLUTTER),
        clips::rear(&rig, READY),
        clips::pounce(&rig, READY),
        clips::flinch(&rig, READY),
        clips::keel_over(&rig, READY, vec3(-14.0, 0.0, 180.0), 0.22),
    ];
    rig.into_model(mesh.occluded(0.12, 0x807090), clips)
}

fn body() -> Mesh {
    let belly = ball([0.19, 0.27, 0.19], 12).painted_by(|v| gradient(&[(-0.2, FUR), (0.9, RUFF)], v.normal.z));
    let ruff = dagged(8, 0.1, &[[0.26, 0.12, 0.12], [0.2, 0.22, 0.22], [0.12, 0.25, 0.25]]).creased(25.0).painted(RUFF);
    let talon = |x: f32| horn(Section::round(4), [[0.0; 3], [x, -0.06, 0.03], [x, -0.12, 0.0]], [0.022, 0.02]).mesh();
    let toes = [-0.035, 0.0, 0.035].into_iter().map(talon).sum::<Mesh>().at([0.0, -0.07, 0.0]).painted(WEB);
    let leg = (ball([0.055, 0.1, 0.06], 6).painted(FUR_SHADE) + toes).turned([30.0, 0.0, 10.0]).at([0.1, 0.88, -0.2]);
    (belly + ruff).turned([66.0, 0.0, 0.0]).at([0.0, 1.04, -0.05]) + leg.mirrored()
}

fn head() -> Mesh {
    let skull = ball([0.26, 0.22, 0.23], 14).graded(&[(-0.2, FUR_SHADE), (0.05, FUR)]);
    let muzzle = ball([0.13, 0.06, 0.09], 8).at([0.0, -0.075, 0.19]).painted(RUFF);
    let nose = ear(0.1, 0.12, 1.0, [WEB, WEB_SHADE]).turned([-15.0, 0.0, 0.0]).at([0.0, -0.075, 0.28]);
    let ear = ear(0.32, 0.5, 1.0, [FUR, WEB]).turned([-12.0, 14.0, -22.0]).at([0.11, 0.08, -0.02]);
    let fang = spike(0.028, 0.13).pointing([0.0, -1.0, 0.15]).at([0.07, -0.1, 0.235]).painted(FANG);
    glare(&skull, EYE) + skull + muzzle + nose + (ear + fang).mirrored()
}

fn lower_jaw() -> Mesh {
    ball([0.11, 0.05, 0.14], 8).graded(&[(-0.01, FUR), (0.03, 0x8c1c30)]).at([0.0, -0.15, 0.11])
}

fn wing() -> Mesh {
    let panels = FAN.len() - 1;
    // Between two fingers the membrane billows, and its edge is drawn in.
    let slack = |uv: Vec2| circle(uv.x * panels as f32 / 2.0).y.abs();
    let stretch = |uv: Vec2| {
        let panel = ((uv.x * panels as f32) as usize).min(panels - 1);
        let edge = FAN[panel].lerp(FAN[panel + 1], uv.x * panels as f32 - panel as f32);
        WRIST.lerp(edge, uv.y * (1.0 - 0.2 * slack(uv))) - Vec3::Y * 0.025 * slack(uv) * uv.y
    };
    let web = sheet(panels * 4, 3, stretch)
        .painted_by(|v| gradient(&[(0.1, WEB_SHADE), (1.2, WEB)], v.uv.y * (0.7 + 0.5 * slack(v.uv))))
        .thickened(0.012, |underside| underside);
    let bone = |to: Vec3, [thick, thin]: [f32; 2]| {
        Loft::new(Section::round(4)).ring(WRIST, thick).ring(to, thin).front(Vec3::Y).curved(3).mesh().smooth()
    };
    let fingers: Mesh = FAN[2..].iter().map(|&tip| bone(WRIST.lerp(tip, 1.06), [0.032, 0.008])).sum();
    let arm = bone(FAN[0], [0.036, 0.065]) + ball([0.05; 3], 6).at(WRIST);
    let thumb = spike(0.028, 0.14).pointing([0.2, 0.3, 1.0]).at(WRIST).painted(FANG);
    web + fingers.painted(FUR_SHADE) + arm.painted(FUR) + thumb
}
