//! What sets each enemy apart, and the warning that every attack gives.

use super::super::tables::DeathEffect;
use super::*;

fn natives() -> impl Iterator<Item = Id<EnemyKind>> {
    tables()
        .realms
        .ids()
        .flat_map(|realm| tables().realms[realm].natives.iter().map(|native| native.enemy.id))
        .chain([enemy("toadling")])
}

#[test]
fn every_move_warns_for_04_s_and_a_bosss_for_07_s() {
    for kind in tables().enemies.rows().iter().chain(tables().marks.rows().iter().map(|mark| &mark.traits)) {
        let last = kind
            .on_death
            .iter()
            .filter_map(|effect| if let DeathEffect::Move(last) = effect { Some(last) } else { None });
        let retort = kind.retort.as_ref().map(|retort| &retort.answer);
        for next in kind.moves.iter().chain(&kind.enraged_moves).chain(last).chain(retort) {
            assert!(next.warning_ticks - next.follow_ticks >= if kind.boss { 70 } else { 40 }, "{}", kind.name);
        }
    }
}

#[test]
fn every_native_has_two_moves_and_a_model_of_its_own() {
    let kinds: Vec<_> =
        natives().filter(|kind| *kind != enemy("toadling")).map(|kind| &tables().enemies[kind]).collect();
    for (index, kind) in kinds.iter().enumerate() {
        assert!(
            kind.moves.len() >= 2 && kinds[..index].iter().all(|other| other.look.model != kind.look.model),
            "{}",
            kind.name
        );
    }
}

#[test]
fn each_enemy_wounds_a_hero_who_stands_still_but_only_after_a_warning_on_the_ground() {
    for kind in natives().chain(tables().enemies.ids().filter(|kind| tables().enemies[*kind].boss)) {
        let mut run = facing(&[(kind, vec2(7.0, 0.0))]);
        run.until(IDLE, |run| run.threats.iter().any(|threat| threat.effect.is_harmful()));
        assert_eq!(run.hearts_left(), 5.0, "{kind:?}");
        assert!(run.until(IDLE, |run| run.hearts_left() == 4.0) >= 40, "{kind:?}");
    }
}

#[test]
fn a_hero_who_dashes_out_of_a_warning_and_walks_on_is_not_hurt() {
    for kind in natives() {
        let mut run = facing(&[(kind, vec2(7.0, 0.0))]);
        run.until(IDLE, |run| !run.threats.is_empty());
        run.hold(IDLE, 25);
        let away = Input::moving(vec2(-0.4, 1.0));
        run.step(Input { dash: true, ..away });
        run.until(away, |run| run.threats.is_empty());
        assert_eq!(run.hearts_left(), 5.0, "{kind:?}");
    }
}

#[test]
fn no_two_enemies_of_the_realms_fight_alike() {
    let manner = |kind: Id<EnemyKind>| {
        let kind = &tables().enemies[kind];
        let missile = |next: &tables::Move| next.missile.as_ref().map(|missile| missile.id);
        let moves: Vec<_> =
            kind.moves.iter().map(|next| (next.effect, missile(next), std::mem::discriminant(&next.area))).collect();
        let traits = [
            kind.shield.is_some(),
            kind.armour.is_some(),
            kind.ward.is_some(),
            kind.regeneration.is_some(),
            kind.chill.is_some(),
            kind.shell.is_some(),
            kind.retort.is_some(),
            kind.rally.is_some(),
            kind.protects.is_some(),
        ];
        (traits, kind.on_death.iter().map(std::mem::discriminant).collect::<Vec<_>>(), moves)
    };
    let manners: Vec<_> = natives().filter(|kind| *kind != enemy("toadling")).map(manner).collect();
    assert!(manners.iter().enumerate().all(|(index, manner)| !manners[..index].contains(manner)));
}

#[test]
fn enemies_find_their_way_round_a_wall() {
    // A kiln sends its coals instead.
    for kind in natives().filter(|kind| *kind != enemy("kiln")) {
        let mut run = facing(&[(kind, vec2(8.0, 0.0))]);
        for z in -4..=4 {
            run.room.put(vec2(4.0, 2.0 * z as f32), Tile::Block);
        }
        for x in [6.0, 8.0] {
            [-8.0, 8.0].into_iter().for_each(|z| run.room.put(vec2(x, z), Tile::Block));
        }
        run.until(IDLE, |run| run.hearts_left() < 5.0);
        assert!(run.arena.enemies.position.first().is_none_or(|place| place.x < 5.0), "{kind:?}");
    }
}

#[test]
fn a_moth_keeps_its_distance_and_a_hound_runs_through() {
    let mut moth = facing(&[(enemy("moth"), NEAR)]);
    moth.shelter();
    moth.hold(IDLE, 1200);
    assert!(moth.arena.enemies.position[0].length() > 5.0);

    let mut hound = facing(&[(enemy("hound"), vec2(5.0, 0.0))]);
    hound.until(IDLE, |run| run.foes[0].state == FoeState::Recovering);
    assert!(hound.arena.enemies.position[0].x < -2.0);
}

