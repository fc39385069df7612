//! The drummer: a squat, horned ape behind a war drum as big as itself.

use glam::{Affine3, Vec3, vec3};

use super::{ASH, BONE, EMBER, MAGMA, ORCHID, PLUM, SHADOW, SOOT};
use crate::clips::{self, Blow, Gait};
use crate::figures::finish::settled;
use crate::figures::parts::{dagged, foot, glare, gripped, horn, spike};
use crate::math::circle;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Prop, Rig, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, around, ball, glowing, lathe, rounded, stack, tube};
use crate::skeleton::Clip;

/// The ape stands behind the origin, and the drum hangs before it.
const BACK: f32 = -0.32;
const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.55, BACK),
        waist: vec3(0.0, 0.7, BACK),
        chest: vec3(0.0, 1.0, BACK),
        neck: vec3(0.0, 1.32, BACK + 0.12),
    },
    arm: LimbSize { root: vec3(0.48, 1.2, BACK), length: 0.78 },
    leg: LegSize { root: vec3(0.24, 0.55, BACK), ankle_height: 0.11, heel: 0.11, toe: 0.22 },
};
const HEAD: Vec3 = vec3(0.0, 1.48, BACK + 0.2);
const FIST: f32 = 0.26;

const POISED: Arm = Arm::new([0.4, 0.05, 0.55], [-0.25, 0.9, 0.5]).elbow([1.0, -0.6, -0.3]);
const RAISED: Arm = Arm::new([0.4, 0.8, 0.1], [0.2, 0.6, -0.8]).elbow([1.0, 0.0, 0.3]);
const BEATING: Arm = Arm::new([0.12, -0.05, 0.62], [-0.65, -0.1, 0.7]).elbow([1.0, 0.1, -0.4]);

const READY: Stance = Stance {
    shift: vec3(0.0, -0.14, 0.0),
    torso: vec3(6.0, 0.0, 0.0),
    head: vec3(-24.0, 0.0, 0.0),
    jaw: 6.0,
    left_arm: POISED,
    right_arm: POISED,
    left_foot: Foot::flat(0.24, 0.0, 26.0),
    right_foot: Foot::flat(0.24, 0.0, 26.0),
    ..Stance::REST
};

const MARCH: Gait = Gait {
    speed: 2.4,
    seconds: 0.44,
    contact: 0.4,
    lift: 0.32,
    kick: 0.2,
    bob: 0.05,
    heft: 0.6,
    waddle: 8.0,
    twist: 6.0,
    swing: [0.25; 2],
    flutter: 0.0,
    carriage: Stance {
        shift: vec3(0.0, -0.24, 0.0),
        left_foot: Foot::flat(0.08, 0.0, 14.0),
        right_foot: Foot::flat(0.08, 0.0, 14.0),
        ..READY
    },
};

/// At rest it keeps time, with one hand and then the other.
fn tattoo(rig: &Rig) -> Clip {
    const SECONDS: f32 = 1.1;
    rig.clip("Idle", SECONDS, 22.0, |time| {
        let beat = circle(time / SECONDS).y;
        let tap = |side: f32| READY.blend(Stance { left_arm: BEATING, ..READY }, (beat * side).max(-0.3)).left_arm;
        Stance {
            shift: READY.shift - Vec3::Y * 0.08 * beat * beat,
            torso: READY.torso + vec3(5.0 * beat * beat, -7.0 * beat, 0.0),
            head: READY.head + vec3(0.0, 5.0, 7.0) * beat,
            left_arm: tap(1.0),
            right_arm: tap(-1.0),
            ..READY
        }
    })
}

fn boom() -> Blow {
    let held = Stance {
        shift: vec3(0.0, -0.06, -0.1),
        torso: vec3(-18.0, 0.0, 0.0),
        head: vec3(-14.0, 0.0, 0.0),
        jaw: 30.0,
        left_arm: RAISED,
        right_arm: RAISED,
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, -0.3, 0.0),
        torso: vec3(14.0, 0.0, 0.0),
        head: vec3(-42.0, 0.0, 0.0),
        jaw: 36.0,
        left_arm: BEATING,
        right_arm: BEATING,
        ..READY
    };
    Blow::between(held, landed)
}

