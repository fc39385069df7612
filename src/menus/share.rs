//! The ways to show a run to someone else.

use super::{Context, UiAction};
use crate::action::Share;
use crate::store::RunId;
use crate::ui::Canvas;
use crate::ui::list::{List, Pick, Row};

#[rustfmt::skip]
const WAYS: [(Share, &str, &str); 6] = [
    (Share::Link, "Copy a link", "A friend watches the whole run."),
    (Share::Challenge, "Copy a challenge", "A friend races your ghost."),
    (Share::File, "Save the replay", "A small file that anyone can verify."),
    (Share::Clip, "Save a clip", "The last ten seconds, as a GIF."),
    (Share::Picture, "Save a picture", "This moment, without the menus."),
    (Share::Moment, "Copy a link to this moment", "It opens just where you are."),
];

/// A run of History is at no moment, so it has only the first three.
pub fn show(id: Option<RunId>, context: &Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let count = match id {
        Some(_) => 3,
        None => WAYS.len() - usize::from(context.playing.is_some()),
    };
    let is_code = !context.capabilities.has_address && !context.settings.has_web_address();
    let row = |index: usize| {
        let (way, label, note) = WAYS[index];
        let label = if is_code && way == Share::Link { "Copy a code" } else { label };
        let help = match way {
            Share::Clip | Share::Picture => "It is made while you play on.",
            Share::File => "To watch it, drop it on the game.",
            _ if is_code => "With no web address in Options, it is a code that your friend pastes into the game.",
            _ => "The whole run is in the link, and no server sees it.",
        };
        Row { label: label.into(), note: note.into(), help: help.into(), ..Row::default() }
    };
    canvas.list(&List { name: "share", title: "Share", count, tall: true, row: &row }).map(|pick| match pick {
        Pick::Back => UiAction::Back,
        Pick::Row { index, .. } => UiAction::Share(WAYS[index].0, id),
    })
}
