//! Presses that the player cannot have meant do nothing, and those that they do mean are never lost in silence.

use std::ops::Fn;

use KeyCode::*;
use winit::keyboard::ModifiersState;

use super::descent::reached;
use super::*;
use crate::input::{Action, Key};
use crate::menus::Page;
use crate::settings::{Group, Settings};
use crate::sim::descent::Descent;
use crate::sim::descent::content::Category;
use crate::sim::sorrow::tests::realm;
use crate::sim::sorrow::{LastRun, Progress};

const FINGER: Pointer = Pointer::Finger(1);
/// From two presses within one frame to a slow double click.
const DOUBLE_PRESS_GAPS: [f32; 4] = [0.0, FRAME_SECONDS, 0.12, 0.3];

fn is_calm_on_the_stairs(run: &Descent) -> bool {
    run.sight().stairs() == Some(run.sight().position()) && run.sight().foes().is_empty() && !run.sight().is_prompting()
}

/// With a potion at the top of the pack.
fn has_a_potion(run: &Descent) -> bool {
    let first =
        run.sight().pack().iter().map(|item| item.category).min_by_key(|category| (category.is_worn(), *category));
    first == Some(Category::Potion)
}

impl Player {
    /// What comes of a press made once, and of the same made twice with each gap, must be the same.
    fn assert_twice_is_once(
        &mut self,
        prepare: impl Fn(&mut Self),
        press: impl Fn(&mut Self, Pos2),
        target: fn(&Self) -> Pos2,
    ) {
        let mut outcome = |gap: Option<f32>| {
            prepare(self);
            self.wait(1.0);
            let (before, at) = (self.hash(), target(self));
            press(self, at);
            if let Some(gap) = gap {
                self.wait(gap);
                press(self, at + egui::vec2(3.0, -2.0));
            }
            self.wait(1.0);
            assert_ne!(self.hash(), before);
            (self.hash(), self.menu().map(str::to_owned))
        };
        let once = outcome(None);
        DOUBLE_PRESS_GAPS.into_iter().for_each(|gap| assert_eq!(outcome(Some(gap)), once, "{gap} s apart"));
    }

    fn last_button(&self, from_the_end: usize) -> Pos2 {
        self.button(self.game.controls.zones.buttons.len() - 1 - from_the_end)
    }
}

const ANSWERS: [fn(&mut Player, Pos2); 5] = [
    |player, _| player.tap_key(Enter),
    |player, _| player.tap_key(Space),
    |player, _| player.tap_button(PadButton::South),
    |player, at| player.tap(Pointer::Mouse, at),
    |player, at| player.tap(FINGER, at),
];

#[test]
fn a_double_press_on_buy_buys_once() {
    let can_buy_two = |run: &Descent| {
        let prices = run
            .sight()
            .prompt()
            .filter(|_| run.is_at("shop"))
            .map(|prompt| prompt.options.iter().take(2).map(|option| option.price.unwrap_or(9999)).sum());
        prices.is_some_and(|both| run.sight().hero().gold >= both)
    };
    let run = reached("rogue", 1, can_buy_two);
    let mut player = Player::at_the_start_of(&run);
    for answer in ANSWERS {
        let prepare = |player: &mut Player| {
            player.game.menus.pause();
            player.frame(0.0);
            player.game.menus.close();
            player.take_up(&run).unwrap();
        };
        player.assert_twice_is_once(prepare, answer, |player| player.last_button(0));
    }
}

#[test]
fn a_double_press_on_drink_neither_walks_off_nor_takes_the_stairs() {
    let run = reached("warrior", 1, |run| is_calm_on_the_stairs(run) && has_a_potion(run));
    let mut player = Player::at_the_start_of(&run);
    for answer in ANSWERS {
        let prepare = |player: &mut Player| {
            player.take_up(&run).unwrap();
            player.press(&[KeyI]);
        };
        player.assert_twice_is_once(prepare, answer, |player| player.last_button(3));
        assert_eq!((player.game.current.run().depth(), player.turns()), (run.depth(), run.sight().turns() + 1));
    }
}

#[test]
fn tapping_on_through_the_speech_buys_nothing_and_says_why_until_the_player_pauses() {
    for (answer, gap) in ANSWERS.into_iter().zip([0.1, 0.2, 0.5, 0.7, 0.3]) {
        let last_run = LastRun::Prevailed(realm("denial"));
        let progress = Progress { shards_gathered: 500, realms_beaten: 1, last_run, ..Progress::default() };
        let mut player = Player::at_the_tree(progress);
        player.screen = Screen::plain(UVec2::new(844, 390));
        player.wait(0.1);
        assert_eq!(player.menu(), Some("talk"));
        let mut presses_on_the_tree = 0;
        while presses_on_the_tree < (2.5 / gap) as u32 {
            answer(&mut player, pos2(345.0, 330.0));
            player.wait(gap);
            presses_on_the_tree += u32::from(player.menu() == Some("tree"));
        }
        assert_eq!(player.sorrow().progress.owned, Default::default());
        assert!(player.game.notices.text().starts_with("Pause for a moment"));
        player.wait(0.9);
        assert!(!player.game.controls.is_guarding());
    }
}

