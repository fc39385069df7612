//! A cell of the ASCII view that lights up for a moment.

use egui::Color32;
use glam::Vec3;

use super::DescentView;
use crate::sim::descent::Pos;

const LIFE_SECONDS: f32 = 0.45;
const MOST: usize = 400;

#[derive(Clone)]
pub struct Flash {
    pub pos: Pos,
    pub colour: Color32,
    /// In place of the ground's own, but never of a creature's.
    pub glyph: Option<char>,
    /// Negative until it begins.
    age: f32,
}

impl Flash {
    /// Returns whether it lasts.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age < LIFE_SECONDS
    }

    pub fn strength(&self) -> f32 {
        if self.age < 0.0 { 0.0 } else { 1.0 - (self.age / LIFE_SECONDS).powi(2) }
    }

    pub fn light(&self) -> Vec3 {
        Vec3::new(self.colour.r().into(), self.colour.g().into(), self.colour.b().into()) / 255.0
    }
}

/// The stroke that best follows a line between two cells.
pub fn stroke_between(from: Pos, to: Pos) -> char {
    let Pos { x, y } = from.offset_to(to);
    match () {
        () if x.abs() > 2 * y.abs() => '-',
        () if y.abs() > 2 * x.abs() => '|',
        () if x * y > 0 => '\\',
        () => '/',
    }
}

impl DescentView {
    pub(super) fn flash(&mut self, pos: Pos, colour: Color32, delay: f32) {
        self.flash_glyph(pos, None, colour, delay);
    }

    pub(super) fn flash_glyph(&mut self, pos: Pos, glyph: Option<char>, colour: Color32, delay: f32) {
        self.flashes.extend((self.flashes.len() < MOST).then_some(Flash { pos, colour, glyph, age: -delay }));
    }
}
