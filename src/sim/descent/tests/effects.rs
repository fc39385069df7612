//! Every effect of every ability, perk, consumable, trap, offer and creature's power takes hold.

use super::*;
use crate::sim::descent::content::{Category, Effect, FeatureKind, Mechanic, Power, Shape};
use crate::sim::descent::floor::Corpse;

const FOE: usize = 1;
const SLEEPER: usize = 2;

/// A hall in which these effects would have something to work on.
fn arranged(class: &str, species: &str, distance: i32, effects: &[Effect]) -> Descent {
    let mut run = hall(class);
    run.give(Trait::Health, 900).give(Trait::Accuracy, 100).give(Trait::Evasion, -100);
    run.body_mut().hp = 600;
    run.hero.gold = 500;
    run.put_sturdy(species, run.east(distance));
    run.put(PLAIN_FOE, run.east(-14));
    run.at(SLEEPER).ai = AiState::Asleep;
    run.floor
        .corpses
        .push(Corpse { pos: run.body().pos + Pos::new(0, 2), species: tables().species.find("orc").unwrap() });
    if effects.contains(&Effect::Cure) {
        run.inflict(HERO, Mechanic::Poison, 9);
    }
    if effects.contains(&Effect::Recharge) {
        run.hero.cooldown = 9;
    }
    run
}

/// Whether the step from `before` to `after` shows the effect, used by `user` on `who`.
fn took_hold(effect: &Effect, before: &Descent, after: &Descent, user: usize, who: usize) -> bool {
    let (was, is, user_id) =
        (&before.floor.creatures[who], &after.floor.creatures[who], after.floor.creatures[user].id);
    let happened = |is_it: &dyn Fn(&Event) -> bool| after.events.iter().any(is_it);
    let hurt_by =
        |kind| happened(&|event| matches!(event, Event::Hurt { id, harm, .. } if *id == is.id && *harm == kind));
    let newcomers = &after.floor.creatures[before.floor.creatures.len()..];
    let are_friends = newcomers.iter().all(|new| !new.opposes(&after.floor.creatures[user]));
    let origin = before.floor.creatures[user].pos;
    let ground_lost = |event: &Event| match event {
        Event::Moved { id, from, to } if *id == is.id => to.distance(origin) - from.distance(origin),
        _ => 0,
    };
    match *effect {
        Effect::Strike(_) => hurt_by(Harm::Blow),
        Effect::Magic(_) => hurt_by(Harm::Magic),
        Effect::Harm(_) => hurt_by(Harm::Wound),
        Effect::Heal(_) => happened(&|event| matches!(event, Event::Healed { id, .. } if *id == is.id)),
        Effect::Status(ref status, _) => is.statuses.turns_of(status.id) > 0 && was.statuses.turns_of(status.id) == 0,
        Effect::Cure => was.is(Mechanic::Poison) && !is.is(Mechanic::Poison),
        Effect::Teleport => is.pos.distance(was.pos) > 10,
        Effect::Push(_) => happened(&|event| ground_lost(event) > 0),
        Effect::Stagger(_) => {
            let struck = happened(&|event| matches!(event, Event::Attacked { id, .. } if *id == is.id));
            // Nothing walks two cells in a turn.
            let was_pulled = was.pos.distance(origin) - is.pos.distance(origin) == 2;
            !struck && (was_pulled || !happened(&|event| ground_lost(event) < 0))
        }
        Effect::Fear(_) => is.pos.distance(origin) > was.pos.distance(origin),
        Effect::Sleep => is.ai == AiState::Asleep,
        Effect::Charm => is.is_loyal(),
        Effect::Swap => is.pos == origin,
        Effect::Cover(cover, _) => after.floor.cells.iter().any(|cell| cell.ground.cover == Some(cover)),
        Effect::Leap => happened(&|event| matches!(event, Event::Teleported { id, .. } if *id == user_id)),
        Effect::Summon(ref species, count) => {
            are_friends
                && newcomers.len() == usize::from(count)
                && newcomers.iter().all(|new| tables()[new.species].name == species.name)
        }
        Effect::Raise => {
            are_friends
                && after.floor.corpses.is_empty()
                && newcomers.iter().any(|new| tables()[new.species].name == "orc")
        }
        Effect::Alarm => after.floor.creatures[SLEEPER].ai != AiState::Asleep,
        Effect::Map => after.sight().ground(Pos::new(1, 1)).is_some(),
        Effect::Enchant(category) => after.hero.wearing(category).unwrap().plus == 1,
        Effect::Recharge => before.hero.cooldown > 1 && after.hero.cooldown == 0,
        Effect::Gain(name, amount) | Effect::Boon(name, amount) => {
            let mut below = after.clone();
            below.move_to_floor(Floor::with_event(tables(), 1, 2, None, None));
            let change = |run: &Descent| run.traits.get(name) - before.traits.get(name);
            change(after) == i32::from(amount) && (change(&below) != 0) == matches!(effect, Effect::Gain(..))
        }
        Effect::Learn(_) => after.hero.xp > before.hero.xp,
        Effect::Gift(category) => after.hero.pack.iter().any(|item| item.category(tables()) == category),
        Effect::Challenge(count) => {
            newcomers.len() == usize::from(count) && newcomers[0].is_champion && newcomers[0].loot.is_some()
        }
        Effect::Shock(_) => hurt_by(Harm::Lightning),
        Effect::Pull(_) => happened(&|event| ground_lost(event) < 0),
        Effect::Terrain(tile) => {
            after.floor.tile(was.pos) == tile || (tile.is_grass() && after.floor.tile(was.pos).is_grass())
        }
        Effect::Reflect => {
            matches!(newcomers, [double] if double.species == tables().rules.reflection.id && double.loot.is_some() && !double.is_loyal())
        }
    }
}

