//! The lich: a dead bishop, with a mitre on its skull and green fire in the crook of its staff.

use glam::{Vec3, vec3};

use super::moves::{afloat, conjure};
use super::parts::{bell_sleeve, limb, prong, top_lit};
use super::{BONE, GOLD, SHADOW, VOID};
use crate::clips::{self, Flight};
use crate::figures::cloth::gown;
use crate::figures::finish::settled;
use crate::figures::parts::{cuff, dagged, fist, gripped, spike, stud};
use crate::figures::wraith::skull;
use crate::material::Material;
use crate::model::Model;
use crate::rig::plans::{Floater, LimbSize};
use crate::rig::{Arm, Side, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, extrude, glowing, rounded, tube};

const VESTMENT: [u32; 3] = [0x102c30, 0x1c504c, 0x2c7c68];
const SOULFIRE: Material = Material::glow("Soulfire", 0x80ff40, 1.5);

const SIZE: Floater = Floater {
    trunk: Trunk {
        hips: vec3(0.0, 0.95, 0.0),
        waist: vec3(0.0, 1.06, 0.0),
        chest: vec3(0.0, 1.26, 0.0),
        neck: vec3(0.0, 1.5, 0.05),
    },
    arm: LimbSize { root: vec3(0.3, 1.36, 0.0), length: 0.56 },
};
const HEAD: Vec3 = vec3(0.0, 1.74, 0.14);
const FIST: f32 = 0.16;
const HEM: [Vec3; 3] = [vec3(0.0, 0.9, 0.0), vec3(0.0, 0.55, 0.0), vec3(0.0, 0.2, 0.0)];

const READY: Stance = Stance {
    torso: vec3(4.0, 0.0, 0.0),
    head: vec3(-22.0, 0.0, 0.0),
    jaw: 5.0,
    left_arm: Arm::new([0.45, -0.35, 0.6], [0.0, 1.0, 0.0]).elbow([0.2, -1.0, -0.5]),
    right_arm: Arm::new([0.45, -0.2, 0.5], [0.08, 1.0, -0.25]).elbow([0.1, -1.0, -0.3]),
    ..Stance::REST
};

const PROCESSION: Flight = Flight {
    speed: 2.4,
    seconds: 1.3,
    bob: 0.07,
    flap: 0.0,
    flutter: 8.0,
    carriage: Stance {
        shift: vec3(0.0, 0.16, 0.0),
        hips: vec3(9.0, 0.0, 0.0),
        head: vec3(-30.0, 0.0, 0.0),
        trail: vec3(8.0, 0.0, 0.0),
        ..READY
    },
};

pub fn build() -> Model {
    let (mut rig, arms) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.08, 0.0));
    let hem = rig.add_trailer("Robe", rig.hips, &HEM, 0.6);
    let on_neck = |part: Mesh| part.scaled([0.95; 3]).at(HEAD);
    let coif = ball([0.27, 0.27, 0.2], 10).at([0.0, -0.02, -0.09]).painted(VOID);
    let chin = rounded([0.13, 0.05, 0.12], 0.4, 8).at([0.0, -0.27, 0.08]).painted(BONE);
    let forearm = limb(5, &[[0.035, -0.58], [0.03, -0.36]]).uncapped().painted(BONE);

    let figure = on_neck(coif + mitre()).bound(rig.head)
        + arms.over_shoulders(cope())
        + rig.torso(robe()).where_faces(|face| face.position.y < HEM[0].y, |skirt| hem.bind(skirt))
        + arms.bind(forearm + bell_sleeve(SIZE.arm.length, VESTMENT[1], GOLD), fist(FIST).painted(BONE))
        + arms.hand(Side::Right, gripped(crozier(), FIST));
    let mesh = figure.occluded(0.14, SHADOW) + on_neck(skull(SOULFIRE)).bound(rig.head) + on_neck(chin).bound(jaw);

    let mut clips = afloat(&rig, READY, &PROCESSION, [clips::wind_up(&rig, READY), clips::smash(&rig, READY)]);
    clips.extend(conjure(&rig, READY));
    settled(rig.into_model(mesh, clips))
}

