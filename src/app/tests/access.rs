//! What a screen reader is told of the menus, and the options that only some players need.

use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, Enter, Escape, Tab};

use super::descent::reached;
use super::*;
use crate::app::reader_link;
use crate::menus::Page;
use crate::render::tests::gpu;
use crate::render::{Offscreen, Preset, Quality};
use crate::settings::Group;
use crate::sim::descent::Pos;
use crate::ui::speech::Utterance;

impl Player {
    pub(super) fn listening(mut self) -> Self {
        self.game.interface.narrator.set_heard(true);
        self
    }

    /// Waits until the game has had nothing to say, and taken no turn, for a while.
    pub(super) fn utterances(&mut self) -> Vec<Utterance> {
        let (mut all, mut quiet_frames) = (Vec::new(), 0);
        while quiet_frames < 5 {
            let turns = self.game.current.run().ticks();
            self.frame(0.2);
            let said = self.game.interface.narrator.take();
            let is_walking = self.game.current.is_turn_based() && turns != self.game.current.run().ticks();
            quiet_frames = if said.is_some() || is_walking { 0 } else { quiet_frames + 1 };
            all.extend(said);
        }
        all
    }

    pub(super) fn hear(&mut self) -> String {
        Vec::from_iter(self.utterances().into_iter().map(|said| said.text)).join(" ")
    }

    pub(super) fn hear_key(&mut self, key: KeyCode) -> String {
        self.tap_key(key);
        self.hear()
    }

    /// Presses the control whose name begins so, as a screen reader would.
    #[track_caller]
    pub(super) fn hear_control(&mut self, name: &str) -> String {
        let controls = self.game.interface.drawn.controls(&self.game.controls);
        let exact = controls.iter().find(|control| control.name == name);
        let control = exact.or(controls.iter().find(|control| control.name.starts_with(name)));
        reader_link::press(control.unwrap_or_else(|| panic!("no {name} in {controls:?}")), &mut self.game.controls);
        self.hear()
    }

    fn hear_page(&mut self, page: Page) -> String {
        self.game.act(UiAction::Open(page));
        self.hear()
    }
}

#[track_caller]
pub(super) fn assert_says(said: &str, parts: &[&str]) {
    let rest = parts.iter().try_fold(said, |rest, part| Some(rest.split_once(part)?.1));
    assert!(rest.is_some(), "{said:?} does not say {parts:?}");
}

#[test]
fn a_menu_says_its_title_and_then_each_item_with_its_value_place_and_help() {
    let mut player = Player::unthreatened().listening();
    assert_says(&player.hear(), &["Move with WASD"]);
    assert_says(&player.hear_key(Escape), &["Paused.", "Resume. 1 of "]);
    assert!(player.hear_key(Tab).starts_with("New run. 2 of "));
    assert_eq!(player.hear_page(Page::Group(Group::Sound)), "Sound. Volume, 100%. 1 of 4. All sound.");
    assert_eq!(player.hear_key(ArrowLeft), "Volume, 90%.");
    player.tap_button(PadButton::DPadDown);
    assert_eq!(player.hear(), "Music, 100%. 2 of 4. The music and the wind.");
    assert_says(&player.hear_control("Effects, previous"), &["Effects, 90%. 3 of 4."]);
    assert_eq!(player.hear(), "");
    assert_says(&player.hear_page(Page::Group(Group::Keyboard)), &["Keyboard. Attack, first box: Space."]);
    assert_eq!(player.hear_key(ArrowRight), "Attack, second box: empty.");
    player.tap_button(PadButton::Start);
    assert_says(&player.hear(), &["Back in the game."]);
}

#[test]
fn cards_a_death_a_text_box_and_an_album_are_spoken() {
    let mut player = Player::at_the_chest().listening();
    assert_says(&player.hear(), &["Choose a boon.", "Sharpened Edge.", " to ", "1 of 3."]);
    assert_says(&player.hear_key(ArrowRight), &["Oak Vigor.", "2 of 3."]);
    assert_says(&player.hear_page(Page::Type("player_name")), &["Your name. Shown on", "The box is empty. Done."]);
    player.game.controls.text("A");
    assert_eq!(player.hear(), "Typed: A.");

    let mut run = staged(&[]);
    (run.phase, run.arena.hero.hp) = (Phase::Dead, 0.0);
    let mut player = Player::of(run).listening();
    player.wait(2.0);
    assert_says(&player.hear(), &["The run ends here. You reached room 1", "Gold 0.", ". 1 of "]);

    let mut player = Player::delving(&Memory::default(), Some(1)).listening();
    assert_says(&player.hear_page(Page::Progress), &["Progress.", ", not yet. 1 of "]);
    assert_says(&player.hear_key(KeyCode::ArrowUp), &[", tab. 1 of 5."]);
}

