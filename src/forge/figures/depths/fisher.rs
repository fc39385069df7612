//! The fisher: a whole fish for a head, on a frog's thin limbs, with a barbed harpoon on a rope.

use glam::{Affine3, Vec3, vec3};

use super::parts::{EYESHINE, SLICK, fin};
use super::{GULLET, IVORY, SHADOW};
use crate::clips::{self, Blow, Gait, TREAD};
use crate::figures::crypt::moves::afoot;
use crate::figures::crypt::parts::{limb, top_lit};
use crate::figures::finish::settled;
use crate::figures::parts::{dagged, fist, foot, scowling_eye, spike};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Moment, Prop, Side, Stance, Trunk, grip, placed};
use crate::shape::{Loft, Mesh, Section, Weights, around, extrude, lathe, stack, symmetrical, tube};

const SCALES: [u32; 3] = [0xe0ecc4, 0x90cc78, 0x48a458];
const RIDGE: u32 = 0x246040;
const FIN: [u32; 2] = [0xe85830, 0xffb058];
const ROPE: u32 = 0xe0c080;
const WOOD: u32 = 0xa87040;

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.6, 0.0),
        waist: vec3(0.0, 0.72, 0.0),
        chest: vec3(0.0, 0.92, 0.0),
        neck: vec3(0.0, 1.12, 0.0),
    },
    arm: LimbSize { root: vec3(0.24, 1.02, 0.0), length: 0.54 },
    leg: LegSize { root: vec3(0.13, 0.6, 0.0), ankle_height: 0.07, heel: 0.08, toe: 0.28 },
};
const HEAD: Vec3 = vec3(0.0, 1.36, 0.0);
const FIST: f32 = 0.16;
/// How far the harpoon reaches behind the hand.
const BUTT: f32 = 0.55;

const READY: Stance = Stance {
    shift: vec3(0.0, -0.14, 0.0),
    head: vec3(-20.0, 0.0, 0.0),
    left_arm: Arm::new([0.6, -0.4, 0.45], [0.0, 0.3, 1.0]),
    right_arm: Arm::new([0.7, -0.2, 0.4], [0.2, 1.0, 0.3]),
    left_foot: Foot::flat(0.14, 0.1, 24.0),
    right_foot: Foot::flat(0.14, -0.12, 30.0),
    ..Stance::REST
};
const WADDLE: Gait = Gait {
    speed: 2.2,
    seconds: 0.5,
    swing: [0.3, 0.1],
    carriage: Stance {
        shift: vec3(0.0, -0.22, 0.0),
        left_foot: Foot::flat(0.08, 0.0, 16.0),
        right_foot: Foot::flat(0.08, 0.0, 16.0),
        ..READY
    },
    ..TREAD
};
const AIMING: Stance = Stance {
    shift: vec3(0.0, -0.16, -0.24),
    torso: vec3(-16.0, -30.0, 0.0),
    head: vec3(0.0, 26.0, 0.0),
    left_arm: Arm::new([0.5, 0.0, 0.75], [0.0, 1.0, 0.0]),
    right_arm: Arm::new([0.75, 0.5, -0.2], [0.0, 0.0, 1.0]).elbow([0.5, -1.0, 0.0]),
    ..READY
};
const THRUSTING: Stance = Stance {
    shift: vec3(0.0, -0.26, 0.36),
    torso: vec3(24.0, 24.0, 0.0),
    head: vec3(-30.0, -20.0, 0.0),
    left_arm: Arm::new([0.7, -0.4, -0.3], [0.0, 0.0, 1.0]),
    right_arm: Arm::new([0.45, 0.2, 0.85], [0.0, 1.0, 0.3]),
    left_foot: Foot::flat(0.14, 0.55, 14.0),
    right_foot: Foot { roll: 35.0, ..READY.right_foot },
    ..READY
};

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let spine = [vec3(0.0, -0.02, -0.24), vec3(0.0, -0.04, -0.46), vec3(0.0, 0.0, -0.8)].map(|at| HEAD + at);
    let tail = rig.add_trailer("Tail", rig.head, &spine, 0.7);
    let arm = limb(6, &[[0.05, -0.54], [0.07, -0.4], [0.05, -0.26], [0.085, -0.03], [0.0, 0.07]]);
    let mesh = tail.bind(fish().at(HEAD))
        + legs.skirted(rig.torso(body()))
        + arms.bind(arm.painted(SCALES[1]), fist(FIST).painted(SCALES[1]))
        + arms.hand(Side::Left, coil())
        + legs.bind(leg());

    let blow = Blow::between(AIMING, THRUSTING);
    let mut clips = afoot(&rig, READY, &WADDLE, blow.attack(&rig, READY), clips::collapse(&rig, READY, 0.0));
    clips.extend(blow.spell(&rig, READY));
    let mut model = settled(rig.into_model(mesh.occluded(0.1, SHADOW), clips));
    let dropped = placed([90.0, -10.0, 0.0], [-0.62, 0.05, 0.2]);
    Prop { name: "Harpoon", parent: "Hand.R", offset: grip(FIST), mesh: harpoon(), dropped }
        .attach(&mut model, wielded);
    add_line(&mut model);
    model
}

