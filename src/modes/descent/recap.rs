//! The end of a run: how it went, and then what can be done with it.

use super::details::{facts, log, section, show_sections};
use super::ui_state::UiState;
use crate::action::ViewAction;
use crate::modes::ending::Ending;
use crate::sim::descent::{Phase, Sight};
use crate::ui::list_detail::{Answer, Details};
use crate::ui::theme::{CREAM, GOLD};
use crate::ui::{Canvas, Earned};

const CONTINUE: &str = "Continue";
const PROGRESS: &str = "Progress";
/// More awards than this are only named.
const MOST_EXPLAINED: usize = 4;

fn epilogue((title, lines): (&str, &[String])) -> Details {
    let lines = lines.iter().map(|line| (format!("{line}\n"), CREAM)).collect();
    Details { heading: title.into(), lines, actions: vec![CONTINUE], ..Details::default() }
}

/// The achievements and unlocks that this run was the first to earn.
fn earned(awards: &[Earned]) -> Option<Details> {
    let line = |award: &Earned| {
        let name = if award.is_unlock { format!("{} unlocked", award.name) } else { award.name.into() };
        let line = if awards.len() > MOST_EXPLAINED { name } else { format!("{name}: {}", award.text) };
        (line, if award.is_unlock { GOLD } else { CREAM })
    };
    let (lines, actions) = (awards.iter().map(line).collect(), vec![CONTINUE, PROGRESS]);
    (!awards.is_empty()).then(|| Details { heading: "Earned".into(), lines, actions, ..Details::default() })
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
    let sections = sections.map(|details| section(Details { actions: vec![CONTINUE], ..details }));
    let epilogue = recap.has_won.then(|| section(epilogue(recap.epilogue)));
    let mut sections = Vec::from_iter(epilogue.into_iter().chain(sections));
    sections.splice(1..1, earned(&canvas.earned).map(section));
    let answer = show_sections("recap", title, sections, canvas).1?;
    ui.has_read_recap = answer != Answer::Act(PROGRESS);
    (!ui.has_read_recap).then_some(ViewAction::ShowProgress)
}
