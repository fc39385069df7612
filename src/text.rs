//! Wording that the menus, the modes and the notices share.

/// As `3:07` or `1:03:07`.
pub fn duration(ticks: u32) -> String {
    let seconds = ticks / crate::sim::TICKS_A_SECOND;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A cause that is worded to follow "error:", as a sentence.
pub fn sentence(why: &str) -> String {
    let mut letters = why.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).chain(['.']).collect()
}
