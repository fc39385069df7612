//! Anger: cracked red earth, basalt, iron and charred wood, above a sea of crusted lava.

use glam::{Vec2, Vec3};

use super::backdrop::{SIDE, rafts};
use super::ornaments::{bough, dead_tree, flame};
use super::paving::{CELL, LAYER, Plates, bedding, blot, domed, fan};
use super::rim::{DEPTH, backed};
use super::stonework::{Tones, cluster, crag, fourfold, prism, shard, stone, toned, turning};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::noise::Dice;
use crate::scenery::{glow, raised};
use crate::shape::Mesh;

const EARTH: Plates = Plates { colors: [0x54382f, 0x5a3c31], variety: 0.2, gap: 0.014, wander: 0.13 };
const FISSURE: u32 = 0x3a2522;
const BASALT: Tones = [0x281c1e, 0x4a3e42];
const IRON: Tones = [0x242026, 0x6c646c];
const CHAR: Tones = [0x2c1c1a, 0x3c3436];
const EMBER: Material = glow("Ember", 0xe04c10, 0.9);
const LAVA: Material = glow("Lava", 0xe85c00, 0.95);
const FIRE: Material = glow("Fire", 0xff9008, 1.4);

fn burning(mesh: Mesh, heat: Material) -> Mesh {
    mesh.painted(0x200804).made_of(heat)
}

pub fn floor_a() -> Mesh {
    bedding(FISSURE) + EARTH.broken(1, 3)
}

pub fn floor_b() -> Mesh {
    bedding(FISSURE) + EARTH.broken(12, 5)
}

/// Scorched, with embers deep in its cracks.
pub fn floor_c() -> Mesh {
    let scorched = Plates { gap: 0.022, ..EARTH }.broken(3, 5);
    let scorched =
        scorched.painted_by(|vertex| vertex.color * (0.55 + 0.45 * ramp(0.2, 1.0, vertex.position.length())));
    bedding(FISSURE) + burning(blot(Vec2::ZERO, 0.95, 8, -LAYER, &mut Dice::new(3)), EMBER) + scorched
}

pub fn edge() -> Mesh {
    let columns = [(-0.8, 1.26, 0.2), (-0.27, 1.24, 0.32), (0.27, 1.27, 0.12), (0.8, 1.25, 0.26)];
    let steps = [(-0.53, 1.38, -1.5), (0.02, 1.38, -0.6), (0.55, 1.38, -2.3)];
    let column =
        |radius: f32| move |(x, z, top): (f32, f32, f32)| prism(radius, DEPTH + top, BASALT).at([x, -DEPTH, z]);
    let face = columns.map(column(0.3)).into_iter().chain(steps.map(column(0.24))).sum();
    backed(face, BASALT[0])
}

/// Nine columns that fill a cell, about `height` tall, with a glow between them.
fn causeway(height: f32, dice: &mut Dice) -> Mesh {
    let column = |index: usize| {
        let (across, row) = ((index % 3) as f32 - 1.0, (index / 3) as f32 - 1.0);
        let x = 0.6 * across + if row == 0.0 { 0.07 } else { -0.07 };
        prism(0.34, height * dice.range(0.62, 1.04), BASALT).at([x, 0.0, 0.62 * row])
    };
    (0..9).map(column).sum::<Mesh>() + burning(fan(Vec2::ZERO, &CELL.map(|corner| corner * 0.62), 0.56 * height), EMBER)
}

pub fn block() -> Mesh {
    causeway(1.28, &mut Dice::new(4))
}

fn horn(points: [[f32; 3]; 3], radius: f32) -> Mesh {
    toned(bough(4, &points.map(Vec3::from), radius).faceted(), IRON).made_of(Material::METAL)
}

/// Drums of rock with fire between them.
fn riven(radius: f32, height: f32, dice: &mut Dice) -> Mesh {
    let drum = |index: usize| {
        let (width, rise) = (radius * (1.0 - 0.22 * index as f32), height / 3.0);
        let profile =
            [[0.85 * width, 0.0], [width, 0.3 * rise], [0.86 * width, 0.88 * rise], [0.6 * width, 0.92 * rise]];
        crag(6, &profile, BASALT, dice).at([0.0, rise * index as f32, 0.0])
    };
    (0..3).map(drum).sum::<Mesh>() + burning(turning(6, &[[0.75 * radius, 0.0], [0.3 * radius, 0.96 * height]]), LAVA)
}

pub fn pillar() -> Mesh {
    let dice = &mut Dice::new(5);
    let claws = fourfold(horn([[0.5, 0.4, 0.5], [0.62, 1.0, 0.62], [0.42, 1.7, 0.42]], 0.16));
    causeway(0.7, dice) + riven(0.52, 2.3, dice).at([0.0, 0.55, 0.0]) + claws
}

