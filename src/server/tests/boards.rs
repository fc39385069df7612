use super::*;
use crate::ruleset::{RULESETS, Ruleset};
use crate::sim::chamber::Chamber;
use crate::sim::descent::{Descent, Grave, Start};
use crate::sim::{Input, Run};

#[test]
fn a_good_run_of_any_mode_is_scored_by_the_server_listed_and_can_be_fetched() {
    let hosted = Hosted::start();
    for mode in Ruleset::with_dailies() {
        let (replay, path) = (attempt(mode.name, christmas(), 1), format!("api/v1/boards/{}/2026-12-25", mode.name));
        let (end, response) = ((mode.verify)(&replay).unwrap(), hosted.send(&path, 1, "Zoë", &replay.to_bytes()));
        let (entry, rules) = (response.json(), if mode.name == "sorrow" { 2 } else { 1 });
        let expected = json!({"id": entry["id"], "rank": 1, "rules": rules, "name": "Zoë", "outcome": end.outcome, "score": end.score, "depth": end.depth, "level": end.level, "seconds": end.seconds});
        assert!(end.score > 0);
        assert_eq!((response.status, &entry), (201, &expected));
        let board = json!({"mode": mode.name, "day": "2026-12-25", "rules": rules, "seed": christmas().seed().to_string(), "open": true, "total": 1, "entries": [entry], "you": null});
        assert_eq!(hosted.get(&path).json(), board);
        assert_eq!(hosted.get(&format!("api/v1/replays/{}", entry["id"])).body, replay.to_bytes());
    }
    hosted.get("api/v1/replays/4").assert_refused(404, "not_found", "no entry");
    hosted.get("api/v1/boards/attic/2026-12-25").assert_refused(404, "not_found", "no Daily");
}

#[test]
fn a_descent_of_rules_2_is_ranked_from_its_first_day_and_only_without_unlocks_or_ranks() {
    let (hosted, day) = (Hosted::start(), "2027-01-01".parse::<Day>().unwrap());
    *hosted.today.lock().unwrap() = day;
    let (path, fixed) = ("api/v1/boards/descent/2027-01-01?rules=2", Descent::newest().daily_start(day.seed()));
    let entered = hosted.send(path, 1, "a", &attempt("descent", day, 1).to_bytes());
    assert_eq!((entered.status, &entered.json()["rules"]), (201, &json!(2)));
    for start in [Start { unlocks: vec![Default::default()], ..fixed.clone() }, Start { max_rank: 1, ..fixed }] {
        let replay = Replay::begin(Descent::newest(), day.seed(), &start).to_bytes();
        hosted.send(path, 2, "b", &replay).assert_refused(422, "wrong_challenge", "Daily of 2027-01-01");
    }
}

/// A replay of standing still, which says whatever `tamper` makes of the run's start.
fn idling(ticks: u32, tamper: impl FnOnce(&mut Chamber)) -> Vec<u8> {
    let (mut run, mut replay) =
        (Chamber::new(christmas().seed()), Replay::begin(Chamber::newest(), christmas().seed(), &()));
    tamper(&mut run);
    while !run.is_over() && run.ticks() < ticks {
        run.step(Input::IDLE);
        replay.note(Input::IDLE, &run);
    }
    replay.sealed(&run).to_bytes()
}

#[test]
fn a_forged_score_gets_nowhere() {
    let hosted = Hosted::start();
    hosted.send(BOARD, 1, "a", &idling(u32::MAX, |run| run.gold = 9999)).assert_refused(
        422,
        "bad_replay",
        "does not play out",
    );

    let mut claim = serde_json::to_value(Submission::new("a", &idling(u32::MAX, |_| {}))).unwrap();
    (claim["score"], claim["rank"]) = (9999.into(), 0.into());
    assert_eq!(hosted.ask("POST", BOARD, &[("authorization", &bearer(1))], &claim.to_string()).json()["score"], 0);
}

