//! What Help says of the rules that only some editions have: living terrain, songs, forms and standing firm.

use super::details::facts;
use crate::input::{Action, Controls, Device};
use crate::sim::descent::content::{Class, Stance, Tables, Trait};
use crate::sim::descent::{FINALE_STACKS, MAX_STILL_TURNS};
use crate::ui::list_detail::Details;

const FIRE_AND_GAS: [&str; 4] = [
    "Walk into a brazier or a pod, or shoot it, to spill fire or gas on its far side.",
    "Fire spreads through grass and webs, and blows up gas. A shut door stops gas.",
    "Neither harms you while you take the shortest way out.",
    "Lightning runs through water, to friend and foe. A struck crystal gives it off.",
];
const GROUND: [&str; 5] = [
    "Tall grass hides whoever stands in it, until it is trodden flat.",
    "In deep water you cannot dodge, and your blows are weaker.",
    "Enemies can be knocked into a chasm. You cannot fall.",
    "A grate takes its floor’s key. Wait, or walk into a wall, to find a secret door.",
    "Look at any of these to see its numbers.",
];

fn choosing(controls: &Controls) -> String {
    let ability = controls.prompt(Action::Ability);
    match controls.device {
        Device::Keyboard => format!("Press {ability}, and then 1, 2 or 3."),
        Device::Pad => format!("Press {ability}, and then left, up or right."),
        Device::Touch => "Tap its button, and then a card.".into(),
    }
}

/// None for a class whose ability and passive say all that there is to say.
fn of_class(class: &Class, controls: &Controls) -> Option<Details> {
    let ability = format!("{}: {}", class.ability.name, class.ability.text);
    let lines = match class.stances.rows().first().map(Stance::is_song) {
        Some(true) => vec![
            ability,
            choosing(controls),
            format!("From {FINALE_STACKS} verses, choose the song again to spend them on its finale."),
            "Changing songs keeps half of the verses.".into(),
        ],
        Some(false) => vec![
            ability,
            choosing(controls),
            "A shape ends with its hide or its turns, and changing beasts renews neither.".into(),
        ],
        None if class.passive.traits.has(Trait::Firmness) => vec![
            format!("{}: {}", class.passive.name, class.passive.text),
            format!("It builds for {MAX_STILL_TURNS} turns, whether you strike or wait."),
            ability,
        ],
        None => return None,
    };
    Some(facts(&format!("The {}", class.name), "", lines))
}

pub fn all(tables: &Tables, controls: &Controls) -> Vec<Details> {
    let terrain = [("Fire, gas and lightning", &FIRE_AND_GAS[..]), ("The ground", &GROUND[..])];
    let terrain = terrain.into_iter().filter(|_| tables.rules.living_terrain);
    let terrain = terrain.map(|(heading, lines)| facts(heading, "", lines.iter().map(|line| line.to_string())));
    terrain.chain(tables.classes.rows().iter().filter_map(|class| of_class(class, controls))).collect()
}
