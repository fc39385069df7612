//! The browser. The page's shell, in `assets/web/`, does only what must happen before or outside the canvas.

mod address;
mod exports;
mod storage;

use std::borrow::Cow;
use std::cell::RefCell;

use glam::Vec2;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;
use winit::event_loop::{EventLoop, EventLoopProxy};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

use crate::app::{App, Message};
use crate::assets::Pack;
use crate::daily::{Call, MAX_ANSWER_BYTES, PATIENCE, Reply};
use crate::input::Device;
use crate::menus::Abilities;
use crate::modes::MODES;
use crate::render::Preset;
use crate::store::{Profile, Storage};
use crate::ui::Screen;

pub const SOUND_NEEDS_NO_GESTURE: bool = false;
pub const FULLSCREEN_NEEDS_NO_GESTURE: bool = false;
/// The page shows its own from the start.
pub const DRAWS_LOADING_OVERLAY: bool = false;

thread_local! {
    /// How the page's events reach the loop.
    static PROXY: RefCell<Option<EventLoopProxy<Message>>> = const { RefCell::new(None) };
}

#[wasm_bindgen(js_namespace = shell)]
extern "C" {
    fn canvas() -> HtmlCanvasElement;
    /// The canvas's width and height, the pixel ratio, then the four insets.
    fn measure() -> Vec<f32>;
    #[wasm_bindgen(js_name = isHandheld)]
    fn is_handheld() -> bool;
    #[wasm_bindgen(js_name = canFullscreen)]
    fn can_fullscreen() -> bool;
    #[wasm_bindgen(js_name = toggleFullscreen)]
    fn toggle_page_fullscreen();
    #[wasm_bindgen(js_name = isFullscreen)]
    fn page_is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = forgetAddress)]
    pub fn forget_address();
    /// These two answer later, through the exports.
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_page_link(fragment: &str);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_page_file();
    #[wasm_bindgen(js_name = fetchPack)]
    fn fetch_page_pack(pack: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = hasPack)]
    fn page_has_pack(pack: &str) -> bool;
    #[wasm_bindgen(js_name = packedFile)]
    fn page_packed_file(pack: &str, name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = hostsServer)]
    pub fn hosts_server() -> Option<String>;
    /// Gives the status and the body, or fails with the cause as text.
    #[wasm_bindgen(js_name = call)]
    fn call_from_page(
        url: &str,
        token: Option<String>,
        body: Option<String>,
        patience_ms: f64,
        max_bytes: usize,
    ) -> js_sys::Promise;
    fn download(name: &str, bytes: &[u8]);
    fn ready();
    #[wasm_bindgen(js_name = wantsStatus)]
    fn wants_status() -> bool;
    #[wasm_bindgen(js_name = setStatus)]
    fn set_status(json: &str);
    fn fail(why: &str);
}

/// Libraries warn of things that are fine here, such as a pad that the browser has already mapped.
struct OwnWarnings;

impl log::Log for OwnWarnings {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with(env!("CARGO_CRATE_NAME")) || metadata.level() == log::Level::Error
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) {
            console_log::log(record);
        }
    }

    fn flush(&self) {}
}

/// Sends Rust's logs and panics to the console. The shell then calls one of the exports.
pub fn set_up_page() {
    _ = log::set_logger(&OwnWarnings);
    log::set_max_level(log::LevelFilter::Warn);
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        fail("the game stopped on an internal error");
    }));
}

async fn play(query: &str, fragment: &str) -> Result<(), String> {
    let mut options = address::options(query, fragment)?;
    let profile =
        storage().read(crate::store::PROFILE).ok().flatten().and_then(|bytes| Profile::from_bytes(&bytes).ok());
    if let Some(pack) = options.first_mode(&profile.unwrap_or_default())?.pack {
        match fetch_pack(pack).await {
            // The mode last played cannot be had, but the first can.
            Err(_) if options.mode.is_none() => options.mode = Some(MODES[0]),
            outcome => outcome?,
        }
    }
    let event_loop = EventLoop::with_user_event().build().map_err(|error| error.to_string())?;
    PROXY.set(Some(event_loop.create_proxy()));
    let app = App::new(options, Vec::new(), event_loop.create_proxy());
    event_loop.spawn_app(app);
    Ok(())
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// The shell blocks the browser's gestures itself, since winit would block reload and the developer tools too.
pub fn window_attributes() -> WindowAttributes {
    Window::default_attributes().with_title("Ashen Delve").with_canvas(Some(canvas())).with_prevent_default(false)
}

/// Measured each frame, because winit's size lags a change of zoom and is wrong under device emulation.
pub fn screen(_window: &Window) -> Option<Screen> {
    let [width, height, ratio, insets @ ..] = <[f32; 7]>::try_from(measure()).ok()?;
    super::fitted_screen(Vec2::new(width, height), ratio, insets)
}

pub fn first_preset() -> Preset {
    if is_handheld() { Preset::Medium } else { Preset::High }
}

pub fn has_pack(pack: Pack) -> bool {
    page_has_pack(pack.0)
}

pub fn packed_file(pack: Pack, name: &str) -> Option<Cow<'static, [u8]>> {
    page_packed_file(pack.0, name).map(Cow::Owned)
}

pub async fn fetch_pack(pack: Pack) -> Result<(), String> {
    let fetched = wasm_bindgen_futures::JsFuture::from(fetch_page_pack(pack.0)).await;
    fetched.map(drop).map_err(|_| "that mode did not download; check your connection, then try again".into())
}

pub fn call(call: Call, reply: impl Fn(Message) + 'static) {
    let promise = call_from_page(&call.url, call.token, call.body, PATIENCE.as_millis() as f64, MAX_ANSWER_BYTES);
    spawn(async move {
        let answer = wasm_bindgen_futures::JsFuture::from(promise).await.map(|parts| {
            let parts = js_sys::Array::from(&parts);
            Reply {
                status: parts.get(0).as_f64().unwrap_or(0.0) as u16,
                body: js_sys::Uint8Array::new(&parts.get(1)).to_vec(),
            }
        });
        reply(Message::Answered(call.purpose, answer.map_err(|why| why.as_string().unwrap_or_default())));
    });
}

pub fn storage() -> storage::LocalStorage {
    storage::LocalStorage
}

/// What prompts name until something has been pressed.
pub fn first_device() -> Device {
    if is_handheld() { Device::Touch } else { Device::Keyboard }
}

pub fn abilities() -> Abilities {
    Abilities { fullscreen: can_fullscreen(), vsync: false, quit: false, has_address: true }
}

/// A page's links lead to the page itself.
pub fn copy_link(_address: &str, fragment: &str, _reply: impl Fn(Message)) {
    copy_page_link(fragment);
}

pub fn save_file(name: &str, bytes: &[u8]) -> Result<String, String> {
    download(name, bytes);
    Ok(format!("Downloading {name}"))
}

pub fn pick_file(_reply: impl Fn(Message)) {
    pick_page_file();
}

pub fn is_fullscreen(_window: &Window) -> bool {
    page_is_fullscreen()
}

pub fn toggle_fullscreen(_window: &Window) {
    toggle_page_fullscreen();
}

pub fn frame_shown(frames: u64, status: impl FnOnce() -> serde_json::Value) {
    if frames == 1 {
        ready();
    }
    if wants_status() {
        set_status(&status().to_string());
    }
}

pub fn report_failure(why: &str) {
    fail(why);
}
