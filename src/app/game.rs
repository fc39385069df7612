//! The whole game short of a window: input goes in, and a scene, an interface and sound cues come out.
//!
//! [`Game`] orders the calls, and each of its parts does one job. No frame waits for the disk or for a whole replay.

use web_time::Instant;

use super::autosave::{Autosave, SaveReason};
use super::awards::Awards;
use super::board_sync::BoardSync;
use super::clock::LONGEST_FRAME_SECONDS;
use super::comfort;
use super::current_run::{CurrentRun, Departure};
use super::film::Film;
use super::menu_stack::MenuStack;
use super::mod_desk::{ModDesk, guest_in};
use super::notices::Notices;
use super::options::Options;
use super::own_models::OwnModels;
use super::pacing::{Pacing, SETTLE_SECONDS};
use super::planner::{Destination, Plan, Planner, refusal};
use super::quiet_fetch::QuietFetch;
use super::request::Request;
use super::seek::Seek;
use super::switcher::{RunSwitcher, Switch};
use super::transfers::Transfers;
use crate::action::Share;
use crate::assets::{HOME, LETTERS, PLAIN, Pack};
use crate::daily::{Answer, Day, Purpose};
use crate::format;
use crate::input::{Action, Command, Controls, Device, InputContext};
use crate::menus::welcome::Wait;
use crate::menus::{Page, UiAction};
use crate::model::{DRAWN_PLAIN, Model};
use crate::modes::{Mode, ModeInfo, RunSource};
use crate::render::{Gpu, Models, Overlay, Quality, Scene};
use crate::replay::{Replay, link};
use crate::ruleset::{RULESETS, Ruleset};
use crate::settings::{self, Comfort, Settings};
use crate::sim::Input;
use crate::sound::{Cue, Mood, Place};
use crate::store::{Guest, Memory, SaveQueue, SaveStore};
use crate::ui::diagnostics::{Diagnostics, FrameSection};
use crate::ui::{Interface, Screen};
use crate::view::{Feedback, Slot};

pub struct Game {
    // What comes in.
    pub controls: Controls,
    pub settings: Settings,
    pub reduced_motion: bool,
    // The parts.
    pub current: CurrentRun,
    pub menus: MenuStack,
    pub boards: BoardSync,
    pub(super) switcher: RunSwitcher,
    pub(super) saves: SaveQueue,
    pub(super) autosave: Autosave,
    pub(super) awards: Awards,
    pub(super) own_models: OwnModels,
    pub(super) transfers: Transfers,
    pub(super) mod_desk: ModDesk,
    letters: QuietFetch,
    plain_letters: QuietFetch,
    card_pictures: QuietFetch,
    pub(super) pacing: Pacing,
    pub(super) film: Option<Box<Film>>,
    /// While a replay is watched: what it was opened from, and what that run had earned.
    pub(super) way_back: Option<(Departure, Awards)>,
    /// As the last frame was laid out.
    pub(super) screen: Screen,
    // What goes out.
    pub models: Models,
    pub scene: Scene,
    pub interface: Interface,
    pub feedback: Feedback,
    pub notices: Notices,
    pub diagnostics: Diagnostics,
    pub requests: Vec<Request>,
}

impl Game {
    /// A game that saves nothing, with the default settings.
    pub fn new(mode: Ruleset, seed: u64) -> Result<Self, String> {
        Self::loading(mode, RunSource::New { rules: None, seed, earnings: Vec::new(), mods: None }, seed)
    }

    fn loading(mode: Ruleset, source: RunSource, seed: u64) -> Result<Self, String> {
        let (info, mut models) = (ModeInfo::of(mode), Models::default());
        Ok(Self::around((info.load_view)((info.load_run)(source)?.finish()?, &mut models)?, models, seed))
    }

