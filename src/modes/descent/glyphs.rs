//! The glyph and colours of each kind of ground, and the legend that explains them.

use super::cells::ground_at;
use crate::sim::descent::content::{Colour, TrapKind};
use crate::sim::descent::{Cover, Ground, Pos, Sight, Tile};
use crate::sim::table::Id;

/// A glyph, its colour, and the colour behind it.
pub type Face = (char, Colour, Colour);

const KEY: char = '¬';
const COINS: Colour = [255, 215, 80];
pub const SEALED_STAIRS: char = '≥';
/// In the order of their rows: spikes, a dart, gas, a teleport and a bell, and then some for a mod's.
pub const TRAPS: [char; 10] = ['✕', '↗', '◊', '↔', '⌂', '▼', '◆', '□', '≡', '◧'];
/// Ground that comes by the field, and whose background says enough when a cell is too small for a glyph.
pub const FIELDS: [char; 8] = ['·', '#', 'ψ', '„', '…', '~', '≈', '∷'];

#[rustfmt::skip]
pub const TERRAIN_LEGEND: [(char, &str); 18] = [
    ('ψ', "Tall grass: hides"), ('„', "Trodden grass"), ('…', "Ash"), ('~', "Shallow water"), ('≈', "Deep water"),
    ('∷', "Chasm"), ('O', "Pillar"), ('&', "Brazier: tip it"), ('●', "Gas pod: burst it"), ('▲', "Crystal: shatter it"),
    ('◎', "Gas vent"), ('°', "Gas"), ('*', "Smoke"), (':', "Web"), ('†', "Hallowed ground"), ('∞', "Rift"),
    ('‡', "Locked grate"), (KEY, "Key"),
];

pub fn trap_glyph(trap: Id<TrapKind>) -> char {
    TRAPS[usize::from(trap.index()) % TRAPS.len()]
}

pub fn face_of_cover(cover: Cover) -> Face {
    match cover {
        Cover::Fire => ('^', [255, 220, 110], [170, 60, 14]),
        Cover::Smoke => ('*', [200, 200, 210], [84, 84, 94]),
        Cover::Web => (':', [235, 235, 235], [52, 52, 52]),
        Cover::Gas => ('°', [225, 245, 130], [92, 108, 20]),
        Cover::Hallowed => ('†', [255, 244, 190], [112, 94, 44]),
    }
}

pub fn face_of(ground: Ground, sight: &Sight) -> Face {
    let trap = ground.trap.map(|trap| (trap_glyph(trap), sight.tables()[trap].colour, [58, 22, 26]));
    let under = trap.unwrap_or_else(|| face_of_tile(ground.tile, sight));
    // What must not be overlooked shows through a thin cover, which colours its background and marks its corner.
    let thin = |cover: Face| if FIELDS.contains(&under.0) { cover } else { (under.0, under.1, cover.2) };
    match ground.cover {
        Some(cover @ (Cover::Fire | Cover::Smoke)) => face_of_cover(cover),
        Some(cover @ Cover::Web) => trap.unwrap_or(face_of_cover(cover)),
        Some(cover @ (Cover::Gas | Cover::Hallowed)) => thin(face_of_cover(cover)),
        None => under,
    }
}

fn face_of_tile(tile: Tile, sight: &Sight) -> Face {
    let look = &sight.biome().look;
    let ([wall, rock], [speck, floor]) = (look.wall_colours, look.floor_colours);
    match tile {
        Tile::Grass => ('ψ', [120, 200, 90], [26, 58, 26]),
        Tile::FlatGrass => ('„', [120, 170, 86], floor),
        Tile::Ash => ('…', [150, 144, 138], [28, 26, 26]),
        Tile::Water => ('~', [130, 190, 245], [28, 64, 108]),
        Tile::DeepWater => ('≈', [84, 130, 235], [12, 26, 84]),
        Tile::Chasm => ('∷', [42, 37, 60], [2, 1, 5]),
        Tile::Grate => ('‡', [255, 210, 90], [70, 56, 30]),
        Tile::Pod => ('●', [200, 235, 110], floor),
        Tile::Vent => ('◎', [200, 235, 110], floor),
        Tile::Crystal => ('▲', [150, 215, 255], floor),
        Tile::Rift => ('∞', [245, 200, 255], [104, 30, 140]),
        Tile::Wall | Tile::SecretDoor => ('#', wall, rock),
        Tile::Pillar => ('O', wall, rock),
        Tile::Brazier => ('&', [255, 190, 80], [52, 26, 12]),
        Tile::Door => ('+', [255, 196, 120], [118, 66, 26]),
        Tile::OpenDoor => ('\'', [255, 196, 120], [52, 34, 18]),
        Tile::Stairs if sight.are_stairs_sealed() => (SEALED_STAIRS, [255, 130, 110], [96, 26, 26]),
        Tile::Stairs => ('>', [255, 255, 220], [150, 112, 24]),
        Tile::Floor | Tile::Corridor | Tile::Alcove | Tile::Fixture => ('·', speck, floor),
    }
}

/// Everything known that stands still, topmost only, and whether it keeps its colour when out of sight.
pub fn faces(sight: &Sight) -> Vec<Option<(Face, bool)>> {
    let face = |ground: Ground| (face_of(ground, sight), ground.trap.is_some() || ground.tile == Tile::Stairs);
    let mut faces: Vec<_> = Pos::all().map(|pos| ground_at(sight, pos).map(face)).collect();
    let mut lay = |pos: Pos, glyph: char, colour: Colour, matters: bool| {
        if let Some(((under, fore, _), is_vivid)) =
            faces[pos.index()].as_mut().filter(|(_, is_vivid)| matters || !is_vivid)
        {
            (*under, *fore, *is_vivid) = (glyph, colour, matters);
        }
    };
    sight.corpses().iter().for_each(|corpse| lay(corpse.pos, '%', [140, 92, 84], false));
    for feature in sight.features() {
        lay(feature.pos, feature.row.glyph, if feature.is_spent { [130; 3] } else { feature.row.colour }, true);
    }
    for loot in sight.loot() {
        let treasure = (if loot.is_key { KEY } else { '$' }, COINS);
        let (glyph, colour) = loot.item.map_or(treasure, |item| (item.category.glyph(), item.colour));
        lay(loot.pos, glyph, colour, true);
    }
    faces
}
