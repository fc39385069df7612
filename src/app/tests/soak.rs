//! Random input through the whole app: every device, menus, replays, files and changes of mode.

use gilrs::Axis;
use winit::event::MouseButton;

use super::*;
use crate::app::Request;
use crate::input::names::{Named, PLACES};
use crate::modes::Controller;
use crate::replay::Replay;
use crate::ruleset::{RULESETS, Simulation};
use crate::sim::{Rng, Setup, Skill, Stream};

const SIZES: [[u32; 2]; 5] = [[1280, 720], [390, 844], [844, 390], [320, 568], [3, 2]];

/// A skilled bot's run, so far in.
pub(super) fn recorded(mode: &Ruleset, seed: u64, max_ticks: u32) -> Replay {
    let setup = &Setup::default();
    let order = Simulation { seed, setup, skill: Skill::Skilled, bot_seed: seed, max_ticks, trace: None, record: true };
    (mode.simulate)(order).unwrap().1.unwrap()
}

struct Monkey {
    player: Player,
    storage: Memory,
    rng: Rng,
    /// By mode. Taking these over reaches the rooms and floors that random play never would.
    replays: Vec<Vec<u8>>,
    /// The last file that the game saved.
    download: Vec<u8>,
    /// By mode: the ticks that the rules have run on the monkey's input.
    ticks: [u32; RULESETS.len()],
    menus_seen: std::collections::BTreeSet<&'static str>,
}

impl Monkey {
    fn new(seed: u64, deepest_ticks: [u32; RULESETS.len()]) -> Self {
        let storage = Memory::default();
        let mut player = Player::launching(&storage, Some(seed));
        player.game.boards.pinned_day = Some("2026-12-25".parse().unwrap());
        let replays = RULESETS.iter().zip(deepest_ticks).map(|(mode, ticks)| recorded(mode, seed, ticks).to_bytes());
        let (rng, replays) = (Rng::new(seed, Stream::Bot, [0; 2]), replays.collect());
        Self { player, storage, rng, replays, download: Vec::new(), ticks: [0; _], menus_seen: Default::default() }
    }

