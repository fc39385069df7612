//! The mask: a porcelain smile with nobody behind it, and two gloves with nobody in them.

use glam::{Vec2, Vec3, vec3};

use super::parts::{crescent, plume, tear};
use super::{BERRY, BLUSH, CHAMPAGNE, HONEY, MAGENTA, NIGHT, PEARL, ROSE, SHADOW};
use crate::clips::{self, Blow, Flight};
use crate::color::gradient;
use crate::figures::finish::settled;
use crate::figures::parts::{cuff, ellipse, stud};
use crate::math::{circle, spline};
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Arm, Rig, Side, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, glowing, lathe, sheet, tube};
use crate::skeleton::Clip;

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, 1.0, 0.0),
        waist: vec3(0.0, 1.1, 0.0),
        chest: vec3(0.0, 1.2, 0.0),
        neck: vec3(0.0, 1.35, 0.0),
    },
    arm: LimbSize { root: vec3(0.3, 1.15, 0.0), length: 0.7 },
};
const FACE: Vec3 = vec3(0.0, 1.4, 0.0);
/// It leans back by so many degrees, to smile at the camera.
const TILT: f32 = -30.0;
/// The left ribbon, from the temple.
const RIBBON: [Vec3; 4] =
    [vec3(0.42, 1.5, -0.1), vec3(0.5, 1.32, -0.45), vec3(0.36, 1.1, -0.8), vec3(0.46, 0.86, -1.15)];

const fn glove(reach: [f32; 3]) -> Arm {
    Arm::new(reach, [-1.0, 0.3, 0.2]).elbow([0.3, 0.0, -1.0])
}

const READY: Stance =
    Stance { left_arm: glove([0.5, -0.02, 0.24]), right_arm: glove([0.5, -0.02, 0.24]), ..Stance::REST };

const DRIFT: Flight = Flight {
    speed: 3.5,
    seconds: 1.2,
    bob: 0.14,
    flap: 0.0,
    flutter: 14.0,
    carriage: Stance {
        hips: vec3(12.0, 0.0, 0.0),
        head: vec3(-8.0, 0.0, 0.0),
        trail: vec3(6.0, 0.0, 0.0),
        left_arm: glove([0.45, 0.0, 0.6]),
        right_arm: glove([0.45, 0.0, 0.6]),
        ..READY
    },
};

const fn gesture(shift: [f32; 3], head: [f32; 3], arm: Arm) -> Stance {
    Stance { shift: Vec3::from_array(shift), head: Vec3::from_array(head), left_arm: arm, right_arm: arm, ..READY }
}

/// Both gloves rake inward, and cross.
const SLASH: Blow = Blow {
    held: gesture([0.0, 0.3, -0.4], [-8.0, 0.0, 14.0], glove([0.7, 0.66, -0.1]).elbow([0.3, -1.0, -0.5])),
    passing: gesture([0.0, 0.15, 0.1], [4.0, 0.0, 0.0], glove([0.55, 0.3, 0.76])),
    landed: gesture([0.0, -0.1, 0.65], [12.0, 0.0, -12.0], glove([-0.3, -0.25, 0.9]).elbow([1.0, 0.4, 0.0])),
};

/// It hides its eyes, and then is somewhere else.
const PEEKABOO: Blow = Blow {
    held: gesture(
        [0.0, -0.4, 0.0],
        [8.0, 0.0, 0.0],
        Arm::new([-0.06, 0.06, 0.42], [1.0, 0.3, 0.0]).elbow([0.1, -1.0, 0.0]),
    ),
    passing: gesture([0.0, 0.0, 0.1], [0.0, 0.0, 8.0], glove([0.5, 0.2, 0.6]).elbow([0.3, -1.0, 0.0])),
    landed: gesture([0.0, 0.45, 0.2], [-10.0, 0.0, 20.0], glove([0.88, 0.35, 0.1]).elbow([0.3, -1.0, -0.4])),
};

