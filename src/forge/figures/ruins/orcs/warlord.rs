//! The Warlord: a grey giant in black iron and brass, with a bull's horns and an axe that sweeps the whole front.

use glam::{Vec3, vec3};

use super::armour::{cuirass, helm, on_shoulder};
use super::{axes, bound_head};
use crate::clips::{self, Blow, Gait, slowed};
use crate::color::gradient;
use crate::figures::cloth::drape;
use crate::figures::finish::resized;
use crate::figures::orc::{self, FIST, SIZE, STOMP, Skin, body, head};
use crate::figures::parts::{dagged, spike};
use crate::figures::ruins::carry::wield;
use crate::figures::ruins::finished;
use crate::figures::ruins::moves::{cleave, living};
use crate::figures::ruins::paints::{BONE, BRASS, IRON, Paint, RED, coated, plated};
use crate::figures::ruins::parts::pauldron;
use crate::model::Model;
use crate::rig::{Arm, Side, Stance};
use crate::shape::{Mesh, Section, around, tube};

const GRIZZLED: Skin = Skin { shade: 0x587c60, plain: 0x80a474, light: 0xb0c898, brow: [0x20342c, 0x40604c] };
const FUR: Paint = [0x1c1418, 0x3c2c2c, 0x64504c];
const CAPE: [Vec3; 3] = [vec3(0.0, 1.5, -0.42), vec3(0.0, 1.0, -0.52), vec3(0.0, 0.45, -0.6)];

const READY: Stance = Stance {
    torso: vec3(5.0, 0.0, 0.0),
    head: vec3(-20.0, 4.0, 0.0),
    right_arm: Arm::new([0.42, -0.4, 0.58], [0.26, 0.95, -0.12]).elbow([0.1, -1.0, -0.3]),
    ..orc::READY
};
const STRIDE: Gait = Gait {
    waddle: 7.0,
    twist: 10.0,
    flutter: 8.0,
    carriage: Stance {
        hips: vec3(6.0, 0.0, 0.0),
        torso: vec3(9.0, 0.0, 0.0),
        head: vec3(-28.0, 0.0, 0.0),
        right_arm: READY.right_arm,
        ..STOMP.carriage
    },
    ..STOMP
};

/// It hunches, and then throws up its arms and bellows for its host.
fn war_cry() -> Blow {
    let clenched = Arm::new([0.25, -0.3, 0.55], [0.6, 0.8, -0.2]);
    let flung = Arm::new([0.7, 0.55, 0.2], [0.1, 1.0, -0.3]).elbow([0.6, -0.8, 0.0]);
    let held = Stance {
        shift: vec3(0.0, -0.28, -0.05),
        torso: vec3(28.0, 0.0, 0.0),
        head: vec3(-14.0, 0.0, 0.0),
        left_arm: clenched,
        right_arm: clenched,
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, -0.06, 0.08),
        torso: vec3(-14.0, 0.0, 0.0),
        jaw: 32.0,
        trail: vec3(16.0, 0.0, 0.0),
        left_arm: flung,
        right_arm: flung,
        ..READY
    };
    Blow::between(held, landed)
}

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let head = bound_head(&mut rig, GRIZZLED, head::skull(GRIZZLED) + horned_helm());
    let trailer = rig.add_trailer("Cape", rig.chest, &CAPE, 0.7);
    let collar = dagged(9, 0.14, &[[1.86, 0.02, 0.02], [1.82, 0.3, 0.22], [1.66, 0.5, 0.36]]).at([0.0, 0.0, -0.16]);
    let mesh = head
        + legs.skirted(rig.torso(cuirass(IRON, RED)))
        + coated(collar.creased(25.0), FUR).bound(rig.chest)
        + trailer.bind(cape())
        + arms.bind(body::arm(GRIZZLED), plated(body::hand(GRIZZLED), IRON))
        + Side::BOTH.into_iter().map(|side| arms.shoulder(side, spiked_pauldron())).sum()
        + legs.bind(plated(body::leg(GRIZZLED), IRON));

    let mut clips = living(&rig, READY, &STRIDE, cleave(READY).attack(&rig, READY));
    clips.extend(war_cry().spell(&rig, READY));
    clips.push(slowed(clips::collapse(&rig, READY, 0.32), 1.5));
    let mut model = finished(rig, mesh, clips);
    wield(&mut model, Side::Right, FIST, axes::great_axe());
    resized(model, 1.2)
}

fn horned_helm() -> Mesh {
    let rings =
        [[0.18, 0.24, -0.04, 0.115], [0.44, 0.25, -0.04, 0.11], [0.62, 0.44, 0.04, 0.075], [0.52, 0.74, 0.16, 0.0]];
    let horn = tube(Section::round(6), &rings)
        .curved(2)
        .mesh()
        .uncapped()
        .smooth()
        .painted_by(|v| gradient(&[(0.3, BONE[0]), (1.6, BONE[2])], v.uv.y));
    let tine = plated(spike(0.05, 0.2), BRASS).pointing([0.0, 1.0, 0.3]).at([0.0, 0.0, 0.14]);
    helm(IRON, BRASS) + horn.mirrored() + around(5, tine).turned([-13.0, 0.0, 0.0]).at([0.0, 0.32, -0.065])
}

fn spiked_pauldron() -> Mesh {
    let prong = |lean: [f32; 3], length: f32| coated(spike(0.075, length), BONE).at([0.0, 0.17, 0.0]).pointing(lean);
    let prongs = prong([0.15, 1.0, 0.0], 0.32) + prong([0.3, 1.0, 0.75], 0.24) + prong([0.3, 1.0, -0.75], 0.24);
    let lame = pauldron(0.23, RED, BRASS).turned([0.0, 0.0, -30.0]).at([0.17, -0.11, 0.0]);
    on_shoulder(pauldron(0.33, IRON, BRASS) + lame + prongs)
}

fn cape() -> Mesh {
    drape(5, 4, &[[0.45, -0.08, 0.62, 64.0], [1.05, -0.06, 0.52, 62.0], [1.64, -0.05, 0.42, 66.0]])
        .graded(&[(0.4, RED[1]), (1.3, RED[2])])
        .thickened(0.025, |lining| lining.painted(RED[0]))
}
