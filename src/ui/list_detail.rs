//! A menu of entries beside the details of the one in focus, and what can be done with it.
//!
//! Up and down choose the entry, and left and right the action. A pointer selects with one press and acts with another.

use std::sync::Arc;

use egui::{Align, Align2, Color32, Galley, Rect, Vec2, pos2, vec2};

use super::icons::Icon;
use super::menu::cycle;
use super::theme::{self, CREAM, FADED, GOLD};
use super::{Canvas, TOUCH_TARGET};
use crate::input::{Command, Device, Direction};

const PAD: f32 = 10.0;
const LINE_GAP: f32 = 2.0;
const STRIDE: f32 = TOUCH_TARGET + 3.0;
const HEAD: f32 = TOUCH_TARGET + 6.0;
/// Of a tall screen's height, what the details keep for themselves.
const DETAIL_HEIGHT: f32 = 210.0;
/// An entry narrower than this has its glyph over its label.
const NARROW_ENTRY: f32 = 140.0;

#[derive(Default)]
pub struct ListDetail<'a> {
    pub name: &'static str,
    pub title: &'a str,
    /// With none, the details take the whole width.
    pub entries: Vec<ListItem>,
    pub first_focus: usize,
    pub can_close: bool,
    /// A pointer takes an entry's first action with one press, where a slip would cost little.
    pub is_quick: bool,
    /// Entries that do not fit in one column take up to four, instead of more pages. Left and right then cross them.
    pub is_grid: bool,
    /// Where it lies, leaving the game undimmed. Otherwise it is centred.
    pub dock: Option<Rect>,
}

#[derive(Default)]
pub struct ListItem {
    pub glyph: Option<(char, Color32)>,
    pub label: String,
    pub tag: String,
    pub is_dim: bool,
}

#[derive(Clone, Default)]
pub struct Details {
    pub heading: String,
    pub lines: Vec<(String, Color32)>,
    /// Symbols or keys and their names, under the lines.
    pub legend: Vec<(String, String)>,
    pub actions: Vec<&'static str>,
}

impl ListItem {
    pub fn spoken(&self) -> String {
        if self.tag.is_empty() { self.label.clone() } else { format!("{}, {}", self.label, self.tag) }
    }
}

