//! The keys and buttons that can be bound, and their names.

use gilrs::Button;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

use super::layout::{self, Layout};
use super::{Action, Key, Scope};

pub trait Named: Copy + PartialEq + std::fmt::Debug + 'static {
    /// "key" or "button".
    const KIND: &str;

    fn bindable() -> impl Iterator<Item = Self>;
    /// In the settings file, on this action's line.
    fn name(self, action: Action) -> String;
    /// On screen, short of knowing the keyboard's layout.
    fn label(self) -> String;
    /// By its name or its label, in any letter case and with any spaces.
    fn find(name: &str, action: Action) -> Option<Self>;
    /// Why this action cannot have it, in words that follow its name.
    fn refusal(self, action: Action) -> Option<&'static str>;
    /// What may be written, for a refusal.
    fn choices() -> String;
}

const BELONGS_TO_THE_SYSTEM: &str = "belongs to the system, and cannot be bound";

fn same_name(known: &str, written: &str) -> bool {
    let plain = |name: &str| name.replace([' ', '-', '_'], "").to_lowercase();
    known == written || (!plain(written).is_empty() && plain(known) == plain(written))
}

#[rustfmt::skip]
pub const PLACES: &[KeyCode] = {
    use KeyCode::*;
    &[
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
        KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6,
        Digit7, Digit8, Digit9, Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8,
        Numpad9, NumpadAdd, NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal, NumpadEnter, ArrowUp,
        ArrowDown, ArrowLeft, ArrowRight, Space, Enter, Tab, Backspace, CapsLock, ShiftLeft, ShiftRight, ControlLeft,
        ControlRight, AltLeft, AltRight, Backquote, Minus, Equal, BracketLeft, BracketRight, Backslash, IntlBackslash,
        Semicolon, Quote, Comma, Period, Slash, Insert, Home, End, PageUp, PageDown, F1, F2, F5, F6, F7, F8, F9, F10,
    ]
};

const MOUSE_BUTTONS: [(MouseButton, &str); 5] = [
    (MouseButton::Left, "Left Click"),
    (MouseButton::Right, "Right Click"),
    (MouseButton::Middle, "Middle Click"),
    (MouseButton::Back, "Mouse 4"),
    (MouseButton::Forward, "Mouse 5"),
];

fn place_name(code: KeyCode) -> String {
    let name = format!("{code:?}");
    ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name).into()
}

/// As a key's cap shows it.
pub(super) fn capital(letter: char) -> String {
    if letter.to_uppercase().len() == 1 { letter.to_uppercase().to_string() } else { letter.to_string() }
}

impl Key {
    fn library_name(self) -> String {
        match self {
            Self::Place(code) => format!("{code:?}"),
            Self::Letter(letter) => capital(letter),
            Self::Mouse(button) => format!("Mouse{button:?}"),
        }
    }

    /// For the corner of a button.
    pub(super) fn abbreviated(label: &str) -> String {
        let words = [("Backspace", "Bksp"), ("Left Click", "LMB"), ("Right Click", "RMB"), ("Middle Click", "MMB")];
        let more = [("Mouse ", "M"), ("Left ", ""), ("Right ", "R"), ("Page", "Pg"), ("Lock", ""), ("D-pad ", "")];
        let label =
            words.into_iter().chain(more).fold(label.to_owned(), |label, (long, short)| label.replace(long, short));
        label.replace(' ', "").chars().take(6).collect()
    }
}

impl Named for Key {
    const KIND: &str = "key";

    fn bindable() -> impl Iterator<Item = Self> {
        PLACES.iter().copied().map(Self::Place).chain(MOUSE_BUTTONS.map(|(button, _)| Self::Mouse(button)))
    }

    /// Where a bare `M` is the key that types it, its place is `KeyM`.
    fn name(self, action: Action) -> String {
        match self {
            Self::Place(code) if !(action.is_mnemonic() && self.library_name().starts_with("Key")) => place_name(code),
            _ => self.library_name(),
        }
    }

    fn label(self) -> String {
        match self {
            Self::Place(KeyCode::IntlBackslash) => "IntlBackslash".into(),
            Self::Place(code) => Layout::default().letter_at(code).map_or_else(
                || {
                    let name = place_name(code).replace("Numpad", "Num ").replace("Control", "Ctrl");
                    let sided =
                        |side: &str| Some(format!("{side} {}", name.strip_suffix(side).filter(|key| !key.is_empty())?));
                    sided("Left").or_else(|| sided("Right")).unwrap_or(name)
                },
                capital,
            ),
            Self::Letter(letter) => capital(letter),
            Self::Mouse(button) => {
                MOUSE_BUTTONS.iter().find(|(known, _)| *known == button).map_or("Mouse", |(_, label)| label).into()
            }
        }
    }

