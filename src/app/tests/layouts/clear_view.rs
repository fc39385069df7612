//! Whatever matters is in clear view or has an arrow, and no control is live unseen.

use super::tour::settle;
use super::*;
use crate::ui::drawn::Subject;
use crate::ui::{Interest, Layout};

const WINDOWS: [(u32, u32); 5] = [(320, 568), (390, 664), (844, 390), (960, 540), (1366, 650)];

/// Returns the interests of those that were under a panel.
#[track_caller]
fn assert_in_view_or_pointed_at(game: &mut Game, screen: &Screen, expected: &[Interest]) -> Vec<Interest> {
    settle(game, screen);
    let (drawn, layout) = (&game.interface.drawn, Layout::new(screen));
    assert!(expected.iter().all(|interest| drawn.subjects.iter().any(|subject| subject.interest == *interest)));
    for arrow in &drawn.arrows {
        assert!(layout.safe.expand(0.1).contains_rect(arrow.rect), "{arrow:?} on {screen:?}");
        assert!(drawn.panels.iter().all(|panel| !panel.rect.intersects(arrow.rect)), "{arrow:?} on {screen:?}");
    }
    let mut covered = Vec::new();
    for subject @ Subject { interest, body } in &drawn.subjects {
        let over = drawn.panels.iter().find(|panel| panel.rect.contains(body.center()));
        if over.is_some() || !layout.screen.contains(body.center()) {
            let way = (body.center() - layout.screen.center()).normalized();
            let has_arrow = drawn.arrows.iter().any(|arrow| arrow.interest == *interest && arrow.way.dot(way) > 0.96);
            assert!(has_arrow, "{subject:?} on {screen:?}");
        }
        assert!(over.is_none_or(|panel| panel.is_faded || *interest == Interest::Crowd), "{subject:?} under {over:?}");
        covered.extend(over.map(|_| *interest));
    }
    covered
}

/// A lattice of places within this reach of the middle.
fn places(reach: f32) -> impl Iterator<Item = Vec2> {
    (0..25).map(move |index| (vec2((index % 5) as f32, (index / 5) as f32) - 2.0) * reach / 2.0)
}

#[test]
fn the_chambers_chest_is_seen_or_pointed_at_from_anywhere() {
    let mut run = played_until(&Setup::default(), 1, Skill::Skilled, |run: &Chamber| run.is_at("cleared"));
    let (mut game, mut covered) = (game_of::<ChamberView>(run.clone()), Vec::new());
    for place in places(7.6).chain([vec2(0.0, 9.0)]) {
        run.arena.hero.position = place;
        for screen in WINDOWS.map(|size| Screen::plain(size.into())) {
            let under = assert_in_view_or_pointed_at(game.stage(&run), &screen, &[Interest::Goal]);
            covered.extend(under.contains(&Interest::Goal).then_some(screen.pixels.x));
        }
    }
    assert!(covered.contains(&960), "{covered:?}");
}

#[test]
fn the_sorrows_boss_is_seen_or_pointed_at_from_anywhere() {
    let mut run = played_until(&Setup::default(), 24, Skill::Skilled, |run: &Sorrow| run.room_ticks > 300);
    let (mut game, mut covered) = (Game::new(RULESETS[1], 1).unwrap(), Vec::new());
    // The camera holds a boss clear of the panels until it is a long way off.
    for place in places(6.0).chain((10..17).map(|metres| Vec2::Y * metres as f32)) {
        (run.arena.hero.position, run.arena.enemies.position[0]) = (place, -place);
        for screen in WINDOWS.map(|size| Screen::plain(size.into())) {
            let under = assert_in_view_or_pointed_at(game.stage(&run), &screen, &[Interest::Boss]);
            covered.extend(under.contains(&Interest::Boss).then_some(screen.pixels.x));
        }
    }
    assert!(covered.contains(&390), "{covered:?}");
}

