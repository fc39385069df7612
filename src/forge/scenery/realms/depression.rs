//! Depression: the ferry's village in a December that does not end, with a light kept on in each window.

use glam::{Vec3, vec3};

use super::joinery::{DARK_TIMBER, IRON, SNOW, TIMBER, beam, board, hoop, metal, plank, shade, sized, upended};
use super::masonry::ashlar;
use super::ornaments::chain;
use super::plants::conifer;
use super::rocks::{icicle, snow};
use super::stonework::{Tones, crag, crystals, moulding, slab, toned, turning};
use crate::material::Material;
use crate::noise::Dice;
use crate::scenery::{ROUGH, glow};
use crate::shape::{Mesh, glowing, rounded, sheet, symmetrical};

const SLATE: Tones = [0x283040, 0x505c70];
const PLASTER: Tones = [0x5c6070, 0x98948c];
const VERDIGRIS: Tones = [0x28585c, 0x68b0a0];
const ICE: Tones = [0x3c70a4, 0xb0e0f8];

/// Snow lies on the ends of its boughs.
pub fn fir() -> Mesh {
    conifer(&[(0.0, 0x10242c), (0.45, 0x1c4044), (0.66, 0x38646c), (0.82, 0xa8bcd4), (1.0, 0xdce6f4)])
}

fn window(half: f32) -> Mesh {
    let shutter = plank([0.14, half + 0.04, 0.03], [0x244450, 0x3c6c78]).at([half + 0.18, 0.0, 0.04]);
    glowing(plank([half, half, 0.03], SLATE), glow("Window", 0xffa438, 1.4))
        + plank([0.025, half, 0.05], DARK_TIMBER)
        + plank([half, 0.025, 0.05], DARK_TIMBER)
        + plank([half + 0.1, 0.05, 0.12], SNOW).at([0.0, -half - 0.04, 0.04])
        + shutter.mirrored()
}

/// Its gable faces +Z, and it is 4 m wide.
pub fn cottage() -> Mesh {
    let dice = &mut Dice::new(1);
    let walls = board(&symmetrical(&[[0.0, 0.0], [1.9, 0.0], [1.9, 2.1], [0.0, 3.7]]), 3.0, 0.0, PLASTER);
    let footing = ashlar(1.95, 2, dice).painted_by(|vertex| vertex.color * vec3(0.4, 0.48, 0.62)).at([0.0, 0.0, 1.5]);
    let frame = beam([1.85, 0.8, 1.52], [1.85, 2.1, 1.52], 0.09, DARK_TIMBER)
        + beam([0.0, 2.1, 1.54], [1.9, 2.1, 1.54], 0.08, DARK_TIMBER)
        + beam([1.2, 2.1, 1.52], [0.6, 3.1, 1.52], 0.06, DARK_TIMBER);
    let slope = plank([1.5, 0.09, 1.8], DARK_TIMBER) + snow([1.5, 0.22, 1.8]).at([0.0, 0.14, -0.03]);
    let icicles = [(0.7, 0.4), (1.3, 0.6), (1.9, 0.35), (2.15, 0.7)]
        .map(|(x, length)| icicle(length).at([x, 3.68 - 0.84 * x, 1.76]));
    let side = frame + slope.turned([0.0, 0.0, -40.0]).at([1.12, 2.85, 0.0]) + icicles.into_iter().sum();
    let door =
        board(&symmetrical(&[[0.0, 0.0], [0.42, 0.0], [0.42, 1.4], [0.25, 1.68], [0.0, 1.75]]), 0.3, 0.04, TIMBER);
    let chimney = slab([0.32, 0.32], 4.1, SLATE) + snow([0.38, 0.12, 0.38]).at([0.0, 4.12, 0.0]);
    walls
        + footing
        + side.mirrored()
        + door.at([-0.85, 0.0, 1.52])
        + window(0.36).at([0.75, 1.38, 1.52])
        + window(0.24).at([0.0, 2.65, 1.52])
        + chimney.at([1.0, 0.0, -0.6])
}

/// A clinker rowing boat, 3 m long, with its oars shipped.
pub fn boat() -> Mesh {
    const PAINT: [u32; 3] = [0x40302c, 0x2c6470, 0xc0b498];
    let strake = |index: usize| {
        let side = sheet(6, 1, |uv| {
            let (along, up) = (2.0 * uv.x - 1.0, (index as f32 + uv.y) / 3.0);
            let beam = (0.3 + 0.34 * up.sqrt() + 0.02 * (1.0 - uv.y)) * (1.0 - along * along);
            vec3(along * (1.2 + 0.3 * up), up * (0.52 + 0.22 * along * along), beam)
        });
        side.painted(PAINT[index]).thickened(0.05, |inside| inside.painted(0x7c5838)).made_of(ROUGH)
    };
    let half: Mesh = (0..3).map(strake).sum();
    let thwart = |x: f32| plank([0.13, 0.025, 0.48], [TIMBER[1]; 2]).at([x, 0.38, 0.0]);
    let oar = beam([-0.9, 0.45, 0.1], [0.8, 0.6, 0.5], 0.03, TIMBER)
        + plank([0.25, 0.015, 0.09], TIMBER).turned([0.0, -13.0, 5.0]).at([1.0, 0.62, 0.55]);
    let boards = board(
        &[[-1.2, 0.0], [-0.6, -0.32], [0.6, -0.32], [1.2, 0.0], [0.6, 0.32], [-0.6, 0.32]],
        0.04,
        0.0,
        DARK_TIMBER,
    );
    half.clone()
        + half.scaled([1.0, 1.0, -1.0])
        + upended(boards).at([0.0, 0.1, 0.0])
        + thwart(-0.45)
        + thwart(0.45)
        + oar
}

