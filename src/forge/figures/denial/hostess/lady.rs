//! The Hostess from the waist up.

use glam::Vec3;

use crate::figures::denial::parts::{claw, crescent};
use crate::figures::denial::{BERRY, BLUSH, CHAMPAGNE, MAGENTA, NIGHT, PEARL, ROSE};
use crate::figures::parts::{cuff, dagged, ellipse, stud};
use crate::shape::{Mesh, Section, ball, glowing, stack};

/// Drawn about its middle. Her eyes are shut, and she is smiling.
pub fn head() -> Mesh {
    let face = ball([0.29, 0.32, 0.28], 12).painted(PEARL);
    let eye = crescent(&face, [0.125, 0.03], 0.085, -0.045, 0.055, 0.005).painted(NIGHT);
    let blush = face.decal(&ellipse([0.19, -0.07], [0.05, 0.04], 6), 0.003).painted(ROSE);
    let smile = crescent(&face, [0.0, -0.1], 0.14, 0.08, 0.075, 0.005).painted(NIGHT);
    ((eye + blush).mirrored() + smile + face + hair()).scaled([1.85; 3])
}

/// Dark, to frame the face.
fn hair() -> Mesh {
    let roll = |radii: [f32; 3], at: [f32; 3]| ball(radii, 10).painted(NIGHT).at(at);
    roll([0.35, 0.31, 0.29], [0.0, 0.09, -0.08])
        + roll([0.17, 0.15, 0.16], [0.0, 0.44, -0.14])
        + roll([0.11, 0.19, 0.15], [0.3, -0.09, -0.03]).mirrored()
        + cuff(10, 0.18, 0.18, 0.05).painted(ROSE).at([0.0, 0.36, -0.13])
}

pub fn bodice() -> Mesh {
    let rings = [
        [0.6, 0.0, 0.36, 0.3],
        [1.04, 0.0, 0.4, 0.36],
        [1.18, 0.0, 0.29, 0.26],
        [1.3, 0.0, 0.16, 0.14],
        [1.48, 0.02, 0.24, 0.2],
        [1.66, 0.03, 0.32, 0.25],
        [1.82, 0.0, 0.26, 0.17],
        [1.9, 0.0, 0.09, 0.09],
    ];
    let dress = stack(Section::round(10), &rings).mesh().smooth().graded(&[(1.0, NIGHT), (1.6, BERRY)]);
    let bib = dress.decal(&[[-0.06, 1.32], [0.06, 1.32], [0.18, 1.76], [-0.18, 1.76]], 0.008).painted(PEARL);
    let collar = dagged(8, 0.06, &[[1.94, 0.09, 0.09], [1.84, 0.27, 0.24]]).painted(PEARL);
    let bow = ball([0.2, 0.12, 0.07], 6).turned([0.0, 0.0, 24.0]).at([0.19, 1.38, -0.22]).painted(ROSE);
    let sash = dress.strap([0.0, 1.31, 0.0], Vec3::Y, 0.09, 0.02).painted(ROSE);
    dress + bib + collar + sash + bow.mirrored() + glowing(stud(0.06), MAGENTA).at([0.0, 1.7, 0.27])
}

pub fn sleeve() -> Mesh {
    let rings = [[-0.8, 0.055], [-0.52, 0.07], [-0.4, 0.07], [-0.15, 0.08]].map(|[y, radius]| [y, 0.0, radius, radius]);
    stack(Section::round(6), &rings).mesh().uncapped().smooth().graded(&[(-0.7, PEARL), (-0.1, CHAMPAGNE)])
        + ball([0.19, 0.21, 0.19], 8).graded(&[(-0.2, BERRY), (0.2, BLUSH)]).at([0.02, -0.06, 0.0])
        + cuff(6, 0.13, 0.08, 0.1).painted(ROSE).at([0.0, -0.33, 0.0])
}

pub fn glove() -> Mesh {
    claw(0.36)
}
