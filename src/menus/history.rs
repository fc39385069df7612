//! History: personal bests, the suspended runs, and then every run from the newest.

use egui::{Align, Align2, vec2};
use strum::VariantArray;

use super::{Context, Page, UiAction};
use crate::action::RunAction;
use crate::ruleset::{RULESETS, Ruleset};
use crate::sim::About;
use crate::store::{Profile, Record, RunId};
use crate::text::{capitalised, duration};
use crate::ui::list::{List, Pick, Row, Value};
use crate::ui::theme::{self, CREAM, FADED, GOLD};
use crate::ui::{Buttons, Canvas};

/// A profile may come from a newer version with modes of its own.
pub(super) fn about(record: &Record) -> About {
    let unknown = About { title: "Another mode", blurb: "", depth_name: "Depth", score_name: "Score", ticks_a_step: 1 };
    Ruleset::named(&record.mode).map_or(unknown, |mode| mode.about)
}

pub(super) fn ending(record: &Record) -> &str {
    record.cause.as_deref().unwrap_or("Unfinished")
}

/// Such as "Anger, room 3", in a mode that does not call a depth by its number.
pub(super) fn place(record: &Record) -> Option<String> {
    (Ruleset::named(&record.mode).ok()?.place_at)(record.rules, record.depth)
}

/// How far a run got, in its mode's words.
pub fn figures(record: &Record) -> String {
    format!("{}  ·  {}", place_and_score(record), duration(record.ticks))
}

pub(super) fn place_and_score(record: &Record) -> String {
    let about = about(record);
    let score = format!("{} {}", record.score, about.score_name.to_lowercase());
    let place = about.place_or_number(place(record), record.depth);
    format!("{place}  ·  {score}")
}

/// What a button that resumes it says.
pub(super) fn way_back(record: &Record) -> String {
    match (place(record), record.depth) {
        (_, 0) => "Back to your run".into(),
        (Some(place), _) => format!("Back to {place}"),
        (None, depth) => format!("Back to {} {depth}", about(record).depth_name.to_lowercase()),
    }
}

/// Tells the player that a run which is not on screen is safe, and how to get back to it.
pub fn left_run_notice(id: RunId, record: &Record, profile: &Profile) -> String {
    let run = match record.daily {
        _ if record.flags.is_race() => "Your race".into(),
        _ if record.flags.taken_over_at.is_some() => "The run that you took over".into(),
        Some(daily) if profile.is_attempt(id) => format!("Your Daily of {}", daily.day),
        _ => "Your unfinished run".into(),
    };
    format!("{run} is waiting: choose {} in the menu.", way_back(record))
}

fn title(id: RunId, record: &Record, profile: &Profile) -> String {
    // Each edition has its own bests, so any but the newest is named.
    let newest = Ruleset::named(&record.mode).and_then(|mode| (mode.choose_rules)(None)).unwrap_or(record.rules);
    let edition = if record.rules == newest { String::new() } else { format!(", rules {}", record.rules) };
    let title = format!("{}{edition}", about(record).title);
    match record.daily {
        None => title,
        Some(daily) if profile.is_attempt(id) => format!("{title}, Daily of {}", daily.day),
        Some(daily) => format!("{title}, practice of {}", daily.day),
    }
}

/// Why a run is unranked, if it is.
pub(super) fn why_unranked(record: &Record) -> Option<String> {
    let slowed = (record.flags.speed_percent < 100).then(|| format!("{}% speed", record.flags.speed_percent));
    let taken_over =
        record.flags.taken_over_at.map(|_| if record.flags.is_race() { "A race" } else { "Taken over" }.into());
    let flags: Vec<String> = [taken_over, slowed, record.assist().map(Into::into)].into_iter().flatten().collect();
    (!flags.is_empty()).then(|| flags.join(", "))
}

fn age(record: &Record) -> String {
    let seconds = crate::daily::now().as_secs().saturating_sub(record.played_at);
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    match units.into_iter().map(|(length, unit)| (seconds / length, unit)).find(|(count, _)| *count > 0) {
        None => "just now".into(),
        Some((1, unit)) => format!("1 {unit} ago"),
        Some((count, unit)) => format!("{count} {unit}s ago"),
    }
}

