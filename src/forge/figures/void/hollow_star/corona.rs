//! The Hollow Star's black core, the crust over its back, and the fire round it.

use glam::{Vec3, vec3};

use super::CORE;
use crate::color::gradient;
use crate::figures::void::moves::{Hinge, coiled, cycle, dying, is_spell};
use crate::figures::void::parts::{eclipse, starry};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::placed;
use crate::shape::{Loft, Mesh, Section, Triangle, geosphere, glowing, lathe, skin};

const WHITE_HEAT: Material = Material::glow("WhiteHeat", 0xfff0b0, 1.6);
const BLAZE: Material = Material::glow("Blaze", 0xffb818, 1.1);
const FLAME: Material = Material::glow("Flame", 0xf86008, 1.0);

const RAYS: usize = 10;
/// Each ring of rays: how many, the degrees that they are swept back, and their length. Those behind make it a
/// ball of spikes from any heading, where one ring alone would be a disc.
const TIERS: [(usize, f32, f32); 3] = [(RAYS, 0.0, 1.25), (7, 36.0, 1.05), (3, 68.0, 0.9)];
/// Degrees that the corona leans back from the mask.
const LEAN: f32 = -14.0;
const SLAG: [(f32, u32); 2] = [(0.0, 0x281430), (1.0, 0x68406c)];

pub fn core() -> Mesh {
    eclipse(CORE, 0.05, 20, WHITE_HEAT) + crust()
}

/// Slabs of slag over all but its face, with fire in the cracks between them.
fn crust() -> Mesh {
    let magma = geosphere(1).scaled([CORE + 0.1, CORE + 0.1, CORE + 0.06]).without(|face| face.position.z > 0.42);
    let slab = |face: &Triangle| {
        let middle = face.center();
        let ring = |[size, height]: [f32; 2]| {
            face.corners
                .iter()
                .map(|corner| middle.position.lerp(corner.position, size) + middle.normal * height)
                .collect()
        };
        skin(&[[0.9, -0.02], [0.74, 0.11]].map(ring)).faceted().painted_by(|vertex| gradient(&SLAG, vertex.uv.y))
    };
    magma.triangles.iter().map(slab).sum::<Mesh>() + glowing(magma, FLAME)
}

/// A ring of flames that rocks, and long rays that each pulse, draw in and shoot out.
pub fn attach(model: &mut Model) {
    Hinge { name: "Corona", parent: "Head", offset: Vec3::ZERO, mesh: flames() }.attach(model, |moment| {
        let roll = 7.0 * circle(cycle(moment)).y + 36.0 * (moment.struck() - coiled(moment));
        placed([LEAN * ramp(0.6, 0.1, dying(moment)), 0.0, roll], Vec3::ZERO)
    });
    let rays = TIERS.into_iter().flat_map(|(count, swept, length)| {
        let back = circle(swept / 360.0);
        (0..count).map(move |place| ((circle(0.25 + place as f32 / count as f32) * back.x).extend(-back.y), length))
    });
    for (index, (outward, length)) in rays.enumerate() {
        let mesh = ray(if index % 2 == 0 { length } else { 0.8 * length }).pointing(outward);
        let name = &format!("Ray{}", index + 1);
        Hinge { name, parent: "Corona", offset: outward * (CORE - 0.05), mesh }.attach(model, |moment| {
            let pulse = 0.06 * (circle(2.0 * cycle(moment) + 0.5 * index as f32).y - 1.0);
            let burst =
                if is_spell(moment) { 0.65 * moment.struck() - 0.4 * coiled(moment) } else { 0.2 * coiled(moment) };
            placed(Vec3::ZERO, outward * (pulse + burst - 0.85 * ramp(0.2, 0.9, dying(moment))))
        });
    }
}

/// A stout lance of light that stands on the origin. Its facets alternate, since a glow has no shading of its own.
fn ray(length: f32) -> Mesh {
    let lance = lathe(Section::round(6), &[[0.0, -0.05], [0.2, 0.25 * length], [0.0, length]]);
    glowing(lance, BLAZE)
        .where_faces(|face| (face.uv.x * 3.0).fract() < 0.5, |facet| glowing(facet, WHITE_HEAT))
        .where_faces(|face| face.uv.y < 1.0, |root| glowing(root, FLAME))
}

fn flames() -> Mesh {
    let wave = [[0.0, 0.0, 0.2], [0.05, 0.24, 0.17], [-0.06, 0.46, 0.1], [0.05, 0.72, 0.0]];
    let ring =
        |loft: Loft, [x, y, width]: [f32; 3]| loft.oval(vec3(x, CORE - 0.05 + y, -0.08 - 0.15 * y), 1.2 * width, width);
    let tongue = wave.into_iter().fold(Loft::new(Section::round(4)), ring).curved(2).mesh().uncapped();
    let turned = |index: usize| tongue.clone().turned([0.0, 0.0, 360.0 * (index as f32 + 0.5) / RAYS as f32]);
    let ruff = lathe(starry(2 * RAYS, 0.84), &[[0.7, -0.16], [CORE + 0.34, 0.0], [0.7, 0.16]]).uncapped();
    glowing((0..RAYS).map(turned).sum(), FLAME) + glowing(ruff.turned([-90.0, 0.0, 0.0]), BLAZE)
}
