//! The `ashen-delve` program.

// Playing opens no console. The commands print to the terminal that they were run from.
#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    ashen_delve::run_command_line()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    ashen_delve::set_up_page();
}
