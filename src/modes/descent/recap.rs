//! The end of a run: how it went, and then what can be done with it.

use egui::{Rect, vec2};

use super::crest::{Crest, FULL_HEIGHT, LEAST_HEIGHT};
use super::details::{Sections, facts, log, section};
use super::ui_state::UiState;
use crate::action::ViewAction;
use crate::modes::ending::Ending;
use crate::sim::descent::{Phase, Sight};
use crate::ui::list_detail::{Answer, Details, ListDetail};
use crate::ui::theme::{CREAM, GOLD};
use crate::ui::{Canvas, Earned};

const CONTINUE: &str = "Continue";
const PROGRESS: &str = "Progress";
/// More awards than this are only named.
const MOST_EXPLAINED: usize = 4;

fn epilogue((title, lines): (&str, &[String])) -> Details {
    let lines = vec![(lines.join("\n"), CREAM)];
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

/// The crest takes what height the sections can spare. With too little, they bear its title instead.
fn show_under_crest(
    sight: &Sight,
    [title, line]: [&str; 2],
    seconds: f32,
    sections: Sections,
    canvas: &mut Canvas<'_>,
) -> Option<Answer> {
    let safe = canvas.layout.safe;
    let rows = 76.0 + 47.0 * sections.len() as f32;
    let panel = if canvas.layout.is_portrait() { vec2(460.0, rows + 215.0) } else { vec2(760.0, rows.max(300.0)) }
        .min(safe.size());
    let spare = (safe.height() - panel.y).min(FULL_HEIGHT + 4.0);
    let spare = if spare < LEAST_HEIGHT { 0.0 } else { spare };
    let whole = Rect::from_center_size(safe.center(), panel + vec2(0.0, spare));
    let (head, dock) = whole.split_top_bottom_at_y(whole.top() + spare);
    let crest = Crest { title, rect: head, seconds };
    crest.draw_glory(sight, canvas);
    let (entries, details): (Vec<_>, Vec<_>) = sections.into_iter().unzip();
    let hero = format!("The {}’s tale", sight.hero().class.name);
    let title = if spare == 0.0 {
        title
    } else if panel.x < 700.0 {
        &hero
    } else {
        line.trim_end_matches('.')
    };
    let list = ListDetail { name: "recap", title, entries, dock: Some(dock), ..ListDetail::default() };
    let (_, answer) = canvas.list_detail(&list, &|index| details.get(index).cloned().unwrap_or_default());
    canvas.bare_modal("recap", whole);
    if spare > 0.0 {
        crest.draw(sight, canvas);
    }
    answer
}

pub fn show(sight: &Sight, seconds: f32, ui: &mut UiState, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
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
    let answer = show_under_crest(sight, [title, &line], seconds, sections, canvas)?;
    ui.has_read_recap = answer != Answer::Act(PROGRESS);
    (!ui.has_read_recap).then_some(ViewAction::ShowProgress)
}
