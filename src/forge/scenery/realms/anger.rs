//! Anger: a foundry in a crater, where every grievance is beaten into a blade.

use glam::{Vec2, Vec3};

use super::joinery::{DARK_TIMBER, IRON, TIMBER, beam, board, hoop, metal, plank, sized};
use super::lamps::embers;
use super::ornaments::{bough, chain};
use super::stonework::{Tones, cluster, crag, fourfold, slab, toned, turning};
use crate::material::Material;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::glow;
use crate::shape::{Mesh, around, extrude, glowing, symmetrical};

const BRICK: Tones = [0x34282c, 0x745450];
const STEEL: Tones = [0x4c505c, 0xb4b8c4];
const RUST: Tones = [0x3c2420, 0x94542c];
const MELT: Material = glow("Melt", 0xff8c14, 1.8);
const FIRE: Material = glow("Fire", 0xff5c08, 1.4);

/// On a stump, with a bar still hot on it.
pub fn anvil() -> Mesh {
    let outline = [
        [-0.3, 0.4],
        [0.3, 0.4],
        [0.14, 0.55],
        [0.18, 0.68],
        [0.42, 0.74],
        [0.42, 0.9],
        [-0.3, 0.9],
        [-0.68, 0.85],
        [-0.2, 0.68],
        [-0.14, 0.55],
    ];
    let hammer = beam([0.45, 0.0, 0.42], [0.3, 0.62, 0.25], 0.03, TIMBER)
        + plank([0.15, 0.08, 0.08], STEEL).at([0.46, 0.08, 0.44]);
    toned(turning(8, &[[0.46, 0.0], [0.38, 0.14], [0.38, 0.4]]).faceted(), DARK_TIMBER)
        + metal(extrude(&outline, 0.3, 0.04), [0x30323c, 0x8c909c])
        + glowing(plank([0.26, 0.025, 0.05], IRON), MELT).turned([0.0, 20.0, 0.0]).at([0.05, 0.93, 0.0])
        + hammer
}

/// A pot of melt, slung between two trestles. It fills a cell.
pub fn crucible() -> Mesh {
    let pot =
        turning(10, &[[0.3, 0.2], [0.58, 0.45], [0.64, 1.0], [0.72, 1.12], [0.56, 1.14], [0.54, 1.0]]).creased(40.0);
    let trestle =
        beam([0.82, 0.0, 0.5], [0.8, 1.0, 0.0], 0.07, RUST) + beam([0.82, 0.0, -0.5], [0.8, 1.0, 0.0], 0.07, RUST);
    let drip = board(&[[-0.12, 1.15], [0.1, 1.15], [0.06, 0.8], [0.0, 0.6], [-0.05, 0.9]], 0.08, 0.0, IRON);
    metal(pot, IRON)
        + hoop(10, 0.65, 0.05, RUST).at([0.0, 0.8, 0.0])
        + trestle.mirrored()
        + beam([-0.92, 0.9, 0.0], [0.92, 0.9, 0.0], 0.06, IRON)
        + glowing(turning(10, &[[0.56, 1.04], [0.0, 1.07]]) + drip.at([0.1, 0.0, 0.69]), MELT)
        + embers(0.55)
}

/// A fire behind bars, under an arch of this radius that springs from `spring`.
fn grate(radius: f32, spring: f32, bars: usize) -> Mesh {
    let curve = (0..=6).map(|step| (circle(step as f32 / 12.0) * radius + Vec2::Y * spring).into());
    let outline: Vec<[f32; 2]> = curve.chain([[-radius, 0.0], [radius, 0.0]]).collect();
    let bar = |index: usize| {
        let x = radius * (2.0 * (index as f32 + 0.5) / bars as f32 - 1.0);
        beam([x, 0.0, 0.08], [x, spring + (radius * radius - x * x).sqrt(), 0.08], 0.05 * radius + 0.01, IRON)
    };
    let heart = extrude(&outline, 0.06, 0.0).scaled([0.75, 0.55, 1.0]);
    glowing(extrude(&outline, 0.03, 0.0), FIRE)
        + glowing(heart, MELT)
        + (0..bars).map(bar).sum()
        + beam([-radius, spring, 0.1], [radius, spring, 0.1], 0.05 * radius, IRON)
}

/// Fills `masonry::arch`.
pub fn hearth() -> Mesh {
    grate(0.58, 1.02, 5).at([0.0, 0.66, 0.08])
}

/// A banded stack of brick through a profile.
fn stack(sides: usize, profile: &[[f32; 2]]) -> Mesh {
    let band = |&[radius, y]: &[f32; 2]| hoop(sides, radius, 0.09, RUST).at([0.0, y, 0.0]);
    toned(turning(sides, profile).faceted(), BRICK) + profile[1..].iter().map(band).sum()
}

pub fn chimney() -> Mesh {
    slab([0.85, 0.85], 0.8, BRICK)
        + stack(8, &[[0.75, 0.8], [0.62, 2.0], [0.52, 3.2], [0.6, 3.8]])
        + glowing(turning(8, &[[0.5, 3.82], [0.0, 3.86]]), FIRE)
        + grate(0.3, 0.25, 3).at([0.0, 0.08, 0.86])
}

