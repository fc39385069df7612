//! The designed rooms. The head of `layouts.txt` explains their letters.

use serde::{Deserialize, Deserializer};

use crate::sim::data::{Node, Place, Value};

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Layout {
    pub name: String,
    /// From 0 to 2 for a layout of the pool. Limbo and the bosses' arenas have none, and are found by name.
    pub intricacy: Option<u8>,
    /// From north to south, a letter for each cell.
    #[serde(deserialize_with = "letters")]
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    pub rows: Vec<Vec<u8>>,
}

fn letters<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Vec<u8>>, D::Error> {
    Ok(Vec::<String>::deserialize(deserializer)?.into_iter().map(String::into_bytes).collect())
}

/// A `layouts.txt`, as the same rows would be in TOML.
pub fn parse(text: &str, file: u16) -> Node {
    let mut tree = Node::default();
    let lines = (1..).zip(text.lines().map(str::trim_end));
    for (number, line) in lines.filter(|(_, line)| !line.is_empty() && !line.starts_with(';')) {
        if let Some(title) = line.strip_prefix('=') {
            let numbered = title.rsplit_once(',').and_then(|(name, number)| Some((name, number.trim().parse().ok()?)));
            let mut layout = Node { at: Place::new(file, number), ..Node::default() };
            layout.set("name", numbered.map_or(title, |(name, _)| name).trim());
            numbered.into_iter().for_each(|(_, intricacy)| layout.set("intricacy", Value::Whole(intricacy)));
            tree.push("layout", layout);
        } else if let Some(layout) = tree.rows_mut("layout").last_mut() {
            layout.push("rows", Node { at: Place::new(file, number), ..line.into() });
        }
    }
    tree
}
