//! The HUD's row of the boons held, each of which flashes as it fires.

use egui::{Rect, Vec2, vec2};

use crate::ui::emblem::Emblem;
use crate::ui::{Canvas, Layout, TOUCH_TARGET};

/// The side of each boon's square, and how many go in a row.
fn cells(layout: &Layout, count: usize) -> (f32, usize) {
    let width = layout.below_panels.width();
    let sides = if layout.compact { [20.0, 17.0, 15.0] } else { [24.0, 21.0, 19.0] };
    let side = sides[usize::from(count as f32 * sides[0] > width) + usize::from(count > 28)];
    (side, ((width / side) as usize).max(1))
}

/// Under the panels. It has no height while no boon is held.
pub fn place(layout: &Layout, count: usize) -> Rect {
    let (side, columns) = cells(layout, count);
    let size = vec2(count.min(columns) as f32, count.div_ceil(columns) as f32) * side;
    // A large screen's row can be pressed.
    let least = if layout.compact || count == 0 { 0.0 } else { TOUCH_TARGET };
    Rect::from_min_size(layout.below_panels.min, size.max(Vec2::splat(least)))
}

/// Each comes with how lately it fired, from 1 down to 0.
pub fn show(boons: &[(Emblem, f32)], canvas: &mut Canvas<'_>) {
    let ((side, columns), rect) = (cells(&canvas.layout, boons.len()), place(&canvas.layout, boons.len()));
    if boons.is_empty() {
        return;
    }
    canvas.hud_panel("build", rect, |canvas| {
        for (index, (emblem, flash)) in boons.iter().enumerate() {
            let cell = vec2((index % columns) as f32, (index / columns) as f32) + Vec2::splat(0.5);
            canvas.emblem(emblem, rect.min + cell * side, side * (0.44 + 0.09 * flash), *flash);
        }
    });
}
