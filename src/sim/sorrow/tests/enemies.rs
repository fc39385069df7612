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
    for kind in tables().enemies.rows() {
        let last = kind
            .on_death
            .iter()
            .filter_map(|effect| if let DeathEffect::Move(last) = effect { Some(last) } else { None });
        for next in kind.moves.iter().chain(&kind.enraged_moves).chain(last) {
            assert!(next.warning_ticks >= if kind.boss { 70 } else { 40 }, "{}", kind.name);
        }
    }
}

#[test]
fn each_enemy_wounds_a_hero_who_stands_still_but_only_after_a_warning_on_the_ground() {
    for kind in natives().chain(tables().realms.ids().map(|realm| tables().realms[realm].boss.id)) {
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
        ];
        (traits, kind.on_death.iter().map(std::mem::discriminant).collect::<Vec<_>>(), moves)
    };
    let manners: Vec<_> = natives().filter(|kind| *kind != enemy("toadling")).map(manner).collect();
    assert!(manners.iter().enumerate().all(|(index, manner)| !manners[..index].contains(manner)));
}

#[test]
fn enemies_find_their_way_round_a_wall() {
    for kind in natives() {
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
    assert!(damage(Vec2::X) == 11.0 && damage(Vec2::NEG_X) < 5.5);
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
