//! In a native debug build, shaders are read from `shaders/` and redrawn as soon as they are saved.

use std::path::Path;

const ENABLED: bool = cfg!(all(debug_assertions, not(target_arch = "wasm32")));

fn folder() -> Option<&'static Path> {
    ENABLED.then(|| Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders")))
}

/// A shader file's text as it is now, if the source tree is there.
pub fn edited(name: &str) -> Option<String> {
    std::fs::read_to_string(folder()?.join(name).with_extension("wgsl")).ok()
}

/// When any shader was last saved.
pub fn last_edit() -> Option<std::time::SystemTime> {
    folder()?.read_dir().ok()?.filter_map(|entry| entry.ok()?.metadata().ok()?.modified().ok()).max()
}
