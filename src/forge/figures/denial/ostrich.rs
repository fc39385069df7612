//! The ostrich: all plumes and neck. What it will not look at, it buries its head from.

use glam::{Vec3, vec3};

use super::parts::plume;
use super::{BERRY, MAGENTA, NIGHT, PEARL, ROSE, SHADOW};
use crate::clips::{self, Blow, Gait};
use crate::figures::finish::{resized, settled};
use crate::figures::parts::{dagged, foot, glare, spike};
use crate::model::Model;
use crate::rig::plans::{Bird, LegSize, LimbSize};
use crate::rig::{Foot, Rig, Stance, Trunk, Wing};
use crate::shape::{Mesh, Section, Weights, ball, stack, tube};
use crate::skeleton::Clip;

/// The body is all hips, which leaves the waist and the chest to bend the neck.
const SIZE: Bird = Bird {
    trunk: Trunk {
        hips: vec3(0.0, 1.45, 0.0),
        waist: vec3(0.0, 1.6, 0.5),
        chest: vec3(0.0, 1.62, 1.1),
        neck: vec3(0.0, 2.02, 1.56),
    },
    wing: LimbSize { root: vec3(0.46, 1.62, 0.1), length: 0.6 },
    leg: LegSize { root: vec3(0.28, 1.35, 0.0), ankle_height: 0.1, heel: 0.08, toe: 0.26 },
};
const HEAD: Vec3 = vec3(0.0, 2.12, 1.62);
const TAIL: [Vec3; 2] = [vec3(0.0, 1.62, -0.58), vec3(0.0, 1.8, -0.9)];

const READY: Stance = Stance {
    shift: vec3(0.0, -0.08, 0.0),
    head: vec3(-4.0, 0.0, 0.0),
    left_foot: Foot::flat(0.1, 0.16, 14.0),
    right_foot: Foot::flat(0.1, -0.1, 14.0),
    wings: Wing::new(-8.0, -8.0, 10.0),
    ..Stance::REST
};
const FLARED: Wing = Wing::new(22.0, 6.0, -130.0);

const SPRINT: Gait = Gait {
    speed: 4.0,
    seconds: 0.56,
    contact: 0.32,
    lift: 0.36,
    kick: 0.6,
    bob: 0.045,
    heft: 0.2,
    waddle: 5.0,
    twist: 7.0,
    swing: [0.0; 2],
    flutter: 16.0,
    carriage: Stance {
        shift: vec3(0.0, -0.16, 0.0),
        hips: vec3(4.0, 0.0, 0.0),
        torso: vec3(4.0, 0.0, 0.0),
        head: vec3(-12.0, 0.0, 0.0),
        left_foot: Foot::REST,
        right_foot: Foot::REST,
        wings: Wing::new(10.0, -4.0, -30.0),
        ..READY
    },
};

fn peck() -> Blow {
    let held = Stance {
        shift: vec3(0.0, -0.16, -0.26),
        hips: vec3(-14.0, 0.0, 0.0),
        torso: vec3(-70.0, 0.0, 0.0),
        head: vec3(76.0, 0.0, 0.0),
        jaw: 36.0,
        wings: FLARED,
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, -0.16, 0.2),
        hips: vec3(16.0, 0.0, 0.0),
        torso: vec3(24.0, 0.0, 0.0),
        head: vec3(-16.0, 0.0, 0.0),
        wings: Wing::new(22.0, 0.0, 30.0),
        ..READY
    };
    Blow::between(held, landed)
}

/// `Gather` drives the head into the ground, and `Cast` starts from under it.
fn burrow(rig: &Rig) -> [Clip; 2] {
    let reared = Stance { torso: vec3(-24.0, 0.0, 0.0), jaw: 24.0, wings: FLARED, ..READY };
    let buried = |depth: f32| Stance {
        shift: vec3(0.0, -depth, -0.2),
        hips: vec3(40.0, 0.0, 0.0),
        torso: vec3(70.0, 0.0, 0.0),
        head: vec3(-20.0, 0.0, 0.0),
        trail: vec3(-20.0, 0.0, 0.0),
        wings: Wing::new(6.0, 0.0, -50.0),
        ..READY
    };
    let leaping = |height: f32, wings: Wing| Stance {
        shift: Vec3::Y * height,
        hips: vec3(-22.0, 0.0, 0.0),
        torso: vec3(-30.0, 0.0, 0.0),
        head: vec3(10.0, 0.0, 0.0),
        jaw: 40.0,
        left_foot: Foot::tucked(0.15, 0.35, 0.3),
        right_foot: Foot::tucked(0.15, 0.2, -0.1),
        wings,
        ..READY
    };
    let landing = Stance { shift: vec3(0.0, -0.34, 0.0), torso: vec3(24.0, 0.0, 0.0), wings: FLARED, ..READY };
    let burst = [
        (0.0, leaping(-1.8, Wing::new(-40.0, -10.0, 30.0))),
        (0.09, leaping(0.3, FLARED)),
        (0.24, leaping(0.62, Wing::new(-14.0, -10.0, -100.0))),
        (0.42, landing),
        (0.6, READY),
    ];
    let plunge = [(0.0, READY), (0.13, reared), (0.32, buried(0.52)), (0.5, buried(0.46))];
    [rig.keyed("Gather", 40.0, &plunge), rig.keyed("Cast", 40.0, &burst)]
}

