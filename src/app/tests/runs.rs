//! Saving, resuming, History and the replay viewer, as a player meets them.

use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, KeyT, Space};

use super::*;
use crate::action::RunAction;
use crate::app::Request;
use crate::menus::Page;
use crate::modes::Controller;
use crate::replay::tests::recorded;
use crate::replay::{Replay, RunFlags, link};
use crate::ruleset::RULESETS;
use crate::settings::Settings;
use crate::sim::{Bot, Input, Rng, Skill, Stream};
use crate::store::{Record, RunHandle};

impl Player {
    /// Strikes once and then waits to be killed.
    pub(super) fn die(&mut self) {
        self.tap_key(Space);
        while self.menu() != Some("death") {
            self.frame(0.25);
        }
        self.wait(0.3);
    }

    pub(super) fn watching(storage: &Memory) -> Self {
        let mut player = Self::launching(storage, None);
        player.game.open_file("the link", link::fragment(&recorded(3, Skill::Skilled, 6000).0).as_bytes());
        player.game.finish_switching();
        player.frame(0.0);
        player
    }

    pub(super) fn saved_ticks(storage: &Memory) -> Option<u32> {
        SaveStore::open(storage.clone()).suspended(RULESETS[0]).map(|run| run.record.ticks)
    }
}

#[test]
fn the_first_launch_plays_and_later_ones_return_at_home() {
    let storage = Memory::default();
    let mut first = Player::launching(&storage, None);
    first.game.controls.key(KeyCode::KeyD, true);
    first.wait(1.0);
    assert_eq!((first.menu(), Player::saved_ticks(&storage)), (None, None));
    first.press(&[Escape]);

    let mut second = Player::launching(&storage, None);
    second.wait(1.0);
    assert_eq!((second.menu(), second.hash()), (Some("home"), first.hash()));
    second.press(&[Enter]);
    assert_eq!(second.game.scene.grade.exposure, 1.0);
    second.look();
    second.die();
    assert_eq!(Player::saved_ticks(&storage), None);
    let third = Player::launching(&storage, None);
    assert_eq!(
        (third.menu(), third.game.current.run().ticks(), third.game.saves.profile.runs.len()),
        (Some("home"), 0, 1)
    );
}

#[test]
fn suspending_at_random_ticks_ends_in_the_same_hash_and_the_same_replay() {
    for seed in 0..3 {
        let (straight, end) = recorded(seed, Skill::Skilled, 9000);
        let (storage, mut rng) = (Memory::default(), Rng::new(seed, Stream::Cosmetic, [0; 2]));
        let mut game = Player::launching(&storage, Some(seed)).game;
        // The bot plays a twin that is never put down, and the game is given its keys.
        let (mut twin, mut bot) = (Chamber::new(seed), <Chamber as Run>::Bot::new(Skill::Skilled, seed));
        let mut simple = Chamber::new(seed);
        while twin.ticks() < end.ticks() {
            let input = bot.input(&twin);
            twin.step(input);
            simple.step(simple.simplify(input));
            game.step(input);
            if twin.events.took.is_some() {
                assert_eq!(Player::saved_ticks(&storage), Some(twin.ticks()), "each room is saved");
            }
            if rng.chance(0.004) || twin.is_at("boon") {
                game.interrupt();
                let saved = SaveStore::open(storage.clone()).suspended(RULESETS[0]).unwrap();
                game.show_snapshot(saved.replay, saved.snapshot).unwrap();
            }
        }
        assert_eq!(game.current.driver().record().hash, simple.hash());
        assert_eq!(game.current.run().trace(), serde_json::to_value(end.trace()).unwrap());
        let replay = Replay::from_bytes(&game.current.driver().replay().to_bytes()).unwrap();
        assert_eq!(((RULESETS[0].verify)(&replay).unwrap().hash, replay.steps()), (simple.hash(), straight.steps()));
    }
}

#[test]
fn a_resumed_room_looks_as_it_did() {
    let storage = Memory::default();
    let mut player = Player::launching(&storage, Some(3));
    let (mut twin, mut bot) = (Chamber::new(3), <Chamber as Run>::Bot::new(Skill::Skilled, 3));
    while twin.level == twin.room_began_at_level {
        let input = bot.input(&twin);
        twin.step(input);
        player.game.step(input);
    }
    player.press(&[Escape]);
    let scenery = |player: &Player| {
        let swaying = player.game.scene.instances.iter().filter(|instance| instance.look.sway > 0.0);
        swaying.map(|instance| instance.position).collect::<Vec<_>>()
    };
    assert!(scenery(&player).len() > 10 && scenery(&player) == scenery(&Player::launching(&storage, Some(3))));
}

