//! Whether the window is put away. winit sends an event for that only on macOS and in a browser.

use winit::window::Window;

/// Minimised, or on another workspace. `None` where the system will not say, as on Wayland.
pub fn is_put_away(window: &Window) -> Option<bool> {
    #[cfg(target_os = "linux")]
    if is_unmapped(window) == Some(true) {
        return Some(true);
    }
    if cfg!(target_arch = "wasm32") { Some(false) } else { window.is_minimized() }
}

/// How X11 takes a window off the screen, which winit does not pass on.
#[cfg(target_os = "linux")]
fn is_unmapped(window: &Window) -> Option<bool> {
    use std::sync::LazyLock;

    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use x11rb::protocol::xproto::{ConnectionExt, MapState};
    use x11rb::rust_connection::RustConnection;

    static SERVER: LazyLock<Option<RustConnection>> = LazyLock::new(|| Some(RustConnection::connect(None).ok()?.0));
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    let attributes = SERVER.as_ref()?.get_window_attributes(handle.window as u32).ok()?.reply().ok()?;
    Some(attributes.map_state != MapState::VIEWABLE)
}
