//! A mod's author at the command line, who follows the tutorial.

use std::path::Path;

use serde_json::Value;

use crate::game;

/// The lines of stdout, then stderr, and whether it succeeded.
fn run(folder: &Path, line: &str) -> (Vec<Value>, String, bool) {
    let output = game().current_dir(folder).args(line.split(' ')).output().unwrap();
    let lines =
        String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (lines, String::from_utf8(output.stderr).unwrap(), output.status.success())
}

fn examples(page: &str) -> Vec<String> {
    let page = std::fs::read_to_string(format!("{}/docs/{page}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    page.split("```toml").skip(1).map(|block| block.split("```").next().unwrap().into()).collect()
}

#[test]
fn every_example_in_the_manual_is_a_mod_with_no_mistake_or_warning() {
    let folder = tempfile::tempdir().unwrap();
    let all = ["mod-tutorial.md", "mods.md", "adding.md"].map(examples).concat();
    assert!(all.len() >= 9);
    for example in all {
        std::fs::write(folder.path().join("a.toml"), &example).unwrap();
        let (lines, _, is_ok) = run(folder.path(), "mod check a.toml");
        assert!(is_ok && lines.len() == 1, "{example}\n{lines:?}");
    }
}

#[test]
fn the_tutorials_mod_is_simulated_recorded_and_verified_without_it() {
    let folder = tempfile::tempdir().unwrap();
    let (here, thorns) = (folder.path(), folder.path().join("thorns"));
    std::fs::create_dir(&thorns).unwrap();
    for (name, text) in ["class.toml", "class.toml", "enemy.toml", "boon.toml"].iter().zip(examples("mod-tutorial.md"))
    {
        std::fs::write(thorns.join(name), text).unwrap();
    }
    let (runs, told, _) =
        run(here, "sim --mode descent --mod thorns --class briar-knight --seconds 90 --record r.delve");
    assert_eq!((&runs[0]["mods"][0], runs.len()), (&"thorns".into(), 1));
    assert!(told.contains("win rate is 0% (0 of 1;") && told.contains("without them"), "{told}");
    let floors = run(here, "floor --mod thorns --runs 5").0;
    assert!(floors.iter().any(|floor| floor["enemies"].to_string().contains("thistle rat")));
    assert!(run(here, "mod link thorns").0[0]["link"].as_str().unwrap().starts_with("#mod="));
    std::fs::remove_dir_all(thorns).unwrap();
    assert_eq!(run(here, "verify r.delve").0, runs);
}

#[test]
fn a_new_mod_passes_and_its_mistakes_are_named_by_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let (here, class) = (folder.path(), folder.path().join("m/class.toml"));
    assert!(run(here, "mod new m").2 && run(here, "mod check m").0[0]["kind"] == "ok");
    let text = std::fs::read_to_string(&class).unwrap().replace("fireproof", "fireprof");
    std::fs::write(&class, &text).unwrap();
    assert!(
        run(here, "mod new m").1.contains("not an empty folder") && std::fs::read_to_string(&class).unwrap() == text
    );

    let line = 1 + text.lines().position(|line| line.contains("fireprof")).unwrap();
    let mistake = &run(here, "mod check m").0[0];
    assert_eq!(
        [&mistake["file"], &mistake["line"], &mistake["nearest"]],
        [&"class.toml".into(), &line.into(), &Value::from("fireproof")]
    );
    for command in [
        "mod check m",
        "mod link m",
        "sim --mode descent --mod m",
        "floor --mod m",
        "shot --mod m --at 1 --out a.png",
        "--mod m",
    ] {
        let (_, told, is_ok) = run(here, command);
        assert!(
            !is_ok && told.lines().count() == 1 && told.contains(&format!("class.toml:{line}: ")),
            "{command}: {told}"
        );
    }
    assert!(run(here, "mod check absent").1.contains("there is no such file"));
}
