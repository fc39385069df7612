//! The Descent's HUD: health, experience, states, a boss's bar and the latest messages.

use std::sync::Arc;

use egui::{Align, Align2, Color32, Galley, Rect, Vec2, pos2, vec2};

use super::details::coloured_line;
use super::projection::Projection;
use super::states::{self, State};
use super::ui_state::Screen;
use super::{DescentView, in_view, quickbar, toolbar, vitals};
use crate::input::{Action, Device};
use crate::sim::descent::content::Rank;
use crate::sim::descent::{CreatureView, Sight};
use crate::ui::Canvas;
use crate::ui::theme::{self, INK};

/// A message leaves the screen after this many turns.
const FRESH_TURNS: u32 = 6;
/// With less room than this beside the buttons, the messages go above them.
const LEAST_LOG_WIDTH: f32 = 170.0;
const STRIP_GAP: f32 = 2.0;
const METER_HEIGHT: f32 = 4.0;
const MOST_NOTCHES: i32 = 12;

pub fn boss(sight: &Sight) -> Option<CreatureView> {
    sight.foes().into_iter().find(|foe| foe.species.rank == Rank::Boss)
}

impl DescentView {
    pub(super) fn show_hud(&self, sight: &Sight, projection: &Projection, canvas: &mut Canvas<'_>) {
        let (hero, layout, ui) = (sight.hero(), canvas.layout, &self.ui);
        let alarm = if 4 * hero.body.hp <= hero.body.max_hp { 0.6 + 0.3 * (4.0 * self.seconds).sin() } else { 0.0 };
        vitals::show_hero(sight, alarm, canvas);

        // A run's badge keeps its place, and the column then starts under that.
        let has_badge = layout.below_panels.top() > layout.panels[2].bottom() + 20.0;
        let top = if has_badge { layout.below_panels.top() } else { vitals::hero_plate(&layout).bottom() + 5.0 };
        let mut column = layout.below_panels.with_min_y(top);
        if let Some(boss) = boss(sight) {
            let rect = vitals::boss_plate(&layout).unwrap_or(vitals::boss_plate_in(column));
            column.min.y = if rect.intersects(column) { rect.bottom() + 5.0 } else { column.top() };
            vitals::show_boss(rect, &boss, canvas);
        }
        show_states(sight, column, canvas);
        // The cards take the place of the messages on a tall screen, and need the room of any banner on a low one.
        if canvas.controls.context.is_tray() {
            if !layout.is_portrait() {
                show_log(sight, projection, canvas);
            }
            return;
        }
        if !matches!(ui.screen, Screen::Aim(_)) {
            show_log(sight, projection, canvas);
            in_view::draw_panel(sight, canvas);
        }
        if !ui.note.0.is_empty() && ui.note.1 < self.floor_seconds {
            canvas.silently(|canvas| canvas.message(&ui.note.0, ui.note.1 + 0.2, 2.4));
        } else if sight.turns() == 0 {
            let [explore, view, help, orders] = [Action::Explore, Action::OtherView, Action::Help, Action::Orders]
                .map(|action| canvas.controls.prompt(action));
            let hint = &match canvas.controls.device {
                Device::Keyboard => {
                    format!(
                        "Walk into enemies to attack. Press {explore} to explore, {view} for 3D, or {help} for help."
                    )
                }
                Device::Pad => format!("Walk into enemies to attack. Press {orders} to see every order."),
                Device::Touch => {
                    "Tap a place to go there, or an enemy to attack. Swipe to step, and pinch to zoom.".into()
                }
            };
            canvas.message(hint, self.floor_seconds, f32::MAX);
        } else {
            let floor = format!("Floor {}  ·  {}", sight.depth(), sight.biome().name);
            canvas.silently(|canvas| canvas.message(&floor, self.floor_seconds, 2.4));
        }
    }
}

/// A strip's text, and its size.
fn set_strip(text: &str, width: f32, canvas: &Canvas<'_>) -> (Arc<Galley>, Vec2) {
    let galley =
        canvas.wrap(text, theme::body(if canvas.layout.compact { 14.0 } else { 15.5 }), width - 14.0, Align::LEFT);
    let size = galley.size() + vec2(14.0, 2.0);
    (galley, size)
}

