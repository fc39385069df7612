//! How the Ashen Wyrm prowls, bites, breathes fire and dies.

use glam::{Vec3, vec3};

use crate::clips::{self, Blow, Gait, TREAD, jolt};
use crate::math::circle;
use crate::rig::{Foot, Rig, Stance, Wing};
use crate::skeleton::Clip;

const fn wings(lift: f32, curl: f32, sweep: f32) -> Wing {
    Wing { twist: 6.0, ..Wing::new(lift, curl, sweep) }
}

const READY: Stance = Stance {
    shift: vec3(0.0, -0.14, 0.0),
    // The neck leans back and the head looks aside, or from above the head would hide the neck.
    torso: vec3(-17.0, 0.0, 0.0),
    head: vec3(6.0, -16.0, 0.0),
    jaw: 12.0,
    left_foot: Foot::flat(0.2, 0.05, 28.0),
    right_foot: Foot::flat(0.2, 0.05, 28.0),
    forefeet: [Foot::flat(0.14, 0.2, 14.0); 2],
    wings: wings(62.0, -15.0, 16.0),
    ..Stance::REST
};

const PROWL: Gait = Gait {
    speed: 2.2,
    seconds: 0.62,
    bob: 0.03,
    heft: 0.4,
    waddle: 2.0,
    twist: 4.0,
    flutter: 3.0,
    carriage: Stance {
        shift: vec3(0.0, -0.22, 0.0),
        torso: vec3(-4.0, 0.0, 0.0),
        head: vec3(0.0, 0.0, 0.0),
        left_foot: Foot::flat(0.1, 0.0, 12.0),
        right_foot: Foot::flat(0.1, 0.0, 12.0),
        forefeet: [Foot::flat(0.06, 0.0, 8.0); 2],
        wings: wings(56.0, -16.0, 34.0),
        ..READY
    },
    ..TREAD
};

const COILED: Stance = Stance {
    shift: vec3(0.0, -0.16, -0.14),
    torso: vec3(-32.0, 0.0, 0.0),
    head: vec3(24.0, 0.0, 0.0),
    jaw: 36.0,
    wings: wings(72.0, -10.0, -10.0),
    ..READY
};

fn bite() -> Blow {
    let held = COILED;
    let landed = Stance {
        shift: vec3(0.0, -0.2, 0.2),
        torso: vec3(40.0, 0.0, 0.0),
        head: vec3(-24.0, 0.0, 0.0),
        jaw: 2.0,
        wings: wings(26.0, -14.0, 30.0),
        ..READY
    };
    Blow::between(held, landed)
}

/// It rears with its head to the vault, and brings its open jaws down level.
fn breath() -> Blow {
    let held = Stance {
        hips: vec3(-16.0, 0.0, 0.0),
        head: vec3(0.0, 0.0, 0.0),
        jaw: 8.0,
        trail: vec3(22.0, 0.0, 0.0),
        forefeet: [Foot::tucked(0.2, 0.3, 0.35); 2],
        wings: wings(42.0, 0.0, -24.0),
        ..COILED
    };
    let landed = Stance { head: vec3(-36.0, 0.0, 0.0), jaw: 44.0, wings: wings(14.0, -4.0, -14.0), ..bite().landed };
    Blow::between(held, landed)
}

const STUNG: Stance = Stance { torso: vec3(-30.0, 10.0, 6.0), head: vec3(-4.0, 22.0, 10.0), ..COILED };

pub fn all(rig: &Rig) -> Vec<Clip> {
    let mut clips = vec![idle(rig), clips::run(rig, &PROWL)];
    clips.extend(bite().attack(rig, READY));
    clips.extend([jolt(rig, READY, STUNG), death(rig)]);
    clips.extend(breath().spell(rig, READY));
    clips
}

/// The shared idle leaves wings still, and these fan with each breath.
fn idle(rig: &Rig) -> Clip {
    const SECONDS: f32 = 3.6;
    rig.clip("Idle", SECONDS, 10.0, |time| {
        let breath = |lag: f32| circle(2.0 * time / SECONDS - lag).y;
        let sway = |lag: f32| circle(time / SECONDS - lag).y;
        let mut stance = READY;
        stance.shift.y += 0.02 * breath(0.0);
        stance.torso += vec3(-2.5 * breath(0.1), 0.0, 3.0 * sway(0.0));
        stance.head += vec3(3.0 * breath(0.2), 14.0 * sway(0.2), 0.0);
        stance.jaw += 6.0 * breath(0.3);
        stance.ripple.y += 5.0 * sway(0.4);
        stance.wings.lift += 5.0 * breath(0.15);
        stance.wings.curl += 4.0 * breath(0.3);
        stance
    })
}

/// A last roar, and then it rolls onto its right side as its tail uncoils.
fn death(rig: &Rig) -> Clip {
    let rolled = |share: f32, bounce: f32| Stance {
        shift: Vec3::Y * (rig.drop_to(0.42) * share + bounce),
        hips: Vec3::Z * 84.0 * share,
        torso: vec3(34.0, 0.0, 14.0) * share,
        head: vec3(-10.0, 0.0, -30.0) * share,
        jaw: 26.0,
        trail: vec3(-14.0, 95.0, 0.0) * share,
        left_foot: Foot::tucked(-0.3, 0.2, 0.2),
        right_foot: Foot::tucked(-0.1, 0.25, -0.1),
        forefeet: [Foot::tucked(-0.3, 0.25, 0.3), Foot::tucked(-0.1, 0.3, 0.1)],
        wings: Wing::new(70.0 + 22.0 * share, 0.0, 30.0),
        ..Stance::REST
    };
    let roar = Stance { head: vec3(-16.0, 0.0, 0.0), jaw: 46.0, ..breath().held };
    let keys = [
        (0.0, READY),
        (0.25, roar),
        (0.5, roar),
        (0.8, rolled(0.45, 0.0)),
        (1.0, rolled(1.0, 0.0)),
        (1.12, rolled(0.97, 0.1)),
        (1.4, rolled(1.0, 0.0)),
    ];
    rig.keyed("Death", 30.0, &keys)
}
