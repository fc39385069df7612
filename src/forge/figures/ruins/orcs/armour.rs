//! The plate of the Captain and of the Warlord, in a `metal` with a `trim`.

use glam::Vec3;

use crate::figures::orc::{GREEN, body};
use crate::figures::parts::dagged;
use crate::figures::ruins::paints::{BRASS, LEATHER, Paint, coated, plated};
use crate::shape::{Mesh, Section, extrude, lathe};

/// A rimmed cap with a nasal, which sits back on the head and leaves the eyes clear.
pub fn helm(metal: Paint, trim: Paint) -> Mesh {
    let profile = [[0.22, 0.0], [0.3, -0.01], [0.3, 0.06], [0.27, 0.07], [0.235, 0.17], [0.13, 0.25], [0.0, 0.28]];
    let bowl = plated(lathe(Section::round(10), &profile).uncapped().creased(45.0), metal)
        .where_faces(|face| face.uv.y < 3.0, |rim| plated(rim, trim));
    let nasal = extrude(&[[0.0, -0.14], [0.06, 0.04], [0.0, 0.17], [-0.06, 0.04]], 0.05, 0.02).at([0.0, 0.0, 0.3]);
    (bowl + plated(nasal, trim)).turned([-13.0, 0.0, 0.0]).at([0.0, 0.125, -0.02])
}

/// Puts what stands on the origin over a left shoulder, to lie nearly level once the arm hangs.
pub fn on_shoulder(part: Mesh) -> Mesh {
    part.turned([0.0, 0.0, -62.0]).at([0.1, 0.05, 0.0])
}

/// A breastplate, a belt with a trophy, and a skirt of `cloth`.
pub fn cuirass(metal: Paint, cloth: Paint) -> Mesh {
    let trunk = plated(body::trunk(GREEN), metal);
    let belt = coated(trunk.strap([0.0, 0.93, 0.0], Vec3::Y, 0.18, 0.04), LEATHER);
    let band = plated(trunk.strap([0.0, 1.18, 0.0], Vec3::Y, 0.06, 0.025), BRASS);
    let skirt = dagged(7, 0.1, &[[0.87, 0.335, 0.28], [0.74, 0.42, 0.34], [0.62, 0.45, 0.37]]);
    trunk + belt + band + coated(skirt, cloth) + body::trophy().turned([-8.0, 0.0, 0.0]).at([0.0, 0.94, 0.37])
}
