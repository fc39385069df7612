//! The imp: a grin and two horns on a belly full of fire, with a lit fuse for a topknot.

use glam::{Vec3, vec3};

use super::parts::flame;
use super::{ASH, BONE, EMBER, MAGMA, PLUM, SHADOW, SOOT};
use crate::clips::{self, Blow, Gait};
use crate::figures::finish::settled;
use crate::figures::parts::{cuff, foot, glare, spike};
use crate::math::circle;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, glowing, stack, tube};

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.36, 0.0),
        waist: vec3(0.0, 0.48, 0.0),
        chest: vec3(0.0, 0.62, 0.0),
        neck: vec3(0.0, 0.76, -0.02),
    },
    arm: LimbSize { root: vec3(0.24, 0.68, -0.02), length: 0.32 },
    leg: LegSize { root: vec3(0.15, 0.36, 0.0), ankle_height: 0.07, heel: 0.06, toe: 0.15 },
};
const HEAD: Vec3 = vec3(0.0, 0.9, 0.0);
const FUSE: [Vec3; 2] = [vec3(0.0, 1.06, -0.04), vec3(0.0, 1.2, -0.12)];

const AKIMBO: Arm = Arm::new([0.8, -0.35, 0.25], [0.0, 0.4, 1.0]);
const FLAILING: Arm = Arm::new([0.88, 0.25, 0.1], [0.0, 0.3, 1.0]).elbow([0.3, -1.0, -0.3]);
const READY: Stance = Stance {
    shift: vec3(0.0, -0.12, 0.0),
    torso: vec3(-4.0, 0.0, 0.0),
    head: vec3(-14.0, 0.0, 0.0),
    left_arm: AKIMBO,
    right_arm: AKIMBO,
    left_foot: Foot::flat(0.12, 0.05, 24.0),
    right_foot: Foot::flat(0.12, -0.05, 24.0),
    ..Stance::REST
};

const SCAMPER: Gait = Gait {
    speed: 3.0,
    seconds: 0.3,
    contact: 0.31,
    lift: 0.36,
    kick: 0.5,
    bob: 0.07,
    heft: 0.2,
    waddle: 10.0,
    twist: 10.0,
    swing: [0.25; 2],
    flutter: 16.0,
    carriage: Stance {
        shift: vec3(0.0, -0.22, 0.0),
        left_arm: FLAILING,
        right_arm: FLAILING,
        left_foot: Foot::flat(0.04, 0.0, 10.0),
        right_foot: Foot::flat(0.04, 0.0, 10.0),
        ..READY
    },
};

/// It squats, bares its belly, and leaps spread-eagled.
fn burst() -> Blow {
    let held = Stance {
        shift: vec3(0.0, -0.35, -0.1),
        hips: vec3(-14.0, 0.0, 0.0),
        torso: vec3(-20.0, 0.0, 0.0),
        left_arm: FLAILING,
        right_arm: FLAILING,
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, 0.9, 1.0),
        hips: vec3(14.0, 0.0, 0.0),
        head: vec3(-30.0, 0.0, 0.0),
        left_arm: FLAILING,
        right_arm: FLAILING,
        left_foot: Foot::tucked(0.6, 0.3, -0.2),
        right_foot: Foot::tucked(0.6, 0.3, -0.2),
        ..READY
    };
    Blow::between(held, landed)
}

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let fuse = rig.add_trailer("Fuse", rig.head, &FUSE, 1.2);

    let mesh = head().at(HEAD).bound(rig.head)
        + fuse.bind(lit_fuse())
        + rig.torso(belly())
        + arms.bind(arm(), hand())
        + legs.bind(leg());

    let mut clips = vec![clips::idle(&rig, READY, 1.4), clips::run(&rig, &SCAMPER)];
    clips.extend(burst().attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), clips::topple(&rig, READY, 0.0)]);
    settled(rig.into_model(mesh.occluded(0.1, SHADOW), clips))
}

