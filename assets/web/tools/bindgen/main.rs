//! Usage: bindgen GAME.wasm OUT_FOLDER
//! What `wasm-bindgen --target web` does. That command also brings a test runner, and takes far longer to build.
//!
//! The game's own wasm is then split into `parts/first.wasm`, and a file beside it for each gate of `src/later.rs`.

mod links;
mod plan;
mod split;

use std::fs;
use std::path::PathBuf;

use wasm_bindgen_cli_support::Bindgen;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Outcome<()> {
    let [_, wasm, out] = &Vec::from_iter(std::env::args_os().map(PathBuf::from))[..] else {
        return Err("usage: bindgen GAME.wasm OUT_FOLDER".into());
    };
    let is_game = wasm.ends_with("ashen-delve.wasm");
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(false)
        .demangle(false)
        .remove_name_section(!is_game)
        .remove_producers_section(true)
        .generate(out)?;
    if is_game {
        let folder = out.join("parts");
        _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder)?;
        for (name, part) in split::split(&fs::read(wasm)?, &fs::read(out.join("ashen-delve_bg.wasm"))?)? {
            fs::write(folder.join(name).with_extension("wasm"), part)?;
        }
    }
    Ok(())
}
