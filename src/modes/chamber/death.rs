//! The "The run ends here" modal.

use egui::{Align2, vec2};

use super::boon_cards::card;
use crate::modes::Answer;
use crate::sim::chamber::{Boon, Chamber};
use crate::sim::{Run, TICKS_A_SECOND};
use crate::ui::Canvas;
use crate::ui::theme::{self, CREAM, GOLD};

const BOON_WIDTH: f32 = 52.0;

pub fn show(run: &Chamber, canvas: &mut Canvas<'_>) -> Option<Answer> {
    let boons: Vec<(Boon, u32)> = Boon::ALL.into_iter().zip(run.boons).filter(|(_, count)| *count > 0).collect();
    let (width, boons_height) = (canvas.layout.safe.width().min(460.0), if boons.is_empty() { 0.0 } else { 38.0 });
    let tallies_height = canvas.layout.panels[2].height();
    let below_tallies = 126.0 + tallies_height;
    let modal = canvas.modal("death", vec2(width, below_tallies + boons_height + 100.0));
    let down = |points: f32| modal.rect.center_top() + vec2(0.0, points);
    canvas.faded(modal.shown, |canvas| {
        canvas.heading("The run ends here", &modal, (width / 13.5).min(30.0).round());
        let reached = format!("You reached room {} at level {}.", run.room, run.level);
        canvas.text(&reached, theme::body(20.0), down(94.0), Align2::CENTER_CENTER, CREAM);

        let seconds = run.ticks() / TICKS_A_SECOND;
        let figures =
            [("Gold", run.gold.to_string(), GOLD), ("Time", format!("{}:{:02}", seconds / 60, seconds % 60), CREAM)];

        canvas.tallies(Align2::CENTER_TOP.anchor_size(down(117.0), vec2(240.0, tallies_height)), &figures);
        for (index, (boon, count)) in boons.iter().enumerate() {
            let at =
                down(below_tallies + 16.0) + vec2(BOON_WIDTH * (index as f32 - (boons.len() - 1) as f32 / 2.0), 0.0);
            canvas.icon(card(*boon).icon, at - vec2(10.0, 0.0), 12.0);
            canvas.text(&format!("×{count}"), theme::body(14.0), at + vec2(4.0, 4.0), Align2::LEFT_CENTER, CREAM);
        }
        canvas.prompt(&modal, ["Press Enter", "Press A", ""]);
        canvas.buttons(&["Start a new run"], down(below_tallies + boons_height + 8.0), 240.0).map(|_| Answer::NewRun)
    })
}
