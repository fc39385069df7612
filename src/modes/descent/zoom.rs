//! How large a cell is drawn, in both views, and the pinch, wheel and keys that change it.

use std::cell::Cell;

use glam::{Vec2, vec2};

use super::CELL;
use crate::action::ViewAction;
use crate::input::{Action, Command};
use crate::settings::{ZOOM, share};
use crate::ui::{Canvas, Layout};

/// How many cells fit across the screen's shorter side, in ASCII and in 3D: on a roomy screen, then on a compact one.
const GLYPHS_ACROSS: [f32; 2] = [12.0, 12.0];
const MODELS_ACROSS: [f32; 2] = [6.4, 7.8];
/// A phone's cells are for a finger. In 3D they are wider, since the camera's tilt shortens them.
const FINGER_POINTS: [f32; 2] = [40.0, 50.0];
/// The sine of the camera's pitch.
const FORESHORTENING: f32 = 0.74;

#[derive(Clone)]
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

    /// A cell's width in points, at the middle of the screen.
    pub fn cell_points(&self, is_3d: bool) -> f32 {
        let (size, is_compact) = self.screen.get();
        let across = if is_3d { MODELS_ACROSS } else { GLYPHS_ACROSS }[usize::from(is_compact)];
        // An upright phone has height to spare, and can come closer.
        let across = if is_3d && is_compact && size.x < size.y { across - 1.0 } else { across };
        let least = if is_compact { FINGER_POINTS[usize::from(is_3d)] } else { 0.0 };
        self.scale() * (size.min_element() / across).max(least)
    }

    /// How much of the world the 3D view shows, from its top to its foot.
    pub fn metres_high(&self) -> f32 {
        CELL * self.screen.get().0.y / self.cell_points(true)
    }

    /// How far a view may draw back to hold a fight. Glyphs keep their size, and a phone's cells still suit a finger.
    pub fn most_drawn_back(&self, is_3d: bool) -> f32 {
        match (is_3d, self.screen.get().1) {
            (false, _) => 1.0,
            (true, true) => 1.16,
            (true, false) => 1.3,
        }
    }

    /// How many cells from the middle of the screen are clear of its edges and its panels, across and down.
    pub fn clear_cells(&self, is_3d: bool) -> Vec2 {
        let (size, is_compact) = self.screen.get();
        let margin = match (is_compact, size.x < size.y) {
            (true, true) => vec2(36.0, 140.0),
            (true, false) => vec2(190.0, 70.0),
            (false, _) => vec2(0.2 * size.x, 0.16 * size.y),
        };
        let cell = vec2(1.0, if is_3d { FORESHORTENING } else { 1.0 }) * self.cell_points(is_3d);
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
