//! The test edition, which adds and reorders rows as a later edition would, and what it leaves as it was.

use std::sync::LazyLock;

use super::*;
use crate::corpus;
use crate::replay::Replay;
use crate::ruleset::{Ruleset, Simulation};
use crate::sim::TEST_RULES;
use crate::sim::descent::content::Mechanic;
use crate::sim::descent::editions::{RULES_1_FILES, built_in};
use crate::sim::packed::{Packed, Sink};
use crate::sim::table::Source;

pub static TEST_EDITION: LazyLock<Edition<Descent>> = LazyLock::new(|| {
    let [front, added] = [("front.toml", include_str!("front.toml")), ("added.toml", include_str!("added.toml"))];
    Edition::for_tests(built_in(&[&[front][..], &RULES_1_FILES, &[added]].concat()), hashed)
});

fn hashed(run: &Descent, out: &mut Sink<'_>) {
    rules1::hashed(run, out);
    run.floor.creatures.iter().for_each(|creature| Vec::from(creature.statuses).pack(out));
    run.commands_given.pack(out);
}

fn later() -> &'static Tables {
    &TEST_EDITION.tables
}

fn later_hall() -> Descent {
    Descent::in_hall_of(&TEST_EDITION, 1, 1)
}

fn rules_1_with(file: Source<'_>) -> Tables {
    Tables::read(&[&RULES_1_FILES[..], &[file]].concat()).unwrap()
}

/// With the whole floor known.
pub fn on_the_added_floor() -> Descent {
    let mut run = TEST_EDITION.new_run(1, &Start::default());
    run.skip_to(later().last_depth().into());
    run.reveal_floor();
    run
}

fn potion_of_rust() -> Item {
    Item::new(later(), later().items.find("potion of rust").unwrap())
}

fn epitaphs(edition: &Edition<Descent>, runs: &[&Earnings]) -> Vec<(u8, String)> {
    edition.start_after(runs).graves.iter().map(|grave| (grave.depth, grave.epitaph(&edition.tables))).collect()
}

#[test]
fn an_added_potion_is_found_under_a_look_of_its_own_and_gives_an_added_status() {
    let potion = potion_of_rust();
    let mut loot = (0..40).flat_map(|seed| Floor::generate(later(), seed, 1, None).loot);
    assert!(loot.any(|loot| loot.treasure == floor::Treasure::Item(potion)));

    let mut run = later_hall();
    let looks = later().potions().map(|kind| run.item_name(Item::new(later(), kind)));
    assert_eq!(std::collections::BTreeSet::from_iter(looks).len(), first().tables.potions().count() + 1);
    let numbers = |run: &Descent| [run.sight().hero().attack, run.sight().hero().sight];
    let ([attack, sight], slot) = (numbers(&run), run.carry(potion));
    assert_eq!(numbers(run.command(Command::Use(slot, None))), [attack / 2, sight - 3]);
    assert!(run.log.iter().any(|line| line.text == "You are rusted.") && !run.sight().is_visible(run.east(sight - 2)));

    let mut resumed: Descent = TEST_EDITION.decode(&run.snapshot()).unwrap();
    assert!(resumed.restore(&TEST_EDITION) && resumed.hash() == run.hash() && numbers(&resumed) == numbers(&run));
    let slot = resumed.carry(Item::health_potion(later()));
    assert_eq!(numbers(resumed.command(Command::Use(slot, None))), [attack, sight]);
    assert_eq!(numbers(run.wait(6)), [attack, sight]);

    let cure = |tables| content::Effect::Cure.describe(tables, 0);
    assert_eq!(cure(&first().tables), "cures poison, confusion and slowness");
    assert_eq!(cure(later()), "cures poison, confusion, slowness and rust");
}

