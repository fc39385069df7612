//! The Hostess's table, and her china.

use crate::figures::denial::{BERRY, HONEY, MAGENTA, NIGHT, PEARL, ROSE};
use crate::figures::parts::dagged;
use crate::math::circle;
use crate::shape::{Mesh, Section, ball, glowing, lathe, tube};

/// The heights of the skirt's hem and of the table's top.
pub const HEM: f32 = 0.14;
const TOP: f32 = 1.0;

/// Drawn in place: a lace cloth over a pleated skirt, with three great cups on it.
pub fn laid() -> Mesh {
    let pleats = Section::radial(24, |turn| 1.0 + 0.05 * circle(turn * 12.0).x);
    let skirt = lathe(pleats, &[[1.02, HEM], [1.0, HEM + 0.14], [0.88, TOP - 0.1]]).uncapped().smooth();
    let skirt =
        skirt.graded(&[(HEM, NIGHT), (0.7, BERRY)]).where_faces(|face| face.uv.y < 1.0, |hem| hem.painted(ROSE));
    let lace = dagged(12, 0.2, &[[TOP, 0.98, 0.98], [TOP - 0.06, 1.02, 1.02], [TOP - 0.26, 1.05, 1.05]]).painted(PEARL);
    let top = lathe(Section::round(24), &[[0.98, TOP], [0.92, TOP], [0.0, TOP]]).uncapped().painted(BERRY);
    let top = top.where_faces(|face| face.uv.y < 1.0, |border| border.painted(PEARL));
    let place = |[x, z, yaw]: [f32; 3]| cup().turned([0.0, yaw, 0.0]).at([x, TOP, z]);
    let cups = [[-0.66, 0.2, 200.0], [-0.04, 0.72, 0.0], [0.66, 0.2, -20.0]];
    skirt + lace + top + cups.into_iter().map(place).sum()
}

fn plate(radius: f32) -> Mesh {
    let dish = lathe(Section::round(10), &[[radius * 0.6, 0.0], [radius, 0.045], [radius * 0.75, 0.035], [0.0, 0.02]]);
    dish.uncapped().smooth().painted(PEARL)
}

/// Tall, and full of milky tea: dark tea in a white rim looks like an eye. The handle is toward +X.
fn cup() -> Mesh {
    let profile = [[0.13, 0.0], [0.1, 0.04], [0.2, 0.16], [0.24, 0.4], [0.21, 0.4], [0.2, 0.34], [0.0, 0.34]];
    let bowl = lathe(Section::round(10), &profile).uncapped().creased(60.0).painted(PEARL);
    let grip = [[0.21, 0.33], [0.38, 0.37], [0.46, 0.25], [0.35, 0.12], [0.16, 0.12]].map(|[x, y]| [x, y, 0.0, 0.045]);
    bowl.where_faces(|face| face.uv.y > 5.0, |tea| tea.painted(0xd8a468))
        + tube(Section::round(5), &grip).mesh().uncapped().smooth().painted(PEARL)
}

/// A teetering stack that stands on the origin.
pub fn plates() -> Mesh {
    let layer = |index: usize| {
        let lean = 0.035 * circle(index as f32 * 0.27).y;
        plate(0.3).painted([PEARL, HONEY][index % 2]).scaled([1.0, 1.6, 1.0]).at([
            lean,
            0.04 + 0.085 * index as f32,
            0.0,
        ])
    };
    (0..7).map(layer).sum()
}

/// Drawn about its handle, with the spout toward +Z.
pub fn teapot() -> Mesh {
    let profile = [[0.14, -0.2], [0.25, -0.1], [0.27, -0.02], [0.26, 0.05], [0.15, 0.18], [0.13, 0.22], [0.0, 0.26]];
    let pot = lathe(Section::round(10), &profile).smooth().painted(PEARL);
    let pot = pot.where_faces(|face| [2.0, 4.0, 5.0].contains(&face.uv.y.floor()), |glaze| glaze.painted(BERRY));
    let pipe = |rings: &[[f32; 4]]| tube(Section::round(5), rings).front([1.0, 0.0, 0.0]).curved(2).mesh().smooth();
    let spout = pipe(&[[0.0, -0.08, 0.2, 0.09], [0.0, 0.0, 0.36, 0.06], [0.0, 0.16, 0.47, 0.04]]).painted(PEARL);
    let handle = pipe(&[[0.0, 0.12, -0.18, 0.035], [0.0, 0.1, -0.38, 0.035], [0.0, -0.12, -0.2, 0.035]]).painted(HONEY);
    (pot + spout + handle + glowing(ball([0.055; 3], 5), MAGENTA).at([0.0, 0.29, 0.0])).at([0.0, 0.0, 0.34])
}
