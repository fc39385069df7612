//! The porcupine: a small, cross face under a great fan of iron quills, red-hot at their points.

use glam::{Vec3, vec3};

use super::joints::{add_joint, is_spell, swing};
use super::{ASH, BONE, EMBER, MAGMA, ORCHID, PLUM, SHADOW, SOOT};
use crate::clips::{self, Blow, Gait};
use crate::figures::finish::settled;
use crate::figures::parts::{foot, glare, spike};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::noise::Dice;
use crate::rig::plans::{Beast, LegSize};
use crate::rig::{Foot, Moment, Rig, Stance, Trunk};
use crate::shape::{Mesh, Section, Weights, ball, glowing, lathe, stack, tube};
use crate::skeleton::Clip;

const SIZE: Beast = Beast {
    trunk: Trunk {
        hips: vec3(0.0, 0.5, -0.05),
        waist: vec3(0.0, 0.5, 0.1),
        chest: vec3(0.0, 0.5, 0.25),
        neck: vec3(0.0, 0.52, 0.42),
    },
    foreleg: LegSize { root: vec3(0.24, 0.42, 0.28), ankle_height: 0.07, heel: 0.06, toe: 0.13 },
    hind_leg: LegSize { root: vec3(0.27, 0.42, -0.22), ankle_height: 0.07, heel: 0.06, toe: 0.13 },
};
const HEAD: Vec3 = vec3(0.0, 0.56, 0.56);
/// The middle and the radii of the body.
const BODY: [Vec3; 2] = [vec3(0.0, 0.54, -0.02), vec3(0.4, 0.33, 0.52)];

const PLANTED: Foot = Foot::flat(0.18, 0.0, 20.0);
const READY: Stance = Stance {
    shift: vec3(0.0, -0.16, 0.0),
    head: vec3(-14.0, 0.0, 0.0),
    left_foot: PLANTED,
    right_foot: PLANTED,
    forefeet: [PLANTED; 2],
    ..Stance::REST
};

const TRUNDLE: Gait = Gait {
    speed: 2.6,
    seconds: 0.34,
    contact: 0.38,
    lift: 0.28,
    kick: 0.2,
    bob: 0.04,
    heft: 0.0,
    waddle: 6.0,
    twist: 6.0,
    swing: [0.0; 2],
    flutter: 0.0,
    carriage: Stance { shift: vec3(0.0, -0.32, 0.0), ..READY },
};

/// It tucks in its head, and bowls forward through a somersault.
fn roll(rig: &Rig) -> [Clip; 2] {
    let held = Stance {
        shift: vec3(0.0, -0.2, -0.6),
        hips: vec3(14.0, 0.0, 0.0),
        torso: vec3(10.0, 0.0, 0.0),
        head: vec3(10.0, 0.0, 0.0),
        ..READY
    };
    let tucked = Foot::tucked(0.0, 0.5, 0.0);
    let balled = |pitch: f32, height: f32, ahead: f32| Stance {
        shift: vec3(0.0, height, ahead),
        hips: Vec3::X * pitch,
        torso: vec3(40.0, 0.0, 0.0),
        head: vec3(40.0, 0.0, 0.0),
        left_foot: tucked,
        right_foot: tucked,
        forefeet: [tucked; 2],
        ..READY
    };
    let [windup, _] = Blow::between(held, READY).attack(rig, READY);
    let upright = Stance { hips: Vec3::X * 360.0, ..READY };
    let keys = [
        (0.0, held),
        (0.09, balled(60.0, 0.6, 2.1)),
        (0.24, balled(210.0, 1.1, 1.9)),
        (0.42, balled(335.0, 0.3, 0.6)),
        (0.55, upright),
    ];
    [windup, rig.keyed("Attack", 50.0, &keys)]
}

fn volley() -> Blow {
    let held = Stance { shift: vec3(0.0, -0.45, 0.0), hips: vec3(8.0, 0.0, 0.0), head: vec3(0.0, 0.0, 0.0), ..READY };
    let splayed = Foot::tucked(0.5, 0.2, 0.0);
    let landed = Stance {
        shift: vec3(0.0, 0.5, 0.0),
        head: vec3(-34.0, 0.0, 0.0),
        left_foot: splayed,
        right_foot: splayed,
        forefeet: [splayed; 2],
        ..READY
    };
    Blow::between(held, landed)
}

/// How far the points of the left quills are from rest. They stand on end, are spent, and grow back.
fn bristling(moment: &Moment) -> Vec3 {
    let (raised, spent) = (vec3(0.42, 0.36, 0.36), vec3(-0.3, -0.26, 0.3));
    match moment.clip {
        _ if is_spell(moment) => swing(moment, raised, spent),
        "Windup" | "Attack" => swing(moment, vec3(0.08, 0.12, 0.3), vec3(0.0, -0.05, 0.3)),
        "Hit" => raised * 0.5 * circle(moment.share / 2.0).y,
        "Death" => vec3(-0.36, -0.12, -0.15) * ramp(0.2, 0.8, moment.share),
        _ => raised * 0.1 * circle(2.0 * moment.share).y,
    }
}

