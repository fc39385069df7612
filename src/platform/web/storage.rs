//! The browser's storage: `localStorage`, which can be written at once as a tab closes.

use std::io;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use wasm_bindgen::JsValue;
use web_sys::Storage as WebStorage;

use crate::store::Storage;

const PREFIX: &str = "ashen-delve/";
/// A site gets about five million characters, and the profile and the saves need their share.
const ROOM_FOR_REPLAYS: usize = 1 << 20;

pub struct LocalStorage;

fn storage() -> io::Result<WebStorage> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or_else(|| blocked(JsValue::NULL))
}

fn blocked(_: JsValue) -> io::Error {
    io::Error::other("the browser blocks this page's storage")
}

/// Settings are stored as the text that they are, and the rest in base64.
fn is_text(name: &str) -> bool {
    name.starts_with(crate::settings::FILE_NAME)
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let text = storage()?.get_item(&format!("{PREFIX}{name}")).map_err(blocked)?;
        // What is not base64 goes on as it is, to be found damaged and kept.
        Ok(text.map(|text| STANDARD.decode(&text).ok().filter(|_| !is_text(name)).unwrap_or(text.into_bytes())))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let text = if is_text(name) { String::from_utf8_lossy(bytes).into() } else { STANDARD.encode(bytes) };
        let full = |_| io::Error::other("the browser's storage for this page is full");
        storage()?.set_item(&format!("{PREFIX}{name}"), &text).map_err(full)?;
        super::keep_storage(name.starts_with("replays/"));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        storage()?.remove_item(&format!("{PREFIX}{name}")).map_err(blocked)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let (storage, prefix) = (storage()?, format!("{PREFIX}{folder}/"));
        let keys = (0..storage.length().map_err(blocked)?).filter_map(|index| storage.key(index).ok()?);
        Ok(keys.filter_map(|key| key.strip_prefix(&prefix).map(String::from)).collect())
    }

    fn describe(&self, name: &str) -> String {
        format!("{PREFIX}{name} in the browser's local storage")
    }

    fn room_for_replays(&self) -> usize {
        ROOM_FOR_REPLAYS
    }
}
