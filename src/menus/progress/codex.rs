//! The codex: the Descent's creatures and items, told of once they have been met.

use egui::Color32;

use super::{colour_of, tiles};
use crate::achievements::Career;
use crate::sim::Run;
use crate::sim::descent::Descent;
use crate::sim::descent::content::{ItemKind, Rank, Species, Tables, Trait};
use crate::text::{capitalised, grouped, listed};
use crate::ui::album::{Picture, Sheet, Tile};
use crate::ui::theme::{CORAL, CREAM, FADED, GOLD};

/// Damage that grows with its user's magic is told as it would be at this much.
const SAMPLE_MAGIC: i32 = 10;

pub fn creatures(career: &Career) -> Sheet<'_> {
    let met = career.creatures.iter().filter(|(_, tallies)| tallies.is_some()).count();
    tiles("Creatures met", met, career.creatures.len(), |index| {
        let (species, tallies) = career.creatures[index];
        let Some([kills, deaths]) = tallies else {
            return unknown('?', haunt(species), "You have yet to meet it.");
        };
        let mut lines = vec![(species.text.clone(), FADED)];
        lines.extend(creature_facts(species, &Descent::newest().tables).map(|fact| (capitalised(&fact), CREAM)));
        lines.push((if kills == 0 { "Never slain.".into() } else { format!("Slain {}.", times(kills)) }, GOLD));
        lines.extend((deaths > 0).then(|| (format!("It has killed you {}.", times(deaths)), CORAL)));
        known(Picture::Glyph(species.glyph, colour_of(species.colour)), &species.name, haunt(species), lines)
    })
}

pub fn items(career: &Career) -> Sheet<'_> {
    let found = career.items.iter().filter(|(_, runs)| *runs > 0).count();
    tiles("Items found", found, career.items.len(), |index| {
        let (item, runs) = career.items[index];
        let (glyph, kind) = (item.category.glyph(), capitalised(item.category.name()));
        if runs == 0 {
            return unknown(glyph, kind, "You have yet to come by it.");
        }
        let mut lines = vec![(item.text.clone(), FADED)];
        lines.extend(item_facts(item, &Descent::newest().tables).iter().map(|fact| (capitalised(fact), CREAM)));
        lines.push((
            if runs == 1 { "Found in one run.".into() } else { format!("Found in {} runs.", grouped(runs)) },
            GOLD,
        ));
        // A potion's colour is dealt anew in each run, so its row has none.
        let colour = if item.colour == [0; 3] { CREAM } else { colour_of(item.colour) };
        known(Picture::Glyph(glyph, colour), &item.name, kind, lines)
    })
}

fn known(picture: Picture, name: &str, kind: String, lines: Vec<(String, Color32)>) -> Tile {
    Tile { picture, name: capitalised(name), kind, is_held: true, progress: None, lines }
}

fn unknown(glyph: char, kind: String, why: &str) -> Tile {
    Tile { is_held: false, ..known(Picture::Glyph(glyph, FADED), "Unknown", kind, vec![(why.into(), FADED)]) }
}

fn times(count: u64) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{} times", grouped(count)),
    }
}

/// Where it is met.
fn haunt(species: &Species) -> String {
    match (species.floors, species.rank) {
        ([0, _], _) => "Called up by others".into(),
        ([floor, _], Rank::Boss) => format!("The boss of floor {floor}"),
        ([first, last], _) if first == last => format!("Floor {first}"),
        ([first, last], _) => format!("Floors {first} to {last}"),
    }
}

fn creature_facts(species: &Species, tables: &Tables) -> impl Iterator<Item = String> {
    // The row's health and attack are scaled by the floor. One with no floor of its own has no figures to give.
    let (floor, traits) = (tables.floor(species.floors[0]), &species.traits);
    let [health, attack] = [(Trait::Health, floor.health), (Trait::Attack, floor.attack)]
        .map(|(name, percent)| ((traits.get(name) * percent + 50) / 100).max(1));
    let figures = format!("health {health}, attack {attack} and armour {} at first", traits.get(Trait::Armour));
    let others = traits.iter().filter(|(name, _)| ![Trait::Health, Trait::Attack, Trait::Armour].contains(name));
    let mut abilities = Vec::from_iter(species.abilities.rows().iter().map(|ability| ability.name.clone()));
    abilities.dedup();
    (species.floors[0] > 0)
        .then_some(figures)
        .into_iter()
        .chain(others.map(|(name, amount)| name.describe(amount)))
        .chain((!abilities.is_empty()).then(|| format!("uses {}", listed(&abilities))))
}

fn item_facts(item: &ItemKind, tables: &Tables) -> Vec<String> {
    if item.category.is_worn() {
        return item.traits.describe();
    }
    let [power, stronger] = [SAMPLE_MAGIC, 10 * SAMPLE_MAGIC].map(|magic| item.power.describe(tables, magic));
    vec![if power == stronger { power } else { format!("{power} (with {SAMPLE_MAGIC} magic)") }]
}
