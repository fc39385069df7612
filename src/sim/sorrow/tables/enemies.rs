//! An enemy is a body, some traits and a list of moves. A move is a warning on the ground, and then an effect.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::looks::{EnemyLook, IconLook};
use super::missiles::Missile;
use crate::sim::table::Link;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct EnemyKind {
    pub name: String,
    /// As in "felled by …".
    pub title: String,
    /// It is solid, cannot be pushed or staggered, and attacks without a line of sight.
    pub boss: bool,
    /// What it always drops. A realm's natives also drop by the realm's chances.
    pub shards: u16,
    pub hp: f32,
    /// In metres.
    pub radius: f32,
    /// In metres a second.
    pub speed: f32,
    /// The share of the way to the hero that it turns in a tick, if it is slower than most.
    pub turn_rate: Option<f32>,
    /// What it tries to keep from the hero.
    pub distance: f32,
    /// Between one move's recovery and the next.
    pub rest_ticks: u32,
    /// It cannot be summoned while another stands, nor for this long after.
    pub respawn_ticks: u32,

    pub shield: Option<Shield>,
    pub armour: Option<Armour>,
    pub ward: Option<Ward>,
    pub regeneration: Option<Regeneration>,
    pub chill: Option<Chill>,
    pub on_death: Vec<DeathEffect>,
    /// The share of a blow that gets through, except while it recovers or is held.
    pub shell: Option<f32>,
    /// Blows that it shrugs off before it can be hurt.
    pub barrier: u8,
    pub retort: Option<Retort>,
    /// The share by which it moves and recovers faster.
    pub haste: f32,
    /// Gives the others in range that `share` of haste.
    pub rally: Option<Aura>,
    /// The others in range take only that `share` of a blow.
    pub protects: Option<Aura>,

    /// Taken in turn.
    pub moves: Vec<Move>,
    /// These take over, after a roar, once it is down to half its health.
    pub enraged_moves: Vec<Move>,
    /// The skilled bot treats it as this much further away.
    pub bot_reluctance: f32,
    pub look: EnemyLook,
}

impl EnemyKind {
    /// What it meets walls with, which lets the largest through a gap of one cell.
    pub fn collision_radius(&self) -> f32 {
        self.radius.min(0.85)
    }
}

/// Traits that a tough enemy has beside its kind's.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Mark {
    pub name: String,
    pub text: String,
    pub traits: EnemyKind,
    pub look: IconLook,
}

impl Mark {
    /// Not if the kind has one of its traits already, which would hide the mark's.
    pub fn suits(&self, kind: &EnemyKind) -> bool {
        let has = |kind: &EnemyKind| {
            let EnemyKind { chill, retort, regeneration, rally, protects, .. } = kind;
            [chill.is_some(), retort.is_some(), regeneration.is_some(), rally.is_some(), protects.is_some()]
        };
        !has(&self.traits).into_iter().zip(has(kind)).any(|(mark, kind)| mark && kind)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Aura {
    pub range: f32,
    pub share: f32,
}

/// A move that it makes at once, whatever else it is doing, after so many of the weapon's blows.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Retort {
    pub blows: u8,
    /// Only those on its shield count.
    #[serde(default)]
    pub when_blocked: bool,
    #[serde(rename = "move")]
    pub answer: Move,
}

/// Lets only a share of a blow through from the front, except while it recovers.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Shield {
    pub share: f32,
    /// The cosine of half the angle that it covers.
    pub alignment: f32,
}

/// Lets only a share of any blow through, until it is stunned by charging into something solid.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Armour {
    pub share: f32,
    pub stun_ticks: u32,
    pub stunned_share: f32,
}

/// While another kind stands it cannot be hurt, and heals this share of its health a second.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Ward {
    pub by: Link<EnemyKind>,
    pub regeneration: f32,
}

/// It heals a share of its health a second whenever it has not been struck for a while.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Regeneration {
    pub after_ticks: u32,
    pub share: f32,
}

