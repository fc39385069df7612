//! The Orc's ironwork.

use glam::{Vec3, vec3};

use super::{BONE, BONE_SHADE, IRON, IRON_LIGHT, LEATHER, RED};
use crate::figures::parts::{cuff, horn, spike, stud};
use crate::material::Material;
use crate::math::circle;
use crate::shape::{Mesh, Section, lathe};

/// Two lapped plates and a pair of horns, over a left shoulder at the origin.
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
    let rivet = |turn: f32| stud(0.024).turned([-35.0, 0.0, 0.0]).at([0.0, 0.036, 0.283]).turned([0.0, turn, 0.0]);
    let rivets = [0.0, 45.0, 135.0, 180.0].into_iter().map(rivet).sum::<Mesh>().painted(IRON_LIGHT);
    let prong = |z: f32| {
        horn(Section::round(5), [[0.03, 0.11, z], [0.09, 0.23, z * 1.3], [0.07, 0.36, z * 1.5]], [0.06, 0.042])
            .mesh()
            .uncapped()
            .smooth()
            .graded(&[(0.12, BONE_SHADE), (0.26, BONE)])
    };
    ((plates + rivets).made_of(Material::METAL) + prong(0.09) + prong(-0.09))
        .turned([0.0, 0.0, -68.0])
        .at([0.12, 0.06, 0.0])
}

/// Drawn upright about the middle of its grip.
pub fn club() -> Mesh {
    let profile = [[0.07, -0.25], [0.048, -0.17], [0.055, 0.22], [0.12, 0.5], [0.19, 0.84], [0.175, 1.02], [0.1, 1.08]];
    let wood = lathe(Section::round(7), &profile).creased(30.0).graded(&[(0.1, LEATHER), (0.9, 0x8c5834)]);
    let ring = |height: f32, radius: f32, offset: f32| {
        let nail = |index: usize| {
            let around = circle((index as f32 + offset) / 5.0);
            let outward = vec3(around.x, 0.0, around.y);
            spike(0.048, 0.17).pointing(outward + Vec3::Y * 0.15).at(outward * radius * 0.9).painted(IRON_LIGHT)
        };
        let band = cuff(7, radius, radius + 0.008, 0.1).at([0.0, -0.05, 0.0]).painted(IRON);
        (band + (0..5).map(nail).sum()).at([0.0, height, 0.0])
    };
    let point = spike(0.065, 0.17).at([0.0, 1.07, 0.0]).painted(IRON_LIGHT);
    wood + (ring(0.62, 0.16, 0.0) + ring(0.88, 0.2, 0.5) + point).made_of(Material::METAL)
}
