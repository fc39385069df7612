//! Each option, set as a player sets it, and its effect.

use KeyCode::{ArrowLeft, ArrowRight, Enter, Escape, Space};
use gilrs::Axis;

use super::*;
use crate::input::Key;
use crate::menus::Page;
use crate::settings::{Group, Settings};
use crate::store::Storage;

impl Player {
    fn open_group(&mut self, group: Group) {
        self.press(&[Escape]);
        self.pick(4);
        self.pick(group as usize);
        assert_eq!(self.menu(), Some(group.title()));
    }

    pub(super) fn with(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.game.settings);
        self.frame(0.0);
        self
    }

    fn close_menus(&mut self) {
        self.tap_button(PadButton::Start);
        self.frame(0.0);
    }
}

#[test]
fn a_change_by_keys_pad_or_touch_is_saved_at_once_and_read_at_the_next_launch() {
    let storage = Memory::default();
    let mut player = Player::launching(&storage, Some(1));
    player.open_group(Group::Sound);
    player.press(&[ArrowLeft, ArrowLeft, ArrowLeft, ArrowRight]);
    for button in [PadButton::DPadDown, PadButton::DPadLeft] {
        player.tap_button(button);
        player.frame(FRAME_SECONDS);
    }
    player.wait(0.3);
    // Back, and then each row's label, less and more.
    player.tap(Pointer::Finger(1), player.button(8));
    player.frame(FRAME_SECONDS);
    let expected = Settings { volume: 80, music_volume: 90, effects_volume: 90, ..Settings::default() };
    assert_eq!(Player::launching(&storage, None).game.settings, expected);

    player.game.controls.key(ArrowLeft, true);
    player.wait(2.0);
    assert_eq!(player.game.settings.effects_volume, 0, "a held key repeats");
    player.game.controls.key(ArrowLeft, false);
    player.pick(1);
    assert_eq!(Player::launching(&storage, None).game.settings, Settings::default());
    player.press(&[Escape, Enter]);
    assert_eq!(player.menu(), Some("Sound"), "going back restores the focus");
}

#[test]
fn a_bad_line_is_told_to_the_player_and_a_flag_is_not_saved() {
    let storage = Memory::default();
    storage.write("settings.toml", b"quality = 'high'\nvolume = 900\n").unwrap();
    let options = Options { quality: Some("low".parse().unwrap()), ..Options::default() };
    let player =
        Player::at(Game::launch(SaveStore::open(storage.clone()), &options).unwrap()).with(|all| all.vsync = false);
    assert!(player.game.notices.text().starts_with("settings.toml, line 2: volume = 900"));
    assert_eq!(player.game.settings.quality, Some(crate::render::Preset::Low));
    assert_eq!(storage.read("settings.toml").unwrap().unwrap(), b"quality = 'high'\nvolume = 900\nvsync = false\n");
}

#[test]
fn a_rebound_key_or_button_takes_over_and_swaps_with_its_old_owner() {
    let mut player = Player::unthreatened();
    player.open_group(Group::Keyboard);
    player.press(&[Enter, KeyCode::F3, Escape]);
    assert_eq!((player.menu(), &player.game.settings), (Some("Keyboard"), &Settings::default()));
    player.press(&[Enter, KeyCode::KeyD, Escape]);
    player.pick(1);
    player.pick(3);
    player.tap_button(PadButton::RightTrigger2);
    player.wait(0.1);
    player.close_menus();

    player.game.controls.key(Space, true);
    player.tap_button(PadButton::South);
    assert_near(player.velocity(), vec2(5.1, 0.0));
    assert_eq!(player.times_heard(Cue::Swing), 0);
    player.tap_key(KeyCode::KeyD);
    player.wait(0.8);
    player.tap_button(PadButton::RightTrigger2);
    player.wait(0.1);
    assert_eq!(player.times_heard(Cue::Swing), 2);
}

#[test]
fn an_attack_bound_to_a_menu_key_still_picks_no_boon_when_mashed() {
    for key in [Enter, KeyCode::Digit1] {
        let mut player = Player::at_the_chest().with(|all| all.bindings.keys[0][0] = Some(Key::Place(key)));
        for _ in 0..60 {
            player.tap_key(key);
            player.wait(2.0 * FRAME_SECONDS);
        }
        assert_eq!(player.menu(), Some("boon"));
        player.wait(1.0);
        player.press(&[key]);
        assert_eq!(player.number("room"), 2.0);
    }
}

#[test]
fn rumble_is_offered_only_where_it_works() {
    for works in [true, false] {
        let mut player = Player::unthreatened();
        player.game.menus.capabilities.rumble = works;
        player.open_group(Group::Gamepad);
        assert_eq!(player.shows("Rumble"), works);
    }
}

#[test]
fn dead_zone_swapped_sticks_and_hold_to_attack() {
    let mut player = Player::unthreatened().with(|all| {
        (all.bindings.dead_zone, all.bindings.swap_sticks, all.bindings.hold_to_attack) = (50, true, false);
    });
    player.game.controls.key(Space, true);
    for (axis, tilt, speed) in
        [(Axis::LeftStickX, 1.0, 0.0), (Axis::RightStickX, 0.49, 0.0), (Axis::RightStickX, 1.0, 5.1)]
    {
        player.game.controls.pad(0, PadEvent::Axis(axis, tilt));
        assert_near(player.velocity(), vec2(speed, 0.0));
    }
    player.wait(2.0);
    assert_eq!(player.times_heard(Cue::Swing), 1);
}

