//! Wording that the menus, the modes and the notices share.

pub use crate::sim::data::listed;

/// As `3:07` or `1:03:07`.
pub fn duration(ticks: u32) -> String {
    let seconds = ticks / crate::sim::TICKS_A_SECOND;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// As `12,345`.
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// A cause that is worded to follow "error:", as a sentence.
pub fn sentence(why: &str) -> String {
    capitalised(why) + if why.ends_with('?') { "" } else { "." }
}

/// Cuts the middle out of any word too long for a file's name, such as a link given where none is taken.
pub fn abridged(line: &str) -> String {
    const MAX_LETTERS: usize = 260;
    const KEPT_AT_EACH_END: usize = 40;
    let abridge = |word: &str| match Vec::from_iter(word.chars()) {
        letters if letters.len() > MAX_LETTERS => {
            [&letters[..KEPT_AT_EACH_END], &['…'], &letters[letters.len() - KEPT_AT_EACH_END..]]
                .concat()
                .into_iter()
                .collect()
        }
        _ => word.to_owned(),
    };
    line.split(' ').map(abridge).collect::<Vec<_>>().join(" ")
}
