//! The screen at the end of a run, with what can be done next.

use egui::{Align2, Color32, vec2};
use strum::VariantArray;

use crate::action::{RunAction, ViewAction};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CREAM};
use crate::ui::{Buttons, Canvas};

const BADGE_WIDTH: f32 = 48.0;

pub struct Ending<'a> {
    pub title: &'a str,
    pub line: &'a str,
    pub tallies: &'a [(&'a str, String, Color32)],
    /// What the hero gathered, and how many of each.
    pub badges: &'a [(Icon, u32)],
    pub next: &'a str,
}

impl Ending<'_> {
    pub fn show(&self, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
        let mut items = vec![(self.next, ViewAction::NewRun)];
        items.extend(canvas.is_daily.then_some(("Leaderboard", ViewAction::ShowBoard)));
        items.extend(RunAction::VARIANTS.iter().map(|action| (action.label(), ViewAction::Do(*action))));
        items.push(("Menu", ViewAction::OpenMenu));
        let labels: Vec<&str> = items.iter().map(|(label, _)| *label).collect();

        let room = canvas.layout.safe.size();
        let short = room.y < 480.0;
        let (width, gap) =
            if short { (room.x.min(120.0 * (labels.len() - 1) as f32), 9.0) } else { (room.x.min(480.0), 16.0) };
        let buttons =
            Buttons { labels: &labels, columns: if short { labels.len() - 1 } else { 2 + usize::from(width > 400.0) } };
        let (title_size, tallies_height) =
            ((width / 13.5).min(if short { 23.0 } else { 30.0 }).round(), canvas.layout.panels[2].height());
        let line_at = 1.85 * title_size + 17.0 + gap;
        let tallies_at = line_at + 9.0 + gap;
        let badges_at = tallies_at + tallies_height + gap;
        let buttons_at = badges_at + if self.badges.is_empty() { 0.0 } else { 24.0 + gap };
        let modal = canvas.modal("death", vec2(width, buttons_at + buttons.height() + 41.0));
        let down = |points: f32| modal.rect.center_top() + vec2(0.0, points);
        canvas.faded(modal.shown, |canvas| {
            canvas.heading(self.title, &modal, title_size);
            let line = canvas.fitted(self.line, theme::body(20.0), width - 30.0);
            canvas.place(&line, down(line_at), Align2::CENTER_CENTER, CREAM);
            let size = vec2((110.0 * self.tallies.len() as f32).min(width - 48.0), tallies_height);
            canvas.tallies(Align2::CENTER_TOP.anchor_size(down(tallies_at), size), self.tallies);
            let stride = BADGE_WIDTH.min((width - 30.0) / self.badges.len() as f32);
            for (index, (icon, count)) in self.badges.iter().enumerate() {
                let at =
                    down(badges_at + 12.0) + vec2(stride * (index as f32 - (self.badges.len() - 1) as f32 / 2.0), 0.0);
                canvas.icon(*icon, at - vec2(10.0, 0.0), 12.0);
                canvas.text(&format!("×{count}"), theme::body(14.0), at + vec2(4.0, 4.0), Align2::LEFT_CENTER, CREAM);
            }
            canvas.prompt(&modal, ["Enter to choose", "A to choose", ""]);
            canvas.buttons(&buttons, down(buttons_at), width - 40.0).map(|picked| items[picked].1)
        })
    }
}
