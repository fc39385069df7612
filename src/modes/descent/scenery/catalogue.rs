//! The kits, rooms and clusters of `assets/descent/scenery.toml`, which explains their fields, and the models they name.

use std::collections::BTreeMap;

use glam::Vec3;
use serde::Deserialize;

use crate::assets::DESCENT;
use crate::model::ModelError;
use crate::render::{ModelId, Models};
use crate::sim::descent::content::{Biome, STAND_IN_KIT};
use crate::sim::table::parse;

/// Where a piece can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    Wall,
    Post,
    Pillar,
    Jambs,
    Arch,
    Doorside,
    Floor,
    Track,
    Rock,
    Beyond,
    Ledge,
    Back,
    Side,
    Front,
    Corner,
    Landmark,
    Litter,
    Middle,
    Aisle,
    Afloat,
    Mood,
    Shore,
    Brink,
    Hearth,
}

/// The names of the models or clusters for each spot. An empty name leaves it bare.
pub type Dressing = BTreeMap<Spot, Vec<String>>;

/// A model or a cluster, as one part of a cluster. It may be only a light.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    pub is: String,
    pub at: Vec3,
    pub turn: f32,
    pub tilt: f32,
    pub size: Option<f32>,
    pub tint: Option<u32>,
    /// Which of the kit's `dyes` tints it.
    pub dye: String,
    pub light: Vec3,
    pub range: f32,
    pub flame: f32,
    pub shaft: f32,
    pub sway: f32,
    pub drift: f32,
}

/// One material of the ground, in patches of a size and a share of the floor.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub pattern: String,
    pub colours: [u32; 3],
    pub patches: [f32; 2],
}

/// One biome's architecture, ground and light.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub rooms: Vec<String>,
    pub pieces: Dressing,
    pub dyes: BTreeMap<String, u32>,
    pub ground: Vec<Layer>,
    /// How far walls stray from the grid, in metres.
    pub rough: f32,
    /// The share of cells that have a floor piece.
    pub paved: f32,
    /// The share that have litter, by a wall and in the open.
    pub littered: [f32; 2],
    pub to_sun: Vec3,
    pub sun: Vec3,
    pub sky: Vec3,
    pub dapple: f32,
    pub lantern: Vec3,
    pub lantern_range: f32,
    pub remembered: Vec3,
    pub unknown: Vec3,
    pub horizon: Vec3,
    pub vignette: f32,
    pub motes: Vec3,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalogue {
    /// The models that cast shadows. Each costs a draw for every cascade, so small things make do with contact shade.
    casters: Vec<String>,
    kit: BTreeMap<String, Kit>,
    room: BTreeMap<String, Dressing>,
    pub cluster: BTreeMap<String, Vec<Part>>,
    #[serde(skip)]
    models: BTreeMap<String, (ModelId, bool)>,
}

impl Catalogue {
    pub fn load(models: &mut Models) -> Result<Self, ModelError> {
        let text = include_str!("../../../../assets/descent/scenery.toml");
        // The file is part of the program, and a test reads it, so no player can meet this panic.
        let mut catalogue: Self = parse(text).unwrap_or_else(|fault| panic!("assets/descent/scenery.toml: {fault}"));
        let dressings = catalogue.room.values().chain(catalogue.kit.values().map(|kit| &kit.pieces));
        let parts = catalogue.cluster.values().flatten().map(|part| &part.is);
        for name in dressings.flat_map(|dressing| dressing.values().flatten()).chain(parts) {
            if !name.is_empty() && !catalogue.cluster.contains_key(name) && !catalogue.models.contains_key(name) {
                let model = models.add(DESCENT.model(name)?);
                catalogue.models.insert(name.clone(), (model, catalogue.casters.contains(name)));
            }
        }
        Ok(catalogue)
    }

    /// The model of this name, and whether it casts a shadow.
    pub fn model(&self, name: &str) -> Option<(ModelId, bool)> {
        self.models.get(name).copied()
    }

    pub fn kit(&self, biome: &Biome) -> &Kit {
        self.kit.get(&biome.look.kit).unwrap_or_else(|| &self.kit[STAND_IN_KIT])
    }

    /// The place of a room's dressing among them all, which is cheaper to keep and compare than its name.
    pub fn room_number(&self, name: &str) -> Option<usize> {
        self.room.keys().position(|known| known == name)
    }

    pub fn room(&self, number: usize) -> Option<&Dressing> {
        self.room.values().nth(number)
    }
}
