//! Level surfaces: stars, blots and cracks that lie on a floor.

use glam::{Vec2, vec2};

use crate::color::hex;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::{ROUGH, raised};
use crate::shape::{Mesh, Vertex, sheet};

pub const CELL: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
/// Far enough apart in height for two flat layers not to flicker.
pub const LAYER: f32 = 0.008;

/// Fills an outline, facing up, with triangles that meet at `hub`. `uv.y` is 1 there and 0 on the outline.
pub fn fan(hub: Vec2, outline: &[Vec2], height: f32) -> Mesh {
    let vertex = |at: Vec2, inward: f32| Vertex::new(raised(at, height), vec2(0.0, inward));
    let wedges = sides(outline).filter(|(a, b)| (*a - hub).perp_dot(*b - hub) > 1e-4);
    Mesh::new(wedges.map(|(a, b)| [vertex(hub, 1.0), vertex(b, 0.0), vertex(a, 0.0)])).made_of(ROUGH)
}

fn sides(outline: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// A star of so many points; with both radii alike it is a polygon.
pub fn star(points: usize, outer: f32, inner: f32, height: f32) -> Mesh {
    let corner = |i: usize| circle(i as f32 / (2 * points) as f32) * if i.is_multiple_of(2) { outer } else { inner };
    fan(Vec2::ZERO, &(0..2 * points).map(corner).collect::<Vec<_>>(), height)
}

/// An uneven round patch: a puddle, a stain or a sunken stone.
pub fn blot(at: Vec2, radius: f32, corners: usize, height: f32, dice: &mut Dice) -> Mesh {
    let (phase, long) = (dice.range(0.0, 1.0), circle(dice.range(0.0, 1.0)));
    let corner = |i: usize| {
        let turn = i as f32 / corners as f32;
        let reach = radius * (0.84 + 0.1 * circle(3.0 * turn + phase).x + dice.range(-0.06, 0.06));
        at + long.rotate(circle(turn) * vec2(reach, 0.75 * reach))
    };
    fan(at, &(0..corners).map(corner).collect::<Vec<_>>(), height)
}

/// A crooked line that is widest in its middle.
pub fn crack(from: Vec2, to: Vec2, half_width: f32, height: f32, dice: &mut Dice) -> Mesh {
    let aside = (to - from).normalize().perp();
    let bends = [(); 5].map(|()| dice.range(-0.09, 0.09) * from.distance(to));
    let strip = sheet(1, 4, |uv| {
        let width = half_width * 4.0 * uv.y * (1.0 - uv.y);
        raised(from.lerp(to, uv.y) + aside * (bends[(uv.y * 4.0) as usize] + width * (2.0 * uv.x - 1.0)), height)
    });
    strip.made_of(ROUGH)
}

/// Gradates a fan from its outline to its hub.
pub fn domed(fan: Mesh, outline: u32, hub: u32) -> Mesh {
    fan.painted_by(|vertex| hex(outline).lerp(hex(hub), vertex.uv.y))
}
