//! The Weeper: a sad mask under its own rain cloud, ringed with tears that have frozen as they fell.

use glam::{Vec3, vec3};

use super::frost::{CYAN, FROST, PALE, SEAFOAM, SEAFOAM_SHADE, grief, icicle, shaded};
use crate::clips::{self, Blow, Flight, jolt};
use crate::figures::finish::settled;
use crate::figures::parts::dagged;
use crate::math::{circle, rotation};
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Arm, Prop, Stance, Trunk, placed};
use crate::shape::{Loft, Mesh, Section, around, ball, glowing, lathe};

const STORM: u32 = 0x8460b4;
const RAIN: u32 = 0xd4b8ec;

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, 1.0, 0.0),
        waist: vec3(0.0, 1.08, 0.0),
        chest: vec3(0.0, 1.2, 0.0),
        neck: vec3(0.0, 1.35, 0.05),
    },
    arm: LimbSize { root: vec3(0.18, 1.22, 0.1), length: 0.5 },
};
const MASK: Vec3 = vec3(0.0, 1.36, 0.48);
/// The middle of the cloud's underside, measured from the neck.
const CLOUD: Vec3 = vec3(0.0, 0.2, -0.17);
const STREAMERS: [Vec3; 4] = [vec3(0.0, 1.0, 0.0), vec3(0.0, 0.75, 0.0), vec3(0.0, 0.5, 0.0), vec3(0.0, 0.25, 0.0)];
const TEARS: u8 = 8;

const WRUNG: Arm = Arm::new([0.1, -0.35, 0.7], [0.0, 1.0, 0.0]).elbow([1.0, -0.6, 0.0]);
const FLUNG: Arm = Arm::new([0.95, -0.1, 0.2], [0.0, 1.0, 0.0]).elbow([0.0, -1.0, -0.3]);
const READY: Stance = Stance { head: vec3(-6.0, 0.0, 0.0), left_arm: WRUNG, right_arm: WRUNG, ..Stance::REST };

const DRIFT: Flight = Flight {
    speed: 2.5,
    seconds: 1.2,
    bob: 0.13,
    flap: 0.0,
    flutter: 13.0,
    carriage: Stance { hips: vec3(16.0, 0.0, 0.0), head: vec3(-18.0, 0.0, 0.0), trail: vec3(10.0, 0.0, 0.0), ..READY },
};

/// It draws a long breath, rising, and lets it go all at once.
const SOB: Blow = Blow {
    held: Stance { shift: vec3(0.0, 0.55, -0.4), torso: vec3(-14.0, 0.0, 0.0), head: vec3(-10.0, 0.0, 0.0), ..READY },
    passing: Stance { shift: vec3(0.0, 0.25, 0.0), ..READY },
    landed: Stance {
        shift: vec3(0.0, -0.2, 0.3),
        torso: vec3(16.0, 0.0, 0.0),
        head: vec3(-14.0, 0.0, 0.0),
        trail: vec3(16.0, 0.0, 0.0),
        left_arm: FLUNG,
        right_arm: FLUNG,
        ..READY
    },
};

const STUNG: Stance =
    Stance { shift: vec3(0.0, 0.2, -0.3), torso: vec3(-14.0, 16.0, 10.0), left_arm: FLUNG, right_arm: FLUNG, ..READY };