/// A line on a dark strip, which reads over any floor.
fn strip(
    name: &'static str,
    galley: &Arc<Galley>,
    colour: Color32,
    rect: Rect,
    meter: Option<[i32; 2]>,
    canvas: &mut Canvas<'_>,
) {
    canvas.hud_panel(name, rect, |canvas| {
        canvas.painter.rect_filled(rect, 6.0, INK.gamma_multiply(0.72 * canvas.plate_opacity()));
        canvas.place(galley, rect.center_top() + vec2(0.0, 1.0), Align2::CENTER_TOP, colour);
        meter.into_iter().for_each(|meter| draw_meter(meter, colour, rect, canvas));
    });
}

/// In rows, so that they reach no further down than they must.
fn show_states(sight: &Sight, column: Rect, canvas: &mut Canvas<'_>) {
    let (mut corner, mut foot) = (column.min, column.top());
    for State { text, colour, meter } in states::all(sight) {
        let (galley, size) = set_strip(&text, column.width(), canvas);
        let size = size + vec2(0.0, if meter.is_some() { 2.0 * METER_HEIGHT } else { 0.0 });
        if corner.x + size.x > column.right() && corner.x > column.left() {
            corner = pos2(column.left(), foot + STRIP_GAP);
        }
        let rect = Rect::from_min_size(corner, size);
        strip("state", &galley, colour, rect, meter, canvas);
        (corner.x, foot) = (rect.right() + STRIP_GAP, rect.bottom().max(foot));
    }
}

/// Along a strip's foot. A small count has a notch for each.
fn draw_meter([amount, most]: [i32; 2], colour: Color32, strip: Rect, canvas: &Canvas<'_>) {
    let track = strip.with_min_y(strip.bottom() - 2.0 * METER_HEIGHT).shrink2(vec2(6.0, 0.0));
    let notches = if most <= MOST_NOTCHES { most.max(1) } else { 1 };
    let (stride, filled) = (track.width() / notches as f32, track.width() * amount as f32 / most.max(1) as f32);
    for notch in 0..notches {
        let part = Rect::from_min_size(track.min + vec2(stride * notch as f32, 0.0), vec2(stride, METER_HEIGHT));
        let part = part.shrink2(vec2(1.0, 0.0));
        canvas.painter.rect_filled(part, 2.0, colour.gamma_multiply(0.22));
        if track.left() + filled > part.left() {
            canvas.painter.rect_filled(part.with_max_x(part.right().min(track.left() + filled)), 2.0, colour);
        }
    }
}

/// Newest at the foot, in the room that the toolbar leaves. It stops short of any warned cell or enemy.
fn show_log(sight: &Sight, projection: &Projection, canvas: &mut Canvas<'_>) {
    let (safe, quick) = (canvas.layout.safe, quickbar::area(&canvas.layout));
    let bars = toolbar::area(&canvas.layout).union(quick);
    let area = match safe.width() - bars.width() > LEAST_LOG_WIDTH {
        _ if canvas.layout.foot < safe.bottom() => safe.with_max_y(canvas.layout.foot),
        false => safe.with_max_y(bars.top() - 6.0),
        true if bars.left() > safe.left() + 1.0 => safe.with_max_x(bars.left() - 8.0),
        true => safe.with_min_x(bars.right() + 8.0),
    };
    let warned = sight.warnings().into_iter().flat_map(|warning| warning.cells);
    let warned = warned.chain(sight.foes().into_iter().map(|foe| foe.pos));
    let warned = Vec::from_iter(warned.map(|pos| Rect::from_points(&projection.corners(pos, 1.0))));
    let (mut foot, room) = (area.left_bottom(), if canvas.layout.compact { 18.0 } else { 44.0 });
    for line in sight.log().iter().rev().take_while(|line| line.turn.saturating_add(FRESH_TURNS) > sight.turns()) {
        let ((text, colour), is_new) = (coloured_line(line), line.turn.saturating_add(1) >= sight.turns());
        let (galley, size) = set_strip(&text, area.width().min(620.0), canvas);
        let rect = Align2::LEFT_BOTTOM.anchor_size(foot, size);
        let is_too_long = foot.y < area.bottom() && area.bottom() - rect.top() > room + 22.0;
        if is_too_long || warned.iter().any(|cell| cell.intersects(rect)) {
            break;
        }
        canvas.faded(if is_new { 1.0 } else { 0.78 }, |canvas| strip("log", &galley, colour, rect, None, canvas));
        foot.y -= size.y + STRIP_GAP;
        if area.bottom() - foot.y > room {
            break;
        }
    }
}
