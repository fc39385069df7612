//! The Void: the shards of a temple of ivory and gold, adrift on dark rock.

use glam::Vec3;

use super::masonry::flag;
use super::relief::rosette;
use super::solids::*;
use super::stuff::{GOLD, hoop, metal};
use crate::material::Material;
use crate::math::circle;
use crate::noise::{Dice, noise};
use crate::scenery::{ROUGH, SPIRAL, glow, raised};
use crate::shape::{Mesh, Section, ball, glowing, lathe};

const IVORY: u32 = 0xd0c8c8;
const PAVING: u32 = 0x8c8890;
const ROSE: Material = glow("Rose", 0xff5898, 1.1);
const STARLIGHT: Material = glow("Starlight", 0xffd890, 1.8);

/// Cracked across.
pub fn floor_a() -> Mesh {
    let dice = &mut Dice::new(1);
    flag(&[[-0.71, -0.6], [-0.58, -0.71], [0.36, -0.71], [-0.14, 0.71], [-0.71, 0.71]], PAVING, dice)
        + flag(&[[0.39, -0.71], [0.71, -0.71], [0.71, 0.5], [0.52, 0.71], [-0.11, 0.71]], PAVING, dice)
}

/// A lozenge between four corners.
pub fn floor_b() -> Mesh {
    let dice = &mut Dice::new(2);
    flag(&[[0.0, -0.7], [0.7, 0.0], [0.0, 0.7], [-0.7, 0.0]], PAVING, dice)
        + several(4, |turn| {
            flag(&[[0.71, 0.02], [0.71, 0.71], [0.02, 0.71]], 0x807c88, dice).turned([0.0, 90.0 * turn, 0.0])
        })
}

/// An obelisk whose tip has come adrift.
pub fn pillar() -> Mesh {
    let square = |profile: &[[f32; 2]], color: u32| drum(4, profile, color).faceted().turned([0.0, 45.0, 0.0]);
    ashlar([1.1, 0.24, 1.1], 0x585078)
        + square(&[[0.58, 0.24], [0.44, 1.3], [0.3, 1.38]], IVORY)
        + square(&[[0.6, 0.4], [0.58, 0.54]], GOLD).uncapped()
        + glowing(square(&[[0.0, 1.42], [0.26, 1.7], [0.0, 2.15]], 0), ROSE)
}

/// A rock with a flat top at y = 0 that hangs to a point. The game tints it.
pub fn islet() -> Mesh {
    let profile = [
        [0.0, -2.9],
        [0.32, -2.0],
        [0.55, -1.55],
        [0.66, -0.9],
        [0.92, -0.6],
        [0.9, -0.28],
        [1.02, -0.12],
        [0.94, 0.0],
    ];
    let rock = lathe(Section::round(8), &profile).warped(|at| {
        let roll = |channel: u32| noise(channel, at * 2.1);
        at * Vec3::new(1.0 + 0.22 * roll(1), 1.0 + 0.2 * roll(2), 1.0 + 0.22 * roll(1))
    });
    rock.faceted().graded(&[(-2.6, 0x484058), (-0.7, 0x8c88a0), (-0.3, 0xa8a4b4), (0.0, PLAIN)]).made_of(ROUGH)
}

/// Rose quartz, with a light in its points.
pub fn quartz() -> Mesh {
    let spire =
        drum(5, &[[0.14, 0.0], [0.22, 0.95], [0.0, 1.35]], 0xe87cb0).faceted().made_of(glow("Quartz", 0xa02860, 0.5));
    let spire = spire.where_faces(|face| face.uv.y > 1.0 && face.normal.x < 0.2, |tip| glowing(tip, ROSE));
    several(5, |index| {
        let out = circle(index * SPIRAL) * 0.16 * index.sqrt();
        spire.clone().scaled([1.0 - 0.15 * index; 3]).pointing(raised(out * 1.6, 1.0)).at(raised(out, -0.05))
    })
}

/// An arch whose stones are drifting apart, round a star.
pub fn gate() -> Mesh {
    let dice = &mut Dice::new(3);
    let stone = |index: f32| {
        let (color, out) = if index == 3.0 { (GOLD, 0.85) } else { (IVORY, dice.range(0.66, 0.8)) };
        cuboid([0.32, 0.3, 0.34], color).turned([dice.range(-14.0, 14.0), 0.0, 0.0]).at([0.0, out, 0.0]).turned([
            0.0,
            0.0,
            78.0 - 26.0 * index,
        ])
    };
    let column = ashlar([0.5, 0.2, 0.5], IVORY)
        + drum(8, &[[0.18, 0.2], [0.16, 1.3]], IVORY)
        + ashlar([0.42, 0.12, 0.42], GOLD).at([0.0, 1.3, 0.0]);
    column.at([0.78, 0.0, 0.0]).mirrored()
        + several(7, stone).at([0.0, 1.5, 0.0])
        + glowing(drum(4, &[[0.0, -0.26], [0.13, 0.0], [0.0, 0.26]], 0), STARLIGHT).at([0.0, 1.45, 0.0])
}

/// Rings of gold round a small sun.
pub fn orrery() -> Mesh {
    let rings =
        several(3, |index| hoop(14, 0.62 - 0.12 * index, 0.035).turned([50.0 * index - 20.0, 55.0 * index, 0.0]));
    let planet = dyed(ball([0.1; 3], 6), 0x58c8d8).at([0.62, 0.0, 0.0]);
    drum(8, &[[0.46, 0.0], [0.44, 0.14], [0.2, 0.24], [0.13, 0.6], [0.24, 0.7]], IVORY)
        + (metal(rings, GOLD) + planet + glowing(ball([0.19; 3], 8), STARLIGHT)).at([0.0, 1.3, 0.0])
}

/// A white tree in rose blossom.
pub fn blossom() -> Mesh {
    let clumps = [(0.1, 1.75, 0.0, 0.55), (0.66, 1.35, 0.1, 0.42), (-0.52, 1.4, 0.12, 0.44)];
    let bough = |(x, y, z, radius): (f32, f32, f32, f32)| {
        let crown = lump([radius, 0.6 * radius, radius], 0xf890b8, (100.0 * y) as u32)
            .faceted()
            .made_of(glow("Blossom", 0x802848, 0.5));
        tendril(&[[0.0, -0.1, 0.0], [-0.1, 0.55, 0.0], [0.6 * x, y - 0.4, z], [x, y, z]], 0.15, 0.05, IVORY)
            + crown.at([x, y - 0.05, z])
    };
    clumps.map(bough).into_iter().sum()
}

/// A black sun in a broken crown of gold, about the origin and facing +Z.
pub fn eclipse() -> Mesh {
    let ray = |length: f32| plaque(&[[-0.14, 1.28], [0.14, 1.28], [0.0, length]], 0.12, GOLD);
    rosette(8, ray(2.1) + ray(1.7).turned([0.0, 0.0, 22.5])).made_of(glow("Gilding", 0x805010, 0.6))
        + glowing(hoop(24, 1.06, 0.07), STARLIGHT)
        + ball([1.02, 1.02, 0.7], 16).graded(&[(-0.6, 0x080410), (1.0, 0x584080)]).made_of(Material::METAL)
}
