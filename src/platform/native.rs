//! The desktop.

use std::borrow::Cow;

use glam::Vec2;
use include_dir::{Dir, include_dir};
use winit::dpi::LogicalSize;
use winit::event_loop::EventLoop;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::folder::Folder;
use crate::app::{App, LoadedModel, Options};
use crate::assets::{self, Pack};
use crate::input::Device;
use crate::menus::Abilities;
use crate::render::Preset;
use crate::ui::Screen;
use crate::view::Slot;

pub const SOUND_NEEDS_NO_GESTURE: bool = true;
pub const FULLSCREEN_NEEDS_NO_GESTURE: bool = true;
pub const DRAWS_LOADING_OVERLAY: bool = true;

/// Opens the window, and returns when it closes.
pub fn play(options: Options, custom_models: Vec<(Slot, LoadedModel)>) -> Result<(), String> {
    check_keyboard_library()?;
    let event_loop = EventLoop::with_user_event().build().map_err(|error| {
        log::debug!("{error}");
        "no display was found to open a window on. Run the game from a desktop, with DISPLAY or WAYLAND_DISPLAY set; \
         `sim` and `shot` need no display"
    })?;
    let mut app = App::new(options, custom_models, event_loop.create_proxy());
    event_loop.run_app(&mut app).map_err(|error| format!("the display went away: {error}"))?;
    app.failure.map_or(Ok(()), Err)
}

/// winit loads this library when it starts under X11, and panics if it is missing.
fn check_keyboard_library() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    {
        let set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
        if set("DISPLAY") && !set("WAYLAND_DISPLAY") && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
            return Err("the library libxkbcommon-x11 is missing; install libxkbcommon-x11-0, or run ./dev play".into());
        }
    }
    Ok(())
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    pollster::block_on(task);
}

pub fn window_attributes() -> WindowAttributes {
    Window::default_attributes()
        .with_title("Ashen Delve")
        .with_window_icon(icon())
        .with_inner_size(LogicalSize::new(1280, 720))
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(assets::ICON).ok()?.into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}

pub fn screen(window: &Window) -> Option<Screen> {
    let (size, ratio) = (window.inner_size(), window.scale_factor() as f32);
    super::fitted_screen(Vec2::new(size.width as f32, size.height as f32) / ratio, ratio, [0.0; 4])
}

pub fn first_preset() -> Preset {
    Preset::High
}

pub fn has_pack(_pack: Pack) -> bool {
    true
}

pub fn packed_file(pack: Pack, name: &str) -> Option<Cow<'static, [u8]>> {
    static PACKS: [(Pack, Dir<'_>); 2] = [
        (assets::SORROW, include_dir!("$CARGO_MANIFEST_DIR/assets/models/sorrow")),
        (assets::DESCENT, include_dir!("$CARGO_MANIFEST_DIR/assets/models/descent")),
    ];
    Some(PACKS.iter().find(|(known, _)| *known == pack)?.1.get_file(name)?.contents().into())
}

pub async fn fetch_pack(_pack: Pack) -> Result<(), String> {
    Ok(())
}

pub fn storage() -> Folder {
    Folder::usual()
}

pub fn first_device() -> Device {
    Device::Keyboard
}

pub fn abilities() -> Abilities {
    Abilities { fullscreen: true, vsync: true, quit: true, has_address: false }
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

/// [`play`] returns the cause, and the command line prints it.
pub fn report_failure(_why: &str) {}