/// One mallet comes over the drum, at whoever is beyond it.
fn club() -> Blow {
    let held = Stance {
        shift: vec3(0.0, -0.14, -0.25),
        torso: vec3(-16.0, -34.0, 0.0),
        head: vec3(-6.0, 28.0, 0.0),
        right_arm: RAISED,
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, -0.18, 0.5),
        hips: vec3(6.0, 12.0, 0.0),
        torso: vec3(22.0, 34.0, 0.0),
        head: vec3(-40.0, -34.0, 0.0),
        jaw: 28.0,
        left_arm: Arm::new([0.7, 0.0, 0.1], [0.3, 1.0, 0.3]),
        right_arm: Arm::new([0.42, 0.25, 0.85], [0.3, 0.3, 1.0]).elbow([0.6, -1.0, 0.0]),
        left_foot: Foot::flat(0.24, 0.6, 20.0),
        ..READY
    };
    Blow::between(held, landed)
}

pub fn build() -> Model {
    let (mut rig, arms, legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.12, 0.0));
    let mesh = head().at(HEAD).bound(rig.head)
        + lower_jaw().at(HEAD).bound(jaw)
        + rig.torso(body().at(Vec3::Z * BACK))
        + arms.bind(arm(), paw())
        + legs.bind(leg());

    let mut clips = vec![tattoo(&rig), clips::run(&rig, &MARCH)];
    clips.extend(club().attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), clips::topple(&rig, READY, 0.0)]);
    clips.extend(boom().spell(&rig, READY));
    let mut model = settled(rig.into_model(mesh.occluded(0.14, SHADOW), clips));

    let dropped = placed([0.0, 40.0, 0.0], [0.35, 0.3, 0.7]);
    Prop {
        name: "Drum",
        parent: "Hips",
        offset: vec3(0.0, 0.06, 0.74),
        mesh: drum().scaled([1.15, 1.0, 1.15]),
        dropped,
    }
    .attach(&mut model, |moment| moment.carried * Affine3::from_translation(Vec3::Y * -0.04 * moment.struck()));
    model
}

/// Drawn about its middle, with a burning sun on its skin.
fn drum() -> Mesh {
    let profile =
        [[0.33, -0.3], [0.38, -0.22], [0.48, 0.0], [0.48, 0.18], [0.52, 0.2], [0.52, 0.28], [0.45, 0.29], [0.0, 0.29]];
    let shell = lathe(Section::round(16), &profile).creased(50.0).painted(ORCHID);
    let shell = shell
        .where_faces(|face| !(1.0..3.0).contains(&face.uv.y), |hoop| hoop.painted(BONE))
        .where_faces(|face| face.uv.y > 6.0, |skin| skin.painted(BONE));
    let rays = Section::radial(16, |turn| 1.0 + 0.3 * circle(turn * 8.0).x);
    let disc = |section, radius, y| lathe(section, &[[radius, y], [0.0, y]]).uncapped();
    let sun = glowing(disc(rays, 0.24, 0.295), MAGMA) + glowing(disc(Section::round(8), 0.11, 0.3), EMBER);
    let cord = [[0.0, 0.2, 0.5, 0.022], [0.09, 0.0, 0.49, 0.022], [0.15, -0.22, 0.36, 0.022]];
    let cord = tube(Section::round(3), &cord).mesh().uncapped().smooth().mirrored();
    let fang = spike(0.05, 0.15).pointing([0.0, 0.5, 1.0]).at([0.0, 0.23, 0.5]);
    shell + sun + around(8, (cord + fang).painted(BONE))
}

