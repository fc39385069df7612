//! Turns text that was set for the eye into sentences that a voice reads well.

/// Each way, and a step that goes it.
#[rustfmt::skip]
pub const COMPASS: [(&str, [i32; 2]); 8] = [
    ("north", [0, -1]), ("north-east", [1, -1]), ("east", [1, 0]), ("south-east", [1, 1]),
    ("south", [0, 1]), ("south-west", [-1, 1]), ("west", [-1, 0]), ("north-west", [-1, -1]),
];

const SIGNS: [(&str, &str); 7] =
    [("\u{a0}", " "), ("\n", " "), ("  ", " "), (" · ", ", "), (" / ", " of "), (" → ", " to "), ("  ", " ")];

pub fn readable(text: &str) -> String {
    SIGNS.iter().fold(text.trim().into(), |text: String, (sign, words)| text.replace(sign, words))
}

/// Each part ends in a stop, so that the voice pauses. Empty parts are left out.
pub fn sentences<T: AsRef<str>>(parts: &[T]) -> String {
    parts.iter().fold(String::new(), |all, part| followed_by(all, part.as_ref()))
}

fn followed_by(mut all: String, part: &str) -> String {
    let part = readable(part);
    if !part.is_empty() {
        all.extend((!all.is_empty()).then_some(' '));
        all += &part;
        all.extend((!part.ends_with(['.', '!', '?', ':', '…', '”'])).then_some('.'));
    }
    all
}

/// Whether two texts differ at most in their figures, as a clock or a download does from moment to moment.
pub fn is_same_but_for_figures(a: &str, b: &str) -> bool {
    let is_wording = |letter: &char| !letter.is_ascii_digit();
    a.chars().filter(is_wording).eq(b.chars().filter(is_wording))
}

#[test]
fn signs_become_words_and_every_part_a_sentence() {
    let parts = ["Pack  3 / 20", "", "Health\u{a0}40  ·  Damage 10  →  12", "Where to?"];
    assert_eq!(sentences(&parts), "Pack 3 of 20. Health 40, Damage 10 to 12. Where to?");
    assert!(is_same_but_for_figures("Checking, 9%", "Checking, 10%") && !is_same_but_for_figures("On", "Off"));
}
