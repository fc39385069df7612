//! What the Ranger wears below the neck.

use glam::{Vec2, Vec3, vec3};

use super::{
    AZURE, AZURE_SHADE, FIST, GOLD, IVORY, IVORY_SHADE, LEATHER, LEATHER_DARK, LEATHER_LIGHT, NAVY, SCARLET, SIZE,
};
use crate::color::{gradient, hex};
use crate::figures::parts::{cuff, dagged, fist, foot, pouch, stud};
use crate::material::Material;
use crate::math::{circle, mix, ramp};
use crate::shape::{Loft, Mesh, Section, Vertex, extrude, lathe, sheet};

pub fn mantle() -> Mesh {
    let rows = [[1.22, 0.12, 0.11], [1.19, 0.25, 0.185], [1.135, 0.325, 0.218], [1.09, 0.355, 0.234]];
    let cape = dagged(9, 0.065, &rows)
        .graded(&[(0.98, IVORY_SHADE), (1.14, IVORY)])
        .where_faces(|face| face.uv.y < 1.0, |lining| lining.painted(NAVY));
    let roll =
        [[0.15, -0.06], [0.205, -0.045], [0.222, -0.01], [0.205, 0.008], [0.212, 0.03], [0.185, 0.055], [0.0, 0.045]];
    let scarf = lathe(Section::round(12), &roll)
        .uncapped()
        .smooth()
        .turned([13.0, 0.0, 0.0])
        .at([0.0, 1.215, 0.025])
        .graded(&[(1.1, 0xb02c28), (1.2, SCARLET)]);
    let lozenge = |size: f32| [[0.0, -size * 1.3], [size, 0.0], [0.0, size], [-size, 0.0]];
    let brooch =
        extrude(&lozenge(0.058), 0.03, 0.012).painted(GOLD) + stud(0.024).at([0.0, -0.004, 0.014]).painted(AZURE);
    cape + scarf + brooch.made_of(Material::METAL).turned([-18.0, 0.0, 0.0]).at([0.0, 1.09, 0.25])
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
    let baldric = body.strap([0.0, 0.94, 0.0], [-0.55, 1.0, 0.0], 0.06, 0.02).painted(LEATHER);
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
        let fold = circle(across * 2.0).x;
        let arc = circle(across * 0.19);
        let length = drop * (0.96 + 0.04 * fold - 0.14 * across * across);
        let curl = (1.0 - arc.x) * mix(0.17, 0.26, drop);
        cloak_spine(length) + vec3(arc.y * mix(0.23, 0.45, drop), 0.0, curl - 0.034 * fold * drop)
    };
    let dye = |v: &Vertex| {
        let in_fold = ramp(0.5, -1.0, circle(v.uv.x * 4.0).x);
        gradient(&[(0.3, AZURE), (1.2, AZURE_SHADE)], v.uv.y).lerp(hex(AZURE_SHADE), 0.55 * in_fold)
    };
    // The lining claims to be at the collar, which keeps the hem's stripes off it.
    sheet(16, 7, drape)
        .painted_by(dye)
        .thickened(0.018, |lining| lining.painted(0xa82c28).each_vertex(|v| v.uv.y = 1.0))
        .patched(|v| v.uv.y - 0.13, |piping| piping.painted(GOLD))
        .patched(|v| v.uv.y - 0.095, |hem| hem.painted(IVORY))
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
        .graded(&[(-0.22, AZURE), (-0.02, AZURE_SHADE)]);
    let bracer = cuff(8, 0.06, 0.082, 0.16).at([0.0, -0.42, 0.0]).graded(&[(-0.42, LEATHER_DARK), (-0.26, LEATHER)])
        + cuff(8, 0.086, 0.093, 0.032).at([0.0, -0.28, 0.0]).painted(GOLD);
    sleeve + bracer
}

pub fn glove() -> Mesh {
    fist(FIST).graded(&[(-FIST, LEATHER_LIGHT), (-0.03, LEATHER)])
}

pub fn leg() -> Mesh {
    let hose = Loft::new(Section::round(8))
        .ring([0.0, 0.3, 0.0], 0.068)
        .ring([0.0, 0.395, 0.005], 0.08)
        .ring([0.0, 0.48, 0.0], 0.092)
        .ring([0.0, 0.68, 0.0], 0.09)
        .mesh()
        .uncapped()
        .graded(&[(0.35, 0x46587e), (0.62, NAVY)]);
    let shoe = foot(SIZE.leg.heel, SIZE.leg.toe, 0.092, 0.16)
        .graded(&[(0.0, 0x7c4629), (0.14, LEATHER)])
        .where_faces(|face| face.uv.y < 1.0, |sole| sole.painted(0x3a2620));
    let shaft = lathe(Section::round(10), &[[0.07, 0.15], [0.084, 0.29]]).uncapped().painted(LEATHER);
    let turndown = cuff(10, 0.096, 0.112, 0.085).turned([-8.0, 0.0, 0.0]).at([0.0, 0.255, 0.0]).painted(LEATHER_LIGHT);
    let strap = cuff(10, 0.092, 0.084, 0.036).turned([-12.0, 0.0, 0.0]).at([0.0, 0.135, 0.004]).painted(LEATHER_DARK);
    let buckle = stud(0.026).turned([0.0, 60.0, 0.0]).at([0.072, 0.16, 0.042]).painted(GOLD).made_of(Material::METAL);
    hose + shoe + shaft + turndown + strap + buckle
}