pub fn build() -> Model {
    let (rig, forelegs, hind_legs) = SIZE.rig();
    let hips = rig.hips;
    let body = ball(BODY[1], 12).graded(&[(-0.25, ASH), (0.1, SOOT)]).at(BODY[0]);
    let mesh = body.bound(hips) + head().at(HEAD).bound(rig.head) + forelegs.bind(leg()) + hind_legs.bind(leg());

    let mut clips = vec![clips::idle(&rig, READY, 2.4), clips::run(&rig, &TRUNDLE)];
    clips.extend(roll(&rig));
    clips.extend([clips::flinch(&rig, READY), clips::keel_over(&rig, READY, vec3(0.0, 0.0, 92.0), 0.0)]);
    clips.extend(volley().spell(&rig, READY));
    let mut model = rig.into_model(mesh.occluded(0.12, SHADOW), clips);

    let [left, right] = [('L', 1.0), ('R', -1.0)].map(|(letter, side)| {
        let motion = |moment: &Moment| [Vec3::ZERO, bristling(moment) * vec3(side, 1.0, 1.0)];
        add_joint(&mut model, format!("Quills.{letter}"), hips, BODY[0], motion)
    });
    // A quill's root stays in the hide, and its point goes with the joints, so it stays straight as it rises.
    model.mesh += quills(|across, along| Weights::from(hips).blend(Weights::from(right).blend(left, across), along));
    settled(model)
}

/// `weights` takes how far to the left a quill is and how far along it a vertex is, both from 0 to 1.
fn quills(weights: impl Fn(f32, f32) -> Weights) -> Mesh {
    const PROFILE: [[f32; 2]; 5] = [[0.05, 0.0], [0.065, 0.3], [0.056, 0.55], [0.034, 0.78], [0.0, 1.0]];
    let mut dice = Dice::new(7);
    let mut quills = Mesh::default();
    // Arches over the back, from the nape to the rump: how far forward each is, its quills, and their length.
    for (ahead, count, length) in
        [(0.72, 7, 0.42), (0.4, 8, 0.62), (0.0, 9, 0.76), (-0.42, 8, 0.82), (-0.76, 5, 0.8), (-0.96, 2, 0.7)]
    {
        for index in 0..count {
            let arch = circle(0.5 * (index as f32 + 0.5) / count as f32 * 1.08 - 0.02);
            let outward = (arch * (1.0f32 - ahead * ahead).sqrt()).extend(ahead);
            // Those on the flanks are shorter, to keep within its reach, and those on the nape stay clear of its face.
            let length = length * dice.range(0.88, 1.12) * (0.78 + 0.22 * arch.y);
            let freedom = 1.0 - 0.7 * ramp(0.2, 0.75, ahead);
            let quill = lathe(Section::round(4), &PROFILE).uncapped().smooth().graded(&[(0.0, SOOT), (0.5, ASH)]);
            quills += quill
                .made_of(Material::METAL)
                .where_faces(|face| face.uv.y > 2.0, |hot| glowing(hot, MAGMA))
                .where_faces(|face| face.uv.y > 3.0, |point| glowing(point, EMBER))
                .bound_by(|v| weights(0.5 + 0.5 * outward.x, v.position.y * freedom))
                .scaled([1.0, length, 1.0])
                .pointing(outward + vec3(0.0, 0.2, -0.62 + 0.25 * ahead.min(0.0).abs()))
                .at(BODY[0] + outward * BODY[1] * 0.9);
        }
    }
    quills
}

fn head() -> Mesh {
    let skull = ball([0.26, 0.23, 0.25], 10).graded(&[(-0.2, ASH), (0.1, BONE)]);
    let rings = [[0.0, -0.06, 0.12, 0.16], [0.0, -0.09, 0.28, 0.115], [0.0, -0.08, 0.38, 0.07]];
    let snout = tube(Section::round(8), &rings).front(Vec3::Y).mesh().smooth().painted(BONE);
    let nose = ball([0.075, 0.06, 0.06], 6).painted(SOOT).at([0.0, -0.05, 0.39]);
    let ear = ball([0.075, 0.085, 0.035], 6).painted(ORCHID).at([0.21, 0.17, -0.02]);
    let tooth = spike(0.035, 0.14).pointing([0.0, -1.0, 0.3]).at([0.03, -0.13, 0.34]).painted(ORCHID);
    let whisker = |rise: f32| spike(0.014, 0.24).pointing([1.0, rise, -0.1]).at([0.07, -0.08, 0.3]).painted(SOOT);
    let lock = |z: f32| spike(0.06, 0.26).pointing([0.0, 1.0, -0.7]).at([0.0, 0.2 - z * 0.3, z]).painted(SOOT);
    glare(&skull, EMBER)
        + skull
        + snout
        + nose
        + lock(0.12)
        + lock(0.0)
        + (ear + tooth + whisker(0.3) + whisker(-0.1)).mirrored()
}

fn leg() -> Mesh {
    let rings = [[0.07, 0.065], [0.24, 0.09], [0.44, 0.13]].map(|[y, radius]| [y, 0.0, radius, radius]);
    stack(Section::round(6), &rings).mesh().uncapped().smooth().graded(&[(0.05, PLUM), (0.35, ASH)])
        + foot(SIZE.foreleg.heel, SIZE.foreleg.toe, 0.085, 0.08).smooth().painted(ORCHID)
}
