//! The Bard's lute. It is drawn upward from the grip on its neck, so its body is at the top, and it faces +Z.

use glam::Vec3;

use crate::figures::delvers::person::{gilded, rod, shaded};
use crate::figures::parts::ellipse;
use crate::figures::ranger::{GOLD, IVORY, LEATHER, LEATHER_DARK};
use crate::shape::{Mesh, Section, extrude, lathe, symmetrical};

const SPRUCE: u32 = 0xffd890;
const EBONY: u32 = 0x38201c;
/// Half of the pear, as `[half width, height]`.
const PEAR: [[f32; 2]; 8] =
    [[0.045, 0.24], [0.11, 0.34], [0.21, 0.46], [0.27, 0.6], [0.26, 0.73], [0.19, 0.84], [0.1, 0.89], [0.0, 0.9]];

pub fn mesh() -> Mesh {
    // Shading darkens what is near the ground, so the lute is held clear of it meanwhile.
    shaded((bowl() + neck()).at(Vec3::Y)).at(Vec3::NEG_Y) + soundboard() + strings()
}

fn bowl() -> Mesh {
    lathe(Section::round(12), &PEAR)
        .without(|face| face.position.z > 0.0)
        .scaled([1.0, 1.0, 0.66])
        .painted(LEATHER)
        .where_faces(|face| ((face.uv.x * 12.0) as usize).is_multiple_of(2), |stave| stave.painted(0xe09848))
}

fn soundboard() -> Mesh {
    let outline = symmetrical(&PEAR);
    let board = extrude(&outline, 0.05, 0.024)
        .painted(SPRUCE)
        .where_faces(|face| face.uv.y < 0.99, |binding| binding.painted(LEATHER_DARK));
    let rose = |radius: f32, lift: f32| board.decal(&ellipse([0.0, 0.53], [radius; 2], 10), lift);
    let bridge = plate(0.1, [0.73, 0.77], 0.03).at([0.0, 0.0, 0.035]).painted(LEATHER_DARK);
    rose(0.112, 0.003).painted(GOLD) + rose(0.088, 0.006).painted(EBONY) + bridge + board
}

fn neck() -> Mesh {
    let peg = |y: f32| {
        gilded(rod(&[[0.03, -0.14], [0.012, -0.06], [0.012, 0.06], [0.03, 0.14]])).pointing(Vec3::X).at([0.0, y, 0.0])
    };
    let pegbox = plate(0.062, [-0.22, 0.01], 0.06).painted(LEATHER) + peg(-0.07) + peg(-0.16);
    plate(0.048, [-0.2, 0.38], 0.07).painted(EBONY) + pegbox.turned([40.0, 0.0, 0.0]).at([0.0, -0.19, 0.0])
}

fn strings() -> Mesh {
    let string = |x: f32| plate(0.005, [-0.19, 0.74], 0.006).at([x, 0.0, 0.042]);
    [-0.028, 0.0, 0.028].into_iter().map(string).sum::<Mesh>().painted(IVORY)
}

fn plate(half_width: f32, [low, high]: [f32; 2], depth: f32) -> Mesh {
    extrude(&symmetrical(&[[half_width, low], [half_width, high]]), depth, 0.0)
}