#[test]
fn descend_tapped_twice_a_second_works_and_mashed_says_why_not() {
    let run = reached("warrior", 1, is_calm_on_the_stairs);
    let mut player = Player::at_the_start_of(&run);
    for (gap, descends) in [(0.5, true), (0.15, false)] {
        player.take_up(&run).unwrap();
        for _ in 0..(1.5 / gap) as u32 {
            if player.game.current.run().depth() == run.depth() {
                player.tap(FINGER, player.last_button(1));
            }
            player.wait(gap);
        }
        assert_eq!(player.game.current.run().depth(), run.depth() + u32::from(descends));
        assert_eq!(player.shows("press again to descend"), !descends);
    }
}

#[test]
fn a_second_click_or_enter_does_not_land_on_what_the_first_opened() {
    let mut player = Player::unthreatened();
    for (answer, gap) in ANSWERS.into_iter().flat_map(|answer| DOUBLE_PRESS_GAPS.map(|gap| (answer, gap))) {
        player.game.menus.pages = vec![Page::Pause];
        player.frame(0.0);
        player.game.menus.pages.push(Page::Options);
        player.wait(0.9);
        let first_row = player.button(1);
        answer(&mut player, first_row);
        player.wait(gap);
        answer(&mut player, first_row);
        player.wait(0.5);
        assert_eq!((player.menu(), &player.game.settings), (Some("Play"), &Settings::default()), "{gap} s apart");
    }
}

#[test]
fn clicks_in_one_place_keep_to_the_interface_scale_as_its_row_moves_away() {
    let mut player = Player::unthreatened();
    player.screen = Screen::plain(UVec2::new(1600, 900));
    player.game.menus.pages.extend([Page::Pause, Page::Options, Page::Group(Group::Display)]);
    player.game.settings.vsync = false;
    player.wait(0.5);
    let zoom = |player: &Player| player.game.fitted(&player.screen).zoom();
    // Before Restore defaults.
    let pixel = player.last_button(1) * zoom(&player);
    for _ in 0..12 {
        player.tap(Pointer::Mouse, pixel / zoom(&player));
        player.wait(0.25);
    }
    assert_eq!(player.game.settings, Settings { interface_scale: 200, vsync: false, ..Settings::default() });
}

#[test]
fn a_key_bound_to_moving_or_dashing_picks_no_boon() {
    for (action, key) in [(Action::Left, Numpad1), (Action::Down, Digit2), (Action::Dash, Digit3)] {
        let mut player =
            Player::at_the_chest().with(|all| all.bindings.keys[action as usize][0] = Some(Key::Place(key)));
        player.wait(2.0);
        player.press(&[key]);
        assert_eq!((player.menu(), player.number("room")), (Some("boon"), 1.0));
    }
}

#[test]
fn a_key_with_control_alt_or_super_is_not_the_games() {
    let run = reached("warrior", 1, is_calm_on_the_stairs);
    let mut player = Player::at_the_start_of(&run);
    for modifier in [ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft] {
        player.game.controls.key(modifier, true);
        player.press(&[KeyC, KeyZ, KeyL, KeyW, Space, Enter, KeyI]);
        player.game.controls.key(modifier, false);
    }
    // Caps Lock, made a Control.
    player.game.controls.modifiers(ModifiersState::CONTROL);
    player.press(&[CapsLock, Period]);
    assert_eq!((player.hash(), player.menu()), (run.hash(), None));
    assert_eq!(player.game.requests, [crate::app::Request::ToggleFullscreen, crate::app::Request::ToggleFullscreen]);

    // The window manager keeps the release of Super to itself.
    player.game.controls.key(SuperLeft, true);
    [ModifiersState::SUPER, ModifiersState::empty()]
        .into_iter()
        .for_each(|state| player.game.controls.modifiers(state));
    player.press(&[Period]);
    assert_eq!(player.turns(), run.sight().turns() + 1);
}

#[test]
fn a_modifier_that_is_bound_makes_no_shortcut() {
    let attack = [Some(Key::Place(ControlLeft)), None];
    let mut player = Player::unthreatened().with(|all| all.bindings.keys[Action::Attack as usize] = attack);
    player.game.controls.modifiers(ModifiersState::CONTROL);
    [ControlLeft, KeyD].into_iter().for_each(|key| player.game.controls.key(key, true));
    assert_near(player.velocity(), vec2(5.1, 0.0));
    assert_eq!(player.times_heard(Cue::Swing), 1);
}
