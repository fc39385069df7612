//! Every trait of every class, perk, background, piece of gear, modifier, event and creature tells in play.

use std::collections::BTreeSet;

use super::probes::{OTHER, is_about_floors, probe, probe_floors, wanderers};
use super::*;

/// A hero and one other creature, both tough enough to be measured finely.
fn duel(mut run: Descent, species: &str) -> Descent {
    run.give(Trait::Health, 3000).give(Trait::Attack, 100);
    let other = run.put_sturdy(species, run.east(1));
    (run.at(other).attack, run.at(other).cooldowns) = (100, [u8::MAX; _]);
    run
}

#[track_caller]
fn assert_tells(row: &str, name: Trait, amount: i32, [with, lacking]: [i32; 2]) {
    assert_eq!((with - lacking).signum(), amount.signum(), "{row}, {name:?}: {with} with it and {lacking} without");
}

/// Each trait is measured against the same hero with that one taken away.
fn assert_hero_shows(row: &str, traits: &Traits, run: Descent) {
    let run = duel(run, PLAIN_FOE);
    for (name, amount) in traits.iter().filter(|(name, _)| !is_about_floors(*name)) {
        let mut lacking = run.clone();
        lacking.give(name, -amount as i16);
        assert_tells(row, name, amount, [&run, &lacking].map(|run| probe(name, run, HERO)));
    }
}

/// Checks too that `acquire` gives the hero just these traits.
fn assert_acquired(row: &str, traits: &Traits, mut run: Descent, acquire: impl FnOnce(&mut Descent)) {
    run.sum_traits();
    let mut expected = run.traits.clone();
    expected += traits;
    acquire(&mut run);
    run.hero.still_turns = 0;
    run.sum_traits();
    assert_eq!(run.traits, expected, "{row}");
    assert_hero_shows(row, traits, run);
}

#[test]
fn every_passive_and_perk_tells() {
    for class in tables().classes.rows() {
        assert_hero_shows(&class.passive.name, &class.passive.traits, hall(&class.name));
        assert_hero_shows(&class.name, &class.traits, hall(&class.name));
        for (index, perk) in class.perks.iter() {
            assert_acquired(&perk.name, &perk.traits, hall(&class.name), |run| run.take_perk(index));
        }
    }
}

#[test]
fn every_background_tells_and_brings_its_kit() {
    for (index, background) in tables().backgrounds.iter() {
        let mut run = Descent::new(1);
        run.command(Command::PickBackground(index)).command(Command::Begin);
        let kit: Vec<&String> = run.hero.pack.iter().map(|item| &tables()[item.kind].name).collect();
        assert_eq!((run.hero.gold, kit), (background.gold, background.kit.iter().map(|item| &item.name).collect()));

        let mut run = hall("mage");
        run.hero.background = index;
        assert_hero_shows(&background.name, &background.traits, run);
    }
}

#[test]
fn every_piece_of_gear_tells_once_it_is_put_on() {
    for kind in tables().items.rows().iter().filter(|kind| kind.category.is_worn()) {
        let mut run = hall("mage");
        run.hero.worn = [None; 4];
        let slot = run.carry(item(&kind.name));
        assert_acquired(&kind.name, &kind.traits, run, |run| _ = run.command(Command::Use(slot, None)));
    }
}

#[test]
fn every_affix_tells_and_both_gives_and_takes() {
    for (id, affix) in tables().affixes.iter() {
        let plain = item(if affix.category == content::Category::Weapon { "short sword" } else { "leather armour" });
        let mut run = hall("mage");
        run.hero.worn[affix.category as usize] = Some(plain);
        run.carry(Item { affix: Some(id), ..plain });
        let changes = run.sight().compare(&run.sight().pack()[0]);
        assert!(changes.iter().any(|it| it.is_better) && changes.iter().any(|it| !it.is_better), "{}", affix.name);
        assert_acquired(&affix.name, &affix.traits, run, |run| _ = run.command(Command::Use(0, None)));
    }
}

#[test]
fn every_stance_tells_and_a_song_more_with_each_verse() {
    for class in tables().classes.rows() {
        for (id, stance) in class.stances.iter() {
            // A form's range takes the place of the weapon's, and has a test of its own.
            let traits = without(&stance.traits, Trait::Range);
            let mut run = hall(&class.name);
            run.hero.stance = Some(id);
            assert_hero_shows(&stance.name, &traits, run);
            let mut run = hall(&class.name);
            (run.hero.stance, run.hero.stacks) = (Some(id), 2);
            assert_acquired(&stance.name, &stance.stack_traits, run, |run| run.hero.stacks = 3);
        }
    }
}

