//! The `saves` command, on a home that the first release wrote.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::game;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/corpus/rules-1/home");
const A_REPLAY: &str = "replays/ae082ee8717a68ec.delve";

/// Every file under a folder, with its bytes.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { contents(&path) } else { [(path.clone(), fs::read(path).unwrap())].into() })
        .collect()
}

fn released_home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("replays")).unwrap();
    for (path, bytes) in contents(RELEASED.as_ref()) {
        fs::write(home.path().join(path.strip_prefix(RELEASED).unwrap()), bytes).unwrap();
    }
    home
}

struct Listing {
    lines: Vec<Value>,
    status: Option<i32>,
    stderr: String,
}

impl Listing {
    /// Also checks that nothing was written.
    fn of(home: &Path) -> Self {
        let before = contents(home);
        let output = game().arg("saves").arg(home).output().unwrap();
        assert!(contents(home) == before);
        let stdout = String::from_utf8(output.stdout).unwrap();
        let lines = stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        Self { lines, status: output.status.code(), stderr: String::from_utf8(output.stderr).unwrap() }
    }

    #[track_caller]
    fn line(&self, file: &str) -> &Value {
        self.lines.iter().find(|line| line["file"] == file).unwrap_or_else(|| panic!("no line for {file}"))
    }
}

#[test]
fn a_released_home_opens_whole() {
    let home = released_home();
    let listing = Listing::of(home.path());
    assert_eq!((listing.status, listing.stderr.as_str()), (Some(0), ""));
    assert_eq!(listing.line("profile")["kind"], "profile");
    for mode in ["chamber", "sorrow", "descent"] {
        let line = listing.line(&format!("{mode}.save"));
        let found = ["kind", "mode", "rules", "outcome"].map(|key| line[key].clone());
        assert_eq!(found, [json!("suspended"), json!(mode), json!(1), json!("timeout")]);
        assert!(line["depth"].as_u64() > Some(1), "{line}");
    }
    let history = listing.lines.iter().filter(|line| line["kind"] == "history");
    assert_eq!(listing.line("profile")["runs"], history.count());

    let verified = game().arg("verify").arg(home.path().join(A_REPLAY)).output().unwrap().stdout;
    let mut verified: Value = serde_json::from_slice(&verified).unwrap();
    (verified["file"], verified["kind"]) = (A_REPLAY.into(), "history".into());
    assert_eq!(*listing.line(A_REPLAY), verified);

    let by_default = game().env("ASHEN_DELVE_HOME", home.path()).arg("saves").output().unwrap().stdout;
    assert_eq!(String::from_utf8(by_default).unwrap().lines().count(), listing.lines.len());
}

#[test]
fn copies_leftovers_and_other_files_are_named_and_are_no_failure() {
    let home = released_home();
    let (path, whole) = (|name: &str| home.path().join(name), Listing::of(home.path()));
    fs::copy(path("chamber.save"), path("chamber.save.last-good")).unwrap();
    fs::remove_file(path(A_REPLAY)).unwrap();
    let added = [
        ("settings.toml", "settings"),
        ("profile.unreadable-1", "set-aside"),
        ("sorrow.save.last-good.unreadable-12", "set-aside"),
        ("profile.draft", "draft"),
        ("replays/0000000000000001.delve.draft", "draft"),
        ("leaderboard.db", "other"),
        ("notes.last-good", "other"),
    ];
    added
        .iter()
        .map(|(file, _)| *file)
        .chain(["lock"])
        .for_each(|file| fs::write(path(file), "volume = loud").unwrap());

    let listing = Listing::of(home.path());
    assert_eq!((listing.status, listing.lines.len()), (Some(0), whole.lines.len() + added.len() + 1));
    added.iter().for_each(|(file, kind)| assert_eq!(listing.line(file)["kind"], *kind, "{file}"));
    assert!(listing.line("settings.toml")["complaints"][0].as_str().unwrap().starts_with("line 1"));
    assert!(listing.line("profile.unreadable-1")["error"].as_str().unwrap().contains("not a profile"));
    let copy = listing.line("chamber.save.last-good");
    assert_eq!((&copy["kind"], &copy["hash"]), (&json!("last-good"), &whole.line("chamber.save")["hash"]));
    let bare = listing.lines.iter().find(|line| line["hash"] == whole.line(A_REPLAY)["hash"]).unwrap();
    assert_eq!((&bare["kind"], &bare["replay_kept"], &bare["rules"]), (&json!("history"), &json!(false), &json!(1)));
}

#[test]
fn what_cannot_be_opened_is_named_after_the_rest_is_listed() {
    let released = |name: &str| fs::read(Path::new(RELEASED).join(name)).unwrap();
    let cases = [
        ("chamber.save", released("chamber.save")[..99].to_vec(), "cut short"),
        ("descent.save", released("sorrow.save"), "another mode"),
        ("profile.last-good", Vec::new(), "cut short"),
        ("settings.toml", vec![0; 9], "UTF-8"),
        (A_REPLAY, released("profile"), "not a replay"),
    ];
    for (file, bytes, cause) in cases {
        let home = released_home();
        fs::write(home.path().join(file), bytes).unwrap();
        let listing = Listing::of(home.path());
        let said = &listing.stderr;
        assert!(listing.status == Some(1) && said.lines().count() == 1, "{file}: {said}");
        assert!(said.contains(file) && said.contains(cause), "{file}: {said}");
        assert!(listing.line(file)["error"].as_str().unwrap().contains(cause));
        assert_eq!(listing.line("sorrow.save")["mode"], "sorrow");
    }
}

#[test]
fn an_empty_folder_has_no_lines_and_a_missing_one_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let empty = Listing::of(folder.path());
    assert_eq!((empty.status, empty.lines.len()), (Some(0), 0));
    let absent = folder.path().join("absent");
    let output = game().env("ASHEN_DELVE_HOME", &absent).arg("saves").output().unwrap();
    assert!(output.status.code() == Some(1) && !absent.exists());
    assert!(String::from_utf8(output.stderr).unwrap().contains("no such folder"));
}
