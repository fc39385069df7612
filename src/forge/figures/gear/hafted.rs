//! Weapons on a haft or a pole.

use glam::Vec3;

use super::stock::{
    BONE, BRASS, HIDE, IRON, RED, STEEL, WOOD, band, blade, cord, enchanted, haft, metal, stones, turned,
};
use crate::figures::parts::spike;
use crate::material::Material;
use crate::math::spline;
use crate::shape::{Mesh, Section, around, ball, extrude, glowing, lathe, symmetrical};

const FLAME: Material = Material::glow("Flame", 0xff7010, 1.8);
const HEART: Material = Material::glow("Heart", 0xffe050, 2.2);
const TIDE: Material = Material::glow("Tide", 0x40e8e0, 1.3);
const HORIZON: Material = Material::glow("Horizon", 0xa060ff, 1.8);

pub fn mace() -> Mesh {
    let flange = extrude(&[[0.03, 0.46], [0.2, 0.6], [0.14, 0.68], [0.17, 0.78], [0.03, 0.84]], 0.04, 0.0);
    haft([-0.18, 0.8], HIDE)
        + metal(around(6, flange) + spike(0.05, 0.14).at([0.0, 0.8, 0.0]), STEEL)
        + metal(band(0.42, 0) + band(-0.18, 0), BRASS)
}

pub fn spear() -> Mesh {
    let pennant = extrude(&[[-0.03, 0.98], [-0.36, 0.86], [-0.2, 0.82], [-0.3, 0.7], [-0.03, 0.78]], 0.02, 0.0);
    haft([-0.6, 1.05], WOOD)
        + blade(&symmetrical(&[[0.03, 1.02], [0.125, 1.17], [0.0, 1.52]]), STEEL)
        + metal(band(1.0, 0), BRASS)
        + pennant.painted(RED)
}

pub fn axe() -> Mesh {
    let bit = [[0.03, 0.62], [0.15, 0.58], [0.24, 0.4], [0.38, 0.54], [0.42, 0.72], [0.38, 0.9], [0.24, 1.02]];
    let head = blade(&[&bit[..], &[[0.15, 0.85], [0.03, 0.82]]].concat(), IRON).mirrored();
    haft([-0.28, 0.92], WOOD) + head + metal(turned(&[[0.07, 0.58], [0.07, 0.86], [0.0, 1.04]]), BRASS) + band(0.3, RED)
}

/// A squared head along X, about the origin.
fn head(radius: f32, half_length: f32) -> Mesh {
    let profile = [[0.8 * radius, 0.0], [0.8 * radius, 0.6 * half_length], [radius, 0.66 * half_length]];
    let face = [[radius, 0.92 * half_length], [0.8 * radius, half_length]];
    lathe(Section::boxy(8, 0.8), &[&profile[..], &face[..]].concat()).faceted().pointing(Vec3::X).mirrored()
}

pub fn hammer() -> Mesh {
    let steel = metal(head(0.16, 0.29), STEEL).where_faces(|face| face.uv.y < 1.0, |waist| waist.painted(IRON));
    haft([-0.3, 0.7], WOOD) + (steel + metal(spike(0.06, 0.28), STEEL)).at([0.0, 0.76, 0.0]) + band(0.5, HIDE)
}

pub fn maul() -> Mesh {
    let stone = metal(head(0.21, 0.36), 0x302848)
        .where_faces(|face| (1.0..2.0).contains(&face.uv.y), |ring| glowing(ring, HORIZON));
    haft([-0.34, 0.75], 0x8878c0) + (stone + stones(0.1, 0.33, HORIZON)).at([0.0, 0.86, 0.0])
}

pub fn trident() -> Mesh {
    let tine =
        [[0.02, 0.92], [0.2, 0.98], [0.27, 1.14], [0.22, 1.44], [0.12, 1.24], [0.18, 1.2], [0.14, 1.07], [0.02, 1.04]];
    let middle = symmetrical(&[[0.035, 1.0], [0.035, 1.3], [0.09, 1.3], [0.0, 1.58]]);
    haft([-0.6, 1.0], 0x2888a0)
        + enchanted(&tine, BRASS, TIDE).mirrored()
        + enchanted(&middle, BRASS, TIDE)
        + metal(band(0.88, 0), BRASS)
}

pub fn torch() -> Mesh {
    let tongue = turned(&[[0.05, 0.0], [0.13, 0.1], [0.08, 0.24], [0.0, 0.44]]);
    let licks = around(3, tongue.clone().scaled([0.6, 0.7, 0.6]).turned([0.0, 0.0, -16.0]).at([0.06, 0.0, 0.0]));
    haft([-0.2, 0.45], WOOD)
        + turned(&[[0.05, 0.36], [0.1, 0.42], [0.11, 0.56]]).painted(HIDE)
        + (glowing(licks, FLAME) + glowing(tongue, HEART)).at([0.0, 0.54, 0.0])
}

pub fn quarterstaff() -> Mesh {
    let shoe = |height: f32| metal(turned(&[[0.055, height - 0.1], [0.055, height + 0.1]]), STEEL);
    haft([-0.6, 1.1], WOOD) + shoe(-0.54) + shoe(1.06) + band(0.22, BONE) + band(0.36, BONE)
}

pub fn whip() -> Mesh {
    let briar = [
        [0.0, 0.15, 0.0, 0.045],
        [0.04, 0.55, 0.0, 0.042],
        [0.26, 0.85, 0.04, 0.038],
        [0.54, 0.7, 0.0, 0.034],
        [0.46, 0.4, -0.04, 0.028],
        [0.68, 0.18, 0.0, 0.012],
    ];
    let path = briar.map(|[x, y, z, _]| Vec3::new(x, y, z));
    let thorn = |index: usize| {
        spike(0.035, 0.15).turned([0.0, 0.0, 70.0 + 145.0 * index as f32]).at(spline(&path, 0.5 + 0.5 * index as f32))
    };
    haft([-0.16, 0.2], HIDE)
        + cord(&briar, 0x58b838)
        + (0..9).map(thorn).sum::<Mesh>().painted(BONE)
        + ball([0.09, 0.07, 0.09], 6).at([0.0, 0.18, 0.0]).painted(RED)
}