/// It spins off its feet, and its neck comes down last.
fn swoon(rig: &Rig) -> Clip {
    let fallen = |share: f32, height: f32, neck: f32| Stance {
        shift: vec3(0.0, height, -0.2 * share),
        hips: vec3(0.0, 30.0, 86.0) * share,
        torso: vec3(10.0 * share, -neck, 0.0),
        head: vec3(-30.0, -20.0, 0.0) * share,
        jaw: 30.0,
        trail: Vec3::X * -30.0 * share,
        left_foot: Foot::tucked(-0.25, 0.15, 0.35),
        right_foot: Foot::tucked(0.1, 0.1, -0.3),
        wings: Wing::new(40.0 - 105.0 * share, -10.0, 20.0),
        ..READY
    };
    let keys = [
        (0.0, READY),
        (0.14, fallen(0.35, 0.15, -30.0)),
        (0.34, fallen(1.0, -0.9, -40.0)),
        (0.48, fallen(1.0, -0.8, 26.0)),
        (0.62, fallen(1.0, -0.9, 20.0)),
    ];
    rig.keyed("Death", 36.0, &keys)
}

pub fn build() -> Model {
    let (mut rig, wings, legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.08, 0.06));
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 1.0);

    let links = [(rig.waist, 0.4, 0.75), (rig.chest, 0.9, 1.3), (rig.head, 1.48, 1.58)];
    let mesh = body().bound(rig.hips)
        + neck().bound_by(|v| Weights::chain(rig.hips, &links, v.position.z))
        + head().at(HEAD).bound(rig.head)
        + ball([0.13, 0.04, 0.22], 8).painted(BERRY).at(HEAD + vec3(0.0, -0.12, 0.22)).bound(jaw)
        + tail.bind(tail_plumes().at(TAIL[0]))
        + wings.bind(wing())
        + legs.bind(leg());

    let mut clips = vec![clips::idle(&rig, READY, 2.4), clips::run(&rig, &SPRINT)];
    clips.extend(peck().attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), swoon(&rig)]);
    clips.extend(burrow(&rig));
    resized(settled(rig.into_model(mesh.occluded(0.14, SHADOW), clips)), 0.85)
}

fn body() -> Mesh {
    let tier = |z: f32, radius: f32| {
        let rows = [[0.3, radius * 0.8, radius * 0.64], [0.0, radius, radius * 0.8]];
        dagged(10, 0.18, &rows).painted(ROSE).turned([90.0, 0.0, 0.0]).at([0.0, 1.55, z])
    };
    let ruff = dagged(7, 0.07, &[[0.12, 0.11, 0.11], [0.07, 0.18, 0.18], [0.0, 0.22, 0.22]]).painted(PEARL);
    ball([0.56, 0.45, 0.7], 14).painted(PEARL).at([0.0, 1.55, 0.0])
        + tier(-0.02, 0.59)
        + tier(-0.32, 0.52)
        + ruff.turned([90.0, 0.0, 0.0]).at([0.0, 1.6, 0.64])
}

/// Carried out ahead of the body, so that its length shows from above.
fn neck() -> Mesh {
    let rings = [[1.6, 0.5, 0.14], [1.57, 0.9, 0.1], [1.64, 1.25, 0.085], [1.84, 1.49, 0.08], [2.1, 1.6, 0.1]];
    let skin = tube(Section::round(8), &rings.map(|[y, z, radius]| [0.0, y, z, radius])).front(Vec3::X).curved(3);
    skin.mesh().uncapped().smooth().painted(0xf4c4dc)
}

fn head() -> Mesh {
    let skull = ball([0.24, 0.2, 0.23], 10).painted(PEARL);
    let bill = ball([0.15, 0.065, 0.3], 8).painted(ROSE).at([0.0, -0.06, 0.22]);
    let lash = |x: f32| spike(0.028, 0.17).pointing([x * 7.0, 0.8, 0.3]).at([x, 0.06 + x * 0.2, 0.25 - x * 0.6]);
    let lashes: Mesh = [0.09, 0.14, 0.19].into_iter().map(lash).sum();
    (glare(&skull, MAGENTA) + skull + lashes.painted(NIGHT).mirrored()).scaled([0.85; 3]) + bill
}

/// A drooping bunch: an upright fan would make it a turkey.
fn tail_plumes() -> Mesh {
    let feather = |[yaw, pitch, length]: [f32; 3]| plume(length, [PEARL; 2]).turned([pitch, yaw, 0.0]);
    [[-24.0, -72.0, 0.7], [0.0, -54.0, 0.85], [24.0, -72.0, 0.7]].into_iter().map(feather).sum()
}

fn wing() -> Mesh {
    let feather =
        |[yaw, length, y]: [f32; 3]| plume(length, [BERRY, PEARL]).turned([-88.0, yaw, 0.0]).at([0.0, y, 0.0]);
    [[-6.0, 0.8, 0.04], [-24.0, 0.68, 0.0], [-44.0, 0.52, -0.04]].into_iter().map(feather).sum()
}

fn leg() -> Mesh {
    let rings = [[0.08, 0.07], [0.58, 0.06], [0.72, 0.105], [0.86, 0.075], [1.3, 0.17]];
    let shank = stack(Section::round(6), &rings.map(|[y, radius]| [y, 0.0, radius, radius])).mesh().uncapped();
    let toe = spike(0.055, 0.2).pointing([0.4, 0.12, 1.0]).at([0.035, 0.06, 0.14]).painted(NIGHT);
    shank.smooth().graded(&[(0.1, ROSE), (0.8, PEARL)])
        + foot(SIZE.leg.heel, SIZE.leg.toe, 0.095, 0.11).smooth().painted(ROSE)
        + toe.mirrored()
}
