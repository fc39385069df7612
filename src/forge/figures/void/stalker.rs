//! The stalker: a lean green mantis on four stilts, with a scythe for each hand.

use glam::{Vec3, vec3};

use super::moves::{Hinge, coiled, cycle, dying, is_spell};
use crate::clips::{self, Blow, jolt};
use crate::figures::crypt::parts::{prong, top_lit};
use crate::figures::finish::settled;
use crate::figures::parts::spike;
use crate::figures::warren::spiders::legs::Legs;
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::{Rig, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, ball, extrude, glowing, tube};
use crate::skeleton::Clip;

const SHELL: [u32; 3] = [0x1c6048, 0x48b048, 0xa8e850];
/// The camera sees the head against the abdomen, which is therefore dark.
const ABDOMEN_SHELL: [u32; 3] = [0x103840, 0x185858, 0x247868];
const BONE: u32 = 0xf4f8e0;
const EYES: Material = Material::glow("Eyes", 0xff30a0, 1.2);
const PHASE: Material = Material::glow("Phase", 0x90e8d0, 0.6);

const TRUNK: Trunk = Trunk {
    hips: vec3(0.0, 0.42, -0.1),
    waist: vec3(0.0, 0.55, -0.04),
    chest: vec3(0.0, 0.95, 0.04),
    neck: vec3(0.0, 1.42, 0.14),
};
const SHOULDER: Vec3 = vec3(0.14, 1.16, 0.1);
/// From the shoulder.
const ELBOW: Vec3 = vec3(0.2, -0.24, 0.1);
const WRIST: Vec3 = vec3(0.48, 0.14, 0.26);
const ABDOMEN: [Vec3; 3] = [vec3(0.0, 0.42, -0.2), vec3(0.0, 0.52, -0.62), vec3(0.0, 0.86, -1.05)];
const LEGS: Legs = Legs {
    reach: 0.72,
    knee_height: 0.74,
    girth: 0.045,
    thorn: 0.16,
    colors: [SHELL[1], BONE],
    speed: 2.8,
    seconds: 0.36,
};

const READY: Stance = Stance { head: vec3(-30.0, 0.0, 0.0), ..Stance::REST };
const REARED: Stance = Stance {
    shift: vec3(0.0, 0.08, -0.1),
    torso: vec3(-20.0, 0.0, 0.0),
    head: vec3(-8.0, 0.0, 0.0),
    trail: vec3(14.0, 0.0, 0.0),
    ..READY
};
const STUNG: Stance = Stance { shift: vec3(0.0, -0.03, -0.1), torso: vec3(-24.0, 16.0, 8.0), ..READY };

const fn lunging(up: f32, ahead: f32, lean: f32) -> Stance {
    Stance { shift: vec3(0.0, up, ahead), torso: vec3(lean, 0.0, 0.0), head: vec3(-20.0 - lean, 0.0, 0.0), ..READY }
}

pub fn build() -> Model {
    // With a unit of 1, its stances are in metres.
    let mut rig = Rig::new(TRUNK, ["Spine", "Chest"], 1.0);
    let tail = rig.add_trailer("Abdomen", rig.hips, &ABDOMEN, 0.7);
    let mesh = rig.torso(thorax()) + tail.bind(abdomen()) + head().scaled([1.3; 3]).at(TRUNK.neck).bound(rig.head);

    let mut clips = vec![clips::idle(&rig, READY, 2.4), skitter(&rig)];
    clips.extend(Blow::between(REARED, lunging(-0.04, 0.25, 32.0)).attack(&rig, READY));
    clips.extend([jolt(&rig, READY, STUNG), fold_up(&rig)]);
    // It crouches behind its blades, and springs out of the blink with them flung wide.
    clips.extend(Blow::between(lunging(-0.12, -0.08, 36.0), lunging(0.2, 0.1, -14.0)).spell(&rig, READY));
    let mut model = rig.into_model(mesh, clips);
    LEGS.attach_hind(&mut model, [(-0.02, 68.0), (-0.18, 134.0)]);
    add_scythe(&mut model, "L", 1.0);
    add_scythe(&mut model, "R", -1.0);
    settled(model)
}

fn skitter(rig: &Rig) -> Clip {
    let clip = rig.clip("Run", LEGS.seconds, 24.0 / LEGS.seconds, |time| {
        let step = circle(time / LEGS.seconds);
        Stance {
            hips: vec3(0.0, 4.0 * step.y, 0.0),
            ripple: Vec3::X * 6.0 * step.x,
            ..lunging(0.04 * step.x * step.y, 0.0, 18.0)
        }
    });
    Clip { ground_speed: Some(LEGS.speed), ..clip }
}

/// It rears, and rolls on its back.
fn fold_up(rig: &Rig) -> Clip {
    let lying = |roll: f32| Stance {
        shift: vec3(0.3, rig.drop_to(0.0), 0.0),
        hips: vec3(0.0, 0.0, roll),
        torso: Vec3::X * 100.0,
        trail: Vec3::X * -34.0,
        ..Stance::REST
    };
    rig.keyed(
        "Death",
        40.0,
        &[(0.0, READY), (0.12, REARED), (0.38, lying(176.0)), (0.46, lying(164.0)), (0.6, lying(176.0))],
    )
}

