//! What the creatures of the Depths share: fins, eyeshine, suckered arms and broken rock.

use glam::Vec3;

use super::IVORY;
use super::strand::Strand;
use crate::color::gradient;
use crate::material::Material;
use crate::math::circle;
use crate::noise::{Dice, noise};
use crate::shape::{Mesh, Section, geosphere, lathe, sheet};

pub const SLICK: Material = Material { name: "Slick", roughness: 0.4, ..Material::MATTE };
pub const EYESHINE: Material = Material::glow("Eyeshine", 0xffc020, 1.2);
/// The kraken's hide, which its stray tentacles share: dark, middling and light.
pub const PURPLE: [u32; 3] = [0x582878, 0x9c40a8, 0xcc6cc8];
const UNDERSIDE: u32 = 0xf49cb0;

/// A ribbed fan in XY that opens along +X, `degrees` wide, coloured from its root to its edge.
pub fn fin(ribs: usize, length: f32, degrees: f32, [root, edge]: [u32; 2]) -> Mesh {
    let fan = sheet(2, ribs * 2, |uv| {
        let rib = circle(uv.y * ribs as f32).x;
        (circle((uv.y - 0.5) * degrees / 360.0) * (0.04 + uv.x * length * (0.88 + 0.12 * rib)))
            .extend(0.02 * rib * uv.x)
    });
    fan.painted_by(|v| gradient(&[(0.1, root), (0.9, edge)], v.uv.x)).thickened(0.02, |back| back)
}

/// An octopus's arm. Down its front run so many `suckers` in a row at each of the `bearings`.
pub fn suckered<const N: usize>(arm: &Strand<N>, flesh: Mesh, suckers: usize, bearings: &[f32]) -> Mesh {
    let hide = flesh.made_of(SLICK).painted_by(|vertex| {
        let round = (vertex.uv.x - 0.5).abs();
        gradient(&[(0.0, PURPLE[1]), (0.22, PURPLE[2]), (0.42, UNDERSIDE)], round)
    });
    let cup = lathe(Section::round(5), &[[1.0, 0.0], [0.85, 0.6], [0.0, 0.35]]).uncapped().smooth();
    let cup = cup.painted_by(|vertex| gradient(&[(1.0, IVORY), (2.0, 0xc04878)], vertex.uv.y));
    let sucker = |index: usize| {
        let along = 0.7 + (N as f32 - 2.0) * index as f32 / (suckers * bearings.len()) as f32;
        let size = 0.02 + 0.5 * arm.radius(along) / (bearings.len() as f32).sqrt();
        arm.stuck(cup.clone().scaled([size; 3]), along, bearings[index % bearings.len()])
    };
    hide + (0..suckers * bearings.len()).map(sucker).sum()
}

/// A ring of broken rock that lies on the ground, with stones of about this `size`.
pub fn rubble(count: usize, radius: f32, size: f32, [dark, light]: [u32; 2], dice: &mut Dice) -> Mesh {
    let stone = |index: usize| {
        let (size, around) = (size * dice.range(0.7, 1.25), circle(index as f32 / count as f32) * radius);
        let lump = geosphere(0).warped(|at| at * (1.0 + 0.3 * noise(index as u32, at * 1.7)) * size);
        let heaved = lump.scaled([1.0, 1.1, 0.75]).turned([-28.0, 90.0 - 360.0 * index as f32 / count as f32, 0.0]);
        heaved.at([around.x, 0.4 * size, around.y]).warped(|at| at.max(Vec3::MIN.with_y(0.0)))
    };
    (0..count).map(stone).sum::<Mesh>().faceted().graded(&[(0.0, dark), (1.4 * size, light)])
}
