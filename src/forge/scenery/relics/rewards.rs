//! The waymarker of a choice, and what a cleared room may hold: a spring or a memory.

use glam::Vec3;

use super::pickups::jewel;
use super::props::band;
use crate::material::Material;
use crate::scenery::glow;
use crate::scenery::realms::stonework::{toned, turning};
use crate::shape::{Mesh, Section, around, ball, glowing, lathe, tube};

const STONE: [u32; 2] = [0x666878, 0xd0ccc8];
const GOLD: u32 = 0xe8b040;

/// Pale and unlit, since the game lights each in the colour of what it promises.
pub fn signpost() -> Mesh {
    let profile =
        [[0.38, 0.0], [0.36, 0.12], [0.2, 0.2], [0.12, 0.68], [0.2, 0.76], [0.36, 0.94], [0.29, 0.96], [0.0, 0.86]];
    let stand = toned(turning(6, &profile).faceted(), STONE);
    let stand = band(band(stand, 6, |dish| dish.painted(0x282838)), 3, |collar| collar.painted(GOLD));
    let prong = [[0.0, 0.84, 0.27, 0.05], [0.0, 1.03, 0.39, 0.045], [0.0, 1.22, 0.3, 0.0]];
    let prong = tube(Section::round(4), &prong).mesh().uncapped().painted(GOLD).made_of(Material::METAL);
    stand + around(3, prong).turned([0.0, 60.0, 0.0])
}

pub fn spring() -> Mesh {
    let (water, foam) = (jewel("Water", 0x18b8b0, 0.75), glow("Foam", 0xa8fff0, 1.1));
    let basin =
        turning(8, &[[0.98, 0.0], [0.88, 0.12], [0.98, 0.4], [0.93, 0.46], [0.8, 0.46], [0.78, 0.3]]).uncapped();
    let stem = turning(8, &[[0.24, 0.3], [0.12, 0.5], [0.14, 0.78], [0.42, 0.98], [0.35, 1.0]]).uncapped();
    let pool = |radius: f32, height: f32| glowing(turning(8, &[[radius, height], [0.0, height + 0.01]]), water);
    let fall = [[0.0, 0.99, 0.3, 0.04], [0.0, 0.98, 0.48, 0.05], [0.0, 0.72, 0.6, 0.04], [0.0, 0.32, 0.63, 0.07]];
    let falls = around(4, tube(Section::round(4), &fall).mesh().uncapped()).turned([0.0, 45.0, 0.0]);
    let jet = turning(6, &[[0.1, 0.98], [0.05, 1.25], [0.14, 1.42], [0.0, 1.54]]).smooth();
    toned((basin + stem).faceted(), STONE) + pool(0.8, 0.34) + pool(0.37, 0.98) + glowing(falls + jet, foam)
}

/// An open locket that faces +Z, with a likeness in one leaf and light in the other.
pub fn memory() -> Mesh {
    let gilt = |part: Mesh| part.painted(GOLD).made_of(jewel("Gilt", 0xa06010, 0.5));
    let leaf = |light: Material| {
        let case =
            gilt(lathe(Section::round(10), &[[0.0, -0.08], [0.26, -0.02], [0.26, 0.04], [0.2, 0.04], [0.0, 0.02]]));
        band(case.creased(40.0), 3, |glass| glowing(glass, light)).pointing(Vec3::Z).scaled([1.0, 1.25, 1.0])
    };
    let likeness =
        ball([0.07, 0.085, 0.02], 6).at([0.0, 0.07, 0.04]) + ball([0.13, 0.09, 0.02], 6).at([0.0, -0.11, 0.04]);
    let left = (leaf(glow("Rose", 0xffb8c8, 1.0)) + likeness.painted(0x502848)).at([-0.26, 0.0, 0.0]);
    let right = leaf(glow("Light", 0xfff0d0, 1.5)).at([0.26, 0.0, 0.0]);
    let ribbon = [[0.0, 0.15, 0.0, 0.03], [0.04, 0.4, 0.0, 0.025], [0.2, 0.62, 0.0, 0.025], [0.0, 0.76, 0.0, 0.025]];
    let ribbon = tube(Section::round(3), &ribbon).curved(2).mesh().uncapped().mirrored();
    left.turned([0.0, 18.0, 0.0]) + right.turned([0.0, -18.0, 0.0]) + gilt(ribbon)
}
