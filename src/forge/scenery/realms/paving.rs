//! Level surfaces: floor tiles that meet their neighbours in any quarter-turn, and the marks that lie on them.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use crate::color::{Color, gradient, hex};
use crate::math::{circle, ramp};
use crate::noise::{Dice, hash, noise};
use crate::scenery::{ROUGH, SPIRAL, anywhere_within, raised};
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

/// What shows through the joints of a tile.
pub fn bedding(color: u32) -> Mesh {
    fan(Vec2::ZERO, &CELL, -2.0 * LAYER).painted(color)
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

/// 1 inside a tile and 0 on its border, where all tiles must agree.
fn freedom(at: Vec2) -> f32 {
    ramp(1.0, 0.7, at.abs().max_element())
}

/// Unbroken ground, mottled through `colors` from 0 to 1.
pub fn soil(seed: u32, colors: &[(f32, u32)]) -> Mesh {
    let ground = sheet(6, 6, |uv| raised(vec2(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y), 0.0)).made_of(ROUGH);
    let mottled = ground.painted_by(|vertex| {
        let knot = (vertex.position * 3.0).round().as_ivec3();
        // The border is mottled too, or it would show as a line, but alike on every side and from either end.
        let along_border = [0.75, 0.3, 0.6, 0.35].get(knot.x.abs().min(knot.z.abs()) as usize);
        gradient(colors, along_border.filter(|_| knot.abs().max_element() == 3).map_or(hash(seed, knot), |&tone| tone))
    });
    let drift = |channel: u32, at: Vec3| 0.15 * noise(seed + channel, at * 3.0) * freedom(at.xz());
    mottled.warped(|at| at + Vec3::new(drift(1, at), 0.0, drift(2, at)))
}

/// The part of a convex outline that is nearer to `seed` than to any of the others.
pub fn territory(seed: Vec2, seeds: &[Vec2], bounds: &[Vec2]) -> Vec<Vec2> {
    seeds.iter().filter(|other| **other != seed).fold(bounds.to_vec(), |outline, &other| {
        let beyond = |point: Vec2| (point - seed.midpoint(other)).dot(other - seed);
        let kept = |(a, b): (Vec2, Vec2)| {
            let crossing = (beyond(a) * beyond(b) < 0.0).then(|| a.lerp(b, beyond(a) / (beyond(a) - beyond(b))));
            (beyond(a) <= 0.0).then_some(a).into_iter().chain(crossing)
        };
        sides(&outline).flat_map(kept).collect()
    })
}

/// A tile broken into plates. The outer ones straddle its border and join their neighbours', so no square shows.
pub struct Plates {
    /// From a plate's outline to its middle.
    pub colors: [u32; 2],
    /// How far a plate's brightness strays, as a share.
    pub variety: f32,
    /// Half the mean width of a joint.
    pub gap: f32,
    /// How far the joints wander.
    pub wander: f32,
}

impl Plates {
    /// Natural plates, `inner` of which lie wholly within the tile.
    pub fn broken(&self, seed: u32, inner: usize) -> Mesh {
        let dice = &mut Dice::new(seed);
        let phase = dice.range(0.0, 1.0);
        let within = |i: usize| {
            let radius = 0.62 * ((i as f32 + 0.6) / inner as f32).sqrt();
            circle(phase + i as f32 * SPIRAL) * radius + anywhere_within(0.06, dice)
        };
        self.laid(seed, &(0..inner).map(within).collect::<Vec<_>>(), |_| Color::ONE)
    }

    /// A plate round each of the `inner` points, and round each corner and the middle of each side.
    pub fn laid(&self, seed: u32, inner: &[Vec2], tint: impl Fn(Vec2) -> Color) -> Mesh {
        let border = sides(&CELL).flat_map(|(a, b)| [a, a.midpoint(b)]);
        let hubs: Vec<Vec2> = border.chain(inner.iter().copied()).collect();
        let dice = &mut Dice::new(seed + 100);
        let plate = |&hub: &Vec2| {
            let straight = territory(hub, &hubs, &CELL);
            let corners = sides(&straight).flat_map(|(a, b)| [a, a.midpoint(b)]);
            let outline: Vec<Vec2> = corners.map(|corner| self.worn(seed, corner, hub)).collect();
            let stray = dice.range(-self.variety, self.variety);
            domed(fan(hub, &outline, 0.0), self.colors[0], self.colors[1]).painted_by(|vertex| {
                let mottle = stray + 0.6 * self.variety * noise(seed, vertex.position * 2.7);
                vertex.color * tint(hub) * (1.0 + mottle * freedom(vertex.position.xz()))
            })
        };
        hubs.iter().map(plate).sum()
    }

    /// Where a corner of a plate lies once its joint has opened.
    fn worn(&self, seed: u32, corner: Vec2, hub: Vec2) -> Vec2 {
        let roll = |channel: u32| noise(seed + channel, raised(corner * 3.3, 0.5)) * freedom(corner);
        let on_border = corner.abs().cmpgt(Vec2::splat(0.9999));
        let opening = self.gap * (1.0 + (20.0 * self.wander).min(1.6) * roll(3)).max(0.0);
        let moved = (corner + vec2(roll(1), roll(2)) * self.wander).move_towards(hub, opening);
        Vec2::select(on_border, corner, moved)
    }
}