/// The ferry's bell, frozen under its little roof. It is green, and the bell that can be rung is gold.
pub fn belfry() -> Mesh {
    let profile =
        [[0.0, 0.3], [0.5, 0.0], [0.54, 0.06], [0.42, 0.2], [0.33, 0.45], [0.3, 0.72], [0.2, 0.86], [0.0, 0.9]];
    let post = slab([0.22, 0.3], 0.5, SLATE)
        + slab([0.11, 0.11], 2.7, DARK_TIMBER)
        + beam([0.0, 2.0, 0.0], [-0.45, 2.5, 0.0], 0.05, DARK_TIMBER);
    let roof = plank([0.68, 0.05, 0.5], DARK_TIMBER) + snow([0.68, 0.13, 0.5]).at([0.0, 0.08, 0.0]);
    let side = post.at([0.8, 0.0, 0.0])
        + roof.turned([0.0, 0.0, -30.0]).at([0.56, 2.9, 0.0])
        + icicle(0.5).at([0.95, 2.62, 0.45]);
    side.mirrored()
        + plank([0.9, 0.08, 0.08], DARK_TIMBER).at([0.0, 2.5, 0.0])
        + metal(turning(10, &profile), VERDIGRIS).at([0.0, 1.35, 0.05])
        + plank([0.04, 0.15, 0.04], IRON).at([0.0, 2.35, 0.05])
}

/// 2.4 m tall, with one fluke in the ground and its chain run out.
pub fn anchor() -> Mesh {
    const COLD_IRON: Tones = [0x283444, 0x7890a8];
    let arms = moulding(&[[-0.85, 0.8], [-0.65, 0.3], [0.0, 0.05], [0.65, 0.3], [0.85, 0.8]], 0.1, 0.1, COLD_IRON);
    let fluke = board(&[[0.62, 0.68], [1.08, 0.58], [0.95, 1.15]], 0.2, 0.05, COLD_IRON);
    let iron = arms
        + fluke.mirrored()
        + beam([0.0; 3], [0.0, 2.05, 0.0], 0.1, COLD_IRON)
        + upended(hoop(8, 0.2, 0.05, COLD_IRON)).at([0.0, 2.2, 0.0]);
    let stock = plank([0.62, 0.09, 0.12], TIMBER)
        + snow([0.6, 0.07, 0.13]).at([0.0, 0.1, 0.0])
        + icicle(0.4).at([0.4, -0.08, 0.1]);
    let cable =
        [[0.38, 2.05, -0.3], [0.75, 1.2, -0.25], [0.9, 0.2, 0.1], [0.5, 0.06, 0.6], [-0.3, 0.06, 0.65]].map(Vec3::from);
    (iron.made_of(Material::METAL) + stock.at([0.0, 1.72, 0.0])).turned([-10.0, 0.0, -10.0])
        + chain(&cable, 14, 0x788898)
}

/// The Sleeper's, unmade, 2 m long.
pub fn bed() -> Mesh {
    let post = |z: f32, height: f32| {
        toned(turning(6, &[[0.07, 0.0], [0.06, height], [0.11, height + 0.08], [0.0, height + 0.2]]), TIMBER)
            .at([0.62, 0.0, z])
    };
    let head =
        board(&symmetrical(&[[0.0, 0.3], [0.6, 0.3], [0.6, 1.05], [0.3, 1.12], [0.0, 1.32]]), 0.08, 0.02, TIMBER);
    let patch = |index: usize| {
        let tones = [[0x344c7c, 0x6484b8], [0x947040, 0xd8b070], [0x7c849c, 0xc8d0dc]][(index + index / 3 * 2) % 3];
        slab([0.21, 0.21], 0.32 + 0.02 * (index % 2) as f32, tones).at([
            0.42 * (index % 3) as f32 - 0.42,
            0.28,
            0.42 * (index / 3) as f32 - 0.14,
        ])
    };
    (post(-0.95, 1.15) + post(0.95, 0.7)).mirrored()
        + head.at([0.0, 0.0, -0.95])
        + slab([0.58, 0.92], 0.3, SNOW).at([0.0, 0.22, 0.0])
        + toned(rounded([0.42, 0.12, 0.22], 0.4, 8), SNOW).at([0.0, 0.6, -0.64])
        + (0..9).map(patch).sum()
}

pub fn ice() -> Mesh {
    crystals(6, 0.35, 1.0, ICE).made_of(Material { roughness: 0.2, ..glow("Ice", 0x184058, 0.6) })
}

pub fn floe() -> Mesh {
    let dice = &mut Dice::new(3);
    let mut raft = |radius: f32| {
        let raft = crag(7, &[[radius, -0.05], [radius, 0.14], [0.88 * radius, 0.2]], [0x40709c, 0xa8c0d8], dice);
        shade(raft, 0.85)
    };
    raft(0.85) + raft(0.42).at([1.2, 0.0, 0.5]) + sized(raft(0.5), 0.5).at([-0.7, 0.0, 0.95])
}
