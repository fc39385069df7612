//! The routes, which check a request from the cheapest thing to the dearest.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::cors::{Any, CorsLayer};
use tower_http::set_header::SetResponseHeaderLayer;

use super::ServerState;
use super::connections::Peer;
use super::database::{BoardKey, BoardPage, TokenHash};
use super::error::ApiError;
use super::queue::off_thread;
use super::verifier::verify;
use crate::daily::protocol::{API, Placing, Reason, Standings, Submission};
use crate::daily::{Day, name};
use crate::ruleset::Ruleset;
use crate::sim::NO_DAILY;

pub const MAX_BODY_BYTES: usize = 1 << 20;
const BODY_TIMEOUT: Duration = Duration::from_secs(20);
const TOKEN_LETTERS: std::ops::RangeInclusive<usize> = 16..=128;
const DEFAULT_ENTRIES: u32 = 50;
const MAX_ENTRIES: u32 = 100;

type BoardPath = Result<Path<(String, String)>, PathRejection>;
type BoardQuery = Result<Query<Edition>, QueryRejection>;

#[derive(Deserialize)]
struct Edition {
    rules: Option<NonZeroU32>,
}

pub fn router(state: Arc<ServerState>) -> Router {
    // Any page may ask, since a token is sent on purpose and never as a cookie.
    let any_page = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(3600));
    let wrong_method = async || Reason::WrongMethod.because("this route does not take that method");
    let always = |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    Router::new()
        .route(&format!("{API}/boards/{{mode}}/{{day}}"), get(read_board).post(submit).fallback(wrong_method))
        .route(&format!("{API}/replays/{{id}}"), get(read_replay).fallback(wrong_method))
        .layer(any_page)
        .fallback_service(get(read_file).fallback(wrong_method).with_state(state.clone()))
        .layer(always(header::CACHE_CONTROL, "no-store"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
        .with_state(state)
}

async fn read_file(State(state): State<Arc<ServerState>>, request: Request) -> Result<Response, ApiError> {
    let site =
        state.site.as_ref().ok_or_else(|| Reason::NotFound.because("this server has the boards, but no web build"))?;
    site.answer(request).await
}

#[derive(Deserialize)]
struct Paging {
    offset: Option<u32>,
    limit: Option<u32>,
}

async fn read_board(
    State(state): State<Arc<ServerState>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    path: BoardPath,
    query: BoardQuery,
    paging: Result<Query<Paging>, QueryRejection>,
) -> Result<Json<Standings>, ApiError> {
    state.reads.admit(peer, &headers)?;
    let today = (state.today)();
    let ((_, board), player) = (board_at(path, query, today)?, player(&headers)?);
    let paging = paging.map_err(|_| Reason::BadRequest.because("offset and limit are whole numbers, zero or more"))?;
    let (offset, limit) = (paging.offset.unwrap_or(0), paging.limit.unwrap_or(DEFAULT_ENTRIES).min(MAX_ENTRIES));
    let BoardPage { total, entries, you } =
        off_thread(move || Ok(state.database.page(board, offset, limit, player)?)).await?;
    let BoardKey { mode, day, rules } = board;
    Ok(Json(Standings {
        mode: mode.into(),
        day,
        rules,
        seed: day.seed().to_string(),
        open: day.is_open(today),
        total,
        entries,
        you,
    }))
}

async fn submit(
    State(state): State<Arc<ServerState>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    path: BoardPath,
    query: BoardQuery,
    body: Body,
) -> Result<(StatusCode, Json<Placing>), ApiError> {
    state.submissions.admit(peer, &headers)?;
    let today = (state.today)();
    let (mode, board) = board_at(path, query, today)?;
    if !board.day.is_open(today) {
        return Err(Reason::Closed.because(format!(
            "the board of {} closed at the end of {}",
            board.day,
            board.day.after()
        )));
    }
    let player = player(&headers)?.ok_or_else(bad_token)?;
    let submission = submission_in(body, &headers).await?;
    let name = name::checked(&submission.name).map_err(|why| Reason::BadName.because(why))?;
    let worker = state.clone();
    let enter = move || worker.database.enter(board, player, &name, &verify(mode, board, &submission.replay)?);
    let (placing, is_new) = state.queue.run(enter).await?;
    Ok((if is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(placing)))
}

async fn read_replay(
    State(state): State<Arc<ServerState>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    id: Result<Path<i64>, PathRejection>,
) -> Result<Response, ApiError> {
    state.reads.admit(peer, &headers)?;
    let unknown = || Reason::NotFound.because("no entry has that id");
    let Path(id) = id.map_err(|_| unknown())?;
    let replay = off_thread(move || Ok(state.database.replay(id)?)).await?.ok_or_else(unknown)?;
    Ok(([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"entry-{id}.delve\""))], replay).into_response())
}

