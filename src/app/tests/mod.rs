//! The game as a player meets it, short of the window: devices in, frames out.

mod access;
mod aiming;
mod clips;
mod controls;
mod daily;
mod descent;
mod descent_classes;
mod descent_conveniences;
mod editions;
mod feel;
mod front_door;
mod fuzz;
mod keys;
mod layouts;
mod menus;
mod mods;
mod options;
mod own_models;
mod pacing;
mod presses;
mod progress;
mod racing;
mod resuming;
mod runs;
mod screens;
mod soak;
mod sorrow;
mod sorrow_records;
mod waiting;
mod without_sight;

use egui::{Pos2, pos2};
use glam::{UVec2, Vec2, vec2};
use winit::keyboard::KeyCode;

use super::planner::Destination;
use super::{Game, Options};
use crate::input::{Device, PadEvent, Pointer, PointerPhase};
use crate::menus::UiAction;
use crate::modes::chamber::ChamberView;
use crate::modes::{ModeInfo, Play, RunSource};
use crate::render::Models;
use crate::ruleset::Ruleset;
use crate::sim::chamber::tests::staged;
use crate::sim::chamber::{Boon, Chamber, Phase};
use crate::sim::{Run, TICKS_A_SECOND};
use crate::sound::Cue;
use crate::store::{Memory, SaveStore};
use crate::ui::Screen;
use gilrs::Button as PadButton;

const FRAME_SECONDS: f32 = 1.0 / 60.0;

const DEVICES: [Device; 3] = [Device::Keyboard, Device::Pad, Device::Touch];

struct Player {
    game: Game,
    screen: Screen,
    heard: Vec<Cue>,
}

impl Player {
    fn of(run: Chamber) -> Self {
        let (mut models, seed) = (Models::default(), run.seed);
        let mode = Play::<ChamberView>::new(run, &mut models).unwrap();
        Self::at(Game::around(Box::new(mode), models, seed))
    }

    fn at(game: Game) -> Self {
        let mut player = Self { game, screen: Screen::plain(UVec2::new(1280, 720)), heard: Vec::new() };
        player.frame(0.0);
        player
    }

    /// Past the first room's wait.
    fn launching(storage: &Memory, seed: Option<u64>) -> Self {
        let mut player = Self::arriving(storage, seed);
        player.game.pacing.wait = None;
        player.frame(0.0);
        player
    }

    fn arriving(storage: &Memory, seed: Option<u64>) -> Self {
        Self::at(Game::launch(SaveStore::open(storage.clone()), &Options { seed, ..Options::default() }).unwrap())
    }

    /// Goes on from a run of the mode on screen, as if it had been saved.
    fn take_up(&mut self, run: &impl Run) -> Result<(), String> {
        self.resume_from(run.snapshot(), 0.4)
    }

    fn resume_from(&mut self, snapshot: Vec<u8>, seconds: f32) -> Result<(), String> {
        self.game.show_snapshot(self.game.current.driver().replay().to_bytes(), snapshot)?;
        self.wait(seconds);
        Ok(())
    }

    fn action(&mut self, action: UiAction) {
        self.game.act(action);
        self.frame(0.0);
    }

    /// Takes in a screen that has just changed, as a player who means their next press does.
    fn look(&mut self) {
        for _ in 0..10 {
            if self.game.controls.is_guarding() {
                self.frame(0.1);
            }
        }
    }

    /// Whether the last frame drew these words.
    fn shows(&self, words: &str) -> bool {
        self.game.interface.drawn.texts.iter().any(|text| text.galley.text().contains(words))
    }

    /// Taps the control that has just these words on it.
    #[track_caller]
    fn tap_words(&mut self, pointer: Pointer, words: &str) {
        let texts = self.game.interface.drawn.texts.iter().filter(|text| text.galley.text() == words);
        let is_on_control = |at: &Pos2| self.game.controls.zones.buttons.iter().any(|button| button.contains(*at));
        let at = texts.map(|text| text.ink.center()).rfind(is_on_control);
        self.tap(pointer, at.unwrap_or_else(|| panic!("no control says {words:?}")));
    }

    /// A frame apart, as fingers are, and with a look before each answer.
    fn press(&mut self, keys: &[KeyCode]) {
        for key in keys {
            if matches!(key, KeyCode::Enter | KeyCode::Space) {
                self.look();
            }
            self.tap_key(*key);
            self.wait(2.0 * FRAME_SECONDS);
        }
    }

    /// Takes the open menu's item at this place.
    fn pick(&mut self, place: usize) {
        self.press(&vec![KeyCode::Tab; place]);
        self.press(&[KeyCode::Enter]);
    }

    /// The same on any device. A finger takes the item that has these words.
    #[track_caller]
    fn choose_by(&mut self, device: Device, place: usize, words: &str) {
        self.wait(0.3);
        self.look();
        let ways =
            [PadButton::DPadDown, PadButton::DPadRight, PadButton::DPadDown, PadButton::DPadUp, PadButton::DPadLeft];
        for step in 0..500 {
            match device {
                Device::Touch if self.shows(words) => break,
                Device::Keyboard | Device::Pad if self.game.interface.focus() == place => break,
                Device::Pad => self.tap_button(ways[(5.0 * crate::view::hash01(step)) as usize]),
                _ => self.tap_key(KeyCode::Tab),
            }
            self.frame(0.0);
        }
        assert!(self.shows(words), "{words:?} is not on {:?}", self.menu());
        self.use_control(device, KeyCode::Enter, PadButton::South, words);
    }

