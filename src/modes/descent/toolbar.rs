//! The buttons that let a mouse or a finger give every order.

use egui::{Align2, Rect, vec2};

use super::shortcuts::PlayAction;
use super::ui_state::Page;
use crate::sim::descent::Sight;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CREAM, GOLD};
use crate::ui::{Canvas, Layout};

const BUTTONS: f32 = 6.0;
const GAP: f32 = 4.0;

/// At the foot of the screen, on the side of the thumb.
pub fn area(layout: &Layout) -> Rect {
    let side = if layout.compact { 58.0 } else { 66.0 };
    let width = if layout.safe.width() < 480.0 {
        layout.safe.width()
    } else {
        (BUTTONS * (side + GAP) - GAP).min(0.58 * layout.safe.width())
    };
    layout.thumb_corner().align_size_within_rect(vec2(width, side), layout.safe)
}

/// Lays buttons side by side in the toolbar's place, and returns the one pressed.
pub fn row<T: Copy>(buttons: &[(T, Icon, &str, String)], canvas: &mut Canvas<'_>) -> Option<T> {
    canvas.hud_panel("toolbar", area(&canvas.layout), |canvas| draw_row(buttons, canvas))
}

fn draw_row<T: Copy>(buttons: &[(T, Icon, &str, String)], canvas: &mut Canvas<'_>) -> Option<T> {
    let area = area(&canvas.layout);
    let (stride, mut pressed) = ((area.width() + GAP) / buttons.len() as f32, None);
    for (index, (meaning, icon, label, key)) in buttons.iter().enumerate() {
        let rect = Rect::from_min_size(area.min + vec2(stride * index as f32, 0.0), vec2(stride - GAP, area.height()));
        pressed = pressed.or(canvas.tapped(rect, &format!("tool {index}")).map(|_| *meaning));
        canvas.panel(rect, 11.0);
        // A long key runs across the top, and the icon makes way.
        let (rise, size) = if key.chars().count() > 2 { (1.0, 0.16) } else { (6.0, 0.21) };
        canvas.icon(*icon, rect.center() - vec2(0.0, rise), size * rect.height());
        let label = canvas.fitted(label, theme::body(13.5), rect.width() - 6.0);
        canvas.place(&label, rect.center_bottom() - vec2(0.0, 12.0), Align2::CENTER_CENTER, CREAM);
        let key = canvas.fitted(key, theme::glyphs(11.0), rect.width() - 8.0);
        canvas.place(&key, rect.min + vec2(6.0, 3.0), Align2::LEFT_TOP, GOLD);
    }
    pressed
}

pub fn show(sight: &Sight, is_3d: bool, canvas: &mut Canvas<'_>) -> Option<PlayAction> {
    let hero = sight.hero();
    let ability = match (hero.cooldown, hero.casts_left) {
        (_, Some(0)) => (Icon::Hourglass, "Spent".into()),
        (1, _) => (Icon::Hourglass, "1 turn".into()),
        (turns @ 2.., _) => (Icon::Hourglass, format!("{turns} turns")),
        (_, casts) => (
            hero.class.ability.icon.parse().unwrap_or(Icon::Burst),
            casts.map_or("Ability".into(), |casts| format!("Cast ×{casts}")),
        ),
    };
    let onward = if sight.stairs() == Some(sight.position()) {
        (PlayAction::Descend, Icon::Stairs, "Descend")
    } else {
        (PlayAction::Explore, Icon::Compass, "Explore")
    };
    let buttons = [
        (PlayAction::Open(Page::Orders), Icon::Menu, "More"),
        (PlayAction::Look, Icon::Eye, "Look"),
        (PlayAction::Pack, Icon::Pack, "Pack"),
        (PlayAction::Wait, Icon::Pause, "Wait"),
        (PlayAction::Ability, ability.0, &*ability.1),
        onward,
    ];
    let pressed = row(
        &buttons.map(|(action, icon, label)| (action, icon, label, canvas.controls.short_shortcut(action.binding()))),
        canvas,
    );
    pressed.or(view_switch(is_3d, canvas).then_some(PlayAction::OtherView))
}

/// Under the corner buttons. Returns whether it was pressed.
pub fn view_switch(is_3d: bool, canvas: &mut Canvas<'_>) -> bool {
    canvas.corner_button(2, |canvas, rect| canvas.lone_button("view", if is_3d { "2D" } else { "3D" }, rect, false))
}