/// A ball of fire in a cage of iron hoops.
fn belly() -> Mesh {
    let fire = ball([0.33, 0.27, 0.28], 16);
    let hoop = |axis: [f32; 3]| fire.strap(Vec3::ZERO, axis, 0.05, 0.016);
    let cage = (hoop([0.0, 1.0, 0.0]) + hoop([1.0, 0.0, 0.6]) + hoop([1.0, 0.0, -0.6])).painted(SOOT);
    let rivet = |turn: f32| {
        let outward = vec3(circle(turn).x, 0.0, circle(turn).y);
        spike(0.04, 0.08).pointing(outward).at(outward * vec3(0.335, 0.0, 0.285)).painted(BONE)
    };
    let rivets: Mesh = [0.0, 0.16, 0.34, 0.5].into_iter().map(rivet).sum();
    let fire = glowing(fire, EMBER).where_faces(|face| face.position.y < 0.0, |underside| glowing(underside, MAGMA));
    (fire + cage + rivets).at([0.0, 0.49, 0.04])
}

fn head() -> Mesh {
    let skull = ball([0.26, 0.2, 0.21], 12).graded(&[(-0.22, PLUM), (0.0, ASH)]);
    let grin = skull.decal(&[[-0.18, -0.05], [-0.1, -0.135], [0.0, -0.155], [0.1, -0.135], [0.18, -0.05]], 0.003);
    let tooth = |x: f32| skull.decal(&[[x - 0.03, -0.05], [x, -0.115], [x + 0.03, -0.05]], 0.007).painted(BONE);
    let rings = [[0.14, 0.1, 0.0, 0.085], [0.3, 0.16, 0.0, 0.075], [0.38, 0.28, 0.02, 0.048], [0.32, 0.42, 0.05, 0.0]];
    let horn = tube(Section::round(6), &rings).curved(2).mesh().uncapped().graded(&[(0.06, SOOT), (0.24, BONE)]);
    let ear = spike(0.07, 0.2).scaled([1.0, 1.0, 0.4]).pointing([1.0, -0.05, -0.2]).at([0.23, -0.02, 0.0]);
    let brow = spike(0.035, 0.19).pointing([-1.0, -0.42, 0.5]).at([0.185, 0.125, 0.115]).painted(SOOT);
    let pairs = horn + ear.painted(ASH) + brow + tooth(0.035) + tooth(0.11);
    glare(&skull, EMBER) + grin.painted(SOOT) + pairs.mirrored() + skull
}

fn lit_fuse() -> Mesh {
    let cord = tube(Section::round(5), &FUSE.map(|point| [point.x, point.y, point.z, 0.028])).mesh();
    (cord + cuff(8, 0.08, 0.07, 0.07).at(FUSE[0])).painted(SOOT) + flame(0.24).at(FUSE[1] - Vec3::Y * 0.04)
}

fn arm() -> Mesh {
    let rings =
        [[-0.33, 0.0, 0.05, 0.05], [-0.2, 0.0, 0.042, 0.042], [-0.1, 0.0, 0.045, 0.045], [0.04, 0.0, 0.06, 0.06]];
    stack(Section::round(6), &rings).mesh().painted(ASH)
}

fn hand() -> Mesh {
    let nail = |z: f32| spike(0.028, 0.1).pointing([-0.3, -1.0, z * 12.0]).at([0.0, -0.08, z]).painted(BONE);
    ball([0.055, 0.07, 0.075], 6).at([0.0, -0.04, 0.0]).painted(ASH) + [-0.045, 0.0, 0.045].into_iter().map(nail).sum()
}

fn leg() -> Mesh {
    let rings = [[0.07, 0.0, 0.045, 0.045], [0.21, 0.0, 0.06, 0.06], [0.36, 0.0, 0.085, 0.085]];
    let limb = stack(Section::round(6), &rings).mesh().uncapped();
    (limb + foot(SIZE.leg.heel, SIZE.leg.toe, 0.075, 0.08)).graded(&[(0.0, ASH), (0.3, PLUM)])
}
