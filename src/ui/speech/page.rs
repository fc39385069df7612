//! Reads the open menu, and the names of the controls, off the record of a frame.

use egui::Rect;
use glam::ivec2;

use super::wording::{COMPASS, readable, sentences};
use crate::input::{Command, Controls};
use crate::ui::drawn::{Drawn, Layer, Text};

/// Something that a screen reader can press.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub name: String,
    pub press: Press,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Tap(Rect),
    /// It has no place on the screen.
    Command(Command),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub menu: &'static str,
    pub title: String,
    pub introduction: String,
    pub body: Vec<String>,
    /// These three are of the item in focus, if there is one.
    pub item: String,
    pub place: Option<[usize; 2]>,
    pub details: Vec<String>,
}

fn size_of_type(text: &Text) -> f32 {
    text.galley.job.sections.first().map_or(0.0, |section| section.format.font_id.size)
}

impl Drawn {
    fn name_of(&self, rect: Rect) -> String {
        if let Some((_, name)) = self.transcript.names.iter().rfind(|(named, _)| *named == rect) {
            return readable(name);
        }
        let inside = || self.texts.iter().filter(|text| rect.contains(text.ink.center()));
        // The HUD's text may lie under a modal's control.
        let is_in_modal = inside().any(|text| text.layer == Layer::Modal);
        let own = inside().filter(|text| text.layer != Layer::Hidden && (text.layer == Layer::Modal) == is_in_modal);
        readable(&Vec::from_iter(own.map(|text| text.galley.text())).join(", "))
    }

    /// A screen reader keeps swipes for itself, so on a grid each step is offered as a control too.
    pub fn controls(&self, controls: &Controls) -> Vec<Control> {
        let steps = COMPASS.iter().filter(|_| controls.context.is_grid()).map(|(name, [x, y])| Control {
            name: format!("Step {name}"),
            press: Press::Command(Command::Step { way: ivec2(*x, *y), repeated: false }),
        });
        let buttons = controls.zones.buttons.iter();
        buttons.map(|rect| Control { name: self.name_of(*rect), press: Press::Tap(*rect) }).chain(steps).collect()
    }

    /// The largest title, and the rest of the text that is in no control. A figure joins the word over it.
    fn title_and_body(&self, menu: &str, buttons: &[Rect]) -> (String, Vec<String>) {
        if self.modal.is_none() {
            return (menu.into(), buttons.iter().map(|button| self.name_of(*button)).collect());
        }
        let is_loose = |text: &&Text| {
            // A count such as "×3" belongs to a picture.
            text.layer == Layer::Modal
                && !text.galley.text().starts_with('×')
                && buttons.iter().all(|button| !button.contains(text.ink.center()))
        };
        let mut loose = Vec::from_iter(self.texts.iter().filter(is_loose));
        let titles = (0..loose.len()).rev().filter(|index| loose[*index].is_title());
        let title = titles.max_by(|a, b| size_of_type(loose[*a]).total_cmp(&size_of_type(loose[*b])));
        let title = title.map_or(menu, |index| loose.remove(index).galley.text()).into();
        let mut body: Vec<String> = Vec::new();
        for line in loose.iter().map(|text| text.galley.text()) {
            let is_figure = line.starts_with(|first: char| first.is_ascii_digit()) && !line.contains(' ');
            match body.last_mut().filter(|name| is_figure && !name.contains(' ')) {
                Some(name) => *name += &format!(" {line}"),
                None => body.push(line.into()),
            }
        }
        (title, body)
    }

    pub(super) fn page(&self, menu: &'static str, buttons: &[Rect]) -> Page {
        let (transcript, focus) = (&self.transcript, self.transcript.focus.as_ref());
        let (title, mut body) = transcript.page.clone().unwrap_or_else(|| self.title_and_body(menu, buttons));
        let item = focus.map_or(String::new(), |focus| self.name_of(focus.rect));
        let mut details = focus.map_or(Vec::new(), |focus| focus.details.clone());
        // A card is headed by the name of its item.
        let is_heading = |line: &String| item.split([',', '.']).next() == Some(line.as_str());
        body.retain(|line| !is_heading(line));
        details.drain(..usize::from(details.first().is_some_and(is_heading)));
        let (introduction, place) = (transcript.introduction.clone(), focus.map(|focus| focus.place));
        Page { menu, title, introduction, body, item, place, details }
    }
}

/// From the first line that differs.
fn changed(before: &[String], now: &[String]) -> String {
    sentences(&now[before.iter().zip(now).take_while(|(before, now)| before == now).count()..])
}

impl Page {
    fn focus(&self) -> String {
        let place = self.place.filter(|[_, count]| *count > 1);
        let place = place.map_or(String::new(), |[index, count]| format!("{} of {count}", index + 1));
        sentences(&[&self.item, &place, &sentences(&self.details)])
    }

    pub fn in_full(&self) -> String {
        sentences(&[&self.title, &self.introduction, &sentences(&self.body), &self.focus()])
    }

    /// What one who has heard `before` has yet to hear.
    pub fn since(&self, before: &Self) -> String {
        if (self.menu, &self.title) != (before.menu, &before.title) {
            return self.in_full();
        }
        let body = changed(&before.body, &self.body);
        match self.place == before.place {
            false => sentences(&[&self.focus(), &body]),
            true if self.item != before.item => {
                sentences(&[&self.item, &changed(&before.details, &self.details), &body])
            }
            true => sentences(&[&changed(&before.details, &self.details), &body]),
        }
    }
}