#[test]
fn every_rank_tells_and_adds_to_those_below_it() {
    for (rank, row) in (1..).zip(tables().ranks.rows()) {
        let [below, mut run] =
            [rank - 1, rank].map(|rank| Descent { hero: Hero { rank, ..hall("mage").hero }, ..hall("mage") });
        let mut expected = below.hero.conditions();
        expected.traits += &row.traits;
        expected.foes += &row.foes;
        run.sum_traits();
        assert_eq!((&run.hero.conditions().traits, &run.foe_traits), (&expected.traits, &expected.foes));
        assert_modifier_shows(row, run, &|seed, depth| Floor::generate(tables(), seed, depth, Some(row)), false);
    }
}

fn assert_modifier_shows(modifier: &Modifier, run: Descent, make: &dyn Fn(u64, u8) -> Floor, is_event: bool) {
    assert_hero_shows(&modifier.name, &modifier.traits, run.clone());
    for (name, amount) in modifier.traits.iter().filter(|(name, _)| is_about_floors(*name)) {
        let lacking = Modifier { traits: without(&modifier.traits, name), ..Modifier::default() };
        let remake = |seed, depth| match is_event {
            true => Floor::with_event(tables(), seed, depth, Some(&lacking), None),
            false => Floor::generate(tables(), seed, depth, Some(&lacking)),
        };
        let measures = match name {
            Trait::Wanderers => [modifier, &lacking].map(|modifier| wanderers(modifier) as i32),
            _ => [probe_floors(name, make), probe_floors(name, &remake)],
        };
        assert_tells(&modifier.name, name, amount, measures);
    }
    for (name, amount) in modifier.foes.iter() {
        let measure = |mut run: Descent| match name {
            Trait::AttackPercent | Trait::HealthPercent => {
                run.sum_traits();
                let troll = run.put("troll", run.east(1));
                if name == Trait::AttackPercent { run.at(troll).attack } else { run.at(troll).max_hp }
            }
            _ => probe(name, &duel(run, PLAIN_FOE), OTHER),
        };
        assert_tells(&modifier.name, name, amount, [run.clone(), hall("mage")].map(measure));
    }
}

#[test]
fn every_modifier_tells() {
    for (index, modifier) in tables().modifiers.iter() {
        let mut run = hall("mage");
        run.hero.modifier = index;
        assert_modifier_shows(
            modifier,
            run,
            &|seed, depth| Floor::generate(tables(), seed, depth, Some(modifier)),
            false,
        );
    }
}

#[test]
fn every_event_tells() {
    for (index, event) in tables().events.iter() {
        let mut run = hall("mage");
        run.floor.event = Some(index);
        assert_modifier_shows(
            event,
            run,
            &|seed, depth| Floor::with_event(tables(), seed, depth, None, Some(index)),
            true,
        );
    }
}

#[test]
fn every_trait_of_every_creature_sets_it_apart_from_a_plain_one() {
    let plain = duel(hall("warrior"), PLAIN_FOE);
    for species in tables().species.rows() {
        let run = duel(hall("warrior"), &species.name);
        for (name, amount) in species.traits.iter().filter(|(name, _)| ![Trait::Health, Trait::Attack].contains(name)) {
            assert_tells(&species.name, name, amount, [&run, &plain].map(|run| probe(name, run, OTHER)));
        }
    }
}

#[test]
fn every_trait_is_used() {
    let classes = tables().classes.rows().iter().flat_map(|class| {
        class
            .perks
            .rows()
            .iter()
            .chain([&class.passive])
            .map(|perk| &perk.traits)
            .chain([&class.traits])
            .chain(class.stances.rows().iter().map(|stance| &stance.traits))
    });
    let sources = classes
        .chain(tables().backgrounds.rows().iter().map(|background| &background.traits))
        .chain(
            tables()
                .modifiers
                .rows()
                .iter()
                .chain(tables().events.rows().iter().map(|event| &event.0))
                .flat_map(|modifier| [&modifier.traits, &modifier.foes]),
        )
        .chain(tables().species.rows().iter().map(|species| &species.traits))
        .chain(tables().items.rows().iter().map(|item| &item.traits));
    let used: BTreeSet<Trait> = sources.flat_map(Traits::iter).map(|(name, _)| name).collect();
    assert_eq!(used, Trait::VARIANTS.iter().copied().collect());
}