#[test]
fn an_imp_bursts_unrewarded_and_a_salamander_leaves_the_ground_burning() {
    let mut imp = facing(&[(enemy("imp"), NEAR)]);
    imp.foes[0].turn = 1;
    imp.until(IDLE, |run| run.count(enemy("imp")) == 0);
    assert_eq!((imp.hearts_left(), imp.arena.orbs.xp.len()), (4.0, 0));

    let mut run = facing(&[(enemy("salamander"), vec2(7.0, 0.0))]);
    run.until(IDLE, |run| !run.fires.is_empty());
    run.slay(enemy("salamander"));
    run.until(IDLE, |run| run.last_wound == Some(Cause::Fire));
}

#[test]
fn a_bailiffs_shield_turns_blows_from_the_front_only() {
    let damage = |way: Vec2| {
        let mut run = facing(&[(enemy("bailiff"), NEAR)]);
        run.foes[0].facing = way;
        run.press(ATTACK, 0)[0].1
    };
    assert!(damage(Vec2::X) == 9.0 && damage(Vec2::NEG_X) < 4.5);
}

#[test]
fn a_usurer_hooks_the_hero_in_and_a_magpie_mends_its_allies() {
    let mut hooked = facing(&[(enemy("usurer"), vec2(5.4, 0.0))]);
    hooked.until(IDLE, |run| run.hearts_left() < 5.0);
    hooked.hold(IDLE, 40);
    assert!(hooked.arena.hero.position.x > 3.0);

    let mut run = facing(&[(enemy("effigy"), vec2(8.0, 2.0)), (enemy("magpie"), vec2(7.0, 0.0))]);
    run.arena.enemies.hp[0] = 1.0;
    run.until(IDLE, |run| run.threats.iter().any(|threat| threat.effect == Effect::Mend));
    run.hold(IDLE, 80);
    assert!(run.arena.enemies.hp[0] > 1.0);
}

#[test]
fn the_drowned_chill_a_toad_leaps_and_splits_and_a_weeper_rings_itself_with_bolts() {
    assert_near(facing(&[(enemy("drowned"), NEAR)]).distance_walked(20) / facing(&[]).distance_walked(20), 0.7);

    let mut toad = facing(&[(enemy("toad"), vec2(6.0, 0.0))]);
    toad.until(IDLE, |run| run.foes[0].state == FoeState::Recovering);
    assert!(toad.arena.enemies.position[0].length() < 0.5);
    toad.slay(enemy("toad"));
    assert_eq!(toad.count(enemy("toadling")), 2);

    let mut weeper = facing(&[(enemy("weeper"), vec2(6.0, 0.0))]);
    weeper.until(IDLE, |run| !run.shots.is_empty());
    assert!(weeper.shots.len() > 4 && weeper.shots.iter().map(|shot| shot.direction).sum::<Vec2>().length() < 0.01);
}

#[test]
fn a_tough_enemy_has_more_health_attacks_more_often_and_stands_its_ground() {
    let [plain, tough] = [false, true].map(|tough| {
        let mut run = staged(realm("anger"), owning(weapon("axe"), &[]), &[]);
        run.summon(enemy("veil"), NEAR, 9.0, tough);
        run.shelter();
        run.hold(IDLE, 6000);
        run.until(IDLE, |run| run.foes[1].state == FoeState::Recovering);
        let from = run.arena.enemies.position[1];
        run.press(ATTACK, 10);
        (run.arena.enemies.max_hp[1], run.foes[1].turn, run.arena.enemies.position[1].distance(from))
    });
    assert!(tough.0 > plain.0 && tough.1 > plain.1 && tough.2 == 0.0 && plain.2 > 0.5, "{plain:?} {tough:?}");
}

#[test]
fn a_charge_hurts_no_further_than_its_lane() {
    let mut run = facing(&[(enemy("hound"), vec2(5.0, 0.0))]);
    run.until(IDLE, |run| !run.threats.is_empty());
    let lane = run.threats[0].zone;
    run.arena.hero.position = lane.origin + lane.direction * (lane.reach + 0.25);
    run.until(IDLE, |run| run.foes[0].state == FoeState::Recovering);
    assert_eq!(run.hearts_left(), 5.0);
}

#[test]
fn an_ostrich_cannot_be_struck_underground_and_comes_up_where_its_warning_stopped_following() {
    let mut run = facing(&[(enemy("ostrich"), NEAR)]);
    run.until(IDLE, |run| run.foes[0].state == FoeState::Burrowing);
    assert_eq!(run.press(ATTACK.aiming(Vec2::X), 0), []);
    run.until(Input::moving(Vec2::Y), |run| run.threats[0].follow_ticks == 0);
    let stopped = run.arena.hero.position;
    run.until(Input::moving(Vec2::Y), |run| run.foes[0].state == FoeState::Recovering);
    assert!(stopped.y > 2.0 && run.arena.enemies.position[0].distance(stopped) < 0.2 && run.hearts_left() == 5.0);
}

