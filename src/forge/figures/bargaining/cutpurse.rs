//! The cutpurse: a masked fox on two legs, all ears and tail, lugging a sack of other people's coins.

use glam::{Vec3, vec3};

use super::finery::{EMERALD, FUCHSIA, INK, IVORY, IVORY_SHADE, coin, gilded, shaded};
use crate::clips::{self, Blow, Gait, TREAD};
use crate::figures::finish::settled;
use crate::figures::parts::{dagged, ellipse, foot, spike};
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Prop, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, ball, glowing, lathe, stack, tube};

const FUR: u32 = 0xffb458;
const FUR_SHADE: u32 = 0xd86828;
const HESSIAN: u32 = 0xf0dcb4;
const HESSIAN_SHADE: u32 = 0xb08c5c;

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.42, 0.0),
        waist: vec3(0.0, 0.5, 0.0),
        chest: vec3(0.0, 0.65, 0.0),
        neck: vec3(0.0, 0.82, 0.03),
    },
    arm: LimbSize { root: vec3(0.17, 0.73, 0.02), length: 0.56 },
    leg: LegSize { root: vec3(0.11, 0.42, 0.0), ankle_height: 0.07, heel: 0.06, toe: 0.15 },
};
const HEAD: Vec3 = vec3(0.0, 1.0, 0.1);
const TAIL: [Vec3; 3] = [vec3(0.0, 0.42, -0.1), vec3(-0.12, 0.4, -0.5), vec3(-0.3, 0.75, -1.0)];

const READY: Stance = Stance {
    shift: vec3(0.0, -0.18, 0.0),
    torso: vec3(10.0, 0.0, 0.0),
    head: vec3(-22.0, 0.0, 0.0),
    left_arm: Arm::new([0.88, 0.25, 0.1], [0.0, 1.0, 0.0]).elbow([0.2, -1.0, 0.4]),
    right_arm: Arm::new([0.88, -0.05, 0.3], [0.0, 1.0, 0.3]),
    left_foot: Foot::flat(0.22, 0.14, 18.0),
    right_foot: Foot::flat(0.22, -0.14, 24.0),
    ..Stance::REST
};

const SCAMPER: Gait = Gait {
    speed: 4.2,
    seconds: 0.34,
    contact: 0.23,
    lift: 0.45,
    kick: 0.8,
    heft: 0.0,
    swing: [0.0, 0.4],
    carriage: Stance {
        shift: vec3(0.0, -0.22, 0.0),
        torso: vec3(34.0, 0.0, 0.0),
        head: vec3(-32.0, 0.0, 0.0),
        left_foot: Foot::REST,
        right_foot: Foot::REST,
        ..READY
    },
    ..TREAD
};

const CROUCHED: Stance = Stance {
    shift: vec3(0.0, -0.4, -0.4),
    torso: vec3(10.0, -34.0, 0.0),
    head: vec3(-22.0, 30.0, 0.0),
    trail: vec3(22.0, 0.0, 0.0),
    right_arm: Arm::new([0.8, 0.4, -0.3], [0.0, 1.0, 0.0]),
    ..READY
};
const SNATCHING: Stance = Stance {
    shift: vec3(0.0, 0.15, 1.0),
    hips: vec3(28.0, 0.0, 0.0),
    torso: vec3(14.0, 34.0, 0.0),
    head: vec3(-52.0, -24.0, 0.0),
    trail: vec3(-22.0, 0.0, 0.0),
    right_arm: Arm::new([0.4, 0.55, 0.75], [0.0, 1.0, 0.0]),
    left_foot: Foot::tucked(0.1, 0.4, 0.3),
    right_foot: Foot::tucked(0.1, 0.15, -0.45),
    ..READY
};

/// A paw goes into the sack, and sows what it finds there.
const RUMMAGING: Stance = Stance {
    torso: vec3(8.0, 55.0, 0.0),
    head: vec3(-20.0, -10.0, 0.0),
    trail: vec3(8.0, 24.0, 0.0),
    right_arm: Arm::new([-0.6, 0.45, 0.5], [0.0, 1.0, 0.0]).elbow([0.3, -0.3, 1.0]),
    ..READY
};
const SOWING: Stance = Stance {
    shift: vec3(0.0, -0.3, 0.25),
    torso: vec3(24.0, -45.0, 0.0),
    head: vec3(-36.0, 36.0, 0.0),
    trail: vec3(4.0, -28.0, 0.0),
    right_arm: Arm::new([0.8, 0.25, 0.55], [0.0, 1.0, 0.0]),
    ..READY
};

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let brush = rig.add_trailer("Tail", rig.hips, &TAIL, 1.0);
    let arm = stockinged(&[[0.045, -0.56], [0.05, -0.4], [0.055, -0.28], [0.065, 0.03]], -0.4);
    let leg = stockinged(&[[0.045, 0.06], [0.06, 0.22], [0.105, 0.37], [0.06, 0.48]], 0.22);
    let mesh = head().scaled([1.12; 3]).at(HEAD).bound(rig.head)
        + rig.torso(body())
        + brush.bind(tail())
        + arms.bind(arm, ball([0.075, 0.09, 0.085], 10).at([0.0, -0.04, 0.0]).painted(IVORY))
        + legs.bind(leg + foot(SIZE.leg.heel, SIZE.leg.toe, 0.065, 0.09).painted(INK));

    let [windup, attack] = Blow::between(CROUCHED, SNATCHING).attack(&rig, READY);
    let [gather, cast] = Blow::between(RUMMAGING, SOWING).spell(&rig, READY);
    let (idle, run) = (clips::idle(&rig, READY, 1.6), clips::run(&rig, &SCAMPER));
    let (hit, death) = (clips::flinch(&rig, READY), clips::keel_over(&rig, READY, Vec3::Z * -88.0, 0.22));
    let clips = vec![idle, run, windup, attack, hit, death, gather, cast];
    let mut model = settled(rig.into_model(shaded(mesh, 0.1), clips));

    let dropped = placed([60.0, -70.0, 0.0], [-0.5, 0.28, -0.2]);
    let sack = Prop { name: "Sack", parent: "Chest", offset: vec3(0.8, -0.06, -0.12), mesh: sack(), dropped };
    sack.attach(&mut model, |moment| moment.turned(moment.sway(6.0) + vec3(6.0, 0.0, 16.0)));
    model
}

