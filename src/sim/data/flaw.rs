//! What is wrong with a table, and the word that was most likely meant.

use std::fmt;

use super::{Place, letters, listed};

/// A word is quoted no further than this.
const MOST_LETTERS: usize = 48;
/// Below this likeness the nearest word is only a guess, so the choices are listed if they are few.
const CLOSE: f64 = 0.6;
const MOST_LISTED: usize = 26;
/// Words that other games use for ours, which spelling alone would not find.
const SYNONYMS: [&[&str]; 8] = [
    &["health", "hp", "hearts", "life"],
    &["attack", "damage"],
    &["text", "description"],
    &["creature", "enemy", "monster"],
    &["armour", "defence", "defense"],
    &["venom", "poison"],
    &["kill", "death"],
    &["stagger", "stun"],
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flaw {
    pub at: Place,
    /// The name of the row or table at fault, where the place is not known.
    pub owner: String,
    pub why: String,
    /// A word that is not known, and the nearest that is.
    pub misspelt: Option<Box<[String; 2]>>,
}

pub type Checked = Result<(), Flaw>;

/// `owner` names the row that is at fault unless this holds.
pub fn require(holds: bool, owner: &str, need: &str) -> Checked {
    if holds { Ok(()) } else { Err(Flaw::of(owner, need)) }
}

impl Flaw {
    pub fn at(at: Place, why: impl Into<String>) -> Self {
        Self { at, why: why.into(), ..Self::default() }
    }

    pub fn of(owner: &str, why: impl Into<String>) -> Self {
        Self { owner: owner.into(), why: why.into(), ..Self::default() }
    }

    /// `kind` is what the word should have been one of, such as "item".
    pub fn unknown(kind: &str, word: &str, known: &[&str]) -> Self {
        let (mut why, nearest) = (format!("there is no {kind} {}", Self::quote(word)), nearest(word, known));
        if nearest.is_some_and(|(_, likeness)| likeness < CLOSE) && known.len() <= MOST_LISTED {
            why += &format!(" (there are {})", listed(known));
        }
        Self { why, misspelt: nearest.map(|(right, _)| Box::new([word.into(), right.into()])), ..Self::default() }
    }

    /// Short, and with nothing in it that a terminal would obey.
    pub fn quote(word: &str) -> String {
        format!("{:?}", String::from_iter(word.chars().take(MOST_LETTERS)))
    }

    /// The innermost place is kept.
    pub fn or_at(self, at: Place) -> Self {
        if self.at == Place::default() { Self { at, ..self } } else { self }
    }

    pub fn in_file(&self, name: &str) -> String {
        if self.at.line == 0 { format!("{name}: {self}") } else { format!("{name}: line {}: {self}", self.at.line) }
    }
}

/// Of the words given, the one that a writer most likely meant, and how like it is.
fn nearest<'a>(written: &str, known: &[&'a str]) -> Option<(&'a str, f64)> {
    let plain = |word: &str| String::from_iter(letters(word).take(MOST_LETTERS));
    let (word, parts) = (plain(written), Vec::from_iter(written.split([' ', '_']).take(4).map(plain)));
    let likeness = |name: &str| match plain(name) {
        other if other == word => 2.0,
        other if SYNONYMS.iter().any(|alike| alike.contains(&&*word) && alike.contains(&&*other)) => 1.0,
        other => {
            let like = strsim::normalized_damerau_levenshtein;
            // In any order, so that "health potion" finds "potion of health".
            let best = |part: &String| name.split([' ', '_']).map(|own| like(part, &plain(own))).fold(0.0, f64::max);
            let by_parts = if parts.len() > 1 { parts.iter().map(best).sum::<f64>() / parts.len() as f64 } else { 0.0 };
            like(&word, &other).max(0.9 * by_parts)
        }
    };
    known.iter().rev().map(|name| (*name, likeness(name))).max_by(|a, b| a.1.total_cmp(&b.1))
}

impl From<String> for Flaw {
    fn from(why: String) -> Self {
        Self { why, ..Self::default() }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.owner.is_empty() {
            write!(out, "{}: ", self.owner)?;
        }
        out.write_str(&self.why)?;
        self.misspelt.iter().try_for_each(|words| write!(out, "; did you mean \"{}\"?", words[1]))
    }
}

impl std::error::Error for Flaw {}
