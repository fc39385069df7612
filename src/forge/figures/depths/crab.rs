//! The cave crab: a broad, spiked shell crusted with barnacles, behind one claw as big as the rest of it.

use glam::{Vec3, vec3};

use super::parts::EYESHINE;
use super::{GULLET, IVORY, SHADOW};
use crate::clips::{self, Blow, jolt};
use crate::figures::anger::joints::{add_joint, is_spell, swing};
use crate::figures::crypt::parts::{prong, top_lit};
use crate::figures::finish::settled;
use crate::figures::parts::{scowling_eye, spike};
use crate::figures::warren::spiders::legs::Legs;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::{Moment, Rig, Stance, Trunk};
use crate::shape::{Loft, Mesh, Section, ball, lathe};
use crate::skeleton::Clip;

const SHELL: [u32; 3] = [0xf0d0a0, 0xc84420, 0xf07030];
const CLAW: [u32; 3] = [0xb03820, 0xe86428, 0xff9848];

const TRUNK: Trunk = Trunk {
    hips: vec3(0.0, 0.4, -0.05),
    waist: vec3(0.0, 0.42, 0.0),
    chest: vec3(0.0, 0.44, 0.05),
    neck: vec3(0.0, 0.58, 0.18),
};
const LEGS: Legs = Legs {
    reach: 0.72,
    knee_height: 0.46,
    girth: 0.058,
    thorn: 0.1,
    colors: [SHELL[2], SHELL[0]],
    speed: 2.2,
    seconds: 0.3,
};
const PAIRS: [(f32, f32); 4] = [(0.06, 78.0), (-0.04, 100.0), (-0.12, 122.0), (-0.2, 146.0)];

const READY: Stance = Stance::REST;
const REARED: Stance = Stance { shift: vec3(0.0, 0.08, -0.14), hips: vec3(-16.0, -12.0, 0.0), ..READY };
const SNAPPING: Stance = Stance { shift: vec3(0.0, 0.0, 0.36), hips: vec3(3.0, 14.0, 0.0), ..READY };
const POUNDING: Stance = Stance { shift: vec3(0.0, -0.08, 0.14), hips: vec3(6.0, 10.0, 0.0), ..READY };
const STUNG: Stance =
    Stance { shift: vec3(0.0, -0.04, -0.14), hips: vec3(-8.0, 8.0, 0.0), head: vec3(-36.0, 0.0, 0.0), ..READY };

pub fn build() -> Model {
    // With a unit of 1, its stances are in metres.
    let rig = Rig::new(TRUNK, ["Back", "Spine"], 1.0);
    let mesh = (carapace() + eyes()).occluded(0.1, SHADOW).bound(rig.hips) + mandibles().bound(rig.head);
    let mut clips = vec![clips::idle(&rig, READY, 2.4), scuttle(&rig)];
    clips.extend(Blow::between(REARED, SNAPPING).attack(&rig, READY));
    clips.extend([jolt(&rig, READY, STUNG), overturn(&rig)]);
    clips.extend(Blow::between(REARED, POUNDING).spell(&rig, READY));
    let mut model = rig.into_model(mesh, clips);
    LEGS.attach_at(&mut model, PAIRS);
    add_claw(&mut model, "R", -1.0, 1.0);
    add_claw(&mut model, "L", 1.0, 0.42);
    settled(model)
}

fn scuttle(rig: &Rig) -> Clip {
    let clip = rig.clip("Run", LEGS.seconds, 24.0 / LEGS.seconds, |time| {
        let stride = circle(time / LEGS.seconds);
        Stance { hips: vec3(0.0, 4.0 * stride.x, 3.0 * stride.y), head: Vec3::Z * -6.0 * stride.y, ..READY }
    });
    Clip { ground_speed: Some(LEGS.speed), ..clip }
}

fn overturn(rig: &Rig) -> Clip {
    let rolled = |share: f32, height: f32| Stance {
        shift: Vec3::Y * rig.drop_to(height),
        hips: Vec3::Z * -180.0 * share,
        head: Vec3::X * 80.0 * share,
        ..READY
    };
    let keys = [(0.0, READY), (0.16, rolled(0.5, 1.0)), (0.32, rolled(1.0, 0.2)), (0.44, rolled(1.06, 0.36))];
    rig.keyed("Death", 36.0, &[&keys[..], &[(0.56, rolled(1.0, 0.2)), (0.8, rolled(1.0, 0.2))]].concat())
}

