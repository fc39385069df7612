//! The shambler: a rotten stump that walks, shelved with bracket fungus and humped with puffballs that vent gas.

use glam::{Vec3, vec3};

use super::{INK, IVORY, SHADOW};
use crate::clips::{self, Blow, Gait, TREAD, slam};
use crate::figures::anger::joints::{add_joint, is_spell, swing};
use crate::figures::crypt::moves::afoot;
use crate::figures::crypt::parts::{limb, top_lit};
use crate::figures::finish::settled;
use crate::figures::parts::{ellipse, foot};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::noise::noise;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Moment, Side, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, geosphere, glowing, lathe, stack};

const ROT: [u32; 3] = [0x40302c, 0x70584c, 0x988070];
/// The bands of a bracket, from its edge inward.
const BANDS: [u32; 3] = [0xfff0c0, 0xf0a828, 0xa85420];
const PUFF: [u32; 3] = [0x988c78, 0xdcd8b8, 0xf4f4dc];
const GAS: Material = Material::glow("Gas", 0xa0e030, 0.9);

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.52, 0.0),
        waist: vec3(0.0, 0.7, 0.0),
        chest: vec3(0.0, 1.0, 0.0),
        neck: vec3(0.0, 1.24, 0.2),
    },
    arm: LimbSize { root: vec3(0.46, 1.16, 0.04), length: 0.76 },
    leg: LegSize { root: vec3(0.22, 0.52, 0.0), ankle_height: 0.1, heel: 0.14, toe: 0.22 },
};
/// The middle and the radius of each puffball on its back.
const PUFFBALLS: [[f32; 4]; 4] =
    [[0.14, 1.62, -0.18, 0.27], [-0.26, 1.52, -0.14, 0.2], [-0.06, 1.26, -0.44, 0.22], [0.36, 1.3, -0.32, 0.15]];

const DRAGGING: Arm = Arm::new([0.36, -0.7, 0.46], [-1.0, 0.0, 0.5]).elbow([0.8, 0.0, -0.6]);
const READY: Stance = Stance {
    shift: vec3(0.0, -0.14, -0.1),
    torso: vec3(4.0, 0.0, 5.0),
    head: vec3(-16.0, 0.0, 0.0),
    left_arm: DRAGGING,
    right_arm: DRAGGING,
    left_foot: Foot::flat(0.14, 0.0, 20.0),
    right_foot: Foot::flat(0.14, -0.1, 24.0),
    ..Stance::REST
};
const LURCH: Gait = Gait {
    speed: 1.5,
    seconds: 0.56,
    waddle: 11.0,
    carriage: Stance { shift: vec3(0.0, -0.24, 0.0), right_foot: READY.left_foot, ..READY },
    ..TREAD
};

pub fn build() -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let mesh = rig.torso(stump() + shelves())
        + PUFFBALLS.into_iter().map(puffball).sum::<Mesh>().bound(rig.chest)
        + face().at([0.0, 1.2, 0.26]).bound(rig.head)
        + arms.bind(arm(), Mesh::default())
        + arms.hand(Side::Right, club(0.25))
        + arms.hand(Side::Left, club(0.16))
        + legs.bind(leg());

    let blow = slam(READY);
    let blow = Blow::between(blow.held, Stance { shift: vec3(0.0, -0.3, 0.36), ..blow.landed });
    let mut clips = afoot(&rig, READY, &LURCH, blow.attack(&rig, READY), clips::collapse(&rig, READY, 0.0));
    let wide = Arm::new([0.9, -0.2, -0.1], [0.0, 0.0, 1.0]);
    let squeezed =
        Stance { shift: vec3(0.0, -0.5, 0.0), torso: Vec3::X * 26.0, left_arm: wide, right_arm: wide, ..READY };
    clips.extend(Blow::between(blow.held, squeezed).spell(&rig, READY));
    let mut model = rig.into_model(mesh.occluded(0.14, SHADOW), clips);
    PUFFBALLS.into_iter().take(3).enumerate().for_each(|(index, ball)| add_fumes(&mut model, index, ball));
    settled(model)
}

/// Which way the pore of a puffball at this place points.
fn vent(at: Vec3) -> Vec3 {
    (at - vec3(0.0, 0.7, -0.1)).normalize()
}

/// A wisp over a pore. It shoots out with a spell, and sinks into its puffball at death.
fn add_fumes(model: &mut Model, index: usize, [x, y, z, radius]: [f32; 4]) {
    let (middle, out) = (vec3(x, y, z), vent(vec3(x, y, z)));
    let drift = |moment: &Moment| {
        let blown = if is_spell(moment) { 0.7 } else { 0.1 };
        let spent = if moment.clip == "Death" { 1.9 * radius * ramp(0.0, 0.5, moment.share) } else { 0.0 };
        let bob = 0.04 * circle(moment.share + 0.3 * index as f32).y;
        [Vec3::ZERO, swing(moment, out * -0.15, out * blown) + out * (bob - spent)]
    };
    let joint = add_joint(model, format!("Fumes.{}", index + 1), model.skeleton.named("Chest"), middle, drift);
    let cloud = |[aside, up, size]: [f32; 3]| ball([size * radius; 3], 6).at([aside * radius, up * radius, 0.0]);
    let wisp: Mesh = [[0.0, 1.3, 0.24], [0.16, 1.8, 0.36], [-0.16, 2.2, 0.46]].into_iter().map(cloud).sum();
    model.mesh += glowing(wisp.pointing(out).at(middle), GAS).bound(joint);
}

