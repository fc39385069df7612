//! The brute: boulders of slag held together by the fire between them, with the two biggest for fists.

use glam::{Vec3, vec3};

use super::parts::crust;
use super::{ASH, BONE, EMBER, MAGMA, PLUM, SHADOW, SOOT};
use crate::clips::{self, Gait, slam, slowed};
use crate::figures::finish::settled;
use crate::figures::parts::{foot, glare, spike};
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Stance, Trunk};
use crate::shape::{Mesh, Section, geosphere, glowing, lathe, rounded, stack};

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.95, 0.0),
        waist: vec3(0.0, 1.12, 0.0),
        chest: vec3(0.0, 1.45, 0.0),
        neck: vec3(0.0, 2.1, 0.3),
    },
    arm: LimbSize { root: vec3(0.8, 2.0, 0.0), length: 1.0 },
    leg: LegSize { root: vec3(0.34, 0.95, 0.0), ankle_height: 0.2, heel: 0.2, toe: 0.36 },
};
const HEAD: Vec3 = vec3(0.0, 2.22, 0.42);

const DANGLING: Arm = Arm::new([0.36, -0.68, 0.45], [-0.8, 0.3, 0.6]);
const READY: Stance = Stance {
    shift: vec3(0.0, -0.12, 0.0),
    torso: vec3(16.0, 0.0, 0.0),
    head: vec3(-30.0, 0.0, 0.0),
    jaw: 6.0,
    left_arm: DANGLING,
    right_arm: DANGLING,
    left_foot: Foot::flat(0.12, 0.1, 16.0),
    right_foot: Foot::flat(0.12, -0.1, 20.0),
    ..Stance::REST
};

const LUMBER: Gait = Gait {
    speed: 3.0,
    seconds: 0.7,
    contact: 0.37,
    lift: 0.3,
    kick: 0.25,
    bob: 0.07,
    heft: 1.0,
    waddle: 8.0,
    twist: 13.0,
    swing: [0.3; 2],
    flutter: 0.0,
    carriage: Stance {
        shift: vec3(0.0, -0.22, 0.0),
        hips: vec3(8.0, 0.0, 0.0),
        head: vec3(-38.0, 0.0, 0.0),
        left_foot: Foot::flat(0.04, 0.0, 8.0),
        right_foot: Foot::flat(0.04, 0.0, 8.0),
        ..READY
    },
};

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.1, -0.1));

    let mesh = head().at(HEAD).bound(rig.head)
        + lower_jaw().at(HEAD).bound(jaw)
        + hump().bound(rig.chest)
        + rig.torso(crust([0.48, 0.42, 0.38], 0, 20).at([0.0, 1.1, 0.0]))
        + arms.bind(arm(), fist())
        + legs.bind(leg());

    let mut clips = vec![clips::idle(&rig, READY, 3.4), clips::run(&rig, &LUMBER)];
    clips.extend(slam(READY).attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), slowed(clips::topple(&rig, READY, 0.0), 0.7)]);
    settled(rig.into_model(mesh.occluded(0.2, SHADOW), clips))
}

/// The chest, with columns of basalt growing from its back.
fn hump() -> Mesh {
    let column = |[x, z, length]: [f32; 3]| {
        lathe(Section::round(5), &[[0.19, 0.0], [0.14, length], [0.09, length], [0.0, length - 0.03]])
            .uncapped()
            .faceted()
            .graded(&[(0.0, PLUM), (length, SOOT)])
            .where_faces(|face| face.uv.y > 2.0, |vent| glowing(vent, MAGMA))
            .pointing([x, 1.0, -0.25])
            .at([x, 2.15, z])
    };
    let columns: Mesh = [[0.0, -0.2, 0.66], [0.3, -0.16, 0.5], [-0.32, -0.18, 0.42]].into_iter().map(column).sum();
    crust([0.76, 0.62, 0.54], 1, 10).at([0.0, 1.82, 0.0]) + columns
}

fn head() -> Mesh {
    let skull = rounded([0.26, 0.22, 0.24], 0.35, 8).faceted().graded(&[(-0.2, PLUM), (0.1, SOOT)]);
    let brow = rounded([0.18, 0.065, 0.2], 0.5, 6).faceted().turned([0.0, 0.0, 18.0]).at([0.14, 0.18, 0.04]);
    (glare(&skull, EMBER) + skull + brow.painted(BONE).mirrored()).scaled([1.1; 3])
}

fn lower_jaw() -> Mesh {
    let bone = rounded([0.31, 0.1, 0.26], 0.4, 8).faceted().painted(ASH);
    let tusk = spike(0.06, 0.2).pointing([0.3, 1.0, 0.1]).at([0.22, 0.04, 0.17]).painted(BONE);
    (bone.where_faces(|face| face.normal.y > 0.8, |maw| glowing(maw, MAGMA)) + tusk.mirrored()).at([0.0, -0.22, 0.08])
}

fn stone(radii: [f32; 3]) -> Mesh {
    geosphere(0).scaled(radii).faceted().graded(&[(-radii[1], PLUM), (radii[1], ASH)])
}

/// The molten core of a limb, which shows at its joints.
fn sinew(low: f32, high: f32) -> Mesh {
    let rings = [low, (low + high) / 2.0, high].map(|y| [y, 0.0, 0.15, 0.15]);
    glowing(stack(Section::round(6), &rings).mesh().uncapped(), MAGMA)
}

fn arm() -> Mesh {
    let horn = spike(0.13, 0.36).faceted().pointing([0.7, 1.0, 0.0]).at([0.17, 0.22, 0.0]).painted(SOOT);
    crust([0.38, 0.37, 0.39], 0, 30).at([0.02, 0.02, 0.0])
        + horn
        + sinew(-1.0, -0.1)
        + stone([0.25, 0.22, 0.25]).at([0.0, -0.38, 0.0])
        + stone([0.3, 0.26, 0.3]).at([0.0, -0.76, 0.0])
}

fn fist() -> Mesh {
    let knuckle = |z: f32| stone([0.2, 0.18, 0.16]).painted(BONE).at([0.06, -0.52, z]);
    crust([0.42, 0.42, 0.45], 0, 40).at([0.0, -0.2, 0.0])
        + [-0.24, 0.0, 0.24].into_iter().map(knuckle).sum()
        + stone([0.16, 0.22, 0.16]).at([-0.26, -0.36, 0.3])
}

fn leg() -> Mesh {
    sinew(0.2, 0.95)
        + stone([0.3, 0.28, 0.32]).at([0.0, 0.78, 0.0])
        + stone([0.28, 0.24, 0.28]).at([0.0, 0.42, 0.0])
        + foot(SIZE.leg.heel, SIZE.leg.toe, 0.24, 0.24).faceted().graded(&[(0.0, PLUM), (0.3, ASH)])
}
