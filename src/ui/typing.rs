//! A line of text, typed on a keyboard or picked out of keys on the screen by pad, mouse or finger.

use egui::{Align, Align2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::theme::{self, CORAL, CREAM, FADED, GOLD, INK, MUTED_GOLD, UMBER};
use super::{Canvas, TOUCH_TARGET};
use crate::input::{Command, Device};

const NAME: &str = "typing";
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789.-:/";
const GAP: f32 = 2.0;
const PAD: f32 = 8.0;
const MAX_COLUMNS: usize = 11;

/// What has been typed so far.
#[derive(Default)]
pub struct Draft {
    pub text: String,
    /// The next letter from the screen's keys is a capital.
    pub is_shifted: bool,
    /// Why it was not taken, until it is changed.
    pub complaint: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Letter(char),
    Shift,
    Paste,
    Erase,
    Cancel,
    Done,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Typed {
    Done,
    Cancelled,
    WantsPaste,
}

pub struct Form<'a> {
    pub title: &'a str,
    pub help: &'a str,
    pub max_letters: usize,
}

impl Draft {
    fn press(&mut self, key: Key, max_letters: usize) {
        (self.is_shifted, self.complaint) = (key == Key::Shift && !self.is_shifted, None);
        match key {
            Key::Letter(letter) if self.text.chars().count() < max_letters => self.text.push(letter),
            Key::Letter(_) => self.complaint = Some(format!("There is room for only {max_letters} characters.")),
            Key::Erase => _ = self.text.pop(),
            _ => {}
        }
    }

    fn spoken(&self) -> Vec<String> {
        let text = if self.text.is_empty() { "The box is empty".into() } else { format!("Typed: {}", self.text) };
        [text].into_iter().chain(self.complaint.clone()).collect()
    }

    fn keys(&self) -> Vec<Key> {
        let letters = LETTERS.chars().map(|letter| if self.is_shifted { letter.to_ascii_uppercase() } else { letter });
        letters
            .chain([' '])
            .map(Key::Letter)
            .chain([Key::Shift, Key::Paste, Key::Cancel, Key::Erase, Key::Done])
            .collect()
    }
}

impl Canvas<'_> {
    pub fn typing(&mut self, form: &Form<'_>, draft: &mut Draft) -> Option<Typed> {
        let (safe, keys, stride) = (self.layout.safe, draft.keys(), TOUCH_TARGET + GAP);
        let (done, small) = (keys.len() - 1, keys.len() - 3);
        let columns = (((safe.width() - 2.0 * PAD + GAP) / stride) as usize).clamp(1, MAX_COLUMNS);
        let rows = small.div_ceil(columns) + 1;
        let head = (safe.height() - rows as f32 * stride - PAD).clamp(52.0, 132.0);
        let width = safe.width().min(columns as f32 * (stride + 6.0) + 2.0 * PAD);
        self.open_on(NAME, if self.controls.device == Device::Pad { 0 } else { done });
        let modal = self.modal(NAME, vec2(width, head + rows as f32 * stride + PAD));

        let (inner, top) = (modal.rect.x_range().shrink(PAD), modal.rect.top() + head);
        let cell = |column: usize, columns: usize, row: usize| {
            let step = vec2((inner.span() + GAP) / columns as f32, stride);
            Rect::from_min_size(pos2(inner.min, top) + step * vec2(column as f32, row as f32), step - Vec2::splat(GAP))
        };
        let rects = (0..small).map(|index| cell(index % columns, columns, index / columns));
        let rects: Vec<Rect> = rects.chain([0, 1, 2].map(|column| cell(column, 3, rows - 1))).collect();
        for command in self.commands() {
            match *command {
                Command::Letter(letter) => draft.press(Key::Letter(letter), form.max_letters),
                Command::Erase => draft.press(Key::Erase, form.max_letters),
                _ => continue,
            }
            // So that Enter finishes what a keyboard typed.
            self.menu.focus = if self.controls.device == Device::Pad { self.menu.focus } else { done };
        }
        self.faded(modal.shown, |canvas| {
            let choice = canvas.choose(&rects, false);
            for (index, (key, rect)) in keys.iter().zip(&rects).enumerate() {
                canvas.key_face(*key, *rect, canvas.emphasis(index, index == choice.focus));
            }
            canvas.introduce(|| form.help.into());
            canvas.speak_page(form.title, || draft.spoken());
            canvas.typed_line(form, draft, Rect::from_x_y_ranges(inner, modal.rect.top()..=top));
            let pasted = canvas.commands().contains(&Command::Paste).then_some(Key::Paste);
            match pasted.or(choice.picked.map(|index| keys[index]))? {
                Key::Cancel => Some(Typed::Cancelled),
                Key::Done => Some(Typed::Done),
                Key::Paste => Some(Typed::WantsPaste),
                key => {
                    draft.press(key, form.max_letters);
                    None
                }
            }
        })
    }

    fn key_face(&self, key: Key, rect: Rect, lit: f32) {
        let is_pad = self.controls.device == Device::Pad;
        let (label, size) = match key {
            Key::Cancel => return self.button_face(if is_pad { "B: Cancel" } else { "Cancel" }, rect, lit),
            Key::Erase => return self.button_face(if is_pad { "Y: Erase" } else { "Erase" }, rect, lit),
            Key::Done => return self.button_face("Done", rect, lit),
            Key::Letter(' ') => ("Space".into(), 14.0),
            Key::Letter(letter) => (letter.to_string(), 21.0),
            Key::Shift => ("Shift".into(), 14.0),
            Key::Paste => ("Paste".into(), 14.0),
        };
        // A voice passes over a lone mark.
        self.name(rect, || match key {
            Key::Letter('.') => "Dot".into(),
            Key::Letter('-') => "Hyphen".into(),
            Key::Letter(':') => "Colon".into(),
            Key::Letter('/') => "Slash".into(),
            _ => label.clone(),
        });
        self.button_face("", rect, lit);
        self.text(&label, theme::body(size), rect.center(), Align2::CENTER_CENTER, CREAM.lerp_to_gamma(UMBER, lit));
    }

    /// The text in its box, under as much of the title and the help as there is room for.
    fn typed_line(&self, form: &Form<'_>, draft: &Draft, room: Rect) {
        let is_roomy = room.height() > 110.0;
        let field = Rect::from_x_y_ranges(
            room.x_range(),
            room.bottom() - if is_roomy { 46.0 } else { 34.0 }..=room.bottom() - 5.0,
        );
        let (line, colour) = draft.complaint.as_deref().map_or((form.help, FADED), |complaint| (complaint, CORAL));
        if is_roomy {
            self.text(form.title, theme::title(22.0), room.center_top() + vec2(0.0, 27.0), Align2::CENTER_CENTER, GOLD);
            let line = self.wrap(line, theme::body(14.5), room.width() - 8.0, Align::Center);
            self.place(
                &line,
                pos2(room.center().x, (room.top() + 40.0 + field.top()) / 2.0),
                Align2::CENTER_CENTER,
                colour,
            );
        } else {
            let (line, colour) = if draft.complaint.is_some() { (line, colour) } else { (form.title, GOLD) };
            let line = self.fitted(line, theme::body(15.0), room.width());
            self.place(
                &line,
                pos2(room.center().x, (room.top() + field.top()) / 2.0 + 1.0),
                Align2::CENTER_CENTER,
                colour,
            );
        }
        self.painter.rect(field, 8.0, INK, Stroke::new(1.0, MUTED_GOLD), StrokeKind::Inside);
        // A long text slides left, so that its end stays in view.
        let text = self.wrap(&draft.text, theme::body(20.0), f32::INFINITY, Align::LEFT);
        let end = (field.left() + 12.0 + text.size().x).min(field.right() - 12.0);
        let corner = pos2(end - text.size().x, field.center().y - text.size().y / 2.0);
        self.painter.with_clip_rect(field.shrink(4.0)).galley(corner, text, CREAM);
        self.painter.vline(end + 2.0, field.y_range().shrink(0.22 * field.height()), Stroke::new(1.5, GOLD));
    }
}
