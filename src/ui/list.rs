//! A menu of rows, in as many pages as the screen needs.

use egui::{Align, Align2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::icons::Icon;
use super::menu::{PointerStep, cycle};
use super::theme::{self, CREAM, FADED, GOLD, INK, MOSS, MUTED_GOLD, ORANGE, UMBER};
use super::{Canvas, TOUCH_TARGET};
use crate::input::{Command, Device, Direction};

const PAD: f32 = 12.0;
const GAP: f32 = 3.0;
const HEAD: f32 = 58.0;
const FOOT: f32 = 54.0;
const MAX_ROWS: usize = 10;
const SWIPE: f32 = 48.0;
/// A click this near the last, and this soon after it, is meant for the same arrow.
const SAME_CLICK: (f32, f64) = (16.0, 2.0);

pub struct List<'a> {
    pub name: &'static str,
    pub title: &'a str,
    pub count: usize,
    /// Whether rows have notes.
    pub tall: bool,
    /// Asked only for the rows in view.
    pub row: &'a dyn Fn(usize) -> Row,
}

#[derive(Clone, Default)]
pub struct Row {
    pub label: String,
    /// A second line.
    pub note: String,
    /// At the foot of the list while the row has the focus.
    pub help: String,
    pub value: Value,
}

impl Row {
    /// One that leads nowhere.
    pub fn remark(label: &str, note: &str) -> Self {
        Self { label: label.into(), note: note.into(), help: String::new(), value: Value::Plain }
    }

    /// In words: the whole row, or the first or second half of its control.
    fn spoken(&self, half: Option<bool>) -> String {
        let value = match (&self.value, half) {
            (Value::Steps(..), Some(onward)) => if onward { "next" } else { "previous" }.into(),
            (Value::Pair([first, second]), _) => {
                let (place, cap) = if half == Some(true) { ("second", second) } else { ("first", first) };
                format!("{place} box: {}", if cap == "—" { "empty" } else { cap })
            }
            (Value::Opens(text) | Value::Reading(text) | Value::Steps(text, _), _) => text.clone(),
            (Value::Switch(on), _) => if *on { "on" } else { "off" }.into(),
            (Value::Plain, _) => String::new(),
        };
        Vec::from_iter([&*self.label, &value, &self.note].into_iter().filter(|part| !part.is_empty())).join(", ")
    }
}

#[derive(Clone)]
pub enum Value {
    /// It leads somewhere, and may carry a tag.
    Opens(String),
    /// It leads somewhere, and shows a figure or a text of any length.
    Reading(String),
    /// It is only there to be read.
    Plain,
    Switch(bool),
    /// One of several, with how far along them it is if they are a scale.
    Steps(String, Option<f32>),
    /// Two things that are each pressed by themselves.
    Pair([String; 2]),
}

impl Default for Value {
    fn default() -> Self {
        Self::Opens(String::new())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Back,
    /// `onward` is false for the step back, and for the first of a pair.
    Row {
        index: usize,
        onward: bool,
    },
}

impl Canvas<'_> {
    pub fn list(&mut self, list: &List<'_>) -> Option<Pick> {
        self.list_with_room_for(list.count, None, list)
    }

    /// In the middle of `dock`, leaving the rest of the screen in plain view. Also returns the row in focus.
    pub fn docked_list(&mut self, list: &List<'_>, dock: Rect) -> (usize, Option<Pick>) {
        let pick = self.list_with_room_for(list.count, Some(dock), list);
        (self.menu.focus, pick)
    }

    /// The row and the box that the player has asked to empty, in the list just shown.
    pub fn box_to_clear(&mut self) -> Option<(usize, usize)> {
        let is_asked = self.commands().contains(&Command::Erase);
        self.is_answered |= is_asked;
        is_asked.then_some((self.menu.focus, self.menu.column))
    }

    /// For rows that come and go, so that the first ones stay under the finger.
    pub fn steady_list(&mut self, list: &List<'_>) -> Option<Pick> {
        self.list_with_room_for(MAX_ROWS, None, list)
    }