#[test]
fn an_added_status_gives_its_traits_to_an_enemy_too() {
    let mut run = later_hall();
    let foe = run.put_sturdy("troll", run.east(3));
    (run.at(foe).attack, run.at(foe).stagger) = (100, u8::MAX);
    let numbers = |run: &Descent| (run.attack_of(foe), run.trait_of(foe, Trait::Armour));
    let (slot, blow) = (run.carry(potion_of_rust()), run.odds(foe, HERO, 100).most);
    assert_eq!(numbers(run.command(Command::Throw(slot, None))), (50, 0));
    assert!(run.odds(foe, HERO, 100).most < blow * 2 / 3);
    assert_eq!(numbers(run.wait(6)), (100, 2));
}

#[test]
fn an_added_modifier_is_rolled_and_tells() {
    let added = later().modifiers.find("Ironclad");
    assert!((0..200).any(|seed| TEST_EDITION.daily_start(seed).modifier == added));
    let armour = |name| {
        let start = TEST_EDITION.start_with(1, &Setup::default().with("modifier", name)).unwrap();
        TEST_EDITION.new_run(1, &start).sight().hero().armour
    };
    assert_eq!(armour("ironclad"), armour("forsaken") + 7);
    assert!(first().start_with(1, &Setup::default().with("modifier", "ironclad")).is_err());
}

#[test]
fn an_added_floor_has_the_added_biome_and_trap_and_the_win() {
    let report = FloorReport::new(later(), 1, 11);
    assert_eq!((report.biome, FloorReport::new(&first().tables, 1, 11).depth), ("The Foundry", 10));
    assert!(report.traps.iter().any(|(name, ..)| *name == "rust trap"));

    let mut run = later_hall();
    let (pos, rust) = (run.east(1), later().statuses.find("rust").unwrap());
    run.floor.ground_mut(pos).trap = later().traps.find("rust trap");
    assert_eq!(run.command(Command::Step(EAST)).body().statuses.turns_of(rust), 9);

    let ending = |depth| {
        let mut run = TEST_EDITION.new_run(1, &Start::default());
        run.skip_to(depth);
        run.kill(1, Some(HERO));
        run.cause()
    };
    assert_eq!([ending(10), ending(11)], [None, Some("Broke the Great Anvil".into())]);
}

#[test]
fn rows_inserted_at_the_front_take_no_part_by_their_place() {
    let mut run = later_hall();
    assert_eq!((run.sight().hero().body.name, &*later().species.rows()[0].name), ("Smith", "clockwork rat"));
    run.apply_to(HERO, &[content::Effect::Reflect]);
    let rat = run.put("clockwork rat", run.east(3));
    assert_eq!([1, rat].map(|who| run.model_of(who)), ["warrior", "clockwork_rat"]);
    assert_eq!(run.species_of(1).name, "Your Reflection");
    [1, rat].into_iter().for_each(|who| run.kill(who, None));
    assert!(run.floor.corpses.iter().map(|corpse| &later()[corpse.species].name).eq(["clockwork rat"]));
}

#[test]
fn an_added_field_is_hashed_and_saved_only_by_the_edition_that_lists_it() {
    for (edition, is_covered) in [(first(), false), (&*TEST_EDITION, true)] {
        let mut run = edition.new_run(1, &Start::default());
        let (hash, refused) = (run.hash(), run.command(Command::Wait));
        assert_eq!((refused.commands_given, refused.hash() != hash), (1, is_covered));
        assert_eq!(edition.decode::<Descent>(&run.snapshot()).unwrap().commands_given, u32::from(is_covered));
    }
}

#[test]
fn a_bots_run_under_it_records_verifies_and_resumes_from_json() {
    let (ruleset, setup) = (Ruleset::of::<Descent>(), &Setup { rules: Some(TEST_RULES), ..Setup::default() });
    let (skill, max_ticks) = (Skill::Skilled, 1200 * TICKS_A_TURN);
    let order = Simulation { seed: 2, setup, skill, bot_seed: 2, max_ticks, trace: None, record: true };
    let (summary, replay) = (ruleset.simulate)(order).unwrap();
    let replay = Replay::from_bytes(&replay.unwrap().to_bytes()).unwrap();
    assert!(summary.rules == TEST_RULES && summary.depth > 1, "{summary:?}");
    assert_eq!((ruleset.verify)(&replay).unwrap(), summary);

    let mut run = TEST_EDITION.new_run(2, &replay.start::<Descent>().unwrap().1);
    for (step, input) in replay.inputs().enumerate() {
        run.step(input);
        if step % 97 == 0 {
            run = replay.restore(&run.snapshot()).unwrap();
        }
    }
    assert_eq!(run.summary(), summary);
}