/// Two pointed plates over a dark cap, for a skull half a metre wide.
fn mitre() -> Mesh {
    let outline = [[-0.22, 0.0], [0.22, 0.0], [0.28, 0.26], [0.0, 0.58], [-0.28, 0.26]];
    let plate = extrude(&outline, 0.06, 0.04)
        .painted(VESTMENT[2])
        .where_faces(|face| face.uv.y < 0.99, |border| border.painted(GOLD));
    let band = extrude(&[[-0.04, 0.0], [0.04, 0.0], [0.04, 0.5], [-0.04, 0.5]], 0.075, 0.0).painted(GOLD);
    let gem = glowing(stud(0.085), SOULFIRE).at([0.0, 0.25, 0.035]);
    let peak = (plate + band + gem).warped(|p| p + Vec3::Z * (0.19 - 0.1 * p.y - 0.3 * p.x.abs()));
    let cap = ball([0.24, 0.3, 0.14], 8).at([0.0, 0.12, 0.0]).painted(VESTMENT[0]);
    let circlet = cuff(10, 0.235, 0.25, 0.08).at([0.0, -0.02, 0.0]).painted(GOLD);
    (peak.clone() + peak.turned([0.0, 180.0, 0.0]) + cap + circlet).at([0.0, 0.18, -0.04])
}

fn cope() -> Mesh {
    let cloth = dagged(8, 0.08, &[[1.56, 0.1, 0.1], [1.5, 0.32, 0.22], [1.42, 0.43, 0.28], [1.34, 0.46, 0.3]]);
    let rib = |z: f32| prong(4, [[0.28, 1.46, z], [0.43, 1.56, z], [0.48, 1.76, z * 1.6]], [0.055, 0.045]);
    top_lit(cloth, VESTMENT).where_faces(|face| face.uv.y < 2.0, |border| border.painted(GOLD))
        + (rib(0.04) + rib(-0.12)).painted(BONE).mirrored()
}

fn robe() -> Mesh {
    let rings = [
        [0.24, 0.0, 0.43, 0.38],
        [0.34, 0.0, 0.41, 0.36],
        [0.65, 0.0, 0.32, 0.28],
        [1.0, 0.0, 0.22, 0.19],
        [1.42, 0.0, 0.27, 0.22],
    ];
    let cloth = gown(8, 0.07, &rings)
        .graded(&[(0.2, VESTMENT[2]), (1.3, VESTMENT[1])])
        .where_faces(|face| face.uv.y < 1.0, |border| border.painted(GOLD));
    let stole = cloth.decal(&[[0.05, 0.42], [0.19, 0.42], [0.13, 1.4], [0.04, 1.4]], 0.012).painted(BONE);
    cloth + stole.mirrored()
}

/// Drawn upright about its grip.
fn crozier() -> Mesh {
    let haft = limb(5, &[[0.0, -0.9], [0.035, -0.78], [0.035, 0.62]]).painted(BONE);
    let curl = [
        [0.0, 0.56, 0.065],
        [-0.02, 0.7, 0.04],
        [-0.18, 0.9, 0.05],
        [-0.06, 1.14, 0.05],
        [0.17, 1.09, 0.045],
        [0.19, 0.84, 0.0],
    ];
    let crook = tube(Section::round(5), &curl.map(|[x, y, radius]| [x, y, 0.0, radius])).curved(2).mesh().smooth();
    let thorn = |[x, y]: [f32; 2]| spike(0.04, 0.15).pointing([x, y - 0.93, 0.0]).at([x, y, 0.0]);
    let thorns = [[-0.19, 0.98], [-0.05, 1.16], [0.16, 1.12]].into_iter().map(thorn).sum();
    let fire = glowing(ball([0.11; 3], 8), SOULFIRE).at([0.01, 0.94, 0.0]);
    // The crook lies across the fist, so that its whole curl shows from the front.
    haft + ((crook + thorns).painted(GOLD).made_of(Material::METAL) + fire).turned([0.0, 70.0, 0.0])
}
