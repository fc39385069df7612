//! The Daily as a player meets it: which attempt is ranked, and its way to a board.

use KeyCode::{ArrowLeft, Enter, Escape, KeyT, Space};
use web_time::Instant;

use super::*;
use crate::action::RunAction;
use crate::app::Request;
use crate::daily::tests::christmas;
use crate::daily::{Board, Call, Day};
use crate::menus::Page;
use crate::ruleset::RULESETS;
use crate::sim::descent::Descent;
use crate::sim::{Bot, Skill};
use crate::store::Storage;

fn chamber(day: Day) -> Board {
    Board { mode: "chamber", day, rules: 1 }
}

impl Player {
    pub(super) fn on(day: Day, storage: &Memory) -> Self {
        let mut game = Game::launch(SaveStore::open(storage.clone()), &Options::default()).unwrap();
        game.boards.pinned_day = Some(day);
        (game.menus.pages, game.pacing.wait) = Default::default();
        Self::at(game)
    }

    pub(super) fn open_daily(&mut self, place: usize) {
        self.game.menus.pages.clear();
        self.frame(0.0);
        self.press(&[Escape]);
        self.pick(3);
        assert_eq!(self.menu(), Some("daily"));
        self.pick(place);
    }

    fn result(&self, day: Day) -> Option<u64> {
        self.game.saves.profile.result(chamber(day)).map(|(_, record)| record.hash)
    }

    pub(super) fn calls(&mut self) -> Vec<Call> {
        let call = |request| if let Request::Call(call) = request { Some(call) } else { None };
        self.game.requests.drain(..).filter_map(call).collect()
    }

    pub(super) fn type_in(&mut self, text: &str) {
        assert_eq!(self.menu(), Some("typing"));
        self.game.controls.text(text);
        self.frame(0.0);
        self.press(&[Enter]);
    }

    pub(super) fn naming(mut self, server: &str) -> Self {
        (self.game.settings.server, self.game.settings.player_name) = (server.into(), "Tester".into());
        self
    }
}

#[test]
fn with_no_server_the_first_attempt_is_kept_later_ones_are_practice_and_nothing_is_contacted() {
    let (storage, day) = (Memory::default(), christmas());
    let mut player = Player::on(day, &storage).naming("");
    player.open_daily(0);
    assert_eq!(player.game.current.driver().record().seed, day.seed());
    assert!(player.game.notices.text().contains("This attempt is ranked"));
    player.die();
    let first = player.hash();
    player.assert_targets_fit("a Daily's ending");
    player.pick(1);
    assert_eq!(player.menu(), Some("board"));

    player.open_daily(0);
    assert!(player.game.notices.text().contains("Practice"));
    player.press(&[ArrowLeft]);
    player.die();
    assert_ne!(player.hash(), first);
    assert_eq!((player.calls(), Player::on(day, &storage).result(day)), (Vec::new(), Some(first)));
}

#[test]
fn a_look_costs_nothing_but_a_played_attempt_is_resumed_and_never_begun_again() {
    let (storage, day) = (Memory::default(), christmas());
    let mut player = Player::on(day, &storage);
    player.open_daily(0);
    player.game.pacing.wait = None;
    while !player.game.current.run().is_over() {
        player.frame(0.25);
    }
    player.action(UiAction::NewRun);
    assert_eq!(player.game.saves.profile.attempt(chamber(day)), None);

    // Killed just after its first press.
    player.open_daily(0);
    player.press(&[Space]);
    let mut player = Player::on(day, &storage);
    let id = player.game.saves.profile.attempt(chamber(day)).unwrap().run;
    player.action(UiAction::NewRun);
    player.press(&[Space]);
    player.open_daily(0);
    assert!(player.game.current.handle.get().id == id && !player.game.current.driver().recording().is_untouched());
    player.press(&[Escape]);
    player.die();
    assert_eq!(player.result(day), Some(player.hash()));
}

#[test]
fn a_run_begun_before_midnight_counts_for_the_day_it_began() {
    let (storage, day) = (Memory::default(), christmas());
    let mut player = Player::on(day, &storage);
    player.open_daily(0);
    player.press(&[Space, Escape]);
    let mut player = Player::on(day.after(), &storage).naming("http://board.invalid");
    player.die();
    assert_eq!([player.result(day), player.result(day.after())], [Some(player.hash()), None]);
    assert!(player.calls()[0].url.ends_with("/chamber/2026-12-25"));

    // Yesterday's board is open, but not to a run begun today.
    let mut late = Player::on(day.after(), &Memory::default());
    late.game.begin_run(RULESETS[0], day.seed());
    late.die();
    assert_eq!(late.result(day), None);
}

