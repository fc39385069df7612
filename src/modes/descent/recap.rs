//! The end of a run: how it went, and then what can be done with it.

use super::desk::Desk;
use super::pages::{facts, log, section, show_sections};
use crate::menus::Wish;
use crate::modes::ending::Ending;
use crate::sim::descent::{Phase, Sight};
use crate::ui::Canvas;
use crate::ui::folio::Details;
use crate::ui::theme::{CREAM, GOLD};

pub fn show(sight: &Sight, desk: &mut Desk, canvas: &mut Canvas<'_>) -> Option<Wish> {
    let (recap, title) = (sight.recap(), if sight.phase() == Phase::Won { "Victory" } else { "You have died" });
    let line = format!("{}.", recap.ending.unwrap_or_default());
    if desk.has_read_recap {
        let tallies = [
            ("Floor", recap.depth.to_string(), CREAM),
            ("Turns", recap.turns.to_string(), CREAM),
            ("Score", recap.score.to_string(), GOLD),
        ];
        return Ending { title: "Delve again?", line: &line, tallies: &tallies, badges: &[], next: "New character" }
            .show(canvas);
    }
    let deeds = [
        format!("level {} after {} turns, for a score of {}", recap.level, recap.turns, recap.score),
        format!("{} kills, with a best streak of {}", recap.kills, recap.best_streak),
        format!("{} damage dealt, and {} taken", recap.damage_dealt, recap.damage_taken),
        format!(
            "{} gold found, {} items used and {} potions learned",
            recap.gold_found, recap.items_used, recap.potions_known
        ),
    ];
    let sections = [
        facts("The run", &line, deeds),
        Details { heading: "Last moments".into(), ..log(sight, 0) },
        facts("Your build", "", recap.build),
        facts("Left unused", if recap.unused.is_empty() { "Nothing." } else { "" }, recap.unused),
    ];
    let sections = sections.map(|details| section(Details { actions: vec!["Continue"], ..details }));
    if show_sections("recap", title, sections.into(), canvas).1.is_some() {
        desk.has_read_recap = true;
    }
    None
}
