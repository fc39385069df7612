//! The boons that chests offer. They last for one run.

use serde::{Deserialize, Serialize};

use super::Weapon;
use crate::sim::Rng;

pub const OFFER_SIZE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Boon {
    WhettedGrief,
    KeenMemory,
    MendedHeart,
    SecondWind,
    PartingBlow,
    LastMercy,
    EchoingEdge,
    TurningBlade,
    Whirlwind,
    StaggeringWeight,
    SplitShot,
    PiercingTruth,
}

impl Boon {
    pub const ALL: [Self; 12] = {
        use Boon::*;
        [
            WhettedGrief,
            KeenMemory,
            MendedHeart,
            SecondWind,
            PartingBlow,
            LastMercy,
            EchoingEdge,
            TurningBlade,
            Whirlwind,
            StaggeringWeight,
            SplitShot,
            PiercingTruth,
        ]
    };

    /// Its name, the weapon that it is for, and how many a run may have.
    fn entry(self) -> (&'static str, Option<Weapon>, u8) {
        match self {
            Self::WhettedGrief => ("Whetted Grief", None, 5),
            Self::KeenMemory => ("Keen Memory", None, 5),
            Self::MendedHeart => ("Mended Heart", None, 5),
            Self::SecondWind => ("Second Wind", None, 1),
            Self::PartingBlow => ("Parting Blow", None, 1),
            Self::LastMercy => ("Last Mercy", None, 1),
            Self::EchoingEdge => ("Echoing Edge", Some(Weapon::Sword), 1),
            Self::TurningBlade => ("Turning Blade", Some(Weapon::Sword), 1),
            Self::Whirlwind => ("Whirlwind", Some(Weapon::Axe), 1),
            Self::StaggeringWeight => ("Staggering Weight", Some(Weapon::Axe), 1),
            Self::SplitShot => ("Split Shot", Some(Weapon::Bow), 1),
            Self::PiercingTruth => ("Piercing Truth", Some(Weapon::Bow), 1),
        }
    }

    pub fn name(self) -> &'static str {
        self.entry().0
    }
}

/// How many of each of [`Boon::ALL`] were taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Boons(pub [u8; Boon::ALL.len()]);

impl Boons {
    pub fn count(&self, boon: Boon) -> u8 {
        self.0[boon as usize]
    }

    pub fn has(&self, boon: Boon) -> bool {
        self.count(boon) > 0
    }

    pub fn with(mut self, boon: Boon) -> Self {
        self.0[boon as usize] = self.count(boon).saturating_add(1);
        self
    }

    pub fn taken(&self) -> impl Iterator<Item = (Boon, u8)> + use<> {
        Boon::ALL.into_iter().zip(self.0).filter(|(_, count)| *count > 0)
    }

    /// Three different ones that suit the weapon. Those that change how it plays are twice as likely.
    pub(super) fn offer(&self, weapon: Weapon, mut rng: Rng) -> [Boon; OFFER_SIZE] {
        let mut weights = Boon::ALL.map(|boon| match boon.entry() {
            (_, _, most) if self.count(boon) >= most => 0,
            (_, None, _) => 1,
            (_, Some(suited), _) => 2 * u32::from(suited == weapon),
        });
        std::array::from_fn(|_| {
            let boon = rng.weighted(Boon::ALL.into_iter().zip(weights)).unwrap_or(Boon::WhettedGrief);
            weights[boon as usize] = 0;
            boon
        })
    }
}
