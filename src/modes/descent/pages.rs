//! The pages that only tell: examine, the character, the messages and the list of orders.

use super::details::{OLDER, Sections, examined, facts, log, modifier_details, numbers, section, show_sections};
use super::shortcuts::{PlayAction, SHORTCUTS};
use super::ui_state::{Page, Screen, UiState};
use super::{help, in_view};
use crate::sim::descent::Sight;
use crate::ui::Canvas;
use crate::ui::list_detail::{Answer, Details, ListItem};

fn character(sight: &Sight) -> Sections {
    let hero = sight.hero();
    let passive = facts(&hero.class.passive.name, &hero.class.passive.text, sight.describe_perk(&hero.class.passive));
    let body = sight.examine_creature(&hero.body);
    let own = [
        facts(&body.title, &numbers(&hero), body.facts.into_iter().skip(2)),
        examined(&sight.examine_ability()),
        passive,
        modifier_details(hero.modifier, true),
    ];
    let perks = hero.class.perks.iter().map(|(id, perk)| {
        let needs = perk.needs.iter().map(|needed| format!("grows from {}", needed.name));
        let (item, details) =
            section(facts(&perk.name, &perk.text, sight.describe_perk(perk).into_iter().chain(needs)));
        let (is_taken, level) =
            (sight.perks().contains(&id), sight.tables().rules.milestones[usize::from(perk.tier) - 1]);
        (
            ListItem {
                tag: if is_taken { "learned".into() } else { format!("level {level}") },
                is_dim: !is_taken,
                ..item
            },
            details,
        )
    });
    let stances = hero.class.stances.rows().iter();
    own.into_iter()
        .chain(stances.map(|stance| facts(&stance.name, &stance.text, sight.describe_stance(stance))))
        .chain(sight.floor_event().map(|event| modifier_details(event, false)))
        .map(section)
        .chain(perks)
        .collect()
}

pub fn show(page: Page, sight: &Sight, ui: &mut UiState, canvas: &mut Canvas<'_>) {
    let controls = canvas.controls;
    let always_on_toolbar =
        [PlayAction::Open(Page::Orders), PlayAction::Look, PlayAction::Pack, PlayAction::Wait, PlayAction::Ability];
    let orders = SHORTCUTS.iter().filter(|shortcut| !always_on_toolbar.contains(&shortcut.action));
    let (name, title, sections) = match page {
        Page::Examine(pos) => ("examine", "Look", sight.examine(pos).iter().map(examined).map(section).collect()),
        Page::Character => ("character", "Character", character(sight)),
        Page::Log(back) => ("log", "Messages", vec![section(log(sight, back))]),
        Page::Help => ("help", "Help", help::sections(sight.tables(), controls)),
        Page::InView => return in_view::show_page(sight, ui, canvas),
        Page::Orders => {
            let sections = orders.clone().map(|order| {
                let (item, details) =
                    section(Details { actions: vec![order.label], ..facts(order.label, order.help, []) });
                (ListItem { tag: controls.shortcut(order.binding), ..item }, details)
            });
            ("orders", "Orders", sections.collect())
        }
    };
    match (show_sections(name, title, sections, canvas), page) {
        ((_, None), _) => {}
        ((_, Some(Answer::Act(OLDER))), Page::Log(back)) => ui.screen = Screen::Page(Page::Log(back + 1)),
        ((_, Some(Answer::Act(_))), Page::Log(back)) => ui.screen = Screen::Page(Page::Log(back.saturating_sub(1))),
        ((focus, Some(Answer::Act(_))), _) => {
            orders.skip(focus).take(1).for_each(|order| order.action.perform(sight, ui))
        }
        ((_, Some(Answer::Close)), _) => ui.screen = Screen::Play,
    }
}
