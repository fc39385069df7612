//! No frame waits for the disk or for a whole replay, and nothing is lost while either is awaited.

use KeyCode::{Enter, Escape, Space};

use super::*;
use crate::action::RunAction;
use crate::app::Request;
use crate::app::switcher::TICKS_A_FRAME;
use crate::corpus;
use crate::daily::tests::christmas;
use crate::daily::{Board, Reply};
use crate::menus::Page;
use crate::replay::tests::recorded;
use crate::replay::{Replay, RunFlags};
use crate::ruleset::RULESETS;
use crate::sim::Skill;
use crate::store::tests::SlowDisk;
use crate::store::{Record, RunHandle};

impl Player {
    /// From its first frame on, this game's disk answers nothing until the test lets it.
    fn with_a_stalled_disk(storage: &Memory) -> (Self, SlowDisk) {
        let disk = SlowDisk::over(storage.clone());
        let options = Options { seed: Some(1), ..Options::default() };
        let mut game = Game::launch(SaveStore::open(disk.clone()), &options).unwrap();
        game.save_in_background();
        disk.stall(true);
        (Self::at(game), disk)
    }

    /// Lets the disk do all that is queued, and draws the frame that takes in the results.
    fn let_finish(&mut self, disk: &SlowDisk) {
        disk.stall(false);
        self.game.saves.flush();
        disk.stall(true);
        self.frame(0.0);
    }

    pub(super) fn is_told(&self, words: &str) -> bool {
        self.game.notices.text().contains(words)
    }

    /// Runs frames until the replay on its way is verified, holding each to a number of steps. Returns how many.
    fn frames_to_verify(&mut self, max_steps: u32) -> u32 {
        let (hash, mut frames) = (self.hash(), 0);
        while let Some(before) = self.game.switcher.verified_steps() {
            assert!(self.hash() == hash && self.game.needs_frames());
            self.frame(FRAME_SECONDS);
            assert!(self.game.switcher.verified_steps().is_none_or(|after| after - before <= max_steps));
            frames += 1;
        }
        frames
    }
}

/// Puts a run in History unfinished, as if it had been left for a new one.
fn left_in_history(storage: &Memory, replay: &Replay, record: Record) -> u64 {
    let (mode, mut handle) = (Ruleset::of_replay(replay).unwrap(), RunHandle::new());
    SaveStore::open(storage.clone()).archive(mode, &mut handle, record, replay.to_bytes());
    handle.id
}

#[test]
fn frames_of_play_pause_history_settings_and_resume_never_wait_for_the_disk() {
    let (storage, (replay, run)) = (Memory::default(), recorded(3, Skill::Skilled, 900));
    let old = left_in_history(&storage, &replay, Record::of(&run, RunFlags::default()));
    let (mut player, disk) = Player::with_a_stalled_disk(&storage);
    player.press(&[Space, Escape, Escape, Space]);
    player.wait(0.5);
    player.press(&[Escape]);
    let left = player.hash();
    for volume in [30, 20] {
        player.game.settings.volume = volume;
        player.frame(0.0);
    }
    player.pick(5);
    player.pick(0);
    player.pick(0);
    assert_eq!((player.menu(), player.hash(), player.is_told("Waiting")), (Some("run"), left, false));
    (0..8).for_each(|_| player.frame(0.25));
    assert!(player.is_told("Waiting for the disk") && player.game.needs_frames());
    assert_eq!(Player::saved_ticks(&storage), None);

    player.let_finish(&disk);
    assert_eq!((player.menu(), player.hash(), player.is_told("Waiting")), (Some("pause"), run.hash(), false));
    assert_eq!(player.game.current.handle.get().id, old);
    player.press(&[Enter]);
    player.wait(0.2);
    disk.stall(false);
    player.game.save_and_wait();
    let later = Player::launching(&storage, None);
    assert_eq!((later.hash(), later.game.settings.volume), (player.hash(), 20));
    assert!(later.game.saves.profile.runs.values().any(|record| record.hash == left));
}

#[test]
fn a_paused_game_draws_until_its_save_is_done() {
    let (mut player, disk) = Player::with_a_stalled_disk(&Memory::default());
    player.press(&[Space, Escape]);
    for is_stalled in [true, false] {
        (0..8).for_each(|_| player.frame(0.25));
        assert_eq!(player.game.needs_frames(), is_stalled);
        player.let_finish(&disk);
    }
}

