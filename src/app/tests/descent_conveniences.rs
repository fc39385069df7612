//! The Descent's quickslots, lettered pack, list of what is in view, zoom and map.

use KeyCode::*;
use gilrs::Axis;
use glam::ivec2;

use super::*;
use crate::input::{Action, Key};
use crate::sim::descent::{Descent, Pos, Tile};

const FINGER: Pointer = Pointer::Finger(1);
const HEALTH: &str = "potion of health";
const KNIFE: &str = "throwing knife";

fn equipped() -> Descent {
    Descent::in_hall_as("warrior").with_items("scroll of mapping", 1).with_items(KNIFE, 5).with_items(HEALTH, 3)
}

impl Player {
    fn carried(&self, name: &str) -> u8 {
        let pack = self.descent().sight().pack();
        pack.iter().filter(|item| item.kind.is_some_and(|kind| kind.name == name)).map(|item| item.count).sum()
    }

    /// With the other stick held up.
    fn tap_chord(&mut self, button: PadButton) {
        self.game.controls.pad(0, PadEvent::Axis(Axis::RightStickY, 1.0));
        self.tap_button(button);
        self.game.controls.pad(0, PadEvent::Axis(Axis::RightStickY, 0.0));
    }

    fn pinch(&mut self, from: f32, to: f32) {
        for (phase, span) in [(PointerPhase::Down, from), (PointerPhase::Moved, to), (PointerPhase::Up, to)] {
            for (finger, side) in [(1, -0.5), (2, 0.5)] {
                self.game.controls.pointer(Pointer::Finger(finger), phase, pos2(640.0 + side * span, 300.0));
            }
            self.wait(0.1);
        }
    }
}

#[test]
fn the_first_quickslot_heals_on_every_device_and_a_double_press_drinks_once() {
    let presses: [fn(&mut Player); 4] = [
        |player| player.tap_key(Digit1),
        |player| player.tap_chord(PadButton::South),
        |player| player.tap_words(FINGER, "health"),
        |player| player.tap_key(F6),
    ];
    let mut player = Player::at_the_start_of(&equipped());
    player.game.settings.bindings.keys[Action::Quickslot1 as usize][1] = Some(Key::Place(F6));
    for press in presses {
        player.take_up(&equipped()).unwrap();
        for (pause, left) in [(0.1, 2), (0.6, 2), (0.1, 1)] {
            press(&mut player);
            player.wait(pause);
            assert_eq!(player.carried(HEALTH), left);
        }
    }
}

#[test]
fn a_missile_is_aimed_from_its_slot_and_thrown_again_at_the_same_enemy() {
    let run = equipped().with_foe(Pos::new(-3, 0)).with_foe(Pos::new(4, 0));
    let repeats: [fn(&mut Player); 3] = [
        |player| player.tap_key(Digit5),
        |player| player.tap_chord(PadButton::RightTrigger2),
        |player| player.tap_words(FINGER, "Again"),
    ];
    let mut player = Player::at_the_start_of(&run);
    player.press(&[Digit5]);
    assert!(player.shows("You have thrown nothing yet.") && player.turns() == 0);
    for repeat in repeats {
        player.take_up(&run).unwrap();
        player.press(&[Digit2, Tab, Digit2]);
        player.look();
        repeat(&mut player);
        player.wait(0.1);
        let foes = player.descent().sight().foes();
        let nearer = foes.iter().find(|foe| foe.pos.x < player.cell().x).unwrap();
        assert_eq!((player.carried(KNIFE), nearer.hp), (3, nearer.max_hp));
    }
}

