//! A tree from TOML, and back.

use std::fmt;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Flaw, Node, Place, Value};

struct Reader {
    file: u16,
    line_starts: Vec<usize>,
    serial: u32,
}

impl Node {
    /// A mod's keys are read in any letter case, and with hyphens or spaces for underscores.
    pub fn parse(text: &str, file: u16) -> Result<Self, Flaw> {
        let line_starts = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        let mut reader = Reader { file, line_starts, serial: 0 };
        match DeTable::parse(text) {
            Ok(table) => reader.read(&Spanned::new(0..0, DeValue::Table(table.into_inner()))),
            Err(error) => {
                let at = reader.place(error.span().map_or(0, |span| span.start));
                Err(Flaw::at(at, format!("this is not TOML: {}", error.message().replace(char::is_control, " "))))
            }
        }
    }

    /// Of a table: a line for each key.
    pub fn to_toml(&self) -> String {
        self.entries().iter().map(|(key, node)| format!("{} = {node}\n", quoted(key))).collect()
    }
}

impl Reader {
    fn place(&mut self, offset: usize) -> Place {
        self.serial += 1;
        Place { serial: self.serial, ..Place::new(self.file, 1 + self.line_starts.partition_point(|at| *at <= offset)) }
    }

    /// The parser has already refused what is nested too deeply.
    fn read(&mut self, written: &Spanned<DeValue<'_>>) -> Result<Node, Flaw> {
        let at = self.place(written.span().start);
        let too_large = || Flaw::at(at, "this number is too large");
        let value = match written.get_ref() {
            DeValue::Boolean(flag) => Value::Flag(*flag),
            DeValue::Integer(whole) => {
                Value::Whole(i64::from_str_radix(whole.as_str(), whole.radix()).map_err(|_| too_large())?)
            }
            DeValue::Float(number) => {
                Value::Number(number.as_str().parse().ok().filter(|it: &f64| it.is_finite()).ok_or_else(too_large)?)
            }
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Datetime(date) => Value::Text(date.to_string()),
            DeValue::Array(items) => Value::List(items.iter().map(|item| self.read(item)).collect::<Result<_, _>>()?),
            DeValue::Table(table) => {
                let mut entries = Vec::new();
                for (key, value) in table {
                    let key = key.get_ref();
                    let key =
                        if self.file > 0 { key.to_ascii_lowercase().replace(['-', ' '], "_") } else { key.to_string() };
                    entries.push((key, self.read(value)?));
                }
                Value::Table(entries)
            }
        };
        Ok(Node { value, at })
    }
}

/// JSON's escapes are TOML's too.
fn quoted(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

/// As an inline value of TOML.
impl fmt::Display for Node {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Value::Flag(flag) => write!(out, "{flag}"),
            Value::Whole(whole) => write!(out, "{whole}"),
            Value::Number(number) => write!(out, "{number:?}"),
            Value::Text(text) => out.write_str(&quoted(text)),
            Value::List(items) => write!(out, "[{}]", Vec::from_iter(items.iter().map(Self::to_string)).join(",")),
            Value::Table(entries) => {
                let entries = entries.iter().map(|(key, node)| format!("{}={node}", quoted(key)));
                write!(out, "{{{}}}", Vec::from_iter(entries).join(","))
            }
        }
    }
}

#[test]
fn a_tree_knows_its_lines_and_is_written_as_it_was_read() {
    let text =
        "# a comment\r\n[[Row]]\r\nRoom-Width = [1, -2.5, 1e-9, true]\r\n\r\non.hit = { say = \"a \\\"b\\\"\\\\ é\" }";
    let tree = Node::parse(text, 3).unwrap();
    let row = &tree.rows("row")[0];
    let lines = [row, row.get("room_width").unwrap(), row.get("on").unwrap()].map(|node| (node.at.file, node.at.line));
    assert_eq!(lines, [(3, 2), (3, 3), (3, 5)]);
    assert_eq!(row.get("on").unwrap().get("hit").unwrap().text_of("say"), "a \"b\"\\ é");
    let reread = &Node::parse(&tree.to_toml(), 0).unwrap().rows("row")[0].clone();
    assert!(row.entries().iter().all(|(key, node)| reread.get(key).unwrap().to_string() == node.to_string()));
    for (wrong, line) in [("a = 1\nb = ", 2), ("a = nan", 1), ("\n\na = 99999999999999999999", 3)] {
        assert_eq!(Node::parse(wrong, 1).unwrap_err().at.line, line, "{wrong}");
    }
}