/// `side` is 1 on the left and -1 on the right.
fn add_scythe(model: &mut Model, letter: &str, side: f32) {
    let (mirror, turn) = (vec3(side, 1.0, 1.0), vec3(1.0, side, side));
    let name = format!("Arm.{letter}");
    Hinge { name: &name, parent: "Chest", offset: (SHOULDER - TRUNK.chest) * mirror, mesh: arm().scaled(mirror) }
        .attach(model, |moment| {
            let [held, landed] = if is_spell(moment) {
                [vec3(-25.0, -34.0, 0.0), vec3(0.0, 36.0, 20.0)]
            } else {
                [vec3(-40.0, 14.0, 24.0), vec3(0.0, -34.0, -14.0)]
            };
            let flexing = Vec3::X * 5.0 * circle(cycle(moment) + 0.2 * side).y;
            let splayed = Vec3::Y * 50.0 * ramp(0.2, 0.7, dying(moment));
            placed((held * coiled(moment) + landed * moment.struck() + flexing + splayed) * turn, Vec3::ZERO)
        });
    Hinge { name: &format!("Scythe.{letter}"), parent: &name, offset: WRIST * mirror, mesh: scythe().scaled(mirror) }
        .attach(model, |moment| placed(vec3(-24.0, 24.0, 0.0) * moment.drawn() * turn, Vec3::ZERO));
}

fn thorax() -> Mesh {
    let rings = [
        [0.0, 0.3, -0.12, 0.1],
        [0.0, 0.46, -0.08, 0.17],
        [0.0, 0.78, 0.0, 0.085],
        [0.0, 1.16, 0.08, 0.15],
        [0.0, 1.44, 0.15, 0.06],
    ];
    top_lit(tube(Section::round(8), &rings).curved(3).mesh().smooth(), SHELL)
}

/// Banded, between two half-open wings.
fn abdomen() -> Mesh {
    let rings = [ABDOMEN[0].extend(0.1), ABDOMEN[1].extend(0.2), ABDOMEN[2].extend(0.0)].map(|ring| ring.to_array());
    let belly = top_lit(tube(Section::round(8), &rings).front(Vec3::Y).curved(6).mesh().smooth(), ABDOMEN_SHELL);
    let blade = extrude(&[[0.0, 0.0], [0.13, 0.4], [0.1, 0.68], [0.0, 0.9], [-0.1, 0.5]], 0.03, 0.02);
    let wing = blade.painted(SHELL[2]).where_faces(|face| face.uv.y > 0.99, |pane| glowing(pane, PHASE));
    belly.where_faces(|face| (face.uv.y * 6.0) as usize % 3 == 2, |band| band.painted(SHELL[1]))
        + wing.turned([-84.0, -44.0, 0.0]).at([0.06, 0.62, -0.1]).mirrored()
}

/// A triangle, with an eye at each upper corner.
fn head() -> Mesh {
    let skull = ball([0.21, 0.22, 0.13], 10).tapered(|y| 1.0 + 2.6 * y).at([0.0, 0.04, 0.08]);
    let eye = glowing(ball([0.095, 0.13, 0.1], 8), EYES).turned([0.0, 0.0, -32.0]).at([0.21, 0.15, 0.12]);
    let feeler = prong(4, [[0.05, 0.2, 0.12], [0.12, 0.44, 0.16], [0.32, 0.62, 0.08]], [0.026, 0.022]);
    let mandible = prong(4, [[0.05, -0.1, 0.1], [0.08, -0.2, 0.14], [0.01, -0.29, 0.15]], [0.04, 0.03]);
    top_lit(skull, [SHELL[1], SHELL[2], 0xd8f878])
        + (eye + feeler.painted(SHELL[2]) + mandible.painted(BONE)).mirrored()
}

fn arm() -> Mesh {
    let bone = |from: Vec3, to: Vec3, girth: f32| {
        let rings = [from.extend(0.05), from.lerp(to, 0.55).extend(girth), to.extend(0.05)];
        tube(Section::round(6), &rings.map(|ring| ring.to_array())).curved(2).mesh().smooth()
    };
    let barb = |share: f32| spike(0.035, 0.2).pointing([-0.3, -0.3, 1.0]).at(ELBOW.lerp(WRIST, share));
    let joints = ball([0.065; 3], 6).at(ELBOW) + ball([0.08; 3], 6).at(WRIST);
    top_lit(bone(Vec3::ZERO, ELBOW, 0.055) + bone(ELBOW, WRIST, 0.095) + joints, SHELL)
        + [0.35, 0.6].into_iter().map(barb).sum::<Mesh>().painted(BONE)
}

/// Hooks forward and inward from the wrist, with its flat to the camera.
fn scythe() -> Mesh {
    let spine = [[0.02, 0.08], [0.15, -0.12], [0.17, -0.38], [0.05, -0.66], [-0.26, -0.9]];
    let edge =
        [[-0.08, -0.6], [-0.03, -0.42], [-0.11, -0.38], [-0.04, -0.27], [-0.12, -0.2], [-0.06, -0.1], [-0.07, 0.03]];
    extrude(&[&spine[..], &edge].concat(), 0.06, 0.025)
        .graded(&[(-0.3, BONE), (0.05, SHELL[2])])
        .turned([-52.0, 0.0, 0.0])
}
