//! The mirror hound: all ribs and legs, cut in facets, with a crest of broken glass.

use glam::{Vec3, vec3};

use super::parts::shard;
use super::{BERRY, CHAMPAGNE, MAGENTA, NIGHT, PEARL, SHADOW};
use crate::clips::{self, Blow, Gait};
use crate::color::gradient;
use crate::figures::finish::settled;
use crate::figures::parts::{ear, foot, glare, spike};
use crate::material::Material;
use crate::model::Model;
use crate::rig::plans::{Beast, LegSize};
use crate::rig::{Foot, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, glowing, stack, tube};

const SIZE: Beast = Beast {
    trunk: Trunk {
        hips: vec3(0.0, 0.76, -0.42),
        waist: vec3(0.0, 0.78, -0.1),
        chest: vec3(0.0, 0.8, 0.24),
        neck: vec3(0.0, 0.95, 0.48),
    },
    foreleg: LegSize { root: vec3(0.17, 0.7, 0.22), ankle_height: 0.08, heel: 0.05, toe: 0.14 },
    hind_leg: LegSize { root: vec3(0.15, 0.7, -0.44), ankle_height: 0.08, heel: 0.05, toe: 0.14 },
};
const HEAD: Vec3 = vec3(0.0, 1.02, 0.58);
const TAIL: [Vec3; 3] = [vec3(0.0, 0.8, -0.54), vec3(0.0, 0.78, -0.72), vec3(0.0, 0.86, -0.88)];

const READY: Stance = Stance {
    shift: vec3(0.0, -0.14, 0.0),
    torso: vec3(4.0, 0.0, 0.0),
    head: vec3(-4.0, 0.0, 0.0),
    jaw: 8.0,
    left_foot: Foot::flat(0.1, -0.18, 10.0),
    right_foot: Foot::flat(0.1, -0.02, 10.0),
    forefeet: [Foot::flat(0.08, 0.16, 6.0), Foot::flat(0.08, 0.0, 6.0)],
    ..Stance::REST
};

const COURSE: Gait = Gait {
    speed: 5.0,
    seconds: 0.42,
    contact: 0.3,
    lift: 0.32,
    kick: 0.7,
    bob: 0.04,
    heft: 0.0,
    waddle: 2.0,
    twist: 5.0,
    swing: [0.0; 2],
    flutter: 9.0,
    carriage: Stance {
        shift: vec3(0.0, -0.2, 0.0),
        torso: vec3(10.0, 0.0, 0.0),
        head: vec3(-8.0, 0.0, 0.0),
        jaw: 10.0,
        ..Stance::REST
    },
};

/// It crouches with its tail in the air, and springs at full stretch.
fn charge() -> Blow {
    let held = Stance {
        shift: vec3(0.0, -0.2, -0.34),
        hips: vec3(14.0, 0.0, 0.0),
        torso: vec3(10.0, 0.0, 0.0),
        head: vec3(-26.0, 0.0, 0.0),
        jaw: 26.0,
        trail: vec3(20.0, 0.0, 0.0),
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, 0.05, 0.7),
        hips: vec3(-6.0, 0.0, 0.0),
        torso: vec3(16.0, 0.0, 0.0),
        head: vec3(-20.0, 0.0, 0.0),
        jaw: 42.0,
        trail: vec3(-8.0, 0.0, 0.0),
        left_foot: Foot::tucked(0.05, 0.4, -0.75),
        right_foot: Foot::tucked(0.05, 0.3, -0.65),
        forefeet: [Foot::tucked(0.1, 0.6, 0.8), Foot::tucked(0.1, 0.5, 0.7)],
        ..READY
    };
    Blow::between(held, landed)
}

pub fn build() -> Model {
    let (mut rig, forelegs, hind_legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.09, 0.0));
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 1.3);

    let on_neck = |part: Mesh| part.scaled([0.8; 3]).at(HEAD);
    let mesh = rig.torso(body() + crest())
        + on_neck(head()).bound(rig.head)
        + on_neck(lower_jaw()).bound(jaw)
        + tail.bind(splintered_tail())
        + forelegs.bind(leg(SIZE.foreleg, 0.11))
        + hind_legs.bind(leg(SIZE.hind_leg, 0.145));

    let mut clips = vec![clips::idle(&rig, READY, 2.0), clips::run(&rig, &COURSE)];
    clips.extend(charge().attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), clips::keel_over(&rig, READY, vec3(0.0, 0.0, 88.0), 0.0)]);
    settled(rig.into_model(mesh.occluded(0.12, SHADOW), clips))
}

/// Each facet mirrors the sky or the ground, whichever it faces.
fn silvered(part: Mesh) -> Mesh {
    let stops = [(-0.9, BERRY), (0.0, CHAMPAGNE), (0.7, PEARL)];
    part.faceted().painted_by(|v| gradient(&stops, v.normal.y)).made_of(Material::METAL)
}

