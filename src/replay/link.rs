//! A replay or a mod as the fragment of a link, which a browser never sends to any server.
//!
//! Mail and chat wrap, quote, escape and percent-encode a link. Reading undoes all that, and then looks for the letters
//! with which every such file begins. The file states its own length, so whatever follows it does not matter.

use std::borrow::Cow;
use std::cmp::Reverse;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::percent_decode_str;
use unicode_general_category::{GeneralCategory, get_general_category};

use super::Replay;
use crate::format::{self, Fault, Kind};

/// What a refusal calls a link, which is far too long to quote.
pub const NAME: &str = "the link";

/// How one kind of file appears in a link.
#[derive(Clone, Copy)]
pub struct Form {
    kind: Kind,
    key: &'static str,
    /// `ADLV` and the kind's letter, in base64.
    opening: &'static str,
}

const REPLAY: Form = Form { kind: format::REPLAY, key: "#replay=", opening: "QURMVlI" };
pub const MOD: Form = Form { kind: format::MOD, key: "#mod=", opening: "QURMVk0" };
/// Each wrapper percent-encodes the link once more.
const MAX_ENCODINGS: usize = 6;
/// A message may show a shortened link before the whole one.
const MAX_TRIES: usize = 8;
/// So many letters of base64 are not a file's name.
const PIECE_LETTERS: usize = 64;
const CHECKSUM_LETTERS: usize = 10;

const NO_REPLAY: Fault = Fault::Malformed("the part that begins with #replay= is missing");
const CASE_LOST: Fault = Fault::Malformed(
    "its letter case was changed on the way and cannot be restored; ask for it again, or for the file",
);

/// What follows a page's address.
pub fn fragment(replay: &Replay) -> String {
    REPLAY.fragment(&replay.to_bytes())
}

/// What a link asks to have done with its replay. An older game ignores it, as it does all that follows the file.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Watch,
    /// From this step.
    Moment(u32),
    Race,
}

impl Purpose {
    /// What follows the replay.
    pub fn suffix(self) -> String {
        match self {
            Self::Watch => String::new(),
            Self::Moment(step) => format!("&step={step}"),
            Self::Race => "&race".into(),
        }
    }

    /// Of a file's bytes, whether they are a replay or a text that holds a link to one.
    pub fn of(bytes: &[u8]) -> Self {
        if format::REPLAY.marks(bytes) {
            return Self::Watch;
        }
        // HTML and quoted-printable mail each have a spelling of their own.
        let plain = without_soft_breaks(&unmangled(&text_of(bytes)).replace("=3D", "=")).replace("&amp;", "&");
        let rest = places(&plain, REPLAY.opening).next().and_then(|at| plain[at..].split_once('&'));
        let rest = rest.map_or(String::new(), |(_, rest)| rest.chars().take(24).collect()).to_ascii_lowercase();
        match rest.strip_prefix("step").and_then(|rest| rest.split(|letter: char| !letter.is_ascii_digit()).next()) {
            Some(digits) if !digits.is_empty() => Self::Moment(digits.parse().unwrap_or(u32::MAX)),
            _ if rest.starts_with("race") => Self::Race,
            _ => Self::Watch,
        }
    }
}

/// Whether the text holds at least the start of a link's replay or mod.
#[cfg(any(test, feature = "server", target_arch = "wasm32"))]
pub fn is_link(text: &str) -> bool {
    holds_file(&unmangled(text))
}

/// Whether the text was meant as a link. So is an address that has lost its replay, or a piece from the middle of one.
pub fn resembles(text: &str) -> bool {
    let plain = unmangled(text);
    let is_address =
        ["http://", "https://"].iter().any(|scheme| places(&plain, scheme).next().is_some_and(|at| at < 2));
    let is_piece = plain.len() >= PIECE_LETTERS
        && plain.chars().all(is_base64)
        && [char::is_uppercase, char::is_lowercase, char::is_numeric].iter().all(|kind| plain.contains(*kind));
    holds_file(&plain) || is_address || is_piece
}

/// The text of a file, which Windows may have saved as UTF-16.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes),
    };
    String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit))).into()
}

pub fn read(text: &str) -> Result<Replay, Fault> {
    REPLAY.read(text, Replay::from_bytes)
}

impl Form {
    pub fn fragment(self, file: &[u8]) -> String {
        format!("{}{}", self.key, URL_SAFE_NO_PAD.encode(file))
    }

