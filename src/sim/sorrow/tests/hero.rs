//! The weapons, the dash, the boons, and the ground.

use super::*;

#[test]
fn each_weapon_has_its_own_rhythm_reach_and_arc() {
    let places = [NEAR, vec2(-0.3, 3.0), vec2(9.0, 0.0)];
    let blows = |weapon, places: &[Vec2]| practising(weapon, &[], &[], places).hold(ATTACK, 113);
    assert_eq!(blows(weapon("sword"), &places), [(0, 9.0), (0, 9.0), (0, 17.0), (0, 9.0)]);
    assert_eq!(blows(weapon("axe"), &places), [(0, 27.0), (1, 27.0), (0, 27.0), (1, 27.0)]);
    assert_eq!(blows(weapon("bow"), &places[2..]), [(0, 16.0), (0, 16.0)]);
    assert_eq!(blows(weapon("axe"), &places[2..]), []);
}

#[test]
fn the_swords_chain_starts_over_after_a_pause() {
    let mut run = practising(weapon("sword"), &[], &[], &[NEAR]);
    run.hold(ATTACK, 31);
    run.hold(IDLE, 100);
    assert_eq!(run.press(ATTACK, 0), [(0, 9.0)]);
}

#[test]
fn aim_is_automatic_unless_the_player_gives_it() {
    for weapon in tables().weapons.ids() {
        let first = |input| struck(&practising(weapon, &[], &[], &[vec2(0.0, -2.0), vec2(0.0, 2.4)]).press(input, 20));
        assert_eq!((first(ATTACK), first(ATTACK.aiming(Vec2::Y))), (vec![0], vec![1]));
    }
}

#[test]
fn a_pillar_stops_an_arrow_and_a_drop_does_not() {
    for (tile, hits) in [(Tile::Pillar, 0), (Tile::Void, 1)] {
        let mut run = practising(weapon("bow"), &[], &[], &[vec2(8.0, 0.0)]);
        run.room.put(vec2(4.0, 0.0), tile);
        assert_eq!(run.press(ATTACK, 50).len(), hits);
    }
}

#[test]
fn a_dash_is_quick_safe_for_024_s_ready_in_074_s_and_stopped_by_walls() {
    let mut run = facing(&[]);
    run.press(DASH, 23);
    assert_near(run.arena.hero.position.x, 3.99);
    assert!(!run.wound(NEAR, Cause::Fire));
    run.step(IDLE);
    assert!(run.wound(NEAR, Cause::Fire));
    assert_eq!(25 + run.until(DASH, |run| run.is_at("dash")), 75);

    run.room.put(vec2(6.0, 0.0), Tile::Block);
    run.hold(IDLE, 30);
    assert_near(run.arena.hero.position.x, 4.6);
}

#[test]
fn a_heart_heals_one_and_waits_for_a_hero_who_is_whole() {
    let mut run = facing(&[]);
    run.hearts.push(Vec2::ZERO);
    run.step(IDLE);
    assert_eq!((run.hearts_left(), run.hearts.len()), (5.0, 1));
    run.arena.hero.hp = 2.0;
    run.step(IDLE);
    assert_eq!((run.hearts_left(), run.hearts.len()), (3.0, 0));
}

fn on_the_hazard_of(realm: Id<Realm>) -> Sorrow {
    let mut run = staged(realm, Progress::default(), &[]);
    room::cells().for_each(|cell| run.room.put(room::centre_of(cell), Tile::Hazard));
    run
}

#[test]
fn glass_cuts_in_its_turn_and_lava_burns_whoever_lingers() {
    let ticks_until_hurt = |realm| on_the_hazard_of(realm).until(IDLE, |run| run.hearts_left() < 5.0);
    assert_eq!([realm("denial"), realm("anger")].map(ticks_until_hurt), [260, 45]);
}

#[test]
fn chains_slow_the_hero_and_hold_the_dash_and_ice_slides() {
    let mut chained = on_the_hazard_of(realm("bargaining"));
    assert_near(chained.distance_walked(100), 0.55 * 5.6);
    chained.step(DASH);
    assert!(!chained.is_at("dash"));

    let mut icy = on_the_hazard_of(realm("depression"));
    assert!(icy.distance_walked(100) < 4.0);
    icy.hold(IDLE, 20);
    assert!(icy.arena.hero.step.y > 0.02);
}
