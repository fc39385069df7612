//! Carved grey stone: columns, plinths, urns, graves and statues.

use glam::Vec3;

use super::GREY;
use super::joinery::{board, shade, upended};
use super::masonry::COPING;
use super::ornaments::bough;
use super::stonework::{moulding, slab, toned, turning};
use crate::math::{circle, ramp};
use crate::noise::noise;
use crate::scenery::ROUGH;
use crate::shape::{Mesh, Section, ball, lathe, symmetrical};

/// A rail on balusters, 2 m long.
pub fn balustrade() -> Mesh {
    let baluster = turning(6, &[[0.07, 0.16], [0.14, 0.3], [0.06, 0.52], [0.1, 0.66]]).uncapped().smooth();
    let baluster = |index: usize| toned(baluster.clone(), GREY).at([0.4 * index as f32 - 0.8, 0.0, 0.0]);
    slab([1.0, 0.22], 0.18, GREY) + (0..5).map(baluster).sum() + slab([1.0, 0.17], 0.15, COPING).at([0.0, 0.64, 0.0])
}

/// Fluted, and snapped off aslant by `snap`.
fn shaft(height: f32, snap: f32) -> Mesh {
    let flutes = Section::radial(16, |turn| 0.93 + 0.07 * circle(turn * 8.0).x);
    let drum = lathe(flutes, &[[0.4, 0.4], [0.38, 0.6 * height], [0.35, height]]).warped(|point| {
        point + Vec3::Y * snap * (point.x + 0.5 * noise(4, point * 4.0)) * ramp(0.7 * height, height, point.y)
    });
    let torus = turning(10, &[[0.48, 0.22], [0.52, 0.32], [0.38, 0.46]]).uncapped();
    slab([0.55, 0.55], 0.24, GREY) + toned(torus + drum.creased(25.0).made_of(ROUGH), [0x78787e, 0xa4a29e])
}

/// 3 m tall, with a flat top to stand things on.
pub fn column() -> Mesh {
    let bell = toned(turning(10, &[[0.35, 2.5], [0.42, 2.58], [0.38, 2.64], [0.52, 2.8]]).uncapped(), GREY);
    shaft(2.6, 0.0) + bell + slab([0.52, 0.52], 0.2, COPING).at([0.0, 2.8, 0.0])
}

pub fn stump() -> Mesh {
    shaft(1.35, 0.6)
}

/// Eight-sided and 0.5 m high. It fills a cell.
pub fn plinth() -> Mesh {
    let profile = [[1.08, 0.0], [1.08, 0.16], [1.03, 0.21], [0.93, 0.21], [0.93, 0.44], [0.87, 0.5]];
    toned(lathe(Section::boxy(8, 0.45), &profile).faceted().made_of(ROUGH), [0x585c68, 0x908e8c])
}

/// A portico's roof, 6 m wide, whose underside is at y = 0.
pub fn pediment() -> Mesh {
    let gable = shade(board(&[[-2.8, 0.4], [2.8, 0.4], [0.0, 1.5]], 1.5, 0.0, GREY), 0.7);
    let tooth = |index: usize| slab([0.1, 0.08], 0.16, COPING).at([0.5 * index as f32 - 2.5, 0.16, 0.86]);
    let tile = |index: usize| {
        let at = (index as f32 + 0.5) / 5.0;
        shade(slab([0.34, 1.0], 0.16, COPING), 0.8 + 0.2 * (index % 2) as f32).turned([0.0, 0.0, -17.0]).at([
            3.0 * at,
            1.56 - 1.18 * at,
            0.0,
        ])
    };
    let boss = upended(toned(turning(10, &[[0.36, 0.0], [0.32, 0.12], [0.2, 0.06], [0.0, 0.16]]), COPING));
    slab([2.9, 0.82], 0.42, GREY)
        + gable
        + (0..11).map(tooth).sum()
        + (0..5).map(tile).sum::<Mesh>().mirrored()
        + boss.at([0.0, 0.88, 0.75])
}

/// A garden urn, whose soil is 0.85 m up.
pub fn urn() -> Mesh {
    let profile = [[0.22, 0.14], [0.1, 0.28], [0.34, 0.46], [0.33, 0.72], [0.46, 0.88], [0.38, 0.9], [0.0, 0.82]];
    slab([0.28, 0.28], 0.15, GREY) + toned(turning(10, &profile).creased(50.0), GREY)
}

/// A hooded figure 2.3 m tall, with its face in its hands.
pub fn mourner() -> Mesh {
    let profile = [[0.55, 0.0], [0.42, 0.3], [0.3, 1.05], [0.44, 1.5], [0.38, 1.66], [0.14, 1.78]];
    let folds = Section::radial(14, |turn| 0.9 + 0.1 * circle(7.0 * turn).x);
    let robe = lathe(folds, &profile).uncapped().scaled([1.0, 1.0, 0.78]).creased(40.0).made_of(ROUGH);
    let hood = turning(8, &[[0.3, 1.6], [0.25, 1.8], [0.28, 2.0], [0.19, 2.22], [0.0, 2.33]]).at([0.0, 0.0, 0.06]);
    let arm = bough(5, &[[0.33, 1.56, 0.0], [0.38, 1.2, 0.3], [0.02, 1.85, 0.42]].map(Vec3::from), 0.19);
    let wing = board(&[[0.1, 1.5], [0.4, 2.15], [0.7, 2.2], [0.85, 1.6], [0.7, 0.6], [0.35, 1.0]], 0.14, 0.06, GREY);
    let limbs = arm + wing.turned([0.0, 22.0, 0.0]).at([0.0, 0.0, -0.2]);
    toned(robe + hood + limbs.mirrored(), [0x70747e, 0xb0aeaa])
        + ball([0.16, 0.19, 0.1], 8).painted(0x22242e).at([0.0, 1.98, 0.25])
}

pub fn headstone() -> Mesh {
    let outline = symmetrical(&[[0.0, 0.0], [0.34, 0.0], [0.34, 0.68], [0.26, 0.72], [0.2, 0.88], [0.0, 0.97]]);
    let line = |(half, y): (f32, f32)| moulding(&[[-half, y], [half, y]], 0.02, 0.1, [0x40424c; 2]);
    let stone =
        board(&outline, 0.18, 0.04, GREY) + [(0.12, 0.68), (0.2, 0.54), (0.16, 0.42)].map(line).into_iter().sum();
    stone.turned([-7.0, 0.0, 4.0]) + slab([0.42, 0.2], 0.13, GREY)
}

/// A fountain of two bowls. It fills a cell.
pub fn basin() -> Mesh {
    let bowl =
        turning(12, &[[1.02, 0.0], [0.94, 0.16], [0.98, 0.46], [1.04, 0.56], [0.84, 0.58], [0.82, 0.4]]).uncapped();
    let stem = turning(
        8,
        &[[0.26, 0.4], [0.13, 0.7], [0.16, 0.95], [0.5, 1.15], [0.42, 1.17], [0.1, 1.1], [0.14, 1.35], [0.0, 1.55]],
    );
    let water = turning(12, &[[0.84, 0.43], [0.0, 0.44]]).painted(0x386888).made_of(crate::material::Material::METAL);
    toned((bowl + stem).creased(40.0), GREY) + water
}