#[test]
fn an_assisted_run_spends_the_attempt_a_take_over_does_not_and_neither_is_sent() {
    let day = christmas();
    let mut player = Player::on(day, &Memory::default()).naming("http://board.invalid");
    player.game.open_file("theirs", &crate::daily::tests::attempt("chamber", day, 1).to_bytes());
    player.game.finish_switching();
    player.wait(0.5);
    player.press(&[KeyT]);
    player.die();
    assert_eq!(player.result(day), None);

    player.game.settings.game_speed = 80;
    player.action(UiAction::Do(RunAction::SameSeed, None));
    player.die();
    assert_eq!((player.result(day), player.calls()), (Some(player.hash()), Vec::new()));
}

#[test]
fn of_two_windows_or_devices_only_the_first_to_play_is_ranked() {
    let (storage, day) = (Memory::default(), christmas());
    let [mut first, mut second] = [0; 2].map(|_| Player::on(day, &storage));
    first.open_daily(0);
    second.open_daily(0);
    first.press(&[Space, Escape]);
    second.press(&[Space]);
    assert!(second.game.notices.text().contains("this run is practice"));
    second.press(&[Escape, Escape]);
    second.die();
    assert_eq!(second.result(day), None);

    let export = first.game.saves.wait_for(SaveStore::export);
    let mut elsewhere = Player::on(day, &Memory::default());
    elsewhere.game.open_file("export", &export);
    elsewhere.open_daily(0);
    elsewhere.press(&[Escape]);
    elsewhere.die();
    assert_eq!(elsewhere.result(day), Some(elsewhere.hash()), "the attempt travels with the profile");
    first.game.open_file("export", &elsewhere.game.saves.wait_for(SaveStore::export));
    assert_eq!(first.result(day), Some(elsewhere.hash()), "and comes back finished");
}

#[test]
fn the_descents_daily_is_the_same_whatever_the_profile_with_no_reroll_and_no_graves() {
    let haunted = Memory::default();
    haunted.write("profile", include_bytes!("../../../tests/formats/v1/earned.profile")).unwrap();
    let [fresh, mut veteran] = [Memory::default(), haunted].map(|storage| {
        let mut player = Player::on(christmas(), &storage);
        player.open_daily(2);
        player
    });
    assert_eq!(fresh.hash(), veteran.hash());
    let mut twin: Descent =
        veteran.game.current.driver().replay().restore(&veteran.game.current.run().snapshot()).unwrap();
    assert!(!twin.sight().can_reroll());

    let (earned, mut bot) = (veteran.game.saves.profile.earned.clone(), <Descent as Run>::Bot::new(Skill::Novice, 1));
    while !twin.is_over() {
        let input = bot.input(&twin);
        twin.step(input);
        veteran.game.step(input);
    }
    assert_eq!(veteran.game.saves.profile.earned, earned, "it leaves no grave either");
    assert!(veteran.game.saves.profile.result(Board { mode: "descent", day: christmas(), rules: 1 }).is_some());
}

#[test]
fn the_flag_opens_todays_daily_in_any_mode_whatever_edition_is_asked_for() {
    let launch = |mode| {
        Game::launch(
            SaveStore::open(Memory::default()),
            &Options { daily: true, mode, rules: Some(1), ..Options::default() },
        )
    };
    for (mode, name) in [(None, "chamber"), (Some(RULESETS[1]), "sorrow"), (Some(RULESETS[2]), "descent")] {
        let game = launch(mode).unwrap();
        assert!((game.current.run().ruleset().is_daily)(
            &game.current.driver().replay(),
            game.current.handle.get().daily.unwrap().day.seed()
        ));
        assert!(game.current.run().ruleset().name == name && !game.is_paused());
    }
}

#[test]
fn the_key_that_opens_a_text_field_is_not_typed_into_it() {
    let mut player = Player::on(christmas(), &Memory::default());
    player.open_daily(7);
    player.press(&[Escape]);
    player.game.controls.key(Space, true);
    player.game.controls.text(" ");
    player.game.controls.key(Space, false);
    player.wait(0.3);
    assert_eq!((player.menu(), &*player.game.menus.draft.text), (Some("typing"), ""));
}

