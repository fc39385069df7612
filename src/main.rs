//! The `ashen-delve` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    ashen_delve::run_command_line()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    ashen_delve::set_up_page();
}
