//! The Hostess, Denial's lesser boss: her skirt is a tea table, laid for someone who is not coming.

mod lady;
mod table;

use glam::{Affine3, Vec3, vec3};

use super::SHADOW;
use crate::clips::{self, Blow, Flight, jolt};
use crate::figures::finish::settled;
use crate::math::facing;
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Arm, Moment, Prop, Rig, Stance, Trunk, placed};
use crate::skeleton::Clip;

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, 1.1, 0.0),
        waist: vec3(0.0, 1.25, 0.0),
        chest: vec3(0.0, 1.55, 0.0),
        neck: vec3(0.0, 1.92, 0.02),
    },
    arm: LimbSize { root: vec3(0.34, 1.76, 0.0), length: 0.8 },
};
const HEAD: Vec3 = vec3(0.0, 2.44, 0.04);

const fn serving(reach: [f32; 3]) -> Arm {
    Arm::new(reach, [0.6, 0.2, -0.7]).elbow([0.3, -1.0, -0.3])
}

const READY: Stance = Stance {
    torso: vec3(-4.0, 0.0, 0.0),
    head: vec3(-24.0, 0.0, 6.0),
    left_arm: serving([0.92, -0.1, 0.0]),
    right_arm: serving([0.92, 0.0, 0.0]),
    ..Stance::REST
};

const BUSTLE: Flight = Flight {
    speed: 2.6,
    seconds: 1.2,
    bob: 0.04,
    flap: 0.0,
    flutter: 0.0,
    carriage: Stance { torso: vec3(10.0, 0.0, 0.0), head: vec3(-28.0, 0.0, 0.0), ..READY },
};

const FLUSTERED: Stance = Stance {
    shift: vec3(0.0, 0.05, -0.2),
    torso: vec3(-22.0, 12.0, 6.0),
    head: vec3(-20.0, 14.0, -8.0),
    left_arm: serving([0.75, 0.35, 0.2]),
    right_arm: serving([0.75, 0.4, 0.2]),
    ..READY
};

/// She winds to her right, and unwinds through two whole turns with her arms out.
fn pirouette(rig: &Rig) -> [Clip; 2] {
    let held = Stance {
        shift: vec3(0.0, -0.04, -0.4),
        hips: vec3(0.0, -40.0, 0.0),
        torso: vec3(0.0, -44.0, 8.0),
        head: vec3(-14.0, 64.0, 0.0),
        left_arm: serving([0.1, 0.0, 0.75]),
        right_arm: serving([0.85, 0.25, -0.3]),
        ..READY
    };
    let whirling = |yaw: f32, ahead: f32| Stance {
        shift: vec3(0.0, 0.2, ahead),
        hips: Vec3::Y * yaw,
        left_arm: serving([0.98, 0.0, 0.0]),
        right_arm: serving([0.98, 0.0, 0.0]),
        ..READY
    };
    let [windup, _] = Blow::between(held, READY).attack(rig, READY);
    let spent = Stance { hips: Vec3::Y * 720.0, ..READY };
    let keys = [(0.0, held), (0.09, whirling(110.0, 0.55)), (0.42, whirling(620.0, 0.4)), (0.7, spent)];
    [windup, rig.keyed("Attack", 60.0, &keys)]
}

/// The plates are dealt backhand, as cards are.
fn deal() -> Blow {
    let held = Stance {
        shift: vec3(0.0, 0.12, -0.15),
        hips: vec3(0.0, -12.0, 0.0),
        torso: vec3(-12.0, -42.0, 0.0),
        head: vec3(-12.0, 44.0, 0.0),
        left_arm: serving([0.1, -0.1, 0.9]),
        right_arm: serving([0.55, 0.8, 0.0]),
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, 0.0, 0.3),
        hips: vec3(0.0, 18.0, 0.0),
        torso: vec3(16.0, 16.0, 0.0),
        head: vec3(-30.0, -26.0, 0.0),
        left_arm: serving([0.55, 0.2, 0.8]),
        right_arm: serving([0.85, 0.2, -0.25]),
        ..READY
    };
    Blow::between(held, landed)
}

/// She faints backward out of the table, which stays laid.
fn faint(rig: &Rig) -> Clip {
    let arm = Arm::new([0.85, 0.35, -0.1], [0.0, 1.0, 0.0]).elbow([0.3, -1.0, 0.0]);
    let fallen = |pitch: f32, height: f32, back: f32| Stance {
        shift: vec3(0.0, height, -back),
        hips: Vec3::X * pitch,
        head: vec3(10.0, 30.0, 0.0),
        left_arm: arm,
        right_arm: arm,
        ..READY
    };
    let floor = rig.drop_to(0.0);
    let keys = [
        (0.0, READY),
        (0.14, FLUSTERED),
        (0.45, fallen(-30.0, 0.5, 0.9)),
        (0.85, fallen(-86.0, floor, 2.3)),
        (0.97, fallen(-78.0, floor, 2.4)),
        (1.15, fallen(-86.0, floor, 2.4)),
    ];
    rig.keyed("Death", 30.0, &keys)
}

/// Turns with its bearer, but never tips.
fn level(moment: &Moment) -> Affine3 {
    let upright = facing(Vec3::Y, moment.carried.matrix3.z_axis);
    Affine3::from_mat3_translation(upright, moment.carried.translation)
}

pub fn build() -> Model {
    let (rig, arms) = SIZE.rig();
    let mesh =
        lady::head().at(HEAD).bound(rig.head) + rig.torso(lady::bodice()) + arms.bind(lady::sleeve(), lady::glove());

    let mut clips = vec![clips::hover(&rig, READY, &BUSTLE), clips::fly(&rig, &BUSTLE)];
    clips.extend(pirouette(&rig));
    clips.extend([jolt(&rig, READY, FLUSTERED), faint(&rig)]);
    clips.extend(deal().spell(&rig, READY));
    let mut model = settled(rig.into_model(mesh.occluded(0.16, SHADOW), clips));

    let hips = SIZE.trunk.hips;
    let standing = placed(Vec3::ZERO, hips - Vec3::Y * table::HEM);
    let mesh = table::laid().occluded(0.1, SHADOW).at(-hips);
    Prop { name: "Table", parent: "Hips", offset: Vec3::ZERO, mesh, dropped: standing }
        .attach(&mut model, |moment| if moment.clip == "Death" { placed(Vec3::ZERO, hips) } else { level(moment) });

    let dropped = placed([0.0, 30.0, -84.0], [1.2, 0.28, -1.0]);
    Prop { name: "Plates", parent: "Hand.L", offset: vec3(0.1, -0.1, 0.0), mesh: table::plates(), dropped }
        .attach(&mut model, |moment| moment.turned(moment.sway(5.0)));
    let dropped = placed([0.0, -60.0, 70.0], [-1.35, 0.26, -0.8]);
    Prop { name: "Teapot", parent: "Hand.R", offset: vec3(-0.1, -0.1, 0.0), mesh: table::teapot(), dropped }
        .attach(&mut model, |moment| moment.turned(vec3(12.0 + 30.0 * moment.struck(), -60.0, 0.0) + moment.sway(6.0)));
    model
}
