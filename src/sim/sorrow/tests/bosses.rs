//! Each boss's two phases, and the tactic that it asks for.

use super::*;

fn against(boss: Id<EnemyKind>) -> Sorrow {
    let mut run = facing(&[(boss, vec2(6.0, 0.0))]);
    run.shelter();
    run
}

fn damage_of_a_blow(run: &Sorrow) -> f32 {
    let mut run = run.clone();
    run.arena.hero.position = run.arena.enemies.position[0] - NEAR;
    run.press(ATTACK.aiming(Vec2::X), 0).iter().find(|(enemy, _)| *enemy == 0).map_or(0.0, |(_, damage)| *damage)
}

#[test]
fn each_boss_uses_three_attacks_or_more_in_each_of_two_phases() {
    for boss in tables().enemies.ids().filter(|kind| tables().enemies[*kind].boss) {
        let mut run = against(boss);
        let phases = [1.0, 0.4].map(|health| {
            let mut attacks = Vec::new();
            for _ in 0..4000 {
                run.arena.enemies.hp[0] = health * run.arena.enemies.max_hp[0];
                run.step(IDLE);
                let next = run.foes[0].next_move(tables()).filter(|_| run.events.contains(&SorrowEvent::Warned(1)));
                let attack = next.filter(|next| next.effect.is_harmful()).map(|next| (next.effect, next.area));
                attacks.extend(attack.filter(|attack| !attacks.contains(attack)));
            }
            assert!(attacks.len() >= 3 && run.foes[0].enraged == (health < 0.5), "{boss:?}: {attacks:?}");
            attacks
        });
        assert!(phases[1].iter().any(|attack| !phases[0].contains(attack)), "{boss:?}");
    }
}

#[test]
fn the_unseeing_hides_among_reflections_that_shatter_into_bolts() {
    let mut run = against(enemy("unseeing"));
    run.until(IDLE, |run| run.count(enemy("reflection")) == 2);
    assert!(run.arena.enemies.position[0].distance(vec2(6.0, 0.0)) > 3.0);
    run.slay(enemy("reflection"));
    run.hold(IDLE, 70);
    assert_eq!(run.shots.len(), 12);
}

#[test]
fn the_furnace_is_armoured_until_it_charges_into_something_solid() {
    for (tile, ends) in [(Tile::Floor, FoeState::Recovering), (Tile::Pillar, FoeState::Stunned)] {
        let mut run = against(enemy("furnace"));
        run.room.put(vec2(-4.0, 0.0), tile);
        run.until(IDLE, |run| run.foes[0].state == ends);
        run.room.put(vec2(-4.0, 0.0), Tile::Floor);
        assert_eq!(damage_of_a_blow(&run) > 9.0, ends == FoeState::Stunned);
        assert_eq!(damage_of_a_blow(&run) < 4.0, ends != FoeState::Stunned);
    }
}

#[test]
fn the_broker_cannot_be_hurt_and_mends_while_a_pledge_stands() {
    let mut run = against(enemy("broker"));
    run.until(IDLE, |run| run.count(enemy("pledge")) > 0);
    run.arena.enemies.hp[0] -= 500.0;
    let hp = run.arena.enemies.hp[0];
    run.hold(IDLE, 100);
    assert!(damage_of_a_blow(&run) == 0.0 && run.arena.enemies.hp[0] > hp);
    run.slay(enemy("pledge"));
    run.hold(IDLE, 1000);
    assert_eq!(damage_of_a_blow(&run), 9.0);
}

#[test]
fn the_weight_mends_in_every_pause_and_its_undertow_pulls() {
    let mut run = against(enemy("weight"));
    run.arena.enemies.hp[0] -= 500.0;
    let hp = run.arena.enemies.hp[0];
    run.hold(IDLE, 220);
    assert_eq!(run.arena.enemies.hp[0], hp);
    run.step(IDLE);
    assert!(run.arena.enemies.hp[0] > hp);

    run.until(IDLE, |run| run.threats.iter().any(|threat| threat.effect == Effect::Undertow));
    let gap = |run: &Sorrow| run.arena.hero.position.distance(run.arena.enemies.position[0]);
    let before = gap(&run);
    run.hold(IDLE, 50);
    assert!(gap(&run) < before - 1.0);
}

#[test]
fn the_hero_cannot_walk_into_a_boss_but_can_dash_through() {
    let mut run = against(enemy("weight"));
    run.foes[0].begin(FoeState::Recovering, 999);
    run.hold(Input::moving(Vec2::X), 200);
    assert!(run.arena.hero.position.x < 4.4);
    run.press(DASH, 30);
    assert!(run.arena.hero.position.x > 7.5);
}

#[test]
fn what_a_boss_raises_drops_nothing() {
    let mut run = against(enemy("hostess"));
    run.arena.enemies.hp[0] /= 3.0;
    for _ in 0..8 {
        run.until(IDLE, |run| run.count(enemy("mask")) > 0);
        run.slay(enemy("mask"));
    }
    assert_eq!((run.purse(), run.arena.orbs.xp.len(), run.hearts.len()), (0, 0, 0));
}
