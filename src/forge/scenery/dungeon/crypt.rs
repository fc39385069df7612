//! The Crypt: cold blue-grey slabs, and walls full of the dead, by ghost-light.

use glam::Vec2;

use super::masonry::{Stone, chipped, damp, fissure, mottled};
use super::relief::{CELL, Rect, corners, diamond, embossed, laid, on_every_side, patch, rosette, stroke};
use super::remains::{carved_bone, carved_skull, long_bone};
use super::stuff::{BONE, HOLLOW, IRON, blaze, metal, pebble, rod, strewn};
use super::{HALF_CELL, LOW_WALL, TALL_WALL};
use crate::color::hex;
use crate::material::Material;
use crate::noise::Dice;
use crate::scenery::glow;
use crate::scenery::realms::paving::{LAYER, blot, domed};
use crate::scenery::realms::stonework::{Tones, fourfold, slab, toned, turning};
use crate::shape::{Mesh, glowing, symmetrical};

const SLABS: Stone = Stone { colors: [0x424c5c, 0x4c5666], mortar: 0x2c3240 };
const ASHLAR: Stone = Stone { colors: [0x56647e, 0x6c7a94], mortar: 0x1c2230 };
const CORNICE: Stone = Stone { colors: [0x5c6a84, 0x64728c], mortar: 0x1c2230 };
const LID: Stone = Stone { colors: [0x222a38, 0x2e384a], mortar: 0x181c28 };
const CARVED: Tones = [0x444f66, 0x6e7c96];
const SLATE: u32 = 0x2a3244;
const ENGRAVED: u32 = 0x323a4a;
const DAMP: u32 = 0x8c98b4;
const GHOST: Material = glow("Ghost", 0x1090d8, 1.1);
const GHOST_HEART: Material = glow("GhostHeart", 0x50f0e0, 1.5);
const GLIMMER: Material = glow("Glimmer", 0x147c98, 0.8);
const CORNICE_DEPTH: f32 = 0.26;

const WHOLE_LID: [Rect; 1] = [[-0.64, -0.64, 0.64, 0.64]];
const SPLIT_LID: [Rect; 3] = [[-0.64, -0.64, 0.02, 0.64], [0.02, -0.64, 0.64, 0.12], [0.02, 0.12, 0.64, 0.64]];

