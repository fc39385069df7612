//! The settings as TOML that people edit.
//!
//! Each statement is parsed by itself, so that one slip spoils one value. The game changes values in place, and
//! leaves comments, order and unknown keys alone.

use std::ops::Range;

use strum::VariantArray;
use toml::de::DeValue;

use super::{Field, Group, Setting, Settings, TABLE, clashes};
use crate::format::Fault;
use crate::input::Key;
use crate::input::names::Named;

const VERSION: u32 = 1;
pub const MAX_BYTES: usize = 1 << 20;
const MAX_COMPLAINTS: usize = 8;

pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::over_size(MAX_BYTES, ""));
    }
    // A byte-order mark picks UTF-16, which Windows' editors and shells call "Unicode".
    #[cfg(not(target_arch = "wasm32"))]
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // A browser stores text, never a file.
    #[cfg(target_arch = "wasm32")]
    let text = String::from_utf8_lossy(bytes);
    if text.contains('\0') {
        return Err(Fault::Malformed("it is not UTF-8 text; save it as UTF-8"));
    }
    // With only carriage returns, the first comment would swallow the whole file.
    Ok(if text.contains('\n') { text.into_owned() } else { text.replace('\r', "\n") })
}

/// `key = value`, or a line that ought to be.
struct Statement {
    line: usize,
    key: String,
    /// Without its comment or the space round it.
    value: Option<Range<usize>>,
}

/// A line up to its comment.
fn code(line: &str) -> &str {
    let (mut quote, mut is_escaped) = (None, false);
    let end = line.find(|letter: char| {
        if is_escaped || (quote == Some('"') && letter == '\\') {
            is_escaped ^= true;
        } else if quote == Some(letter) {
            quote = None;
        } else if quote.is_none() && matches!(letter, '"' | '\'') {
            quote = Some(letter);
        }
        quote.is_none() && letter == '#'
    });
    line[..end.unwrap_or(line.len())].trim_end()
}

fn statements(text: &str) -> Vec<Statement> {
    let (mut found, mut start, mut in_list) = (Vec::<Statement>::new(), 0, false);
    for (index, whole) in text.split_inclusive('\n').enumerate() {
        let line = code(whole);
        let (words, end) = (line.trim_start_matches('\u{feff}').trim(), start + line.len());
        start += whole.len();
        let key = |key: &str| key.trim().trim_matches(['"', '\'']).to_ascii_lowercase().replace('-', "_");
        match (words.split_once('='), found.last_mut().and_then(|last| last.value.as_mut())) {
            _ if words.is_empty() => continue,
            (Some((name, value)), _) => {
                let value = value.trim_start();
                in_list = value.starts_with('[');
                found.push(Statement { line: index + 1, key: key(name), value: Some(end - value.len()..end) });
            }
            (None, Some(list)) if in_list => list.end = end,
            // Keys are the same under any heading.
            (None, _) if words.starts_with('[') => {}
            (None, _) => found.push(Statement { line: index + 1, key: words.into(), value: None }),
        }
        in_list &= !words.ends_with(']');
    }
    found
}

/// The settings, and what was wrong with the text, each naming its line.
pub fn read(text: &str) -> (Settings, Vec<String>) {
    let (mut settings, mut complaints) = (Settings::default(), Vec::new());
    let (mut key_lines, mut button_lines) = (Vec::new(), Vec::new());
    let statements = statements(text);
    let value_of = |statement: &Statement| statement.value.clone().map(|value| &text[value]);
    let version = statements.iter().rfind(|statement| statement.key == "version").and_then(value_of);
    // A later game wrote this file, and has settings that this one has not.
    let is_newer = version.and_then(|version| version.parse::<u32>().ok()).is_some_and(|version| version > VERSION);
    for statement in &statements {
        // Working out a complaint is the slow part, and only the first few are shown.
        let has_room = complaints.len() < MAX_COMPLAINTS;
        let complaint = match (value_of(statement), Setting::named(&statement.key)) {
            (None, _) => Some(format!("expected key = value, but found {}", excerpt(&statement.key))),
            (Some(_), None) if is_newer || statement.key == "version" || !has_room => None,
            (Some(_), None) => Some(unknown_key(&statement.key)),
            (Some(value), Some(setting)) => {
                let mut field = (setting.field)(&mut settings);
                let outcome = parse(value).and_then(|value| field.read(&value));
                match (&outcome, &field) {
                    (Ok(()), Field::Keys(_, action)) => key_lines.push((*action, statement.line)),
                    (Ok(()), Field::Buttons(_, action)) => button_lines.push((*action, statement.line)),
                    _ => {}
                }
                let (key, value, kept) = (setting.key, excerpt(value), field.to_toml());
                outcome.err().map(|why| format!("{key} = {value}, but {why}; using {kept}"))
            }
        };
        complaints.extend(complaint.filter(|_| has_room).map(|complaint| (statement.line, complaint)));
    }
    complaints.extend(clashes::settle(&mut settings.bindings, &key_lines, &button_lines));
    complaints.sort_by_key(|(line, _)| *line);
    let complaints = complaints.into_iter().take(MAX_COMPLAINTS).map(|(line, why)| format!("line {line}: {why}"));
    (settings, complaints.collect())
}

