//! What the screens promise before a command is given, against what the rules then do.

use super::*;
use crate::sim::descent::content::{Category, Effect, Mechanic, Rank};

/// Every aimed command of the tables, each ready to be given: weapons, abilities with each perk, wands and throws.
fn aimed_commands() -> Vec<(String, Descent, Command)> {
    let mut commands = Vec::new();
    for class in tables().classes.rows() {
        commands.push((format!("{}'s weapon", class.name), hall(&class.name), Command::Attack(None)));
        let perks = class.perks.iter().filter(|(_, perk)| !perk.effects.is_empty()).map(|(id, _)| Some(id));
        for perk in perks.chain([None]) {
            let mut run = hall(&class.name);
            run.hero.perks.extend(perk);
            run.refresh_hero();
            commands.push((format!("{} with {perk:?}", class.ability.name), run, Command::Ability(None)));
        }
    }
    for kind in tables().items.rows() {
        let (mut run, item) = (hall("mage"), item(&kind.name));
        run.hero.known_potions.push(item.kind);
        let slot = run.carry(item);
        let is_thrown = matches!(item.category(tables()), Category::Potion | Category::Throwable);
        let command = if is_thrown { Command::Throw(slot, None) } else { Command::Use(slot, None) };
        commands.push((kind.name.clone(), run, command));
    }
    commands.retain(|(_, run, command)| run.sight().range_of(*command).is_some());
    commands
}

/// A plain one, a boss, and the foremost in each defence.
fn victims() -> Vec<&'static str> {
    let species = || tables().species.rows().iter();
    let defences = [Trait::Armour, Trait::Ward, Trait::Deflect, Trait::Antidote, Trait::Clarity];
    let foremost = defences.map(|name| species().max_by_key(|species| species.traits.get(name)));
    let boss = species().find(|species| species.rank == Rank::Boss);
    foremost.into_iter().chain([boss]).flatten().map(|species| &*species.name).chain([PLAIN_FOE]).collect()
}

#[test]
fn every_aimed_power_does_what_its_forecast_says() {
    let commands = aimed_commands();
    assert!(commands.len() > 30);
    for ((name, run, command), victim) in commands.iter().flat_map(|case| victims().into_iter().map(move |v| (case, v)))
    {
        let mut run = run.clone();
        let pos = run.east(run.sight().range_of(*command).unwrap().min(3));
        let who = run.put_sturdy(victim, pos);
        run.look_around();
        let (id, forecast) = (run.at(who).id, run.sight().forecast(*command, pos).unwrap());
        let effects = run.sight().power_of(*command).unwrap().effects;
        let landed = run.trials(4, |run| {
            run.command(command.aimed_at(pos));
            assert!(!run.was_refused(), "{name}");
            let mut promised = forecast.damage.iter();
            let mut hits = 0;
            for event in &run.events {
                match *event {
                    Event::Missed { id: missed, .. } if missed == id => {
                        assert!(promised.next().is_some_and(|odds| odds.hit_percent < 100), "{name} misses {victim}")
                    }
                    Event::Hurt {
                        id: hurt,
                        damage,
                        is_critical,
                        harm: Harm::Blow | Harm::Magic | Harm::Wound | Harm::Lightning,
                        ..
                    } if hurt == id => {
                        let (odds, damage) = (promised.next().unwrap(), damage >> u8::from(is_critical));
                        assert!((odds.least..=odds.most).contains(&damage), "{name} on {victim}: {damage}, {odds:?}");
                        hits += 1;
                    }
                    _ => {}
                }
            }
            assert_eq!(promised.next(), None, "{name} on {victim}");
            for effect in &effects {
                let Effect::Status(status, _) = effect else { continue };
                // Its own attack, later in the turn, would end this one.
                if tables()[status.id].mechanic == Some(Mechanic::Invisible) {
                    continue;
                }
                let (adjective, turns) = (tables()[status.id].adjective(), run.at(who).statuses.turns_of(status.id));
                let fact = if turns == 0 {
                    format!("it cannot be {adjective}")
                } else {
                    format!("{adjective} for {turns} turns")
                };
                assert!(forecast.effects.contains(&fact), "{name} on {victim}: {fact}, but {forecast:?}");
            }
            hits
        });
        assert!(forecast.damage.iter().all(|odds| odds.hit_percent < 100 || landed >= 4), "{name} on {victim}");
    }
}

#[test]
fn aiming_a_bolt_shows_its_own_damage_to_whoever_is_in_its_way() {
    let mut run = hall("mage");
    let [near, far] = [2, 4].map(|cells| run.east(cells));
    let struck = run.put_sturdy(PLAIN_FOE, near);
    run.put_sturdy("troll", far);
    run.look_around();
    let shown = run.sight().examine_target(Command::Ability(None), far).unwrap();
    run.command(Command::Ability(Some(far)));
    assert_eq!(
        (&*shown.title, &shown.facts[0]),
        ("Cave rat", &format!("This hits it for {}", 5000 - run.at(struck).hp))
    );
    assert!(shown.facts.iter().all(|fact| !fact.starts_with("You hit it")), "{:?}", shown.facts);
}

#[test]
fn a_character_being_made_counts_only_what_has_been_chosen() {
    let made = |background, modifier| {
        let mut run = Descent::newest().new_run(1, &Start { modifier: Some(modifier), ..Start::default() });
        run.command(Command::PickBackground(background));
        [run.sight().draft_numbers(false), run.sight().draft_numbers(true), run.sight().hero().numbers()]
    };
    let neutral = tables().modifiers.find("Forsaken").unwrap();
    let [class_alone, ..] = made(Id::default(), neutral);
    for background in tables().backgrounds.ids() {
        let [.., plain] = made(background, neutral);
        for modifier in tables().modifiers.ids() {
            assert_eq!(made(background, modifier)[..2], [class_alone, plain], "{}", tables()[modifier].name);
        }
    }
    assert_ne!(
        made(Id::default(), tables().modifiers.find("Glass Cannon").unwrap())[2],
        made(Id::default(), neutral)[2]
    );
}
