//! A mod's biome or realm wears one of our looks. Those change freely between versions, so a replay carries only the
//! choice of one.

use super::{Merging, Vocabulary, row_named};
use crate::sim::data::{Flaw, Node, is_same_name};

/// What a mod may set in the look of a place.
pub const OPEN_KEYS: [&str; 4] = ["kit", "music", "wall_colours", "floor_colours"];

pub fn dressed(vocabulary: &Vocabulary, ours: &[Node], rows: &Node) -> Result<Node, Flaw> {
    let mut rows = rows.clone();
    for (table, _) in vocabulary.tables.iter().filter(|(_, merging)| matches!(merging, Merging::Places(_))) {
        let looks = Vec::from_iter(ours.iter().flat_map(|file| file.rows(table)).filter_map(|row| row.get("look")));
        let kits = Vec::from_iter(looks.iter().map(|look| look.text_of("kit")));
        for row in rows.rows_mut(table) {
            let chosen = row.take("look").unwrap_or_default();
            let look = match chosen.get("kit") {
                Some(kit) => {
                    let name = kit.text().unwrap_or_default();
                    let place = kits.iter().rposition(|known| is_same_name(known, name));
                    Some(looks[place.ok_or_else(|| Flaw::unknown("kit", name, &kits).or_at(kit.at))?])
                }
                None => row_named(ours, table, row.text_of("name")).map_or(looks.first().copied(), |it| it.get("look")),
            };
            let mut look = look.cloned().unwrap_or_default();
            for key in &OPEN_KEYS[1..] {
                chosen.get(key).into_iter().for_each(|node| look.set(key, node.clone()));
            }
            row.set("look", look);
        }
    }
    Ok(rows)
}
