//! The looking glass: a dressing mirror on carved legs, with a sconce for each arm. Its back is bare planks.

use glam::{Vec3, vec3};

use super::parts::{candle, crescent, shard};
use super::{BERRY, BLUSH, CHAMPAGNE, GLASS, HONEY, MAGENTA, NIGHT, PEARL, SHADOW};
use crate::clips::{self, Blow, Gait, jolt};
use crate::figures::finish::{resized, settled};
use crate::figures::parts::{ellipse, foot, stud};
use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, extrude, glowing, lathe, rounded, stack, tube};

const WOOD: [u32; 3] = [0xb08458, 0x946a44, 0x5c3e2c];

/// The frame is stiff, so the waist and the chest are both at its foot.
const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.62, 0.0),
        waist: vec3(0.0, 0.66, 0.0),
        chest: vec3(0.0, 0.7, 0.0),
        neck: vec3(0.0, 2.3, 0.0),
    },
    arm: LimbSize { root: vec3(0.56, 1.3, 0.0), length: 0.46 },
    leg: LegSize { root: vec3(0.28, 0.62, 0.0), ankle_height: 0.12, heel: 0.11, toe: 0.18 },
};
const MIDDLE: Vec3 = vec3(0.0, 1.5, 0.0);
const OVAL: [f32; 2] = [0.52, 0.8];

const fn sconce(reach: [f32; 3]) -> Arm {
    Arm::new(reach, [0.0, 1.0, 0.2]).elbow([0.2, -1.0, 0.0])
}

const READY: Stance = Stance {
    shift: vec3(0.0, -0.12, 0.0),
    torso: vec3(-14.0, 0.0, 0.0),
    left_arm: sconce([0.85, -0.25, 0.25]),
    right_arm: sconce([0.85, -0.25, 0.25]),
    left_foot: Foot::flat(0.16, 0.06, 32.0),
    right_foot: Foot::flat(0.16, 0.06, 32.0),
    ..Stance::REST
};

const TOTTER: Gait = Gait {
    speed: 2.0,
    seconds: 0.5,
    contact: 0.45,
    lift: 0.3,
    kick: 0.2,
    bob: 0.04,
    heft: 0.0,
    waddle: 6.0,
    twist: 5.0,
    swing: [0.2; 2],
    flutter: 0.0,
    carriage: Stance {
        shift: vec3(0.0, -0.22, 0.0),
        left_foot: Foot::flat(0.04, 0.0, 14.0),
        right_foot: Foot::flat(0.04, 0.0, 14.0),
        ..READY
    },
};

const fn leaning(shift: [f32; 3], hips: f32, torso: f32, arm: Arm) -> Stance {
    Stance {
        shift: Vec3::from_array(shift),
        hips: vec3(hips, 0.0, 0.0),
        torso: vec3(torso, 0.0, 0.0),
        left_arm: arm,
        right_arm: arm,
        ..READY
    }
}

pub fn build() -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let carving = (frame() + backing()).at(MIDDLE).bound(rig.chest)
        + crest().at(SIZE.trunk.neck).bound(rig.head)
        + stand().bound(rig.hips)
        + arms.bind(bracket(), candlestick())
        + legs.bind(leg());
    let mesh = carving.occluded(0.1, SHADOW) + glass().at(MIDDLE).bound(rig.chest);

    let topple = Blow::between(
        leaning([0.0, -0.06, -0.2], -10.0, -24.0, sconce([0.7, 0.6, 0.2])),
        leaning([0.0, -0.4, 0.3], 34.0, 48.0, sconce([0.85, 0.2, -0.4])),
    );
    // The candles are brought round to the glass, and flung wide as it flashes.
    let flash = Blow::between(
        leaning([0.0, -0.36, -0.2], -8.0, -28.0, sconce([0.25, 0.1, 0.92])),
        leaning([0.0, -0.08, 0.25], 4.0, 4.0, sconce([0.9, 0.35, -0.1])),
    );
    let rattled =
        Stance { torso: vec3(-26.0, 14.0, 6.0), ..leaning([0.0, -0.18, -0.14], -4.0, 0.0, sconce([0.8, 0.4, 0.3])) };
    let mut clips = vec![clips::idle(&rig, READY, 3.0), clips::run(&rig, &TOTTER)];
    clips.extend(topple.attack(&rig, READY));
    clips.extend([jolt(&rig, READY, rattled), clips::topple(&rig, READY, 0.0)]);
    clips.extend(flash.spell(&rig, READY));
    // A head shorter than the Hostess.
    settled(resized(rig.into_model(mesh, clips), 0.88))
}

