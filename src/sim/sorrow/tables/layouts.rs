//! The designed rooms, read from a `layouts.txt`, whose head explains the letters.

use crate::sim::table::Table;

#[derive(Debug, Default)]
pub struct Layout {
    pub name: String,
    /// From 0 to 2 for a layout of the pool. Limbo and the bosses' arenas have none, and are found by name.
    pub intricacy: Option<u8>,
    pub rows: Vec<Vec<u8>>,
}

pub fn parse(text: &str) -> Table<Layout> {
    let mut layouts: Vec<Layout> = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with(';')) {
        match (line.strip_prefix("= "), layouts.last_mut()) {
            (Some(title), _) => {
                let (name, intricacy) = title.split_once(", ").unwrap_or((title, ""));
                layouts.push(Layout { name: name.into(), intricacy: intricacy.parse().ok(), rows: Vec::new() });
            }
            (None, Some(layout)) => layout.rows.push(line.into()),
            (None, None) => {}
        }
    }
    layouts.into()
}
