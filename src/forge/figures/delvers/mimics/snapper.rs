//! A mimic that is all mouth: a vessel on four legs, whose top is hinged at the back.

use glam::{Vec3, vec3};

use super::flesh::{shaded, tongue};
use crate::clips::{self, Blow, Gait, TREAD, jolt};
use crate::figures::finish::settled;
use crate::model::Model;
use crate::rig::plans::{Beast, LegSize};
use crate::rig::{Foot, Rig, Stance, Trunk};
use crate::shape::Mesh;
use crate::skeleton::Clip;

pub struct Snapper {
    /// The left foreleg; the hind legs are as far behind the middle as it is ahead.
    pub leg_size: LegSize,
    pub leg: Mesh,
    /// Drawn in place, as is the shut `lid`.
    pub vessel: Mesh,
    pub lid: Mesh,
    pub hinge: Vec3,
    /// Drawn straight out; the stances curl it.
    pub tongue: [Vec3; 5],
    pub tongue_width: f32,
    /// The lid rides on the jaw's joint, so a negative `jaw` opens it.
    pub ready: Stance,
    pub dead: Stance,
}

impl Snapper {
    pub fn model(self) -> Model {
        let middle = Vec3::Y * self.leg_size.root.y;
        let trunk = Trunk { hips: middle, waist: middle, chest: middle + Vec3::Y * 0.05, neck: middle + Vec3::Y * 0.1 };
        let hind_leg = LegSize { root: self.leg_size.root * vec3(1.0, 1.0, -1.0), ..self.leg_size };
        let (mut rig, forelegs, hind_legs) = Beast { trunk, foreleg: self.leg_size, hind_leg }.rig();
        let jaw = rig.add_jaw(self.hinge);
        let lolling = rig.add_trailer("Tongue", rig.head, &self.tongue[1..], 1.0);
        // Shaded apart, or the shut lid would bake the mouth black.
        let mesh = shaded(self.vessel.bound(rig.head) + forelegs.bind(self.leg.clone()) + hind_legs.bind(self.leg))
            + shaded(self.lid).bound(jaw)
            + lolling.bind(tongue(&self.tongue, self.tongue_width));

        let ready = self.ready;
        let recoiled = Stance { shift: ready.shift + vec3(0.0, -0.09, -0.14), head: vec3(-14.0, 12.0, 6.0), ..ready };
        let hit = jolt(&rig, ready, Stance { jaw: ready.jaw - 25.0, trail: Vec3::ZERO, ..recoiled });
        let [windup, attack] = bite(ready).attack(&rig, ready);
        let clips = vec![
            pant(&rig, ready),
            clips::run(&rig, &scuttle(ready)),
            windup,
            attack,
            hit,
            upset(&rig, ready, self.dead),
        ];
        settled(rig.into_model(mesh, clips))
    }
}

/// Snaps twice and gapes again, while the tongue feels about.
fn pant(rig: &Rig, ready: Stance) -> Clip {
    let key = |(time, open, sway): (f32, f32, f32)| {
        let stance = Stance {
            shift: ready.shift + Vec3::Y * 0.08 * (open - 1.0),
            head: ready.head + vec3(0.0, 5.0, 2.0) * sway,
            jaw: ready.jaw * open,
            trail: ready.trail + vec3(-8.0 * (open - 1.0), 12.0 * sway, 0.0),
            ..ready
        };
        (time, stance)
    };
    let keys = [(0.0, 1.0, 0.0), (0.2, 1.0, 0.0), (0.7, 1.25, 1.0), (0.9, 0.6, 0.6), (1.15, 1.1, -0.4)];
    let closing = [(1.35, 0.65, -1.0), (1.8, 1.0, 0.0), (2.0, 1.0, 0.0)];
    rig.keyed("Idle", 15.0, &keys.into_iter().chain(closing).map(key).collect::<Vec<_>>())
}

fn scuttle(ready: Stance) -> Gait {
    let under = |foot: Foot| Foot { place: foot.place * vec3(0.6, 1.0, 0.0), ..foot };
    let carriage = Stance {
        shift: Vec3::Y * -0.24,
        trail: ready.trail * 0.5,
        left_foot: under(ready.left_foot),
        right_foot: under(ready.right_foot),
        forefeet: ready.forefeet.map(under),
        ..ready
    };
    Gait { seconds: 0.34, contact: 0.42, heft: 0.3, waddle: 4.0, twist: 5.0, flutter: 8.0, carriage, ..TREAD }
}

fn bite(ready: Stance) -> Blow {
    let leaping = |ahead: f32, up: f32, pitch: f32, jaw: f32| {
        let moved = |foot: Foot| Foot { place: foot.place + vec3(0.0, up, ahead), ..foot };
        Stance {
            shift: ready.shift + vec3(0.0, up, ahead),
            head: Vec3::X * pitch,
            jaw,
            trail: Vec3::X * -4.0,
            left_foot: moved(ready.left_foot),
            right_foot: moved(ready.right_foot),
            forefeet: ready.forefeet.map(moved),
            ..ready
        }
    };
    let shift = ready.shift + vec3(0.0, -0.06, -0.3);
    Blow {
        held: Stance { shift, head: Vec3::X * -16.0, jaw: -68.0, trail: Vec3::X * -20.0, ..ready },
        passing: leaping(0.5, 0.2, -6.0, -50.0),
        landed: leaping(1.1, 0.04, 8.0, -9.0),
    }
}

fn upset(rig: &Rig, ready: Stance, dead: Stance) -> Clip {
    let tumbling = |share: f32, rise: f32| Stance {
        shift: dead.shift + Vec3::Y * rise,
        hips: dead.hips * share,
        jaw: ready.jaw + (dead.jaw - ready.jaw) * share,
        ..dead
    };
    let keys = [(0.0, ready), (0.15, tumbling(0.5, 1.2)), (0.3, dead), (0.38, tumbling(1.03, 0.25)), (0.5, dead)];
    rig.keyed("Death", 40.0, &keys)
}
