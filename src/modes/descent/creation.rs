//! Making a character: a class, a background, what earlier runs have opened, and a modifier that can be rerolled.

use egui::{Align2, Rect, vec2};
use strum::VariantArray;

use super::details::{facts, modifier_details, numbers_line};
use super::ui_colour;
use super::ui_state::{CreationStep, Order, UiState};
use crate::sim::descent::content::{Category, Class, ItemKind, Stance, Unlock};
use crate::sim::descent::{Command, Sight};
use crate::sim::table::Id;
use crate::text::{capitalised, listed};
use crate::ui::Canvas;
use crate::ui::list_detail::{Answer, Details, ListDetail, ListItem};
use crate::ui::theme::{CREAM, FADED, GOLD};

const CHOOSE: &str = "Choose";
const CONTINUE: &str = "Continue";
const BEGIN: &str = "Descend";
const REROLL: &str = "Reroll";

pub fn show(sight: &Sight, asks_view: bool, ui: &mut UiState, canvas: &mut Canvas<'_>) {
    let (step, stances) = (ui.creation_step, sight.hero().class.stances.rows());
    let list_detail = ListDetail {
        can_close: step != CreationStep::Class,
        is_grid: true,
        dock: Some(dock(canvas)),
        ..list(sight, step)
    };
    let (focus, answer) = canvas.list_detail(&list_detail, &|focus| details(sight, step, focus));
    if let Some(command) = pick(sight, step, focus).filter(|_| focus != list_detail.first_focus) {
        ui.give(Order::Do(command));
    }
    ui.shown_form = stances.get(focus).filter(|_| step == CreationStep::Stances).and_then(|form| form.model.as_deref());

    // The rules have yet to hear of a class that was picked in this very frame.
    let classes = sight.tables().classes.rows();
    let class = classes.get(focus).filter(|_| step == CreationStep::Class).unwrap_or(sight.hero().class);
    let mut steps = CreationStep::VARIANTS.iter().copied().filter(|step| match step {
        CreationStep::Stances => !class.stances.rows().is_empty(),
        CreationStep::Weapon => !sight.starting_weapons().is_empty(),
        CreationStep::Rank => sight.max_rank() > 0,
        CreationStep::View => asks_view,
        CreationStep::Class | CreationStep::Background | CreationStep::Modifier => true,
    });
    match answer {
        Some(Answer::Close) => ui.creation_step = steps.rfind(|earlier| *earlier < step).unwrap_or_default(),
        Some(Answer::Act(REROLL)) => ui.give(Order::Do(Command::Reroll)),
        Some(Answer::Act(_)) => match steps.find(|later| *later > step) {
            Some(next) => ui.creation_step = next,
            None => ui.give(Order::Do(Command::Begin)),
        },
        None => {}
    }
}

/// The hero stands in the room that this leaves, and the corner buttons stay clear.
fn dock(canvas: &Canvas<'_>) -> Rect {
    let safe = canvas.layout.safe;
    if canvas.layout.is_portrait() {
        return safe.with_min_y(safe.bottom() - (0.7 * safe.height()).clamp(436.0, 620.0));
    }
    let room = safe.with_max_x(canvas.layout.corner_buttons[0].left() - 8.0);
    let size = vec2((0.68 * room.width()).clamp(530.0, 780.0), 480.0);
    Align2::RIGHT_CENTER.align_size_within_rect(size.min(room.size()), room)
}

/// The class's own comes first.
fn weapons(sight: &Sight) -> Vec<Option<Id<Unlock>>> {
    [None].into_iter().chain(sight.starting_weapons().into_iter().map(Some)).collect()
}

/// The class's kit, with an unlocked weapon in place of its own.
fn kit(sight: &Sight, weapon: Option<Id<Unlock>>) -> impl Iterator<Item = &'static ItemKind> + use<> {
    let tables = sight.tables();
    let unlocked = weapon.and_then(|unlock| tables[unlock].weapon.as_ref()).map(|kind| &tables[kind.id]);
    let own = sight.hero().class.kit.iter().map(move |kind| &tables[kind.id]);
    unlocked.into_iter().chain(own.filter(move |kind| unlocked.is_none() || kind.category != Category::Weapon))
}

fn weapon_kind(sight: &Sight, weapon: Option<Id<Unlock>>) -> Option<&'static ItemKind> {
    kit(sight, weapon).find(|kind| kind.category == Category::Weapon)
}

fn rank_name(rank: usize) -> String {
    if rank == 0 { "No rank".into() } else { format!("Rank {rank}") }
}

fn sings(class: &Class) -> bool {
    class.stances.rows().iter().any(Stance::is_song)
}

