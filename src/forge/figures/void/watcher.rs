//! The watcher: one great eye between lashed lids, which trails the nerves that it was torn out by.

use glam::{Vec3, vec3};

use super::NOTHING;
use super::moves::{Hinge, adrift, coiled, darted, drift, dying, orb};
use super::parts::line_on;
use crate::clips::Blow;
use crate::figures::crypt::parts::{prong, top_lit};
use crate::figures::finish::settled;
use crate::figures::parts::ellipse;
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::{Moment, Prop, Stance, placed};
use crate::shape::{Mesh, Section, ball, glowing, lathe, tube};

const FLESH: [u32; 3] = [0x701c48, 0xc03868, 0xec6888];
const RIM: u32 = 0xffa8a8;
const VEIN: u32 = 0xd83048;
const LASH: u32 = 0xffe0a0;
const IRIS: Material = Material::glow("Iris", 0x10c8a0, 0.9);
const GAZE: Material = Material::glow("Gaze", 0xb0ff70, 1.2);

const CENTRE: Vec3 = vec3(0.0, 1.5, 0.0);
const RADIUS: f32 = 0.42;
/// Where each nerve ends, across and in depth, and how loosely it swings.
const NERVES: [[f32; 3]; 5] =
    [[-0.8, -0.1, 0.9], [-0.4, 0.25, -0.7], [0.04, -0.15, 1.0], [0.42, 0.25, -0.8], [0.8, -0.1, 0.7]];

const READY: Stance = Stance { head: vec3(-36.0, 0.0, 0.0), ..Stance::REST };
const GLIDING: Stance =
    Stance { hips: vec3(14.0, 0.0, 0.0), head: vec3(-44.0, 0.0, 0.0), trail: vec3(8.0, 0.0, 0.0), ..READY };

pub fn build() -> Model {
    let mut rig = orb(CENTRE);
    let mut mesh = eyeball().at(CENTRE).bound(rig.head);
    for (index, [across, depth, looseness]) in NERVES.into_iter().enumerate() {
        let (drop, curl) = (1.18 - 0.5 * across * across, 0.13_f32.copysign(across));
        let path = [
            vec3(0.25 * across, -0.25, -0.08),
            vec3(0.55 * across + curl, -0.5 * drop, 0.5 * depth),
            vec3(0.75 * across - curl, -0.8 * drop, depth),
            vec3(1.1 * across, -drop, 1.2 * depth),
        ]
        .map(|point| CENTRE + point);
        mesh += rig.add_trailer(&format!("Nerve{}", index + 1), rig.hips, &path, looseness).bind(nerve(path));
    }
    let rearing = darted(READY, [0.2, -0.25], [-56.0, 0.0, 0.0]);
    let butt = Blow::between(rearing, darted(GLIDING, [-0.12, 0.55], [-14.0, 0.0, 0.0]));
    // It levels its gaze, and the beam throws it back.
    let beam =
        Blow::between(rearing, Stance { trail: Vec3::X * -16.0, ..darted(READY, [0.05, -0.42], [-10.0, 0.0, 0.0]) });
    let clips = adrift(&rig, READY, &drift(GLIDING), &butt, &beam);
    let mut model = rig.into_model(mesh, clips);
    for (name, lid, way) in [("Lid.Upper", lid(1.1), -1.0), ("Lid.Lower", lid(1.07).scaled([1.0, -1.0, 1.0]), 1.0)] {
        Hinge { name, parent: "Head", offset: Vec3::ZERO, mesh: lid }
            .attach(&mut model, |moment| placed(Vec3::X * way * opening(moment), Vec3::ZERO));
    }
    let mut model = settled(model);
    let dropped = placed(Vec3::ZERO, [0.1, 0.0, 0.0]);
    Prop { name: "Lashes", parent: "Lid.Upper", offset: Vec3::ZERO, mesh: lashes(), dropped }
        .attach(&mut model, |moment| moment.carried);
    model
}

/// Degrees that each lid is drawn back: it blinks, winces, stares as it winds up, and shuts in death.
fn opening(moment: &Moment) -> f32 {
    let shut = match moment.clip {
        "Idle" => ramp(0.72, 0.78, moment.share) * ramp(0.86, 0.79, moment.share),
        "Hit" => circle(moment.share / 2.0).y,
        _ => ramp(0.2, 0.8, dying(moment)),
    };
    44.0 * (1.0 - 0.92 * shut) + 22.0 * coiled(moment) + 30.0 * moment.struck()
}

fn eyeball() -> Mesh {
    let globe = ball([RADIUS; 3], 18).turned([90.0, 0.0, 0.0]);
    let disc = |radii: [f32; 2], lift: f32| globe.decal(&ellipse([0.0, 0.0], radii, 14), lift);
    let vein = |turn: f32| {
        let point = |(radius, stray, width): (f32, f32, f32)| (circle(turn + stray) * radius).extend(width).to_array();
        line_on(&globe, &[(0.41, 0.0, 0.016), (0.34, 0.02, 0.012), (0.27, 0.0, 0.002)].map(point), 0.003)
    };
    let veins: Mesh = [-0.07, 0.04, 0.17, 0.32, 0.44, 0.55, 0.68, 0.82].into_iter().map(vein).sum();
    disc([0.245; 2], 0.004).painted(0x083c40)
        + glowing(disc([0.215; 2], 0.008), IRIS)
        + glowing(disc([0.13, 0.17], 0.012), GAZE)
        + disc([0.075, 0.16], 0.016).painted(NOTHING)
        + veins.painted(VEIN)
        + globe.painted(0xfff8f0)
}

/// An upper lid, shut: a dome of so many times the eye's radius, with a thick rim.
fn lid(size: f32) -> Mesh {
    let profile = [[0.88, 0.0], [1.05, -0.02], [1.06, 0.1], [0.98, 0.18], [0.87, 0.5], [0.52, 0.86], [0.0, 1.0]];
    top_lit(lathe(Section::round(16), &profile).uncapped().smooth(), FLESH)
        .where_faces(|face| face.uv.y < 3.0 && face.position.z > -0.2, |rim| rim.painted(RIM))
        .scaled([RADIUS * size; 3])
}

fn lashes() -> Mesh {
    let lash = |bearing: f32| {
        let length = 0.36 - 0.0012 * bearing.abs();
        let path = [[0.0, 0.02, 0.45], [0.0, 0.08, 0.45 + 0.55 * length], [0.0, 0.26, 0.45 + 0.85 * length]];
        prong(5, path, [0.055, 0.042]).turned([0.0, bearing, 0.0])
    };
    [-75.0, -50.0, -25.0, 0.0, 25.0, 50.0, 75.0].into_iter().map(lash).sum::<Mesh>().painted(LASH)
}

fn nerve(path: [Vec3; 4]) -> Mesh {
    let rings = [0, 1, 2, 3].map(|link| path[link].extend([0.11, 0.07, 0.05, 0.028][link]).to_array());
    let cord = tube(Section::round(6), &rings).curved(3).mesh().uncapped().smooth();
    cord.graded(&[(0.3, RIM), (0.75, FLESH[2]), (1.2, FLESH[1])]) + glowing(ball([0.065; 3], 6), IRIS).at(path[3])
}