#[test]
fn a_name_can_be_typed_by_keys_pad_or_touch_and_a_bad_address_is_explained() {
    let storage = Memory::default();
    let mut player = Player::on(christmas(), &storage);
    player.open_daily(7);
    // Keys that are bound to moving and attacking only type.
    player.press(&[KeyCode::KeyW, Space, KeyCode::Backspace]);
    player.type_in("Zoë  x\u{8}Y");
    assert_eq!(
        (player.menu(), &*Player::on(christmas(), &storage).game.settings.player_name),
        (Some("daily"), "Zoë Y")
    );

    player.tap_button(PadButton::South);
    player.wait(0.3);
    for button in [PadButton::North, PadButton::DPadRight, PadButton::South] {
        player.tap_button(button);
        player.frame(FRAME_SECONDS);
    }
    for key in [41, 2, 2, 45] {
        player.tap(Pointer::Finger(1), player.button(key));
        player.wait(0.05);
    }
    assert_eq!(player.game.settings.player_name, "Zoë bCc");

    player.pick(1);
    player.type_in("board.invalid");
    assert!(player.menu() == Some("typing") && player.game.menus.draft.complaint.as_ref().unwrap().contains("http://"));
    player.press(&[Escape]);
    assert_eq!((player.menu(), &*player.game.settings.server), (Some("daily"), ""));
}