    fn find(name: &str, action: Action) -> Option<Self> {
        let name = name.trim();
        let is_called = |key: &Self| {
            let label = key.label();
            let names = [key.name(Action::Attack), key.library_name(), label.replace("Ctrl", "Control"), label];
            names.iter().any(|known| same_name(known, name))
        };
        let place = Self::bindable().find(is_called);
        let letter = name.to_lowercase().parse().ok().filter(|letter| layout::is_on_caps(*letter)).map(Self::Letter);
        if action.is_mnemonic() { letter.or(place) } else { place.or(letter) }
    }

    fn refusal(self, action: Action) -> Option<&'static str> {
        use KeyCode::*;
        match self {
            Self::Letter(_) => None,
            Self::Place(F3 | F4) => Some("shows the diagnostics, and cannot be bound"),
            Self::Place(F11) => Some("is for fullscreen, and cannot be bound"),
            Self::Place(ControlLeft | ControlRight | AltLeft | AltRight) if cfg!(target_arch = "wasm32") => {
                Some("makes the browser’s shortcuts, so a step with it held could close the tab")
            }
            Self::Mouse(MouseButton::Left) if !action.is_in(Scope::RealTime) => Some("is for pointing in that mode"),
            _ => (!Self::bindable().any(|known| known == self)).then_some(BELONGS_TO_THE_SYSTEM),
        }
    }

    fn choices() -> String {
        let is_word = |label: &String| label.len() > 1 && !(label.starts_with("Num ") && label.len() == 5);
        let words: Vec<String> = Self::bindable().map(Self::label).filter(is_word).collect();
        format!("a letter, a digit, a sign, Num 0 to Num 9, {}", words.join(", "))
    }
}

impl Named for Button {
    const KIND: &str = "button";

    #[rustfmt::skip]
    fn bindable() -> impl Iterator<Item = Self> {
        use Button::*;
        [
            South, East, West, North, LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2, LeftThumb, RightThumb,
            DPadUp, DPadDown, DPadLeft, DPadRight, Select,
        ]
        .into_iter()
    }

    fn name(self, _: Action) -> String {
        format!("{self:?}")
    }

    fn label(self) -> String {
        match self {
            Self::South => "A",
            Self::East => "B",
            Self::West => "X",
            Self::North => "Y",
            Self::LeftTrigger => "LB",
            Self::RightTrigger => "RB",
            Self::LeftTrigger2 => "LT",
            Self::RightTrigger2 => "RT",
            Self::LeftThumb => "L3",
            Self::RightThumb => "R3",
            _ => return format!("{self:?}").replace("DPad", "D-pad "),
        }
        .into()
    }

    fn find(name: &str, action: Action) -> Option<Self> {
        Self::bindable().find(|button| same_name(&button.name(action), name) || same_name(&button.label(), name))
    }

    fn refusal(self, _: Action) -> Option<&'static str> {
        (!Self::bindable().any(|known| known == self)).then_some(BELONGS_TO_THE_SYSTEM)
    }

    fn choices() -> String {
        Self::bindable().map(Self::label).collect::<Vec<_>>().join(", ")
    }
}

#[test]
fn every_key_and_button_is_found_by_its_name_and_by_what_the_game_shows() {
    for action in [Action::Up, Action::Map] {
        for key in Key::bindable() {
            assert_eq!(Key::find(&key.name(action), action), Some(key));
            let shown = Key::find(&key.label().to_uppercase(), action).map(Key::label);
            assert_eq!(shown, Some(key.label()));
        }
        for button in Button::bindable() {
            assert_eq!(
                [button.name(action), button.label()].map(|name| Button::find(&name, action)),
                [Some(button); 2]
            );
        }
    }
    assert_eq!(Key::find("m", Action::Up), Some(Key::Place(KeyCode::KeyM)));
    assert_eq!(Key::find("m", Action::Map), Some(Key::Letter('m')));
    assert_eq!(["", " ", "Escape", "F11"].map(|name| Key::find(name, Action::Up)), [None; 4]);
}