#[test]
fn every_boss_of_the_sorrow_enters_clear_of_the_panels_on_a_phone() {
    let mut game = Game::new(RULESETS[1], 1).unwrap();
    for (realm, row) in tables().realms.iter() {
        let depth = tables().rooms_before(realm) + u32::from(row.rooms) + 1;
        let run = played_until(&Setup::default(), depth, Skill::Idle, |run: &Sorrow| !run.foes.is_empty());
        for screen in [(390, 664), (844, 390)].map(|size| Screen::plain(size.into())) {
            assert_in_view_or_pointed_at(game.stage(&run), &screen, &[Interest::Boss]);
            let drawn = &game.interface.drawn;
            let boss = drawn.subjects.iter().find(|subject| subject.interest == Interest::Boss).unwrap().body.center();
            let over = drawn.panels.iter().find(|panel| panel.name != "message" && panel.rect.contains(boss));
            assert!(over.is_none() && boss.y > 0.0, "{} at {boss} under {over:?}", row.name);
        }
    }
}

#[test]
fn the_descents_enemies_are_seen_or_pointed_at_in_both_views() {
    let mut game = Game::new(RULESETS[2], 1).unwrap();
    game.stage(&Descent::besieged(1, 70));
    for is_3d in [false, true] {
        game.settings.descent_3d = is_3d;
        let screen = Screen::plain(WINDOWS[0].into());
        assert!(assert_in_view_or_pointed_at(&mut game, &screen, &[Interest::Enemy]).contains(&Interest::Enemy));
    }
}

#[test]
fn limbos_stands_and_their_names_are_in_view_from_the_middle_and_from_the_tree() {
    let (mut run, mut game) = (in_limbo(Progress::default()), Game::new(RULESETS[1], 1).unwrap());
    for place in [run.arena.hero.position, sorrow::limbo::HEARING] {
        run.arena.hero.position = place;
        for screen in
            [(320, 568), (390, 664), (844, 390), (1366, 650), (1920, 600)].map(|size| Screen::plain(size.into()))
        {
            assert_in_view_or_pointed_at(game.stage(&run), &screen, &[Interest::Goal, Interest::Landmark]);
            let (drawn, layout) = (&game.interface.drawn, Layout::new(&screen));
            for (weapon, stand) in run.pedestals() {
                let foot = game.scene.camera.screen_position(crate::view::above(stand + Vec2::Y, 0.0), screen.aspect());
                assert!(foot.y * layout.screen.height() < layout.safe.bottom(), "{place} on {screen:?}");
                let name = &tables().weapons[weapon].name;
                assert!(drawn.texts.iter().any(|text| text.galley.text() == name), "{name} from {place} on {screen:?}");
            }
        }
    }
}

#[test]
fn the_menu_button_is_live_beside_the_boons_and_not_under_them() {
    for (size, is_covered) in [((320, 568), true), ((568, 320), true), ((1366, 650), false)] {
        let mut player = Player::at_the_chest();
        player.screen = Screen::plain(size.into());
        (0..6).for_each(|_| player.frame(0.25));
        let button = Layout::new(&player.screen).corner_buttons[0];
        assert_eq!(player.game.interface.drawn.modal.unwrap().intersects(button), is_covered);
        player.tap(Pointer::Finger(1), button.left_bottom() + egui::vec2(3.0, -3.0));
        player.wait(0.1);
        assert_eq!(player.menu(), Some(if is_covered { "boon" } else { "pause" }));
    }
}

#[test]
fn a_notice_that_must_cover_a_control_takes_its_press() {
    let mut player = Player::unthreatened();
    player.screen = Screen::plain(UVec2::new(568, 320));
    player.game.menus.pages = vec![Page::Options];
    player.game.notices.warn("A warning that is too long for any gap. ".repeat(5));
    (0..6).for_each(|_| player.frame(0.25));
    let notice = player.game.interface.drawn.notice.as_ref().unwrap().rect;
    let row = player.game.controls.zones.buttons.iter().rev().find(|button| button.intersects(notice)).unwrap();
    player.tap(Pointer::Finger(1), row.intersect(notice).center());
    player.wait(0.1);
    assert!(player.menu() == Some("options") && player.game.notices.is_empty());
}
