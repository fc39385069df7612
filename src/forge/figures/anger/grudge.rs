//! The Grudge, Anger's lesser boss: a scorpion of slag, with every wrong ever done to it tallied on its back.
//! It is drawn at a spider's size, to walk on a spider's legs, and then enlarged.

use glam::{Vec3, vec3};

use super::joints::{add_joint, is_spell, swing};
use super::{ASH, BONE, EMBER, MAGMA, PLUM, SHADOW, SOOT};
use crate::clips::{self, Blow, jolt, slowed};
use crate::figures::finish::{resized, settled};
use crate::figures::parts::{glare, horn, spike};
use crate::figures::warren::spiders::legs::Legs;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::{Moment, Rig, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, glowing, lathe, rounded};
use crate::skeleton::Clip;

const ENLARGED: f32 = 1.9;
const TRUNK: Trunk = Trunk {
    hips: vec3(0.0, 0.36, 0.0),
    waist: vec3(0.0, 0.36, 0.14),
    chest: vec3(0.0, 0.36, 0.24),
    neck: vec3(0.0, 0.38, 0.34),
};
const LEGS: Legs =
    Legs { reach: 0.54, knee_height: 0.44, girth: 0.042, thorn: 0.11, colors: [ASH, SOOT], speed: 1.4, seconds: 0.4 };
const LEG_PAIRS: [(f32, f32); 4] = [(0.16, 72.0), (0.05, 92.0), (-0.07, 112.0), (-0.18, 132.0)];

/// The tail's joints, the last of which bears the sting.
const TAIL: [Vec3; 6] = [
    vec3(0.0, 0.4, -0.42),
    vec3(0.0, 0.52, -0.62),
    vec3(0.0, 0.74, -0.72),
    vec3(0.0, 0.97, -0.68),
    vec3(0.0, 1.14, -0.52),
    vec3(0.0, 1.19, -0.32),
];
/// The pitch of each of them when the tail is cocked, when it stings, and when it lies slack.
const TAIL_PITCHES: [[f32; 3]; 6] = [
    [-12.0, 62.0, -34.0],
    [-16.0, 0.0, -35.0],
    [-10.0, -24.0, -35.0],
    [4.0, -26.0, -36.0],
    [16.0, -22.0, -39.0],
    [-16.0, -24.0, -20.0],
];
/// The left arm's shoulder, elbow and wrist, and the hinge of its pincer.
const ARM: [Vec3; 4] = [vec3(0.16, 0.35, 0.32), vec3(0.42, 0.4, 0.4), vec3(0.42, 0.36, 0.55), vec3(0.33, 0.35, 0.74)];

const READY: Stance = Stance { head: vec3(-12.0, 0.0, 0.0), ..Stance::REST };

/// With a unit of 1, its stances are in metres.
const fn lunging(height: f32, ahead: f32, pitch: f32) -> Stance {
    Stance { shift: vec3(0.0, height, ahead), hips: vec3(pitch, 0.0, 0.0), ..READY }
}

pub fn build() -> Model {
    let rig = Rig::new(TRUNK, ["Back", "Spine"], 1.0);
    let mesh = back().bound(rig.hips) + head().at([0.0, 0.4, 0.42]).bound(rig.head);

    let prowl = rig.clip("Run", LEGS.seconds, 60.0, |time| {
        let sway = circle(time / LEGS.seconds).y;
        Stance { hips: vec3(0.0, 2.5, 1.5) * sway, ..lunging(-0.02 * sway * sway, 0.0, 0.0) }
    });
    let mut clips = vec![clips::idle(&rig, READY, 3.0), Clip { ground_speed: Some(LEGS.speed), ..prowl }];
    clips.extend(Blow::between(lunging(0.03, -0.1, -14.0), lunging(-0.03, 0.2, 3.0)).attack(&rig, READY));
    clips.push(jolt(&rig, READY, lunging(-0.03, -0.08, -6.0)));
    clips.push(slowed(clips::keel_over(&rig, READY, vec3(0.0, 0.0, 178.0), 0.0), 0.9));
    clips.extend(Blow::between(lunging(-0.07, -0.08, -2.0), lunging(0.02, 0.1, 14.0)).spell(&rig, READY));

    let mut model = rig.into_model(mesh, clips);
    add_tail(&mut model);
    add_claws(&mut model);
    LEGS.attach_at(&mut model, LEG_PAIRS);
    model.mesh = model.mesh.occluded(0.07, SHADOW);
    settled(resized(model, ENLARGED))
}

