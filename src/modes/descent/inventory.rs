//! The pack, and the prompts of shops, shrines and perks. Both compare gear with what is worn.

use super::details::{examined, facts};
use super::quickslots::QUICKSLOTS;
use super::ui_colour;
use super::ui_state::{Order, Screen, UiState};
use crate::input;
use crate::sim::descent::content::Category;
use crate::sim::descent::{Command, ItemView, PACK_SLOTS, Prompt, Sight, Subject, capitalised};
use crate::ui::Canvas;
use crate::ui::list_detail::{Answer, Details, ListDetail, ListItem};
use crate::ui::theme::{CORAL, CYAN, FADED, GOLD, GREEN};

const THROW: &str = "Throw";
const ASSIGN: &str = "Slot";
const DROP: &str = "Drop";
const REMOVE: &str = "Take off";

fn glyph(item: &ItemView) -> Option<(char, egui::Color32)> {
    Some((item.category.glyph(), ui_colour(item.colour)))
}

fn compared(item: &ItemView, sight: &Sight) -> Details {
    let mut details = examined(&sight.examine_item(item));
    if let Some(worn) = sight.worn(item.category) {
        let changes = sight.compare(item).into_iter().map(|change| {
            (
                format!("{} {}", if change.is_better { "↑" } else { "↓" }, change.text),
                if change.is_better { GREEN } else { CORAL },
            )
        });
        details.lines.extend([(format!("Against your {}:", sight.item_name(&worn)), GOLD)].into_iter().chain(changes));
    }
    details
}

/// What is carried, with its place in the pack, and then what is worn. What a fight calls for comes first.
fn rows(sight: &Sight) -> Vec<(Option<u8>, ItemView)> {
    let mut rows: Vec<_> = (0..).zip(sight.pack()).map(|(slot, item)| (Some(slot), item)).collect();
    rows.sort_by_key(|(_, item)| (item.category.is_worn(), item.category));
    rows.extend(Category::WORN.into_iter().filter_map(|category| Some((None, sight.worn(category)?))));
    rows
}

pub fn show(first_focus: usize, sight: &Sight, ui: &mut UiState, canvas: &mut Canvas<'_>) {
    let (carried, title) = (rows(sight), format!("Pack  {} / {PACK_SLOTS}", sight.pack().len()));
    let list_item = |(slot, item): &(Option<u8>, ItemView)| ListItem {
        glyph: glyph(item),
        label: sight.examine_item(item).title,
        tag: match (slot, ui.quickslots.slot_of(item)) {
            (None, _) => "worn".into(),
            (_, quickslot) => quickslot.map_or(String::new(), |quickslot| format!("slot {}", quickslot + 1)),
        },
        ..ListItem::default()
    };
    let details = |index: usize| match carried.get(index) {
        None => facts("", "You carry nothing.", []),
        Some((None, item)) => Details { actions: vec![REMOVE], ..examined(&sight.examine_item(item)) },
        Some((_, item)) => {
            let actions = match item.category {
                Category::Potion => vec!["Drink", THROW, ASSIGN, DROP],
                Category::Throwable => vec![THROW, ASSIGN, DROP],
                Category::Scroll => vec!["Read", ASSIGN, DROP],
                Category::Wand => vec!["Zap", ASSIGN, DROP],
                _ => vec!["Equip", DROP],
            };
            Details { actions, ..compared(item, sight) }
        }
    };
    let list_detail = ListDetail {
        name: "pack",
        title: &title,
        entries: carried.iter().map(list_item).collect(),
        first_focus,
        can_close: true,
        ..ListDetail::default()
    };
    let (focus, answer) = canvas.list_detail(&list_detail, &details);
    for command in canvas.commands() {
        if let (input::Command::Action(action), Some((_, item))) = (command, carried.get(focus))
            && let Some(slot) = action.quickslot().filter(|_| !item.category.is_worn())
        {
            ui.quickslots.assign(slot, *item);
        }
    }
    let command = match (answer, carried.get(focus)) {
        (None, _) => return,
        (Some(Answer::Close), _) | (_, None) => return ui.screen = Screen::Play,
        (Some(Answer::Act(ASSIGN)), _) => return ui.screen = Screen::Assign(focus),
        (_, Some((None, item))) => Command::Remove(item.category),
        (Some(Answer::Act(THROW)), Some((Some(slot), _))) => Command::Throw(*slot, None),
        (Some(Answer::Act(DROP)), Some((Some(slot), _))) => Command::Drop(*slot),
        (_, Some((Some(slot), _))) => Command::Use(*slot, None),
    };
    ui.aim_or_do(command, sight);
}

