//! The Descent's HUD: health, experience, states, a boss's bar and the latest messages.

use egui::{Align, Align2, Color32, Rect, pos2, vec2};

use super::details::coloured_line;
use super::ui_state::Screen;
use super::{DescentView, toolbar, ui_colour};
use crate::input::Device;
use crate::sim::descent::content::Rank;
use crate::sim::descent::{CreatureView, Sight};
use crate::ui::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, BLUE, CORAL, CREAM, CYAN, FADED, GOLD, INK, RED};
use crate::ui::widgets::Gauge;

/// A message leaves the screen after this many turns.
const FRESH_TURNS: u32 = 12;

pub fn boss(sight: &Sight) -> Option<CreatureView> {
    sight.foes().into_iter().find(|foe| foe.species.rank == Rank::Boss)
}

fn health_gauge<'a>(creature: &CreatureView, icon: Icon, name: &'a str, alarm: f32) -> Gauge<'a> {
    let (fill, reading) =
        (creature.hp.max(0) as f32 / creature.max_hp as f32, format!("{} / {}", creature.hp.max(0), creature.max_hp));
    Gauge { icon, name, reading, fill, drain: 0.0, colours: [RED, CORAL], alarm }
}

impl DescentView {
    pub(super) fn show_hud(&self, sight: &Sight, canvas: &mut Canvas<'_>) {
        let (hero, layout, ui) = (sight.hero(), canvas.layout, &self.ui);
        let [health, experience, tallies] = layout.panels;
        let alarm = if 4 * hero.body.hp <= hero.body.max_hp { 0.6 + 0.3 * (4.0 * self.seconds).sin() } else { 0.0 };
        canvas.gauge(health, &health_gauge(&hero.body, Icon::Heart, &hero.class.name, alarm));
        let (name, reading, fill) = (
            format!("Level {}", hero.level),
            format!("{} / {}", hero.xp, hero.xp_next),
            hero.xp as f32 / hero.xp_next as f32,
        );
        canvas.gauge(
            experience,
            &Gauge { icon: Icon::Gem, name: &name, reading, fill, drain: 0.0, colours: [BLUE, CYAN], alarm: 0.0 },
        );
        canvas.tallies(
            tallies,
            &[
                ("Floor", sight.depth().to_string(), CREAM),
                ("Gold", hero.gold.to_string(), GOLD),
                ("Turn", sight.turns().to_string(), CREAM),
            ],
        );

        let is_beside = layout.has_room_beside_panels();
        let mut below = tallies.bottom() + 8.0;
        if let Some(boss) = boss(sight) {
            let size = vec2(
                if layout.compact && !is_beside { tallies.width() } else { layout.message_width().min(420.0) },
                health.height().min(50.0),
            );
            let corner = match (layout.compact, is_beside) {
                (true, false) => pos2(tallies.left(), std::mem::replace(&mut below, tallies.bottom() + 16.0 + size.y)),
                _ => pos2(layout.screen.center().x - size.x / 2.0, if is_beside { layout.safe.top() } else { below }),
            };
            canvas.gauge(Rect::from_min_size(corner, size), &health_gauge(&boss, Icon::Soul, boss.name, 0.0));
        }
        show_states(sight, below, canvas);
        if !matches!(ui.screen, Screen::Aim(_)) {
            show_log(sight, canvas);
        }
        canvas.layout.message.y += if boss(sight).is_some() { 44.0 } else { 0.0 };
        if !ui.note.0.is_empty() && ui.note.1 < self.floor_seconds {
            canvas.message(&ui.note.0, ui.note.1 + 0.2, 2.4);
        } else if sight.turns() == 0 {
            let hint = match canvas.controls.device {
                Device::Keyboard => "Walk into enemies to attack. Press O to explore, V for 3D, or F1 for help.",
                Device::Pad => "Walk into enemies to attack. Press Select to see every order.",
                Device::Touch => "Tap a place to go there, or an enemy to attack.",
            };
            canvas.message(hint, self.floor_seconds, f32::MAX);
        } else {
            canvas.message(&format!("Floor {}  ·  {}", sight.depth(), sight.biome().name), self.floor_seconds, 2.4);
        }
        canvas.layout = layout;
    }
}

/// A line on a dark strip, which reads over any floor. Returns its height.
fn strip(text: &str, colour: Color32, at: egui::Pos2, anchor: Align2, width: f32, canvas: &Canvas<'_>) -> f32 {
    let galley =
        canvas.wrap(text, theme::body(if canvas.layout.compact { 14.0 } else { 17.0 }), width - 14.0, Align::LEFT);
    let rect = anchor.anchor_size(at, galley.size() + vec2(14.0, 2.0));
    canvas.painter.rect_filled(rect, 6.0, INK.gamma_multiply(0.92));
    canvas.place(&galley, rect.center(), Align2::CENTER_CENTER, colour);
    rect.height() + 2.0
}

fn show_states(sight: &Sight, mut top: f32, canvas: &Canvas<'_>) {
    let hero = sight.hero();
    let statuses = hero.body.statuses.iter().map(|(status, turns)| (&sight.tables()[status], turns));
    let statuses =
        statuses.map(|(status, turns)| (format!("{} {turns}", status.adjective()), ui_colour(status.colour)));
    let streak = (hero.streak >= 2).then(|| (format!("Streak ×{}", hero.streak), GOLD));
    for (text, colour) in
        sight.floor_event().map(|event| (event.name.clone(), FADED)).into_iter().chain(statuses).chain(streak)
    {
        top += strip(&text, colour, pos2(canvas.layout.safe.left(), top), Align2::LEFT_TOP, 240.0, canvas);
    }
}

/// Newest at the foot, in the room that the toolbar leaves.
fn show_log(sight: &Sight, canvas: &mut Canvas<'_>) {
    let (safe, bar) = (canvas.layout.safe, toolbar::area(&canvas.layout));
    let area = match bar.width() < safe.width() {
        _ if canvas.layout.foot < safe.bottom() => safe.with_max_y(canvas.layout.foot),
        false => safe.with_max_y(bar.top() - 6.0),
        true if bar.left() > safe.left() => safe.with_max_x(bar.left() - 8.0),
        true => safe.with_min_x(bar.right() + 8.0),
    };
    let (mut foot, room) = (area.left_bottom(), if canvas.layout.compact { 50.0 } else { 105.0 });
    for line in sight.log().iter().rev().take_while(|line| line.turn.saturating_add(FRESH_TURNS) > sight.turns()) {
        let ((text, colour), is_new) = (coloured_line(line), line.turn.saturating_add(1) >= sight.turns());
        foot.y -= canvas.faded(if is_new { 1.0 } else { 0.78 }, |canvas| {
            strip(&text, colour, foot, Align2::LEFT_BOTTOM, area.width().min(620.0), canvas)
        });
        if area.bottom() - foot.y > room {
            break;
        }
    }
}
