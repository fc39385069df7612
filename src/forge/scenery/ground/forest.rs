//! The forest's floor: one tile of dark moss and leaf litter, with vertex colours to hide its repeats.

use glam::{Vec2, Vec3, vec2};

use super::{SEAM_RADIUS, draped, patches, rings};
use crate::color::{gradient, hex};
use crate::math::ramp;
use crate::model::Model;
use crate::noise::Dice;
use crate::scenery::canvas::{Brush, Canvas};
use crate::scenery::{PAINTED, any_heading, anywhere_within};

const TILE_METRES: f32 = 9.0;
const MOSS: [(f32, u32); 3] = [(0.0, 0x28423a), (0.6, 0x2f4e3e), (1.0, 0x385a42)];
const LITTER: [u32; 3] = [0x44664a, 0x3c5e4c, 0x5c5a38];

pub fn forest_floor() -> Model {
    let mut canvas = Canvas::new(384, TILE_METRES, hex(MOSS[0].1));
    let dice = &mut Dice::new(9);
    let anywhere = |dice: &mut Dice| vec2(dice.range(0.0, TILE_METRES), dice.range(0.0, TILE_METRES));
    for patch in 0..70 {
        let (center, color) = (anywhere(dice), gradient(&MOSS, patch as f32 / 70.0));
        for _ in 0..50 {
            let brush = Brush::crisp(color * dice.range(0.95, 1.05), dice.range(0.07, 0.2));
            canvas.dot(brush, center + anywhere_within(0.75, dice));
        }
    }
    for index in 0..260 {
        let (at, half) = (anywhere(dice), any_heading(dice) * dice.range(0.08, 0.15));
        canvas.leaf(Brush::crisp(hex(LITTER[index % 3]), 0.05), at - half, at + half);
    }

    let ground = rings(&[SEAM_RADIUS, 13.8, 16.0, 19.0, 23.0, 28.0, 36.0, 60.0]).painted_by(|vertex| {
        let at = Vec2::new(vertex.position.x, vertex.position.z);
        let damp = ramp(-0.7, 0.7, patches(2, at, 5.0));
        // Small and distant plants cast no shadows, so the shade by the kerb and under the deep forest is painted.
        let open = ramp(SEAM_RADIUS, 13.8, at.length()) * ramp(20.0, 14.0, at.length());
        Vec3::ONE.lerp(Vec3::new(0.5, 0.66, 0.78), damp) * (0.3 + 0.55 * open)
    });
    Model { mesh: draped(ground, &canvas, PAINTED), texture: Some(canvas.jpeg(72)), ..Model::default() }
}
