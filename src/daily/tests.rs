use web_time::Instant;

use super::protocol::Submission;
use super::*;
use crate::replay::Replay;
use crate::ruleset::{Ruleset, Simulation};
use crate::sim::{Setup, Skill};

pub fn christmas() -> Day {
    "2026-12-25".parse().unwrap()
}

/// A novice's whole attempt. Each `bot_seed` plays it differently.
pub fn attempt(mode: &str, day: Day, bot_seed: u64) -> Replay {
    let rules = Some((Ruleset::named(mode).unwrap().daily_rules)(&day.to_string()));
    let setup = &Setup { daily: true, rules, ..Setup::default() };
    let order = Simulation {
        seed: day.seed(),
        bot_seed,
        setup,
        skill: Skill::Novice,
        max_ticks: u32::MAX,
        trace: None,
        record: true,
    };
    (Ruleset::named(mode).unwrap().simulate)(order).unwrap().1.unwrap()
}

#[test]
fn a_day_turns_at_midnight_in_utc_and_its_seed_is_pinned() {
    let midnight = 1_798_156_800;
    assert_eq!(
        [Day::at(midnight - 1), Day::at(midnight), Day::at(midnight + 86_399)],
        [christmas().before(), christmas(), christmas()]
    );
    // XXH64 of the ten letters, from another implementation.
    assert_eq!(christmas().seed(), 10_983_248_288_877_541_001);
    assert_eq!("2028-02-28".parse::<Day>().unwrap().after().to_string(), "2028-02-29");
    assert_eq!(Day::of_seed(christmas().seed(), christmas().after()), Some(christmas()));
    assert_eq!(Day::of_seed(christmas().seed(), christmas().before()), None);
}

