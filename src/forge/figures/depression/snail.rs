//! The snail: a soft, sorry thing under a great frozen shell.

use glam::{Affine3, Vec3, vec3};

use super::frost::{CYAN, DEEP, FROST, SEAFOAM};
use crate::clips::{self, Blow, Flight, jolt};
use crate::color::gradient;
use crate::figures::parts::ellipse;
use crate::math::{circle, mix, ramp};
use crate::model::Model;
use crate::rig::{Moment, Prop, Rig, Stance, Trunk, placed};
use crate::shape::{Loft, Mesh, Section, Weights, ball, glowing, stack, tube};
use crate::skeleton::Clip;

const INDIGO: u32 = 0x48246c;
const FLESH: u32 = 0xd094dc;
const FLESH_SHADE: u32 = 0x8450a4;

/// The trunk is all in the head, which is drawn far out. The shell and the sole stay behind as it comes and goes.
const HEAD: Vec3 = vec3(0.0, 0.42, 1.05);
const TRUNK: Trunk =
    Trunk { hips: HEAD, waist: vec3(0.0, 0.43, 1.05), chest: vec3(0.0, 0.44, 1.05), neck: vec3(0.0, 0.45, 1.05) };
const STALK: [Vec3; 3] = [vec3(0.11, 0.6, 1.1), vec3(0.26, 0.88, 1.12), vec3(0.5, 1.18, 1.14)];
const SHELL: Vec3 = vec3(0.0, 0.66, -0.36);

const fn peeping(out: f32, droop: f32) -> Stance {
    Stance { shift: vec3(0.0, 0.0, out), trail: vec3(droop, 0.0, 0.0), ..Stance::REST }
}

const READY: Stance = peeping(-0.2, 8.0);
const HIDDEN: Stance = peeping(-0.95, 58.0);
const REARED: Stance = Stance { shift: vec3(0.0, 0.3, -0.4), hips: vec3(-34.0, 0.0, 0.0), ..peeping(0.0, 0.0) };
const SPITTING: Stance = Stance { shift: vec3(0.0, 0.08, 0.15), hips: vec3(6.0, 0.0, 0.0), ..peeping(0.0, -24.0) };

const CREEP: Flight =
    Flight { speed: 1.1, seconds: 0.6, bob: 0.02, flap: 0.0, flutter: 9.0, carriage: peeping(-0.08, 14.0) };

pub fn build() -> Model {
    let mut rig = Rig::new(TRUNK, ["Spine", "Chest"], 1.0);
    let mut mesh = head().at(HEAD).bound(rig.head);
    for (name, side) in [("Stalk.L", Vec3::ONE), ("Stalk.R", vec3(-1.0, 1.0, 1.0))] {
        mesh += rig.add_trailer(name, rig.head, &STALK.map(|point| point * side), 1.0).bind(stalk().scaled(side));
    }
    let [windup, _] = Blow::between(HIDDEN, READY).attack(&rig, READY);
    let [gather, cast] = Blow::between(REARED, SPITTING).spell(&rig, READY);
    let (idle, run) = (clips::idle(&rig, READY, 3.2), clips::fly(&rig, &CREEP));
    let mut clips = vec![idle, run, windup, lunge(&rig), jolt(&rig, READY, HIDDEN), wilt(&rig), gather, cast];
    // While a figure moves, the game takes only the spine from a strike: so the spine does the reaching.
    let (hips, spine) = (rig.hips, rig.waist);
    for pose in clips.iter_mut().flat_map(|clip| &mut clip.poses) {
        pose.shifts[spine] = pose.rotations[hips].transpose() * std::mem::take(&mut pose.shifts[hips]);
    }
    let mut model = rig.into_model(mesh, clips);

    let dropped = placed([-20.0, 0.0, 0.0], [-1.1, 0.34, -0.4]);
    Prop { name: "Shell", parent: "Hips", offset: SHELL - HEAD, mesh: shell(), dropped }.attach(&mut model, rocked);
    for (name, lag) in [("Foot.Fore", 0.0), ("Foot.Hind", 0.5)] {
        let pad = Prop { name, parent: "Hips", offset: -HEAD, mesh: Mesh::default(), dropped: Affine3::IDENTITY };
        pad.attach(&mut model, |moment| inched(moment, lag));
    }
    let [fore, hind] = ["Foot.Fore", "Foot.Hind"].map(|name| model.skeleton.named(name));
    model.mesh += sole().bound_by(|v| Weights::from(hind).blend(fore, ramp(-0.5, 0.1, v.position.z)))
        + neck().bound_by(|v| Weights::from(fore).blend(spine, (v.position.z / HEAD.z).clamp(0.0, 1.0)));
    model
}

