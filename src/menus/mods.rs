//! The player's mods, and one mod's switch, mistakes and clashes.

use super::{Context, ModAction, Page, UiAction};
use crate::mods::Entry;
use crate::mods::package::ENDING;
use crate::text::{capitalised, listed, sentence};
use crate::ui::Canvas;
use crate::ui::list::{List, Pick, Row, Value};

/// A mod's note names no more than this many of the things in it.
const MOST_NAMED: usize = 4;
const MARKED: &str = "A run with mods is marked and unranked, and keeps its own progress. Dailies never have any.";

type Rows = Vec<(Row, Option<UiAction>)>;

fn row(label: &str, note: &str, help: &str, value: Value) -> Row {
    Row { label: label.into(), note: note.into(), help: help.into(), value }
}

fn choose(name: &'static str, title: &str, rows: &Rows, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    match canvas.list(&List { name, title, count: rows.len(), tall: true, row: &|index| rows[index].0.clone() })? {
        Pick::Back => Some(UiAction::Back),
        Pick::Row { index, .. } => rows[index].1,
    }
}

fn standing(entry: &Entry) -> &'static str {
    match () {
        () if entry.refusal().is_some() => "Mistakes",
        () if !entry.slot.is_on => "Off",
        () if !entry.clashes.is_empty() => "On, clashes",
        () => "On",
    }
}

/// Its manifest's words, or else what is in it.
fn about(entry: &Entry) -> String {
    let (contents, mut subjects) = (&entry.slot.contents, entry.slot.contents.subjects());
    if subjects.len() > MOST_NAMED {
        subjects.splice(MOST_NAMED - 1.., [format!("{} more", subjects.len() + 1 - MOST_NAMED)]);
    }
    if contents.about.is_empty() { capitalised(&listed(&subjects)) } else { contents.about.clone() }
}

pub fn show(context: &Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let mut rows = Rows::from_iter(context.mods.entries.iter().map(|entry| {
        let row = row(entry.name(), &about(entry), MARKED, Value::Opens(standing(entry).into()));
        (row, Some(UiAction::Open(Page::Mod(entry.id()))))
    }));
    let help = match context.capabilities.has_address {
        true => "Mods are kept in this browser. docs/mods.md shows how to make one.",
        false => "Or put it in the folder mods, beside your saves. docs/mods.md shows how to make one.",
    };
    rows.push((
        row("Add a mod", "Pick a zip, or drop a zip or a folder here.", help, Value::default()),
        Some(UiAction::Import),
    ));
    choose("mods", "Mods", &rows, canvas)
}

pub fn show_one(id: u64, context: &Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let Some(entry) = context.mods.get(id) else { return Some(UiAction::Back) };
    let button =
        |label: &str, note: &str, action| (row(label, note, MARKED, Value::default()), Some(UiAction::Mod(id, action)));
    let remark = |label: &str, note: String| (row(label, &note, &note, Value::Plain), None);
    let (slot, is_sound) = (&entry.slot, entry.refusal().is_none());
    let mut rows = Rows::new();
    if is_sound {
        rows.extend(entry.modes.iter().map(|mode| {
            button(
                &format!("Play {}", mode.about.title),
                "Begins a new run with this mod on.",
                ModAction::Play(mode.name),
            )
        }));
    }
    let switch = row("Switched on", &about(entry), "It counts from your next new run.", Value::Switch(slot.is_on));
    rows.push((switch, Some(UiAction::Mod(id, ModAction::Switch(!slot.is_on)))));
    for mistake in &entry.mistakes {
        let kind = if mistake.is_warning { "Warning" } else { "Mistake" };
        let label = if mistake.file.is_empty() { kind.into() } else { format!("{kind} in {}", mistake.place()) };
        rows.push(remark(&label, sentence(&mistake.flaw.to_string())));
    }
    for clash in &entry.clashes {
        let later = if clash.wins { entry.name() } else { &clash.with };
        rows.push(remark(
            &format!("Clash over {}", clash.over),
            format!("{} sets it too. {later} has the last word.", clash.with),
        ));
    }
    let is_copy = slot.key.ends_with(ENDING);
    rows.extend(
        (is_sound && !entry.modes.is_empty())
            .then(|| button("Copy link", "It brings the tables, and not the models.", ModAction::CopyLink)),
    );
    rows.extend(
        (is_sound && !slot.is_kept && !is_copy)
            .then(|| button("Keep", "Or it is gone when you leave.", ModAction::Keep)),
    );
    rows.extend(
        (!slot.is_kept || is_copy).then(|| button("Remove", "Runs that used it still play.", ModAction::Remove)),
    );
    choose("mod", entry.name(), &rows, canvas)
}
