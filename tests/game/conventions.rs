//! The architecture's boundaries, as tests.

use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    entries
        .filter(|path| !path.ends_with("tests"))
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] })
        .collect()
}

fn assert_knows_nothing_of(module: &str, forbidden: &[&str]) {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
    assert!(files.len() > 5);
    for file in files {
        let text = std::fs::read_to_string(&file).unwrap();
        for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let words: Vec<&str> = line.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
            let names = |name: &&&str| if name.contains("::") { line.contains(**name) } else { words.contains(name) };
            assert_eq!(forbidden.iter().find(names), None, "{}: {line}", file.display());
        }
    }
}

#[test]
fn the_rules_know_no_gpu_window_clock_file_or_other_module() {
    let outside = ["wgpu", "winit", "egui", "gilrs", "kira", "web_time", "std::time", "fs", "io", "env", "thread"];
    let ours = [
        "app",
        "crate::assets",
        "cli",
        "crate::input",
        "crate::model",
        "model::",
        "modes",
        "platform",
        "render",
        "sound",
        "scenes",
        "ui",
        "crate::view",
        "view::",
    ];
    assert_knows_nothing_of("sim", &[outside.as_slice(), &ours].concat());
}

#[test]
fn the_renderer_and_the_loader_know_no_rules_mode_or_window() {
    for module in ["render", "model"] {
        assert_knows_nothing_of(module, &["sim", "modes", "app", "crate::view", "ui", "winit", "orc", "hero"]);
    }
}
