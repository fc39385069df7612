//! The Usurer: a stooped lender under a wide hat, hung with purses, who fishes for debtors with a hook.

use glam::{Vec3, vec3};

use super::finery::{EMERALD, FUCHSIA, FUCHSIA_SHADE, GOLD, INK, IVORY, IVORY_SHADE, coin, emerald, gilded, shaded};
use crate::clips::{self, Blow, Flight};
use crate::figures::finish::settled;
use crate::figures::parts::{chain, cuff, dagged, fist, glare, horn, spike};
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Arm, Moment, Prop, Side, Stance, Trunk, grip, placed};
use crate::shape::{Loft, Mesh, Section, ball, lathe};

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, 0.95, 0.0),
        waist: vec3(0.0, 1.05, 0.0),
        chest: vec3(0.0, 1.25, 0.0),
        neck: vec3(0.0, 1.46, 0.12),
    },
    arm: LimbSize { root: vec3(0.3, 1.38, 0.02), length: 0.6 },
};
const HEAD: Vec3 = vec3(0.0, 1.6, 0.22);
const FIST: f32 = 0.16;
const HEM: [Vec3; 3] = [vec3(0.0, 0.9, 0.0), vec3(0.0, 0.6, 0.0), vec3(0.0, 0.3, 0.0)];

const READY: Stance = Stance {
    torso: vec3(20.0, 0.0, 0.0),
    head: vec3(-36.0, 0.0, 0.0),
    left_arm: Arm::new([0.5, -0.1, 0.65], [0.0, 1.0, 0.0]),
    right_arm: Arm::new([0.8, 0.2, 0.35], [0.0, 1.0, 0.0]).elbow([0.2, -1.0, -0.4]),
    ..Stance::REST
};

const DRIFT: Flight = Flight {
    speed: 2.5,
    seconds: 1.1,
    bob: 0.1,
    flap: 0.0,
    flutter: 8.0,
    carriage: Stance { hips: vec3(14.0, 0.0, 0.0), head: vec3(-46.0, 0.0, 0.0), trail: vec3(8.0, 0.0, 0.0), ..READY },
};

const THROW: Blow = Blow {
    held: Stance {
        shift: vec3(0.0, 0.15, -0.3),
        torso: vec3(-8.0, -34.0, -8.0),
        head: vec3(-8.0, 30.0, 0.0),
        left_arm: Arm::new([0.4, 0.0, 0.85], [0.0, 1.0, 0.0]),
        right_arm: Arm::new([0.8, 0.45, -0.2], [0.0, 0.6, -1.0]).elbow([0.5, -1.0, 0.2]),
        ..READY
    },
    passing: Stance { right_arm: Arm { reach: vec3(0.75, 0.5, 0.35), ..READY.right_arm }, ..READY },
    landed: Stance {
        shift: vec3(0.0, -0.05, 0.45),
        hips: vec3(12.0, 0.0, 0.0),
        torso: vec3(24.0, 34.0, 0.0),
        head: vec3(-44.0, -30.0, 0.0),
        trail: vec3(12.0, 0.0, 0.0),
        left_arm: Arm::new([0.7, -0.4, -0.3], [0.0, 0.5, 1.0]),
        right_arm: Arm { reach: vec3(0.4, 0.4, 0.8), ..READY.right_arm },
        ..READY
    },
};

pub fn build() -> Model {
    let (mut rig, arms) = SIZE.rig();
    let hem = rig.add_trailer("Robe", rig.hips, &HEM, 0.9);
    let stole = dagged(8, 0.07, &[[1.54, 0.1, 0.1], [1.49, 0.3, 0.26], [1.36, 0.41, 0.33]]).at([0.0, 0.0, -0.04]);
    let mesh = face().scaled([0.8; 3]).at(HEAD).bound(rig.head)
        + arms.over_shoulders(stole.graded(&[(1.3, GOLD), (1.42, INK)]))
        + rig.torso(robe())
        + hem.bind(skirts())
        + arms.bind(sleeve(), fist(FIST).painted(IVORY))
        + arms.hand(Side::Left, coin(0.12).turned([0.0, 50.0, 0.0]).at([0.0, -0.12, 0.17]));

    let [windup, attack] = THROW.attack(&rig, READY);
    let (hit, death) = (clips::flinch(&rig, READY), clips::sink(&rig, READY, 0.25));
    let clips = vec![clips::hover(&rig, READY, &DRIFT), clips::fly(&rig, &DRIFT), windup, attack, hit, death];
    let mut model = settled(rig.into_model(shaded(mesh, 0.16), clips));

    let dropped = placed([0.0, 40.0, 0.0], [0.75, 0.06, 1.15]);
    let hat = Prop { name: "Hat", parent: "Head", offset: vec3(0.0, 0.3, 0.08), mesh: hat(), dropped };
    hat.attach(&mut model, |moment| moment.carried);
    let dropped = placed([-90.0, -40.0, 0.0], [-0.7, 0.07, 0.4]);
    let hook = Prop { name: "Hook", parent: "Hand.R", offset: grip(FIST), mesh: hook(), dropped };
    hook.attach(&mut model, |moment| moment.turned(moment.sway(9.0) + Vec3::X * whirl(moment)));
    model
}

