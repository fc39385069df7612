//! The desktop.

use std::borrow::Cow;

use glam::Vec2;
use include_dir::{Dir, include_dir};
use winit::dpi::LogicalSize;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::Viewport;
use super::folder::Folder;
use crate::model::{Companions, Model, Trim};

const ICON: &[u8] = include_bytes!("../../assets/web/icon-192.png");

pub const SOUND_NEEDS_NO_GESTURE: bool = true;
pub const FULLSCREEN_NEEDS_NO_GESTURE: bool = true;
pub const DRAWS_LOADING_OVERLAY: bool = true;
pub const CAN_SET_VSYNC: bool = true;
pub const CAN_QUIT: bool = true;
pub const HAS_ADDRESS: bool = false;

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    pollster::block_on(task);
}

/// The window is hidden until a [`ScreenReader`](super::ScreenReader) is attached to it.
pub fn window_attributes() -> WindowAttributes {
    Window::default_attributes()
        .with_visible(false)
        .with_title("Ashen Delve")
        .with_window_icon(icon())
        .with_inner_size(LogicalSize::new(1280, 720))
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(ICON).ok()?.into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}

pub fn viewport(window: &Window) -> Option<Viewport> {
    let (size, pixel_ratio) = (window.inner_size(), window.scale_factor() as f32);
    Some(Viewport {
        logical: Vec2::new(size.width as f32, size.height as f32) / pixel_ratio,
        pixel_ratio,
        insets: [0.0; 4],
    })
}

pub fn has_pack(_pack: &str) -> bool {
    true
}

pub fn packed_file(pack: &str, name: &str) -> Option<Cow<'static, [u8]>> {
    static PACKS: [(&str, Dir<'_>); 5] = [
        ("sorrow", include_dir!("$CARGO_MANIFEST_DIR/assets/models/sorrow")),
        ("descent", include_dir!("$CARGO_MANIFEST_DIR/assets/models/descent")),
        ("home", include_dir!("$CARGO_MANIFEST_DIR/assets/pictures/home")),
        ("letters", include_dir!("$CARGO_MANIFEST_DIR/assets/fonts/letters")),
        ("plain", include_dir!("$CARGO_MANIFEST_DIR/assets/fonts/plain")),
    ];
    Some(PACKS.iter().find(|(known, _)| *known == pack)?.1.get_file(name)?.contents().into())
}

pub async fn fetch_pack(_pack: &str) -> Result<(), String> {
    Ok(())
}

/// Reads a stranger's model, which may be compressed. A browser may first have to download the decoders.
pub async fn load_model(bytes: &[u8], companions: Companions<'_>, trim: Trim) -> Result<Model, String> {
    Model::load(bytes, companions, trim).map_err(|error| error.to_string())
}

pub fn storage() -> Folder {
    Folder::for_saves()
}

pub fn is_handheld() -> bool {
    false
}

pub fn can_fullscreen() -> bool {
    true
}

pub fn prefers_reduced_motion() -> bool {
    false
}

pub fn hosts_server() -> Option<String> {
    None
}

pub fn forget_address() {}

pub fn is_fullscreen(window: &Window) -> bool {
    window.fullscreen().is_some()
}

pub fn toggle_fullscreen(window: &Window) {
    window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
}

/// With `RUST_LOG=status=trace`, logs the game's status after every frame.
pub fn frame_shown(_frames: u64, status: impl FnOnce() -> serde_json::Value) {
    log::trace!(target: "status", "{}", status());
}

/// `launch::play` returns the cause, and the command line prints it.
pub fn report_failure(_why: &str) {}