#[test]
fn a_json_snapshot_may_lack_a_field_but_not_break_a_bound() {
    let mut run = later_hall();
    run.inflict(HERO, Mechanic::Slow, 3);
    let restores = |change: fn(&mut serde_json::Value)| {
        let mut json = serde_json::to_value(&run).unwrap();
        change(&mut json);
        let mut read: Descent = serde_json::from_value(json).unwrap();
        read.restore(&TEST_EDITION) && read.body().is(Mechanic::Slow)
    };
    assert!(restores(|json| _ = json["hero"].as_object_mut().unwrap().remove("tally")));
    assert!(restores(|json| _ = json.as_object_mut().unwrap().remove("commands_given")));
    assert!(!restores(|json| _ = json.as_object_mut().unwrap().remove("floor")));
    assert!(!restores(|json| json["floor"]["creatures"][0]["statuses"] = vec![1; 99].into()));
    assert!(!restores(|json| json["floor"]["creatures"][0]["species"] = 0.into()));
}

#[test]
fn the_released_profiles_graves_read_the_same_in_it() {
    let profile = corpus::profile();
    let released = epitaphs(first(), &profile.earnings("descent"));
    assert!(released.len() >= 4 && released.iter().all(|(_, text)| !text.contains("something")), "{released:?}");
    assert_eq!(epitaphs(&TEST_EDITION, &profile.earnings("descent")), released);
}

#[test]
fn a_grave_is_kept_by_name_and_stands_in_an_edition_that_lacks_its_names() {
    let death = |mut run: Descent, killer| {
        let killer = run.put(killer, run.east(1));
        run.kill(HERO, Some(killer));
        run.earnings()
    };
    let mut mage = Descent::in_hall_of(first(), 1, 1);
    mage.hero.class = class("mage");
    let (old, new) = (death(mage, "orc"), death(later_hall(), "clockwork rat"));
    // Only rules 1 also writes the first release's packing.
    assert_eq!(old, [("grave/Mage/creature/orc".into(), 0x101), ("grave".into(), 0x0e_00_01_02_01)].into());
    assert_eq!(new, [("grave/Smith/creature/clockwork rat".into(), 0x101)].into());
    assert_eq!(epitaphs(&TEST_EDITION, &[&old]), [(1, "Here lies a level 1 Mage, slain by an orc.".into())]);
    assert_eq!(epitaphs(&TEST_EDITION, &[&new]), [(1, "Here lies a level 1 Smith, slain by a clockwork rat.".into())]);

    let mut run = first().new_run(1, &first().start_after(&[&new]));
    let stone = run.command(Command::Begin).floor.features.last().unwrap().clone();
    assert_eq!(run.epitaph(&stone).unwrap(), "Here lies a level 1 delver, slain by something.");
    let died_twice: Earnings = old.into_iter().chain(new).collect();
    assert_eq!(epitaphs(first(), &[&died_twice]).len(), 1);
}

#[test]
fn rows_in_the_released_format_still_parse_and_replace_those_of_their_names() {
    let tables = rules_1_with(("released.toml", include_str!("released.toml")));
    let rules_1 = &first().tables;
    assert_eq!([1, 2, 3].map(|depth| &*tables.biome(depth).name), ["The Mines", "The Crypt", "The Warren"]);
    assert_eq!(tables.species.find("spider"), rules_1.species.find("spider"));
    assert_eq!(tables[tables.species.find("spider").unwrap()].xp, 6);
    assert_eq!(tables.potions().last(), tables.items.find("potion of sloth"));
    assert_eq!(tables[tables.modifiers.find("Doomed").unwrap()].polarity, content::Polarity::Curse);
    assert_eq!(tables.feature(content::FeatureKind::Chest).glyph, '}');
}