#[track_caller]
fn assert_effects(row: &str, effects: &[Effect], [before, after]: [&Descent; 2], user: usize, who: usize) {
    for effect in effects {
        assert!(took_hold(effect, before, after, user, who), "{row}: {effect:?}\n{:#?}", after.log);
    }
}

fn assert_command(row: &str, power: &Power, before: &Descent, command: Command) {
    let mut after = before.clone();
    after.command(command);
    assert_effects(row, &power.effects, [before, &after], HERO, if power.shape == Shape::Own { HERO } else { FOE });
    assert_effects(row, &power.own, [before, &after], HERO, HERO);
}

#[test]
fn every_ability_takes_hold_alone_and_with_each_perk() {
    for class in tables().classes.rows().iter().filter(|class| class.stances.rows().is_empty()) {
        for perk in class.perks.ids().map(Some).chain([None]) {
            let mut power = class.ability.power.clone();
            if let Some(perk) = perk.map(|index| &class.perks[index]) {
                power.effects.extend_from_slice(&perk.effects);
                power.own.extend_from_slice(&perk.own);
            }
            let is_pulled = power.effects.iter().any(|effect| matches!(effect, Effect::Pull(_)));
            let mut run = arranged(&class.name, PLAIN_FOE, if is_pulled { 3 } else { 1 }, &power.own);
            perk.into_iter().for_each(|perk| run.take_perk(perk));
            assert_command(&class.name, &power, &run, Command::Ability(None));
            assert!(run.command(Command::Ability(None)).command(Command::Ability(None)).was_refused());
        }
    }
}

#[test]
fn every_finale_and_every_forms_opening_takes_hold_alone_and_with_each_perk() {
    for class in tables().classes.rows() {
        for ((id, stance), perk) in class.stances.iter().flat_map(|it| class.perks.ids().map(move |perk| (it, perk))) {
            let mut run = arranged(&class.name, PLAIN_FOE, 1, &class.perks[perk].own);
            run.take_perk(perk);
            if stance.is_song() {
                (run.hero.stance, run.hero.stacks) = (Some(id), FINALE_STACKS);
            }
            let power = run.command(Command::Ability(None)).sight().stance_power(stance);
            assert!(class.perks[perk].effects.iter().all(|effect| power.effects.contains(effect)));
            assert_command(&stance.name, &power, &run, Command::Choose(id.index()));
        }
    }
}

#[test]
fn every_consumable_takes_hold_and_is_used_up() {
    for kind in tables().items.rows().iter().filter(|kind| !kind.category.is_worn()) {
        let mut run = arranged("warrior", PLAIN_FOE, 2, &kind.power.effects);
        let slot = run.carry(item(&kind.name));
        let command = Command::Use(slot, Some(run.east(if kind.power.effects == [Effect::Leap] { 4 } else { 2 })));
        assert_command(&kind.name, &kind.power, &run, command);
        let left: u8 = run.command(command).hero.pack.iter().map(|item| item.count).sum();
        assert_eq!(left, kind.count.unwrap_or(1) - 1, "{}", kind.name);
    }
}

#[test]
fn a_thrown_potion_splashes_enemies_and_stays_unknown() {
    for name in ["potion of poison", "potion of confusion", "potion of torpor"] {
        let mut run = arranged("warrior", PLAIN_FOE, 3, &[]);
        let (potion, slot) = (item(name), run.carry(item(name)));
        assert_command(
            name,
            &inventory::splash(&tables()[potion.kind].power.effects),
            &run,
            Command::Throw(slot, None),
        );
        assert!(!run.command(Command::Throw(slot, None)).hero.knows(potion));
    }
}

