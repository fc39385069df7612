//! The enemies and items in view: a panel where the screen has room, and a page on any screen.

use egui::{Align2, Color32, Rect, pos2, vec2};

use super::details::{examined, facts};
use super::landmarks::Landmark;
use super::overlay::mark_cell;
use super::projection::Projection;
use super::surroundings::{bearing, placed, survey};
use super::ui_state::{Aim, Order, Page, Screen, UiState};
use super::{states, ui_colour};
use crate::sim::descent::{Command, CreatureView, Sight, capitalised};
use crate::ui::list_detail::{Answer, Details, ListDetail, ListItem};
use crate::ui::theme::{self, CORAL, CREAM, CYAN, FADED, GOLD, RED};
use crate::ui::{Canvas, Layout, TOUCH_TARGET};

const PANEL_WIDTH: f32 = 196.0;
const MOST_ROWS: usize = 4;
/// A lower screen has too little to spare for the panel.
const LEAST_SCREEN_HEIGHT: f32 = 640.0;
/// At the foot of the screen, for the toolbars or the messages.
const FOOT_ROOM: f32 = 136.0;
/// For the line that counts the rows left out.
const MORE_HEIGHT: f32 = 20.0;
const LOOK: &str = "Look";
const ATTACK: &str = "Attack";
const GO: &str = "Go there";

struct Entry {
    place: Landmark,
    foe: Option<CreatureView>,
}

/// Enemies and then items, each with the nearest first.
fn entries(sight: &Sight) -> Vec<Entry> {
    let foes = sight.foes().into_iter().map(|foe| {
        let (name, colour) = (capitalised(foe.name.into()), ui_colour(foe.colour).lerp_to_gamma(Color32::WHITE, 0.2));
        Entry { place: Landmark { pos: foe.pos, name, glyph: foe.glyph, colour }, foe: Some(foe) }
    });
    let mut loot = sight.loot();
    loot.retain(|loot| sight.is_visible(loot.pos));
    loot.sort_by_key(|loot| loot.pos.distance_squared(sight.position()));
    foes.chain(loot.iter().map(|loot| Entry { place: Landmark::of_loot(loot, sight), foe: None })).collect()
}

/// A boss has a gauge of its own.
fn panel_entries(sight: &Sight) -> Vec<Entry> {
    entries(sight).into_iter().filter(|entry| !entry.foe.is_some_and(|foe| foe.species.is_boss())).collect()
}

/// The panel's rows, under the corner buttons. A small screen has none.
fn rows(layout: &Layout, count: usize) -> Vec<Rect> {
    let [first, second] = layout.corner_buttons;
    let corner = pos2(layout.safe.right() - PANEL_WIDTH, first.top() + 3.0 * (second.top() - first.top()));
    let room = ((layout.foot - FOOT_ROOM - MORE_HEIGHT - corner.y) / TOUCH_TARGET) as usize;
    let count =
        if layout.compact || layout.screen.height() < LEAST_SCREEN_HEIGHT { 0 } else { count.min(room).min(MOST_ROWS) };
    let row = |row| Rect::from_min_size(corner + vec2(0.0, TOUCH_TARGET * row as f32), vec2(PANEL_WIDTH, TOUCH_TARGET));
    (0..count).map(row).collect()
}

pub fn draw_panel(sight: &Sight, canvas: &mut Canvas<'_>) {
    let entries = panel_entries(sight);
    let rows = rows(&canvas.layout, entries.len());
    let Some(whole) = rows.iter().copied().reduce(Rect::union) else { return };
    let left_out = entries.len() - rows.len();
    let panel = whole.with_max_y(whole.bottom() + if left_out > 0 { MORE_HEIGHT } else { 0.0 });
    canvas.hud_panel("in view", panel, |canvas| {
        canvas.panel(panel, 12.0);
        entries.iter().zip(&rows).for_each(|(entry, row)| entry.draw(*row, sight, canvas));
        if left_out > 0 {
            let at = panel.center_bottom() - vec2(0.0, 0.6 * MORE_HEIGHT);
            canvas.text(&format!("and {left_out} more"), theme::body(13.0), at, Align2::CENTER_CENTER, FADED);
        }
    });
}

