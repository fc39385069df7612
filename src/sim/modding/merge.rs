//! Makes a mod's rows complete, from the rows that they change or from the defaults.

use super::looks::OPEN_KEYS;
use super::{MAX_NAME_LETTERS, Merging, Vocabulary, row_named};
use crate::sim::data::{Flaw, Node, Value, is_same_name};
use crate::sim::table::MAX_ROWS;

/// Those that name a model.
pub const MODEL_KEYS: [&str; 3] = ["model", "figure", "hero"];
/// What a row that replaces another still takes from it, unless it gives its own.
const KEPT_KEYS: [&str; 7] = ["model", "figure", "glyph", "colour", "look", "icon", "tier"];
/// Each of these holds one of several shapes, which cannot be mixed key by key.
const CHOICE_KEYS: [&str; 2] = ["heavy", "area"];
/// What the first release called a key, and what it is now.
const RENAMED_KEYS: [[&str; 2]; 1] = [["omen", "polarity"]];

pub struct Merger<'a> {
    vocabulary: Vocabulary,
    ours: &'a [Node],
    defaults: Node,
    /// Those of earlier mods, and of this one so far.
    pub rows: Node,
    pub mistakes: Vec<Flaw>,
    pub warnings: Vec<Flaw>,
}

impl<'a> Merger<'a> {
    pub(super) fn new(vocabulary: Vocabulary, ours: &'a [Node], rows: Node) -> Self {
        let defaults = Node::parse(vocabulary.defaults, 0).unwrap_or_default();
        Self { vocabulary, ours, defaults, rows, mistakes: Vec::new(), warnings: Vec::new() }
    }

    pub(super) fn add_file(&mut self, file: &Node) {
        for (key, table) in file.entries() {
            let mut table = table.clone();
            tidy(key, &mut table);
            match (self.vocabulary.merging(key), &table.value) {
                (None | Some(Merging::Inner(_)), _) => {}
                (Some(Merging::Keys), _) => {
                    let merged = self.merged(key, self.rows.get(key).cloned().unwrap_or_default(), &table);
                    self.rows.set(key, merged);
                }
                (Some(Merging::Whole), _) => self.rows.set(key, table),
                (Some(_), Value::List(rows)) => self.add_rows(key, rows),
                (Some(_), _) => self.mistakes.push(Flaw::at(table.at, format!("each begins with the line [[{key}]]"))),
            }
        }
    }

    fn add_rows(&mut self, table: &str, rows: &[Node]) {
        for (place, row) in rows.iter().enumerate() {
            let name = row.text_of("name");
            if place.max(self.rows.rows(table).len()) > MAX_ROWS {
                return self.mistakes.push(Flaw::at(row.at, format!("there may be at most {MAX_ROWS} of {table}")));
            } else if !name.contains(char::is_alphanumeric) {
                self.mistakes.push(Flaw::at(row.at, format!("this {table} needs a name, as in name = \"…\"")));
            } else if name.chars().count() > MAX_NAME_LETTERS {
                // Refused here too, since every later row would be compared with it.
                let at = row.get("name").map_or(row.at, |name| name.at);
                self.mistakes.push(Flaw::at(at, format!("\"name\" may have at most {MAX_NAME_LETTERS} letters")));
            } else if rows[..place]
                .iter()
                .map(|earlier| earlier.text_of("name"))
                .any(|earlier| earlier.len() <= 4 * MAX_NAME_LETTERS && is_same_name(earlier, name))
            {
                self.mistakes.push(Flaw::at(row.at, format!("{table} {} is listed twice", Flaw::quote(name))));
            } else {
                self.add_row(table, row);
            }
        }
    }

    pub fn add_row(&mut self, table: &str, given: &Node) {
        let name = given.text_of("name");
        let mut known = self.known(table, name).cloned();
        let is_place = matches!(self.vocabulary.merging(table), Some(Merging::Places(_)));
        let place = self.rows.rows(table).iter().position(|row| is_same_name(row.text_of("name"), name));
        if let Some(ours) = known.as_mut().filter(|_| is_place && place.is_none()) {
            ours.take("look");
        }
        let mut row = self.completed(table, known, given);
        if let Some(Node { value: Value::Table(look), at }) = row.get_mut("look").filter(|_| is_place)
            && look.extract_if(.., |(key, _)| !OPEN_KEYS.contains(&&**key)).count() > 0
        {
            let why = format!("of a {table}'s look, only {} count", crate::sim::data::listed(&OPEN_KEYS));
            self.warnings.push(Flaw::at(*at, why));
        }
        match place {
            Some(place) => self.rows.rows_mut(table)[place] = row,
            None => self.rows.push(table, row),
        }
    }