#[test]
fn every_trap_takes_hold_once_and_never_kills() {
    for (index, trap) in tables().traps.iter() {
        let mut before = arranged("warrior", PLAIN_FOE, 7, &[]);
        let pos = before.east(-1);
        before.floor.ground_mut(pos).trap = Some(index);
        let mut after = before.clone();
        after.command(Command::Step(Pos::new(-1, 0)));
        assert_effects(&trap.name, &trap.effects, [&before, &after], HERO, HERO);
        assert_eq!(after.floor.ground(pos).trap, None);

        let mut dying = hall("rogue");
        (dying.body_mut().hp, dying.floor.ground_mut(pos).trap) = (1, Some(index));
        assert!(!dying.command(Command::Step(Pos::new(-1, 0))).wait(12).is_over());
    }
}

#[test]
fn every_offer_takes_hold_and_spends_its_fixture() {
    for row in tables().features.rows().iter().filter(|row| row.kind.is_fixture()) {
        for (index, offer) in row.offers.iter() {
            let mut before = arranged("warrior", PLAIN_FOE, 7, &[]);
            before.visit_new(row.kind, Vec::new(), vec![index]);
            let mut after = before.clone();
            after.command(Command::Choose(0));
            assert_effects(&offer.name, &offer.effects, [&before, &after], HERO, HERO);
            assert_eq!(after.hero.gold, 500 - offer.price);
            assert!(after.command(Command::Step(EAST)).was_refused());
        }
    }
}

#[test]
fn a_library_or_a_vault_gives_one_item_of_three() {
    for kind in [FeatureKind::Library, FeatureKind::Vault] {
        let floors = (0..50).map(|seed| Floor::generate(tables(), seed, 5, None));
        let stock = floors.flat_map(|floor| floor.features).find(|feature| feature.kind == kind).unwrap().stock;
        assert!(stock.iter().map(|item| item.category(tables())).eq(tables().feature(kind).stock.iter().copied()));
        let mut run = hall("warrior");
        run.visit_new(kind, stock.clone(), Vec::new()).command(Command::Choose(1));
        assert_eq!(run.hero.pack, [stock[1]]);
        assert!(run.command(Command::Step(EAST)).was_refused());
    }
}

#[test]
fn an_altar_changes_an_item_for_another_of_its_category() {
    let mut run = hall("warrior");
    run.carry(item("dagger"));
    let new = run.visit_new(FeatureKind::Altar, Vec::new(), Vec::new()).command(Command::Choose(0)).hero.pack[0];
    assert!(new.category(tables()) == Category::Weapon && new.plus == 1 && new.kind != item("dagger").kind);
}

#[test]
fn a_shop_sells_what_can_be_paid_for_until_it_is_closed() {
    let mut run = hall("warrior");
    run.hero.gold = 100;
    run.visit_new(FeatureKind::Shop, ["dagger", "mace", "Void Edge"].map(item).into(), Vec::new());
    assert!(run.sight().prompt().unwrap().options.iter().map(|choice| choice.enabled).eq([true, true, false]));
    assert!(run.command(Command::Choose(2)).was_refused() && run.command(Command::Wait).was_refused());
    run.command(Command::Choose(0)).command(Command::Choose(0)).command(Command::Close);
    assert_eq!((run.hero.gold, run.hero.pack.len(), run.turns, run.is_prompting()), (25, 2, 0, false));
}

#[test]
fn every_power_of_every_creature_takes_hold() {
    for species in tables().species.rows() {
        for (index, ability) in species.abilities.rows().iter().enumerate() {
            let shape = ability.power.shape;
            let distance = if ability.power.needs_target() { ability.power.range.min(3) } else { 3 };
            let mut run = arranged(
                "warrior",
                &species.name,
                if shape == Shape::Around { ability.power.radius.min(3) } else { distance },
                &[],
            );
            let fellow = run.put_sturdy(PLAIN_FOE, run.east(5));
            (run.at(fellow).hp, run.at(fellow).stagger) = (100, u8::MAX);
            run.at(FOE).cooldowns = std::array::from_fn(|other| if other == index { 0 } else { u8::MAX });
            run.at(FOE).phase = ability.phase.map_or(0, |phase| phase - 1);
            let before = run.clone();
            let lands = |run: &Descent| {
                run.count(|event| matches!(event, Event::Cast { name, .. } if *name == ability.name)) > 0
            };
            assert!((0..8).any(|_| lands(run.wait(1))), "{} is never used", ability.name);
            let who = [(Shape::Own, FOE), (Shape::Kin, fellow)]
                .into_iter()
                .find(|(it, _)| *it == shape)
                .map_or(HERO, |(_, who)| who);
            assert_effects(&ability.name, &ability.power.effects, [&before, &run], FOE, who);
        }
    }
}
