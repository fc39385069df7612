//! The real server on loopback, with a calendar that the test sets.

mod boards;
mod connections;
mod editions;
mod limits;
mod site;
mod sorrow;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Mutex;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::daily::protocol::Submission;
use crate::daily::tests::{attempt, christmas};
use crate::replay::Replay;

pub struct Hosted {
    pub url: String,
    pub today: Arc<Mutex<Day>>,
    state: Arc<ServerState>,
    _folder: TempDir,
}

fn config(database: PathBuf) -> Config {
    let plenty = NonZeroU32::MAX;
    Config {
        listen: "127.0.0.1:0".into(),
        database,
        web: None,
        submissions_a_minute: plenty,
        reads_a_minute: plenty,
        verifiers: 1,
        queue: 8,
        is_behind_proxy: false,
        today: Box::new(christmas),
    }
}

struct TestResponse {
    status: u16,
    headers: ureq::http::HeaderMap,
    body: Vec<u8>,
}

impl TestResponse {
    fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    fn assert_refused(&self, status: u16, error: &str, words: &str) {
        let refusal = self.json();
        assert_eq!((self.status, &refusal["error"]), (status, &json!(error)), "{refusal}");
        assert!(refusal["message"].as_str().unwrap().contains(words), "{refusal}");
    }
}

/// A copy of the database in `tests/formats/VERSION`.
fn stored_database(version: &str, folder: &TempDir) -> PathBuf {
    let copy = folder.path().join("copy.db");
    std::fs::copy(format!("{}/tests/formats/{version}/leaderboard.db", env!("CARGO_MANIFEST_DIR")), &copy).unwrap();
    copy
}

const BOARD: &str = "api/v1/boards/chamber/2026-12-25";

fn bearer(player: u32) -> String {
    format!("Bearer {player:032}")
}

impl Hosted {
    pub fn start() -> Self {
        Self::with(|_| {})
    }

    fn with(change: impl FnOnce(&mut Config)) -> Self {
        let (folder, today) = (tempfile::tempdir().unwrap(), Arc::new(Mutex::new(christmas())));
        let calendar = today.clone();
        let mut config =
            Config { today: Box::new(move || *calendar.lock().unwrap()), ..config(folder.path().join("boards.db")) };
        change(&mut config);
        let server = Server::bind(config).unwrap();
        let hosted = Self { url: server.url().unwrap(), today, state: server.state.clone(), _folder: folder };
        std::thread::spawn(|| server.run());
        hosted
    }

    fn ask(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> TestResponse {
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
        let request = ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let response = if method == "POST" {
            agent.run(request.body(body).unwrap())
        } else {
            agent.run(request.body(()).unwrap())
        };
        let (head, mut body) = response.unwrap().into_parts();
        TestResponse { status: head.status.as_u16(), headers: head.headers, body: body.read_to_vec().unwrap() }
    }

    fn get(&self, path: &str) -> TestResponse {
        self.ask("GET", path, &[], "")
    }

    fn send(&self, path: &str, player: u32, name: &str, replay: &[u8]) -> TestResponse {
        let body = serde_json::to_string(&Submission::new(name, replay)).unwrap();
        self.ask("POST", path, &[("authorization", &bearer(player))], &body)
    }

    /// Enters a run in today's Chamber.
    pub fn enter(&self, player: u32, name: &str, replay: &Replay) {
        assert_eq!(self.send(BOARD, player, name, &replay.to_bytes()).status, 201);
    }

    pub fn total(&self) -> u64 {
        self.get(BOARD).json()["total"].as_u64().unwrap()
    }

    /// For what a well-behaved client would not send.
    fn raw(&self, request: &[u8]) -> String {
        let mut stream = TcpStream::connect(self.url.trim_start_matches("http://").trim_end_matches('/')).unwrap();
        stream.write_all(request).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }
}
