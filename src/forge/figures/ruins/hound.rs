//! The War Hound: the orcs' mastiff, all chest and jaw, in a spiked collar and steel over a red caparison.

use glam::{Vec3, vec3};

use super::finished;
use super::moves::living;
use super::paints::{BONE, BRASS, IRON, LEATHER, Paint, RED, STEEL, VOID, coated, plated};
use crate::clips::{self, Gait};
use crate::figures::parts::{cuff, ear, foot, glare, horn, spike};
use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::rig::plans::{Beast, LegSize};
use crate::rig::{Foot, Rig, Stance, Trunk};
use crate::shape::{Mesh, Section, around, ball, extrude, rounded, sheet, stack, tube};
use crate::skeleton::Clip;

const FAWN: Paint = [0x74502c, 0xb88850, 0xe0b878];
const MUZZLE: Paint = [0x281c1c, 0x48342c, 0x745848];
const EYE: Material = Material::glow("Eye", 0xff7018, 1.5);

const SIZE: Beast = Beast {
    trunk: Trunk {
        hips: vec3(0.0, 0.56, -0.36),
        waist: vec3(0.0, 0.58, -0.12),
        chest: vec3(0.0, 0.62, 0.14),
        neck: vec3(0.0, 0.74, 0.32),
    },
    foreleg: LegSize { root: vec3(0.21, 0.52, 0.13), ankle_height: 0.08, heel: 0.06, toe: 0.15 },
    hind_leg: LegSize { root: vec3(0.16, 0.52, -0.38), ankle_height: 0.08, heel: 0.06, toe: 0.14 },
};
const HEAD: Vec3 = vec3(0.0, 0.82, 0.44);
const TAIL: [Vec3; 3] = [vec3(0.0, 0.62, -0.48), vec3(0.0, 0.7, -0.64), vec3(0.0, 0.9, -0.72)];

const READY: Stance = Stance {
    shift: vec3(0.0, -0.1, 0.0),
    head: vec3(-14.0, 0.0, 0.0),
    jaw: 12.0,
    left_foot: Foot::flat(0.12, -0.14, 12.0),
    right_foot: Foot::flat(0.12, -0.02, 12.0),
    forefeet: [Foot::flat(0.14, 0.12, 8.0), Foot::flat(0.14, 0.02, 8.0)],
    ..Stance::REST
};

const LOPE: Gait = Gait {
    speed: 3.4,
    seconds: 0.4,
    contact: 0.32,
    lift: 0.3,
    kick: 0.6,
    bob: 0.05,
    heft: 0.3,
    waddle: 3.0,
    twist: 5.0,
    swing: [0.0; 2],
    flutter: 10.0,
    carriage: Stance {
        shift: vec3(0.0, -0.2, 0.0),
        torso: vec3(6.0, 0.0, 0.0),
        head: vec3(-14.0, 0.0, 0.0),
        jaw: 14.0,
        ..Stance::REST
    },
};

pub fn build() -> Model {
    let (mut rig, forelegs, hind_legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.1, -0.02));
    let tail = rig.add_trailer("Tail", rig.hips, &TAIL, 1.2);
    let on_neck = |part: Mesh| part.scaled([0.88; 3]).at(HEAD);
    let whip = horn(Section::round(5), TAIL.map(Vec3::into), [0.06, 0.05]).front(Vec3::Y).mesh().smooth();
    let mesh = rig.torso(body() + barding())
        + collar().bound(rig.chest)
        + on_neck(head()).bound(rig.head)
        + on_neck(lower_jaw()).bound(jaw)
        + tail.bind(coated(whip, FAWN))
        + forelegs.bind(leg(SIZE.foreleg, 0.125))
        + hind_legs.bind(leg(SIZE.hind_leg, 0.135));

    let mut clips = living(&rig, READY, &LOPE, [clips::rear(&rig, READY), clips::pounce(&rig, READY)]);
    clips.push(drop_dead(&rig));
    finished(rig, mesh, clips)
}

/// Too heavy to be flipped like a rat, it rears with a yelp and falls on its side.
fn drop_dead(rig: &Rig) -> Clip {
    let rolled = |share: f32, height: f32| {
        let limp = |ahead: f32| Foot::tucked(-0.15 * share, 0.1, ahead);
        Stance {
            shift: vec3(0.0, height, -0.25),
            hips: vec3(-24.0 * (1.0 - share), 0.0, -90.0 * share),
            head: vec3(-20.0, -12.0 * share, 0.0),
            jaw: 26.0,
            left_foot: limp(-0.35),
            right_foot: limp(-0.05),
            forefeet: [limp(0.35), limp(0.1)],
            ..Stance::REST
        }
    };
    let floor = rig.drop_to(0.22);
    let keys = [
        (0.0, READY),
        (0.12, rolled(0.15, 0.2)),
        (0.3, rolled(1.0, floor)),
        (0.38, rolled(1.05, floor + 0.25)),
        (0.5, rolled(1.0, floor)),
    ];
    rig.keyed("Death", 40.0, &keys)
}

