//! The places on a floor that have a name, for the map and for the list of what is in view.

use egui::Color32;

use super::glyphs::SEALED_STAIRS;
use super::ui_colour;
use crate::sim::descent::{LootView, Pos, Sight, Tile, capitalised};
use crate::ui::theme::{CORAL, CYAN, GOLD};

pub struct Landmark {
    pub pos: Pos,
    pub name: String,
    pub glyph: char,
    pub colour: Color32,
}

impl Landmark {
    pub fn of_loot(loot: &LootView, sight: &Sight) -> Self {
        let (name, glyph, colour) = match &loot.item {
            Some(item) => (sight.item_name(item), item.category.glyph(), ui_colour(item.colour)),
            None if loot.is_key => ("key".into(), '¬', GOLD),
            None => (format!("{} gold", loot.gold), '$', GOLD),
        };
        Self { pos: loot.pos, name: capitalised(name), glyph, colour }
    }
}

/// The stairs, then the places that still have something to offer, then treasure. Within each, the nearest is first.
pub fn all(sight: &Sight) -> Vec<Landmark> {
    let (name, glyph, colour) =
        if sight.are_stairs_sealed() { ("Sealed stairs", SEALED_STAIRS, CORAL) } else { ("Stairs", '>', GOLD) };
    let stairs = sight.stairs().map(|pos| Landmark { pos, name: name.into(), glyph, colour });
    let features = sight.features().into_iter().filter(|feature| !feature.is_spent).map(|feature| Landmark {
        pos: feature.pos,
        name: feature.row.name.clone(),
        glyph: feature.row.glyph,
        colour: ui_colour(feature.row.colour),
    });
    let ways_through = Pos::all().filter_map(|pos| {
        let (name, glyph, colour) = match sight.ground(pos)?.tile {
            Tile::Grate => ("Locked grate", '‡', GOLD),
            Tile::Rift => ("Rift", '∞', CYAN),
            _ => return None,
        };
        Some(Landmark { pos, name: name.into(), glyph, colour })
    });
    let loot = sight.loot().into_iter().map(|loot| Landmark::of_loot(&loot, sight));
    let mut groups: [Vec<Landmark>; _] =
        [stairs.into_iter().collect(), features.chain(ways_through).collect(), loot.collect()];
    groups.iter_mut().for_each(|group| group.sort_by_key(|landmark| landmark.pos.distance_squared(sight.position())));
    let mut landmarks: Vec<Landmark> = Vec::new();
    for landmark in groups.into_iter().flatten() {
        if landmarks.iter().all(|other| other.pos != landmark.pos) {
            landmarks.push(landmark);
        }
    }
    landmarks
}