fn unknown_key(key: &str) -> String {
    let hint = Setting::nearest(key).map_or(String::new(), |nearest| format!("; the nearest is {}", nearest.key));
    format!("there is no setting called {}{hint}", excerpt(key))
}

/// Fails in words that follow "but".
fn parse(value: &str) -> Result<DeValue<'_>, String> {
    if value.contains(char::REPLACEMENT_CHARACTER) {
        return Err("it is not UTF-8 text; save the file as UTF-8".into());
    }
    if let Ok(parsed) = DeValue::parse(value) {
        return Ok(parsed.into_inner());
    }
    // An apostrophe inside a word is no quote.
    let is_quoted = |quotes: &[char]| {
        let mut words = value.split([' ', '[', ']', ',']);
        words.any(|word| word.starts_with(quotes) || word.ends_with(quotes))
    };
    if value.contains(['“', '”', '„', '«', '»']) || is_quoted(&['‘', '’', '‚']) {
        Err("it has a curly quote; use a straight \" at each end".into())
    } else if value.matches('"').count() % 2 == 1 || (is_quoted(&['"', '\'']) && !value.starts_with('[')) {
        Err("it has a stray quote; use one straight \" at each end".into())
    } else {
        // A bare word, such as `True` or `high`, is not TOML but is clear enough.
        Ok(DeValue::String(value.into()))
    }
}

fn excerpt(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(40).collect()
}

/// Each setting's key and value as TOML.
pub fn values(settings: &Settings) -> impl Iterator<Item = (&'static Setting, String)> + use<> {
    let mut settings = settings.clone();
    TABLE.iter().map(move |setting| (setting, (setting.field)(&mut settings).to_toml()))
}

pub fn restore_default(setting: &Setting, settings: &mut Settings) {
    if let Ok(default) = DeValue::parse(&(setting.field)(&mut Settings::default()).to_toml()) {
        _ = (setting.field)(settings).read(default.get_ref());
    }
}

/// The defaults, explained.
pub fn template() -> String {
    let mut text = format!(
        "# Ashen Delve's settings, read at launch. Delete a line to get its default back.\nversion = {VERSION}\n"
    );
    for &group in Group::VARIANTS {
        text += &format!("\n## {}\n", group.title());
        text += &match group {
            Group::Keyboard => format!(
                "# Each takes up to two of: {}.\n# For moving and fighting, a letter names its place on a US keyboard. \
                 Elsewhere it is the key that types it, and KeyM is M's place.\n",
                Key::choices()
            ),
            Group::Gamepad => format!("# Each pad_ line takes up to two of: {}.\n", gilrs::Button::choices()),
            _ => String::new(),
        };
        for (setting, value) in values(&Settings::default()).filter(|(setting, _)| setting.group == group) {
            match (setting.field)(&mut Settings::default()) {
                Field::Keys(..) | Field::Buttons(..) => {}
                field => text += &format!("# {} Takes {}.\n", setting.help, field.expected()),
            }
            text += &format!("{} = {value}\n", setting.key);
        }
    }
    text
}

pub fn update(text: &str, before: &Settings, after: &Settings) -> String {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut text = text.to_owned();
    for (_, (setting, new)) in values(before).zip(values(after)).filter(|((_, old), (_, new))| old != new) {
        let places = statements(&text).into_iter().filter(|statement| statement.key == setting.key);
        match places.filter_map(|statement| statement.value).next_back() {
            Some(place) => text.replace_range(place, &new),
            None => {
                let gap = if text.is_empty() || text.ends_with('\n') { "" } else { newline };
                text += &format!("{gap}{} = {new}{newline}", setting.key);
            }
        }
    }
    text
}
