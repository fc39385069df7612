use proptest::strategy::{Strategy, ValueTree};

use super::*;
use crate::ruleset::Ruleset;
use crate::server::routes::MAX_BODY_BYTES;
use crate::sim::chamber::Chamber;
use crate::sim::{Input, Run};

#[test]
fn an_oversize_body_is_refused_before_it_is_read_and_the_refusal_arrives() {
    let hosted = Hosted::start();
    hosted.send(BOARD, 1, "a", &vec![0; 8 * MAX_BODY_BYTES]).assert_refused(413, "too_large", "1048576 bytes");
    let head = format!("POST /{BOARD} HTTP/1.1\r\nhost: a\r\nauthorization: {}\r\n", bearer(1));
    assert!(hosted.raw(format!("{head}content-length: 99999999999\r\n\r\n").as_bytes()).starts_with("HTTP/1.1 413"));
    let chunks = format!("400\r\n{}\r\n", " ".repeat(0x400)).repeat(2048);
    assert!(
        hosted.raw(format!("{head}transfer-encoding: chunked\r\n\r\n{chunks}").as_bytes()).starts_with("HTTP/1.1 413")
    );
}

#[test]
fn an_overlong_replay_is_refused_unplayed() {
    let (seed, mode) = (christmas().seed(), Ruleset::named("chamber").unwrap());
    let (run, mut replay) = (Chamber::new(seed), Replay::begin(Chamber::newest(), seed, &()));
    (0..=mode.max_daily_steps()).for_each(|_| replay.note(Input::IDLE, &run));
    Hosted::start().send(BOARD, 1, "a", &replay.to_bytes()).assert_refused(413, "too_long", "720000 steps");
}

#[test]
fn a_damaged_replay_or_request_is_refused_with_its_cause() {
    let (hosted, good) = (Hosted::start(), attempt("chamber", christmas(), 1).to_bytes());
    let mut flipped = good.clone();
    flipped[30] ^= 1;
    for (bytes, cause) in
        [(&good[..40], "cut short"), (&flipped, "checksum"), (b"hello", "not a replay"), (b"", "cut short")]
    {
        hosted.send(BOARD, 1, "a", bytes).assert_refused(422, "bad_replay", cause);
    }
    let post = |token: &str, body: &str| hosted.ask("POST", BOARD, &[("authorization", token)], body);
    post(&bearer(1), r#"{"name": "a", "replay": "!"}"#).assert_refused(422, "bad_replay", "base64");
    for body in ["", "[", r#"{"name": 1}"#, r#"{"name": "a"}"#, r#"{"name": "\ud800", "replay": ""}"#] {
        post(&bearer(1), body).assert_refused(400, "bad_request", "expected JSON");
    }
    post("Bearer short", "").assert_refused(401, "bad_token", "16 to 128");
    hosted.ask("POST", BOARD, &[], "").assert_refused(401, "bad_token", "Authorization");
    hosted.ask("DELETE", BOARD, &[], "").assert_refused(405, "wrong_method", "method");
    assert_eq!(hosted.total(), 0);

    // Under a good checksum, damage reaches the parser and the rules. What survives is the same run, or a worse one.
    let mut runner = proptest::test_runner::TestRunner::new(crate::corrupt::seeded(0));
    for _ in 0..200 {
        let damaged =
            crate::corrupt::any().new_tree(&mut runner).unwrap().current().within(crate::format::REPLAY, &good);
        let response = hosted.send(BOARD, 1, "a", &damaged);
        assert!([200, 201, 413, 422].contains(&response.status), "{}", response.json());
    }
}

#[test]
fn each_address_has_its_rate_and_only_a_proxy_is_believed() {
    for is_behind_proxy in [false, true] {
        let hosted = Hosted::with(|config| {
            (config.submissions_a_minute, config.reads_a_minute) = (NonZeroU32::MIN, NonZeroU32::MIN);
            config.is_behind_proxy = is_behind_proxy;
        });
        for method in ["GET", "POST"] {
            let from = |address: &str| hosted.ask(method, BOARD, &[("x-forwarded-for", address)], "");
            assert_ne!(from("2001:db8::1").status, 429);
            let refused = from("192.0.2.7, 2001:db8::2");
            refused.assert_refused(429, "rate_limited", "1 a minute");
            assert!((1..=61).contains(&refused.header("retry-after").parse::<u32>().unwrap()));
            assert_eq!(from("192.0.2.7").status == 429, !is_behind_proxy);
        }
    }
}

#[test]
fn a_forwarded_address_is_read_with_or_without_its_port() {
    let hosted = Hosted::with(|config| (config.reads_a_minute, config.is_behind_proxy) = (NonZeroU32::MIN, true));
    let from = |address: &str| hosted.ask("GET", BOARD, &[("x-forwarded-for", address)], "").status;
    assert_eq!(hosted.get(BOARD).status, 200, "the proxy's own address has now had its turn");
    for (first, again) in [
        ("192.0.2.1:50000", "192.0.2.1"),
        ("unknown, 192.0.2.2:1", "192.0.2.2:2"),
        ("[2001:db8:1::1]:443", "2001:db8:1::2"),
        ("[2001:db8:2::1]", "[2001:db8:2::1]:80"),
    ] {
        assert_eq!([from(first), from(again)], [200, 429], "{first}");
    }
}

#[test]
fn a_full_queue_refuses_at_once_while_boards_are_still_read() {
    let hosted = Hosted::with(|config| config.queue = 1);
    let queue = &hosted.state.queue;
    let slow_job = (queue.places.try_acquire().unwrap(), queue.workers.try_acquire().unwrap());
    std::thread::scope(|scope| {
        scope.spawn(|| hosted.enter(1, "patient", &attempt("chamber", christmas(), 1)));
        while queue.places.available_permits() > 0 {
            std::thread::yield_now();
        }
        let refused = hosted.send(BOARD, 2, "b", b"");
        refused.assert_refused(503, "busy", "try again");
        assert_eq!((refused.header("retry-after"), hosted.total()), ("5", 0));
        drop(slow_job);
    });
    assert_eq!(hosted.total(), 1);
}
