//! The Undertow, the boss of the Depths: a kraken with lanterns for eyes, under the crown of a drowned king.

use glam::{Vec3, vec3};

use super::parts::{PURPLE, SLICK, suckered};
use super::strand::{Postures, Strand, fallen};
use super::{INK, IVORY};
use crate::clips::{self, Blow, Flight, jolt};
use crate::figures::crypt::parts::{prong, top_lit};
use crate::figures::finish::settled;
use crate::figures::parts::ellipse;
use crate::material::Material;
use crate::math::{circle, rotation};
use crate::model::Model;
use crate::rig::{Rig, Stance, Trunk};
use crate::shape::{Loft, Mesh, Section, Weights, around, ball, extrude, glowing, lathe, stack, symmetrical};
use crate::skeleton::Clip;

const GOLD: u32 = 0xf4c440;
const LANTERN: Material = Material::glow("Lantern", 0xffc030, 1.6);
const SPOT: Material = Material::glow("Spot", 0x60f0e8, 1.1);

const TRUNK: Trunk = Trunk {
    hips: vec3(0.0, 0.6, 0.0),
    waist: vec3(0.0, 0.7, 0.0),
    chest: vec3(0.0, 0.95, 0.0),
    neck: vec3(0.0, 1.3, 0.0),
};

const READY: Stance = Stance { torso: vec3(-14.0, 0.0, 0.0), ..Stance::REST };
const SWELL: Flight = Flight { speed: 1.6, seconds: 1.2, bob: 0.04, flap: 0.0, flutter: 0.0, carriage: READY };
const REARED: Stance = Stance { shift: vec3(0.0, 0.3, -0.16), torso: vec3(-25.0, 0.0, 0.0), jaw: 20.0, ..READY };
const CRASHING: Stance = Stance { shift: vec3(0.0, 0.0, 0.26), torso: vec3(20.0, 0.0, 0.0), ..READY };
const ROARING: Stance = Stance { shift: vec3(0.0, 0.5, 0.1), torso: vec3(-14.0, 0.0, 0.0), jaw: 40.0, ..READY };
const STUNG: Stance = Stance { shift: vec3(0.0, 0.06, -0.14), torso: vec3(-22.0, 12.0, 6.0), jaw: 24.0, ..READY };

/// Each arm is drawn reaching ahead. Six of them sprawl just clear of the floor, and curl at the tip.
#[rustfmt::skip]
const SPRAWLING: Postures<6> = Postures {
    ready: [[0.0, 0.66, 0.26], [0.0, 0.38, 0.64], [-0.1, 0.26, 1.02], [0.06, 0.28, 1.34], [0.3, 0.42, 1.32], [0.28, 0.5, 1.12]],
    held: [[0.0, 0.66, 0.26], [0.0, 0.42, 0.56], [-0.06, 0.28, 0.9], [0.0, 0.44, 1.18], [0.1, 0.7, 1.14], [0.12, 0.72, 0.94]],
    landed: [[0.0, 0.66, 0.26], [0.0, 0.36, 0.68], [-0.06, 0.22, 1.08], [0.02, 0.18, 1.44], [0.2, 0.22, 1.62], [0.36, 0.3, 1.54]],
    cast: [[0.0, 0.66, 0.26], [0.0, 0.72, 0.7], [-0.04, 0.7, 1.14], [0.0, 0.9, 1.5], [0.06, 1.2, 1.66], [0.1, 1.42, 1.6]],
    dead: [[0.0, 0.3, 0.26], [0.0, 0.2, 0.68], [-0.12, 0.15, 1.08], [0.02, 0.11, 1.42], [0.26, 0.07, 1.52], [0.42, 0.03, 1.4]],
    sway: 0.08,
};
/// The other two are held high, and are what it strikes with.
#[rustfmt::skip]
const RAISED: Postures<6> = Postures {
    ready: [[0.0, 0.66, 0.26], [0.0, 0.7, 0.82], [0.06, 1.16, 1.14], [0.14, 1.7, 1.04], [0.16, 2.0, 1.28], [0.06, 1.78, 1.46]],
    held: [[0.0, 0.66, 0.26], [0.0, 1.0, 0.8], [0.14, 1.6, 1.0], [0.3, 2.2, 0.92], [0.52, 2.6, 0.86], [0.76, 2.58, 0.94]],
    landed: [[0.0, 0.66, 0.26], [-0.26, 0.86, 0.74], [-0.86, 0.92, 0.86], [-1.4, 0.44, 0.66], [-1.8, 0.16, 0.46], [-2.08, 0.24, 0.4]],
    cast: [[0.0, 0.66, 0.26], [0.0, 1.16, 0.74], [0.0, 1.64, 1.14], [0.0, 2.14, 1.46], [0.0, 2.5, 1.72], [0.0, 2.56, 2.0]],
    dead: [[0.0, 0.3, 0.26], [0.0, 0.2, 0.8], [0.14, 0.15, 1.3], [0.0, 0.11, 1.76], [-0.3, 0.07, 1.86], [-0.44, 0.03, 1.66]],
    sway: 0.11,
};

