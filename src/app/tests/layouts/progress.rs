//! The Progress page, and the steps of making a character that a veteran has.

use KeyCode::{ArrowDown, ArrowUp, Enter, Tab};

use super::tour::Tour;
use super::*;

pub fn a_veterans_character(tour: &mut Tour) {
    let mut player = Player::veteran();
    tour.visit("veteran druid", Some("class"), player.press_slowly(&[ArrowUp]));
    tour.visit("veteran forms", Some("stances"), player.press_slowly(&[Enter]));
    tour.visit("veteran weapon", Some("weapon"), player.press_slowly(&[Enter, Enter, ArrowDown]));
    tour.visit("veteran rank", Some("rank"), player.press_slowly(&[Enter, ArrowUp]));

    // The tour only lays out, so the rules hear of no other entry than the one that it arrives on.
    let mut player = Player::veteran();
    for class in Descent::newest().tables.classes.rows() {
        tour.glance(&format!("class {}", class.name), &mut player.game);
        if class.name == "Bard" {
            tour.visit("veteran songs", Some("stances"), player.press_slowly(&[Enter]));
            player.press_slowly(&[Escape]);
        }
        player.press_slowly(&[ArrowDown]).update(0.0);
    }
}

pub fn the_progress_page(tour: &mut Tour) {
    for (who, mut player) in [("new", Player::delving(&Memory::default(), Some(1))), ("veteran", Player::veteran())] {
        player.action(UiAction::Open(Page::Progress));
        let career = &player.game.awards.career;
        let tiles = [career.achievements.len(), career.unlocks.len(), 0, career.creatures.len(), career.items.len()];
        for (tab, tiles) in tiles.into_iter().enumerate() {
            let name = format!("progress {who} {tab}");
            tour.visit_each(&name, 1..=tiles.max(1), &mut player.game);
            player.press_slowly(&[Tab]);
        }
    }
}