/// A hero in range keeps only a share of their speed.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Chill {
    pub range: f32,
    pub speed: f32,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum DeathEffect {
    /// One last move, from where it fell.
    Move(Move),
    /// Into two of these.
    Split(Link<EnemyKind>),
    /// Into two of its own kind, with this share of their usual health.
    Twins(f32),
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// It begins only with the hero this near.
    pub within: Option<f32>,
    /// For which its area is shown before it lands.
    #[serde(rename = "warning")]
    pub warning_ticks: u32,
    /// For which its maker then stands open.
    #[serde(rename = "recovery")]
    pub recovery_ticks: u32,
    /// For this much of its warning, the area follows the hero.
    #[serde(default, rename = "follows")]
    pub follow_ticks: u32,
    pub area: Area,
    pub effect: Effect,
    pub missile: Option<Link<Missile>>,
    pub summons: Option<Summons>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Summons {
    pub enemy: Link<EnemyKind>,
    /// Before its maker is enraged, and after.
    pub count: [u8; 2],
}

/// Where a move lands. An angle that is left out is a full circle.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Area {
    /// In front of its maker.
    Arc {
        reach: f32,
        #[serde(default = "full_circle")]
        radians: f32,
    },
    /// Spread evenly over an angle, round the way to the hero.
    Lanes {
        #[serde(default = "one")]
        count: u8,
        #[serde(default = "full_circle")]
        radians: f32,
        reach: f32,
        half_width: f32,
    },
    /// The first circle is on the hero, and the rest land one after another near them.
    Rain { count: u8, radius: f32 },
    /// Parallel lanes across the room, the middle one over the hero.
    Stripes { count: u8, half_width: f32 },
    /// Circles all round the hero, which leave the middle safe.
    Cage { count: u8, distance: f32, radius: f32 },
    /// Circles that land one after another, in a line toward the hero.
    Trail { count: u8, radius: f32 },
    /// Lanes that land one after another, from one side of an angle to the other.
    Sweep { count: u8, radians: f32, reach: f32, half_width: f32 },
    /// Lanes that cross where the hero stands.
    Cross { count: u8, reach: f32, half_width: f32 },
    /// Circles round its maker that land one after another, each this much wider.
    Swell { count: u8, step: f32 },
}

fn full_circle() -> f32 {
    TAU
}

fn one() -> u8 {
    1
}

/// What a move does when its warning runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Wounds the hero, if they are in the area.
    #[default]
    Blow,
    /// A blow that leaves the ground burning.
    Blaze,
    /// A blow that kills its maker.
    Burst,
    /// Fires the move's `missile`.
    Shoot,
    /// Its maker rushes down the lane.
    Charge,
    /// Its maker jumps, and lands with a blow.
    Leap,
    /// A blow that drags the hero in.
    Hook,
    /// Pulls the hero in all through its warning, and is then a blow.
    Undertow,
    /// Heals its maker's allies.
    Mend,
    /// Raises the move's `summons` in place of the last ones, and hides its maker among them.
    Mirror,
    /// Raises the move's `summons`.
    Summon,
    /// Raises them at its maker's side.
    Spawn,
    /// Its maker is underground all through the warning, and comes up with a blow.
    Burrow,
    /// Its maker vanishes, and stands behind the hero.
    Blink,
    /// Takes shards rather than a heart. Its maker then flees, and escapes with them unless it is killed.
    Steal,
    /// A blow that leaves ground which slows.
    Puddle,
    /// Leaves ground which holds the hero still, though a dash gets them out.
    Seal,
}

impl Area {
    pub fn count(self) -> u8 {
        match self {
            Self::Arc { .. } => 1,
            Self::Lanes { count, .. }
            | Self::Rain { count, .. }
            | Self::Stripes { count, .. }
            | Self::Cage { count, .. }
            | Self::Trail { count, .. }
            | Self::Sweep { count, .. }
            | Self::Cross { count, .. }
            | Self::Swell { count, .. } => count,
        }
    }
}

impl Effect {
    /// Whether it wounds those in its area as it lands.
    pub fn is_blow(self) -> bool {
        use Effect::*;
        matches!(self, Blow | Blaze | Burst | Leap | Hook | Undertow | Burrow | Puddle)
    }

    pub fn is_harmful(self) -> bool {
        !matches!(self, Self::Mend | Self::Mirror | Self::Summon | Self::Spawn | Self::Blink)
    }
}
