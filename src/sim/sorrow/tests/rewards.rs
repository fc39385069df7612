//! Signs, what rooms pay, and props.

use std::collections::BTreeSet;

use super::super::journey::Way;
use super::super::limbo::LEAVE;
use super::super::map::Prize;
use super::super::signs::SIGN_TICKS;
use super::super::tables::Pays;
use super::rooms::{clear, rooms};
use super::*;

/// In a cleared room of Bargaining, with what this sign promised just reached.
fn reaching(sign: &str, seed: u64, prepare: impl FnOnce(&mut Sorrow)) -> Sorrow {
    let mut run = rooms(realm("bargaining"), seed).nth(3).unwrap();
    run.reward = tables().signs.find(sign);
    prepare(&mut run);
    clear(&mut run);
    run.arena.hero.position = run.room.reward_spot;
    run.until(IDLE, |run| run.is_waiting() || (!run.has_reward() && run.arena.orbs.xp.is_empty()));
    run
}

fn offered(run: &Sorrow) -> impl Iterator<Item = &'static Boon> {
    run.offer
        .iter()
        .filter_map(|ware| if let Item::Boon(boon, _) = ware.item { Some(&tables().boons[boon]) } else { None })
}

#[test]
fn the_first_room_always_pays_a_boon_from_three_families_and_keeps_its_doors_shut_until_then() {
    for (seed, realm) in (0..40).zip(tables().realms.ids().cycle()) {
        let mut run = rooms(realm, seed).next().unwrap();
        clear(&mut run);
        assert!(run.has_chest() && run.signs().is_empty() && run.ways().all(|(.., is_open)| !is_open));
        run.arena.hero.position = run.room.reward_spot;
        run.until(IDLE, Sorrow::is_waiting);
        assert_eq!(offered(&run).map(|boon| &boon.family.as_ref().unwrap().name).collect::<BTreeSet<_>>().len(), 3);
        assert!(offered(&run).all(|boon| !boon.gives.is_empty()));
        run.step(Input::choosing(LEAVE));
        run.step(Input::choosing(2));
        assert_eq!((run.boons.iter().count(), run.phase), (1, Phase::Calm));
    }
}

#[test]
fn a_sign_is_taken_by_standing_at_it_can_be_changed_and_decides_what_the_next_room_pays() {
    let mut run = reaching("shards", 1, |_| {});
    run.step(IDLE);
    let (signs, door) = (run.signs().to_vec(), run.ways().next().unwrap().0);
    for (place, ticks, taken) in [
        (door.position, 9, None),
        (signs[0].position, SIGN_TICKS - 5, None),
        (signs[0].position, 5, Some(signs[0])),
        (signs[1].position, SIGN_TICKS, Some(signs[1])),
    ] {
        run.arena.hero.position = place;
        run.hold(IDLE, ticks);
        assert_eq!(run.taken_sign(), taken);
    }
    run.arena.hero.position = door.position;
    run.step(IDLE);
    assert_eq!((run.phase, run.reward), (Phase::Fighting, Some(signs[1].kind)));
}

#[test]
fn denials_doors_bear_its_signs_and_a_blind_way_pays_and_leads_back_to_the_others() {
    let mut blind_signs = BTreeSet::new();
    for seed in 0..60 {
        let is_blind =
            |run: &Sorrow, way| matches!(way, Way::Room(node) if run.map.0[usize::from(node)].prize == Prize::Hoard);
        let mut run =
            rooms(realm("denial"), seed).find(|run| run.ways().any(|(_, way, _)| is_blind(run, way))).unwrap();
        run.reward = None;
        clear(&mut run);
        run.step(IDLE);
        let (signs, here) = (run.signs().to_vec(), run.journey.unwrap().node);
        assert_eq!(run.ways().filter(|(.., is_open)| *is_open).count(), signs.len());
        let (door, ..) = run.ways().find(|(_, way, is_open)| *is_open && is_blind(&run, *way)).unwrap();
        run.arena.hero.position = door.position;
        run.step(IDLE);
        assert_eq!(run.reward, signs.iter().find(|sign| sign.door == Some(door.side)).map(|sign| sign.kind));
        blind_signs.insert(run.reward.unwrap().index());
        clear(&mut run);
        run.close_reward();
        let (way_back, ..) = run.ways().next().unwrap();
        run.arena.hero.position = way_back.position;
        run.step(IDLE);
        assert_eq!(
            (run.journey.unwrap().node, run.journey.unwrap().entrance, run.has_reward()),
            (here, door.side, false)
        );
        assert!(
            run.signs().len() == signs.len() - 1
                && run.ways().all(|(_, way, is_open)| !is_open || !is_blind(&run, way))
        );
    }
    assert!(blind_signs.len() >= 8, "a blind way may bear any sign");
}

