//! The interface on screens of every shape, and reference pictures of the main ones.

use std::path::Path;

use strum::VariantArray;

use super::*;
use crate::app::{Seek, When};
use crate::input::Action;
use crate::menus::Page;
use crate::render::tests::{gpu, pixels_changed};
use crate::render::{Offscreen, Quality};
use crate::ruleset::RULESETS;
use crate::settings::Group;
use crate::sim::Skill;
use crate::ui::Layout;

fn screens() -> impl Iterator<Item = Screen> {
    let plain = [
        (320, 568),
        (360, 640),
        (568, 320),
        (667, 375),
        (768, 1024),
        (960, 540),
        (1280, 720),
        (1920, 1080),
        (3440, 1440),
    ];
    let notched = [(390, 844, [0.0, 47.0, 0.0, 34.0]), (844, 390, [47.0, 0.0, 47.0, 21.0])];
    let all = plain.into_iter().map(|(width, height)| (width, height, [0.0; 4])).chain(notched);
    all.map(|(width, height, insets)| Screen { insets, ..Screen::plain(UVec2::new(width, height)) })
}

#[test]
fn the_hud_never_overlaps_itself_the_hero_or_a_notch() {
    for screen in screens().flat_map(|screen| [screen, Screen { left_handed: true, ..screen }]) {
        let layout = Layout::new(&screen);
        let hero = egui::Rect::from_center_size(layout.screen.center(), egui::Vec2::splat(110.0));
        let [left, top, right, bottom] = screen.insets;
        let unnotched = egui::Rect::from_min_max(pos2(left, top), layout.screen.max - egui::vec2(right, bottom));
        let parts = [&layout.panels[..], &layout.corner_buttons, &[layout.attack, layout.hint]].concat();
        for (index, part) in parts.iter().enumerate() {
            assert!(unnotched.contains_rect(*part) && !part.intersects(hero), "part {index} on {screen:?}");
            assert!(parts[..index].iter().all(|other| !other.intersects(*part)), "part {index} on {screen:?}");
        }
        let mut thumbs = layout.action_buttons.into_iter().chain([layout.attack]);
        assert!(thumbs.all(|button| !button.intersects(layout.notice_room())), "{screen:?}");
        assert!(!layout.replay_bar().intersects(hero), "{screen:?}");
        let stacked = layout.panels[1].top() > layout.panels[0].bottom();
        assert_eq!(stacked, screen.logical.x < 960.0, "{screen:?}");
    }
}

#[test]
fn every_target_of_every_menu_is_on_screen_and_big_enough_for_a_finger() {
    let mut dead = Player::launching(&Memory::default(), Some(1));
    dead.die();
    let mut watching = Player::watching(&Memory::default());
    watching.game.current.viewer.playing = false;
    let groups = Group::VARIANTS.iter().copied().map(Page::Group).chain([Page::Rebind(Group::Keyboard, Action::Up, 0)]);
    let pages = groups.chain([
        Page::Pause,
        Page::Home,
        Page::Options,
        Page::History,
        Page::Run(dead.game.current.handle.get().id),
    ]);
    let board = Page::Board(crate::daily::Board::of(RULESETS[0], crate::daily::Day::today()));
    let pages = pages.chain([Page::Daily, Page::Results, board, Page::Type("server")]);
    let pages: Vec<Option<Page>> = pages.map(Some).chain([None]).collect();
    let cases = [
        (Player::unthreatened(), &[None][..]),
        (Player::at_the_chest(), &[None]),
        (Player::at_the_tree(Default::default()), &[None]),
        (watching, &[None, Some(Page::Pause)]),
        (dead, &pages),
    ];
    for (mut player, pages) in cases {
        for page in pages {
            player.game.menus.pages = page.iter().copied().collect();
            player.assert_targets_fit(page);
        }
    }
}

impl Player {
    pub(super) fn assert_targets_fit(&mut self, what: impl std::fmt::Debug) {
        self.wait(1.0);
        for screen in screens() {
            self.screen = screen;
            self.frame(FRAME_SECONDS);
            for button in &self.game.controls.zones.buttons {
                assert!(
                    Layout::new(&screen).safe.expand(0.01).contains_rect(*button),
                    "{what:?}: {button} on {screen:?}"
                );
                assert!(button.size().min_elem() * screen.zoom() >= 44.0 - 0.01, "{what:?}: {button} on {screen:?}");
            }
        }
    }
}

#[test]
fn a_damaged_save_of_any_mode_that_is_accepted_can_be_drawn() {
    use proptest::strategy::{Strategy, ValueTree};
    let mut runner = proptest::test_runner::TestRunner::new(crate::corrupt::seeded(0));
    for (mode, depth) in RULESETS.iter().zip([3, 22, 5]) {
        let mut player = Player::at(Game::new(*mode, 1).unwrap());
        player.game.current.restart_for_bot(1, Skill::Skilled, &Default::default()).unwrap();
        player.game.seek(&Seek { when: When::Moment("wound"), from_depth: depth }).unwrap();
        let (snapshot, mut accepted) = (player.game.current.run().snapshot(), 0);
        // Little damage gets past the Sorrow's checks, so it takes more tries.
        for case in 0..4000 {
            if case >= 400 && accepted > 10 {
                break;
            }
            player.game.settings.descent_3d = case % 2 == 0;
            let damage = crate::corrupt::any().new_tree(&mut runner).unwrap().current();
            accepted += u32::from(player.resume_from(damage.apply(&snapshot), 2.0 * FRAME_SECONDS).is_ok());
        }
        assert!(accepted > 10, "{}", mode.name);
    }
}

