//! The Druid as a bear: broad and honey brown, with her leaves grown over its shoulders.

use glam::{Vec3, vec3};

use super::greenwood::{CREAM, SPRING, SUMMER, antlers, blossom, eyes, garland, leaf, wreath};
use crate::clips::{self, Blow, Gait};
use crate::color::gradient;
use crate::figures::delvers::person::face::INK;
use crate::figures::delvers::person::{Dye, shaded};
use crate::figures::finish::settled;
use crate::figures::parts::{ear, foot, spike};
use crate::model::Model;
use crate::rig::plans::{Beast, LegSize};
use crate::rig::{Foot, Rig, Stance, Trunk};
use crate::shape::{Mesh, Section, Vertex, ball, rounded, stack, tube};
use crate::skeleton::Clip;

const FUR: Dye = [0x68381c, 0xbc7838];

const SIZE: Beast = Beast {
    trunk: Trunk {
        hips: vec3(0.0, 0.72, -0.38),
        waist: vec3(0.0, 0.76, -0.12),
        chest: vec3(0.0, 0.8, 0.16),
        neck: vec3(0.0, 0.92, 0.42),
    },
    foreleg: LegSize { root: vec3(0.33, 0.68, 0.2), ankle_height: 0.11, heel: 0.11, toe: 0.22 },
    hind_leg: LegSize { root: vec3(0.3, 0.68, -0.4), ankle_height: 0.11, heel: 0.11, toe: 0.22 },
};
const HEAD: Vec3 = vec3(0.0, 1.02, 0.6);

const READY: Stance = Stance {
    shift: vec3(0.0, -0.08, 0.0),
    head: vec3(-16.0, 0.0, 0.0),
    left_foot: Foot::flat(0.1, -0.08, 14.0),
    right_foot: Foot::flat(0.1, 0.02, 14.0),
    forefeet: [Foot::flat(0.14, 0.14, -8.0), Foot::flat(0.14, 0.04, -8.0)],
    ..Stance::REST
};

const LUMBER: Gait = Gait {
    speed: 3.8,
    seconds: 0.5,
    contact: 0.3,
    lift: 0.28,
    kick: 0.3,
    bob: 0.05,
    heft: 0.8,
    waddle: 7.0,
    twist: 6.0,
    swing: [0.0; 2],
    flutter: 0.0,
    carriage: Stance { shift: vec3(0.0, -0.22, 0.0), head: vec3(-12.0, 0.0, 0.0), ..Stance::REST },
};

pub fn build() -> Model {
    let (mut rig, forelegs, hind_legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.14, 0.06));
    let on_neck = |part: Mesh| part.scaled([1.22; 3]).at(HEAD);
    let mesh = rig.torso(body() + leaves())
        + on_neck(lower_jaw()).bound(jaw)
        + forelegs.bind(leg(0.2))
        + hind_legs.bind(leg(0.23));
    let mesh = shaded(mesh) + on_neck(head()).bound(rig.head);

    let [windup, attack] = maul().attack(&rig, READY);
    let (idle, run) = (clips::idle(&rig, READY, 3.2), clips::run(&rig, &LUMBER));
    let clips = vec![idle, run, windup, attack, roar(&rig), clips::flinch(&rig, READY), slump(&rig)];
    settled(rig.into_model(mesh, clips))
}

/// Up on its hind legs by so many degrees, with its eyes still ahead.
fn reared(degrees: f32, forefeet: [Foot; 2]) -> Stance {
    Stance {
        shift: vec3(0.0, -0.1, 0.05),
        hips: Vec3::X * -degrees,
        head: Vec3::X * (0.75 * degrees - 14.0),
        jaw: 30.0,
        forefeet,
        ..READY
    }
}

/// The right paw goes up and out, and rakes across whatever is ahead.
fn maul() -> Blow {
    let held = Stance {
        hips: vec3(-38.0, -12.0, -12.0),
        ..reared(38.0, [Foot::tucked(0.0, 0.3, 0.2), Foot::tucked(0.65, 0.85, 0.45)])
    };
    let landed = Stance {
        shift: vec3(0.0, -0.14, 0.55),
        hips: vec3(-6.0, 14.0, 6.0),
        head: vec3(-6.0, -10.0, 0.0),
        jaw: 16.0,
        left_foot: Foot::flat(0.1, 0.5, 14.0),
        right_foot: Foot { roll: 35.0, ..READY.right_foot },
        forefeet: [Foot::flat(0.3, 0.5, 0.0), Foot::tucked(-0.15, 0.4, 0.8)],
        ..READY
    };
    Blow::between(held, landed)
}

/// It stands to its full height with its paws wide, shakes its head, and drops.
fn roar(rig: &Rig) -> Clip {
    let standing = |shake: f32| Stance {
        head: vec3(30.0, 0.0, shake),
        jaw: 42.0,
        ..reared(68.0, [Foot::tucked(0.7, 0.5, 0.35); 2])
    };
    let dropped = Stance { shift: vec3(0.0, -0.24, 0.05), head: Vec3::ZERO, ..READY };
    let keys = [
        (0.0, READY),
        (0.16, standing(0.0)),
        (0.27, standing(14.0)),
        (0.42, standing(-14.0)),
        (0.57, dropped),
        (0.7, READY),
    ];
    rig.keyed("Cast", 50.0, &keys)
}

