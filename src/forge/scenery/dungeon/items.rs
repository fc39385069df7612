//! The small items, stout enough to be told apart at 50 pixels. Each faces +Z.
//!
//! Where kinds differ only by colour, the part that the game dyes is a white model of its own.

use glam::Vec3;

use super::relief::{corners, front_and_back, laid, patch, polygon, rosette, stroke};
use super::stuff::{GOLD, IRON, block, hoop, metal, rod};
use crate::material::Material;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::realms::stonework::turning;
use crate::scenery::relics::pickups::jewel;
use crate::scenery::{SPIRAL, raised};
use crate::shape::{Mesh, Section, ball, extrude, glowing, lathe};

const SILVER: u32 = 0xc4d0e0;
const LEATHER: u32 = 0x84502c;
/// A faint glow, so that treasure shows in a dark corner.
const GILT: Material = jewel("Gilt", 0x785000, 0.35);

fn gilded(part: Mesh) -> Mesh {
    part.painted(GOLD).made_of(GILT)
}

/// A white cut stone that faces +Z, with facets light and dark by turns.
fn gem(radius: f32) -> Mesh {
    let stone = metal(lathe(Section::round(6), &[[0.0, -0.7], [1.0, 0.0], [0.6, 0.5]]).faceted(), 0xffffff);
    let is_dark = |share: f32| ((share * 6.0) as usize).is_multiple_of(2);
    let cut = stone.where_faces(|face| face.uv.y < 2.0 && is_dark(face.uv.x), |dark| dark.painted(0xb0b0b0));
    cut.scaled(Vec3::splat(radius)).turned([90.0, 0.0, 0.0])
}

/// The flask, but for what is in it.
pub fn potion() -> Mesh {
    let glass = [[0.26, 0.34], [0.17, 0.44], [0.09, 0.49], [0.085, 0.58], [0.125, 0.6], [0.125, 0.64], [0.07, 0.65]];
    let cork = turning(8, &[[0.065, 0.63], [0.085, 0.74], [0.06, 0.76]]).painted(0xb88850);
    let foot = gilded(lathe(Section::round(10), &[[0.17, -0.04], [0.14, 0.02]]));
    let glint = glowing(ball([0.035, 0.06, 0.02], 5), jewel("Glint", 0xffffff, 1.0)).at([-0.13, 0.25, 0.255]);
    metal(lathe(Section::round(12), &glass), 0xc8e0ec)
        + cork
        + laid(hoop(8, 0.095, 0.025), 0.52).painted(LEATHER)
        + foot
        + glint
}

pub fn potion_dye() -> Mesh {
    let profile = [[0.13, 0.0], [0.25, 0.09], [0.29, 0.22], [0.26, 0.34]];
    lathe(Section::round(12), &profile).graded(&[(0.0, 0xc0c0c0), (0.3, 0xffffff)]).made_of(Material::METAL)
}

pub fn ring() -> Mesh {
    gilded(hoop(12, 0.2, 0.055).scaled([1.0, 1.0, 1.4]) + turning(6, &[[0.07, 0.2], [0.17, 0.32], [0.1, 0.4]]))
}

pub fn ring_dye() -> Mesh {
    gem(0.19).turned([-60.0, 0.0, 0.0]).at([0.0, 0.38, 0.04])
}

pub fn amulet() -> Mesh {
    let bead = |index: usize| {
        let around = circle((index as f32 + 1.0) / 14.0 - 0.25);
        ball([0.04; 3], 5).at([around.x * (0.21 + 0.05 * around.y), 0.26 + 0.22 * around.y, 0.0])
    };
    let rays = rosette(8, extrude(&[[-0.06, 0.14], [0.06, 0.14], [0.0, 0.28]], 0.04, 0.0));
    metal((0..13).map(bead).sum(), SILVER)
        + gilded(extrude(&polygon(8, 0.19), 0.07, 0.015) + rays).at([0.0, -0.13, 0.0])
}

pub fn amulet_dye() -> Mesh {
    gem(0.155).at([0.0, -0.13, 0.045])
}

pub fn scroll() -> Mesh {
    let roll = rod(8, &[[-0.25, 0.0, 0.0], [0.25, 0.0, 0.0]], 0.075).painted(0xe0cc98)
        + rod(6, &[[-0.31, 0.0, 0.0], [0.31, 0.0, 0.0]], 0.03).painted(LEATHER)
        + gilded(ball([0.05; 3], 6).at([0.33, 0.0, 0.0]).mirrored());
    let line = |(y, end): (f32, f32)| patch(&corners([-0.17, y - 0.014, end, y + 0.014]), 0x503828);
    let writing: Mesh = [(0.12, 0.17), (0.05, 0.1), (-0.02, -0.04), (-0.09, -0.06)].into_iter().map(line).sum();
    let page = block([-0.235, -0.26, 0.235, 0.26], 0.02, 0xf4e6bc) + writing.at([0.0, 0.0, 0.018]);
    page + roll.clone().at([0.0, 0.27, 0.04]) + roll.at([0.0, -0.28, 0.02])
}

