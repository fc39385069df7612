//! Things that shine. The light that each casts, and its flame, are in `assets/sorrow/scenery/pieces.toml`.

use glam::{Vec2, Vec3, vec3};

use super::joinery::{DARK_TIMBER, IRON, beam, board, hoop, metal, plank, sized};
use super::mirrors::SILVER;
use super::ornaments::{bough, candle};
use super::stonework::{cluster, fourfold, slab, stone, toned, turning};
use crate::material::Material;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::{glow, raised};
use crate::shape::{Mesh, Section, around, ball, extrude, glowing, lathe, tube};

const AMBER: Material = glow("Amber", 0xffb428, 2.2);
const FLAME: Material = glow("Flame", 0xffc030, 2.4);
const EMBERS: Material = glow("Embers", 0xff7c00, 1.3);

/// 0.65 m tall.
pub fn lantern() -> Mesh {
    let square = |profile: &[[f32; 2]]| lathe(Section::boxy(4, 0.0), profile).faceted();
    let frame = square(&[[0.22, 0.0], [0.22, 0.06], [0.16, 0.08]])
        + square(&[[0.25, 0.42], [0.08, 0.56], [0.04, 0.65]])
        + fourfold(beam([0.12, 0.05, 0.12], [0.15, 0.44, 0.15], 0.016, IRON));
    metal(frame, IRON) + glowing(square(&[[0.16, 0.07], [0.2, 0.43]]).uncapped(), AMBER)
}

pub fn post() -> Mesh {
    let shaft =
        turning(6, &[[0.24, 0.0], [0.2, 0.2], [0.09, 0.36], [0.11, 0.7], [0.055, 0.8], [0.045, 1.7], [0.16, 1.85]]);
    metal(shaft + plank([0.26, 0.02, 0.02], IRON).at([0.0, 1.6, 0.0]), IRON)
        + sized(lantern(), 1.2).at([0.0, 1.83, 0.0])
}

pub fn candles() -> Mesh {
    cluster(5, 0.22, 0.0, |out| candle(0.06, 0.36 - 0.24 * out, FLAME))
}

pub fn candelabra() -> Mesh {
    let stem =
        turning(6, &[[0.3, 0.0], [0.24, 0.08], [0.06, 0.22], [0.1, 0.6], [0.04, 0.75], [0.04, 1.5], [0.11, 1.58]]);
    let curve = [[0.0, 1.15, 0.0, 0.03], [0.24, 1.08, 0.0, 0.03], [0.38, 1.22, 0.0, 0.03], [0.38, 1.36, 0.0, 0.08]];
    let arm = metal(tube(Section::round(4), &curve).mesh(), SILVER) + candle(0.05, 0.22, FLAME).at([0.38, 1.36, 0.0]);
    metal(stem, SILVER) + around(4, arm).turned([0.0, 25.0, 0.0]) + candle(0.055, 0.26, FLAME).at([0.0, 1.58, 0.0])
}

/// Embers this wide at the top of a heap of coals.
pub fn embers(radius: f32) -> Mesh {
    let dice = &mut Dice::new(2);
    glowing(turning(8, &[[radius, 0.0], [0.0, 0.2 * radius]]), EMBERS)
        + cluster(6, 0.7 * radius, 0.2, |_| stone(0.27 * radius, 0.3 * radius, [0x601c08, 0x201418], dice))
}

/// An iron bowl on three legs, 0.9 m tall.
pub fn brazier() -> Mesh {
    let bowl = turning(8, &[[0.12, 0.42], [0.38, 0.58], [0.47, 0.82], [0.4, 0.82], [0.36, 0.72]]).faceted();
    let leg =
        bough(4, &[[0.42, 0.0, 0.0], [0.26, 0.35, 0.0], [0.48, 0.75, 0.0], [0.52, 1.05, 0.0]].map(Vec3::from), 0.09);
    metal(bowl + around(3, leg), IRON) + embers(0.38).at([0.0, 0.76, 0.0])
}

/// Hangs on a wall or a pier.
pub fn torch() -> Mesh {
    let cup = turning(6, &[[0.03, 1.5], [0.06, 1.9], [0.17, 2.08], [0.13, 2.08]]).faceted().at([0.0, 0.0, 0.34]);
    let bracket =
        plank([0.1, 0.2, 0.03], IRON).at([0.0, 1.7, 0.06]) + beam([0.0, 1.6, 0.05], [0.0, 1.8, 0.34], 0.03, IRON);
    metal(cup + bracket, IRON) + glowing(ball([0.12, 0.08, 0.12], 6), EMBERS).at([0.0, 2.1, 0.34])
}

/// Lit from within, to fill `masonry::arch`.
pub fn window() -> Mesh {
    let curve = (0..=6).map(|step| (circle(step as f32 / 12.0) * 0.56 + Vec2::Y * 1.7).into());
    let outline: Vec<[f32; 2]> = curve.chain([[-0.56, 0.7], [0.56, 0.7]]).collect();
    let bar = |half: [f32; 2], x: f32, y: f32| plank([half[0], half[1], 0.02], DARK_TIMBER).at([x, y, 0.12]);
    let curtain = board(
        &[[0.58, 0.7], [0.58, 1.9], [0.3, 2.2], [0.06, 2.27], [0.26, 1.6], [0.46, 1.2], [0.4, 0.7]],
        0.02,
        0.0,
        [0x481828, 0x803848],
    );
    glowing(extrude(&outline, 0.04, 0.0), glow("Window", 0xffa040, 1.15)).at([0.0, 0.0, 0.07])
        + curtain.at([0.0, 0.0, 0.1]).mirrored()
        + bar([0.03, 0.78], 0.0, 1.48)
        + bar([0.56, 0.025], 0.0, 1.2)
        + bar([0.56, 0.025], 0.0, 1.72)
}

/// Paper lanterns on a string between two poles 3 m apart.
pub fn garland() -> Mesh {
    let string = |along: f32| vec3(3.0 * along - 1.5, 2.5 - 2.0 * along * (1.0 - along), 0.0);
    let length = |index: usize| beam(string(index as f32 / 6.0), string((index + 1) as f32 / 6.0), 0.012, IRON);
    let lantern = |index: usize| {
        let paper = [AMBER, glow("Rose", 0xff7890, 1.4)][index % 2];
        glowing(ball([0.15, 0.17, 0.15], 6), paper).at(string((index + 1) as f32 / 6.0) - Vec3::Y * 0.18)
    };
    slab([0.05, 0.05], 2.6, DARK_TIMBER).at([1.5, 0.0, 0.0]).mirrored()
        + (0..6).map(length).sum()
        + (0..5).map(lantern).sum()
}

/// With a kettle on.
pub fn campfire() -> Mesh {
    let dice = &mut Dice::new(3);
    let ring =
        |index: usize| stone(0.18, 0.2, [0x48484c, 0x8c8884], dice).at(raised(circle(index as f32 / 8.0) * 0.52, 0.0));
    let kettle = toned(turning(8, &[[0.14, 0.72], [0.21, 0.82], [0.15, 0.98], [0.0, 1.04]]), [0x603420, 0xc88048]);
    (0..8).map(ring).sum::<Mesh>()
        + embers(0.38).at([0.0, 0.03, 0.0])
        + around(3, beam([0.68, 0.0, 0.0], [-0.08, 1.5, 0.0], 0.03, DARK_TIMBER))
        + kettle
        + super::joinery::upended(hoop(6, 0.15, 0.015, IRON)).at([0.0, 1.1, 0.0])
}
