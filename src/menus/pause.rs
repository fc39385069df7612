//! The pause menu, and the wait for a mode to download.

use egui::{Align, Align2, vec2};
use strum::VariantArray;

use super::history::way_back;
use super::{Context, Page, UiAction};
use crate::achievements::has_achievements;
use crate::action::RunAction;
use crate::ui::theme::{self, CREAM};
use crate::ui::{Buttons, Canvas};

const HEAD: f32 = 78.0;
const FOOT: f32 = 46.0;

pub fn show(context: &Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let watching = context.playing.is_none();
    let left = context.playing.and_then(|playing| context.unfinished.left_for(playing, context.mode.name));
    let left = left.map(|(id, record)| (way_back(record), UiAction::Resume(id)));
    let mut items = vec![("Resume", UiAction::CloseMenus)];
    if watching {
        items.extend([("Take over", UiAction::TakeOver), ("Stop watching", UiAction::StopWatching)]);
        items.extend(
            RunAction::VARIANTS[1..].iter().map(|run_action| (run_action.label(), UiAction::Do(*run_action, None))),
        );
        items.extend([("Moments", UiAction::Open(Page::Moments)), ("Home", UiAction::Open(Page::Home))]);
    } else {
        items.extend([("New run", UiAction::NewRun), ("Home and modes", UiAction::Open(Page::Home))]);
    }
    items.push(("Daily Challenge", UiAction::Open(Page::Daily)));
    items.extend([("Options", UiAction::Open(Page::Options)), ("History", UiAction::Open(Page::History))]);
    let has_progress = !watching && has_achievements(context.mode.name);
    items.extend(has_progress.then_some(("Progress", UiAction::Open(Page::Progress))));
    items.extend(left.as_ref().map(|(label, action)| (label.as_str(), *action)));
    if !watching {
        let pages = [("Mods", Page::Mods), ("Seed", Page::Seed), ("Share", Page::Share(None))];
        items.extend(pages.map(|(label, page)| (label, UiAction::Open(page))));
    }
    items.extend(context.capabilities.quit.then_some(("Quit", UiAction::Quit)));

    let labels: Vec<&str> = items.iter().map(|(label, _)| *label).collect();
    let room = canvas.layout.safe.size();
    let fits = |columns: &usize| Buttons { labels: &labels, columns: *columns }.height() + HEAD + FOOT <= room.y;
    let buttons = Buttons { labels: &labels, columns: (1..5).find(fits).unwrap_or(5) };
    let width = (200.0 + 130.0 * buttons.columns as f32).min(room.x);
    let modal = canvas.modal("pause", vec2(width, HEAD + buttons.height() + FOOT));
    canvas.faded(modal.shown, |canvas| {
        canvas.heading(if watching { "Replay" } else { "Paused" }, &modal, 28.0);
        let prompts = ["Enter to choose  ·  Esc to resume", "A to choose  ·  Start to resume", "Tap to choose"];
        canvas.prompt(&modal, if context.cannot_save { ["Progress cannot be saved"; 3] } else { prompts });
        canvas.buttons(&buttons, modal.rect.center_top() + vec2(0.0, HEAD), width - 56.0).map(|picked| items[picked].1)
    })
}

/// `title` is the mode's.
pub fn show_download(title: &str, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let (width, buttons) = (canvas.layout.safe.width().min(380.0), Buttons { labels: &["Cancel"], columns: 1 });
    let line = canvas.wrap(&format!("{title} is on its way."), theme::body(18.0), width - 48.0, Align::Center);
    let buttons_at = HEAD + line.size().y + 16.0;
    let modal = canvas.modal("download", vec2(width, buttons_at + buttons.height() + FOOT));
    let down = |points: f32| modal.rect.center_top() + vec2(0.0, points);
    canvas.faded(modal.shown, |canvas| {
        canvas.heading("Downloading…", &modal, 26.0);
        canvas.place(&line, down(HEAD), Align2::CENTER_TOP, CREAM);
        canvas.prompt(&modal, ["Esc to cancel", "B to cancel", ""]);
        canvas.buttons(&buttons, down(buttons_at), width - 56.0).map(|_| UiAction::Back)
    })
}
