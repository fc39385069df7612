//! The win, and the choice that follows it: to end the run, or to go on down.

use egui::{Align, Align2, Rect, vec2};

use super::crest::{Crest, FULL_HEIGHT};
use super::ui_state::{Order, UiState};
use crate::sim::descent::{Command, Prompt, Sight, Subject, capitalised};
use crate::ui::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CREAM, FADED, GOLD};

const GAP: f32 = 10.0;
const WORDS_HEIGHT: f32 = 56.0;
const CARD_HEIGHT: f32 = 96.0;

pub fn show(sight: &Sight, prompt: &Prompt, seconds: f32, ui: &mut UiState, canvas: &mut Canvas<'_>) {
    let (safe, is_tall) = (canvas.layout.safe, canvas.layout.is_portrait());
    let cards_height = if is_tall { 2.0 * CARD_HEIGHT + GAP } else { CARD_HEIGHT };
    let size = safe.size().min(vec2(700.0, FULL_HEIGHT + WORDS_HEIGHT + cards_height + GAP));
    // Going on gives nothing up, and ending cannot be undone.
    let goes_on = |subject: Subject| matches!(subject, Subject::GoOn(true));
    canvas.open_on("prompt", prompt.options.iter().position(|option| goes_on(option.subject)).unwrap_or(0));
    canvas.zones.buttons.clear();
    let modal = canvas.bare_modal("prompt", Rect::from_center_size(safe.center(), size));
    let (above, row) = modal.rect.split_top_bottom_at_y(modal.rect.bottom() - cards_height);
    let (head, words) = above.split_top_bottom_at_y(above.bottom() - WORDS_HEIGHT - GAP);
    let card = if is_tall { vec2(row.width(), CARD_HEIGHT) } else { vec2((row.width() - GAP) / 2.0, CARD_HEIGHT) };
    let cards = [Align2::LEFT_TOP, Align2::RIGHT_BOTTOM].map(|corner| corner.align_size_within_rect(card, row));

    let choice = canvas.choose(&cards, true);
    canvas.faded(modal.shown, |canvas| {
        let crest = Crest { title: &prompt.title, rect: head, seconds };
        crest.draw_glory(sight, canvas);
        crest.draw(sight, canvas);
        let story = format!("{}. {}", sight.tables().rules.victory, prompt.text);
        let story = canvas.fitted_in(&story, theme::body(20.0), vec2(words.width(), WORDS_HEIGHT), Align::Center);
        canvas.place(&story, words.center(), Align2::CENTER_CENTER, CREAM);
        for (index, (option, card)) in prompt.options.iter().zip(cards).enumerate() {
            let lit = canvas.emphasis(index, index == choice.focus);
            canvas.row_face(card, lit);
            let icon = if goes_on(option.subject) { Icon::Stairs } else { Icon::Sun };
            canvas.icon(icon, card.left_center() + vec2(36.0, 0.0), 20.0 + 3.0 * lit);
            let text = Rect::from_min_max(card.min + vec2(72.0, 10.0), card.max - vec2(10.0, 6.0));
            let label = canvas.fitted(&option.label, theme::title(19.0), text.width());
            let label = canvas.place(&label, text.min, Align2::LEFT_TOP, CREAM.lerp_to_gamma(GOLD, lit));
            let (detail, room) = (capitalised(format!("{}.", option.detail)), text.with_min_y(label.bottom()));
            let detail = canvas.fitted_in(&detail, theme::body(16.0), room.size(), Align::LEFT);
            canvas.place(&detail, room.min, Align2::LEFT_TOP, FADED.lerp_to_gamma(CREAM, lit));
        }
    });
    choice.picked.into_iter().for_each(|index| ui.give(Order::Do(Command::Choose(index as u8))));
}
