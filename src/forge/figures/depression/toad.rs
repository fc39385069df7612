//! The frost toad: a squat, wide mouth on folded legs, with a ridge of ice growing from its back.

use glam::{Vec3, vec3};

use super::frost::{CYAN, DEEP, FROST, PALE, SEAFOAM, SEAFOAM_SHADE, crystal, icicle, shaded};
use crate::clips::{self, Blow, jolt};
use crate::color::gradient;
use crate::figures::finish::settled;
use crate::figures::parts::{ellipse, foot, stud};
use crate::math::{circle, mix, ramp};
use crate::model::Model;
use crate::rig::plans::{Beast, LegSize};
use crate::rig::{Foot, Prop, Rig, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, Vertex, ball, glowing, lathe};
use crate::skeleton::Clip;

const GULLET: u32 = 0x40386c;
const SPEED: f32 = 2.5;

const SIZE: Beast = Beast {
    trunk: Trunk {
        hips: vec3(0.0, 0.55, -0.3),
        waist: vec3(0.0, 0.58, -0.1),
        chest: vec3(0.0, 0.6, 0.1),
        neck: vec3(0.0, 0.62, 0.2),
    },
    foreleg: LegSize { root: vec3(0.4, 0.5, 0.18), ankle_height: 0.06, heel: 0.06, toe: 0.16 },
    hind_leg: LegSize { root: vec3(0.42, 0.6, -0.34), ankle_height: 0.06, heel: 0.07, toe: 0.26 },
};
/// The middle of the mouth.
const HEAD: Vec3 = vec3(0.0, 0.62, 0.36);

const READY: Stance = Stance {
    shift: vec3(0.0, -0.34, 0.0),
    hips: vec3(-9.0, 0.0, 0.0),
    head: vec3(-8.0, 0.0, 0.0),
    jaw: 9.0,
    left_foot: Foot::flat(0.36, 0.0, 48.0),
    right_foot: Foot::flat(0.36, 0.0, 48.0),
    forefeet: [Foot::flat(0.14, 0.1, 14.0); 2],
    ..Stance::REST
};

const fn airborne(up: f32, ahead: f32, pitch: f32, kick: f32) -> Stance {
    let hind = Foot { roll: 80.0 * kick, ..Foot::tucked(0.3, 0.4, -0.85 * kick) };
    Stance {
        shift: vec3(0.0, up, ahead),
        hips: vec3(pitch, 0.0, 0.0),
        head: vec3(-18.0, 0.0, 0.0),
        jaw: 44.0,
        left_foot: hind,
        right_foot: hind,
        forefeet: [Foot::tucked(0.45, 0.4, 0.3); 2],
        ..READY
    }
}

const LEAP: Blow = Blow {
    held: Stance {
        shift: vec3(0.0, -0.5, -0.3),
        hips: vec3(3.0, 0.0, 0.0),
        head: vec3(-38.0, 0.0, 0.0),
        jaw: 42.0,
        ..READY
    },
    passing: airborne(0.2, 0.3, -24.0, 0.9),
    landed: airborne(0.6, 0.75, -10.0, 1.0),
};

const SQUASHED: Stance = Stance { shift: vec3(0.0, -0.44, -0.18), head: vec3(-26.0, 10.0, 8.0), jaw: 36.0, ..READY };

pub fn build() -> Model {
    let (mut rig, forelegs, hind_legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, 0.0, -0.25));
    let mesh = rig.torso(body())
        + head().at(HEAD).bound(rig.head)
        + forelegs.bind(leg(SIZE.foreleg, 0.11))
        + hind_legs.bind(leg(SIZE.hind_leg, 0.2));
    let mesh = shaded(mesh, 0.14) + lower_jaw().at(HEAD).bound(jaw);

    let [windup, attack] = LEAP.attack(&rig, READY);
    let clips =
        vec![clips::idle(&rig, READY, 2.6), hop(&rig), windup, attack, jolt(&rig, READY, SQUASHED), belly_up(&rig)];
    let mut model = settled(rig.into_model(mesh, clips));

    let dropped = placed([0.0, 70.0, 0.0], [-1.0, 0.0, -0.6]);
    let ridge = Prop { name: "Ridge", parent: "Hips", offset: vec3(0.0, 0.2, 0.0), mesh: ridge(), dropped };
    ridge.attach(&mut model, |moment| moment.carried);
    model
}

/// All four feet push off together, and while they are down they move back with the ground.
fn hop(rig: &Rig) -> Clip {
    const SECONDS: f32 = 0.44;
    const CONTACT: f32 = 0.42;
    let half = SPEED * SECONDS * CONTACT / rig.unit / 2.0;
    let clip = rig.clip("Run", SECONDS, 24.0 / SECONDS, |time| {
        let phase = time / SECONDS;
        let (down, aloft) = ((phase / CONTACT).min(1.0), ((phase - CONTACT) / (1.0 - CONTACT)).max(0.0));
        let (crouch, arc) = (circle(down / 2.0).y, circle(aloft / 2.0).y.max(0.0));
        let ahead = mix(half, -half, down - ramp(0.0, 1.0, aloft));
        let moved = |foot: Foot| Foot { place: foot.place + vec3(0.0, 0.5 * arc, ahead - 0.1), ..foot };
        Stance {
            shift: READY.shift + Vec3::Y * (0.55 * arc - 0.1 * crouch),
            hips: Vec3::X * (-2.0 - 8.0 * circle(aloft).y),
            jaw: 8.0 + 14.0 * arc,
            left_foot: moved(READY.left_foot),
            right_foot: moved(READY.right_foot),
            forefeet: READY.forefeet.map(moved),
            ..READY
        }
    });
    Clip { ground_speed: Some(SPEED), ..clip }
}

