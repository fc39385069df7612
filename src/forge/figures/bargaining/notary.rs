//! The notary: a round owl in a wig and spectacles, with a seal as big as a butter churn.

use glam::{Vec3, vec3};

use super::finery::{EMERALD, FUCHSIA, FUCHSIA_SHADE, GOLD, INK, IVORY, IVORY_SHADE, emerald, gilded, shaded};
use crate::clips::{self, Blow, Gait, TREAD, jolt};
use crate::figures::finish::settled;
use crate::figures::parts::{ellipse, foot, horn, spike};
use crate::math::circle;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Moment, Prop, Rig, Stance, Trunk, grip, placed};
use crate::shape::{Mesh, Section, ball, glowing, lathe};
use crate::skeleton::Clip;

const TAWNY: u32 = 0xc88444;
const TAWNY_SHADE: u32 = 0x7c4430;
const POWDER: u32 = 0xfcfaf4;

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.4, 0.0),
        waist: vec3(0.0, 0.55, 0.0),
        chest: vec3(0.0, 0.8, 0.0),
        neck: vec3(0.0, 1.1, 0.05),
    },
    arm: LimbSize { root: vec3(0.42, 0.98, 0.04), length: 0.58 },
    leg: LegSize { root: vec3(0.22, 0.34, 0.04), ankle_height: 0.06, heel: 0.08, toe: 0.24 },
};
const HEAD: Vec3 = vec3(0.0, 1.3, 0.05);
/// From the middle of the seal's knob to its wax.
const SEAL: f32 = 0.9;

const READY: Stance = Stance {
    shift: vec3(0.0, -0.15, 0.0),
    head: vec3(-22.0, 0.0, 0.0),
    left_arm: Arm::new([0.6, -0.7, 0.1], [0.0, 0.0, 1.0]),
    right_arm: Arm::new([0.55, 0.15, 0.6], [0.0, 1.0, 0.0]).elbow([0.8, -0.6, -0.4]),
    left_foot: Foot::flat(0.05, 0.0, 22.0),
    right_foot: Foot::flat(0.05, 0.0, 22.0),
    ..Stance::REST
};

const WADDLE: Gait = Gait {
    speed: 1.9,
    seconds: 0.38,
    contact: 0.34,
    lift: 0.35,
    heft: 0.3,
    waddle: 11.0,
    swing: [0.3, 0.05],
    carriage: Stance { shift: vec3(0.0, -0.25, 0.0), ..READY },
    ..TREAD
};

const ALOFT: Arm = Arm::new([0.45, 0.85, 0.15], [0.0, 0.3, -1.0]).elbow([1.0, -0.2, 0.0]);
const FLARED: Arm = Arm::new([0.95, 0.25, 0.0], [0.0, 0.3, 1.0]);

const POISED: Stance = Stance {
    shift: vec3(0.0, -0.1, -0.25),
    torso: vec3(-20.0, -18.0, -10.0),
    head: vec3(0.0, 18.0, 8.0),
    right_arm: ALOFT,
    ..READY
};
const STAMPING: Stance = Stance {
    shift: vec3(0.0, -0.25, 0.5),
    hips: vec3(8.0, 0.0, 0.0),
    torso: vec3(20.0, 28.0, 0.0),
    head: vec3(-38.0, -22.0, 0.0),
    left_arm: FLARED,
    right_arm: Arm::new([0.1, 0.35, 0.9], [0.0, 1.0, 0.0]),
    ..READY
};

/// It flutters off the ground with its head cocked, and comes down on the seal with all its weight.
const FLUTTERING: Stance = Stance {
    shift: vec3(0.0, 1.2, 0.0),
    torso: vec3(-10.0, 0.0, 0.0),
    head: vec3(-16.0, 0.0, 28.0),
    left_arm: Arm { reach: vec3(0.8, 0.6, 0.0), ..FLARED },
    right_arm: Arm { reach: vec3(0.7, 0.65, 0.25), ..ALOFT },
    left_foot: Foot::tucked(0.1, 0.1, 0.2),
    right_foot: Foot::tucked(0.1, 0.1, 0.2),
    ..READY
};
const SEALING: Stance = Stance { shift: vec3(0.0, -0.35, 0.0), torso: vec3(14.0, 36.0, 0.0), ..STAMPING };

const RUFFLED: Stance =
    Stance { torso: vec3(-16.0, 8.0, 6.0), head: vec3(-24.0, 50.0, 0.0), left_arm: FLARED, ..READY };

