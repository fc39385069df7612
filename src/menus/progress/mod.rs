//! The Progress page: achievements, unlocks, each class's record, and the codex.

mod codex;

use egui::Color32;

use super::{Context, UiAction};
use crate::achievements::{Career, ClassRecord, Standing};
use crate::ruleset::Ruleset;
use crate::sim::Run;
use crate::sim::descent::Descent;
use crate::sim::descent::content::Colour;
use crate::text::{capitalised, grouped};
use crate::ui::Canvas;
use crate::ui::album::{Album, Body, Picture, Sheet, Tab, TableRow, Tile};
use crate::ui::icons::Icon;
use crate::ui::theme::{CREAM, FADED, GOLD, GREEN};

const TABS: [Tab; 5] = [
    Tab { name: "Achievements", icon: Icon::Star },
    Tab { name: "Unlocks", icon: Icon::Key },
    Tab { name: "Classes", icon: Icon::Shield },
    Tab { name: "Creatures", icon: Icon::Skull },
    Tab { name: "Items", icon: Icon::Pack },
];
const COLUMNS: [(&str, f32); 6] =
    [("Class", 0.29), ("Runs", 0.12), ("Wins", 0.12), ("Floor", 0.13), ("Score", 0.21), ("Rank", 0.13)];

pub fn show(context: &Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let career = context.career;
    let sheet = |tab: usize| match tab {
        0 => achievements(career, context.mode.name),
        1 => unlocks(career),
        2 => classes(&career.classes),
        3 => codex::creatures(career),
        _ => codex::items(career),
    };
    canvas.album(&Album { name: "progress", title: "Progress", tabs: &TABS, sheet: &sheet }).then_some(UiAction::Back)
}

fn colour_of([red, green, blue]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// A sheet of `count` tiles, of which `held` have been earned or met.
fn tiles<'a>(heading: &str, held: usize, count: usize, tile: impl Fn(usize) -> Tile + 'a) -> Sheet<'a> {
    let (summary, share) = (format!("{held} of {count}"), held as f32 / count.max(1) as f32);
    Sheet { heading: heading.into(), summary, share, body: Body::Tiles(count, Box::new(tile)) }
}

/// A deed that is done at a stroke has no bar.
fn bar(standing: Standing) -> Option<[u64; 2]> {
    Some(standing.progress).filter(|[_, all]| *all > 1)
}

/// Those of the mode on screen come first.
fn achievements<'a>(career: &'a Career, mode: &str) -> Sheet<'a> {
    let mut rows = Vec::from_iter(&career.achievements);
    rows.sort_by_key(|(row, _)| row.mode != mode);
    let held = rows.iter().filter(|(_, standing)| standing.is_met).count();
    tiles("Achievements", held, rows.len(), move |index| {
        let (row, standing) = *rows[index];
        let state = if standing.is_met { ("Earned.".into(), GREEN) } else { ("Not yet earned.".into(), FADED) };
        Tile {
            picture: Picture::Icon(row.icon.parse().unwrap_or(Icon::Star)),
            name: row.name.clone(),
            kind: Ruleset::named(&row.mode).map_or("", |mode| mode.about.title).into(),
            is_held: standing.is_met,
            progress: bar(standing),
            lines: vec![(row.text.clone(), CREAM), state],
        }
    })
}

fn unlocks(career: &Career) -> Sheet<'_> {
    let held = career.unlocks.iter().filter(|(_, standing)| standing.is_met).count();
    tiles("Descent unlocks", held, career.unlocks.len(), |index| {
        let (unlock, standing) = career.unlocks[index];
        let (icon, kind) = match () {
            _ if unlock.weapon.is_some() => (Icon::Sword, "A starting weapon"),
            _ if unlock.perk_id.is_some() => (Icon::RankUp, "A perk"),
            _ => (Icon::Scales, "A modifier"),
        };
        let how = match standing.is_met {
            true => (format!("Unlocked: {}", unlock.text), GREEN),
            false => (format!("To unlock: {}", unlock.text), GOLD),
        };
        Tile {
            picture: Picture::Icon(icon),
            name: capitalised(&unlock.name),
            kind: kind.into(),
            is_held: standing.is_met,
            progress: bar(standing),
            lines: vec![how, (capitalised(&unlock.describe(&Descent::newest().tables)), CREAM)],
        }
    })
}

fn classes(records: &[ClassRecord]) -> Sheet<'static> {
    let row = |record: &ClassRecord| {
        let figures = [record.runs, record.wins, record.deepest, record.best_score];
        let figures = figures.map(|figure| (record.runs > 0).then_some(figure)).into_iter().chain([record.rank]);
        let cells = figures.map(|figure| figure.map_or("–".into(), grouped));
        TableRow {
            cells: [record.class.name.clone()].into_iter().chain(cells).collect(),
            colour: colour_of(record.class.colour),
            is_dim: record.runs == 0,
        }
    };
    let winners = records.iter().filter(|record| record.wins > 0).count();
    Sheet {
        heading: "Descent bests".into(),
        summary: format!("{winners} of {} have won", records.len()),
        share: winners as f32 / records.len().max(1) as f32,
        body: Body::Table(&COLUMNS, records.iter().map(row).collect()),
    }
}

#[test]
fn every_achievement_has_an_icon_and_a_mode_that_exist() {
    for row in crate::achievements::ACHIEVEMENTS.iter() {
        assert!(row.icon.parse::<Icon>().is_ok() && Ruleset::named(&row.mode).is_ok(), "{}", row.name);
    }
}
