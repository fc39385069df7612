//! Clothes that several people wear, each in their own colours.

use glam::Vec3;

use super::{Dye, gilded};
use crate::color::{gradient, hex};
use crate::figures::parts::{cuff, foot};
use crate::figures::ranger::{SIZE, outfit};
use crate::math::{circle, ramp};
use crate::rig::Rig;
use crate::shape::{Mesh, Section, Vertex, extrude, lathe, stack};

pub fn bodice([shade, lit]: Dye) -> Mesh {
    let rings = [
        [0.7, 0.0, 0.18, 0.14],
        [0.8, 0.0, 0.168, 0.135],
        [0.9, 0.005, 0.19, 0.152],
        [1.02, 0.01, 0.215, 0.165],
        [1.16, 0.0, 0.17, 0.12],
    ];
    stack(Section::boxy(12, 0.15), &rings).mesh().uncapped().graded(&[(0.72, shade), (0.98, lit)])
}

/// Fitted round a `body` whose waist reaches `front` metres ahead.
pub fn belt(body: &Mesh, front: f32, leather: u32) -> Mesh {
    let plate = |size: f32| [[-size * 1.15, -size], [size * 1.15, -size], [size * 1.15, size], [-size * 1.15, size]];
    let buckle = gilded(extrude(&plate(0.054), 0.03, 0.012)) + extrude(&plate(0.024), 0.036, 0.0).painted(leather);
    body.strap([0.0, 0.775, 0.0], Vec3::Y, 0.085, 0.024).painted(leather) + buckle.at([0.0, 0.775, front + 0.026])
}

/// Folded skirts to the shin, which part in front over an `under` robe.
pub fn robe([shade, lit]: Dye, trim: u32, under: u32) -> Mesh {
    let folds = Section::radial(16, |turn| 1.0 - 0.05 * circle(turn * 8.0).x);
    let parting = |margin: f32| {
        move |v: &Vertex| v.position.x.abs() - 0.26 * (0.85 - v.position.y) - margin + (0.1 - v.position.z).max(0.0)
    };
    lathe(folds, &[[0.1, 0.5], [0.325, 0.31], [0.315, 0.37], [0.28, 0.52], [0.235, 0.66], [0.175, 0.78]])
        .uncapped()
        .scaled([1.0, 1.0, 0.86])
        .graded(&[(0.35, lit), (0.85, shade)])
        .where_faces(|face| (1.0..2.0).contains(&face.uv.y), |hem| hem.painted(trim))
        .patched(parting(0.03), |front| front.painted(trim).patched(parting(0.0), |gap| gap.painted(under)))
}

/// A roll of cloth or fur round the neck.
pub fn muffler([shade, lit]: Dye) -> Mesh {
    let roll = [[0.15, -0.07], [0.215, -0.05], [0.235, -0.01], [0.21, 0.008], [0.22, 0.035], [0.1, 0.06]];
    let cloth = lathe(Section::round(12), &roll).uncapped().smooth().graded(&[(-0.08, shade), (0.0, lit)]);
    cloth.turned([13.0, 0.0, 0.0]).at([0.0, 1.215, 0.02])
}

/// A close sleeve under a bracer.
pub fn sleeve([shade, lit]: Dye, bracer: Dye) -> Mesh {
    let cloth = lathe(Section::round(8), &[[0.054, -0.3], [0.066, -0.21], [0.078, -0.12], [0.076, 0.0], [0.0, 0.06]]);
    cloth.uncapped().graded(&[(-0.28, shade), (-0.08, lit)])
        + cuff(8, 0.062, 0.092, 0.18).graded(&[(0.0, bracer[0]), (0.15, bracer[1])]).at([0.0, -0.43, 0.0])
}

pub fn bell_sleeve([shade, lit]: Dye, trim: u32) -> Mesh {
    let profile =
        [[0.03, -0.38], [0.128, -0.42], [0.118, -0.36], [0.085, -0.24], [0.076, -0.14], [0.076, 0.0], [0.0, 0.06]];
    lathe(Section::round(8), &profile)
        .uncapped()
        .graded(&[(-0.3, lit), (0.05, shade)])
        .where_faces(|face| face.uv.y < 2.0, |border| border.painted(trim))
        .where_faces(|face| face.uv.y < 1.0, |lining| lining.painted(shade))
}

/// A leg in `hose`, and a boot with a turned-down top.
pub fn booted(hose: u32, [shade, lit]: Dye, turndown: u32) -> Mesh {
    let thigh = lathe(Section::round(7), &[[0.068, 0.3], [0.08, 0.395], [0.09, 0.48], [0.088, 0.68]]).uncapped();
    let shoe = foot(SIZE.leg.heel, SIZE.leg.toe, 0.092, 0.16)
        .graded(&[(0.0, shade), (0.12, lit)])
        .where_faces(|face| face.uv.y < 1.0, |sole| sole.painted(0x3a2620));
    let shaft = lathe(Section::round(8), &[[0.072, 0.15], [0.086, 0.29]]).uncapped().painted(lit);
    thigh.painted(hose) + shoe + shaft + cuff(8, 0.096, 0.114, 0.085).at([0.0, 0.25, 0.0]).painted(turndown)
}

/// The ranger's cloak, dyed afresh and hung on the rig.
pub fn cloak(rig: &mut Rig, [shade, lit]: Dye, trim: u32) -> Mesh {
    let dye = |v: &Vertex| {
        let in_fold = ramp(0.5, -1.0, circle(v.uv.x * 4.0).x);
        gradient(&[(0.4, lit), (1.2, shade)], v.uv.y).lerp(hex(shade), 0.55 * in_fold)
    };
    let cloth = outfit::cloak().painted_by(dye).where_faces(|face| face.uv.y < 0.095, |hem| hem.painted(trim));
    rig.add_trailer("Cloak", rig.chest, &[0.2, 0.4, 0.6, 0.8, 1.0].map(outfit::cloak_spine), 0.85).bind(cloth)
}
