//! The four realms: their length, their hazard, who lives there, and how they harden room by room.

use serde::{Deserialize, Serialize};

use super::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Realm {
    Denial,
    Anger,
    Bargaining,
    Depression,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    /// Blades rise from it every few seconds.
    Glass,
    /// Burns whoever lingers.
    Lava,
    /// Slows the hero, and holds back the dash.
    Chains,
    /// The hero slides.
    Ice,
}

/// Each pair is in the realm's first room and in its last.
pub struct Table {
    pub name: &'static str,
    pub rooms: u8,
    pub hazard: Hazard,
    /// Easiest first.
    pub natives: [Kind; 3],
    pub boss: Kind,
    pub wave_size: [f32; 2],
    pub waves: [f32; 2],
    pub health: [f32; 2],
    pub tough_share: [f32; 2],
    /// From 0, the most open layouts, to 2, the most intricate.
    pub intricacy: [f32; 2],
    /// The chances that an enemy leaves shards, and a heart.
    pub drops: [f32; 2],
}

impl Realm {
    pub const ALL: [Self; 4] = [Self::Denial, Self::Anger, Self::Bargaining, Self::Depression];

    pub fn table(self) -> &'static Table {
        &TABLES[self as usize]
    }

    /// How many rooms, bosses' included, the realms before it have.
    pub fn rooms_before(self) -> u32 {
        Self::ALL[..self as usize].iter().map(|realm| u32::from(realm.table().rooms) + 1).sum()
    }
}

impl Table {
    /// A pair's value in a room, counted from 1.
    pub fn at(&self, [first, last]: [f32; 2], depth: u8) -> f32 {
        first + (last - first) * f32::from(depth.clamp(1, self.rooms) - 1) / f32::from(self.rooms - 1)
    }
}

static TABLES: [Table; 4] = [
    Table {
        name: "Denial",
        rooms: 10,
        hazard: Hazard::Glass,
        natives: [Kind::Veil, Kind::Moth, Kind::Hound],
        boss: Kind::Unseeing,
        wave_size: [2.2, 4.8],
        waves: [2.0, 3.2],
        health: [1.0, 1.5],
        tough_share: [0.0, 0.08],
        intricacy: [-0.5, 0.7],
        drops: [0.75, 0.02],
    },
    Table {
        name: "Anger",
        rooms: 12,
        hazard: Hazard::Lava,
        natives: [Kind::Imp, Kind::Salamander, Kind::Brute],
        boss: Kind::Furnace,
        wave_size: [3.3, 4.9],
        waves: [2.8, 3.5],
        health: [1.6, 2.1],
        tough_share: [0.12, 0.3],
        intricacy: [0.2, 1.2],
        drops: [0.35, 0.015],
    },
    Table {
        name: "Bargaining",
        rooms: 14,
        hazard: Hazard::Chains,
        natives: [Kind::Bailiff, Kind::Usurer, Kind::Magpie],
        boss: Kind::Broker,
        wave_size: [4.0, 6.0],
        waves: [2.5, 3.0],
        health: [2.1, 2.5],
        tough_share: [0.1, 0.25],
        intricacy: [1.2, 2.4],
        drops: [0.25, 0.015],
    },
    Table {
        name: "Depression",
        rooms: 16,
        hazard: Hazard::Ice,
        natives: [Kind::Drowned, Kind::Toad, Kind::Weeper],
        boss: Kind::Weight,
        wave_size: [3.8, 5.6],
        waves: [2.6, 3.2],
        health: [3.1, 3.7],
        tough_share: [0.1, 0.3],
        intricacy: [0.5, 1.7],
        drops: [0.25, 0.012],
    },
];
