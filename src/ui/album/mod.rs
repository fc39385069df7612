//! A page of tabs. Each holds a table, or tiles beside the card of the one in focus. It is only there to be read.
//!
//! Focus 0 is the row of tabs, and the tiles follow it. The open tab is the menu's column.

mod faces;
mod steering;

use egui::{Align, Align2, Color32, Rect, Vec2, pos2, vec2};

use super::icons::Icon;
use super::theme::{self, CREAM, FADED, GOLD};
use super::{Canvas, TOUCH_TARGET};
use crate::input::Device;
use steering::{Grid, Place};

const GAP: f32 = 3.0;
const BAR: f32 = TOUCH_TARGET + GAP;
/// A tab this wide has room for its name.
const NAMED_TAB: f32 = 132.0;
/// What the card keeps of a wide screen's width, and of a tall one's height.
const CARD_ROOM: Vec2 = vec2(226.0, 196.0);

pub struct Tab {
    pub name: &'static str,
    pub icon: Icon,
}

pub struct Album<'a> {
    pub name: &'static str,
    pub title: &'a str,
    pub tabs: &'a [Tab],
    /// Asked only for the open tab.
    pub sheet: &'a dyn Fn(usize) -> Sheet<'a>,
}

/// What one tab holds.
pub struct Sheet<'a> {
    pub heading: String,
    /// Such as "12 of 60".
    pub summary: String,
    /// From 0 to 1.
    pub share: f32,
    pub body: Body<'a>,
}

pub enum Body<'a> {
    /// How many there are. Each is asked for only while it is in view.
    Tiles(usize, Box<dyn Fn(usize) -> Tile + 'a>),
    /// Each column's name and its share of the width, and then the rows.
    Table(&'static [(&'static str, f32)], Vec<TableRow>),
}

pub struct TableRow {
    pub cells: Vec<String>,
    /// That of its first cell.
    pub colour: Color32,
    pub is_dim: bool,
}

#[derive(Clone, Copy)]
pub enum Picture {
    Icon(Icon),
    Glyph(char, Color32),
}

pub struct Tile {
    pub picture: Picture,
    pub name: String,
    /// Under the name on its card.
    pub kind: String,
    /// It has been earned or met.
    pub is_held: bool,
    /// How much is done, and how much there is to do.
    pub progress: Option<[u64; 2]>,
    pub lines: Vec<(String, Color32)>,
}

impl Sheet<'_> {
    /// A table is read whole, with each figure after the name of its column.
    fn spoken(&self) -> Vec<String> {
        let mut lines = vec![format!("{}: {}", self.heading, self.summary)];
        if let Body::Table(columns, rows) = &self.body {
            for row in rows {
                let figures = columns.iter().zip(&row.cells).skip(1).map(|((name, _), cell)| format!("{name} {cell}"));
                lines.push(Vec::from_iter(row.cells.first().cloned().into_iter().chain(figures)).join(", "));
            }
        }
        lines
    }
}

impl Tile {
    fn spoken(&self) -> Vec<String> {
        let lines = [&self.kind].into_iter().chain(self.lines.iter().map(|(line, _)| line)).cloned();
        lines.chain(self.progress.map(|[done, all]| format!("{done} of {all} done"))).collect()
    }
}

