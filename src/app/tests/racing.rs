//! Races against a replay's ghost, on every device.

use super::*;
use crate::action::RunAction;
use crate::app::Request;
use crate::daily::tests::{attempt, christmas};
use crate::menus::Page;
use crate::render::Substance;
use crate::replay::link::{self, Purpose};
use crate::replay::{Replay, RunFlags};
use crate::ruleset::{RULESETS, Simulation};
use crate::sim::{Input, Skill};

pub(super) fn bots_replay(mode: Ruleset, skill: Skill, seconds: u32) -> Replay {
    let (setup, max_ticks) = (&Default::default(), seconds * TICKS_A_SECOND);
    let order = Simulation { seed: 3, bot_seed: 3, setup, skill, max_ticks, trace: None, record: true };
    (mode.simulate)(order).unwrap().1.unwrap()
}

impl Player {
    pub(super) fn opening(replay: &Replay, purpose: Purpose) -> Self {
        let mut player = Self::launching(&Memory::default(), Some(1));
        player.game.paste(&format!("Try this: https://host.test/{}{} now!", link::fragment(replay), purpose.suffix()));
        player.game.finish_switching();
        player.frame(0.0);
        player
    }

    fn ghost(&self) -> Option<Vec2> {
        let model = self.game.current.mode.hero_figure()?.model;
        let mut figures = self.game.scene.instances.iter().filter(|instance| instance.model == model);
        let ghost =
            figures.find(|instance| instance.look.substance == Substance::Glass && instance.look.opacity < 1.0)?;
        Some(vec2(ghost.position.x, ghost.position.z))
    }
}

#[test]
fn racing_changes_no_hash_earns_nothing_and_a_ghost_runs_where_its_run_did() {
    for mode in RULESETS {
        let replay = bots_replay(*mode, Skill::Skilled, 90);
        let mut player = Player::opening(&replay, Purpose::Race);
        let (mut seen, mut looked) = (0, 0);
        for (step, input) in replay.inputs().enumerate() {
            player.game.step(input);
            if step % 200 == 199 && player.game.current.driver().is_running() {
                player.game.current.animate(1.0, &mut player.game.feedback);
                player.game.build_scene(&player.screen);
                looked += 1;
                seen += usize::from(player.ghost().is_some_and(|ghost| ghost.distance(player.hero()) < 0.5));
            }
        }
        assert_eq!(player.hash(), (mode.verify)(&replay).unwrap().hash, "{}", mode.name);
        assert_eq!((mode.verify)(&player.game.current.driver().replay()).unwrap().hash, player.hash());
        assert!(mode.about.is_turn_based() || (looked > 30 && seen >= looked - 2), "{}: {seen} of {looked}", mode.name);
        assert!(player.now_shows("Race · even"), "{}", mode.name);
        player.game.interrupt();
        let profile = &player.game.saves.profile;
        assert!(profile.earned.values().all(|runs| runs.values().all(|earned| earned.is_empty())));
        assert!(profile.runs.len() == 1 && profile.runs.values().all(|run| run.flags == RunFlags::RACE));
    }
}

#[test]
fn a_slower_run_is_told_its_lag_and_the_ghost_begins_each_room_with_it() {
    let replay = bots_replay(RULESETS[0], Skill::Skilled, 60);
    let mut player = Player::opening(&replay, Purpose::Race);
    for input in replay.inputs() {
        if input.choice.is_some() {
            (0..250).for_each(|_| player.game.step(Input::IDLE));
        }
        player.game.step(input);
        if input.choice.is_some() {
            break;
        }
    }
    assert!(player.is_told("Room 2: you are 2.5 s behind") && player.now_shows("Race · 2.5 s behind"));
    player.wait(0.15);
    assert!(player.ghost().is_some_and(|ghost| ghost.length() < 1.0));
}

