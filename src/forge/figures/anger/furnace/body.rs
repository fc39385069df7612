//! The Furnace's trunk: a riveted boiler with a grate in front, vents behind and two chimneys.

use glam::Vec3;

use super::{brass, iron};
use crate::figures::anger::parts::flame;
use crate::figures::anger::{EMBER, MAGMA, SOOT};
use crate::figures::parts::stud;
use crate::shape::{Mesh, Section, extrude, glowing, lathe, stack};

pub fn boiler() -> Mesh {
    let rings = [
        [1.5, 0.0, 0.6, 0.5],
        [1.85, 0.04, 0.78, 0.68],
        [2.3, 0.04, 0.98, 0.78],
        [2.8, -0.04, 1.05, 0.68],
        [3.12, -0.08, 0.8, 0.52],
        [3.3, 0.0, 0.35, 0.3],
    ];
    let shell = stack(Section::boxy(14, 0.15), &rings).mesh().creased(22.0);
    let belt = shell.strap([0.0, 1.68, 0.0], Vec3::Y, 0.22, 0.06).painted(SOOT);
    let hoop = brass(shell.strap([0.0, 2.3, 0.0], Vec3::Y, 0.12, 0.04));
    let back = shell.clone().turned([0.0, 180.0, 0.0]);
    let slot = |x: f32, half: f32, lift: f32| {
        back.decal(
            &[[x - half, 2.55 - half], [x + half, 2.55 - half], [x + half, 3.0 + half], [x - half, 3.0 + half]],
            lift,
        )
    };
    let vent = |x: f32| slot(x, 0.11, 0.008).painted(SOOT) + glowing(slot(x, 0.06, 0.016), EMBER);
    let vents = [-0.26, 0.0, 0.26].into_iter().map(vent).sum::<Mesh>().turned([0.0, 180.0, 0.0]);
    iron(shell)
        + belt
        + hoop
        + vents
        + grate().turned([-16.0, 0.0, 0.0]).at([0.0, 2.3, 0.8])
        + chimney().pointing([0.16, 1.0, -0.12]).at([0.66, 2.85, -0.36]).mirrored()
}

/// A round fire door that faces +Z.
fn grate() -> Mesh {
    let profile = [[0.62, -0.3], [0.62, 0.1], [0.5, 0.12], [0.48, 0.03], [0.32, 0.04], [0.0, 0.06]];
    let door = brass(lathe(Section::round(12), &profile).uncapped())
        .where_faces(|face| face.uv.y < 1.0, |barrel| barrel.painted(SOOT))
        .where_faces(|face| face.uv.y > 2.0, |coals| glowing(coals, MAGMA))
        .where_faces(|face| face.uv.y > 4.0, |heart| glowing(heart, EMBER));
    let bar = |x: f32| {
        let half = (0.52 * 0.52 - x * x).sqrt();
        extrude(&[[-0.035, -half], [0.035, -half], [0.035, half], [-0.035, half]], 0.05, 0.0).at([x, 0.0, 0.09])
    };
    let bars: Mesh = [-0.3, -0.1, 0.1, 0.3].into_iter().map(bar).sum();
    let rivet = |index: u8| stud(0.05).at([0.0, 0.56, 0.11]).turned([0.0, 0.0, 60.0 * f32::from(index) + 30.0]);
    door.turned([90.0, 0.0, 0.0]) + (bars + (0..6).map(rivet).sum()).painted(SOOT)
}

fn chimney() -> Mesh {
    let profile = [[0.3, 0.0], [0.21, 0.4], [0.21, 0.85], [0.32, 0.98], [0.32, 1.1], [0.24, 1.1], [0.0, 0.98]];
    let pipe = lathe(Section::round(8), &profile)
        .uncapped()
        .creased(30.0)
        .painted(SOOT)
        .where_faces(|face| face.uv.y > 3.0, brass)
        .where_faces(|face| face.uv.y > 5.0, |flue| glowing(flue, MAGMA));
    pipe + flame(0.62).at([0.0, 1.0, 0.0])
}

/// Plates that hang round the hips.
pub fn tassets() -> Mesh {
    let outline = [[-0.27, 0.0], [-0.3, -0.45], [0.0, -0.66], [0.3, -0.45], [0.27, 0.0]];
    let plate = iron(extrude(&outline, 0.08, 0.035)).where_faces(|face| face.uv.y < 0.99, brass);
    let hung = |index: u8| {
        plate.clone().turned([-20.0, 0.0, 0.0]).at([0.0, 1.62, 0.62]).turned([0.0, 60.0 * f32::from(index), 0.0])
    };
    let loins = stack(Section::round(8), &[[1.1, 0.0, 0.4, 0.3], [1.6, 0.0, 0.62, 0.52]]).mesh().painted(SOOT);
    (0..6).map(hung).sum::<Mesh>().scaled([1.15, 1.0, 1.0]) + loins
}
