//! The manta: a ray that swims over nothing, with a piece of the night sky on its back.

use glam::{Vec3, vec3};

use super::parts::star;
use crate::clips::{self, Blow, Flight, jolt};
use crate::color::gradient;
use crate::figures::crypt::parts::{prong, top_lit};
use crate::figures::finish::settled;
use crate::figures::parts::{scowling_eye, spike};
use crate::material::Material;
use crate::math::{circle, spline};
use crate::model::Model;
use crate::rig::plans::{Flier, LimbSize};
use crate::rig::{Stance, Trunk, Wing};
use crate::shape::{Mesh, Section, ball, glowing, lathe, stack, tube};

const BACK: [(f32, u32); 3] = [(0.0, 0x2448c0), (0.5, 0x2c70e0), (1.0, 0x48c0f0)];
const HIDE: [u32; 3] = [0x141858, 0x1c308c, 0x3c78e8];
const RIDGE: [u32; 3] = [0x1c308c, 0x3c78e8, 0x98d0f8];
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

const READY: Stance = Stance { hips: vec3(-10.0, 0.0, 0.0), wings: Wing::new(2.0, 4.0, 0.0), ..Stance::REST };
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
    let mesh = (body() + face()).occluded(0.12, 0x404080).at(Vec3::Y * HEIGHT).bound(rig.waist)
        + horn().mirrored().at(Vec3::Y * HEIGHT).bound(rig.head)
        + wings.bind(wing())
        + tail.bind(whip());

    let mut clips = vec![clips::hover(&rig, READY, &SWIM), clips::fly(&rig, &SWIM)];
    clips.extend(Blow::between(CLIMBING, diving(1.0, 0.0)).attack(&rig, READY));
    clips.extend([jolt(&rig, READY, STUNG), clips::keel_over(&rig, READY, vec3(0.0, 20.0, 176.0), 0.0)]);
    clips.extend(Blow::between(CLIMBING, diving(1.8, 28.0)).spell(&rig, READY));
    settled(rig.into_model(mesh, clips))
}

/// Blue above, darkening down its flanks, and white below.
fn countershaded(part: Mesh) -> Mesh {
    top_lit(part, HIDE).where_faces(|face| face.normal.y < -0.6, |belly| belly.painted(BELLY))
}

/// A deep, humped trunk with a row of fins down its spine.
fn body() -> Mesh {
    let trunk = ball([0.33, 0.62, 0.26], 16).tapered(|along| 1.0 + 0.5 * along).turned([90.0, 0.0, 0.0]);
    let fin = |[y, z, size]: [f32; 3]| {
        let blade = prong(4, [[0.0; 3], [0.0, 0.5, -0.15], [0.0, 0.95, -0.7]], [0.45, 0.3]);
        top_lit(blade.scaled([0.6 * size, size, size]), RIDGE).at([0.0, y, z])
    };
    let fins = [[0.23, 0.14, 0.26], [0.2, -0.08, 0.3], [0.13, -0.3, 0.22]];
    countershaded(trunk.warped(|point| point.with_z(point.z.min(0.54)))) + fins.into_iter().map(fin).sum()
}

fn face() -> Mesh {
    let lips =
        lathe(Section::round(12), &[[0.2, -0.1], [0.22, 0.06], [0.18, 0.11], [0.14, 0.06], [0.0, 0.02]]).smooth();
    let lips = lips.painted(RIDGE[1]).where_faces(|face| face.uv.y > 2.0, |throat| throat.painted(0x180c30));
    let mouth = lips.scaled([1.05, 1.0, 0.62]).turned([68.0, 0.0, 0.0]).at([0.0, -0.03, 0.55]);
    let fang = |x: f32| spike(0.028, 0.11).pointing([0.0, -1.0, 0.6]).at([x, 0.1 - 0.25 * x, 0.61]);
    let eye = scowling_eye(0.095, EYES, HIDE[0]).turned([-44.0, 24.0, 0.0]).at([0.155, 0.195, 0.42]);
    mouth + (eye + fang(0.045) + fang(0.12)).mirrored()
}

