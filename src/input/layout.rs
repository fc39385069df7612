//! What the player's keys type. No system tells every program, so it is learned: from the system where it will say,
//! and from each press. One telling key is enough to guess the rest from the common layouts.

use winit::keyboard::KeyCode;

use super::Key;

#[rustfmt::skip]
pub const LETTER_PLACES: [KeyCode; 38] = {
    use KeyCode::*;
    [
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
        Minus, Equal, Backquote, Backslash, IntlBackslash,
    ]
};

/// What each of those places types: QWERTY, AZERTY, QWERTZ, Dvorak and Colemak.
pub const COMMON: [&str; 5] = [
    r"qwertyuiop[]asdfghjkl;'zxcvbnm,./-=`\<",
    r"azertyuiop^$qsdfghjklmùwxcvbn,;:!)=²*<",
    r"qwertzuiopü+asdfghjklöäyxcvbnm,.-ß´^#<",
    r"',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz[]`\<",
    r"qwfpgjluy;[]arstdhneio'zxcvbkm,./-=`\<",
];

/// Keyboards for other scripts carry the US letters too, and those are the ones to show.
pub fn is_on_caps(letter: char) -> bool {
    (letter.is_ascii_graphic() && !letter.is_ascii_digit()) || ('¡'..='ÿ').contains(&letter)
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    seen: Vec<(KeyCode, char)>,
    /// The one of [`COMMON`] that fits best.
    guess: usize,
}

impl Layout {
    /// Takes what a key types by itself. Returns whether that was news.
    pub fn learn(&mut self, code: KeyCode, typed: char) -> bool {
        let letter = typed.to_lowercase().next().unwrap_or(typed);
        if !LETTER_PLACES.contains(&code) || !is_on_caps(letter) || self.seen.contains(&(code, letter)) {
            return false;
        }
        // The player has switched layouts.
        if self.seen.iter().any(|seen| seen.0 == code || (seen.1 == letter && letter.is_alphabetic())) {
            self.seen.clear();
        }
        self.seen.push((code, letter));
        let misfits =
            |layout: &usize| self.seen.iter().filter(|seen| !keys_of(*layout).any(|key| key == **seen)).count();
        self.guess = (0..COMMON.len()).min_by_key(misfits).unwrap_or(0);
        true
    }

    fn keys(&self) -> impl Iterator<Item = (KeyCode, char)> {
        let guessed = keys_of(self.guess).filter(|(code, _)| self.seen.iter().all(|seen| seen.0 != *code));
        self.seen.iter().copied().chain(guessed)
    }

    pub fn letter_at(&self, code: KeyCode) -> Option<char> {
        self.keys().find(|key| key.0 == code).map(|key| key.1)
    }

    /// A letter becomes the place that types it, or failing that its place on a US keyboard.
    pub fn locate(&self, key: Key) -> Option<Key> {
        let Key::Letter(letter) = key else { return Some(key) };
        self.keys().chain(keys_of(0)).find(|key| key.1 == letter).map(|key| Key::Place(key.0))
    }
}

fn keys_of(layout: usize) -> impl Iterator<Item = (KeyCode, char)> {
    LETTER_PLACES.into_iter().zip(COMMON[layout].chars())
}

#[test]
fn one_key_tells_the_layout_and_a_switch_is_followed() {
    assert!(COMMON.iter().all(|layout| layout.chars().count() == LETTER_PLACES.len()));
    let mut layout = Layout::default();
    for (typed, map_key) in [('Z', KeyCode::Semicolon), ('ц', KeyCode::Semicolon), ('w', KeyCode::KeyM)] {
        layout.learn(KeyCode::KeyW, typed);
        assert_eq!(layout.locate(Key::Letter('m')), Some(Key::Place(map_key)));
    }
}