fn stump() -> Mesh {
    let rings = [
        [0.42, 0.0, 0.3, 0.26],
        [0.62, 0.0, 0.42, 0.36],
        [0.9, -0.03, 0.44, 0.38],
        [1.18, -0.05, 0.47, 0.38],
        [1.4, -0.06, 0.34, 0.3],
        [1.5, -0.06, 0.0, 0.0],
    ];
    let bark = Section::radial(14, |turn| 1.0 + 0.07 * circle(7.0 * turn).x);
    top_lit(stack(bark, &rings).mesh().warped(|at| at + Vec3::X * 0.05 * noise(4, at * 3.0)).creased(40.0), ROT)
}

/// A wavy shelf in bands, which grows out along +Z from the origin.
fn bracket(radius: f32) -> Mesh {
    let wavy = Section::radial(10, |turn| 1.0 + 0.07 * circle(5.0 * turn).x);
    let shelf =
        lathe(wavy, &[[0.0, -0.3], [1.0, 0.0], [0.82, 0.13], [0.52, 0.2], [0.0, 0.24]]).smooth().painted(BANDS[0]);
    (shelf.where_faces(|face| face.uv.y > 2.0, |band| band.painted(BANDS[1])))
        .where_faces(|face| face.uv.y > 3.0, |band| band.painted(BANDS[2]))
        .warped(|at| vec3(at.x, at.y + 0.06 * circle(0.8 * at.x).x, 0.8 * at.z + 0.15) * radius)
}

fn shelves() -> Mesh {
    let shelf =
        |[bearing, height, radius]: [f32; 3]| bracket(radius).at([0.0, height, 0.37]).turned([0.0, bearing, 0.0]);
    let rows = [
        [80.0, 1.36, 0.36],
        [-76.0, 1.32, 0.4],
        [-34.0, 0.88, 0.27],
        [36.0, 0.78, 0.3],
        [-12.0, 0.6, 0.25],
        [140.0, 0.98, 0.32],
        [-136.0, 0.9, 0.34],
        [176.0, 0.66, 0.3],
    ];
    rows.into_iter().map(shelf).sum()
}

fn puffball([x, y, z, radius]: [f32; 4]) -> Mesh {
    let profile = [[0.4, -1.0], [0.92, -0.4], [1.0, 0.15], [0.72, 0.72], [0.34, 1.0], [0.0, 0.8]];
    let skin = top_lit(lathe(Section::round(9), &profile).smooth(), PUFF);
    let pored = skin.where_faces(|face| face.uv.y > 4.0, |pore| glowing(pore, GAS));
    pored.scaled([radius; 3]).pointing(vent(vec3(x, y, z))).at([x, y, z])
}

/// A burl with three uneven lights in its hollow, under a small shelf.
fn face() -> Mesh {
    let burl = top_lit(ball([0.27, 0.25, 0.24], 10), ROT);
    let hollow = burl.decal(&ellipse([0.0, 0.0], [0.21, 0.15], 8), 0.005).painted(INK);
    let light = |[x, y, size]: [f32; 3]| glowing(ball([size; 3], 6), GAS).at([x, y, 0.21]);
    let lights: Mesh = [[-0.1, 0.04, 0.062], [0.1, 0.05, 0.048], [0.02, -0.07, 0.034]].into_iter().map(light).sum();
    burl + hollow + lights + bracket(0.24).turned([-24.0, 0.0, -10.0]).at([0.0, 0.23, -0.04])
}

fn arm() -> Mesh {
    let bough = limb(6, &[[0.11, -0.78], [0.14, -0.55], [0.1, -0.36], [0.15, -0.05], [0.0, 0.1]]);
    top_lit(bough, ROT) + bracket(0.2).turned([-25.0, 70.0, 0.0]).at([0.08, -0.46, 0.03])
}

/// A warty puffball for a fist.
fn club(radius: f32) -> Mesh {
    let warty = geosphere(1).warped(|at| at * (1.0 + 0.16 * noise(2, at * 3.0)) * radius).faceted();
    top_lit(warty, PUFF).at([0.0, -0.4 * radius, 0.0])
}

fn leg() -> Mesh {
    let shank = top_lit(limb(7, &[[0.15, 0.1], [0.14, 0.3], [0.19, 0.54]]).uncapped(), ROT);
    shank + foot(SIZE.leg.heel, SIZE.leg.toe, 0.17, 0.14).smooth().graded(&[(0.0, IVORY), (0.14, ROT[1])])
}
