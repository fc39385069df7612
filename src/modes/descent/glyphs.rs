//! The glyph and colours of each kind of ground, and the legend that explains them.

use crate::sim::descent::content::Colour;
use crate::sim::descent::{Cover, Ground, Sight, Tile};

/// A glyph, its colour, and the colour behind it.
pub type Face = (char, Colour, Colour);

pub const KEY: char = '¬';
/// Ground that comes by the field, and whose background says enough when a cell is too small for a glyph.
pub const FIELDS: [char; 8] = ['·', '#', 'ψ', '„', '…', '~', '≈', '∷'];

#[rustfmt::skip]
pub const TERRAIN_LEGEND: [(char, &str); 18] = [
    ('ψ', "Tall grass: hides"), ('„', "Trodden grass"), ('…', "Ash"), ('~', "Shallow water"), ('≈', "Deep water"),
    ('∷', "Chasm"), ('O', "Pillar"), ('&', "Brazier: tip it"), ('●', "Gas pod: burst it"), ('▲', "Crystal: shatter it"),
    ('◎', "Gas vent"), ('°', "Gas"), ('*', "Smoke"), (':', "Web"), ('†', "Hallowed ground"), ('∞', "Rift"),
    ('‡', "Locked grate"), (KEY, "Key"),
];

pub fn face_of(ground: Ground, sight: &Sight) -> Face {
    let trap = ground.trap.map(|trap| ('^', sight.tables()[trap].colour, [58, 22, 26]));
    let under = trap.unwrap_or_else(|| face_of_tile(ground.tile, sight));
    // What must not be overlooked shows through a thin cover, which then only colours its background.
    let thin = |cover: Face| if FIELDS.contains(&under.0) { cover } else { (under.0, under.1, cover.2) };
    match ground.cover {
        Some(Cover::Fire) => ('^', [255, 220, 110], [170, 60, 14]),
        Some(Cover::Smoke) => ('*', [200, 200, 210], [84, 84, 94]),
        Some(Cover::Web) => trap.unwrap_or((':', [235, 235, 235], [52, 52, 52])),
        Some(Cover::Gas) => thin(('°', [225, 245, 130], [92, 108, 20])),
        Some(Cover::Hallowed) => thin(('†', [255, 244, 190], [112, 94, 44])),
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
        Tile::Stairs if sight.are_stairs_sealed() => ('>', [255, 130, 110], [96, 26, 26]),
        Tile::Stairs => ('>', [255, 255, 220], [150, 112, 24]),
        Tile::Floor | Tile::Corridor | Tile::Alcove | Tile::Fixture => ('·', speck, floor),
    }
}
