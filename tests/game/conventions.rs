//! The architecture's boundaries, as tests.

use std::path::{Path, PathBuf};

use crate::imports::{Crate, Graph, circles};

/// Only the modules that list one of these may use it. Any module may use the other libraries.
const HEAVY_LIBRARIES: &str = "arboard axum clap egui gilrs gltf hyper hyper_util image js_sys kira rfd rusqlite \
    tokio tower_http ureq wasm_bindgen wasm_bindgen_futures web_sys wgpu winit";

/// What each top-level module may import: modules, then heavy libraries.
const MAY_IMPORT: &[(&str, &str, &str)] = &[
    ("later", "", ""),
    ("format", "later", ""),
    ("sim", "later", ""),
    ("action", "", ""),
    ("capture", "", "image"),
    ("text", "sim", ""),
    ("replay", "format sim", ""),
    ("ruleset", "format later replay sim", ""),
    ("mods", "format replay ruleset sim", ""),
    ("daily", "format replay ruleset sim", ""),
    ("server", "daily format replay ruleset sim", "axum hyper hyper_util rusqlite tokio tower_http"),
    ("model", "later", "gltf image"),
    ("render", "model", "egui image wasm_bindgen_futures wgpu"),
    ("sound", "later", "js_sys kira"),
    ("input", "sim", "egui gilrs winit"),
    ("settings", "daily format input render", "gilrs winit"),
    ("store", "daily format later mods replay ruleset settings sim", ""),
    ("achievements", "sim store", ""),
    (
        "platform",
        "daily format model mods settings store",
        "arboard egui image js_sys rfd tokio ureq wasm_bindgen wasm_bindgen_futures web_sys winit",
    ),
    ("assets", "model platform", "image"),
    ("view", "model render sim sound", ""),
    ("ui", "assets input render sound view", "egui"),
    (
        "menus",
        "achievements action daily input model mods replay ruleset settings sim store text ui view",
        "egui gilrs winit",
    ),
    (
        "modes",
        "action assets format input later model render replay ruleset settings sim sound store text ui view",
        "egui gilrs winit",
    ),
    (
        "app",
        "achievements action assets capture daily format input later menus model modes mods platform render replay ruleset settings sim \
        sound store text ui view",
        "egui wgpu winit",
    ),
    ("scenes", "app model modes render sim ui", "egui image"),
    (
        "launch",
        "app daily format input later model modes mods platform render replay ruleset scenes sim store view",
        "js_sys wasm_bindgen wasm_bindgen_futures web_sys wgpu winit",
    ),
    (
        "cli",
        "app capture daily format launch model modes mods platform render replay ruleset scenes server settings sim store text ui view",
        "clap image wgpu",
    ),
    ("internal", "app model render scenes sim ui", ""),
];

/// Modules that need no window, GPU, sound or disk.
const HEADLESS: [&str; 7] = ["daily", "format", "later", "mods", "replay", "ruleset", "sim"];

fn parsed(folder: &str, root_file: &str) -> Crate {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    Crate::parse(root_file, &|file| std::fs::read_to_string(folder.join(file)).ok())
}

fn allowed(lists: &[(&str, &str, &str)]) -> Graph {
    let words = |lists: [&str; 2]| lists.into_iter().flat_map(str::split_whitespace).map(String::from).collect();
    lists.iter().map(|(module, modules, libraries)| (module.to_string(), words([modules, libraries]))).collect()
}

fn forbidden_imports(code: &Crate, allowed: &Graph) -> Vec<String> {
    let imports = code.top_level(&HEAVY_LIBRARIES.split_whitespace().collect::<Vec<_>>());
    let faults = imports.iter().flat_map(|(module, imported)| match allowed.get(module) {
        Some(list) => imported.difference(list).map(|name| format!("{module} may not import {name}")).collect(),
        None => vec![format!("{module} has no list")],
    });
    let gone = allowed.keys().filter(|module| !imports.contains_key(*module));
    faults.chain(gone.map(|module| format!("{module} is no module"))).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for (folder, root_file) in [("src", "lib.rs"), ("src/forge", "main.rs")] {
        let files = parsed(folder, root_file).files();
        assert!(files.values().flatten().count() > 100, "the imports were read");
        assert!(circles(&files).is_empty(), "in {folder}:\n{}", circles(&files).join("\n"));
    }
}

