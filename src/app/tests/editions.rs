//! Runs of different editions side by side, and what the release stored, as a player meets them.

use KeyCode::{Escape, KeyT, Space};

use super::*;
use crate::action::RunAction;
use crate::corpus;
use crate::daily::Board;
use crate::daily::tests::christmas;
use crate::menus::Page;
use crate::replay::Replay;
use crate::ruleset::RULESETS;
use crate::sim::TEST_RULES;
use crate::store::{Storage, Suspended};

const CHAMBER: Ruleset = RULESETS[0];

impl Player {
    fn under(rules: u32, storage: &Memory) -> Self {
        let options = Options { rules: Some(rules), ..Options::default() };
        let mut player = Self::at(Game::launch(SaveStore::open(storage.clone()), &options).unwrap());
        player.action(UiAction::CloseMenus);
        player
    }

    fn rules(&self) -> u32 {
        self.game.current.driver().record().rules
    }
}

#[test]
fn a_launch_gives_its_edition_to_new_runs_and_refuses_one_that_there_is_not() {
    let storage = Memory::default();
    let mut player = Player::under(TEST_RULES, &storage);
    player.die();
    player.action(UiAction::NewRun);
    assert_eq!((player.rules(), player.game.current.run().ticks()), (TEST_RULES, 0));
    let store = SaveStore::open(storage);
    let [(id, record)] = store.profile.newest_first()[..] else { panic!() };
    assert_eq!([record.rules, (CHAMBER.verify)(&store.replay(id).unwrap()).unwrap().rules], [TEST_RULES; 2]);

    for (mode, rules) in [(None, 0), (None, 77), (Some(RULESETS[1]), 77)] {
        let refusal = Options { mode, rules: Some(rules), ..Options::default() }.first_mode(&store.profile).err();
        assert!(refusal.unwrap().contains(&format!("no rules {rules}")));
    }
}

#[test]
fn a_mode_that_lacks_the_edition_uses_its_newest() {
    let planner = crate::app::planner::Planner { today: christmas(), seed: 1, rules: Some(77) };
    let plan = planner.plan(Destination::NewRun(CHAMBER), 0, &mut SaveStore::open(Memory::default()));
    assert!(matches!(plan.unwrap().unwrap().source, RunSource::New { rules: None, .. }));
}

#[test]
fn a_suspended_run_of_another_edition_is_neither_resumed_instead_nor_lost() {
    let storage = Memory::default();
    let mut first = Player::under(1, &storage);
    first.press(&[Space, Escape]);
    let id = first.game.current.handle.get().id;

    let mut second = Player::under(TEST_RULES, &storage);
    assert_eq!((second.rules(), second.game.current.run().ticks()), (TEST_RULES, 0));
    assert_eq!(Player::launching(&storage, None).hash(), first.hash());
    second.press(&[Space, Escape]);
    assert_eq!(
        [Player::launching(&storage, None).hash(), Player::under(TEST_RULES, &storage).hash()],
        [second.hash(); 2]
    );
    second.action(UiAction::Resume(id));
    assert_eq!((second.rules(), second.hash()), (1, first.hash()));
}

#[test]
fn watching_taking_over_and_the_same_seed_keep_a_runs_edition() {
    for (theirs, ours) in [(TEST_RULES, 1), (1, TEST_RULES)] {
        let mut author = Player::under(theirs, &Memory::default());
        author.die();
        let mut player = Player::under(ours, &Memory::default());
        player.game.open_file("theirs", &author.game.current.driver().replay().to_bytes());
        player.game.finish_switching();
        player.action(UiAction::Seek(u32::MAX));
        assert_eq!(player.hash(), author.hash());
        player.action(UiAction::Seek(50));
        player.press(&[KeyT]);
        player.die();
        assert_eq!((CHAMBER.verify)(&player.game.current.driver().replay()).unwrap().rules, theirs);

        let listed = player.game.current.handle.get().id;
        for (action, rules) in [
            (UiAction::Do(RunAction::SameSeed, None), theirs),
            (UiAction::NewRun, ours),
            (UiAction::Do(RunAction::SameSeed, Some(listed)), theirs),
        ] {
            player.action(action);
            assert_eq!((player.rules(), player.game.current.run().ticks()), (rules, 0));
        }
    }
}

