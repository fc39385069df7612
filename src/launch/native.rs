//! Starts the game on a desktop.

use winit::event_loop::EventLoop;

use crate::app::{App, Options};
use crate::platform::{self, LoadedModel};
use crate::view::Slot;

/// Opens the window, and returns when it closes.
pub fn play(options: Options, custom_models: Vec<(Slot, LoadedModel)>) -> Result<(), String> {
    check_keyboard_library()?;
    let event_loop = EventLoop::with_user_event().build().map_err(|error| {
        log::debug!("{error}");
        "no display was found to open a window on. Run the game from a desktop, with DISPLAY or WAYLAND_DISPLAY set; \
         `sim` and `shot` need no display"
    })?;
    let mut app = App::new(options, custom_models, event_loop.create_proxy());
    if let Err(error) = platform::on_quit_signal(app.quitter()) {
        log::warn!("a signal will end the game without saving: {error}");
    }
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