#[test]
fn a_run_left_for_a_new_one_or_another_seed_can_be_resumed_from_history() {
    let leaves: [fn(Player, &Memory) -> Player; 2] = [
        |mut player, _| {
            player.pick(1);
            player
        },
        |_, storage| Player::launching(storage, Some(77)),
    ];
    for leave in leaves {
        let storage = Memory::default();
        let mut player = Player::launching(&storage, Some(1));
        player.press(&[Space, Space, Escape]);
        let left = player.hash();
        let mut player = leave(player, &storage);
        player.press(&[Space, Space]);
        assert!(player.menu().is_none() && player.hash() != left);
        player.press(&[Escape]);
        for (place, menu) in [(5, "history"), (0, "run"), (0, "pause")] {
            player.pick(place);
            assert_eq!(player.menu(), Some(menu));
        }
        assert_eq!(player.hash(), left);
        player.press(&[Escape]);
        player.die();
        let (first, other): (Vec<_>, Vec<_>) = player.game.saves.profile.runs.values().partition(|run| run.seed == 1);
        assert!(first.len() == 1 && first[0].is_ranked());
        assert!(other.len() == 1 && !other[0].is_finished(), "the run that it displaced waits in its turn");
    }
}

#[test]
fn the_death_screen_saves_links_watches_and_plays_the_seed_again() {
    let mut player = Player::launching(&Memory::default(), Some(5));
    player.die();
    let end = player.hash();
    [3, 0, 2].into_iter().for_each(|place| player.pick(place));
    let [Request::CopyLink(link), Request::SaveFile { name, bytes }] = &player.game.requests[..] else { panic!() };
    for file in [bytes.as_slice(), link.as_bytes()] {
        assert_eq!((RULESETS[0].verify)(&Replay::read(file).unwrap()).unwrap().hash, end);
    }
    assert_eq!(name, "chamber-5.delve");

    player.press(&[Escape]);
    player.wait(0.3);
    player.choose_by(Device::Keyboard, 1, "Watch");
    assert_eq!(player.menu(), Some("viewer"));
    (0..200).for_each(|_| player.frame(0.25));
    assert_eq!(player.hash(), end);
    player.press(&[Escape]);
    player.pick(3);
    assert_eq!(
        (player.game.current.driver().controller(), player.game.current.driver().record().seed),
        (Controller::Player, 5)
    );
    assert_eq!(player.game.saves.profile.runs.len(), 1, "watching archives nothing");
}

#[test]
fn the_viewer_pauses_changes_speed_and_seeks_by_keys_pad_and_touch() {
    let mut player = Player::watching(&Memory::default());
    player.game.settings.hit_stop = Some(false);
    let ticks_in_a_second = |player: &mut Player| {
        let before = player.game.current.run().ticks();
        player.wait(1.0);
        player.game.current.run().ticks() - before
    };
    player.press(&[ArrowDown; 5]);
    assert!(ticks_in_a_second(&mut player).abs_diff(25) <= 1);
    player.press(&[ArrowUp; 9]);
    player.press(&[ArrowLeft]);
    assert!(ticks_in_a_second(&mut player).abs_diff(800) <= 1);

    player.press(&[Space]);
    let stopped = (player.game.current.run().ticks(), player.hash());
    assert!(
        ticks_in_a_second(&mut player) == 0 && {
            player.wait(0.1);
            !player.game.needs_frames()
        }
    );
    player.press(&[ArrowRight]);
    assert_eq!(player.game.current.run().ticks(), stopped.0 + 500);
    player.tap_button(PadButton::DPadLeft);
    player.frame(0.0);
    assert_eq!(player.hash(), stopped.1);
    player.tap(Pointer::Finger(1), player.button(2));
    player.frame(0.0);
    assert_eq!(player.game.current.run().ticks(), 3000, "the middle of the timeline");
    player.tap(Pointer::Finger(1), player.button(4));
    player.frame(0.0);
    assert!(ticks_in_a_second(&mut player) > 0);
}

#[test]
fn taking_over_is_unranked_verifies_and_leaves_the_players_own_run_alone() {
    let storage = Memory::default();
    let mut own = Player::launching(&storage, Some(1));
    own.press(&[Space, Escape]);
    let mut player = Player::watching(&storage);
    player.press(&[ArrowRight, ArrowRight, ArrowRight, Space]);
    let (step, hero) = (player.game.current.run().ticks(), player.hero());
    player.tap_key(KeyT);
    player.frame(0.0);
    player.game.controls.key(KeyCode::KeyW, true);
    player.wait(0.3);
    assert!(player.game.current.driver().controller() == Controller::Player && player.hero() != hero);
    player.press(&[Escape, Escape]);
    player.game.controls.key(KeyCode::KeyW, false);
    player.die();

    let store = SaveStore::open(storage.clone());
    let [(id, record)] = store.profile.newest_first()[..] else { panic!() };
    assert!(
        record.is_finished()
            && record.flags.taken_over_at == Some(step)
            && store.profile.best_score("chamber", 1).is_none()
    );
    assert_eq!((RULESETS[0].verify)(&store.replay(id).unwrap()).unwrap().hash, record.hash);
    assert_eq!(Player::launching(&storage, None).hash(), own.hash());
}

