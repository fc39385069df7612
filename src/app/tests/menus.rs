use super::*;

fn dying() -> Player {
    let mut run = staged(&[Vec2::X]);
    (run.room, run.level, run.gold, run.xp, run.arena.hero.hp, run.arena.hero.stats.attack) = (5, 6, 300, 9, 1.0, 30.0);
    Player::of(run)
}

const ATTACKS: [fn(&mut Player); 3] = [
    |player| player.tap_key(KeyCode::Space),
    |player| player.tap_button(PadButton::South),
    |player| player.tap(Pointer::Finger(1), player.attack_button()),
];

#[test]
fn every_device_can_pick_a_boon() {
    let ways: [fn(&mut Player); 6] = [
        |player| player.tap_key(KeyCode::Digit2),
        |player| [KeyCode::ArrowRight, KeyCode::Enter].into_iter().for_each(|key| player.tap_key(key)),
        |player| [KeyCode::KeyA, KeyCode::KeyA, KeyCode::Space].into_iter().for_each(|key| player.tap_key(key)),
        |player| {
            player.game.controls.pad(0, PadEvent::Axis(gilrs::Axis::LeftStickX, 0.9));
            player.tap_button(PadButton::South);
        },
        |player| player.tap(Pointer::Mouse, player.button(1)),
        |player| player.tap(Pointer::Finger(2), player.button(1)),
    ];
    for (index, pick_the_second) in ways.into_iter().enumerate() {
        let mut player = Player::at_the_chest();
        // A thumb still on the joystick must not be in the way.
        player.game.controls.pointer(Pointer::Finger(1), PointerPhase::Down, pos2(100.0, 400.0));
        player.wait(1.2);
        assert_eq!((player.menu(), player.game.current.run().ticks()), (Some("boon"), 0));
        pick_the_second(&mut player);
        player.wait(0.1);
        assert_eq!((player.menu(), player.number("room"), player.number("max_hp")), (None, 2.0, 52.0), "way {index}");
    }
}

#[test]
fn mashing_or_holding_attack_answers_no_menu() {
    for (open, menu) in [(Player::at_the_chest as fn() -> Player, "boon"), (dying, "death")] {
        for (attack, gap) in ATTACKS.into_iter().flat_map(|attack| [(attack, 0.1), (attack, 0.7)]) {
            let mut player = open();
            // So short a screen puts a card under the ATTACK button.
            player.screen = Screen::plain(UVec2::new(667, 375));
            player.frame(0.0);
            for _ in 0..(4.0 / gap) as u32 {
                attack(&mut player);
                player.wait(gap);
                assert!(player.game.current.run().is_over() || player.game.current.run().is_waiting());
            }
            assert_eq!(player.menu(), Some(menu));
        }
        let mut player = open();
        for _ in 0..40 {
            // The system repeats a held key.
            player.game.controls.key(KeyCode::Space, true);
            player.wait(0.1);
        }
        assert_eq!(player.menu(), Some(menu));
    }
}

#[test]
fn a_new_run_resets_everything() {
    let mut player = dying();
    player.wait(2.0);
    assert_eq!(player.menu(), Some("death"));
    player.tap_key(KeyCode::Enter);
    player.frame(FRAME_SECONDS);
    assert_eq!(player.game.current.run().trace(), serde_json::to_value(Chamber::new(2).trace()).unwrap());
}

#[test]
fn escape_start_and_the_button_pause_and_the_menu_resumes() {
    let ways: [[fn(&mut Player); 2]; 4] = [
        [|player| player.tap_key(KeyCode::Escape), |player| player.tap_key(KeyCode::Enter)],
        [|player| player.tap_button(PadButton::Start), |player| player.tap_button(PadButton::South)],
        [|player| player.tap_button(PadButton::Start), |player| player.tap_button(PadButton::East)],
        [|player| player.tap(Pointer::Finger(1), player.button(0)); 2],
    ];
    let mut player = Player::unthreatened();
    for [pause, resume] in ways {
        pause(&mut player);
        player.wait(0.35);
        assert_eq!(player.menu(), Some("pause"));
        resume(&mut player);
        player.wait(0.1);
        assert_eq!(player.menu(), None);
    }
    assert_eq!(player.times_heard(Cue::Swing), 0);
}

#[test]
fn losing_focus_at_the_chest_pauses_and_the_offer_comes_back() {
    let mut player = Player::at_the_chest();
    player.wait(1.0);
    player.game.interrupt();
    player.wait(1.1);
    assert!(player.menu() == Some("pause") && !player.game.needs_frames());
    player.tap_key(KeyCode::Enter);
    player.wait(0.5);
    assert_eq!((player.menu(), player.number("room")), (Some("boon"), 1.0));
}