#[test]
fn a_day_has_one_spelling() {
    for text in [
        "",
        "2026-2-03",
        "2026-02-30",
        "+2026-12-25",
        "2026-12-25 ",
        "2026-12-25T00",
        "26-12-25",
        "99999-01-01",
        "２０２６-12-25",
    ] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn a_name_is_any_visible_text_of_twenty_letters() {
    for name in [
        "Zoë",
        "李小龍",
        "مريم",
        "हिन्दी",
        "🦊",
        "علی\u{200c}رضا",
        "👩\u{200d}🚀 ❤\u{fe0f}\u{200d}🔥",
        "അവന്\u{200d}",
        "<b>&amp;</b>",
        "'); DROP TABLE--",
        "%s {0} \\",
        "12345678901234567890",
    ] {
        assert_eq!(name::checked(name).as_deref(), Ok(name));
        assert_eq!(name::sanitised(name, name::MAX_LETTERS), name);
    }
    assert_eq!(name::checked("  two \u{a0} words\n").as_deref(), Ok("two words"));
    for name in [
        "",
        " ",
        "a\nb",
        "a\0",
        "\u{202e}eman",
        "a\u{200b}b",
        "\u{3164}",
        "\u{200d}",
        "\u{200c} \u{200d}",
        "\u{200d}a",
        "a\u{200d}",
        "a \u{200c}b",
        "a\u{200d}\u{200d}b",
        "\u{fe0f}\u{200d}",
        "a\u{301}\u{301}\u{200d}\u{301}\u{301}",
        "\u{301}",
        "a\u{301}\u{301}\u{301}\u{301}",
        "123456789012345678901",
    ] {
        assert!(name::checked(name).is_err(), "{name:?}");
    }
}

fn client() -> (Client, Board) {
    let mut client = Client::default();
    client.use_server(Some("http://Board.INVALID/"));
    (client, Board { mode: "chamber", day: christmas(), rules: 1 })
}

fn reply(status: u16, body: impl ToString) -> Answer {
    Ok(Reply { status, body: body.to_string().into() })
}

#[test]
fn only_a_leaderboards_own_last_word_ends_the_retries_whose_pauses_grow() {
    let ((mut client, board), mut now) = (client(), Instant::now());
    let refusal = |error: &str| serde_json::json!({"error": error, "message": "no\u{202e}pe"});
    let failures = [
        Err("unreachable".into()),
        reply(200, "<html>Sign in</html>"),
        reply(404, "Not found"),
        reply(503, refusal("busy")),
        reply(425, refusal("not_begun")),
        reply(422, refusal("bad_name")),
        reply(422, refusal("invented_later")),
        reply(429, refusal("rate_limited")),
    ];
    for (answer, pause) in failures.into_iter().zip([5, 10, 20, 40, 80, 160, 300, 300]) {
        let call = client.submit(board, &Submission::new("a", b""), "token").unwrap();
        assert_eq!(call.url, "http://board.invalid/api/v1/boards/chamber/2026-12-25");
        assert!(!client.may_send(now));
        assert_eq!(client.take(call.purpose, answer, now).is_some(), pause == 5, "the player is told once");
        now += std::time::Duration::from_secs(pause);
        assert!(client.may_send(now) && !client.may_send(now - std::time::Duration::from_secs(1)));
    }
    let call = client.submit(board, &Submission::new("a", b""), "token").unwrap();
    let event = client.take(call.purpose, reply(409, refusal("duplicate")), now);
    let verdict = Verdict::Refused { why: "nope".into() };
    assert_eq!(event, Some(ClientEvent::Judged { server: "http://board.invalid".into(), board, verdict }));
}

#[test]
fn both_routes_of_a_board_name_any_edition_but_the_first() {
    let page = "?offset=0&limit=50";
    for (rules, queries) in [(1, [page, ""]), (2, [&format!("{page}&rules=2"), "?rules=2"])] {
        let (mut client, board) = client();
        let board = Board { rules, ..board };
        client.listing(board);
        client.want(0);
        let urls =
            [client.read(None), client.submit(board, &Submission::new("a", b""), "")].map(|call| call.unwrap().url);
        assert_eq!(urls, queries.map(|query| format!("http://board.invalid/api/v1/boards/chamber/2026-12-25{query}")));
    }
}

#[test]
fn an_old_servers_board_is_not_shown_as_a_later_editions() {
    let (mut client, board) = client();
    let later = Board { rules: 2, ..board };
    client.listing(later);
    client.want(0);
    let page =
        serde_json::json!({"mode": "", "day": "2026-12-25", "seed": "", "open": true, "total": 3, "entries": []});
    let call = client.read(None).unwrap();
    client.take(call.purpose, reply(200, page), Instant::now());
    assert!(client.listing(later).error.is_some() && client.total().is_none());
}

#[test]
fn a_late_page_is_not_shown_on_another_board_and_a_wild_one_is_tamed() {
    let (mut client, board) = client();
    let entry = serde_json::json!({"id": 1, "rank": 1, "name": "x\n".repeat(99), "outcome": "dead", "score": 1, "depth": 1, "level": 1, "seconds": -1e300});
    let page = serde_json::json!({"mode": "", "day": "2026-12-25", "seed": "", "open": true, "total": u32::MAX, "entries": [entry]});
    let ask = |client: &mut Client, board| {
        client.listing(board);
        client.want(0);
        client.read(None)
    };
    let (first, earlier) = (ask(&mut client, board).unwrap(), Board { day: board.day.before(), ..board });
    assert_eq!(ask(&mut client, earlier), None, "one at a time");
    client.take(first.purpose, reply(200, &page), Instant::now());
    assert_eq!(client.listing(earlier).total, None);

    let second = ask(&mut client, earlier).unwrap();
    client.take(second.purpose, reply(200, &page), Instant::now());
    let listing = client.listing(earlier);
    assert_eq!((listing.total, &listing.at(0).unwrap().name), (Some(1_000_000), &"x".repeat(20)));
}

#[test]
fn pages_read_before_an_entry_arrived_are_read_again() {
    let (mut client, board) = client();
    let entry = serde_json::json!({"id": 1, "rank": 1, "name": "x", "outcome": "dead", "score": 1, "depth": 1, "level": 1, "seconds": 1});
    for (place, total, first_page_stays) in [(0, 120, true), (50, 120, true), (100, 121, false)] {
        client.listing(board);
        client.want(place);
        let page = serde_json::json!({"mode": "", "day": "2026-12-25", "seed": "", "open": true, "total": total, "entries": [entry]});
        let call = client.read(None).unwrap();
        client.take(call.purpose, reply(200, &page), Instant::now());
        assert_eq!(client.listing(board).at(0).is_some(), first_page_stays);
    }
}
