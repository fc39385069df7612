//! The gargoyle: a squat devil cut from weathered stone, whose wings break off when it falls.

use glam::{Affine3, Vec3, vec3};

use super::moves::{afoot, clawing, rake};
use super::parts::{Webbing, hollow_eyes, limb, paw, pointed_ear, prong, talons};
use super::{BONE, SHADOW, VOID};
use crate::clips::{self, Gait, TREAD};
use crate::color::{gradient, hex};
use crate::figures::finish::settled;
use crate::figures::parts::spike;
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::noise::noise;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Foot, Moment, Prop, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, ball, glowing, stack, tube};

const SLATE: u32 = 0x4c5060;
const STONE: u32 = 0x909498;
const CHALK: u32 = 0xd0d0c4;
const LICHEN: u32 = 0x6c9058;
const AMBER: Material = Material::glow("Amber", 0xffb010, 1.6);

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.62, 0.0),
        waist: vec3(0.0, 0.75, 0.0),
        chest: vec3(0.0, 0.98, 0.0),
        neck: vec3(0.0, 1.2, 0.1),
    },
    arm: LimbSize { root: vec3(0.3, 1.08, 0.02), length: 0.56 },
    leg: LegSize { root: vec3(0.16, 0.62, 0.0), ankle_height: 0.08, heel: 0.08, toe: 0.2 },
};
const HEAD: Vec3 = vec3(0.0, 1.34, 0.18);
const TAIL: [Vec3; 4] =
    [vec3(0.0, 0.66, -0.1), vec3(0.0, 0.54, -0.32), vec3(0.14, 0.56, -0.46), vec3(0.34, 0.68, -0.46)];
const WING: Webbing = Webbing {
    wrist: vec3(0.3, 0.0, 0.56),
    fan: &[
        vec3(0.0, 0.0, 0.0),
        vec3(0.0, 0.0, -0.26),
        vec3(0.36, 0.0, -0.36),
        vec3(0.62, 0.0, -0.14),
        vec3(0.74, 0.0, 0.3),
    ],
    bone: 0.045,
};

const READY: Stance = Stance {
    shift: vec3(0.0, -0.34, -0.1),
    torso: vec3(18.0, 0.0, 0.0),
    head: vec3(-38.0, 0.0, 0.0),
    jaw: 14.0,
    left_arm: clawing([0.22, -0.55, 0.55]),
    right_arm: clawing([0.22, -0.55, 0.55]),
    left_foot: Foot::flat(0.22, 0.05, 38.0),
    right_foot: Foot::flat(0.22, 0.05, 38.0),
    ..Stance::REST
};

const STOMP: Gait = Gait {
    speed: 2.2,
    seconds: 0.5,
    carriage: Stance {
        shift: vec3(0.0, -0.26, 0.0),
        left_foot: Foot::flat(0.1, 0.0, 14.0),
        right_foot: Foot::flat(0.1, 0.0, 14.0),
        ..READY
    },
    ..TREAD
};

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.08, 0.0));
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 0.6);
    let arm = limb(6, &[[0.065, -0.57], [0.1, -0.42], [0.07, -0.28], [0.1, -0.14], [0.14, 0.0], [0.05, 0.12]]);
    let shank = limb(6, &[[0.06, 0.08], [0.08, 0.24], [0.11, 0.36], [0.14, 0.54], [0.08, 0.68]]);

    let mesh = head().scaled([0.9; 3]).at(HEAD).bound(rig.head)
        + lower_jaw().scaled([0.9; 3]).at(HEAD).bound(jaw)
        + rig.torso(body())
        + tail.bind(barbed_tail())
        + arms.bind(carved(arm), talons(0.3, STONE, CHALK).faceted())
        + legs.bind(carved(shank) + paw(SIZE.leg, 0.1, STONE, CHALK).faceted());

    let clips = afoot(&rig, READY, &STOMP, rake(&rig, READY), clips::collapse(&rig, READY, 0.0));
    let mut model = settled(rig.into_model(mesh.occluded(0.14, SHADOW), clips));
    for (name, side) in [("Pinion.L", 1.0), ("Pinion.R", -1.0)] {
        let (offset, mesh) = (vec3(0.1 * side, 0.12, -0.18), wing().scaled([side, 1.0, 1.0]));
        let dropped = placed([0.0, 25.0 * side, 0.0], [0.4 * side, 0.06, 0.1]);
        Prop { name, parent: "Chest", offset, mesh, dropped }.attach(&mut model, |moment| fanned(moment, side));
    }
    model
}

