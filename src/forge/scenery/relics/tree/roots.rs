//! The four great roots, one for each grief, and the vein that a Soul lights in each.

use glam::{Vec3, vec3};

use super::{Life, SOULS, strand};
use crate::material::Material;
use crate::scenery::glow;
use crate::shape::{Loft, Mesh, Section};

/// Degrees from +Z toward +X, and the vein's light. None lies behind the trunk, so the camera sees all four.
const ROOTS: [(f32, Material); SOULS] = [
    (-98.0, glow("Denial", 0x8830ff, 1.6)),
    (-36.0, glow("Anger", 0xff6000, 1.15)),
    (36.0, glow("Bargaining", 0xffd400, 1.3)),
    (98.0, glow("Depression", 0x48c8ff, 1.5)),
];
/// Along a root that runs toward +Z: its centre, half its width and half its height.
const COURSE: [(Vec3, f32, f32); 6] = [
    (vec3(0.0, 0.8, 0.85), 0.42, 0.36),
    (vec3(0.0, 0.2, 1.42), 0.54, 0.33),
    (vec3(0.16, 0.1, 2.1), 0.45, 0.29),
    (vec3(-0.14, 0.08, 2.8), 0.34, 0.25),
    (vec3(0.1, 0.03, 3.45), 0.22, 0.17),
    (vec3(-0.08, -0.03, 4.1), 0.04, 0.04),
];
/// Where each rootlet leaves the root, bends and ends.
const ROOTLETS: [[Vec3; 3]; 2] = [
    [vec3(0.2, 0.14, 2.0), vec3(0.72, 0.06, 2.5), vec3(0.85, -0.02, 3.25)],
    [vec3(-0.1, 0.1, 2.55), vec3(-0.62, 0.04, 2.95), vec3(-0.8, -0.02, 3.6)],
];

/// Sets a part drawn for one root in its place. Those on the right are mirror images of those on the left.
fn placed(part: Mesh, bearing: f32) -> Mesh {
    part.scaled([bearing.signum(), 1.0, 1.0]).turned([0.0, bearing, 0.0])
}

pub fn wood(life: Life) -> Mesh {
    let loft = Loft::new(Section::round(6)).front(Vec3::Y);
    let root = COURSE.iter().fold(loft, |loft, &(center, width, height)| loft.oval(center, width, height));
    let rootlets = ROOTLETS.map(|[from, bend, end]| strand(4, &[(from, 0.2), (bend, 0.14), (end, 0.0)]));
    let root = life.grained(root.curved(2).mesh().uncapped() + rootlets.into_iter().sum(), 0.28);
    ROOTS.iter().map(|&(bearing, _)| placed(root.clone(), bearing)).sum()
}

/// A vein is a dark crack until its Soul returns.
pub fn veins(life: Life) -> Mesh {
    let vein = |(index, &(bearing, light)): (usize, &(f32, Material))| {
        let is_lit = index < life.souls;
        let width = if is_lit { 1.0 } else { 0.5 };
        let crest = |ring: usize| {
            let (center, half_width, half_height) = COURSE[ring];
            let along = COURSE[(ring + 1).min(COURSE.len() - 1)].0 - COURSE[ring.saturating_sub(1)].0;
            (center + Vec3::Y.reject_from(along).normalize() * (half_height - 0.02), (0.03 + 0.15 * half_width) * width)
        };
        let fork = |[from, bend, end]: [Vec3; 3]| {
            strand(3, &[(from + Vec3::Y * 0.21, 0.06 * width), (bend + Vec3::Y * 0.12, 0.05 * width), (end, 0.0)])
        };
        let vein = strand(4, &[0, 1, 2, 3, 4, 5].map(crest)) + ROOTLETS.into_iter().map(fork).sum();
        let vein = placed(vein, bearing).painted_by(|_| life.bark(0.0));
        if is_lit { vein.made_of(light) } else { vein }
    };
    ROOTS.iter().enumerate().map(vein).sum()
}
