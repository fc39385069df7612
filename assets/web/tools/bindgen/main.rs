//! Usage: bindgen GAME.wasm OUT_FOLDER
//! What `wasm-bindgen --target web` does. That command also brings a test runner, and takes far longer to build.
//!
//! The game's own wasm is then split into `first.wasm` and `later.wasm`.

mod split;

use std::path::PathBuf;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, out] = &Vec::from_iter(std::env::args_os().map(PathBuf::from))[..] else {
        return Err("usage: bindgen GAME.wasm OUT_FOLDER".into());
    };
    let is_game = wasm.ends_with("ashen-delve.wasm");
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(!is_game)
        .remove_producers_section(true)
        .generate(out)?;
    if is_game {
        let [first, later] = split::split(&std::fs::read(out.join("ashen-delve_bg.wasm"))?)?;
        std::fs::write(out.join("first.wasm"), first)?;
        std::fs::write(out.join("later.wasm"), later)?;
    }
    Ok(())
}
