//! The Sorrow's board, which begins at its second edition.

use super::*;
use crate::ruleset::Ruleset;
use crate::sim::sorrow::{SWITCH_MERCY, Sorrow};
use crate::sim::{Bot, Edition, Input, Run, Skill};

const SORROW_BOARD: &str = "api/v1/boards/sorrow/2026-12-25?rules=2";

/// A novice's attempt in the Sorrow, with Mercy on for one second of it.
fn merciful_attempt(day: Day) -> Replay {
    let (edition, seed) = (Sorrow::newest(), day.seed());
    let start = edition.daily_start(seed);
    let (mut run, mut replay) = (edition.new_run(seed, &start), Replay::begin(edition, seed, &start));
    let mut bot = <Sorrow as Run>::Bot::new(Skill::Novice, 1);
    while !run.is_over() {
        let input = if matches!(run.ticks(), 100 | 200) { Input::choosing(SWITCH_MERCY) } else { bot.input(&run) };
        run.step(input);
        replay.note(input, &run);
    }
    replay.sealed(&run)
}

#[test]
fn rules_1_have_no_board_and_only_the_dailys_own_hero_is_taken() {
    let (hosted, seed, first) = (Hosted::start(), christmas().seed(), Edition::<Sorrow>::numbered(1).unwrap());
    let (old_board, old) =
        (SORROW_BOARD.replace("=2", "=1"), Replay::begin(first, seed, &Default::default()).to_bytes());
    hosted.get(&old_board).assert_refused(404, "not_found", "rules 1 of the sorrow have no Daily");
    hosted.send(&old_board, 1, "a", &old).assert_refused(404, "not_found", "no Daily");
    hosted.send(SORROW_BOARD, 1, "a", &old).assert_refused(422, "wrong_challenge", "is of rules 1");

    let mut richer = Sorrow::newest().daily_start(seed);
    richer.progress.shards_gathered += 1;
    for start in [Default::default(), richer] {
        let replay = Replay::begin(Sorrow::newest(), seed, &start).to_bytes();
        hosted.send(SORROW_BOARD, 1, "a", &replay).assert_refused(422, "wrong_challenge", "not of the sorrow Daily");
    }
}

#[test]
fn mercy_is_found_by_playing_the_run_and_a_copy_is_refused() {
    let (hosted, merciful) = (Hosted::start(), merciful_attempt(christmas()));
    assert_eq!(merciful.header.flags, Default::default());
    hosted.send(SORROW_BOARD, 1, "a", &merciful.to_bytes()).assert_refused(422, "unranked", "played with Mercy");
    let fair = attempt("sorrow", christmas(), 1).to_bytes();
    assert_eq!(hosted.send(SORROW_BOARD, 1, "a", &fair).status, 201);
    hosted.send(SORROW_BOARD, 2, "b", &fair).assert_refused(409, "duplicate", "same run");
}

#[test]
fn a_long_run_with_a_restless_stick_and_aim_is_within_the_limits() {
    const STEPS: u32 = 400_000;
    let (mut replay, run) = (Replay::begin(Sorrow::newest(), 1, &Default::default()), Sorrow::new(1));
    let (mut rng, mut input) = (crate::sim::Rng::new(1, crate::sim::Stream::Bot, [0; 2]), Input::IDLE);
    for step in 0..STEPS {
        // Twenty times a second, both sticks jump to any of their directions.
        if step.is_multiple_of(5) {
            let mut way = || glam::Vec2::from_angle(rng.below(64) as f32 * std::f32::consts::TAU / 64.0);
            input = Input { attack: !input.attack, ..Input::moving(way()) }.aiming(way());
        }
        replay.note(input, &run);
    }
    let (bytes, mode) = (replay.to_bytes(), Ruleset::named("sorrow").unwrap());
    let body = serde_json::to_string(&Submission::new("a", &bytes)).unwrap();
    assert!(body.len() < routes::MAX_BODY_BYTES / 2, "{}", body.len());
    assert_eq!(Replay::within(mode.max_daily_steps(), &bytes).unwrap().steps(), STEPS);
}