fn belly_up(rig: &Rig) -> Clip {
    let rolled = |roll: f32, height: f32| Stance {
        shift: vec3(0.0, rig.drop_to(height), -0.3),
        hips: vec3(0.0, 0.0, roll),
        jaw: 10.0,
        left_foot: Foot::tucked(0.7, 0.75, -0.45),
        right_foot: Foot::tucked(0.6, 0.7, -0.6),
        forefeet: [Foot::tucked(0.65, 0.6, 0.2); 2],
        ..Stance::REST
    };
    let keys = [
        (0.0, READY),
        (0.15, rolled(-90.0, 1.1)),
        (0.3, rolled(-180.0, 0.3)),
        (0.38, rolled(-188.0, 0.5)),
        (0.5, rolled(-180.0, 0.3)),
    ];
    rig.keyed("Death", 40.0, &keys)
}

fn hide(vertex: &Vertex) -> Vec3 {
    gradient(&[(-0.5, FROST), (0.1, PALE), (0.9, SEAFOAM)], vertex.normal.y)
}

fn body() -> Mesh {
    let wart = |at: Vec3| stud(0.07).turned([-90.0, 0.0, 0.0]).pointing(at).at(at * vec3(0.52, 0.3, 0.55));
    let spots = [vec3(0.7, 0.7, 0.15), vec3(0.88, 0.42, -0.15), vec3(0.55, 0.5, -0.65)];
    let warts = spots.into_iter().map(wart).sum::<Mesh>().painted(FROST).mirrored();
    (ball([0.54, 0.31, 0.57], 14).painted_by(hide) + warts).at([0.0, 0.57, -0.15])
}

/// Half of the head, from the lip line to a dome of the given height, and lined with the gullet.
fn half_head(height: f32) -> Mesh {
    let profile =
        [[0.0, 0.2], [0.88, 0.0], [1.0, 0.0], [1.02, 0.2], [0.94, 0.32], [0.78, 0.68], [0.45, 0.92], [0.0, 1.0]];
    lathe(Section::round(14), &profile)
        .scaled([0.55, height, 0.46])
        .painted_by(hide)
        .where_faces(|face| face.uv.y < 4.0, |lip| lip.painted(FROST))
        .where_faces(|face| face.uv.y < 1.0, |mouth| mouth.painted(GULLET))
}

fn head() -> Mesh {
    let globe = ball([0.115; 3], 8);
    let pupil = globe.decal(&ellipse([0.0, 0.0], [0.08, 0.028], 6), 0.005).painted(DEEP);
    let lid = ball([0.15, 0.15, 0.12], 8).at([0.0, 0.01, -0.06]).painted(SEAFOAM_SHADE);
    let eye = (glowing(globe, CYAN) + pupil + lid).turned([-24.0, 18.0, 8.0]).at([0.29, 0.23, 0.14]);
    let nostril = ball([0.025; 3], 4).at([0.08, 0.165, 0.35]).painted(DEEP);
    let fang = |[x, z]: [f32; 2]| icicle(0.036, 0.12).at([x, 0.0, z]);
    let fangs: Mesh = [[0.12, 0.43], [0.32, 0.35], [0.46, 0.21]].into_iter().map(fang).sum();
    half_head(0.25) + (eye + nostril + fangs).mirrored()
}

fn lower_jaw() -> Mesh {
    half_head(-0.25).scaled([1.02, 1.0, 1.08]) + glowing(ball([0.2, 0.04, 0.26], 8), CYAN).at([0.0, -0.03, 0.1])
}

fn ridge() -> Mesh {
    let shard = |([x, z], length): ([f32; 2], f32)| {
        crystal(0.05 + length * 0.14, length).pointing([x * 2.4, 1.0, z * 1.8 - 0.35]).at([x, 0.0, z])
    };
    let spine: Mesh = [([0.0, 0.22], 0.42), ([0.0, 0.02], 0.62), ([0.0, -0.22], 0.66)].into_iter().map(shard).sum();
    let flank: Mesh = [([0.2, 0.14], 0.42), ([0.21, -0.12], 0.48)].into_iter().map(shard).sum();
    spine + flank.mirrored()
}

fn leg(size: LegSize, haunch: f32) -> Mesh {
    let top = size.root.y;
    let profile = [
        [0.055, 0.06],
        [haunch * 0.6, top * 0.35],
        [haunch * 0.75, top * 0.55],
        [haunch, top * 0.85],
        [haunch * 0.7, top * 1.1],
        [0.0, top * 1.2],
    ];
    let limb = lathe(Section::round(8), &profile).smooth().graded(&[(0.0, SEAFOAM_SHADE), (0.3, SEAFOAM), (0.7, PALE)]);
    let toe = |x: f32| ball([0.045, 0.035, 0.07], 5).at([x, 0.045, size.toe - x.abs() * 0.4]).painted(FROST);
    limb + foot(size.heel, size.toe, 0.085, 0.07).painted(PALE) + [-0.1, 0.0, 0.1].into_iter().map(toe).sum()
}