#[test]
fn a_window_of_any_size_draws_with_a_menu_open() {
    let mut player = Player::at_the_chest();
    player.wait(1.0);
    for (width, height) in [(1, 1), (1, 900), (900, 1), (40, 30), (8192, 2)] {
        player.screen = Screen::plain(UVec2::new(width, height));
        let overlay = player.game.compose_still(&player.screen);
        let mut offscreen = Offscreen::new(gpu(), player.screen.pixels, Quality::new(crate::render::Preset::Low));
        offscreen.draw(&player.game.scene, &player.game.models, Some(overlay));
        assert_eq!(offscreen.picture().unwrap().dimensions(), (width, height));
    }
    assert_eq!(player.menu(), Some("boon"));
}

/// `BLESS=1` rewrites the references. A picture that fails is left in `target/` to look at.
#[test]
fn the_main_screens_look_as_they_did() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let screens = [
        ("fight", 0, "hit", 3, Skill::Skilled, (640, 360)),
        ("cleared-portrait", 0, "cleared", 1, Skill::Skilled, (270, 584)),
        ("boon", 0, "boon", 1, Skill::Skilled, (640, 360)),
        ("death", 0, "dead", 1, Skill::Novice, (640, 360)),
        ("pause", 0, "1", 1, Skill::Idle, (640, 360)),
        ("display", 0, "1", 1, Skill::Idle, (640, 360)),
        ("limbo", 1, "1", 1, Skill::Idle, (640, 360)),
        ("anger-boss", 1, "boss", 24, Skill::Skilled, (640, 360)),
        ("tree-portrait", 1, "tree", 11, Skill::Skilled, (270, 584)),
        ("creation", 2, "creation", 1, Skill::Skilled, (640, 360)),
        ("ascii", 2, "hit", 4, Skill::Skilled, (640, 360)),
        ("dungeon", 2, "hit", 4, Skill::Skilled, (640, 360)),
        ("dungeon-boss", 2, "boss", 6, Skill::Skilled, (640, 360)),
    ];
    let mut changed = Vec::new();
    for (name, mode, when, from_depth, skill, size) in screens {
        let mut game = Game::new(RULESETS[mode], 1).unwrap();
        game.current.restart_for_bot(1, skill, &Default::default()).unwrap();
        game.seek(&Seek { when: When::parse(when, &RULESETS[mode]).unwrap(), from_depth }).unwrap();
        game.settings.descent_3d = name.starts_with("dungeon");
        game.menus.pages.extend((name == "pause").then_some(Page::Pause));
        game.menus.pages.extend((name == "display").then_some(Page::Group(Group::Display)));
        let overlay = game.compose_still(&Screen::plain(size.into()));
        let mut offscreen = Offscreen::new(gpu(), size.into(), Quality::HIGH);
        offscreen.draw(&game.scene, &game.models, Some(overlay));
        // Halved, so that drivers' differences along edges average out and the files stay small.
        let picture = image::imageops::thumbnail(&offscreen.picture().unwrap(), size.0 / 2, size.1 / 2);
        let path = root.join(format!("tests/screens/{name}.png"));
        if std::env::var_os("BLESS").is_some() {
            picture.save(&path).unwrap();
        }
        let differing = pixels_changed(&picture, &image::open(&path).unwrap().into_rgba8(), 16);
        if differing > 120 {
            _ = picture.save(root.join(format!("target/{name}.png")));
            changed.push((name, differing));
        }
    }
    assert_eq!(changed, [], "screens, and how many of their pixels changed");
}

#[test]
fn no_icon_or_bough_of_the_tree_strays_off_the_screen() {
    let mut player = Player::at_the_tree(Default::default());
    for screen in screens() {
        let near = Layout::new(&screen).screen.expand(440.0);
        for clipped in &player.game.compose_still(&screen).primitives {
            let egui::epaint::Primitive::Mesh(mesh) = &clipped.primitive else { continue };
            let is_far = |vertex: &&egui::epaint::Vertex| !near.contains(vertex.pos);
            assert_eq!(mesh.vertices.iter().find(is_far).map(|vertex| vertex.pos), None, "{screen:?}");
        }
    }
}

#[test]
fn letters_that_the_typeface_lacks_are_drawn_as_question_marks() {
    let drawn = |text: &str| {
        let mut player = Player::unthreatened();
        player.game.notices.tell(text.into());
        player.wait(0.5);
        let overlay = player.game.compose_still(&player.screen);
        let corners = overlay.primitives.iter().flat_map(|clipped| match &clipped.primitive {
            egui::epaint::Primitive::Mesh(mesh) => &mesh.vertices[..],
            _ => &[],
        });
        Vec::from_iter(corners.map(|corner| corner.pos))
    };
    assert!(drawn("Иван 山田") == drawn("Иван ??"));
    assert!(drawn("Zoë") != drawn("Zo?") && drawn("Иван") != drawn("????"));
}
