//! What people leave about: barrels, furniture, sacks and books, and grey cloth for a place to dye.

use glam::{Vec2, Vec3, vec2, vec3};

use super::GREY;
use super::joinery::{DARK_TIMBER, GOLD, IRON, TIMBER, beam, board, hoop, plank, shade, sized, upended};
use super::paving::{CELL, LAYER, fan, star};
use super::stonework::{fourfold, slab, toned, turning};
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::{ROUGH, raised};
use crate::shape::{Mesh, around, sheet, symmetrical};

const BINDINGS: [[u32; 2]; 4] =
    [[0x6c2c30, 0x984440], [0x24504c, 0x3c7c6c], [0x84602c, 0xc09848], [0x303c68, 0x4c5c94]];

pub fn barrel() -> Mesh {
    let profile = [[0.32, 0.0], [0.4, 0.28], [0.4, 0.58], [0.33, 0.86], [0.28, 0.86], [0.28, 0.8]];
    let staves = toned(turning(10, &profile).faceted(), TIMBER)
        .where_faces(|face| ((face.uv.x * 10.0) as u8).is_multiple_of(2), |stave| shade(stave, 0.78));
    let band = |profile: &[[f32; 2]]| turning(10, profile).uncapped().painted(0x6c707c);
    staves + band(&[[0.375, 0.14], [0.405, 0.24]]) + band(&[[0.405, 0.62], [0.38, 0.72]])
}

/// A crate.
pub fn case() -> Mesh {
    let side = plank([0.06, 0.38, 0.06], TIMBER).at([0.35, 0.38, 0.35])
        + plank([0.3, 0.055, 0.05], [TIMBER[1]; 2]).at([0.0, 0.7, 0.35])
        + plank([0.3, 0.055, 0.05], TIMBER).at([0.0, 0.06, 0.35])
        + beam([-0.3, 0.1, 0.34], [0.3, 0.66, 0.34], 0.04, TIMBER);
    let lid = |index: usize| {
        shade(plank([0.095, 0.02, 0.3], TIMBER), 0.8 + 0.1 * index as f32).at([0.2 * index as f32 - 0.2, 0.7, 0.0])
    };
    shade(slab([0.34, 0.34], 0.68, TIMBER), 0.7) + fourfold(side) + (0..3).map(lid).sum()
}

pub fn bench() -> Mesh {
    let slat =
        |y: f32, z: f32, tilt: f32| plank([0.8, 0.03, 0.1], [TIMBER[1]; 2]).turned([tilt, 0.0, 0.0]).at([0.0, y, z]);
    let end = plank([0.05, 0.2, 0.2], DARK_TIMBER).at([0.62, 0.2, 0.0])
        + beam([0.62, 0.2, -0.2], [0.62, 0.92, -0.34], 0.04, DARK_TIMBER);
    end.mirrored() + slat(0.43, 0.12, 0.0) + shade(slat(0.43, -0.1, 0.0), 0.85) + slat(0.8, -0.26, 78.0)
}

pub fn chair() -> Mesh {
    let side = beam([0.2, 0.0, 0.2], [0.18, 0.44, 0.18], 0.035, TIMBER)
        + beam([0.2, 0.0, -0.2], [0.2, 1.0, -0.25], 0.035, TIMBER);
    let back = board(&symmetrical(&[[0.0, 0.68], [0.2, 0.68], [0.22, 0.95], [0.0, 1.05]]), 0.05, 0.0, TIMBER);
    side.mirrored() + back.at([0.0, 0.0, -0.23]) + slab([0.25, 0.25], 0.09, [0x783450, 0xb05878]).at([0.0, 0.42, 0.0])
}

/// Split rails, 2 m long.
pub fn fence() -> Mesh {
    let post = |x: f32, lean: f32| slab([0.09, 0.09], 0.9, TIMBER).turned([0.0, 20.0, lean]).at([x, 0.0, 0.0]);
    post(-0.92, 4.0)
        + post(0.1, -3.0)
        + beam([-1.0, 0.7, 0.09], [1.0, 0.64, 0.09], 0.055, TIMBER)
        + beam([-1.0, 0.3, 0.09], [1.0, 0.38, 0.09], 0.05, TIMBER)
}