#[test]
fn a_server_that_never_answers_holds_up_nothing_and_is_asked_once() {
    let mut player = Player::on(christmas(), &Memory::default()).naming("http://board.invalid");
    player.open_daily(0);
    player.die();
    player.pick(1);
    player.press(&[ArrowLeft, ArrowLeft, ArrowLeft, Escape]);
    player.action(UiAction::NewRun);
    player.wait(1.0);
    assert!(player.game.current.run().ticks() > 90);
    assert_eq!(player.calls().iter().map(|call| call.body.is_some()).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn the_first_profile_with_a_daily_still_opens_whole() {
    let profile = crate::store::Profile::from_bytes(
        &std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/v1/daily.profile")).unwrap(),
    )
    .unwrap();
    let (server, token) = profile.tokens.first_key_value().unwrap();
    assert_eq!(profile.result(chamber(christmas())).unwrap().1.daily.unwrap().day, christmas());
    assert_eq!(
        (token.len(), &profile.attempt(chamber(christmas())).unwrap().verdicts[server]),
        (32, &crate::daily::Verdict::Listed { rank: 1 })
    );
}

#[test]
fn a_result_that_keeps_failing_holds_up_no_other() {
    let storage = Memory::default();
    for day in [christmas().before(), christmas()] {
        let mut player = Player::on(day, &storage);
        player.open_daily(0);
        player.die();
    }
    let mut player = Player::on(christmas(), &storage).naming("http://board.invalid");
    let days = [0, 1, 2].map(|hour| {
        let now = Instant::now() + std::time::Duration::from_secs(3600 * hour);
        player.game.poll(now);
        let call = player.calls().remove(0);
        player.game.take_answer(call.purpose, Err("the server answered 500".into()), now);
        call.url[call.url.len() - 2..].to_owned()
    });
    assert_eq!(days, ["24", "25", "24"]);
}

#[test]
fn a_servers_replay_of_another_run_is_not_played() {
    let mut player = Player::on(christmas(), &Memory::default());
    let replay = crate::daily::tests::attempt("chamber", christmas().before(), 1).to_bytes();
    player.game.settings.server = "http://board.invalid".into();
    player.action(UiAction::Open(Page::Board(chamber(christmas()))));
    player.frame(0.0);
    player.action(UiAction::WatchEntry(1));
    let answer = Ok(crate::daily::Reply { status: 200, body: replay });
    let call = player.calls().pop().unwrap();
    player.game.take_answer(call.purpose, answer, Instant::now());
    assert!(!player.game.current.is_watching() && player.game.notices.text().contains("not of the Daily"));
}

#[test]
fn the_hud_says_what_a_run_counts_for_and_nothing_of_an_ordinary_one() {
    let mut player = Player::on(christmas(), &Memory::default());
    player.frame(0.0);
    assert!(player.game.interface.drawn.panels.iter().all(|panel| panel.name != "badge"));
    player.action(UiAction::EnterDaily("chamber"));
    assert!(player.now_shows("Daily · Ranked"));
    player.game.settings.game_speed = 80;
    assert!(player.now_shows("80% speed · Unranked"));
    player.strike();
    player.game.settings.game_speed = 100;
    assert!(player.now_shows("80% speed · Unranked"));
    player.action(UiAction::Do(RunAction::SameSeed, None));
    assert!(player.now_shows("Daily · Practice"));
}

#[test]
fn a_stale_window_learns_that_it_is_practice_before_its_first_turn() {
    let wait = crate::sim::descent::Command::Wait.into();
    for has_the_same_attempt in [false, true] {
        let storage = Memory::default();
        let [mut first, mut stale] = [0; 2].map(|_| Player::on(christmas(), &storage));
        first.action(UiAction::EnterDaily("descent"));
        if has_the_same_attempt {
            first.make_a_character();
            first.game.step(wait);
        }
        stale.action(UiAction::EnterDaily("descent"));
        stale.game.interrupt();
        assert!(stale.now_shows("Daily · Ranked"));
        first.make_a_character();
        first.game.step(wait);
        first.game.interrupt();

        stale.action(UiAction::CloseMenus);
        assert!(stale.now_shows("Daily · Practice") && stale.game.notices.text().contains("this run is practice"));
        first.action(UiAction::CloseMenus);
        assert!(first.now_shows("Daily · Ranked"));
    }
}

#[test]
fn a_look_at_the_daily_leaves_the_players_run_where_it_was() {
    let storage = Memory::default();
    let mut player = Player::on(christmas(), &storage);
    player.strike();
    let own = player.hash();
    player.action(UiAction::EnterDaily("chamber"));
    assert!(player.game.notices.text().contains("Your unfinished run is waiting"));
    player.wait(0.2);
    player.game.interrupt();
    assert_eq!(Player::on(christmas(), &storage).hash(), own);
    player.go_back_to_the_run_that_was_left();
    assert_eq!(player.hash(), own);
}

#[test]
fn a_character_made_for_the_daily_is_found_there_again() {
    let mut player = Player::on(christmas(), &Memory::default());
    player.action(UiAction::EnterDaily("descent"));
    player.make_a_character();
    let made = player.hash();
    player.game.switch_mode(RULESETS[0]);
    player.action(UiAction::EnterDaily("descent"));
    assert_eq!(player.hash(), made);
}

#[test]
fn yesterdays_unfinished_attempt_is_offered_at_launch_and_by_the_dailys_menu() {
    let (storage, today) = (Memory::default(), Day::today());
    let mut yesterday = Player::on(today.before(), &storage);
    yesterday.action(UiAction::EnterDaily("chamber"));
    yesterday.strike();
    yesterday.game.interrupt();

    let options = Options { daily: true, ..Options::default() };
    let mut player = Player::at(Game::launch(SaveStore::open(storage), &options).unwrap());
    player.game.boards.pinned_day = Some(today);
    assert!(player.game.notices.text().contains(&format!("Your Daily of {} is waiting", today.before())));
    player.strike();
    player.action(UiAction::Open(Page::Daily));
    assert!(player.now_shows("The Chamber, yesterday's"));
    player.pass_a_second();
    player.pick(0);
    assert!(player.hash() == yesterday.hash() && player.now_shows("Daily · Ranked"));
}

#[test]
fn an_attempt_whose_board_has_closed_says_so_to_its_end() {
    let mut player = Player::on(christmas().before().before(), &Memory::default());
    player.action(UiAction::EnterDaily("chamber"));
    player.strike();
    player.game.boards.pinned_day = Some(christmas());
    assert!(player.now_shows("Daily · Board closed"));
    player.die();
    assert!(!player.now_shows("Daily · Ranked"));
}

#[cfg(feature = "server")]
mod with_a_server {
    use super::*;
    use crate::daily::tests::attempt;
    use crate::server::tests::Hosted;

    impl Player {
        /// Does the platform's part until nothing more is asked, and returns how many calls that took.
        pub(in crate::app::tests) fn go_online(&mut self) -> usize {
            self.wait(0.05);
            let calls = self.calls();
            for call in &calls {
                self.game.take_answer(call.purpose.clone(), crate::platform::http::make_call(call), Instant::now());
            }
            if calls.is_empty() { 0 } else { calls.len() + self.go_online() }
        }
    }

    #[test]
    fn names_in_latin_greek_and_cyrillic_are_drawn_as_they_are_written() {
        let hosted = Hosted::start();
        let names =
            ["Łukasz Dvořák", "Дмитрий Ґ Ђ Қ", "Ἀλέξης Nguyễn Şİ", "Dvor\u{30c}a\u{301}k", "❤\u{fe0f}\u{200d}🔥 李"];
        for (player, name) in (0..).zip(names) {
            hosted.enter(player, name, &attempt("chamber", christmas(), player.into()));
        }
        let mut player = Player::on(christmas(), &Memory::default()).naming(&hosted.url);
        player.action(UiAction::Open(Page::Board(chamber(christmas()))));
        player.go_online();
        player.wait(0.5);
        let drawn = &player.game.interface.drawn;
        for name in names[..4].iter().chain(&["?? ?"]) {
            assert!(drawn.texts.iter().any(|text| text.galley.text().ends_with(&format!(".  {name}"))), "{name}");
        }
        assert!(drawn.lacks_letters.get());
    }

    #[test]
    fn a_run_finished_offline_waits_across_a_restart_and_is_sent_once() {
        let (hosted, storage) = (Hosted::start(), Memory::default());
        let mut player = Player::on(christmas(), &storage).naming(&hosted.url);
        player.open_daily(0);
        player.die();
        let call = player.calls().remove(0);
        player.game.take_answer(call.purpose, Err("the server cannot be reached".into()), Instant::now());
        assert!(player.game.notices.text().contains("will be sent later"));

        // This one arrives, but its answer does not.
        player.game.poll(Instant::now() + std::time::Duration::from_secs(5));
        assert_eq!(crate::platform::http::make_call(&player.calls()[0]).unwrap().status, 201);
        assert_eq!(Player::on(christmas().after().after(), &storage).go_online(), 0, "a closed board is not asked");

        let mut later = Player::on(christmas().after(), &storage);
        assert_eq!(later.go_online(), 1);
        assert!(later.game.notices.text().contains("at rank 1"));
        assert_eq!((Player::on(christmas(), &storage).go_online(), hosted.total()), (0, 1));
    }

    #[test]
    fn the_dailys_menu_asks_for_the_present_rank() {
        let hosted = Hosted::start();
        let mut player = Player::on(christmas(), &Memory::default()).naming(&hosted.url);
        player.action(UiAction::EnterDaily("chamber"));
        player.die();
        player.go_online();
        (0..3).for_each(|bot| hosted.enter(bot, "Bot", &attempt("chamber", christmas(), bot.into())));
        player.action(UiAction::Open(Page::Daily));
        assert!(player.now_shows("at rank 1 when sent"));
        assert_eq!(player.go_online(), 1);
        assert!(player.now_shows("You are 4 of 4"));
    }

    #[test]
    fn a_run_is_entered_once_named_and_any_page_of_any_day_is_shown_and_watched() {
        let hosted = Hosted::start();
        (0..60).for_each(|player| hosted.enter(player, "Bot", &attempt("chamber", christmas(), player.into())));
        let mut player = Player::on(christmas(), &Memory::default());
        player.game.boards.hosts_server = Some(hosted.url.clone());
        player.open_daily(0);
        player.die();
        let own = player.hash();
        assert!(player.go_online() == 0 && player.game.notices.text().contains("give a name"));
        player.pick(1);
        assert_eq!(player.go_online(), 1, "only the page in view");
        player.pick(1);
        player.type_in("Tester");
        player.go_online();
        let you = player.game.boards.client.listing(chamber(christmas())).you.clone().unwrap();
        assert!(you.name == "Tester" && you.rank > 50);
        player.assert_targets_fit("a full board");

        let back = player.button(0);
        player.press(&[KeyCode::ArrowUp, ArrowLeft]);
        player.go_online();
        player.wait(0.5);
        assert_eq!(player.button(0), back, "an empty board is as tall as a full one");
        assert_eq!(player.game.menus.pages, [Page::Board(chamber(christmas().before()))]);
        player.press(&[KeyCode::ArrowRight, KeyCode::ArrowRight]);
        player.go_online();
        player.press(&vec![KeyCode::ArrowDown; 1 + you.rank as usize]);
        player.go_online();
        player.press(&[Enter]);
        player.go_online();
        player.game.finish_switching();
        player.game.current.mode.seek(u32::MAX);
        assert!(player.game.current.is_watching() && player.hash() == own);
        assert!(player.game.current.viewer.caption(&player.game.current.run().build(), None).starts_with(&you.name));
        player.press(&[KeyCode::Backspace]);
        assert_eq!((player.menu(), player.game.current.is_watching()), (Some("board"), false));
        player.action(UiAction::WatchEntry(you.id));
        player.go_online();
        player.game.finish_switching();
        player.action(UiAction::Do(RunAction::Race, None));
        assert!(player.game.current.race().is_some_and(|race| race.name.as_ref() == Some(&you.name)));
    }
}
