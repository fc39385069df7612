//! The winit loop: opens the window, gets a device and gets another if it is lost, and passes events to the game.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::{TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::{Window, WindowId};

use super::graphics::{Connection, Graphics, screen_of};
use super::reader_link::ReaderLink;
use super::session::Session;
use super::window_input::WindowInput;
use super::{Options, Request};
use crate::assets::Pack;
use crate::daily::{Answer, Purpose};
use crate::input::Controls;
use crate::platform::{self, LoadedModel, OpenedFile, Visibility};
use crate::render::{GpuError, Models, Preset, Quality, Rejection, Scene};
use crate::store::Guest;
use crate::ui::{Interface, loading};
use crate::view::{Feedback, Slot};

/// How often a game that is not drawing wakes to ask the gamepads and keep the sound going.
const IDLE_POLL: Duration = Duration::from_millis(50);
/// A driver takes a while to come back from a reset.
const RECONNECT_PAUSE: Duration = Duration::from_secs(1);
const MAX_RECONNECTS: u32 = 15;

/// What reaches the loop from outside the window.
pub enum Message {
    Connected(Result<Connection, GpuError>),
    Dropped(Box<LoadedModel>),
    Mod {
        guest: Guest,
        keep: bool,
    },
    /// A replay, a link, a profile or a packed mod, by its name.
    Opened(String, Vec<u8>),
    Fetched(Pack, Result<(), String>),
    Answered(Purpose, Answer),
    /// The clipboard's text.
    Pasted(String),
    /// How a request went, for the player.
    Outcome(Result<String, String>),
    /// The player has left fullscreen, or the like, with no event that the window would tell of.
    #[cfg(target_arch = "wasm32")]
    Interrupted,
    /// What a key types on the player's layout.
    #[cfg(target_arch = "wasm32")]
    KeyTypes(winit::keyboard::KeyCode, char),
    /// The system wants the program to end.
    Quit,
}

impl From<OpenedFile> for Message {
    fn from(file: OpenedFile) -> Self {
        match file {
            OpenedFile::Model(model) => Self::Dropped(model),
            OpenedFile::Mod(guest) => Self::Mod { guest, keep: false },
            OpenedFile::Record(name, bytes) => Self::Opened(name, bytes),
            OpenedFile::Failed(why) => Self::Outcome(Err(why)),
        }
    }
}

enum GpuState {
    /// No device, and the time to ask for one.
    Down(Instant),
    Connecting,
    Up(Box<Graphics>),
}

pub struct App {
    options: Options,
    custom_models: Vec<(Slot, LoadedModel)>,
    proxy: EventLoopProxy<Message>,
    window: Option<Arc<Window>>,
    gpu: GpuState,
    failed_reconnects: u32,
    /// The last device worked until it was lost, so another is worth waiting for.
    was_reset: bool,
    /// The adapters that gave a device and then could not draw with it.
    rejected: Vec<Rejection>,
    session: Option<Session>,
    input: WindowInput,
    reader: Option<ReaderLink>,
    /// Unknown until the system says, which under no window manager is never.
    focused: Option<bool>,
    visibility: Visibility,
    /// As the last frame found the window.
    fullscreen: bool,
    /// The last frame found nothing to draw to.
    had_no_surface: bool,
    pub failure: Option<String>,
}

impl App {
    pub fn new(options: Options, custom_models: Vec<(Slot, LoadedModel)>, proxy: EventLoopProxy<Message>) -> Self {
        Self {
            options,
            custom_models,
            proxy,
            window: None,
            gpu: GpuState::Down(Instant::now()),
            failed_reconnects: 0,
            was_reset: false,
            rejected: Vec::new(),
            session: None,
            input: WindowInput::default(),
            reader: None,
            focused: None,
            visibility: Visibility::default(),
            fullscreen: false,
            had_no_surface: false,
            failure: None,
        }
    }

