//! The offer of Mercy, and its card.

use egui::{Align, Align2, vec2};

use super::card::Card;
use crate::sim::sorrow::Sorrow;
use crate::ui::Canvas;
use crate::ui::emblem::Emblem;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CREAM, FADED};

const OFFER: &str = "This is hard, and you need not do it the hard way. With Mercy you are harder to wound, and more so after each fall.";
const TERMS: &str = "It locks nothing away. Its runs are marked and unranked, and you can switch it on or off at any time, on the Build page.";
const ANSWERS: [&str; 2] = ["Yes, please", "No, not now"];

pub fn card(run: &Sorrow) -> Card {
    let text = format!(
        "While it is on, {:.0}% of wounds are turned aside. That grows with each fall.",
        100.0 * run.mercy_share()
    );
    Card::new(Emblem::plain(Icon::Feather), "Mercy", if run.progress.mercy { "On" } else { "Off" }, &text)
        .noting("It locks nothing away. A run that has used it is marked and unranked.".into(), FADED)
}

/// Returns whether it was accepted, once it is answered.
pub fn offer(canvas: &mut Canvas<'_>) -> Option<bool> {
    let room = canvas.layout.safe.size();
    let (size, radius) = if room.y < 440.0 { (16.0, 0.0) } else { (19.0, 32.0) };
    let width = room.x.min(520.0);
    let [offer, terms] = [(OFFER, size), (TERMS, size - 3.0)]
        .map(|(text, size)| canvas.wrap(text, theme::body(size), width - 48.0, Align::Center));
    let words_at = 72.0 + 2.5 * radius;
    let buttons_at = words_at + offer.size().y + terms.size().y + 28.0;
    let modal = canvas.modal("mercy", vec2(width, buttons_at + 66.0));
    let down = |points: f32| modal.rect.center_top() + vec2(0.0, points);
    let button = vec2((width - 48.0) / 2.0, 46.0);
    let rects = [(Align2::RIGHT_TOP, -4.0), (Align2::LEFT_TOP, 4.0)]
        .map(|(anchor, aside)| anchor.anchor_size(down(buttons_at) + vec2(aside, 0.0), button));
    let choice = canvas.choose(&rects, false);
    canvas.faded(modal.shown, |canvas| {
        canvas.heading("Mercy", &modal, 27.0);
        if radius > 0.0 {
            canvas.emblem(&Emblem::plain(Icon::Feather), down(72.0 + radius), radius, 0.4);
        }
        let under = canvas.place(&offer, down(words_at), Align2::CENTER_TOP, CREAM).center_bottom();
        canvas.place(&terms, under + vec2(0.0, 10.0), Align2::CENTER_TOP, FADED);
        for (index, (answer, rect)) in ANSWERS.into_iter().zip(rects).enumerate() {
            canvas.button_face(answer, rect, canvas.emphasis(index, index == choice.focus));
        }
    });
    choice.picked.map(|index| index == 0)
}
