//! The model page, as a player with each device meets it.

use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape};
use glam::Vec3;

use super::*;
use crate::app::Request;
use crate::menus::Page;
use crate::model::tests::Sample;
use crate::model::tests::mannequin::Mannequin;
use crate::model::{Fit, Role};
use crate::render::Instance;
use crate::store::ModelChoices;
use crate::view::Slot;

const FINGER: Pointer = Pointer::Finger(0);

impl Player {
    fn drop_model(&mut self, name: &str, sample: &Sample) {
        self.game.open_model(name.into(), sample.load_character());
        self.wait(0.4);
    }

    fn fit(&self, slot: Slot) -> Option<Fit> {
        self.game.own_models.wardrobe.models[slot as usize].as_ref().map(|model| model.fit)
    }

    /// As it is drawn now, on the page or in the game.
    fn own_instance(&self, slot: Slot) -> Instance {
        let model = self.game.current.custom_figure(slot).unwrap().model;
        *self.game.scene.instances.iter().find(|instance| instance.model == model).unwrap()
    }

    /// Presses the arrow to one side of a row's reading.
    fn step_beside(&mut self, pointer: Pointer, reading: &str, points: f32) {
        let texts = &self.game.interface.drawn.texts;
        let at = texts.iter().find(|text| text.galley.text() == reading).unwrap().ink.center();
        self.tap(pointer, at + egui::vec2(points, 0.0));
        self.wait(0.4);
    }
}

fn mannequin() -> Sample {
    Mannequin::default().sample()
}

#[test]
fn a_dropped_model_opens_its_page_where_keys_turn_size_and_recast_it_for_the_game() {
    let mut player = Player::unthreatened();
    player.drop_model("ada.glb", &mannequin());
    assert!(player.menu() == Some("model") && player.shows("ada.glb") && player.game.needs_frames());
    let (hash, before) = (player.hash(), player.own_instance(Slot::Hero));

    player.press(&[ArrowDown, ArrowDown, ArrowLeft, ArrowLeft, ArrowDown, ArrowRight, ArrowRight]);
    let after = player.own_instance(Slot::Hero);
    assert!((after.rotation * Vec3::Z).distance(Vec3::NEG_X) < 1e-3 && (after.scale / before.scale - 1.2).abs() < 1e-3);
    player.press(&[ArrowDown, ArrowDown, ArrowDown]);
    assert_eq!(player.own_instance(Slot::Hero).pose.layer.map(|layer| layer.clip), Some(2), "it shows its attack");
    player.press(&[ArrowUp, ArrowUp, ArrowLeft]);
    assert!(player.shows("it stands still"));
    player.press(&[ArrowRight, ArrowRight]);
    assert_eq!(player.hash(), hash, "the run waits");
    let shown = player.own_instance(Slot::Hero);

    player.press(&[ArrowUp, ArrowUp, ArrowUp, ArrowUp, Enter]);
    player.wait(0.2);
    let playing = player.own_instance(Slot::Hero);
    assert!(player.menu().is_none() && (playing.scale - shown.scale).abs() < 1e-4);
    assert_eq!(playing.pose.leaving.map(|idle| idle.clip), Some(1));
}

#[test]
fn a_clip_that_had_no_role_moves_once_it_is_chosen() {
    let (mut player, mut sample) = (Player::unthreatened(), Sample::square());
    sample.clip("Idle", 0, "translation", "LINEAR", &[0.; 6]);
    sample.clip("Wave", 0, "translation", "LINEAR", &[0., 0., 0., 0., 1., 0.]);
    player.drop_model("flag.glb", &sample);
    let frame = |player: &Player| player.game.models.get(player.own_instance(Slot::Hero).model).baked.frame(1, 0.5);
    assert_eq!(frame(&player), 0.0);
    player.press(&[ArrowDown, ArrowDown, ArrowDown, ArrowDown, ArrowRight]);
    assert!(frame(&player) > 20.0);
}

#[test]
fn the_pad_the_mouse_and_a_finger_work_the_page_too() {
    let mut player = Player::unthreatened();
    player.drop_model("ada.glb", &mannequin());
    for button in [PadButton::DPadDown, PadButton::DPadDown, PadButton::DPadRight] {
        player.tap_button(button);
        player.wait(0.1);
    }
    assert_eq!(player.fit(Slot::Hero).unwrap().yaw_degrees, 45);
    player.step_beside(Pointer::Mouse, "100%", 70.0);
    player.step_beside(FINGER, "45°", -70.0);
    player.step_beside(FINGER, "Hero", 70.0);
    let fit = player.fit(Slot::Enemy).unwrap();
    assert_eq!((fit.yaw_degrees, fit.size_percent, player.fit(Slot::Hero)), (0, 110, None));

    let eye = player.game.scene.camera.eye;
    for (phase, x) in [
        (PointerPhase::Down, 200.0),
        (PointerPhase::Moved, 260.0),
        (PointerPhase::Moved, 320.0),
        (PointerPhase::Up, 320.0),
    ] {
        player.game.controls.pointer(FINGER, phase, pos2(x, 300.0));
        player.frame(FRAME_SECONDS);
    }
    assert!(player.game.scene.camera.eye.distance(eye) > 3.0 && player.shows("Turn"), "a drag looks round it");
}

