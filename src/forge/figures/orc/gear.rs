//! The Orc's ironwork.

use glam::Vec3;

use super::{BONE, BONE_SHADE, IRON, IRON_LIGHT, LEATHER, RED};
use crate::figures::parts::{cuff, horn, spike};
use crate::material::Material;
use crate::shape::{Mesh, Section, lathe};

/// Two lapped plates and a horn, over a left shoulder at the origin.
pub fn shoulder_plate() -> Mesh {
    let plate = |radius: f32| {
        lathe(Section::round(8), &[[0.7, 0.05], [1.08, -0.05], [1.06, 0.14], [0.93, 0.16], [0.66, 0.52], [0.0, 0.7]])
            .uncapped()
            .creased(30.0)
            .graded(&[(0.1, 0x7e241e), (0.6, RED)])
            .where_faces(|face| (1.0..3.0).contains(&face.uv.y), |rim| rim.painted(IRON))
            .scaled(Vec3::splat(radius))
    };
    let plates = plate(0.28) + plate(0.19).turned([0.0, 0.0, -28.0]).at([0.15, -0.08, 0.0]);
    let prong = horn(Section::round(6), [[0.02, 0.11, 0.0], [0.08, 0.26, 0.0], [0.04, 0.42, 0.0]], [0.09, 0.06])
        .mesh()
        .uncapped()
        .smooth()
        .graded(&[(0.12, BONE_SHADE), (0.26, BONE)]);
    (plates.made_of(Material::METAL) + prong).turned([0.0, 0.0, -68.0]).at([0.12, 0.06, 0.0])
}

/// Drawn upright about the middle of its grip.
pub fn club() -> Mesh {
    let profile = [[0.07, -0.25], [0.048, -0.17], [0.055, 0.22], [0.12, 0.5], [0.19, 0.84], [0.175, 1.02], [0.1, 1.1]];
    let wood = lathe(Section::round(8), &profile).creased(30.0).graded(&[(0.0, LEATHER), (0.8, 0xc08c52)]);
    let nail = |quarter: u8| {
        spike(0.075, 0.21).pointing(Vec3::X).at([0.17, 0.0, 0.0]).turned([0.0, 45.0 + 90.0 * f32::from(quarter), 0.0])
    };
    let band = cuff(8, 0.19, 0.205, 0.18).at([0.0, -0.09, 0.0]).painted(IRON);
    let iron = band + (0..4).map(nail).sum::<Mesh>().painted(IRON_LIGHT);
    wood + iron.at([0.0, 0.85, 0.0]).made_of(Material::METAL)
}