fn carapace() -> Mesh {
    let profile = [[0.0, -0.16], [0.7, -0.13], [1.0, 0.0], [0.96, 0.07], [0.74, 0.17], [0.4, 0.235], [0.0, 0.25]];
    // It is widest at the shoulders.
    let shell = lathe(Section::round(14), &profile).warped(|at| at * vec3(0.52 + 0.08 * at.z, 1.0, 0.38)).creased(24.0);
    let thorn = |(bearing, length): (f32, f32)| {
        let out = circle(bearing / 360.0);
        spike(0.07, length).pointing([out.y, 0.35, out.x]).at([0.51 * out.y, 0.03, 0.35 * out.x]).painted(IVORY)
    };
    let thorns: Mesh = [(36.0, 0.13), (58.0, 0.17), (82.0, 0.24), (112.0, 0.15)].into_iter().map(thorn).sum();
    let barnacle = |[x, y, z, size]: [f32; 4]| {
        let cone =
            lathe(Section::round(6), &[[1.0, -0.3], [0.6, 0.9], [0.42, 0.9], [0.0, 0.4]]).faceted().painted(SHELL[0]);
        // A dark hole would pass for another eye.
        let hollow = cone.where_faces(|face| face.uv.y > 2.0, |hole| hole.painted(0xa89878));
        hollow.scaled([size; 3]).pointing([x, 0.8, z]).at([x, y, z])
    };
    let crust =
        [[0.2, 0.21, -0.12, 0.11], [0.33, 0.17, -0.02, 0.07], [0.07, 0.21, -0.22, 0.07], [-0.28, 0.18, -0.14, 0.07]];
    (top_lit(shell, SHELL) + thorns.mirrored() + crust.into_iter().map(barnacle).sum()).at([0.0, 0.5, -0.08])
}

/// Set into the front of the shell.
fn eyes() -> Mesh {
    scowling_eye(0.105, EYESHINE, 0x802418).turned([-42.0, 16.0, 0.0]).at([0.17, 0.645, 0.215]).mirrored()
}

fn mandibles() -> Mesh {
    let fang = prong(5, [[0.09, 0.5, 0.24], [0.1, 0.49, 0.37], [0.03, 0.43, 0.45]], [0.05, 0.04]);
    fang.painted(IVORY).mirrored() + ball([0.13, 0.06, 0.06], 8).painted(GULLET).at([0.0, 0.5, 0.28])
}

/// One finger of a pincer, which points along +Z and bows toward +X, with teeth along its inner edge.
fn finger(length: f32, girth: f32) -> Mesh {
    let rings = [[0.0, 0.0, 1.0], [0.07, 0.4, 0.95], [0.04, 0.76, 0.58], [-0.1, 1.0, 0.0]];
    let ring = |loft: Loft, [x, z, size]: [f32; 3]| loft.oval([x, 0.0, z * length], girth * size, 1.1 * girth * size);
    let horn = rings.into_iter().fold(Loft::new(Section::round(6)), ring).front(Vec3::Y).curved(2).mesh();
    let tooth =
        |z: f32| spike(0.04, 0.1).pointing(Vec3::NEG_X).at([0.07 - 0.7 * girth, 0.0, z * length]).painted(IVORY);
    top_lit(horn.smooth(), CLAW).where_faces(|face| face.uv.y > 2.0, |tip| tip.painted(IVORY))
        + tooth(0.36)
        + tooth(0.56)
}

/// The pincer lies level, so that the camera sees it open.
fn add_claw(model: &mut Model, letter: &str, side: f32, size: f32) {
    let mirror = vec3(side, 1.0, 1.0);
    let (shoulder, wrist) = (vec3(0.34, 0.46, 0.1), vec3(0.54, 0.54, 0.26));
    let in_place = |part: Mesh| part.scaled([size; 3]).turned([-12.0, -20.0, 0.0]).at(wrist).scaled(mirror);
    let lift = |moment: &Moment| {
        let landed = if is_spell(moment) { vec3(20.0, -22.0 * side, 0.0) } else { vec3(4.0, -6.0 * side, 0.0) };
        let limp = if moment.clip == "Death" { 22.0 * ramp(0.1, 0.5, moment.share) } else { 0.0 };
        [
            swing(moment, vec3(-52.0, 16.0 * side, 0.0), landed) + Vec3::X * limp,
            swing(moment, Vec3::ZERO, Vec3::Z * 0.12),
        ]
    };
    let arm = add_joint(model, format!("Claw.{letter}"), model.skeleton.named("Spine"), shoulder * mirror, lift);
    let pinch = |moment: &Moment| {
        let fidget = if moment.clip == "Idle" { 9.0 * circle(2.0 * moment.share).y } else { 0.0 };
        [(swing(moment, Vec3::Y * -26.0, Vec3::Y * 24.0) + Vec3::Y * fidget) * side, Vec3::ZERO]
    };
    let hinge = (wrist + vec3(-0.26, 0.08, 0.32) * size) * mirror;
    let thumb = add_joint(model, format!("Pincer.{letter}"), arm, hinge, pinch);

    let upper = Loft::new(Section::round(6)).ring(shoulder, 0.07).ring(wrist, 0.06 + 0.06 * size).mesh().smooth();
    let stud = |[x, z]: [f32; 2]| spike(0.055, 0.13).pointing([x, 0.4, 0.0]).at([x, 0.17, z]).painted(IVORY);
    let studs: Mesh = [[0.12, 0.14], [0.13, 0.3], [-0.03, 0.22]].into_iter().map(stud).sum();
    let palm = top_lit(ball([0.28, 0.21, 0.32], 10), CLAW).at([0.0, 0.0, 0.22]) + studs;
    let fixed = finger(0.58, 0.14).at([0.13, 0.0, 0.36]);
    model.mesh += (top_lit(upper, SHELL).scaled(mirror) + in_place(palm + fixed)).bound(arm)
        + in_place(finger(0.54, 0.11).flipped().turned([0.0, -20.0, 0.0]).at([-0.14, 0.0, 0.38])).bound(thumb);
}
