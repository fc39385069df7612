//! The pages that only tell: examine, the character, the messages, help, the list of orders and the recap.

use super::desk::{Desk, Screen};
use super::hud::worded;
use super::orders::{Ask, SHORTCUTS};
use crate::input::Device;
use crate::menus::Wish;
use crate::modes::ending::Ending;
use crate::sim::descent::content::{MILESTONES, Omen, Status, Twist};
use crate::sim::descent::{CONTENT, Examination, HeroView, Phase, Pos, Sight, capitalised};
use crate::ui::Canvas;
use crate::ui::folio::{Answer, Details, Entry, Folio};
use crate::ui::theme::{CREAM, FADED, GOLD};

const LINES_A_PAGE: usize = 10;
const OLDER: &str = "Older";
const NEWER: &str = "Newer";
/// Past any stage of making a character.
const RECAP_READ: usize = 9;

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
    Details { heading: heading.into(), lines: lines.collect(), actions: Vec::new() }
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

type Sections = Vec<(Entry, Details)>;

fn section(details: Details) -> (Entry, Details) {
    (Entry { label: details.heading.clone(), ..Entry::default() }, details)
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
            Entry {
                tag: if is_taken { "learned".into() } else { format!("level {level}") },
                is_dim: !is_taken,
                ..entry
            },
            details,
        )
    });
    own.into_iter().chain(sight.floor_event().map(|event| twist(event, false))).map(section).chain(perks).collect()
}

fn help(device: Device) -> Sections {
    let lines = |heading: &str, lines: &[&str]| section(facts(heading, "", lines.iter().map(|line| line.to_string())));
    let moving: &[&str] = match device {
        Device::Keyboard => &[
            "Step with the arrows, WASD, the numpad or HJKL. Hold one to keep walking.",
            "For a diagonal press two together, or QEZC, YUBN, or the numpad’s corners.",
            "Click a place to go there, or an enemy to attack. Right-click to examine.",
        ],
        Device::Pad => &[
            "Step with the stick or the d-pad, in eight directions.",
            "With no enemy in view, A takes the stairs or picks up.",
        ],
        Device::Touch => &[
            "Tap a place to go there, or an enemy to attack.",
            "Drag to step. Tap yourself to wait, pick up or descend.",
        ],
    };
    let shortcuts = SHORTCUTS
        .iter()
        .map(|shortcut| (shortcut.ask.prompt(device), shortcut.label))
        .filter(|(key, _)| !key.is_empty());
    let shortcuts: Vec<String> = shortcuts.map(|(key, label)| format!("{label}: {key}")).collect();
    let aim = lines(
        "The Descent",
        &[
            "Go down ten floors, and slay what waits on the last. There is no way back up, and death is final.",
            "Nothing moves until you do. Walk into an enemy to attack it, and into a shrine or a stranger to deal with them.",
        ],
    );
    let surviving = lines(
        "Staying alive",
        &[
            "Each enemy beside you makes the others hit harder, so fight in doorways and corridors.",
            "Red cells are struck in as many turns as they show. Step out of them.",
            "A potion is unknown until you drink one. Every floor has one that heals.",
            "Kills in quick succession make a streak, which pays in experience and strength.",
        ],
    );
    let fixtures: Vec<String> =
        CONTENT.features.iter().map(|feature| format!("{} {}", feature.glyph, feature.name.to_lowercase())).collect();
    let symbols = lines(
        "Symbols",
        &[
            "@ you, or a friend; letters are creatures",
            "A gold ring marks a champion or a leader, and a blue one a shield",
            "z asleep; ? has not noticed you; < fleeing; * staggered",
            "> stairs; + door; ^ trap or fire; % corpse",
            "! potion; ? scroll; / wand; ( missile; $ gold",
            ") weapon; [ armour; = ring; \" amulet",
            &fixtures.join("; "),
        ],
    );
    let statuses = facts("Statuses", "", Status::ALL.map(|status| format!("{}: {}", status.name(), status.text())));
    let shortcuts = (!shortcuts.is_empty()).then(|| section(facts("Orders", "", shortcuts)));
    [aim, lines("Moving", moving)].into_iter().chain(shortcuts).chain([surviving, symbols, section(statuses)]).collect()
}

fn log(sight: &Sight, back: usize) -> Details {
    let lines = sight.log().rchunks(LINES_A_PAGE).nth(back).unwrap_or_default();
    Details { heading: String::new(), lines: lines.iter().map(worded).collect(), actions: vec![OLDER, NEWER] }
}

/// One section alone takes the whole page.
fn show_sections(
    name: &'static str,
    title: &str,
    sections: Sections,
    canvas: &mut Canvas<'_>,
) -> (usize, Option<Answer>) {
    let (mut entries, details): (Vec<_>, Vec<_>) = sections.into_iter().unzip();
    entries.retain(|_| details.len() > 1);
    let folio = Folio { name, title, entries, can_close: name != "recap", ..Folio::default() };
    canvas.folio(&folio, &|index| {
        details.get(index).cloned().unwrap_or_else(|| facts("", "You know nothing of that place.", []))
    })
}

pub fn show(page: Page, sight: &Sight, desk: &mut Desk, canvas: &mut Canvas<'_>) {
    let device = canvas.controls.device;
    let orders = SHORTCUTS.iter().filter(|shortcut| shortcut.ask != Ask::Open(Page::Orders));
    let (name, title, sections) = match page {
        Page::Examine(pos) => ("examine", "Look", sight.examine(pos).iter().map(examined).map(section).collect()),
        Page::Character => ("character", "Character", character(sight)),
        Page::Log(back) => ("log", "Messages", vec![section(log(sight, back))]),
        Page::Help => ("help", "Help", help(device)),
        Page::Orders => {
            let sections = orders.clone().map(|order| {
                let (entry, details) =
                    section(Details { actions: vec![order.label], ..facts(order.label, order.help, []) });
                (Entry { tag: order.ask.prompt(device), ..entry }, details)
            });
            ("orders", "Orders", sections.collect())
        }
    };
    canvas.zones.deliberate = true;
    match (show_sections(name, title, sections, canvas), page) {
        ((_, None), _) => {}
        ((_, Some(Answer::Act(OLDER))), Page::Log(back)) => {
            desk.screen = Screen::Page(Page::Log((back + 1).min(sight.log().len().saturating_sub(1) / LINES_A_PAGE)))
        }
        ((_, Some(Answer::Act(_))), Page::Log(back)) => desk.screen = Screen::Page(Page::Log(back.saturating_sub(1))),
        ((focus, Some(Answer::Act(_))), _) => orders.skip(focus).take(1).for_each(|order| order.ask.grant(sight, desk)),
        ((_, Some(Answer::Close)), _) => desk.screen = Screen::Play,
    }
}

/// The recap, and after it what can be done with the run.
pub fn show_end(sight: &Sight, desk: &mut Desk, canvas: &mut Canvas<'_>) -> Option<Wish> {
    let (recap, title) = (sight.recap(), if sight.phase() == Phase::Won { "Victory" } else { "You have died" });
    let line = format!("{}.", recap.ending.unwrap_or_default());
    if desk.stage == RECAP_READ {
        let tallies = [
            ("Floor", recap.depth.to_string(), CREAM),
            ("Turns", recap.turns.to_string(), CREAM),
            ("Score", recap.score.to_string(), GOLD),
        ];
        return Ending { title, line: &line, tallies: &tallies, badges: &[], next: "New character" }.show(canvas);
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
        desk.stage = RECAP_READ;
    }
    None
}
