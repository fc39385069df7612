//! The tables hold what the rules promise, with no two entries alike, and their faults are named.

use std::collections::BTreeSet;

use super::*;
use crate::sim::descent::content::{Category, Content, Polarity, Rank, Status, sources};

/// What an entry does, without its numbers.
fn gist(traits: &[&Traits], rest: impl std::fmt::Debug) -> String {
    let signs = |traits: &&Traits| traits.iter().map(|(name, amount)| (name, amount > 0)).collect::<Vec<_>>();
    format!("{:?} {rest:?}", traits.iter().map(signs).collect::<Vec<_>>())
        .replace(|letter: char| letter.is_ascii_digit(), "")
}

#[track_caller]
fn distinct(gists: impl Iterator<Item = String>) -> usize {
    let mut seen = BTreeSet::new();
    gists.for_each(|gist| assert!(seen.insert(gist.clone()), "two entries differ only in numbers: {gist}"));
    seen.len()
}

#[test]
fn the_counts_are_met_by_entries_that_differ_in_more_than_numbers() {
    let names: Vec<[&str; 2]> = CONTENT.classes.iter().map(|class| [&*class.name, &*class.ability.name]).collect();
    let abilities = ["Cleave", "Smoke Bomb", "Arcane Bolt", "Volley", "Animate Dead"];
    assert!(
        ["Warrior", "Rogue", "Mage", "Ranger", "Necromancer"].into_iter().zip(abilities).map(<[_; 2]>::from).eq(names)
    );
    for class in &CONTENT.classes {
        assert_eq!(distinct(class.perks.iter().map(|perk| gist(&[&perk.traits], [&perk.effects, &perk.own]))), 8);
    }
    assert_eq!(distinct(CONTENT.backgrounds.iter().map(|background| gist(&[&background.traits], ()))), 6);
    for (modifiers, count) in [(&CONTENT.modifiers, 19), (&CONTENT.events, 16)] {
        assert_eq!(distinct(modifiers.iter().map(|modifier| gist(&[&modifier.traits, &modifier.foes], ()))), count);
    }
    let polarities = [Polarity::Curse, Polarity::Blessing, Polarity::Mixed];
    assert_eq!(
        polarities.map(|polarity| CONTENT.modifiers.iter().filter(|modifier| modifier.polarity == polarity).count()),
        [6, 4, 9]
    );
    let enemies = CONTENT.species.iter().filter(|species| species.rank != Rank::Boss).map(|species| {
        gist(&[&species.traits], species.abilities.iter().map(|ability| &ability.power).collect::<Vec<_>>())
    });
    assert!(distinct(enemies) >= 30);
    assert!(distinct(CONTENT.items.iter().map(|item| gist(&[&item.traits], (item.category, &item.power)))) >= 50);
    assert_eq!(CONTENT.items.iter().filter(|item| item.category == Category::Potion).count(), 12);
    assert_eq!(distinct(CONTENT.traps.iter().map(|trap| gist(&[], &trap.effects))), 5);
    assert_eq!(Status::ALL.len(), 6);
}

#[test]
fn the_named_entries_are_there() {
    for name in ["Thornwhip", "Soulstealer", "Void Edge", "Thornplate", "Shadowweave", "Wraithskin"] {
        assert!(CONTENT.item_named(name).is_some(), "{name}");
    }
    for name in ["Forsaken", "Haunted", "glass-cannon", "Blessed", "Brittle"] {
        assert!(CONTENT.modifier_named(name).is_some(), "{name}");
    }
    for name in ["Hunting Pack", "Blood Bounty", "Silent Floor", "Gold Rush", "Undying"] {
        assert!(CONTENT.events.iter().any(|event| event.name == name), "{name}");
    }
}

#[test]
fn a_fault_in_a_table_is_named() {
    let faults = [
        ("kit = [\"dagger\"", "kit = [\"dirk\"", "Rogue: there is no item \"dirk\""),
        ("pack = [\"bat\"]", "pack = [\"owl\"]", "bat: there is no creature \"owl\""),
        ("[\"spiderling\", 2]", "[\"tick\", 2]", "Spawn: there is no creature \"tick\""),
        ("needs = \"Legion\"", "needs = \"Phylactery\"", "Bonecraft: needs a perk of no earlier tier"),
        ("name = \"mace\"", "name = \"dagger\"", "dagger: is listed twice"),
        ("steadfast = 1", "stedfast = 1", "heroes.toml: "),
        ("room_width = [4, 7]", "room_width = [2, 7]", "The Warren: its rooms do not fit"),
    ];
    for (right, wrong, complaint) in faults {
        let texts = sources().map(|(file, text)| (file, text.replace(right, wrong)));
        let fault = Content::read(&texts.each_ref().map(|(file, text)| (*file, text.as_str()))).err().unwrap();
        assert!(fault.starts_with(complaint), "{fault}");
    }
}
