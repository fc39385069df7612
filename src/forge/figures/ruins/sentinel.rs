//! The Sentinel: a piece of the keep's own wall, with a turret for a head, kept walking by the rune on its breast.

use glam::{Vec2, Vec3, vec3};

use super::finished;
use super::moves::living;
use super::paints::{Paint, VOID, coated};
use crate::clips::{self, Gait, TREAD, slam, slowed};
use crate::material::Material;
use crate::model::Model;
use crate::noise::noise;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Side, Stance, Trunk};
use crate::shape::{Mesh, ball, extrude, glowing, symmetrical};

const SANDSTONE: Paint = [0x7c6448, 0xb8a078, 0xe0d0a8];
const SLATE: Paint = [0x34343c, 0x585860, 0x84848c];
const MOSS: Paint = [0x34502c, 0x4c6c38, 0x688844];
const RUNE: Material = Material::glow("Rune", 0x20e0f0, 1.7);

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.68, 0.0),
        waist: vec3(0.0, 0.8, 0.0),
        chest: vec3(0.0, 1.0, 0.0),
        neck: vec3(0.0, 1.6, 0.0),
    },
    arm: LimbSize { root: vec3(0.52, 1.44, 0.0), length: 0.72 },
    leg: LegSize { root: vec3(0.21, 0.68, 0.0), ankle_height: 0.14, heel: 0.16, toe: 0.24 },
};

const HANGING: Arm = Arm::new([0.12, -0.88, 0.26], [-0.3, 0.2, 1.0]);
const READY: Stance = Stance {
    shift: vec3(0.0, -0.06, 0.0),
    torso: vec3(-2.0, 0.0, 0.0),
    head: vec3(-8.0, 0.0, 0.0),
    left_arm: HANGING,
    right_arm: HANGING,
    left_foot: Foot::flat(0.08, 0.05, 10.0),
    right_foot: Foot::flat(0.08, -0.05, 10.0),
    ..Stance::REST
};
const TRUDGE: Gait = Gait {
    speed: 1.6,
    seconds: 0.74,
    carriage: Stance {
        shift: vec3(0.0, -0.18, 0.0),
        torso: vec3(6.0, 0.0, 0.0),
        left_foot: Foot::REST,
        right_foot: Foot::REST,
        ..READY
    },
    ..TREAD
};

pub fn build() -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let pelvis =
        block([0.29, 0.12, 0.2], SANDSTONE).at([0.0, 0.7, 0.0]) + block([0.09, 0.17, 0.04], SLATE).at([0.0, 0.6, 0.21]);
    let mesh = turret().at([0.0, 1.76, 0.0]).bound(rig.head)
        + breast().at([0.0, 1.27, 0.0]).bound(rig.chest)
        + rig.torso(block([0.22, 0.14, 0.17], SLATE).at([0.0, 0.9, 0.0]))
        + pelvis.bound(rig.hips)
        + arms.bind(arm(), fist())
        + arms.shoulder(Side::Left, shoulder(3))
        + arms.shoulder(Side::Right, shoulder(8))
        + legs.bind(leg());

    let mut clips = living(&rig, READY, &TRUDGE, slam(READY).attack(&rig, READY));
    clips.push(slowed(clips::topple(&rig, READY, 0.26), 0.7));
    finished(rig, mesh, clips)
}

/// A dressed stone about the origin, with every edge chamfered.
fn block([x, y, z]: [f32; 3], paint: Paint) -> Mesh {
    let chamfer = 0.24 * x.min(y).min(z);
    let cut = 1.6 * chamfer;
    let outline = symmetrical(&[[x - cut, -y], [x, cut - y], [x, y - cut], [x - cut, y]]);
    // No two sizes of stone have weathered alike.
    let stain = |at: Vec3| 0.86 + 0.24 * noise(1, (at + vec3(x, y, z) * 9.0) * 5.0);
    coated(extrude(&outline, 2.0 * z, chamfer), paint).painted_by(|v| v.color * stain(v.position))
}

/// Moss, in patches on whatever faces up.
fn mossy(stone: Mesh, seed: u32) -> Mesh {
    stone.patched(|v| 0.62 - 0.7 * v.normal.y + noise(seed, v.position * 4.0), |moss| coated(moss, MOSS))
}

