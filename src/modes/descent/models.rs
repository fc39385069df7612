//! The Descent's models.

use std::collections::BTreeMap;

use crate::assets::{DESCENT, embedded_model};
use crate::model::ModelError;
use crate::render::{ModelId, Models};
use crate::sim::descent::CONTENT;
use crate::view::{Figure, Slot};

const BIOMES: [&str; 3] = ["warren", "ruins", "crypt"];
/// A creature of this name wears the hero's own model.
const DOUBLE: &str = "hero";
/// The Chamber's own, and the one that a player's enemy stands in for.
const ORC: &str = "orc";

/// One biome's architecture.
pub struct Kit {
    pub floors: [ModelId; 3],
    pub walls: [ModelId; 2],
    pub litter: [ModelId; 2],
    pub low_wall: ModelId,
    pub pillar: ModelId,
    pub lamp: ModelId,
}

pub struct DescentModels {
    figures: BTreeMap<&'static str, Figure>,
    orc: Figure,
    /// A player's own models, by [`Slot`].
    pub custom_models: [Option<Figure>; 2],
    pub kits: Vec<Kit>,
    /// Shut, then open.
    pub doors: [ModelId; 2],
    pub stairs: ModelId,
    pub bones: ModelId,
    pub web: ModelId,
    pub brazier: ModelId,
    pub gold: ModelId,
    pub bow: ModelId,
    /// These three are in the order of the traps' table, of `Category` and of `FeatureKind`.
    pub traps: [ModelId; 5],
    pub items: [ModelId; 8],
    pub features: [ModelId; 10],
}

fn load<const N: usize>(prefix: &str, names: [&str; N], models: &mut Models) -> Result<[ModelId; N], ModelError> {
    let mut ids = [ModelId::default(); N];
    for (id, name) in ids.iter_mut().zip(names) {
        *id = models.add(DESCENT.model(&format!("{prefix}{name}"))?);
    }
    Ok(ids)
}

impl Kit {
    fn load(biome: &str, models: &mut Models) -> Result<Self, ModelError> {
        let prefix = &format!("{biome}_");
        let [low_wall, pillar, lamp] = load(prefix, ["wall_low", "pillar", "lamp"], models)?;
        Ok(Self {
            floors: load(prefix, ["floor_a", "floor_b", "floor_c"], models)?,
            walls: load(prefix, ["wall_a", "wall_b"], models)?,
            litter: load(prefix, ["litter_a", "litter_b"], models)?,
            low_wall,
            pillar,
            lamp,
        })
    }
}

impl DescentModels {
    pub fn load(models: &mut Models) -> Result<Self, ModelError> {
        let named = CONTENT
            .classes
            .iter()
            .map(|class| &*class.model)
            .chain(CONTENT.species.iter().map(|species| &*species.model));
        let mut figures = BTreeMap::new();
        for name in named.chain(["shopkeeper", "wanderer"]) {
            if ![DOUBLE, ORC].contains(&name) && !figures.contains_key(name) {
                figures.insert(name, Figure::as_made(models.add(DESCENT.model(name)?), models, Slot::Enemy));
            }
        }
        let [stairs, bones, web, gold, bow] = load("", ["stairs", "bones", "web", "item_gold", "item_bow"], models)?;
        let [shrine, library, vault, challenge, mirror, altar, shop, gravestone] = load(
            "",
            ["shrine", "bookcase", "door_locked", "obelisk", "mirror", "altar", "counter", "gravestone"],
            models,
        )?;
        let chest = models.add(embedded_model!("chest")?);
        Ok(Self {
            orc: Figure::new(models.add(embedded_model!("orc")?), models, Slot::Hero),
            custom_models: [None; 2],
            kits: BIOMES.iter().map(|biome| Kit::load(biome, models)).collect::<Result<_, _>>()?,
            doors: load("", ["door", "door_open"], models)?,
            brazier: models.add(embedded_model!("brazier")?),
            traps: load("trap_", ["spike", "dart", "gas", "teleport", "alarm"], models)?,
            items: load(
                "item_",
                ["weapon", "armour", "ring", "amulet", "potion", "scroll", "wand", "throwable"],
                models,
            )?,
            features: [shrine, library, vault, challenge, shop, mirror, altar, shop, chest, gravestone],
            figures,
            stairs,
            bones,
            web,
            gold,
            bow,
        })
    }

    pub fn figure(&self, name: &str, is_hero: bool) -> &Figure {
        let custom_model = if is_hero { &self.custom_models[Slot::Hero as usize] } else { &None };
        let own = || self.figures.get(name).or(self.custom_models[Slot::Enemy as usize].as_ref());
        custom_model.as_ref().or_else(own).unwrap_or(&self.orc)
    }
}
