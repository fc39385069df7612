//! The first launch, the home screen and seeds, on every device.

use super::*;
use crate::app::Request;
use crate::menus::Page;
use crate::ruleset::RULESETS;
use crate::sim::typed_seed;

impl Player {
    fn seed(&self) -> u64 {
        self.game.current.driver().recording().header.seed
    }
}

#[test]
fn the_first_room_shows_the_name_and_waits_with_the_options_in_reach() {
    for device in DEVICES {
        let mut player = Player::arriving(&Memory::default(), None);
        (0..80).for_each(|_| player.frame(0.25));
        assert!(player.game.current.is_of(RULESETS[0]) && player.menu().is_none() && player.shows("ASHEN DELVE"));
        if device != Device::Touch {
            player.open_menu(device);
        }
        player.choose_by(device, 4, "Options");
        assert_eq!(player.menu(), Some("options"));
        player.action(UiAction::CloseMenus);
        player.wait(1.0);
        assert_eq!(player.game.current.run().ticks(), 0);
        player.attack(device);
        player.wait(0.5);
        assert!(player.game.current.run().ticks() > 40 && !player.shows("ASHEN DELVE"), "{device:?}");
    }
}

#[test]
fn the_first_death_shows_the_other_modes_until_one_has_been_tried() {
    for (device, place, mode) in [(Device::Keyboard, 6, 1), (Device::Pad, 7, 2), (Device::Touch, 6, 1)] {
        let mut player = Player::launching(&Memory::default(), Some(1));
        player.die();
        assert!(RULESETS[1..].iter().all(|mode| player.shows(mode.about.title) && player.shows(mode.about.blurb)));
        player.choose_by(device, place, RULESETS[mode].about.title);
        assert!(player.game.current.is_of(RULESETS[mode]) && player.game.current.is_played());
        if mode == 2 {
            player.make_a_character();
        }
        player.strike();
        player.game.switch_mode(RULESETS[0]);
        player.die();
        assert!(!player.shows("more ways to play"));
    }
}

#[test]
fn the_pause_menu_and_the_death_screen_lead_home_and_home_leads_everywhere() {
    for device in DEVICES {
        let mut player = Player::launching(&Memory::default(), Some(1));
        player.attack(device);
        player.open_menu(device);
        player.choose_by(device, 2, "Home and modes");
        assert!(player.shows("ASHEN DELVE") && player.shows("Under way: Room 1") && player.shows("Not yet played"));
        let pages = [
            ("Dailies 0/3", "daily"),
            ("History", "history"),
            ("Achievements", "progress"),
            ("Mods", "mods"),
            ("Options", "options"),
        ];
        for (place, (words, menu)) in pages.into_iter().enumerate() {
            player.choose_by(device, 4 + place, words);
            assert_eq!(player.menu(), Some(menu));
            player.action(UiAction::Back);
        }
        assert!(!player.game.awards.career.achievements.is_empty(), "even from the Chamber");

        let (hash, eye) = (player.hash(), player.game.scene.camera.eye);
        player.wait(2.0);
        assert!(player.game.needs_frames() && player.game.scene.camera.eye != eye, "the scene lives");
        player.choose_by(device, 0, "Continue");
        player.wait(1.0);
        assert_eq!((player.menu(), player.hash()), (None, hash), "the fight waits to be looked at");
        player.die();
        player.choose_by(device, 5, "Home");
        assert!(player.menu() == Some("home") && player.shows("New run"));
        player.choose_by(device, 3, "The Descent");
        assert_eq!(player.menu(), Some("class"));
    }
}

#[test]
fn a_later_launch_opens_at_home_over_the_run_of_any_mode_and_rests_when_left_alone() {
    let storage = Memory::default();
    let mut first = Player::launching(&storage, None);
    first.game.switch_mode(RULESETS[2]);
    first.make_a_character();
    first.game.interrupt();
    let mut second = Player::launching(&storage, None);
    assert!(second.menu() == Some("home") && second.game.scene.instances.len() > 100);
    (0..500).for_each(|_| second.game.update(0.25));
    assert!(!second.game.needs_frames());
    second.press(&[KeyCode::Enter]);
    assert_eq!((second.menu(), second.hash(), second.game.pacing.wait), (None, first.hash(), None));
}

#[test]
fn a_seed_is_seen_copied_and_typed_as_a_word_or_a_number() {
    for device in DEVICES {
        let mut player = Player::launching(&Memory::default(), Some(1234));
        player.open_menu(device);
        player.choose_by(device, 7, "Seed");
        player.choose_by(device, 0, "1234");
        assert!(player.game.requests.contains(&Request::CopyText("1234".into())));
        player.choose_by(device, 1, "Type a seed");
        [(0, "a"), (18, "s"), (7, "h"), (45, "Done")]
            .into_iter()
            .for_each(|(place, key)| player.choose_by(device, place, key));
        assert_eq!((player.menu(), Ok(player.seed())), (None, typed_seed("ASH")), "{device:?}");
    }
    let mut player = Player::launching(&Memory::default(), Some(1));
    player.action(UiAction::Open(Page::TypeSeed));
    player.type_in("-7");
    assert!(player.now_shows("a whole number") && player.seed() == 1);
    player.action(UiAction::Open(Page::TypeSeed));
    player.game.paste("77\r\n");
    player.type_in("");
    assert_eq!(player.seed(), 77);
}

#[test]
fn whoever_waited_for_a_link_leaves_it_for_the_home_screen() {
    let mut player = Player::arriving(&Memory::default(), None);
    player
        .game
        .open_file("theirs", &super::racing::bots_replay(RULESETS[0], crate::sim::Skill::Skilled, 200).to_bytes());
    (0..2).for_each(|_| player.frame(0.25));
    assert_eq!(player.menu(), Some("pause"));
    player.game.finish_switching();
    player.action(UiAction::StopWatching);
    assert!(player.menu() == Some("home") && player.shows("Play") && !player.shows("Continue"));
}

#[test]
fn a_ranked_daily_waits_to_be_looked_at_as_it_begins_and_when_it_is_resumed_from_home() {
    let mut player = Player::on(crate::daily::tests::christmas(), &Memory::default());
    player.action(UiAction::EnterDaily("chamber"));
    player.wait(1.0);
    assert_eq!(player.game.current.run().ticks(), 0);
    player.strike();
    let hash = player.hash();
    player.action(UiAction::Open(Page::Home));
    player.action(UiAction::EnterDaily("chamber"));
    player.wait(1.0);
    assert_eq!((player.menu(), player.hash()), (None, hash));
}

#[test]
fn mercy_doubles_a_new_delvers_health_and_marks_a_run_that_still_verifies_and_resumes() {
    let health = |has_mercy: bool, rules: u32| {
        let (storage, options) =
            (Memory::default(), Options { mode: Some(RULESETS[2]), rules: Some(rules), ..Options::default() });
        let launch = || {
            Player::at(
                Game::launch(SaveStore::open(storage.clone()), &Options { seed: Some(1), ..options.clone() }).unwrap(),
            )
        };
        let mut player = launch();
        player.game.settings.descent_mercy = has_mercy;
        player.frame(0.0);
        player.make_a_character();
        player.game.settings.descent_mercy = false;
        player.frame(0.0);
        player.game.interrupt();
        assert_eq!((RULESETS[2].verify)(&player.game.current.driver().replay()).unwrap().hash, launch().hash());
        (launch().number("hp"), player.game.current.driver().record().assist().is_some())
    };
    assert_eq!(health(true, 2), (2.0 * health(false, 2).0, true));
    assert_eq!(health(true, 1), health(false, 1));
}
