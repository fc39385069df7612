//! Making a character: a class, a background, and a modifier that can be rerolled.

use egui::{Align2, vec2};

use super::desk::{Desk, Order};
use super::ink;
use super::pages::{facts, numbers, twist};
use crate::sim::descent::{CONTENT, Command, Sight};
use crate::ui::Canvas;
use crate::ui::list_detail::{Answer, Details, ListDetail, ListItem};
use crate::ui::theme::{CREAM, FADED, GOLD};

const CHOOSE: &str = "Choose";
const BEGIN: &str = "Descend";
const REROLL: &str = "Reroll";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Making {
    #[default]
    Class,
    Past,
    Fate,
}

pub fn show(sight: &Sight, desk: &mut Desk, canvas: &mut Canvas<'_>) {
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
    let (name, title, entries, picked) = match desk.making {
        Making::Class => {
            let classes = CONTENT
                .classes
                .iter()
                .map(|class| ListItem { glyph: Some(('@', ink(class.colour))), ..named(&class.name) });
            ("class", "Choose a class", classes.collect(), hero.class_index)
        }
        Making::Past => (
            "background",
            "Choose a past",
            CONTENT.backgrounds.iter().map(|past| named(&past.name)).collect(),
            hero.background_index,
        ),
        Making::Fate => ("modifier", "Your fate", Vec::new(), 0),
    };
    canvas.zones.deliberate = true;
    let list_detail = ListDetail {
        name,
        title,
        entries,
        first_focus: picked.into(),
        can_close: desk.making != Making::Class,
        dock: Some(dock),
        ..ListDetail::default()
    };
    let (focus, answer) = canvas.list_detail(&list_detail, &|_| details(sight, desk.making));
    if focus != usize::from(picked) {
        desk.give(Order::Do(if desk.making == Making::Class {
            Command::PickClass(focus as u8)
        } else {
            Command::PickBackground(focus as u8)
        }));
    }
    match answer {
        Some(Answer::Close) => desk.making = if desk.making == Making::Fate { Making::Past } else { Making::Class },
        Some(Answer::Act(REROLL)) => desk.give(Order::Do(Command::Reroll)),
        Some(Answer::Act(BEGIN)) => desk.give(Order::Do(Command::Begin)),
        Some(Answer::Act(_)) => desk.making = if desk.making == Making::Class { Making::Past } else { Making::Fate },
        None => {}
    }
}

fn details(sight: &Sight, making: Making) -> Details {
    let hero = sight.hero();
    let (class, past) = (hero.class, hero.background);
    let mut details = match making {
        Making::Class => {
            let powers = [(&class.ability.name, &class.ability.text), (&class.passive.name, &class.passive.text)];
            let powers = powers.map(|(name, text)| (format!("{name}: {text}"), CREAM));
            let lines = [(class.text.clone(), FADED)]
                .into_iter()
                .chain(powers)
                .chain([(format!("Starts with: {}", class.kit.join(", ")), CREAM)]);
            Details { heading: class.name.clone(), lines: lines.collect(), actions: vec![CHOOSE], ..Details::default() }
        }
        Making::Past => {
            let gifts = past
                .traits
                .describe()
                .into_iter()
                .chain(past.kit.iter().cloned())
                .chain((past.gold > 0).then(|| format!("{} gold", past.gold)));
            Details { actions: vec![CHOOSE], ..facts(&past.name, &past.text, gifts) }
        }
        Making::Fate => Details {
            actions: [BEGIN].into_iter().chain(sight.can_reroll().then_some(REROLL)).collect(),
            ..twist(hero.modifier, true)
        },
    };
    details.lines.push((numbers(&hero), GOLD));
    details
}