/// Four slabs round a small dark lozenge.
pub fn floor_a() -> Mesh {
    let quarter =
        [[0.17, 0.0], [HALF_CELL, 0.0], [HALF_CELL, HALF_CELL], [0.0, HALF_CELL], [0.0, 0.17]].map(Vec2::from);
    let turned = |turn: Vec2| quarter.map(|corner| turn.rotate(corner).to_array()).to_vec();
    let lozenge = embossed(&[[0.17, 0.0], [0.0, 0.17], [-0.17, 0.0], [0.0, -0.17]], 0.03, 0.012, hex(0x404a5c), 0.8);
    SLABS.paved([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(turned), &mut Dice::new(1)) + laid(lozenge, -0.012)
}

pub fn floor_b() -> Mesh {
    let dice = &mut Dice::new(2);
    let slabs =
        [[-0.75, -0.75, 0.0, 0.75], [0.0, -0.75, 0.75, 0.0], [0.0, 0.0, 0.75, 0.75]].map(|rect| chipped(rect, dice));
    SLABS.paved(slabs, dice)
        + fissure([-0.72, 0.2], [-0.03, -0.1], 0.0, SLABS.mortar, dice)
        + fissure([-0.36, 0.05], [-0.25, 0.5], 0.0, SLABS.mortar, dice)
}

fn coffin(scale: f32) -> Vec<[f32; 2]> {
    symmetrical(&[[0.2, -0.62], [0.37, 0.28], [0.22, 0.62]].map(|corner| corner.map(|length| length * scale)))
}

fn cross(color: u32) -> Mesh {
    stroke(&[[0.0, -0.4], [0.0, 0.42]], 0.04, color) + stroke(&[[-0.2, 0.19], [0.2, 0.19]], 0.04, color)
}

/// A grave let into the floor.
pub fn floor_c() -> Mesh {
    let dice = &mut Dice::new(3);
    let lid = patch(&coffin(1.08), SLABS.mortar) + embossed(&coffin(1.0), 0.035, 0.016, hex(0x525d72), 0.7);
    SLABS.paved([chipped(CELL, dice)], dice)
        + laid(lid + cross(ENGRAVED).at([0.0, 0.0, 0.022]), 0.005)
        + fissure([0.3, 0.1], [0.72, 0.4], 0.0, SLABS.mortar, dice)
}

/// A core under a worn cornice, with a lid of dark slabs like a tomb's.
fn vault(height: f32, lid: &[Rect], dice: &mut Dice) -> Mesh {
    let (bed, eaves) = (height - CORNICE_DEPTH, height - 0.11);
    let cornice = CORNICE.cap(&corners(CELL), bed, eaves, dice);
    let slate = |&rect: &Rect| {
        let slab = embossed(&chipped(rect, dice), 0.09, dice.range(0.08, 0.11), LID.tone(dice), 0.45);
        slab.where_faces(|face| face.normal.z < 0.95, |edge| edge.painted_by(|vertex| vertex.color * 1.6))
    };
    let slabs =
        lid.iter().map(slate).sum::<Mesh>() + patch(&corners([-0.6, -0.6, 0.6, 0.6]), LID.mortar).at([0.0, 0.0, LAYER]);
    ASHLAR.core(bed) + cornice + mottled(laid(slabs, eaves), 0.35)
}

/// Two of its sides hold a shelf of bones, dim enough not to draw the eye from the floor.
pub fn wall_a() -> Mesh {
    let dice = &mut Dice::new(4);
    let sides = on_every_side(HALF_CELL, |side| {
        let bones = carved_bone(0.42).turned([0.0, 0.0, 12.0]).at([0.19, 0.63, 0.03])
            + carved_skull(0.16).at([-0.25, 0.7, 0.005]);
        let middle = if side < 2 {
            patch(&corners([-0.5, 0.5, 0.5, 0.96]), HOLLOW).at([0.0, 0.0, 0.005])
                + bones.painted_by(|vertex| vertex.color * hex(0xb0b8cc))
        } else {
            ASHLAR.brick([-0.48, 0.52, 0.48, 0.96], dice)
        };
        ASHLAR.course(0.0, 0.52, &[0.0], dice)
            + ASHLAR.brick([-HALF_CELL, 0.52, -0.48, 0.96], dice)
            + ASHLAR.brick([0.48, 0.52, HALF_CELL, 0.96], dice)
            + ASHLAR.course(0.96, TALL_WALL - CORNICE_DEPTH, &[0.0], dice)
            + middle
    });
    damp(vault(TALL_WALL, &SPLIT_LID, dice) + sides, DAMP, 0.7)
}

/// A pointed niche, in which a skull glimmers.
pub fn wall_b() -> Mesh {
    let dice = &mut Dice::new(5);
    let sides = on_every_side(HALF_CELL, |_| {
        let spandrel = embossed(&[[0.0, 1.44], [0.0, 1.3], [0.42, 0.9], [0.42, 1.44]], 0.02, 0.06, hex(CARVED[1]), 0.5);
        let pier = ASHLAR.brick([0.4, 0.36, HALF_CELL, TALL_WALL - CORNICE_DEPTH], dice);
        let niche = glowing(patch(&symmetrical(&[[0.4, 0.4], [0.4, 0.95], [0.0, 1.32]]), 0), GLIMMER);
        (pier + spandrel).mirrored()
            + embossed(&corners([-HALF_CELL, 0.0, HALF_CELL, 0.42]), 0.04, 0.11, ASHLAR.tone(dice), 0.5)
            + niche.at([0.0, 0.0, 0.005])
            + carved_skull(0.22).at([0.0, 0.72, 0.01])
    });
    let quatrefoil = rosette(4, diamond(0.1, 0.19, 0x48546c).at([0.0, 0.22, 0.0]));
    damp(vault(TALL_WALL, &WHOLE_LID, dice) + sides, DAMP, 0.7) + laid(quatrefoil, TALL_WALL + LAYER)
}

pub fn wall_low() -> Mesh {
    let dice = &mut Dice::new(6);
    let sides = on_every_side(HALF_CELL, |_| ASHLAR.course(0.0, LOW_WALL - CORNICE_DEPTH, &[0.0], dice));
    damp(vault(LOW_WALL, &SPLIT_LID, dice) + sides, DAMP, 0.3)
}

/// A square pier with a skull on each face, under a pinnacle.
pub fn pillar() -> Mesh {
    let colonnette =
        toned(turning(5, &[[0.085, 0.3], [0.075, 1.24]]).uncapped().smooth(), CARVED).at([0.29, 0.0, 0.29]);
    let pier = slab([0.52, 0.52], 0.17, CARVED)
        + slab([0.42, 0.42], 0.34, CARVED)
        + slab([0.27, 0.27], 1.25, [SLATE, 0x48546c]);
    let pinnacle = turning(4, &[[0.42, 1.4], [0.14, 1.54], [0.0, TALL_WALL]]).faceted().turned([0.0, 45.0, 0.0]);
    let faces = on_every_side(0.275, |_| {
        carved_skull(0.16).at([0.0, 0.78, 0.0]) + glowing(diamond(0.05, 0.1, 0), GHOST).at([0.0, 0.48, 0.0])
    });
    let capital = slab([0.39, 0.39], 0.18, CARVED).at([0.0, 1.23, 0.0]);
    pier + fourfold(colonnette) + capital + toned(pinnacle, [SLATE, 0x56647e]) + faces
}

/// A clawed iron dish of ghost-fire.
pub fn lamp() -> Mesh {
    let dish = turning(6, &[[0.0, -0.16], [0.06, -0.06], [0.17, 0.02], [0.13, 0.02]]).faceted();
    let claws = fourfold(rod(3, &[[0.11, 0.0, 0.11], [0.15, 0.09, 0.15], [0.12, 0.2, 0.12]], 0.02)).painted(BONE);
    let arm = rod(4, &[[0.0, 0.82, 0.76], [0.0, 0.88, 0.94], [0.0, 1.02, 1.02]], 0.035);
    let bowl = metal(dish, IRON) + claws + blaze(0.135, GHOST, GHOST_HEART);
    bowl.at([0.0, 1.12, 1.02]) + metal(arm + diamond(0.12, 0.24, IRON).at([0.0, 0.9, 0.83]), IRON)
}

pub fn litter_a() -> Mesh {
    let bone = |dice: &mut Dice| long_bone(dice.range(0.2, 0.34), 0.02).painted(0x8c8c88);
    strewn(4, 0.34, &mut Dice::new(8), bone)
}

pub fn litter_b() -> Mesh {
    let dice = &mut Dice::new(9);
    domed(blot(Vec2::ZERO, 0.4, 9, LAYER, dice), 0x444e60, 0x303848)
        + strewn(6, 0.32, dice, |dice| pebble(dice.range(0.05, 0.11), 0.05, 0x626e84, dice))
}