/// Asks which quickslot is to hold a row of the pack, and goes back to that row.
pub fn show_quickslots(row: usize, sight: &Sight, ui: &mut UiState, canvas: &mut Canvas<'_>) {
    let Some((_, item)) = rows(sight).get(row).copied() else { return ui.screen = Screen::Pack(0) };
    let list_item = |slot: usize| {
        let held = ui.quickslots.kind(slot);
        ListItem {
            glyph: held.as_ref().and_then(glyph),
            label: held.map_or("Empty".into(), |held| capitalised(sight.kind_name(&held))),
            tag: format!("slot {}", slot + 1),
            is_dim: held.is_none(),
        }
    };
    let first_empty = (0..QUICKSLOTS).rfind(|slot| ui.quickslots.kind(*slot).is_none());
    let list_detail = ListDetail {
        name: "quickslots",
        title: "Quickslots",
        entries: (0..QUICKSLOTS).map(list_item).collect(),
        first_focus: ui.quickslots.slot_of(&item).or(first_empty).unwrap_or(0),
        can_close: true,
        is_quick: true,
        ..ListDetail::default()
    };
    let text =
        "Choose the slot that will keep it to hand. A potion is drunk from there, unless you know that it does harm.";
    let details = |_| Details { actions: vec!["Put it here"], ..facts(&capitalised(sight.kind_name(&item)), text, []) };
    let (slot, Some(answer)) = canvas.list_detail(&list_detail, &details) else { return };
    if answer != Answer::Close {
        ui.quickslots.assign(slot, item);
    }
    ui.screen = Screen::Pack(row);
}

pub fn show_prompt(sight: &Sight, prompt: &Prompt, ui: &mut UiState, canvas: &mut Canvas<'_>) {
    let entries = prompt.options.iter().map(|option| ListItem {
        glyph: if let Subject::Item(item) | Subject::Transmute(item) = &option.subject { glyph(item) } else { None },
        label: option.label.clone(),
        tag: option.price.map_or(String::new(), |price| format!("{price} gold")),
        is_dim: !option.enabled,
    });
    let details = |index: usize| {
        let Some(option) = prompt.options.get(index) else { return facts("", &prompt.text, []) };
        let (mut details, verb) = match &option.subject {
            Subject::Item(item) => (compared(item, sight), if option.price.is_some() { "Buy" } else { "Take" }),
            Subject::Perk(perk) => (facts(&option.label, &perk.text, [option.detail.clone()]), "Learn"),
            Subject::Offer(_) | Subject::Transmute(_) => (facts(&option.label, "", [option.detail.clone()]), "Accept"),
            Subject::Stance(stance) => (facts(&option.label, &stance.text, [option.detail.clone()]), "Choose"),
            Subject::EndStance(_) | Subject::GoOn(_) => (facts(&option.label, "", [option.detail.clone()]), "Choose"),
        };
        let gold = sight.hero().gold;
        details.lines.extend(
            option.price.map(|price| (format!("You have {gold} gold."), if price > gold { CORAL } else { FADED })),
        );
        if !option.enabled && prompt.feature.is_some() && option.price.is_none_or(|price| price <= gold) {
            details.lines.push(("Your pack is full.".into(), CORAL));
        }
        details.lines.push((prompt.text.clone(), CYAN));
        Details { actions: option.enabled.then_some(verb).into_iter().collect(), ..details }
    };
    let list_detail = ListDetail {
        name: "prompt",
        title: &prompt.title,
        entries: entries.collect(),
        can_close: prompt.can_close,
        ..ListDetail::default()
    };
    match canvas.list_detail(&list_detail, &details) {
        (focus, Some(Answer::Act(_))) => ui.give(Order::Do(Command::Choose(focus as u8))),
        (_, Some(Answer::Close)) => ui.give(Order::Do(Command::Close)),
        (_, None) => {}
    }
}
