//! The game as a player meets it, short of the window: devices in, frames out.

mod controls;
mod daily;
mod descent;
mod feel;
mod fuzz;
mod menus;
mod options;
mod pacing;
mod runs;
mod screens;
mod soak;
mod sorrow;

use egui::{Pos2, pos2};
use glam::{UVec2, Vec2, vec2};
use winit::keyboard::KeyCode;

use super::{Game, Options};
use crate::format::Fault;
use crate::input::{PadEvent, Pointer, PointerPhase};
use crate::modes::Play;
use crate::modes::chamber::ChamberView;
use crate::render::Models;
use crate::sim::chamber::tests::staged;
use crate::sim::chamber::{Boon, Chamber, Phase};
use crate::sim::{Run, TICKS_A_SECOND};
use crate::sound::Cue;
use crate::store::{Memory, SaveStore, Suspended};
use crate::ui::Screen;
use gilrs::Button as PadButton;

const FRAME_SECONDS: f32 = 1.0 / 60.0;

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

    fn launching(storage: &Memory, seed: Option<u64>) -> Self {
        Self::at(Game::launch(SaveStore::open(storage.clone()), &Options { seed, ..Options::default() }).unwrap())
    }

    /// Goes on from a run of the mode on screen, as if it had been saved.
    fn take_up(&mut self, run: &impl Run) -> Result<(), Fault> {
        self.resume_from(run.snapshot(), 0.4)
    }

    fn resume_from(&mut self, snapshot: Vec<u8>, seconds: f32) -> Result<(), Fault> {
        let mode = &mut self.game.mode;
        mode.resume(&Suspended { id: 0, record: mode.record(), replay: mode.replay().to_bytes(), snapshot })?;
        self.wait(seconds);
        Ok(())
    }

    /// A frame apart, as fingers are.
    fn press(&mut self, keys: &[KeyCode]) {
        for key in keys {
            self.tap_key(*key);
            self.wait(2.0 * FRAME_SECONDS);
        }
    }

    /// Takes the open menu's item at this place.
    fn pick(&mut self, place: usize) {
        self.press(&vec![KeyCode::Tab; place]);
        self.press(&[KeyCode::Enter]);
    }

    fn hash(&self) -> u64 {
        self.game.mode.record().hash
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
        self.game.mode.trace()[key].as_f64().unwrap()
    }

    fn hero(&self) -> Vec2 {
        serde_json::from_value(self.game.mode.trace()["hero"].clone()).unwrap()
    }

    /// How the hero moves over the next while, in units a second.
    fn velocity(&mut self) -> Vec2 {
        let (from, began) = (self.hero(), self.game.mode.ticks());
        self.wait(0.2);
        (self.hero() - from) * TICKS_A_SECOND as f32 / (self.game.mode.ticks() - began).max(1) as f32
    }

    fn times_heard(&self, cue: Cue) -> usize {
        self.heard.iter().filter(|heard| **heard == cue).count()
    }

    fn menu(&self) -> Option<&str> {
        self.game.interface.menu_name()
    }
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.distance(expected) < 0.1, "{found} is not {expected}");
}
