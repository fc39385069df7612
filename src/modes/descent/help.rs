//! What Help says: the aim, the controls of the device in use, and what the symbols mean.

use winit::keyboard::KeyCode::{KeyB, KeyH, KeyJ, KeyK, KeyL, KeyN, KeyU, KeyY};

use super::details::{Sections, facts, section};
use super::glyphs::{SEALED_STAIRS, TERRAIN_LEGEND, trap_glyph};
use super::help_rules;
use super::shortcuts::SHORTCUTS;
use crate::input::{Action, Controls, Device};
use crate::sim::descent::content::Tables;
use crate::text::capitalised;
use crate::ui::list_detail::Details;
use crate::ui::theme::CREAM;

#[rustfmt::skip]
const SYMBOLS: [(char, &str); 14] = [
    ('>', "Stairs"), (SEALED_STAIRS, "Sealed stairs"), ('+', "Door"), ('^', "Fire"), ('%', "Corpse"), ('$', "Gold"), ('!', "Potion"),
    ('?', "Scroll"), ('/', "Wand"), ('(', "Missile"), (')', "Weapon"), ('[', "Armour"), ('=', "Ring"), ('"', "Amulet"),
];
#[rustfmt::skip]
const SIGNS: [(char, &str); 6] = [
    ('@', "You, or a friend"), ('g', "Any letter: a creature"), ('z', "Above it: asleep"),
    ('?', "Above it: unaware"), ('<', "Above it: fleeing"), ('*', "Above it: staggered"),
];

fn moving(controls: &Controls) -> Vec<String> {
    match controls.device {
        Device::Keyboard => vec![
            format!(
                "Step with {}, the numpad or {}. Hold one to keep walking.",
                controls.movement_prompt(|letters| format!("the arrows, {letters}")),
                controls.caps(&[KeyH, KeyJ, KeyK, KeyL]),
            ),
            format!(
                "For a diagonal press two together, or {}, {}, or the numpad’s corners.",
                Action::DIAGONALS.map(|action| controls.prompt(action)).join(" "),
                controls.caps(&[KeyY, KeyU, KeyB, KeyN]),
            ),
            "Click a place to go there, or an enemy to attack. Right-click to examine.".into(),
            format!(
                "Zoom with the wheel, or {} and {}.",
                controls.prompt(Action::ZoomIn),
                controls.prompt(Action::ZoomOut)
            ),
        ],
        Device::Pad => vec![
            format!(
                "Step with the stick or {}, in eight directions.",
                controls.movement_prompt(|_| "the d-pad".into())
            ),
            format!("With no enemy in view, {} takes the stairs or picks up.", controls.prompt(Action::Attack)),
        ],
        Device::Touch => vec![
            "Tap a place to go there, or an enemy to attack.".into(),
            "Swipe to take one step, in any of eight directions. Pinch to zoom.".into(),
            "Tap yourself to wait, pick up or descend.".into(),
        ],
    }
}

fn quickslots(controls: &Controls) -> Vec<String> {
    let [attack, aim, again] = [Action::Attack, Action::Aim, Action::ThrowAgain].map(|action| controls.prompt(action));
    let keys = Action::QUICKSLOTS.map(|action| controls.prompt(action)).join(" ");
    let [using, assigning, again] = match controls.device {
        Device::Keyboard => [
            format!("Use them with {keys}. The same key confirms an aim."),
            "In the pack, a letter chooses a row, and a slot’s key puts that item there.".into(),
            again,
        ],
        Device::Pad => [
            format!("Hold the other stick the way of a slot’s arrow, and press {attack}."),
            "Slot, in the pack, puts an item in one.".into(),
            format!("{aim} with that stick held"),
        ],
        Device::Touch => {
            ["Tap one to use it.".into(), "Slot, in the pack, puts an item in one.".into(), "Again".into()]
        }
    };
    vec![
        format!("Four slots fill themselves with what you know how to use. {using}"),
        assigning,
        format!("{again} repeats your last throw, at the same enemy or else the nearest."),
    ]
}

pub fn sections(tables: &Tables, controls: &Controls) -> Sections {
    let lines = |heading: &str, lines: &[&str]| section(facts(heading, "", lines.iter().map(|line| line.to_string())));
    let shortcuts = SHORTCUTS
        .iter()
        .map(|shortcut| (controls.shortcut(shortcut.binding), shortcut.label.to_owned()))
        .filter(|(key, _)| !key.is_empty());
    let shortcuts: Vec<_> = shortcuts.collect();
    let aim = lines(
        "The Descent",
        &[
            &tables.rules.goal,
            "Nothing moves until you do. Walk into an enemy to attack it, and into a shrine or a stranger to deal with them.",
        ],
    );
    let surviving = lines(
        "Staying alive",
        &[
            "Each enemy beside you makes the others hit harder, so fight in doorways and corridors.",
            "Striped cells are struck in as many turns as they show. Step out of them.",
            "A potion is unknown until you drink one. Every floor has one that heals.",
            "Kills in quick succession make a streak, which pays in experience and strength.",
        ],
    );
    let legend = |heading: &str, legend| section(Details { heading: heading.into(), legend, ..Details::default() });
    let listed =
        |symbols: &[(char, &str)]| symbols.iter().map(|(glyph, name)| (glyph.to_string(), name.to_string())).collect();
    let rooms = tables.features.rows().iter().map(|feature| (feature.glyph.to_string(), feature.name.clone()));
    let mut signs = legend("Creatures", listed(&SIGNS));
    let marks = "A crown or a double ring marks a leader, and an outer circle a shield. A friend is round, or on a dotted ring.";
    signs.1.lines.push((marks.into(), CREAM));
    let traps = tables.traps.iter().map(|(id, trap)| (trap_glyph(id).to_string(), capitalised(&trap.name)));
    let terrain = tables.rules.living_terrain.then(|| legend("Terrain", listed(&TERRAIN_LEGEND)));
    let symbols = [legend("Symbols", listed(&SYMBOLS))].into_iter().chain(terrain).chain([
        legend("Traps", traps.collect()),
        legend("Places", rooms.collect()),
        signs,
    ]);
    let statuses = tables.statuses.rows().iter().map(|status| format!("{}: {}", status.adjective(), status.text));
    let statuses = facts("Statuses", "", statuses);
    let shortcuts = (!shortcuts.is_empty()).then(|| legend("Orders", shortcuts));
    [aim, section(facts("Moving", "", moving(controls)))]
        .into_iter()
        .chain(shortcuts)
        .chain([section(facts("Quickslots", "", quickslots(controls))), surviving])
        .chain(help_rules::all(tables, controls).into_iter().map(section))
        .chain(symbols)
        .chain([section(statuses)])
        .collect()
}