pub fn build() -> Model {
    // With a unit of 1, its stances are in metres.
    let mut rig = Rig::new(TRUNK, ["Spine", "Chest"], 1.0);
    let jaw = rig.add_jaw(vec3(0.0, 0.9, 0.4));
    let links = [(rig.chest, 0.55, 0.95), (rig.head, 1.4, 2.0)];
    let mesh = (mantle() + eye().mirrored() + beak(1.0)).bound_by(|v| Weights::chain(rig.hips, &links, v.position.y))
        + beak(-0.7).bound(jaw)
        + crown().turned([-14.0, 0.0, 6.0]).at([-0.04, 2.3, -0.3]).bound(rig.head);

    let mut clips = vec![clips::hover(&rig, READY, &SWELL), clips::fly(&rig, &SWELL)];
    clips.extend(Blow::between(REARED, CRASHING).attack(&rig, READY));
    clips.extend([jolt(&rig, READY, STUNG), founder(&rig)]);
    clips.extend(Blow::between(REARED, ROARING).spell(&rig, READY));
    let mut model = rig.into_model(mesh, clips);
    let pairs = [(22.0, &SPRAWLING), (64.0, &SPRAWLING), (96.0, &RAISED), (142.0, &SPRAWLING)];
    for (pair, (bearing, postures)) in pairs.into_iter().enumerate() {
        [1.0, -1.0].into_iter().for_each(|side| add_arm(&mut model, pair, bearing, side, postures));
    }
    settled(model)
}

fn founder(rig: &Rig) -> Clip {
    let lying =
        |height: f32| Stance { shift: Vec3::Y * rig.drop_to(height), hips: Vec3::X * -80.0, jaw: 30.0, ..Stance::REST };
    rig.keyed("Death", 22.0, &[(0.0, READY), (0.22, ROARING), (0.7, lying(0.4)), (0.84, lying(0.5)), (1.1, lying(0.4))])
}

/// The root goes with the body, and the rest lies where its postures put it on the floor.
fn add_arm(model: &mut Model, pair: usize, bearing: f32, side: f32, postures: &Postures<6>) {
    let placed = |at: Vec3| rotation(Vec3::Y * bearing) * at * vec3(side, 1.0, 1.0);
    let is_raised = postures.ready[3][1] > 1.0;
    let arm = Strand {
        knots: postures.ready.map(|at| placed(at.into()).into()),
        radii: [0.25, 0.2, 0.155, 0.115, 0.075, 0.015],
        // The suckers are turned to where the camera can see them.
        front: (2.0, if is_raised { vec3(0.0, 0.3, 1.0) } else { placed(vec3(0.7, 1.0, 0.0)) }),
    };
    let mesh = suckered(&arm, arm.flesh(Section::round(6), 3).uncapped(), if is_raised { 10 } else { 7 }, &[0.0]);
    let name = |knot: usize| format!("Arm{}.{}.{}", pair + 1, knot + 1, if side > 0.0 { 'L' } else { 'R' });
    arm.attach(model, Some(0), name, mesh, |moment| {
        let mut knots = postures.at(moment, 0.3 * pair as f32 + 0.2 * side).map(placed);
        for (knot, share) in [(0, 1.0), (1, 0.4)] {
            knots[knot] =
                knots[knot].lerp(moment.carried.transform_point3(knots[knot]), share * (1.0 - fallen(moment)));
        }
        (knots, 0.0)
    });
}

