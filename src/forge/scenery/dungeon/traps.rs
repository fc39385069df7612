//! Traps, which lie on a floor tile. Each has its own outline: square, arrowhead, round, star and tripwire.

use glam::Vec3;

use super::relief::{annulus, corners, diamond, embossed, laid, patch, polygon, rosette, stroke};
use super::stuff::{HOLLOW, IRON, STEEL, hoop, metal, rod};
use crate::color::hex;
use crate::math::circle;
use crate::scenery::glow;
use crate::scenery::realms::paving::LAYER;
use crate::scenery::realms::stonework::{fourfold, slab, turning};
use crate::shape::{Mesh, ball, glowing, symmetrical};

/// Duller than gold, so that the bell is not taken for treasure.
const BRONZE: u32 = 0xb08444;
const PLATE: f32 = 0.05;
/// The height of what is drawn on a plate.
const ON_PLATE: f32 = PLATE + LAYER;

fn plate(outline: &[[f32; 2]], color: u32) -> Mesh {
    laid(embossed(outline, 0.04, PLATE, hex(color), 0.4), 0.0)
}

pub fn spike() -> Mesh {
    let point = turning(4, &[[0.075, PLATE], [0.03, 0.25], [0.0, 0.38]]).faceted();
    let point = metal(point, 0xd0d8e4).where_faces(|face| face.uv.y > 1.0, |tip| tip.painted(0xd85048));
    let socket = point + laid(patch(&polygon(6, 0.115), HOLLOW), ON_PLATE);
    let grid =
        (0..9).map(|index| socket.clone().at(Vec3::new((index % 3 - 1) as f32, 0.0, (index / 3 - 1) as f32) * 0.31));
    plate(&corners([-0.54, -0.54, 0.54, 0.54]), 0x3c3c44) + grid.sum()
}

/// Three poisoned darts on a triangular pressure plate.
pub fn dart() -> Mesh {
    let head = embossed(&[[-0.085, 0.2], [0.085, 0.2], [0.0, 0.42]], 0.02, 0.03, Vec3::ONE, 1.0);
    let flights =
        patch(&[[0.0, -0.08], [-0.08, -0.18], [-0.08, -0.3], [0.0, -0.23], [0.08, -0.3], [0.08, -0.18]], 0xd84838);
    let dart = glowing(head, glow("Venom", 0x70e020, 0.9))
        + flights.at([0.0, 0.0, LAYER])
        + stroke(&[[0.0, -0.2], [0.0, 0.22]], 0.022, 0xe8dcc0);
    let volley = dart.clone().at([0.0, 0.02, 0.0]) + dart.scaled([0.85, 0.62, 1.0]).at([0.23, -0.2, 0.0]).mirrored();
    let outline = symmetrical(&[[0.58, -0.52], [0.64, -0.42], [0.06, 0.66]]);
    let inset: Vec<[f32; 2]> = outline.iter().map(|&[x, y]| [0.82 * x, 0.82 * y - 0.02]).collect();
    plate(&outline, 0x84888c) + laid(patch(&inset, 0x282c30), ON_PLATE) + laid(volley, ON_PLATE + LAYER)
}

/// A round grating, from which fumes rise.
pub fn gas() -> Mesh {
    let pit = glowing(patch(&polygon(12, 0.42), 0), glow("Miasma", 0x902878, 0.7));
    let bar =
        |x: f32| rod(4, &[[x, 0.05, -1.0], [x, 0.05, 1.0]], 0.04).uncapped().scaled([1.0, 1.0, (0.2 - x * x).sqrt()]);
    let grating = metal([-0.27, -0.09, 0.09, 0.27].map(bar).into_iter().sum(), IRON);
    let rim =
        metal(turning(12, &[[0.55, 0.0], [0.52, 0.08], [0.43, 0.08], [0.4, 0.02]]).uncapped().faceted(), 0x8c7450);
    let puffs = [
        ([0.14, 0.16, -0.1], 0.12),
        ([0.27, 0.22, -0.17], 0.08),
        ([-0.2, 0.14, 0.12], 0.09),
        ([-0.06, 0.26, -0.2], 0.055),
    ]
    .map(|(at, radius)| ball([radius, 0.8 * radius, radius], 8).at(at));
    laid(pit, 0.03)
        + grating
        + rim
        + puffs.into_iter().sum::<Mesh>().painted(0xc878b8).made_of(glow("Fume", 0x803070, 0.6))
}

/// A spiral in a star of runes.
pub fn teleport() -> Mesh {
    let arm: Vec<[f32; 2]> =
        (0..8).map(|step| (circle(0.075 * step as f32) * (0.04 + 0.045 * step as f32)).into()).collect();
    let ray = |length: f32, half_width: f32| patch(&[[-half_width, 0.44], [half_width, 0.44], [0.0, length]], 0);
    let star = rosette(4, ray(0.68, 0.07) + ray(0.8, 0.1).turned([0.0, 0.0, 45.0])) + annulus(16, 0.37, 0.41, 0);
    let eye = rosette(3, stroke(&arm, 0.024, 0)) + diamond(0.07, 0.07, 0);
    laid(patch(&polygon(16, 0.46), 0x141838), 0.03)
        + laid(glowing(star, glow("Sigil", 0x3868ff, 1.3)) + glowing(eye, glow("Vortex", 0x80d8ff, 1.3)), 0.04)
}

/// A bell, where two tripwires cross.
pub fn alarm() -> Mesh {
    let profile = [[0.2, 0.03], [0.25, 0.0], [0.25, 0.04], [0.18, 0.11], [0.145, 0.28], [0.1, 0.36], [0.0, 0.39]];
    let body = metal(turning(10, &profile) + hoop(6, 0.055, 0.02).at([0.0, 0.43, 0.0]), BRONZE);
    let body = body.where_faces(|face| face.position.y < 0.09, |lip| lip.painted(0x705028));
    let bell = body + metal(ball([0.06; 3], 6), STEEL).at([0.05, -0.05, 0.0]);
    let stake = slab([0.05, 0.05], 0.18, [0x5c3c20, 0xa07444]).at([0.54, 0.0, 0.54]);
    let wire = rod(3, &[[0.0, 0.07, 0.0], [0.54, 0.12, 0.54]], 0.018).painted(0xd84030);
    fourfold(stake + wire) + bell.scaled([1.1; 3]).turned([-48.0, -12.0, 0.0]).at([0.0, 0.21, 0.16])
}
