//! What Anger's creatures are made of: flames, and rock with fire in its cracks.

use glam::{Vec3, vec3};

use super::{ASH, EMBER, MAGMA, PLUM};
use crate::color::{gradient, hex};
use crate::figures::parts::horn;
use crate::math::{facing, mix};
use crate::noise::noise;
use crate::shape::{Mesh, Section, geosphere, glowing, skin};

/// A yellow tongue among three orange ones, standing on the origin.
pub fn flame(height: f32) -> Mesh {
    let tongue = |path, radii| horn(Section::round(4), path, radii).mesh().uncapped();
    let lick = tongue([[0.06, 0.0, 0.0], [0.22, 0.26, 0.0], [0.24, 0.66, 0.05]], [0.1, 0.13]);
    let licks = [30.0, 150.0, 270.0].into_iter().map(|yaw| lick.clone().turned([0.0, yaw, 0.0])).sum();
    let heart = tongue([[0.0; 3], [0.0, 0.36, 0.03], [0.0, 1.0, -0.12]], [0.14, 0.22]);
    (glowing(heart, EMBER) + glowing(licks, MAGMA)).scaled([height; 3])
}

/// A molten ball under plates of rock: 12 of them, or 42 with one subdivision.
pub fn crust(radii: impl Into<Vec3>, subdivisions: usize, seed: u32) -> Mesh {
    let sphere = geosphere(subdivisions);
    let mut sites: Vec<Vec3> = Vec::new();
    for corner in sphere.vertices() {
        if sites.iter().all(|site| site.distance(corner.position) > 0.01) {
            sites.push(corner.position);
        }
    }
    let plates: Mesh = sites.into_iter().map(|site| plate(site, outline(&sphere, site, seed), seed)).sum();
    (plates + glowing(geosphere(1).scaled([0.9; 3]), EMBER)).scaled(radii).faceted()
}

/// The middles of the triangles round `site`, anticlockwise, each nudged as it is for the neighbouring plates.
fn outline(sphere: &Mesh, site: Vec3, seed: u32) -> Vec<Vec3> {
    let around = sphere.triangles.iter().filter(|face| face.corners.iter().any(|v| v.position.distance(site) < 0.01));
    let mut corners: Vec<Vec3> = around.map(|face| face.center().position).collect();
    let frame = facing(site, Vec3::Z);
    let bearing = |corner: &Vec3| libm::atan2f(corner.dot(frame.x_axis), corner.dot(frame.z_axis));
    corners.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    let nudge = |at: Vec3| vec3(noise(seed, at * 7.0), noise(seed + 1, at * 7.0), noise(seed + 2, at * 7.0));
    corners.into_iter().map(|corner| (corner + nudge(corner) * 0.15).normalize()).collect()
}

fn plate(site: Vec3, outline: Vec<Vec3>, seed: u32) -> Mesh {
    let luck = noise(seed + 3, site * 5.0);
    let ring = |inset: f32, radius: f32| outline.iter().map(|c| c.lerp(site, inset).normalize() * radius).collect();
    let top = mix(1.0, 1.05, luck);
    // Cracks are as wide between small plates as between large ones.
    let gap = 0.06 / site.distance(outline[0]);
    let face = gradient(&[(-0.8, PLUM), (1.1, ASH)], site.y + 0.5 * luck);
    skin(&[ring(gap, 0.86), ring(gap + 0.08, top), ring(1.0, top)])
        .uncapped()
        .painted_by(|v| if v.uv.y == 0.0 { hex(MAGMA.emissive) } else { face })
}
