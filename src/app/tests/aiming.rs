//! Aiming by touch: a drag from the Attack or the Heavy button.

use super::*;
use crate::input::Action;
use crate::modes::sorrow::SorrowView;
use crate::sim::Input;
use crate::sim::sorrow::tests::{in_limbo, owning, upgrade, weapon};

const THUMB: Pointer = Pointer::Finger(1);
const LEFT: egui::Vec2 = egui::vec2(-45.0, 0.0);

impl Player {
    fn with_a_bow() -> Self {
        let (mut models, run) = (Models::default(), in_limbo(owning(weapon("bow"), &[upgrade("cathartic chain")])));
        let mode = Play::<SorrowView>::new(run, &mut models).unwrap();
        Self::at(Game::around(Box::new(mode), models, 1))
    }

    fn heavy_button(&self) -> Pos2 {
        self.game.controls.zones.actions.iter().find(|(action, ..)| *action == Action::Heavy).unwrap().1
    }

    /// What the next tick would be given.
    fn input_after(&mut self, phase: PointerPhase, at: Pos2) -> Input {
        self.game.controls.pointer(THUMB, phase, at);
        self.game.controls.take_input()
    }
}

#[test]
fn a_drag_from_attack_shoots_that_way_until_it_is_let_go() {
    let mut player = Player::with_a_bow();
    let button = player.attack_button();
    player.game.controls.pointer(THUMB, PointerPhase::Down, button);
    player.game.controls.pointer(THUMB, PointerPhase::Moved, button + LEFT);
    player.wait(0.05);
    assert_near(player.sorrow().shots[0].direction, Vec2::NEG_X);
    let held = player.input_after(PointerPhase::Moved, button + egui::vec2(0.0, 45.0));
    assert_eq!(held, Input { attack: true, ..Input::IDLE }.aiming(Vec2::Y));
    player.input_after(PointerPhase::Up, button + LEFT);
    player.wait(0.3);
    assert_eq!(player.game.controls.take_input(), Input::IDLE);
}

#[test]
fn a_tap_aims_itself_though_the_thumb_rolls_or_a_drag_has_just_ended() {
    let mut player = Player::with_a_bow();
    let (attack, heavy, roll) = (player.attack_button(), player.heavy_button(), egui::vec2(12.0, 9.0));
    player.input_after(PointerPhase::Down, attack);
    player.input_after(PointerPhase::Up, attack + LEFT);
    assert_eq!(player.input_after(PointerPhase::Down, attack), Input { attack: true, ..Input::IDLE });
    assert_eq!(player.input_after(PointerPhase::Moved, attack + roll), Input { attack: true, ..Input::IDLE });
    assert_eq!(player.input_after(PointerPhase::Up, attack + roll), Input::IDLE);
    player.input_after(PointerPhase::Down, heavy);
    assert_eq!(player.input_after(PointerPhase::Up, heavy + roll), Input { heavy: true, ..Input::IDLE });
}

#[test]
fn a_heavy_attack_waits_for_the_finger_to_lift_and_a_cancelled_touch_spends_none() {
    let mut player = Player::with_a_bow();
    let (button, aimed) = (player.heavy_button(), Input { heavy: true, ..Input::IDLE }.aiming(Vec2::NEG_X));
    for (end, expected) in [(PointerPhase::Cancelled, Input::IDLE), (PointerPhase::Up, aimed)] {
        assert_eq!(player.input_after(PointerPhase::Down, button), Input::IDLE);
        assert_eq!(player.input_after(PointerPhase::Moved, button + LEFT), Input::IDLE);
        assert_eq!(player.game.controls.drag(Action::Heavy), Some(LEFT.normalized()));
        assert_eq!(player.input_after(end, button + LEFT), expected);
    }
}

#[test]
fn without_hold_to_attack_a_drag_strikes_as_it_is_let_go() {
    let mut player = Player::with_a_bow();
    player.game.settings.bindings.hold_to_attack = false;
    player.frame(0.0);
    let button = player.attack_button();
    player.input_after(PointerPhase::Down, button);
    assert!(!player.input_after(PointerPhase::Moved, button + LEFT).attack);
    assert_eq!(
        player.input_after(PointerPhase::Up, button + LEFT),
        Input { attack: true, ..Input::IDLE }.aiming(Vec2::NEG_X)
    );
}

#[test]
fn in_the_chamber_a_drag_aims_nothing() {
    let mut player = Player::unthreatened();
    let button = player.attack_button();
    player.input_after(PointerPhase::Down, button);
    assert_eq!(player.input_after(PointerPhase::Moved, button + LEFT), Input { attack: true, ..Input::IDLE });
    assert_eq!(player.input_after(PointerPhase::Up, button + LEFT), Input::IDLE);
}