pub fn build() -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let shank = lathe(Section::round(6), &[[0.05, 0.06], [0.06, 0.2], [0.12, 0.38]]).uncapped();
    let mesh = face().at(HEAD).bound(rig.head)
        + rig.torso(body())
        + arms.bind(wing(), pinions())
        + legs.bind((shank + foot(SIZE.leg.heel, SIZE.leg.toe, 0.1, 0.08)).painted(GOLD));

    let [windup, attack] = Blow::between(POISED, STAMPING).attack(&rig, READY);
    let [gather, cast] = Blow::between(FLUTTERING, SEALING).spell(&rig, READY);
    let (idle, run) = (clips::idle(&rig, READY, 2.6), clips::run(&rig, &WADDLE));
    let (hit, death) = (jolt(&rig, READY, RUFFLED), faint(&rig));
    let clips = vec![idle, run, windup, attack, hit, death, gather, cast];
    let mut model = settled(rig.into_model(shaded(mesh, 0.14), clips));

    let dropped = placed([0.0, 50.0, 0.0], [0.9, 0.26, -1.2]);
    let mesh = shaded(wig().at(HEAD), 0.14).at(-HEAD);
    let wig = Prop { name: "Wig", parent: "Head", offset: HEAD - SIZE.trunk.neck, mesh, dropped };
    wig.attach(&mut model, |moment| moment.carried * placed(Vec3::ZERO, Vec3::Y * 0.1 * moment.struck()));

    let dropped = placed([-15.0, -60.0, 0.0], [-0.6, 0.15, 0.1]);
    // At rest it lies level, since the wing then hangs too low for it to stand.
    let mesh = seal().turned([-90.0, 0.0, 0.0]);
    Prop { name: "Seal", parent: "Hand.R", offset: grip(0.15), mesh, dropped }.attach(&mut model, |moment| {
        let mut frame = moment.turned(Vec3::X * (90.0 + brandish(moment)));
        // The wax stops at the floor, however hard it is brought down.
        frame.translation.y = frame.translation.y.max(SEAL + 0.02);
        frame
    });
    model
}

/// Too round to fall flat, it rolls onto its back and rocks there.
fn faint(rig: &Rig) -> Clip {
    let rolled = |pitch: f32, height: f32| Stance {
        shift: vec3(0.0, rig.drop_to(height), -0.8),
        hips: Vec3::X * pitch,
        left_arm: FLARED,
        right_arm: FLARED,
        left_foot: Foot::tucked(0.2, 0.2, 0.4),
        right_foot: Foot::tucked(0.2, 0.1, 0.2),
        ..Stance::REST
    };
    let keys = [
        (0.0, READY),
        (0.08, RUFFLED),
        (0.3, rolled(-98.0, 0.4)),
        (0.42, rolled(-80.0, 0.38)),
        (0.6, rolled(-94.0, 0.38)),
    ];
    rig.keyed("Death", 36.0, &keys)
}

/// The seal's pitch: before a blow it shows its face to the one who is about to be stamped.
fn brandish(moment: &Moment) -> f32 {
    -115.0 * (moment.drawn() - moment.struck())
}

fn body() -> Mesh {
    let egg = ball([0.54, 0.5, 0.4], 12).graded(&[(-0.5, TAWNY_SHADE), (0.1, TAWNY)]);
    let breast = egg.decal(&ellipse([0.0, -0.02], [0.36, 0.42], 10), 0.006);
    let fleck = |[x, y]: [f32; 2]| egg.decal(&[[x, y - 0.09], [x + 0.06, y], [x - 0.06, y]], 0.012);
    let flecks: Mesh =
        [[-0.19, 0.08], [0.19, 0.08], [0.0, -0.02], [-0.11, -0.12], [0.11, -0.12]].into_iter().map(fleck).sum();
    let feather =
        |x: f32| ball([0.1, 0.03, 0.24], 6).at([0.0, 0.0, -0.16]).turned([-42.0, x, 0.0]).at([0.0, -0.16, -0.24]);
    let tail: Mesh = [-32.0, 0.0, 32.0].into_iter().map(feather).sum();
    let rosette = ball([0.1, 0.1, 0.04], 8).at([0.0, 0.14, 0.39]).painted(FUCHSIA);
    let breast = breast.graded(&[(-0.4, IVORY_SHADE), (0.0, IVORY)]);
    (egg + breast + (flecks + tail).painted(TAWNY_SHADE) + rosette).at([0.0, 0.68, 0.0])
}

