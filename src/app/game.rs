//! The whole game short of a window: input goes in, and a scene, an interface and sound cues come out.
//!
//! [`Game`] orders the calls, and each of its parts does one job. No frame waits for the disk or for a whole replay.

use web_time::Instant;

use super::autosave::{Autosave, SaveReason};
use super::awards::Awards;
use super::board_sync::BoardSync;
use super::clock::LONGEST_FRAME_SECONDS;
use super::comfort;
use super::current_run::CurrentRun;
use super::layout::Layers;
use super::letter_fetch::LetterFetch;
use super::menu_stack::MenuStack;
use super::mod_desk::{ModDesk, guest_in};
use super::notices::Notices;
use super::options::Options;
use super::own_models::OwnModels;
use super::pacing::{Pacing, SETTLE_SECONDS};
use super::planner::{Arrival, ArrivalKind, Destination, Plan, Planner, THAT_RUN, listed, refusal};
use super::request::Request;
use super::seek::Seek;
use super::switcher::{RunSwitcher, Switch};
use super::transfers::{self, Share, Transfers};
use crate::action::RunAction;
use crate::assets::{LETTERS, PLAIN, Pack};
use crate::daily::{Answer, Day, Purpose};
use crate::format;
use crate::input::{Command, Controls, Device};
use crate::menus::viewer::Viewer;
use crate::menus::{self, ModAction, Page, UiAction};
use crate::model::{DRAWN_PLAIN, Model};
use crate::modes::{Driver, Mode, ModeInfo, RunSource};
use crate::render::{Models, Overlay, Scene};
use crate::replay::Replay;
use crate::ruleset::Ruleset;
use crate::settings::{self, Comfort, Settings};
use crate::sim::Input;
use crate::sound::{Cue, Mood};
use crate::store::{Guest, Memory, RunId, SaveQueue, SaveStore, Shared};
use crate::ui::diagnostics::{Diagnostics, FrameSection};
use crate::ui::{Canvas, Interface, Screen};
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
    transfers: Transfers,
    mod_desk: ModDesk,
    letters: LetterFetch,
    plain_letters: LetterFetch,
    pacing: Pacing,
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
            letters: LetterFetch::of(LETTERS),
            plain_letters: LetterFetch::of(PLAIN),
            pacing: Pacing::default(),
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
        let is_working = self.switcher.is_busy() || self.saves.is_busy() || self.controls.is_guarding();
        let is_animated = self.is_moving() || self.menus.shown_model().is_some();
        is_animated || is_working || !self.pacing.has_settled() || !self.notices.is_empty()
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
        // Time spent waiting for a run is not part of it.
        if self.is_moving() {
            self.run_ticks(if was_switching { 0.0 } else { seconds });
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
        } else {
            self.current.mode.draw(self.pacing.lag(), screen.aspect(), &mut self.scene);
            self.scene.camera.eye += self.pacing.camera_offset();
        }
        if !comfort.flashes {
            comfort::remove_flashes(&mut self.scene);
        }
        self.scene.outlines = self.settings.outlines;
        self.diagnostics.time_section(FrameSection::Scene, began);
    }

    /// With whatever was clicked or chosen, which is left to the caller.
    pub fn lay_out_interface(&mut self, screen: &Screen) -> (Overlay, Option<UiAction>) {
        self.route_input();
        self.interface.use_plain_typeface(self.settings.plain_typeface && PLAIN.is_here());
        let (began, screen, mut action) = (Instant::now(), self.fitted(screen), None);
        let mut layers = Layers {
            damage_numbers: self.comfort().damage_numbers,
            page: self.menus.top(),
            menu: menus::Context {
                settings: &mut self.settings,
                profile: &self.saves.profile,
                mods: &self.saves.mods,
                career: &self.awards.career,
                unfinished: self.saves.unfinished(),
                today: self.boards.today(),
                boards: &mut self.boards.client,
                draft: &mut self.menus.draft,
                wardrobe: &mut self.own_models.wardrobe,
                capabilities: self.menus.capabilities,
                reduced_motion: self.reduced_motion,
                mode: self.current.run().ruleset(),
                playing: (!self.current.is_watching()).then(|| self.current.handle.get().id),
                cannot_save: self.saves.is_failing(),
                notice: None,
            },
            current: &mut self.current,
            awards: &self.awards.of_this_run,
            notices: &mut self.notices,
            diagnostics: &self.diagnostics,
            loading_opacity: self.pacing.loading_opacity,
        };
        let draw = |canvas: &mut Canvas<'_>| action = layers.show(canvas);
        let overlay = self.interface.frame(&screen, self.scene.camera, &mut self.controls, &mut self.feedback, draw);
        layers.menu.notice.into_iter().for_each(|notice| self.notices.tell(notice));
        self.diagnostics.time_section(FrameSection::Interface, began);
        (overlay, action)
    }

    /// Moves on whatever waits for the store or a server. Call it between frames too, so that a paused game sends.
    pub fn poll(&mut self, now: Instant) {
        self.take_results();
        if self.letters.poll(now, self.interface.drawn.lacks_letters.get(), LETTERS.is_here(), &mut self.requests) {
            self.interface.reload_typefaces();
            self.request_redraw();
        }
        if self.plain_letters.poll(now, self.settings.plain_typeface, PLAIN.is_here(), &mut self.requests) {
            self.request_redraw();
        }
        self.boards.poll(now, &self.settings, &mut self.saves, &mut self.notices, &mut self.requests);
    }

    /// For when the player can no longer see or reach the game.
    pub fn interrupt(&mut self) {
        self.controls.release_all();
        self.switcher.interrupt();
        self.pause();
    }

    /// Watches a replay or a link, imports a profile, or adds a mod.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        let outcome = if format::holds_profile(bytes) {
            self.transfers.import(name.into(), bytes.into(), &mut self.saves);
            Ok(())
        } else if let Some(guest) = guest_in(name, bytes) {
            guest.map(|(guest, keep)| self.add_mod(guest, keep)).map_err(|why| refusal(name, why))
        } else {
            let replay = Replay::read(bytes).map_err(|fault| refusal(name, fault));
            replay.and_then(|replay| self.load(Plan::watch(replay, name, None)?))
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
        let is_watching = self.current.is_watching();
        let rate = if is_watching { self.current.viewer.rate() } else { settings::share(self.settings.game_speed) };
        let lived = self.pacing.pass_game_time(seconds * rate);
        while self.pacing.take_tick(&self.current, self.controls.has_fresh_press()) {
            let input = self.controls.take_input();
            self.step(input);
        }
        self.pacing.end_ticks(&self.current, lived);
        self.current.mode.animate(lived, &mut self.feedback);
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
    fn route_input(&mut self) {
        let context = self.menus.top().map_or_else(|| self.current.mode.input_context(), Page::input_context);
        self.controls.set_context(context);
        self.controls.is_held = self.switcher.holds_input();
    }

    pub(super) fn step(&mut self, input: Input) {
        let (milestones, comfort) = (self.current.run().milestones(), self.comfort());
        let speed = self.current.counted_speed(&self.settings);
        self.current.mode.driver_mut().note_speed(speed);
        self.current.mode.step(input, &mut self.feedback);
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
                    self.menus.navigate(command, self.controls.context.takes_escape());
                    if was_playing && self.is_paused() {
                        self.save_run(SaveReason::Progress);
                    }
                }
                Command::Pause => self.interrupt(),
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

    /// Any choice takes the place of a run that is still on its way.
    pub(super) fn act(&mut self, action: UiAction) {
        if action != UiAction::ToggleFullscreen {
            self.switcher.cancel();
        }
        if action.is_answer() {
            self.controls.note_answer();
        }
        let outcome = self.try_action(action);
        self.conclude(outcome);
    }

    fn try_action(&mut self, action: UiAction) -> Result<(), String> {
        let mode = self.current.run().ruleset();
        match action {
            UiAction::Open(Page::Pause) => self.pause(),
            UiAction::Open(page) => self.open_page(page),
            UiAction::TurnTo(page) => {
                self.menus.back();
                self.open_page(page);
            }
            UiAction::Back => self.menus.back(),
            UiAction::CloseMenus => self.menus.close(),
            UiAction::ShowBoard => {
                self.current.board().into_iter().for_each(|board| self.open_page(Page::Board(board)))
            }
            UiAction::WatchEntry(id) => self.requests.extend(self.boards.client.fetch_replay(id).map(Request::Call)),
            UiAction::Choose(choice) => self.step(Input::choosing(choice)),
            UiAction::NewRun => self.go_to(Destination::NewRun(mode)),
            UiAction::Enter(name) if name == mode.name && self.current.is_own_and_live() => self.menus.close(),
            UiAction::Enter(name) => self.go_to(Destination::Mode(Ruleset::named(name)?)),
            UiAction::EnterDaily(name) => self.go_to(Destination::Daily(Ruleset::named(name)?)),
            UiAction::StopWatching => self.go_to(Destination::LastMode),
            UiAction::Resume(id) => {
                let run = self.saves.unfinished().get(id).map_or_else(|| listed(&self.saves.profile, id), Ok)?;
                self.go_to(Destination::Resume(Ruleset::named(&run.mode)?, id))
            }
            UiAction::Mod(id, action) => {
                self.mod_desk.act(id, action, &mut self.saves, &mut self.requests);
                if let ModAction::Play(mode) = action {
                    self.go_to(Destination::NewRun(Ruleset::named(mode)?));
                }
            }
            UiAction::Do(RunAction::SameSeed, None) if self.current.is_modded() => {
                self.go_to(Destination::SameMods(self.current.driver().replay().into()))
            }
            UiAction::Do(RunAction::SameSeed, Some(id)) if listed(&self.saves.profile, id)?.is_modded() => {
                self.go_to(Destination::SameModsAs(id))
            }
            UiAction::Do(RunAction::SameSeed, None) => {
                self.go_to(Destination::same_seed(&self.current.driver().record())?)
            }
            UiAction::Do(RunAction::SameSeed, Some(id)) => {
                self.go_to(Destination::same_seed(listed(&self.saves.profile, id)?)?)
            }
            UiAction::Do(RunAction::Watch, None) => {
                self.load(Plan::watch(self.current.driver().replay(), THAT_RUN, None)?)?
            }
            UiAction::Do(RunAction::Watch, Some(id)) => self.go_to(Destination::Watch(id)),
            UiAction::Do(RunAction::SaveFile, id) => self.share(id, transfers::as_file)?,
            UiAction::Do(RunAction::CopyLink, id) => self.share(id, transfers::as_link)?,
            UiAction::Seek(step) => {
                self.current.mode.seek(step);
                self.pacing.release_hold();
            }
            UiAction::TakeOver => {
                self.current.take_over()?;
                self.pacing.release_hold();
                self.menus.close();
                self.requests.push(Request::ForgetAddress);
                self.notices.tell("You have the controls. This run is unranked, and earns nothing.".into());
            }
            UiAction::Export => self.transfers.export(&mut self.saves),
            UiAction::Paste => self.requests.push(Request::Paste),
            UiAction::Import => self.requests.push(Request::PickFile),
            UiAction::PickModel(slot) => {
                self.own_models.picking_for = Some(slot);
                self.requests.push(Request::PickFile);
            }
            UiAction::SwapModels(slot) => {
                self.own_models.swap(&mut self.current, &mut self.models);
                self.menus.show_model(if slot == Slot::Hero { Slot::Enemy } else { Slot::Hero });
            }
            UiAction::RemoveModel(slot) => {
                self.set_custom_model(slot, None);
                self.menus.back();
            }
            UiAction::ToggleFullscreen => self.requests.push(Request::ToggleFullscreen),
            UiAction::ToggleView => self.settings.descent_3d ^= true,
            UiAction::Zoom(percent) => self.settings.descent_zoom = percent,
            UiAction::ChooseView { is_3d } => (self.settings.descent_3d, self.settings.ask_view) = (is_3d, false),
            UiAction::Quit => self.requests.push(Request::Quit),
        }
        Ok(())
    }

    /// If something failed the player is told why, and plays on. What is ready at once takes effect at once.
    fn conclude(&mut self, outcome: Result<(), String>) {
        outcome.unwrap_or_else(|why| self.notices.complain(&why));
        self.take_results();
        self.request_redraw();
    }

    fn pause(&mut self) {
        self.menus.pause();
        self.save_run(SaveReason::Progress);
        self.request_redraw();
    }

    fn save_run(&mut self, reason: SaveReason) {
        self.autosave.save_run(reason, &self.current, &mut self.saves);
    }

    fn open_page(&mut self, page: Page) {
        if matches!(page, Page::History | Page::Progress | Page::Daily | Page::Board(_)) {
            self.saves.run(None, SaveStore::refresh);
        }
        if page == Page::Mods {
            self.saves.run(None, |store| drop(store.reread_mods()));
        }
        if matches!(page, Page::Daily | Page::Board(_)) {
            self.boards.client.refresh();
        }
        self.menus.open(page, &mut self.settings);
    }

    /// A run of History, or else the one on screen.
    fn share(&mut self, id: Option<RunId>, share: Share) -> Result<(), String> {
        match id {
            Some(id) => self.transfers.share(id, share, &mut self.saves),
            None => self.requests.push(share(&self.current.driver().replay())?),
        }
        Ok(())
    }

    pub(super) fn go_to(&mut self, destination: Destination) {
        self.save_run(SaveReason::Progress);
        self.switcher.go_to(destination, self.boards.today(), &self.current, &mut self.saves);
    }

    fn load(&mut self, plan: Plan) -> Result<(), String> {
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
            Some(Switch::Needless) => self.menus.close(),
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

    fn follow_career(&mut self) {
        if let Some(notice) = self.awards.follow(&self.current, &self.saves) {
            self.notices.tell(notice);
            self.feedback.play(Cue::Upgrade);
            // What has been announced must outlast a crash, or it would be announced again.
            self.autosave.save_run(SaveReason::Progress, &self.current, &mut self.saves);
        }
    }

    fn report_saves(&mut self) {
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
        self.notices.set_progress(progress);
    }

    /// The page lies over the pause menu, so that the run behind it stays paused however the wait ends.
    fn show_download(&mut self) {
        self.menus.pages.retain(|page| !matches!(page, Page::Download(_)));
        if let Some(mode) = self.switcher.awaited_download() {
            self.menus.pause();
            self.menus.pages.push(Page::Download(mode.about.title));
        }
    }

    /// Says where to find the run that was last played, if that is unfinished and is not the one on screen.
    fn point_to_left_run(&mut self) {
        let (id, unfinished) = (self.current.handle.get().id, self.saves.unfinished());
        if let Some((left, record)) = unfinished.left_for(id, self.current.run().ruleset().name)
            && self.current.is_played()
            && unfinished.get(id).is_none_or(|shown| shown.played_at <= record.played_at)
        {
            self.notices.tell(menus::left_run_notice(left, record, unfinished.profile));
        }
    }

    fn switch_to(&mut self, driver: Box<dyn Driver>, arrival: Arrival) -> Result<(), String> {
        // A Daily may be only looked at, so it takes the slot once it is played and no sooner.
        let is_new_daily = arrival.kind == ArrivalKind::New && arrival.handle.daily.is_some();
        if arrival.kind == ArrivalKind::New
            && !is_new_daily
            && self.current.is_of(driver.run().ruleset())
            && self.current.is_own_and_live()
        {
            self.save_run(SaveReason::Leaving);
            self.report_saves();
        }
        self.current.replace(driver, &mut self.models)?;
        self.requests.extend((!self.current.is_watching()).then_some(Request::ForgetAddress));
        self.arrive(arrival);
        if is_new_daily {
            self.point_to_left_run();
        }
        Ok(())
    }

    fn arrive(&mut self, Arrival { kind, handle, is_paused, is_chosen_mode }: Arrival) {
        (self.current.handle, self.current.viewer) = (Shared::new(handle), Viewer::new());
        self.pacing.release_hold();
        self.menus.close();
        self.notices.forget_old_news();
        self.awards = Awards::new(kind != ArrivalKind::New);
        self.follow_career();
        match kind {
            ArrivalKind::New => {
                self.current.daily_notice(&self.settings).into_iter().for_each(|text| self.notices.tell(text))
            }
            ArrivalKind::Restored if self.current.is_own_and_live() => self.save_run(SaveReason::Restored),
            ArrivalKind::Watched(player) => self.current.viewer.player = player,
            ArrivalKind::Resumed | ArrivalKind::Restored => {}
        }
        if is_chosen_mode {
            let mode = self.current.run().ruleset().name;
            self.saves.run(None, |store| store.note_mode(mode));
        }
        if is_paused {
            self.pause();
        }
        self.request_redraw();
    }
}