    /// Saves and ends the game, from any thread.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn quitter(&self) -> impl FnOnce() + Send + use<> {
        let proxy = self.proxy.clone();
        move || _ = proxy.send_event(Message::Quit)
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, why: String) {
        platform::report_failure(&why);
        self.failure = Some(why);
        event_loop.exit();
    }

    fn connect(&mut self, window: Arc<Window>) {
        self.gpu = GpuState::Connecting;
        let (proxy, rejected) = (self.proxy.clone(), self.rejected.clone());
        platform::spawn(
            async move { _ = proxy.send_event(Message::Connected(Connection::open(window, &rejected).await)) },
        );
    }

    fn connected(&mut self, window: &Window, connection: Connection) -> Result<(), String> {
        let hardware_preset = if platform::is_handheld() { Preset::Medium } else { Preset::High };
        let first_preset = if connection.gpu.is_software() { Preset::Low } else { hardware_preset };
        let first_quality = Quality::new(first_preset);
        let mut graphics = Graphics::new(connection, self.session.as_ref().map_or(first_quality, Session::quality));
        match &mut self.session {
            Some(session) => {
                session.game.interface.forget_textures();
                session.game.request_redraw();
            }
            None => {
                show_loading(&mut graphics, window);
                let mut session = Session::new(&self.options, first_preset)?;
                self.custom_models
                    .drain(..)
                    .for_each(|(slot, custom_model)| session.use_model(Some(slot), custom_model));
                session.game.settings.fullscreen &= platform::FULLSCREEN_NEEDS_NO_GESTURE;
                if session.game.settings.fullscreen {
                    platform::toggle_fullscreen(window);
                }
                self.session = Some(session);
                self.learn_layout(window);
                self.focus_changed(self.visibility.is_hidden() || self.focused == Some(false));
            }
        }
        (self.gpu, self.failed_reconnects) = (GpuState::Up(Box::new(graphics)), 0);
        Ok(())
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop, window: &Window) {
        let (GpuState::Up(graphics), Some(session)) = (&mut self.gpu, &mut self.session) else { return };
        session.poll_gamepads(self.focused != Some(false) || !session.game.is_paused());
        let screen = screen_of(window);
        if screen.is_none() {
            session.interrupt();
        }
        let drawn = screen.is_some_and(|screen| {
            !graphics.is_lost() && session.frame(graphics, &screen, || window.pre_present_notify())
        });
        self.had_no_surface = !drawn;
        if drawn {
            platform::frame_shown(session.frames, || session.status());
        }
        if let Some((reader, screen)) = self.reader.as_mut().zip(screen) {
            reader.present(&mut session.game, window, &screen);
        }
        // The setting follows the window, which the system and F11 change too.
        let fullscreen = platform::is_fullscreen(window);
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            session.game.settings.fullscreen = fullscreen;
        }
        self.handle_requests(event_loop, window);
    }

    fn handle_requests(&mut self, event_loop: &ActiveEventLoop, window: &Window) {
        let Some(session) = &mut self.session else { return };
        for request in std::mem::take(&mut session.game.requests) {
            let proxy = self.proxy.clone();
            let reply = move |message: Message| _ = proxy.send_event(message);
            match request {
                Request::ToggleFullscreen => platform::toggle_fullscreen(window),
                Request::CopyLink(fragment) => {
                    report_copy(platform::copy_link(&session.game.settings, &fragment), "link.txt", session)
                }
                Request::CopyText(text) => report_copy(platform::copy_text(&text), "copied.txt", session),
                Request::SaveFile { name, bytes } => {
                    session.game.write_file(move || platform::save_file(&name, &bytes))
                }
                Request::Fetch(pack) => {
                    platform::spawn(async move { reply(Message::Fetched(pack, pack.fetch().await)) })
                }
                Request::FetchQuietly(pack) => {
                    platform::spawn(async move { pack.fetch().await.unwrap_or_else(|why| log::info!("{why}")) })
                }
                Request::Call(call) => {
                    platform::call(call, move |purpose, answer| reply(Message::Answered(purpose, answer)))
                }
                Request::PickFile => platform::pick_file(move |file| reply(file.into())),
                Request::Paste => platform::read_clipboard(move |text| {
                    reply(text.map_or_else(|why| Message::Outcome(Err(why)), Message::Pasted))
                }),
                Request::ForgetAddress => platform::forget_address(),
                Request::Quit => event_loop.exit(),
            }
        }
    }

    /// Again at each gain of focus, since it may have been changed elsewhere.
    fn learn_layout(&mut self, window: &Window) {
        let Some(session) = &mut self.session else { return };
        for (code, letter) in platform::keyboard_layout(window) {
            session.game.controls.learn_key(code, letter);
        }
    }

    fn update_visibility(&mut self, update: impl FnOnce(&mut Visibility)) {
        let was_hidden = self.visibility.is_hidden();
        update(&mut self.visibility);
        let hidden = self.visibility.is_hidden();
        if hidden != was_hidden {
            log::debug!("the window is {}", if hidden { "hidden" } else { "shown" });
            // Whatever a pad did meanwhile was meant for another program.
            self.session.iter_mut().for_each(|session| session.poll_gamepads(false));
            self.focus_changed(hidden);
        }
    }

    fn focus_changed(&mut self, lost: bool) {
        if let Some(session) = &mut self.session {
            session.mixer.set_hidden(self.visibility.is_hidden());
            session.game.request_redraw();
            if lost {
                session.interrupt();
            }
        }
    }
}

