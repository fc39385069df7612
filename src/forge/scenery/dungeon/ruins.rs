//! The Ruins: fallen halls of grey limestone, which moss, ivy and trees are taking back.

use glam::vec3;

use super::TALL_WALL;
use super::masonry::{bond, course, flags};
use super::relief::{corners, diamond, laid, patch, polygon};
use super::solids::*;
use crate::color::hex;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::foliage::leaf;
use crate::scenery::{ROUGH, SPIRAL, glow, raised};
use crate::shape::{Mesh, Section, ball, lathe, symmetrical};

const LIMESTONE: [u32; 4] = [0x747c74, 0x84887c, 0x687470, 0x88846c];
const DRESSED: u32 = 0xb4b49c;
const FOOTING: u32 = 0x505c50;
const MOSS: u32 = 0x588038;
const PAVING: u32 = 0x948c74;

fn footing_and_courses(rows: usize, dice: &mut Dice) -> Mesh {
    course(bond(1.0), 0.0, 0.42, &[FOOTING], dice).scaled([1.0, 1.0, 1.25])
        + several(rows, |row| course(bond(row), 0.42 + 0.43 * row, 0.43, &LIMESTONE, dice))
}

pub fn wall_a() -> Mesh {
    let dice = &mut Dice::new(1);
    footing_and_courses(4, dice)
        + course(&[-0.75, 0.0, 0.75], 2.14, TALL_WALL - 2.14, &[DRESSED], dice).scaled([1.0, 1.0, 1.3])
}

/// It has lost its cap, and moss has the gap.
pub fn wall_b() -> Mesh {
    let dice = &mut Dice::new(2);
    footing_and_courses(3, dice)
        + course(&[-0.75, -0.2, 0.3], 1.71, 0.43, &LIMESTONE, dice)
        + course(&[-0.75, -0.3], 2.14, 0.26, &[DRESSED], dice).scaled([1.0, 1.0, 1.3])
        + ashlar([0.4, 0.26, 0.42], LIMESTONE[1]).turned([0.0, 24.0, 8.0]).at([0.55, 1.72, 0.0])
        + lump([0.36, 0.1, 0.35], MOSS, 1).at([0.02, 2.1, 0.0])
}

/// Cracked, and grown over.
pub fn wall_c() -> Mesh {
    let dice = &mut Dice::new(3);
    footing_and_courses(4, dice)
        + ashlar([0.8, 0.26, 0.78], DRESSED).turned([0.0, 7.0, 0.0]).at([-0.33, 2.13, 0.02])
        + lump([0.42, 0.14, 0.37], MOSS, 2).at([0.36, 2.1, 0.0])
        + lump([0.22, 0.08, 0.24], 0x84a848, 3).at([-0.05, 2.36, 0.16])
}

pub fn post() -> Mesh {
    let dice = &mut Dice::new(4);
    ashlar([1.04, 0.5, 1.04], FOOTING)
        + several(4, |row| {
            varied(ashlar([0.86, 0.47, 0.86], LIMESTONE[1]), dice).turned([0.0, dice.range(-3.0, 3.0), 0.0]).at([
                0.0,
                0.48 + 0.45 * row,
                0.0,
            ])
        })
        + ashlar([1.04, 0.26, 1.04], DRESSED).at([0.0, 2.28, 0.0])
        + ashlar([0.66, 0.1, 0.66], DRESSED).at([0.0, 2.52, 0.0])
}

fn fluted(radius: f32, height: f32) -> Mesh {
    let flutes = Section::radial(24, |turn| 1.0 + 0.07 * circle(12.0 * turn).x);
    let profile = [[radius - 0.03, 0.0], [radius, 0.04], [radius, height - 0.04], [radius - 0.04, height]];
    dyed(lathe(flutes, &profile).creased(25.0), DRESSED)
}

/// A column, snapped off at about a figure's height so that it hides little.
pub fn pillar() -> Mesh {
    let stump = fluted(0.4, 0.6).warped(|at| at.with_y(at.y * (1.0 + 0.9 * at.x - 0.3 * at.z)));
    ashlar([1.16, 0.22, 1.16], FOOTING)
        + drum(12, &[[0.52, 0.22], [0.54, 0.3], [0.43, 0.42]], DRESSED)
        + fluted(0.41, 0.75).at([0.0, 0.4, 0.0])
        + stump.at([0.02, 1.14, 0.0])
        + lump([0.34, 0.12, 0.3], MOSS, 4).at([0.36, 0.2, 0.36])
}