fn body() -> Mesh {
    let rings = [
        [0.0, 0.78, -0.6, 0.06],
        [0.0, 0.77, -0.44, 0.165],
        [0.0, 0.8, -0.2, 0.115],
        [0.0, 0.75, 0.02, 0.2],
        [0.0, 0.73, 0.24, 0.245],
        [0.0, 0.86, 0.42, 0.16],
        [0.0, 1.02, 0.55, 0.12],
    ];
    let trunk = tube(Section::round(8), &rings).front(Vec3::Y).mesh();
    let collar = trunk.strap([0.0, 0.91, 0.46], [0.0, 1.0, 0.9], 0.09, 0.025).painted(NIGHT);
    let flank = trunk.clone().turned([0.0, -90.0, 0.0]);
    let rib = |x: f32| flank.decal(&[[x - 0.03, 0.88], [x + 0.04, 0.62], [x + 0.025, 0.88]], 0.006);
    let ribs = (rib(-0.08) + rib(0.02) + rib(0.12)).turned([0.0, 90.0, 0.0]).mirrored();
    silvered(trunk) + collar + glowing(ribs, MAGENTA)
}

/// A row of glowing blades down the spine, between two rows of glass that fan out to be seen from above.
fn crest() -> Mesh {
    let tuft = |[y, z, length]: [f32; 3]| {
        let blade = shard(length * 0.2, length).pointing([0.0, 1.0, -0.65]);
        let beside = shard(length * 0.24, length * 1.05).pointing([0.95, 0.62, -0.7]).at([0.05, -0.03, 0.0]);
        (blade.where_faces(|face| face.uv.y > 1.0, |tip| glowing(tip, MAGENTA)) + beside.mirrored()).at([0.0, y, z])
    };
    let spine = [[0.95, 0.34, 0.5], [0.91, 0.14, 0.44], [0.87, -0.06, 0.32], [0.87, -0.24, 0.22], [0.88, -0.4, 0.18]];
    spine.into_iter().map(tuft).sum()
}

fn head() -> Mesh {
    let skull = ball([0.22, 0.19, 0.24], 8);
    let muzzle = [[0.0, -0.02, 0.12, 0.13], [0.0, -0.04, 0.32, 0.09], [0.0, -0.04, 0.52, 0.06]];
    let muzzle = tube(Section::round(6), &muzzle).front(Vec3::Y).mesh();
    let nose = ball([0.06, 0.05, 0.055], 6).at([0.0, -0.01, 0.53]).painted(NIGHT);
    let ear = ear(0.19, 0.42, 1.0, [PEARL, BERRY]).turned([-24.0, 20.0, -20.0]).at([0.1, 0.08, -0.06]);
    let fang = |z: f32, length: f32| spike(0.024, length).pointing([0.1, -1.0, 0.0]).at([0.055, -0.07, z]);
    let cheek = shard(0.07, 0.28).pointing([1.0, -0.1, -0.9]).at([0.15, -0.04, 0.0]);
    let pairs = ear + cheek + (fang(0.46, 0.14) + fang(0.36, 0.1)).painted(PEARL);
    glare(&skull, MAGENTA) + silvered(skull + muzzle) + nose + pairs.mirrored()
}

fn lower_jaw() -> Mesh {
    let bone = tube(Section::round(6), &[[0.0, -0.11, 0.02, 0.1], [0.0, -0.14, 0.26, 0.06], [0.0, -0.13, 0.46, 0.035]]);
    silvered(bone.front(Vec3::Y).mesh()).where_faces(|face| face.normal.y > 0.5, |maw| glowing(maw, MAGENTA))
}

fn splintered_tail() -> Mesh {
    let rings = [0, 1, 2].map(|link| [0.0, TAIL[link].y, TAIL[link].z, 0.055 - 0.012 * link as f32]);
    let tuft = shard(0.08, 0.3).pointing([0.0, 0.7, -1.0]) + shard(0.06, 0.22).pointing([0.8, 0.4, -1.0]).mirrored();
    silvered(tube(Section::round(5), &rings).front(Vec3::Y).mesh()) + tuft.at(TAIL[2] + vec3(0.0, -0.02, 0.03))
}

fn leg(size: LegSize, haunch: f32) -> Mesh {
    let rings = [
        [0.08, 0.0, 0.042, 0.045],
        [0.28, 0.0, 0.04, 0.045],
        [0.4, 0.0, 0.058, 0.068],
        [0.62, 0.0, haunch * 0.7, haunch],
        [0.78, 0.0, haunch * 0.6, haunch * 0.9],
        [0.86, 0.0, 0.0, 0.0],
    ];
    let limb =
        stack(Section::round(6), &rings).mesh().faceted().graded(&[(0.05, BERRY), (0.35, CHAMPAGNE), (0.7, PEARL)]);
    let spur = shard(0.04, 0.18).pointing([0.3, 0.7, -1.0]).at([0.0, 0.36, -0.02]);
    limb.made_of(Material::METAL) + spur + foot(size.heel, size.toe, 0.065, 0.08).painted(PEARL)
}