/// It is levelled for a blow. With a spell it flies out, and is hauled back.
fn wielded(moment: &Moment) -> Affine3 {
    let thrown = if moment.clip == "Cast" { 2.2 * moment.struck() } else { 0.0 };
    let turn = vec3(-12.0, 0.0, 14.0).lerp(vec3(94.0, 4.0, 0.0), moment.drawn());
    placed(turn, moment.carried.translation + Vec3::Z * thrown)
}

/// The rope from its belt to the butt of the harpoon, which stretches between the two.
fn add_line(model: &mut Model) {
    let [hips, harpoon] = ["Hips", "Harpoon"].map(|name| model.skeleton.named(name));
    let (from, to) = (vec3(-0.18, 0.66, 0.1), model.skeleton.position(harpoon) + Vec3::Y * (0.2 - BUTT));
    let rope =
        Loft::new(Section::round(4)).ring(from, 0.026).ring(from.midpoint(to) - Vec3::Y * 0.14, 0.026).ring(to, 0.026);
    let rope = rope.curved(3).mesh().smooth().painted(ROPE);
    model.mesh += rope.bound_by(|vertex| Weights::from(hips).blend(harpoon, vertex.uv.y / 2.0));
}

fn fish() -> Mesh {
    let rings = [
        [0.0, -0.62, 0.04, 0.06],
        [-0.03, -0.44, 0.12, 0.15],
        [-0.01, -0.2, 0.25, 0.28],
        [0.0, 0.04, 0.3, 0.32],
        [0.0, 0.08, 0.32, 0.33],
        [0.0, 0.26, 0.27, 0.26],
        [0.0, 0.42, 0.16, 0.15],
    ];
    let ring = |loft: Loft, [y, z, side, height]: [f32; 4]| loft.oval([0.0, y, z], side, height);
    let hide = rings.into_iter().fold(Loft::new(Section::round(12)), ring).front(Vec3::Y).mesh().smooth();
    let hide = top_lit(hide, SCALES).where_faces(|face| face.uv.y.floor() == 3.0, |gills| gills.painted(RIDGE));
    let pout =
        lathe(Section::round(10), &[[0.15, -0.03], [0.2, 0.05], [0.17, 0.11], [0.12, 0.08], [0.0, 0.03]]).smooth();
    let lips = pout.painted(RIDGE).where_faces(|face| face.uv.y > 3.0, |mouth| mouth.painted(GULLET));
    let teeth = around(7, spike(0.034, 0.12).pointing([0.0, 0.5, -1.0]).at([0.0, 0.09, 0.155])).painted(IVORY);
    // The corners of the mouth are drawn back and down.
    let mouth = (lips + teeth).scaled([1.25, 1.0, 0.72]).turned([76.0, 0.0, 0.0]);
    let mouth = mouth.warped(|at| at - vec3(0.0, 1.2, 2.0) * at.x * at.x).at([0.0, -0.02, 0.41]);
    let eye = scowling_eye(0.105, EYESHINE, RIDGE).turned([-30.0, 38.0, 0.0]).at([0.16, 0.175, 0.29]);
    let pectoral = fin(3, 0.26, 70.0, FIN).turned([-50.0, 40.0, 0.0]).at([0.27, -0.04, -0.02]);
    // The fins lean over, or they would be mere lines from above.
    let dorsal = fin(4, 0.46, 100.0, FIN).turned([0.0, 0.0, 66.0]).turned([14.0, 90.0, 0.0]).at([0.0, 0.18, 0.02]);
    let lobe = |rise: f32| fin(2, 0.42, 36.0, FIN).turned([0.0, 0.0, rise]);
    let tail = (lobe(32.0) + lobe(-32.0)).turned([50.0, 90.0, 0.0]).at([0.0, 0.0, -0.54]);
    hide.made_of(SLICK) + mouth + (eye + pectoral).mirrored() + dorsal + tail
}