/// The left of the two lobes that flank its mouth.
fn horn() -> Mesh {
    let rings =
        [[0.24, 0.0, 0.34, 0.11], [0.33, -0.02, 0.58, 0.09], [0.3, -0.06, 0.8, 0.065], [0.17, -0.02, 0.95, 0.0]];
    let lobe = tube(Section::round(6), &rings).front(Vec3::Y).curved(2).mesh().uncapped().creased(40.0);
    lobe.painted_by(|vertex| gradient(&[(0.4, HIDE[1]), (0.65, RIDGE[1]), (0.95, BELLY)], vertex.position.z))
}

/// Thick and arched, with a rolled leading edge, ribs across it, and a star set between each two.
fn wing() -> Mesh {
    // How far out, how far ahead, half the thickness and half the breadth.
    const RIBS: [[f32; 4]; 5] = [
        [0.0, -0.02, 0.17, 0.46],
        [0.28, 0.03, 0.12, 0.36],
        [0.58, 0.02, 0.08, 0.24],
        [0.84, -0.08, 0.05, 0.13],
        [1.04, -0.28, 0.0, 0.0],
    ];
    // A place on its back, from a `chord` of 1 at the leading edge to -1 at the trailing one.
    let on_back = |along: f32, chord: f32| {
        let [out, ahead, thick, broad] = [0, 1, 2, 3].map(|part| spline(&RIBS.map(|rib| rib[part]), along));
        vec3(out, thick * (1.0 - chord * chord).sqrt(), ahead + broad * chord)
    };
    let ridge =
        |rings: &[[f32; 4]]| top_lit(tube(Section::round(5), rings).front(Vec3::Y).curved(2).mesh().smooth(), RIDGE);
    let ring = |along: f32, chord: f32, radius: f32| on_back(along, chord).extend(radius).to_array();
    let spar = ridge(&[0.4, 1.0, 2.0, 3.0, 4.0].map(|along| ring(along, 0.9, 0.085 - 0.019 * along)));
    let rib = |along: f32| {
        let tip = (on_back(along + 0.45, -1.0) - Vec3::Z * 0.14).extend(0.0).to_array();
        ridge(&[ring(along, 0.8, 0.04), ring(along + 0.1, 0.0, 0.036), ring(along + 0.3, -0.75, 0.03), tip])
    };
    let gem = |[along, chord, radius]: [f32; 3]| {
        star(4, radius).turned([-90.0, 0.0, 0.0]).at(on_back(along, chord) + Vec3::Y * 0.02)
    };
    let gems = [[1.4, 0.15, 0.085], [1.55, -0.5, 0.05], [2.25, 0.0, 0.06]];
    let fin = stack(Section::round(12), &RIBS).curved(3).mesh().uncapped().smooth().turned([0.0, 0.0, -90.0]);
    let fin = countershaded(fin).each_vertex(|vertex| vertex.color *= 0.4);
    let fin = fin.where_faces(|face| (face.uv.x - 0.5).abs() < 1.0 / 12.0, |edge| glowing(edge, AURORA));
    let wing =
        fin + spar + [0.8, 1.7, 2.55].into_iter().map(rib).sum() + glowing(gems.into_iter().map(gem).sum(), STARS);
    wing.warped(|point| point + Vec3::Y * 0.13 * circle(0.62 * point.x).y)
}

fn whip() -> Mesh {
    let rings = [0, 1, 2, 3].map(|link| TAIL[link].extend([0.075, 0.045, 0.032, 0.022][link]).to_array());
    let cord = tube(Section::round(5), &rings).front(Vec3::Y).curved(3).mesh().smooth();
    cord.painted_by(|vertex| gradient(&BACK, vertex.uv.y / 2.5))
        + glowing(star(4, 0.15), STARS).turned([-90.0, 0.0, 0.0]).at(TAIL[3])
}