fn mantle() -> Mesh {
    let rings = [
        [0.42, 0.0, 0.3, 0.3],
        [0.62, 0.0, 0.56, 0.54],
        [0.9, 0.02, 0.52, 0.5],
        [1.2, 0.02, 0.6, 0.5],
        [1.46, -0.08, 0.56, 0.52],
        [1.76, -0.22, 0.68, 0.64],
        [2.06, -0.32, 0.66, 0.64],
        [2.32, -0.36, 0.46, 0.46],
        [2.44, -0.36, 0.0, 0.0],
    ];
    let sac = top_lit(stack(Section::round(16), &rings).mesh().smooth(), PURPLE).made_of(SLICK);
    let spots = |face: &Mesh| -> Mesh {
        let spot = |[x, y, size]: [f32; 3]| glowing(face.decal(&ellipse([x, y], [size; 2], 6), 0.008), SPOT);
        [[0.14, 1.72, 0.05], [0.26, 1.94, 0.07], [0.46, 1.8, 0.05]].into_iter().map(spot).sum::<Mesh>().mirrored()
    };
    let about_face = |part: Mesh| part.turned([0.0, 180.0, 0.0]);
    spots(&sac) + about_face(spots(&about_face(sac.clone()))) + sac
}

/// The left one: a globe of light with a bar for a pupil, in a brass ring, under a scowling horn.
fn eye() -> Mesh {
    let globe = ball([0.23; 3], 10);
    let pupil = globe.decal(&ellipse([0.0, 0.0], [0.15, 0.045], 8), 0.008).painted(INK);
    let ring =
        lathe(Section::round(10), &[[0.27, -0.08], [0.27, 0.06], [0.21, 0.09]]).uncapped().turned([90.0, 0.0, 0.0]);
    let lamp = glowing(globe, LANTERN) + pupil + ring.painted(GOLD).made_of(Material::METAL);
    let brow = prong(5, [[0.06, 1.36, 0.48], [0.38, 1.58, 0.34], [0.78, 1.8, 0.14]], [0.05, 0.09]).painted(PURPLE[0]);
    lamp.turned([-32.0, 22.0, 14.0]).at([0.35, 1.22, 0.45]) + brow
}

/// The upper half for a `size` above 0, and the lower for one below.
fn beak(size: f32) -> Mesh {
    let hook = Loft::new(Section::round(5)).ring([0.0, 0.06, -0.1], 0.16).ring([0.0, 0.07, 0.12], 0.11);
    let hook = hook.ring([0.0, -0.1, 0.28], 0.0).front(Vec3::Y).mesh().uncapped().painted(IVORY);
    hook.scaled([size.abs(), size, size.abs()]).at([0.0, 0.86, 0.52])
}

fn crown() -> Mesh {
    const POINTS: usize = 7;
    let band = lathe(Section::round(14), &[[0.44, -0.06], [0.47, 0.1], [0.4, 0.1], [0.38, -0.06]]).uncapped();
    let point = extrude(&symmetrical(&[[0.0, 0.0], [0.17, 0.0], [0.06, 0.2], [0.0, 0.48]]), 0.05, 0.0);
    let points = around(POINTS, point.turned([16.0, 0.0, 0.0]).at([0.0, 0.06, 0.42]));
    let pearl = |index: usize| {
        let out = circle(index as f32 / POINTS as f32) * 0.47;
        ball([0.06; 3], 4).at([out.y, 0.08, out.x])
    };
    (band + points).painted(GOLD).made_of(Material::METAL) + glowing((0..POINTS).map(pearl).sum(), SPOT)
}
