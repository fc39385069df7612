use std::time::Duration;

use axum::Router;
use axum::routing::get;

use super::*;
use crate::server::connections::{Timeouts, serve_connection};

const NEVER: Duration = Duration::from_secs(3600);
const SOON: Duration = Duration::from_millis(50);
const PATIENT: Timeouts = Timeouts { headers: NEVER, lifetime: NEVER, last_answer: NEVER, linger: NEVER };

/// All that comes back for one request, up to the server's closing of its side.
fn answer_and_end(timeouts: Timeouts, answer_takes: Duration) -> String {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let mut client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    client.write_all(b"GET / HTTP/1.1\r\nhost: a\r\n\r\n").unwrap();
    let slowly = async move || {
        tokio::time::sleep(answer_takes).await;
        "the answer"
    };
    runtime.spawn(async move {
        let (stream, _) = listener.accept().await.unwrap();
        stream.readable().await.unwrap();
        serve_connection(stream, Router::new().route("/", get(slowly)), timeouts).await;
    });
    // Only a bound on a hang.
    client.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let mut answer = String::new();
    client.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn an_idle_connection_is_seen_to_close_as_soon_as_it_stops_taking_requests() {
    assert!(answer_and_end(Timeouts { headers: SOON, ..PATIENT }, Duration::ZERO).ends_with("the answer"));
}

#[test]
fn a_request_under_way_when_its_connection_grows_too_old_is_still_answered() {
    assert!(answer_and_end(Timeouts { lifetime: SOON, ..PATIENT }, 3 * SOON).ends_with("the answer"));
}
