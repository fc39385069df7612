//! The three weapons, each drawn upward from the middle of its grip with its edge toward +X.

use crate::figures::parts::stud;
use crate::figures::ranger::{GOLD, IVORY, LEATHER, LEATHER_DARK, NAVY, SCARLET};
use crate::material::Material;
use crate::shape::{Loft, Mesh, Section, ball, extrude, lathe, symmetrical};

/// It glows a little, since a line so thin would be lost in any shade. `uv.y` is 1 at its middle.
pub const BOWSTRING: Material = Material::glow("Bowstring", 0xbfe6ff, 0.8);
const RUNE: Material = Material::glow("Rune", 0x38b4ff, 1.6);
const EDGE: u32 = 0xf6faff;

/// A glowing stone on each face of a part that is `depth` thick.
fn gems(radius: f32, depth: f32) -> Mesh {
    let gem = stud(radius).at([0.0, 0.0, depth / 2.0]).painted(NAVY).made_of(RUNE);
    gem.clone() + gem.turned([0.0, 180.0, 0.0])
}

fn rod(profile: &[[f32; 2]]) -> Mesh {
    lathe(Section::round(6), profile).uncapped()
}

pub fn sword() -> Mesh {
    let outline = symmetrical(&[[0.09, 0.13], [0.105, 0.27], [0.078, 0.33], [0.108, 1.02], [0.0, 1.28]]);
    let blade = extrude(&outline, 0.06, 0.042)
        .graded(&[(0.1, 0x8ea6c4), (0.9, 0xcfdeee)])
        .where_faces(|face| face.uv.y < 0.99, |edge| edge.painted(EDGE));
    let fuller =
        extrude(&symmetrical(&[[0.0, 0.24], [0.02, 0.34], [0.0, 0.92]]), 0.066, 0.0).painted(NAVY).made_of(RUNE);
    let wings = symmetrical(&[[0.0, 0.07], [0.16, 0.09], [0.24, 0.23], [0.13, 0.165], [0.06, 0.17], [0.0, 0.24]]);
    let fittings = extrude(&wings, 0.085, 0.018) + ball([0.052; 3], 6).at([0.0, -0.16, 0.0]);
    let grip = rod(&[[0.028, -0.13], [0.028, 0.08]]).painted(NAVY);
    (blade + fittings.painted(GOLD)).made_of(Material::METAL) + fuller + gems(0.036, 0.085).at([0.0, 0.145, 0.0]) + grip
}

pub fn axe() -> Mesh {
    const HEAD: [f32; 3] = [0.0, 0.86, 0.0];
    let half = [[0.03, -0.1], [0.17, -0.13], [0.27, -0.34], [0.41, -0.2], [0.47, 0.0]];
    let crescent: Vec<[f32; 2]> = half.into_iter().chain(half[..4].iter().rev().map(|&[x, y]| [x, -y])).collect();
    let bit = extrude(&crescent, 0.09, 0.05)
        .painted(0x5e7494)
        .where_faces(|face| face.uv.y < 0.99 && face.position.x > 0.26, |edge| edge.painted(EDGE));
    let rune =
        extrude(&[[0.16, 0.0], [0.29, -0.045], [0.33, -0.12], [0.35, 0.0], [0.33, 0.12], [0.29, 0.045]], 0.098, 0.0);
    let socket = rod(&[[0.04, -0.22], [0.09, -0.13], [0.09, 0.13], [0.048, 0.19], [0.0, 0.38]]).painted(GOLD);
    let head = (bit.mirrored() + socket).made_of(Material::METAL) + rune.mirrored().painted(NAVY).made_of(RUNE);
    let haft = rod(&[[0.036, -0.32], [0.036, 0.14], [0.044, 0.66]])
        .painted(LEATHER)
        .where_faces(|face| face.uv.y < 1.0, |grip| grip.painted(LEATHER_DARK));
    let binding = rod(&[[0.04, 0.42], [0.058, 0.44], [0.058, 0.58], [0.04, 0.6]]).painted(SCARLET);
    let butt = ball([0.062; 3], 6).at([0.0, -0.35, 0.0]).painted(GOLD).made_of(Material::METAL);
    head.at(HEAD) + haft + binding + butt
}

/// A recurve, whose string lies behind the grip, toward -X.
pub fn bow() -> Mesh {
    const STRING: [f32; 2] = [-0.25, 0.72];
    let limb = Loft::new(Section::round(5))
        .oval([0.0, 0.07, 0.0], 0.04, 0.04)
        .oval([0.05, 0.25, 0.0], 0.07, 0.055)
        .oval([-0.06, 0.5, 0.0], 0.056, 0.05)
        .oval([-0.215, 0.71, 0.0], 0.04, 0.04)
        .oval([-0.19, 0.84, 0.0], 0.038, 0.034)
        .ring([-0.05, 0.92, 0.0], 0.0)
        .curved(2)
        .mesh()
        .uncapped()
        .smooth()
        .painted(SCARLET)
        .where_faces(
            |face| face.uv.y < 1.0 || face.uv.y > 3.0,
            |fitting| fitting.painted(GOLD).made_of(Material::METAL),
        )
        .where_faces(|face| (1.0..1.5).contains(&face.uv.y), |band| band.painted(IVORY));
    let thorn = extrude(&[[0.03, 0.09], [0.22, 0.13], [0.08, 0.27]], 0.05, 0.02).painted(NAVY).made_of(RUNE);
    let half = limb + thorn;
    let string = [-1.0, 0.0, 1.0]
        .into_iter()
        .fold(Loft::new(Section::round(3)), |loft, end| loft.ring([STRING[0], STRING[1] * end, 0.0], 0.013));
    let grip = rod(&[[0.042, -0.09], [0.042, 0.09]]).painted(LEATHER_DARK);
    half.clone() + half.scaled([1.0, -1.0, 1.0]) + grip + string.mesh().uncapped().smooth().made_of(BOWSTRING)
}
