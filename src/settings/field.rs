//! The kinds of value that a setting holds: how each is written, read and stepped.

use gilrs::Button;
use toml::de::DeValue;

use crate::daily::name;
use crate::input::names::Named;
use crate::input::{Action, Key};
use crate::render::Preset;

const QUALITIES: [(Option<Preset>, &str); 4] =
    [(None, "auto"), (Some(Preset::Low), "low"), (Some(Preset::Medium), "medium"), (Some(Preset::High), "high")];

pub enum Field<'a> {
    Switch(&'a mut bool),
    /// On, off, or left to the system.
    Auto(&'a mut Option<bool>),
    /// With its least, its most and its step.
    Percent(&'a mut u8, [u8; 3]),
    Quality(&'a mut Option<Preset>),
    Keys(&'a mut [Option<Key>; 2], Action),
    Buttons(&'a mut [Option<Button>; 2], Action),
    Text(&'a mut String, Text),
}

/// What is typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Text {
    Address,
    Server,
    Name,
}

impl Text {
    pub fn max_letters(self) -> usize {
        if self == Self::Name { name::MAX_LETTERS } else { 200 }
    }

    /// The text as it is kept, or what is wrong with it.
    pub fn checked(self, text: &str) -> Result<String, &'static str> {
        let text = text.trim();
        let is_plain = text.bytes().all(|letter| letter.is_ascii_graphic() && !b"#\"\\".contains(&letter));
        let is_web = text.split_once("://").is_some_and(|(scheme, rest)| {
            ["http", "https"].contains(&&*scheme.to_ascii_lowercase()) && !rest.trim_matches('/').is_empty()
        });
        match self {
            Self::Server | Self::Name if text.is_empty() => Ok(String::new()),
            Self::Address if text.is_empty() => Ok(super::NO_WEB_ADDRESS.into()),
            Self::Name => name::checked(text),
            _ if !is_web => Err("an address starts with http:// or https://, and then names a host"),
            Self::Server if text.contains('?') => Err("a server's address has no ? in it"),
            _ if !is_plain => Err("an address has no spaces, accents, quotes or # in it"),
            _ => Ok(text.into()),
        }
    }
}

impl Field<'_> {
    pub fn to_toml(&self) -> String {
        match self {
            Self::Switch(on) => on.to_string(),
            Self::Auto(on) => on.map_or("\"auto\"".into(), |on| on.to_string()),
            Self::Percent(percent, _) => percent.to_string(),
            Self::Quality(preset) => format!("{:?}", quality_name(**preset)),
            Self::Keys(keys, action) => list(keys, *action),
            Self::Buttons(buttons, action) => list(buttons, *action),
            // A string of JSON is one of TOML.
            Self::Text(text, _) => serde_json::Value::from(text.as_str()).to_string(),
        }
    }

    pub fn expected(&self) -> String {
        match self {
            Self::Switch(_) => "true or false".into(),
            Self::Auto(_) => "true, false or \"auto\"".into(),
            Self::Percent(_, [least, most, _]) => format!("a whole number from {least} to {most}"),
            Self::Quality(_) => "\"auto\", \"low\", \"medium\" or \"high\"".into(),
            Self::Keys(..) => "up to two keys, such as [\"W\", \"Up\"]".into(),
            Self::Buttons(..) => "up to two buttons, such as [\"South\", \"RightTrigger\"]".into(),
            Self::Text(_, Text::Address) => "an address in quotes that starts with http:// or https://".into(),
            Self::Text(_, Text::Server) => "an address in quotes that starts with http:// or https://, or \"\"".into(),
            Self::Text(_, Text::Name) => format!("up to {} visible characters, in quotes", name::MAX_LETTERS),
        }
    }

    /// Changes nothing if the value does not suit, and says why in words that follow "but".
    pub fn read(&mut self, value: &DeValue<'_>) -> Result<(), String> {
        let cause = match self {
            Self::Keys(_, action) => refused_name::<Key>(value, *action),
            Self::Buttons(_, action) => refused_name::<Button>(value, *action),
            Self::Percent(..) => share_for_percent(value),
            _ => None,
        };
        match cause {
            Some(cause) => Err(cause),
            None => self.take(value).ok_or_else(|| format!("it should be {}", self.expected())),
        }
    }

    fn take(&mut self, value: &DeValue<'_>) -> Option<()> {
        let word = match value {
            DeValue::String(text) => text.trim().to_ascii_lowercase(),
            DeValue::Boolean(on) => on.to_string(),
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok()?.to_string(),
            DeValue::Float(number) => number.as_str().into(),
            _ => String::new(),
        };
        let switch = || match word.as_str() {
            "true" | "on" | "yes" => Some(true),
            "false" | "off" | "no" => Some(false),
            _ => None,
        };
        match self {
            Self::Switch(on) => **on = switch()?,
            Self::Auto(on) => **on = if word == "auto" { None } else { Some(switch()?) },
            Self::Percent(percent, [least, most, _]) => {
                let number: f64 = word.trim_end_matches('%').parse().ok()?;
                let fits = number.fract() == 0.0 && (f64::from(*least)..=f64::from(*most)).contains(&number);
                **percent = fits.then_some(number as u8)?;
            }
            Self::Quality(preset) => **preset = QUALITIES.iter().find(|(_, name)| *name == word)?.0,
            Self::Keys(keys, action) => **keys = read_list(value, *action)?,
            Self::Buttons(buttons, action) => **buttons = read_list(value, *action)?,
            Self::Text(text, kind) => {
                // A name such as 42 is not TOML's idea of text, but is the player's.
                let typed = value.as_str().or((!word.is_empty()).then_some(&word))?;
                **text = kind.checked(typed).ok()?;
            }
        }
        Some(())
    }

    /// To the next value or the one before. Only a number stops at its ends.
    pub fn step(&mut self, forward: bool) {
        match self {
            Self::Switch(on) => **on ^= true,
            Self::Auto(on) => **on = cycled([None, Some(false), Some(true)], **on, forward),
            Self::Percent(percent, [least, most, step]) => {
                let moved = if forward { percent.saturating_add(*step) } else { percent.saturating_sub(*step) };
                **percent = moved.clamp(*least, *most);
            }
            Self::Quality(preset) => **preset = cycled(QUALITIES.map(|(preset, _)| preset), **preset, forward),
            Self::Keys(..) | Self::Buttons(..) | Self::Text(..) => {}
        }
    }
}

fn quality_name(preset: Option<Preset>) -> &'static str {
    QUALITIES.iter().find(|(known, _)| *known == preset).map_or("auto", |(_, name)| name)
}

fn cycled<T: Copy + PartialEq, const N: usize>(values: [T; N], now: T, forward: bool) -> T {
    let place = values.iter().position(|value| *value == now).unwrap_or(0);
    values[(place + if forward { 1 } else { N - 1 }) % N]
}

/// `1.0` is far more likely to mean all of it than one percent.
fn share_for_percent(value: &DeValue<'_>) -> Option<String> {
    let written =
        value.as_float().map(|number| number.as_str()).or(value.as_str().filter(|text| text.contains('.')))?;
    let share = written.trim().parse::<f64>().ok().filter(|share| *share > 0.0 && *share <= 1.0)?;
    Some(format!("it is in percent, so that would be {:.0}", 100.0 * share))
}

fn refused_name<T: Named>(value: &DeValue<'_>, action: Action) -> Option<String> {
    let listed = value.as_array().into_iter().flatten().take(2).map(|item| item.get_ref());
    let mut names = std::iter::once(value).chain(listed).filter_map(DeValue::as_str);
    names.find_map(|name| match T::find(name, action) {
        Some(input) => input.refusal(action).map(|why| format!("{} {why}", input.label())),
        None => {
            let name: String = name.chars().take(20).collect();
            Some(format!("no {} is called {name:?}; the names are {}", T::KIND, T::choices()))
        }
    })
}

fn list<T: Named>(bound: &[Option<T>; 2], action: Action) -> String {
    format!("{:?}", bound.iter().flatten().map(|bound| bound.name(action)).collect::<Vec<_>>())
}

fn read_list<T: Named>(value: &DeValue<'_>, action: Action) -> Option<[Option<T>; 2]> {
    // A digit's key is not TOML's idea of text, but is the player's.
    let one = |value: &DeValue<'_>| T::find(value.as_str().or(value.as_integer().map(|digit| digit.as_str()))?, action);
    match value.as_array().map(|array| &array[..]) {
        None => Some([Some(one(value)?), None]),
        Some([]) => Some([None; 2]),
        Some([only]) => Some([Some(one(only.get_ref())?), None]),
        Some([first, second]) => Some([Some(one(first.get_ref())?), Some(one(second.get_ref())?)]),
        Some(_) => None,
    }
}
