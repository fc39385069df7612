//! Blows to an area, and the statuses that a blow can leave on an enemy.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// In seconds. It hunts and attacks the place where the hero stood as the daze began.
    Daze,
    /// In stacks, each of which deals `burn_damage` a second.
    Burn,
    /// In damage, which is dealt all at once when it falls due.
    Debt,
    /// In stacks, each of which slows its steps and its recovery.
    Chill,
}

/// An amount of a status: its own, and a share of the damage that set it off.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Dose {
    pub status: Status,
    #[serde(default)]
    pub amount: f32,
    #[serde(default)]
    pub share: f32,
}

/// A blow to everything round the place where it was set off.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Blast {
    pub radius: f32,
    /// Its centre is this far on.
    pub ahead: f32,
    /// Above zero it is a lane this long, and `radius` is half its width.
    pub length: f32,
    /// It covers the ground of the swing or the dash instead.
    pub along_path: bool,
    /// Of its own, which the hero's `damage` multiplies.
    pub damage: f32,
    pub share: f32,
    /// Below zero it pulls.
    pub push: f32,
    pub breaks_guard: bool,
    pub stagger_ticks: u32,
    /// These hold tough enemies too, though never a boss.
    pub stun_ticks: u32,
    pub freeze_ticks: u32,
    pub inflicts: Option<Dose>,
    pub clears_shots: bool,
    /// How brightly it is drawn.
    pub glow: f32,
}