#[test]
fn each_module_imports_only_what_its_list_allows() {
    let faults = forbidden_imports(&parsed("src", "lib.rs"), &allowed(MAY_IMPORT));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// With no circle, whatever is above a module is barred from its list: `modes` from `menus`, `app` from `platform`.
#[test]
fn the_lists_form_layers_and_keep_the_server_headless() {
    let allowed = allowed(MAY_IMPORT);
    assert_eq!(circles(&allowed), [""; 0]);
    let is_headless = |name: &String| HEADLESS.contains(&name.as_str());
    assert!(HEADLESS.iter().all(|module| allowed[*module].iter().all(is_headless)));
    assert!(allowed["server"].iter().filter(|name| allowed.contains_key(*name)).all(is_headless));
    assert!(!allowed["menus"].contains("modes") && !allowed["platform"].contains("ui"));
}

fn made_up(files: &[(&str, &str)]) -> Crate {
    Crate::parse("lib.rs", &|wanted| files.iter().find(|(file, _)| *file == wanted).map(|(_, text)| text.to_string()))
}

/// The circles of a crate in which `b/inner.rs` uses `a.rs`, and `a.rs` has this code.
fn circles_with(code: &str) -> Vec<String> {
    let files = [
        ("lib.rs", "mod a; mod b; mod c;"),
        ("a.rs", &format!("pub struct A; {code}")),
        ("b/mod.rs", "pub mod inner; pub use inner::B as Renamed;"),
        ("b/inner.rs", "use crate::a::A; pub struct B;"),
        ("c.rs", "pub use crate::b::inner::*; pub struct C;"),
    ];
    circles(&made_up(&files).files())
}

#[test]
fn a_circle_is_found_however_its_import_is_written() {
    for code in [
        "use crate::b::inner::B;",
        "use crate::{c::C, b::{self, inner::{B as Other}}};",
        "use crate::b::Renamed;",
        "use crate::c::B;",
        "use crate::b; fn f() { b::inner::B::new(); }",
        "use crate::b::inner::*; fn f(_: B) {}",
        "fn f() { use super::b::Renamed; }",
        "fn f() -> Vec<super::b::inner::B> {}",
        "fn f() { vec![0..crate::b::Renamed::SIZE]; }",
        "mod inline { use super::super::b::Renamed; }",
        "#[cfg(not(test))] use crate::b::Renamed;",
        "#[cfg(any(test, unix))] use crate::b::Renamed;",
        "impl A { #[cfg(test)] fn f() {} fn g(_: crate::b::Renamed) {} }",
    ] {
        assert_eq!(circles_with(code), ["a.rs → b/inner.rs → a.rs"], "{code}");
    }
}

#[test]
fn tests_comments_and_ancestors_make_no_circle() {
    for code in [
        "use crate::c::C;",
        "#[cfg(test)] use crate::b::Renamed;",
        "#[cfg(all(unix, test))] mod tests { use crate::b::Renamed; }",
        "#[test] fn f() { crate::b::Renamed::new(); }",
        "impl A { #[cfg(test)] fn f(_: crate::b::Renamed) {} }",
        "/// [`crate::b::Renamed`]\nconst TEXT: &str = \"crate::b::Renamed\";",
    ] {
        assert_eq!(circles_with(code), [""; 0], "{code}");
    }
    let family = |left: &str| {
        let parent = "mod left; mod right; use left::Left; use right::Right; struct Parent;";
        let files = [
            ("lib.rs", "mod a;"),
            ("a/mod.rs", parent),
            ("a/left.rs", left),
            ("a/right.rs", "use super::Left; pub struct Right;"),
        ];
        circles(&made_up(&files).files())
    };
    assert_eq!(family("use super::Parent; pub struct Left;"), [""; 0]);
    assert_eq!(family("use super::*; pub struct Left(Right);"), ["a/left.rs → a/right.rs → a/left.rs"]);
}

#[test]
fn an_import_off_the_list_and_a_module_without_one_are_found() {
    let faults = |code: &str, lists: &[(&str, &str, &str)]| {
        let files = [
            ("lib.rs", "mod low; mod high; mod top;"),
            ("low.rs", code),
            ("high.rs", "pub use crate::top::Top; pub use wgpu::Device; pub struct High;"),
            ("top.rs", "pub struct Top;"),
        ];
        forbidden_imports(&made_up(&files), &allowed(&[lists, &[("high", "top", "wgpu"), ("top", "", "")]].concat()))
    };
    let (nothing, high) = ([("low", "", "")], [("low", "high", "")]);
    assert_eq!(faults("use glam::Vec2; fn f(image: u8, high: u8) { image + high; }", &nothing), [""; 0]);
    assert_eq!(faults("use crate::high::High;", &high), [""; 0]);
    assert_eq!(faults("use crate::high::High;", &nothing), ["low may not import high"]);
    assert_eq!(faults("use crate::high::Top;", &high), ["low may not import top"]);
    assert_eq!(faults("use crate::high::Device;", &high), ["low may not import wgpu"]);
    assert_eq!(
        faults("#[derive(clap::Args)] struct A(egui::Rect);", &nothing),
        ["low may not import clap", "low may not import egui"]
    );
    assert_eq!(faults("", &[("gone", "", "")]), ["low has no list", "gone is no module"]);
}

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
        "crate::sound",
        "sound::",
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
