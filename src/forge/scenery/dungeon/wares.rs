//! What marks out a shop, a camp, a laboratory, a vault or a hall of mirrors.

use glam::vec2;

use super::relief::{laid, patch, polygon};
use super::solids::*;
use super::stores::{RED, TEAL, bottle};
use super::stuff::{GOLD, hoop, metal};
use crate::color::hex;
use crate::material::Material;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::{SPIRAL, glow, raised};
use crate::shape::{Mesh, ball, glowing, symmetrical};

/// A striped awning over a counter of wares.
pub fn stall() -> Mesh {
    let stripe = |index: f32| {
        let color = if index % 2.0 == 0.0 { RED } else { 0xf4ead0 };
        let valance = plaque(&symmetrical(&[[0.05, -0.22], [0.125, -0.14], [0.125, 0.02]]), 0.04, color);
        (ashlar([0.25, 0.05, 0.72], color).at([0.0, 0.0, -0.33]).turned([28.0, 0.0, 0.0]) + valance).at([
            0.25 * index - 0.625,
            1.95,
            0.62,
        ])
    };
    let basket = |color: u32| {
        ashlar([0.5, 0.14, 0.4], PALE_WOOD)
            + several(5, |index| {
                dyed(ball([0.09; 3], 6), color)
                    .at(raised(circle(index * SPIRAL) * 0.075 * index.sqrt(), 0.22 - 0.015 * index))
            })
    };
    several(6, stripe)
        + ashlar([0.1, 1.95, 0.1], DARK_WOOD).at([0.7, 0.0, 0.56]).mirrored()
        + ashlar([1.34, 0.6, 0.56], WOOD).at([0.0, 0.0, 0.44])
        + ashlar([0.7, 0.5, 0.6], TEAL).at([0.0, 0.12, 0.45])
        + basket(0xe85030).at([-0.36, 0.62, 0.48])
        + basket(0xa0c840).at([0.36, 0.62, 0.48])
}

/// A ridge tent whose mouth faces +Z. The game tints it.
pub fn tent() -> Mesh {
    let gable = symmetrical(&[[0.78, 0.0], [0.42, 0.62], [0.0, 1.45]]);
    plaque(&gable, 0.85, PLAIN)
        + patch(&[[-0.34, 0.0], [0.34, 0.0], [0.0, 1.0]], 0x201814).at([0.0, 0.0, 0.856])
        + plaque(&[[0.0, 1.05], [0.3, 0.0], [0.52, 0.2]], 0.06, 0xffffff).at([0.0, 0.0, 0.85]).mirrored()
        + beam([0.4, 0.7, 0.88], [-0.16, 1.75, 0.88], 0.07, DARK_WOOD).mirrored()
}

/// A bench of flasks and a copper still.
pub fn alembic() -> Mesh {
    let flask = |color: u32| glowing(bottle(0).scaled([1.4, 1.2, 1.4]), glow("Tincture", color, 0.8));
    let still = drum(9, &[[0.16, 0.0], [0.27, 0.2], [0.2, 0.42], [0.08, 0.52], [0.13, 0.66], [0.0, 0.78]], 0).smooth()
        + tendril(&[[0.0, 0.68, 0.0], [0.3, 0.8, 0.0], [0.55, 0.62, 0.0], [0.6, 0.38, 0.0]], 0.04, 0.03, 0)
        + hoop(8, 0.1, 0.025).at([0.4, 0.72, 0.0]);
    let glass = flask(0x30e080).at([0.24, 0.0, 0.0]) + flask(0xb050ff).scaled([0.8; 3]).at([0.52, 0.0, 0.12]);
    ashlar([0.16, 0.6, 0.5], DARK_WOOD).at([0.5, 0.0, 0.0]).mirrored()
        + ashlar([1.38, 0.12, 0.64], DARK_WOOD).at([0.0, 0.58, 0.0])
        + (metal(still, 0xd88848).at([-0.36, 0.0, 0.0]) + glass).at([0.0, 0.7, 0.0])
}

/// A drift of coin far too big to be loot, with a crown in it.
pub fn hoard() -> Mesh {
    let dice = &mut Dice::new(3);
    let coins = several(130, |index| {
        let out = 1.12 * (index / 129.0).sqrt();
        let place = circle(index * SPIRAL + dice.range(-0.02, 0.02)) * out;
        let coin = patch(&polygon(7, 0.06), 0).painted_by(|_| hex(0xffdc70));
        let tilt = place * 0.9 * f32::from(out < 1.0) + circle(dice.range(0.0, 1.0)) * 0.4;
        let height = 0.6 * (1.0 - out * out).max(0.0) + 0.05;
        varied(laid(coin, 0.0), dice).pointing(raised(tilt, 1.0)).at(raised(place * vec2(0.74, 0.48), height))
    });
    let stack = |x: f32, z: f32, height: f32| drum(7, &[[0.07, 0.0], [0.07, height]], 0xf0c050).at([x, 0.0, z]);
    let coins = coins + stack(0.66, 0.3, 0.3) + stack(0.54, 0.42, 0.18) + stack(-0.64, 0.34, 0.24);
    let crown = drum(6, &[[0.15, 0.0], [0.19, 0.17], [0.15, 0.17], [0.13, 0.02]], 0xffd050).turned([14.0, 0.0, 12.0]);
    let gem = |color: u32| dyed(ball([0.1; 3], 4).faceted(), color);
    drum(8, &[[0.76, 0.0], [0.55, 0.3], [0.28, 0.52], [0.0, 0.6]], 0xd89c30).smooth().scaled([1.0, 1.0, 0.65])
        + (coins + crown.at([0.1, 0.62, 0.0])).made_of(Material::METAL)
        + gem(0xe03050).at([-0.32, 0.5, 0.24])
        + gem(0x30c0a0).at([0.4, 0.36, 0.32])
}

/// A tall glass in a silver frame.
pub fn looking_glass() -> Mesh {
    let pane = patch(&round_headed(0.4, 1.3), 0).graded(&[(0.0, 0x30507c), (1.7, 0xb0d8f0)]);
    let glint = patch(&[[-0.4, 0.5], [0.4, 1.15], [0.4, 1.35], [-0.4, 0.7]], 0xf0f8ff).at([0.0, 0.0, 0.006]);
    plaque(&round_headed(0.54, 1.45), 0.16, 0xd0d8e8)
        + plaque(&symmetrical(&[[0.2, 1.9], [0.0, 2.25]]), 0.2, GOLD)
        + (pane + glint).made_of(glow("Glass", 0x3c6490, 0.7)).at([0.0, 0.15, 0.168])
}
