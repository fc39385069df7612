//! The Auctioneer: a showman in a top hat, grown into his own wheeled rostrum, with a gavel as big as a barrel.

use glam::{Affine3, Vec3, vec3};

use super::finery::{EMERALD, FUCHSIA, FUCHSIA_SHADE, GOLD, INK, IVORY, IVORY_SHADE, coin, emerald, gilded, shaded};
use crate::clips::{self, Blow, jolt};
use crate::figures::finish::settled;
use crate::figures::parts::{cuff, ellipse, fist, glare, gripped, horn, spike};
use crate::math::circle;
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Arm, Moment, Prop, Rig, Side, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, around, ball, extrude, lathe, stack, tube};
use crate::skeleton::Clip;

const COAT: u32 = 0xb858c8;
const COAT_SHADE: u32 = 0x602878;
const SILK: u32 = 0x463a5c;

/// A wheel's radius, and the corners of its rim.
const WHEEL: f32 = 0.55;
const CORNERS: usize = 12;

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, WHEEL, 0.0),
        waist: vec3(0.0, 1.25, -0.15),
        chest: vec3(0.0, 1.6, -0.15),
        neck: vec3(0.0, 1.95, -0.08),
    },
    arm: LimbSize { root: vec3(0.52, 1.78, -0.12), length: 0.85 },
};
const HEAD: Vec3 = vec3(0.0, 2.18, 0.02);
const FIST: f32 = 0.26;

const READY: Stance = Stance {
    head: vec3(-24.0, 0.0, 0.0),
    jaw: 6.0,
    left_arm: Arm::new([0.4, -0.25, 0.65], [-0.3, 1.0, 0.0]).elbow([1.0, -0.2, -0.4]),
    right_arm: Arm::new([0.72, -0.1, 0.42], [0.55, 1.0, -0.3]).elbow([0.6, -0.8, -0.4]),
    ..Stance::REST
};

const SOLD: Blow = Blow {
    held: Stance {
        shift: vec3(0.0, 0.0, -0.6),
        hips: vec3(-10.0, 0.0, 0.0),
        torso: vec3(-10.0, -18.0, -9.0),
        head: vec3(-2.0, 18.0, 6.0),
        jaw: 26.0,
        right_arm: Arm::new([0.35, 0.85, 0.2], [0.0, 0.6, -0.8]).elbow([0.8, -0.2, 0.6]),
        ..READY
    },
    passing: Stance { right_arm: Arm::new([0.2, 0.6, 0.75], [0.0, 1.0, -0.15]).elbow([0.7, -0.7, 0.0]), ..READY },
    landed: Stance {
        shift: vec3(0.0, 0.0, 0.6),
        hips: vec3(16.0, 0.0, 0.0),
        torso: vec3(20.0, 18.0, 4.0),
        head: vec3(-44.0, -16.0, 0.0),
        jaw: 30.0,
        left_arm: Arm::new([0.85, 0.1, -0.3], [0.0, 1.0, 0.4]),
        right_arm: Arm::new([0.15, -0.05, 0.96], [0.0, 0.25, 0.95]).elbow([0.7, -0.7, 0.0]),
        ..READY
    },
};

/// A finger goes up to ask for a bid, and comes down on the bidder.
const ASKING: Stance = Stance {
    hips: vec3(-6.0, 0.0, 0.0),
    torso: vec3(-10.0, 22.0, 10.0),
    head: vec3(-16.0, -16.0, -8.0),
    jaw: 14.0,
    left_arm: Arm::new([0.45, 0.88, 0.05], [0.0, 0.0, -1.0]).elbow([1.0, -0.2, 0.3]),
    right_arm: Arm::new([0.8, -0.35, 0.3], [1.0, 0.6, 0.0]),
    ..READY
};
const POINTING: Stance = Stance {
    shift: vec3(0.0, 0.0, 0.4),
    hips: vec3(8.0, 0.0, 0.0),
    torso: vec3(16.0, -30.0, 0.0),
    head: vec3(-40.0, 26.0, 0.0),
    jaw: 34.0,
    left_arm: Arm::new([0.42, 0.35, 0.85], [0.0, 1.0, 0.0]).elbow([0.7, -0.7, 0.0]),
    ..ASKING
};

