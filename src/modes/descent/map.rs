//! The whole floor at once, and travel to any place on it.

use egui::{Align2, Color32, Rect, Stroke, pos2, vec2};

use super::orders::nearest_known;
use super::projection::Projection;
use super::ui_state::{Order, Screen};
use super::{DescentView, centre_of};
use crate::input::{Command, Device};
use crate::sim::descent::{AutoAction, Pos, Sight, capitalised};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CREAM, GOLD};
use crate::ui::{Canvas, TOUCH_TARGET};
use crate::view::above;

const FOOT: f32 = 24.0;

/// The places that keys and a pad step through.
fn landmarks(sight: &Sight) -> Vec<Pos> {
    let features = sight.features().into_iter().filter(|feature| !feature.is_spent).map(|feature| feature.pos);
    sight.stairs().into_iter().chain(features).chain(sight.loot().into_iter().map(|loot| loot.pos)).collect()
}

fn prompt(sight: &Sight, chosen: Option<Pos>, has_landmarks: bool, device: Device) -> String {
    let name = chosen.and_then(|pos| sight.examine(pos).into_iter().next()).map(|found| capitalised(found.title));
    match (device, name) {
        (Device::Touch, _) => "Tap a place to go there".into(),
        (Device::Keyboard, Some(name)) => format!("{name}  ·  Enter to go there"),
        (Device::Pad, Some(name)) => format!("{name}  ·  A to go there"),
        (Device::Keyboard, None) if has_landmarks => "Click a place to go there, or choose one with the arrows".into(),
        (Device::Keyboard, None) => "Click a place to go there".into(),
        (Device::Pad, None) if has_landmarks => "Move to choose a place to go".into(),
        (Device::Pad, None) => "B to close".into(),
    }
}

impl DescentView {
    /// `chosen` is one of the landmarks.
    pub(super) fn show_map(&mut self, sight: &Sight, mut chosen: Option<Pos>, canvas: &mut Canvas<'_>) {
        let cell = |pos: Pos| Rect::from_pos(pos2(pos.x as f32, pos.y as f32));
        let known = Pos::all().filter(|pos| sight.ground(*pos).is_some());
        let bounds = known.map(cell).fold(cell(sight.position()), Rect::union).expand(1.0);
        let (room, cells) = (canvas.layout.safe.size(), bounds.size().max(vec2(20.0, 14.0)));
        let frame = vec2(16.0, TOUCH_TARGET + 20.0 + FOOT);
        let side = ((room - frame) / cells).min_elem().clamp(1.0, 22.0);
        let inner = canvas.modal("map", (cells * side + frame).max(vec2(room.x.min(420.0), 0.0))).rect.shrink(8.0);
        let (head, _) = inner.split_top_bottom_at_y(inner.top() + TOUCH_TARGET);
        let (body, foot) = inner.split_top_bottom_at_y(inner.bottom() - FOOT);
        let area = Align2::CENTER_BOTTOM.align_size_within_rect(cells * side, body);
        let projection = Projection::Flat { origin: area.center() - bounds.center().to_vec2() * side, side };

        let places = landmarks(sight);
        for command in canvas.commands() {
            if let Command::Move(way) = command {
                let (from, way) = (centre_of(chosen.unwrap_or(sight.position())), way.vector());
                let offset = |pos: &Pos| centre_of(*pos) - from;
                let cost = |pos: &&Pos| (offset(pos).length() + offset(pos).perp_dot(way).abs()) as u32;
                let that_way = places.iter().filter(|pos| offset(pos).dot(way) > 0.0).min_by_key(cost);
                chosen = that_way.copied().or(chosen).or(places.first().copied());
            }
        }

        canvas.painter.rect_filled(area, 6.0, Color32::from_black_alpha(220));
        self.draw_glyphs(sight, &projection, 0.7, canvas);
        for at in chosen.iter().map(|pos| projection.point(above(centre_of(*pos), 0.0))) {
            canvas.painter.circle_stroke(at, side.max(9.0), Stroke::new(2.0, GOLD));
        }
        let title = format!("Floor {}", sight.depth());
        canvas.text(&title, theme::title(22.0), head.center(), Align2::CENTER_CENTER, GOLD);
        let prompt = prompt(sight, chosen, !places.is_empty(), canvas.controls.device);
        let prompt = canvas.fitted(&prompt, theme::body(15.0), foot.width());
        canvas.place(&prompt, foot.center() + vec2(0.0, 3.0), Align2::CENTER_CENTER, CREAM);

        let confirms = canvas.commands().contains(&Command::Confirm);
        let picked = canvas.tapped(area, "map").map(|at| projection.cell_at(at)).or(chosen.filter(|_| confirms));
        let goal = picked.and_then(|picked| nearest_known(sight, picked));
        goal.into_iter().for_each(|goal| self.ui.give(Order::Go(AutoAction::Travel(goal))));
        let back = canvas.icon_button(head.with_max_x(head.left() + TOUCH_TARGET), Icon::Back);
        let closes = canvas.backs_out() || back || goal.is_some() || confirms;
        self.ui.screen = if closes { Screen::Play } else { Screen::Map(chosen) };
    }
}
