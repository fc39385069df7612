//! The weapons, the dash, the boons, and the ground.

use super::*;

#[test]
fn each_weapon_has_its_own_rhythm_reach_and_arc() {
    let places = [NEAR, vec2(-0.3, 3.0), vec2(9.0, 0.0)];
    let blows = |weapon, places: &[Vec2]| practising(weapon, &[], &[], places).hold(ATTACK, 113);
    assert_eq!(blows(weapon("sword"), &places), [(0, 11.0), (0, 11.0), (0, 19.0), (0, 11.0)]);
    assert_eq!(blows(weapon("axe"), &places), [(0, 27.0), (1, 27.0), (0, 27.0), (1, 27.0)]);
    assert_eq!(blows(weapon("bow"), &places[2..]), [(0, 16.0), (0, 16.0)]);
    assert_eq!(blows(weapon("axe"), &places[2..]), []);
}

#[test]
fn the_swords_chain_starts_over_after_a_pause() {
    let mut run = practising(weapon("sword"), &[], &[], &[NEAR]);
    run.hold(ATTACK, 31);
    run.hold(IDLE, 100);
    assert_eq!(run.press(ATTACK, 0), [(0, 11.0)]);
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

#[test]
fn every_boon_has_an_effect_of_its_own() {
    let (far, behind) = (vec2(6.5, 0.0), vec2(-2.4, 0.0));
    for (boon, row) in tables().boons.iter() {
        let measure = |boons: &[Id<Boon>]| -> f32 {
            let with = |weapon, places: &[Vec2]| practising(weapon, &[], boons, places);
            match &*row.name {
                "Whetted Grief" => with(weapon("sword"), &[NEAR]).press(ATTACK, 0)[0].1,
                "Keen Memory" => {
                    let mut run = with(weapon("sword"), &[NEAR]);
                    run.hold(ATTACK, 3000);
                    -run.arena.enemies.hp[0]
                }
                "Mended Heart" => {
                    let mut run = facing(&[]);
                    run.arena.hero.hp = 4.0;
                    boons.iter().for_each(|boon| run.take(*boon));
                    (run.hearts_left() == 6.0).into()
                }
                "Second Wind" => {
                    let mut run = with(weapon("sword"), &[]);
                    run.hold(DASH, 70);
                    run.arena.hero.position.x
                }
                "Parting Blow" => with(weapon("sword"), &[vec2(5.0, 0.0)]).press(DASH, 30).len() as f32,
                "Last Mercy" => {
                    let mut run = with(weapon("sword"), &[]);
                    let mut wounds = 0.0;
                    while !run.arena.hero.is_dead() && wounds < 99.0 {
                        run.arena.hero.invulnerable_ticks = 0;
                        wounds += f32::from(run.wound(NEAR, Cause::Fire));
                    }
                    assert!(wounds < 99.0, "it spares only once");
                    wounds
                }
                "Echoing Edge" => with(weapon("sword"), &[far]).hold(ATTACK, 110).len() as f32,
                "Turning Blade" => {
                    let mut run = with(weapon("sword"), &[far]);
                    let bolt = Shot::new(tables(), tables().missiles.find("bolt").unwrap(), NEAR, Vec2::NEG_X, 1.0);
                    run.shots.push(Shot { shooter: Some(enemy("moth")), ..bolt });
                    run.press(ATTACK, 60).len() as f32 * run.hearts_left()
                }
                "Whirlwind" => with(weapon("axe"), &[NEAR, behind]).press(ATTACK, 0).len() as f32,
                "Staggering Weight" => {
                    let mut run = staged(realm("denial"), owning(weapon("axe"), &[]), &[(enemy("brute"), NEAR)]);
                    boons.iter().for_each(|boon| run.boons = run.boons.clone().with(*boon));
                    run.sum_stats();
                    run.until(IDLE, |run| !run.threats.is_empty());
                    run.press(ATTACK, 80);
                    run.hearts_left()
                }
                "Split Shot" => {
                    with(weapon("bow"), &[far, vec2(7.0, 1.5), vec2(7.0, -1.5)]).press(ATTACK, 50).len() as f32
                }
                "Piercing Truth" => with(weapon("bow"), &[NEAR, far]).press(ATTACK, 50).len() as f32,
                name => panic!("{name} needs a measure here"),
            }
        };
        assert!(measure(&[boon]) > measure(&[]), "{}", row.name);
    }
}

#[test]
fn a_chest_offers_three_different_boons_that_suit_the_weapon_and_are_not_yet_owned() {
    let owned = practising(weapon("bow"), &[], &[boon("second wind")], &[]);
    let offers = (0..200).map(|seed| owned.draw_offer(Rng::new(seed, Stream::Loot, [0; 2])));
    let offered: Vec<_> = offers.inspect(|[a, b, c]| assert!(a != b && b != c && a != c)).flatten().collect();
    let never: Vec<_> = tables().boons.ids().filter(|boon| !offered.contains(boon)).collect();
    assert_eq!(
        never,
        [
            boon("second wind"),
            boon("echoing edge"),
            boon("turning blade"),
            boon("whirlwind"),
            boon("staggering weight")
        ]
    );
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
