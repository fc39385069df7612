//! The built program, as players and scripts meet it. One binary, to keep linking short.

mod commands;
mod conventions;
#[cfg(target_os = "linux")]
mod dev_script;
mod imports;
mod mods;
mod saves;
#[cfg(feature = "server")]
mod server;
#[cfg(target_os = "linux")]
mod window;

use std::process::{Child, Command};

/// Killed outright when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// The game, run from a folder that holds none of its assets.
fn game() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ashen-delve"));
    // Mesa complains on stderr where there is no runtime folder.
    command.current_dir(std::env::temp_dir()).env("XDG_RUNTIME_DIR", std::env::temp_dir());
    // No test may touch the saves of whoever runs it.
    command.env("ASHEN_DELVE_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/home"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("RUST_LOG");
    command
}
