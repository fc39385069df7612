//! The end of a race: the two runs side by side, and the lead at each room.

use std::cmp::{Ordering, Reverse};

use egui::{Align, Align2, Rect, Stroke, pos2, vec2};

use super::history::{about, ending, place};
use super::{Context, UiAction};
use crate::action::Share;
use crate::replay::Splits;
use crate::sim::{About, TICKS_A_SECOND};
use crate::store::Record;
use crate::text::{duration, grouped};
use crate::ui::theme::{self, CORAL, CREAM, CYAN, FADED, GOLD, MUTED_GOLD};
use crate::ui::{Buttons, Canvas};

const ACTIONS: [(&str, UiAction); 4] = [
    ("Send it back", UiAction::Share(Share::Challenge, None)),
    ("Race again", UiAction::RaceAgain),
    ("Watch rival", UiAction::WatchRival),
    ("Close", UiAction::Back),
];

/// In each pair, the player's comes first.
#[derive(Clone, Copy)]
pub struct Scorecard<'a> {
    pub runs: [&'a Record; 2],
    pub splits: [&'a Splits; 2],
    pub rival: &'a str,
}

/// Such as "2.4 s ahead". `lead` is in ticks.
pub fn lead_in_words(lead: i64, about: About) -> String {
    let (ticks, side) = (lead.unsigned_abs() as u32, if lead > 0 { "ahead" } else { "behind" });
    match (about.is_turn_based(), ticks / about.ticks_a_step) {
        (true, 0) | (false, ..5) => "even".into(),
        (true, 1) => format!("1 turn {side}"),
        (true, turns) => format!("{turns} turns {side}"),
        (false, _) if ticks < 60 * TICKS_A_SECOND => format!("{:.1} s {side}", ticks as f32 / TICKS_A_SECOND as f32),
        (false, _) => format!("{} {side}", duration(ticks)),
    }
}

impl Scorecard<'_> {
    /// As a board ranks them: by score, and the faster wins a tie.
    fn verdict(&self) -> &'static str {
        let [own, rival] = self.runs.map(|run| (run.score, Reverse(run.ticks)));
        match own.cmp(&rival) {
            Ordering::Greater => "You win the race",
            Ordering::Less => "Your rival wins",
            Ordering::Equal => "A dead heat",
        }
    }

    fn rows(&self) -> Vec<(&'static str, [String; 2])> {
        let about = about(self.runs[0]);
        let each = |figure: &dyn Fn(&Record) -> String| self.runs.map(figure);
        let time = match about.is_turn_based() {
            true => ("Turns", each(&|run| grouped((run.ticks / about.ticks_a_step).into()))),
            false => ("Time", each(&|run| duration(run.ticks))),
        };
        vec![
            ("", ["You".into(), self.rival.into()]),
            (about.score_name, each(&|run| grouped(run.score))),
            (about.depth_name, each(&|run| place(run).unwrap_or_else(|| run.depth.to_string()))),
            time,
            ("Level", each(&|run| run.level.to_string())),
        ]
    }

    /// At each depth after the start that both reached.
    fn leads(&self) -> Vec<i64> {
        let [own, rival] = self.splits;
        own.0.iter().skip(1).filter_map(|split| own.lead_over(rival, split.depth)).collect()
    }
}

pub fn show(context: &Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let Some(card) = context.race else { return Some(UiAction::Back) };
    let (room, rows, leads) = (canvas.layout.safe.size(), card.rows(), card.leads());
    let (width, is_short) = (room.x.min(560.0), room.y < 480.0);
    let buttons = Buttons { labels: &ACTIONS.map(|(label, _)| label), columns: 3 };
    let (head, stride, size) = if is_short { (54.0, 21.0, 16.0) } else { (76.0, 29.0, 20.0) };
    let endings_at = head + stride * rows.len() as f32;
    let chart_at = endings_at + if is_short { 0.0 } else { 64.0 };
    let spare = room.y - chart_at - buttons.height() - 24.0;
    let chart_height = if leads.is_empty() || spare < 56.0 { 0.0 } else { spare.min(96.0) };
    let buttons_at = chart_at + chart_height + 10.0;
    let modal = canvas.modal("race", vec2(width, buttons_at + buttons.height() + 14.0));
    let (inner, top) = (modal.rect.x_range().shrink(20.0), modal.rect.top());
    let (columns, column_width) = ([0.41, 0.8].map(|share| inner.min + share * inner.span()), 0.38 * inner.span());
    canvas.faded(modal.shown, |canvas| {
        canvas.heading(card.verdict(), &modal, if is_short || width < 400.0 { 22.0 } else { 28.0 });
        for (index, (name, figures)) in rows.iter().enumerate() {
            let y = top + head + stride * (index as f32 + 0.5);
            canvas.text(name, theme::title(0.68 * size), pos2(inner.min, y), Align2::LEFT_CENTER, FADED);
            for (figure, x) in figures.iter().zip(columns) {
                let text = canvas.fitted(figure, theme::body(size), column_width);
                canvas.place(&text, pos2(x, y), Align2::CENTER_CENTER, if index == 0 { GOLD } else { CREAM });
            }
            canvas.painter.hline(inner, y + stride / 2.0, Stroke::new(1.0, MUTED_GOLD.gamma_multiply(0.25)));
        }
        for (run, x) in card.runs.into_iter().zip(columns).filter(|_| !is_short) {
            let text = canvas.fitted_in(ending(run), theme::body(14.5), vec2(column_width, 58.0), Align::Center);
            canvas.place(&text, pos2(x, top + endings_at + 4.0), Align2::CENTER_TOP, FADED);
        }
        if chart_height > 0.0 {
            let rect = Rect::from_x_y_ranges(inner, top + chart_at..=top + chart_at + chart_height);
            show_leads(&leads, about(card.runs[0]), rect, canvas);
        }
        canvas.buttons(&buttons, pos2(inner.center(), top + buttons_at), inner.span()).map(|picked| ACTIONS[picked].1)
    })
}

/// A bar for each room: up where the player was ahead, and down where they were behind.
fn show_leads(leads: &[i64], about: About, rect: Rect, canvas: &Canvas<'_>) {
    let (last, most) = (leads[leads.len() - 1], leads.iter().map(|lead| lead.abs()).max().unwrap_or(0).max(1));
    let caption = format!("Your lead by {}, ending {}", about.depth_name.to_lowercase(), lead_in_words(last, about));
    let caption = canvas.fitted(&caption, theme::body(14.5), rect.width());
    let bars = rect.with_min_y(canvas.place(&caption, rect.center_top(), Align2::CENTER_TOP, FADED).bottom() + 2.0);
    let stride = (bars.width() / leads.len() as f32).min(34.0);
    for (index, lead) in leads.iter().enumerate() {
        let foot = bars.center() + vec2(stride * (index as f32 - leads.len() as f32 / 2.0 + 0.15), 0.0);
        let bar =
            Rect::from_two_pos(foot, foot + vec2(0.7 * stride, -bars.height() / 2.0 * *lead as f32 / most as f32));
        canvas.painter.rect_filled(bar, 2.0, if *lead > 0 { CYAN } else { CORAL });
    }
    canvas.painter.hline(bars.x_range(), bars.center().y, Stroke::new(1.0, MUTED_GOLD));
}