    /// By a key, a button, or a finger on these words.
    #[track_caller]
    fn use_control(&mut self, device: Device, key: KeyCode, button: PadButton, words: &str) {
        self.look();
        match device {
            Device::Keyboard => self.tap_key(key),
            Device::Pad => self.tap_button(button),
            Device::Touch => self.tap_words(Pointer::Finger(1), words),
        }
        self.wait(2.0 * FRAME_SECONDS);
        self.game.finish_switching();
        self.frame(0.0);
    }

    fn open_menu(&mut self, device: Device) {
        self.look();
        match device {
            Device::Keyboard => self.tap_key(KeyCode::Escape),
            Device::Pad => self.tap_button(PadButton::Start),
            Device::Touch => {
                self.tap(Pointer::Finger(1), crate::ui::Layout::new(&self.screen).corner_buttons[0].center())
            }
        }
        self.wait(2.0 * FRAME_SECONDS);
        assert_eq!(self.menu(), Some("pause"));
    }

    fn attack(&mut self, device: Device) {
        self.look();
        match device {
            Device::Keyboard => self.tap_key(KeyCode::Space),
            Device::Pad => self.tap_button(PadButton::South),
            Device::Touch => self.tap(Pointer::Finger(1), self.attack_button()),
        }
        self.wait(2.0 * FRAME_SECONDS);
    }

    fn hash(&self) -> u64 {
        self.game.current.driver().record().hash
    }

    /// Alone but for one orc, far off and standing still.
    fn unthreatened() -> Self {
        Self::of(staged(&[vec2(0.0, -11.0)]))
    }

    fn at_the_chest() -> Self {
        let mut run = staged(&[]);
        run.phase = Phase::Choosing { offer: [Boon::SharpenedEdge, Boon::OakVigor, Boon::GoldenHunger] };
        Self::of(run)
    }

    fn frame(&mut self, seconds: f32) {
        self.game.update(seconds);
        self.game.compose(&self.screen);
        self.heard.extend(self.game.feedback.cues.iter().map(|(cue, _)| *cue));
        self.game.feedback.clear();
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME_SECONDS).round() as u32).for_each(|_| self.frame(FRAME_SECONDS));
    }

    fn tap_key(&mut self, key: KeyCode) {
        self.game.controls.key(key, true);
        self.game.controls.key(key, false);
    }

    fn tap_button(&mut self, button: PadButton) {
        self.game.controls.pad(0, PadEvent::Button(button, true));
        self.game.controls.pad(0, PadEvent::Button(button, false));
    }

    fn tap(&mut self, pointer: Pointer, at: Pos2) {
        self.game.controls.pointer(pointer, PointerPhase::Down, at);
        self.game.controls.pointer(pointer, PointerPhase::Up, at);
    }

    fn attack_button(&self) -> Pos2 {
        self.game.controls.zones.attack.unwrap().0
    }

    fn button(&self, index: usize) -> Pos2 {
        self.game.controls.zones.buttons[index].center()
    }

    fn number(&self, key: &str) -> f64 {
        self.game.current.run().trace()[key].as_f64().unwrap()
    }

    fn hero(&self) -> Vec2 {
        serde_json::from_value(self.game.current.run().trace()["hero"].clone()).unwrap()
    }

    /// How the hero moves over the next while, in units a second.
    fn velocity(&mut self) -> Vec2 {
        let (from, began) = (self.hero(), self.game.current.run().ticks());
        self.wait(0.2);
        (self.hero() - from) * TICKS_A_SECOND as f32 / (self.game.current.run().ticks() - began).max(1) as f32
    }

    fn times_heard(&self, cue: Cue) -> usize {
        self.heard.iter().filter(|heard| **heard == cue).count()
    }

    fn menu(&self) -> Option<&str> {
        self.game.interface.menu_name()
    }
}

impl Game {
    /// Puts a saved state on screen as if it were the same run, with no menu and no write.
    fn show_snapshot(&mut self, replay: Vec<u8>, snapshot: Vec<u8>) -> Result<(), String> {
        let run = (ModeInfo::of(self.current.run().ruleset()).load_run)(RunSource::Snapshot { replay, snapshot })?;
        self.current.mode.set_driver(run.finish()?)
    }

    /// Lets frames that take no time pass until the run that was asked for has come, or been refused.
    fn finish_switching(&mut self) {
        while self.switcher.is_busy() {
            self.saves.flush();
            self.update(0.0);
        }
    }

    #[track_caller]
    fn switch_mode(&mut self, mode: Ruleset) {
        self.go_to(Destination::Mode(mode));
        self.finish_switching();
        assert!(self.current.is_of(mode) && self.current.is_played(), "{}", self.notices.text());
    }

    #[track_caller]
    fn begin_run(&mut self, mode: Ruleset, seed: u64) {
        self.go_to(Destination::SameSeed { mode, seed, rules: (mode.choose_rules)(None).unwrap() });
        self.finish_switching();
        assert!(self.current.is_of(mode) && self.current.run().ticks() == 0, "{}", self.notices.text());
    }
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.distance(expected) < 0.1, "{found} is not {expected}");
}
