//! What is in a room beside the hero: enemies, their warnings, shots and fires, props, and what boons leave.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::statuses::Statuses;
use super::tables::{Boon, Effect, EnemyKind, Mark, Missile, Move, PropKind, Tables};
use crate::sim::arena::Zone;
use crate::sim::table::Id;

pub const MAX_DAMAGE: f32 = 9e5;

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
    /// Underground, all through a warning.
    Burrowing,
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

    pub mark: Option<Id<Mark>>,
    pub statuses: Statuses,
    pub was_hurt: bool,
    /// By another enemy. It drops nothing, so that no fight can be farmed.
    pub was_raised: bool,
    /// Blows that it will yet shrug off.
    pub barrier: u8,
    /// Toward its retort.
    pub blows_taken: u8,
    pub retort_rest_ticks: u32,
    /// The shards that it has stolen, and how long it has been running with them.
    pub loot: u32,
    pub flight_ticks: u32,
    /// The part of a tick that its pace has yet to spend.
    pub pace_saved: f32,
    /// From others' auras: its added haste, and the share of a blow that it is spared.
    pub rally: f32,
    pub protection: f32,
}

impl Foe {
    pub fn next_move<'a>(&self, tables: &'a Tables) -> Option<&'a Move> {
        let kind = &tables.enemies[self.kind];
        let moves = if self.enraged { &kind.enraged_moves } else { &kind.moves };
        moves.get(self.turn as usize % moves.len().max(1))
    }

    /// Its kind's, and then its mark's.
    pub fn traits<'a>(&self, tables: &'a Tables) -> impl Iterator<Item = &'a EnemyKind> + Clone + use<'a> {
        std::iter::once(&tables.enemies[self.kind]).chain(self.mark.map(|mark| &tables.marks[mark].traits))
    }

    /// Whether it can be struck.
    pub fn is_present(&self) -> bool {
        !matches!(self.state, FoeState::Arriving | FoeState::Burrowing)
    }

    /// Whether its shield is down and its shell open.
    pub fn is_exposed(&self) -> bool {
        matches!(self.state, FoeState::Recovering | FoeState::Stunned)
    }

    /// An attack stays where its warning said.
    pub fn is_free_to_move(&self) -> bool {
        matches!(self.state, FoeState::Hunting | FoeState::Recovering)
    }

    pub(super) fn note_blow(&mut self, tables: &Tables, is_on_shield: bool) {
        let retort = self.traits(tables).find_map(|kind| kind.retort.as_ref());
        if retort.is_some_and(|retort| is_on_shield || !retort.when_blocked) && self.retort_rest_ticks == 0 {
            self.blows_taken = self.blows_taken.saturating_add(1);
        }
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
    /// For this much longer it follows the hero.
    pub follow_ticks: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fire {
    pub zone: Zone,
    pub ticks_left: u32,
}

/// Ground that an enemy has left, which hinders the hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trap {
    pub kind: TrapKind,
    pub zone: Zone,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TrapKind {
    #[default]
    Puddle,
    Seal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Double {
    pub position: Vec2,
    pub facing: Vec2,
    pub ticks_left: u32,
}

/// A boon's `field`, on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub boon: Id<Boon>,
    pub zone: Zone,
    /// Of what set it off.
    pub damage: f32,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prop {
    pub kind: Id<PropKind>,
    pub position: Vec2,
    /// The way that a blow was going, until the prop answers it.
    pub struck: Option<Vec2>,
    pub rest_ticks: u32,
}

/// Where a blow of the hero's comes from, which decides what it can set off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    Boon,
    Attack,
    Heavy,
    /// Or a field: damage over time.
    Status,
    Prop,
}

impl Origin {
    pub fn is_weapon(self) -> bool {
        matches!(self, Self::Attack | Self::Heavy)
    }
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
    pub origin: Origin,
    /// The share by which it is faster than its kind.
    pub haste: f32,
    pub has_returned: bool,
}

impl Shot {
    /// One of the hero's.
    pub fn new(tables: &Tables, missile: Id<Missile>, position: Vec2, direction: Vec2, damage: f32) -> Self {
        let damage = damage.clamp(0.0, MAX_DAMAGE);
        Self { missile, position, direction, damage, range_left: tables.missiles[missile].range, ..Self::default() }
    }

    pub fn is_hostile(&self) -> bool {
        self.shooter.is_some()
    }

    pub fn velocity(&self, tables: &Tables) -> Vec2 {
        self.direction * (tables.missiles[self.missile].speed * (1.0 + self.haste))
    }
}

/// What wounded the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Foe(Id<EnemyKind>),
    Fire,
    Glass,
}

impl Cause {
    /// As the story and a profile know it.
    pub fn name(self, tables: &Tables) -> &str {
        match self {
            Self::Foe(kind) => &tables.enemies[kind].name,
            Self::Fire => "fire",
            Self::Glass => "glass",
        }
    }
}