    /// A mod's row of that name, or else ours.
    pub fn known(&self, table: &str, name: &str) -> Option<&Node> {
        row_named(std::slice::from_ref(&self.rows), table, name).or_else(|| self.our_row(table, name))
    }

    pub fn our_row(&self, table: &str, name: &str) -> Option<&'a Node> {
        row_named(self.ours, table, name)
    }

    /// Every row of a table as the mods so far have left it.
    pub fn all(&self, table: &str) -> Vec<&Node> {
        let mut all: Vec<&Node> = Vec::new();
        for row in self.ours.iter().chain([&self.rows]).flat_map(|file| file.rows(table)) {
            all.retain(|earlier| !is_same_name(earlier.text_of("name"), row.text_of("name")));
            all.push(row);
        }
        all
    }

    /// The last that any file has under a key.
    pub fn latest(&self, key: &str) -> Option<&Node> {
        self.ours.iter().chain([&self.rows]).rev().find_map(|file| file.get(key))
    }

    pub fn default_of(&self, key: &str) -> Node {
        self.defaults.get(key).cloned().unwrap_or_default()
    }

    fn completed(&self, table: &str, known: Option<Node>, given: &Node) -> Node {
        let replaces = match self.vocabulary.merging(table) {
            Some(Merging::Rows(keys) | Merging::Places(keys) | Merging::Inner(keys)) => {
                !keys.is_empty() && keys.iter().all(|key| given.has(key))
            }
            _ => false,
        };
        let name = known.as_ref().and_then(|known| known.get("name")).cloned();
        let start = match known {
            Some(known) if !replaces => known,
            replaced => {
                let mut start = self.default_of(table);
                // What ours leaves out is meant to be nothing, as an effigy's speed is.
                if let Some((ours, Value::Table(defaults))) = replaced.as_ref().zip(Some(&mut start.value)) {
                    defaults.retain(|(key, _)| ours.has(key));
                }
                let kept = replaced.iter().flat_map(Node::entries).filter(|(key, _)| KEPT_KEYS.contains(&&**key));
                kept.for_each(|(key, node)| start.set(key, node.clone()));
                start
            }
        };
        let mut row = self.merged(table, start, given);
        // Other files, and the rules' own texts, spell it as it was.
        name.into_iter().for_each(|name| row.set("name", name));
        row
    }

    fn merged(&self, key: &str, mut known: Node, given: &Node) -> Node {
        let is_inner = matches!(self.vocabulary.merging(key), Some(Merging::Inner(_)));
        match (&mut known.value, &given.value) {
            (Value::Table(_), Value::Table(entries)) if !CHOICE_KEYS.contains(&key) => {
                for (key, node) in entries.iter().take(MAX_ROWS) {
                    let merged = self.merged(key, known.take(key).unwrap_or(Value::List(Vec::new()).into()), node);
                    known.set(key, merged);
                }
            }
            (Value::List(rows), Value::List(more)) if is_inner && !more.is_empty() => {
                let name = |row: &Node| row.get("name").or(row.get("enemy")).and_then(Node::text).map(String::from);
                let known_rows = rows.len().min(MAX_ROWS);
                for row in more.iter().take(MAX_ROWS) {
                    let is_it = |known: &Node| name(known).zip(name(row)).is_some_and(|(a, b)| is_same_name(&a, &b));
                    match rows[..known_rows].iter().position(is_it) {
                        Some(place) => rows[place] = self.completed(key, Some(rows[place].clone()), row),
                        None => rows.push(self.completed(key, None, row)),
                    }
                }
            }
            _ => return given.clone(),
        }
        Node { at: if given.at.file > 0 { given.at } else { known.at }, ..known }
    }
}

/// `models/Fox.glb` is `fox`.
pub fn model_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).trim().to_lowercase().trim_end_matches(".glb").into()
}

/// A text that was wrapped over lines is one line. A room's map may be one text, with a line for each row.
fn tidy(key: &str, node: &mut Node) {
    match &mut node.value {
        Value::Text(map) if key == "rows" => {
            let rows = map.trim_end().lines().map(|row| Node { at: node.at, ..row.trim_end().into() });
            node.value = Value::List(rows.collect());
        }
        Value::Text(path) if MODEL_KEYS.contains(&key) => *path = model_name(path),
        Value::Text(text) => *text = Vec::from_iter(text.split_whitespace()).join(" "),
        Value::List(_) if key == "rows" => {}
        Value::List(items) => items.iter_mut().for_each(|item| tidy("", item)),
        Value::Table(entries) => entries.iter_mut().for_each(|(key, node)| {
            if let Some([_, new]) = RENAMED_KEYS.iter().find(|[old, _]| old == key) {
                *key = (*new).into();
            }
            tidy(key, node);
        }),
        _ => {}
    }
}
