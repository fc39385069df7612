//! What an X server knows and winit does not pass on. Each answer is `None` under Wayland.

use std::sync::LazyLock;

use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{self, ConnectionExt as _, MapState};
use x11rb::rust_connection::RustConnection;

/// X11 numbers each key this much higher than Linux does.
const KEYCODE_OFFSET: u32 = 8;

fn server_of(window: &Window) -> Option<(&'static RustConnection, xproto::Window)> {
    static SERVER: LazyLock<Option<RustConnection>> = LazyLock::new(|| Some(RustConnection::connect(None).ok()?.0));
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    Some((SERVER.as_ref()?, handle.window as u32))
}

/// How X11 takes a window off the screen.
pub fn is_unmapped(window: &Window) -> Option<bool> {
    let (server, id) = server_of(window)?;
    Some(server.get_window_attributes(id).ok()?.reply().ok()?.map_state != MapState::VIEWABLE)
}

/// What each key types with no modifier, on the layout that is in use.
pub fn keyboard_layout(window: &Window) -> Option<Vec<(KeyCode, char)>> {
    let (server, keyboard) = (server_of(window)?.0, xkb::ID::USE_CORE_KBD.into());
    server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    let group = usize::from(u8::from(server.xkb_get_state(keyboard).ok()?.reply().ok()?.group));
    let request = xkb::GetMapRequest { device_spec: keyboard, full: xkb::MapPart::KEY_SYMS, ..Default::default() };
    let reply =
        x11rb::connection::RequestConnection::send_trait_request_with_reply(server, request).ok()?.reply().ok()?;
    let keys = (u32::from(reply.first_key_sym)..).zip(reply.map.syms_rtrn?).filter_map(|(keycode, key)| {
        let PhysicalKey::Code(code) = PhysicalKey::from_scancode(keycode.checked_sub(KEYCODE_OFFSET)?) else {
            return None;
        };
        // A key has `width` symbols for each of its layouts, and may have fewer layouts than the keyboard.
        let symbol = key.syms[(group * usize::from(key.width)).checked_rem(key.syms.len())?];
        Some((code, xkeysym::Keysym::new(symbol).key_char().filter(|letter| !letter.is_control())?))
    });
    Some(keys.collect())
}