#[test]
fn choices_are_remembered_by_the_files_contents_across_launches() {
    let storage = Memory::default();
    let mut player = Player::launching(&storage, Some(1));
    player.drop_model("ada.glb", &mannequin());
    player
        .press(&[ArrowDown, ArrowDown, ArrowRight, ArrowDown, ArrowLeft, ArrowDown, ArrowLeft, ArrowDown, ArrowRight]);
    let chosen = player.fit(Slot::Hero).unwrap();
    assert_eq!((chosen.yaw_degrees, chosen.size_percent), (45, 90));
    assert_eq!([Role::Idle, Role::Run].map(|role| chosen.roles.clip(role)), [None, Some(2)]);

    let mut player = Player::launching(&storage, Some(1));
    player.game.use_model(Slot::Enemy, "renamed.glb".into(), mannequin().load_character());
    player.drop_model("ada.glb", &Mannequin { is_in_a_pose: true, ..Mannequin::default() }.sample());
    assert_eq!((player.fit(Slot::Enemy), player.fit(Slot::Hero).unwrap().size_percent), (Some(chosen), 100));
    assert!(!player.game.current.custom_figure(Slot::Enemy).unwrap().has(Role::Idle));
}

#[test]
fn choices_that_are_out_of_range_or_unreadable_do_no_harm() {
    let (storage, model) = (Memory::default(), mannequin().load_character());
    let wild = serde_json::json!([{
        "hash": format!("{:016x}", model.file_hash), "yaw_degrees": 765, "size_percent": 0, "clips": {"run": 99},
    }]);
    let tamed = Fit { yaw_degrees: 45, size_percent: 50, ..model.fit };
    for (stored, expected) in [(wild.to_string(), tamed), ("[{".into(), model.fit)] {
        storage.files().insert(ModelChoices::FILE_NAME.into(), stored.into());
        let mut player = Player::launching(&storage, Some(1));
        player.drop_model("ada.glb", &mannequin());
        assert_eq!(player.fit(Slot::Hero), Some(expected));
    }
}

#[test]
fn the_menus_pick_a_file_for_either_part_and_undo_or_remove_it() {
    let mut player = Player::unthreatened();
    player.action(UiAction::Open(Page::Options));
    let choose = |player: &mut Player, words: &str| {
        player.wait(0.6);
        while !player.shows(words) {
            player.press(&[ArrowUp]);
        }
        player.tap_words(Pointer::Mouse, words);
        player.wait(0.1);
    };
    choose(&mut player, "Your models");
    choose(&mut player, "Enemy");
    assert!(player.game.requests.contains(&Request::PickFile));
    player.drop_model("ada.glb", &mannequin());
    player.press(&[ArrowDown, ArrowDown, ArrowRight, Escape]);
    assert_eq!((player.menu(), player.fit(Slot::Enemy).unwrap().yaw_degrees), (Some("models"), 45));
    choose(&mut player, "ada.glb");
    choose(&mut player, "Undo my changes");
    assert_eq!(player.fit(Slot::Enemy).unwrap().yaw_degrees, 0);
    choose(&mut player, "Stop using it");
    assert!(player.menu() == Some("models") && player.game.current.custom_figure(Slot::Enemy).is_none());
}

#[test]
fn dropping_the_hero_again_makes_it_the_enemy_and_a_lost_picture_is_told_of() {
    let (mut player, mut sample) = (Player::unthreatened(), Sample::square());
    let texture = sample.texture(&image::RgbaImage::new(1, 1));
    sample.material(serde_json::json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": texture}}}));
    sample.json["images"][0] = serde_json::json!({"uri": "skin.png"});
    (0..2).for_each(|_| player.drop_model("ada.glb", &sample));
    assert!(player.fit(Slot::Hero).is_none() && player.game.menus.shown_model() == Some(Slot::Enemy));
    assert!(player.game.notices.text().contains("In ada.glb, the picture \"skin.png\" is missing"));
}