fn board_at(path: BoardPath, query: BoardQuery, today: Day) -> Result<(Ruleset, BoardKey), ApiError> {
    let Path((mode, day)) = path.map_err(|_| Reason::BadRequest.because("the path is not UTF-8"))?;
    let mode =
        Ruleset::with_dailies().find(|known| known.name == mode).ok_or_else(|| Reason::NotFound.because(NO_DAILY))?;
    let day: Day = day.parse().map_err(|why: &str| Reason::BadRequest.because(why))?;
    if day > today {
        return Err(Reason::NotBegun.because(format!("{day} has not begun; it is {today} in UTC")));
    }
    let query = query.map_err(|_| Reason::BadRequest.because("rules is a whole number, from 1"))?;
    // No edition means the first that had a Daily, which is the one with the earliest day's.
    let rules = query.rules.map_or_else(|| (mode.daily_rules)(""), NonZeroU32::get);
    (mode.choose_rules)(Some(rules))
        .map_err(|_| Reason::NewerGame.because(format!("rules {rules} are from a newer game than this server's")))?;
    if !(mode.has_daily_under)(rules) {
        return Err(Reason::NotFound.because(format!("rules {rules} of the {} have no Daily", mode.name)));
    }
    Ok((mode, BoardKey { mode: mode.name, day, rules }))
}

fn bad_token() -> ApiError {
    let (least, most) = TOKEN_LETTERS.into_inner();
    Reason::BadToken
        .because(format!("expected the header Authorization: Bearer, and a token of {least} to {most} characters"))
}

fn player(headers: &HeaderMap) -> Result<Option<TokenHash>, ApiError> {
    let Some(authorization) = headers.get(header::AUTHORIZATION) else { return Ok(None) };
    let parts = authorization.to_str().ok().and_then(|text| text.split_once(' '));
    let (_, token) = parts
        .filter(|(scheme, token)| scheme.eq_ignore_ascii_case("bearer") && TOKEN_LETTERS.contains(&token.len()))
        .ok_or_else(bad_token)?;
    Ok(Some(Sha256::digest(token).into()))
}

async fn submission_in(body: Body, headers: &HeaderMap) -> Result<Submission, ApiError> {
    let too_large = || Reason::TooLarge.because(format!("the body is over the limit of {MAX_BODY_BYTES} bytes"));
    let stated = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if stated.is_some_and(|length| length > MAX_BODY_BYTES as u64) {
        return Err(too_large());
    }
    let bytes = tokio::time::timeout(BODY_TIMEOUT, axum::body::to_bytes(body, MAX_BODY_BYTES))
        .await
        .map_err(|_| Reason::TooSlow.because(format!("the body took over {} seconds", BODY_TIMEOUT.as_secs())))?
        // Of a body with no stated length, too much is the only failure that anyone is left to hear of.
        .map_err(
            |_| if stated.is_none() { too_large() } else { Reason::BadRequest.because("the body is cut short") },
        )?;
    let malformed = |error: serde_json::Error| {
        Reason::BadRequest
            .because(format!("expected JSON with a name and a replay: {}", name::sanitised(&error.to_string(), 100)))
    };
    serde_json::from_slice(&bytes).map_err(malformed)
}
