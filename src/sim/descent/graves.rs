//! The gravestones of past runs: earned by dying, and met again on the floor where the hero fell.

use serde::{Deserialize, Serialize};

use super::Descent;
use super::content::{Class, FeatureKind, Species, Tables};
use super::floor::Feature;
use crate::sim::table::Id;
use crate::sim::{Rng, Stream};

pub const GRAVES_A_FLOOR: usize = 2;

/// What dealt a wound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Killer {
    Creature(Id<Species>),
    Fire,
    /// Traps, poison and prices in blood, none of which takes the hero's last point.
    #[default]
    Mishap,
}

impl Killer {
    pub fn name(self, tables: &Tables) -> String {
        match self {
            Self::Creature(species) => {
                tables.species.get(species).map_or("something".into(), |species| species.title("a"))
            }
            Self::Fire => "fire".into(),
            Self::Mishap => "misfortune".into(),
        }
    }
}

/// It stands even if its class or its killer is no row of this edition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Grave {
    pub depth: u8,
    pub class: Id<Class>,
    pub level: u8,
    pub killer: Killer,
    /// Higher than that of any grave that its run met, which tells the newest.
    pub number: u16,
}

impl Grave {
    pub fn epitaph(&self, tables: &Tables) -> String {
        let class = tables.classes.get(self.class).map_or("delver", |class| &class.name);
        format!("Here lies a level {} {class}, slain by {}.", self.level, self.killer.name(tables))
    }
}

impl Descent {
    /// Comes after the floor is made, and draws from its own stream, so that graves move nothing else.
    pub(super) fn raise_gravestones(&mut self) {
        let floor = &mut self.floor;
        let mut rng = Rng::new(self.seed, Stream::Cosmetic, [floor.depth.into(), 0]);
        for (index, grave) in (0..).zip(&self.start.graves) {
            if grave.depth == floor.depth
                && let Some(pos) =
                    rng.pick(floor.rooms.iter().flat_map(|room| room.cells()).filter(|pos| floor.is_bare(*pos)))
            {
                floor.features.push(Feature {
                    kind: FeatureKind::Gravestone,
                    pos,
                    grave: Some(index),
                    ..Feature::default()
                });
            }
        }
    }

    pub(super) fn epitaph(&self, gravestone: &Feature) -> Option<String> {
        let index = gravestone.grave.filter(|_| gravestone.kind == FeatureKind::Gravestone)?;
        self.start.graves.get(usize::from(index)).map(|grave| grave.epitaph(self.tables()))
    }
}