    fn list_with_room_for(&mut self, max_rows: usize, dock: Option<Rect>, list: &List<'_>) -> Option<Pick> {
        let (safe, stride) = (dock.unwrap_or(self.layout.safe), GAP + if list.tall { 56.0 } else { TOUCH_TARGET });
        let rows = (((safe.height() - HEAD - FOOT) / stride) as usize).clamp(1, MAX_ROWS).min(max_rows);
        let size = vec2(safe.width().min(600.0), HEAD + FOOT + rows as f32 * stride);
        let modal = match dock {
            Some(dock) => self.docked(list.name, Rect::from_center_size(dock.center(), size)),
            None => self.modal(list.name, size),
        };
        let inner = modal.rect.shrink2(vec2(PAD, 8.0));
        let corner = |align: Align2| align.align_size_within_rect(Vec2::splat(TOUCH_TARGET), inner);
        self.faded(modal.shown, |canvas| {
            let (mut focus, mut pick) = canvas.steer_list(list, rows);
            let title = canvas.fitted(list.title, theme::title(24.0), inner.width() - 2.4 * TOUCH_TARGET);
            canvas.place(
                &title,
                pos2(inner.center().x, corner(Align2::LEFT_TOP).center().y),
                Align2::CENTER_CENTER,
                GOLD,
            );
            canvas.speak_page(list.title, Vec::new);
            let back = canvas.icon_button(corner(Align2::LEFT_TOP), Icon::Back);

            let pages = list.count.div_ceil(rows);
            if pages > 1 {
                let turns = [(Align2::LEFT_BOTTOM, Icon::Previous), (Align2::RIGHT_BOTTOM, Icon::Next)];
                let [before, after] = turns.map(|(align, icon)| canvas.icon_button(corner(align), icon));
                // A drag that begins beside a docked list is meant for what is shown there.
                let is_aside = dock.zip(canvas.menu.pressed_at).is_some_and(|(dock, at)| !dock.contains(at));
                if let Some(onward) = (before || after).then_some(after).or(canvas.swipe().filter(|_| !is_aside)) {
                    focus = cycle(focus / rows, pages, onward) * rows;
                }
                let (page, at) = (format!("{} / {pages}", focus / rows + 1), corner(Align2::RIGHT_TOP).right_center());
                canvas.text(&page, theme::body(15.0), at - vec2(4.0, 0.0), Align2::RIGHT_CENTER, FADED);
            }
            let first = focus / rows * rows;
            let place = |index: usize| {
                let top = pos2(inner.left(), modal.rect.top() + HEAD + (index % rows) as f32 * stride);
                Rect::from_min_size(top, vec2(inner.width(), stride - GAP))
            };
            for index in first..list.count.min(first + rows) {
                pick = pick.or(canvas.row(index, &(list.row)(index), place(index), &mut focus));
            }
            canvas.speak_focus(place(focus), [focus, list.count], || vec![(list.row)(focus).help]);
            let room = vec2(inner.width() - if pages > 1 { 2.2 * TOUCH_TARGET } else { 0.0 }, FOOT - 6.0);
            let help = canvas.fitted_in(&(list.row)(focus).help, theme::body(14.0), room, Align::Center);
            canvas.place(
                &help,
                pos2(inner.center().x, corner(Align2::LEFT_BOTTOM).center().y),
                Align2::CENTER_CENTER,
                FADED,
            );
            let pick = canvas.keep_stepping(list, pick.or(back.then_some(Pick::Back)), &mut focus);
            canvas.settle_focus(focus, pick.is_some_and(|pick| pick != Pick::Back));
            pick
        })
    }

