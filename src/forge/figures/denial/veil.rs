//! The veil: a weeping mask under a wreath and a long white train, with claws far too big for it.

use glam::{Vec3, vec3};

use super::parts::{claw, tear};
use super::{BERRY, BLUSH, CHAMPAGNE, MAGENTA, NIGHT, PEARL, SHADOW};
use crate::clips::{self, Blow, Flight};
use crate::figures::cloth::{drape, gown};
use crate::figures::finish::settled;
use crate::figures::parts::{dagged, ellipse, spike};
use crate::math::ramp;
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Arm, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, geosphere, glowing, stack};

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, 0.95, 0.0),
        waist: vec3(0.0, 1.05, 0.0),
        chest: vec3(0.0, 1.22, 0.0),
        neck: vec3(0.0, 1.42, 0.05),
    },
    arm: LimbSize { root: vec3(0.22, 1.3, 0.04), length: 0.56 },
};
const HEAD: Vec3 = vec3(0.0, 1.6, 0.1);
const SKIRT: [Vec3; 3] = [vec3(0.0, 0.92, 0.0), vec3(0.0, 0.62, -0.03), vec3(0.0, 0.3, -0.1)];
const TRAIN: [Vec3; 4] = [vec3(0.0, 1.45, -0.2), vec3(0.0, 1.15, -0.38), vec3(0.0, 0.85, -0.6), vec3(0.0, 0.6, -0.9)];

const GRASPING: Arm = Arm::new([0.62, -0.35, 0.48], [-1.0, 0.3, 0.4]);
const READY: Stance = Stance {
    torso: vec3(6.0, 0.0, 0.0),
    head: vec3(-20.0, 0.0, 5.0),
    left_arm: GRASPING,
    right_arm: GRASPING,
    ..Stance::REST
};

const REACHING: Arm = Arm::new([0.55, 0.05, 0.68], [-1.0, 0.2, 0.4]);
const DRIFT: Flight = Flight {
    speed: 3.0,
    seconds: 1.1,
    bob: 0.1,
    flap: 0.0,
    flutter: 8.0,
    carriage: Stance {
        hips: vec3(20.0, 0.0, 0.0),
        head: vec3(-36.0, 0.0, 0.0),
        trail: vec3(7.0, 0.0, 0.0),
        left_arm: REACHING,
        right_arm: REACHING,
        ..READY
    },
};

fn swipe() -> Blow {
    let held = Stance {
        shift: vec3(0.0, 0.25, -0.3),
        hips: vec3(-8.0, -15.0, 0.0),
        torso: vec3(-12.0, -38.0, -8.0),
        head: vec3(-4.0, 30.0, 0.0),
        right_arm: Arm::new([0.78, 0.55, 0.0], [-0.5, 0.8, 0.2]).elbow([0.3, -0.6, -0.7]),
        left_arm: REACHING,
        ..READY
    };
    let landed = Stance {
        shift: vec3(0.0, -0.05, 0.7),
        hips: vec3(16.0, 15.0, 0.0),
        torso: vec3(14.0, 42.0, 6.0),
        head: vec3(-32.0, -30.0, 0.0),
        trail: vec3(10.0, 0.0, -8.0),
        right_arm: Arm::new([-0.1, 0.1, 0.96], [-0.6, 0.8, 0.0]).elbow([0.7, -0.6, -0.3]),
        left_arm: Arm::new([0.85, -0.25, -0.1], [0.0, 0.3, 1.0]),
        ..READY
    };
    Blow::between(held, landed)
}

pub fn build() -> Model {
    let (mut rig, arms) = SIZE.rig();
    let skirt = rig.add_trailer("Skirt", rig.hips, &SKIRT, 1.0);
    let train = rig.add_trailer("Train", rig.chest, &TRAIN, 1.0);

    let veil = train.bind(veil()).bound_by(|v| v.weights.blend(rig.head, ramp(1.25, 1.55, v.position.y)));
    let mesh =
        veil + wreath().bound(rig.head) + rig.torso(bodice()) + skirt.bind(shroud()) + arms.bind(sleeve(), claw(0.56));
    // The mask joins after the shading, which would lose it under the veil.
    let mesh = mesh.occluded(0.16, SHADOW) + mask().at(HEAD).bound(rig.head);

    let mut clips = vec![clips::hover(&rig, READY, &DRIFT), clips::fly(&rig, &DRIFT)];
    clips.extend(swipe().attack(&rig, READY));
    clips.extend([clips::flinch(&rig, READY), clips::sink(&rig, READY, 0.0)]);
    settled(rig.into_model(mesh, clips))
}

