//! The sporeling: a scowling toadstool on stumpy roots, which butts with its cap.

use glam::{Vec3, vec3};

use super::{BONE, BONE_SHADE, GULLET, SHADOW};
use crate::clips::{self, Blow, Gait, TREAD};
use crate::figures::finish::settled;
use crate::figures::parts::{dagged, ellipse, foot, glare, spike};
use crate::material::Material;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Prop, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, ball, glowing, lathe, stack};

const SOIL: u32 = 0x80603c;
const SPORE: Material = Material::glow("Spore", 0x40e8d8, 0.9);

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.3, 0.0),
        waist: vec3(0.0, 0.4, 0.0),
        chest: vec3(0.0, 0.56, 0.0),
        neck: vec3(0.0, 0.84, 0.0),
    },
    arm: LimbSize { root: vec3(0.23, 0.52, 0.0), length: 0.24 },
    leg: LegSize { root: vec3(0.13, 0.3, 0.0), ankle_height: 0.06, heel: 0.08, toe: 0.15 },
};

const DANGLING: Arm = Arm::new([0.75, -0.5, 0.25], [0.0, 0.3, 1.0]);
const READY: Stance = Stance {
    shift: vec3(0.0, -0.1, 0.0),
    torso: vec3(-8.0, 0.0, 0.0),
    head: vec3(-19.0, 0.0, 6.0),
    left_arm: DANGLING,
    right_arm: DANGLING,
    left_foot: Foot::flat(0.12, 0.05, 22.0),
    right_foot: Foot::flat(0.12, -0.05, 22.0),
    ..Stance::REST
};

const TODDLE: Gait = Gait {
    speed: 1.6,
    seconds: 0.38,
    contact: 0.4,
    lift: 0.36,
    heft: 0.4,
    waddle: 13.0,
    carriage: Stance { shift: vec3(0.0, -0.24, 0.0), ..READY },
    ..TREAD
};

const BUTT: Blow = Blow { held: bowed(-0.7), passing: bowed(0.3), landed: bowed(1.0) };

const fn bowed(share: f32) -> Stance {
    let arm = Arm::new([0.8, 0.1, -0.5 * share], [0.0, 1.0, 0.3]);
    Stance {
        shift: vec3(0.0, -0.25, 0.35 * share),
        hips: vec3(16.0 * share, 0.0, 0.0),
        torso: vec3(28.0 * share, 0.0, 0.0),
        head: vec3(18.0 * share, 0.0, 0.0),
        left_arm: arm,
        right_arm: arm,
        ..READY
    }
}

pub fn build() -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let mesh = rig.torso(stalk()) + arms.bind(arm(), hand()) + legs.bind(leg());

    let mut clips = vec![clips::idle(&rig, READY, 2.4), clips::run(&rig, &TODDLE)];
    clips.extend(BUTT.attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), clips::topple(&rig, READY, 0.2)]);
    let mut model = settled(rig.into_model(mesh.occluded(0.1, SHADOW), clips));

    let dropped = placed([0.0, 40.0, 0.0], [0.75, 0.04, -0.45]);
    let cap = Prop { name: "Cap", parent: "Head", offset: Vec3::Y * 0.04, mesh: cap(), dropped };
    cap.attach(&mut model, |moment| moment.carried);
    model
}

fn stalk() -> Mesh {
    let profile = [[0.12, 0.2], [0.25, 0.26], [0.285, 0.38], [0.265, 0.52], [0.235, 0.66], [0.19, 0.8], [0.15, 0.93]];
    let flesh = lathe(Section::round(18), &profile).smooth().graded(&[(0.15, BONE_SHADE), (0.5, BONE)]);
    let eyes = glare(&flesh.clone().at([0.0, -0.56, 0.0]), SPORE).at([0.0, 0.56, 0.0]);
    let mouth = flesh.decal(&ellipse([0.0, 0.44], [0.07, 0.05], 8), 0.004).painted(GULLET);
    let frill = dagged(8, 0.05, &[[0.83, 0.17, 0.17], [0.78, 0.235, 0.235]]).painted(BONE);
    let sprout = button(0.1).pointing([-0.8, 1.0, 0.3]).at([-0.22, 0.3, 0.12]);
    flesh + eyes + mouth + frill + sprout
}

fn dome(sides: usize) -> Mesh {
    let profile =
        [[0.25, 0.1], [0.88, -0.06], [1.0, 0.0], [0.97, 0.14], [0.8, 0.4], [0.55, 0.6], [0.28, 0.72], [0.0, 0.75]];
    lathe(Section::round(sides), &profile).smooth().graded(&[(-0.1, 0x98243c), (0.6, 0xdc4030)])
}

/// A young toadstool that stands on the origin.
fn button(radius: f32) -> Mesh {
    let stem = lathe(Section::round(5), &[[0.4, 0.0], [0.3, 1.3]]).uncapped().smooth().painted(BONE);
    (stem + dome(6).at(Vec3::Y * 1.15)).scaled([radius; 3])
}

fn cap() -> Mesh {
    let dome = dome(24);
    // Decals are cut from the front, so the top is turned to it and back again.
    let top = dome.clone().turned([90.0, 0.0, 0.0]);
    let spot = |[x, y, radius]: [f32; 3]| top.decal(&ellipse([x, y], [radius; 2], 8), 0.012);
    let spots = [
        [0.05, -0.12, 0.2],
        [-0.5, -0.45, 0.17],
        [0.55, -0.48, 0.15],
        [0.03, -0.76, 0.13],
        [-0.62, 0.15, 0.16],
        [0.68, 0.1, 0.14],
        [-0.15, 0.58, 0.19],
        [0.45, 0.65, 0.11],
    ];
    let spots = spots.into_iter().map(spot).sum::<Mesh>().turned([-90.0, 0.0, 0.0]).painted(BONE);
    let dome = dome.where_faces(|face| face.uv.y < 1.0, |gills| glowing(gills, SPORE));
    (dome + spots).scaled([0.45; 3]) + button(0.1).pointing([0.7, 1.0, 0.0]).at([0.2, 0.25, -0.1])
}

fn arm() -> Mesh {
    let rings = [[-0.25, 0.0, 0.05, 0.05], [-0.12, 0.0, 0.045, 0.045], [0.04, 0.0, 0.07, 0.07]];
    stack(Section::round(6), &rings).mesh().smooth().painted(BONE)
}

fn hand() -> Mesh {
    let rootlet = |z: f32| spike(0.03, 0.11).pointing([-0.2, -1.0, z * 14.0]).at([0.0, -0.05, z]);
    let palm = ball([0.06, 0.065, 0.07], 6).at([0.0, -0.03, 0.0]);
    (palm + [-0.04, 0.0, 0.04].into_iter().map(rootlet).sum()).graded(&[(-0.14, BONE_SHADE), (0.0, BONE)])
}

fn leg() -> Mesh {
    let rings = [[0.06, 0.0, 0.065, 0.065], [0.18, 0.0, 0.07, 0.07], [0.32, 0.0, 0.095, 0.095]];
    let limb = stack(Section::round(7), &rings).mesh().uncapped();
    (limb + foot(SIZE.leg.heel, SIZE.leg.toe, 0.09, 0.1)).graded(&[(0.0, SOIL), (0.2, BONE_SHADE)])
}
