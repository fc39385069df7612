//! The die: six gilded plates round a heart of green light, on two small legs. Its one pip is an eye.

use glam::{Affine3, Vec3, vec3};

use super::finery::{EMERALD, FUCHSIA, INK, IVORY, gilded};
use crate::clips::{self, Blow, Gait, TREAD, jolt};
use crate::figures::finish::settled;
use crate::figures::parts::foot;
use crate::material::Material;
use crate::math::{circle, ramp, rotation};
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Prop, Rig, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, around, ball, extrude, glowing, lathe, rounded};
use crate::skeleton::Clip;

const MIDDLE: Vec3 = vec3(0.0, 0.92, 0.0);
/// From the middle to a face.
const HALF: f32 = 0.47;

/// The cube is the head, so that the game still shows it tumbling while the legs run.
const SIZE: Biped = Biped {
    trunk: Trunk { hips: MIDDLE, waist: MIDDLE, chest: MIDDLE, neck: MIDDLE },
    arm: LimbSize { root: vec3(0.4, 0.9, 0.0), length: 0.4 },
    leg: LegSize { root: vec3(0.22, 0.52, 0.0), ankle_height: 0.08, heel: 0.08, toe: 0.24 },
};

/// The turn that takes each face from the top to its place, from the one to the six. Opposite faces add up to seven.
const FACES: [(&str, [f32; 3]); 6] = [
    ("One", [90.0, 0.0, 0.0]),
    ("Two", [180.0, 0.0, 0.0]),
    ("Three", [0.0, 0.0, -90.0]),
    ("Four", [0.0, 0.0, 90.0]),
    ("Five", [0.0, 0.0, 0.0]),
    ("Six", [-90.0, 0.0, 0.0]),
];

/// It leans back, to show its eye to the camera.
const READY: Stance = Stance {
    shift: vec3(0.0, -0.14, 0.0),
    hips: vec3(-12.0, 0.0, 0.0),
    left_arm: Arm::new([0.8, -0.35, 0.3], [0.0, 0.5, 1.0]),
    right_arm: Arm::new([0.8, -0.35, 0.3], [0.0, 0.5, 1.0]),
    left_foot: Foot::flat(0.12, 0.25, 22.0),
    right_foot: Foot::flat(0.12, 0.25, 22.0),
    ..Stance::REST
};

const SCURRY: Gait = Gait {
    speed: 2.6,
    seconds: 0.44,
    contact: 0.32,
    lift: 0.3,
    heft: 0.2,
    waddle: 14.0,
    twist: 14.0,
    carriage: Stance {
        shift: vec3(0.0, -0.24, 0.0),
        hips: Vec3::ZERO,
        left_foot: Foot::flat(0.06, 0.0, 10.0),
        right_foot: Foot::flat(0.06, 0.0, 10.0),
        ..READY
    },
    ..TREAD
};

const FLUNG: Arm = Arm::new([0.85, 0.5, 0.0], [0.0, 0.0, 1.0]);
const TIPPED: Stance =
    Stance { shift: vec3(0.0, -0.3, -0.5), hips: vec3(-38.0, 0.0, 0.0), left_arm: FLUNG, right_arm: FLUNG, ..READY };
const JARRED: Stance = Stance { shift: vec3(0.0, -0.24, -0.2), hips: vec3(-26.0, 14.0, 8.0), ..TIPPED };
const THROWN: Stance = Stance { shift: vec3(0.0, -0.45, 0.0), hips: Vec3::ZERO, ..TIPPED };

const fn airborne(up: f32, ahead: f32, hips: Vec3) -> Stance {
    let foot = Foot::tucked(0.1, 0.45, 0.1);
    Stance { shift: vec3(0.0, up, ahead), hips, left_foot: foot, right_foot: foot, ..TIPPED }
}

