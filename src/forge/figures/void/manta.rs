//! The manta: a ray that swims over nothing, with a piece of the night sky on its back.

use glam::{Vec3, vec3};

use super::parts::{glint_on, line_on, star};
use crate::clips::{self, Blow, Flight, jolt};
use crate::color::gradient;
use crate::figures::finish::settled;
use crate::material::Material;
use crate::model::Model;
use crate::rig::plans::{Flier, LimbSize};
use crate::rig::{Stance, Trunk, Wing};
use crate::shape::{Mesh, Section, Vertex, ball, glowing, stack, tube};

const BACK: [(f32, u32); 3] = [(0.0, 0x2448c0), (0.5, 0x2c70e0), (1.0, 0x48c0f0)];
const BELLY: u32 = 0xe8f0ff;
const STARS: Material = Material::glow("Stars", 0xfff4d0, 1.4);
const AURORA: Material = Material::glow("Aurora", 0x60f0f0, 1.0);
const EYES: Material = Material::glow("Eyes", 0xffc030, 1.4);

const HEIGHT: f32 = 1.1;
const SIZE: Flier = Flier {
    trunk: Trunk {
        hips: vec3(0.0, HEIGHT, 0.0),
        waist: vec3(0.0, HEIGHT, 0.05),
        chest: vec3(0.0, HEIGHT, 0.2),
        neck: vec3(0.0, HEIGHT, 0.35),
    },
    wing: LimbSize { root: vec3(0.14, HEIGHT, 0.05), length: 0.75 },
};
/// Drawn hanging a little, so that a trailer's ripple moves it.
const TAIL: [Vec3; 4] =
    [vec3(0.0, HEIGHT, -0.45), vec3(0.0, 1.08, -0.75), vec3(0.05, 1.04, -1.05), vec3(0.16, 1.02, -1.35)];

const READY: Stance = Stance { hips: vec3(6.0, 0.0, 0.0), wings: Wing::new(2.0, 4.0, 0.0), ..Stance::REST };
const SWIM: Flight = Flight { speed: 3.0, seconds: 1.2, bob: 0.1, flap: 16.0, flutter: 10.0, carriage: READY };

/// It climbs with its wings high, and shows its pale belly.
const CLIMBING: Stance = Stance {
    shift: vec3(0.0, 0.9, -0.5),
    hips: vec3(-34.0, 0.0, 0.0),
    trail: vec3(14.0, 0.0, 0.0),
    wings: Wing::new(22.0, 18.0, -10.0),
    ..READY
};
const STUNG: Stance =
    Stance { shift: vec3(0.0, 0.15, -0.35), hips: vec3(-12.0, 14.0, 16.0), wings: Wing::new(26.0, 20.0, 0.0), ..READY };

const fn diving(ahead: f32, roll: f32) -> Stance {
    Stance { shift: vec3(0.0, -0.5, ahead), hips: vec3(16.0, 0.0, roll), wings: Wing::new(-4.0, -6.0, 60.0), ..READY }
}

pub fn build() -> Model {
    let (mut rig, wings) = SIZE.rig();
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 1.0);
    let mesh = body().at(Vec3::Y * HEIGHT).bound(rig.waist)
        + horn().mirrored().at(Vec3::Y * HEIGHT).bound(rig.head)
        + wings.bind(wing())
        + tail.bind(whip());

    let mut clips = vec![clips::hover(&rig, READY, &SWIM), clips::fly(&rig, &SWIM)];
    clips.extend(Blow::between(CLIMBING, diving(1.0, 0.0)).attack(&rig, READY));
    clips.extend([jolt(&rig, READY, STUNG), clips::keel_over(&rig, READY, vec3(0.0, 20.0, 176.0), 0.0)]);
    clips.extend(Blow::between(CLIMBING, diving(1.8, 28.0)).spell(&rig, READY));
    settled(rig.into_model(mesh, clips))
}

/// Blue above, paling toward a wing's tip, and white below.
fn countershaded(part: Mesh) -> Mesh {
    let back = |vertex: &Vertex| gradient(&BACK, vertex.position.x.abs());
    part.painted_by(back).where_faces(|face| face.normal.y < -0.2, |belly| belly.painted(BELLY))
}

/// `marks` cuts decals from a part's back, which it sees with +Y toward the tail.
fn marked(part: Mesh, marks: impl Fn(&Mesh) -> Mesh) -> Mesh {
    marks(&part.clone().turned([90.0, 0.0, 0.0])).turned([-90.0, 0.0, 0.0]) + part
}

fn body() -> Mesh {
    let trunk = ball([0.3, 0.62, 0.15], 18).tapered(|along| 1.0 + 0.45 * along).turned([90.0, 0.0, 0.0]);
    let trunk = trunk.warped(|point| point.with_z(point.z.min(0.54)));
    let mouth = ball([0.17, 0.045, 0.05], 8).painted(0x101038).at([0.0, 0.0, 0.53]);
    let marks = |back: &Mesh| {
        let chevron = line_on(back, &[[0.03, -0.1, 0.01], [0.13, -0.25, 0.045], [0.27, -0.3, 0.02]], 0.006);
        chevron.painted(BELLY).mirrored() + glowing(glint_on(back, [0.0, 0.12, 0.15]), STARS)
    };
    marked(countershaded(trunk), marks) + mouth
}

/// The left of the two lobes that flank its mouth, with the eye at its root.
fn horn() -> Mesh {
    let rings = [[0.2, 0.0, 0.36, 0.09], [0.25, 0.0, 0.6, 0.075], [0.22, -0.01, 0.78, 0.06], [0.12, -0.02, 0.88, 0.0]];
    let lobe = tube(Section::round(6), &rings).front(Vec3::Y).curved(2).mesh().uncapped().smooth();
    lobe.painted_by(|vertex| gradient(&[(0.5, BACK[1].1), (0.75, BELLY)], vertex.position.z))
        + glowing(ball([0.055, 0.055, 0.075], 8), EYES).at([0.27, 0.065, 0.46])
}

fn wing() -> Mesh {
    let ribs = [
        [0.0, -0.02, 0.11, 0.48],
        [0.28, 0.03, 0.075, 0.36],
        [0.58, 0.02, 0.045, 0.22],
        [0.84, -0.08, 0.025, 0.11],
        [1.04, -0.28, 0.0, 0.0],
    ];
    let fin = stack(Section::round(12), &ribs).curved(4).mesh().uncapped().smooth().turned([0.0, 0.0, -90.0]);
    let is_leading_edge = |face: &Vertex| !(1.0 / 12.0..11.0 / 12.0).contains(&face.uv.x);
    let stars = [
        [0.3, -0.1, 0.11],
        [0.56, 0.0, 0.085],
        [0.25, 0.19, 0.06],
        [0.76, 0.04, 0.05],
        [0.42, 0.15, 0.04],
        [0.47, -0.16, 0.04],
    ];
    let fin = countershaded(fin).where_faces(is_leading_edge, |edge| glowing(edge, AURORA));
    marked(fin, |back| glowing(stars.into_iter().map(|place| glint_on(back, place)).sum(), STARS))
}

fn whip() -> Mesh {
    let rings = [0, 1, 2, 3].map(|link| TAIL[link].extend([0.075, 0.045, 0.032, 0.022][link]).to_array());
    let cord = tube(Section::round(5), &rings).front(Vec3::Y).curved(3).mesh().smooth();
    cord.painted_by(|vertex| gradient(&BACK, vertex.uv.y / 2.5))
        + glowing(star(4, 0.15), STARS).turned([-90.0, 0.0, 0.0]).at(TAIL[3])
}