    pub fn around(mode: Box<dyn Mode>, models: Models, seed: u64) -> Self {
        Self {
            controls: Controls::default(),
            settings: Settings::default(),
            reduced_motion: false,
            current: CurrentRun::new(mode),
            menus: MenuStack::new(),
            boards: BoardSync::default(),
            switcher: RunSwitcher::new(seed, None),
            saves: SaveQueue::new(SaveStore::open(Memory::default())),
            autosave: Autosave::new(&Settings::default()),
            awards: Awards::default(),
            own_models: OwnModels::default(),
            transfers: Transfers::default(),
            mod_desk: ModDesk::default(),
            letters: QuietFetch::of(LETTERS),
            plain_letters: QuietFetch::of(PLAIN),
            card_pictures: QuietFetch::of(HOME),
            pacing: Pacing::default(),
            film: None,
            way_back: None,
            screen: Screen::plain(glam::UVec2::ONE),
            models,
            scene: Scene::default(),
            interface: Interface::new(),
            feedback: Feedback::new(),
            notices: Notices::default(),
            diagnostics: Diagnostics::default(),
            requests: Vec::new(),
        }
    }

    /// Waits for the store, since no frame has been drawn yet. It goes on doing so until [`Self::save_in_background`].
    pub fn launch(mut store: SaveStore, options: &Options) -> Result<Self, String> {
        let (settings, seed) = (options.overriding(store.load_settings()), options.first_seed());
        let plan = Planner { today: Day::today(), seed, rules: options.rules }.plan_launch(options, &mut store)?;
        let mut game = Self {
            switcher: RunSwitcher::new(seed, options.rules),
            own_models: OwnModels::remembering(store.load_model_choices()),
            saves: SaveQueue::new(store),
            autosave: Autosave::new(&settings),
            settings,
            ..Self::loading(plan.mode, plan.source, seed)?
        };
        game.controls.set_bindings(game.settings.bindings);
        game.arrive(plan.arrival);
        // Nobody should die of reading the screen. The other modes begin in peace.
        let is_first_room =
            game.current.is_of(RULESETS[0]) && game.current.is_played() && !game.current.run().has_begun();
        game.pacing.wait = (is_first_room && !game.is_paused()).then_some(Wait::Welcome);
        if options.file.is_none() {
            game.point_to_left_run();
        }
        log::info!("playing {} on seed {}", plan.mode.name, game.current.driver().recording().header.seed);
        Ok(game)
    }

    /// From here on, storage has a thread of its own where there are threads.
    pub fn save_in_background(&mut self) {
        self.saves.start_worker();
    }

    /// For quitting: returns once everything is stored. An export that was on its way is then among the requests.
    pub fn save_and_wait(&mut self) {
        self.save_run(SaveReason::Progress);
        self.autosave.save_settings(&self.settings, &mut self.saves);
        self.saves.flush();
        self.take_results();
    }

    /// Starts under the loading overlay, and fades it away.
    pub fn fade_in(&mut self) {
        self.pacing.loading_opacity = 1.0;
    }

    /// Lets a bot play up to a moment, for a picture. Fails, saying why, if the moment never comes.
    pub fn seek(&mut self, seek: &Seek) -> Result<(), String> {
        while self.switcher.is_verifying() {
            self.update(0.0);
        }
        let comfort = self.comfort();
        self.current.mode.prefer(&self.settings, comfort);
        seek.play(self.current.mode.as_mut(), &mut self.feedback)
    }

    /// Gives a part, in every mode, to a player's model or back to the built-in one.
    pub fn set_custom_model(&mut self, slot: Slot, model: Option<Model>) {
        let named = model.map(|model| ("Your model".into(), model));
        self.own_models.set(slot, named, &mut self.current, &mut self.models);
    }

    /// The same for a file that the player named, who is told of any picture that it has lost.
    pub fn use_model(&mut self, slot: Slot, name: String, model: Model) {
        model.notices.iter().for_each(|notice| log::info!("{name}: {notice}"));
        if let Some(notice) = model.notices.iter().find(|notice| notice.ends_with(DRAWN_PLAIN)) {
            self.notices.warn(format!("In {name}, {notice}."));
        }
        self.own_models.set(slot, Some((name, model)), &mut self.current, &mut self.models);
    }

    /// A model that is dropped or picked takes a part at once, and its page opens.
    pub fn open_model(&mut self, name: String, model: Model) {
        let (slot, leaves_hero) = self.own_models.part_for(&model, self.menus.top() == Some(Page::Models));
        if leaves_hero {
            self.set_custom_model(Slot::Hero, None);
        }
        self.notices.tell(format!("{name} now plays the {}.", if slot == Slot::Hero { "hero" } else { "enemy" }));
        self.use_model(slot, name, model);
        self.interrupt();
        self.menus.show_model(slot);
        self.request_redraw();
    }