/// It spins, and drops face up.
fn clatter(rig: &Rig) -> Clip {
    let arm = Arm::new([0.9, -0.3, -0.05], [0.0, 1.0, 0.0]).elbow([0.0, -1.0, 0.0]);
    let falling = |share: f32, height: f32| Stance {
        hips: vec3(-88.0, 380.0, 0.0) * share,
        trail: Vec3::X * -46.0 * share,
        ..gesture([0.0, height, 0.0], [-0.6 * TILT * share, 0.0, 0.0], arm)
    };
    let floor = rig.drop_to(0.0);
    let keys = [
        (0.0, READY),
        (0.18, falling(0.3, 0.5)),
        (0.46, falling(1.0, floor)),
        (0.56, falling(0.96, floor + 0.5)),
        (0.68, falling(1.0, floor)),
    ];
    rig.keyed("Death", 40.0, &keys)
}

pub fn build() -> Model {
    let (mut rig, arms) = SIZE.rig();
    let left = rig.add_trailer("Ribbon.L", rig.head, &RIBBON, 1.0);
    let right = rig.add_trailer("Ribbon.R", rig.head, &RIBBON.map(|point| point.with_x(-point.x)), 0.8);

    let mesh = (face() + crest() + bow()).turned([TILT, 0.0, 0.0]).at(FACE).bound(rig.head)
        + Side::BOTH.into_iter().map(|side| arms.hand(side, talons())).sum();
    let mesh = mesh.occluded(0.08, SHADOW) + left.bind(ribbons()) + right.bind(ribbons().flipped());

    let mut clips = vec![clips::hover(&rig, READY, &DRIFT), clips::fly(&rig, &DRIFT)];
    clips.extend(SLASH.attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), clatter(&rig)]);
    clips.extend(PEEKABOO.spell(&rig, READY));
    settled(rig.into_model(mesh, clips))
}

fn face() -> Mesh {
    let shell = sheet(10, 10, |uv| {
        let across = circle((0.5 - uv.x) * 0.42 + 0.25);
        let width = spline(&[0.09, 0.32, 0.43, 0.46, 0.46, 0.48], uv.y * 5.0);
        let depth = spline(&[0.12, 0.22, 0.26, 0.27, 0.25, 0.17], uv.y * 5.0);
        // The brow rises to a horn at either temple.
        let horn = 0.13 * uv.y * uv.y * uv.y * across.x * across.x;
        vec3(across.x * width, uv.y * 1.0 - 0.56 + horn, across.y * depth - 0.08)
    });
    let shell = shell.smooth().graded(&[(-0.7, CHAMPAGNE), (-0.2, PEARL)]);
    let features = |surface: &Mesh| {
        let eye = |width, thickness, lift| crescent(surface, [0.21, 0.08], width, -0.09, thickness, lift).mirrored();
        let grin = |width, y, sag, thickness, lift| crescent(surface, [0.0, y], width, sag, thickness, lift);
        (eye(0.155, 0.15, 0.004) + grin(0.33, -0.1, 0.21, 0.22, 0.004)).painted(NIGHT)
            + glowing(eye(0.1, 0.06, 0.009).at([0.0, 0.0, 0.002]) + grin(0.22, -0.21, 0.11, 0.09, 0.009), MAGENTA)
    };
    let blush = shell.decal(&ellipse([0.33, -0.03], [0.06, 0.05], 6), 0.003).painted(ROSE);
    let brow = crescent(&shell, [0.22, 0.29], 0.13, -0.06, 0.04, 0.004).painted(BERRY);
    let nose = ball([0.055, 0.11, 0.08], 6).painted(PEARL).at([0.0, -0.02, 0.19]);
    let rosette = ball([0.1; 3], 6).painted(BERRY) + glowing(stud(0.06), MAGENTA).at([0.0, 0.0, 0.08]);
    features(&shell)
        + tear(&shell, [0.19, 0.06], 0.17)
        + nose
        + (blush + brow + rosette.at([0.47, 0.14, -0.04])).mirrored()
        + shell.thickened(0.045, |hollow| hollow.graded(&[(-0.4, BERRY), (0.5, BLUSH)]))
}

