//! The designed rooms, read from `assets/layouts.txt`, whose head explains the letters.

use std::sync::LazyLock;

const TEXT: &str = include_str!("../../../assets/layouts.txt");

pub struct Layout {
    pub name: &'static str,
    /// From 0 to 2 for a layout of the pool. Limbo and the bosses' arenas have none, and are found by name.
    pub intricacy: Option<u8>,
    pub rows: Vec<&'static [u8]>,
}

pub static LAYOUTS: LazyLock<Vec<Layout>> = LazyLock::new(|| {
    let mut layouts: Vec<Layout> = Vec::new();
    for line in TEXT.lines().filter(|line| !line.is_empty() && !line.starts_with(';')) {
        match (line.strip_prefix("= "), layouts.last_mut()) {
            (Some(title), _) => {
                let (name, intricacy) = title.split_once(", ").unwrap_or((title, ""));
                layouts.push(Layout { name, intricacy: intricacy.parse().ok(), rows: Vec::new() });
            }
            (None, Some(layout)) => layout.rows.push(line.as_bytes()),
            (None, None) => {}
        }
    }
    layouts
});

pub fn named(name: &str) -> u8 {
    LAYOUTS.iter().position(|layout| layout.name == name).unwrap_or(0) as u8
}