    pub fn is_paused(&self) -> bool {
        self.menus.top().is_some()
    }

    /// Whether time passes in the world.
    pub fn is_moving(&self) -> bool {
        !self.is_paused() && !self.switcher.is_busy() && (self.current.viewer.playing || !self.current.is_watching())
    }

    /// False once another frame would look just like the last.
    pub fn needs_frames(&self) -> bool {
        let is_working =
            self.film.is_some() || self.switcher.is_busy() || self.saves.is_busy() || self.controls.is_guarding();
        let is_animated = self.is_moving() || self.menus.shown_model().is_some() || self.is_title_moving();
        is_animated || is_working || !self.pacing.has_settled() || !self.notices.is_empty()
    }

    fn is_title_moving(&self) -> bool {
        self.menus.top() == Some(Page::Home) && !self.reduced_motion && !self.pacing.is_abandoned()
    }

    /// Says that something happened which may need drawing.
    pub fn request_redraw(&mut self) {
        self.pacing.note_change();
        self.route_input();
    }

    pub fn comfort(&self) -> Comfort {
        self.settings.comfort(self.reduced_motion)
    }

    pub fn mood(&self) -> Mood {
        let mood = self.current.mode.mood();
        if self.menus.is_at_home() {
            return Mood { place: Place::Chamber, danger: 0.0, muffled: false };
        }
        Mood { muffled: mood.muffled || !self.is_moving(), ..mood }
    }

    /// How hard the pad should shake for what has just happened, if at all.
    pub fn rumble(&self) -> Option<f32> {
        let is_wanted = self.settings.rumble && self.controls.device == Device::Pad && self.current.is_played();
        Some(self.feedback.rumble).filter(|strength| is_wanted && *strength > 0.0)
    }

    /// A screen as the player's settings lay it out.
    pub fn fitted(&self, screen: &Screen) -> Screen {
        let scale = settings::share(self.settings.interface_scale);
        Screen { scale, left_handed: self.settings.left_handed, ..*screen }
    }

    /// The first half of a frame: takes in results and commands, runs the ticks that are due, and animates.
    pub fn update(&mut self, seconds: f32) {
        let (began, seconds) = (Instant::now(), seconds.min(LONGEST_FRAME_SECONDS));
        let was_switching = self.switcher.is_busy();
        self.switcher.pass_time(seconds);
        self.notices.pass_time(seconds);
        self.take_results();
        self.route_input();
        self.controls.pass_time(seconds);
        self.interface.pass_time(seconds);
        self.pacing.pass_real_time(seconds);
        self.handle_commands();
        self.autosave.pass_time(seconds, &self.current, &mut self.saves);
        self.show_progress();
        if let Some(slot) = self.menus.shown_model() {
            self.own_models.animate(slot, seconds, &self.current);
        }
        self.autosave.check_attempt(self.is_moving(), &self.current, &mut self.saves);
        self.pacing.title_seconds += if self.is_title_moving() { seconds } else { 0.0 };
        // Time spent waiting for a run is not part of it.
        if self.is_moving() {
            self.run_ticks(if was_switching { 0.0 } else { seconds });
        }
        if !self.is_paused() && self.current.take_race_result() {
            self.open_page(Page::Race);
            self.request_redraw();
        }
        if !self.is_moving() || !self.current.driver().is_running() {
            self.controls.forget_presses();
        }
        self.diagnostics.time_section(FrameSection::Rules, began);
    }

    /// The second half: rebuilds [`Self::scene`] and the interface over it, and acts on whatever was chosen there.
    pub fn compose(&mut self, screen: &Screen) -> Overlay {
        self.build_scene(screen);
        let (overlay, action) = self.lay_out_interface(screen);
        if let Some(slot) = self.menus.shown_model() {
            self.own_models.follow_page(slot, &mut self.current, &mut self.models, &mut self.saves);
        }
        action.into_iter().for_each(|action| self.act(action));
        self.run_orders();
        self.route_input();
        self.controls.set_bindings(self.settings.bindings);
        self.autosave.save_settings(&self.settings, &mut self.saves);
        self.poll(Instant::now());
        overlay
    }

    /// A frame with every panel fully open, for a renderer that has seen no earlier one.
    pub fn compose_still(&mut self, screen: &Screen) -> Overlay {
        drop(self.compose(screen));
        self.interface.pass_time(SETTLE_SECONDS);
        self.interface.forget_textures();
        self.compose(screen)
    }

