//! A day's leaderboard: the day, the player's own place, and then everyone's, fetched as they come into view.

use std::cell::Cell;

use super::daily::{send_status, server_row};
use super::history::figures;
use super::{Context, Page, UiAction};
use crate::daily::Board;
use crate::daily::protocol::Placing;
use crate::ruleset::Ruleset;
use crate::sim::{self, Outcome};
use crate::text::{duration, sentence};
use crate::ui::Canvas;
use crate::ui::list::{List, Pick, Row, Value};

type Item = (Row, Option<UiAction>);

pub fn show(board: Board, context: &mut Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let mode = Ruleset::named(board.mode).ok()?;
    let about = mode.about;
    let (mut head, own) = (vec![(day_row(board, context), None)], own_item(board, context));
    let no_server = context.boards.server().is_none().then(|| server_row(context));
    let help = if context.boards.is_fetching_replay { "Fetching the replay…" } else { "Choose a run to watch it." };
    let listing = context.boards.listing(board);

    head.push(match (&listing.you, listing.total) {
        (Some(you), Some(total)) => {
            let (row, action) = entry_item(you, mode, help);
            (Row { label: format!("You are {} of {total}", you.rank), ..row }, action)
        }
        _ => own,
    });
    head.extend(match (no_server, &listing.error, listing.total) {
        (Some((row, action)), _, _) => Some((row, Some(action))),
        (_, Some(why), _) => {
            let (label, note) = ("The board did not come".into(), sentence(why));
            let row = Row { label, help: note.clone(), note, value: Value::Opens("Retry".into()) };
            Some((row, Some(UiAction::TurnTo(Page::Board(board)))))
        }
        (_, _, None) => Some((Row::remark("Fetching the board…", ""), None)),
        (_, _, Some(0)) => Some((Row::remark("No entries", "Nobody has entered a run for this day."), None)),
        _ => None,
    });

    let missing = Cell::new(listing.total.is_none().then_some(0));
    let item = |index: usize| -> Item {
        let Some(place) = index.checked_sub(head.len()).map(|place| place as u32) else { return head[index].clone() };
        listing.at(place).map(|placing| entry_item(placing, mode, help)).unwrap_or_else(|| {
            missing.set(missing.get().or(Some(place)));
            (Row::remark(&format!("{}.  …", place + 1), ""), None)
        })
    };
    let count = head.len() + listing.total.unwrap_or(0) as usize;
    let action = match canvas.steady_list(&List {
        name: "board",
        title: about.title,
        count,
        tall: true,
        row: &|index| item(index).0,
    }) {
        Some(Pick::Back) => Some(UiAction::Back),
        Some(Pick::Row { index: 0, onward }) => {
            let day = if onward { board.day.after().min(context.today) } else { board.day.before() };
            Some(UiAction::TurnTo(Page::Board(context.profile.board(mode, day))))
        }
        Some(Pick::Row { index, .. }) => item(index).1,
        None => None,
    };
    missing.get().into_iter().for_each(|place| context.boards.want(place));
    action
}

fn day_row(board: Board, context: &Context<'_>) -> Row {
    let (label, note) = match board.day {
        day if day == context.today => ("Today", "Open"),
        day if day.is_open(context.today) => ("Yesterday", "Still open"),
        _ => ("Earlier", "Closed"),
    };
    let help = "Days are in UTC. A board takes entries until the next day ends.".into();
    Row { label: label.into(), note: note.into(), help, value: Value::Steps(board.day.to_string(), None) }
}

/// The player's day, as far as this device knows it.
fn own_item(board: Board, context: &Context<'_>) -> Item {
    match context.profile.result(board).zip(send_status(board, context)) {
        Some(((id, record), (status, action))) => {
            let row =
                Row { label: figures(record), note: status.clone(), help: status, value: Value::Opens("You".into()) };
            (row, action.or(Some(UiAction::Open(Page::Run(id)))))
        }
        None if board.day == context.today => {
            let row = Row {
                label: "You have yet to finish today's run".into(),
                value: Value::Opens("Play".into()),
                ..Row::default()
            };
            (row, Some(UiAction::EnterDaily(board.mode)))
        }
        None => (Row::remark("You have no result for this day", ""), None),
    }
}

fn entry_item(placing: &Placing, mode: Ruleset, help: &str) -> Item {
    let place =
        (placing.outcome == Outcome::Won).then(|| "Won".into()).or((mode.place_at)(placing.rules, placing.depth));
    let reach = mode.about.place_or_number(place, placing.depth);
    let row = Row {
        label: format!("{}.  {}", placing.rank, placing.name),
        note: format!("{reach}  ·  Level {}  ·  {}", placing.level, duration(sim::ticks(placing.seconds))),
        help: help.into(),
        value: Value::Reading(placing.score.to_string()),
    };
    (row, Some(UiAction::WatchEntry(placing.id)))
}
