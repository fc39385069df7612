//! Lightning, drawn over either view as lines that crackle and fade.

use egui::{Color32, Stroke};
use glam::Vec2;

use super::projection::Projection;
use super::{CELL, DescentView, centre_of};
use crate::sim::descent::Pos;
use crate::ui::Canvas;
use crate::view::{above, hash01};

pub const BOLT_COLOUR: Color32 = Color32::from_rgb(110, 195, 255);
const LIFE_SECONDS: f32 = 0.75;
/// How long it keeps one shape.
const CRACKLE_SECONDS: f32 = 0.07;
const KINKS_A_CELL: f32 = 3.0;

pub struct Bolt {
    ends: [Vec2; 2],
    seed: u32,
    age: f32,
}

impl Bolt {
    /// One that stays in a cell crosses it.
    pub fn new(from: Pos, to: Pos) -> Self {
        let span = if from == to { Vec2::new(0.5, 0.2) * CELL } else { Vec2::ZERO };
        Self { ends: [centre_of(from) - span, centre_of(to) + span], seed: 512 * to.index() as u32, age: 0.0 }
    }

    /// Returns whether it lasts.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age < LIFE_SECONDS
    }

    fn path(&self, shape: u32) -> impl Iterator<Item = Vec2> {
        let [from, to] = self.ends;
        let (steps, aside) = ((KINKS_A_CELL * from.distance(to) / CELL).ceil() as u32, (to - from).normalize().perp());
        (0..=steps).map(move |step| {
            let swerve = if step % steps == 0 { 0.0 } else { hash01(self.seed + 32 * shape + step) - 0.5 };
            from.lerp(to, step as f32 / steps as f32) + aside * 0.45 * CELL * swerve
        })
    }
}

impl DescentView {
    /// Without flashes, each keeps its first shape.
    pub(super) fn draw_bolts(&self, projection: &Projection, canvas: &Canvas<'_>) {
        for bolt in &self.bolts {
            let shape = if self.allows_flashes { (bolt.age / CRACKLE_SECONDS) as u32 } else { 0 };
            let points = Vec::from_iter(bolt.path(shape).map(|place| projection.point(above(place, 0.4))));
            let strength = 1.0 - (bolt.age / LIFE_SECONDS).powi(3);
            canvas.painter.line(points.clone(), Stroke::new(5.0, BOLT_COLOUR.gamma_multiply(0.4 * strength)));
            canvas.painter.line(points, Stroke::new(1.5, Color32::WHITE.gamma_multiply(strength)));
        }
    }
}
