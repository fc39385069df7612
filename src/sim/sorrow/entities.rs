//! What is in a room beside the hero: enemies, their warnings, shots and fires.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::tables::{Effect, EnemyKind, Missile, Move, Tables};
use crate::sim::arena::Zone;
use crate::sim::table::Id;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum FoeState {
    /// It is being summoned, and can neither act nor be hurt.
    #[default]
    Arriving,
    /// Walking, and attacking once its timer is out.
    Hunting,
    Warning,
    Charging,
    Recovering,
    Stunned,
}

/// An enemy's mind. The arena holds its body, at the same index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Foe {
    pub id: u32,
    pub kind: Id<EnemyKind>,
    /// It has more health, rests less, and cannot be pushed or staggered.
    pub tough: bool,
    /// In its second phase.
    pub enraged: bool,
    pub state: FoeState,
    pub timer_ticks: u32,
    pub facing: Vec2,
    /// Counts its moves.
    pub turn: u32,
    pub waited_ticks: u32,
    pub unstruck_ticks: u32,
    /// How far a blow or a leap has yet to carry it.
    pub carried: Vec2,
}

impl Foe {
    pub fn next_move<'a>(&self, tables: &'a Tables) -> Option<&'a Move> {
        let kind = &tables.enemies[self.kind];
        let moves = if self.enraged { &kind.enraged_moves } else { &kind.moves };
        moves.get(self.turn as usize % moves.len().max(1))
    }

    pub fn begin(&mut self, state: FoeState, ticks: u32) {
        (self.state, self.timer_ticks, self.waited_ticks) = (state, ticks, 0);
    }
}

/// An enemy's move, while it is a warning on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Threat {
    /// It is called off if this enemy dies or is staggered.
    pub maker: u32,
    pub kind: Id<EnemyKind>,
    pub zone: Zone,
    pub effect: Effect,
    /// These two are the move's.
    pub missile: Option<Id<Missile>>,
    pub summons: Option<(Id<EnemyKind>, [u8; 2])>,
    pub warning_ticks: u32,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fire {
    pub zone: Zone,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shot {
    pub missile: Id<Missile>,
    /// Absent for the hero's.
    pub shooter: Option<Id<EnemyKind>>,
    pub position: Vec2,
    pub direction: Vec2,
    pub damage: f32,
    pub range_left: f32,
    /// The last few enemies that it went through, which it does not strike again.
    pub pierced: [u32; 4],
}

impl Shot {
    /// One of the hero's.
    pub fn new(tables: &Tables, missile: Id<Missile>, position: Vec2, direction: Vec2, damage: f32) -> Self {
        Self { missile, position, direction, damage, range_left: tables.missiles[missile].range, ..Self::default() }
    }

    pub fn is_hostile(&self) -> bool {
        self.shooter.is_some()
    }

    pub fn velocity(&self, tables: &Tables) -> Vec2 {
        self.direction * tables.missiles[self.missile].speed
    }
}

/// What wounded the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Foe(Id<EnemyKind>),
    Fire,
    Glass,
}