fn body() -> Mesh {
    let rings = [
        [0.0, 0.57, -0.55, 0.08],
        [0.0, 0.56, -0.4, 0.18],
        [0.0, 0.58, -0.2, 0.18],
        [0.0, 0.56, 0.02, 0.25],
        [0.0, 0.58, 0.18, 0.26],
        [0.0, 0.7, 0.32, 0.18],
        [0.0, 0.8, 0.42, 0.14],
    ];
    coated(tube(Section::round(10), &rings).front(Vec3::Y).mesh().smooth(), FAWN)
}

/// A vault over the back, from `z[0]` in front to `z[1]`, that reaches `arc` turns down either flank.
fn vault(z: [f32; 2], radii: [f32; 2], arc: f32, rows: usize) -> Mesh {
    sheet(8, rows, |uv| {
        let around = circle((2.0 * uv.x - 1.0) * arc) * (radii[0] + (radii[1] - radii[0]) * uv.y);
        vec3(around.y, 0.57 + around.x, z[0] + (z[1] - z[0]) * uv.y)
    })
}

fn barding() -> Mesh {
    let caparison = coated(vault([0.1, -0.46], [0.31, 0.235], 0.3, 3), RED)
        .where_faces(|face| !(0.125..0.875).contains(&face.uv.x), |border| border.painted(BRASS[1]))
        .thickened(0.02, |lining| lining.painted(RED[0]));
    let lame = |[z, radius]: [f32; 2]| {
        let plate = vault([z, z - 0.17], [radius, radius + 0.01], 0.11, 1).thickened(0.03, |under| under);
        plated(plate, IRON)
            + plated(spike(0.05, 0.16), STEEL).pointing([0.0, 1.0, -0.4]).at([0.0, 0.56 + radius, z - 0.09])
    };
    caparison + [[0.1, 0.33], [-0.07, 0.305], [-0.24, 0.28]].into_iter().map(lame).sum()
}

fn collar() -> Mesh {
    let barb = plated(spike(0.052, 0.16), STEEL).pointing(Vec3::Z).at([0.0, 0.06, 0.24]);
    (coated(cuff(10, 0.28, 0.25, 0.13), LEATHER) + around(9, barb)).pointing([0.0, 0.62, 0.8]).at([0.0, 0.67, 0.23])
}

fn head() -> Mesh {
    let skull = coated(rounded([0.24, 0.2, 0.22], 0.25, 10), FAWN);
    let snout = rounded([0.13, 0.07, 0.15], 0.4, 8).at([0.0, -0.06, 0.25]);
    let jowl = ball([0.06, 0.1, 0.12], 6).at([0.12, -0.11, 0.22]);
    let nose = ball([0.06, 0.04, 0.045], 6).at([0.0, -0.01, 0.38]).painted(VOID);
    let brow =
        tube(Section::round(4), &[[0.02, 0.06, 0.22, 0.025], [0.11, 0.11, 0.19, 0.035], [0.2, 0.13, 0.12, 0.02]]);
    let ear = ear(0.15, 0.24, 1.0, [MUZZLE[2], RED[0]]).turned([-8.0, 20.0, -22.0]).at([0.15, 0.12, -0.04]);
    let chamfron = extrude(&[[0.0, -0.17], [0.1, 0.0], [0.07, 0.13], [-0.07, 0.13], [-0.1, 0.0]], 0.04, 0.015);
    let chamfron = plated(chamfron.turned([-72.0, 0.0, 0.0]).at([0.0, 0.195, 0.06]), STEEL);
    let mask = coated(snout + (jowl + brow.mesh().smooth()).mirrored(), MUZZLE);
    glare(&skull, EYE) + skull + mask + nose + ear.mirrored() + chamfron
}

fn lower_jaw() -> Mesh {
    let bone = coated(rounded([0.125, 0.05, 0.21], 0.4, 8), MUZZLE)
        .where_faces(|face| face.normal.y > 0.8, |tongue| tongue.painted(RED[1]));
    let fang = spike(0.03, 0.14).pointing([0.25, 1.0, 0.15]).at([0.085, 0.02, 0.17]).painted(BONE[2]);
    (bone + fang.mirrored()).at([0.0, -0.18, 0.21])
}

fn leg(size: LegSize, haunch: f32) -> Mesh {
    let rings = [
        [0.08, 0.0, 0.058, 0.06],
        [0.22, 0.0, 0.06, 0.065],
        [0.32, 0.0, 0.078, 0.085],
        [0.48, 0.0, haunch * 0.75, haunch],
        [0.6, 0.0, haunch * 0.45, haunch * 0.7],
    ];
    coated(stack(Section::round(7), &rings).mesh().smooth(), FAWN) + coated(foot(size.heel, size.toe, 0.085, 0.1), FAWN)
}
