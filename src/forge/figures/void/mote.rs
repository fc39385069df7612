//! The mote: a small, cross, five-pointed star that bares its teeth and sheds lesser stars behind it.

use glam::{Vec3, vec2, vec3};

use super::moves::{adrift, darted, drift, orb};
use super::parts::star;
use crate::clips::{Blow, Flight};
use crate::color::gradient;
use crate::figures::crypt::parts::top_lit;
use crate::figures::finish::{resized, settled};
use crate::figures::parts::{scowling_eye, spike};
use crate::material::Material;
use crate::math::ramp;
use crate::model::Model;
use crate::rig::Stance;
use crate::shape::{Mesh, Section, ball, glowing, lathe, tube};

const INK: u32 = 0x38102c;
/// It is shaded like any solid, but never falls dark.
const SHINE: Material = Material::glow("Shine", 0xc06000, 0.14);
const EMBER: u32 = 0xb83c14;
const SPARK: Material = Material::glow("Spark", 0x60e0ff, 1.2);
const WAKE: Material = Material::glow("Wake", 0x2878f0, 0.9);

const CENTRE: Vec3 = vec3(0.0, 1.0, 0.0);
const TAIL: [Vec3; 4] = [vec3(0.0, 0.9, -0.06), vec3(0.06, 0.7, -0.1), vec3(0.2, 0.52, -0.1), vec3(0.42, 0.4, -0.08)];

/// It leans back to show the camera its face.
const READY: Stance = Stance { head: vec3(-46.0, 0.0, 0.0), trail: vec3(6.0, 0.0, 0.0), ..Stance::REST };
const ZIPPING: Stance =
    Stance { hips: vec3(40.0, 0.0, 0.0), head: vec3(-90.0, 0.0, 0.0), trail: vec3(16.0, 0.0, 0.0), ..READY };

pub fn build() -> Model {
    let mut rig = orb(CENTRE);
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 1.0);
    let mesh = (body() + face()).at(CENTRE).bound(rig.head) + tail.bind(wake());
    // It winds itself up like a spring, and spins into its target.
    let wound = darted(READY, [0.2, -0.25], [-56.0, 0.0, 60.0]);
    let spin = Blow::between(wound, darted(READY, [-0.1, 0.65], [-56.0, 0.0, -110.0]));
    let flare = Blow::between(wound, darted(READY, [0.4, 0.1], [-50.0, 0.0, -144.0]));
    let clips = adrift(&rig, READY, &Flight { seconds: 0.6, flutter: 16.0, ..drift(ZIPPING) }, &spin, &flare);
    resized(settled(rig.into_model(mesh, clips)), 1.2)
}

/// Five stout, bevelled points, with five darker ones swept back between them.
fn body() -> Mesh {
    let point =
        lathe(Section::round(6), &[[0.17, 0.1], [0.175, 0.27], [0.055, 0.53], [0.0, 0.58]]).uncapped().faceted();
    let five = |part: Mesh| (0..5).map(|index| part.clone().turned([0.0, 0.0, 72.0 * index as f32])).sum::<Mesh>();
    let bright = point.clone().painted_by(|v| gradient(&[(-0.4, EMBER), (0.3, 0xf08818), (0.9, 0xffd040)], v.normal.z));
    // Dark at the root, so that the face stands out from them.
    let bright = bright.each_vertex(|v| v.color *= gradient(&[(0.27, 0xc87050), (0.53, 0xffffff)], v.position.y));
    let dark = point.scaled([0.8, 0.92, 0.8]).graded(&[(0.15, 0x701c18), (0.45, 0xe86018)]);
    let swept = dark.turned([-38.0, 0.0, 0.0]).turned([0.0, 0.0, 36.0]).at([0.0, 0.0, -0.04]);
    five(bright + swept).made_of(SHINE)
}

fn face() -> Mesh {
    // The mouth is a hollow, pressed into the ball.
    let gape =
        |at: Vec3| vec2(at.x / 0.15, (at.y + 0.1 + 1.6 * at.x * at.x) / 0.066).length_squared() + ramp(0.1, 0.0, at.z);
    let head = top_lit(ball([0.27, 0.26, 0.27], 24), [0xe07018, 0xffc838, 0xffe468]).made_of(SHINE);
    let head = head.patched(|v| gape(v.position) - 1.0, |mouth| mouth.painted(INK).made_of(Material::MATTE));
    let head = head.warped(|at| at - Vec3::Z * 0.06 * (1.0 - gape(at)).max(0.0));
    let eye = scowling_eye(0.078, SPARK, 0x701c18).turned([-10.0, 24.0, 0.0]).at([0.11, 0.055, 0.23]);
    let fang = spike(0.028, 0.08).pointing([0.0, -1.0, -0.1]).at([0.06, -0.05, 0.25]);
    head + (eye + fang).mirrored()
}

fn wake() -> Mesh {
    let rings = [0, 1, 2, 3].map(|link| TAIL[link].extend([0.13, 0.09, 0.05, 0.0][link]).to_array());
    let streak = tube(Section::round(10), &rings).curved(5).mesh().uncapped().smooth();
    let shed = |[x, y, radius]: [f32; 3]| star(5, radius).turned([-30.0, 0.0, 200.0 * x]).at([x, y, -0.04]);
    let stars = [[-0.14, 0.52, 0.08], [0.1, 0.36, 0.065], [0.5, 0.52, 0.075], [0.36, 0.26, 0.05]];
    glowing(streak, WAKE) + glowing(stars.into_iter().map(shed).sum(), SPARK)
}
