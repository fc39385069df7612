//! The vampire: a white face in a high scarlet collar, and a cape held open like a bat's wings.

use glam::{Vec3, vec3};

use super::moves::{afoot, clawing, rake};
use super::parts::{high_collar, hollow_eyes, limb, pointed_ear, talons, top_lit};
use super::{GOLD, SHADOW, VOID};
use crate::clips::{self, Gait, TREAD};
use crate::figures::cloth::drape;
use crate::figures::finish::settled;
use crate::figures::parts::{cuff, foot, spike, stud};
use crate::material::Material;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Foot, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, glowing, stack};

pub const PALLOR: u32 = 0xece4f0;
pub const SCARLET: u32 = 0xdc2038;
pub const BLOOD: Material = Material::glow("Blood", 0xff0818, 1.1);
const SABLE: [u32; 3] = [0x201c38, 0x484478, 0x7070ac];
const SILVER: u32 = 0xd0d0e8;
/// The lining is always in the cape's shadow, so it gives a little light.
const SATIN: Material = Material::glow("Satin", 0xc01028, 0.3);

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.82, 0.0),
        waist: vec3(0.0, 0.95, 0.0),
        chest: vec3(0.0, 1.18, 0.0),
        neck: vec3(0.0, 1.42, 0.03),
    },
    arm: LimbSize { root: vec3(0.25, 1.3, 0.02), length: 0.52 },
    leg: LegSize { root: vec3(0.11, 0.82, 0.0), ankle_height: 0.09, heel: 0.08, toe: 0.22 },
};
const HEAD: Vec3 = vec3(0.0, 1.65, 0.08);
const CAPE: [Vec3; 4] = [vec3(0.0, 1.3, -0.16), vec3(0.0, 1.0, -0.24), vec3(0.0, 0.68, -0.3), vec3(0.0, 0.36, -0.36)];

const READY: Stance = Stance {
    shift: vec3(0.0, -0.05, 0.0),
    torso: vec3(2.0, 0.0, 0.0),
    head: vec3(-20.0, 0.0, 0.0),
    left_arm: clawing([0.55, -0.3, 0.55]),
    right_arm: clawing([0.55, -0.3, 0.55]),
    left_foot: Foot::flat(0.04, 0.12, 14.0),
    right_foot: Foot::flat(0.04, -0.06, 26.0),
    ..Stance::REST
};

const STALK: Gait = Gait {
    seconds: 0.58,
    heft: 0.2,
    waddle: 2.0,
    swing: [0.12; 2],
    flutter: 7.0,
    carriage: Stance {
        shift: vec3(0.0, -0.18, 0.0),
        torso: vec3(14.0, 0.0, 0.0),
        head: vec3(-30.0, 0.0, 0.0),
        trail: vec3(12.0, 0.0, 0.0),
        left_foot: Foot::REST,
        right_foot: Foot::REST,
        ..READY
    },
    ..TREAD
};

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let trail = rig.add_trailer("Cape", rig.chest, &CAPE, 0.8);
    let collar = high_collar(4, 0.46, 0.44, [SCARLET, SILVER, SABLE[1]]).at([0.0, 1.38, 0.0]);

    let mesh = (face() + top_lit(hairline(), [VOID, SABLE[0], SABLE[1]])).scaled([0.94; 3]).at(HEAD).bound(rig.head)
        + collar.bound(rig.chest)
        + rig.torso(waistcoat())
        + trail.bind(cape())
        + arms.bind(sleeve(), talons(0.28, PALLOR, SCARLET))
        + legs.bind(leg());

    let clips = afoot(&rig, READY, &STALK, rake(&rig, READY), clips::collapse(&rig, READY, 0.0));
    settled(rig.into_model(mesh.occluded(0.12, SHADOW), clips))
}

/// Half a metre wide, about the origin, with a narrow chin and two fangs.
pub fn face() -> Mesh {
    let skull = ball([0.25, 0.27, 0.24], 12).tapered(|y| 1.0 + 0.7 * y.min(0.0)).painted(PALLOR);
    let mouth = skull.decal(&[[-0.1, -0.1], [-0.05, -0.16], [0.05, -0.16], [0.1, -0.1]], 0.004).painted(0x80102c);
    let fang = spike(0.024, 0.12).pointing([0.0, -1.0, 0.1]).at([0.055, -0.1, 0.2]);
    let nose = spike(0.035, 0.08).pointing([0.0, -0.3, 1.0]).at([0.0, -0.02, 0.22]);
    hollow_eyes(&skull, BLOOD) + mouth + skull + ((fang + pointed_ear(0.24, 0.7)).mirrored() + nose).painted(PALLOR)
}

/// A cap of hair for the [`face`], which comes down to a widow's peak.
pub fn hairline() -> Mesh {
    let bare = |p: Vec3| (p.y - (0.13 + 0.8 * p.x.abs()).min(0.23)).max(0.02 - p.z);
    ball([0.265, 0.29, 0.26], 14).patched(|v| bare(v.position), |_| Mesh::default())
}

fn waistcoat() -> Mesh {
    let rings = [
        [0.74, 0.0, 0.21, 0.15],
        [0.95, 0.0, 0.16, 0.13],
        [1.22, 0.02, 0.24, 0.19],
        [1.36, 0.0, 0.24, 0.14],
        [1.45, 0.02, 0.07, 0.07],
    ];
    let trunk = stack(Section::round(10), &rings).mesh().smooth().painted(SABLE[1]);
    let shirt = trunk.decal(&[[0.0, 0.98], [0.15, 1.42], [-0.15, 1.42]], 0.008).painted(PALLOR);
    let sash = trunk.strap([0.0, 0.93, 0.0], Vec3::Y, 0.08, 0.02).painted(GOLD);
    trunk + shirt + sash + glowing(stud(0.05), BLOOD).at([0.0, 1.26, 0.2])
}

fn cape() -> Mesh {
    let rows = [[0.36, 0.0, 0.7, 92.0], [0.8, 0.0, 0.62, 92.0], [1.24, 0.0, 0.43, 98.0], [1.43, 0.0, 0.14, 120.0]];
    top_lit(drape(6, 6, &rows).scaled([1.0, 1.0, 0.62]), SABLE)
        .patched(|v| v.uv.y - 0.07, |hem| hem.painted(SILVER))
        .patched(|v| 0.47 - (v.uv.x - 0.5).abs(), |edge| edge.painted(SCARLET))
        .thickened(0.025, |lining| lining.painted(SCARLET).made_of(SATIN))
}

fn sleeve() -> Mesh {
    let cloth = limb(6, &[[0.055, -0.46], [0.06, -0.26], [0.08, -0.04], [0.04, 0.06]]).painted(SABLE[2]);
    cloth + cuff(6, 0.095, 0.06, 0.1).at([0.0, -0.54, 0.0]).painted(PALLOR)
}

fn leg() -> Mesh {
    let hose = limb(6, &[[0.05, 0.09], [0.07, 0.32], [0.065, 0.46], [0.1, 0.8]]).uncapped();
    hose.graded(&[(0.3, VOID), (0.5, SABLE[2])]) + foot(SIZE.leg.heel, SIZE.leg.toe, 0.07, 0.12).painted(SABLE[1])
}