    pub fn build_scene(&mut self, screen: &Screen) {
        let (began, comfort) = (Instant::now(), self.comfort());
        self.current.mode.prefer(&self.settings, comfort);
        if let Some(slot) = self.menus.shown_model() {
            self.own_models.draw(slot, screen.aspect(), &self.current, &mut self.models, &mut self.scene);
        } else if self.menus.is_at_home() {
            self.current.draw_title(self.pacing.title_seconds, screen.aspect(), &mut self.models, &mut self.scene);
        } else {
            self.current.draw(self.pacing.lag(), screen.aspect(), &mut self.scene);
            self.scene.camera.eye += self.pacing.camera_offset();
        }
        if !comfort.flashes {
            comfort::remove_flashes(&mut self.scene);
        }
        self.scene.outlines = self.settings.outlines;
        self.diagnostics.time_section(FrameSection::Scene, began);
    }

    /// Moves on whatever waits for the store or a server. Call it between frames too, so that a paused game sends.
    pub fn poll(&mut self, now: Instant) {
        self.take_results();
        if self.letters.poll(now, self.interface.drawn.lacks_letters.get(), LETTERS.is_here(), &mut self.requests) {
            self.interface.reload_typefaces();
            self.request_redraw();
        }
        let lacks_pictures = self.interface.drawn.lacks_pictures.get();
        if self.plain_letters.poll(now, self.settings.plain_typeface, PLAIN.is_here(), &mut self.requests)
            | self.card_pictures.poll(now, lacks_pictures, HOME.is_here(), &mut self.requests)
        {
            self.request_redraw();
        }
        if self.current.mode.take_late_model(&mut self.models) {
            self.request_redraw();
        }
        self.boards.poll(now, &self.settings, &mut self.saves, &mut self.notices, &mut self.requests);
    }

    /// Gives a picture or a clip that is being made its share of this frame.
    pub fn advance_film(&mut self, gpu: &Gpu, quality: Quality) {
        let Some(outcome) = self.film.as_mut().and_then(|film| film.advance(gpu, quality).transpose()) else { return };
        self.film = None;
        let outcome = outcome.map(|file| self.requests.push(file));
        self.conclude(outcome.map_err(|why| format!("the picture or clip was not made: {why}")));
    }

    /// The clipboard's text goes into the open text box. With none open, it is taken for a link.
    pub fn paste(&mut self, text: &str) {
        match self.controls.context {
            InputContext::Typing => self.controls.paste(text),
            _ if link::resembles(text) => self.open_file(link::NAME, text.as_bytes()),
            // A page is sent a shortcut's text by an event of its own, and answers the game's question with none.
            _ if text.is_empty() => {}
            _ => self.notices.complain("the clipboard holds no link to a run or a mod"),
        }
        self.request_redraw();
    }

    /// For when the player can no longer see or reach the game.
    pub fn interrupt(&mut self) {
        self.controls.release_all();
        self.switcher.interrupt();
        self.pause();
    }

