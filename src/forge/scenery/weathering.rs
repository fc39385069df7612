//! Ages stonework with a painted skin of flakes, cracks, lichen and moss.
//!
//! The skin is laid on from above. The camera sees mostly tops, and on walls it stretches into streaks of damp.

use glam::{Vec2, Vec3, vec2};

use super::canvas::{Brush, Canvas};
use super::{PAINTED, SHADE, any_heading, anywhere_within};
use crate::color::{gradient, hex};
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::noise::Dice;
use crate::shape::{Mesh, Vertex};

const PIXELS_PER_METRE: f32 = 56.0;
const MOSS: [(f32, u32); 3] = [(0.0, 0x48603a), (0.5, 0x587440), (1.0, 0x708a48)];
const LICHEN: u32 = 0xa8ac88;

pub struct Weathering {
    /// The stone's colour, which the mesh's own colours multiply.
    pub stone: u32,
    /// The skin repeats after this many metres.
    pub span: f32,
    /// The `(center, radius)` of each bed of moss, on the ground plan.
    pub moss: &'static [([f32; 2], f32)],
    /// The stone is dark with damp at the ground, and dry at this height.
    pub dry_height: f32,
}

impl Weathering {
    pub fn apply(&self, stone: Mesh, dice: &mut Dice) -> Model {
        let mut canvas = Canvas::new((self.span * PIXELS_PER_METRE) as i32, self.span, hex(self.stone));
        for _ in 0..(self.span * self.span * 1.5) as usize {
            self.blemish(&mut canvas, dice);
        }
        for &(center, radius) in self.moss {
            grow_moss(&mut canvas, center.into(), radius, dice);
        }
        let damp = |height: f32| hex(0x94acb0).lerp(Vec3::ONE, ramp(0.0, self.dry_height, height));
        let mesh = stone.painted_by(|vertex| vertex.color * damp(vertex.position.y)).occluded(0.35, SHADE);
        // A slight shear keeps a wall from being one row of texels.
        let mesh = mesh.made_of(PAINTED).each_vertex(|Vertex { position, uv, .. }| {
            *uv = canvas.uv(vec2(position.x, position.z) + vec2(0.1, -0.25) * position.y);
        });
        Model { mesh, texture: Some(canvas.jpeg(72)), ..Model::default() }
    }

    fn blemish(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let at = vec2(dice.range(0.0, self.span), dice.range(0.0, self.span));
        let flake = hex(self.stone) * dice.range(0.78, 1.15);
        for _ in 0..7 {
            canvas.dot(Brush::crisp(flake, dice.range(0.05, 0.14)), at + anywhere_within(0.25, dice));
        }
        if dice.range(0.0, 1.0) < 0.35 {
            canvas.crack(Brush::crisp(hex(self.stone) * 0.3, 0.018).thinned(0.8), at, any_heading(dice), dice);
        } else {
            for _ in 0..3 {
                let spot = Brush::crisp(hex(LICHEN), dice.range(0.015, 0.04)).thinned(0.22);
                canvas.dot(spot, at + anywhere_within(0.14, dice));
            }
        }
    }
}

/// Cushions that spiral in from small dark strays to a pale crown.
fn grow_moss(canvas: &mut Canvas, center: Vec2, radius: f32, dice: &mut Dice) {
    let count = (radius * radius * 420.0) as usize;
    let lobes = dice.range(0.0, 1.0);
    let cushion = |index: usize| {
        let (inward, turn) = (index as f32 / count as f32, dice.range(0.0, 1.0));
        let reach = radius * (1.0 - inward).sqrt() * (1.0 + 0.3 * circle(3.0 * turn + lobes).x);
        (center + circle(turn) * reach, dice.range(0.025, 0.055) + 0.07 * ramp(0.0, 0.5, inward), inward)
    };
    let cushions: Vec<(Vec2, f32, f32)> = (0..count).map(cushion).collect();
    for &(at, size, _) in &cushions {
        canvas.dot(Brush::crisp(hex(0x24342a), size + 0.015).thinned(0.3).blurred(0.04), at);
    }
    for (at, size, inward) in cushions {
        canvas.dot(Brush::crisp(gradient(&MOSS, inward + dice.range(-0.15, 0.15)), size), at);
    }
}
