//! The shambler: a hulking fungus under a broad rust-red cap, humped with puffballs that vent gas.

use glam::{Vec3, vec3};

use super::{INK, SHADOW};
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
use crate::rig::{Arm, Foot, Moment, Prop, Side, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, ball, geosphere, glowing, lathe, stack};

const STALK: [u32; 3] = [0x40302c, 0xb09c78, 0xece0c4];
/// Joints, roots and gills, which part one pale shape from the next.
const LOAM: u32 = 0x483028;
/// The bands of a bracket, from its edge inward.
const BANDS: [u32; 3] = [0xfff0c0, 0xf0a828, 0xa85420];
const PUFF: [u32; 3] = [0x587030, 0x90ac48, 0xc0d470];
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
const PUFFBALLS: [[f32; 4]; 3] = [[0.44, 1.2, -0.32, 0.2], [-0.44, 1.16, -0.3, 0.18], [0.0, 0.92, -0.38, 0.2]];

const DRAGGING: Arm = Arm::new([0.5, -0.52, 0.5], [-1.0, 0.0, 0.5]).elbow([0.8, 0.0, -0.6]);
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
    waddle: 9.0,
    swing: [0.16; 2],
    carriage: Stance { shift: vec3(0.0, -0.24, 0.0), right_foot: READY.left_foot, ..READY },
    ..TREAD
};

pub fn build() -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let mesh = rig.torso(stalk() + growths())
        + PUFFBALLS.into_iter().map(puffball).sum::<Mesh>().bound(rig.chest)
        + face().scaled([1.25, 1.2, 1.0]).at([0.0, 1.14, 0.28]).bound(rig.head)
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
    PUFFBALLS.into_iter().enumerate().for_each(|(index, ball)| add_fumes(&mut model, index, ball));
    let mut model = settled(model);
    // The cap is worn far back, or it would hide everything under it from the camera.
    let (offset, dropped) = (vec3(0.0, 0.66, -0.2), placed(Vec3::ZERO, [0.75, 0.06, 1.3]));
    Prop { name: "Cap", parent: "Chest", offset, mesh: cap(0.72), dropped }
        .attach(&mut model, |moment| moment.carried * placed(vec3(-28.0, 0.0, -6.0) + moment.sway(2.0), Vec3::ZERO));
    model
}