fn body() -> Mesh {
    let rings = [
        [0.42, 0.0, 0.24, 0.2],
        [0.65, 0.02, 0.36, 0.3],
        [1.0, 0.0, 0.45, 0.33],
        [1.26, -0.02, 0.44, 0.3],
        [1.42, 0.0, 0.2, 0.16],
    ];
    let trunk = stack(Section::round(10), &rings).mesh().smooth().graded(&[(0.4, PLUM), (1.0, ASH)]);
    let mane = dagged(8, 0.16, &[[1.5, 0.16, 0.14], [1.38, 0.42, 0.32], [1.16, 0.53, 0.4]]);
    let belt = trunk.strap([0.0, 0.7, 0.0], Vec3::Y, 0.13, 0.025).painted(ORCHID);
    let ridge = |y: f32| glowing(spike(0.07, 0.24), MAGMA).pointing([0.0, y - 0.7, -0.7]).at([0.0, y, -0.29]);
    trunk
        + belt
        + mane.graded(&[(1.05, BONE), (1.3, ASH), (1.55, PLUM)]).at([0.0, 0.0, -0.04])
        + ridge(1.36)
        + ridge(1.16)
}

fn head() -> Mesh {
    let skull = ball([0.27, 0.24, 0.25], 10).painted(ASH);
    let skull = skull.where_faces(|face| face.position.z > 0.08 && face.position.y < 0.14, |bare| bare.painted(ORCHID));
    let muzzle = ball([0.19, 0.1, 0.16], 8).painted(ORCHID).at([0.0, -0.1, 0.18]);
    let nostril = ball([0.028, 0.02, 0.03], 4).painted(SOOT).at([0.045, -0.025, 0.27]);
    let brow = ball([0.14, 0.045, 0.08], 6).painted(SOOT).turned([0.0, 20.0, 20.0]).at([0.12, 0.125, 0.17]);
    let ear = ball([0.1, 0.11, 0.04], 6).painted(ORCHID).at([0.31, 0.0, 0.0]);
    let horn = horn(Section::round(5), [[0.14, 0.15, 0.0], [0.21, 0.27, 0.02], [0.19, 0.4, 0.08]], [0.08, 0.06]);
    let horn = horn.mesh().uncapped().smooth().graded(&[(0.15, SOOT), (0.3, BONE)]);
    (glare(&skull, EMBER) + skull + muzzle + (nostril + brow + ear + horn).mirrored()).scaled([1.1; 3])
}

fn lower_jaw() -> Mesh {
    let chin =
        ball([0.22, 0.08, 0.2], 8).painted(ASH).where_faces(|face| face.normal.y > 0.7, |maw| glowing(maw, MAGMA));
    let tusk = spike(0.045, 0.19).pointing([0.3, 1.0, 0.25]).at([0.14, 0.0, 0.12]).painted(BONE);
    (chin + tusk.mirrored()).at([0.0, -0.22, 0.19])
}

fn arm() -> Mesh {
    let rings = [[-0.8, 0.11], [-0.56, 0.17], [-0.39, 0.12], [-0.1, 0.19], [0.08, 0.15], [0.15, 0.0]];
    let limb = stack(Section::round(7), &rings.map(|[y, radius]| [y, 0.0, radius, radius])).mesh().uncapped();
    limb.smooth().graded(&[(-0.7, PLUM), (-0.1, ASH)])
        + lathe(Section::round(7), &[[0.145, 0.0], [0.18, 0.12]]).painted(SOOT).at([0.0, -0.79, 0.0])
}

/// A fist round a mallet, whose head is a live coal.
fn paw() -> Mesh {
    let haft = lathe(Section::round(5), &[[0.06, -0.2], [0.035, -0.12], [0.04, 0.36]]).smooth().painted(BONE);
    let coal = glowing(ball([0.14; 3], 8), MAGMA).where_faces(|face| face.uv.y < 1.0, |cup| glowing(cup, EMBER));
    rounded([0.13, 0.14, 0.14], 0.3, 8).painted(ORCHID).at([0.0, -0.13, 0.0])
        + gripped(haft + coal.at([0.0, 0.44, 0.0]), FIST)
}

fn leg() -> Mesh {
    let rings = [[0.1, 0.09], [0.32, 0.14], [0.5, 0.17], [0.64, 0.1]].map(|[y, radius]| [y, 0.0, radius, radius]);
    stack(Section::round(6), &rings).mesh().uncapped().smooth().painted(PLUM)
        + foot(SIZE.leg.heel, SIZE.leg.toe, 0.13, 0.12).smooth().painted(ORCHID)
}