#[test]
fn a_bad_replay_is_named_and_the_run_goes_on_and_leaving_a_good_one_returns_to_it() {
    let mut player = Player::launching(&Memory::default(), Some(1));
    player.strike();
    let (before, mut forged) = (player.hash(), recorded(3, Skill::Skilled, 600).0);
    let good = forged.to_bytes();
    forged.header.seed += 1;
    for (bytes, cause) in
        [(&good[..40], "cut short"), (&forged.to_bytes(), "does not play out"), (b"hello", "not a replay")]
    {
        player.game.open_file("theirs.delve", bytes);
        assert!(
            player.game.notices.text().contains(cause) && player.hash() == before && !player.game.current.is_watching()
        );
    }
    player.game.open_file("theirs.delve", &good);
    player.press(&[Space, Escape]);
    player.pick(2);
    assert_eq!((player.menu(), player.hash()), (Some("pause"), before));
}

impl Player {
    /// Whether the interface now draws these words.
    pub(super) fn now_shows(&mut self, words: &str) -> bool {
        self.frame(0.0);
        self.game.interface.drawn.texts.iter().any(|text| text.galley.text().contains(words))
    }

    /// By the button that the pause menu has for it.
    #[track_caller]
    pub(super) fn go_back_to_the_run_that_was_left(&mut self) {
        self.game.notices = Default::default();
        self.action(UiAction::Open(Page::Pause));
        self.pass_a_second();
        assert!(self.now_shows("Back to "));
        self.tap(Pointer::Mouse, self.button(6));
        self.frame(0.0);
        self.game.finish_switching();
    }

    /// As a player would, by the game's own inputs.
    pub(super) fn make_a_character(&mut self) {
        use crate::sim::descent::Command;
        self.game.step(Command::PickClass(crate::sim::table::Id::new(2)).into());
        self.game.step(Command::Begin.into());
    }

    pub(super) fn strike(&mut self) {
        (0..5).for_each(|_| self.game.step(Input { attack: true, ..Input::IDLE }));
    }
}

#[test]
fn a_character_who_has_not_yet_moved_is_kept_but_a_look_at_the_classes_displaces_nobody() {
    let storage = Memory::default();
    let mut player = Player::delving(&storage, Some(1));
    player.make_a_character();
    let mut browsing = Player::delving(&storage, Some(2));
    browsing.game.step(crate::sim::descent::Command::PickClass(crate::sim::table::Id::new(1)).into());
    browsing.game.interrupt();
    let later = Player::launching(&storage, None);
    assert_eq!((later.menu(), later.hash(), later.game.current.run().ticks()), (Some("home"), player.hash(), 0));
}

#[test]
fn a_run_behind_another_seed_is_offered_and_listed() {
    let storage = Memory::default();
    let mut own = Player::launching(&storage, Some(1));
    own.strike();
    own.game.interrupt();
    let mut player = Player::launching(&storage, Some(2));
    assert!(player.game.notices.text().contains("Your unfinished run is waiting: choose Back to room 1"));
    player.action(UiAction::Open(Page::History));
    assert!(player.now_shows("Unfinished") && player.now_shows("Resume"));
    player.action(UiAction::CloseMenus);
    player.go_back_to_the_run_that_was_left();
    assert_eq!(player.hash(), own.hash());
    assert!(!player.now_shows("Back to "), "a run that was only looked at is not offered");
}

#[test]
fn a_run_that_was_taken_over_says_so_and_is_offered_after_a_reload() {
    let storage = Memory::default();
    let mut taken = Player::watching(&storage);
    taken.action(UiAction::Seek(300));
    assert!(!taken.now_shows("Unranked"));
    taken.action(UiAction::TakeOver);
    assert!(taken.now_shows("Taken over · Unranked"));
    taken.strike();
    taken.game.interrupt();

    let mut player = Player::launching(&storage, None);
    assert!(player.game.is_paused() && player.game.notices.text().contains("The run that you took over is waiting"));
    player.choose_by(Device::Touch, 0, "Back to room 1");
    assert!(player.hash() == taken.hash() && player.now_shows("Taken over · Unranked"));
}