/// It shoots out, flops, and is left lying there: the moment in which it can be hurt.
fn lunge(rig: &Rig) -> Clip {
    let out = |up: f32, ahead: f32, droop: f32| Stance { shift: vec3(0.0, up, ahead + 0.15), ..peeping(0.0, droop) };
    let spent = Stance { head: vec3(-8.0, 10.0, 14.0), ..out(-0.15, 0.4, 22.0) };
    rig.keyed(
        "Attack",
        40.0,
        &[
            (0.0, HIDDEN),
            (0.09, out(0.12, 0.4, -30.0)),
            (0.17, out(0.1, 0.58, -12.0)),
            (0.32, out(-0.16, 0.46, 34.0)),
            (0.55, spent),
        ],
    )
}

fn wilt(rig: &Rig) -> Clip {
    let lying = Stance { shift: vec3(0.2, -0.16, -0.05), hips: vec3(82.0, 20.0, 0.0), ..peeping(0.0, 8.0) };
    rig.keyed("Death", 30.0, &[(0.0, READY), (0.18, REARED), (0.5, lying), (0.7, lying)])
}

fn rocked(moment: &Moment) -> Affine3 {
    let pitch = match moment.clip {
        "Hit" => -8.0 * circle(moment.share / 2.0).y,
        _ => 16.0 * moment.struck() - 10.0 * moment.drawn(),
    };
    let sway = if matches!(moment.clip, "Idle" | "Run") { moment.sway(2.5) } else { Vec3::ZERO };
    placed(sway + Vec3::X * pitch, SHELL + Vec3::Z * 0.006 * pitch)
}

/// Each end of the sole grips the ground for half of the time, while the other slides forward.
fn inched(moment: &Moment, lag: f32) -> Affine3 {
    if moment.clip != "Run" {
        return Affine3::IDENTITY;
    }
    let (phase, reach) = ((moment.share + lag).fract() * 2.0, CREEP.speed * CREEP.seconds / 4.0);
    let (gripping, sliding) = (phase.min(1.0), (phase - 1.0).max(0.0));
    let ahead = mix(reach, -reach, gripping - ramp(0.0, 1.0, sliding));
    Affine3::from_translation(vec3(0.0, 0.04 * circle(sliding / 2.0).y, ahead))
}

fn flesh(part: Mesh) -> Mesh {
    part.smooth().painted_by(|v| gradient(&[(-0.5, FLESH_SHADE), (0.7, FLESH)], v.normal.y))
}

fn head() -> Mesh {
    let skull = flesh(ball([0.27, 0.26, 0.28], 10));
    let mouth = skull.decal(&[[0.0, 0.03], [0.14, -0.05], [0.09, 0.06], [0.0, 0.1]], 0.005).painted(DEEP);
    let feeler = flesh(ball([0.04, 0.04, 0.12], 5)).turned([10.0, 35.0, 0.0]).at([0.18, -0.1, 0.24]);
    skull + (mouth + feeler).mirrored()
}

