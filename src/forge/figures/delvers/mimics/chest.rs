//! The chest mimic: the boon chest itself, with teeth along its seam, eyes on its lid and four clawed legs.

use glam::{Vec3, vec3};

use super::flesh::{GULLET, GUM, HIDE, clawed_leg, eye, tooth};
use super::snapper::Snapper;
use crate::model::Model;
use crate::rig::plans::LegSize;
use crate::rig::{Foot, Stance};
use crate::scenery::chest::{HALF_DEPTH, HALF_WIDTH, SEAM, lid, trunk};
use crate::shape::{Mesh, Section, lathe, rounded};

/// Small enough that its legs stay within a cell.
const SCALE: f32 = 0.85;
/// How far the legs hold the box off the ground.
const CLEARANCE: f32 = 0.38;
const MOUTH: f32 = CLEARANCE + SEAM * SCALE;
const LEG: LegSize = LegSize { root: vec3(0.4, 0.52, 0.22), ankle_height: 0.08, heel: 0.08, toe: 0.2 };

const READY: Stance = Stance {
    shift: vec3(0.0, -0.2, 0.0),
    head: vec3(-4.0, 0.0, 0.0),
    jaw: -46.0,
    trail: vec3(33.0, 12.0, 0.0),
    left_foot: Foot::flat(0.42, -0.2, 60.0),
    right_foot: Foot::flat(0.42, -0.2, 60.0),
    forefeet: [Foot::flat(0.36, 0.36, 28.0); 2],
    ..Stance::REST
};

/// Upside down and wide open, with its legs in the air.
const DEAD: Stance = Stance {
    shift: vec3(0.0, -0.5, 0.3),
    hips: vec3(0.0, 0.0, 180.0),
    jaw: -172.0,
    trail: vec3(4.0, 16.0, 0.0),
    left_foot: Foot::tucked(0.6, 0.6, -0.2),
    right_foot: Foot::tucked(0.5, 0.55, -0.3),
    forefeet: [Foot::tucked(0.55, 0.58, 0.3); 2],
    ..Stance::REST
};

pub fn build() -> Model {
    let belly = rounded([HALF_WIDTH - 0.03, 0.13, HALF_DEPTH - 0.03], 0.6, 8).at([0.0, 0.08, 0.0]).painted(HIDE);
    let lower = jaws(&[(0.26, 0.17), (0.44, 0.28)], &[(0.14, 0.17), (-0.06, 0.14), (-0.24, 0.11)]);
    let upper = jaws(&[(0.17, 0.22), (0.34, 0.27), (0.5, 0.18)], &[(0.22, 0.18), (0.04, 0.15), (-0.15, 0.12)]);
    let eyes = eye(0.125, 22.0).turned([-12.0, 8.0, 0.0]).at([0.29, 0.24, 0.3]).mirrored();
    let placed = |part: Mesh| part.scaled([SCALE; 3]).at(Vec3::Y * CLEARANCE);
    let snapper = Snapper {
        leg_size: LEG,
        leg: clawed_leg(LEG, 0.12),
        vessel: placed(trunk() + belly + lower.at(Vec3::Y * SEAM)),
        lid: placed((lid() + upper.scaled([1.0, -1.0, 1.0]) + eyes).at(Vec3::Y * SEAM)),
        hinge: vec3(0.0, MOUTH, -HALF_DEPTH * SCALE),
        tongue: [(-0.15, -0.2), (0.07, 0.22), (0.09, 0.55), (0.09, 0.85), (0.16, 1.15)]
            .map(|(y, z)| vec3(0.0, MOUTH + y, z)),
        tongue_width: 0.135,
        ready: READY,
        dead: DEAD,
    };
    snapper.model()
}

/// Gums round a gullet, with teeth of `(place, length)` along half of the front and along one side.
fn jaws(front: &[(f32, f32)], side: &[(f32, f32)]) -> Mesh {
    let mouth = lathe(Section::boxy(12, 0.8), &[[1.04, -0.02], [0.98, 0.035], [0.8, 0.02], [0.6, -0.12], [0.0, -0.18]])
        .uncapped()
        .scaled([HALF_WIDTH - 0.03, 1.0, HALF_DEPTH - 0.02])
        .graded(&[(-0.14, GULLET), (0.04, GUM)]);
    let incisor = |&(x, length): &(f32, f32)| tooth(length).turned([14.0, 0.0, 0.0]).at([x, 0.0, HALF_DEPTH - 0.03]);
    let molar = |&(z, length): &(f32, f32)| tooth(length).turned([8.0, 90.0, 0.0]).at([HALF_WIDTH - 0.07, 0.0, z]);
    mouth + front.iter().map(incisor).chain(side.iter().map(molar)).sum::<Mesh>().mirrored()
}
