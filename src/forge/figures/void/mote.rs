//! The mote: a small, cross, five-pointed star that bristles with spikes and sheds lesser stars behind it.

use glam::{Vec3, vec3};

use super::moves::{adrift, darted, drift, orb};
use super::parts::{line_on, star, starry};
use crate::clips::{Blow, Flight};
use crate::color::gradient;
use crate::figures::finish::{resized, settled};
use crate::figures::parts::{ellipse, spike};
use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::rig::Stance;
use crate::shape::{Mesh, Section, ball, glowing, lathe, tube};

const INK: u32 = 0x38102c;
/// It is shaded like any solid, but never falls dark.
const SHINE: Material = Material::glow("Shine", 0xc08000, 0.35);
const SPARK: Material = Material::glow("Spark", 0x60e0ff, 1.2);
const WAKE: Material = Material::glow("Wake", 0x2878f0, 0.9);

const CENTRE: Vec3 = vec3(0.0, 1.0, 0.0);
const TAIL: [Vec3; 4] = [vec3(0.0, 0.9, -0.06), vec3(0.06, 0.7, -0.1), vec3(0.2, 0.52, -0.1), vec3(0.42, 0.4, -0.08)];

/// It lies nearly on its back, or the camera would see it edge on from behind.
const READY: Stance = Stance { head: vec3(-68.0, 0.0, 0.0), trail: vec3(6.0, 0.0, 0.0), ..Stance::REST };
const ZIPPING: Stance =
    Stance { hips: vec3(40.0, 0.0, 0.0), head: vec3(-108.0, 0.0, 0.0), trail: vec3(16.0, 0.0, 0.0), ..READY };

pub fn build() -> Model {
    let mut rig = orb(CENTRE);
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 1.0);
    let mesh = (body() + face()).at(CENTRE).bound(rig.head) + tail.bind(wake());
    // It winds itself up like a spring, and spins into its target.
    let wound = darted(READY, [0.2, -0.25], [-72.0, 0.0, 60.0]);
    let spin = Blow::between(wound, darted(READY, [-0.1, 0.65], [-72.0, 0.0, -110.0]));
    let flare = Blow::between(wound, darted(READY, [0.4, 0.1], [-68.0, 0.0, -144.0]));
    let clips = adrift(&rig, READY, &Flight { seconds: 0.6, flutter: 16.0, ..drift(ZIPPING) }, &spin, &flare);
    resized(settled(rig.into_model(mesh, clips)), 1.2)
}

fn body() -> Mesh {
    let profile = [[0.0, -0.16], [0.24, -0.1], [0.48, 0.0], [0.24, 0.1], [0.0, 0.16]];
    let points = lathe(starry(5, 0.45), &profile).faceted().turned([-90.0, 0.0, 0.0]);
    let points = points.painted_by(|v| gradient(&[(0.1, 0xffe860), (0.5, 0xff9820)], v.position.truncate().length()));
    let thorns = |index: usize| {
        let between = circle(0.35 + index as f32 / 5.0);
        let bead = ball([0.03; 3], 10).at(between.extend(0.0) * 0.43);
        spike(0.05, 0.42).pointing(between.extend(0.0)) + bead + spike(0.07, 0.36).pointing(between.extend(-1.2))
    };
    points.made_of(SHINE) + glowing((0..5).map(thorns).sum(), SPARK)
}

fn face() -> Mesh {
    let cheeks = ball([0.215, 0.215, 0.19], 24).turned([90.0, 0.0, 0.0]).at([0.0, 0.0, 0.01]);
    let socket = [[0.025, 0.0], [0.07, -0.04], [0.135, -0.025], [0.165, 0.04], [0.15, 0.115], [0.025, 0.045]];
    let eye = cheeks.decal(&socket, 0.004).painted(INK) + cheeks.decal(&ellipse([0.095, 0.02], [0.022; 2], 8), 0.008);
    let scowl = line_on(&cheeks, &[[-0.07, -0.125, 0.008], [0.0, -0.09, 0.02], [0.07, -0.125, 0.008]], 0.004);
    eye.mirrored() + scowl.painted(INK) + cheeks.painted(0xfff088).made_of(SHINE)
}

fn wake() -> Mesh {
    let rings = [0, 1, 2, 3].map(|link| TAIL[link].extend([0.13, 0.09, 0.05, 0.0][link]).to_array());
    let streak = tube(Section::round(10), &rings).curved(5).mesh().uncapped().smooth();
    let shed = |[x, y, radius]: [f32; 3]| star(5, radius).turned([-30.0, 0.0, 200.0 * x]).at([x, y, -0.04]);
    let stars = [[-0.14, 0.52, 0.08], [0.1, 0.36, 0.065], [0.5, 0.52, 0.075], [0.36, 0.26, 0.05]];
    glowing(streak, WAKE) + glowing(stars.into_iter().map(shed).sum(), SPARK)
}
