//! Starts the game in a page. The shell, in `assets/web/`, loads this module and then calls one of its exports.

mod address;
mod exports;

use std::cell::RefCell;

use winit::event_loop::{EventLoop, EventLoopProxy};
use winit::platform::web::EventLoopExtWebSys;

use crate::app::{App, Message, Options};
use crate::modes::ModeInfo;
use crate::platform;
use crate::store::{MODS_FOLDER, Profile, Storage};

thread_local! {
    /// How the page's events reach the loop.
    static PROXY: RefCell<Option<EventLoopProxy<Message>>> = const { RefCell::new(None) };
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
        platform::report_failure("the game stopped on an internal error");
    }));
}

async fn play(options: Options) -> Result<(), String> {
    let profile = platform::storage()
        .read(crate::store::PROFILE)
        .ok()
        .flatten()
        .and_then(|bytes| Profile::from_bytes(&bytes).ok());
    let mode = options.first_mode(&profile.unwrap_or_default())?;
    if let Some(pack) = ModeInfo::of(mode).pack {
        match pack.fetch().await {
            // The game then opens on the home screen, from which the mode can be tried again.
            Err(_) if options.mode.is_none() => {}
            outcome => outcome?,
        }
    }
    if options.file.is_some() || platform::storage().list(MODS_FOLDER).is_ok_and(|mods| !mods.is_empty()) {
        // Mods are checked against the modes' tables. Without those, each is refused with the reason.
        _ = platform::fetch_pack("extras").await;
    }
    let event_loop = EventLoop::with_user_event().build().map_err(|error| error.to_string())?;
    PROXY.set(Some(event_loop.create_proxy()));
    let app = App::new(options, Vec::new(), event_loop.create_proxy());
    event_loop.spawn_app(app);
    Ok(())
}