fn body() -> Mesh {
    let rings = [[0.54, 0.0, 0.16, 0.13], [0.72, 0.02, 0.21, 0.19], [0.98, 0.0, 0.23, 0.17], [1.16, 0.0, 0.15, 0.14]];
    let trunk = stack(Section::round(10), &rings).mesh().smooth().painted(SCALES[1]);
    let trunk = trunk.where_faces(|face| face.normal.z > 0.6, |belly| belly.painted(SCALES[0]));
    let belt = trunk.strap([0.0, 0.68, 0.0], Vec3::Y, 0.07, 0.035).painted(ROPE);
    trunk + belt + dagged(7, 0.12, &[[0.68, 0.21, 0.2], [0.5, 0.26, 0.23]]).painted(0x806038)
}

fn leg() -> Mesh {
    let shank = limb(6, &[[0.05, 0.07], [0.075, 0.24], [0.06, 0.34], [0.1, 0.6]]).uncapped().painted(SCALES[1]);
    let flipper =
        foot(SIZE.leg.heel, SIZE.leg.toe, 0.09, 0.07).warped(|at| at * vec3(0.8 + 3.6 * at.z.max(0.0), 1.0, 1.0));
    shank + flipper.smooth().painted(FIN[1])
}

/// Loops of rope that hang from a fist.
fn coil() -> Mesh {
    let turn = |step: usize| {
        let around = circle(step as f32 / 8.0);
        [0.004 * step as f32 - 0.05, 0.2 * around.x - 0.27, (0.14 + 0.002 * step as f32) * around.y, 0.028]
    };
    tube(Section::round(4), &(0..=24).map(turn).collect::<Vec<_>>())
        .mesh()
        .smooth()
        .painted(ROPE)
        .turned([0.0, 70.0, 0.0])
}

/// Drawn upward from the grip.
fn harpoon() -> Mesh {
    let half = [[0.0, 0.78], [0.035, 0.78], [0.035, 0.92], [0.13, 0.84], [0.05, 1.08], [0.17, 1.0], [0.0, 1.52]];
    let head = extrude(&symmetrical(&half), 0.05, 0.012).painted(0xe8f0f4).made_of(Material::METAL);
    let binding =
        |height: f32| limb(6, &[[0.03, 0.0], [0.055, 0.02], [0.055, 0.1], [0.03, 0.12]]).at([0.0, height, 0.0]);
    let shaft =
        limb(5, &[[0.03, -BUTT], [0.034, 0.8]]).painted(WOOD).tapered(|height| 1.0 + 0.2 * ramp(0.0, 0.8, height));
    head + shaft + (binding(0.7) + binding(0.14 - BUTT)).painted(ROPE)
}
