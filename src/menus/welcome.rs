//! What shows while a fight waits for the player's first move.

use egui::{Align, Align2, Rect, vec2};

use super::home::NAME;
use super::{Page, UiAction};
use crate::input::Device;
use crate::ui::theme::{self, CREAM, GOLD};
use crate::ui::{Canvas, TOUCH_TARGET};

const PAGES: [(&str, Page); 2] = [("Options", Page::Options), ("Modes", Page::Home)];

/// Why a run stands still until the player moves or attacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    /// The game has just been launched into it, so its name shows, with a way to the options.
    Welcome,
    Ready,
}

pub fn show(wait: Wait, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let (layout, is_welcome) = (canvas.layout, wait == Wait::Welcome);
    // Between the thumbs on a wide screen, and above them on a tall one.
    let (hint, heavy) = (layout.hint, layout.action_buttons[1]);
    let beside = if is_welcome { layout.attack } else { layout.action_buttons[0] };
    let room = match layout.is_portrait() {
        true => layout.safe.with_max_y(if is_welcome { layout.attack } else { heavy }.top() - 6.0),
        false => Rect::from_x_y_ranges(
            hint.right().min(beside.right()) + 6.0..=hint.left().max(beside.left()) - 6.0,
            layout.safe.y_range(),
        ),
    };
    let width = room.width().min(if layout.compact { 280.0 } else { 440.0 });
    let line = match (is_welcome, canvas.controls.device) {
        (true, Device::Keyboard) => "Move or attack to begin. Esc opens the menu.",
        (true, Device::Pad) => "Move or attack to begin. Start opens the menu.",
        (true, Device::Touch) => "Drag or attack to begin.",
        (false, _) => "Move or attack when you are ready.",
    };
    canvas.announce(&if is_welcome { format!("Ashen Delve. {line}") } else { line.into() });
    let name = canvas.fitted(NAME, theme::title((width / 9.5).round()), width - 16.0);
    let line = canvas.wrap(line, theme::body(if layout.compact { 14.0 } else { 18.0 }), width - 20.0, Align::Center);
    let (head, foot) = if is_welcome { (name.size().y, TOUCH_TARGET + 6.0) } else { (0.0, 0.0) };
    let size = vec2(width, head + line.size().y + foot + 16.0);
    let centre = layout.screen.center().x.min(room.right() - width / 2.0).max(room.left() + width / 2.0);
    let rect = Align2::CENTER_BOTTOM.anchor_size(egui::pos2(centre, room.bottom()), size);
    canvas.text_panel("welcome", rect, |canvas| {
        canvas.panel(rect, 14.0);
        canvas.place(&line, rect.center_top() + vec2(0.0, head + 8.0), Align2::CENTER_TOP, CREAM);
        if !is_welcome {
            return None;
        }
        canvas.place(&name, rect.center_top() + vec2(0.0, 8.0), Align2::CENTER_TOP, GOLD);
        let row = rect.shrink2(vec2(5.0, 8.0));
        let halves: [Rect; 2] = row.with_min_y(row.bottom() - TOUCH_TARGET).split_left_right_at_fraction(0.5).into();
        let pressed = PAGES
            .into_iter()
            .zip(halves)
            .filter(|((label, _), half)| canvas.lone_button(label, label, half.shrink2(vec2(3.0, 0.0)), false));
        pressed.fold(None, |_, ((_, page), _)| Some(UiAction::Open(page)))
    })
}