const HECKLED: Stance = Stance {
    hips: vec3(-7.0, 0.0, 0.0),
    torso: vec3(-12.0, 8.0, 5.0),
    head: vec3(-26.0, 14.0, 8.0),
    jaw: 28.0,
    ..READY
};

pub fn build() -> Model {
    let (mut rig, arms) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.12, -0.1));
    let finger = lathe(Section::round(6), &[[0.06, -0.48], [0.065, -0.2]]).smooth().at([0.03, 0.0, 0.08]);
    let mesh = rostrum().bound(rig.hips)
        + rig.torso(coat())
        + face().scaled([1.45; 3]).at(HEAD).bound(rig.head)
        + chin().scaled([1.45; 3]).at(HEAD).bound(jaw)
        + arms.bind(sleeve(), fist(FIST).painted(IVORY))
        + arms.hand(Side::Left, finger.painted(IVORY))
        + arms.hand(Side::Right, gripped(gavel(), FIST));

    let ([windup, attack], [gather, cast]) =
        (SOLD.attack(&rig, READY), Blow::between(ASKING, POINTING).spell(&rig, READY));
    let (hit, death) = (jolt(&rig, READY, HECKLED), clips::slowed(clips::topple(&rig, READY, 0.55), 0.7));
    let clips = vec![clips::idle(&rig, READY, 2.8), trundle(&rig), windup, attack, hit, death, gather, cast];
    let mut model = settled(rig.into_model(shaded(mesh, 0.2), clips));

    let dropped = placed([0.0, 30.0, 10.0], [1.3, 0.08, -1.9]);
    let hat = Prop { name: "Hat", parent: "Head", offset: vec3(0.0, 0.47, 0.06), mesh: hat(), dropped };
    hat.attach(&mut model, |moment| moment.carried * placed([-4.0, 0.0, -8.0], Vec3::Y * 0.2 * moment.struck()));
    // The wheels are all the feet that he has.
    for (name, side) in [("Foot.L", 1.0), ("Foot.R", -1.0)] {
        let dropped = placed([0.0, 0.0, 84.0 * side], [1.4 * side, 0.13, 0.5]);
        let wheel = Prop { name, parent: "Hips", offset: Vec3::X * 0.84 * side, mesh: wheel(), dropped };
        wheel.attach(&mut model, |moment| rolled(moment, 0.84 * side));
    }
    model
}

/// The ground that a wheel covers from one corner to the next.
fn chord() -> f32 {
    2.0 * WHEEL * circle(0.5 / CORNERS as f32).y
}

/// A wheel tips over each corner of its rim in turn, so that it neither slips nor sinks.
fn rolled(moment: &Moment, x: f32) -> Affine3 {
    let ahead = if matches!(moment.clip, "Idle" | "Run" | "Hit") { 0.0 } else { moment.carried.translation.z };
    let corners = if moment.clip == "Run" { moment.share * CORNERS as f32 } else { ahead / chord() };
    let tilt = libm::asinf((corners - corners.round()) * chord() / WHEEL);
    placed(
        Vec3::X * (corners.round() * 360.0 / CORNERS as f32 + tilt.to_degrees()),
        [x, WHEEL * libm::cosf(tilt), ahead],
    )
}

/// One turn of the wheels, and he never stops talking.
fn trundle(rig: &Rig) -> Clip {
    const SECONDS: f32 = 1.2;
    let clip = rig.clip("Run", SECONDS, 3.0 * CORNERS as f32 / SECONDS, |time| {
        let wave = |count: f32, lag: f32| circle(count * time / SECONDS - lag).y;
        Stance {
            hips: vec3(7.0 + 2.0 * wave(2.0, 0.0), 0.0, 0.0),
            torso: vec3(3.0 * wave(2.0, 0.15), 7.0 * wave(1.0, 0.0), 4.0 * wave(1.0, 0.2)),
            head: vec3(-28.0 + 3.0 * wave(2.0, 0.3), -12.0 * wave(1.0, 0.1), 0.0),
            jaw: 12.0 + 10.0 * wave(5.0, 0.0),
            ..READY
        }
    });
    Clip { ground_speed: Some(CORNERS as f32 * chord() / SECONDS), ..clip }
}

