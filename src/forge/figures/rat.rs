//! The cave rat: a humped, bristling beast that is mostly ears, teeth and tail.

use glam::{Vec3, vec3};

use super::parts::{ear, foot, glare, horn, spike};
use crate::clips::{self, Gait};
use crate::color::gradient;
use crate::material::Material;
use crate::model::Model;
use crate::rig::plans::{Beast, LegSize};
use crate::rig::{Foot, Rig, Stance, Trunk};
use crate::shape::{Loft, Mesh, Section, Vertex, ball, extrude};

const FUR: u32 = 0xa8948e;
const BRISTLE: u32 = 0x4e4050;
const BELLY: u32 = 0xe0cfb4;
pub const PINK: u32 = 0xe8948c;
pub const PINK_SHADE: u32 = 0xc06c70;
const TOOTH: u32 = 0xf6e4a8;
const EYE: Material = Material::glow("Eye", 0xff3818, 1.4);

const SIZE: Beast = Beast {
    trunk: Trunk {
        hips: vec3(0.0, 0.42, -0.28),
        waist: vec3(0.0, 0.46, -0.04),
        chest: vec3(0.0, 0.47, 0.2),
        neck: vec3(0.0, 0.52, 0.32),
    },
    foreleg: LegSize { root: vec3(0.15, 0.37, 0.16), ankle_height: 0.06, heel: 0.04, toe: 0.1 },
    hind_leg: LegSize { root: vec3(0.2, 0.37, -0.28), ankle_height: 0.06, heel: 0.05, toe: 0.16 },
};
const HEAD: Vec3 = vec3(0.0, 0.57, 0.45);
const TAIL: [Vec3; 5] = [
    vec3(0.0, 0.4, -0.5),
    vec3(0.0, 0.33, -0.72),
    vec3(0.05, 0.33, -0.94),
    vec3(0.0, 0.42, -1.13),
    vec3(-0.1, 0.55, -1.26),
];

const READY: Stance = Stance {
    shift: vec3(0.0, -0.22, 0.0),
    head: vec3(-8.0, 0.0, 0.0),
    jaw: 5.0,
    left_foot: Foot::flat(0.12, 0.1, 22.0),
    right_foot: Foot::flat(0.12, 0.1, 22.0),
    forefeet: [Foot::flat(0.1, 0.2, 10.0), Foot::flat(0.1, 0.05, 10.0)],
    ..Stance::REST
};

const SCURRY: Gait = Gait {
    speed: 2.4,
    seconds: 0.32,
    contact: 0.38,
    lift: 0.3,
    kick: 0.5,
    bob: 0.05,
    heft: 0.0,
    waddle: 3.0,
    twist: 8.0,
    swing: [0.0; 2],
    flutter: 9.0,
    carriage: Stance { shift: vec3(0.0, -0.25, 0.0), head: vec3(-4.0, 0.0, 0.0), ..Stance::REST },
};

pub fn build() -> Model {
    let (mut rig, body) = tailless();
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 1.2);
    animated(rig, body + tail.bind(ringed_tail()))
}

/// All that a rat shares with its king.
pub fn tailless() -> (Rig, Mesh) {
    let (mut rig, forelegs, hind_legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.1, 0.02));

    let on_neck = |part: Mesh| part.scaled([0.85; 3]).at(HEAD);
    let mesh = rig.torso(body())
        + on_neck(head()).bound(rig.head)
        + on_neck(lower_jaw()).bound(jaw)
        + forelegs.bind(leg(SIZE.foreleg, 0.085))
        + hind_legs.bind(leg(SIZE.hind_leg, 0.135));
    (rig, mesh)
}

pub fn animated(rig: Rig, mesh: Mesh) -> Model {
    let clips = vec![
        clips::idle(&rig, READY, 1.8),
        clips::run(&rig, &SCURRY),
        clips::rear(&rig, READY),
        clips::pounce(&rig, READY),
        clips::flinch(&rig, READY),
        clips::keel_over(&rig, READY, vec3(-4.0, 0.0, 160.0), 0.31),
    ];
    rig.into_model(mesh.occluded(0.14, 0x80707c), clips)
}

/// Pale underneath, and dark along the back.
fn coat(vertex: &Vertex) -> Vec3 {
    gradient(&[(-0.7, BELLY), (-0.1, FUR), (0.6, FUR), (1.4, BRISTLE)], vertex.normal.y)
}