pub fn build() -> Model {
    let (mut rig, arms) = SIZE.rig();
    let trail = rig.add_trailer("Rain", rig.hips, &STREAMERS, 1.0);
    let veil = dagged(6, 0.14, &[[1.55, 0.28, 0.3], [1.25, 0.22, 0.26], [0.98, 0.25, 0.25]]);
    let arm = lathe(Section::round(5), &[[0.035, -0.5], [0.04, -0.25], [0.06, 0.0]]).smooth().painted(PALE);
    let mesh = mask().turned([-30.0, 0.0, 0.0]).at(MASK).bound(rig.head)
        + rig.torso(veil.graded(&[(0.85, PALE), (1.4, SEAFOAM_SHADE)]))
        + trail.bind(around(5, streamer()))
        + arms.bind(arm, icicle(0.06, 0.24));

    let [windup, attack] = SOB.attack(&rig, READY);
    let (hit, death) = (jolt(&rig, READY, STUNG), clips::sink(&rig, READY, 0.2));
    let clips = vec![clips::hover(&rig, READY, &DRIFT), clips::fly(&rig, &DRIFT), windup, attack, hit, death];
    let mut model = settled(rig.into_model(shaded(mesh, 0.08), clips));

    let dropped = placed([0.0, 25.0, 0.0], [0.0, 0.08, -0.55]);
    let cloud = Prop { name: "Cloud", parent: "Head", offset: CLOUD, mesh: cloud(), dropped };
    cloud.attach(&mut model, |moment| moment.carried);
    (0..TEARS).for_each(|index| hang_tear(&mut model, index));
    model
}

/// One of the ring of icicles. It bristles during the wind-up, and the attack throws it outward.
fn hang_tear(model: &mut Model, index: u8) {
    // The ring is open in front, where the mask is.
    let yaw = 42.0 + 276.0 * f32::from(index) / f32::from(TEARS - 1);
    let outward = rotation(Vec3::Y * yaw) * Vec3::Z;
    let length = if index.is_multiple_of(2) { 0.78 } else { 0.6 };
    let mesh = icicle(0.09, length).where_faces(|face| face.uv.y < 1.0, |root| glowing(root, CYAN));
    let dropped = placed([-90.0, yaw, 0.0], outward * 0.8 + Vec3::Y * 0.07);
    let offset = CLOUD + outward * 0.64 - Vec3::Y * 0.14;
    Prop { name: &format!("Tear.{}", index + 1), parent: "Head", offset, mesh, dropped }.attach(model, |moment| {
        let splay = 16.0 + 50.0 * moment.drawn() + 22.0 * moment.struck();
        let thrown = moment.carried.translation + outward * 0.45 * moment.struck();
        placed(moment.sway(6.0), thrown) * placed([-splay, yaw, 0.0], Vec3::ZERO)
    });
}

fn mask() -> Mesh {
    let shell = ball([0.25, 0.28, 0.15], 14).graded(&[(-0.3, PALE), (-0.05, FROST)]);
    let rim = ball([0.29, 0.32, 0.1], 10).at([0.0, 0.0, -0.04]).painted(SEAFOAM_SHADE);
    let tear = icicle(0.04, 0.32).turned([24.0, 0.0, 0.0]).at([0.115, -0.19, 0.09]);
    (grief(&shell) + shell + rim + tear.mirrored()).scaled([1.15; 3])
}

/// Heaped on the origin: dark with rain underneath, and white on top.
fn cloud() -> Mesh {
    let puff = |radius: f32, at: Vec3| ball([radius, radius * 0.78, radius], 10).at(at);
    let skirt = |index: u8| {
        let around = circle((f32::from(index) + 0.5) / 7.0);
        puff([0.25, 0.3, 0.27][usize::from(index % 3)], vec3(around.y * 0.5, 0.1, around.x * 0.42))
    };
    let crown = puff(0.38, vec3(-0.1, 0.22, -0.04)) + puff(0.27, vec3(0.24, 0.29, 0.05));
    shaded((crown + (0..7).map(skirt).sum()).graded(&[(0.0, STORM), (0.26, RAIN), (0.5, FROST)]), 0.14)
}

fn streamer() -> Mesh {
    let ribbon = Loft::new(Section::round(4))
        .oval([0.0, 1.05, 0.12], 0.08, 0.04)
        .oval([0.04, 0.78, 0.17], 0.07, 0.03)
        .oval([-0.04, 0.55, 0.13], 0.05, 0.025)
        .oval([0.02, 0.36, 0.17], 0.0, 0.0);
    let drop = glowing(ball([0.035, 0.055, 0.035], 4), CYAN).at([0.02, 0.33, 0.17]);
    ribbon.curved(2).mesh().uncapped().smooth().graded(&[(0.4, PALE), (1.0, SEAFOAM)]) + drop
}
