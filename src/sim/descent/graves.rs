//! The gravestones of past runs: earned by dying, and met again on the floor where the hero fell.

use serde::{Deserialize, Serialize};

use super::Descent;
use super::content::{CONTENT, FLOORS, FeatureKind};
use super::floor::Feature;
use crate::sim::{Earnings, Rng, Stream};

const GRAVES_A_FLOOR: usize = 2;
pub const MAX_GRAVES: usize = GRAVES_A_FLOOR * FLOORS as usize;
const KEY: &str = "grave";

/// What dealt a wound, as an index into its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Killer {
    Creature(u8),
    Fire,
    /// Traps, poison and prices in blood, none of which takes the hero's last point.
    Mishap,
}

impl Killer {
    pub fn name(self) -> String {
        match self {
            Self::Creature(species) => {
                CONTENT.species.get(usize::from(species)).map_or("something".into(), |species| species.title("a"))
            }
            Self::Fire => "fire".into(),
            Self::Mishap => "misfortune".into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grave {
    pub depth: u8,
    pub class: u8,
    pub level: u8,
    pub killer: Killer,
    /// Higher than that of any grave that its run met, which tells the newest.
    pub number: u16,
}

impl Grave {
    pub fn epitaph(&self) -> String {
        let class = CONTENT.classes.get(usize::from(self.class)).map_or("delver", |class| &class.name);
        format!("Here lies a level {} {class}, slain by {}.", self.level, self.killer.name())
    }

    pub(super) fn to_earnings(self) -> Earnings {
        let [cause, species] = match self.killer {
            Killer::Creature(species) => [0, species],
            Killer::Fire => [1, 0],
            Killer::Mishap => [2, 0],
        };
        let [low, high] = self.number.to_le_bytes();
        [(KEY.into(), u64::from_le_bytes([self.depth, self.class, self.level, cause, species, low, high, 0]))].into()
    }

    /// The newest few of each floor.
    pub(super) fn from_earnings(runs: &[&Earnings]) -> Vec<Self> {
        let mut graves: Vec<Self> = Vec::new();
        let mut all: Vec<u64> = runs.iter().filter_map(|run| run.get(KEY).copied()).collect();
        all.sort();
        for packed in all.into_iter().rev() {
            let [depth, class, level, cause, species, low, high, _] = packed.to_le_bytes();
            let killer = [Killer::Creature(species), Killer::Fire, Killer::Mishap][usize::from(cause.min(2))];
            let neighbours = graves.iter().filter(|grave| grave.depth == depth).count();
            if (1..=FLOORS).contains(&depth) && neighbours < GRAVES_A_FLOOR {
                graves.push(Self { depth, class, level, killer, number: u16::from_le_bytes([low, high]) });
            }
        }
        graves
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
                    offers: vec![index],
                    ..Feature::default()
                });
            }
        }
    }

    pub(super) fn epitaph(&self, gravestone: &Feature) -> Option<String> {
        let index = gravestone.offers.first().filter(|_| gravestone.kind == FeatureKind::Gravestone)?;
        self.start.graves.get(usize::from(*index)).map(Grave::epitaph)
    }
}
