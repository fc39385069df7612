//! The screen at the end of a run, with what can be done next.

use egui::{Align, Align2, Color32, Rect, vec2};
use strum::VariantArray;

use crate::action::{RunAction, ViewAction};
use crate::ui::emblem::Emblem;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CREAM, GOLD};
use crate::ui::{Buttons, Canvas, ModeCard, TOUCH_TARGET};

/// The least and the most that a badge takes of its row.
const BADGE_WIDTH: [f32; 2] = [42.0, 48.0];
const BADGE_HEIGHT: f32 = 26.0;
/// Under the buttons, with a prompt there and without.
const FOOT: [f32; 2] = [41.0, 14.0];
const INVITATION_HEIGHT: f32 = 28.0;
const CARD_GAP: f32 = 7.0;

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
        self.show_with_build("", &[], canvas)
    }

    /// `terms` is a short line on how the run was played, over the emblems of its build.
    pub fn show_with_build(&self, terms: &str, build: &[Emblem], canvas: &mut Canvas<'_>) -> Option<ViewAction> {
        let mut items = vec![(self.next, ViewAction::NewRun)];
        items.extend(canvas.is_daily.then_some(("Leaderboard", ViewAction::ShowBoard)));
        items.extend(canvas.is_race.then_some(("Race result", ViewAction::ShowRace)));
        items.extend(RunAction::VARIANTS.iter().map(|action| (action.label(), ViewAction::Do(*action))));
        items.push(("Home", ViewAction::GoHome));
        let labels: Vec<&str> = items.iter().map(|(label, _)| *label).collect();

        let room = canvas.layout.safe.size();
        let short = room.y < 480.0;
        // On a small screen the other modes matter more to a new player than the figures of their first run.
        let cards = std::mem::take(&mut canvas.untried_modes);
        let badges = if cards.is_empty() || room.y > 600.0 { self.badges } else { &[] };
        let has_tallies = cards.is_empty() || room.y > 330.0;
        let (width, gap) =
            if short { (room.x.min(120.0 * (labels.len() - 1) as f32), 9.0) } else { (room.x.min(480.0), 16.0) };
        let buttons =
            Buttons { labels: &labels, columns: if short { labels.len() - 1 } else { 2 + usize::from(width > 400.0) } };
        let (title_size, tallies_height) =
            ((width / 13.5).min(if short { 23.0 } else { 30.0 }).round(), canvas.layout.panels[2].height());
        let line_room = vec2(width - 30.0, if short { 0.0 } else { 46.0 });
        let line = canvas.fitted_in(self.line, theme::body(20.0), line_room, Align::Center);
        let line_height = (line.size().y - 9.0).max(18.0);
        let line_at = 1.85 * title_size + 8.0 + gap + line_height / 2.0;
        let tallies_at = line_at + line_height / 2.0 + gap;
        let badges_at = tallies_at + if has_tallies { tallies_height + gap } else { 0.0 };
        let badge_rows = badges.len().div_ceil((((width - 30.0) / BADGE_WIDTH[0]) as usize).max(1));
        let terms_at = badges_at + if badge_rows == 0 { 0.0 } else { BADGE_HEIGHT * badge_rows as f32 - 2.0 + gap };
        let build_at = terms_at + if terms.is_empty() { 0.0 } else { 6.0 + gap };
        let most_in_a_row = match room.y {
            ..330.0 => 64,
            ..540.0 => 24,
            _ => 13,
        };
        let build_rows = build.len().div_ceil(most_in_a_row);
        let build_columns = build.len().div_ceil(build_rows.max(1)).max(1);
        let stride = ((width - 30.0) / build_columns as f32).min(if short { 26.0 } else { 38.0 });
        let buttons_at = build_at + if build.is_empty() { 0.0 } else { stride * build_rows as f32 - 2.0 + gap };
        let cards_at = buttons_at + buttons.height() + INVITATION_HEIGHT;
        let card_height = (room.y - cards_at - FOOT[1]).clamp(TOUCH_TARGET, if short { 96.0 } else { 150.0 });
        let end = if cards.is_empty() { buttons_at + buttons.height() } else { cards_at + card_height };
        let has_prompt = end + FOOT[0] <= room.y;
        let modal = canvas.modal("death", vec2(width, end + FOOT[usize::from(!has_prompt)]));
        let down = |points: f32| modal.rect.center_top() + vec2(0.0, points);
        canvas.faded(modal.shown, |canvas| {
            canvas.heading(self.title, &modal, title_size);
            canvas.place(&line, down(line_at), Align2::CENTER_CENTER, CREAM);
            let size = vec2((110.0 * self.tallies.len() as f32).min(width - 48.0), tallies_height);
            if has_tallies {
                canvas.tallies(Align2::CENTER_TOP.anchor_size(down(tallies_at), size), self.tallies);
            }
            for (row, badges) in badges.chunks(badges.len().div_ceil(badge_rows.max(1)).max(1)).enumerate() {
                show_badges(badges, down(badges_at + 12.0 + BADGE_HEIGHT * row as f32), width - 30.0, canvas);
            }
            if !terms.is_empty() {
                let terms = canvas.fitted(terms, theme::body(15.0), width - 30.0);
                canvas.place(&terms, down(terms_at + 3.0), Align2::CENTER_CENTER, GOLD);
            }
            for (row, emblems) in build.chunks(build_columns).enumerate() {
                for (column, emblem) in emblems.iter().enumerate() {
                    let cell = vec2(column as f32 - (emblems.len() - 1) as f32 / 2.0, row as f32 + 0.5);
                    canvas.emblem(emblem, down(build_at) + cell * stride, 0.43 * stride, 0.0);
                }
            }
            if has_prompt {
                canvas.prompt(&modal, ["Enter to choose", "A to choose", ""]);
            }
            let row = Align2::CENTER_TOP.anchor_size(down(cards_at), vec2(width - 40.0, card_height));
            let picked = show_choices(&buttons, down(buttons_at), &cards, row, canvas)?;
            let modes = cards.iter().map(|card| ViewAction::EnterMode(card.name));
            items.iter().map(|(_, action)| *action).chain(modes).nth(picked)
        })
    }
}

