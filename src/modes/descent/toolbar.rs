//! The buttons that let a mouse or a finger give every order.

use egui::{Align2, Color32, Rect, vec2};

use super::shortcuts::PlayAction;
use super::ui_state::Page;
use crate::sim::descent::Sight;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CREAM, CYAN, FADED, GOLD};
use crate::ui::{Canvas, Layout, TOUCH_TARGET};

/// The toolbar's width, and the ability's share of it, in plain buttons.
const WIDTH: f32 = 6.6;
const ABILITY_WIDTH: f32 = 1.6;
pub const GAP: f32 = 4.0;

pub struct Button<T> {
    meaning: T,
    icon: Icon,
    label: String,
    key: String,
    /// For the ability, which is wider to hold its name.
    readiness: Option<Readiness>,
}

#[derive(Clone, Copy)]
struct Readiness {
    cooldown: u8,
    casts_left: Option<i32>,
}

impl<T> Button<T> {
    pub fn new(meaning: T, icon: Icon, label: &str, key: String) -> Self {
        Self { meaning, icon, label: label.into(), key, readiness: None }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas<'_>) {
        canvas.name(rect, || match self.readiness {
            Some(Readiness { cooldown: turns @ 1.., .. }) => format!("{}, ready in {turns}", self.label),
            _ => self.label.clone(),
        });
        canvas.panel(rect, 11.0);
        // A long key runs across the top, and the icon makes way.
        let (rise, size) = if self.key.chars().count() > 2 { (1.0, 0.16) } else { (6.0, 0.21) };
        let (middle, size) = (rect.center() - vec2(0.0, rise), size * rect.height());
        let Readiness { cooldown, casts_left } = self.readiness.unwrap_or(Readiness { cooldown: 0, casts_left: None });
        let is_ready = cooldown == 0 && casts_left != Some(0);
        if cooldown > 0 {
            canvas.icon(Icon::Hourglass, middle - vec2(0.8 * size, 0.0), 0.7 * size);
            canvas.text(&cooldown.to_string(), theme::glyphs(15.0), middle, Align2::LEFT_CENTER, CREAM);
        } else {
            canvas.faded(if is_ready { 1.0 } else { 0.35 }, |canvas| canvas.icon(self.icon, middle, size));
        }
        badge(&casts_left.map_or(String::new(), |casts| format!("×{casts}")), CYAN, rect, canvas);
        let size = if rect.width() < 5.0 * self.label.chars().count() as f32 + 14.0 { 12.0 } else { 13.5 };
        let label = canvas.fitted(&self.label, theme::body(size), rect.width() - 6.0);
        let colour = if is_ready { CREAM } else { FADED };
        canvas.place(&label, rect.center_bottom() - vec2(0.0, 12.0), Align2::CENTER_CENTER, colour);
        let key = canvas.fitted(&self.key, theme::glyphs(11.0), rect.width() - 8.0);
        canvas.place(&key, rect.min + vec2(6.0, 3.0), Align2::LEFT_TOP, GOLD);
    }
}

/// A count in a button's top right corner.
pub fn badge(text: &str, colour: Color32, button: Rect, canvas: &Canvas<'_>) {
    canvas.text(text, theme::glyphs(11.0), button.right_top() + vec2(-5.0, 3.0), Align2::RIGHT_TOP, colour);
}

/// At the foot of the screen, on the side of the thumb.
pub fn area(layout: &Layout) -> Rect {
    let side = if layout.safe.width() < 1100.0 { 50.0 } else { 54.0 };
    let width = if layout.safe.width() < 480.0 {
        layout.safe.width()
    } else {
        (WIDTH * (side + GAP) - GAP).min(0.58 * layout.safe.width())
    };
    layout.thumb_corner().align_size_within_rect(vec2(width, side), layout.safe)
}

/// Lays buttons side by side in the toolbar's place, and returns the one pressed.
pub fn row<T: Copy>(buttons: &[Button<T>], canvas: &mut Canvas<'_>) -> Option<T> {
    let area = area(&canvas.layout);
    let wide = buttons.iter().filter(|button| button.readiness.is_some()).count() as f32;
    let (plain, room) = (buttons.len() as f32 - wide, area.width() - GAP * (buttons.len() - 1) as f32);
    let plain_width = (room / (plain + ABILITY_WIDTH * wide)).max(TOUCH_TARGET);
    let (mut corner, mut pressed) = (area.min, None);
    canvas.hud_panel("toolbar", area, |canvas| {
        for (index, button) in buttons.iter().enumerate() {
            let width = if button.readiness.is_some() { (room - plain * plain_width) / wide } else { plain_width };
            let rect = Rect::from_min_size(corner, vec2(width, area.height()));
            pressed = pressed.or(canvas.tapped(rect, &format!("tool {index}")).map(|_| button.meaning));
            button.draw(rect, canvas);
            corner.x += width + GAP;
        }
    });
    pressed
}

pub fn show(sight: &Sight, is_3d: bool, canvas: &mut Canvas<'_>) -> Option<PlayAction> {
    let (hero, controls) = (sight.hero(), canvas.controls);
    let button = |action: PlayAction, icon, label: &str| {
        Button::new(action, icon, label, controls.short_shortcut(action.binding()))
    };
    let ability = &hero.class.ability;
    let buttons = [
        button(PlayAction::Open(Page::Orders), Icon::Menu, "More"),
        button(PlayAction::Look, Icon::Eye, "Look"),
        button(PlayAction::Pack, Icon::Pack, "Pack"),
        button(PlayAction::Wait, Icon::Pause, "Wait"),
        Button {
            readiness: Some(Readiness { cooldown: hero.cooldown, casts_left: hero.casts_left }),
            ..button(PlayAction::Ability, ability.icon.parse().unwrap_or(Icon::Burst), &ability.name)
        },
        if sight.stairs() == Some(sight.position()) {
            button(PlayAction::Descend, Icon::Stairs, "Descend")
        } else {
            button(PlayAction::Explore, Icon::Compass, "Explore")
        },
    ];
    row(&buttons, canvas).or(view_switch(is_3d, canvas).then_some(PlayAction::OtherView))
}

/// Under the corner buttons. Returns whether it was pressed.
pub fn view_switch(is_3d: bool, canvas: &mut Canvas<'_>) -> bool {
    canvas.corner_button(2, |canvas, rect| canvas.lone_button("view", if is_3d { "2D" } else { "3D" }, rect, false))
}
