//! The tables hold what the rules promise, with no two rows alike, and their faults are named.

use std::collections::BTreeSet;

use super::*;
use crate::sim::descent::content::{Category, Polarity, Rank};
use crate::sim::descent::editions::RULES_1_FILES;

/// What an row does, without its numbers.
fn gist(traits: &[&Traits], rest: impl std::fmt::Debug) -> String {
    let signs = |traits: &&Traits| traits.iter().map(|(name, amount)| (name, amount > 0)).collect::<Vec<_>>();
    format!("{:?} {rest:?}", traits.iter().map(signs).collect::<Vec<_>>())
        .replace(|letter: char| letter.is_ascii_digit(), "")
}

#[track_caller]
fn distinct(gists: impl Iterator<Item = String>) -> usize {
    let mut seen = BTreeSet::new();
    gists.for_each(|gist| assert!(seen.insert(gist.clone()), "two rows differ only in numbers: {gist}"));
    seen.len()
}

#[test]
fn the_counts_are_met_by_entries_that_differ_in_more_than_numbers() {
    let names: Vec<[&str; 2]> =
        tables().classes.rows().iter().map(|class| [&*class.name, &*class.ability.name]).collect();
    let abilities =
        ["Cleave", "Smoke Bomb", "Arcane Bolt", "Volley", "Animate Dead", "Song", "Consecrate", "Wild Shape"];
    assert!(
        ["Warrior", "Rogue", "Mage", "Ranger", "Necromancer", "Bard", "Paladin", "Druid"]
            .into_iter()
            .zip(abilities)
            .map(<[_; 2]>::from)
            .eq(names)
    );
    for class in tables().classes.rows() {
        assert_eq!(
            distinct(class.perks.rows().iter().map(|perk| gist(&[&perk.traits], [&perk.effects, &perk.own]))),
            9
        );
        let is_free =
            |perk| tables().is_open(&[], |unlock| unlock.opens_perk(tables().classes.find(&class.name).unwrap(), perk));
        assert_eq!(class.perks.ids().filter(|perk| is_free(*perk)).count(), 8);
    }
    assert_eq!(distinct(tables().backgrounds.rows().iter().map(|background| gist(&[&background.traits], ()))), 6);
    let events = Vec::from_iter(tables().events.rows().iter().map(|event| &event.0));
    let ranks = Vec::from_iter(tables().ranks.rows().iter().map(|rank| &rank.0));
    for (modifiers, count) in [(tables().modifiers.rows().iter().collect(), 23), (events, 16), (ranks, 8)] {
        assert_eq!(distinct(modifiers.iter().map(|modifier| gist(&[&modifier.traits, &modifier.foes], ()))), count);
    }
    let polarities = [Polarity::Curse, Polarity::Blessing, Polarity::Mixed];
    assert_eq!(
        polarities.map(|polarity| tables()
            .modifiers
            .rows()
            .iter()
            .filter(|modifier| modifier.polarity == polarity)
            .count()),
        [6, 4, 9 + 4]
    );
    let enemies = tables().species.rows().iter().filter(|species| species.rank != Rank::Boss).map(|species| {
        gist(&[&species.traits], species.abilities.rows().iter().map(|ability| &ability.power).collect::<Vec<_>>())
    });
    assert!(distinct(enemies) >= 30);
    assert!(
        distinct(tables().items.rows().iter().map(|item| gist(&[&item.traits], (item.category, &item.power)))) >= 50
    );
    assert_eq!(tables().items.rows().iter().filter(|item| item.category == Category::Potion).count(), 12);
    assert_eq!(distinct(tables().traps.rows().iter().map(|trap| gist(&[], &trap.effects))), 5);
    assert_eq!(tables().statuses.rows().len(), 6);
    assert_eq!(distinct(tables().affixes.rows().iter().map(|affix| gist(&[&affix.traits], affix.category))), 16);
    for depths in [11..=13, 14..=15] {
        let natives = tables().species.rows().iter().filter(|species| depths.contains(&species.floors[0]));
        assert_eq!(
            natives.map(|species| species.is_boss()).fold([0, 0], |[it, boss], is| [it + !is as u8, boss + is as u8]),
            [6, 1]
        );
    }
}

#[test]
fn the_named_entries_are_there() {
    for name in ["Thornwhip", "Soulstealer", "Void Edge", "Thornplate", "Shadowweave", "Wraithskin"] {
        assert!(tables().items.find(name).is_some(), "{name}");
    }
    for name in ["Forsaken", "Haunted", "glass-cannon", "Blessed", "Brittle"] {
        assert!(tables().modifiers.find(name).is_some(), "{name}");
    }
    for name in ["Hunting Pack", "Blood Bounty", "Silent Floor", "Gold Rush", "Undying"] {
        assert!(tables().events.rows().iter().any(|event| event.name == name), "{name}");
    }
}

#[test]
fn a_fault_in_a_table_is_named() {
    let faults = [
        ("kit = [\"dagger\"", "kit = [\"dirk\"", "Rogue: there is no item \"dirk\""),
        ("pack = [\"bat\"]", "pack = [\"owl\"]", "bat: there is no creature \"owl\""),
        ("[\"spiderling\", 2]", "[\"tick\", 2]", "Spawn: there is no creature \"tick\""),
        ("needs = \"Legion\"", "needs = \"Phylactery\"", "Bonecraft: needs a perk of no earlier tier"),
        ("name = \"mace\"", "name = \"dagger\"", "items.toml: item \"dagger\" is listed twice"),
        ("[\"slow\", 3]", "[\"stuck\", 3]", "Frostbite: there is no status \"stuck\""),
        ("mechanic = \"slow\"", "mechanic = \"poison\"", "status: needs just one Poison"),
        (
            "mechanic = \"slow\"",
            "mechanic = \"slow\"\ntraits = { health = 1 }",
            "slow: a status cannot change full health",
        ),
        ("kind = \"vault\"", "kind = \"altar\"", "feature: needs just one Vault"),
        ("biome = \"The Crypt\"", "biome = 3", "floor 7: there is no biome \"3\""),
        ("health_potion = \"potion of health\"", "health_potion = \"net\"", "net: the health potion must"),
        ("prizes =", "prises =", "rules: "),
        ("steadfast = 1", "stedfast = 1", "heroes.toml: "),
        ("room_width = [4, 7]", "room_width = [2, 7]", "The Warren: its rooms do not fit"),
    ];
    for (right, wrong, complaint) in faults {
        let texts = RULES_1_FILES.map(|(file, text)| (file, text.replace(right, wrong)));
        let fault = Tables::read(&texts.each_ref().map(|(file, text)| (*file, text.as_str()))).err().unwrap();
        assert!(fault.starts_with(complaint), "{fault}");
    }
}
