use std::io::Read;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::game;

const ORC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/models/orc.glb");

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split_whitespace().map(|word| if word == "ORC" { ORC } else { word })
}

fn lines_in(folder: &std::path::Path, line: &str) -> Vec<Value> {
    let output = game().current_dir(folder).args(words(line)).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn lines(line: &str) -> Vec<Value> {
    lines_in(&std::env::temp_dir(), line)
}

fn keys(object: &Value) -> String {
    object.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ")
}

#[test]
fn sim_prints_one_summary_for_each_seed() {
    let runs = lines("sim --mode chamber --seed 18446744073709551615 --bot novice --runs 2");
    assert_eq!(keys(&runs[0]), "depth hash level mode outcome rules score seconds seed");
    assert_eq!((&runs[0]["seed"], &runs[0]["outcome"]), (&json!(u64::MAX), &json!("dead")));
    assert_eq!(runs[1..], lines("sim --seed 0 --bot novice"));
    let stopped = &lines("sim --bot skilled --seconds 2.5")[0];
    assert_eq!((&stopped["outcome"], &stopped["seconds"]), (&json!("timeout"), &json!(2.5)));
}

#[test]
fn summaries_name_their_edition() {
    let corpus = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/corpus/rules-1");
    let released = lines_in(corpus.as_ref(), "verify chamber-32.delve");
    assert_eq!(released[0]["rules"], 1);
    for mode in ["chamber", "sorrow", "descent"] {
        let summary = &lines(&format!("sim --mode {mode} --rules 1 --seconds 5"))[0];
        assert_eq!((&summary["mode"], &summary["rules"]), (&json!(mode), &json!(1)));
    }
}

#[test]
fn a_trace_has_the_start_then_every_tick_then_the_summary() {
    let mut trace = lines("sim --seed 1 --bot skilled --seconds 20 --trace");
    assert_eq!(trace.pop().unwrap(), lines("sim --seed 1 --bot skilled --seconds 20")[0]);
    assert_eq!(trace.len(), 2001);
    assert_eq!(
        keys(&trace[0]),
        "arc attack crit facing gold hero hp level max_hp offer orbs orcs range room speed swing t took xp xp_next"
    );
    assert_eq!(
        (&trace[0]["t"], &trace[0]["crit"], &trace[0]["range"], &trace[0]["orcs"][0][3]),
        (&json!(0.0), &json!(0.12), &json!(2.35), &json!(28.0))
    );
    let took = trace.iter().position(|line| !line["took"].is_null()).unwrap();
    assert!(trace[took - 1]["offer"].as_array().unwrap().contains(&trace[took]["took"]));
    assert_eq!((&trace[took]["room"], &trace[took]["offer"]), (&json!(2), &json!([])));
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    let mut child = game().args(words("sim --trace")).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn shot_model_and_bench_write_their_pictures_and_figures() {
    let folder = tempfile::tempdir().unwrap();
    let size = |name: &str| image::image_dimensions(folder.path().join(name)).unwrap();
    lines_in(
        folder.path(),
        "shot --mode chamber --rules 1 --seed 2 --at 1.5 --size 160x90 --hero ORC --quality low --out shot.png",
    );
    assert_eq!(size("shot.png"), (160, 90));

    let model = &lines_in(folder.path(), "model ORC --clip 1 --time 0.2 --cell 64 --columns 3 --sheet sheet.png")[0];
    assert_eq!(size("sheet.png"), (192, 64));
    assert!(
        model["triangles"].as_u64() > Some(1500) && model["joints"].as_u64() > Some(10) && model["clips"][1] == "Run"
    );
    assert_ne!(model["max"], lines("model ORC")[0]["max"]);
    assert_eq!((&model["yaw_degrees"], &model["in_place"]), (&json!(0), &json!([])));

    let report = &lines_in(
        folder.path(),
        "bench crowd --model ORC --clip 1 --scale 0.5 --count 9 --frames 2 --size 160x90 --shot crowd.png",
    )[0];
    assert_eq!(keys(report).replace(" gpu_ms", ""), "adapter count cpu_ms draws mean_ms p99_ms triangles");
    assert_eq!((size("crowd.png"), &report["count"]), ((160, 90), &json!(9)));
}

#[test]
fn bench_game_times_each_mode() {
    for mode in ["chamber", "sorrow", "descent"] {
        let report = &lines(&format!("bench game --mode {mode} --room 2 --frames 2 --size 160x90 --quality low"))[0];
        assert!(report["count"].as_u64() > Some(50) && report["triangles"].as_u64() > Some(5000), "{mode}: {report}");
    }
}

#[test]
fn commands_flags_and_keywords_take_any_letter_case_and_paths_keep_theirs() {
    let folder = tempfile::tempdir().unwrap();
    let typed = "SIM --Mode=DESCENT --BOT Novice --Class MAGE --without Retreat --Seconds 4";
    assert_eq!(lines_in(folder.path(), &format!("{typed} --Record=Sim")), lines(&typed.to_lowercase()));
    assert_eq!(folder.path().read_dir().unwrap().next().unwrap().unwrap().file_name(), "Sim");
    assert_eq!(lines_in(folder.path(), "Verify Sim"), lines(typed));
    for line in ["Help Bench CROWD", "Bench Game -H", "--VERSION"] {
        assert!(game().args(words(line)).output().unwrap().status.success(), "{line}");
    }
    assert_refused(game().args(words("--Mode Sorrow --Quality AUTO --Bot Idle --Rules 0")), "the sorrow has no rules");
    assert_refused(game().args(words("Shot --At BOON --Bot Idle --Quality Low --View 3D --Out x.png")), "never came");
}

#[test]
fn a_date_has_several_spellings() {
    let seed = |date: &str| lines(&format!("sim --seconds 0 --daily {date}"))[0]["seed"].clone();
    assert_eq!([seed("2026/12/5"), seed("2026.12.05")], [seed("2026-12-05"), seed("2026-12-5")]);
    // Midnight may pass meanwhile.
    let (before, today, after) = (seed(""), seed("Today"), seed(""));
    assert!(today == before || today == after);
}

#[test]
fn a_flag_that_can_have_no_effect_says_so() {
    // Each picture fails to be written, after the warning.
    let shot = "shot --at 0 --size 8x8 --quality low --out no/such/folder.jpg";
    for (line, warnings) in [
        ("model ORC --yaw 9 --clip 0 --time 99".into(), ["without --sheet", "holds its last pose"]),
        (format!("{shot} --view ascii"), ["always in 3D", "will hold a PNG"]),
        (format!("{shot} --mode descent --floor 10 --hero ORC"), ["add --view 3d", "cannot write"]),
    ] {
        let said = String::from_utf8(game().args(words(&line)).output().unwrap().stderr).unwrap();
        assert!(warnings.iter().all(|warning| said.contains(warning)), "{line}: {said}");
    }
}

#[track_caller]
fn assert_refused(command: &mut std::process::Command, cause: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{command:?}: {message}");
    assert!(message.contains(cause) && message.lines().count() == 1, "{command:?}: {message}");
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    let cases = [
        ("--mode nowhere", "modes are: chamber"),
        ("sim --seed x", "--seed"),
        ("sim --bot expert", "idle, novice and skilled"),
        ("sim --seconds -1", "zero or more"),
        ("sim --seconds NaN", "zero or more"),
        ("sim --runs 0", "--runs"),
        ("shot --at 1", "--out"),
        ("shot --at soon --out x.png", "the moments are"),
        ("shot --at boon --bot idle --out x.png", "never came"),
        ("shot --at 1 --size 0x10 --out x.png", "WIDTHxHEIGHT"),
        ("shot --at 1 --size 9000x10 --out x.png", "8192"),
        ("shot --at 0 --size 8x8 --quality low --out no/such/folder.png", "cannot write"),
        ("shot --at 0 --hero absent.glb --out x.png", "absent.glb: there is no such file"),
        ("model .", "not an ordinary file"),
        ("model ORC --clip 99", "no clip 99"),
        ("sim --mode sorrow --weapon flail", "sword, axe and bow"),
        ("sim --mode descent --class monk", "the classes are"),
        ("sim --class mage", "--class means nothing in the chamber"),
        ("sim --no-upgrades", "--no-upgrades means nothing in the chamber"),
        ("sim --mercy", "--mercy means nothing in the chamber"),
        ("sim --mode sorrow --rules 1 --mercy", "no Mercy"),
        ("sim --mode sorrow --rules 1 --acceptance", "no run after Acceptance"),
        ("sim --mode sorrow --burden 1", "needs --acceptance"),
        ("sim --mode sorrow --acceptance --burden 999", "a load from 0 to"),
        ("sim --mode sorrow --acceptance --burden heavy", "a load from 0 to"),
        ("sim --mode sorrow --daily --mercy", "cannot be used with"),
        ("sim --mode sorrow --daily --rules 1", "rules 1 of the sorrow have no Daily"),
        ("sim --daily --mode descent --class mage", "cannot be used with"),
        ("--rules 77", "no rules 77"),
        ("--mode sorrow --rules 0", "the sorrow has no rules 0"),
        ("--rules new", "--rules"),
        ("sim --rules 77", "the chamber has no rules 77"),
        ("sim --mode descent --daily --rules 77", "the descent has no rules 77"),
        ("shot --rules 77 --at 0 --out x.png", "no rules 77"),
        ("floor --depth 16", "--depth"),
        ("floor --depth 11 --rules 1", "the floors of rules 1 are 1 to 10"),
        ("sim --mode descent --rules 1 --extended", "no floor below 10"),
        ("shot --mode descent --floor 16 --at 0 --out x.png", "no floor 16 to start at: choose 1 to 15"),
        ("shot --mode sorrow --room 57 --at 0 --out x.png", "no room 57 to start at: choose 1 to 56"),
        ("shot --room 0 --at 0 --out x.png", "no room 0"),
        ("bench game --mode descent --floor 16", "no floor 16"),
        ("sim --daily 5/12/2026", "2026/12/5"),
        ("sim --daily 2026/2/30", "expected today"),
        ("--daily 2020/2/3", "not 2020-02-03"),
        ("--daily Today --rules 77", "no rules 77"),
        ("VERIFY -- --Absent", "use --Absent:"),
        ("SIM --Bot Expert", "'Expert'"),
        ("bench", "subcommand"),
        ("bench crowd --model ORC --count 99999999", "count must be"),
        ("bench crowd --model ORC --scale -1", "positive"),
    ];
    for (line, cause) in cases {
        assert_refused(game().args(words(line)), cause);
    }
}

#[test]
fn a_huge_model_is_refused_before_it_is_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(4 << 30).unwrap();
    assert_refused(game().arg("model").arg(file.path()), "over the limit");
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_and_no_adapter_are_explained() {
    assert_refused(&mut game(), "no display");
    assert_refused(game().args(words("--mode descent --rules 1")), "no display");
    let mut driverless = game();
    driverless.env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json");
    assert_refused(driverless.args(words("shot --at 0 --out x.png")), "no graphics adapter");
}

#[test]
fn a_recorded_run_verifies_as_a_file_and_a_link_and_nothing_is_written_home() {
    let folder = tempfile::tempdir().unwrap();
    let here = |line: &str| lines_in(folder.path(), line);
    let summaries = here("sim --seed 4 --bot novice --runs 2 --record run.delve");
    assert_eq!([here("verify run-4.delve"), here("verify run-5.delve")].concat(), summaries);
    let link = format!("https://example.org/{}", here("verify run-4.delve --link")[0]["link"].as_str().unwrap());
    assert_eq!(here(&format!("verify {link}"))[0], summaries[0]);
    assert_eq!(here(&format!("verify {}", link.replace("#replay=", "%2523Replay%253D")))[0], summaries[0]);
    for (line, cause) in [
        (format!("verify {}", link.to_lowercase()), "the link: it is damaged: its letter case"),
        (format!("verify x{}", &link[100..]), "#replay= is missing"),
        (format!("model {link}{link}"), "cannot use https://example.org/"),
        (format!("verify run-4.delve {link}{link}"), "unexpected argument"),
    ] {
        let why = String::from_utf8(game().args(words(&line)).output().unwrap().stderr).unwrap();
        assert!(why.contains(cause) && why.len() < 200, "{why}");
    }

    let bytes = std::fs::read(folder.path().join("run-4.delve")).unwrap();
    std::fs::write(folder.path().join("cut.delve"), &bytes[..bytes.len() - 9]).unwrap();
    let home = folder.path().join("home");
    let cases = [
        ("verify cut.delve", "cut short"),
        ("cut.delve", "cut short"),
        ("verify absent.delve", "no such file"),
        ("verify ORC", "not a replay"),
        ("verify .", "not an ordinary file"),
        ("sim --record . --seconds 1", "cannot write"),
        ("sim --record long.delve --seconds 30000", "at most 21600 seconds"),
    ];
    for (line, cause) in cases {
        assert_refused(game().current_dir(folder.path()).env("ASHEN_DELVE_HOME", &home).args(words(line)), cause);
    }
    assert!(game().env("ASHEN_DELVE_HOME", &home).arg("settings").output().unwrap().status.success() && !home.exists());
}

#[test]
fn settings_prints_what_the_game_makes_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine.toml"), "Volume = 20\nvsync = 3\nkey_up = 'i'").unwrap();
    let read = &lines_in(folder.path(), "settings mine.toml")[0];
    let settings = &read["settings"];
    assert_eq!(
        [&settings["volume"], &settings["vsync"], &settings["key_up"]],
        [&json!(20), &json!(true), &json!(["I"])]
    );
    assert!(read["complaints"][0].as_str().unwrap().starts_with("line 2: vsync = 3"));
}

#[test]
fn the_other_modes_add_their_own_keys_and_their_records_verify() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, added) in [
        (
            "--mode sorrow --rules 1 --weapon bow --no-upgrades --seconds 200",
            "deaths realm_rooms shards souls upgrades weapon",
        ),
        (
            "--mode sorrow --weapon bow --no-upgrades --seconds 200",
            "boons burden deaths enemies_met mercy most_boons realm_rooms shards souls upgrades weapon",
        ),
        ("--mode descent --class mage --modifier glass-cannon", "cause class modifier turns"),
    ] {
        let summary = lines_in(folder.path(), &format!("sim {flags} --record run.delve"));
        let mut wanted: Vec<_> =
            added.split(' ').chain("depth hash level mode outcome rules score seconds seed".split(' ')).collect();
        wanted.sort_unstable();
        assert_eq!(keys(&summary[0]), wanted.join(" "));
        assert_eq!(lines_in(folder.path(), "verify run.delve"), summary);
    }
}

