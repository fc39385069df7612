//! The attack of a beast or a flier, which has no weapon but its jaws: it rears, and throws itself forward.

use glam::{Vec3, vec3};

use crate::rig::{Foot, Rig, Stance, Wing};
use crate::skeleton::Clip;

/// Forefeet and wings in the air, and jaws wide. At an `effort` of 1, it ends the wind-up and starts the pounce.
fn reared(ready: Stance, effort: f32) -> Stance {
    Stance {
        shift: ready.shift + vec3(0.0, 0.04, -0.25) * effort,
        hips: Vec3::X * -30.0 * effort,
        torso: Vec3::X * -14.0 * effort,
        head: Vec3::X * 20.0,
        jaw: 36.0 * effort,
        trail: Vec3::X * 22.0,
        forefeet: [Foot::tucked(0.2, 0.35, 0.35); 2],
        wings: Wing { twist: 42.0, ..Wing::new(38.0 * effort, -12.0, 10.0) },
        ..ready
    }
}

/// Ends on the held pose from which [`pounce`] starts.
pub fn rear(rig: &Rig, ready: Stance) -> Clip {
    let gather = Stance {
        shift: ready.shift + vec3(0.0, -0.1, -0.05),
        head: ready.head + Vec3::X * 10.0,
        wings: Wing::new(-25.0, -15.0, 0.0),
        ..ready
    };
    rig.keyed("Windup", 40.0, &[(0.0, ready), (0.08, gather), (0.25, reared(ready, 1.15)), (0.35, reared(ready, 1.0))])
}

/// The jaws snap shut at 0.09 s. It lands ahead, and hops back to where it stood.
pub fn pounce(rig: &Rig, ready: Stance) -> Clip {
    let landed = |ahead: f32, up: f32, jaw: f32, lift: f32| {
        let moved = |foot: Foot| Foot { place: foot.place + vec3(0.0, up, ahead), ..foot };
        Stance {
            shift: ready.shift + vec3(0.0, up - 0.08, ahead),
            torso: Vec3::X * 6.0,
            jaw,
            left_foot: moved(ready.left_foot),
            right_foot: moved(ready.right_foot),
            forefeet: ready.forefeet.map(moved),
            wings: Wing::new(lift, lift * 0.4, 40.0 * ahead),
            ..ready
        }
    };
    let spring =
        Stance { hips: Vec3::X * -12.0, forefeet: reared(ready, 1.0).forefeet, ..landed(0.55, 0.3, 44.0, 10.0) };
    let keys = [
        (0.0, reared(ready, 1.0)),
        (0.045, spring),
        (0.09, landed(1.2, 0.0, 0.0, -35.0)),
        (0.26, Stance { head: ready.head + vec3(6.0, 18.0, 14.0), ..landed(1.2, 0.0, 0.0, 30.0) }),
        (0.38, landed(0.55, 0.3, 8.0, -30.0)),
        (0.48, landed(0.0, 0.0, 4.0, 15.0)),
        (0.55, ready),
    ];
    rig.keyed("Attack", 72.0, &keys)
}