pub fn show(context: &Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let mut runs: Vec<(&str, RunId, &Record)> = Vec::new();
    let editions = |mode: &'static Ruleset| context.profile.editions(mode.name).map(|rules| (mode.name, rules));
    for (mode, rules) in RULESETS.iter().flat_map(editions) {
        let (best, deepest) = (context.profile.best_score(mode, rules), context.profile.deepest(mode, rules));
        runs.extend(best.map(|(id, record)| ("Best", id, record)));
        runs.extend(deepest.filter(|_| deepest != best).map(|(id, record)| ("Deepest", id, record)));
    }
    let past = context.profile.newest_first().into_iter();
    let is_suspended = |id: RunId| context.unfinished.suspended.iter().any(|(known, _)| *known == id);
    let past = past.filter(|(id, record)| record.is_finished() || (Some(*id) != context.playing && !is_suspended(*id)));
    let suspended = context.unfinished.suspended.iter().filter(|(id, _)| Some(*id) != context.playing);
    let is_pinned: Vec<RunId> = runs.iter().map(|(_, id, _)| *id).collect();
    runs.extend(suspended.map(|(id, record)| ("Resume", *id, record)));
    runs.extend(past.filter(|(id, _)| !is_pinned.contains(id)).map(|(id, record)| ("", id, record)));

    // On a phone a place's name takes the room of the time, which the run's own page has.
    let is_narrow = canvas.layout.safe.width() < 400.0;
    let label = |run: &Record| if is_narrow && place(run).is_some() { place_and_score(run) } else { figures(run) };
    let row = |index: usize| {
        let Some(&(tag, id, record)) = runs.get(index) else {
            return Row::remark("No runs yet", "A run is listed here when it ends.");
        };
        let campaign = context.profile.campaign(id);
        let tag = if campaign.is_some() && tag.is_empty() { "Campaign" } else { tag };
        Row {
            label: label(campaign.as_ref().unwrap_or(record)),
            note: format!("{}  ·  {}  ·  {}", title(id, record, context.profile), ending(record), age(record)),
            help: record.gathered().iter().take(4).cloned().collect::<Vec<_>>().join(", "),
            value: Value::Opens(record.assist().or(why_unranked(record).map(|_| "Unranked")).unwrap_or(tag).into()),
        }
    };
    let list = List { name: "history", title: "History", count: runs.len().max(1), tall: true, row: &row };
    canvas.list(&list).map(|pick| match pick {
        Pick::Row { index, .. } if index < runs.len() => {
            let (_, id, _) = runs[index];
            if is_suspended(id) { UiAction::Resume(id) } else { UiAction::Open(Page::Run(id)) }
        }
        _ => UiAction::Back,
    })
}

pub fn show_run(id: RunId, context: &Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let campaign = context.profile.campaign(id);
    let Some(record) = campaign.as_ref().or(context.profile.runs.get(&id)) else { return Some(UiAction::Back) };
    let (about, has_replay) = (about(record), record.replay_bytes > 0);
    let offered = RunAction::VARIANTS
        .iter()
        .copied()
        .filter(|run_action| has_replay || (*run_action == RunAction::SameSeed && !record.is_modded()));
    let mut items: Vec<_> =
        (has_replay && !record.is_finished()).then_some(("Resume", UiAction::Resume(id))).into_iter().collect();
    items.extend(
        offered
            .map(|run_action| (run_action.label(), UiAction::Do(run_action, Some(id))))
            .chain([("Back", UiAction::Back)]),
    );
    let labels: Vec<&str> = items.iter().map(|(label, _)| *label).collect();

    let room = canvas.layout.safe.size();
    let (width, short) = (room.x.min(560.0), room.y < 440.0);
    let buttons = Buttons { labels: &labels, columns: if short { 5 } else { 2 } };
    let best = context.profile.is_best(id).then(|| "A personal best".to_owned());
    let whole = campaign.is_some().then(|| "The whole campaign".to_owned());
    let origin =
        record.daily.map_or_else(|| format!("seed {}", record.seed), |daily| format!("the Daily of {}", daily.day));
    let facts = [Some(ending(record).into()), whole, best, why_unranked(record), Some(age(record)), Some(origin)];
    let facts = facts.into_iter().flatten().collect::<Vec<String>>().join("  ·  ");
    let size = if short { 14.0 } else { 17.0 };
    let [facts, build] = [facts, record.gathered().join(", ")].map(|text| match short {
        true => canvas.fitted(&text, theme::body(size), width - 30.0),
        false => {
            canvas.wrap(&text.chars().take(240).collect::<String>(), theme::body(size), width - 48.0, Align::Center)
        }
    });
    let (head, gap, tallies_height) =
        (if short { 58.0 } else { 76.0 }, if short { 6.0 } else { 14.0 }, canvas.layout.panels[2].height());
    let words_height = tallies_height + facts.size().y + build.size().y + 3.0 * gap;
    let modal = canvas.modal("run", vec2(width, head + words_height + buttons.height() + gap + 12.0));
    let down = |points: f32| modal.rect.center_top() + vec2(0.0, head + points);
    canvas.faded(modal.shown, |canvas| {
        canvas.heading(about.title, &modal, if short { 22.0 } else { 27.0 });
        let place = place(record);
        // A place needs the room of two figures, and the mode that names its places shows no level.
        let mut figures = match place.as_deref().map(|place| place.split_once(", ").unwrap_or(("Place", place))) {
            Some((realm, room)) => vec![(realm, capitalised(room), CREAM)],
            None => {
                vec![(about.depth_name, record.depth.to_string(), CREAM), ("Level", record.level.to_string(), CREAM)]
            }
        };
        figures.extend([(about.score_name, record.score.to_string(), GOLD), ("Time", duration(record.ticks), CREAM)]);
        canvas.tallies(Align2::CENTER_TOP.anchor_size(down(0.0), vec2(width - 48.0, tallies_height)), &figures);
        let facts = canvas.place(&facts, down(tallies_height + gap), Align2::CENTER_TOP, CREAM);
        canvas.place(&build, facts.center_bottom() + vec2(0.0, gap), Align2::CENTER_TOP, FADED);
        canvas.buttons(&buttons, down(words_height), width - 48.0).map(|picked| items[picked].1)
    })
}
