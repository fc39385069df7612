//! The pedestal over which a weapon floats.

use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::scenery::{ROUGH, SHADE, glow};
use crate::shape::{Mesh, Section, extrude, lathe};

pub fn pedestal() -> Model {
    let light = glow("Light", 0x58c0ff, 1.3);
    let octagon = |profile: &[[f32; 2]]| lathe(Section::boxy(8, 0.0), profile).faceted();
    let foot = octagon(&[[0.58, 0.0], [0.58, 0.09], [0.54, 0.12], [0.46, 0.12], [0.44, 0.2], [0.34, 0.25]]);
    let flutes = Section::radial(24, |turn| 1.0 + 0.07 * circle(turn * 8.0).x);
    let column = lathe(flutes, &[[0.3, 0.22], [0.255, 0.4], [0.28, 0.58]]).uncapped();
    let capital =
        octagon(&[[0.3, 0.56], [0.46, 0.67], [0.5, 0.68], [0.5, 0.77], [0.47, 0.8], [0.39, 0.8], [0.36, 0.77]]);
    let stone = (foot + column + capital).graded(&[(0.0, 0x5c6074), (0.4, 0x8c8e9c), (0.8, 0xb4b2b4)]).made_of(ROUGH);
    let stone = stone.where_faces(
        |face| face.normal.y > 0.99 && (0.76..0.78).contains(&face.position.y),
        |dish| dish.painted(0x303c58),
    );
    let band = octagon(&[[0.49, 0.69], [0.515, 0.7], [0.515, 0.74], [0.49, 0.75]]).uncapped();
    let ring = lathe(Section::round(16), &[[0.29, 0.772], [0.27, 0.785], [0.24, 0.772]]).uncapped();
    let ray = extrude(&[[0.0, 0.02], [0.045, 0.08], [0.0, 0.21], [-0.045, 0.08]], 0.016, 0.0);
    let star: Mesh =
        (0..4).map(|index| ray.clone().turned([90.0, index as f32 * 90.0, 0.0]).at([0.0, 0.775, 0.0])).sum();
    let body = stone + band.painted(0xd8a440).made_of(Material::METAL);
    (body.occluded(0.2, SHADE) + (ring + star).painted(0x204060).made_of(light)).into()
}
