//! The Progress page, a recap's awards, and the steps of making a character that a veteran has.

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

/// The wordiest few, which are explained, and then more than a first win could earn, which are only named.
pub fn a_recaps_awards(tour: &mut Tour) {
    let mut player = Player::veteran();
    let mut awards = player.game.awards.career.awards();
    awards.sort_by_key(|award| std::cmp::Reverse(award.text.len()));
    player.game.stage(&played_until(&Setup::default(), 9, Skill::Novice, |run: &Descent| run.is_at("dead")));
    for count in [4, 36] {
        player.game.awards.of_this_run = awards[..count].to_vec();
        tour.visit_each(&format!("earned {count}"), 1..=1, &mut player.game);
        assert!(player.shows(awards[0].name));
    }
}