fn veil() -> Mesh {
    let rows = [
        [0.55, -0.48, 0.58, 72.0],
        [0.92, -0.24, 0.45, 80.0],
        [1.3, -0.02, 0.34, 92.0],
        [1.58, 0.07, 0.3, 126.0],
        [1.78, 0.1, 0.24, 150.0],
        [1.88, 0.1, 0.01, 178.0],
    ];
    drape(8, 10, &rows)
        .graded(&[(0.4, CHAMPAGNE), (1.3, PEARL)])
        .where_faces(|face| (0.1..0.2).contains(&face.uv.y), |border| border.painted(BERRY))
        .thickened(0.02, |lining| lining.painted(BERRY))
}

/// Dark thorns and glowing roses, which mark the head from above.
fn wreath() -> Mesh {
    let sprig = |index: usize| {
        let rose = geosphere(0).scaled([0.075, 0.055, 0.075]).faceted();
        let rose = if index.is_multiple_of(2) { glowing(rose, MAGENTA) } else { rose.painted(NIGHT) };
        let thorn = spike(0.045, 0.19).pointing([0.0, 0.8, 1.0]).painted(NIGHT);
        (rose + thorn).at([0.0, 0.0, 0.21]).turned([0.0, 36.0 * index as f32, 0.0])
    };
    (0..10).map(sprig).sum::<Mesh>().at(HEAD + Vec3::Y * 0.21)
}

fn mask() -> Mesh {
    let face = ball([0.19, 0.24, 0.2], 10).tapered(|y| 1.0 + 0.7 * y).graded(&[(-0.25, CHAMPAGNE), (0.0, PEARL)]);
    let socket = face.decal(&[[0.025, 0.09], [0.035, 0.0], [0.1, -0.03], [0.16, -0.01], [0.14, 0.05]], 0.003);
    let pupil = glowing(face.decal(&ellipse([0.085, 0.02], [0.028, 0.028], 5), 0.007), MAGENTA);
    let wail = face.decal(&ellipse([0.0, -0.13], [0.04, 0.06], 6), 0.003).painted(NIGHT);
    let features = (socket.painted(NIGHT) + pupil + tear(&face, [0.09, -0.02], 0.15)).mirrored() + wail;
    (features + face).at([0.0, -0.02, 0.05]) + ball([0.265, 0.22, 0.17], 8).at([0.0, -0.03, -0.02]).painted(NIGHT)
}

fn bodice() -> Mesh {
    let trunk = stack(Section::round(8), &[[0.9, 0.0, 0.15, 0.13], [1.05, 0.0, 0.13, 0.12], [1.3, 0.02, 0.22, 0.17]]);
    let shawl = dagged(6, 0.1, &[[1.43, 0.08, 0.08], [1.37, 0.24, 0.18], [1.27, 0.28, 0.22]]).at([0.0, 0.0, 0.03]);
    trunk.mesh().uncapped().painted(NIGHT) + shawl.painted(BERRY)
}

fn shroud() -> Mesh {
    let rings = [[0.48, -0.06, 0.33, 0.3], [0.68, -0.02, 0.29, 0.26], [0.88, 0.0, 0.22, 0.2], [1.02, 0.0, 0.12, 0.11]];
    gown(7, 0.2, &rings).graded(&[(0.25, BERRY), (0.55, BLUSH), (0.85, PEARL)])
}

fn sleeve() -> Mesh {
    let rows = [[0.05, 0.04, 0.04], [-0.06, 0.08, 0.08], [-0.28, 0.075, 0.075], [-0.5, 0.14, 0.14]];
    dagged(4, 0.1, &rows).graded(&[(-0.55, BERRY), (-0.3, CHAMPAGNE), (0.0, PEARL)])
}