pub fn gate() -> Mesh {
    let post = riven(0.3, 2.0, &mut Dice::new(6)).scaled([0.9, 1.0, 1.3]).at([1.1, 0.3, 0.0])
        + prism(0.28, 0.6, BASALT).at([1.1, 0.0, 0.3])
        + prism(0.28, 0.9, BASALT).at([1.1, 0.0, -0.3])
        + horn([[1.15, 1.9, 0.0], [0.9, 2.75, 0.0], [0.05, 3.2, 0.0]], 0.3)
        + horn([[1.05, 2.3, 0.0], [1.45, 2.6, 0.0], [1.5, 3.15, 0.0]], 0.17)
        + horn([[1.15, 1.4, 0.0], [1.5, 1.6, 0.0], [1.6, 2.0, 0.0]], 0.13);
    post.mirrored() + flame(0.16, FIRE).at([0.0, 2.5, 0.0])
}

pub fn hazard() -> Mesh {
    let dice = &mut Dice::new(7);
    let crust = Plates { colors: [0x481408, 0x201416], variety: 0.2, gap: 0.2, wander: 0.1 }.broken(7, 4);
    let crust = crust.at([0.0, 0.02, 0.0]);
    let bubble = |index: usize| {
        let at = circle(index as f32 / 5.0 + 0.07) * dice.range(0.45, 0.7);
        blot(at, 0.28, 7, -LAYER, dice) + turning(6, &[[0.09, 0.0], [0.06, 0.06], [0.0, 0.08]]).at(raised(at, 0.0))
    };
    burning(bedding(0), LAVA) + burning((0..5).map(bubble).sum(), glow("Melt", 0xffa000, 1.1)) + crust
}

pub fn litter_a() -> Mesh {
    let dice = &mut Dice::new(8);
    let cinders = cluster(3, 0.22, 0.0, |out| stone(0.16 - 0.07 * out, 0.17 - 0.07 * out, BASALT, dice));
    cinders + burning(stone(0.05, 0.06, CHAR, dice), EMBER).at([0.14, 0.0, 0.1])
}

/// Burnt thorns.
pub fn litter_b() -> Mesh {
    cluster(5, 0.12, 0.8, |_| {
        toned(bough(3, &[[0.0, 0.0, 0.0], [0.04, 0.14, 0.0], [-0.03, 0.26, 0.0]].map(Vec3::from), 0.04), CHAR)
    })
}

pub fn lamp() -> Mesh {
    let bowl = toned(turning(6, &[[0.07, 0.5], [0.07, 0.9], [0.22, 1.1]]).faceted(), IRON);
    let cage = fourfold(horn([[0.12, 0.95, 0.0], [0.23, 1.15, 0.0], [0.2, 1.45, 0.0]], 0.06));
    prism(0.24, 0.55, BASALT) + bowl + cage + flame(0.16, FIRE).at([0.0, 1.05, 0.0])
}

/// An organ of basalt.
pub fn spire_a() -> Mesh {
    let dice = &mut Dice::new(9);
    cluster(15, 1.4, 0.0, |out| prism(0.5, 7.0 - 5.0 * out + dice.range(-0.6, 0.6), BASALT))
}

/// A charred tree that still smoulders.
pub fn spire_b() -> Mesh {
    let dice = &mut Dice::new(10);
    let (tree, perches) = dead_tree(7.5, 0.9, CHAR, dice);
    tree + perches.iter().skip(2).step_by(3).map(|&tip| flame(0.08, LAVA).at(tip - Vec3::Y * 0.15)).sum()
}

/// A split fang of rock, staked with iron.
pub fn spire_c() -> Mesh {
    let dice = &mut Dice::new(11);
    let stakes = cluster(7, 1.0, 0.28, |out| shard(0.2, 5.5 - 2.4 * out, IRON)).made_of(Material::METAL);
    stone(1.7, 0.8, BASALT, dice) + riven(1.3, 5.6, dice) + stakes
}

pub fn backdrop() -> Mesh {
    let sea = burning(fan(Vec2::ZERO, &CELL.map(|corner| corner * SIDE / 2.0), 0.0), glow("Sea", 0xc84400, 0.62));
    let cooling = burning(rafts(0.03, false, |roll| 0.99 - 0.1 * roll * roll), glow("Cooling", 0x681804, 0.6));
    sea + cooling + domed(rafts(0.06, true, |roll| 0.95 - 0.22 * roll * roll), 0x301410, 0x221a1a)
}
