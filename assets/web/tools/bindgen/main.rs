//! Usage: bindgen GAME.wasm OUT_FOLDER
//! What `wasm-bindgen --target web` does. That command also brings a test runner, and takes far longer to build.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, out] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen GAME.wasm OUT_FOLDER".into());
    };
    Ok(Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?)
}