#[test]
fn a_family_offers_its_own_boons_only_once_their_needs_are_met_and_a_pair_only_to_one_who_holds_both() {
    let names = |held: &[&str]| -> BTreeSet<&str> {
        let offer = |seed| reaching("anger", seed, |run| held.iter().for_each(|name| run.take(boon(name))));
        (0..40).flat_map(|seed| offered(&offer(seed)).map(|boon| &*boon.name).collect::<Vec<_>>()).collect()
    };
    let [fresh, lit, both] = [&[][..], &["kindling"], &["kindling", "promissory note"]].map(names);
    assert!(fresh.iter().all(|name| tables().family_of(boon(name)).unwrap().name == "Anger"));
    assert_eq!(
        [&fresh, &lit].map(|names| [names.contains("Kindling"), names.contains("Wildfire")]),
        [[true, false], [false, true]]
    );
    assert!(!lit.contains("Fire Sale") && both.contains("Fire Sale") && !both.contains("Flashpoint"));
}

#[test]
fn each_other_sign_pays_what_it_says() {
    let hurt = |run: &mut Sorrow| run.arena.hero.hp = 1.0;
    assert_eq!(reaching("shards", 1, hurt).purse(), 30);
    assert_eq!(reaching("a spring", 1, hurt).hearts_left(), 4.0);
    let hero = reaching("a heart", 1, hurt).arena.hero;
    assert_eq!((hero.hp, hero.stats.max_hp), (2.0, 6.0));

    let mut deepened = reaching("deepen", 1, |run| run.take(boon("kindling")));
    deepened.step(Input::choosing(0));
    assert_eq!((deepened.boons.get(boon("kindling")), deepened.strength_of(boon("kindling"))), (2, 1.5));

    let mut bargain = reaching("a bargain", 1, |_| {});
    assert!(offered(&bargain).all(|boon| boon.family.as_ref().unwrap().name == "Bargain"));
    bargain.step(Input::choosing(LEAVE));
    assert_eq!((bargain.phase, bargain.boons.iter().count()), (Phase::Calm, 0));

    let marked = |sign: &str| -> usize {
        let tough = |seed| {
            let mut run = rooms(realm("anger"), seed).nth(3).unwrap();
            run.reward = tables().signs.find(sign);
            run.enter_room();
            run.hold(IDLE, 50);
            run.foes.iter().filter(|foe| foe.mark.is_some()).count()
        };
        (0..30).map(tough).sum()
    };
    assert!(marked("a hard room") > 2 * marked("shards"));
    let is_rare = |ware: &Ware| matches!(ware.item, Item::Boon(_, rarity) if rarity.index() > 0);
    assert!((0..9).all(|seed| reaching("a hard room", seed, |_| {}).offer.iter().all(is_rare)));
}

#[test]
fn memories_come_in_order_are_kept_and_are_not_promised_once_all_are_found() {
    let mut earned = Vec::new();
    let in_realm = tables().memories.iter().filter(|(_, memory)| memory.realm.id == realm("bargaining"));
    for (memory, _) in in_realm {
        let found = Sorrow::newest().start_after(&earned.iter().collect::<Vec<_>>()).progress.memories;
        let run = reaching("a memory", 1, |run| run.progress.memories = found);
        assert_eq!(run.phase, Phase::Remembering(memory));
        earned.push(run.earnings());
    }
    let found = Sorrow::newest().start_after(&earned.iter().collect::<Vec<_>>()).progress.memories;
    let is_promised = |found: &Counts<Memory>| {
        (0..20).any(|seed| {
            let mut run = reaching("shards", seed, |run| run.progress.memories = found.clone());
            run.step(IDLE);
            run.signs().iter().any(|sign| tables().signs[sign.kind].pays == Pays::Memory)
        })
    };
    assert!(earned.len() == 4 && is_promised(&Counts::default()) && !is_promised(&found));
}

