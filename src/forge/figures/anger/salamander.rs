//! The salamander: a low, frilled lizard that carries a volcano on its back, and fires it like a mortar.

use glam::{Vec3, vec3};

use super::parts::flame;
use super::{ASH, BONE, EMBER, MAGMA, PLUM, SHADOW, SOOT};
use crate::clips::{self, Blow, Gait};
use crate::color::gradient;
use crate::figures::finish::settled;
use crate::figures::parts::{foot, glare, spike};
use crate::math::circle;
use crate::model::Model;
use crate::rig::plans::{Beast, LegSize};
use crate::rig::{Foot, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, glowing, lathe, sheet, stack, tube};

const FRILL: u32 = 0xd070d8;

const SIZE: Beast = Beast {
    trunk: Trunk {
        hips: vec3(0.0, 0.5, -0.3),
        waist: vec3(0.0, 0.5, -0.02),
        chest: vec3(0.0, 0.5, 0.3),
        neck: vec3(0.0, 0.56, 0.56),
    },
    foreleg: LegSize { root: vec3(0.32, 0.48, 0.28), ankle_height: 0.07, heel: 0.06, toe: 0.15 },
    hind_leg: LegSize { root: vec3(0.33, 0.48, -0.3), ankle_height: 0.07, heel: 0.06, toe: 0.15 },
};
const HEAD: Vec3 = vec3(0.0, 0.6, 0.74);
const TAIL: [Vec3; 4] = [vec3(0.0, 0.5, -0.46), vec3(0.0, 0.5, -0.76), vec3(0.08, 0.54, -1.02), vec3(0.2, 0.68, -1.22)];

const SPRAWLED: Foot = Foot::flat(0.42, 0.05, 32.0);
const READY: Stance = Stance {
    shift: vec3(0.0, -0.2, 0.0),
    head: vec3(-8.0, 0.0, 0.0),
    jaw: 6.0,
    left_foot: SPRAWLED,
    right_foot: SPRAWLED,
    forefeet: [SPRAWLED; 2],
    ..Stance::REST
};

const SCUTTLING: Foot = Foot::flat(0.26, 0.0, 18.0);
const SCUTTLE: Gait = Gait {
    speed: 3.0,
    seconds: 0.36,
    contact: 0.36,
    lift: 0.26,
    kick: 0.2,
    bob: 0.025,
    heft: 0.0,
    waddle: 3.0,
    twist: 10.0,
    swing: [0.0; 2],
    flutter: 10.0,
    carriage: Stance {
        shift: vec3(0.0, -0.34, 0.0),
        left_foot: SCUTTLING,
        right_foot: SCUTTLING,
        forefeet: [SCUTTLING; 2],
        ..READY
    },
};

/// It rears, and then bucks to tip the crater at its mark.
fn lob() -> Blow {
    let held = Stance {
        shift: vec3(0.0, -0.3, -0.35),
        hips: vec3(-26.0, 0.0, 0.0),
        torso: vec3(-8.0, 0.0, 0.0),
        head: vec3(10.0, 0.0, 0.0),
        jaw: 30.0,
        trail: vec3(22.0, 0.0, 0.0),
        forefeet: [Foot::tucked(0.4, 0.3, 0.3); 2],
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, -0.16, 0.42),
        hips: vec3(13.0, 0.0, 0.0),
        head: vec3(-26.0, 0.0, 0.0),
        jaw: 38.0,
        trail: vec3(16.0, 0.0, 0.0),
        forefeet: [Foot::flat(0.5, 0.5, 32.0); 2],
        ..READY
    };
    Blow::between(held, landed)
}

pub fn build() -> Model {
    let (mut rig, forelegs, hind_legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.06, -0.08));
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 1.0);

    let mesh = rig.torso(body())
        + volcano().at([0.0, 0.62, -0.1]).bound(rig.hips)
        + (head() + frill()).at(HEAD).bound(rig.head)
        + lower_jaw().at(HEAD).bound(jaw)
        + tail.bind(burning_tail())
        + forelegs.bind(leg(SIZE.foreleg))
        + hind_legs.bind(leg(SIZE.hind_leg));

    let mut clips = vec![clips::idle(&rig, READY, 2.6), clips::run(&rig, &SCUTTLE)];
    clips.extend(lob().attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), clips::keel_over(&rig, READY, vec3(0.0, 0.0, 112.0), 0.0)]);
    settled(rig.into_model(mesh.occluded(0.14, SHADOW), clips))
}

fn scaly(part: Mesh) -> Mesh {
    part.smooth().painted_by(|v| gradient(&[(-0.7, FRILL), (-0.1, ASH), (2.0, BONE)], v.normal.y))
}

fn body() -> Mesh {
    let rings = [[-0.54, 0.17], [-0.34, 0.24], [-0.04, 0.27], [0.28, 0.22], [0.5, 0.16], [0.68, 0.14]];
    let trunk = tube(Section::round(10), &rings.map(|[z, radius]| [0.0, 0.52, z, radius]));
    scaly(trunk.front(Vec3::Y).mesh().scaled([1.45, 1.0, 1.0]))
}