    /// Watches a replay or a link, imports a profile, or adds a mod.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        self.open_file_for(link::Purpose::of(bytes), name, bytes);
    }

    /// The same, whatever a link itself asks to have done with its replay.
    pub fn open_file_for(&mut self, purpose: link::Purpose, name: &str, bytes: &[u8]) {
        let outcome = if format::holds_profile(bytes) {
            self.transfers.import(name.into(), bytes.into(), &mut self.saves);
            Ok(())
        } else if let Some(guest) = guest_in(name, bytes) {
            guest.map(|(guest, keep)| self.add_mod(guest, keep)).map_err(|why| refusal(name, why))
        } else {
            let replay = Replay::read(bytes).map_err(|fault| refusal(name, fault));
            replay.and_then(|replay| self.load(Plan::watch(replay, name, purpose, None)?))
        };
        self.conclude(outcome);
    }

    /// For a picture: its models are worn, and no page opens.
    pub fn use_mod(&mut self, guest: Guest, rules: Option<u32>) {
        self.saves.run(None, move |store| {
            store.add_guest(guest);
            store.refresh_mods(rules);
        });
        self.take_results();
    }

    /// Shows its page once it has been read.
    pub fn add_mod(&mut self, guest: Guest, keep: bool) {
        self.mod_desk.receive(guest, keep, &mut self.saves);
        self.conclude(Ok(()));
    }

    /// Runs the platform's part of a [`Request::SaveFile`] in turn with the saves, and tells the player how it went.
    pub fn write_file(&mut self, write: impl FnOnce() -> Result<String, String> + Send + 'static) {
        self.transfers.write_file(write, &mut self.saves);
        self.conclude(Ok(()));
    }

    pub fn pack_arrived(&mut self, pack: Pack, outcome: Result<(), String>) {
        let outcome = self.switcher.download_ended(pack, outcome);
        self.conclude(outcome);
    }

    pub fn take_answer(&mut self, purpose: Purpose, answer: Answer, now: Instant) {
        let replay = self.boards.take_answer(purpose, answer, now, &mut self.saves, &mut self.notices);
        // The player may have gone back to their own run while a replay came.
        let outcome = match (replay, self.menus.top()) {
            (Some(bytes), Some(Page::Board(board))) => {
                Plan::watch_entry(board, &bytes, self.boards.client.watched_name.clone())
                    .and_then(|plan| self.load(plan))
            }
            _ => Ok(()),
        };
        self.conclude(outcome);
    }

    fn run_ticks(&mut self, seconds: f32) {
        if self.pacing.wait.is_some() && !self.controls.is_playing() {
            // A fight that is under way would be seen to run on the spot.
            let idle_seconds = if self.current.run().has_begun() { 0.0 } else { seconds };
            return self.current.animate(idle_seconds, &mut self.feedback);
        }
        self.pacing.wait = None;
        let is_watching = self.current.is_watching();
        let rate = if is_watching { self.current.viewer.rate() } else { settings::share(self.settings.game_speed) };
        let lived = self.pacing.pass_game_time(seconds * rate);
        while self.pacing.take_tick(&self.current, self.controls.has_fresh_press()) {
            let input = self.controls.take_input();
            self.step(input);
        }
        self.pacing.end_ticks(&self.current, lived);
        self.current.animate(lived, &mut self.feedback);
    }

    /// A turn is taken as soon as it is ordered, so that the next press meets the screen that it leads to.
    fn run_orders(&mut self) {
        let began = Instant::now();
        while self.is_moving()
            && let Some(input) = self.current.mode.next_order()
        {
            self.step(input);
        }
        self.diagnostics.add_time(FrameSection::Rules, began);
    }

    /// Tells the controls what they are for. Called whenever something may have opened or closed.
    pub(super) fn route_input(&mut self) {
        let context = self.menus.top().map_or_else(|| self.current.mode.input_context(), Page::input_context);
        self.controls.set_context(context);
        self.controls.is_held = self.switcher.holds_input();
    }

    pub(super) fn step(&mut self, input: Input) {
        let (milestones, comfort) = (self.current.run().milestones(), self.comfort());
        let speed = self.current.counted_speed(&self.settings);
        self.current.mode.driver_mut().note_speed(speed);
        self.pacing.wait = None;
        self.current.step(input, &mut self.feedback).into_iter().for_each(|split| self.notices.tell(split));
        self.pacing.after_step(&self.current, comfort, &mut self.feedback);
        self.autosave.after_step(milestones, &self.current, &mut self.saves);
    }

    fn handle_commands(&mut self) {
        if self.controls.take_guard_hint() {
            self.notices.tell("Pause for a moment, then press again.".into());
        }
        let was_paused = self.is_paused();
        for index in 0..self.controls.commands.len() {
            self.request_redraw();
            match self.controls.commands[index] {
                Command::Escape | Command::Back | Command::TogglePause
                    if self.switcher.awaited_download().is_some() =>
                {
                    self.act(UiAction::Back)
                }
                command @ (Command::Escape | Command::Back | Command::TogglePause) => {
                    let was_playing = !self.is_paused();
                    self.switcher.cancel();
                    match (command, self.menus.top()) {
                        (Command::TogglePause, Some(_)) | (_, Some(Page::Home)) => self.close_menus(),
                        _ => self.menus.navigate(command, self.controls.context.takes_escape()),
                    }
                    if was_playing && self.is_paused() {
                        self.save_run(SaveReason::Progress);
                    }
                }
                Command::Pause => self.interrupt(),
                Command::Paste if self.controls.context != InputContext::Typing => self.requests.push(Request::Paste),
                Command::Action(action @ (Action::SavePicture | Action::SaveClip)) => {
                    let outcome =
                        self.begin_film(if action == Action::SaveClip { Share::Clip } else { Share::Picture });
                    self.conclude(outcome);
                }
                Command::Fullscreen => self.requests.push(Request::ToggleFullscreen),
                Command::Diagnostics => self.diagnostics.visible ^= true,
                Command::TintCascades => self.scene.diagnostics.tint_cascades ^= true,
                _ => {}
            }
        }
        // The press that closed the pause menu must not also close whatever lies under it.
        if was_paused && !self.is_paused() {
            self.controls.commands.retain(|command| !matches!(command, Command::Escape | Command::Back));
        }
        self.scene.diagnostics.time_passes = self.diagnostics.visible;
    }

    /// If something failed the player is told why, and plays on. What is ready at once takes effect at once.
    pub(super) fn conclude(&mut self, outcome: Result<(), String>) {
        outcome.unwrap_or_else(|why| self.notices.complain(&why));
        self.take_results();
        self.request_redraw();
    }

    pub(super) fn pause(&mut self) {
        self.menus.pause();
        self.save_run(SaveReason::Progress);
        self.request_redraw();
    }

    pub(super) fn save_run(&mut self, reason: SaveReason) {
        self.autosave.save_run(reason, &self.current, &mut self.saves);
    }

    pub(super) fn go_to(&mut self, destination: Destination) {
        self.save_run(SaveReason::Progress);
        self.switcher.go_to(destination, self.boards.today(), &self.current, &mut self.saves);
    }

    pub(super) fn load(&mut self, plan: Plan) -> Result<(), String> {
        self.save_run(SaveReason::Progress);
        self.switcher.load(plan)
    }

    fn take_results(&mut self) {
        let was_busy = self.saves.is_busy();
        self.saves.poll();
        self.current.follow_mods(&self.saves.mods, &mut self.models, |why| self.notices.complain(why));
        self.follow_career();
        match self.switcher.poll(&mut self.requests) {
            Some(Switch::Ready(driver, arrival)) => {
                self.switch_to(driver, arrival).unwrap_or_else(|why| self.notices.complain(&why))
            }
            Some(Switch::Needless) => self.close_menus(),
            Some(Switch::Refused(why)) => self.notices.complain(&why),
            None => {}
        }
        if let Some(id) = self.mod_desk.take_arrival() {
            self.pause();
            self.menus.pages = vec![Page::Pause, Page::Mods, Page::Mod(id)];
        }
        self.show_download();
        self.report_saves();
        self.transfers.poll(&mut self.settings, &mut self.notices, &mut self.requests);
        if was_busy || self.switcher.is_busy() {
            self.request_redraw();
        }
    }

    pub(super) fn follow_career(&mut self) {
        if let Some(notice) = self.awards.follow(&self.current, &self.saves) {
            self.notices.tell(notice);
            self.feedback.play(Cue::Upgrade);
            // What has been announced must outlast a crash, or it would be announced again.
            self.autosave.save_run(SaveReason::Progress, &self.current, &mut self.saves);
        }
    }

    pub(super) fn report_saves(&mut self) {
        while let Some(saved) = self.autosave.take_result() {
            saved.notices.into_iter().for_each(|notice| self.notices.tell(notice.into()));
            if saved
                .daily
                .is_some_and(|(board, id)| self.boards.lacks_name_for(board, id, &self.settings, &self.saves.profile))
            {
                self.notices.tell("To enter this run, open the leaderboard and give a name.".into());
            }
        }
        self.saves.take_notices().into_iter().for_each(|notice| self.notices.warn(notice));
    }

    /// A long wait is spent in the pause menu, which any device can back out of.
    fn show_progress(&mut self) {
        let progress = self.switcher.progress();
        if progress.is_some() {
            self.menus.pause();
        }
        self.notices.set_progress(progress.or_else(|| self.film.as_ref()?.progress()));
    }

    /// The page lies over the pause menu, so that the run behind it stays paused however the wait ends.
    fn show_download(&mut self) {
        self.menus.pages.retain(|page| !matches!(page, Page::Download(_)));
        if let Some(mode) = self.switcher.awaited_download() {
            self.menus.pause();
            self.menus.pages.push(Page::Download(mode.about.title));
        }
    }
}
