//! A replay's marks as a list, for a finger that could not hit one on the timeline.

use super::{Context, UiAction};
use crate::replay::{Mark, MarkKind};
use crate::text::duration;
use crate::ui::Canvas;
use crate::ui::list::{List, Pick, Row, Value};

fn row(mark: &Mark) -> Row {
    let help = match &mark.kind {
        MarkKind::Choice { offered, .. } => format!("Offered: {}", offered.join(", ")),
        _ => String::new(),
    };
    Row { label: mark.title.clone(), note: String::new(), help, value: Value::Reading(duration(mark.ticks)) }
}

pub fn show(context: &Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let (marks, step) = context.marks;
    if marks.is_empty() {
        return Some(UiAction::Back);
    }
    canvas.open_on("moments", marks.partition_point(|mark| mark.step <= step).saturating_sub(1));
    let list = List { name: "moments", title: "Moments", count: marks.len(), tall: false, row: &|at| row(&marks[at]) };
    canvas.list(&list).map(|pick| match pick {
        Pick::Back => UiAction::Back,
        Pick::Row { index, .. } => UiAction::Seek(marks[index].step),
    })
}