#[test]
fn a_daily_has_its_days_edition_and_an_attempt_goes_to_the_board_of_its_own() {
    let mut player = Player::under(TEST_RULES, &Memory::default()).naming("http://board.invalid");
    player.game.boards.pinned_day = Some(christmas());
    player.action(UiAction::EnterDaily("chamber"));
    assert_eq!(player.rules(), 1);

    player.game.go_to(Destination::SameSeed { mode: CHAMBER, seed: christmas().seed(), rules: TEST_RULES });
    player.game.finish_switching();
    player.die();
    player.action(UiAction::ShowBoard);
    player.frame(0.0);
    let (usual, profile) = (Board::of(CHAMBER, christmas()), &player.game.saves.profile);
    let own = Board { rules: TEST_RULES, ..usual };
    assert_eq!((player.game.menus.top(), profile.board(CHAMBER, christmas())), (Some(Page::Board(own)), own));
    assert!(profile.result(own).is_some() && profile.result(usual).is_none());
    let calls = player.calls();
    assert!(calls.len() == 2 && calls.iter().all(|call| call.url.ends_with("rules=900")), "{calls:?}");

    let entry = player.game.current.driver().replay().to_bytes();
    let is_played = |board| crate::app::planner::Plan::watch_entry(board, &entry, None).is_ok();
    assert_eq!([own, usual].map(is_played), [true, false]);
}

fn released_home() -> Memory {
    let storage = Memory::default();
    let replays = corpus::profile().runs.into_keys().map(|id| format!("replays/{id:016x}.delve"));
    let saves = RULESETS.iter().map(|mode| format!("{}.save", mode.name));
    for name in replays.chain(saves).chain(["profile".into()]) {
        storage.write(&name, &corpus::file(&format!("home/{name}"))).unwrap();
    }
    storage
}

#[test]
fn the_releases_suspended_runs_resume_and_finish_under_their_own_rules_whatever_new_runs_use() {
    let storage = released_home();
    let mut player = Player::under(TEST_RULES, &storage);
    let names = ["chamber-46", "sorrow-axe-boons-706", "descent-rogue-1481"];
    for (mode, name) in RULESETS.iter().zip(names) {
        let (saved, whole) =
            (corpus::file(&format!("home/{}.save", mode.name)), corpus::replay(&format!("{name}.delve")));
        let saved = Suspended::from_bytes(&saved).unwrap();
        player.game.switch_mode(*mode);
        assert_eq!((player.rules(), player.hash()), (1, saved.record.hash), "{name}");
        for input in whole.inputs().skip(Replay::from_bytes(&saved.replay).unwrap().steps() as usize) {
            player.game.step(input);
            player.game.feedback.clear();
        }
        let mut store = SaveStore::open(storage.clone());
        let (record, replay) = (store.profile.runs[&saved.id].clone(), store.replay(saved.id).unwrap());
        assert!(record.is_finished() && record.rules == 1 && store.suspended(*mode).is_none(), "{name}");
        assert_eq!((mode.verify)(&replay).unwrap().hash, record.hash, "{name}");
    }
}

#[test]
fn the_releases_history_is_of_rules_1_and_each_of_its_runs_plays_to_its_end() {
    let mut player = Player::under(TEST_RULES, &released_home());
    let notice = player.game.notices.text();
    assert!(notice.starts_with("Your unfinished run is waiting") && notice.lines().count() == 1, "{notice}");
    for (id, record) in corpus::profile().runs {
        player.game.act(UiAction::Do(RunAction::Watch, Some(id)));
        player.game.finish_switching();
        player.action(UiAction::Seek(u32::MAX));
        assert_eq!((record.rules, player.rules(), player.hash()), (1, 1, record.hash));
    }
}

#[test]
fn after_the_sorrows_released_run_the_next_is_of_rules_2_and_has_its_progress() {
    let mut player = Player::launching(&released_home(), Some(1));
    player.game.switch_mode(RULESETS[1]);
    let done = player.game.current.driver().recording().steps() as usize;
    for input in corpus::replay("sorrow-axe-boons-706.delve").inputs().skip(done) {
        player.game.step(input);
        player.game.feedback.clear();
    }
    assert!(player.rules() == 1 && player.game.current.run().is_over());
    let progress_under = |player: &mut Player, destination| {
        player.game.go_to(destination);
        player.game.finish_switching();
        let summary = player.sorrow().summary();
        (summary.rules, ["weapon", "deaths", "souls", "shards", "upgrades"].map(|key| summary.details[key].clone()))
    };
    let (rules, carried) = progress_under(&mut player, Destination::NewRun(RULESETS[1]));
    let (_, earned) = progress_under(&mut player, Destination::SameSeed { mode: RULESETS[1], seed: 1, rules: 1 });
    assert_eq!((rules, &carried), (2, &earned));
    assert!(carried[2].as_u64() > Some(0) && carried[4][0].is_string(), "{carried:?}");
}