/// A limb that is black below the height of `garter`.
fn stockinged(profile: &[[f32; 2]], garter: f32) -> Mesh {
    let limb = lathe(Section::round(8), profile).uncapped().smooth().painted(FUR);
    limb.where_faces(|face| face.position.y < garter, |stocking| stocking.painted(INK))
}

fn head() -> Mesh {
    let skull = ball([0.25, 0.2, 0.22], 14).painted(FUR);
    let mask = skull.decal(&[[0.0, 0.0], [0.12, -0.04], [0.25, 0.0], [0.24, 0.14], [0.0, 0.1]], 0.006).painted(INK);
    let eye = glowing(skull.decal(&[[0.06, 0.025], [0.14, 0.01], [0.185, 0.095], [0.07, 0.06]], 0.012), EMERALD);
    let snout =
        tube(Section::round(8), &[[0.0, -0.07, 0.1, 0.14], [0.0, -0.08, 0.32, 0.095], [0.0, -0.07, 0.56, 0.04]]);
    let snout = snout.front(Vec3::Y).mesh().smooth().painted(0xffffff);
    let cheek = spike(0.1, 0.22).pointing([1.0, -0.25, -0.1]).at([0.13, -0.07, 0.04]).painted(FUR);
    let ear = lathe(Section::round(6), &[[0.1, 0.0], [0.115, 0.1], [0.065, 0.24], [0.0, 0.36]]).uncapped().painted(FUR);
    let ear = ear.where_faces(|face| face.uv.y > 2.0, |tip| tip.painted(INK));
    let hollow = ear.decal(&[[-0.06, 0.06], [0.06, 0.06], [0.0, 0.23]], 0.006).painted(IVORY);
    let ear = (ear + hollow).scaled([1.0, 1.0, 0.55]).turned([8.0, 12.0, -22.0]).at([0.13, 0.1, -0.04]);
    let nose = ball([0.055, 0.05, 0.05], 6).at([0.0, -0.055, 0.57]).painted(INK);
    skull + snout + nose + (mask + eye + cheek + ear).mirrored()
}

fn body() -> Mesh {
    let rings = [[0.33, 0.0, 0.1, 0.09], [0.45, 0.0, 0.19, 0.16], [0.65, 0.01, 0.17, 0.15], [0.84, 0.02, 0.1, 0.1]];
    let trunk = stack(Section::round(12), &rings).mesh().smooth().graded(&[(0.3, FUR_SHADE), (0.6, FUR)]);
    let bib = trunk.decal(&ellipse([0.0, 0.58], [0.1, 0.18], 6), 0.006).painted(IVORY);
    trunk + bib + dagged(5, 0.07, &[[0.88, 0.1, 0.1], [0.82, 0.19, 0.18], [0.75, 0.22, 0.21]]).painted(FUCHSIA)
}

fn tail() -> Mesh {
    let rings = [
        [0.0, 0.42, -0.1, 0.05],
        [-0.08, 0.38, -0.4, 0.16],
        [-0.2, 0.48, -0.7, 0.24],
        [-0.28, 0.72, -0.9, 0.18],
        [-0.3, 1.02, -0.98, 0.0],
    ];
    let brush = tube(Section::round(12), &rings).front(Vec3::Y).curved(2).mesh().uncapped().smooth();
    brush.graded(&[(0.2, FUR_SHADE), (0.55, FUR)]).where_faces(|face| face.uv.y > 2.7, |tip| tip.painted(IVORY))
}

/// Drawn about its middle, and too full to close.
fn sack() -> Mesh {
    let profile = [[0.0, -0.28], [0.22, -0.23], [0.31, -0.05], [0.26, 0.13], [0.08, 0.26], [0.085, 0.3], [0.15, 0.38]];
    let cloth =
        lathe(Section::round(18), &profile).uncapped().smooth().graded(&[(-0.3, HESSIAN_SHADE), (0.1, HESSIAN)]);
    let cloth = cloth.where_faces(|face| (4.0..5.0).contains(&face.uv.y), |cord| cord.painted(IVORY_SHADE));
    let heap = gilded(lathe(Section::round(12), &[[0.145, 0.37], [0.09, 0.41], [0.0, 0.43]]).uncapped());
    let spilling = |yaw: f32| coin(0.07).turned([-40.0, 0.0, 0.0]).at([0.0, 0.44, 0.07]).turned([0.0, yaw, 0.0]);
    cloth + heap + [10.0, 120.0, 250.0].into_iter().map(spilling).sum()
}