/// The drums and the capital of a column, lying along X.
pub fn fallen_column() -> Mesh {
    let lying = |length: f32| fluted(0.33, length).turned([0.0, 0.0, -90.0]).at([0.0, 0.31, 0.0]);
    lying(0.85).turned([0.0, 8.0, 0.0]).at([-0.8, 0.0, 0.05])
        + lying(0.5).turned([0.0, -24.0, 0.0]).at([0.16, 0.0, -0.06])
        + lump([0.28, 0.09, 0.22], MOSS, 5).at([-0.42, 0.56, 0.0])
}

pub fn floor_a() -> Mesh {
    let rects =
        [[-0.7, -0.7, 0.14, -0.02], [0.14, -0.7, 0.7, -0.02], [-0.7, -0.02, -0.16, 0.7], [-0.16, -0.02, 0.7, 0.7]];
    flags(&rects, 0.12, PAVING, &mut Dice::new(5))
}

pub fn floor_b() -> Mesh {
    flags(&[[-0.7, -0.7, 0.7, 0.2], [-0.7, 0.2, 0.1, 0.7], [0.1, 0.2, 0.7, 0.7]], 0.2, PAVING, &mut Dice::new(6))
}

/// Half of it is gone.
pub fn floor_c() -> Mesh {
    flags(
        &[[-0.68, -0.68, 0.0, -0.05], [0.12, -0.5, 0.56, -0.1], [-0.3, 0.14, 0.3, 0.62]],
        0.17,
        PAVING,
        &mut Dice::new(7),
    )
}

/// Fallen masonry, which the game tints.
pub fn rubble() -> Mesh {
    let dice = &mut Dice::new(8);
    let places = [
        (-0.3, 0.0, 0.0, 0.62),
        (0.3, 0.0, 0.04, 0.54),
        (0.0, 0.3, -0.04, 0.56),
        (0.02, 0.0, 0.36, 0.34),
        (0.64, 0.0, 0.26, 0.24),
        (-0.66, 0.0, 0.28, 0.28),
    ];
    let stone = |(x, y, z, size): (f32, f32, f32, f32)| {
        let tilt = [dice.range(-12.0, 12.0), dice.range(-40.0, 40.0), dice.range(-14.0, 14.0)];
        varied(ashlar(vec3(1.0, 0.62, 0.7) * size, PLAIN), dice).turned(tilt).at([x, y - 0.03, z])
    };
    places.map(stone).into_iter().sum()
}

/// Spills over a wall's top, and hangs down its face.
pub fn ivy() -> Mesh {
    let dice = &mut Dice::new(9);
    let mut ivy = lump([0.55, 0.16, 0.36], 0x4c8438, 6).at([0.0, -0.02, -0.16]);
    for (x, leaves) in [(-0.45, 5), (-0.2, 10), (0.06, 7), (0.28, 12), (0.5, 4)] {
        ivy += several(leaves, |index| {
            let (side, size) = (index % 2.0 - 0.5, 1.25 - 0.05 * index);
            let blade =
                diamond(0.11, 0.13, [0x5c9c40, 0x7cb44c, 0x447c3c][dice.range(0.0, 3.0) as usize]).scaled([size; 3]);
            blade.turned([-28.0, 30.0 * side, 50.0 * side]).at([
                x + 0.14 * side,
                0.04 - 0.14 * index,
                dice.range(0.15, 0.2),
            ])
        });
    }
    ivy
}

/// The game tints it.
pub fn fern() -> Mesh {
    let frond = |index: f32| {
        let out = circle(index * SPIRAL) * (0.22 + 0.035 * index);
        let knee = raised(out * 0.6, 0.58 - 0.03 * index);
        dyed(
            leaf(raised(out * 0.05, 0.0), knee * 1.1, 0.08, glam::Vec3::Y)
                + leaf(knee * 0.8, raised(out * 1.2, knee.y - 0.04), 0.12, glam::Vec3::Y),
            PLAIN,
        )
    };
    several(11, frond)
}

/// In autumn leaf.
pub fn tree() -> Mesh {
    const BARK: u32 = 0x5c4434;
    const LEAVES: [u32; 3] = [0xe8a038, 0xd87830, 0xc05828];
    let dice = &mut Dice::new(12);
    let root = tendril(&[[0.0, 0.5, 0.0], [0.26, 0.14, 0.0], [0.62, -0.05, 0.1]], 0.14, 0.04, BARK);
    let mut tree = tendril(&[[0.0, -0.2, 0.0], [0.1, 0.7, 0.05], [-0.08, 1.4, 0.1], [0.0, 2.1, 0.1]], 0.24, 0.1, BARK)
        + several(4, |index| root.clone().turned([0.0, 95.0 * index, 0.0]));
    for (x, y, z, radius) in [(0.0, 2.2, 0.0, 0.6), (0.58, 1.7, 0.2, 0.46), (-0.55, 1.65, 0.2, 0.48)] {
        let leaves = several(34, |index| {
            let rise = 1.0 - index / 30.0;
            let out = raised(circle(index * SPIRAL) * (1.0 - rise * rise).max(0.02).sqrt(), rise);
            let blade = varied(diamond(0.13, 0.18, LEAVES[(index / 14.0 + dice.range(0.0, 0.6)) as usize % 3]), dice);
            let blade = laid(blade.turned([0.0, 0.0, dice.range(0.0, 180.0)]), 0.0);
            blade.pointing(out + vec3(0.0, 0.7, 0.2)).at(out * radius * vec3(1.0, 0.8, 1.0))
        });
        tree += (leaves + dyed(ball([0.85 * radius, 0.65 * radius, 0.85 * radius], 6), 0x783818)).at([x, y, z]);
    }
    tree
}