#[test]
fn an_import_or_an_export_is_announced_only_once_it_is_done() {
    let storage = Memory::default();
    let (mut player, disk) = Player::with_a_stalled_disk(&storage);
    player.game.open_file("theirs", &corpus::file("home/profile"));
    player.action(UiAction::Export);
    player.game.write_file(|| Ok("Saved as that".into()));
    player.wait(0.1);
    assert!(player.game.notices.is_empty() && player.game.requests.is_empty());
    player.let_finish(&disk);
    assert!(player.is_told("Imported theirs") && player.is_told("Saved as that"));
    assert!(matches!(player.game.requests[..], [Request::SaveFile { .. }]));
    assert_eq!(SaveStore::open(storage).profile.earned, corpus::profile().earned);
}

#[test]
fn an_export_that_is_on_its_way_is_handed_over_at_quitting() {
    let (mut player, disk) = Player::with_a_stalled_disk(&Memory::default());
    player.action(UiAction::Export);
    disk.stall(false);
    player.game.save_and_wait();
    assert!(matches!(player.game.requests[..], [Request::SaveFile { .. }]));
}

#[test]
fn presses_made_while_a_run_is_a_moment_away_wait_for_it() {
    let (mut player, disk) = Player::with_a_stalled_disk(&Memory::default());
    player.press(&[Space, Escape]);
    player.action(UiAction::NewRun);
    player.tap_key(Enter);
    player.wait(0.1);
    player.let_finish(&disk);
    assert_eq!(player.game.current.driver().recording().header.seed, 2);
}

#[test]
fn a_daily_is_sent_once_and_only_after_it_and_its_token_are_stored() {
    let (storage, server) = (Memory::default(), "http://board.invalid");
    let (player, disk) = Player::with_a_stalled_disk(&storage);
    let (mut player, board) = (player.naming(server), Board::of(RULESETS[0], christmas()));
    player.game.boards.pinned_day = Some(christmas());
    player.action(UiAction::EnterDaily("chamber"));
    player.let_finish(&disk);
    player.die();
    for _ in ["the run", "the token"] {
        assert_eq!(player.calls(), []);
        player.let_finish(&disk);
    }
    let ([call], stored) = (<[_; 1]>::try_from(player.calls()).unwrap(), SaveStore::open(storage.clone()).profile);
    assert_eq!((stored.result(board).unwrap().1.hash, stored.tokens.get(server)), (player.hash(), call.token.as_ref()));

    let placing = r#"{"id":1,"rank":4,"name":"x","outcome":"dead","score":1,"depth":1,"level":1,"seconds":1}"#;
    player.game.take_answer(call.purpose, Ok(Reply { status: 201, body: placing.into() }), web_time::Instant::now());
    player.wait(0.1);
    assert!(!player.is_told("rank 4"));
    player.let_finish(&disk);
    assert!(player.is_told("rank 4") && SaveStore::open(storage).profile.unsent(board, server).is_none());
    player.let_finish(&disk);
    assert_eq!(player.calls(), []);
}

#[test]
fn a_whole_campaign_opens_over_many_frames_and_then_seeks_to_its_end() {
    let (replay, storage) = (corpus::replay("sorrow-sword-campaign.delve"), Memory::default());
    let mut player = Player::launching(&storage, Some(1));
    player.press(&[Space]);
    let ticks = player.game.current.run().ticks();
    player.game.open_file("campaign", &replay.to_bytes());
    assert!(player.game.switcher.verified_steps() <= Some(TICKS_A_FRAME));
    player.frame(FRAME_SECONDS);
    assert!(player.menu().is_none() && player.game.notices.is_empty(), "a short wait shows nothing");
    (0..2).for_each(|_| player.frame(0.25));
    assert!(player.menu() == Some("pause") && player.is_told("Checking the replay"));
    assert_eq!([Some(player.game.current.run().ticks()), Player::saved_ticks(&storage)], [Some(ticks); 2]);

    assert!(player.frames_to_verify(TICKS_A_FRAME) + 4 >= replay.steps() / TICKS_A_FRAME);
    assert!(player.menu() == Some("viewer") && player.game.notices.is_empty());
    player.action(UiAction::Seek(u32::MAX));
    let released: serde_json::Value = serde_json::from_slice(&corpus::file("summaries.json")).unwrap();
    assert_eq!(released["sorrow-sword-campaign.delve"]["hash"], format!("{:016x}", player.hash()));
}

#[test]
fn a_late_descent_resumes_from_history_some_turns_a_frame() {
    let saved = crate::store::Suspended::from_bytes(&corpus::file("descent-rogue-1481.save")).unwrap();
    let (storage, replay) = (Memory::default(), Replay::from_bytes(&saved.replay).unwrap());
    let id = left_in_history(&storage, &replay, saved.record.clone());
    let mut player = Player::launching(&storage, Some(1));
    player.action(UiAction::Resume(id));
    assert!(player.frames_to_verify(TICKS_A_FRAME / 50) + 2 >= replay.steps() * 50 / TICKS_A_FRAME);
    assert_eq!((player.menu(), player.hash()), (Some("pause"), saved.record.hash));
    // The two snapshots differ in their logs, whose wording is no part of the rules.
    let resaved = SaveStore::open(storage).suspended(RULESETS[2]).unwrap();
    assert_eq!(replay.restore::<crate::sim::descent::Descent>(&resaved.snapshot).unwrap().hash(), saved.record.hash);
}

