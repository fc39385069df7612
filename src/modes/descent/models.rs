//! The models that any edition's rows name. A name that none of them has gets a stand-in.

use std::collections::BTreeMap;

use super::gear::Gear;
use crate::assets::{DESCENT, DESCENT_REST, embedded_model};
use crate::model::{Model, ModelError};
use crate::modes::late_models::LateModels;
use crate::render::{ModelId, Models};
use crate::sim::Run;
use crate::sim::descent::Descent;
use crate::sim::descent::content::{FeatureRow, STAND_IN_FEATURE, STAND_IN_TRAP, TrapKind};
use crate::view::{Figure, ModModel, Slot};

/// A creature of this name wears the hero's own model.
const DOUBLE: &str = "hero";
/// The Chamber's own, and the one that a player's enemy stands in for.
const ORC: &str = "orc";
const STAND_IN_HERO: &str = "warrior";

/// The terrain that every biome shares. What is grey takes the biome's tint.
#[derive(Clone)]
pub struct TerrainModels {
    pub grass: ModelId,
    pub flat_grass: ModelId,
    pub ash: ModelId,
    pub pod: ModelId,
    pub vent: ModelId,
    pub crystal: ModelId,
    pub rift: ModelId,
    pub grate: ModelId,
    pub cloud: ModelId,
}

#[derive(Clone)]
pub struct DescentModels {
    /// The shapes that a hero can take.
    forms: BTreeMap<&'static str, Figure>,
    figures: BTreeMap<&'static str, Figure>,
    late: LateModels,
    orc: Figure,
    /// A player's own models, by [`Slot`].
    pub custom_models: [Option<Figure>; 2],
    /// One half of a door.
    pub leaf: ModelId,
    pub stairs: ModelId,
    pub bones: ModelId,
    pub web: ModelId,
    pub brazier: ModelId,
    pub gold: ModelId,
    pub key: ModelId,
    pub terrain: TerrainModels,
    /// Features and traps.
    props: BTreeMap<&'static str, ModelId>,
    pub gear: Gear,
}

fn load<const N: usize>(prefix: &str, names: [&str; N], models: &mut Models) -> Result<[ModelId; N], ModelError> {
    let mut ids = [ModelId::default(); N];
    for (id, name) in ids.iter_mut().zip(names) {
        *id = models.add(DESCENT.model(&format!("{prefix}{name}"))?);
    }
    Ok(ids)
}

impl TerrainModels {
    fn load(models: &mut Models) -> Result<Self, ModelError> {
        let [grass, flat_grass, ash, pod] = load("", ["grass", "grass_flat", "ash", "pod"], models)?;
        let [vent, crystal, rift, grate, cloud] = load("", ["vent", "crystal", "rift", "grate", "cloud"], models)?;
        Ok(Self { grass, flat_grass, ash, pod, vent, crystal, rift, grate, cloud })
    }
}

fn add_figure(model: Model, models: &mut Models) -> Figure {
    Figure::as_made(models.add(model), models, Slot::Enemy)
}

/// Loads each name once, in the order given.
fn load_each<T>(
    names: impl Iterator<Item = &'static str>,
    mut load: impl FnMut(&str) -> Result<T, ModelError>,
) -> Result<BTreeMap<&'static str, T>, ModelError> {
    let mut loaded = BTreeMap::new();
    for name in names {
        if !loaded.contains_key(name) {
            loaded.insert(name, load(name)?);
        }
    }
    Ok(loaded)
}

impl DescentModels {
    pub fn load(models: &mut Models) -> Result<Self, ModelError> {
        let editions = || Descent::editions().iter().map(|edition| &edition.tables);
        let features = || editions().flat_map(|tables| tables.features.rows());
        let classes = editions().flat_map(|tables| tables.classes.rows()).map(|class| &*class.model);
        let species = editions().flat_map(|tables| tables.species.rows()).map(|species| &*species.model);
        let names = classes.chain(species).chain(features().filter_map(|feature| feature.figure.as_deref()));
        let (mut figures, mut late) = (BTreeMap::new(), LateModels::new([DESCENT, DESCENT_REST]));
        for name in names.filter(|name| ![DOUBLE, ORC].contains(name)) {
            if !figures.contains_key(name) {
                figures.extend(late.load(name)?.map(|model| (name, add_figure(model, models))));
            }
        }
        let figure = |name: &str| Ok(add_figure(DESCENT.model(name)?, models));
        let stances = editions().flat_map(|tables| tables.classes.rows()).flat_map(|class| class.stances.rows());
        let forms = load_each(stances.filter_map(|stance| stance.model.as_deref()), figure)?;
        let [stairs, bones, web, gold, key] = load("", ["stairs", "bones", "web", "item_gold", "item_key"], models)?;

        let traps = editions().flat_map(|tables| tables.traps.rows()).map(|trap| &trap.model);
        let props = features().map(|feature| &feature.model).chain(traps).filter_map(Option::as_deref);
        let props = load_each(props.chain([STAND_IN_FEATURE, STAND_IN_TRAP]), |name| {
            Ok(models.add(if name == "chest" { embedded_model!("chest") } else { DESCENT.model(name) }?))
        })?;

        let classes = editions().flat_map(|tables| tables.classes.rows());
        let gear = Gear::load(classes.filter_map(|class| Some(figures.get(&*class.model)?.model)), models)?;
        Ok(Self {
            orc: Figure::new(models.add(embedded_model!("orc")?), models, Slot::Hero),
            custom_models: [None; 2],
            leaf: models.add(DESCENT.model("leaf")?),
            brazier: models.add(DESCENT.model("fire_bowl")?),
            gear,
            terrain: TerrainModels::load(models)?,
            props,
            figures,
            stairs,
            bones,
            web,
            gold,
            key,
            forms,
            late,
        })
    }

    pub fn take_late_figure(&mut self, models: &mut Models) -> bool {
        let Some((name, model)) = self.late.next_arrival() else { return false };
        self.figures.insert(name, add_figure(model, models));
        true
    }

    fn prop(&self, name: Option<&str>) -> Option<ModelId> {
        ModModel::find(&self.gear.mod_models, name?).and_then(|model| model.prop).or(self.props.get(name?).copied())
    }

    pub fn feature(&self, feature: &FeatureRow) -> ModelId {
        self.prop(feature.model.as_deref()).unwrap_or_else(|| self.props[STAND_IN_FEATURE])
    }

    pub fn trap(&self, trap: &TrapKind) -> ModelId {
        self.prop(trap.model.as_deref()).unwrap_or_else(|| self.props[STAND_IN_TRAP])
    }

    /// A player's own hero takes the place of a class's model, but not of a form's.
    pub fn figure(&self, name: &str, is_hero: bool) -> &Figure {
        let custom_model = if is_hero { &self.custom_models[Slot::Hero as usize] } else { &None };
        let modded = ModModel::find(&self.gear.mod_models, name).map(|model| &model.figures[usize::from(!is_hero)]);
        let form = self.forms.get(name).map(|form| modded.unwrap_or(form));
        let stand_in = if is_hero && name != ORC {
            self.figures.get(STAND_IN_HERO)
        } else {
            self.custom_models[Slot::Enemy as usize].as_ref()
        };
        form.or(custom_model.as_ref()).or(modded).or(self.figures.get(name)).or(stand_in).unwrap_or(&self.orc)
    }
}
