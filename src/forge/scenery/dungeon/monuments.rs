//! The stonework that marks a special room, or a grave.

use super::relief::{annulus, corners, diamond, laid, patch, rosette};
use super::remains::carved_skull;
use super::solids::{ashlar, shaded_by};
use super::stuff::{FIRE_HEART, GOLD, GRANITE, HOLLOW, IRON, block, board, hoop, metal, pebble, rod};
use crate::material::Material;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::realms::ornaments::candle;
use crate::scenery::realms::stonework::{Tones, cluster, slab, toned, turning};
use crate::scenery::{ROUGH, glow};
use crate::shape::{Mesh, Section, ball, glowing, lathe, symmetrical};

const MARBLE: Tones = [0x8c8c9c, 0xdcd8d0];
const BLESSING: Material = glow("Blessing", 0xffb820, 1.8);
const ELIXIR: Material = glow("Elixir", 0x30e080, 1.0);
const AETHER: Material = glow("Aether", 0xa850ff, 1.1);

fn candles() -> Mesh {
    cluster(3, 0.1, 0.0, |out| candle(0.04, 0.22 - 0.13 * out, FIRE_HEART))
}

/// A hooded angel, who holds out a bowl of light.
pub fn shrine() -> Mesh {
    let steps = [[0.68, 0.0], [0.68, 0.1], [0.64, 0.13], [0.48, 0.13], [0.47, 0.26], [0.43, 0.29]];
    let dais = toned(turning(8, &steps).faceted().turned([0.0, 22.5, 0.0]), GRANITE);
    let folds = Section::radial(14, |turn| 1.0 + 0.07 * circle(turn * 7.0).x);
    let robe =
        lathe(folds, &[[0.32, 0.29], [0.24, 0.6], [0.18, 0.92], [0.24, 1.1], [0.1, 1.22]]).scaled([1.0, 1.0, 0.8]);
    let sleeves = rod(6, &[[0.2, 1.1, 0.0], [0.26, 0.9, 0.12], [0.13, 0.84, 0.3]], 0.075).smooth().mirrored();
    let feathers = [
        [0.0, 0.0],
        [0.2, -0.42],
        [0.25, -0.14],
        [0.38, -0.26],
        [0.39, 0.04],
        [0.52, -0.02],
        [0.46, 0.3],
        [0.52, 0.62],
        [0.2, 0.4],
    ];
    let wings = board(&feathers, 0.07, 0).turned([-14.0, 12.0, 0.0]).at([0.13, 1.02, -0.14]).mirrored();
    let hood = ball([0.18, 0.2, 0.18], 10);
    let face = hood.decal(&symmetrical(&[[0.06, -0.12], [0.11, -0.02], [0.0, 0.13]]), 0.005).painted(0x383444);
    let head = |part: Mesh| part.turned([-22.0, 0.0, 0.0]).at([0.0, 1.34, 0.02]);
    let halo = glowing(hoop(14, 0.24, 0.025), BLESSING).at([0.0, 0.14, -0.12]);
    let bowl = metal(turning(8, &[[0.06, -0.1], [0.18, 0.0], [0.19, 0.04], [0.15, 0.03]]), GOLD)
        + glowing(ball([0.11; 3], 8), BLESSING).at([0.0, 0.08, 0.0]);
    dais + toned(robe + sleeves + wings + head(hood), MARBLE).made_of(ROUGH)
        + head(face + halo)
        + bowl.at([0.0, 0.86, 0.36])
        + candles().at([0.42, 0.13, 0.36]).mirrored()
}

