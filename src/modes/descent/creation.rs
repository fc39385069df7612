//! Making a character: a class, a background, and a modifier that can be rerolled.

use egui::{Align2, vec2};

use super::details::{facts, modifier_details, numbers_line};
use super::ui_colour;
use super::ui_state::{CreationStep, Order, UiState};
use crate::sim::descent::{Command, Sight};
use crate::sim::table::Id;
use crate::ui::Canvas;
use crate::ui::list_detail::{Answer, Details, ListDetail, ListItem};
use crate::ui::theme::{CREAM, FADED, GOLD};

const CHOOSE: &str = "Choose";
const BEGIN: &str = "Descend";
const REROLL: &str = "Reroll";

pub fn show(sight: &Sight, ui: &mut UiState, canvas: &mut Canvas<'_>) {
    let (hero, safe) = (sight.hero(), canvas.layout.safe);
    // The hero stands in the room that this leaves, and the corner buttons stay clear.
    let dock = if canvas.layout.is_portrait() {
        safe.with_min_y(safe.bottom() - (0.7 * safe.height()).clamp(436.0, 620.0))
    } else {
        let room = safe.with_max_x(canvas.layout.corner_buttons[0].left() - 8.0);
        Align2::RIGHT_CENTER
            .align_size_within_rect(vec2((0.68 * room.width()).clamp(530.0, 780.0), 480.0).min(room.size()), room)
    };
    let named = |name: &String| ListItem { label: name.clone(), ..ListItem::default() };
    let (name, title, entries, picked) = match ui.creation_step {
        CreationStep::Class => {
            let classes = sight
                .tables()
                .classes
                .rows()
                .iter()
                .map(|class| ListItem { glyph: Some(('@', ui_colour(class.colour))), ..named(&class.name) });
            ("class", "Choose a class", classes.collect(), hero.class_id.index())
        }
        CreationStep::Background => (
            "background",
            "Choose a past",
            sight.tables().backgrounds.rows().iter().map(|background| named(&background.name)).collect(),
            hero.background_id.index(),
        ),
        CreationStep::Modifier => ("modifier", "Your fate", Vec::new(), 0),
    };
    let list_detail = ListDetail {
        name,
        title,
        entries,
        first_focus: picked.into(),
        can_close: ui.creation_step != CreationStep::Class,
        dock: Some(dock),
        ..ListDetail::default()
    };
    let (focus, answer) = canvas.list_detail(&list_detail, &|_| details(sight, ui.creation_step));
    if focus != usize::from(picked) {
        ui.give(Order::Do(if ui.creation_step == CreationStep::Class {
            Command::PickClass(Id::new(focus as u8))
        } else {
            Command::PickBackground(Id::new(focus as u8))
        }));
    }
    match answer {
        Some(Answer::Close) => {
            ui.creation_step =
                if ui.creation_step == CreationStep::Modifier { CreationStep::Background } else { CreationStep::Class }
        }
        Some(Answer::Act(REROLL)) => ui.give(Order::Do(Command::Reroll)),
        Some(Answer::Act(BEGIN)) => ui.give(Order::Do(Command::Begin)),
        Some(Answer::Act(_)) => {
            ui.creation_step =
                if ui.creation_step == CreationStep::Class { CreationStep::Background } else { CreationStep::Modifier }
        }
        None => {}
    }
}

fn details(sight: &Sight, creation_step: CreationStep) -> Details {
    let hero = sight.hero();
    let (class, background) = (hero.class, hero.background);
    let mut details = match creation_step {
        CreationStep::Class => {
            let powers = [(&class.ability.name, &class.ability.text), (&class.passive.name, &class.passive.text)];
            let powers = powers.map(|(name, text)| (format!("{name}: {text}"), CREAM));
            let kit: Vec<&str> = class.kit.iter().map(|item| &*item.name).collect();
            let lines = [(class.text.clone(), FADED)]
                .into_iter()
                .chain(powers)
                .chain([(format!("Starts with: {}", kit.join(", ")), CREAM)]);
            Details { heading: class.name.clone(), lines: lines.collect(), actions: vec![CHOOSE], ..Details::default() }
        }
        CreationStep::Background => {
            let gifts = background
                .traits
                .describe()
                .into_iter()
                .chain(background.kit.iter().map(|item| item.name.clone()))
                .chain((background.gold > 0).then(|| format!("{} gold", background.gold)));
            Details { actions: vec![CHOOSE], ..facts(&background.name, &background.text, gifts) }
        }
        CreationStep::Modifier => Details {
            actions: [BEGIN].into_iter().chain(sight.can_reroll().then_some(REROLL)).collect(),
            ..modifier_details(hero.modifier, true)
        },
    };
    let numbers = match creation_step {
        CreationStep::Modifier => hero.numbers(),
        step => sight.draft_numbers(step == CreationStep::Background),
    };
    details.lines.push((numbers_line(numbers), GOLD));
    details
}
