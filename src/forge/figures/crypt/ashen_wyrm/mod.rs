//! The Ashen Wyrm, the last boss: a dragon burnt to grey ash, with the fire still showing through its cracks.

mod body;
mod head;
mod moves;

use glam::{Vec3, vec3};

use crate::figures::finish::settled;
use crate::material::Material;
use crate::model::Model;
use crate::rig::plans::{Beast, LegSize, LimbSize};
use crate::rig::{Trunk, Wings};
use crate::shape::Weights;

const ASH: [u32; 3] = [0x403c44, 0x78767c, 0xb4b4b8];
const SOOT: u32 = 0x302830;
const EMBER: Material = Material::glow("Ember", 0xffc820, 1.7);
const CINDER: Material = Material::glow("Cinder", 0xff8000, 1.5);

const SIZE: Beast = Beast {
    trunk: Trunk {
        hips: vec3(0.0, 0.78, -0.45),
        waist: vec3(0.0, 0.9, 0.0),
        chest: vec3(0.0, 1.05, 0.32),
        neck: vec3(0.0, 2.2, 0.48),
    },
    foreleg: LegSize { root: vec3(0.4, 0.88, 0.24), ankle_height: 0.12, heel: 0.1, toe: 0.26 },
    hind_leg: LegSize { root: vec3(0.4, 0.8, -0.48), ankle_height: 0.12, heel: 0.12, toe: 0.28 },
};
const WING: LimbSize = LimbSize { root: vec3(0.24, 1.28, -0.02), length: 1.0 };
const HEAD: Vec3 = vec3(0.0, 2.3, 0.62);
/// It curls round the left haunch.
const TAIL: [Vec3; 7] = [
    vec3(0.0, 0.74, -0.68),
    vec3(-0.08, 0.56, -1.08),
    vec3(0.24, 0.44, -1.36),
    vec3(0.7, 0.4, -1.28),
    vec3(1.0, 0.4, -0.92),
    vec3(1.06, 0.44, -0.48),
    vec3(0.98, 0.56, -0.12),
];

pub fn build() -> Model {
    let (mut rig, forelegs, hind_legs) = SIZE.rig();
    let wings = Wings::new(&mut rig.skeleton, rig.waist, WING);
    rig.wings = Some(wings);
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.1, -0.05));
    let first_link = rig.skeleton.joints.len();
    rig.add_trailer("Tail", rig.hips, &TAIL, 0.3);
    // A trailer binds by position, which a coil confuses. The tail's rings are counted instead.
    let links: Vec<_> =
        (0..TAIL.len() - 1).map(|link| (first_link + link, link as f32 - 0.4, link as f32 + 0.5)).collect();

    let along_neck = |height: f32| Weights::chain(rig.waist, &[(rig.chest, 0.9, 1.5), (rig.head, 1.95, 2.35)], height);
    let mesh = rig.torso(body::trunk())
        + body::neck().bound_by(|vertex| along_neck(vertex.position.y))
        + head::skull().at(HEAD).bound(rig.head)
        + head::lower_jaw().at(HEAD).bound(jaw)
        + body::tail().bound_by(|vertex| Weights::chain(rig.hips, &links, vertex.uv.y))
        + forelegs.bind(body::leg(SIZE.foreleg, 0.18))
        + hind_legs.bind(body::leg(SIZE.hind_leg, 0.26));
    let mesh = mesh.occluded(0.2, 0x907478) + wings.bind(body::wing());

    let clips = moves::all(&rig);
    settled(rig.into_model(mesh, clips))
}