/// It opens on what the hero has now.
fn list(sight: &Sight, step: CreationStep) -> ListDetail<'static> {
    let (hero, tables) = (sight.hero(), sight.tables());
    let named = |name: &str| ListItem { label: capitalised(name), ..ListItem::default() };
    let marked = |name: &str, glyph, colour| ListItem { glyph: Some((glyph, ui_colour(colour))), ..named(name) };
    let (name, title, entries, first_focus) = match step {
        CreationStep::Class => {
            let classes = tables.classes.rows().iter().map(|class| marked(&class.name, '@', class.colour));
            ("class", "Choose a class", classes.collect(), hero.class_id.index().into())
        }
        CreationStep::Stances => {
            let entry = |stance: &Stance| marked(&stance.name, stance.glyph.unwrap_or('@'), stance.colour);
            let title = if sings(hero.class) { "Your songs" } else { "Your forms" };
            ("stances", title, hero.class.stances.rows().iter().map(entry).collect(), 0)
        }
        CreationStep::Background => {
            let backgrounds = tables.backgrounds.rows().iter().map(|background| named(&background.name));
            ("background", "Choose a past", backgrounds.collect(), hero.background_id.index().into())
        }
        CreationStep::Weapon => {
            let (weapons, entry) =
                (weapons(sight), |weapon| weapon_kind(sight, weapon).map_or("none", |kind| &kind.name));
            let picked = weapons.iter().position(|weapon| *weapon == hero.weapon).unwrap_or(0);
            ("weapon", "Choose a weapon", weapons.into_iter().map(entry).map(named).collect(), picked)
        }
        CreationStep::Rank => {
            let ranks = (0..=sight.max_rank().into()).map(|rank| named(&rank_name(rank)));
            ("rank", "Choose a challenge", ranks.collect(), hero.rank.into())
        }
        CreationStep::Modifier | CreationStep::View => ("modifier", "Your fate", Vec::new(), 0),
    };
    ListDetail { name, title, entries, first_focus, ..ListDetail::default() }
}

/// The hero is remade as the focus moves, so that the portrait and the numbers follow it.
fn pick(sight: &Sight, step: CreationStep, focus: usize) -> Option<Command> {
    match step {
        CreationStep::Class => Some(Command::PickClass(Id::new(focus as u8))),
        CreationStep::Background => Some(Command::PickBackground(Id::new(focus as u8))),
        CreationStep::Weapon => weapons(sight).get(focus).copied().map(Command::PickWeapon),
        CreationStep::Rank => Some(Command::PickRank(focus as u8)),
        CreationStep::Stances | CreationStep::Modifier | CreationStep::View => None,
    }
}

fn details(sight: &Sight, step: CreationStep, focus: usize) -> Details {
    let hero = sight.hero();
    let (mut details, numbers) = match step {
        CreationStep::Class => (class_details(sight), Some(sight.draft_numbers(false))),
        CreationStep::Stances => {
            let stance = hero.class.stances.rows().get(focus);
            let details = stance.map(|stance| facts(&stance.name, &stance.text, sight.describe_stance(stance)));
            (Details { actions: vec![CONTINUE], ..details.unwrap_or_default() }, None)
        }
        CreationStep::Background => {
            let background = hero.background;
            let gifts = background.traits.describe().into_iter();
            let gifts = gifts.chain(background.kit.iter().map(|item| item.name.clone()));
            let gifts = gifts.chain((background.gold > 0).then(|| format!("{} gold", background.gold)));
            (facts(&background.name, &background.text, gifts), Some(sight.draft_numbers(true)))
        }
        CreationStep::Weapon => {
            let describe = |kind: &ItemKind| facts(&capitalised(&kind.name), &kind.text, kind.traits.describe());
            (weapon_kind(sight, hero.weapon).map(describe).unwrap_or_default(), Some(sight.draft_numbers(true)))
        }
        CreationStep::Rank => (rank_details(sight), None),
        CreationStep::Modifier | CreationStep::View => {
            let actions = [BEGIN].into_iter().chain(sight.can_reroll().then_some(REROLL)).collect();
            (Details { actions, ..modifier_details(hero.modifier, true) }, Some(hero.numbers()))
        }
    };
    details.lines.extend(numbers.map(|numbers| (numbers_line(numbers), GOLD)));
    if details.actions.is_empty() {
        details.actions.push(CHOOSE);
    }
    details
}

fn class_details(sight: &Sight) -> Details {
    let hero = sight.hero();
    let class = hero.class;
    let powers = [(&class.ability.name, &class.ability.text), (&class.passive.name, &class.passive.text)];
    let mut lines = vec![(class.text.clone(), FADED)];
    lines.extend(powers.map(|(name, text)| (format!("{name}: {text}"), CREAM)));
    let stances = Vec::from_iter(class.stances.rows().iter().map(|stance| stance.name.clone()));
    if !stances.is_empty() {
        lines.push((format!("{}: {}", if sings(class) { "Songs" } else { "Forms" }, listed(&stances)), CREAM));
    }
    let kit = Vec::from_iter(kit(sight, hero.weapon).map(|kind| kind.name.as_str()));
    lines.push((format!("Starts with: {}", kit.join(", ")), CREAM));
    Details { heading: class.name.clone(), lines, ..Details::default() }
}

/// A rank adds its own hardship to those of all below it.
fn rank_details(sight: &Sight) -> Details {
    let (ranks, rank) = (sight.tables().ranks.rows(), usize::from(sight.hero().rank));
    let mut details = match ranks.get(..rank).and_then(<[_]>::split_last) {
        None => facts(&rank_name(0), "The Descent as it has always been.", []),
        Some((newest, lower)) => {
            let lower = Vec::from_iter(lower.iter().map(|rank| rank.name.clone()));
            let lower = (!lower.is_empty()).then(|| format!("as well as {}", listed(&lower)));
            let mut details = facts(&newest.name, &newest.text, newest.facts().into_iter().chain(lower));
            details.lines.push((format!("Score +{}%", 10 * rank), GOLD));
            details
        }
    };
    if rank == usize::from(sight.max_rank()) && rank < ranks.len() {
        details.lines.push((format!("A win opens rank {}.", rank + 1), GOLD));
    }
    details
}