fn glass() -> Mesh {
    let pane = lathe(Section::round(20), &[[1.0, 0.0], [0.0, 0.0]]).uncapped().turned([90.0, 0.0, 0.0]);
    let pane = pane.scaled([OVAL[0], OVAL[1], 1.0]).at([0.0, 0.0, 0.04]).graded(&[(-0.9, BLUSH), (0.4, HONEY)]);
    let glint = |y: f32, width: f32| {
        pane.decal(&[[-0.6, y - 0.4], [0.6, y + 0.4], [0.6, y + 0.4 + width], [-0.6, y - 0.4 + width]], 0.004)
    };
    let eye = crescent(&pane, [0.0, 0.2], 0.36, 0.0, 0.38, 0.008).painted(NIGHT)
        + glowing(pane.decal(&ellipse([0.0, 0.2], [0.14, 0.16], 10), 0.012), MAGENTA)
        + pane.decal(&ellipse([0.0, 0.2], [0.04, 0.12], 6), 0.016).painted(NIGHT);
    eye + ((glint(-0.36, 0.16) + glint(-0.5, 0.06)).painted(0xffffff) + pane).made_of(GLASS)
}

fn frame() -> Mesh {
    let moulding = [[1.2, -0.04], [1.2, 0.06], [1.1, 0.12], [1.0, 0.09], [0.95, 0.03]];
    let hoop = lathe(Section::round(20), &moulding).uncapped().smooth().painted(PEARL);
    let hoop = hoop.where_faces(|face| face.uv.y > 3.0, |lip| lip.painted(BERRY));
    let curl = |turn: f32| {
        let at = circle(turn);
        ball([0.1, 0.1, 0.08], 6).painted(CHAMPAGNE).at([at.x * OVAL[0] * 1.2, at.y * OVAL[1] * 1.17, 0.06])
    };
    let curls: Mesh = [-0.16, -0.04, 0.05, 0.14].into_iter().map(curl).sum();
    (hoop.turned([90.0, 0.0, 0.0]).scaled([OVAL[0], OVAL[1] * 0.97, 1.0]) + curls.mirrored()).made_of(Material::METAL)
}

fn backing() -> Mesh {
    let board = extrude(&ellipse([0.0; 2], [OVAL[0] * 1.21, OVAL[1] * 1.18], 20), 0.08, 0.015).painted(WOOD[2]);
    let plank = |index: usize| {
        let (left, right) = (0.24 * index as f32 - 0.59, 0.24 * index as f32 - 0.37);
        board.decal(&[[left, -1.0], [right, -1.0], [right, 1.0], [left, 1.0]], 0.005).painted(WOOD[index % 2])
    };
    let batten = |y: f32| {
        extrude(&[[-0.48, y - 0.07], [0.48, y - 0.07], [0.48, y + 0.07], [-0.48, y + 0.07]], 0.06, 0.0).painted(WOOD[2])
    };
    let planks: Mesh = (0..5).map(plank).sum();
    (planks + board + (batten(0.42) + batten(-0.42)).at([0.0, 0.0, 0.06]))
        .turned([0.0, 180.0, 0.0])
        .at([0.0, 0.0, -0.06])
}

fn crest() -> Mesh {
    let ray = |(roll, length): (f32, f32)| shard(0.1, length).turned([0.0, 90.0, 0.0]).turned([0.0, 0.0, roll]);
    let rays: Mesh = [(-62.0, 0.34), (-30.0, 0.4), (0.0, 0.52), (30.0, 0.4), (62.0, 0.34)].into_iter().map(ray).sum();
    let boss = ball([0.17, 0.14, 0.1], 8).painted(CHAMPAGNE) + glowing(stud(0.085), MAGENTA).at([0.0, 0.0, 0.08]);
    (rays + boss).at([0.0, 0.08, 0.06])
}

fn stand() -> Mesh {
    rounded([0.42, 0.11, 0.17], 0.45, 8).graded(&[(-0.1, NIGHT), (0.08, BERRY)]).at([0.0, 0.6, 0.0])
}

fn bracket() -> Mesh {
    let rings = [
        [0.0, 0.0, 0.0, 0.06],
        [0.0, -0.14, 0.0, 0.04],
        [0.0, -0.23, 0.0, 0.065],
        [0.0, -0.32, 0.0, 0.04],
        [0.0, -0.5, 0.0, 0.045],
    ];
    tube(Section::round(5), &rings).mesh().uncapped().smooth().painted(CHAMPAGNE)
}

fn candlestick() -> Mesh {
    let pan = lathe(Section::round(8), &[[0.0, -0.08], [0.06, 0.0], [0.14, 0.06], [0.0, 0.04]]).painted(BERRY);
    (pan + candle(0.24).at([0.0, 0.04, 0.0])).turned([90.0, 0.0, 0.0]).at([0.0, -0.04, 0.02])
}

/// A cabriole leg on a claw foot.
fn leg() -> Mesh {
    let rings = [[0.1, 0.0, 0.07], [0.2, -0.02, 0.05], [0.36, 0.02, 0.085], [0.5, 0.05, 0.135], [0.66, 0.0, 0.09]];
    let shaft = stack(Section::round(8), &rings.map(|[y, z, radius]| [y, z, radius, radius])).mesh().uncapped();
    let toe = |x: f32| ball([0.045, 0.05, 0.07], 5).at([x, 0.075, 0.13]).painted(PEARL);
    (shaft + foot(SIZE.leg.heel, SIZE.leg.toe, 0.11, 0.13)).smooth().graded(&[(0.0, BLUSH), (0.4, PEARL)])
        + [-0.075, 0.0, 0.075].into_iter().map(toe).sum()
}