pub fn logs() -> Mesh {
    let log = |(x, y, z): (f32, f32, f32)| {
        let bark = toned(turning(7, &[[0.17, -0.45], [0.17, 0.45], [0.13, 0.46]]), DARK_TIMBER);
        upended(bark.where_faces(|face| face.uv.y >= 2.0, |end| end.painted(0xd0a468))).at([x, y, z])
    };
    let pile = [
        (-0.35, 0.16, 0.0),
        (0.0, 0.16, 0.06),
        (0.35, 0.16, -0.04),
        (-0.17, 0.45, -0.03),
        (0.18, 0.45, 0.04),
        (0.0, 0.74, 0.0),
    ];
    pile.map(log).into_iter().sum()
}

/// A handcart, tipped forward on its shafts.
pub fn cart() -> Mesh {
    let wheel = hoop(10, 0.4, 0.045, DARK_TIMBER) + around(3, plank([0.38, 0.025, 0.03], TIMBER));
    let side = plank([0.65, 0.16, 0.03], TIMBER).at([0.0, 0.18, 0.42])
        + beam([0.5, 0.0, 0.36], [1.3, 0.0, 0.3], 0.035, TIMBER);
    let bed = shade(plank([0.65, 0.03, 0.42], TIMBER), 0.7) + plank([0.03, 0.16, 0.42], TIMBER).at([-0.63, 0.18, 0.0]);
    let both = |part: Mesh| part.clone() + part.scaled([1.0, 1.0, -1.0]);
    (bed + both(side)).turned([0.0, 0.0, -20.0]).at([-0.2, 0.52, 0.0]) + both(upended(wheel).at([-0.3, 0.44, 0.52]))
}

/// A case of ledgers, 2.1 m tall.
pub fn shelves() -> Mesh {
    let dice = &mut Dice::new(3);
    let mut case = plank([0.05, 1.05, 0.24], TIMBER).at([0.72, 1.05, 0.0]).mirrored()
        + plank([0.7, 1.0, 0.02], DARK_TIMBER).at([0.0, 1.0, -0.2])
        + slab([0.84, 0.3], 0.12, TIMBER).at([0.0, 2.05, 0.0]);
    for shelf in 0..3 {
        let y = 0.2 + 0.62 * shelf as f32;
        case += plank([0.7, 0.035, 0.24], TIMBER).at([0.0, y, 0.0]);
        for place in (0..7).filter(|place| (place + 2 * shelf) % 6 != 4) {
            let height = dice.range(0.17, 0.24);
            let book = plank([0.075, height, 0.16], BINDINGS[(place * 3 + shelf) % 4])
                .without(|face| face.normal.z < -0.5 || face.normal.y < -0.5);
            case += book.at([0.18 * place as f32 - 0.55, y + height, 0.04]);
        }
    }
    case
}

/// Three mooring posts bound with rope. They reach down into the water.
pub fn pilings() -> Mesh {
    let pile = |(x, z, top): (f32, f32, f32)| {
        let post = toned(turning(6, &[[0.17, -1.6], [0.16, top - 0.05], [0.12, top]]), [0x20242c, 0x84684c]);
        (post + hoop(6, 0.18, 0.04, [0x988058, 0xc8b080]).at([0.0, top - 0.3, 0.0])).at([x, 0.0, z])
    };
    [(0.0, -0.12, 0.95), (0.24, 0.14, 0.6), (-0.2, 0.17, 0.42)].map(pile).into_iter().sum()
}

pub fn sacks() -> Mesh {
    let profile = [[0.24, 0.0], [0.33, 0.16], [0.28, 0.42], [0.08, 0.58], [0.15, 0.72], [0.0, 0.66]];
    let sack = toned(turning(7, &profile).smooth(), [0x786448, 0xc0a878]);
    sack.clone().turned([0.0, 0.0, 8.0]).at([-0.2, 0.0, -0.12])
        + shade(sized(sack.clone(), 0.85), 0.8).turned([0.0, 40.0, -14.0]).at([0.3, 0.0, -0.05])
        + sized(sack, 0.65).turned([20.0, 0.0, 0.0]).at([0.02, 0.0, 0.3])
}