impl Canvas<'_> {
    /// Returns whether it was closed.
    pub fn album(&mut self, album: &Album<'_>) -> bool {
        self.open_on(album.name, 1);
        let (is_tall, compact) = (self.layout.is_portrait(), self.layout.compact);
        let largest = if is_tall { vec2(560.0, 860.0) } else { vec2(1080.0, 620.0) };
        let modal = self.modal(album.name, self.layout.safe.size().min(largest));
        let inner = modal.rect.shrink(if compact { 8.0 } else { 18.0 });
        let has_prompt = !compact && self.controls.device != Device::Touch;
        let (head, body) = inner.split_top_bottom_at_y(inner.top() + TOUCH_TARGET);
        let body = body.with_min_y(body.top() + if compact { GAP } else { 10.0 });
        let body = body.with_max_y(body.bottom() - if has_prompt { 22.0 } else { 0.0 });

        self.faded(modal.shown, |canvas| {
            let mut place = Place { tab: canvas.menu.column.min(album.tabs.len() - 1), focus: canvas.menu.focus };
            let closes = canvas.album_head(album, head, &mut place);
            for command in canvas.commands() {
                let grid = canvas.album_rooms(&(album.sheet)(place.tab).body, body).grid;
                place = place.after(*command, album.tabs.len(), grid);
            }
            let sheet = (album.sheet)(place.tab);
            canvas.speak_page(album.title, || sheet.spoken());
            canvas.album_sheet(&sheet, body, &mut place.focus);
            let is_turned = std::mem::replace(&mut canvas.menu.column, place.tab) != place.tab;
            canvas.settle_focus(place.focus, is_turned);
            if has_prompt {
                let prompts = ["Tab or 1–5 to change tab  ·  Esc to go back", "Up for the tabs  ·  B to go back", ""];
                canvas.prompt(&modal, prompts);
            }
            closes
        })
    }

    /// The way back, the title where there is room for it, and the tabs.
    fn album_head(&mut self, album: &Album<'_>, head: Rect, place: &mut Place) -> bool {
        let (back, mut strip) = head.split_left_right_at_x(head.left() + TOUCH_TARGET);
        let closes = self.icon_button(back, Icon::Back);
        strip.min.x += GAP;
        if strip.width() > 160.0 + NAMED_TAB * album.tabs.len() as f32 {
            let at = strip.left_center() + vec2(12.0, 0.0);
            strip.min.x = self.text(album.title, theme::title(24.0), at, Align2::LEFT_CENTER, GOLD).right() + 18.0;
        }
        let stride = (strip.width() + GAP) / album.tabs.len() as f32;
        for (index, tab) in album.tabs.iter().enumerate() {
            let corner = strip.min + vec2(stride * index as f32, 0.0);
            let rect = Rect::from_min_size(corner, vec2(stride - GAP, TOUCH_TARGET));
            if self.sense(rect, egui::Id::unique((album.name, "tab", index))).clicked() {
                *place = Place { tab: index, focus: 1 };
            }
            let is_open = index == place.tab;
            let has_focus = is_open && place.focus == 0 && self.controls.device != Device::Touch;
            self.name(rect, || format!("{}, tab", tab.name));
            if is_open {
                self.speak_focus(rect, [index, album.tabs.len()], Vec::new);
            }
            self.tab_face(tab, rect, is_open, has_focus);
        }
        closes
    }

    fn album_rooms(&self, body: &Body<'_>, whole: Rect) -> Rooms {
        let (Body::Tiles(count, _), compact) = (body, self.layout.compact) else {
            let (bar, tiles) = whole.split_top_bottom_at_y(whole.top() + 0.8 * BAR);
            return Rooms { bar, tiles, card: Rect::NOTHING, grid: Grid { count: 0, columns: 1, rows: 1 } };
        };
        let (left, card) = match self.layout.is_portrait() {
            true => whole.split_top_bottom_at_y(whole.bottom() - CARD_ROOM.y.max(0.32 * whole.height())),
            false => whole.split_left_right_at_x(whole.right() - CARD_ROOM.x.max(0.33 * whole.width())),
        };
        let (bar, tiles) = left.split_top_bottom_at_y(left.top() + BAR);
        let least = if compact { vec2(140.0, BAR) } else { vec2(200.0, 58.0) };
        let [columns, rows] = [tiles.width() / least.x, tiles.height() / least.y].map(|fit| (fit as usize).max(1));
        let card = match self.layout.is_portrait() {
            true => card.with_min_y(card.top() + GAP),
            false => card.with_min_x(card.left() + if compact { 2.0 * GAP } else { 14.0 }),
        };
        Rooms { bar, tiles, card, grid: Grid { count: *count, columns, rows } }
    }

    fn album_sheet(&mut self, sheet: &Sheet<'_>, whole: Rect, focus: &mut usize) {
        let Rooms { bar, tiles, card, grid } = self.album_rooms(&sheet.body, whole);
        *focus = (*focus).min(grid.count);
        self.album_bar(sheet, bar.with_max_y(bar.bottom() - GAP), grid, focus);
        let tile = match &sheet.body {
            Body::Table(columns, rows) => return self.table(columns, rows, tiles),
            Body::Tiles(_, tile) => tile,
        };
        let cell = (tiles.size() + vec2(GAP, 0.0)) / vec2(grid.columns as f32, grid.rows as f32);
        let first = grid.page_of(*focus) * grid.capacity();
        for place in 0..grid.capacity() {
            let corner = tiles.min + cell * vec2((place % grid.columns) as f32, (place / grid.columns) as f32);
            let (rect, index) = (Rect::from_min_size(corner, cell - Vec2::splat(GAP)), first + place);
            if index >= grid.count {
                self.faded(0.25, |canvas| canvas.row_face(rect, 0.0));
                continue;
            }
            let response = self.sense(rect, egui::Id::unique((self.menu.name, place)));
            if self.is_pointed_at(&response) {
                *focus = index + 1;
            }
            let tile = tile(index);
            self.name(rect, || if tile.is_held { tile.name.clone() } else { format!("{}, not yet", tile.name) });
            if index + 1 == *focus {
                self.speak_focus(rect, [index, grid.count], || tile.spoken());
            }
            self.tile_face(&tile, rect, self.emphasis(index, index + 1 == *focus));
        }
        if grid.count > 0 {
            self.tile_card(&tile(focus.saturating_sub(1)), card.with_max_y(card.bottom() - GAP));
        }
    }

    /// The sheet's heading over its bar, between the arrows that turn its pages.
    fn album_bar(&mut self, sheet: &Sheet<'_>, mut bar: Rect, grid: Grid, focus: &mut usize) {
        let mut summary = sheet.summary.clone();
        if grid.pages() > 1 {
            let turns = [(Align2::LEFT_TOP, Icon::Previous), (Align2::RIGHT_TOP, Icon::Next)];
            let [before, after] = turns.map(|(align, icon)| {
                self.icon_button(align.align_size_within_rect(Vec2::splat(TOUCH_TARGET), bar), icon)
            });
            if let Some(onward) = (before || after).then_some(after).or(self.swipe()) {
                *focus = grid.turned(*focus, onward);
            }
            summary += &format!("  ·  page {} / {}", grid.page_of(*focus) + 1, grid.pages());
            bar = bar.shrink2(vec2(TOUCH_TARGET + GAP, 0.0));
        }
        let bar = bar.shrink2(vec2(5.0, 0.0));
        // The two share a line where they can, and otherwise are stacked.
        let (heading, summary, line) = match bar.width() > 330.0 || bar.height() < TOUCH_TARGET {
            true => {
                let summary = self.fitted(&summary, theme::body(15.0), 0.5 * bar.width());
                let heading = self.fitted(&sheet.heading, theme::title(16.5), bar.width() - summary.size().x - 8.0);
                let line = bar.center().y - 5.0;
                ((heading, pos2(bar.left(), line), Align::LEFT), (summary, pos2(bar.right(), line), Align::RIGHT), 7.0)
            }
            false => {
                let heading = self.fitted(&sheet.heading, theme::title(14.0), bar.width());
                let summary = self.fitted(&summary, theme::body(13.0), bar.width());
                let at = |down: f32| bar.center_top() + vec2(0.0, down);
                ((heading, at(11.0), Align::Center), (summary, at(27.0), Align::Center), 3.5)
            }
        };
        for ((galley, at, align), colour) in [(heading, CREAM), (summary, FADED)] {
            self.place(&galley, at, Align2([align, Align::Center]), colour);
        }
        self.progress_bar(
            Rect::from_center_size(bar.center_bottom() - vec2(0.0, line), vec2(bar.width(), 4.0)),
            sheet.share,
        );
    }
}

/// Where the parts of a sheet go.
struct Rooms {
    bar: Rect,
    tiles: Rect,
    card: Rect,
    grid: Grid,
}
