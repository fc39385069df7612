//! What the Ranger wears below the neck.

use glam::{Vec2, Vec3, vec3};

use super::*;
use crate::color::gradient;
use crate::figures::parts::{cuff, dagged, fist, foot, pouch, stud};
use crate::material::Material;
use crate::math::{circle, mix};
use crate::shape::{Loft, Section, extrude, lathe, sheet};

pub fn mantle() -> Mesh {
    let rows = [[1.24, 0.12, 0.11], [1.19, 0.25, 0.18], [1.125, 0.33, 0.215], [1.095, 0.35, 0.228]];
    let cape = dagged(9, 0.06, &rows)
        .graded(&[(1.0, IVORY_SHADE), (1.16, IVORY)])
        .where_faces(|face| face.uv.y < 1.0, |lining| lining.painted(NAVY));
    let scarf = lathe(Section::round(12), &[[0.15, -0.05], [0.2, -0.025], [0.2, 0.02], [0.15, 0.05]])
        .uncapped()
        .smooth()
        .turned([12.0, 0.0, 0.0])
        .at([0.0, 1.205, 0.025])
        .painted(SCARLET);
    let brooch = stud(0.045).painted(GOLD).made_of(Material::METAL).turned([-25.0, 0.0, 0.0]).at([0.0, 1.11, 0.222]);
    cape + scarf + brooch
}

pub fn tunic() -> Mesh {
    let body = Loft::new(Section::boxy(12, 0.15))
        .oval([0.0, 0.7, 0.0], 0.18, 0.14)
        .oval([0.0, 0.8, 0.0], 0.168, 0.135)
        .oval([0.0, 0.9, 0.005], 0.19, 0.152)
        .oval([0.0, 1.02, 0.01], 0.215, 0.165)
        .oval([0.0, 1.14, 0.0], 0.18, 0.13)
        .level()
        .mesh()
        .uncapped()
        .graded(&[(0.75, AZURE_SHADE), (1.0, AZURE)]);
    let skirt = dagged(6, 0.07, &[[0.76, 0.175, 0.14], [0.66, 0.228, 0.18], [0.6, 0.252, 0.198]])
        .graded(&[(0.5, AZURE), (0.78, AZURE_SHADE)])
        .patched(|v| v.uv.y - 1.35, |hem| hem.painted(IVORY));
    let belt = body.strap([0.0, 0.775, 0.0], Vec3::Y, 0.085, 0.024).painted(LEATHER_DARK);
    let baldric = body.strap([0.0, 0.94, 0.0], [-0.55, 1.0, 0.0], 0.06, 0.014).painted(LEATHER);
    let plate = |size: f32| [[-size * 1.15, -size], [size * 1.15, -size], [size * 1.15, size], [-size * 1.15, size]];
    let buckle = extrude(&plate(0.052), 0.03, 0.012).painted(GOLD).made_of(Material::METAL)
        + extrude(&plate(0.024), 0.036, 0.0).painted(LEATHER_DARK);
    let pouch = pouch([0.055, 0.06, 0.04], LEATHER, LEATHER_LIGHT).turned([-12.0, 50.0, 0.0]).at([0.18, 0.715, 0.135]);
    body + skirt + belt + baldric + buckle.at([0.0, 0.775, 0.162]) + pouch
}

/// The line down the middle of the cloak, from 0 at the shoulders to 1 at the hem.
pub fn cloak_spine(drop: f32) -> Vec3 {
    vec3(0.0, mix(1.12, 0.32, drop), -0.17 - 0.19 * drop.sqrt())
}

pub fn cloak() -> Mesh {
    let drape = |uv: Vec2| {
        let (across, drop) = (1.0 - 2.0 * uv.x, 1.0 - uv.y);
        let fold = circle(across * 1.5).x;
        let arc = circle(across * 0.19);
        let length = drop * (0.95 + 0.05 * fold - 0.12 * across * across);
        let curl = (1.0 - arc.x) * mix(0.17, 0.26, drop);
        cloak_spine(length) + vec3(arc.y * mix(0.23, 0.43, drop), 0.0, curl - 0.03 * fold * drop)
    };
    sheet(12, 5, drape)
        .painted_by(|v| gradient(&[(0.0, AZURE), (0.45, AZURE), (1.0, AZURE_SHADE)], v.uv.y))
        .thickened(0.018, |lining| lining.painted(NAVY))
        .where_faces(|face| face.color.z > 0.2, |outside| outside.patched(|v| v.uv.y - 0.1, |hem| hem.painted(IVORY)))
}

pub fn arm() -> Mesh {
    let sleeve = Loft::new(Section::round(8))
        .ring([0.0, -0.3, 0.0], 0.052)
        .ring([0.0, -0.21, 0.0], 0.064)
        .ring([0.0, -0.13, 0.0], 0.076)
        .ring([0.0, -0.02, 0.0], 0.074)
        .ring([0.0, 0.04, 0.0], 0.04)
        .mesh()
        .uncapped()
        .painted(IVORY_SHADE);
    let bracer = cuff(8, 0.06, 0.082, 0.16).at([0.0, -0.42, 0.0]).painted(LEATHER)
        + cuff(8, 0.086, 0.093, 0.032).at([0.0, -0.28, 0.0]).painted(GOLD);
    sleeve + bracer
}

pub fn glove() -> Mesh {
    fist(FIST).painted(LEATHER).where_faces(|face| face.position.y < -FIST * 0.8, |fingers| fingers)
}

pub fn leg() -> Mesh {
    let hose = Loft::new(Section::round(8))
        .ring([0.0, 0.3, 0.0], 0.068)
        .ring([0.0, 0.395, 0.005], 0.08)
        .ring([0.0, 0.48, 0.0], 0.092)
        .ring([0.0, 0.68, 0.0], 0.09)
        .mesh()
        .uncapped()
        .painted(NAVY);
    let shoe = foot(SIZE.heel, SIZE.toe, 0.092, 0.16)
        .graded(&[(0.0, 0x7c4629), (0.14, LEATHER)])
        .where_faces(|face| face.uv.y < 1.0, |sole| sole.painted(0x3a2620));
    let shaft = lathe(Section::round(10), &[[0.07, 0.15], [0.084, 0.29]]).uncapped().painted(LEATHER);
    let turndown = cuff(10, 0.096, 0.112, 0.085).turned([-8.0, 0.0, 0.0]).at([0.0, 0.255, 0.0]).painted(LEATHER_LIGHT);
    hose + shoe + shaft + turndown
}
