//! A game being played: its frames, and the gamepads, speakers and dropped files around it.

use web_time::Instant;

use super::auto_quality::AutoQuality;
use super::graphics::Graphics;
use super::{Game, Options};
use crate::input::Device;
use crate::input::gamepad::Gamepads;
use crate::menus::Capabilities;
use crate::platform::{self, LoadedModel};
use crate::render::{Preset, Quality};
use crate::replay::link::Purpose;
use crate::settings;
use crate::sim::Skill;
use crate::sound::Mixer;
use crate::store::{Memory, SaveStore};
use crate::ui::Screen;
use crate::ui::diagnostics::FrameSection;
use crate::view::Slot;

pub struct Session {
    pub game: Game,
    pub mixer: Mixer,
    pub frames: u64,
    gamepads: Gamepads,
    /// Picks the quality unless the player has.
    auto_quality: AutoQuality,
    still: bool,
    /// Absent after any gap in which the game should not have moved.
    last_frame: Option<Instant>,
    last_mixed: Instant,
    last_screen: Option<Screen>,
}

impl Session {
    pub fn new(options: &Options, first_preset: Preset) -> Result<Self, String> {
        let store = if options.still.is_some() {
            SaveStore::open(Memory::default())
        } else {
            SaveStore::open(platform::storage())
        };
        let bot = options.bot.or(options.still.as_ref().map(|_| Skill::Skilled));
        let mut game = Game::launch(store, &Options { bot, ..options.clone() })?;
        game.menus.capabilities = Capabilities {
            fullscreen: platform::can_fullscreen(),
            vsync: platform::CAN_SET_VSYNC,
            quit: platform::CAN_QUIT,
            rumble: crate::input::gamepad::CAN_RUMBLE,
            has_address: platform::HAS_ADDRESS,
        };
        game.boards.hosts_server = platform::hosts_server();
        game.controls.device = if platform::is_handheld() { Device::Touch } else { Device::Keyboard };
        game.save_in_background();
        if let Some((name, bytes)) = &options.file {
            game.open_file_for(if options.race { Purpose::Race } else { Purpose::of(bytes) }, name, bytes);
        }
        match &options.still {
            Some(seek) => game.seek(seek)?,
            None => game.fade_in(),
        }
        let mut mixer = Mixer::new();
        if platform::SOUND_NEEDS_NO_GESTURE {
            mixer.wake();
        }
        Ok(Self {
            game,
            mixer,
            frames: 0,
            gamepads: Gamepads::connect(),
            auto_quality: AutoQuality::starting_at(first_preset),
            still: options.still.is_some(),
            last_frame: None,
            last_mixed: Instant::now(),
            last_screen: None,
        })
    }

    pub fn quality(&self) -> Quality {
        let settings = &self.game.settings;
        let chosen = settings.quality.map_or(self.auto_quality.quality(), Quality::new);
        Quality { render_scale: chosen.render_scale * settings::share(settings.render_scale), ..chosen }
    }

    pub fn needs_frames(&self) -> bool {
        if self.still { self.frames < 2 || self.last_screen.is_none() } else { self.game.needs_frames() }
    }

    /// A browser can change its zoom or its notches without any event, so an idle game looks for itself.
    pub fn check_screen(&mut self, screen: Option<Screen>) {
        if screen != self.last_screen {
            self.last_screen = None;
            self.game.request_redraw();
        }
    }

    pub fn interrupt(&mut self) {
        if !self.still {
            self.game.interrupt();
        }
        self.last_frame = None;
    }

    /// Gamepads send no window events, so they are asked each frame, and now and then while there are none.
    pub fn poll_gamepads(&mut self, listening: bool) {
        while let Some((pad, event)) = self.gamepads.next_event() {
            if listening && self.game.controls.pad(pad, event) {
                self.game.request_redraw();
                self.mixer.wake();
            }
        }
    }

    pub fn play_feedback(&mut self) {
        let (now, settings) = (Instant::now(), &self.game.settings);
        let [all, music, effects] =
            [settings.volume, settings.music_volume, settings.effects_volume].map(settings::share);
        self.mixer.set_volumes(all * music, all * effects);
        self.mixer.update((now - std::mem::replace(&mut self.last_mixed, now)).as_secs_f32(), self.game.mood());
        for (cue, pan) in &self.game.feedback.cues {
            self.mixer.play(*cue, *pan);
        }
        if let Some(strength) = self.game.rumble() {
            self.gamepads.rumble(strength);
        }
        self.game.feedback.clear();
    }

