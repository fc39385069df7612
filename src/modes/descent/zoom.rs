//! How large a cell is drawn, in both views, and the pinch, wheel and keys that change it.

use std::cell::Cell;

use glam::{Vec2, vec2};

use super::CELL;
use crate::action::ViewAction;
use crate::input::{Action, Command};
use crate::settings::{ZOOM, share};
use crate::ui::{Canvas, Layout};
use crate::view::{above, follow};

/// A roomy ASCII view shows at least this many cells across its shorter side, at a size between these.
const LEAST_CELLS: f32 = 18.0;
const CELL_POINTS: [f32; 2] = [17.0, 30.0];
/// A phone's cells are for a finger.
const FINGER_POINTS: f32 = 40.0;
/// The camera's tilt makes a cell this much shorter than it is wide.
const FORESHORTENING: f32 = 0.79;

pub struct Zoom {
    /// The player's setting.
    pub percent: u8,
    /// Of a pinch that is under way, which becomes the setting as it ends.
    pinch: f32,
    /// The screen's size in points, and whether it is compact. Only the HUD is told, and it lets the camera know.
    screen: Cell<(Vec2, bool)>,
}

impl Zoom {
    pub fn new() -> Self {
        Self { percent: 100, pinch: 1.0, screen: Cell::new((vec2(1280.0, 720.0), false)) }
    }

    pub fn note_screen(&self, layout: &Layout) {
        self.screen.set((vec2(layout.screen.width(), layout.screen.height()), layout.compact));
    }

    pub fn scale(&self) -> f32 {
        (share(self.percent) * self.pinch).clamp(share(ZOOM[0]), share(ZOOM[1]))
    }

    /// A cell's side in the ASCII view.
    pub fn glyph_points(&self) -> f32 {
        let (size, is_compact) = self.screen.get();
        let roomy = (size.min_element() / LEAST_CELLS).clamp(CELL_POINTS[0], CELL_POINTS[1]);
        self.scale() * if is_compact { FINGER_POINTS } else { roomy }
    }

    /// The width in points of the cell at the middle of the 3D view.
    fn model_points(&self, aspect: f32, nearness: f32) -> f32 {
        let edge = follow::camera(Vec2::ZERO, aspect, nearness).screen_position(above(Vec2::X * CELL, 0.0), aspect);
        (edge.x - 0.5) * aspect * self.screen.get().0.y
    }

    /// For [`follow::camera`].
    pub fn nearness(&self, aspect: f32) -> f32 {
        let usual = if aspect < 1.0 { 0.76 } else { 0.97 };
        let least_points = if self.screen.get().1 { FINGER_POINTS / FORESHORTENING.sqrt() } else { 0.0 };
        self.scale() * usual * (least_points / self.model_points(aspect, usual)).max(1.0)
    }

    /// How many cells from the middle of the screen are clear of its edges and its panels, across and down.
    pub fn clear_cells(&self, is_3d: bool) -> Vec2 {
        let (size, is_compact) = self.screen.get();
        let aspect = size.x / size.y;
        let margin = match (is_compact, aspect < 1.0) {
            (true, true) => vec2(36.0, 200.0),
            (true, false) => vec2(200.0, 84.0),
            (false, _) => vec2(280.0, 170.0),
        };
        let cell = match is_3d {
            true => vec2(1.0, FORESHORTENING) * self.model_points(aspect, self.nearness(aspect)),
            false => Vec2::splat(self.glyph_points()),
        };
        ((size / 2.0 - margin) / cell).max(Vec2::ONE)
    }

    pub fn follow_pinch(&mut self, canvas: &Canvas<'_>) {
        self.pinch = canvas.controls.pinch().unwrap_or(1.0);
    }

    /// The setting that this frame's presses ask for, if it is another. Under a menu, the keys do nothing.
    pub fn asked_for(&self, takes_keys: bool, canvas: &Canvas<'_>) -> Option<ViewAction> {
        let [least, most, step] = ZOOM.map(u32::from);
        let percent = canvas.commands().iter().fold(u32::from(self.percent), |percent, command| {
            let wanted = match *command {
                Command::Action(Action::ZoomIn) if takes_keys => (percent / step + 1) * step,
                Command::Action(Action::ZoomOut) if takes_keys => percent.div_ceil(step).saturating_sub(1) * step,
                Command::Pinch { percent: spread } => (percent * u32::from(spread) + 50) / 100,
                _ => percent,
            };
            wanted.clamp(least, most)
        });
        (percent != u32::from(self.percent)).then_some(ViewAction::Zoom(percent as u8))
    }
}