impl Details {
    /// Line by line, ending with the action in focus.
    pub fn spoken(&self, action: usize) -> Vec<String> {
        let lines = [&self.heading].into_iter().chain(self.lines.iter().map(|(line, _)| line)).cloned();
        let legend = self.legend.iter().map(|(sign, name)| format!("{name}: {sign}"));
        let (count, action) = (self.actions.len(), action.min(self.actions.len().saturating_sub(1)));
        let action = self.actions.get(action).map(|name| match count {
            1 => format!("Action: {name}"),
            _ => format!("Action {} of {count}: {name}", action + 1),
        });
        lines.chain(legend).chain(action).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Close,
    /// One of the actions of the entry in focus.
    Act(&'static str),
}

impl Canvas<'_> {
    /// Returns the entry in focus, and the answer if there is one.
    pub fn list_detail(
        &mut self,
        list_detail: &ListDetail<'_>,
        details: &dyn Fn(usize) -> Details,
    ) -> (usize, Option<Answer>) {
        self.open_on(list_detail.name, list_detail.first_focus);
        let (room, count) = (self.layout.safe.size(), list_detail.entries.len());
        let size = match (self.layout.is_portrait(), count) {
            (true, 0) => vec2(460.0, 520.0),
            (true, _) => vec2(460.0, HEAD + DETAIL_HEIGHT + 80.0 + STRIDE * count as f32),
            (false, 0) => vec2(600.0, 460.0),
            (false, _) => vec2(820.0, (HEAD + 2.0 * PAD + STRIDE * count as f32).clamp(440.0, 600.0)),
        };
        let modal = match list_detail.dock {
            Some(rect) => self.docked(list_detail.name, rect),
            None => self.modal(list_detail.name, room.min(size)),
        };
        let inner = modal.rect.shrink2(vec2(PAD, 8.0));
        let (head, body) = inner.split_top_bottom_at_y(inner.top() + HEAD);
        let is_tall = body.width() < 500.0;
        let spare = if is_tall { body.height() - DETAIL_HEIGHT } else { body.height() + 3.0 };
        let rows = ((spare / STRIDE) as usize).clamp(1, count.max(1));
        // Pages of even length, rather than a full one and a straggler.
        let pages = count.max(1).div_ceil(rows);
        let columns = if list_detail.is_grid { pages.next_power_of_two().min(4) } else { 1 };
        let rows = count.max(1).div_ceil(if list_detail.is_grid { columns } else { pages });
        let columns = columns.min(count.max(1).div_ceil(rows));
        let shown = rows * columns;
        let (list, pane) = match (count, is_tall) {
            (0, _) => (Rect::NOTHING, body),
            (_, true) => body.split_top_bottom_at_y(body.top() + STRIDE * rows as f32),
            (_, false) => body.split_left_right_at_fraction(0.44),
        };
        let pane = if is_tall || count == 0 { pane } else { pane.with_min_x(pane.left() + PAD) };

        self.faded(modal.shown, |canvas| {
            let before = canvas.menu.focus.min(count.max(1) - 1);
            let (mut focus, closes) = canvas.list_detail_head(list_detail, head, before, shown);
            let letters = canvas.controls.row_letters();
            for command in canvas.commands() {
                match *command {
                    Command::Letter(typed) => {
                        focus = letters.iter().take(count).position(|letter| *letter == typed).unwrap_or(focus)
                    }
                    Command::Move(way @ (Direction::Up | Direction::Down)) => {
                        focus = cycle(focus, count.max(1), way.is_onward())
                    }
                    Command::Move(way) if columns > 1 => {
                        let column = cycle(focus / rows, columns, way.is_onward());
                        focus = (column * rows + focus % rows).min(count - 1);
                    }
                    Command::Cycle { onward } => focus = cycle(focus, count.max(1), onward),
                    Command::Pick(index) if index < count => focus = index,
                    _ => {}
                }
            }
            let (first, mut is_pressed) = (focus / shown * shown, false);
            let mut focused = Rect::NOTHING;
            let across = (list.width() + STRIDE - TOUCH_TARGET) / columns as f32;
            for (index, entry) in list_detail.entries.iter().enumerate().skip(first).take(shown) {
                let rect = Rect::from_min_size(
                    list.min + vec2(across * ((index - first) / rows) as f32, STRIDE * (index % rows) as f32),
                    vec2(across + TOUCH_TARGET - STRIDE, TOUCH_TARGET),
                );
                if canvas.sense(rect, egui::Id::unique((list_detail.name, index))).clicked() {
                    (focus, is_pressed) = (index, true);
                }
                focused = if index == focus { rect } else { focused };
                canvas.name(rect, || entry.spoken());
                let letter = letters.get(index).copied().filter(|_| canvas.controls.device == Device::Keyboard);
                canvas.list_item(entry, letter, rect, canvas.emphasis(index, index == focus));
            }
            if focus != before {
                canvas.menu.column = 0;
            }
            let is_ready = !canvas.controls.context.is_prompt() || modal.shown == 1.0;
            let details = details(focus);
            let quick = details.actions.first().copied().filter(|_| list_detail.is_quick && is_pressed);
            let action = canvas.detail_pane(&details, pane).or(quick).filter(|_| is_ready);
            canvas.speak_page(list_detail.title, Vec::new);
            canvas.speak_focus(focused, [focus, count], || details.spoken(canvas.menu.column));
            canvas.settle_focus(focus, action.is_some());
            canvas.is_answered |= action.is_some();
            (focus, action.map(Answer::Act).or(closes.then_some(Answer::Close)))
        })
    }

    /// Returns the focus after any turn of the page, and whether it was closed.
    fn list_detail_head(
        &mut self,
        list_detail: &ListDetail<'_>,
        head: Rect,
        mut focus: usize,
        rows: usize,
    ) -> (usize, bool) {
        let corner = |align: Align2| align.align_size_within_rect(Vec2::splat(TOUCH_TARGET), head);
        let closes =
            list_detail.can_close && (self.icon_button(corner(Align2::LEFT_TOP), Icon::Back) | self.backs_out());
        let pages = list_detail.entries.len().div_ceil(rows);
        let mut title_room = head.x_range();
        title_room.min += if list_detail.can_close { TOUCH_TARGET + 6.0 } else { 0.0 };
        if pages > 1 {
            let turn = corner(Align2::RIGHT_TOP);
            if self.icon_button(turn, Icon::Next) {
                focus = cycle(focus / rows, pages, true) * rows;
            }
            let (page, at) = (format!("page\n{} / {pages}", focus / rows + 1), turn.left_center() - vec2(6.0, 0.0));
            title_room.max = self.text(&page, theme::body(13.0), at, Align2::RIGHT_CENTER, FADED).left() - 6.0;
        }
        let title = self.fitted_in(list_detail.title, theme::title(23.0), vec2(title_room.span(), HEAD), Align::Center);
        // It leaves the middle only as far as it must.
        let half = title.size().x / 2.0;
        let middle = head.center().x.min(title_room.max - half).max(title_room.min + half);
        self.place(&title, pos2(middle, corner(Align2::LEFT_TOP).center().y), Align2::CENTER_CENTER, GOLD);
        (focus, closes)
    }

    fn list_item(&self, entry: &ListItem, letter: Option<char>, rect: Rect, lit: f32) {
        self.row_face(rect, lit);
        if rect.width() < NARROW_ENTRY {
            return self.narrow_list_item(entry, rect, lit);
        }
        let mut at = rect.left_center() + vec2(12.0, 0.0);
        if let Some(letter) = letter {
            let cap = Rect::from_center_size(at + vec2(6.0, 0.0), vec2(20.0, 22.0));
            self.painter.rect_filled(cap, 5.0, Color32::from_black_alpha(130));
            self.text(&letter.to_string(), theme::glyphs(15.0), cap.center(), Align2::CENTER_CENTER, GOLD);
            at.x = cap.right() + 8.0;
        }
        if let Some((glyph, colour)) = entry.glyph {
            at.x = self.text(&glyph.to_string(), theme::glyphs(22.0), at, Align2::LEFT_CENTER, colour).right() + 10.0;
        }
        let tag =
            self.text(&entry.tag, theme::body(15.0), rect.right_center() - vec2(12.0, 0.0), Align2::RIGHT_CENTER, GOLD);
        let room = vec2(tag.left() - at.x - 6.0, rect.height() - 3.0);
        let label = self.fitted_in(&entry.label, theme::body(19.0), room, Align::LEFT);
        let colour = if entry.is_dim { FADED.gamma_multiply(0.75) } else { CREAM.lerp_to_gamma(GOLD, lit) };
        self.place(&label, at, Align2::LEFT_CENTER, colour);
    }

    fn narrow_list_item(&self, entry: &ListItem, rect: Rect, lit: f32) {
        let mut words = rect.shrink(3.0);
        if let Some((glyph, colour)) = entry.glyph {
            let at = words.center_top() + vec2(0.0, 9.0);
            self.text(&glyph.to_string(), theme::glyphs(17.0), at, Align2::CENTER_CENTER, colour);
            words.min.y += 19.0;
        }
        let font = theme::body((0.2 * rect.width()).clamp(13.0, 16.0).round());
        let label = self.fitted_in(&entry.label, font, words.size(), Align::Center);
        self.place(&label, words.center(), Align2::CENTER_CENTER, CREAM.lerp_to_gamma(GOLD, lit));
    }

    fn detail_pane(&mut self, details: &Details, pane: Rect) -> Option<&'static str> {
        let count = details.actions.len();
        let buttons = pane.with_min_y(pane.bottom() - if count > 0 { TOUCH_TARGET } else { 0.0 });
        self.passage(details, pane.with_max_y(buttons.top()).shrink(5.0));
        let mut picked = None;
        for command in self.commands().iter().filter(|_| count > 0) {
            match *command {
                Command::Move(way @ (Direction::Left | Direction::Right)) => {
                    self.menu.column = cycle(self.menu.column, count, way.is_onward())
                }
                Command::Confirm => picked = picked.or(Some(self.menu.column.min(count - 1))),
                _ => {}
            }
        }
        let stride = (buttons.width() + 6.0) / count as f32;
        for (index, action) in details.actions.iter().enumerate() {
            let rect =
                Rect::from_min_size(buttons.min + vec2(stride * index as f32, 0.0), vec2(stride - 6.0, TOUCH_TARGET));
            if self.lone_button(action, action, rect, index == self.menu.column.min(count - 1)) {
                picked = Some(index);
            }
        }
        picked.map(|index| details.actions[index])
    }