fn wheel() -> Mesh {
    let profile = [[0.42, -0.07], [WHEEL, -0.07], [WHEEL, 0.07], [0.42, 0.07], [0.42, -0.07]];
    let rim = lathe(Section::round(CORNERS), &profile).creased(50.0).painted(GOLD);
    let spoke = lathe(Section::round(4), &[[0.055, 0.08], [0.04, 0.43]]).uncapped().smooth().pointing(Vec3::Z);
    let hub = lathe(Section::round(6), &[[0.07, -0.17], [0.14, -0.07], [0.14, 0.07], [0.07, 0.17]]).painted(FUCHSIA);
    (rim + around(6, spoke).painted(IVORY) + hub).turned([0.0, 0.0, 90.0])
}

fn rostrum() -> Mesh {
    let profile =
        [[0.66, 0.34], [0.68, 0.46], [0.56, 0.5], [0.66, 1.14], [0.78, 1.2], [0.78, 1.3], [0.68, 1.3], [0.66, 1.26]];
    let pulpit = lathe(Section::boxy(12, 0.7), &profile).scaled([1.0, 1.0, 0.82]).creased(35.0);
    let pulpit = gilded(pulpit.clone()).without(|face| (2.0..3.0).contains(&face.uv.y) || face.uv.y > 6.9)
        + pulpit
            .without(|face| !(2.0..3.0).contains(&face.uv.y) && face.uv.y <= 6.9)
            .graded(&[(0.4, FUCHSIA_SHADE), (1.1, FUCHSIA)]);
    let badge = (coin(0.22) + emerald(0.14).at([0.0, 0.0, 0.03])).turned([7.0, 0.0, 0.0]).at([0.0, 0.8, 0.52]);
    let page = extrude(&[[0.0, -0.17], [0.3, -0.17], [0.3, 0.17], [0.0, 0.17]], 0.06, 0.0).painted(IVORY);
    let entry = |y: f32| page.decal(&[[0.06, y], [0.25, y], [0.25, y + 0.035], [0.06, y + 0.035]], 0.004).painted(INK);
    let entries: Mesh = [-0.11, -0.02, 0.07].into_iter().map(entry).sum();
    let ledger = (page + entries).turned([0.0, -10.0, 0.0]).mirrored().turned([-80.0, 0.0, 0.0]).at([0.0, 1.34, 0.43]);
    let axle =
        lathe(Section::round(5), &[[0.06, -0.8], [0.06, 0.8]]).uncapped().pointing(Vec3::X).at([0.0, WHEEL, 0.0]);
    pulpit + badge + ledger + axle.painted(INK)
}

fn coat() -> Mesh {
    let rings = [
        [1.15, -0.15, 0.36, 0.3],
        [1.38, -0.14, 0.36, 0.31],
        [1.62, -0.12, 0.5, 0.37],
        [1.84, -0.13, 0.56, 0.31],
        [1.98, -0.1, 0.2, 0.18],
    ];
    let trunk = stack(Section::round(12), &rings).mesh().smooth().graded(&[(1.2, COAT_SHADE), (1.75, COAT)]);
    let lapels = trunk.decal(&[[0.0, 1.3], [0.36, 1.9], [-0.36, 1.9]], 0.008).painted(GOLD);
    let shirt = trunk.decal(&[[0.0, 1.42], [0.24, 1.92], [-0.24, 1.92]], 0.016).painted(IVORY);
    let tie = spike(0.11, 0.26).pointing(Vec3::NEG_X).at([0.23, 1.76, 0.26]).painted(FUCHSIA);
    let tail = tube(Section::round(4), &[[0.16, 1.5, -0.38, 0.17], [0.22, 1.38, -0.68, 0.17], [0.28, 0.8, -0.78, 0.0]]);
    trunk + lapels + shirt + (tie + tail.curved(2).mesh().smooth().graded(&[(0.7, COAT_SHADE), (1.4, COAT)])).mirrored()
}

