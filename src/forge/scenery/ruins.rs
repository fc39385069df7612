//! What the ring's builders left: its kerb, broken pillars and stone lanterns.

use glam::{Vec3, vec3};

use super::stone::{hewn, is_underground, mossy};
use super::{ROUGH, SHADE, raised};
use crate::color::gradient;
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::noise::{Dice, noise};
use crate::shape::{Mesh, Section, extrude, lathe};

const KERB_INNER_RADIUS: f32 = 11.9;
const KERB_WIDTH: f32 = 0.9;
/// The game closes the ring with this many copies of the kerb.
const KERB_ARCS: f32 = 8.0;
const BROWNSTONE: [(f32, u32); 3] = [(0.0, 0x2c2622), (0.25, 0x4a382c), (0.5, 0x614a38)];
const LIMESTONE: [(f32, u32); 3] = [(0.0, 0x46524e), (0.7, 0x747a70), (2.8, 0x969482)];
const FLAME: Material = Material { roughness: 1.0, ..Material::glow("Flame", 0xff9c38, 4.0) };

/// One arc of the ring, about the arena's centre, from +X toward +Z.
pub fn kerb() -> Model {
    let dice = &mut Dice::new(14);
    let joints = [0.0, 0.15, 0.33, 0.44, 0.6, 0.7, 0.87, 1.0];
    let blocks = joints.windows(2).map(|ends| kerbstone(ends[0] / KERB_ARCS, ends[1] / KERB_ARCS, dice));
    blocks.sum::<Mesh>().into()
}

/// The block between two shares of a turn.
fn kerbstone(from: f32, to: f32, dice: &mut Dice) -> Mesh {
    let (inner, middle) = (KERB_INNER_RADIUS + dice.range(0.0, 0.05), (from + to) / 2.0);
    let outer = inner + KERB_WIDTH + dice.range(-0.08, 0.1);
    let corners = [circle(from) * inner, circle(from) * outer, circle(to) * outer, circle(to) * inner];
    let mut outline = Vec::new();
    for (index, corner) in corners.into_iter().enumerate() {
        for neighbour in [corners[(index + 3) % 4], corners[(index + 1) % 4]] {
            outline.push(corner.move_towards(neighbour, dice.range(0.08, 0.22)).to_array());
        }
    }
    let (height, shade) = (dice.range(0.34, 0.5), dice.range(0.8, 1.15));
    let (center, tilt) =
        (raised(circle(middle) * inner, 0.0), vec3(dice.range(-0.06, 0.06), 0.0, dice.range(-0.06, 0.06)));
    let block = extrude(&outline, 2.0 * height, 0.07)
        .turned([90.0, 0.0, 0.0])
        .without(|face| face.position.y < -0.25)
        .warped(|point| point.with_y((point.y + tilt.dot(point - center)).max(-0.02)))
        // Edges are rubbed pale, which draws each block's outline.
        .painted_by(|vertex| gradient(&BROWNSTONE, vertex.position.y) * shade)
        .where_faces(|face| (0.3..0.9).contains(&face.normal.y), |edge| edge.painted_by(|vertex| vertex.color * 1.3));
    mossy(block, 0.7, 1.02)
}

fn plinth(half_width: f32, height: f32) -> Mesh {
    let profile = [[1.0, 0.0], [1.0, height - 0.07], [0.9, height]].map(|[share, y]| [share * half_width * 1.03, y]);
    lathe(Section::boxy(8, 0.93), &profile).without(is_underground).faceted()
}

/// A fluted column, snapped off aslant, with rubble at its foot.
pub fn pillar() -> Model {
    let flutes =
        || Section::radial(16, |turn| if ((turn * 16.0).round() as u32).is_multiple_of(2) { 1.0 } else { 0.86 });
    let drum = |height: f32| lathe(flutes(), &[[0.47, 0.0], [0.46, height]]).without(is_underground);
    let snapped = drum(1.0).warped(|point| {
        let jag = 0.55 * point.x + 0.22 * noise(4, point * 3.5);
        point + Vec3::Y * jag * ramp(0.5, 1.0, point.y)
    });
    let collar = lathe(Section::round(12), &[[0.58, 0.6], [0.62, 0.7], [0.56, 0.8], [0.45, 0.88]]).uncapped();
    let shaft = drum(0.95).at([0.0, 0.85, 0.0]) + snapped.turned([0.0, 9.0, 1.5]).at([0.04, 1.82, 0.02]);
    let dice = &mut Dice::new(2);
    let rubble = hewn(0, dice).scaled([0.42, 0.36, 0.36]).at([1.05, 0.1, 0.55])
        + hewn(0, dice).scaled([0.28, 0.22, 0.26]).at([1.0, 0.05, -0.4]);
    let stone = (plinth(0.68, 0.62) + collar + shaft + rubble).creased(25.0).graded(&LIMESTONE);
    mossy(stone, 0.6, 0.72).occluded(0.4, SHADE).into()
}

/// A low post with a caged flame under a small roof.
pub fn lantern() -> Model {
    let square = |profile: &[[f32; 2]]| lathe(Section::boxy(4, 1.0), profile).without(is_underground).faceted();
    let bar = |side: usize| {
        let corner = circle((side as f32 + 0.5) / 4.0) * 0.32;
        square(&[[0.045, 0.7], [0.045, 1.25]]).uncapped().at(raised(corner, 0.0))
    };
    let bowl = square(&[[0.24, 0.55], [0.36, 0.68], [0.36, 0.76]]);
    let roof = square(&[[0.33, 1.2], [0.34, 1.27], [0.14, 1.4], [0.05, 1.52], [0.09, 1.6], [0.0, 1.72]]);
    let stone = (plinth(0.56, 0.56) + bowl + (0..4).map(bar).sum() + roof).graded(&LIMESTONE);
    let flame = square(&[[0.19, 0.76], [0.19, 1.2]]).uncapped().painted(0x603010).made_of(FLAME);
    (mossy(stone.made_of(ROUGH), 0.5, 0.85).occluded(0.3, SHADE) + flame).into()
}
