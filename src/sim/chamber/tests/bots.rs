use super::*;
use crate::sim::{Bot, Skill, Summary, play_out};

type ChamberBot = <Chamber as Run>::Bot;

fn summary(seed: u64, skill: Skill) -> Summary {
    play_out::<_, ()>(Chamber::new(seed), skill, 1_000_000, |_, _| Ok(())).unwrap().summary()
}

#[test]
fn skill_decides_how_far_a_bot_gets_and_the_skilled_one_usually_passes_room_8() {
    let depths = |skill| (0..30).map(move |seed| summary(seed, skill).depth);
    assert!(depths(Skill::Idle).all(|depth| depth == 1));
    assert!(depths(Skill::Novice).filter(|depth| (2..=8).contains(depth)).count() >= 25);
    assert!(depths(Skill::Skilled).filter(|depth| *depth > 8).count() >= 25);
}

#[test]
fn the_skilled_bot_takes_200_ms_to_react() {
    // Two worlds part on tick 200, when an orc appears beside the hero in one of them.
    let mut worlds = [(); 2].map(|()| (staged(&[FAR]), ChamberBot::new(Skill::Skilled, 1)));
    let first_difference = (0..400).find(|tick| {
        if *tick == 200 {
            let arena = &mut worlds[1].0.arena;
            arena.enemies.position[0] = arena.hero.position + vec2(0.0, 1.0);
        }
        let [a, b] = worlds.each_mut().map(|(run, bot)| {
            let input = bot.input(run);
            run.step(input);
            input
        });
        a != b
    });
    assert_eq!(first_difference, Some(220));
}

#[test]
fn a_bot_is_blind_to_timers_and_dice() {
    let mut run = Chamber::new(5);
    let mut bots = [(); 2].map(|()| ChamberBot::new(Skill::Skilled, 5));
    for _ in 0..3000 {
        let mut secrets_changed = run.clone();
        secrets_changed.arena.enemies.cooldown_ticks.fill(77);
        secrets_changed.arena.dice.unit();
        secrets_changed.seed += 1;
        let input = bots[0].input(&run);
        assert_eq!(input, bots[1].input(&secrets_changed));
        run.step(input);
    }
}