fn add_tail(model: &mut Model) {
    let mut parent = model.skeleton.named("Hips");
    for (link, [cocked, stinging, slack]) in TAIL_PITCHES.into_iter().enumerate() {
        let motion = |moment: &Moment| {
            let wave = circle(moment.share - 0.09 * link as f32);
            let turn = match moment.clip {
                _ if is_spell(moment) => swing(moment, Vec3::X * cocked, Vec3::X * stinging),
                "Idle" | "Run" => vec3(2.5 * wave.x, 0.0, 3.0 * wave.y),
                "Death" => Vec3::X * slack * ramp(0.0, 0.6, moment.share),
                _ => Vec3::X * -5.0 * moment.drawn(),
            };
            [turn, Vec3::ZERO]
        };
        parent = add_joint(model, format!("Tail.{}", link + 1), parent, TAIL[link], motion);
        let part = match TAIL.get(link + 1) {
            Some(&next) => segment(TAIL[link], next, 0.135 - 0.011 * link as f32),
            None => sting().at(TAIL[link]),
        };
        model.mesh += part.bound(parent);
    }
}

fn add_claws(model: &mut Model) {
    for (letter, side) in [('L', 1.0), ('R', -1.0)] {
        let mirror = vec3(side, 1.0, 1.0);
        // Each part, its pivot, and its turn when the claws are spread and when they have swept shut.
        let parts = [
            ("Arm", segment(ARM[0], ARM[1], 0.065), ARM[0], vec3(-14.0, 24.0, 14.0), vec3(0.0, -42.0, 0.0)),
            ("Claw", segment(ARM[1], ARM[2], 0.07) + claw(), ARM[1], vec3(-10.0, 30.0, 0.0), vec3(0.0, 14.0, 0.0)),
            ("Pincer", pincer(), ARM[3], Vec3::Y * -36.0, Vec3::Y * 16.0),
        ];
        let mut parent = model.skeleton.named("Spine");
        for (name, part, pivot, spread, swept) in parts {
            let motion = |moment: &Moment| {
                let turn = match moment.clip {
                    "Windup" | "Attack" => swing(moment, spread, swept),
                    "Idle" | "Run" => spread * 0.16 * circle(moment.share + 0.2 * side).y,
                    "Death" => spread.with_x(0.0).with_z(0.0) * 0.6 * moment.share,
                    _ => spread * 0.4 * moment.drawn(),
                };
                [turn * vec3(1.0, side, side), Vec3::ZERO]
            };
            parent = add_joint(model, format!("{name}.{letter}"), parent, pivot * mirror, motion);
            model.mesh += part.scaled(mirror).bound(parent);
        }
    }
}

/// Three dark plates with pale rims over a molten belly. Each bears two gates of five.
fn back() -> Mesh {
    let plate = |[z, width]: [f32; 2]| {
        let slab = rounded([width, 0.135, 0.1], 0.4, 8).creased(40.0).painted(SOOT);
        let marks = tally(&slab, -0.105) + tally(&slab, 0.105);
        let rim = rounded([width + 0.035, 0.15, 0.055], 0.4, 8).painted(ASH).at([0.0, -0.005, -0.01]);
        let thorn = spike(0.045, 0.13).pointing([1.0, -0.6, 0.5]).at([width, -0.03, 0.02]).painted(BONE);
        (glowing(marks, EMBER) + slab + rim + thorn.mirrored()).turned([-84.0, 0.0, 0.0]).at([0.0, 0.44, z])
    };
    [[0.19, 0.27], [-0.06, 0.29], [-0.3, 0.24]].into_iter().map(plate).sum::<Mesh>()
        + glowing(ball([0.22, 0.12, 0.44], 8), MAGMA).at([0.0, 0.36, -0.04])
}

