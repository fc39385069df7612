//! The keys and buttons that can be bound, and their names. A key is named for its place on a US keyboard.

use gilrs::Button;
use winit::keyboard::KeyCode;

pub trait Named: Copy + PartialEq + std::fmt::Debug + 'static {
    const BINDABLE: &[Self];

    /// In the settings file.
    fn name(self) -> String;
    /// On screen.
    fn label(self) -> String;
}

/// In any letter case, by its name or the library's, as `W` or `KeyW`.
pub fn find<T: Named>(name: &str) -> Option<T> {
    let is_called =
        |input: &T| [input.name(), format!("{input:?}")].iter().any(|known| known.eq_ignore_ascii_case(name.trim()));
    T::BINDABLE.iter().copied().find(is_called)
}

impl Named for KeyCode {
    #[rustfmt::skip]
    const BINDABLE: &[Self] = {
        use KeyCode::*;
        &[
            KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
            KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6,
            Digit7, Digit8, Digit9, Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8,
            Numpad9, NumpadAdd, NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal, NumpadEnter, ArrowUp,
            ArrowDown, ArrowLeft, ArrowRight, Space, Enter, Tab, CapsLock, ShiftLeft, ShiftRight, ControlLeft,
            ControlRight, AltLeft, AltRight, Backquote, Minus, Equal, BracketLeft, BracketRight, Backslash,
            IntlBackslash, Semicolon, Quote, Comma, Period, Slash, Insert, Home, End, PageUp, PageDown,
        ]
    };

    fn name(self) -> String {
        let name = format!("{self:?}");
        ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name).into()
    }

    fn label(self) -> String {
        if let Some((_, sign)) =
            [(Self::Period, "."), (Self::Comma, ","), (Self::Slash, "/")].iter().find(|(key, _)| *key == self)
        {
            return (*sign).into();
        }
        let name = self.name().replace("Numpad", "Num ").replace("Control", "Ctrl");
        let sided = |side: &str| Some(format!("{side} {}", name.strip_suffix(side).filter(|key| !key.is_empty())?));
        sided("Left").or_else(|| sided("Right")).unwrap_or(name)
    }
}

impl Named for Button {
    #[rustfmt::skip]
    const BINDABLE: &[Self] = {
        use Button::*;
        &[
            South, East, West, North, LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2, LeftThumb, RightThumb,
            DPadUp, DPadDown, DPadLeft, DPadRight, Select,
        ]
    };

    fn name(self) -> String {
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
            _ => return self.name().replace("DPad", "D-pad "),
        }
        .into()
    }
}
