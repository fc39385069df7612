//! The Countess: a vampire who glides in a crimson gown as wide as a corridor, under a tower of powdered hair.

use glam::{Vec3, vec3};

use super::moves::{afloat, clawing, conjure, rake};
use super::parts::{bell_sleeve, high_collar, limb, prong, talons, top_lit};
use super::vampire::{BLOOD, PALLOR, SCARLET, face, hairline};
use super::{GOLD, SHADOW};
use crate::clips::Flight;
use crate::figures::cloth::{drape, gown};
use crate::figures::finish::settled;
use crate::figures::parts::{cuff, spike, stud};
use crate::math::circle;
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Stance, Trunk};
use crate::shape::{Mesh, Section, ball, glowing, lathe, stack};

const CRIMSON: [u32; 3] = [0x580820, 0x98102c, 0xcc1c38];
const POWDER: [u32; 3] = [0x504470, 0x9888b8, 0xd4c8e8];
const LACE: u32 = 0x2c1830;

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, 1.0, 0.0),
        waist: vec3(0.0, 1.1, 0.0),
        chest: vec3(0.0, 1.3, 0.0),
        neck: vec3(0.0, 1.52, 0.03),
    },
    arm: LimbSize { root: vec3(0.22, 1.4, 0.0), length: 0.52 },
};
const HEAD: Vec3 = vec3(0.0, 1.72, 0.08);
const SKIRT: [Vec3; 3] = [vec3(0.0, 0.9, 0.0), vec3(0.0, 0.55, 0.0), vec3(0.0, 0.2, 0.0)];

const READY: Stance = Stance {
    head: vec3(-16.0, 0.0, 0.0),
    left_arm: clawing([0.8, -0.25, 0.3]),
    right_arm: clawing([0.6, 0.05, 0.55]),
    ..Stance::REST
};

const SWEEP: Flight = Flight {
    speed: 2.5,
    seconds: 1.3,
    bob: 0.04,
    flap: 0.0,
    flutter: 6.0,
    carriage: Stance {
        torso: vec3(12.0, 0.0, 0.0),
        head: vec3(-26.0, 0.0, 0.0),
        trail: vec3(5.0, 0.0, 0.0),
        left_arm: clawing([0.9, -0.2, 0.0]),
        right_arm: clawing([0.9, -0.2, 0.0]),
        ..READY
    },
};

pub fn build() -> Model {
    let (mut rig, arms) = SIZE.rig();
    let skirt = rig.add_trailer("Gown", rig.hips, &SKIRT, 0.4);
    let collar = high_collar(7, 0.5, 0.34, [LACE, GOLD, CRIMSON[1]]).at([0.0, 1.46, -0.02]);

    let mesh = (face() + coiffure()).scaled([0.86; 3]).at(HEAD).bound(rig.head)
        + collar.bound(rig.chest)
        + rig.torso(bodice())
        + skirt.bind(skirts())
        + arms.bind(sleeve(), talons(0.27, PALLOR, SCARLET));

    let mut clips = afloat(&rig, READY, &SWEEP, rake(&rig, READY));
    clips.extend(conjure(&rig, READY));
    settled(rig.into_model(mesh.occluded(0.14, SHADOW), clips))
}

fn coiffure() -> Mesh {
    let combed = Section::radial(14, |turn| 1.0 + 0.07 * circle(turn * 7.0).x);
    let profile = [[0.19, 0.16], [0.27, 0.36], [0.27, 0.52], [0.17, 0.68], [0.18, 0.78], [0.0, 0.9]];
    let tower = lathe(combed, &profile).uncapped().creased(30.0).at([0.0, 0.0, -0.05]);
    let ringlet = prong(5, [[0.2, 0.05, -0.06], [0.27, -0.16, 0.0], [0.22, -0.42, 0.1]], [0.07, 0.08]);
    let ribbon = cuff(10, 0.215, 0.19, 0.07).at([0.0, 0.64, -0.05]).painted(SCARLET);
    let point = |yaw: f32| {
        let ray = spike(0.05, 0.34 - yaw.abs() * 0.002).pointing([0.0, 1.0, 0.5]);
        ray.at([0.0, 0.24, 0.21]).turned([0.0, yaw, 0.0])
    };
    let tiara = [-64.0, -32.0, 0.0, 32.0, 64.0].into_iter().map(point).sum::<Mesh>()
        + cuff(10, 0.235, 0.265, 0.06).at([0.0, 0.21, 0.0]);
    let ruby = glowing(stud(0.06), BLOOD).at([0.0, 0.27, 0.25]);
    top_lit(hairline() + tower + ringlet.mirrored(), POWDER)
        + ribbon
        + (tiara.painted(GOLD) + ruby).at([0.0, 0.0, -0.03])
}

fn bodice() -> Mesh {
    let rings = [
        [0.98, 0.0, 0.17, 0.14],
        [1.1, 0.0, 0.12, 0.11],
        [1.33, 0.03, 0.21, 0.18],
        [1.45, 0.0, 0.2, 0.11],
        [1.54, 0.02, 0.06, 0.06],
    ];
    let trunk = stack(Section::round(10), &rings).mesh().uncapped().smooth().painted(LACE);
    let stomacher = trunk.decal(&[[0.0, 1.0], [0.09, 1.32], [-0.09, 1.32]], 0.008).painted(GOLD);
    trunk.where_faces(|face| face.uv.y > 2.0, |yoke| yoke.painted(CRIMSON[1])) + stomacher
}

/// An overskirt on panniers, parted in front over a dark petticoat.
fn skirts() -> Mesh {
    let rings = [[0.2, 0.02, 0.68, 0.44], [0.3, 0.02, 0.66, 0.43], [0.7, 0.01, 0.52, 0.34], [1.04, 0.0, 0.13, 0.11]];
    let petticoat = gown(10, 0.03, &rings).painted(LACE).where_faces(|face| face.uv.y < 1.0, |hem| hem.painted(PALLOR));
    let rows = [[0.22, 0.0, 0.8, 152.0], [0.58, 0.0, 0.73, 158.0], [0.92, 0.0, 0.54, 166.0], [1.06, 0.0, 0.14, 178.0]];
    let overskirt = top_lit(drape(11, 6, &rows).scaled([1.0, 1.0, 0.62]).creased(24.0), CRIMSON)
        .patched(|v| (v.uv.y - 0.09).min(0.485 - (v.uv.x - 0.5).abs()), |braid| braid.painted(GOLD));
    petticoat + overskirt.thickened(0.02, |lining| lining.painted(CRIMSON[0]))
}

fn sleeve() -> Mesh {
    let forearm = limb(5, &[[0.035, -0.53], [0.04, -0.3]]).uncapped().painted(PALLOR);
    forearm + bell_sleeve(0.44, CRIMSON[1], PALLOR) + top_lit(ball([0.12; 3], 8), CRIMSON).at([0.02, -0.02, 0.0])
}
