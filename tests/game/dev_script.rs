//! `./dev` on a machine that has nothing installed, with stand-ins for the commands that it runs.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

/// Logs its call, and answers as a bare machine would.
const STAND_IN: &str = r#"#!/bin/sh
echo "${0##*/} $*" >>"$CALLS"
case "${0##*/} $*" in
    "dpkg-query "* | "cargo clippy --version") exit 1 ;;
    "id -u") echo 0 ;;
esac
"#;

/// The commands that a job runs, in order.
fn calls(job: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    for made in ["bin", "target/debug", "tests/web"] {
        fs::create_dir_all(at(made)).unwrap();
    }
    for copied in ["dev", "tests/web/package-lock.json"] {
        fs::copy(Path::new(PROJECT).join(copied), at(copied)).unwrap();
    }
    // Written by another process: one forked from this could hold the file open, and it could then not be run.
    let mut write = Command::new("sh");
    assert!(
        write.args(["-c", r#"printf %s "$1" >"$0""#]).arg(at("stand-in")).arg(STAND_IN).status().unwrap().success()
    );
    fs::set_permissions(at("stand-in"), fs::Permissions::from_mode(0o755)).unwrap();
    for name in "apt-get cargo dpkg dpkg-query id node npm rustc rustup ../target/debug/forge".split(' ') {
        symlink(at("stand-in"), at("bin").join(name)).unwrap();
    }
    let mut dev = Command::new("bash");
    dev.arg(at("dev")).args(job.split(' ')).env_clear().env("CALLS", at("calls"));
    let output = dev.env("PATH", format!("{}:/usr/bin:/bin", at("bin").display())).output().unwrap();
    assert!(output.status.success(), "{job}: {}", String::from_utf8_lossy(&output.stderr));
    fs::read_to_string(at("calls")).unwrap().lines().map(String::from).collect()
}

#[test]
fn everything_is_installed_before_anything_is_built() {
    let starts = |call: &str, commands: &[&str]| commands.iter().any(|command| call.starts_with(command));
    for job in ["test --lint", "test", "lint", "web", "serve"] {
        let calls = calls(job);
        let last_install = calls.iter().rposition(|call| starts(call, &["apt-get", "rustup", "npm"])).unwrap();
        let first_build = calls.iter().position(|call| call.starts_with("cargo") && call.contains("--locked")).unwrap();
        assert!(last_install < first_build, "{job}: {calls:#?}");
    }
}

#[test]
fn the_bindings_are_written_by_the_version_that_the_game_is_built_with() {
    let version = |lock: &str| {
        let text = fs::read_to_string(Path::new(PROJECT).join(lock)).unwrap();
        text.lines().skip_while(|line| *line != r#"name = "wasm-bindgen-shared""#).nth(1).unwrap().to_owned()
    };
    assert_eq!(version("assets/web/tools/bindgen/Cargo.lock"), version("Cargo.lock"));
}

#[test]
fn cargo_install_gives_only_the_game() {
    let manifest = fs::read_to_string(Path::new(PROJECT).join("Cargo.toml")).unwrap();
    let programs = manifest.split("\n\n").filter(|table| table.starts_with("[[bin]]"));
    let installed = Vec::from_iter(programs.filter(|table| !table.contains("required-features")));
    assert!(matches!(installed[..], [game] if game.contains(r#"name = "ashen-delve""#)), "{installed:?}");
}
