//! The Pledge: a gilded obelisk, chained to its plinth, whose emerald heart shields a boss.

use glam::{Affine3, Vec3, vec3};

use super::pickups::{jewel, plump_heart};
use crate::material::Material;
use crate::math::{circle, facing, mix};
use crate::model::Model;
use crate::scenery::{ROUGH, raised};
use crate::shape::{Mesh, Section, extrude, lathe};

const GILT: [(f32, u32); 3] = [(0.2, 0x845410), (1.1, 0xc88c18), (2.0, 0xe8b430)];
const EMERALD: Material = jewel("Emerald", 0x00e060, 1.1);
const DEEP_EMERALD: Material = jewel("Deep emerald", 0x009040, 0.7);
const LINK_PITCH: f32 = 0.155;

pub fn build() -> Model {
    // A square's half-widths are the profile's radii.
    let square = |profile: &[[f32; 2]]| lathe(Section::boxy(4, 1.0), profile).faceted();
    let plinth = square(&[[0.6, 0.0], [0.6, 0.12], [0.56, 0.16], [0.47, 0.16], [0.45, 0.28]]).painted(0x585060);
    let shaft =
        square(&[[0.42, 0.28], [0.42, 0.36], [0.34, 0.43], [0.22, 1.72], [0.29, 1.77], [0.29, 1.84], [0.22, 1.86]]);
    let cap = square(&[[0.23, 1.86], [0.0, 2.2]]).made_of(Material::METAL);
    let wing =
        [[0.2, 1.15], [0.46, 1.3], [0.42, 1.38], [0.62, 1.56], [0.54, 1.6], [0.68, 1.92], [0.38, 1.66], [0.2, 1.6]];
    let wings = extrude(&wing, 0.12, 0.025).mirrored();
    let gold = (shaft + cap + wings).graded(&GILT).made_of(Material::METAL);
    let gold = gold.patched(|vertex| 2.04 - vertex.position.y, |tip| tip.painted(0x085030).made_of(EMERALD));

    let setting = lathe(Section::round(10), &[[0.3, -0.14], [0.33, 0.05], [0.28, 0.06], [0.26, 0.02]])
        .painted(GILT[1].1)
        .made_of(Material::METAL)
        .where_faces(|face| face.uv.y > 2.0, |hollow| hollow.painted(0x10241c))
        .pointing(Vec3::Z);
    let heart = plump_heart(DEEP_EMERALD, EMERALD).scaled([0.46; 3]).at([0.0, 0.0, 0.07]).painted(0x085030);
    let boss = (setting + heart).turned([-20.0, 0.0, 0.0]).at([0.0, 1.35, 0.31]);

    let coil = chain(|t| raised(circle(1.6 * t + 0.1) * mix(0.47, 0.39, t), mix(0.46, 1.06, t)));
    let stay = |z: f32| chain(move |t| vec3(mix(0.3, 0.55, t * t), mix(1.25, 0.14, t), z * mix(0.1, 0.53, t)));
    let chains = (coil + (stay(1.0) + stay(-1.0)).mirrored()).painted(0x565c70).made_of(Material::METAL);
    (plinth.made_of(ROUGH) + gold + boss.clone() + boss.turned([0.0, 180.0, 0.0]) + chains)
        .occluded(0.2, 0x604838)
        .into()
}

/// Links along a `path` from 0 to 1 of fairly even speed, each a quarter turn from the last.
fn chain(path: impl Fn(f32) -> Vec3) -> Mesh {
    let length: f32 = (0..32).map(|step| path(step as f32 / 32.0).distance(path((step + 1) as f32 / 32.0))).sum();
    let count = (length / LINK_PITCH).round();
    let hoop = lathe(Section::round(6), &[[0.03, 0.0], [0.066, -0.024], [0.066, 0.024], [0.03, 0.0]]);
    let hoop = hoop.scaled([1.15, 1.0, 1.65]).turned([90.0, 0.0, 0.0]).smooth();
    let link = |index: usize| {
        let [from, to] = [index, index + 1].map(|end| path(end as f32 / count));
        let place = Affine3::from_mat3_translation(facing(to - from, from.with_y(0.0)), from.midpoint(to));
        hoop.clone().turned([0.0, 90.0 * (index % 2) as f32, 0.0]).transformed(place)
    };
    (0..count as usize).map(link).sum()
}