/// Lava brims in the crater, and runs down every other gully.
fn volcano() -> Mesh {
    let ridges = Section::radial(14, |turn| 1.0 + 0.09 * circle(turn * 7.0).x);
    let profile = [[0.38, 0.0], [0.31, 0.16], [0.22, 0.36], [0.24, 0.52], [0.18, 0.53], [0.15, 0.47], [0.0, 0.5]];
    let cone = lathe(ridges, &profile)
        .uncapped()
        .faceted()
        .graded(&[(0.0, PLUM), (0.35, SOOT)])
        .where_faces(|face| face.uv.y > 4.0, |crater| glowing(crater, EMBER));
    let runnel = |(yaw, length): (f32, f32)| {
        let slope = cone.clone().without(|face| face.uv.y > 3.0).turned([0.0, -yaw, 0.0]);
        slope.decal(&[[-0.055, 0.53], [0.0, 0.53 - length], [0.055, 0.53]], 0.008).turned([0.0, yaw, 0.0])
    };
    let lava = [(26.0, 0.46), (129.0, 0.5), (231.0, 0.4), (283.0, 0.5)].into_iter().map(runnel).sum();
    (glowing(lava, MAGMA) + cone).turned([8.0, 0.0, 0.0])
}

fn head() -> Mesh {
    let skull = scaly(ball([0.26, 0.18, 0.24], 10));
    let snout = scaly(ball([0.2, 0.075, 0.26], 8)).at([0.0, -0.06, 0.17]);
    let nostril = ball([0.025, 0.02, 0.035], 4).at([0.06, -0.015, 0.34]).painted(SOOT);
    let brow = spike(0.055, 0.26).pointing([0.5, 0.55, -1.0]).at([0.11, 0.13, 0.12]).painted(SOOT);
    glare(&skull, EMBER) + skull + snout + (nostril + brow).mirrored()
}

fn lower_jaw() -> Mesh {
    let chin = ball([0.2, 0.06, 0.28], 8).painted(ASH);
    chin.where_faces(|face| face.normal.y > 0.7, |maw| glowing(maw, MAGMA)).at([0.0, -0.13, 0.13])
}

/// A fan of skin on seven spines, swept back from behind the skull.
fn frill() -> Mesh {
    let ray = |across: f32| {
        let around = circle(0.53 - 0.56 * across);
        vec3(around.x * 0.56, around.y * 0.36, -0.22)
    };
    let web = sheet(12, 3, |uv| ray(uv.x) * (0.25 + 0.75 * uv.y) * (0.9 + 0.1 * circle(uv.x * 6.0).x))
        .painted_by(|v| gradient(&[(0.0, 0xa02818), (0.7, FRILL)], v.uv.y))
        .where_faces(|face| face.uv.y > 0.67, |rim| glowing(rim, EMBER))
        .thickened(0.02, |back| back);
    let spine = |index: usize| {
        let ray = ray(index as f32 / 6.0);
        spike(0.045, ray.length() * 1.22).pointing(ray).painted(SOOT)
    };
    (web + (0..7).map(spine).sum()).at([0.0, 0.02, -0.06])
}

fn burning_tail() -> Mesh {
    let rings = [0, 1, 2, 3].map(|link| [TAIL[link].x, TAIL[link].y, TAIL[link].z, [0.23, 0.2, 0.135, 0.05][link]]);
    let tail = scaly(tube(Section::round(8), &rings).front(Vec3::Y).curved(3).mesh().uncapped());
    let fin = |[x, y, z, radius]: [f32; 4]| {
        glowing(spike(0.08, 0.2), MAGMA).pointing([0.0, 1.0, -0.5]).at([x, y + radius * 0.8, z - 0.04])
    };
    tail.where_faces(|face| (face.uv.y * 3.0) as usize % 3 == 1, |band| band.painted(PLUM))
        + rings[..3].iter().copied().map(fin).sum()
        + flame(0.4).pointing([0.2, 1.0, -0.4]).at(TAIL[3] - Vec3::Y * 0.04)
}

fn leg(size: LegSize) -> Mesh {
    let rings = [[0.07, 0.065], [0.27, 0.09], [0.45, 0.125], [0.56, 0.07]].map(|[y, radius]| [y, 0.0, radius, radius]);
    let limb = stack(Section::round(6), &rings).mesh().smooth().graded(&[(0.05, PLUM), (0.35, ASH)]);
    let claw = |x: f32| spike(0.03, 0.1).pointing([x * 14.0, 0.45, 1.0]).at([x, 0.045, size.toe - 0.06]).painted(BONE);
    limb + foot(size.heel, size.toe, 0.09, 0.07).painted(ASH) + [-0.06, 0.0, 0.06].into_iter().map(claw).sum()
}
