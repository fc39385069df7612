//! What the rock itself does: vents of gas, charged crystals and rifts.

use glam::Vec2;

use super::relief::{laid, patch, polygon};
use super::stuff::{pebble, strewn};
use crate::material::Material;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::realms::paving::{LAYER, blot, crack, domed, fan};
use crate::scenery::realms::stonework::{cluster, crag, shard, turning};
use crate::scenery::relics::pickups::jewel;
use crate::scenery::{glow, raised};
use crate::shape::{Mesh, Section, glowing, lathe};

const FUMES: Material = glow("Fumes", 0x78c010, 0.9);
/// A crystal's faces take these in turn, since one flat glow would have no form.
const CHARGE: [Material; 3] =
    [jewel("ChargeDim", 0x0838a0, 0.6), jewel("Charge", 0x1880e0, 0.8), jewel("ChargeBright", 0x80e0ff, 1.0)];
const TEAR: Material = glow("Tear", 0xe040ff, 1.6);

/// A crater crusted with sulphur, low enough to stand in.
pub fn vent() -> Mesh {
    let dice = &mut Dice::new(1);
    let stain = domed(blot(Vec2::ZERO, 0.72, 12, 3.0 * LAYER, dice), 0x3c3c28, 0x98902c);
    let lumpy = Section::radial(11, |turn| 1.0 + 0.09 * circle(3.0 * turn).x + 0.06 * circle(5.0 * turn).y);
    let cone = lathe(lumpy, &[[0.54, 0.0], [0.42, 0.13], [0.33, 0.27], [0.25, 0.28], [0.17, 0.08]]).uncapped();
    let cone = cone.faceted().graded(&[(0.0, 0x34322e), (0.14, 0x5c5640), (0.27, 0xc8bc48)]);
    let throat = glowing(laid(patch(&polygon(9, 0.24), 0), 0.12), FUMES);
    let seam = |index: usize| {
        let out = circle(0.08 + index as f32 / 5.0);
        crack(out * 0.45, out.rotate(circle(0.03)) * dice.range(0.7, 0.8), 0.022, 5.0 * LAYER, dice)
    };
    let seams = glowing((0..5).map(seam).sum(), FUMES);
    let clinker = |index: usize| pebble(0.09, 0.08, 0x8c8438, dice).at(raised(circle(index as f32 / 4.0) * 0.6, 0.0));
    stain + cone + throat + seams + (0..4).map(clinker).sum()
}

/// Six-sided spires that burst from a dark rock.
pub fn crystal() -> Mesh {
    let dice = &mut Dice::new(2);
    let spire = |out: f32| {
        let (radius, height) = (0.24 - 0.11 * out, 1.6 - 0.95 * out);
        let prism = turning(6, &[[0.7 * radius, 0.0], [radius, 0.72 * height], [0.0, height]]).faceted();
        let prism = prism.graded(&[(0.0, 0x102858), (height, 0x78b8e0)]);
        (0..CHARGE.len()).fold(prism, |prism, tone| {
            let has_tone = |side: f32, band: f32| ((6.0 * side) as usize % 2 + band as usize) == tone;
            prism.where_faces(|face| has_tone(face.uv.x, face.uv.y), |faces| faces.made_of(CHARGE[tone]))
        })
    };
    let rock = crag(7, &[[0.62, 0.0], [0.52, 0.2], [0.3, 0.32]], [0x1c1c2c, 0x44486c], dice);
    rock + cluster(7, 0.34, 0.55, spire).at([0.0, 0.1, 0.0])
}

/// A whirlpool torn in the floor, with splinters afloat round it. The game turns it.
pub fn rift() -> Mesh {
    const ARMS: usize = 7;
    let dice = &mut Dice::new(3);
    let whirl = |radius: f32, height: f32| {
        let corner = |index: usize| {
            let (turn, reach) = if index.is_multiple_of(2) { (0.0, 0.68) } else { (0.06, 1.0) };
            circle(index as f32 / (2 * ARMS) as f32 + turn) * radius * reach
        };
        fan(Vec2::ZERO, &(0..2 * ARMS).map(corner).collect::<Vec<_>>(), height)
    };
    let pool = glowing(whirl(0.74, 0.03), TEAR)
        + glowing(whirl(0.63, 0.03 + LAYER), glow("Beyond", 0x400890, 0.9))
        + whirl(0.42, 0.03 + 2.0 * LAYER).painted(0x040208);
    let stars = strewn(6, 0.26, dice, |_| laid(patch(&polygon(4, 0.022), 0), 0.03 + 3.0 * LAYER));
    let splinter = |index: usize| {
        let (out, height) = (circle(index as f32 / 5.0), dice.range(0.2, 0.34));
        let (up, down) = (shard(0.1, height, [0x281840, 0x70589c]), shard(0.1, 0.16, [0; 2]));
        let stone = up + glowing(down.scaled([1.0, -1.0, 1.0]), TEAR);
        stone.pointing(raised(out * -0.3, 1.0)).at(raised(out * 0.62, dice.range(0.3, 0.7)))
    };
    pool + glowing(stars, glow("Star", 0xffffff, 1.5)) + (0..5).map(splinter).sum()
}