/// The buttons, and after them the cards side by side in `row`.
fn show_choices(
    buttons: &Buttons<'_>,
    top: egui::Pos2,
    cards: &[ModeCard],
    row: Rect,
    canvas: &mut Canvas<'_>,
) -> Option<usize> {
    if cards.is_empty() {
        return canvas.buttons(buttons, top, row.width());
    }
    let at = row.center_top() - vec2(0.0, INVITATION_HEIGHT / 2.0 - 1.0);
    canvas.text("There are two more ways to play", theme::body(16.0), at, Align2::CENTER_CENTER, CREAM);
    let size = vec2((row.width() + CARD_GAP) / cards.len() as f32 - CARD_GAP, row.height());
    let mut rects = buttons.rects(top, row.width());
    let corner = |index: usize| row.min + vec2((size.x + CARD_GAP) * index as f32, 0.0);
    rects.extend((0..cards.len()).map(|index| Rect::from_min_size(corner(index), size)));
    let choice = canvas.choose(&rects, false);
    for (index, rect) in rects.into_iter().enumerate() {
        let lit = canvas.emphasis(index, index == choice.focus);
        match buttons.labels.get(index) {
            Some(label) => canvas.button_face(label, rect, lit),
            None => canvas.mode_card(&cards[index - buttons.labels.len()], rect, lit),
        }
    }
    choice.picked
}

fn show_badges(badges: &[(Icon, u32)], centre: egui::Pos2, width: f32, canvas: &Canvas<'_>) {
    let stride = BADGE_WIDTH[1].min(width / badges.len() as f32);
    for (index, (icon, count)) in badges.iter().enumerate() {
        let at = centre + vec2(stride * (index as f32 - (badges.len() - 1) as f32 / 2.0), 0.0);
        canvas.icon(*icon, at - vec2(10.0, 0.0), 12.0);
        canvas.text(&format!("×{count}"), theme::body(14.0), at + vec2(4.0, 4.0), Align2::LEFT_CENTER, CREAM);
    }
}