/// The hook's pitch: one whole turn, up behind the back, over the hat, out ahead and down again.
fn whirl(moment: &Moment) -> f32 {
    match moment.clip {
        "Attack" => 115.0 + 155.0 * ramp(0.0, 0.2, moment.share) + 90.0 * (1.0 - moment.drawn()),
        _ => 115.0 * moment.drawn(),
    }
}

fn face() -> Mesh {
    let skull = ball([0.25, 0.25, 0.24], 10).graded(&[(-0.25, IVORY_SHADE), (0.0, IVORY)]);
    let nose = horn(Section::round(5), [[0.0, -0.02, 0.18], [0.0, -0.03, 0.4], [0.0, -0.18, 0.56]], [0.075, 0.06]);
    let beard = horn(Section::round(5), [[0.0, -0.16, 0.1], [0.0, -0.34, 0.2], [0.0, -0.5, 0.36]], [0.14, 0.09]);
    glare(&skull, EMERALD) + skull + gilded(nose.mesh().smooth()) + beard.mesh().painted(IVORY)
}

fn hat() -> Mesh {
    let profile =
        [[0.0, 0.0], [0.55, -0.03], [0.57, 0.01], [0.49, 0.02], [0.2, 0.05], [0.19, 0.14], [0.23, 0.3], [0.0, 0.32]];
    let felt = lathe(Section::round(16), &profile)
        // The brim is cocked in front, to show the face to the camera.
        .warped(|p| p * vec3(1.0, 1.0, if p.z > 0.0 { 0.8 } else { 1.0 }) + Vec3::Y * 0.1 * ramp(0.2, 0.6, p.z))
        .creased(40.0)
        .painted(FUCHSIA)
        .where_faces(|face| face.uv.y < 1.0, |underside| underside.painted(FUCHSIA_SHADE))
        .where_faces(|face| (1.0..3.0).contains(&face.uv.y) || (4.0..5.0).contains(&face.uv.y), gilded);
    let quill = horn(Section::round(4), [[0.17, 0.1, 0.05], [0.32, 0.28, -0.16], [0.36, 0.3, -0.56]], [0.02, 0.085]);
    shaded(felt + quill.mesh().smooth().painted(IVORY), 0.1) + emerald(0.06).at([0.0, 0.13, 0.16])
}

fn robe() -> Mesh {
    let trunk = Loft::new(Section::round(10))
        .oval([0.0, 0.9, 0.0], 0.25, 0.22)
        .oval([0.0, 1.1, -0.02], 0.27, 0.24)
        .oval([0.0, 1.32, -0.05], 0.32, 0.28)
        .oval([0.0, 1.45, -0.04], 0.24, 0.2)
        .level()
        .mesh()
        .graded(&[(0.9, FUCHSIA_SHADE), (1.3, FUCHSIA)]);
    let belt = gilded(trunk.strap([0.0, 1.0, 0.0], Vec3::Y, 0.07, 0.03));
    let hung = |(yaw, size): (f32, f32)| {
        purse().scaled([size; 3]).turned([-28.0, 0.0, 0.0]).at([0.0, 1.02, 0.28]).turned([0.0, yaw, 0.0])
    };
    trunk + belt + [(48.0, 0.9), (100.0, 1.2), (150.0, 0.9), (-55.0, 1.0), (-115.0, 1.15)].into_iter().map(hung).sum()
}

/// Hangs by its neck from the origin.
fn purse() -> Mesh {
    let profile = [[0.0, -0.3], [0.11, -0.27], [0.14, -0.17], [0.04, -0.03], [0.04, 0.0], [0.085, 0.06]];
    lathe(Section::round(7), &profile)
        .graded(&[(-0.3, IVORY_SHADE), (-0.15, IVORY)])
        .where_faces(|face| face.uv.y > 3.0, gilded)
}

fn skirts() -> Mesh {
    let folds = Section::radial(16, |turn| 1.0 + 0.07 * circle(turn * 8.0).x);
    lathe(folds, &[[0.0, 0.5], [0.35, 0.3], [0.345, 0.39], [0.31, 0.62], [0.24, 0.95]])
        .graded(&[(0.35, FUCHSIA), (1.0, FUCHSIA_SHADE)])
        .where_faces(|face| (1.0..2.0).contains(&face.uv.y), |border| border.painted(GOLD))
}

fn sleeve() -> Mesh {
    let cloth = lathe(Section::round(7), &[[0.13, -0.52], [0.09, -0.3], [0.1, -0.1], [0.07, 0.04]]).painted(FUCHSIA);
    cloth + gilded(cuff(7, 0.16, 0.14, 0.11).at([0.0, -0.6, 0.0]))
}

/// Hangs by its chain from the origin.
fn hook() -> Mesh {
    let bend = Loft::new(Section::round(6))
        .ring([0.0, -0.36, 0.0], 0.065)
        .ring([0.05, -0.56, 0.0], 0.055)
        .ring([0.08, -0.8, 0.0], 0.075)
        .ring([-0.1, -0.96, 0.0], 0.08)
        .ring([-0.32, -0.84, 0.0], 0.06)
        .ring([-0.33, -0.54, 0.0], 0.0)
        .curved(2);
    let barb = spike(0.04, 0.17).pointing([1.0, -0.7, 0.0]).at([-0.33, -0.64, 0.0]);
    let links = chain(&[Vec3::ZERO, vec3(0.0, -0.38, 0.0)], 3);
    gilded(bend.mesh().smooth() + barb + links) + emerald(0.06).at([0.01, -0.42, 0.05])
}
