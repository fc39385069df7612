//! What a player may be called on a board. A name is only ever text, so no letter or sign is special.

use unicode_general_category::{GeneralCategory as Category, get_general_category};

pub const MAX_LETTERS: usize = 20;
/// Enough for any script, and too few to spill over the rows above.
const MAX_STACKED_MARKS: usize = 3;
/// Letters and signs by their category, which draw nothing.
const BLANKS: [char; 5] = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'];
/// The zero-width non-joiner and joiner. Persian, the Indic scripts and emoji are misspelt without them.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// False for whatever breaks a line, turns its direction or hides in it, the joiners apart.
pub fn is_printable(letter: char) -> bool {
    use Category::{Control, Format, LineSeparator, ParagraphSeparator, PrivateUse, Unassigned};
    let category = get_general_category(letter);
    let is_hidden = matches!(category, Control | Format | LineSeparator | ParagraphSeparator | PrivateUse | Unassigned);
    JOINERS.contains(&letter) || !(is_hidden || BLANKS.contains(&letter))
}

fn is_mark(letter: &char) -> bool {
    matches!(get_general_category(*letter), Category::NonspacingMark | Category::EnclosingMark)
}

/// A joiner stands between two characters of a word, or ends one after a mark, as in Malayalam.
fn has_stray_joiner(word: &str) -> bool {
    let unjoined = word.strip_suffix(JOINERS).filter(|rest| rest.ends_with(|letter| is_mark(&letter)));
    unjoined.unwrap_or(word).split(JOINERS).any(str::is_empty)
}

/// The name with its spaces tidied.
pub fn checked(text: &str) -> Result<String, &'static str> {
    if !text.trim().chars().all(is_printable) {
        return Err("a name cannot hold control or invisible characters");
    }
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut letters: Vec<char> = name.chars().take(MAX_LETTERS + 1).collect();
    if !(1..=MAX_LETTERS).contains(&letters.len()) {
        return Err("a name has 1 to 20 characters");
    }
    if name.split(' ').any(has_stray_joiner) {
        return Err("a name can hold a zero-width joiner only between two visible characters");
    }
    letters.retain(|letter| !JOINERS.contains(letter));
    if is_mark(&letters[0]) || letters.windows(MAX_STACKED_MARKS + 1).any(|run| run.iter().all(is_mark)) {
        return Err("a name's accents must each sit on a letter, at most three deep");
    }
    Ok(name)
}

/// Text from a server, which may be anyone's, made fit for one line of a menu.
pub fn sanitised(text: &str, max_letters: usize) -> String {
    text.chars().filter(|letter| is_printable(*letter)).take(max_letters).collect()
}