#[test]
fn a_watched_run_is_raced_to_a_result_and_sent_back() {
    let replay = bots_replay(RULESETS[0], Skill::Skilled, 30);
    for device in DEVICES {
        let mut player = Player::opening(&replay, Purpose::Watch);
        player.wait(0.5);
        player.use_control(device, KeyCode::KeyR, PadButton::West, "Race it");
        player.wait(1.0);
        assert!(player.game.current.is_played() && player.game.current.run().ticks() == 0, "it waits for a first move");
        player.attack(device);
        player.wait(1.0);
        assert!(player.ghost().is_some_and(|ghost| ghost.distance(player.hero()) > 1.0));
        while player.menu().is_none() {
            player.frame(0.25);
        }
        player.wait(0.5);
        let (own, rival) = (player.hash(), (RULESETS[0].verify)(&replay).unwrap());
        assert!(
            player.menu() == Some("race") && player.shows("Your rival wins") && player.shows(&rival.score.to_string())
        );

        player.choose_by(device, 0, "Send it back");
        let Some(Request::CopyLink(link)) = player.game.requests.pop() else { panic!("{device:?}") };
        assert_eq!(Purpose::of(link.as_bytes()), Purpose::Race);
        assert_eq!((RULESETS[0].verify)(&link::read(&link).unwrap()).unwrap().hash, own);
        player.choose_by(device, 2, "Watch rival");
        player.action(UiAction::StopWatching);
        assert_eq!((player.menu(), player.hash()), (Some("race"), own));
        player.choose_by(device, 3, "Close");
        player.choose_by(device, 1, "Race result");
        player.choose_by(device, 1, "Race again");
        assert!(player.game.current.race().is_some() && player.game.current.run().ticks() == 0);
    }
}

#[test]
fn a_run_of_history_is_raced_and_the_players_own_run_waits() {
    for device in DEVICES {
        let storage = Memory::default();
        let mut player = Player::launching(&storage, Some(5));
        player.die();
        player.action(UiAction::NewRun);
        player.strike();
        let own = player.hash();
        player.action(UiAction::Open(Page::History));
        player.pick(0);
        player.choose_by(device, 3, "Race it");
        assert!(player.game.current.race().is_some() && player.game.current.driver().recording().header.seed == 5);
        player.strike();
        player.game.interrupt();
        assert_eq!(Player::launching(&storage, None).hash(), own);
    }
}

#[test]
fn the_descent_shows_the_rivals_turn_health_and_score_on_each_floor_and_where_they_fell() {
    let replay = bots_replay(RULESETS[2], Skill::Novice, 14_400);
    let end = (RULESETS[2].verify)(&replay).unwrap();
    assert!(end.outcome == crate::sim::Outcome::Dead && end.depth > 1);
    let mut player = Player::opening(&replay, Purpose::Race);
    for input in replay.inputs() {
        let before = player.game.current.run().depth();
        player.game.step(input);
        let run = player.game.current.run();
        if run.depth() > before {
            let (line, depth, score) = (run.trace(), run.depth(), crate::text::grouped(run.glance().score));
            let turn = crate::text::grouped(line["turn"].as_u64().unwrap());
            assert!(player.now_shows(&format!("Rival: turn {turn}, {}/{} HP", line["hp"], line["max_hp"])));
            assert!(player.shows(&format!("Score {score}")));
            let fall = if depth == end.depth { "fell here".into() } else { format!("fell on floor {}", end.depth) };
            assert!(player.shows(&fall) && player.is_told("Their run ended here") == (depth == end.depth));
        }
    }
    (0..8).for_each(|_| player.frame(0.25));
    assert!(player.shows("A dead heat"));
}

#[test]
fn todays_daily_is_raced_only_once_the_ranked_attempt_is_over() {
    let (day, race) = (christmas(), UiAction::Do(RunAction::Race, None));
    let mut player = Player::on(day, &Memory::default());
    let watch = |player: &mut Player| {
        player.game.open_file("theirs", &attempt("chamber", day, 1).to_bytes());
        player.game.finish_switching();
    };
    watch(&mut player);
    player.action(race);
    assert!(player.game.current.is_watching() && player.is_told("ranked attempt gets no ghost"));
    player.action(UiAction::EnterDaily("chamber"));
    player.wait(1.0);
    assert!(player.now_shows("Daily · Ranked") && player.ghost().is_none());
    player.die();
    watch(&mut player);
    player.action(race);
    assert!(player.game.current.race().is_some() && player.game.current.board().is_none());
}

#[test]
fn a_take_over_is_never_called_a_race_and_a_first_death_in_a_race_shows_the_other_modes() {
    let replay = bots_replay(RULESETS[0], Skill::Skilled, 5);
    let mut player = Player::opening(&replay, Purpose::Watch);
    player.action(UiAction::TakeOver);
    assert!(player.now_shows("Taken over"));
    let mut player = Player::opening(&replay, Purpose::Race);
    while !player.game.current.run().is_over() {
        player.game.step(Input::IDLE);
    }
    (0..8).for_each(|_| player.frame(0.25));
    player.action(UiAction::Back);
    assert!(player.now_shows("more ways to play"));
}