/// A seal on two ribbons.
pub fn scroll_dye() -> Mesh {
    let ribbon =
        extrude(&[[0.0, 0.0], [0.04, -0.36], [0.09, -0.29], [0.16, -0.33], [0.07, 0.0]], 0.02, 0.0).painted(0xb0b0b0);
    (extrude(&polygon(8, 0.11), 0.06, 0.015) + ribbon.mirrored()).at([0.1, -0.09, 0.1])
}

pub fn wand() -> Mesh {
    let shaft = lathe(Section::round(6), &[[0.03, -0.4], [0.045, -0.2], [0.035, 0.0], [0.05, 0.2]]).painted(0xb07c48);
    let bands = [-0.4, -0.16, 0.18].map(|y| gilded(ball([0.066, 0.05, 0.066], 6)).at([0.0, y, 0.0]));
    let heart = glowing(ball([0.06; 3], 6), jewel("Spark", 0xffffff, 1.2)).at([0.0, 0.35, 0.0]);
    shaft + bands.into_iter().sum() + heart
}

pub fn wand_dye() -> Mesh {
    rosette(5, extrude(&[[-0.08, 0.09], [0.0, 0.0], [0.08, 0.09], [0.0, 0.26]], 0.07, 0.02)).at([0.0, 0.35, 0.0])
}

/// A bomb, banded in brass so that it shows on a dark floor.
pub fn throwable() -> Mesh {
    let shell = metal(ball([0.26; 3], 12), IRON).graded(&[(-0.2, IRON), (0.25, 0x707c94)]);
    let brass = laid(hoop(12, 0.255, 0.032), 0.0) + turning(8, &[[0.1, 0.22], [0.1, 0.32], [0.05, 0.32]]);
    let fuse = rod(4, &[[0.0, 0.3, 0.0], [0.02, 0.41, 0.0], [0.12, 0.46, 0.0]], 0.024).painted(0xe0d0a8);
    let flash = front_and_back(rosette(4, stroke(&[[0.0, 0.0], [0.0, 0.09]], 0.018, 0)));
    let spark = glowing(ball([0.05; 3], 6) + laid(flash, 0.0), jewel("Fuse", 0xffa020, 2.0)).at([0.14, 0.47, 0.0]);
    (shell + gilded(brass) + fuse + spark).turned([0.0, 0.0, -22.0])
}

pub fn key() -> Mesh {
    let bow = rosette(3, hoop(8, 0.085, 0.034).at([0.0, 0.1, 0.0])).at([0.0, 0.26, 0.0]);
    let shank = rod(6, &[[0.0, -0.46, 0.0], [0.0, 0.16, 0.0]], 0.04) + ball([0.07, 0.04, 0.07], 6).at([0.0, 0.06, 0.0]);
    let wards = block([0.0, -0.43, 0.2, -0.35], 0.06, 0) + block([0.0, -0.29, 0.16, -0.21], 0.06, 0);
    gilded(bow + shank + wards)
}

pub fn gold() -> Mesh {
    let dice = &mut Dice::new(1);
    let coin = turning(7, &[[0.085, 0.0], [0.085, 0.028]])
        .painted(0x885410)
        .where_faces(|face| face.uv.y > 0.99, |top| top.painted(0xffcc30))
        + laid(patch(&polygon(4, 0.04), 0xd09828), 0.032);
    let heap = turning(8, &[[0.27, 0.0], [0.14, 0.13], [0.0, 0.26]]).painted(0x583408);
    let spilt = |index: usize| {
        let (out, around) = (0.28 * (index as f32 / 15.0).sqrt(), circle(index as f32 * SPIRAL));
        let (slope, shine) = (dice.range(0.15, 0.7), dice.range(0.45, 1.0));
        let tipped = coin.clone().pointing(raised(around * slope, 1.0));
        tipped.at(raised(around * out, (0.3 - 0.95 * out).max(0.085 * slope))).painted_by(|vertex| vertex.color * shine)
    };
    let stack = (0..10).map(|index| coin.clone().at([0.24 + 0.012 * (index % 3) as f32, 0.032 * index as f32, -0.2]));
    (heap + stack.sum() + (0..16).map(spilt).sum()).made_of(GILT)
}