/// It rears once more, and rolls onto its side.
fn slump(rig: &Rig) -> Clip {
    let limp = |outward: f32, ahead: f32| Foot::tucked(outward, 0.15, ahead);
    let lying = |height: f32| Stance {
        shift: vec3(0.0, rig.drop_to(height), -0.1),
        hips: vec3(0.0, 0.0, -84.0),
        head: vec3(10.0, 0.0, -4.0),
        jaw: 18.0,
        left_foot: limp(-0.15, -0.3),
        right_foot: limp(-0.55, 0.1),
        forefeet: [limp(-0.15, 0.4), limp(-0.6, 0.15)],
        ..Stance::REST
    };
    let stricken = reared(34.0, [Foot::tucked(0.3, 0.4, 0.3); 2]);
    rig.keyed(
        "Death",
        30.0,
        &[(0.0, READY), (0.22, stricken), (0.6, lying(0.37)), (0.72, lying(0.46)), (0.9, lying(0.37))],
    )
}

fn furred(part: Mesh) -> Mesh {
    part.smooth().painted_by(|v| gradient(&[(-0.8, FUR[0]), (0.8, FUR[1])], v.normal.y))
}

fn body() -> Mesh {
    let rings = [
        [0.74, -0.8, 0.12],
        [0.74, -0.66, 0.34],
        [0.74, -0.38, 0.45],
        [0.76, -0.1, 0.44],
        [0.82, 0.16, 0.46],
        [0.9, 0.4, 0.34],
        [0.98, 0.56, 0.2],
    ];
    let trunk = tube(Section::round(14), &rings.map(|[y, z, radius]| [0.0, y, z, radius])).front(Vec3::Y).mesh();
    let bib = |v: &Vertex| v.position.distance(vec3(0.0, 0.42, 0.3)) - 0.3;
    furred(trunk).patched(bib, |chest| chest.painted(CREAM[0])) + furred(ball([0.11; 3], 6)).at([0.0, 0.88, -0.8])
}

/// A collar, and a ridge of leaves that thins out down the spine.
fn leaves() -> Mesh {
    let collar = wreath(12, 0.3, 0.3, 38.0, SPRING).at([0.0, 0.08, 0.0]) + wreath(11, 0.38, 0.3, 58.0, SUMMER);
    let sprig = |([x, y, z], dye): ([f32; 3], Dye)| leaf(0.2, 0.34, dye).turned([-86.0, -120.0 * x, 0.0]).at([x, y, z]);
    let ridge = [
        ([0.0, 1.31, 0.1], SPRING),
        ([0.1, 1.26, 0.02], SUMMER),
        ([-0.1, 1.26, 0.02], SUMMER),
        ([0.0, 1.23, -0.14], SPRING),
    ];
    collar.turned([66.0, 0.0, 0.0]).at([0.0, 0.92, 0.38])
        + ridge.into_iter().map(sprig).sum()
        + blossom(0.08).turned([-70.0, 20.0, 0.0]).at([0.26, 1.29, 0.2])
}

fn head() -> Mesh {
    let skull = furred(rounded([0.26, 0.22, 0.22], 0.15, 12));
    let muzzle =
        rounded([0.12, 0.085, 0.15], 0.3, 8).at([0.0, -0.06, 0.22]).graded(&[(-0.16, CREAM[0]), (0.0, CREAM[1])]);
    let nose = ball([0.062, 0.044, 0.045], 6).at([0.0, -0.01, 0.35]).painted(INK);
    let ear = ear(0.2, 0.19, 0.0, [FUR[0], CREAM[0]]).turned([-24.0, 10.0, -36.0]).at([0.17, 0.12, 0.02]);
    let fang = spike(0.022, 0.07).pointing(Vec3::NEG_Y).at([0.065, -0.125, 0.3]).painted(0xffffff);
    eyes(&skull, FUR[0])
        + skull
        + muzzle
        + nose
        + (ear + fang).mirrored()
        + antlers(0.28).at([0.0, 0.21, -0.08])
        + garland(0.06).turned([-62.0, 0.0, 0.0]).at([0.0, 0.205, 0.08])
}

fn lower_jaw() -> Mesh {
    rounded([0.1, 0.045, 0.16], 0.3, 8)
        .painted(CREAM[0])
        .where_faces(|face| face.normal.y > 0.8, |tongue| tongue.painted(0xc84c5c))
        .at([0.0, -0.165, 0.18])
}

fn leg(haunch: f32) -> Mesh {
    let rings = [[0.08, 0.135], [0.26, 0.14], [0.44, 0.17], [0.68, haunch], [0.86, haunch * 0.6]];
    let limb = stack(Section::round(8), &rings.map(|[y, radius]| [y, 0.0, radius * 0.92, radius])).mesh().smooth();
    let claw = |x: f32| spike(0.032, 0.13).pointing([x * 2.0, -0.05, 1.0]).at([x, 0.1, 0.18 - 0.3 * x.abs()]);
    let paw = foot(SIZE.foreleg.heel, SIZE.foreleg.toe, 0.145, 0.15).smooth();
    (limb + paw).graded(&[(0.0, FUR[0]), (0.95, FUR[1])])
        + [-0.085, 0.0, 0.085].into_iter().map(claw).sum::<Mesh>().painted(CREAM[1])
}