fn sleeve() -> Mesh {
    let profile = [[0.12, -0.78], [0.12, -0.45], [0.15, -0.2], [0.21, -0.02], [0.13, 0.13]];
    lathe(Section::round(8), &profile).smooth().painted(COAT) + gilded(cuff(8, 0.18, 0.15, 0.13).at([0.0, -0.85, 0.0]))
}

fn face() -> Mesh {
    let skull = ball([0.25, 0.24, 0.24], 12).graded(&[(-0.25, IVORY_SHADE), (0.0, IVORY)]);
    let mouth = skull.decal(&ellipse([0.0, -0.16], [0.13, 0.07], 6), 0.004).painted(FUCHSIA_SHADE);
    let whisker =
        [[0.0, -0.07, 0.25, 0.03], [0.13, -0.11, 0.25, 0.055], [0.28, -0.08, 0.2, 0.035], [0.36, 0.05, 0.17, 0.0]];
    let moustache = tube(Section::round(5), &whisker).curved(2).mesh().smooth().painted(INK).mirrored();
    let monocle = lathe(Section::round(8), &[[0.08, 0.0], [0.105, 0.0], [0.092, 0.04], [0.08, 0.0]]).smooth();
    let monocle = gilded(monocle.turned([85.0, 26.0, 0.0]).at([0.115, 0.04, 0.2]));
    let nose = horn(Section::round(5), [[0.0, 0.0, 0.2], [0.0, -0.02, 0.3], [0.0, -0.03, 0.4]], [0.05, 0.05]);
    glare(&skull, EMERALD) + skull + mouth + moustache + monocle + nose.mesh().smooth().painted(IVORY)
}

fn chin() -> Mesh {
    ball([0.17, 0.08, 0.18], 8).at([0.0, -0.19, 0.08]).painted(IVORY)
}

fn hat() -> Mesh {
    let profile =
        [[0.0, 0.0], [0.47, 0.0], [0.48, 0.04], [0.43, 0.045], [0.28, 0.05], [0.28, 0.2], [0.35, 0.66], [0.31, 0.68]];
    let silk = lathe(Section::round(14), &profile)
        .warped(|p| p * vec3(1.0, 1.0, 0.88) + Vec3::Y * 0.4 * p.x * p.x * (1.0 - p.y / 0.68))
        .creased(40.0)
        .painted(SILK)
        .where_faces(|face| (1.0..3.0).contains(&face.uv.y) || (6.0..6.9).contains(&face.uv.y), gilded)
        .where_faces(|face| (4.0..5.0).contains(&face.uv.y), |band| band.painted(FUCHSIA));
    let ticket = extrude(&[[-0.09, 0.0], [0.09, 0.0], [0.09, 0.28], [-0.09, 0.28]], 0.02, 0.0).painted(IVORY);
    silk + ticket.turned([8.0, 0.0, -14.0]).at([0.0, 0.16, 0.28]).turned([0.0, 30.0, 0.0])
}

fn gavel() -> Mesh {
    let haft = lathe(Section::round(6), &[[0.1, -0.28], [0.06, -0.18], [0.06, 0.5], [0.1, 0.85]]).painted(FUCHSIA);
    let half =
        [[0.33, 0.0], [0.33, 0.09], [0.28, 0.1], [0.3, 0.36], [0.38, 0.38], [0.38, 0.52], [0.3, 0.56], [0.0, 0.58]];
    let head = lathe(Section::round(12), &half).uncapped().pointing(Vec3::X).creased(40.0).painted(IVORY);
    let head = head.where_faces(|face| face.uv.y < 2.0, |band| band.painted(FUCHSIA));
    haft + head.where_faces(|face| (3.0..6.0).contains(&face.uv.y), gilded).mirrored().at([0.0, 1.1, 0.0])
}
