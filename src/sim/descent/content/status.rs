//! A status: a built-in mechanic, traits that it gives while it lasts, or both.

use glam::Vec3;
use serde::Deserialize;
use strum::VariantArray;

use super::{Colour, Traits};

/// What the rules themselves do to a creature that is under a status. Each belongs to just one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantArray)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Mechanic {
    Poison,
    Confusion,
    Slow,
    Strengthen,
    Invisible,
    Berserk,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Status {
    pub name: String,
    pub text: String,
    adjective: Option<String>,
    noun: Option<String>,
    /// A cure ends it, and a boss shakes it off in half the time.
    pub harmful: bool,
    pub mechanic: Option<Mechanic>,
    /// Its bearer's, while it lasts.
    pub traits: Traits,
    pub colour: Colour,
    /// Of its bearer in 3D. Of several, the last in the table shows.
    #[cfg_attr(test, schemars(with = "[f32; 3]"))]
    pub tint: Option<Vec3>,
}

impl Status {
    /// As in "the rat is …".
    pub fn adjective(&self) -> &str {
        self.adjective.as_ref().unwrap_or(&self.name)
    }

    /// As in "cures …".
    pub fn noun(&self) -> &str {
        self.noun.as_ref().unwrap_or(&self.name)
    }
}