pub fn build() -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let stick = |from: f32, to: f32| {
        lathe(Section::round(5), &[[0.05, from], [0.05, (from + to) / 2.0], [0.06, to]]).uncapped().smooth()
    };
    let boot = foot(SIZE.leg.heel, SIZE.leg.toe, 0.11, 0.14).painted(FUCHSIA);
    let mesh = glowing(rounded([0.39, 0.36, 0.24], 0.5, 8), EMERALD).at(MIDDLE).bound(rig.hips)
        + arms.bind(gilded(stick(-0.4, 0.02)), ball([0.1; 3], 6).at([0.0, -0.05, 0.0]).painted(IVORY))
        + legs.bind(gilded(stick(0.1, 0.56)) + boot);

    let [windup, _] = Blow::between(TIPPED, READY).attack(&rig, READY);
    let tossed = airborne(0.7, 0.0, vec3(-28.0, 16.0, 24.0));
    let [_, cast] = Blow::between(tossed, THROWN).spell(&rig, READY);
    let (idle, run) = (clips::idle(&rig, READY, 2.0), clips::run(&rig, &SCURRY));
    let (hit, death) = (jolt(&rig, READY, JARRED), clips::keel_over(&rig, READY, Vec3::X * -88.0, 0.22));
    let clips = vec![idle, run, windup, tumble(&rig), hit, death, rattle(&rig, tossed), cast];
    let mut model = settled(rig.into_model(mesh, clips));

    for (index, (name, turn)) in FACES.into_iter().enumerate() {
        let outward = rotation(turn.into()).y_axis;
        let scattered = circle(index as f32 / 6.0) * 0.95;
        let face_up = Affine3::from_mat3(rotation(turn.into()).transpose());
        let dropped = placed([0.0, 25.0 * index as f32, 0.0], [scattered.y, 0.12, scattered.x - 0.2]) * face_up;
        let plate = Prop { name, parent: "Head", offset: outward * HALF, mesh: face(index + 1, turn), dropped };
        plate.attach(&mut model, |moment| {
            // The plates part for a spell, and let the light out.
            let casting = matches!(moment.clip, "Gather" | "Cast");
            let gap = if casting { 0.12 * moment.drawn() + 0.16 * moment.struck() } else { 0.0 };
            moment.carried * Affine3::from_translation(outward * gap)
        });
    }
    model
}

/// One whole somersault.
fn tumble(rig: &Rig) -> Clip {
    let over = |up: f32, ahead: f32, pitch: f32| Stance { head: Vec3::X * pitch, ..airborne(up, ahead, Vec3::ZERO) };
    let upright = |stance: Stance| Stance { head: Vec3::X * 360.0, ..stance };
    let keys = [
        (0.0, TIPPED),
        (0.09, over(-0.3, 0.7, 80.0)),
        (0.2, over(-0.2, 1.1, 190.0)),
        (0.32, over(0.1, 0.6, 310.0)),
        (0.42, upright(THROWN)),
        (0.55, upright(READY)),
    ];
    rig.keyed("Attack", 48.0, &keys)
}

/// Shakes as if in a cup, and ends on the pose that the game holds.
fn rattle(rig: &Rig, tossed: Stance) -> Clip {
    const SECONDS: f32 = 0.5;
    rig.clip("Gather", SECONDS, 48.0, |time| {
        let share = time / SECONDS;
        let mut stance = READY.blend(tossed, ramp(0.0, 0.8, share));
        let shake = circle(4.0 * share) * circle(share / 2.0).y;
        stance.hips += vec3(10.0 * shake.x, 24.0 * shake.y, 16.0 * shake.y);
        stance.shift.x += 0.2 * shake.y;
        stance
    })
}

/// A plate about the middle of its face, given its `turn` from the top.
fn face(number: usize, turn: [f32; 3]) -> Mesh {
    let profile = [[0.35, -0.12], [0.45, -0.04], [0.42, 0.0], [0.37, 0.0], [0.36, -0.015]];
    let frame = lathe(Section::boxy(12, 0.85), &profile).creased(50.0);
    let stud = ball([0.095; 3], 6).at([0.39, -0.08, 0.39]);
    let corners = if matches!(number, 2 | 5) { around(4, stud) } else { Mesh::default() };
    let plate = gilded((frame + corners).turned(turn));
    let plate = plate.where_faces(
        |face| face.position.length() < 0.34 && face.uv.y > 3.0,
        |panel| panel.painted(IVORY).made_of(Material::MATTE),
    );
    plate + if number == 1 { eye() } else { pips(number) }.turned(turn)
}

fn pip(radius: f32) -> Mesh {
    lathe(Section::round(10), &[[radius, -0.015], [radius * 0.85, 0.008]]).each_vertex(|v| v.normal = Vec3::Y)
}

fn pips(number: usize) -> Mesh {
    let pairs = [[0.2, 0.22], [0.2, -0.22], [0.2, 0.0]].into_iter().take(number / 2);
    let places = pairs.flat_map(|[x, z]| [[x, z], [-x, -z]]).chain((number % 2 == 1).then_some([0.0, 0.0]));
    let spots: Mesh = places.map(|[x, z]| pip(0.102).at([x, 0.0, z])).sum();
    spots.painted(if number == 5 { FUCHSIA } else { INK })
}

/// Faces up, with its brow toward -Z.
fn eye() -> Mesh {
    let brow = [[0.0, 0.1], [0.3, 0.2], [0.3, 0.31], [0.0, 0.21], [-0.3, 0.31], [-0.3, 0.2]];
    let brow = extrude(&brow, 0.08, 0.0).turned([-90.0, 0.0, 0.0]).at([0.0, 0.03, 0.0]);
    let pupil = pip(0.13).scaled([0.5, 1.0, 1.0]).at([0.0, 0.04, 0.02]);
    (pip(0.26) + pupil + brow).painted(INK) + glowing(pip(0.2), EMERALD).at([0.0, 0.02, 0.0])
}
