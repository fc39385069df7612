//! The flat tile that lies under an island and repeats to the horizon.

use glam::{IVec3, Vec2, Vec3Swizzles, vec2};

use super::paving::{CELL, fan, territory};
use crate::color::{Color, gradient};
use crate::math::circle;
use crate::model::Model;
use crate::noise::{Dice, hash};
use crate::scenery::canvas::Canvas;
use crate::scenery::{PAINTED, SPIRAL, raised};
use crate::shape::{Mesh, sheet};

pub const SIDE: f32 = 24.0;
/// The picture repeats within a tile, to be twice as sharp; vertex colours hide that.
const PICTURE_SIDE: f32 = SIDE / 2.0;
/// Rafts in each row of a tile.
const RAFTS: i32 = 7;

/// Noise from about -1 to 1 that repeats every `period`, and has about `waves` crests in that length.
pub fn swell(seed: u32, at: Vec2, period: f32, waves: f32) -> f32 {
    let dice = &mut Dice::new(seed);
    let wave = |index: usize| {
        let crests = (circle(index as f32 * SPIRAL) * waves * dice.range(0.6, 1.5)).round();
        circle(crests.dot(at) / period + dice.range(0.0, 1.0)).x
    };
    (0..9).map(wave).sum::<f32>() / 4.0
}

/// A canvas washed with `colors`, which run from -1 to 1.
pub fn washed(seed: u32, colors: &[(f32, u32)]) -> Canvas {
    let mut canvas = Canvas::new(256, PICTURE_SIDE, Color::ZERO);
    canvas.wash(|at, _| gradient(colors, swell(seed, at, PICTURE_SIDE, 2.5)));
    canvas
}

pub fn anywhere(dice: &mut Dice) -> Vec2 {
    vec2(dice.range(0.0, PICTURE_SIDE), dice.range(0.0, PICTURE_SIDE))
}

/// The tile, painted with a canvas and darkened by up to `shade` in broad troughs.
pub fn spread(canvas: &Canvas, divisions: usize, shade: f32) -> Model {
    let plane = sheet(divisions, divisions, |uv| raised(vec2(uv.x - 0.5, 0.5 - uv.y) * SIDE, 0.0));
    let mesh = plane.made_of(PAINTED).each_vertex(|vertex| {
        let at = vertex.position.xz();
        vertex.uv = canvas.uv(at);
        vertex.color *= 1.0 - shade * (0.5 + 0.6 * swell(3, at, SIDE, 2.2)).clamp(0.0, 1.0);
    });
    Model { mesh, texture: Some(canvas.jpeg(78)), ..Model::default() }
}

/// Floating plates, cut off at the tile's border where its neighbour carries them on. `share` turns a plate's own
/// roll, from 0 to 1, into how much of its territory it spans.
pub fn rafts(height: f32, ragged: bool, share: impl Fn(f32) -> f32) -> Mesh {
    let roll = |seed, x: i32, y: i32| hash(seed, IVec3::new(x.rem_euclid(RAFTS), y.rem_euclid(RAFTS), 0));
    let hub = |(x, y)| (vec2(x as f32 + roll(1, x, y), y as f32 + roll(2, x, y)) / RAFTS as f32 - 0.5) * SIDE;
    let grid =
        |margin: i32| (-margin..RAFTS + margin).flat_map(move |y| (-margin..RAFTS + margin).map(move |x| (x, y)));
    let hubs: Vec<Vec2> = grid(3).map(hub).collect();
    let raft = |(x, y)| {
        let whole = territory(hub((x, y)), &hubs, &CELL.map(|corner| corner * SIDE));
        let middle = whole.iter().sum::<Vec2>() / whole.len() as f32;
        let blunted = |i: usize| {
            let (from, to) = (whole[i], whole[(i + 1) % whole.len()]);
            if ragged && from.distance(to) > 1.6 { vec![from.lerp(to, 0.14), from.lerp(to, 0.8)] } else { vec![from] }
        };
        let outline = (0..whole.len()).flat_map(blunted).map(|corner| middle.lerp(corner, share(roll(3, x, y))));
        fan(middle, &outline.collect::<Vec<_>>(), height)
    };
    let cut =
        |rafts: Mesh, side: Vec2| rafts.patched(|at| SIDE / 2.0 - at.position.xz().dot(side), |_| Mesh::default());
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().fold(grid(1).map(raft).sum(), cut)
}