    pub fn is_in(self, text: &str) -> bool {
        self.is_in_plain(&unmangled(text))
    }

    fn is_in_plain(self, plain: &str) -> bool {
        places(plain, self.key).next().is_some() || places(&without_soft_breaks(plain), self.opening).next().is_some()
    }

    /// Of several links in one text it takes the first that can be read, or else gives the fault of the longest.
    pub fn read<T>(self, text: &str, open: fn(&[u8]) -> Result<T, Fault>) -> Result<T, Fault> {
        let plain = unmangled(text);
        let joined = without_soft_breaks(&plain);
        let mut faults = Vec::new();
        for letters in places(&joined, self.opening).take(MAX_TRIES).map(|at| base64_at(&joined[at..])) {
            match self.decode(letters).and_then(|file| open(&file)) {
                Ok(opened) => return Ok(opened),
                Err(fault) => faults.push((letters.len(), fault)),
            }
        }
        if let Some((_, fault)) = faults.into_iter().min_by_key(|(length, _)| Reverse(*length)) {
            return Err(fault);
        }
        open(&self.decode(base64_at(&plain[places(&plain, self.key).next().ok_or(NO_REPLAY)? + self.key.len()..]))?)
    }

    /// A file whose envelope is sound.
    fn decode(self, letters: &str) -> Result<Vec<u8>, Fault> {
        if !letters.starts_with(self.opening) {
            return Err(match places(letters, self.opening).next() {
                Some(0) => CASE_LOST,
                _ if self.opening.starts_with(letters) => Fault::CutShort,
                _ => Fault::Foreign(self.kind.name),
            });
        }
        let head = URL_SAFE_NO_PAD.decode(letters.get(..16).ok_or(Fault::CutShort)?).unwrap_or_default();
        let length = format::stated_length(&head).ok_or(Fault::CutShort)?;
        if length > self.kind.max_bytes {
            return Err(Fault::over_size(self.kind.max_bytes, ""));
        }
        let letters = base64::encoded_len(length, false).and_then(|end| letters.get(..end)).ok_or(Fault::CutShort)?;
        let file = URL_SAFE_NO_PAD.decode(letters).map_err(|_| Fault::Changed);
        match file.and_then(|file| self.kind.unwrap(&file).map(drop).map(|()| file)) {
            Err(Fault::Changed) if ends_in_words(letters) => Err(Fault::CutShort),
            file => file,
        }
    }
}

/// Padding is dropped before each decoding as well as after it, since a line may break inside an escape.
fn unmangled(text: &str) -> String {
    let mut plain = without_padding(text);
    for _ in 0..MAX_ENCODINGS {
        match percent_decode_str(&plain).decode_utf8_lossy() {
            Cow::Owned(decoded) => plain = without_padding(&decoded),
            Cow::Borrowed(_) => break,
        }
    }
    plain
}

fn without_padding(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            // A reply's quoting, Markdown's escape, and a query's space.
            '>' | '|' | '\\' | '+' => {}
            // What typographers make of hyphens.
            '\u{2010}' | '\u{2011}' => plain.push('-'),
            '\u{2013}' | '\u{2014}' => plain.push_str("--"),
            _ if letter.is_whitespace() || is_zero_width(letter) => {}
            _ => plain.push(letter),
        }
    }
    plain
}

fn is_zero_width(letter: char) -> bool {
    !letter.is_ascii()
        && matches!(get_general_category(letter), GeneralCategory::Format | GeneralCategory::NonspacingMark)
}

/// Quoted-printable mail ends each wrapped line with `=`.
fn without_soft_breaks(plain: &str) -> String {
    plain.replace('=', "")
}

fn holds_file(plain: &str) -> bool {
    REPLAY.is_in_plain(plain) || MOD.is_in_plain(plain)
}

/// Where an ASCII word is found, in any letter case.
fn places<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    let windows = text.as_bytes().windows(word.len()).enumerate();
    windows.filter(|(_, window)| window.eq_ignore_ascii_case(word.as_bytes())).map(|(at, _)| at)
}

fn is_base64(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

/// The base64 with which a text begins.
fn base64_at(text: &str) -> &str {
    text.split(|letter| !is_base64(letter)).next().unwrap_or_default()
}

/// The words after a link that was cut short can make up its length, but they do not look like a checksum.
fn ends_in_words(letters: &str) -> bool {
    letters.bytes().rev().take(CHECKSUM_LETTERS).filter(|letter| !letter.is_ascii_lowercase()).count() <= 1
}