impl ApplicationHandler<Message> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            match event_loop.create_window(platform::window_attributes()) {
                Ok(window) => {
                    self.reader = Some(ReaderLink::attach(event_loop, &window));
                    self.window = Some(Arc::new(window));
                }
                Err(error) => self.fail(event_loop, format!("the window would not open: {error}")),
            }
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        let Some(window) = self.window.clone() else { return };
        match (message, &mut self.session) {
            (Message::Quit, _) => event_loop.exit(),
            (Message::Connected(Ok(connection)), _) => {
                if let Err(why) = self.connected(&window, connection) {
                    self.fail(event_loop, why);
                }
            }
            #[cfg(target_arch = "wasm32")]
            (Message::Interrupted, _) => self.focus_changed(true),
            (Message::Connected(Err(_)), _) if self.was_reset && self.failed_reconnects < MAX_RECONNECTS => {
                self.failed_reconnects += 1;
                self.gpu = GpuState::Down(Instant::now() + RECONNECT_PAUSE);
            }
            (Message::Connected(Err(error)), _) => self.fail(event_loop, error.to_string()),
            // The rest are for the game.
            (_, None) => {}
            (Message::Dropped(custom_model), Some(session)) => session.use_model(None, *custom_model),
            (Message::Mod { guest, keep }, Some(session)) => session.game.add_mod(guest, keep),
            (Message::Opened(name, bytes), Some(session)) => session.open_file(&name, &bytes),
            (Message::Fetched(pack, outcome), Some(session)) => session.game.pack_arrived(pack, outcome),
            (Message::Answered(purpose, answer), Some(session)) => {
                session.game.take_answer(purpose, answer, Instant::now())
            }
            (Message::Pasted(text), Some(session)) => session.game.paste(&text),
            (Message::Outcome(Ok(text)), Some(session)) => session.game.notices.tell(text),
            (Message::Outcome(Err(why)), Some(session)) => session.game.notices.complain(&why),
            #[cfg(target_arch = "wasm32")]
            (Message::KeyTypes(code, letter), Some(session)) => {
                session.game.controls.learn_key(code, letter);
                session.game.request_redraw();
            }
        }
    }

    /// A browser says this as its page is left.
    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.focus_changed(true);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        let Some(Session { game, .. }) = &mut self.session else { return };
        game.save_and_wait();
        for request in std::mem::take(&mut game.requests) {
            if let Request::SaveFile { name, bytes } = request {
                platform::save_file(&name, &bytes)
                    .map_or_else(|why| log::warn!("{why}"), |saved| log::info!("{saved}"));
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = self.window.clone() else { return };
        self.reader.iter_mut().for_each(|reader| reader.note_event(&window, &event));
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                self.visibility.note_redraw();
                self.redraw(event_loop, &window);
            }
            WindowEvent::Focused(focused) => {
                // Some systems announce a new window as unfocused, and that is no reason to pause.
                let lost = !focused && self.focused == Some(true);
                self.focused = (focused || self.focused.is_some()).then_some(focused);
                if focused {
                    self.update_visibility(Visibility::note_focus);
                    self.learn_layout(&window);
                }
                self.focus_changed(lost);
            }
            WindowEvent::Occluded(occluded) => self.update_visibility(|visibility| visibility.occluded = occluded),
            #[cfg(not(target_arch = "wasm32"))]
            WindowEvent::DroppedFile(path) => {
                let proxy = self.proxy.clone();
                std::thread::spawn(move || {
                    if !platform::files::is_companion(&path) {
                        _ = proxy.send_event(platform::mod_files::open_dropped(&path).into());
                    }
                });
            }
            event => {
                let is_gesture = cfg!(target_arch = "wasm32") && is_gesture(&event);
                let Some(session) = &mut self.session else { return };
                if self.input.take(event, &window, session) {
                    let is_in_menu = session.game.controls.context.is_menu();
                    self.focus_changed(false);
                    // Safari opens a file picker or the clipboard only from within the event, so a menu acts now.
                    if is_gesture && is_in_menu {
                        self.redraw(event_loop, &window);
                    }
                }
            }
        }
    }

    /// Decides when to wake next: at the display's pace in play, and seldom when paused or hidden.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(window) = self.window.clone() else { return };
        match &self.gpu {
            GpuState::Up(graphics) if graphics.is_lost() => {
                let rejection = graphics.rejection();
                match &rejection {
                    Some(Rejection { name, cause }) => log::warn!("the graphics adapter \"{name}\" failed: {cause}"),
                    None => log::warn!("the graphics device was lost; getting another"),
                }
                self.was_reset = rejection.is_none();
                self.rejected.extend(rejection);
                self.gpu = GpuState::Down(Instant::now());
                self.focus_changed(true);
            }
            GpuState::Down(due) if *due <= Instant::now() => self.connect(window.clone()),
            _ => {}
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(Instant::now() + IDLE_POLL));
        if self.focused != Some(true) {
            self.update_visibility(|visibility| {
                visibility.check(Instant::now(), || platform::is_put_away(&window), || window.request_redraw())
            });
        }
        let (Some(session), GpuState::Up(_)) = (&mut self.session, &self.gpu) else { return };
        if self.reader.as_mut().is_some_and(|reader| reader.poll(&mut session.game)) {
            session.mixer.wake();
        }
        let hidden = self.visibility.is_hidden();
        // No event tells that a window is no longer put away, so that one goes on polling.
        if self.visibility.occluded {
            event_loop.set_control_flow(ControlFlow::Wait);
        } else if !hidden && !session.needs_frames() {
            session.poll_gamepads(self.focused != Some(false));
            session.play_feedback();
            session.check_screen(screen_of(&window));
            session.game.poll(Instant::now());
        }
        // After a frame with nothing to draw to, the next try waits for the poll instead of spinning.
        if !hidden && session.needs_frames() && !std::mem::take(&mut self.had_no_surface) {
            window.request_redraw();
        }
        self.handle_requests(event_loop, &window);
    }
}

