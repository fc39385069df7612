//! What the Sorrow's runs count for: its Daily, Mercy, and the names that History gives to how far they got.

use super::*;
use crate::action::RunAction;
use crate::corpus;
use crate::daily::Board;
use crate::daily::tests::christmas;
use crate::menus::Page;
use crate::ruleset::RULESETS;
use crate::sim::sorrow::{SWITCH_MERCY, Sorrow};
use crate::sim::{Bot, Input, Skill};
use crate::store::{Record, RunHandle, Storage};

const SORROW: Ruleset = RULESETS[1];

fn board() -> Board {
    Board { mode: "sorrow", day: christmas(), rules: 2 }
}

impl Player {
    /// A novice's keys, given to the game as the player's own. Mercy is switched at each of these ticks.
    fn play_the_sorrows_daily(&mut self, mercy_switches: &[u32]) {
        self.open_daily(1);
        assert!(self.game.current.board() == Some(board()) && self.now_shows("Daily · Ranked"));
        let (mut twin, mut bot) = (self.sorrow(), <Sorrow as Run>::Bot::new(Skill::Novice, 1));
        while !twin.is_over() {
            let switches = mercy_switches.contains(&twin.ticks());
            let input = twin.simplify(if switches { Input::choosing(SWITCH_MERCY) } else { bot.input(&twin) });
            twin.step(input);
            self.game.step(input);
            self.game.feedback.clear();
        }
    }
}

#[test]
fn the_daily_is_the_same_whatever_the_profile_and_earns_nothing() {
    let storage = Memory::default();
    storage.write("profile", &corpus::file("home/profile")).unwrap();
    let mut veteran = Player::on(christmas(), &storage);
    veteran.play_the_sorrows_daily(&[]);
    let replay = veteran.game.current.driver().replay();
    assert!((SORROW.is_daily)(&replay, christmas().seed()));
    let (profile, end) = (SaveStore::open(storage).profile, (SORROW.verify)(&replay).unwrap());
    let (_, result) = profile.result(board()).unwrap();
    assert!(end.score > 0 && result.is_ranked());
    assert_eq!((result.hash, result.score, &profile.earned), (end.hash, end.score, &corpus::profile().earned));

    (0..3).for_each(|_| veteran.pass_a_second());
    assert!(veteran.now_shows("Leaderboard"));
    veteran.action(UiAction::NewRun);
    assert!(veteran.game.current.board().is_none() && veteran.sorrow().progress.shards_gathered > 0);
}

#[test]
fn a_run_of_rules_1_is_no_daily_even_on_the_days_seed() {
    let mut player = Player::on(christmas(), &Memory::default());
    for (rules, expected) in [(1, None), (2, Some(board()))] {
        player.game.go_to(Destination::SameSeed { mode: SORROW, seed: christmas().seed(), rules });
        player.game.finish_switching();
        assert_eq!((player.game.current.driver().record().rules, player.game.current.board()), (rules, expected));
    }
}

#[test]
fn mercy_marks_a_run_in_play_in_history_and_in_the_viewer_and_it_is_neither_a_best_nor_sent() {
    let storage = Memory::default();
    let mut player = Player::on(christmas(), &storage).naming("http://board.invalid");
    player.play_the_sorrows_daily(&[100, 200]);
    assert!(player.now_shows("Mercy · Unranked") && player.calls().is_empty());
    let (id, profile) = (player.game.current.handle.get().id, SaveStore::open(storage).profile);
    assert_eq!(profile.result(board()).unwrap().1.assist(), Some("Mercy"));
    assert!(profile.runs[&id].score > 0 && !profile.is_best(id));

    for (page, words) in [(Page::History, "Mercy"), (Page::Daily, "Unranked: Mercy")] {
        player.game.menus.pages = vec![page];
        player.frame(0.0);
        let texts = player.game.interface.drawn.texts.iter();
        assert!(texts.map(|text| text.galley.text()).any(|text| text == words), "{words}");
    }

    player.game.act(UiAction::Do(RunAction::Watch, Some(id)));
    player.game.finish_switching();
    assert!(player.game.current.run().ticks() == 0 && player.now_shows("Mercy · Unranked"));
    player.action(UiAction::TakeOver);
    assert_eq!(player.game.current.driver().record().assist(), None, "it was taken over before Mercy came on");
}

#[test]
fn a_depth_is_named_by_its_realm_and_room_in_either_edition() {
    let places = [
        (0, "Limbo"),
        (10, "Denial, room 10"),
        (11, "Denial, boss"),
        (12, "Anger, room 1"),
        (24, "Anger, boss"),
        (38, "Bargaining, room 14"),
        (55, "Depression, room 16"),
        (56, "Depression, boss"),
    ];
    for (rules, (depth, place)) in [1, 2].into_iter().flat_map(|rules| places.map(|place| (rules, place))) {
        assert_eq!((SORROW.place_at)(rules, depth).as_deref(), Some(place));
    }
    // A server, or a newer game's profile, may name any.
    assert_eq!(
        [(2, 57), (2, u32::MAX), (77, 12)].map(|(rules, depth)| (SORROW.place_at)(rules, depth)),
        [None, None, None]
    );
}

#[test]
fn history_and_the_way_back_name_the_place_of_a_released_record() {
    let (storage, mut handle) = (Memory::default(), RunHandle::new());
    let saved = crate::store::Suspended::from_bytes(&corpus::file("home/sorrow.save")).unwrap();
    let record = Record { depth: 14, ..saved.record };
    SaveStore::open(storage.clone()).archive(SORROW, &mut handle, record, saved.replay);
    let mut player = Player::launching(&storage, Some(1));
    player.game.switch_mode(SORROW);
    for (page, words) in [
        (Page::Pause, &["Back to Anger, room 3"][..]),
        (Page::History, &["Anger, room 3  ·  ", "The Sorrow, rules 1"]),
        (Page::Run(handle.id), &["Anger", "Room 3"]),
    ] {
        player.game.menus.pages = vec![page];
        assert!(words.iter().all(|words| player.now_shows(words)), "{words:?}");
    }
}

#[cfg(feature = "server")]
#[test]
fn the_daily_is_sent_ranked_listed_by_its_place_and_watched() {
    let hosted = crate::server::tests::Hosted::start();
    let mut player = Player::on(christmas(), &Memory::default()).naming(&hosted.url);
    player.play_the_sorrows_daily(&[]);
    let (own, place) = (player.hash(), player.game.current.run().place().unwrap());
    assert!(player.go_online() == 1 && player.game.notices.text().contains("at rank 1"));
    player.action(UiAction::ShowBoard);
    player.go_online();
    assert!(player.now_shows("You are 1 of 1") && player.now_shows(&format!("{place}  ·  Level")));
    let entry = player.game.boards.client.listing(board()).you.clone().unwrap();
    player.action(UiAction::WatchEntry(entry.id));
    player.go_online();
    player.game.finish_switching();
    player.game.current.mode.seek(u32::MAX);
    assert!(player.game.current.is_watching() && player.hash() == own);
}