/// The wings stand upright however the back leans, or the camera would see them edge on.
fn fanned(moment: &Moment, side: f32) -> Affine3 {
    let beat = circle(moment.share).y * if moment.clip == "Run" { 18.0 } else { 5.0 };
    let back = 26.0 + beat + 20.0 * moment.drawn() - 70.0 * moment.struck();
    moment.turned(vec3(-104.0, 0.0, 0.0)) * placed(vec3(0.0, -22.0 * moment.drawn(), back) * side, Vec3::ZERO)
}

/// Flat chisel cuts, bleached on top and green where the damp lies.
fn carved(part: Mesh) -> Mesh {
    part.faceted().painted_by(|v| {
        let stone = gradient(&[(-0.8, SLATE), (0.1, STONE), (1.1, CHALK)], v.normal.y);
        stone.lerp(hex(LICHEN), ramp(0.1, 0.55, noise(2, v.position * 6.0)))
    })
}

fn body() -> Mesh {
    let rings = [
        [0.54, 0.0, 0.18, 0.14],
        [0.74, 0.0, 0.18, 0.15],
        [1.0, 0.02, 0.31, 0.24],
        [1.16, 0.0, 0.29, 0.2],
        [1.26, 0.04, 0.1, 0.1],
    ];
    let trunk = carved(stack(Section::round(8), &rings).mesh());
    let rune = trunk.decal(&[[0.0, 0.82], [0.06, 0.95], [0.0, 1.06], [-0.06, 0.95]], 0.006);
    trunk + glowing(rune, AMBER)
}

fn head() -> Mesh {
    let skull = carved(ball([0.26, 0.22, 0.23], 10));
    let muzzle = carved(prong(4, [[0.0, -0.05, 0.14], [0.0, -0.04, 0.3], [0.0, -0.17, 0.42]], [0.13, 0.09]));
    let rings =
        [[0.13, 0.13, 0.04, 0.085], [0.24, 0.3, -0.02, 0.075], [0.24, 0.44, -0.1, 0.05], [0.13, 0.54, -0.1, 0.0]];
    let horn = tube(Section::round(5), &rings).mesh().uncapped().faceted().graded(&[(0.1, SLATE), (0.5, CHALK)]);
    let brow = spike(0.045, 0.22).pointing([-1.0, -0.36, 0.5]).at([0.2, 0.15, 0.11]).faceted().painted(SLATE);
    hollow_eyes(&skull, AMBER) + skull + muzzle + (horn + brow + carved(pointed_ear(0.24, 0.25))).mirrored()
}

fn lower_jaw() -> Mesh {
    let chin = carved(ball([0.2, 0.07, 0.2], 8)).where_faces(|face| face.normal.y > 0.9, |maw| maw.painted(VOID));
    let tusk = spike(0.04, 0.18).pointing([0.4, 1.0, 0.4]).at([0.13, 0.0, 0.11]).painted(BONE);
    (chin + tusk.mirrored()).at([0.0, -0.2, 0.15])
}

fn barbed_tail() -> Mesh {
    let rings = [0, 1, 2, 3].map(|link| TAIL[link].extend([0.08, 0.06, 0.045, 0.03][link]).to_array());
    let barb = spike(0.1, 0.22).scaled([1.0, 1.0, 0.5]).pointing(TAIL[3] - TAIL[2]).at(TAIL[3]);
    carved(tube(Section::round(5), &rings).front(Vec3::Y).curved(2).mesh() + barb)
}

fn wing() -> Mesh {
    let web = WING.membrane(3, 2, |_| 0.76).painted_by(|v| gradient(&[(0.0, 0x383c50), (1.0, 0x6c748c)], v.uv.y));
    (web.thickened(0.03, |underside| underside) + WING.bones().painted(CHALK)).faceted()
}
