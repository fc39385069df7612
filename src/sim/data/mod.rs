//! A file of tables as a tree whose every value knows its line, so that rows from several files can be merged and a
//! mistake still traced to where it was written.

mod deserialize;
mod flaw;
mod text;

pub use flaw::{Checked, Flaw, require};

/// Where a value was written. The game's own files are all number 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub file: u16,
    /// From 1, or 0 if it is not known.
    pub line: u32,
    /// Tells apart the values of one line.
    serial: u32,
}

impl Place {
    pub fn new(file: u16, line: usize) -> Self {
        Self { file, line: line as u32, serial: 0 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Flag(bool),
    Whole(i64),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    Table(Vec<(String, Node)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub value: Value,
    pub at: Place,
}

/// An empty table.
impl Default for Node {
    fn default() -> Self {
        Value::Table(Vec::new()).into()
    }
}

impl From<Value> for Node {
    fn from(value: Value) -> Self {
        Self { value, at: Place::default() }
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Value::Text(text.into()).into()
    }
}

/// What is asked of a value of the wrong type is answered as if it were empty. Deserialising reports the type.
impl Node {
    pub fn entries(&self) -> &[(String, Self)] {
        if let Value::Table(entries) = &self.value { entries } else { &[] }
    }

    pub fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    pub fn items_mut(&mut self) -> &mut [Self] {
        if let Value::List(items) = &mut self.value { items } else { &mut [] }
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        match self.value {
            Value::Whole(whole) => Some(whole as f64),
            Value::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries().iter().find(|(known, _)| known == key).map(|(_, node)| node)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Value::Table(entries) = &mut self.value else { return None };
        entries.iter_mut().find(|(known, _)| known == key).map(|(_, node)| node)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn text_of(&self, key: &str) -> &str {
        self.get(key).and_then(Self::text).unwrap_or_default()
    }

    pub fn rows(&self, key: &str) -> &[Self] {
        self.get(key).map_or(&[], Self::items)
    }

    pub fn rows_mut(&mut self, key: &str) -> &mut [Self] {
        self.get_mut(key).map_or(&mut [], Self::items_mut)
    }

    pub fn set(&mut self, key: &str, node: impl Into<Self>) {
        if let Some(known) = self.get_mut(key) {
            *known = node.into();
        } else if let Value::Table(entries) = &mut self.value {
            entries.push((key.into(), node.into()));
        }
    }

    pub fn take(&mut self, key: &str) -> Option<Self> {
        let Value::Table(entries) = &mut self.value else { return None };
        Some(entries.remove(entries.iter().position(|(known, _)| known == key)?).1)
    }

    /// Adds to the list under a key, which is made if need be.
    pub fn push(&mut self, key: &str, item: Self) {
        match self.get_mut(key) {
            Some(Self { value: Value::List(items), .. }) => items.push(item),
            _ => self.set(key, Value::List(vec![item])),
        }
    }

    pub fn children(&self) -> impl Iterator<Item = &Self> {
        self.items().iter().chain(self.entries().iter().map(|(_, node)| node))
    }

    /// The first that fits, of itself and all that it holds.
    pub fn find(&self, fits: &dyn Fn(&Self) -> bool) -> Option<&Self> {
        if fits(self) { Some(self) } else { self.children().find_map(|child| child.find(fits)) }
    }
}

/// Case and punctuation do not count, so `glass-cannon` is Glass Cannon.
pub fn is_same_name(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

pub fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
}

/// As "sword, axe and bow".
pub fn listed(names: &[impl AsRef<str>]) -> String {
    match Vec::from_iter(names.iter().map(AsRef::as_ref)).split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        only => only.map_or("", |(last, _)| last).into(),
    }
}