    /// Runs and draws one frame. Returns whether there was a picture to draw to.
    pub fn frame(&mut self, graphics: &mut Graphics, screen: &Screen, before_present: impl FnOnce()) -> bool {
        // Waiting for the picture comes first, so that the time measured next is as late as it can be.
        graphics.set_vsync(self.game.settings.vsync);
        self.game.reduced_motion = platform::prefers_reduced_motion() && !self.still;
        let Some(frame) = graphics.acquire(screen.pixels) else { return false };
        self.last_screen = Some(*screen);
        let now = Instant::now();
        let seconds = self.last_frame.replace(now).map(|last| (now - last).as_secs_f32());
        if let Some(seconds) = seconds.filter(|_| self.game.is_moving() && !self.still) {
            self.game.diagnostics.note_frame(seconds);
            // A frame that also films says nothing of what the machine can do in play.
            if self.game.settings.quality.is_none() && self.game.film.is_none() {
                self.auto_quality.note_frame(seconds);
            }
        }
        let overlay = if self.still {
            self.game.compose_still(screen)
        } else {
            self.game.update(seconds.unwrap_or(0.0));
            self.game.compose(screen)
        };
        self.play_feedback();

        let (began, quality) = (Instant::now(), self.quality());
        graphics.renderer.set_quality(quality);
        graphics.renderer.reload_edited_shaders();
        graphics.draw(&frame, &self.game.scene, &self.game.models, overlay);
        let diagnostics = &mut self.game.diagnostics;
        diagnostics.time_section(FrameSection::Submit, began);
        (diagnostics.stats, diagnostics.quality) = (graphics.renderer.stats(), Some(quality));
        before_present();
        graphics.present(frame);
        let was_setting_up = self.game.film.as_ref().is_some_and(|film| !film.has_camera());
        self.game.advance_film(graphics.renderer.gpu(), quality);
        let has_set_up = was_setting_up && self.game.film.as_ref().is_some_and(|film| film.has_camera());

        // The first frame builds every pipeline, as a film's does, and the time until the next idle one is not play either.
        if self.frames == 0 || has_set_up || !self.needs_frames() {
            self.last_frame = None;
        }
        self.frames += 1;
        true
    }

    /// What is going on, for tests that drive the real window or page. Its keys are not a promise.
    pub fn status(&self) -> serde_json::Value {
        let (game, zones) = (&self.game, &self.game.controls.zones);
        let mut status = game.current.run().trace();
        status["frames"] = self.frames.into();
        status["idle"] = (!self.needs_frames()).into();
        status["menu"] = game.interface.menu_name().into();
        status["ready"] = (!game.controls.is_guarding()).into();
        status["menu_ready"] = (game.controls.context.is_menu() && !game.controls.is_guarding()).into();
        status["draft"] = game.menus.draft.text.as_str().into();
        status["device"] = format!("{:?}", game.controls.device).into();
        status["quality"] = format!("{:?}", self.quality().preset).into();
        status["notice"] = game.notices.text().into();
        let record = game.current.driver().record();
        status["hash"] = format!("{:016x}", record.hash).into();
        status["mods"] = record.mods().collect();
        status["watching"] = game.current.is_watching().into();
        status["waiting"] = game.pacing.wait.is_some().into();
        status["racing"] = game.current.race().is_some().into();
        status["seed"] = record.seed.to_string().into();
        status["daily"] = game.current.handle.get().daily.map(|daily| daily.day.to_string()).into();
        status["entries"] = game.boards.client.total().into();
        status["lacks_letters"] = game.interface.drawn.lacks_letters.get().into();
        status["lacks_pictures"] = game.interface.drawn.lacks_pictures.get().into();
        status["shake"] = game.comfort().shake.into();
        status["attack_button"] = zones.attack.map(|(centre, _)| [centre.x, centre.y]).into();
        status["action_buttons"] = zones.actions.iter().map(|(_, centre, _)| [centre.x, centre.y]).collect();
        status["buttons"] = zones.buttons.iter().map(|button| [button.center().x, button.center().y]).collect();
        status
    }

    /// Gives a part to a player's model, or with no part opens its page. If it is unusable the player is told why.
    pub fn use_model(&mut self, slot: Option<Slot>, loaded: LoadedModel) {
        match (loaded, slot) {
            (Ok((name, model)), Some(slot)) => self.game.use_model(slot, name, model),
            (Ok((name, model)), None) => self.game.open_model(name, model),
            (Err(why), _) => self.game.notices.complain(&why),
        }
        // Loading takes long enough that it must not count as play.
        self.last_frame = None;
    }

    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        self.game.open_file(name, bytes);
        self.last_frame = None;
    }
}
