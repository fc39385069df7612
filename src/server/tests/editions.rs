use rusqlite::Connection;
use rusqlite::types::Value as Cell;

use super::*;
use crate::ruleset::{Ruleset, Simulation};
use crate::sim::{Setup, Skill, TEST_RULES};

/// A novice's whole attempt at the Chamber's Daily.
fn attempt_under(rules: u32, bot_seed: u64) -> Vec<u8> {
    let setup = &Setup { daily: true, rules: Some(rules), ..Setup::default() };
    let (seed, skill) = (christmas().seed(), Skill::Novice);
    let order = Simulation { seed, bot_seed, setup, skill, max_ticks: u32::MAX, trace: None, record: true };
    (Ruleset::named("chamber").unwrap().simulate)(order).unwrap().1.unwrap().to_bytes()
}

fn board_of(rules: impl std::fmt::Display) -> String {
    format!("{BOARD}?rules={rules}")
}

#[test]
fn each_edition_has_its_own_board_with_one_entry_for_a_token() {
    let hosted = Hosted::start();
    for rules in [1, TEST_RULES] {
        for player in [1, 2] {
            let entered = hosted.send(&board_of(rules), player, "a", &attempt_under(rules, player.into()));
            assert_eq!((entered.status, &entered.json()["rules"]), (201, &json!(rules)));
        }
        let again = hosted.send(&board_of(rules), 1, "a", &attempt_under(rules, 3));
        again.assert_refused(409, "already_entered", "another run");
    }
    for rules in [1, TEST_RULES] {
        for player in [1, 2] {
            let board = hosted.ask("GET", &board_of(rules), &[("authorization", &bearer(player))], "").json();
            let entries = board["entries"].as_array().unwrap();
            assert_eq!((&board["rules"], &board["total"], entries.len()), (&json!(rules), &json!(2), 2));
            assert!(entries.iter().all(|entry| entry["rules"] == rules) && entries.contains(&board["you"]), "{board}");
        }
    }
    assert_eq!(hosted.get(BOARD).json(), hosted.get(&board_of(1)).json(), "no edition means the first");
}

#[test]
fn a_replay_of_another_edition_or_an_unknown_one_is_refused() {
    let hosted = Hosted::start();
    let (first, later) = (attempt_under(1, 1), attempt_under(TEST_RULES, 1));
    hosted.send(BOARD, 1, "a", &later).assert_refused(422, "wrong_challenge", "this board of rules 1");
    hosted.send(&board_of(TEST_RULES), 1, "a", &first).assert_refused(422, "wrong_challenge", "is of rules 1");

    let claiming = |rules: u32| {
        let mut replay = Replay::from_bytes(&first).unwrap();
        replay.header.rules = rules;
        replay.to_bytes()
    };
    hosted.send(BOARD, 1, "a", &claiming(777)).assert_refused(422, "newer_game", "newer game");
    hosted.send(BOARD, 1, "a", &claiming(0)).assert_refused(422, "bad_replay", "no version");
    hosted.send(&board_of(777), 1, "a", &claiming(777)).assert_refused(422, "newer_game", "rules 777");
    hosted.get(&board_of(777)).assert_refused(422, "newer_game", "rules 777");
    for rules in ["0", "-1", "one", "", "4294967296"] {
        hosted.get(&board_of(rules)).assert_refused(400, "bad_request", "rules is a whole number");
    }
    assert_eq!((hosted.total(), &hosted.get(&board_of(TEST_RULES)).json()["total"]), (0, &json!(0)));
}

#[test]
fn the_first_databases_rows_become_rules_1_unchanged_and_no_id_is_used_twice() {
    let folder = tempfile::tempdir().unwrap();
    let path = stored_database("v1", &folder);
    let rows = |filter: &str| -> Vec<Vec<Cell>> {
        let columns = "id, mode, day, player, end_hash, name, won, score, depth, level, ticks, entered_at, replay";
        let connection = Connection::open(&path).unwrap();
        let mut query = connection.prepare(&format!("SELECT {columns} FROM entries {filter} ORDER BY id")).unwrap();
        let cells = |row: &rusqlite::Row<'_>| (0..13).map(|column| row.get(column)).collect();
        query.query_map([], cells).unwrap().map(Result::unwrap).collect()
    };
    assert_eq!(Connection::open(&path).unwrap().execute("DELETE FROM entries WHERE id = 4", []), Ok(1));
    let before = rows("");
    let hosted = Hosted::with(|config| config.database = path.clone());
    assert_eq!((before.len(), &before), (3, &rows("WHERE rules = 1")));
    let later = hosted.send(&board_of(TEST_RULES), 1, "a", &attempt_under(TEST_RULES, 1)).json();
    assert_eq!((&later["id"], &later["rank"]), (&json!(5), &json!(1)));
}
