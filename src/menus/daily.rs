//! The Daily Challenge's page, and the player's own results, which need no server.

use super::history::{figures, why_unranked};
use super::{Context, Page, UiAction};
use crate::daily::{Board, Verdict, now};
use crate::ruleset::Ruleset;
use crate::text::sentence;
use crate::ui::Canvas;
use crate::ui::list::{List, Pick, Row, Value};

const DAY_SECONDS: u64 = 86_400;

/// Shows rows that each lead somewhere, or do nothing.
fn show_rows(list: &List<'_>, action: impl Fn(usize) -> Option<UiAction>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    match canvas.list(list)? {
        Pick::Back => Some(UiAction::Back),
        Pick::Row { index, .. } => action(index),
    }
}

pub fn show(context: &mut Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let mut items = Vec::from_iter(Ruleset::with_dailies().filter_map(|mode| yesterdays_row(mode, context)));
    for mode in Ruleset::with_dailies() {
        items.push((play_row(mode, context), UiAction::EnterDaily(mode.name)));
    }
    for mode in Ruleset::with_dailies() {
        let board = context.profile.board(mode, context.today);
        if matches!(verdict(board, context), Some(Verdict::Listed { .. })) {
            context.boards.want_rank(board);
        }
        let note =
            send_status(board, context).map_or_else(|| "For today and earlier days".into(), |(status, _)| status);
        let help = "Every score is checked against its replay, and any run can be watched.".into();
        let row = Row { label: format!("{}'s leaderboard", mode.about.title), note, help, ..Row::default() };
        items.push((row, UiAction::Open(Page::Board(board))));
    }
    let results = Row { label: "Your results".into(), note: "Each day's first attempt".into(), ..Row::default() };
    items.push((results, UiAction::Open(Page::Results)));
    items.extend([name_row(context), server_row(context)]);
    let row = |index: usize| items[index].0.clone();
    let list = List { name: "daily", title: "Daily Challenge", count: items.len(), tall: true, row: &row };
    show_rows(&list, |index| Some(items[index].1), canvas)
}

/// An attempt that is unfinished, and that its board would still take.
fn yesterdays_row(mode: Ruleset, context: &Context<'_>) -> Option<(Row, UiAction)> {
    let id = context.profile.attempt(context.profile.board(mode, context.today.before()))?.run;
    let is_on_screen = context.playing == Some(id);
    let row = Row {
        label: format!("{}, yesterday's", mode.about.title),
        note: figures(context.unfinished.get(id)?),
        help: "Your attempt is unfinished. Its board is open until the end of today.".into(),
        value: Value::Opens("Resume".into()),
    };
    Some((row, if is_on_screen { UiAction::CloseMenus } else { UiAction::Resume(id) }))
}

fn play_row(mode: Ruleset, context: &Context<'_>) -> Row {
    let board = context.profile.board(mode, context.today);
    let is_assisted = context.settings.game_speed < 100 && !mode.about.is_turn_based();
    let has_mercy = context.settings.descent_mercy && mode.about.is_turn_based();
    let under_way = context.profile.attempt(board).and_then(|attempt| context.unfinished.get(attempt.run));
    let (verb, note) = match (context.profile.attempt(board), context.profile.result(board)) {
        (_, Some((_, record))) => ("Practise", figures(record)),
        (Some(_), None) if under_way.is_none() => ("Practise", "Your ranked attempt is not on this device".into()),
        _ if is_assisted => ("Unranked", "Game speed is under 100% in Options".into()),
        (Some(_), None) => match under_way.and_then(why_unranked) {
            Some(why) => ("Resume", format!("Unranked: {why}")),
            None => ("Resume", "Your ranked attempt is under way".into()),
        },
        (None, None) if has_mercy => ("Unranked", "Mercy is on in Options".into()),
        (None, None) => ("Play", "Your first attempt is the ranked one".into()),
    };
    let minutes = (DAY_SECONDS - now().as_secs() % DAY_SECONDS).div_ceil(60);
    let help =
        format!("Everyone gets the same run on {}. The next is in {} h {} min.", board.day, minutes / 60, minutes % 60);
    Row { label: mode.about.title.into(), note, help, value: Value::Opens(verb.into()) }
}

fn name_row(context: &Context<'_>) -> (Row, UiAction) {
    let note = Some(&*context.settings.player_name).filter(|name| !name.is_empty()).unwrap_or("None yet").into();
    let help = "Your finished attempts are sent under this name. Without one, none is sent.".into();
    (Row { label: "Your name".into(), note, help, ..Row::default() }, UiAction::Open(Page::Type("player_name")))
}

pub(super) fn server_row(context: &Context<'_>) -> (Row, UiAction) {
    let note = context.boards.server().unwrap_or("None, so your results stay on this device").into();
    let help = "The address of a leaderboard. Anyone can host one.".into();
    (Row { label: "Server".into(), note, help, ..Row::default() }, UiAction::Open(Page::Type("server")))
}

fn verdict<'a>(board: Board, context: &Context<'a>) -> Option<&'a Verdict> {
    context.profile.attempt(board)?.verdicts.get(context.boards.server()?)
}

/// Where a finished attempt stands with the server, and what the player can do about it.
pub(super) fn send_status(board: Board, context: &Context<'_>) -> Option<(String, Option<UiAction>)> {
    let (_, record) = context.profile.result(board)?;
    let verdict = context.boards.server().map(|_| verdict(board, context));
    let status = match (why_unranked(record), verdict) {
        (Some(why), _) => format!("Unranked: {why}"),
        (None, None) => "Kept on this device".into(),
        (None, Some(Some(Verdict::Listed { rank }))) => match context.boards.rank(board) {
            Some([rank, total]) => format!("You are {rank} of {total}"),
            None => format!("Entered, at rank {rank} when sent"),
        },
        (None, Some(Some(Verdict::Refused { why }))) => format!("Refused: {why}"),
        _ if !board.day.is_open(context.today) => "Not sent before its board closed".into(),
        _ if context.settings.player_name.is_empty() => {
            return Some(("Give a name to enter your run".into(), Some(name_row(context).1)));
        }
        _ => context
            .boards
            .delay
            .as_ref()
            .map_or("Sending…".into(), |why| format!("Waiting to be sent. {}", sentence(why))),
    };
    Some((status, None))
}

pub fn show_results(context: &Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let days = |mode: Ruleset| {
        let days = context.profile.attempts.get(mode.name).into_iter().flat_map(|days| days.keys());
        days.map(move |day| (mode, context.profile.board(mode, *day)))
    };
    let result = |(mode, board)| Some((mode, board, context.profile.result(board)?));
    let mut results: Vec<_> = Ruleset::with_dailies().flat_map(days).filter_map(result).collect();
    results.sort_by_key(|(_, board, _)| std::cmp::Reverse(board.day));
    let row = |index: usize| match results.get(index) {
        Some((mode, board, (_, record))) => Row {
            label: figures(record),
            note: format!("{}  ·  {}", board.day, mode.about.title),
            help: send_status(*board, context).map(|(status, _)| status).unwrap_or_default(),
            ..Row::default()
        },
        None => Row::remark("No results yet", "A Daily is listed here when its first attempt ends."),
    };
    let list = List { name: "results", title: "Your results", count: results.len().max(1), tall: true, row: &row };
    show_rows(&list, |index| results.get(index).map(|(_, _, (id, _))| UiAction::Open(Page::Run(*id))), canvas)
}