    fn any<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.below(items.len() as u32) as usize]
    }

    fn mode(&self) -> usize {
        RULESETS.iter().position(|mode| mode.name == self.player.game.current.run().ruleset().name).unwrap()
    }

    fn touch_something(&mut self) {
        use KeyCode::*;
        let buttons = self.player.game.controls.zones.buttons.clone();
        let anywhere = pos2(self.rng.between(-20.0, 1300.0), self.rng.between(-20.0, 860.0));
        let pointer = self.any(&[Pointer::Mouse, Pointer::Finger(1), Pointer::Finger(2)]);
        let phase = self.any(&[PointerPhase::Down, PointerPhase::Moved, PointerPhase::Up, PointerPhase::Cancelled]);
        let axis = self.any(&[Axis::LeftStickX, Axis::LeftStickY, Axis::RightStickX, Axis::RightStickY]);
        let tilt = self.any(&[0.0, 0.0, 0.0, -1.0, 1.0, 0.4, f32::NAN]);
        let usual = self.any(&[KeyW, KeyA, KeyS, KeyD, ArrowDown, Space, Space, Enter, KeyO, ShiftLeft, KeyE]);
        let (key, button) = (self.any(PLACES), self.any(&PadButton::bindable().collect::<Vec<_>>()));
        let (click, down) = (self.any(&[MouseButton::Right, MouseButton::Middle]), self.rng.chance(0.3));
        let target = (!buttons.is_empty()).then(|| self.any(&buttons).center());
        let letter = self.any(&["a", "é", "\u{8}", "漢", ":", " "]);
        let controls = &mut self.player.game.controls;
        match self.rng.below(100) {
            0..35 => controls.key(usual, down),
            35..55 => self.player.tap_key(usual),
            55..65 => self.player.tap_key(key),
            65..73 => self.player.tap_button(button),
            73..80 => _ = controls.pad(usize::from(down), PadEvent::Axis(axis, tilt)),
            80..90 => controls.pointer(pointer, phase, anywhere),
            90..94 if controls.context.is_menu() || down => self.player.tap(pointer, target.unwrap_or(anywhere)),
            94 => controls.mouse_button(click, down),
            95 => controls.scroll(down),
            96 => controls.text(letter),
            97 if controls.context.is_menu() || down => self.player.tap_key(Escape),
            _ => {}
        }
    }

    /// What happens to a player now and then, with a pull toward the mode that has been played least.
    fn upset_something(&mut self) {
        let (size, neglected) = (self.any(&SIZES), (0..RULESETS.len()).min_by_key(|mode| self.ticks[*mode]).unwrap());
        let game = &mut self.player.game;
        match self.rng.below(3000) {
            0..10 => self.player.screen = Screen::plain(size.into()),
            10..13 => game.interrupt(),
            13 => _ = game.controls.pad(0, PadEvent::Disconnected),
            14..19 => game.switch_mode(RULESETS[neglected]),
            19 => game.open_file("download", &self.download),
            20 => {
                game.open_file("bot.delve", &self.replays[neglected]);
                game.finish_switching();
                let Controller::Replay { steps, .. } = game.current.driver().controller() else {
                    panic!("{}", game.notices.text())
                };
                game.current.mode.seek(self.rng.below(steps));
                game.act(UiAction::TakeOver);
                assert!(game.current.is_played());
            }
            21..50 => game.menus.pages.clear(),
            _ => {}
        }
    }

    fn play_until(&mut self, ticks: u32) {
        while self.ticks.iter().any(|played| *played < ticks) {
            self.upset_something();
            (0..3).for_each(|_| self.touch_something());
            let (seconds, mode) = (self.any(&[0.0, FRAME_SECONDS, 0.1, 0.25, 3.0]), self.mode());
            let game = &mut self.player.game;
            let before = game.current.run().ticks();
            game.update(seconds);
            self.ticks[mode] +=
                if game.current.is_watching() { 0 } else { game.current.run().ticks().saturating_sub(before) };
            game.compose(&self.player.screen);
            game.feedback.clear();
            assert!(game.scene.camera.eye.is_finite() && game.scene.instances.iter().all(|it| it.position.is_finite()));
            self.menus_seen.extend(game.interface.menu_name());
            for request in std::mem::take(&mut game.requests) {
                if let Request::SaveFile { bytes, .. } = request {
                    self.download = bytes;
                }
            }
        }
    }

    fn stored_bytes(&self) -> i64 {
        self.storage.files().values().chain([&self.download]).map(|file| file.capacity() as i64).sum()
    }

    /// Whatever the monkey did, all that was saved must open again, and every replay must verify.
    fn assert_saves_are_whole(&mut self) {
        self.player.game.save_and_wait();
        let mut store = SaveStore::open(self.storage.clone());
        store.load_settings();
        RULESETS.iter().for_each(|mode| _ = store.suspended(*mode));
        assert_eq!(store.take_notices(), [""; 0]);
        for (id, record) in &store.profile.runs {
            let verified = (Ruleset::named(&record.mode).unwrap().verify)(&store.replay(*id).unwrap());
            assert_eq!(verified.map(|summary| summary.hash), Ok(record.hash), "{record:?}");
        }
    }
}

#[test]
fn random_input_never_panics_or_spoils_a_save() {
    let mut monkey = Monkey::new(1, [6000; _]);
    monkey.play_until(10_000);
    monkey.assert_saves_are_whole();
    assert!(monkey.menus_seen.len() > 10, "{:?}", monkey.menus_seen);
}

#[test]
#[ignore = "a long sweep"]
fn long_a_million_random_ticks_a_mode_leave_memory_flat() {
    let (mut monkey, mut held) = (Monkey::new(2, [30_000, 150_000, 200_000]), 0);
    // The storage stands for the disk, where History's replays are meant to pile up.
    let tenths = Vec::from_iter((1..=10).map(|tenth| {
        held += allocation_counter::measure(|| monkey.play_until(100_000 * tenth)).bytes_current;
        (held - monkey.stored_bytes()) as f64 / 1e6
    }));
    println!("MB gained since launch, at each tenth: {tenths:.1?}");
    println!(
        "{:?} ticks, {} runs in History, {:?}",
        monkey.ticks,
        monkey.player.game.saves.profile.runs.len(),
        monkey.menus_seen
    );
    monkey.assert_saves_are_whole();
    let peak = |tenths: &[f64]| tenths.iter().copied().fold(0.0, f64::max);
    assert!(peak(&tenths[5..]) < 1.1 * peak(&tenths[..5]));
}
