//! The Hollow Star's black core, and the fire round it.

use glam::{Vec3, vec3};

use super::CORE;
use crate::figures::void::moves::{Hinge, coiled, cycle, dying, is_spell};
use crate::figures::void::parts::{eclipse, starry};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::placed;
use crate::shape::{Loft, Mesh, Section, glowing, lathe};

const WHITE_HEAT: Material = Material::glow("WhiteHeat", 0xfff0b0, 1.6);
const BLAZE: Material = Material::glow("Blaze", 0xffb818, 1.1);
const FLAME: Material = Material::glow("Flame", 0xf86008, 1.0);

const RAYS: usize = 10;
/// Degrees that the corona leans back from the mask, so that the camera never sees it edge on.
const LEAN: f32 = -42.0;

pub fn core() -> Mesh {
    eclipse(CORE, 0.05, 20, WHITE_HEAT)
}

/// A ring of flames that rocks, and long rays that each pulse, draw in and shoot out.
pub fn attach(model: &mut Model) {
    Hinge { name: "Corona", parent: "Head", offset: Vec3::ZERO, mesh: flames() }.attach(model, |moment| {
        let roll = 7.0 * circle(cycle(moment)).y + 36.0 * (moment.struck() - coiled(moment));
        placed([LEAN * ramp(0.6, 0.1, dying(moment)), 0.0, roll], Vec3::ZERO)
    });
    for index in 0..RAYS {
        let outward = circle(0.25 + index as f32 / RAYS as f32).extend(0.0);
        let mesh = ray(if index % 2 == 0 { 1.05 } else { 0.8 }).pointing(outward);
        let name = &format!("Ray{}", index + 1);
        Hinge { name, parent: "Corona", offset: outward * (CORE - 0.05), mesh }.attach(model, |moment| {
            let pulse = 0.06 * (circle(2.0 * cycle(moment) + 0.5 * index as f32).y - 1.0);
            let burst =
                if is_spell(moment) { 0.65 * moment.struck() - 0.4 * coiled(moment) } else { 0.2 * coiled(moment) };
            placed(Vec3::ZERO, outward * (pulse + burst - 0.6 * ramp(0.2, 0.9, dying(moment))))
        });
    }
}

/// A lance of light that stands on the origin, with one half brighter than the other.
fn ray(length: f32) -> Mesh {
    let lance = lathe(Section::round(4), &[[0.0, -0.05], [0.15, 0.25 * length], [0.0, length]]).scaled([1.0, 1.0, 0.7]);
    glowing(lance, BLAZE).where_faces(|face| face.position.x > 0.0, |half| glowing(half, WHITE_HEAT))
}

fn flames() -> Mesh {
    let wave = [[0.0, 0.0, 0.2], [0.05, 0.24, 0.17], [-0.06, 0.46, 0.1], [0.05, 0.72, 0.0]];
    let ring =
        |loft: Loft, [x, y, width]: [f32; 3]| loft.oval(vec3(x, CORE - 0.05 + y, -0.08 - 0.15 * y), width, 0.4 * width);
    let tongue = wave.into_iter().fold(Loft::new(Section::round(4)), ring).curved(2).mesh().uncapped();
    let turned = |index: usize| tongue.clone().turned([0.0, 0.0, 360.0 * (index as f32 + 0.5) / RAYS as f32]);
    let ruff = lathe(starry(2 * RAYS, 0.84), &[[0.6, -0.1], [CORE + 0.3, 0.0], [0.6, 0.1]]).uncapped();
    glowing((0..RAYS).map(turned).sum(), FLAME) + glowing(ruff.turned([-90.0, 0.0, 0.0]), BLAZE)
}