/// A critical hit and a wound on one tick: whether the camera shook, time stopped, things flashed, and numbers showed.
fn effects(change: impl FnOnce(&mut Game)) -> [bool; 5] {
    let mut run = staged(&[Vec2::X]);
    run.arena.hero.stats.crit_percent = 100;
    let mut player = Player::of(run);
    change(&mut player.game);
    let eye = player.game.scene.camera.eye;
    player.tap_button(PadButton::South);
    player.game.update(0.08);
    let rumbled = player.game.rumble().is_some();
    let vertices = |player: &mut Player| {
        let overlay = player.game.compose(&player.screen);
        let meshes = overlay.primitives.iter().map(|clipped| &clipped.primitive);
        meshes
            .map(|mesh| if let egui::epaint::Primitive::Mesh(mesh) = mesh { mesh.vertices.len() } else { 0 })
            .sum::<usize>()
    };
    let drawn = vertices(&mut player);
    let scene = &player.game.scene;
    let flashed = scene.grade.edge_strength > 0.0 || scene.instances.iter().any(|instance| instance.look.flash > 0.0);
    let (shook, stopped) = (scene.camera.eye != eye, player.game.current.run().ticks() < 7);
    player.game.settings.damage_numbers = Some(false);
    [shook, stopped, flashed, drawn > vertices(&mut player), rumbled]
}

#[test]
fn each_effect_turns_off_by_itself_and_reduced_motion_is_only_the_default() {
    assert_eq!(effects(|_| {}), [true; 5]);
    let switches: [fn(&mut Settings); 5] = [
        |all| all.shake = Some(false),
        |all| all.hit_stop = Some(false),
        |all| all.flashes = Some(false),
        |all| all.damage_numbers = Some(false),
        |all| all.rumble = false,
    ];
    for (index, switch) in switches.into_iter().enumerate() {
        assert_eq!(effects(|game| switch(&mut game.settings)), std::array::from_fn(|other| other != index));
    }
    let found = effects(|game| (game.reduced_motion, game.settings.flashes) = (true, Some(true)));
    assert_eq!(found, [false, false, true, false, true]);
}

#[test]
fn a_slower_game_is_slower_and_its_record_says_so_for_good() {
    let mut player = Player::launching(&Memory::default(), Some(1));
    player.open_group(Group::Play);
    player.press(&[KeyCode::ArrowDown, KeyCode::ArrowDown]);
    player.press(&[ArrowLeft; 9]);
    player.close_menus();
    let before = player.game.current.run().ticks();
    player.wait(2.0);
    assert!((player.game.current.run().ticks() - before).abs_diff(100) <= 1);
    let mut player = player.with(|all| all.game_speed = 100);
    player.die();
    let (id, record) = player.game.saves.profile.newest_first()[0];
    assert!(record.flags.speed_percent == 50 && !record.is_ranked());
    assert_eq!(player.game.saves.wait_for(move |store| store.replay(id)).unwrap().header.flags.speed_percent, 50);
}

#[test]
fn left_handed_touch_mirrors_the_button_and_the_interface_scales() {
    let plain = Player::unthreatened();
    let mirrored = Player::unthreatened().with(|all| all.left_handed = true);
    assert_eq!(mirrored.attack_button(), pos2(1280.0 - plain.attack_button().x, plain.attack_button().y));
    let mut large = Player::unthreatened().with(|all| all.interface_scale = 150);
    assert_eq!(large.game.compose(&large.screen).pixels_per_point, 1.5);
}

#[test]
fn outlines_draw_white_round_the_hero_and_red_round_an_enemy() {
    use crate::render::{Offscreen, Quality};
    let [plain, outlined] = [false, true].map(|on| {
        let player = Player::of(staged(&[vec2(3.0, 0.0)])).with(|all| all.outlines = on);
        let mut offscreen = Offscreen::new(crate::render::tests::gpu(), UVec2::new(640, 360), Quality::HIGH);
        offscreen.draw(&player.game.scene, &player.game.models, None);
        let picture = offscreen.picture().unwrap();
        let count = |left: u32, wanted: fn([u8; 4]) -> bool| {
            image::imageops::crop_imm(&picture, left, 140, 70, 80)
                .to_image()
                .pixels()
                .filter(|pixel| wanted(pixel.0))
                .count()
        };
        [count(285, |[r, g, b, _]| r.min(g).min(b) > 190), count(362, |[r, g, b, _]| r > 170 && g.max(b) < 110)]
    });
    assert!(outlined[0] > plain[0] + 30 && outlined[1] > plain[1] + 30, "{plain:?} {outlined:?}");
}

#[test]
fn a_swipe_or_the_buttons_turn_a_long_list_on_a_short_screen() {
    let mut player = Player::unthreatened();
    player.screen = Screen::plain(UVec2::new(568, 320));
    player.game.menus.pages.extend([Page::Pause, Page::Options]);
    player.wait(0.4);
    let from = player.button(6);
    for (phase, up) in [(PointerPhase::Down, 0.0), (PointerPhase::Moved, 90.0), (PointerPhase::Up, 90.0)] {
        player.game.controls.pointer(Pointer::Finger(1), phase, from - egui::vec2(0.0, up));
        player.frame(FRAME_SECONDS);
    }
    player.tap(Pointer::Finger(1), player.button(5));
    player.wait(0.1);
    assert!(
        matches!(player.game.requests[..], [crate::app::Request::SaveFile { .. }]),
        "the third row of page two exports"
    );
}