    /// A step can move its own row, as the interface's scale does. Clicks that go on in one place stay with it.
    fn keep_stepping(&mut self, list: &List<'_>, pick: Option<Pick>, focus: &mut usize) -> Option<Pick> {
        let clicked = self.ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_released()));
        let Some(at) = clicked else { return pick };
        let (size, seconds) = (self.layout.screen.size(), self.seconds);
        let place = at.to_vec2() / size;
        let is_same = |last: &PointerStep| {
            ((last.place - place) * size).length() < SAME_CLICK.0 && seconds - last.seconds < SAME_CLICK.1
        };
        self.menu.last_step = match (self.menu.last_step.filter(is_same), pick) {
            (Some(last), _) => Some(PointerStep { seconds, ..last }),
            (None, Some(Pick::Row { index, onward })) if matches!((list.row)(index).value, Value::Steps(..)) => {
                Some(PointerStep { index, onward, place, seconds })
            }
            _ => None,
        };
        let Some(PointerStep { index, onward, .. }) = self.menu.last_step else { return pick };
        *focus = index;
        Some(Pick::Row { index, onward })
    }

    /// Where the keys or the pad move the focus, and what they pick.
    fn steer_list(&mut self, list: &List<'_>, rows: usize) -> (usize, Option<Pick>) {
        let (mut focus, mut pick) = (self.menu.focus.min(list.count - 1), None);
        for command in self.commands() {
            let index = focus;
            match (*command, (list.row)(index).value) {
                (Command::Move(way @ (Direction::Up | Direction::Down)), _) => {
                    focus = cycle(focus, list.count, way.is_onward())
                }
                (Command::Cycle { onward }, _) => focus = cycle(focus, list.count, onward),
                (Command::Move(way), Value::Opens(_) | Value::Reading(_) | Value::Plain) if list.count > rows => {
                    focus = cycle(focus / rows, list.count.div_ceil(rows), way.is_onward()) * rows
                }
                (Command::Move(way), Value::Pair(_)) => self.menu.column = way.is_onward().into(),
                (Command::Move(way), Value::Steps(..)) => pick = Some(Pick::Row { index, onward: way.is_onward() }),
                (Command::Move(way), Value::Switch(on)) if on != way.is_onward() => {
                    pick = Some(Pick::Row { index, onward: true })
                }
                (Command::Confirm, Value::Pair(_)) => pick = Some(Pick::Row { index, onward: self.menu.column == 1 }),
                (Command::Confirm, Value::Plain) => {}
                (Command::Confirm, _) => pick = Some(Pick::Row { index, onward: true }),
                _ => {}
            }
        }
        (focus, pick)
    }

    /// Whether a finger has just swept the list onward or back.
    pub(super) fn swipe(&mut self) -> Option<bool> {
        let (origin, lifted) = self.ui.input(|input| {
            (input.pointer.press_origin(), input.pointer.interact_pos().filter(|_| input.pointer.any_released()))
        });
        self.menu.pressed_at = origin.or(self.menu.pressed_at);
        let swept = lifted.filter(|at| self.layout.screen.contains(*at))? - self.menu.pressed_at.take()?;
        (swept.length() > SWIPE).then_some(swept.x + swept.y < 0.0)
    }

    fn row(&mut self, index: usize, row: &Row, rect: Rect, focus: &mut usize) -> Option<Pick> {
        let control_width = match &row.value {
            Value::Opens(tag) => 30.0 + 8.5 * tag.len() as f32,
            Value::Reading(text) => (38.0 + 10.0 * text.chars().count() as f32).min(0.55 * rect.width()),
            Value::Plain => PAD,
            Value::Switch(_) => 70.0,
            Value::Steps(..) | Value::Pair(_) => (0.55 * rect.width()).min(240.0),
        };
        let (words, control) = rect.split_left_right_at_x(rect.right() - control_width);
        let halves: [Rect; 2] = control.split_left_right_at_fraction(0.5).into();
        let parts = match row.value {
            Value::Steps(..) | Value::Pair(_) => vec![(words, None), (halves[0], Some(false)), (halves[1], Some(true))],
            Value::Plain => vec![(rect, None)],
            _ => vec![(rect, Some(true))],
        };
        let mut pick = None;
        for (part, onward) in parts {
            let response = self.sense(part, egui::Id::unique((self.menu.name, index, onward)));
            self.name(part, || row.spoken(onward));
            if self.is_pointed_at(&response) {
                (*focus, self.menu.column) = (index, usize::from(onward == Some(true)));
            }
            pick = pick.or(onward.filter(|_| response.clicked()).map(|onward| Pick::Row { index, onward }));
        }

        let column = matches!(row.value, Value::Pair(_)).then_some(self.menu.column == 1);
        self.name(rect, || row.spoken(column));
        let lit = self.emphasis(index, index == *focus);
        self.row_face(rect, lit);
        let (at, room) = (words.left_center() + vec2(PAD, 0.0), words.width() - PAD - 2.0);
        let note = self.fitted_in(&row.note, theme::body(14.5), vec2(room, 33.0), Align::LEFT);
        let (label_height, rise) = match (row.note.is_empty(), note.rows.len()) {
            (true, _) => (rect.height(), 0.0),
            (false, 1) => (0.0, 10.0),
            (false, _) => (0.0, 15.0),
        };
        let label = self.fitted_in(&row.label, theme::body(19.0), vec2(room, label_height), Align::LEFT);
        self.place(&label, at - vec2(0.0, rise), Align2::LEFT_CENTER, CREAM.lerp_to_gamma(GOLD, lit));
        self.place(&note, at + vec2(0.0, 11.5), Align2::LEFT_CENTER, FADED);
        self.row_value(&row.value, control, halves, index == *focus);
        pick
    }

    /// The look of a row with a switch, outside any list.
    pub fn switch_row(&self, label: &str, is_on: bool, rect: Rect, lit: f32) {
        self.row_face(rect, lit);
        let control = rect.with_min_x(rect.right() - 56.0);
        let label = self.fitted(label, theme::title(16.5), control.left() - rect.left() - PAD);
        self.place(&label, rect.left_center() + vec2(PAD, 0.0), Align2::LEFT_CENTER, CREAM.lerp_to_gamma(GOLD, lit));
        self.row_value(&Value::Switch(is_on), control, [control; 2], false);
    }

    fn row_value(&self, value: &Value, rect: Rect, halves: [Rect; 2], focused: bool) {
        let (left, right) = (rect.left_center() + vec2(16.0, 0.0), rect.right_center() - vec2(18.0, 0.0));
        match value {
            Value::Opens(tag) => {
                self.text(tag, theme::title(12.0), right - vec2(13.0, 0.0), Align2::RIGHT_CENTER, GOLD);
                self.icon(Icon::Next, right, 8.0);
            }
            Value::Reading(text) => {
                let text = self.fitted_in(text, theme::body(19.0), rect.size() - vec2(34.0, 3.0), Align::LEFT);
                self.place(&text, right - vec2(14.0, 0.0), Align2::RIGHT_CENTER, GOLD);
                self.icon(Icon::Next, right, 8.0);
            }
            Value::Plain => {}
            Value::Switch(on) => {
                let track = Rect::from_center_size(rect.center() - vec2(2.0, 0.0), vec2(46.0, 22.0));
                self.fill_downward(track, 11.0, if *on { [GOLD, ORANGE] } else { [INK, MOSS] });
                self.painter.rect_stroke(track, 11.0, Stroke::new(1.0, MUTED_GOLD), StrokeKind::Inside);
                let knob = track.center() + vec2(if *on { 12.0 } else { -12.0 }, 0.0);
                self.painter.circle(knob, 8.0, if *on { CREAM } else { FADED }, Stroke::new(1.0, UMBER));
            }
            Value::Steps(reading, share) => {
                self.icon(Icon::Previous, left, 8.0);
                self.icon(Icon::Next, right, 8.0);
                let lift = vec2(0.0, if share.is_some() { 5.0 } else { 0.0 });
                let reading = self.fitted_in(reading, theme::body(17.0), rect.size() - vec2(52.0, 3.0), Align::Center);
                self.place(&reading, rect.center() - lift, Align2::CENTER_CENTER, CREAM);
                if let Some(share) = share {
                    let track = Rect::from_min_max(left + vec2(18.0, 8.0), right + vec2(-18.0, 12.0));
                    self.painter.rect_filled(track, 2.0, MUTED_GOLD.gamma_multiply(0.3));
                    self.painter.rect_filled(track.with_max_x(track.left() + share * track.width()), 2.0, GOLD);
                }
            }
            Value::Pair(caps) => {
                for (column, (cap, half)) in caps.iter().zip(halves).enumerate() {
                    let lit = focused && column == self.menu.column && self.controls.device != Device::Touch;
                    let key = half.shrink2(vec2(5.0, 7.0));
                    let fill = if lit { GOLD } else { INK };
                    self.painter.rect(key, 6.0, fill, Stroke::new(1.0, MUTED_GOLD), StrokeKind::Inside);
                    let cap = self.fitted_in(cap, theme::body(16.0), key.size() + vec2(-4.0, 4.0), Align::Center);
                    self.place(&cap, key.center(), Align2::CENTER_CENTER, if lit { UMBER } else { CREAM });
                }
            }
        }
    }
}
