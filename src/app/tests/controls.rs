use gilrs::Axis;

use super::*;
use crate::input::Device;

#[test]
fn wasd_and_the_arrows_move_and_opposites_cancel() {
    use KeyCode::*;
    let mut player = Player::unthreatened();
    let cases: [(&[KeyCode], Vec2); 6] = [
        (&[KeyW], vec2(0.0, -5.1)),
        (&[ArrowDown, KeyS], vec2(0.0, 5.1)),
        (&[KeyA], vec2(-5.1, 0.0)),
        (&[ArrowRight, ArrowUp], vec2(3.6, -3.6)),
        (&[ArrowLeft, KeyD, KeyS], vec2(0.0, 5.1)),
        (&[], Vec2::ZERO),
    ];
    for (keys, velocity) in cases {
        keys.iter().for_each(|key| player.game.controls.key(*key, true));
        assert_near(player.velocity(), velocity);
        keys.iter().for_each(|key| player.game.controls.key(*key, false));
    }
}

#[test]
fn space_still_attacks_after_tab_and_a_click_on_a_button() {
    let mut player = Player::unthreatened();
    player.tap_key(KeyCode::Tab);
    player.tap(Pointer::Mouse, player.attack_button());
    player.wait(1.0);
    player.tap(Pointer::Mouse, player.button(1));
    player.wait(0.1);
    player.tap_key(KeyCode::Space);
    player.wait(0.1);
    assert_eq!((player.times_heard(Cue::Swing), player.game.requests.len()), (2, 1));
}

#[test]
fn a_pad_works_as_soon_as_it_speaks_and_a_slow_release_ends_at_exactly_zero() {
    let mut player = Player::unthreatened();
    player.game.controls.pad(3, PadEvent::Axis(Axis::LeftStickY, 1.0));
    assert_near(player.velocity(), vec2(0.0, -5.1));
    assert_eq!(player.game.controls.device, Device::Pad);
    player.game.controls.pad(3, PadEvent::Axis(Axis::LeftStickY, 0.56));
    assert_near(player.velocity(), vec2(0.0, -2.55));
    for percent in (12..56).rev() {
        player.game.controls.pad(3, PadEvent::Axis(Axis::LeftStickY, percent as f32 / 100.0));
        player.frame(FRAME_SECONDS);
    }
    assert_eq!(player.velocity(), Vec2::ZERO);
    player.game.controls.pad(3, PadEvent::Button(PadButton::DPadRight, true));
    player.tap_button(PadButton::South);
    assert_near(player.velocity(), vec2(5.1, 0.0));
    assert_eq!(player.times_heard(Cue::Swing), 1);
}

#[test]
fn unplugging_the_pad_or_losing_focus_pauses_and_lets_go_of_everything() {
    let interruptions: [fn(&mut Game); 2] = [|game| _ = game.controls.pad(0, PadEvent::Disconnected), Game::interrupt];
    for interrupt in interruptions {
        let mut player = Player::unthreatened();
        player.game.controls.key(KeyCode::KeyS, true);
        player.game.controls.pointer(Pointer::Finger(1), PointerPhase::Down, player.attack_button());
        player.game.controls.pad(0, PadEvent::Axis(Axis::LeftStickX, 1.0));
        player.wait(0.1);
        interrupt(&mut player.game);
        let ticks = player.game.current.run().ticks();
        player.wait(2.0);
        assert_eq!((player.menu(), player.game.current.run().ticks()), (Some("pause"), ticks));
        assert!(!player.game.needs_frames(), "a paused game should stop drawing");
        player.tap_key(KeyCode::Escape);
        assert_eq!(player.velocity(), Vec2::ZERO);
        player.wait(1.0);
        assert_eq!((player.menu(), player.times_heard(Cue::Swing)), (None, 1));
    }
}

#[test]
fn the_joystick_comes_to_one_thumb_while_another_attacks() {
    let mut player = Player::unthreatened();
    let (thumb, finger) = (Pointer::Finger(7), Pointer::Finger(8));
    player.game.controls.pointer(thumb, PointerPhase::Down, pos2(400.0, 400.0));
    assert_eq!(player.velocity(), Vec2::ZERO);
    player.game.controls.pointer(thumb, PointerPhase::Moved, pos2(700.0, 400.0));
    player.tap(finger, player.attack_button());
    assert_near(player.velocity(), vec2(5.1, 0.0));
    assert_eq!(player.times_heard(Cue::Swing), 1);
    // The base has trailed the thumb, so a short slide turns the hero round.
    player.game.controls.pointer(thumb, PointerPhase::Moved, pos2(600.0, 400.0));
    assert_near(player.velocity(), vec2(-5.1, 0.0));
    player.game.controls.pointer(thumb, PointerPhase::Cancelled, pos2(600.0, 400.0));
    assert_eq!(player.velocity(), Vec2::ZERO);
}

#[test]
fn a_d_pad_that_reports_as_axes_moves_and_lets_go() {
    let mut player = Player::unthreatened();
    for (axis, tilt, velocity) in
        [(Axis::DPadX, 1.0, vec2(5.1, 0.0)), (Axis::DPadX, -1.0, vec2(-5.1, 0.0)), (Axis::DPadY, 1.0, vec2(0.0, -5.1))]
    {
        player.game.controls.pad(0, PadEvent::Axis(axis, tilt));
        assert_near(player.velocity(), velocity);
        player.game.controls.pad(0, PadEvent::Axis(axis, 0.0));
        assert_eq!(player.velocity(), Vec2::ZERO);
    }
}

#[test]
fn a_tap_of_a_direction_within_one_frame_is_not_lost_to_the_press_after_it() {
    let taps: [fn(&mut Player); 2] =
        [|player| player.tap_key(KeyCode::KeyD), |player| player.tap_button(PadButton::DPadRight)];
    for tap in taps {
        let mut player = Player::unthreatened();
        tap(&mut player);
        player.tap_key(KeyCode::Space);
        player.frame(0.05);
        assert!(player.hero().x > 0.0);
    }
}

#[test]
fn a_resting_stick_wakes_nothing() {
    let mut player = Player::unthreatened();
    assert!(!player.game.controls.pad(0, PadEvent::Axis(Axis::LeftStickX, 0.03)));
    assert!(player.game.controls.pad(0, PadEvent::Axis(Axis::LeftStickX, 0.9)));
}