#[test]
fn a_notice_waits_its_turn_and_a_count_that_runs_is_said_once() {
    let mut player = Player::unthreatened().listening();
    player.hear_key(Escape);
    player.game.notices.tell("Saved 1 file.".into());
    let said = player.utterances();
    assert_eq!((said.len(), &*said[0].text, said[0].interrupts), (1, "Saved 1 file.", false));
    player.game.notices.tell("Saved 2 file.".into());
    assert_eq!(player.hear(), "Saved 2 file.");

    player.game.notices = Default::default();
    let said = [10, 20, 30].map(|percent| {
        player.game.notices.set_progress(Some(format!("Checking, {percent}%")));
        drop(player.game.lay_out_interface(&player.screen));
        player.game.interface.narrator.take().is_some()
    });
    assert_eq!(said, [true, false, false]);
}

#[test]
fn with_nobody_listening_nothing_is_put_into_words_and_a_late_listener_hears_the_open_menu() {
    let mut player = Player::unthreatened();
    assert_eq!(player.hear_key(Escape), "");
    assert_says(&player.listening().hear(), &["Paused.", "Resume."]);
}

#[test]
fn a_timed_line_can_be_read_again_in_the_options() {
    let mut player = Player::unthreatened();
    player.game.notices.tell("This line went by too fast to be read.".into());
    player.frame(0.1);
    player.game.notices = Default::default();
    player.game.menus.pages = vec![Page::Pause, Page::Group(Group::Comfort)];
    player.wait(0.5);
    player.tap_words(Pointer::Finger(1), "Recent messages");
    player.wait(0.1);
    assert!(player.shows("This line went by too fast to be read."));
    player.press(&[ArrowDown]);
    assert!(player.shows("to cleave nearby foes."));
    player.press(&[Escape]);
    assert_eq!(player.menu(), Some("Accessibility"));
}

#[test]
fn the_plain_typeface_changes_every_text_and_is_remembered() {
    let storage = Memory::default();
    let mut player = Player::launching(&storage, Some(1));
    player.game.menus.pages = vec![Page::Pause, Page::Group(Group::Comfort)];
    player.wait(0.5);
    let sizes =
        |player: &Player| Vec::from_iter(player.game.interface.drawn.texts.iter().map(|text| text.galley.size()));
    let before = sizes(&player);
    player.press(&[Enter]);
    let after = sizes(&player);
    assert!(before.len() > 10 && before.len() == after.len() && before.iter().zip(&after).all(|(a, b)| a != b));
    assert!(Player::launching(&storage, None).game.settings.plain_typeface);
}

#[test]
fn sensitivity_changes_the_speed_of_half_a_tilt_and_not_of_a_whole_one() {
    let speeds = [50, 100, 250].map(|percent| {
        let mut player = Player::unthreatened().with(|all| all.bindings.stick_sensitivity = percent);
        [0.56, 1.0].map(|tilt| {
            player.game.controls.pad(0, PadEvent::Axis(gilrs::Axis::LeftStickX, tilt));
            player.velocity().x
        })
    });
    for ([half, whole], share) in speeds.into_iter().zip([0.25, 0.5, 0.75]) {
        assert_near(vec2(half, whole), vec2(share, 1.0) * 5.1);
    }
}

/// White is as bright to every eye, where red may be as dark as the floor.
#[test]
fn the_edge_of_the_descents_danger_is_drawn_in_white_in_both_views() {
    let run = reached("warrior", 1, |run| run.sight().warnings().iter().any(|warning| warning.cells.len() >= 4));
    let cells = run.sight().warnings().into_iter().find(|warning| warning.cells.len() >= 4).unwrap().cells;
    let mut player = Player::at_the_start_of(&run);
    for is_3d in [false, true] {
        player.game.settings.descent_3d = is_3d;
        player.wait(0.1);
        let overlay = player.game.compose_still(&player.screen);
        let mut offscreen = Offscreen::new(gpu(), player.screen.pixels, Quality::new(Preset::Low));
        offscreen.draw(&player.game.scene, &player.game.models, Some(overlay));
        let picture = offscreen.picture().unwrap();
        let at = |pos: Pos| player.showing(glam::ivec2(pos.x, pos.y));
        let is_white = |at: Pos2| picture.get_pixel(at.x as u32, at.y as u32).0.iter().all(|channel| *channel > 200);
        let sides = cells.iter().flat_map(|pos| Pos::STEPS[..4].iter().map(move |side| (*pos, *side)));
        let edges = Vec::from_iter(sides.filter(|(pos, side)| !cells.contains(&(*pos + *side))));
        let has_white = |(pos, side): &&(Pos, Pos)| {
            let (middle, along) =
                (at(*pos).lerp(at(*pos + *side), 0.46), at(*pos + Pos::new(side.y, side.x)) - at(*pos));
            (-8..=8).any(|step| is_white(middle + along * step as f32 / 20.0))
        };
        // Figures and walls hide some.
        let white = edges.iter().filter(has_white).count();
        assert!(2 * white >= edges.len(), "{white} of {} edges, with 3D {is_3d}", edges.len());
    }
}
