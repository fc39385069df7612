//! Solids that stand on y = 0 and have no underside: dressed stone, rough stone and crystal.

use glam::{Vec2, Vec3, vec3};

use super::paving::CELL;
use crate::color::gradient;
use crate::math::circle;
use crate::noise::{Dice, noise};
use crate::scenery::{ROUGH, SPIRAL, raised};
use crate::shape::{Mesh, Section, lathe, skin};

/// Two colours: at the foot of a thing and at its top.
pub type Tones = [u32; 2];

/// A profile of `[radius, height]` points, turned about Y.
pub fn turning(sides: usize, profile: &[[f32; 2]]) -> Mesh {
    bottomless(lathe(Section::round(sides), profile))
}

fn bottomless(solid: Mesh) -> Mesh {
    solid.without(|face| face.uv.y == 0.0).made_of(ROUGH)
}

/// Shades a solid from foot to top, and rubs its bevels pale, which draws its outline from above.
pub fn toned(solid: Mesh, [foot, top]: Tones) -> Mesh {
    let heights = || solid.vertices().map(|corner| corner.position.y);
    let stops = [(heights().fold(f32::MAX, f32::min), foot), (heights().fold(f32::MIN, f32::max) + 0.001, top)];
    solid.painted_by(|vertex| {
        let rubbed = if (0.4..0.9).contains(&vertex.normal.y) { 1.35 } else { 1.0 };
        gradient(&stops, vertex.position.y) * rubbed * (1.0 + 0.24 * noise(7, vertex.position * 2.3))
    })
}

/// A block with these half-widths, bevelled round its top.
pub fn slab(half: impl Into<Vec2>, height: f32, tones: Tones) -> Mesh {
    let half = half.into();
    let bevel = (0.3 * half.min_element().min(height)).min(0.07);
    let ring = |(inset, y): (f32, f32)| CELL.iter().rev().map(|&corner| raised(corner * (half - inset), y)).collect();
    toned(bottomless(skin(&[(0.0, 0.0), (0.0, height - bevel), (bevel, height)].map(ring))).faceted(), tones)
}

/// Rough rock through a profile of `[radius, height]` points, each ring a little out of true.
pub fn crag(sides: usize, profile: &[[f32; 2]], tones: Tones, dice: &mut Dice) -> Mesh {
    let phase = dice.range(0.0, 1.0);
    let ribs: Vec<Vec2> = (0..sides)
        .map(|side| circle(phase - (side as f32 + dice.range(-0.2, 0.2)) / sides as f32) * dice.range(0.88, 1.0))
        .collect();
    let ring = |(index, &[radius, height]): (usize, &[f32; 2])| {
        let sag = if index == 0 { 0.0 } else { 0.25 * radius.min(height - profile[0][1]).min(0.8) };
        let lean = circle(dice.range(0.0, 1.0));
        let point =
            |&rib: &Vec2| raised(rib * radius * dice.range(0.92, 1.0), height - sag * 0.3 * (1.4 + rib.dot(lean)));
        ribs.iter().map(point).collect()
    };
    toned(bottomless(skin(&profile.iter().enumerate().map(ring).collect::<Vec<_>>())).creased(22.0), tones)
}

pub fn stone(radius: f32, height: f32, tones: Tones, dice: &mut Dice) -> Mesh {
    crag(6, &[[0.9 * radius, 0.0], [radius, 0.68 * height], [0.7 * radius, height]], tones, dice)
}

/// A six-sided column of basalt.
pub fn prism(radius: f32, height: f32, tones: Tones) -> Mesh {
    toned(turning(6, &[[radius, 0.0], [radius, height - 0.06], [radius - 0.06, height]]).faceted(), tones)
}

/// A crystal whose faces alternate in brightness, as glass and ice do.
pub fn shard(radius: f32, height: f32, tones: Tones) -> Mesh {
    let crystal = toned(turning(4, &[[0.75 * radius, 0.0], [radius, 0.5 * height], [0.0, height]]).faceted(), tones);
    crystal.painted_by(|vertex| vertex.color * if vertex.normal.x > 0.0 { 1.0 } else { 0.62 }).scaled([1.0, 1.0, 0.6])
}

/// So many things spiralling out to `reach` and leaning outward by `splay`. `make` is told how far out, from 0 to 1.
pub fn cluster(count: usize, reach: f32, splay: f32, mut make: impl FnMut(f32) -> Mesh) -> Mesh {
    let placed = |index: usize| {
        let out = (index as f32 / (count - 1) as f32).sqrt();
        let at = circle(index as f32 * SPIRAL) * out;
        make(out).turned([0.0, index as f32 * 67.0, 0.0]).pointing(raised(at * splay, 1.0)).at(raised(at * reach, 0.0))
    };
    (0..count).map(placed).sum()
}

/// Shards that burst from one spot, the tallest in the middle.
pub fn crystals(count: usize, reach: f32, height: f32, tones: Tones) -> Mesh {
    cluster(count, reach, 0.38, |out| shard((0.16 - 0.05 * out) * height, (1.0 - 0.6 * out) * height, tones))
}

/// The part and its copies at each quarter-turn.
pub fn fourfold(part: Mesh) -> Mesh {
    (0..4).map(|quarter| part.clone().turned([0.0, 90.0 * quarter as f32, 0.0])).sum()
}

/// A band of square section that follows a path in XY: an arch or a frame.
pub fn moulding(path: &[[f32; 2]], half_width: f32, half_depth: f32, tones: Tones) -> Mesh {
    let point = |index: usize| Vec2::from(path[index.min(path.len() - 1)]);
    let ring = |index: usize| -> Vec<Vec3> {
        let aside = (point(index + 1) - point(index.saturating_sub(1))).normalize().perp() * half_width;
        CELL.iter()
            .map(|corner| (point(index) + aside * corner.x).extend(0.0) + vec3(0.0, 0.0, half_depth * corner.y))
            .collect()
    };
    toned(skin(&(0..path.len()).map(ring).collect::<Vec<_>>()).made_of(ROUGH).faceted(), tones)
}
