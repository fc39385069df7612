//! The `serve` command, killed under load.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, RwLock};
use std::time::Duration;

use base64::Engine;
use serde_json::{Value, json};

use crate::{Running, game};

const CLIENTS: usize = 50;
const SUBMISSIONS: usize = 1000;

fn serve(database: &Path) -> (Running, String) {
    let mut command = game();
    command.args(["serve", "--listen", "127.0.0.1:0", "--submissions-a-minute", "1000000", "--db"]).arg(database);
    let mut server = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, serde_json::from_str::<Value>(&line).unwrap()["url"].as_str().unwrap().into())
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder()
        .http_status_as_error(false)
        .proxy(None)
        .timeout_global(Some(Duration::from_secs(60)))
        .build()
        .new_agent()
}

fn json_of(response: &mut ureq::http::Response<ureq::Body>) -> Result<Value, ureq::Error> {
    Ok(serde_json::from_slice(&response.body_mut().read_to_vec()?).unwrap())
}

#[test]
fn a_thousand_submissions_from_fifty_clients_lose_none_that_was_acknowledged_though_the_server_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let today = time::OffsetDateTime::from_unix_timestamp(std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64)
        .unwrap()
        .date()
        .to_string();
    // A few of the bot's attempts come out the same, and a board would list those once.
    let sim = format!("sim --daily {today} --bot novice --runs {} --record run.delve", 2 * SUBMISSIONS);
    let summaries = game().current_dir(&folder).args(sim.split(' ')).output().unwrap().stdout;
    let summaries = summaries.lines().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let distinct: BTreeMap<String, Vec<u8>> = (0..)
        .zip(summaries)
        .map(|(run, summary)| {
            let file = format!("run-{}.delve", summary["seed"].as_u64().unwrap().wrapping_add(run));
            (summary["hash"].to_string(), std::fs::read(folder.path().join(file)).unwrap())
        })
        .collect();
    let replays: Vec<Vec<u8>> = distinct.into_values().collect();

    let database = folder.path().join("boards.db");
    let (mut server, url) = serve(&database);
    let (url, board) = (RwLock::new(url), format!("api/v1/boards/chamber/{today}"));
    let (acknowledged, broken_off) = (Mutex::new(Vec::new()), AtomicUsize::new(0));
    // A client never sends again what was acknowledged, so nothing that is lost can come back.
    let submit = |player: usize| loop {
        let body = json!({"name": player.to_string(), "replay": base64::engine::general_purpose::STANDARD.encode(&replays[player])});
        let request = agent()
            .post(format!("{}{board}", url.read().unwrap()))
            .header("authorization", format!("Bearer {player:032}"));
        match request
            .send(body.to_string())
            .and_then(|mut response| Ok((response.status().as_u16(), json_of(&mut response)?)))
        {
            Ok((200 | 201, entry)) => return acknowledged.lock().unwrap().push((player, entry)),
            Ok((503, _)) => {}
            Ok((status, refusal)) => panic!("{status}: {refusal}"),
            Err(_) => _ = broken_off.fetch_add(1, Ordering::Relaxed),
        }
        std::thread::sleep(Duration::from_millis(20));
    };
    let server = std::thread::scope(|scope| {
        let clients: Vec<_> = (0..CLIENTS)
            .map(|client| scope.spawn(move || (client..SUBMISSIONS).step_by(CLIENTS).for_each(submit)))
            .collect();
        for kill_at in (100..SUBMISSIONS).step_by(150) {
            while acknowledged.lock().unwrap().len() < kill_at && !clients.iter().all(|client| client.is_finished()) {
                std::thread::sleep(Duration::from_millis(1));
            }
            let mut url = url.write().unwrap();
            drop(server);
            (server, *url) = serve(&database);
        }
        server
    });
    drop(server);
    assert!(broken_off.into_inner() >= CLIENTS, "the kills came in the middle of things");

    let (_server, url) = serve(&database);
    let get = |path: String| agent().get(format!("{url}{path}")).call().unwrap();
    let page = |offset: usize| json_of(&mut get(format!("{board}?limit=100&offset={offset}"))).unwrap();
    let listed: Vec<Value> =
        (0..SUBMISSIONS).step_by(100).flat_map(|offset| page(offset)["entries"].as_array().unwrap().clone()).collect();
    let acknowledged = acknowledged.into_inner().unwrap();
    assert_eq!((&page(0)["total"], acknowledged.len()), (&json!(SUBMISSIONS), SUBMISSIONS));
    for (player, entry) in acknowledged {
        assert!(listed.iter().any(|kept| ["id", "name", "score"].iter().all(|key| kept[key] == entry[key])), "{entry}");
        if player.is_multiple_of(10) {
            assert_eq!(
                get(format!("api/v1/replays/{}", entry["id"])).body_mut().read_to_vec().unwrap(),
                replays[player]
            );
        }
    }
}

#[test]
fn a_busy_port_or_a_wrong_folder_is_one_line_and_leaves_no_database() {
    let (folder, taken) = (tempfile::tempdir().unwrap(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let cases = [
        (format!("--listen {}", taken.local_addr().unwrap()), "cannot listen"),
        ("--listen 127.0.0.1".into(), "cannot listen"),
        ("--listen 127.0.0.1:0 --web .".into(), "not a web build"),
        ("--listen 127.0.0.1:0 --db missing/boards.db".into(), "as the database"),
    ];
    for (flags, cause) in cases {
        let output = game().current_dir(&folder).arg("serve").args(flags.split(' ')).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && said.lines().count() == 1 && said.contains(cause),
            "{flags}: {said}"
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
