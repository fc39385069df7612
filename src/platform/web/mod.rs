//! The browser. The page's shell, in `assets/web/`, does only what must happen before or outside the canvas.

mod decoders;
mod screen_reader;
mod storage;

pub use decoders::load_model;
pub use screen_reader::ScreenReader;

use std::borrow::Cow;

use glam::Vec2;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::{Window, WindowAttributes};

use super::{OpenedFile, Viewport};
use crate::daily::{ANSWER_TIMEOUT, Answer, Call, MAX_ANSWER_BYTES, Purpose, Reply};
use crate::settings::Settings;

pub const SOUND_NEEDS_NO_GESTURE: bool = false;
pub const FULLSCREEN_NEEDS_NO_GESTURE: bool = false;
/// The page shows its own from the start.
pub const DRAWS_LOADING_OVERLAY: bool = false;
pub const CAN_SET_VSYNC: bool = false;
pub const CAN_QUIT: bool = false;
pub const HAS_ADDRESS: bool = true;

#[wasm_bindgen(js_namespace = shell)]
extern "C" {
    pub fn canvas() -> HtmlCanvasElement;
    /// The canvas's width and height, the pixel ratio, then the four insets.
    fn measure() -> Vec<f32>;
    #[wasm_bindgen(js_name = isHandheld)]
    pub fn is_handheld() -> bool;
    #[wasm_bindgen(js_name = canFullscreen)]
    pub fn can_fullscreen() -> bool;
    #[wasm_bindgen(js_name = toggleFullscreen)]
    fn toggle_page_fullscreen();
    #[wasm_bindgen(js_name = isFullscreen)]
    fn page_is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = forgetAddress)]
    pub fn forget_address();
    /// These three answer later, through the exports of `launch`.
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_page_link(fragment: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_page_text(text: &str);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_page_file();
    /// Fails with the cause as text.
    #[wasm_bindgen(js_name = fetchPack)]
    fn fetch_page_pack(pack: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = hasPack)]
    pub fn has_pack(pack: &str) -> bool;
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
    /// Gives the text, or fails with the cause as text.
    #[wasm_bindgen(js_name = readClipboard)]
    fn read_page_clipboard() -> js_sys::Promise;
    fn download(name: &str, bytes: &[u8]);
    fn ready();
    #[wasm_bindgen(js_name = wantsStatus)]
    fn wants_status() -> bool;
    #[wasm_bindgen(js_name = setStatus)]
    fn set_status(json: &str);
    fn fail(why: &str);
    /// Offers to play without that parameter.
    #[wasm_bindgen(js_name = refuseAddress)]
    pub fn refuse_address(why: &str, key: &str);
    /// Asks the browser not to clear the page's storage, and warns if it will not promise that.
    #[wasm_bindgen(js_name = keepStorage)]
    fn keep_storage(has_ended_a_run: bool);
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// The shell blocks the browser's gestures itself, since winit would block reload and the developer tools too.
pub fn window_attributes() -> WindowAttributes {
    Window::default_attributes().with_title("Ashen Delve").with_canvas(Some(canvas())).with_prevent_default(false)
}

/// Measured each frame, because winit's size lags a change of zoom and is wrong under device emulation.
pub fn viewport(_window: &Window) -> Option<Viewport> {
    let [width, height, pixel_ratio, insets @ ..] = <[f32; 7]>::try_from(measure()).ok()?;
    Some(Viewport { logical: Vec2::new(width, height), pixel_ratio, insets })
}

pub fn packed_file(pack: &str, name: &str) -> Option<Cow<'static, [u8]>> {
    page_packed_file(pack, name).map(Cow::Owned)
}

pub async fn fetch_pack(pack: &str) -> Result<(), String> {
    fetch_named(pack, "that mode").await
}

async fn fetch_named(pack: &str, name: &str) -> Result<(), String> {
    let fetched = wasm_bindgen_futures::JsFuture::from(fetch_page_pack(pack)).await;
    fetched.map(drop).map_err(|cause| {
        let cause = cause.as_string().unwrap_or_default();
        format!("{name} did not download: {cause}; check your connection, then try again")
    })
}

pub fn call(call: Call, reply: impl FnOnce(Purpose, Answer) + 'static) {
    let promise = call_from_page(&call.url, call.token, call.body, ANSWER_TIMEOUT.as_millis() as f64, MAX_ANSWER_BYTES);
    spawn(async move {
        let answer = wasm_bindgen_futures::JsFuture::from(promise).await.map(|parts| {
            let parts = js_sys::Array::from(&parts);
            Reply {
                status: parts.get(0).as_f64().unwrap_or(0.0) as u16,
                body: js_sys::Uint8Array::new(&parts.get(1)).to_vec(),
            }
        });
        reply(call.purpose, answer.map_err(|why| why.as_string().unwrap_or_default()));
    });
}

pub fn storage() -> storage::LocalStorage {
    storage::LocalStorage
}

/// A page's links lead to the page itself, which says later how the copying went.
pub fn copy_link(_settings: &Settings, fragment: &str) -> Result<Option<String>, String> {
    copy_page_link(fragment);
    Ok(None)
}

pub fn copy_text(text: &str) -> Result<Option<String>, String> {
    copy_page_text(text);
    Ok(None)
}

pub fn read_clipboard(reply: impl FnOnce(Result<String, String>) + 'static) {
    let reading = wasm_bindgen_futures::JsFuture::from(read_page_clipboard());
    let text = |value: JsValue| value.as_string().unwrap_or_default();
    spawn(async move { reply(reading.await.map(text).map_err(text)) });
}

pub fn save_file(name: &str, bytes: &[u8]) -> Result<String, String> {
    download(name, bytes);
    Ok(format!("Downloading {name}"))
}

pub fn pick_file(_reply: impl FnOnce(OpenedFile)) {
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