fn crest() -> Mesh {
    let feather = |(roll, length, tip): (f32, f32, u32)| plume(length, [BERRY, tip]).turned([0.0, 0.0, roll]);
    let feathers: Mesh = [(-34.0, 0.44, BLUSH), (0.0, 0.58, HONEY), (34.0, 0.44, BLUSH)].into_iter().map(feather).sum();
    (feathers + glowing(stud(0.07), MAGENTA).at([0.0, 0.04, 0.07])).at([0.0, 0.38, 0.04])
}

/// It is tied on, round no head. This is what names it from behind.
fn bow() -> Mesh {
    let band = [[0.46, 0.14, -0.06, 0.05], [0.36, 0.22, -0.3, 0.05], [0.0, 0.28, -0.44, 0.05]];
    let band = tube(Section::round(4), &band).front(Vec3::Y).curved(2).mesh().uncapped().smooth().painted(BERRY);
    let lobe =
        lathe(Section::round(6), &[[0.04, 0.0], [0.16, 0.26], [0.12, 0.36], [0.0, 0.33]]).scaled([1.0, 1.0, 0.55]);
    let lobe = lobe.smooth().graded(&[(0.0, BERRY), (0.25, ROSE)]).turned([0.0, 0.0, -78.0]).turned([60.0, 0.0, 0.0]);
    band.mirrored() + (lobe.mirrored() + ball([0.085; 3], 6).painted(PEARL)).at([0.0, 0.3, -0.47])
}

/// Two swallow-tailed streamers.
fn ribbons() -> Mesh {
    let streamer = |drift: Vec3, colors: [u32; 2]| {
        let place = |uv: Vec2| {
            let across = 2.0 * uv.x - 1.0;
            let along = uv.y * (0.9 + 0.1 * across.abs());
            let wave = circle(along * 1.6);
            let breadth = vec3(1.0, 0.45 * wave.x, 0.0) * (0.05 + 0.06 * along);
            spline(&RIBBON, along * 3.0) + drift * along + Vec3::Y * 0.05 * wave.y + breadth * across
        };
        let silk = sheet(2, 10, place).painted_by(|v| gradient(&[(0.0, colors[0]), (0.8, colors[1])], v.uv.y));
        silk.thickened(0.015, |back| back)
    };
    streamer(vec3(0.12, 0.1, 0.0), [BERRY, ROSE]) + streamer(vec3(-0.26, -0.16, 0.16), [BERRY, HONEY])
}

/// A left evening glove, with a claw through each fingertip.
fn talons() -> Mesh {
    let finger = |(angle, length): (f32, f32)| {
        let bones =
            [[0.0, -0.1, 0.0, 0.05], [0.04, -0.27, 0.0, 0.055], [0.0, -0.39, 0.0, 0.045], [-0.13, -0.58, 0.0, 0.0]];
        let digit = tube(Section::round(5), &bones).mesh().uncapped().smooth().painted(PEARL);
        let digit = digit.where_faces(|face| face.uv.y > 2.0, |claw| glowing(claw, MAGENTA));
        digit.scaled([1.0, length, 1.0]).turned([angle, 0.0, 0.0])
    };
    [(-22.0, 0.95), (0.0, 1.05), (22.0, 0.92), (-62.0, 0.68)].into_iter().map(finger).sum::<Mesh>()
        + ball([0.08, 0.14, 0.135], 8).painted(PEARL).at([0.0, -0.1, 0.0])
        + cuff(8, 0.08, 0.16, 0.16).painted(BERRY)
        + ball([0.11, 0.03, 0.11], 6).painted(NIGHT).at([0.0, 0.13, 0.0])
}
