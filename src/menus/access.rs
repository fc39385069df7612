//! The pages under Options → Accessibility: what the game offers, and the timed lines, to be read at leisure.

use super::UiAction;
use crate::ui::Canvas;
use crate::ui::list_detail::{Details, ListDetail, ListItem};
use crate::ui::theme::CREAM;

/// A message is listed by as many words as fit in this many letters.
const LABEL_LETTERS: usize = 24;

#[rustfmt::skip]
const FEATURES: [(&str, &[&str]); 6] = [
    ("Seeing", &[
        "There is a plain typeface, and outlines for the hero and enemies. Display can make the interface larger.",
        "Dangers, traps, friends and foes differ in shape as well as in colour.",
    ]),
    ("Screen readers", &[
        "Menus and notices are spoken in every mode, and the Descent can be played without sight.",
        "There, In view tells where you are, Look examines any cell, and the map lists the places that you know.",
    ]),
    ("Hearing", &["Every line is written, and every warning is drawn. Sound has separate volumes for music and effects."]),
    ("Controls", &[
        "Keys, a pad, the mouse and touch each work in every menu. Keys and buttons can be rebound.",
        "Play has hold to attack, left-handed touch and stick sensitivity.",
    ]),
    ("An easier game", &[
        "Play can slow the game to half speed. The Sorrow and the Descent each have Mercy.",
        "In the Descent, nothing moves until you do.",
    ]),
    ("Tell us", &[
        "If something keeps you from playing, please report it where you got the game. Say what you play with.",
    ]),
];

fn read(
    name: &'static str,
    title: &str,
    labels: Vec<String>,
    lines: &dyn Fn(usize) -> Vec<String>,
    canvas: &mut Canvas<'_>,
) -> Option<UiAction> {
    let entries = labels.into_iter().map(|label| ListItem { label, ..ListItem::default() }).collect();
    let details =
        |index| Details { lines: lines(index).into_iter().map(|line| (line, CREAM)).collect(), ..Details::default() };
    let list = ListDetail { name, title, entries, can_close: true, ..ListDetail::default() };
    canvas.list_detail(&list, &details).1.map(|_| UiAction::Back)
}

pub fn show_features(canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let labels = FEATURES.iter().map(|(label, _)| label.to_string()).collect();
    let lines = |index: usize| FEATURES[index].1.iter().map(|line| line.to_string()).collect();
    read("features", "Accessibility", labels, &lines, canvas)
}

/// Newest first.
pub fn show_messages(canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let recent = Vec::from_iter(canvas.recent_messages.iter().rev());
    let lines = |index: usize| vec![recent.get(index).map_or("There have been none.", |line| line.as_str()).into()];
    read("messages", "Recent messages", recent.iter().map(|line| beginning(line)).collect(), &lines, canvas)
}

fn beginning(line: &str) -> String {
    let Some((end, _)) = line.char_indices().nth(LABEL_LETTERS) else { return line.replace('\n', " ") };
    format!("{}…", line[..end].rsplit_once(' ').map_or(&line[..end], |(words, _)| words).replace('\n', " "))
}