impl Entry {
    fn draw(&self, row: Rect, sight: &Sight, canvas: &Canvas<'_>) {
        let Landmark { name, glyph, colour, .. } = &self.place;
        let at = row.left_center() + vec2(19.0, 0.0);
        canvas.text(&glyph.to_string(), theme::glyphs(21.0), at, Align2::CENTER_CENTER, *colour);
        let text = Rect::from_min_max(row.min + vec2(36.0, 4.0), row.max - vec2(10.0, 4.0));
        let Some(foe) = &self.foe else {
            let name = canvas.fitted_in(name, theme::body(15.0), text.size(), egui::Align::LEFT);
            canvas.place(&name, text.left_center(), Align2::LEFT_CENTER, CREAM);
            return;
        };
        let name = canvas.fitted(name, theme::body(16.0), text.width());
        canvas.place(&name, text.left_top(), Align2::LEFT_TOP, if foe.is_champion { GOLD } else { CREAM });
        let (word, colour) = states::of_foe(foe, sight);
        let line = text.bottom() - 8.0;
        canvas.text(word, theme::body(13.0), pos2(text.right(), line), Align2::RIGHT_CENTER, colour);
        let bar = Rect::from_min_size(pos2(text.left(), line - 2.0), vec2(0.5 * text.width(), 6.0));
        let filled = bar.with_max_x(bar.left() + bar.width() * (foe.hp as f32 / foe.max_hp as f32).clamp(0.04, 1.0));
        canvas.painter.rect_filled(bar.expand(1.0), 3.0, Color32::from_black_alpha(170));
        canvas.painter.rect_filled(filled, 3.0, CORAL.lerp_to_gamma(RED, 0.4));
    }
}

/// Pointing at a row marks its cell. A press examines an enemy, and walks to an item.
pub fn use_panel(sight: &Sight, projection: &Projection, ui: &mut UiState, canvas: &mut Canvas<'_>) {
    let entries = panel_entries(sight);
    for (index, (entry, row)) in entries.iter().zip(rows(&canvas.layout, entries.len())).enumerate() {
        let pos = entry.place.pos;
        if canvas.controls.is_pointing_at(row) {
            canvas.painter.rect_filled(row.shrink(2.0), 10.0, GOLD.gamma_multiply(0.12));
            mark_cell(pos, GOLD, 0.2, projection, canvas);
        }
        canvas.name(row, || placed(&entry.place.name, pos, sight));
        // Named for what it shows, so that a row which changes under a finger takes no press.
        if canvas.tapped(row, &format!("in view {index} {pos:?}")).is_some() && !ui.halt() {
            match entry.foe {
                Some(_) => ui.screen = Screen::Page(Page::Examine(pos)),
                None => ui.go_to(pos, sight),
            }
        }
    }
}

pub fn show_page(sight: &Sight, ui: &mut UiState, canvas: &mut Canvas<'_>) {
    let entries = entries(sight);
    let list_item = |Entry { place, foe }: &Entry| ListItem {
        glyph: Some((place.glyph, place.colour)),
        label: place.name.clone(),
        tag: foe.map_or(String::new(), |foe| format!("{} / {}", foe.hp, foe.max_hp)),
        ..ListItem::default()
    };
    let details = |index: usize| {
        let Some(Entry { place, foe }) = entries.get(index) else {
            return facts("", "No enemy or item is in view.", []);
        };
        let can_strike = sight.preview(Command::Attack(Some(place.pos))).is_ok();
        let actions = match foe {
            Some(_) => [LOOK].into_iter().chain(can_strike.then_some(ATTACK)).collect(),
            None => vec![GO, LOOK],
        };
        let found = sight.examine(place.pos);
        let own = found.iter().find(|found| foe.is_none() && found.title == place.name).or(found.first());
        let mut details = Details { actions, ..own.map(examined).unwrap_or_default() };
        details.lines.insert(0, (capitalised(bearing(sight.position(), place.pos)), CYAN));
        details
    };
    let list_detail = ListDetail {
        name: "in view",
        title: "In view",
        entries: entries.iter().map(list_item).collect(),
        can_close: true,
        ..ListDetail::default()
    };
    canvas.introduce(|| survey(sight));
    let (focus, Some(answer)) = canvas.list_detail(&list_detail, &details) else { return };
    ui.screen = Screen::Play;
    match (answer, entries.get(focus).map(|entry| entry.place.pos)) {
        (Answer::Act(LOOK), Some(cursor)) => ui.screen = Screen::Aim(Aim { command: None, cursor, is_steered: true }),
        (Answer::Act(ATTACK), Some(pos)) => ui.give(Order::Do(Command::Attack(Some(pos)))),
        (Answer::Act(_), Some(pos)) => ui.go_to(pos, sight),
        _ => {}
    }
}