/// Four strokes and one across them, cut from the front of a plate about `x`.
fn tally(plate: &Mesh, x: f32) -> Mesh {
    let stroke = |index: usize| {
        let (x, lean) = (x - 0.063 + 0.042 * index as f32, 0.006 * circle(index as f32 * 0.4 + x).x);
        plate.decal(
            &[
                [x - 0.007 - lean, -0.08],
                [x + 0.007 - lean, -0.08],
                [x + 0.011 + lean, 0.075],
                [x - 0.011 + lean, 0.075],
            ],
            0.004,
        )
    };
    let across = [[x - 0.09, -0.06], [x + 0.09, 0.035], [x + 0.09, 0.055], [x - 0.09, -0.04]];
    (0..4).map(stroke).sum::<Mesh>() + plate.decal(&across, 0.005)
}

fn head() -> Mesh {
    let skull = rounded([0.27, 0.18, 0.24], 0.25, 8).graded(&[(-0.15, PLUM), (0.15, ASH)]);
    let brow = spike(0.07, 0.34).pointing([1.0, 0.55, -0.45]).at([0.03, 0.11, 0.19]).painted(SOOT);
    let fang = horn(Section::round(5), [[0.12, -0.08, 0.15], [0.15, -0.1, 0.32], [0.04, -0.12, 0.44]], [0.07, 0.055]);
    (glare(&skull, EMBER) + skull + (brow + fang.mesh().uncapped().painted(BONE)).mirrored()).scaled([0.7; 3])
}

/// A lump of slag between two joints, with fire at its root.
fn segment(from: Vec3, to: Vec3, girth: f32) -> Mesh {
    let length = from.distance(to);
    let profile =
        [[0.55, -0.15], [0.7, 0.16], [1.0, 0.62], [0.95, 0.9], [0.5, 1.04]].map(|[r, y]| [r * girth, y * length]);
    let lump = lathe(Section::round(6), &profile).creased(50.0).graded(&[(0.0, PLUM), (length * 0.8, ASH)]);
    lump.where_faces(|face| face.uv.y < 1.0, |seam| glowing(seam, MAGMA)).pointing(to - from).at(from)
}

fn sting() -> Mesh {
    let barb = horn(Section::round(5), [[0.0, 0.0, 0.16], [0.0, -0.03, 0.3], [0.0, -0.2, 0.42]], [0.07, 0.045]);
    let thorn = spike(0.04, 0.13).pointing([1.0, 0.7, -0.2]).at([0.08, 0.04, 0.08]).painted(SOOT);
    glowing(ball([0.125, 0.115, 0.145], 8), MAGMA).at([0.0, 0.0, 0.08])
        + barb.front(Vec3::Y).mesh().uncapped().painted(BONE)
        + thorn.mirrored()
}

/// A finger that curves through `path`, white-hot at its point.
fn finger(path: [[f32; 3]; 3], radii: [f32; 2]) -> Mesh {
    let bone = horn(Section::round(5), path, radii).front(Vec3::Y).mesh().uncapped().creased(50.0).painted(BONE);
    bone.where_faces(|face| face.uv.y > 1.5, |point| glowing(point, EMBER))
}

/// The left hand, with its fixed finger.
fn claw() -> Mesh {
    let palm = rounded([0.15, 0.1, 0.16], 0.2, 8).creased(30.0).graded(&[(-0.08, PLUM), (0.08, ASH)]);
    let thorn = |z: f32| spike(0.04, 0.11).pointing([0.8, 0.7, -0.2]).at([0.09, 0.05, z]).painted(SOOT);
    (palm + thorn(-0.06) + thorn(0.05)).at([0.41, 0.36, 0.66])
        + finger([[0.46, 0.36, 0.72], [0.48, 0.35, 0.9], [0.35, 0.33, 1.06]], [0.095, 0.07])
}

fn pincer() -> Mesh {
    finger([ARM[3].to_array(), [0.25, 0.34, 0.86], [0.28, 0.33, 1.0]], [0.06, 0.048])
}
