//! The squares of a floor. Distance is counted in king's moves, so a diagonal step is one step.

use std::ops::Add;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub const WIDTH: i32 = 56;
pub const HEIGHT: i32 = 32;
pub const CELLS: usize = (WIDTH * HEIGHT) as usize;

/// A cell, or the step between two. `x` runs east and `y` south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    /// The straight ones come first, so that a search prefers them.
    pub const STEPS: [Self; 8] = [
        Self::new(1, 0),
        Self::new(0, 1),
        Self::new(-1, 0),
        Self::new(0, -1),
        Self::new(1, 1),
        Self::new(-1, 1),
        Self::new(-1, -1),
        Self::new(1, -1),
    ];

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Rect { min: Self::new(0, 0), max: Self::new(WIDTH - 1, HEIGHT - 1) }.cells()
    }

    /// Row by row. Whatever lies off the map counts as the wall at its edge.
    pub fn index(self) -> usize {
        (self.y.clamp(0, HEIGHT - 1) * WIDTH + self.x.clamp(0, WIDTH - 1)) as usize
    }

    pub fn at_index(index: usize) -> Self {
        Self::new(index as i32 % WIDTH, index as i32 / WIDTH)
    }

    pub fn is_on_map(self) -> bool {
        (0..WIDTH).contains(&self.x) && (0..HEIGHT).contains(&self.y)
    }

    /// On the map and not part of the wall round it.
    pub fn is_inland(self) -> bool {
        (1..WIDTH - 1).contains(&self.x) && (1..HEIGHT - 1).contains(&self.y)
    }

    pub fn offset_to(self, other: Self) -> Self {
        Self::new(other.x - self.x, other.y - self.y)
    }

    pub fn step_towards(self, other: Self) -> Self {
        Self::new((other.x - self.x).signum(), (other.y - self.y).signum())
    }

    pub fn distance(self, other: Self) -> i32 {
        (other.x - self.x).abs().max((other.y - self.y).abs())
    }

    pub fn distance_squared(self, other: Self) -> i32 {
        (other.x - self.x).pow(2) + (other.y - self.y).pow(2)
    }

    /// Whether it lies in a rounded disc, which at radius 1 holds all eight neighbours.
    pub fn is_within(self, radius: i32, centre: Self) -> bool {
        self.distance_squared(centre) <= radius * (radius + 1)
    }

    pub fn neighbours(self) -> [Self; 8] {
        Self::STEPS.map(|step| self + step)
    }

    /// One step of a flood: the open cells next to any of these, in order and each once.
    pub fn around(cells: &[Self], is_open: impl Fn(&Self) -> bool) -> Vec<Self> {
        let mut around = Vec::from_iter(cells.iter().flat_map(|cell| cell.neighbours()).filter(is_open));
        around.sort();
        around.dedup();
        around
    }

    /// The cells of the map within a radius, this one among them.
    pub fn disc(self, radius: i32) -> impl Iterator<Item = Self> + Clone {
        let square = Rect { min: self, max: self }.grown(radius.min(WIDTH));
        square.cells().filter(move |cell| cell.is_on_map() && cell.is_within(radius, self))
    }
}

impl Add for Pos {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self::new(self.x + step.x, self.y + step.y)
    }
}

/// Both corners are inside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rect {
    pub min: Pos,
    pub max: Pos,
}

impl Rect {
    pub fn centre(self) -> Pos {
        Pos::new((self.min.x + self.max.x) / 2, (self.min.y + self.max.y) / 2)
    }

    pub fn size(self) -> Pos {
        self.min.offset_to(self.max) + Pos::new(1, 1)
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.min.x..=self.max.x).contains(&pos.x) && (self.min.y..=self.max.y).contains(&pos.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x && other.min.x <= self.max.x && self.min.y <= other.max.y && other.min.y <= self.max.y
    }

    pub fn grown(self, by: i32) -> Self {
        Self { min: self.min + Pos::new(-by, -by), max: self.max + Pos::new(by, by) }
    }

    pub fn corners(self) -> [Pos; 4] {
        [self.min, Pos::new(self.max.x, self.min.y), Pos::new(self.min.x, self.max.y), self.max]
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        (self.min.y..self.max.y + 1).flat_map(move |y| (self.min.x..self.max.x + 1).map(move |x| Pos::new(x, y)))
    }
}

/// Hashes hold a tile or a cover by its place, so a new one goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub enum Tile {
    #[default]
    Wall,
    Floor,
    Corridor,
    /// Shallow. Fire does not catch on it.
    Water,
    /// Opens when something steps into it.
    Door,
    OpenDoor,
    Stairs,
    Pillar,
    Brazier,
    /// The floor under a shrine, a shopkeeper or the like, which is bumped to use it.
    Fixture,
    /// Tall. It hides whoever stands in it.
    Grass,
    FlatGrass,
    Ash,
    DeepWater,
    Chasm,
    /// The hero remembers it as a wall, until it is found and becomes a door.
    SecretDoor,
    /// Locked, and seen through.
    Grate,
    /// The floor behind a grate or a secret door, where nothing appears of its own accord.
    Alcove,
    Pod,
    Vent,
    Crystal,
    Rift,
}

impl Tile {
    pub fn is_walkable(self) -> bool {
        use Tile::*;
        !matches!(self, Wall | Pillar | Brazier | Fixture | Chasm | SecretDoor | Grate | Pod | Crystal)
    }

    /// Whether anything, on foot or on the wing, can be there.
    pub fn is_open(self) -> bool {
        self.is_walkable() || self == Self::Chasm
    }

    pub fn is_water(self) -> bool {
        matches!(self, Self::Water | Self::DeepWater)
    }

    pub fn is_grass(self) -> bool {
        matches!(self, Self::Grass | Self::FlatGrass)
    }

    /// Whether it stops both sight and shots.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Wall | Self::Pillar | Self::Door | Self::SecretDoor)
    }

    /// In the `floor` command's map, where `#` is whatever cannot be walked on or opened.
    pub fn glyph(self) -> char {
        match self {
            Self::Chasm | Self::Pod | Self::Crystal | Self::Brazier | Self::Pillar | Self::Fixture => '#',
            _ => self.terrain_glyph(),
        }
    }

    /// In its `terrain`, which tells those apart too.
    pub fn terrain_glyph(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor | Self::Corridor | Self::Ash | Self::Alcove => '.',
            Self::Water => '~',
            Self::DeepWater => 'w',
            Self::Door => '+',
            Self::OpenDoor => '\'',
            Self::Stairs => '>',
            Self::Pillar => 'O',
            Self::Brazier => '&',
            Self::Fixture => '_',
            Self::Grass => '"',
            Self::FlatGrass => ',',
            Self::Chasm => ':',
            Self::SecretDoor => 'S',
            Self::Grate => 'L',
            Self::Pod => 'o',
            Self::Vent => 'v',
            Self::Crystal => '*',
            Self::Rift => 'R',
        }
    }
}

/// What lies over a tile for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Cover {
    /// Blocks sight.
    Smoke,
    /// Takes a turn to tear out of, and lasts until then.
    Web,
    /// Burns whoever ends a turn in it.
    Fire,
    /// Spreads, poisons, and explodes at a flame.
    Gas,
    /// Heals the hero's side, and harms the other.
    Hallowed,
}