fn stalk() -> Mesh {
    let stem = Loft::new(Section::round(5)).ring(STALK[0], 0.06).ring(STALK[1], 0.05).ring(STALK[2], 0.045).curved(2);
    let globe = ball([0.105; 3], 8);
    let pupil = globe.decal(&ellipse([0.0, -0.01], [0.045, 0.05], 6), 0.005).painted(DEEP);
    let lid = ball([0.12, 0.11, 0.09], 8).at([0.0, 0.02, -0.05]).painted(FLESH_SHADE);
    stem.mesh().uncapped().smooth().graded(&[(0.6, FLESH), (0.95, FROST)])
        + (glowing(globe, CYAN) + pupil + lid).turned([-85.0, 0.0, -18.0]).at(STALK[2])
}

fn neck() -> Mesh {
    let rings = [
        [0.0, 0.26, -0.3, 0.18],
        [0.0, 0.3, 0.1, 0.27],
        [0.0, 0.28, 0.45, 0.24],
        [0.0, 0.32, 0.75, 0.22],
        [0.0, 0.41, 1.05, 0.23],
    ];
    flesh(tube(Section::round(10), &rings).front(Vec3::Y).mesh())
}

fn sole() -> Mesh {
    let frill = Section::radial(24, |turn| 1.0 + 0.05 * circle(turn * 12.0).x);
    let rings = [[0.0, -0.45, 0.48, 1.35], [0.06, -0.45, 0.5, 1.37], [0.13, -0.42, 0.38, 1.24], [0.32, -0.3, 0.2, 0.8]];
    let pad = stack(frill, &rings).mesh().uncapped().warped(|point| {
        // The middle, which stretches between the two ends, is arched clear of the ground.
        let arch = if (-0.5..0.1).contains(&point.z) { 0.015 } else { 0.0 };
        vec3(point.x * mix(0.45, 1.0, ramp(-1.85, -0.6, point.z)), point.y.max(arch), point.z)
    });
    pad.smooth().graded(&[(0.06, SEAFOAM), (0.13, FLESH_SHADE), (0.3, FLESH)])
}

/// The middle and the radius of the shell's tube, so many turns from its mouth, about an upright spire.
fn whorl(turns: f32) -> (Vec3, f32) {
    let (size, around) = (libm::powf(0.58, turns), circle(turns + 0.3));
    (vec3(0.56 * size * around.y, 0.8 * (1.0 - size), 0.56 * size * around.x), 0.36 * size)
}

/// The spire points up and a little ahead, so that the spiral shows from above whichever way it crawls.
fn shell() -> Mesh {
    const STEPS: usize = 16;
    let coil = |sides: usize, place: fn(Vec3, f32) -> (Vec3, f32)| {
        let rings = (0..=3 * STEPS).map(|step| whorl(step as f32 / STEPS as f32));
        let rings = rings.map(|(middle, radius)| place(middle, radius));
        let loft = rings.fold(Loft::new(Section::round(sides)), |loft, (middle, radius)| loft.ring(middle, radius));
        loft.front(Vec3::Y).mesh().smooth()
    };
    let wall = coil(10, |middle, radius| (middle, radius));
    // A dark cord on the tube's shoulder draws the spiral, which shading alone does not.
    let cord = coil(6, |middle, radius| {
        let shoulder = middle.with_y(0.0).normalize() * 0.42 + Vec3::Y * 0.76;
        (middle + shoulder * radius, 0.035 + 0.17 * radius)
    });
    let (mouth, width) = whorl(0.0);
    let bulges = ball([width; 3], 10).at(mouth) + ball([0.12; 3], 6).at([0.0, 0.6, 0.0]);
    let pale = (wall + bulges).painted_by(|v| gradient(&[(-0.6, SEAFOAM), (0.3, FROST)], v.normal.y));
    (pale + cord.painted(INDIGO)).at([-0.08, 0.0, 0.0]).turned([20.0, 0.0, 0.0])
}
