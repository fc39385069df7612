//! The Hexer: stooped under a stag's skull and a ragged pelt, with a witch-light in the fork of its staff.

use glam::{Vec3, vec3};

use super::Habit;
use crate::clips::posture::{driven, with_left, with_right};
use crate::clips::{self, Blow};
use crate::figures::parts::{cuff, ellipse, horn};
use crate::figures::ruins::carry::in_fist;
use crate::figures::ruins::finished;
use crate::figures::ruins::moves::living;
use crate::figures::ruins::paints::{BONE, Paint, RED, VOID, WOOD, coated};
use crate::figures::ruins::slight::{self, FIST, HEAD, scurry};
use crate::material::Material;
use crate::model::Model;
use crate::rig::{Arm, Moment, Side, Stance};
use crate::shape::{Mesh, Section, ball, geosphere, glowing, stack, tube};

const PELT: Paint = [0x282028, 0x504044, 0x7c6860];
const HABIT: Habit = Habit {
    cloth: [0x302058, 0x583c98, 0x8460c8],
    trim: [0x74602c, 0xac9448, 0xd8c070],
    mantle: PELT,
    tatter: 0.2,
    skin: [0x607860, 0x94ac88, 0xc0d0ac],
};
const WITCH_LIGHT: Material = Material::glow("WitchLight", 0x70ff40, 1.4);

const READY: Stance = Stance {
    torso: vec3(14.0, 2.0, 0.0),
    head: vec3(-30.0, 4.0, 0.0),
    left_arm: Arm::new([0.5, -0.3, 0.55], [0.3, 0.9, 0.2]),
    right_arm: Arm::new([0.62, -0.2, 0.58], [0.0, 1.0, -0.2]).elbow([0.2, -1.0, -0.4]),
    ..slight::READY
};

pub fn build() -> Model {
    let (rig, body) = HABIT.body();
    let cowl = coated(ball([0.25, 0.25, 0.25], 8), PELT).at([0.0, -0.03, -0.06]);
    let mesh = body + (cowl + mask() + antler().mirrored()).at(HEAD).bound(rig.head);

    let mut clips = living(&rig, READY, &scurry(READY), curse().attack(&rig, READY));
    clips.push(clips::topple(&rig, READY, 0.2));
    let mut model = finished(rig, mesh, clips);
    let tilt = |moment: &Moment| vec3(6.0 - 24.0 * moment.drawn() + 72.0 * moment.struck(), 0.0, 12.0);
    in_fist(Side::Right, FIST, staff()).attach(&mut model, |moment| moment.turned(tilt(moment)));
    model
}

/// Both arms go up, and then the staff is thrust at the victim.
fn curse() -> Blow {
    let casting = |lean: f32, lunge: f32, [out, up, ahead]: [f32; 3]| {
        let arm = |side: f32| Arm::new([out * side, up, ahead], [0.0, 1.0, 0.0]).elbow([0.5 * side, -1.0, -0.2]);
        with_right(with_left(driven(READY, 0.0, lean, lunge), arm(1.0)), arm(-1.0))
    };
    Blow {
        held: casting(-14.0, -0.4, [0.75, 0.55, 0.15]),
        passing: casting(6.0, 0.4, [0.6, 0.35, 0.6]),
        landed: casting(24.0, 0.8, [0.2, 0.0, 0.95]),
    }
}

/// Drawn with its muzzle hanging, and then tipped up to face the camera.
fn mask() -> Mesh {
    let rings = [
        [-0.42, 0.03, 0.05, 0.04],
        [-0.34, 0.02, 0.08, 0.07],
        [-0.16, 0.0, 0.105, 0.1],
        [-0.04, 0.0, 0.2, 0.125],
        [0.1, 0.0, 0.205, 0.13],
        [0.2, -0.02, 0.11, 0.08],
    ];
    let skull = coated(stack(Section::boxy(10, 0.15), &rings).mesh().smooth(), BONE);
    let socket = skull.decal(&[[0.04, -0.04], [0.11, -0.075], [0.175, -0.02], [0.17, 0.085], [0.05, 0.03]], 0.004);
    let nostril = skull.decal(&[[0.012, -0.38], [0.045, -0.36], [0.016, -0.25]], 0.004);
    let eye = skull.decal(&ellipse([0.11, 0.0], [0.036, 0.034], 6), 0.009);
    let sigil = skull.decal(&[[0.0, 0.02], [0.035, 0.11], [0.0, 0.19], [-0.035, 0.11]], 0.004).painted(RED[1]);
    let pairs = (socket + nostril).painted(VOID) + glowing(eye, WITCH_LIGHT);
    (skull + sigil + pairs.mirrored()).turned([-24.0, 0.0, 0.0]).at([0.0, 0.03, 0.15])
}

fn antler() -> Mesh {
    let beam = [[0.1, 0.15, 0.04, 0.05], [0.3, 0.26, 0.0, 0.046], [0.47, 0.42, 0.0, 0.04], [0.48, 0.7, 0.05, 0.0]];
    let tine = |path| horn(Section::round(4), path, [0.04, 0.034]).mesh();
    let tines = tine([[0.2, 0.2, 0.02], [0.2, 0.35, 0.08], [0.13, 0.48, 0.12]])
        + tine([[0.36, 0.3, 0.0], [0.33, 0.46, -0.04], [0.27, 0.62, -0.06]])
        + tine([[0.42, 0.35, 0.0], [0.56, 0.37, 0.02], [0.66, 0.5, 0.06]]);
    (tube(Section::round(5), &beam).curved(2).mesh() + tines)
        .uncapped()
        .smooth()
        .graded(&[(0.15, BONE[0]), (0.5, BONE[2])])
}

fn staff() -> Mesh {
    const LIGHT: Vec3 = vec3(0.0, 0.92, 0.0);
    let rings = [[0.0, -0.62, 0.0, 0.026], [0.02, -0.2, 0.0, 0.036], [-0.02, 0.2, 0.0, 0.036], [0.0, 0.72, 0.0, 0.05]];
    let prong = horn(Section::round(4), [[0.0, 0.68, 0.0], [0.16, 0.88, 0.0], [0.07, 1.16, 0.0]], [0.045, 0.04]).mesh();
    let wood = coated((tube(Section::round(5), &rings).mesh() + prong.mirrored()).smooth(), WOOD);
    let binding = coated(cuff(6, 0.06, 0.07, 0.1), RED).at([0.0, 0.56, 0.0]);
    wood + binding + glowing(geosphere(1).scaled([0.11; 3]).at(LIGHT), WITCH_LIGHT)
}