#[test]
fn only_a_finished_unassisted_run_of_that_days_challenge_is_taken() {
    let (hosted, day) = (Hosted::start(), christmas());
    let wrong = |path: &str, replay: Replay| {
        hosted.send(path, 1, "a", &replay.to_bytes()).assert_refused(422, "wrong_challenge", "Daily of 2026-12-25")
    };
    wrong(BOARD, attempt("chamber", day.before(), 1));
    wrong(BOARD, attempt("descent", day, 1));
    let edition = &Descent::editions()[0];
    let (fixed, graves) = (edition.daily_start(day.seed()), vec![Grave { depth: 1, ..Grave::default() }]);
    for start in [
        Start::default(),
        Start {
            modifier: edition.tables.modifiers.ids().find(|other| Some(*other) != fixed.modifier),
            ..Start::default()
        },
        Start { graves, ..fixed },
    ] {
        wrong("api/v1/boards/descent/2026-12-25", Replay::begin(edition, day.seed(), &start));
    }
    let (mut slowed, mut taken_over) = (attempt("chamber", day, 1), attempt("chamber", day, 1));
    (slowed.header.flags.speed_percent, taken_over.header.flags.taken_over_at) = (90, Some(5));
    for replay in [slowed, taken_over] {
        hosted.send(BOARD, 1, "a", &replay.to_bytes()).assert_refused(422, "unranked", "slowed or taken over");
    }
    hosted.send(BOARD, 1, "a", &idling(50, |_| {})).assert_refused(422, "unfinished", "not ended");
    assert_eq!(hosted.total(), 0);
}

#[test]
fn a_board_opens_with_its_day_and_takes_entries_until_the_next_ends() {
    let hosted = Hosted::start();
    let send_on = |today: Day, player: u32| {
        *hosted.today.lock().unwrap() = today;
        hosted.send(BOARD, player, "a", &attempt("chamber", christmas(), player.into()).to_bytes())
    };
    send_on(christmas().before(), 1).assert_refused(425, "not_begun", "it is 2026-12-24");
    assert_eq!([send_on(christmas(), 1).status, send_on(christmas().after(), 2).status], [201; 2]);
    send_on(christmas().after().after(), 3).assert_refused(410, "closed", "end of 2026-12-26");
    assert_eq!((hosted.total(), &hosted.get(BOARD).json()["open"]), (2, &json!(false)));
    hosted.get("api/v1/boards/chamber/today").assert_refused(400, "bad_request", "a date");
}

#[test]
fn a_player_has_one_entry_and_a_run_that_nobody_could_repeat_is_listed_once() {
    let hosted = Hosted::start();
    let [first, second] = [1, 2].map(|bot_seed| attempt("chamber", christmas(), bot_seed).to_bytes());
    let (entered, again) = (hosted.send(BOARD, 1, "a", &first), hosted.send(BOARD, 1, "renamed", &first));
    assert_eq!((again.status, again.json()), (200, entered.json()), "an answer may have been lost");
    hosted.send(BOARD, 1, "a", &second).assert_refused(409, "already_entered", "another run");
    hosted.send(BOARD, 2, "b", &first).assert_refused(409, "duplicate", "same run");

    // The Chamber has no dash, so pressing it changes the file, but not the run.
    let (mut run, mut padded) =
        (Chamber::new(christmas().seed()), Replay::begin(Chamber::newest(), christmas().seed(), &()));
    for (step, input) in Replay::from_bytes(&first).unwrap().inputs().enumerate() {
        let input = Input { dash: step == 100, ..input };
        run.step(input);
        padded.note(input, &run);
    }
    hosted.send(BOARD, 2, "b", &padded.sealed(&run).to_bytes()).assert_refused(409, "duplicate", "same run");
}

#[test]
fn players_who_could_have_played_alike_are_all_ranked_and_tied() {
    let hosted = Hosted::start();
    let descent = ("api/v1/boards/descent/2026-12-25", attempt("descent", christmas(), 1).to_bytes());
    for (path, replay) in [descent, (BOARD, idling(u32::MAX, |_| {}))] {
        let entered = [(1, "first"), (2, "second")].map(|(player, name)| hosted.send(path, player, name, &replay));
        assert!(entered.iter().all(|response| response.status == 201 && response.json()["rank"] == 1));
        assert_eq!(hosted.send(path, 2, "second", &replay).status, 200);
        assert_eq!(hosted.get(path).json()["entries"], json!(entered.map(|response| response.json())));
    }
}