#[test]
fn a_letter_chooses_a_row_of_the_pack_and_a_slots_key_or_the_slot_button_assigns_it() {
    let mut player = Player::at_the_start_of(&equipped());
    player.press(&[KeyI, KeyB, Enter]);
    assert_eq!(player.carried("scroll of mapping"), 0);

    player.take_up(&equipped()).unwrap();
    player.press(&[KeyI, KeyB, Digit4, KeyI]);
    player.look();
    player.press(&[Digit4]);
    assert_eq!(player.carried("scroll of mapping"), 0);

    player.take_up(&equipped()).unwrap();
    for words in ["Pack", "Slot", "slot 4"] {
        player.tap_words(FINGER, words);
        player.wait(0.5);
    }
    player.press(&[Escape, Digit4]);
    assert_eq!(player.carried(HEALTH), 2);
}

#[test]
fn what_is_in_view_is_listed_and_the_list_attacks_and_walks() {
    let mut player = Player::at_the_start_of(&equipped().with_foe(Pos::new(1, 0)).with_loot("mace", Pos::new(0, 3)));
    assert!(player.shows("Cave rat") && player.shows("hunting") && player.shows("Mace"));
    player.press(&[F2, ArrowRight, Enter]);
    assert_eq!((player.menu(), player.turns()), (None, 1));

    player.screen = Screen::plain(UVec2::new(390, 664));
    player.take_up(&equipped().with_loot("mace", Pos::new(0, 3))).unwrap();
    let from = player.cell();
    for words in ["In view", "Go there"] {
        player.tap_words(FINGER, words);
        player.wait(0.5);
    }
    assert_eq!(player.cell() - from, ivec2(0, 3));
}

#[test]
fn a_pinch_the_keys_and_the_wheel_zoom_within_bounds_and_take_no_turn() {
    let mut player = Player::at_the_start_of(&equipped());
    player.pinch(100.0, 150.0);
    assert_eq!(player.game.settings.descent_zoom, 150);
    player.press(&[Minus, Minus, Equal]);
    player.game.controls.scroll(true);
    player.wait(0.1);
    assert_eq!(player.game.settings.descent_zoom, 130);
    player.pinch(400.0, 50.0);
    assert_eq!((player.game.settings.descent_zoom, player.turns()), (50, 0));

    let from = player.cell();
    player.tap(FINGER, player.showing(from) + egui::vec2(120.0, 0.0));
    player.wait(0.5);
    assert_eq!(player.cell() - from, ivec2(4, 0), "a cell is half of its 60 points");
}

#[test]
fn a_phones_cells_are_big_enough_to_tap_in_both_views() {
    let mut player = Player::at_the_start_of(&equipped());
    for (size, is_3d) in [(320, 568), (844, 390)].into_iter().flat_map(|size| [(size, false), (size, true)]) {
        (player.screen, player.game.settings.descent_3d) = (Screen::plain(size.into()), is_3d);
        for (offset, step) in [(18.0, 0), (23.0, 1), (57.0, 1)] {
            player.take_up(&equipped()).unwrap();
            let from = player.cell();
            player.tap(FINGER, player.showing(from) + egui::vec2(offset + if is_3d { 3.0 } else { 0.0 }, 0.0));
            player.wait(0.3);
            assert_eq!(player.cell() - from, ivec2(step, 0), "{offset} points on {size:?}");
        }
    }
}

#[test]
fn the_map_names_its_landmarks_and_walks_only_once_told_to_go() {
    let run = equipped().with_loot("mace", Pos::new(-4, 0)).with_tile(Tile::Grate, Pos::new(3, 3));
    let mut player = Player::at_the_start_of(&run);
    player.screen = Screen::plain(UVec2::new(320, 568));
    let from = player.cell();
    player.press(&[KeyM]);
    player.wait(0.4);
    assert!(player.shows("Locked grate") && player.shows("You"));
    for _ in 0..2 {
        player.tap_words(FINGER, "Mace");
        player.wait(0.5);
        assert!(player.shows("4 steps") && player.cell() == from);
    }
    player.tap_words(FINGER, "Go");
    player.wait(0.5);
    assert_eq!((player.menu(), player.cell() - from), (None, ivec2(-4, 0)));
}