fn face() -> Mesh {
    let profile =
        [[0.2, -0.08], [0.205, 0.02], [0.17, 0.035], [0.165, 0.015], [0.125, 0.025], [0.06, 0.04], [0.0, 0.045]];
    let eye = gilded(lathe(Section::round(10), &profile).uncapped())
        .where_faces(|face| (3.0..4.0).contains(&face.uv.y), |white| white.painted(IVORY))
        .where_faces(|face| (4.0..5.0).contains(&face.uv.y), |iris| glowing(iris, EMERALD))
        .where_faces(|face| face.uv.y > 5.0, |pupil| pupil.painted(INK))
        .turned([82.0, 16.0, 0.0])
        .at([0.19, 0.0, 0.31]);
    let tuft = horn(Section::round(4), [[0.02, 0.12, 0.38], [0.27, 0.25, 0.3], [0.54, 0.64, 0.17]], [0.035, 0.085]);
    let beak = horn(Section::round(5), [[0.0, -0.06, 0.3], [0.0, -0.11, 0.44], [0.0, -0.28, 0.45]], [0.085, 0.065]);
    ball([0.42, 0.33, 0.34], 10).painted(TAWNY)
        + (eye + tuft.mesh().smooth().painted(TAWNY_SHADE)).mirrored()
        + gilded(beak.mesh().smooth())
}

fn wig() -> Mesh {
    let roll = |radius: f32, half: f32| {
        let profile = [[radius * 0.6, -half], [radius, -half * 0.7], [radius, half * 0.7], [radius * 0.6, half]];
        lathe(Section::round(6), &profile).smooth()
    };
    let side = |[x, y]: [f32; 2]| roll(0.105, 0.22).pointing(Vec3::Z).at([x, y, -0.04]);
    let over = |[y, z]: [f32; 2]| roll(0.125, 0.33).pointing(Vec3::X).at([0.0, y, z]);
    let sides: Mesh = [[0.39, 0.14], [0.46, -0.02], [0.5, -0.19]].into_iter().map(side).sum();
    let crown: Mesh = [[0.31, 0.1], [0.29, -0.1], [0.16, -0.26], [-0.03, -0.32]].into_iter().map(over).sum();
    let bow = spike(0.1, 0.24).pointing(Vec3::NEG_X).at([0.22, -0.1, -0.46]).mirrored().painted(FUCHSIA);
    (sides.mirrored() + crown).painted(POWDER) + bow
}

fn wing() -> Mesh {
    let vane = lathe(Section::round(6), &[[0.14, -0.6], [0.23, -0.36], [0.2, -0.1], [0.08, 0.06]]).smooth();
    vane.scaled([0.42, 1.0, 1.0]).graded(&[(-0.6, TAWNY_SHADE), (-0.2, TAWNY)])
}

fn pinions() -> Mesh {
    let pinion =
        |pitch: f32| ball([0.04, 0.16, 0.07], 5).at([0.0, -0.1, 0.0]).turned([pitch, 0.0, 0.0]).at([0.0, 0.04, 0.0]);
    [-34.0, 0.0, 34.0].into_iter().map(pinion).sum::<Mesh>().painted(IVORY)
}

/// Hangs by its knob from the origin.
fn seal() -> Mesh {
    let handle = [[0.13, -0.55], [0.08, -0.42], [0.1, -0.22], [0.19, -0.08], [0.18, 0.09], [0.0, 0.19]];
    let handle = lathe(Section::round(8), &handle).smooth().graded(&[(-0.5, FUCHSIA_SHADE), (0.0, FUCHSIA)]);
    let die = lathe(Section::round(10), &[[0.3, -0.82], [0.3, -0.69], [0.14, -0.63], [0.12, -0.52]]);
    let lobes = Section::radial(14, |turn| 1.0 + 0.08 * circle(turn * 7.0).x);
    let wax = lathe(lobes, &[[0.34, -SEAL], [0.39, -0.85], [0.29, -0.79]]).painted(FUCHSIA);
    let device = emerald(0.2).scaled([1.0, 1.0, 0.1]).turned([90.0, 0.0, 0.0]).at([0.0, -SEAL - 0.001, 0.0]);
    handle + gilded(die) + wax + device
}
