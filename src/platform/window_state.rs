//! What winit sends no event for: whether the window is put away, and the keyboard's layout.

use winit::keyboard::KeyCode;
use winit::window::Window;

/// Minimised, or on another workspace. `None` where the system will not say, as on Wayland.
pub fn is_put_away(window: &Window) -> Option<bool> {
    #[cfg(target_os = "linux")]
    if super::x11::is_unmapped(window) == Some(true) {
        return Some(true);
    }
    if cfg!(target_arch = "wasm32") { Some(false) } else { window.is_minimized() }
}

/// What each key types. Empty where that is learnt only as keys are pressed.
pub fn keyboard_layout(_window: &Window) -> Vec<(KeyCode, char)> {
    #[cfg(target_os = "linux")]
    if let Some(layout) = super::x11::keyboard_layout(_window) {
        return layout;
    }
    Vec::new()
}
