//! The Broker, who rules Bargaining: a portly magistrate in a gold mask, yoked to a great pair of scales.

mod robes;
mod scales;

use glam::{Vec3, vec3};

use super::finery::{FUCHSIA, shaded};
use crate::clips::{self, Blow, Gait, TREAD, jolt};
use crate::figures::finish::settled;
use crate::figures::parts::{fist, gripped};
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Prop, Side, Stance, Trunk, placed};

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 1.2, 0.0),
        waist: vec3(0.0, 1.55, 0.0),
        chest: vec3(0.0, 2.2, 0.0),
        neck: vec3(0.0, 2.85, 0.12),
    },
    arm: LimbSize { root: vec3(0.8, 2.5, 0.05), length: 1.1 },
    leg: LegSize { root: vec3(0.38, 1.2, 0.0), ankle_height: 0.2, heel: 0.2, toe: 0.5 },
};
const HEAD: Vec3 = vec3(0.0, 3.22, 0.3);
const YOKE: Vec3 = vec3(0.0, 2.95, -0.38);
const FIST: f32 = 0.36;

const READY: Stance = Stance {
    shift: vec3(0.0, -0.09, 0.0),
    torso: vec3(-2.0, 0.0, 0.0),
    head: vec3(-20.0, 0.0, 0.0),
    left_arm: Arm::new([0.2, -0.45, 0.68], [-0.4, 1.0, 0.2]).elbow([1.0, -0.3, -0.3]),
    right_arm: Arm::new([0.35, -0.45, 0.62], [0.2, 1.0, 0.5]).elbow([0.8, -0.5, -0.4]),
    left_foot: Foot::flat(0.08, 0.06, 22.0),
    right_foot: Foot::flat(0.08, -0.04, 24.0),
    ..Stance::REST
};

const STRUT: Gait = Gait {
    swing: [0.2, 0.12],
    carriage: Stance {
        shift: vec3(0.0, -0.2, 0.0),
        torso: vec3(4.0, 0.0, 0.0),
        left_foot: Foot::flat(0.03, -0.04, 14.0),
        right_foot: Foot::flat(0.03, -0.04, 14.0),
        ..READY
    },
    ..TREAD
};

/// The gavel comes down.
const VERDICT: Blow = Blow {
    held: Stance {
        shift: vec3(0.0, -0.08, -0.12),
        torso: vec3(-16.0, -18.0, -9.0),
        head: vec3(4.0, 18.0, 6.0),
        right_arm: Arm::new([0.3, 0.8, 0.3], [0.0, 0.6, -0.8]).elbow([0.8, -0.2, 0.6]),
        ..READY
    },
    passing: Stance {
        torso: vec3(10.0, 0.0, 0.0),
        right_arm: Arm::new([0.2, 0.55, 0.78], [0.0, 1.0, -0.15]).elbow([0.7, -0.7, 0.0]),
        ..READY
    },
    landed: Stance {
        shift: vec3(0.0, -0.3, 0.2),
        hips: vec3(12.0, 6.0, 0.0),
        torso: vec3(26.0, 16.0, 6.0),
        head: vec3(-36.0, -16.0, 0.0),
        left_arm: Arm::new([0.6, -0.6, 0.0], [0.0, 0.2, 1.0]),
        right_arm: Arm::new([0.1, -0.28, 0.94], [0.0, 0.4, 0.9]).elbow([0.7, -0.7, 0.0]),
        ..READY
    },
};

const RAISED: Arm = Arm::new([0.55, 0.72, 0.35], [0.3, 0.8, -0.6]).elbow([0.8, -0.6, 0.0]);
const OFFERED: Arm = Arm::new([0.3, 0.25, 0.85], [0.2, 1.0, 0.0]).elbow([0.7, -0.7, 0.0]);
const SPREAD: Arm = Arm::new([0.72, -0.05, 0.66], [0.4, 1.0, 0.4]).elbow([0.3, -0.8, -0.4]);

/// Both hands go up to the heavens, and fling the price at the room.
const LEVY: Blow = Blow {
    held: Stance {
        shift: vec3(0.0, -0.05, -0.05),
        torso: vec3(-18.0, 0.0, 0.0),
        head: vec3(-16.0, 0.0, 0.0),
        left_arm: RAISED,
        right_arm: RAISED,
        ..READY
    },
    passing: Stance { left_arm: OFFERED, right_arm: OFFERED, ..READY },
    landed: Stance {
        shift: vec3(0.0, -0.3, 0.12),
        torso: vec3(20.0, 0.0, 0.0),
        head: vec3(-30.0, 0.0, 0.0),
        left_arm: SPREAD,
        right_arm: SPREAD,
        ..READY
    },
};

const AFFRONTED: Stance =
    Stance { shift: vec3(0.0, -0.13, -0.1), torso: vec3(-13.0, 6.0, 5.0), head: vec3(-24.0, 12.0, 6.0), ..READY };

pub fn build() -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let mesh = robes::head().scaled([1.8; 3]).at(HEAD).bound(rig.head)
        + legs.skirted(rig.torso(robes::gown()))
        + arms.over_shoulders(robes::mantle())
        + scales::yoke().at(YOKE).bound(rig.chest)
        + arms.bind(robes::sleeve(), fist(FIST).painted(FUCHSIA))
        + arms.hand(Side::Right, gripped(scales::gavel(), FIST))
        + legs.bind(robes::leg());

    let ([windup, attack], [gather, cast]) = (VERDICT.attack(&rig, READY), LEVY.spell(&rig, READY));
    let (hit, death) = (jolt(&rig, READY, AFFRONTED), clips::topple(&rig, READY, 0.6));
    let clips = vec![clips::idle(&rig, READY, 3.6), clips::run(&rig, &STRUT), windup, attack, hit, death, gather, cast];
    let mut model = settled(rig.into_model(shaded(mesh, 0.3), clips));

    for (name, side, load) in [("Pan.L", 1.0, scales::coins()), ("Pan.R", -1.0, scales::soul())] {
        let offset = YOKE - SIZE.trunk.chest + scales::HOOK * vec3(side, 1.0, 1.0);
        let dropped = placed([0.0, 50.0 * side, 108.0 * side], [1.9 * side, 0.12, -1.6]);
        Prop { name, parent: "Chest", offset, mesh: scales::pan(load), dropped }.attach(&mut model, |moment| {
            moment.turned(moment.sway(5.0) + Vec3::Z * side * (10.0 * moment.drawn() + 28.0 * moment.struck()))
        });
    }
    model
}