/// Which way the pore of a puffball at this place points.
fn vent(at: Vec3) -> Vec3 {
    (at - vec3(0.0, 0.85, -0.1)).normalize()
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

fn stalk() -> Mesh {
    let rings = [
        [0.42, 0.0, 0.3, 0.26],
        [0.62, 0.0, 0.42, 0.36],
        [0.9, -0.03, 0.44, 0.38],
        [1.18, -0.05, 0.47, 0.38],
        [1.42, -0.1, 0.32, 0.28],
        [1.68, -0.22, 0.24, 0.22],
    ];
    let ribbed = Section::radial(14, |turn| 1.0 + 0.07 * circle(7.0 * turn).x);
    let trunk = stack(ribbed, &rings).mesh().warped(|at| at + Vec3::X * 0.05 * noise(4, at * 3.0)).creased(40.0);
    trunk.graded(&[(0.4, LOAM), (0.66, STALK[1]), (0.9, 0x907458), (1.3, LOAM)])
}

/// A warty dome with a pale, wavy rim, which stands on the origin.
fn cap(radius: f32) -> Mesh {
    let wavy = Section::radial(14, |turn| 1.0 + 0.035 * circle(7.0 * turn).x);
    let profile = [[0.0, 0.06], [0.92, -0.06], [1.0, 0.03], [0.86, 0.26], [0.52, 0.5], [0.2, 0.72], [0.0, 0.78]];
    let dome = lathe(wavy, &profile).smooth().graded(&[(0.0, 0xf08818), (0.7, 0xa83810)]);
    let wart = |[turn, out, height, size]: [f32; 4]| {
        let around = circle(turn) * out;
        ball([size, 0.4 * size, size], 6).pointing([around.x, 0.8, around.y]).at([around.x, height, around.y])
    };
    let low = (0..5).map(|index| [0.2 * index as f32 + 0.03, 0.74, 0.345, 0.14]);
    let high = (0..3).map(|index| [index as f32 / 3.0 + 0.12, 0.38, 0.59, 0.15]);
    let warts = low.chain(high).map(wart).sum::<Mesh>().painted(BANDS[0]);
    let rimmed = dome.where_faces(|face| face.uv.y < 2.0, |rim| rim.painted(BANDS[0]));
    (rimmed.where_faces(|face| face.uv.y < 1.0, |gills| gills.painted(LOAM)) + warts).scaled([radius; 3])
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

/// Brackets round its waist, and a young toadstool on each shoulder.
fn growths() -> Mesh {
    let shelf =
        |[bearing, height, radius]: [f32; 3]| bracket(radius).at([0.0, height, 0.37]).turned([0.0, bearing, 0.0]);
    let toadstool = |[x, lean, radius]: [f32; 3]| {
        let stem = limb(5, &[[0.07, -0.3], [0.05, 0.0]]).uncapped().painted(STALK[2]);
        (stem + cap(radius)).turned([0.0, 0.0, lean]).at([x, 1.46, 0.1])
    };
    [[-40.0, 0.7, 0.2], [130.0, 0.72, 0.26], [-136.0, 0.66, 0.28]].into_iter().map(shelf).sum::<Mesh>()
        + [[0.66, -32.0, 0.21], [-0.64, 30.0, 0.17]].into_iter().map(toadstool).sum()
}

fn puffball([x, y, z, radius]: [f32; 4]) -> Mesh {
    let profile = [[0.4, -1.0], [0.92, -0.4], [1.0, 0.15], [0.72, 0.72], [0.34, 1.0], [0.0, 0.8]];
    let skin = top_lit(lathe(Section::round(9), &profile).smooth(), PUFF);
    let pored = skin.where_faces(|face| face.uv.y > 4.0, |pore| glowing(pore, GAS));
    pored.scaled([radius; 3]).pointing(vent(vec3(x, y, z))).at([x, y, z])
}

/// A burl with three uneven lights in its hollow.
fn face() -> Mesh {
    let burl = top_lit(ball([0.27, 0.25, 0.24], 10), [STALK[1], STALK[2], STALK[2]]);
    let hollow = burl.decal(&ellipse([0.0, 0.0], [0.21, 0.15], 8), 0.005).painted(INK);
    let light = |[x, y, size]: [f32; 3]| glowing(ball([size; 3], 6), GAS).at([x, y, 0.21]);
    let lights: Mesh = [[-0.1, 0.04, 0.062], [0.1, 0.05, 0.048], [0.02, -0.07, 0.034]].into_iter().map(light).sum();
    burl + hollow + lights
}

fn arm() -> Mesh {
    let bough = limb(6, &[[0.11, -0.78], [0.14, -0.55], [0.1, -0.36], [0.15, -0.05], [0.0, 0.1]]);
    bough.graded(&[(-0.78, LOAM), (-0.56, STALK[2]), (-0.36, LOAM), (-0.05, STALK[1])])
        + bracket(0.2).turned([-25.0, 70.0, 0.0]).at([0.08, -0.46, 0.03])
}

/// A warty puffball for a fist.
fn club(radius: f32) -> Mesh {
    let warty = geosphere(1).warped(|at| at * (1.0 + 0.16 * noise(2, at * 3.0)) * radius).faceted();
    top_lit(warty, PUFF).at([0.0, -0.4 * radius, 0.0])
}

fn leg() -> Mesh {
    let shank = limb(7, &[[0.15, 0.1], [0.14, 0.3], [0.19, 0.54]]).uncapped().painted(LOAM);
    shank + foot(SIZE.leg.heel, SIZE.leg.toe, 0.17, 0.14).smooth().graded(&[(0.0, LOAM), (0.1, STALK[1])])
}