/// Glazed, and never clay-coloured, so that nobody takes one for an urn that breaks.
pub fn pots() -> Mesh {
    let jar = |tones| {
        let profile = [[0.14, 0.0], [0.28, 0.3], [0.24, 0.55], [0.09, 0.7], [0.15, 0.86], [0.0, 0.78]];
        toned(turning(8, &profile).smooth(), tones).made_of(crate::material::Material::METAL)
    };
    jar([0x184c48, 0x48a088]).at([-0.15, 0.0, -0.12])
        + jar([0x28386c, 0x6080c0]).scaled([0.9, 0.6, 0.9]).at([0.3, 0.0, 0.05])
        + sized(jar([0x988c70, 0xe0d8bc]), 0.5).at([-0.05, 0.0, 0.32])
}

pub fn books() -> Mesh {
    let book = |index: usize| {
        let covers = plank([0.26, 0.06, 0.19], BINDINGS[index % 4])
            + plank([0.245, 0.036, 0.19], [0xd8ccac; 2]).at([0.025, 0.0, 0.012]);
        let (x, level) = if index < 4 { (-0.15, index) } else { (0.36, index - 4) };
        covers.turned([0.0, index as f32 * 37.0 % 60.0 - 30.0, 0.0]).at([x, 0.06 + 0.12 * level as f32, 0.4 * x])
    };
    (0..6).map(book).sum()
}

/// Hangs on a wall.
pub fn banner() -> Mesh {
    let cloth = sheet(4, 3, |uv| {
        let (x, hem) = (uv.x - 0.5, 0.75 + 0.7 * (uv.x - 0.5).abs());
        vec3(x, hem + (2.5 - hem) * uv.y, 0.22 + 0.05 * circle(2.0 * uv.x).x * (1.0 - uv.y))
    });
    let device = board(&[[0.0, 1.35], [0.22, 1.75], [0.0, 2.15], [-0.22, 1.75]], 0.04, 0.0, [0xd0ccc0, 0xffffff]);
    toned(cloth.made_of(ROUGH), GREY)
        + device.at([0.0, 0.0, 0.26])
        + beam([-0.62, 2.5, 0.22], [0.62, 2.5, 0.22], 0.04, IRON)
}

/// 3 m by 2 m, with a border and lozenges.
pub fn rug() -> Mesh {
    let field = |inset: f32, layer: f32, colour| {
        fan(Vec2::ZERO, &CELL.map(|corner| corner * (vec2(1.5, 1.0) - inset)), layer * LAYER).painted(colour)
    };
    let lozenge = |x: f32, size: f32| {
        (star(2, size, size, 5.0 * LAYER).painted(0xb0a890)
            + star(4, 0.7 * size, 0.3 * size, 6.0 * LAYER).painted(0x606070))
        .at([x, 0.0, 0.0])
    };
    let tassel = |index: usize| {
        fan(Vec2::ZERO, &CELL.map(|corner| corner * vec2(0.08, 0.04)), LAYER).painted(0xb8b0a0).at([
            1.57,
            0.0,
            0.2 * index as f32 - 0.9,
        ])
    };
    field(0.0, 2.0, 0x60606c)
        + field(0.12, 3.0, 0xb0a890)
        + field(0.2, 4.0, 0x848488)
        + lozenge(0.0, 0.55)
        + (lozenge(0.9, 0.28) + (0..10).map(tassel).sum()).mirrored()
}

/// A striped canopy on four poles, 2.4 m wide, to stand over a stall's goods.
pub fn awning() -> Mesh {
    let stripe = |index: usize| {
        let x = 0.4 * index as f32 - 1.2;
        let cloth = sheet(1, 3, |uv| vec3(x + 0.4 * uv.x, 1.95 + 0.55 * uv.y * uv.y, 0.6 - 1.3 * uv.y));
        let flap = board(&[[x, 1.95], [x, 1.76], [x + 0.2, 1.66], [x + 0.4, 1.76], [x + 0.4, 1.95]], 0.02, 0.0, GREY);
        (cloth.made_of(ROUGH) + flap.at([0.0, 0.0, 0.6])).painted(if index.is_multiple_of(2) {
            0x808084
        } else {
            0xe0d8cc
        })
    };
    let pole = |z: f32, height: f32| beam(raised(vec2(1.15, z), 0.0), Vec3::new(1.15, height, z), 0.045, GOLD);
    (0..6).map(stripe).sum::<Mesh>() + (pole(0.55, 2.0) + pole(-0.68, 2.55)).mirrored()
}
