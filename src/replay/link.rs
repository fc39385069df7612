//! A replay as the fragment of a link, which a browser never sends to any server.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::Replay;
use crate::format::{self, Fault};

const KEY: &str = "#replay=";

/// What follows a page's address.
pub fn fragment(replay: &Replay) -> String {
    format!("{KEY}{}", URL_SAFE_NO_PAD.encode(replay.to_bytes()))
}

pub fn is_link(text: &str) -> bool {
    text.contains(KEY)
}

/// Line breaks that a mail or chat put in are skipped, and so is whatever follows the link.
pub fn read(link: &str) -> Result<Replay, Fault> {
    let (_, fragment) = link.split_once(KEY).ok_or(Fault::Foreign("a link to a replay"))?;
    let letters = fragment.bytes().filter(|letter| !letter.is_ascii_whitespace());
    let mut letters: Vec<u8> = letters
        .take_while(|letter| letter.is_ascii_alphanumeric() || b"-_".contains(letter))
        .take(format::REPLAY.max_bytes / 3 * 4 + 8)
        .collect();
    let head = letters.get(..16).and_then(|head| URL_SAFE_NO_PAD.decode(head).ok()).unwrap_or_default();
    letters.truncate(
        format::stated_length(&head).and_then(|bytes| base64::encoded_len(bytes, false)).unwrap_or(usize::MAX),
    );
    // A link cut anywhere still decodes up to its last whole group, and the envelope then names the fault.
    let bytes = URL_SAFE_NO_PAD.decode(&letters).unwrap_or_else(|_| {
        letters.truncate(letters.len() / 4 * 4);
        URL_SAFE_NO_PAD.decode(&letters).unwrap_or_default()
    });
    Replay::from_bytes(&bytes)
}