#[test]
fn a_mask_blinks_behind_the_hero_and_a_kiln_makes_no_more_than_six_coals() {
    let mut run = facing(&[(enemy("mask"), vec2(8.0, 0.0))]);
    run.until(IDLE, |run| run.foes[0].state == FoeState::Recovering);
    assert!(run.arena.enemies.position[0].x < -1.0);

    let mut run = facing(&[(enemy("kiln"), vec2(8.0, 0.0))]);
    let counts = (0..4000).map(|_| {
        run.foes.iter_mut().skip(2).for_each(|coal| coal.begin(FoeState::Stunned, 9));
        run.step(IDLE);
        run.count(enemy("coal"))
    });
    assert_eq!(counts.max(), Some(6));
}

#[test]
fn a_looking_glass_answers_blows_to_its_face_and_a_porcupine_every_third_from_anywhere() {
    let answers = |name: &str, facing_hero: bool, ticks: u32| {
        let mut run = staged(realm("denial"), Progress::default(), &[]);
        run.summon(enemy(name), NEAR, 9.0, false);
        run.foes[1].begin(FoeState::Hunting, 999);
        (0..ticks).any(|_| {
            (run.foes[1].facing, run.arena.enemies.position[1]) =
                (if facing_hero { Vec2::NEG_X } else { Vec2::X }, NEAR);
            run.step(ATTACK);
            !run.threats.is_empty()
        })
    };
    assert_eq!([answers("looking glass", true, 5), answers("looking glass", false, 200)], [true, false]);
    assert_eq!([answers("porcupine", false, 50), answers("porcupine", false, 70)], [false, true]);
}

#[test]
fn a_drummer_hastens_a_notary_protects_and_a_snail_is_soft_only_as_it_recovers() {
    let beside = |other: &str| {
        let mut run = facing(&[(enemy("veil"), NEAR), (enemy(other), vec2(5.0, 0.0))]);
        (run.press(ATTACK, 0)[0].1, run.pace_of(&run.foes[0]))
    };
    assert_eq!(["effigy", "drummer", "notary"].map(beside), [(9.0, 1.0), (9.0, 1.5), (2.7, 1.0)]);

    let damage = [FoeState::Hunting, FoeState::Recovering].map(|state| {
        let mut run = facing(&[(enemy("snail"), NEAR)]);
        run.foes[0].begin(state, 99);
        run.press(ATTACK, 0)[0].1
    });
    assert_eq!(damage, [1.35, 9.0]);
}

#[test]
fn a_cutpurse_steals_and_runs_and_the_shards_are_lost_only_if_it_gets_away() {
    let mut run =
        staged(realm("denial"), Progress { shards_gathered: 20, ..Progress::default() }, &[(enemy("cutpurse"), NEAR)]);
    run.until(IDLE, |run| run.purse() == 14);
    run.hold(IDLE, 400);
    assert!(run.hearts_left() == 5.0 && run.arena.enemies.position[0].length() > 7.0);
    let mut caught = run.clone();
    caught.slay(enemy("cutpurse"));
    run.until(IDLE, |run| run.count(enemy("cutpurse")) == 0);
    assert_eq!([caught, run].map(|run| (run.purse(), run.progress.shards_spent)), [(20, 0), (14, 6)]);
}

#[test]
fn a_seal_holds_the_hero_until_they_dash_and_a_puddle_slows() {
    let mut run = facing(&[(enemy("notary"), vec2(6.0, 0.0))]);
    run.until(IDLE, |run| run.movement.held_ticks > 0);
    assert_eq!((run.distance_walked(20), run.hearts_left()), (0.0, 5.0));
    run.traps.clear();
    run.press(DASH, 25);
    assert!(run.distance_walked(20) > 1.0);

    let mut run = facing(&[(enemy("raincloud"), vec2(6.0, 0.0))]);
    run.until(IDLE, |run| !run.traps.is_empty());
    assert_near(run.distance_walked(10) / facing(&[]).distance_walked(10), 0.6);
}

#[test]
fn in_a_crowd_only_so_many_attack_at_once() {
    let ring: Vec<_> =
        (0..8).map(|place| (enemy("brute"), 2.5 * crate::sim::rng::direction(0.78 * place as f32))).collect();
    let mut run = staged(realm("bargaining"), Progress::default(), &ring);
    run.shelter();
    let attackers = (0..1000).map(|_| {
        run.step(IDLE);
        run.threats.len()
    });
    assert_eq!(attackers.max(), Some(tables().realms[realm("bargaining")].attackers.unwrap()[0] as usize));
}
