//! What boons, heavy attacks and props do.

use serde::Deserialize;

use super::blasts::{Blast, Dose, Status};
use super::missiles::Missile;
use crate::sim::table::Link;

/// A `share` is of the damage that set it off, and `damage` is its own. A boon's strength multiplies both, and its doses.
/// The target is the enemy that set it off, if one did.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum HeroEffect {
    /// So many hearts.
    Heal(f32),
    /// Fires missiles.
    Shoot(Volley),
    /// Strikes all in an area.
    Blast(Blast),
    /// Enemies' shots within the swing or the dash fly back as this missile.
    Deflect { missile: Link<Missile>, share: f32 },
    /// The dash under way, or else a new one, deals the heavy attack's damage to all on its line.
    #[default]
    PiercingDash,

    /// One more blow to the target, of this share.
    Strike(f32),
    /// Gives the target a status.
    Inflict(Dose),
    /// Ends a status on the target, and deals this much for each unit that there was.
    Consume(Status, f32),
    /// Gives this share of the target's status to those near it.
    Spread(Status, f32),
    /// A blow of this share leaps from the target to so many others.
    Chain(u8, f32),
    /// Kills a target with less than this share of its health. A boss must be three times as low.
    Execute(f32),
    /// Holds the target for so many ticks.
    Freeze(u32),

    /// Leaves a double of the hero for so many seconds, which enemies attack instead.
    Double(f32),
    /// Each double makes the weapon's attack, at this share.
    Echo(f32),
    /// Leaves the boon's `field`.
    Field,
    /// Adds a stack of the boon's `buff`.
    Buff,
    /// Turns aside the next wound. The hero holds at most so many.
    Guard(u8),
    /// The dash is ready at once.
    ReadyDash,
    /// The heavy attack is ready so many seconds sooner.
    HastenHeavy(f32),
    /// Drops so many shards.
    Shards(f32),
    /// Raises the rank of so many boons, at random.
    Deepen(u8),
    /// Takes a boon away, at random.
    Forget,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Volley {
    /// By default the weapon's.
    pub missile: Option<Link<Missile>>,
    /// From the way that the hero aims.
    pub radians: f32,
    /// More than one are spread evenly over `spread` radians.
    pub count: u8,
    pub spread: f32,
    pub damage: f32,
    pub share: f32,
    /// Its hits set off other boons, as the weapon's do.
    pub counts_as_attack: bool,
}

/// Ground that lasts, and blasts what is on it every `pulse_ticks`.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct FieldKind {
    pub ticks: u32,
    pub pulse_ticks: u32,
    pub blast: Blast,
}
