//! Keys and buttons that a settings file gives to two actions.

use crate::input::bindings::{Map, clashes, close_gaps};
use crate::input::names::Named;
use crate::input::{Action, Bindings, Layout};

/// The line of each action that the file binds.
pub type Lines = Vec<(Action, usize)>;

/// Returns complaints, each with its line.
pub fn settle(bindings: &mut Bindings, key_lines: &Lines, button_lines: &Lines) -> Vec<(usize, String)> {
    let (keys, buttons) = (bindings.keys_on(&Layout::default()), bindings.buttons);
    let mut complaints = settle_map(&mut bindings.keys, &keys, key_lines);
    complaints.extend(settle_map(&mut bindings.buttons, &buttons, button_lines));
    complaints
}

/// A default gives way to what was written: silently, unless a fight needs it. Of two that were written, the earlier
/// action has the key in play.
fn settle_map<T: Named>(map: &mut Map<T>, located: &Map<T>, lines: &Lines) -> Vec<(usize, String)> {
    let line_of = |action: Action| lines.iter().rfind(|(known, _)| *known == action).map(|(_, line)| *line);
    let mut complaints = Vec::new();
    for (first, second, column) in clashes(located) {
        let Some(input) = located[second as usize][column] else { continue };
        let (winner, loser) = if line_of(first).is_some() { (first, second) } else { (second, first) };
        if line_of(loser).is_none() {
            let boxes = map[loser as usize].iter_mut().zip(located[loser as usize]);
            boxes.filter(|(_, place)| *place == Some(input)).for_each(|(bound, _)| *bound = None);
        }
        if let Some(line) =
            line_of(loser).max(line_of(winner)).filter(|_| line_of(loser).is_some() || loser.is_essential())
        {
            let (name, winner, loser) = (input.label(), winner.label(), loser.label());
            complaints.push((line, format!("{name} is bound twice, to {winner} and to {loser}; {winner} keeps it")));
        }
    }
    close_gaps(map);
    complaints
}
