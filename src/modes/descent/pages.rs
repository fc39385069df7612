//! The pages that only tell: examine, the character, the messages and the list of orders.

use super::desk::{Desk, Screen};
use super::help;
use super::hud::worded;
use super::orders::{Ask, SHORTCUTS};
use crate::sim::descent::content::{MILESTONES, Omen, Twist};
use crate::sim::descent::{Examination, HeroView, Pos, Sight, capitalised};
use crate::ui::Canvas;
use crate::ui::list_detail::{Answer, Details, ListDetail, ListItem};
use crate::ui::theme::{CREAM, FADED};

const LINES_A_PAGE: usize = 10;
const OLDER: &str = "Older";
const NEWER: &str = "Newer";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Examine(Pos),
    Character,
    /// So many pages back.
    Log(usize),
    Help,
    Orders,
}

pub fn facts(heading: &str, text: &str, facts: impl IntoIterator<Item = String>) -> Details {
    let text = (!text.is_empty()).then(|| (text.to_owned(), FADED));
    let lines = text.into_iter().chain(facts.into_iter().map(|fact| (capitalised(fact), CREAM)));
    Details { heading: heading.into(), lines: lines.collect(), ..Details::default() }
}

pub fn examined(found: &Examination) -> Details {
    facts(&found.title, &found.text, found.facts.iter().cloned())
}

pub fn twist(twist: &Twist, is_modifier: bool) -> Details {
    let kind = match twist.omen {
        _ if !is_modifier => "this floor",
        Omen::Curse => "a curse",
        Omen::Blessing => "a blessing",
        Omen::Mixed => "a mixed fate",
    };
    facts(&format!("{}: {kind}", twist.name), &twist.text, twist.facts())
}

pub fn numbers(hero: &HeroView) -> String {
    format!(
        "Health\u{a0}{}  ·  Attack\u{a0}{}  ·  Armour\u{a0}{}  ·  Magic\u{a0}{}",
        hero.body.max_hp, hero.attack, hero.armour, hero.magic
    )
}

pub type Sections = Vec<(ListItem, Details)>;

pub fn section(details: Details) -> (ListItem, Details) {
    (ListItem { label: details.heading.clone(), ..ListItem::default() }, details)
}

fn character(sight: &Sight) -> Sections {
    let hero = sight.hero();
    let passive = facts(&hero.class.passive.name, &hero.class.passive.text, sight.describe_perk(&hero.class.passive));
    let body = sight.examine_creature(&hero.body);
    let own = [
        facts(&body.title, &numbers(&hero), body.facts.into_iter().skip(2)),
        examined(&sight.examine_ability()),
        passive,
        twist(hero.modifier, true),
    ];
    let perks = (0..).zip(&hero.class.perks).map(|(index, perk)| {
        let needs = perk.needs.iter().map(|needed| format!("grows from {needed}"));
        let (entry, details) =
            section(facts(&perk.name, &perk.text, sight.describe_perk(perk).into_iter().chain(needs)));
        let (is_taken, level) = (sight.perks().contains(&index), MILESTONES[usize::from(perk.tier) - 1]);
        (
            ListItem {
                tag: if is_taken { "learned".into() } else { format!("level {level}") },
                is_dim: !is_taken,
                ..entry
            },
            details,
        )
    });
    own.into_iter().chain(sight.floor_event().map(|event| twist(event, false))).map(section).chain(perks).collect()
}

pub fn log(sight: &Sight, back: usize) -> Details {
    let lines = sight.log().rchunks(LINES_A_PAGE).nth(back).unwrap_or_default();
    let has_older = sight.log().len() > (back + 1) * LINES_A_PAGE;
    let actions = has_older.then_some(OLDER).into_iter().chain((back > 0).then_some(NEWER)).collect();
    Details { lines: lines.iter().map(worded).collect(), actions, ..Details::default() }
}

/// One section alone takes the whole page.
pub fn show_sections(
    name: &'static str,
    title: &str,
    sections: Sections,
    canvas: &mut Canvas<'_>,
) -> (usize, Option<Answer>) {
    let (mut entries, details): (Vec<_>, Vec<_>) = sections.into_iter().unzip();
    entries.retain(|_| details.len() > 1);
    let list_detail = ListDetail {
        name,
        title,
        entries,
        can_close: name != "recap",
        is_quick: name == "orders",
        ..ListDetail::default()
    };
    canvas.list_detail(&list_detail, &|index| {
        details.get(index).cloned().unwrap_or_else(|| facts("", "You know nothing of that place.", []))
    })
}

pub fn show(page: Page, sight: &Sight, desk: &mut Desk, canvas: &mut Canvas<'_>) {
    let device = canvas.controls.device;
    let always_on_toolbar = [Ask::Open(Page::Orders), Ask::Look, Ask::Pack, Ask::Wait, Ask::Ability];
    let orders = SHORTCUTS.iter().filter(|shortcut| !always_on_toolbar.contains(&shortcut.ask));
    let (name, title, sections) = match page {
        Page::Examine(pos) => ("examine", "Look", sight.examine(pos).iter().map(examined).map(section).collect()),
        Page::Character => ("character", "Character", character(sight)),
        Page::Log(back) => ("log", "Messages", vec![section(log(sight, back))]),
        Page::Help => ("help", "Help", help::sections(device)),
        Page::Orders => {
            let sections = orders.clone().map(|order| {
                let (entry, details) =
                    section(Details { actions: vec![order.label], ..facts(order.label, order.help, []) });
                (ListItem { tag: order.ask.prompt(device), ..entry }, details)
            });
            ("orders", "Orders", sections.collect())
        }
    };
    canvas.zones.deliberate = true;
    match (show_sections(name, title, sections, canvas), page) {
        ((_, None), _) => {}
        ((_, Some(Answer::Act(OLDER))), Page::Log(back)) => desk.screen = Screen::Page(Page::Log(back + 1)),
        ((_, Some(Answer::Act(_))), Page::Log(back)) => desk.screen = Screen::Page(Page::Log(back.saturating_sub(1))),
        ((focus, Some(Answer::Act(_))), _) => orders.skip(focus).take(1).for_each(|order| order.ask.grant(sight, desk)),
        ((_, Some(Answer::Close)), _) => desk.screen = Screen::Play,
    }
}
