//! The bounds on a mod's sizes, texts and numbers, within which the rules stay quick and sound.

use unicode_general_category::{GeneralCategory, get_general_category};

use super::{Merging, Vocabulary};
use crate::sim::data::{Flaw, Node, Value};
use crate::sim::table::MAX_ROWS;

/// Of one mod's TOML, and of what a replay carries.
pub const MAX_TABLE_BYTES: usize = 1 << 20;
pub const MAX_NAME_LETTERS: usize = 40;
const MAX_TEXT_LETTERS: usize = 300;
/// Of any list inside a row.
pub const MAX_ITEMS: usize = 32;
pub const MAX_MODS: usize = 64;

/// Keys separated by spaces, and the least and the most that a number under any of them may be. The first that fits
/// counts. `a.b` is `b` within `a`, and a `*` at either end stands for anything.
pub type Limit = (&'static str, f64, f64);

pub fn limit_of(limits: &[Limit], within: &str, key: &str) -> [f64; 2] {
    let is_like = |pattern: &str, word: &str| match pattern.strip_prefix('*') {
        Some(ending) => word.ends_with(ending),
        None => pattern == word,
    };
    let fits = |pattern: &str| match pattern.split_once('.') {
        Some((outer, inner)) => is_like(outer, within) && is_like(inner, key),
        None => is_like(pattern, key),
    };
    limits.iter().find(|(keys, ..)| keys.split(' ').any(fits)).map_or([0.0; 2], |(_, least, most)| [*least, *most])
}

pub fn check_size(text: &str) -> Result<(), Flaw> {
    let is_small = text.len() <= MAX_TABLE_BYTES;
    is_small
        .then_some(())
        .ok_or_else(|| format!("the tables are over the limit of {} MB", MAX_TABLE_BYTES >> 20).into())
}

pub fn check_names(names: &Node) -> Result<(), Flaw> {
    if !(1..=MAX_MODS).contains(&names.items().len()) {
        return Err(format!("a run may have at most {MAX_MODS} mods, and must name them").into());
    }
    names.items().iter().try_for_each(|name| check_value(&Vocabulary::NONE, "", "name", name))
}

pub fn check(vocabulary: &Vocabulary, rows: &Node) -> Result<(), Flaw> {
    for (key, table) in rows.entries() {
        match vocabulary.merging(key) {
            None | Some(Merging::Inner(_)) => return Err(format!("a mod cannot change {}", Flaw::quote(key)).into()),
            _ if table.items().len() > MAX_ROWS => {
                return Err(Flaw::at(table.items()[MAX_ROWS].at, format!("there may be at most {MAX_ROWS} of {key}")));
            }
            Some(Merging::Keys) => check_value(vocabulary, "", key, table)?,
            Some(_) => table.children().try_for_each(|row| check_value(vocabulary, "", key, row))?,
        }
    }
    Ok(())
}

fn check_value(vocabulary: &Vocabulary, within: &str, key: &str, node: &Node) -> Result<(), Flaw> {
    let refuse = |why: String| Err(Flaw::at(node.at, format!("{} {why}", Flaw::quote(key))));
    let most_letters = if key == "name" { MAX_NAME_LETTERS } else { MAX_TEXT_LETTERS };
    match &node.value {
        Value::Text(text) if text.chars().count() > most_letters => {
            refuse(format!("may have at most {most_letters} letters"))
        }
        Value::Text(text) if text.chars().any(is_invisible) => refuse("has a control character in it".into()),
        Value::List(items) if items.len() > MAX_ITEMS => refuse(format!("may list at most {MAX_ITEMS}")),
        Value::List(items) => items.iter().try_for_each(|item| check_value(vocabulary, within, key, item)),
        Value::Table(entries) if entries.len() > MAX_ROWS => refuse(format!("may have at most {MAX_ROWS} keys")),
        Value::Table(entries) => entries.iter().try_for_each(|(inner, node)| check_value(vocabulary, key, inner, node)),
        Value::Whole(_) | Value::Number(_) => match vocabulary.limit(within, key) {
            [least, most] if node.number().is_some_and(|number| (least..=most).contains(&number)) => Ok(()),
            [least, most] => refuse(format!("must be from {least} to {most}, not {node}")),
        },
        Value::Text(_) | Value::Flag(_) => Ok(()),
    }
}

/// Such a letter could move a terminal's cursor, or turn the words after it round.
pub fn is_invisible(letter: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    matches!(get_general_category(letter), Control | Format | LineSeparator | ParagraphSeparator)
}
