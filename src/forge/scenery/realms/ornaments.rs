//! Things that more than one realm has: dead trees, chains and flames.

use glam::{Affine3, Vec3, vec3};

use super::stonework::{Tones, toned, turning};
use crate::material::Material;
use crate::math::{circle, facing, spline};
use crate::noise::Dice;
use crate::scenery::{ROUGH, SPIRAL, raised};
use crate::shape::{Loft, Mesh, Section};

/// A link is a flat ring, so it must show from both sides.
const LINK: Material = Material { name: "Link", double_sided: true, ..Material::METAL };

/// A limb through the points, which thins from `radius` to a tip.
pub fn bough(sides: usize, points: &[Vec3], radius: f32) -> Mesh {
    let ring = |loft: Loft, (index, &point): (usize, &Vec3)| {
        loft.ring(point, radius * (1.0 - index as f32 / (points.len() - 1) as f32))
    };
    points.iter().enumerate().fold(Loft::new(Section::round(sides)), ring).curved(2).mesh().uncapped().made_of(ROUGH)
}

/// A bare, twisted tree with a crown 1.8 m in radius, and the points along its limbs that things may hang from.
/// The tips of its limbs turn up by `lift`, or down if that is negative.
pub fn dead_tree(height: f32, lift: f32, bark: Tones, dice: &mut Dice) -> (Mesh, Vec<Vec3>) {
    let trunk = [[0.0, 0.0, 0.0], [0.25, 0.25, 0.1], [-0.2, 0.52, -0.1], [0.2, 0.78, 0.1], [-0.1, 1.0, 0.0]]
        .map(|[x, share, z]| vec3(x, share * height, z));
    let mut tree = bough(6, &trunk, 0.52);
    let mut perches = Vec::new();
    for index in 0..7 {
        let fork = spline(&trunk, 1.5 + 0.28 * index as f32);
        let out = circle(index as f32 * SPIRAL) * (1.75 - 0.07 * index as f32);
        let elbow = fork + raised(out * 0.6 + out.perp() * dice.range(-0.2, 0.2), dice.range(0.5, 0.9) - 0.4 * lift);
        let tip = raised(out, elbow.y + lift);
        let twig = [elbow, elbow + raised(out.perp() * 0.25, 0.3), elbow + raised(out.perp() * 0.35, 0.9)];
        tree += bough(4, &[fork, elbow, tip], 0.2 - 0.015 * index as f32) + bough(3, &twig, 0.09);
        perches.extend([elbow, elbow.midpoint(tip), tip]);
    }
    for index in 0..4 {
        let out = circle(index as f32 * SPIRAL);
        tree += bough(4, &[raised(out * 0.2, 1.2), raised(out * 0.6, 0.3), raised(out * 1.4, 0.0)], 0.3);
    }
    (toned(tree, bark), perches)
}

/// So many links along a curve, rolled to either side in turn.
pub fn chain(path: &[Vec3], links: usize, color: u32) -> Mesh {
    let along = |step: usize| spline(path, (step * (path.len() - 1)) as f32 / links as f32);
    let link = |index: usize| {
        let (from, to) = (along(index), along(index + 1));
        let ring = turning(6, &[[1.0, 0.0], [0.52, 0.1]]).uncapped().turned([90.0, 0.0, 0.0]);
        let ring = ring.scaled(vec3(0.4, 0.7, 0.4) * from.distance(to));
        let roll = if index.is_multiple_of(2) { 24.0 } else { -24.0 };
        let front = if (to - from).normalize().y.abs() > 0.6 { Vec3::Z } else { Vec3::Y };
        let frame = Affine3::from_mat3(facing(to - from, front));
        ring.turned([0.0, roll, 0.0]).transformed(frame).at(from.midpoint(to))
    };
    (0..links).map(link).sum::<Mesh>().painted(color).made_of(LINK)
}

pub fn flame(radius: f32, fire: Material) -> Mesh {
    turning(4, &[[0.0, 0.0], [radius, 0.9 * radius], [0.0, 3.2 * radius]]).painted(0x201810).made_of(fire)
}

pub fn candle(radius: f32, height: f32, fire: Material) -> Mesh {
    let wax = toned(turning(5, &[[radius * 1.15, 0.0], [radius, height]]), [0xa09884, 0xf0e4c4]);
    wax + flame(0.8 * radius, fire).at([0.0, height, 0.0])
}