/// What could not be copied is saved under this name.
fn report_copy(outcome: Result<Option<String>, String>, name: &'static str, session: &mut Session) {
    match outcome {
        Ok(notice) => notice.into_iter().for_each(|notice| session.game.notices.tell(notice)),
        Err(text) => session.game.write_file(move || {
            platform::save_file(name, text.as_bytes()).map(|saved| format!("There is no clipboard. {saved}"))
        }),
    }
}

/// Whether a browser counts this as the player asking for something.
fn is_gesture(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput { event, .. } => event.state.is_pressed() && !event.repeat,
        WindowEvent::MouseInput { .. } => true,
        WindowEvent::Touch(touch) => touch.phase == TouchPhase::Ended,
        _ => false,
    }
}

fn show_loading(graphics: &mut Graphics, window: &Window) {
    let Some(screen) = screen_of(window).filter(|_| platform::DRAWS_LOADING_OVERLAY) else { return };
    let Some(frame) = graphics.acquire(screen.pixels) else { return };
    let scene = Scene::default();
    let overlay =
        Interface::new().frame(&screen, scene.camera, &mut Controls::default(), &mut Feedback::new(), |canvas| {
            loading::show(canvas, 1.0)
        });
    graphics.draw(&frame, &scene, &Models::default(), overlay);
    graphics.present(frame);
}
