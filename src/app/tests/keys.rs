//! Rebinding, keyboard layouts and pasting.

use KeyCode::*;
use strum::VariantArray;
use winit::event::MouseButton;

use super::*;
use crate::app::Request;
use crate::input::{Action, Bindings, Command, InputContext, Key, Scope};
use crate::menus::Page;
use crate::settings::Group;
use crate::sim::descent::Descent;

impl Player {
    fn ask_for(&mut self, group: Group, action: Action, column: usize) {
        self.game.menus.pages = vec![Page::Pause, Page::Group(group)];
        self.action(UiAction::Open(Page::Rebind(group, action, column)));
        self.wait(0.5);
    }

    fn click(&mut self, button: MouseButton) {
        [true, false].into_iter().for_each(|down| self.game.controls.mouse_button(button, down));
        self.wait(2.0 * FRAME_SECONDS);
    }

    fn complaint(&self) -> &str {
        self.game.menus.draft.complaint.as_deref().unwrap_or_default()
    }
}

/// All that a press makes the controls say.
fn effect(bindings: Bindings, context: InputContext, press: impl FnOnce(&mut crate::input::Controls)) -> String {
    let mut controls = crate::input::Controls::default();
    controls.set_bindings(bindings);
    controls.set_context(context);
    press(&mut controls);
    controls.pass_time(0.1);
    format!("{:?}", (controls.take_input(), controls.commands))
}

#[test]
fn every_action_can_be_moved_to_a_key_a_mouse_button_or_a_pads_button() {
    let contexts = [InputContext::RealTime, InputContext::Grid, InputContext::Replay];
    let unbound = Bindings { keys: [[None; 2]; _], buttons: [[None; 2]; _], ..Bindings::default() };
    for (scope, context) in Scope::VARIANTS.iter().zip(contexts) {
        let mut effects = vec![effect(unbound, context, |_| {})];
        for &action in Action::VARIANTS.iter().filter(|action| action.is_in(*scope)) {
            let mut bindings = unbound;
            bindings.keys[action as usize] = [Key::Place(F7), Key::Mouse(MouseButton::Middle)].map(Some);
            bindings.buttons[action as usize][0] = Some(PadButton::LeftThumb);
            let by_key = effect(bindings, context, |controls| controls.key(F7, true));
            assert_eq!(effect(bindings, context, |controls| controls.mouse_button(MouseButton::Middle, true)), by_key);
            let pad = PadEvent::Button(PadButton::LeftThumb, true);
            assert_eq!(effect(bindings, context, |controls| _ = controls.pad(0, pad)), by_key);
            assert!(!effects.contains(&by_key), "{action:?} does nothing of its own");
            effects.push(by_key);
        }
    }
}

#[test]
fn mouse_buttons_are_bound_in_the_menu_and_saved() {
    let storage = Memory::default();
    let mut player = Player::launching(&storage, Some(1));
    player.ask_for(Group::Keyboard, Action::Right, 0);
    player.click(MouseButton::Back);
    player.ask_for(Group::Keyboard, Action::Attack, 1);
    player.tap(Pointer::Mouse, player.button(2));
    player.wait(0.1);

    let mut player = Player::launching(&storage, Some(1));
    player.game.menus.close();
    player.frame(0.0);
    player.game.controls.mouse_button(MouseButton::Back, true);
    player.tap(Pointer::Mouse, pos2(500.0, 300.0));
    assert_near(player.velocity(), vec2(5.1, 0.0));
    assert_eq!(player.times_heard(Cue::Swing), 1);
}

#[test]
fn the_key_in_a_box_stays_and_a_clash_or_a_refusal_is_explained() {
    let mut player = Player::unthreatened();
    player.ask_for(Group::Keyboard, Action::Map, 0);
    player.press(&[KeyM]);
    player.ask_for(Group::Gamepad, Action::Attack, 0);
    player.tap_button(PadButton::South);
    player.wait(0.1);
    assert_eq!((player.menu(), player.game.settings.bindings), (Some("Gamepad"), Bindings::default()));

    player.ask_for(Group::Keyboard, Action::Heavy, 1);
    for (key, why) in [(Space, "Space is the only key for Attack"), (F11, "fullscreen"), (PrintScreen, "system")] {
        player.press(&[key]);
        assert!(player.menu() == Some("rebind") && player.complaint().contains(why) && player.shows(why));
    }
    assert_eq!(player.game.settings.bindings, Bindings::default());
    player.ask_for(Group::Keyboard, Action::Up, 0);
    assert_eq!(player.complaint(), "");
    player.press(&[KeyI]);
    assert_eq!(player.game.notices.text(), "Pack had I, and now has W.");
    // The focus is on the first row.
    player.press(&[ArrowDown, Delete, Delete]);
    assert_eq!(player.game.settings.bindings.keys[Action::Up as usize], [Some(Key::Place(ArrowUp)), None]);

    player.ask_for(Group::Keyboard, Action::Heavy, 0);
    player.press(&[Space]);
    let swapped = "Attack had Space, and now has E. Step up-right had E, and now has PageUp.";
    assert!(player.game.notices.text().starts_with(swapped), "{}", player.game.notices.text());
}