#[test]
fn the_peddler_sells_for_shards_which_stay_spent_in_every_edition() {
    let mut run = reaching("the peddler", 1, |run| (run.progress.shards_gathered, run.arena.hero.hp) = (60, 2.0));
    for choice in [0, 0, 1] {
        run.step(Input::choosing(choice));
    }
    assert_eq!((run.purse(), run.boons.iter().count(), run.hearts_left(), run.offer.len()), (5, 1, 4.0, 1));
    run.step(Input::choosing(LEAVE));
    assert!(!run.is_waiting() && !run.has_reward());
    for edition in Sorrow::editions() {
        assert_eq!(edition.start_after(&[&run.earnings()]).progress.balance(&edition.tables), 5);
    }
}

#[test]
fn borrowed_time_rules_out_hearts_springs_and_the_peddlers_healing() {
    let bargained = |run: &mut Sorrow| {
        run.take(boon("borrowed time"));
        (run.progress.shards_gathered, run.arena.hero.hp, run.hearts) = (99, 2.0, vec![run.room.reward_spot]);
    };
    assert_eq!(reaching("a spring", 1, bargained).hearts_left(), 2.0);
    let run = reaching("the peddler", 1, bargained);
    assert!(run.offer.iter().all(|ware| run.can_buy(ware) != matches!(ware.item, Item::Healing(_))));
}

#[test]
fn a_save_that_offers_no_way_on_is_refused() {
    let mut at_signs = reaching("shards", 1, |_| {});
    at_signs.step(IDLE);
    let mut at_chest = reaching("anger", 1, |_| {});
    assert!([&at_signs, &at_chest].iter().all(|run| thawed(&run.snapshot()).is_some()));
    at_signs.signs.posted.clear();
    at_chest.offer.iter_mut().for_each(|ware| ware.price = 999);
    assert!([&at_signs, &at_chest].iter().all(|run| thawed(&run.snapshot()).is_none()));
}

fn beside_prop(name: &str, foes: &[(Id<EnemyKind>, Vec2)]) -> Sorrow {
    let mut run = facing(foes);
    run.props = vec![Prop { kind: tables().props.find(name).unwrap(), position: NEAR, ..Prop::default() }];
    run
}

#[test]
fn a_keg_and_a_column_hurt_only_enemies_and_a_bell_stuns_and_rings_again() {
    let (strike, effigy) = (ATTACK.aiming(Vec2::X), enemy("effigy"));
    let around = [(effigy, vec2(2.0, 3.4)), (effigy, vec2(8.0, 0.0))];
    for (name, hit) in [("keg", vec![0]), ("cracked column", vec![1]), ("urn", vec![])] {
        let mut run = beside_prop(name, &around);
        assert_eq!((struck(&run.press(strike, 0)), run.props.len(), run.hearts_left()), (hit, 0, 5.0), "{name}");
    }
    let mut run = beside_prop("bell", &[(enemy("brute"), vec2(5.0, 2.0))]);
    run.shelter();
    let mut rings = |wait| {
        run.hold(IDLE, wait);
        run.step(strike);
        run.foes[0].state == FoeState::Stunned
    };
    assert_eq!([rings(0), rings(400), rings(900)], [true, false, true]);
}

#[test]
fn a_prop_turns_a_walker_aside_and_a_dash_breaks_it() {
    let mut run = beside_prop("urn", &[]);
    let mut dasher = run.clone();
    run.hold(Input::moving(Vec2::X), 100);
    assert!(run.arena.hero.position.x > 3.0 && run.arena.hero.position.y.abs() > 0.7 && run.props.len() == 1);
    dasher.press(DASH, 30);
    assert!(dasher.props.is_empty());
}