/// Glowing strokes through `points`, facing both ways along Z.
fn glyph(points: &[[f32; 2]], width: f32) -> Mesh {
    let stroke = |ends: &[[f32; 2]]| {
        let [from, to] = [ends[0], ends[1]].map(Vec2::from);
        let along = (to - from).normalize() * width / 2.0;
        let across = along.perp();
        let corners = [from - along - across, to + along - across, to + along + across, from - along + across];
        extrude(&corners.map(Vec2::into), 0.03, 0.0)
    };
    glowing(points.windows(2).map(stroke).sum(), RUNE)
}

/// It slopes back toward the neck on both sides, so that each rune faces the camera.
fn breast() -> Mesh {
    let outline = symmetrical(&[[0.26, -0.32], [0.43, 0.02], [0.43, 0.24], [0.32, 0.34]]);
    let wall = extrude(&outline, 0.6, 0.06).warped(|p| p * vec3(1.0, 1.0, 1.0 - 0.5 * p.y));
    let tablet = extrude(&symmetrical(&[[0.11, -0.27], [0.25, -0.1], [0.25, 0.12], [0.13, 0.26]]), 0.08, 0.02);
    let lozenge = glyph(&[[0.0, -0.16], [0.16, 0.0], [0.0, 0.16]], 0.048).mirrored();
    let rune = lozenge + glyph(&[[0.0, -0.03], [0.0, 0.03]], 0.055);
    let seal = (tablet.painted(SLATE[0]) + rune.at([0.0, 0.0, 0.04])).turned([-12.0, 0.0, 0.0]).at([0.0, -0.01, 0.3]);
    mossy(coated(wall, SANDSTONE), 5) + seal.clone() + seal.turned([0.0, 180.0, 0.0])
}

fn turret() -> Mesh {
    let merlon = block([0.065, 0.08, 0.065], SANDSTONE);
    let merlons = (merlon.clone().at([0.15, 0.24, 0.14]) + merlon.at([0.15, 0.24, -0.14])).mirrored();
    let slit = extrude(&symmetrical(&[[0.14, -0.07], [0.16, 0.06]]), 0.02, 0.0).painted(VOID).at([0.0, 0.0, 0.19]);
    let eye = glyph(&[[0.055, -0.02], [0.11, 0.0]], 0.05).at([0.0, 0.0, 0.2]);
    let roof = block([0.215, 0.05, 0.2], SANDSTONE).at([0.0, 0.13, 0.0])
        + block([0.13, 0.03, 0.12], SLATE).at([0.0, 0.17, 0.0]);
    block([0.19, 0.16, 0.19], SANDSTONE) + roof + merlons + slit + eye.mirrored()
}

fn shoulder(seed: u32) -> Mesh {
    let stones = block([0.2, 0.17, 0.25], SANDSTONE) + block([0.13, 0.05, 0.17], SLATE).at([0.02, 0.19, 0.0]);
    mossy(stones, seed).turned([0.0, 0.0, -42.0]).at([0.07, 0.04, 0.0])
}

fn arm() -> Mesh {
    let elbow = glowing(ball([0.095; 3], 6), RUNE).at([0.0, -0.35, 0.0]);
    block([0.11, 0.14, 0.12], SLATE).at([0.0, -0.16, 0.0])
        + elbow
        + block([0.15, 0.16, 0.16], SANDSTONE).at([0.0, -0.56, 0.0])
}

fn fist() -> Mesh {
    let finger = |z: f32| block([0.12, 0.06, 0.058], SANDSTONE).at([-0.02, -0.3, z]);
    let thumb = block([0.06, 0.09, 0.06], SANDSTONE).at([-0.12, -0.17, 0.17]);
    let wrist = glowing(block([0.125, 0.04, 0.135], SLATE), RUNE);
    wrist
        + block([0.17, 0.12, 0.19], SANDSTONE).at([0.0, -0.14, 0.0])
        + thumb
        + [-0.12, 0.0, 0.12].into_iter().map(finger).sum()
}

fn leg() -> Mesh {
    let LegSize { heel, toe, .. } = SIZE.leg;
    let sole = extrude(&symmetrical(&[[0.17, -heel], [0.17, toe - 0.06], [0.11, toe]]), 0.14, 0.0);
    let sole = coated(sole.turned([90.0, 0.0, 0.0]).at(Vec3::Y * 0.07), SANDSTONE);
    sole + block([0.15, 0.13, 0.15], SANDSTONE).at([0.0, 0.29, 0.0])
        + block([0.115, 0.15, 0.12], SLATE).at([0.0, 0.53, 0.0])
}