/// A blind arch, which the game tints.
pub fn niche() -> Mesh {
    let dice = &mut Dice::new(10);
    let jamb = several(3, |row| varied(ashlar([0.2, 0.46, 0.36], PLAIN), dice).at([0.58, 0.45 * row, 0.1]));
    jamb.mirrored()
        + arch(0.48, [0.2, 0.36], 7, PLAIN, dice).at([0.0, 1.35, 0.1])
        + patch(&round_headed(0.52, 1.35), 0).graded(&[(0.0, 0x5c5c64), (1.8, 0x24242c)]).at([0.0, 0.0, 0.09])
}

/// A knight who leans on a sword. The game tints it.
pub fn statue() -> Mesh {
    let cloak = drum(8, &[[0.33, 0.0], [0.26, 0.5], [0.3, 0.85], [0.12, 1.0]], PLAIN).scaled([1.0, 1.0, 0.72]);
    let arm = dyed(ball([0.17, 0.13, 0.16], 8), 0xf0f0f0).at([0.3, 0.88, 0.0])
        + tendril(&[[0.32, 0.82, 0.0], [0.3, 0.6, 0.14], [0.04, 0.62, 0.3]], 0.1, 0.08, PLAIN);
    let helm = drum(8, &[[0.19, 0.0], [0.21, 0.22], [0.14, 0.36], [0.0, 0.42]], 0xf0f0f0)
        + ashlar([0.05, 0.2, 0.34], PLAIN).at([0.0, 0.32, 0.0])
        + (patch(&corners([-0.13, 0.16, 0.13, 0.21]), 0x303038)
            + patch(&corners([-0.025, 0.03, 0.025, 0.16]), 0x303038))
        .at([0.0, 0.0, 0.215]);
    let sword = plaque(
        &symmetrical(&[[0.0, 0.0], [0.07, 0.12], [0.07, 0.48], [0.19, 0.48], [0.19, 0.55], [0.03, 0.55], [0.04, 0.78]]),
        0.06,
        0xffffff,
    );
    ashlar([0.8, 0.14, 0.7], 0xa0a0a0)
        + ashlar([0.68, 0.42, 0.6], 0xb8b8b8)
        + (cloak + arm.mirrored() + helm.at([0.0, 0.97, 0.02]) + sword.at([0.0, 0.0, 0.27])).at([0.0, 0.42, -0.03])
}

/// A spout that fills a basin.
pub fn fountain() -> Mesh {
    let water = glow("Spring", 0x187890, 0.6);
    let basin = drum(10, &[[0.5, 0.0], [0.56, 0.36], [0.64, 0.4], [0.64, 0.5], [0.52, 0.5], [0.5, 0.36]], DRESSED);
    let pool = laid(patch(&polygon(10, 0.54), 0x48b8c0), 0.44);
    let jet = tendril(&[[0.0, 1.2, 0.2], [0.0, 1.05, 0.4], [0.0, 0.42, 0.48]], 0.05, 0.07, 0xc0f0f0);
    let mask = plaque(&polygon(8, 0.26), 0.24, DRESSED) + patch(&polygon(6, 0.09), 0x302c28).at([0.0, -0.04, 0.246]);
    (basin + pool.made_of(water)).scaled([1.0, 1.0, 0.8]).at([0.0, 0.0, 0.38])
        + jet.made_of(water)
        + mask.made_of(ROUGH).at([0.0, 1.25, 0.0])
}

/// Boulders and fallen blocks under a thicket.
pub fn rock() -> Mesh {
    let dice = &mut Dice::new(11);
    super::rocks::crag().painted_by(|vertex| vertex.color * hex(0x909c94))
        + lump([0.62, 0.3, 0.55], 0x487840, 7).faceted().at([0.5, 1.9, 0.1])
        + lump([0.42, 0.22, 0.42], 0x5c8c44, 8).faceted().at([-0.1, 1.7, 0.62])
        + varied(ashlar([0.7, 0.4, 0.45], LIMESTONE[1]), dice).turned([8.0, 30.0, 10.0]).at([-0.4, 2.2, -0.3])
}