#[test]
fn a_key_bound_on_azerty_is_read_back_with_no_complaint() {
    let storage = Memory::default();
    let mut player = Player::launching(&storage, Some(1));
    player.game.controls.learn_key(KeyW, 'z');
    player.ask_for(Group::Keyboard, Action::Pack, 0);
    player.press(&[KeyM]);
    let mut next = Player::launching(&storage, Some(1));
    next.game.controls.learn_key(KeyW, 'z');
    assert_eq!(next.game.controls.bindings, player.game.controls.bindings);
    assert!(next.game.controls.prompt(Action::Map) == "M" && !next.game.notices.text().contains("settings"));
}

#[test]
fn a_double_press_to_take_over_skips_no_lessons() {
    let mut controls = crate::input::Controls::default();
    controls.set_bindings(Bindings::default());
    let mut said = Vec::new();
    for (context, pause) in [(InputContext::Replay, 0.0), (InputContext::RealTime, 0.2), (InputContext::RealTime, 0.5)]
    {
        controls.set_context(context);
        controls.pass_time(pause);
        [true, false].into_iter().for_each(|down| controls.key(KeyT, down));
        controls.pass_time(0.0);
        said.push(controls.commands.pop());
    }
    assert_eq!(said, [Some(Action::TakeOver), None, Some(Action::Skip)].map(|action| action.map(Command::Action)));
}

#[test]
fn the_viewer_keeps_space_when_attack_is_rebound() {
    let mut player = Player::watching(&Memory::default()).with(|all| all.bindings.keys[0][0] = Some(Key::Place(KeyJ)));
    player.press(&[Space]);
    assert!(!player.game.current.viewer.playing);
}

#[test]
fn mnemonic_keys_and_labels_follow_azerty_and_qwertz() {
    let cases =
        [((KeyW, 'z'), Semicolon, KeyM, ["ZQSD", "A E W C"]), ((KeyY, 'z'), KeyM, Semicolon, ["WASD", "Q E Y C"])];
    let mut player = Player::at_the_start_of(&Descent::in_hall(1, 1));
    for ((place, letter), map, not_map, labels) in cases {
        player.game.controls.learn_key(place, letter);
        player.press(&[not_map]);
        assert_eq!(player.menu(), None);
        player.press(&[map]);
        assert_eq!(player.menu(), Some("map"));
        player.press(&[map, F1, ArrowDown]);
        assert!(labels.iter().all(|label| player.shows(label)), "{labels:?}");
        player.press(&[F1]);
    }
}

#[test]
fn the_descents_first_hint_names_what_is_bound() {
    let explore = [Some(Key::Letter('j')), None];
    let mut player =
        Player::delving(&Memory::default(), Some(1)).with(|all| all.bindings.keys[Action::Explore as usize] = explore);
    player.press(&[Enter, Enter, Enter, Enter]);
    player.wait(1.0);
    assert!(player.shows("Press J to explore, V for 3D"));
}

#[test]
fn a_key_closes_what_it_opens_and_no_other() {
    let mut player = Player::at_the_start_of(&Descent::in_hall(1, 1));
    let hash = player.hash();
    for key in [KeyI, KeyM, KeyP, F1, Slash, Tab, Backspace] {
        player.press(&[key, KeyO]);
        assert!(player.menu().is_some());
        player.press(&[key]);
        assert_eq!((player.menu(), player.hash()), (None, hash), "{key:?}");
    }
    player.press(&[KeyI, KeyM]);
    assert_eq!(player.menu(), Some("pack"));
}

#[test]
fn a_text_box_takes_paste_and_says_when_it_is_too_long() {
    let mut player = Player::unthreatened();
    player.game.controls.paste("not into a fight");
    assert_eq!(player.game.controls.commands, [] as [Command; 0]);
    player.action(UiAction::Open(Page::Type("player_name")));
    for (modifier, key) in [(ControlLeft, KeyV), (SuperLeft, KeyV), (ShiftLeft, Insert)] {
        player.game.controls.key(modifier, true);
        player.game.controls.key(key, true);
        player.game.controls.text(if key == KeyV { "v" } else { "" });
        [key, modifier].into_iter().for_each(|key| player.game.controls.key(key, false));
        player.wait(0.5);
    }
    // Before Cancel, Erase and Done.
    player.tap(Pointer::Finger(1), player.button(player.game.controls.zones.buttons.len() - 4));
    player.wait(0.1);
    assert_eq!(player.game.requests, vec![Request::Paste; 4]);
    player.game.controls.paste(" Łukasz \r\nand a second line");
    player.frame(0.0);
    assert_eq!((&*player.game.menus.draft.text, player.complaint()), ("Łukasz", ""));
    player.game.controls.paste(&"x".repeat(1 << 20));
    player.frame(0.0);
    assert!(player.complaint().starts_with("There is room for only"));
}
