//! The end of a run: how it went, and then what can be done with it.

use super::details::{facts, log, section, show_sections};
use super::ui_state::UiState;
use crate::action::ViewAction;
use crate::modes::ending::Ending;
use crate::sim::descent::{Phase, Sight};
use crate::ui::Canvas;
use crate::ui::list_detail::Details;
use crate::ui::theme::{CREAM, GOLD};

fn epilogue((title, lines): (&str, &[String])) -> Details {
    let lines = lines.iter().map(|line| (format!("{line}\n"), CREAM)).collect();
    Details { heading: title.into(), lines, actions: vec!["Continue"], ..Details::default() }
}

pub fn show(sight: &Sight, ui: &mut UiState, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
    let recap = sight.recap();
    let title = match (sight.phase(), recap.has_won) {
        (Phase::Won, _) => "Victory",
        (_, true) => "A victor’s end",
        (_, false) => "You have died",
    };
    let line = format!("{}.", recap.ending.unwrap_or_default());
    if ui.has_read_recap {
        let tallies = [
            ("Floor", recap.depth.to_string(), CREAM),
            ("Turns", recap.turns.to_string(), CREAM),
            ("Score", recap.score.to_string(), GOLD),
        ];
        return Ending { title: "Delve again?", line: &line, tallies: &tallies, badges: &[], next: "New character" }
            .show(canvas);
    }
    let statistics = [
        format!("level {} after {} turns, for a score of {}", recap.level, recap.turns, recap.score),
        format!("{} kills, with a best streak of {}", recap.kills, recap.best_streak),
        format!("{} damage dealt, and {} taken", recap.damage_dealt, recap.damage_taken),
        format!(
            "{} gold found, {} items used and {} potions learned",
            recap.gold_found, recap.items_used, recap.potions_known
        ),
    ];
    let sections = [
        facts("The run", &line, statistics),
        Details { heading: "Last moments".into(), ..log(sight, 0) },
        facts("Your build", "", recap.build),
        facts("Left unused", if recap.unused.is_empty() { "Nothing." } else { "" }, recap.unused),
    ];
    let sections = sections.map(|details| section(Details { actions: vec!["Continue"], ..details }));
    let epilogue = recap.has_won.then(|| section(epilogue(recap.epilogue)));
    if show_sections("recap", title, epilogue.into_iter().chain(sections).collect(), canvas).1.is_some() {
        ui.has_read_recap = true;
    }
    None
}