#[test]
fn the_sorrows_summary_names_each_boon_and_enemy_once() {
    let [early, later] = [0, 240].map(|seconds| lines(&format!("sim --mode sorrow --seconds {seconds}")).remove(0));
    assert_eq!([&early["boons"], &early["enemies_met"], &early["most_boons"]], [&json!([]), &json!([]), &json!(0)]);
    let [boons, enemies] = ["boons", "enemies_met"].map(|key| {
        let names: Vec<String> = serde_json::from_value(later[key].clone()).unwrap();
        assert_eq!(std::collections::BTreeSet::from_iter(&names).len(), names.len(), "{names:?}");
        names.len() as u64
    });
    assert!(enemies >= 3 && (1..=boons).contains(&later["most_boons"].as_u64().unwrap()), "{later}");
    assert_eq!([&later["rules"], &later["mercy"], &later["burden"]], [&json!(2), &json!(false), &json!(null)]);
}

#[test]
fn mercy_acceptance_burdens_and_the_daily_each_start_their_own_run_and_it_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("--mercy", true, json!(null), 0),
        ("--acceptance", false, json!(0), 4),
        ("--acceptance --burden 7 --mercy --weapon axe", true, json!(7), 4),
        ("--daily 2026-12-25", false, json!(0), 4),
    ];
    for (flags, mercy, burden, souls) in cases {
        let summary = lines_in(folder.path(), &format!("sim --mode sorrow {flags} --seconds 90 --record run.delve"));
        let found = ["rules", "mercy", "burden", "souls"].map(|key| summary[0][key].clone());
        assert_eq!(found, [json!(2), json!(mercy), burden, json!(souls)], "{flags}");
        assert!(summary[0]["depth"].as_u64() > Some(0), "{flags}");
        assert_eq!(lines_in(folder.path(), "verify run.delve"), summary);
    }
    let lost = &lines("sim --mode sorrow --acceptance --bot idle")[0];
    assert_eq!([&lost["outcome"], &lost["deaths"]], [&json!("dead"), &json!(1)], "it is one run, and no campaign");
}