/// Adds entries as the host could, each with its number as its token's hash.
fn add_rows(database: &std::path::Path, numbers: std::ops::RangeInclusive<u32>, score_depth_ticks: &str) {
    let insert = format!(
        "WITH RECURSIVE numbers(n) AS (SELECT ? UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
         INSERT INTO entries (mode, day, rules, player, end_hash, name, won, level, replay, score, depth, ticks)
         SELECT 'chamber', '2026-12-25', 1, unhex(format('%064x', n)), x'', n, 0, 1, x'', {score_depth_ticks} FROM numbers"
    );
    rusqlite::Connection::open(database).unwrap().execute(&insert, [numbers.start(), numbers.end()]).unwrap();
}

#[test]
fn a_tie_is_of_score_depth_and_time_spans_pages_and_follows_the_hosts_edits() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards.db");
    let hosted = Hosted::with(|config| config.database = path.clone());
    let page = |query: &str| -> Vec<String> {
        let board = hosted.get(&format!("{BOARD}?{query}")).json();
        let entries = board["entries"].as_array().unwrap().iter();
        entries.map(|entry| format!("{}. {}", entry["rank"], entry["name"].as_str().unwrap())).collect()
    };
    for (numbers, merit) in [(1..=1, "5, 2, 11"), (2..=3, "5, 2, 10"), (4..=4, "5, 1, 1"), (5..=5, "6, 1, 99")] {
        add_rows(&path, numbers, merit);
    }
    assert_eq!(page(""), ["1. 5", "2. 2", "2. 3", "4. 1", "5. 4"]);
    assert_eq!(page("offset=2&limit=2"), ["2. 3", "4. 1"]);
    rusqlite::Connection::open(&path).unwrap().execute("DELETE FROM entries WHERE name = '5'", []).unwrap();
    assert_eq!(page(""), ["1. 2", "1. 3", "3. 1", "4. 4"]);
}

#[test]
fn the_last_page_and_a_new_entry_take_no_more_work_on_a_board_fifty_times_as_long() {
    let replay = attempt("chamber", christmas(), 1);
    let [short, long] = [100, 5000].map(|total| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("boards.db");
        let hosted = Hosted::with(|config| config.database = path.clone());
        add_rows(&path, 1..=total, "1000000 + n % 50, 1, 1");
        assert_eq!(hosted.total(), u64::from(total));
        hosted.state.database.instructions_for(|| {
            hosted.enter(1, "last", &replay);
            let last_page = format!("{BOARD}?offset={}", total - 49);
            let board = hosted.ask("GET", &last_page, &[("authorization", &bearer(1))], "").json();
            assert_eq!((&board["you"]["rank"], &board["entries"][49]), (&json!(total + 1), &board["you"]));
        })
    });
    assert!(short > 0 && long < 2 * short, "{short} and {long}");
}

#[test]
fn a_board_is_paged_best_first_and_gives_each_player_their_own_rank() {
    let hosted = Hosted::start();
    (0..105).for_each(|player| {
        hosted.enter(player, &format!("p{player}"), &attempt("chamber", christmas(), player.into()))
    });
    let page = |query: &str| hosted.get(&format!("{BOARD}?{query}")).json()["entries"].as_array().unwrap().clone();
    let all = [page("limit=999"), page("offset=100")].concat();
    assert_eq!([all.len(), page("").len(), page("offset=4294967295").len()], [105, 50, 0]);
    let merit = |entry: &Value| (entry["score"].as_u64(), entry["depth"].as_u64(), -entry["seconds"].as_f64().unwrap());
    assert!(all.windows(2).all(|pair| merit(&pair[0]) >= merit(&pair[1])));
    assert!(all.windows(2).any(|pair| pair[0]["score"] == pair[1]["score"]), "ties are tried too");
    for entry in &all {
        let token = bearer(entry["name"].as_str().unwrap()[1..].parse().unwrap());
        assert_eq!(entry["rank"], 1 + all.iter().filter(|other| merit(other) > merit(entry)).count());
        assert_eq!(
            hosted.ask("GET", &format!("{BOARD}?limit=0"), &[("authorization", &token)], "").json()["you"],
            *entry
        );
    }
    hosted.get(&format!("{BOARD}?offset=-1")).assert_refused(400, "bad_request", "whole numbers");
}

