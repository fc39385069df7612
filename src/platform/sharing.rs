//! Runs and profiles leaving and reaching a desktop: the clipboard, saved files and the file dialog.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::OpenedFile;
use super::folder::Folder;
use crate::settings::{FILE_NAME, Settings};
use crate::store::Storage;

/// No person closes a dialog this soon, so there was none.
const NO_DIALOG: Duration = Duration::from_millis(400);
const NO_DIALOG_CAUSE: &str = "there is no file dialog here; install zenity, or name the file on the command line";

thread_local! {
    /// Under X11 the text lasts only as long as this does.
    static CLIPBOARD: RefCell<Option<arboard::Clipboard>> = const { RefCell::new(None) };
}

/// Returns whether there was a clipboard.
fn copy(text: &str) -> bool {
    let copied = CLIPBOARD.with_borrow_mut(|clipboard| {
        *clipboard = clipboard.take().or_else(|| arboard::Clipboard::new().ok());
        clipboard.as_mut()?.set_text(text).ok()
    });
    copied.is_some()
}

/// Returns what to tell the player, or the text itself if there is no clipboard.
pub fn copy_text(text: &str) -> Result<Option<String>, String> {
    if copy(text) { Ok(Some(format!("Copied {text}."))) } else { Err(text.into()) }
}

/// The same for a link. With no page to lead to, it is a message that tells a friend where to paste it.
pub fn copy_link(settings: &Settings, fragment: &str) -> Result<Option<String>, String> {
    let (text, notice) = match settings.has_web_address() {
        true => {
            let link = format!("{}{fragment}", settings.web_address);
            let notice = format!("Copied a link of {} characters.", link.len());
            (link, notice)
        }
        false => (
            format!("For Ashen Delve. Copy this message, then press Ctrl+V in the game or on its page: {fragment}"),
            "Copied a code, which your friend pastes into the game. For links, set a web address in Options.".into(),
        ),
    };
    if copy(&text) { Ok(Some(notice)) } else { Err(text) }
}

/// Its owner may take seconds to answer, so a thread waits for that, and asking again meanwhile does nothing.
pub fn read_clipboard(reply: impl FnOnce(Result<String, String>) + Send + 'static) {
    static IS_READING: AtomicBool = AtomicBool::new(false);
    if IS_READING.swap(true, Ordering::Relaxed) {
        return;
    }
    std::thread::spawn(move || {
        let text = match arboard::Clipboard::new().map(|mut clipboard| clipboard.get_text()) {
            Ok(Ok(text)) => Ok(text),
            Ok(Err(arboard::Error::ContentNotAvailable)) => Err("the clipboard holds no text".into()),
            Ok(Err(error)) => Err(format!("the clipboard cannot be read ({error})")),
            Err(_) => Err(format!("there is no clipboard here; type it, or put it in {FILE_NAME}")),
        };
        IS_READING.store(false, Ordering::Relaxed);
        reply(text);
    });
}

/// Never replaces a different file of the same name.
pub fn save_file(name: &str, bytes: &[u8]) -> Result<String, String> {
    let (folder, (stem, extension)) = (Folder::for_exports(), name.rsplit_once('.').unwrap_or((name, "")));
    let save = || {
        for name in
            std::iter::once(name.to_owned()).chain((2..1000).map(|number| format!("{stem}-{number}.{extension}")))
        {
            if folder.read(&name)?.is_none_or(|there| there == bytes) {
                return folder.write(&name, bytes).map(|()| format!("Saved as {}", folder.describe(&name)));
            }
        }
        Err(std::io::Error::other("too many files have that name"))
    };
    save().map_err(|error| format!("cannot save {name}: {error}"))
}

/// The dialog has a thread of its own, so that the window goes on answering.
pub fn pick_file(reply: impl FnOnce(OpenedFile) + Send + 'static) {
    let extensions =
        ["delve", "delveprofile", "txt", "zip", "toml", "delvemod", "glb", "gltf", "GLB", "GLTF", "vrm", "VRM"];
    let dialog = rfd::AsyncFileDialog::new().add_filter("Replays, profiles, mods and models", &extensions);
    let (began, picking) = (Instant::now(), dialog.pick_file());
    std::thread::spawn(move || match pollster::block_on(picking) {
        Some(file) => reply(super::mod_files::open_dropped(file.path())),
        None if began.elapsed() < NO_DIALOG => reply(OpenedFile::Failed(NO_DIALOG_CAUSE.into())),
        None => {}
    });
}