fn body() -> Mesh {
    let trunk = Loft::new(Section::round(10))
        .ring([0.0, 0.4, -0.57], 0.06)
        .ring([0.0, 0.43, -0.47], 0.19)
        .ring([0.0, 0.48, -0.26], 0.27)
        .ring([0.0, 0.48, -0.03], 0.25)
        .ring([0.0, 0.46, 0.18], 0.2)
        .ring([0.0, 0.52, 0.4], 0.14)
        .front(Vec3::Y)
        .curved(2)
        .mesh();
    let bristle = |[y, z]: [f32; 2]| {
        let path = [[0.0, -0.05, 0.04], [0.0, 0.07, -0.04], [0.0, 0.13, -0.19]];
        let tuft = horn(Section::round(4), path, [0.085, 0.06]).mesh().uncapped().painted(BRISTLE);
        let beside = tuft.clone().scaled([0.75; 3]).turned([0.0, 0.0, -42.0]).at([0.12, -0.04, -0.04]);
        (tuft + beside.mirrored()).at([0.0, y, z])
    };
    trunk.smooth().painted_by(coat) + [[0.65, 0.18], [0.71, 0.0], [0.73, -0.2]].into_iter().map(bristle).sum()
}

fn head() -> Mesh {
    let skull = ball([0.25, 0.21, 0.24], 12).painted_by(coat);
    let snout = Loft::new(Section::round(8))
        .oval([0.0, -0.06, 0.1], 0.17, 0.1)
        .oval([0.0, -0.06, 0.28], 0.115, 0.08)
        .oval([0.0, -0.05, 0.43], 0.05, 0.045)
        .front(Vec3::Y)
        .mesh()
        .smooth()
        .painted_by(|v| gradient(&[(0.15, FUR), (0.38, BELLY)], v.position.z));
    let nose = ball([0.06, 0.046, 0.046], 6).at([0.0, -0.035, 0.445]).painted(PINK_SHADE);
    let ear = ear(0.3, 0.33, 0.0, [FUR, PINK]).turned([-22.0, 18.0, -32.0]).at([0.14, 0.11, -0.05]);
    let incisor = extrude(&[[0.004, 0.0], [0.006, -0.14], [0.04, -0.125], [0.05, 0.0]], 0.022, 0.0);
    let whisker = |back: f32| spike(0.011, 0.27).pointing([1.0, 0.1, back]).at([0.06, -0.05, 0.35]).painted(BELLY);
    let pairs = ear + incisor.at([0.0, -0.07, 0.41]).painted(TOOTH) + whisker(0.15) + whisker(-0.3);
    glare(&skull, EYE) + skull + snout + nose + pairs.mirrored()
}

fn lower_jaw() -> Mesh {
    let chin = ball([0.11, 0.055, 0.19], 8).painted(BELLY);
    let mouth = chin.where_faces(|face| face.normal.y > 0.7, |tongue| tongue.painted(0x8c2c38));
    (mouth + spike(0.02, 0.07).at([0.025, 0.0, 0.15]).painted(TOOTH).mirrored()).at([0.0, -0.155, 0.17])
}

fn ringed_tail() -> Mesh {
    let girths = TAIL.into_iter().zip([0.065, 0.05, 0.04, 0.028, 0.0]);
    let tail = girths.fold(Loft::new(Section::round(6)), |tail, (point, radius)| tail.ring(point, radius));
    let skin = tail.front(Vec3::Y).curved(3).mesh().uncapped().smooth().painted(PINK);
    skin.where_faces(|face| (face.uv.y * 1.5).fract() < 0.5, |ring| ring.painted(PINK_SHADE))
}

fn leg(size: LegSize, haunch: f32) -> Mesh {
    let limb = Loft::new(Section::round(7))
        .ring([0.0, 0.06, 0.0], 0.036)
        .ring([0.0, 0.2, 0.0], haunch * 0.55)
        .oval([0.0, 0.33, 0.0], haunch * 0.85, haunch * 1.1)
        .oval([-0.02, 0.44, 0.0], haunch * 0.7, haunch)
        .ring([-0.07, 0.52, 0.0], 0.0)
        .level()
        .mesh()
        .smooth()
        .graded(&[(0.05, BRISTLE), (0.3, FUR)]);
    let claw = |x: f32| spike(0.016, 0.05).pointing([x * 8.0, 0.0, 1.0]).at([x, 0.028, size.toe - 0.025]);
    let paw = foot(size.heel, size.toe, 0.052, 0.06).painted(PINK);
    limb + paw + [-0.03, 0.0, 0.03].into_iter().map(claw).sum::<Mesh>().painted(TOOTH)
}
