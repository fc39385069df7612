//! Denial: a garden party that nobody will end, with the furniture under sheets and every mirror cracked.

use glam::{Vec2, Vec3, vec2};

use super::joinery::{DARK_TIMBER, GOLD, beam, board, hoop, plank, upended};
use super::mirrors::{self, GLASS, MIRROR, SILVER};
use super::stonework::{Tones, cluster, shard, slab, toned, turning};
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::{ROUGH, anywhere_within, raised};
use crate::shape::{Mesh, Section, lathe, rounded, stack, symmetrical};

const LINEN: Tones = [0x7c7ca4, 0xd0ccdc];
const CHINA: Tones = [0xa8b8d8, 0xf4f0f0];
const ROSE: Tones = [0xb04870, 0xf098b0];

/// A cheval glass, tipped back to catch the sky.
pub fn mirror() -> Mesh {
    let leg = beam([0.56, 0.0, -0.35], [0.56, 1.3, -0.15], 0.04, SILVER)
        + beam([0.56, 0.0, 0.3], [0.56, 1.3, -0.15], 0.04, SILVER);
    mirrors::mirror(5).turned([-12.0, 0.0, 0.0]).at([0.0, 0.12, 0.1]) + leg.mirrored()
}

fn folds() -> Section {
    Section::radial(20, |turn| 0.94 + 0.06 * circle(10.0 * turn).x)
}

/// Under a dust sheet.
pub fn armchair() -> Mesh {
    let rings = [[0.0, 0.0, 0.66, 0.62], [0.2, 0.0, 0.56, 0.52], [0.5, 0.0, 0.55, 0.5], [0.56, 0.0, 0.4, 0.36]];
    let back = [[0.0, -0.3, 0.6, 0.36], [0.8, -0.32, 0.5, 0.2], [1.15, -0.38, 0.46, 0.16], [1.3, -0.4, 0.25, 0.08]];
    let arm = rounded([0.15, 0.22, 0.42], 0.4, 8).at([0.42, 0.56, 0.0]);
    toned((stack(folds(), &rings).mesh() + stack(folds(), &back).mesh() + arm.mirrored()).made_of(ROUGH), LINEN)
}

/// Laid for tea, with a cake that nobody has cut.
pub fn table() -> Mesh {
    let cloth = lathe(folds(), &[[0.74, 0.15], [0.68, 0.66]]).uncapped()
        + turning(12, &[[0.69, 0.62], [0.68, 0.7], [0.62, 0.73]]);
    let cup = toned(turning(6, &[[0.12, 0.0], [0.04, 0.02], [0.08, 0.11], [0.0, 0.07]]), CHINA);
    let cups = [0.08, 0.3, 0.5].map(|turn| cup.clone().at(raised(circle(turn) * 0.46, 0.73)));
    let pot = toned(turning(8, &[[0.08, 0.0], [0.15, 0.1], [0.09, 0.21], [0.0, 0.28]]), CHINA)
        + beam([0.1, 0.08, 0.0], [0.25, 0.2, 0.0], 0.022, CHINA);
    let tier = |radius: f32, y: f32| {
        toned(turning(8, &[[radius, y], [radius, y + 0.12]]).uncapped(), ROSE)
            + toned(turning(8, &[[radius + 0.015, y + 0.11], [radius - 0.03, y + 0.16]]), CHINA)
    };
    toned(cloth.made_of(ROUGH), LINEN)
        + toned(turning(6, &[[0.35, 0.0], [0.1, 0.2]]), DARK_TIMBER)
        + cups.into_iter().sum()
        + pot.at([0.28, 0.73, -0.26])
        + (tier(0.24, 0.73) + tier(0.15, 0.88)).at([-0.1, 0.0, -0.08])
}

/// A long-case clock, stopped.
pub fn clock() -> Mesh {
    const WALNUT: Tones = [0x381c30, 0x784458];
    let hood = board(
        &symmetrical(&[[0.0, 1.55], [0.38, 1.55], [0.38, 2.15], [0.44, 2.22], [0.18, 2.3], [0.0, 2.48]]),
        0.46,
        0.04,
        WALNUT,
    );
    let dial = upended(turning(10, &[[0.27, 0.0], [0.27, 0.03]]).painted(0xf0e8d8) + hoop(10, 0.28, 0.03, GOLD));
    let hands = beam([0.0, 0.0, 0.05], [0.13, 0.09, 0.05], 0.016, DARK_TIMBER)
        + beam([0.0, 0.0, 0.05], [-0.06, 0.21, 0.05], 0.013, DARK_TIMBER);
    let pendulum = beam([0.0, 1.45, 0.2], [0.05, 0.85, 0.2], 0.015, GOLD)
        + upended(toned(turning(8, &[[0.11, 0.0], [0.0, 0.04]]), GOLD)).at([0.05, 0.8, 0.2]);
    slab([0.4, 0.26], 0.5, WALNUT)
        + slab([0.29, 0.18], 1.6, WALNUT)
        + plank([0.19, 0.44, 0.01], [0x181020; 2]).at([0.0, 1.05, 0.18])
        + pendulum
        + hood
        + (dial + hands).at([0.0, 1.9, 0.23])
}

/// The stubs that show where the glass will rise. They fill a cell.
pub fn glass() -> Mesh {
    let dice = &mut Dice::new(6);
    cluster(15, 0.75, 0.75, |out| shard(0.22 - 0.06 * out, dice.range(0.4, 0.62) - 0.2 * out, GLASS)).made_of(MIRROR)
}

/// For the rim of a bed of glass.
pub fn splinters() -> Mesh {
    cluster(3, 0.12, 1.2, |out| shard(0.09, 0.26 - 0.06 * out, [0x485080, 0xa8b0d0])).made_of(MIRROR)
}

pub fn spikes() -> Mesh {
    let dice = &mut Dice::new(9);
    let blade = |index: usize| {
        let at: Vec2 = (vec2((index % 4) as f32, (index / 4) as f32) - 1.5) * 0.44 + anywhere_within(0.1, dice);
        let height = if index.is_multiple_of(3) { 1.1 } else { dice.range(0.7, 1.0) };
        let blade = shard(0.16, height, GLASS).turned(Vec3::Y * dice.range(0.0, 360.0));
        blade.pointing(raised(at, 7.0)).at(raised(at, 0.0))
    };
    (0..16).map(blade).sum::<Mesh>().made_of(MIRROR)
}