#[test]
fn awkward_names_come_back_as_the_text_that_they_were_or_are_refused() {
    let hosted = Hosted::start();
    let names =
        ["<script>1</script>", "'); DROP TABLE--", "\"\\", "李小龍 🦊", "👩\u{200d}🚀", "../../x", "null", "007"];
    for (player, name) in (0..).zip(names) {
        hosted.enter(player, name, &attempt("chamber", christmas(), player.into()));
    }
    let response = hosted.get(BOARD);
    assert_eq!(
        (response.header("content-type"), response.header("x-content-type-options")),
        ("application/json", "nosniff")
    );
    let entries = response.json()["entries"].as_array().unwrap().clone();
    assert!(names.iter().all(|name| entries.iter().any(|entry| entry["name"] == *name)));
    for name in ["", "  ", "a\r\nb", "a\0", "\u{202e}eman", &"x".repeat(21), &"x".repeat(100_000)] {
        hosted.send(BOARD, 99, name, b"").assert_refused(422, "bad_name", "name");
    }
}

#[test]
fn the_first_database_still_opens_whole() {
    assert_opens_whole("v1", "2026-12-25");
}

#[test]
fn the_second_database_still_opens_whole() {
    assert_opens_whole("v2", "2026-12-29");
}

fn assert_opens_whole(version: &str, day: &str) {
    let folder = tempfile::tempdir().unwrap();
    let copy = stored_database(version, &folder);
    let hosted = Hosted::with(|config| config.database = copy);
    *hosted.today.lock().unwrap() = day.parse().unwrap();
    for mode in [RULESETS[0], RULESETS[2]] {
        let path = format!("api/v1/boards/{}/{day}", mode.name);
        let board = hosted.ask("GET", &path, &[("authorization", &bearer(1))], "").json();
        assert_eq!((&board["total"], &board["you"]["name"]), (&json!(2), &json!("Novice bot 1")));
        for entry in board["entries"].as_array().unwrap() {
            let replay = Replay::from_bytes(&hosted.get(&format!("api/v1/replays/{}", entry["id"])).body).unwrap();
            assert_eq!(entry["score"], (mode.verify)(&replay).unwrap().score);
        }
    }
    *hosted.today.lock().unwrap() = christmas();
    hosted.enter(3, "later", &attempt("chamber", christmas(), 77));
    (4..=5).for_each(|player| assert_eq!(hosted.send(BOARD, player, "tied", &idling(u32::MAX, |_| {})).status, 201));
}

#[test]
fn a_database_that_is_newer_foreign_read_only_or_none_is_named_and_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let [newer, foreign, locked, text] = ["newer", "foreign", "locked", "text"].map(|name| folder.path().join(name));
    drop(Database::open(&newer).unwrap());
    rusqlite::Connection::open(&newer).unwrap().pragma_update(None, "user_version", 99).unwrap();
    rusqlite::Connection::open(&foreign).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    std::fs::write(&text, "dear diary\n".repeat(99)).unwrap();
    // Permissions do not stop root, but SQLite also will not write to a file whose header says not to.
    drop(Database::open(&locked).unwrap());
    let mut bytes = std::fs::read(&locked).unwrap();
    bytes[18] = 3;
    std::fs::write(&locked, bytes).unwrap();
    for (path, cause) in
        [(newer, "version 99"), (foreign, "another program"), (locked, "it is read-only"), (text, "not a database")]
    {
        let before = std::fs::read(&path).unwrap();
        let why = Server::bind(config(path.clone())).err().unwrap();
        assert!(why.contains(cause) && std::fs::read(&path).unwrap() == before, "{why}");
    }
}