#[test]
fn a_run_that_died_in_another_window_is_never_said_to_be_resumable() {
    let storage = Memory::default();
    let mut first = Player::launching(&storage, Some(1));
    first.strike();
    first.game.interrupt();
    let (mut stale, id) = (Player::launching(&storage, None), first.game.current.handle.get().id);
    let save = storage.files()["chamber.save"].clone();
    first.action(UiAction::CloseMenus);
    first.die();
    stale.action(UiAction::NewRun);
    assert!(!stale.game.notices.text().contains("resumed") && stale.game.saves.profile.runs.keys().eq([&id]));

    // A kill can leave its save behind.
    storage.files().insert("chamber.save".into(), save);
    stale.strike();
    stale.game.interrupt();
    assert!(!stale.game.notices.text().contains("resumed") && !stale.now_shows("Back to "));
    stale.action(UiAction::Resume(id));
    assert!(stale.game.notices.text().contains("has ended") && stale.game.current.is_own_and_live());
}

#[test]
fn an_export_carries_the_options_but_overrules_none_that_were_set_here() {
    let mut there = Player::launching(&Memory::default(), Some(1)).naming("http://board.invalid");
    let theirs = &mut there.game.settings;
    (theirs.volume, theirs.music_volume, theirs.render_scale, theirs.bindings.dead_zone) = (30, 40, 50, 5);
    there.frame(0.0);
    let export = there.game.saves.wait_for(SaveStore::export);

    let storage = Memory::default();
    let mut here = Player::launching(&storage, Some(1));
    here.game.settings.volume = 80;
    here.game.open_file("export", &export);
    here.frame(0.0);
    let notice = here.game.notices.text();
    assert!(notice.contains("and 4 options") && notice.contains("now http://board.invalid"), "{notice}");
    let expected = Settings { volume: 80, render_scale: 100, ..there.game.settings };
    assert_eq!(SaveStore::open(storage).load_settings(), expected);
}

#[test]
fn a_replays_clock_ends_at_the_time_that_history_gives() {
    let mut player = Player::delving(&Memory::default(), Some(1));
    player.make_a_character();
    // Those that are refused take a step of the replay, and no time.
    for command in [crate::sim::descent::Command::Wait, crate::sim::descent::Command::Descend] {
        (0..10).for_each(|_| player.game.step(command.into()));
    }
    let time = crate::text::duration(player.game.current.driver().record().ticks);
    player.action(UiAction::Do(RunAction::Watch, None));
    player.game.finish_switching();
    player.action(UiAction::Seek(u32::MAX));
    assert!(time == "0:04" && player.now_shows("0:04 / 0:04"));
}

#[test]
fn acceptance_shows_the_whole_campaign_on_its_card_and_in_history() {
    use crate::sim::sorrow::{Phase, Progress, Topic, tests::in_limbo};
    let storage = Memory::default();
    let (replay, run) = recorded(1, Skill::Idle, 30_000);
    let past = Record { mode: "sorrow".into(), score: 400, ticks: 90_000, ..Record::of(&run, Default::default()) };
    let not_ours = RunFlags { taken_over_at: Some(0), ..RunFlags::default() };
    for record in [past.clone(), Record { depth: 52, ..past.clone() }, Record { flags: not_ours, ..past }] {
        SaveStore::open(storage.clone()).archive(RULESETS[1], &mut RunHandle::new(), record, replay.to_bytes());
    }
    let mut run = in_limbo(Progress { shards_gathered: 800, realms_beaten: 4, ..Progress::default() });
    run.phase = Phase::Talking(Topic::Acceptance);
    let mut player = Player::launching(&storage, Some(1));
    player.game.switch_mode(RULESETS[1]);
    player.take_up(&run).unwrap();
    player.action(UiAction::Choose(0));
    (0..3).for_each(|_| player.pass_a_second());
    assert!(player.menu() == Some("death") && player.now_shows("30:00") && player.now_shows("Shards in all"));
    player.action(UiAction::Open(Page::History));
    assert!(player.now_shows("Depression, room 13  ·  800 shards  ·  30:00"));
}

#[test]
fn a_debt_of_shards_is_explained_in_limbo_and_at_the_tree() {
    use crate::sim::sorrow::{Progress, tests::owning, tests::upgrade, tests::weapon};
    let spent = owning(weapon("sword"), &[upgrade("renewal’s edge")]);
    let mut player = Player::at_the_tree(Progress { shards_gathered: 30, ..spent });
    assert!(player.now_shows("owed") && player.now_shows("You owe 70 shards") && !player.now_shows("-70"));
    player.action(UiAction::Choose(crate::sim::sorrow::limbo::LEAVE));
    player.wait(0.2);
    assert!(player.menu().is_none() && player.now_shows("You owe 70 shards"));
}