#[test]
fn backing_out_of_a_long_replay_or_finding_it_bad_leaves_the_run_as_it_was() {
    let good = corpus::replay("chamber-32.delve");
    let ways_out: [fn(&mut Player); 3] = [
        |player| player.press(&[Escape]),
        |player| player.action(UiAction::CloseMenus),
        |player| player.action(UiAction::Open(Page::History)),
    ];
    let mut player = Player::launching(&Memory::default(), Some(1));
    for back_out in ways_out {
        player.game.open_file("long", &good.to_bytes());
        (0..2).for_each(|_| player.frame(0.25));
        assert!(player.is_told("Checking"));
        back_out(&mut player);
        player.frame(0.0);
        assert!(
            !player.game.switcher.is_busy() && player.game.current.is_own_and_live() && !player.is_told("Checking")
        );
    }

    // Its last hash is another run's, so it fails only at its very end.
    let (bad, before) = (good.sealed(&Chamber::new(1)), player.hash());
    player.game.open_file("long", &bad.to_bytes());
    assert!(player.frames_to_verify(TICKS_A_FRAME) > 2);
    assert!(player.is_told(&format!("Cannot use long: {}", crate::format::Fault::Diverged(good.steps()))));
    assert_eq!(player.hash(), before);
}

#[test]
fn a_run_that_arrives_after_the_player_looked_away_is_paused() {
    let (mut player, disk) = Player::with_a_stalled_disk(&Memory::default());
    player.press(&[Space]);
    player.action(UiAction::Do(RunAction::SameSeed, None));
    player.game.interrupt();
    player.let_finish(&disk);
    assert_eq!((player.menu(), player.game.current.run().ticks()), (Some("pause"), 0));
}

impl Player {
    /// In a fight, having chosen a mode whose models never come.
    fn with_a_stalled_download() -> Self {
        let mut player = Self::launching(&Memory::default(), Some(1));
        player.game.switcher.has_pack = |_| false;
        player.wait(0.2);
        for action in [UiAction::Open(Page::Pause), UiAction::Open(Page::Home), UiAction::Enter("sorrow")] {
            player.action(action);
        }
        player.pass_a_second();
        assert_eq!(player.menu(), Some("download"));
        player
    }

    pub(super) fn pass_a_second(&mut self) {
        (0..4).for_each(|_| self.frame(0.25));
    }
}

#[test]
fn a_stalled_download_is_cancelled_by_any_device_and_no_second_press_resumes_the_run() {
    let presses: [fn(&mut Player); 5] = [
        |player| player.tap_key(Escape),
        |player| player.tap_key(Enter),
        |player| player.tap_button(PadButton::East),
        |player| player.tap_button(PadButton::Start),
        |player| player.tap(Pointer::Finger(1), player.button(0)),
    ];
    for press in presses {
        let mut player = Player::with_a_stalled_download();
        let before = player.hash();
        press(&mut player);
        player.pass_a_second();
        assert_eq!((player.menu(), player.game.switcher.is_busy()), (Some("home"), false));
        player.tap_key(Escape);
        player.pass_a_second();
        assert_eq!((player.menu(), player.hash()), (None, before), "the fight waits for a move");
    }
}

#[test]
fn a_download_that_never_ends_is_given_up_and_one_that_was_cancelled_holds_up_no_other() {
    use crate::assets::{DESCENT, SORROW};
    let mut player = Player::with_a_stalled_download();
    player.game.switcher.pass_time(crate::app::switcher::DOWNLOAD_PATIENCE_SECONDS);
    player.frame(0.0);
    assert!(player.menu() == Some("home") && player.is_told("The Sorrow is taking too long"));

    player.action(UiAction::Enter("descent"));
    assert_eq!(player.game.requests, [Request::Fetch(SORROW), Request::Fetch(DESCENT)]);
    player.game.pack_arrived(SORROW, Err("it did not download".into()));
    player.frame(0.0);
    assert!(player.menu() == Some("download") && !player.is_told("did not download"));
    player.game.switcher.has_pack = |_| true;
    player.game.pack_arrived(DESCENT, Ok(()));
    assert!(player.game.current.is_of(RULESETS[2]) && !player.game.is_paused());
}
