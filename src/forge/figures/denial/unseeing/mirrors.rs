//! The fan of mirrors behind the Unseeing.

use crate::figures::denial::parts::shard;
use crate::figures::denial::{BLUSH, CHAMPAGNE, GLASS, HONEY, MAGENTA, NIGHT, PEARL};
use crate::material::Material;
use crate::shape::{Mesh, Section, extrude, glowing, lathe};

const DEGREES_APART: f32 = 29.0;
const HUB_RADIUS: f32 = 0.56;

/// About its hub, and leaning back to face the camera.
pub fn fan() -> Mesh {
    let spoke =
        |part: Mesh, radius: f32, place: f32| part.at([0.0, radius, 0.0]).turned([0.0, 0.0, place * DEGREES_APART]);
    let mirrors = (-3..=3_i8).map(f32::from).map(|place| spoke(mirror(1.22 - 0.06 * place.abs()), HUB_RADIUS, place));
    let rays = (-3..3_i8).map(|gap| spoke(glowing(shard(0.07, 0.42), MAGENTA), 1.36, f32::from(gap) + 0.5));
    let hoop = [[HUB_RADIUS, -0.06], [HUB_RADIUS + 0.06, 0.0], [HUB_RADIUS, 0.06], [HUB_RADIUS - 0.06, 0.0]];
    let hub = lathe(Section::round(14), &[0, 1, 2, 3, 0].map(|corner| hoop[corner])).turned([90.0, 0.0, 0.0]);
    (mirrors.chain(rays).sum::<Mesh>() + glowing(hub, MAGENTA)).turned([-22.0, 0.0, 0.0])
}

/// A lancet that stands on the origin, glazed on both sides.
fn mirror(height: f32) -> Mesh {
    let lancet = |half: f32, foot: f32, peak: f32| {
        let shoulder = height * 0.68;
        [[half * 0.36, foot], [half, shoulder], [0.0, peak], [-half, shoulder], [-half * 0.36, foot]]
    };
    let frame = extrude(&lancet(0.3, 0.0, height), 0.09, 0.035)
        .painted(NIGHT)
        .where_faces(|face| face.uv.y < 0.99, |edge| edge.painted(CHAMPAGNE).made_of(Material::METAL));
    let pane = frame.decal(&lancet(0.21, 0.1, height - 0.12), 0.008).graded(&[(0.0, BLUSH), (height * 0.7, HONEY)]);
    let streak =
        |low: f32, high: f32| pane.decal(&[[-0.3, low], [0.3, low + 0.4], [0.3, high + 0.4], [-0.3, high]], 0.005);
    let glint = (streak(0.42, 0.56) + streak(0.3, 0.35)).painted(PEARL);
    let glass = (pane + glint).made_of(GLASS);
    frame + glass.clone().turned([0.0, 180.0, 0.0]) + glass
}