/// A blast furnace with a scowling face, 5 m wide.
pub fn furnace() -> Mesh {
    let body = stack(10, &[[2.3, 0.0], [2.35, 1.0], [2.1, 2.7], [1.35, 4.1], [1.2, 5.4]]).scaled([1.0, 1.0, 0.7]);
    let eye =
        glowing(extrude(&[[0.25, 2.85], [1.05, 3.3], [0.9, 2.85], [0.5, 2.72]], 0.5, 0.0), MELT).at([0.0, 0.0, 1.25]);
    let brow = beam([0.12, 2.95, 1.55], [1.25, 3.55, 1.25], 0.13, IRON);
    let horn = metal(bough(5, &[[1.5, 3.2, 0.2], [2.6, 3.6, 0.4], [2.7, 4.9, 0.5]].map(Vec3::from), 0.45), STEEL);
    let pipe = sized(chimney(), 0.75).at([2.6, 0.0, 0.3]);
    let jaw: Vec<[f32; 2]> = (0..=8).map(|step| (circle(step as f32 / 16.0) * 1.35 + Vec2::Y * 0.9).into()).collect();
    let jaw = super::stonework::moulding(&[&[[1.35, 0.0]], &jaw[..], &[[-1.35, 0.0]]].concat(), 0.2, 0.4, IRON);
    body + (eye + brow + horn + pipe).mirrored() + jaw.at([0.0, 0.0, 1.6]) + grate(1.2, 0.9, 6).at([0.0, 0.0, 1.75])
}

/// Swords driven into a heap of slag.
pub fn blades() -> Mesh {
    let sword = |out: f32| {
        let blade =
            metal(extrude(&symmetrical(&[[0.0, 0.0], [0.07, 0.15], [0.085, 0.9], [0.0, 0.9]]), 0.04, 0.02), STEEL);
        let hilt = plank([0.2, 0.03, 0.04], RUST).at([0.0, 0.92, 0.0])
            + plank([0.03, 0.13, 0.03], TIMBER).at([0.0, 1.07, 0.0]);
        sized(blade + hilt, 1.25 - 0.4 * out)
    };
    crag(7, &[[0.62, 0.0], [0.42, 0.22], [0.0, 0.36]], BRICK, &mut Dice::new(4)) + cluster(5, 0.36, 0.4, sword)
}

/// Half sunk in the ground, and leaning.
pub fn gear() -> Mesh {
    let wheel = hoop(12, 0.72, 0.11, RUST)
        + around(12, plank([0.12, 0.09, 0.1], RUST).at([0.92, 0.0, 0.0]))
        + around(3, plank([0.68, 0.05, 0.06], IRON))
        + toned(turning(6, &[[0.2, -0.1], [0.2, 0.16]]), STEEL);
    wheel.turned([62.0, 0.0, 0.0]).at([0.0, 0.42, 0.0]).without(|face| face.position.y < -0.15)
}

/// Stout enough to stop the Furnace. It fills a cell.
pub fn pillar() -> Mesh {
    let horn = bough(4, &[[0.5, 0.3, 0.5], [0.72, 0.8, 0.72], [0.72, 1.4, 0.72]].map(Vec3::from), 0.17).faceted();
    let coil: Vec<Vec3> =
        (0..7).map(|step| crate::scenery::raised(circle(step as f32 / 5.0) * 0.66, 0.9 + 0.16 * step as f32)).collect();
    slab([0.95, 0.95], 0.35, [0x302c34, 0x686068])
        + stack(8, &[[0.72, 0.35], [0.64, 0.7], [0.54, 2.1], [0.68, 2.4]])
        + metal(fourfold(horn), STEEL)
        + chain(&coil, 18, 0x989ca8)
        + embers(0.56).at([0.0, 2.42, 0.0])
}

/// A few cinders, too small and dull to be taken for lava.
pub fn coals() -> Mesh {
    let dice = &mut Dice::new(5);
    let cinder = |out: f32| {
        let cinder = super::stonework::stone(0.1 - 0.05 * out, 0.08, [0x201820, 0x40383c], dice);
        if out > 0.95 { glowing(cinder, glow("Cinder", 0xff5010, 0.9)) } else { cinder }
    };
    cluster(5, 0.35, 0.0, cinder)
}

/// An iron railing, 2 m long.
pub fn stakes() -> Mesh {
    let dice = &mut Dice::new(6);
    let stake = |index: usize| {
        let spear = turning(4, &[[0.04, 0.0], [0.035, 0.68], [0.09, 0.72], [0.0, 0.98]]).faceted();
        metal(spear, [0x282830, 0x8c8890]).turned([dice.range(-7.0, 7.0), 0.0, dice.range(-7.0, 7.0)]).at([
            0.33 * index as f32 - 0.83,
            0.0,
            0.0,
        ])
    };
    (0..6).map(stake).sum::<Mesh>()
        + beam([-1.0, 0.56, 0.0], [1.0, 0.52, 0.0], 0.035, RUST)
        + slab([1.0, 0.24], 0.24, BRICK)
}