#[test]
fn floor_prints_a_map_for_each_seed() {
    let floors = lines("floor --seed 7 --depth 4 --runs 2");
    assert_eq!(
        keys(&floors[0]),
        "biome depth enemies event exit items map rooms seed shop start start_room terrain traps"
    );
    assert_eq!(keys(&lines("floor --rules 1")[0]), keys(&floors[0]).replace(" terrain", ""));
    assert_eq!(floors[1..], lines("floor --seed 8 --depth 4"));
    let [x, y] = [0, 1].map(|axis| floors[0]["start"][axis].as_u64().unwrap() as usize);
    assert_ne!(floors[0]["map"][y].as_str().unwrap().as_bytes()[x], b'#');
}

#[test]
fn a_replay_is_drawn_just_as_its_bots_run_is_and_can_be_filmed_as_one_gif() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| lines_in(folder.path(), line);
    let read = |name: &str| std::fs::read(folder.path().join(name)).unwrap();
    for (mode, at) in [("chamber", "boon"), ("descent", "12")] {
        run(&format!("sim --mode {mode} --seed 4 --seconds 30 --record run.delve"));
        let flags = format!("--at {at} --size 320x180 --quality low --out");
        let bots = run(&format!("shot --mode {mode} --seed 4 {flags} bot.png"));
        let replays = run(&format!("shot run.delve {flags} replay.png"));
        assert!(bots[0]["seconds"] == replays[0]["seconds"] && read("bot.png") == read("replay.png"), "{mode}");
    }
    let lines = run("shot run.delve --at 3 --frames 6 --size 320x180 --quality low --out film.GIF");
    assert_eq!((lines.len(), &lines[0]["frames"], &lines[0]["bytes"]), (1, &json!(6), &json!(read("film.GIF").len())));
    let frames = gif::Decoder::new(std::io::Cursor::new(read("film.GIF"))).unwrap().into_iter().map(Result::unwrap);
    assert_eq!(Vec::from_iter(frames.map(|frame| (frame.width, frame.delay))), [(320, 4); 6]);

    for (line, cause) in [
        ("shot run.delve --at 9000 --out a.png", "never came"),
        ("shot run.delve --seed 2 --at 1 --out a.png", "cannot be used with"),
        ("shot bot.png --at 1 --out a.png", "not a replay"),
        ("--race bot.png", "not a replay"),
        ("--race run.delve --daily", "cannot be used with"),
    ] {
        let output = game().current_dir(folder.path()).args(words(line)).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{line}: {output:?}"
        );
    }
}