    /// A heading and its lines, made smaller and then run together until they fit.
    pub fn passage(&self, details: &Details, rect: Rect) {
        let set = self.set_passage(details, rect.size());
        let mut top = rect.min;
        for (galley, colour) in &set {
            top.y = self.place(galley, top, Align2::LEFT_TOP, *colour).bottom() + LINE_GAP;
        }
        self.legend(&details.legend, rect.with_min_y(top.y + 4.0));
    }

    pub fn passage_height(&self, details: &Details, room: Vec2) -> f32 {
        height_of(&self.set_passage(details, room))
    }

    fn set_passage(&self, details: &Details, room: Vec2) -> Vec<(Arc<Galley>, Color32)> {
        let mut set = Vec::new();
        for (size, joined) in
            [(18.0, false), (16.0, false), (14.5, false), (14.5, true), (13.0, true), (11.5, true), (10.0, true)]
        {
            let heading = (!details.heading.is_empty())
                .then(|| (self.fitted(&details.heading, theme::title(1.1 * size), room.x), GOLD));
            let runs = details.lines.chunk_by(|a, b| joined && a.1 == b.1).map(|run| {
                let text = run.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join("  ·  ");
                (self.wrap(&text, theme::body(size), room.x, Align::LEFT), run[0].1)
            });
            set = heading.into_iter().chain(runs).collect();
            if height_of(&set) <= room.y {
                break;
            }
        }
        set
    }
}

fn height_of(set: &[(Arc<Galley>, Color32)]) -> f32 {
    set.iter().map(|(galley, _)| galley.size().y + LINE_GAP).sum()
}