/// A crucible on a stone table, between two crystals.
pub fn altar() -> Mesh {
    let table = slab([0.62, 0.44], 0.13, GRANITE)
        + slab([0.14, 0.28], 0.52, GRANITE).at([0.38, 0.0, 0.0]).mirrored()
        + slab([0.68, 0.42], 0.17, GRANITE).at([0.0, 0.5, 0.0]);
    let fall = patch(&symmetrical(&[[0.0, 0.18], [0.3, 0.32], [0.3, 0.68]]), 0x542888)
        + diamond(0.08, 0.11, GOLD).at([0.0, 0.45, 0.006]);
    let cloth = block([-0.3, 0.62, 0.3, 0.682], 0.85, 0x64309c) + fall.at([0.0, 0.0, 0.43]);
    let circle = laid(glowing(annulus(12, 0.32, 0.355, 0), ELIXIR), 0.69);
    let crucible = metal(
        turning(10, &[[0.14, 0.68], [0.1, 0.74], [0.24, 0.84], [0.27, 0.97], [0.22, 0.97], [0.2, 0.9]]),
        0xc88040,
    );
    let brew = turning(10, &[[0.22, 0.93], [0.0, 0.95]])
        + ball([0.06; 3], 6).at([0.06, 1.12, 0.0])
        + ball([0.04; 3], 6).at([-0.06, 1.28, -0.02]);
    let crystal = turning(5, &[[0.05, 0.0], [0.1, 0.26], [0.0, 0.44]]).faceted();
    let crystal = crystal.painted(0x7040b0).where_faces(|face| face.uv.y > 1.0, |tip| glowing(tip, AETHER));
    let mounted = crystal + metal(turning(5, &[[0.12, 0.0], [0.08, 0.08]]), GOLD);
    table + cloth + circle + crucible + glowing(brew, ELIXIR) + mounted.at([0.51, 0.67, -0.08]).mirrored()
}

/// A bronze gong in a red frame.
pub fn gong() -> Mesh {
    const LACQUER: u32 = 0x983028;
    let profile = [[0.42, 0.0], [0.42, 0.05], [0.36, 0.07], [0.33, 0.04], [0.16, 0.06], [0.12, 0.12], [0.0, 0.14]];
    let disc = shaded_by(metal(turning(14, &profile), 0xd89840), |face| if face.uv.y < 3.0 { 0.6 } else { 1.0 });
    let post = ashlar([0.13, 1.25, 0.13], LACQUER).at([0.54, 0.1, -0.1])
        + ashlar([0.2, 0.22, 0.5], IRON).at([0.54, 0.0, -0.05]);
    let cord = rod(4, &[[0.2, 1.3, -0.1], [0.17, 1.08, -0.06]], 0.02).painted(IRON);
    slab([0.62, 0.42], 0.1, GRANITE)
        + (post + cord).mirrored()
        + ashlar([1.36, 0.13, 0.18], LACQUER).at([0.0, 1.28, -0.1])
        + disc.turned([72.0, 0.0, 0.0]).at([0.0, 0.72, 0.02])
}

pub fn gravestone() -> Mesh {
    let dice = &mut Dice::new(1);
    let outline = symmetrical(&[[0.33, 0.0], [0.36, 0.68], [0.28, 0.7], [0.25, 0.85], [0.14, 0.96], [0.0, 1.0]]);
    let lines = [(0.38, 0.2), (0.28, 0.14)].map(|(y, half)| patch(&corners([-half, y, half, y + 0.04]), HOLLOW));
    let carving = carved_skull(0.14).at([0.0, 0.68, 0.0]) + lines.into_iter().sum();
    let stone = toned(board(&outline, 0.17, 0), [0x646a74, 0xa4a8ac]) + carving.at([0.0, 0.0, 0.09]);
    let mound = turning(8, &[[1.0, 0.0], [0.75, 0.11], [0.0, 0.16]]).faceted().scaled([0.38, 1.0, 0.46]);
    let flower = laid(rosette(5, diamond(0.03, 0.04, 0xe8e4f0).at([0.0, 0.045, 0.0])), 0.175).at([-0.04, 0.0, 0.18])
        + rod(3, &[[-0.04, 0.16, 0.18], [0.1, 0.14, 0.42]], 0.014).painted(0x58783c);
    stone.turned([-12.0, 0.0, 3.0]).at([0.0, 0.06, -0.3])
        + slab([0.44, 0.18], 0.13, GRANITE).at([0.0, 0.0, -0.3])
        + toned(mound, [0x342820, 0x54402e]).at([0.0, 0.0, 0.24])
        + flower
        + candles().at([0.46, 0.0, 0.05])
        + pebble(0.11, 0.08, IRON, dice).at([-0.45, 0.0, 0.1])
}
