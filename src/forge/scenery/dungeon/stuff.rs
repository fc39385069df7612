//! The materials that the whole dungeon shares, and the plain solids cut from them.

use glam::{Vec2, Vec3};

use super::relief::{Rect, corners, embossed, laid};
use crate::color::hex;
use crate::material::Material;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::realms::stonework::{Tones, turning};
use crate::scenery::{ROUGH, SPIRAL, anywhere_within, glow, raised};
use crate::shape::{Loft, Mesh, Section, extrude, glowing, lathe};

/// Neither warm nor cold, so that it belongs in every biome.
pub const GRANITE: Tones = [0x5a5860, 0x908c8a];
pub const IRON: u32 = 0x3e434e;
pub const STEEL: u32 = 0x9aa6b8;
pub const GOLD: u32 = 0xe8b038;
pub const BONE: u32 = 0xd4ccb0;
pub const HOLLOW: u32 = 0x0c0c12;
pub const FIRE: Material = glow("Fire", 0xf06000, 0.9);
pub const FIRE_HEART: Material = glow("FireHeart", 0xffdc28, 1.8);

pub fn metal(part: Mesh, color: u32) -> Mesh {
    part.painted(color).made_of(Material::METAL)
}

/// A board that is `depth` thick about z = 0, with paler edges.
pub fn board(outline: &[[f32; 2]], depth: f32, color: u32) -> Mesh {
    let worn = |edge: Mesh| edge.painted_by(|vertex| vertex.color * 1.3);
    extrude(outline, depth, 0.018).painted(color).made_of(ROUGH).where_faces(|face| face.uv.y < 0.99, worn)
}

/// A box with sharp edges.
pub fn block(front: Rect, depth: f32, color: u32) -> Mesh {
    extrude(&corners(front), depth, 0.0).painted(color).made_of(ROUGH)
}

/// A torus about Z.
pub fn hoop(sides: usize, radius: f32, thickness: f32) -> Mesh {
    let profile = [0, 1, 2, 3, 4, 0].map(|step| (circle(step as f32 / 5.0) * thickness + Vec2::X * radius).to_array());
    lathe(Section::round(sides), &profile).smooth().turned([90.0, 0.0, 0.0])
}

pub fn rod(sides: usize, path: &[[f32; 3]], radius: f32) -> Mesh {
    path.iter().fold(Loft::new(Section::round(sides)), |loft, &point| loft.ring(point, radius)).mesh().made_of(ROUGH)
}

/// A rough stone of 13 triangles, standing on the origin.
pub fn pebble(radius: f32, height: f32, color: u32, dice: &mut Dice) -> Mesh {
    let corner = |side: usize| circle((side as f32 + dice.range(-0.2, 0.2)) / 5.0) * radius * dice.range(0.8, 1.1);
    let outline: Vec<[f32; 2]> = (0..5).map(corner).map(Vec2::into).collect();
    let stone = embossed(&outline, 0.36 * radius, height, hex(color) * dice.range(0.8, 1.15), 0.5);
    laid(stone, 0.0).warped(|at| at.with_y(at.y * (1.0 + 0.3 * at.x / radius))).turned([
        0.0,
        dice.range(0.0, 360.0),
        0.0,
    ])
}

/// So many things strewn within `reach` of the origin, each turned at random.
pub fn strewn(count: usize, reach: f32, dice: &mut Dice, mut make: impl FnMut(&mut Dice) -> Mesh) -> Mesh {
    let placed = |index: usize| {
        let at = circle(index as f32 * SPIRAL) * reach * ((index as f32 + 0.3) / count as f32).sqrt();
        make(dice).turned([0.0, dice.range(0.0, 360.0), 0.0]).at(raised(at + anywhere_within(0.1 * reach, dice), 0.0))
    };
    (0..count).map(placed).sum()
}

/// A bright heart among three darker tongues, since one flat glow would have no form.
pub fn blaze(radius: f32, tongues: Material, heart: Material) -> Mesh {
    let drop = turning(5, &[[0.4, 0.0], [1.0, 0.7], [0.55, 1.7], [0.0, 3.0]]).scaled(Vec3::splat(radius));
    let tongue = |index: usize| {
        let lick = drop.clone().scaled([0.62, 0.55 + 0.12 * index as f32, 0.62]).turned([0.0, 0.0, -14.0]);
        lick.at([0.55 * radius, 0.0, 0.0]).turned([0.0, 120.0 * index as f32 - 20.0, 0.0])
    };
    glowing((0..3).map(tongue).sum(), tongues) + glowing(drop, heart)
}
