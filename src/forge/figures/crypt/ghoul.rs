//! The ghoul: a bloated belly that squats on thin legs, with a tongue that hangs to its knees.

use glam::{Vec3, vec3};

use super::moves::{afoot, clawing, rake};
use super::parts::{hollow_eyes, limb, paw, pointed_ear, prong, talons, top_lit};
use super::{BONE, SHADOW};
use crate::clips::{self, Gait, TREAD};
use crate::figures::finish::settled;
use crate::figures::parts::{dagged, spike};
use crate::material::Material;
use crate::model::Model;
use crate::noise::noise;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Foot, Stance, Trunk};
use crate::shape::{Loft, Mesh, Section, ball, glowing, stack};

const FLESH: [u32; 3] = [0x585c4c, 0x909868, 0xbcc490];
const BRUISE: u32 = 0x886490;
const RAG: u32 = 0x44343c;
const GULLET: u32 = 0x480c20;
const TONGUE: u32 = 0xf05078;
const BILE: Material = Material::glow("Bile", 0xf0f020, 1.2);

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.72, 0.0),
        waist: vec3(0.0, 0.86, 0.0),
        chest: vec3(0.0, 1.08, 0.0),
        neck: vec3(0.0, 1.3, 0.1),
    },
    arm: LimbSize { root: vec3(0.28, 1.2, 0.0), length: 0.62 },
    leg: LegSize { root: vec3(0.22, 0.72, 0.0), ankle_height: 0.07, heel: 0.07, toe: 0.2 },
};
const HEAD: Vec3 = vec3(0.0, 1.45, 0.2);
/// Measured from the head.
const LOLL: [Vec3; 4] =
    [vec3(0.0, -0.15, 0.1), vec3(0.0, -0.16, 0.35), vec3(0.06, -0.4, 0.42), vec3(-0.04, -0.66, 0.42)];

const SQUATTING: Foot = Foot::flat(0.2, 0.1, 48.0);
const READY: Stance = Stance {
    shift: vec3(0.0, -0.46, -0.12),
    hips: vec3(6.0, 0.0, 0.0),
    torso: vec3(20.0, 0.0, 0.0),
    head: vec3(-48.0, 0.0, 8.0),
    jaw: 14.0,
    left_arm: clawing([0.42, -0.42, 0.5]),
    right_arm: clawing([0.42, -0.42, 0.5]),
    left_foot: SQUATTING,
    right_foot: SQUATTING,
    ..Stance::REST
};

const SCRAMBLE: Gait = Gait {
    seconds: 0.46,
    lift: 0.2,
    waddle: 12.0,
    carriage: Stance {
        shift: vec3(0.0, -0.34, 0.0),
        left_foot: Foot::flat(0.14, 0.0, 20.0),
        right_foot: Foot::flat(0.14, 0.0, 20.0),
        ..READY
    },
    ..TREAD
};

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.08, -0.08));
    let loll = rig.add_trailer("Tongue", jaw, &LOLL.map(|point| HEAD + point), 0.5);
    let arm = limb(6, &[[0.045, -0.63], [0.065, -0.42], [0.05, -0.3], [0.065, -0.12], [0.1, 0.0], [0.0, 0.09]]);

    let mesh = head().at(HEAD).bound(rig.head)
        + lower_jaw().at(HEAD).bound(jaw)
        + loll.bind(tongue().at(HEAD))
        + rig.torso(body())
        + arms.bind(arm.graded(&[(-0.65, BRUISE), (-0.3, FLESH[1]), (0.0, FLESH[2])]), talons(0.3, BRUISE, BONE))
        + legs.bind(leg());

    let clips = afoot(&rig, READY, &SCRAMBLE, rake(&rig, READY), clips::collapse(&rig, READY, 0.0));
    settled(rig.into_model(mesh.occluded(0.14, SHADOW), clips))
}

fn body() -> Mesh {
    let rings = [
        [0.56, 0.04, 0.16, 0.14],
        [0.64, 0.05, 0.35, 0.27],
        [0.8, 0.05, 0.44, 0.33],
        [0.96, 0.03, 0.42, 0.32],
        [1.1, 0.0, 0.33, 0.26],
        [1.25, 0.0, 0.28, 0.21],
        [1.38, 0.04, 0.1, 0.1],
    ];
    let belly = top_lit(stack(Section::round(14), &rings).mesh().smooth(), FLESH)
        .patched(|v| 0.24 - noise(5, v.position * 5.0), |blotch| blotch.painted(BRUISE));
    let vertebra = |[y, z]: [f32; 2]| spike(0.055, 0.15).pointing([0.0, y - 0.7, -0.6]).at([0.0, y, z]).painted(BONE);
    let spine: Mesh = [[0.88, -0.26], [1.02, -0.25], [1.15, -0.22], [1.27, -0.16]].into_iter().map(vertebra).sum();
    let boil = |[x, y, z, radius]: [f32; 4]| glowing(ball([radius; 3], 6), BILE).at([x, y, z]);
    let boils =
        [[0.33, 1.0, 0.16, 0.06], [0.4, 0.92, 0.08, 0.04], [-0.26, 1.08, -0.14, 0.06], [-0.34, 0.9, 0.21, 0.045]];
    let rag = dagged(6, 0.08, &[[0.68, 0.37, 0.29], [0.58, 0.33, 0.26]]).at([0.0, 0.0, 0.04]).painted(RAG);
    belly + spine + boils.into_iter().map(boil).sum() + rag
}

fn head() -> Mesh {
    let skull = top_lit(ball([0.26, 0.22, 0.24], 12), FLESH).warped(|p| p.with_y(p.y.max(-0.11)));
    let tooth = |yaw: f32| spike(0.03, 0.1).pointing([0.0, -1.0, 0.3]).at([0.0, -0.08, 0.2]).turned([0.0, yaw, 0.0]);
    let teeth = [14.0, 38.0, 62.0].into_iter().map(tooth).sum::<Mesh>().painted(BONE);
    let strand = prong(3, [[0.0, 0.19, 0.0], [0.0, 0.3, -0.12], [0.0, 0.22, -0.34]], [0.03, 0.03]).painted(RAG);
    let hair: Mesh = [-32.0, -4.0, 24.0].into_iter().map(|roll| strand.clone().turned([0.0, 0.0, roll])).sum();
    hollow_eyes(&skull, BILE) + skull + hair + (teeth + pointed_ear(0.22, 0.45).painted(BRUISE)).mirrored()
}

fn lower_jaw() -> Mesh {
    let chin = ball([0.22, 0.08, 0.24], 10).painted(FLESH[1]);
    let tooth = spike(0.03, 0.11).pointing([0.3, 1.0, 0.3]).at([0.14, 0.02, 0.15]).painted(BONE);
    (chin.where_faces(|face| face.normal.y > 0.8, |maw| maw.painted(GULLET)) + tooth.mirrored()).at([0.0, -0.2, 0.04])
}

fn tongue() -> Mesh {
    let widths = LOLL.into_iter().zip([0.07, 0.085, 0.075, 0.015]);
    let loft = widths.fold(Loft::new(Section::round(6)), |loft, (at, width)| loft.oval(at, width, width * 0.4));
    loft.front(Vec3::Y).curved(3).mesh().smooth().painted(TONGUE)
}

fn leg() -> Mesh {
    let shank = limb(6, &[[0.045, 0.07], [0.06, 0.26], [0.08, 0.39], [0.08, 0.52], [0.12, 0.72]]).uncapped();
    shank.graded(&[(0.05, BRUISE), (0.35, FLESH[1])]) + paw(SIZE.leg, 0.09, BRUISE, BONE)
}
