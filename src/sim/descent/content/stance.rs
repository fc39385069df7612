//! A stance: a song that the hero keeps up, or a form that they take.

use serde::Deserialize;

use super::{Colour, Power, Traits};

/// One with `max_stacks` is a song, and one with `turns` a form. Reaching into the pack ends either.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Stance {
    pub name: String,
    pub text: String,
    /// These two take the place of the hero's own.
    pub model: Option<String>,
    pub glyph: Option<char>,
    pub colour: Colour,
    /// The name of the cue that is played as it begins.
    pub sound: String,
    /// The hero's, while it lasts.
    pub traits: Traits,
    /// A song gains a stack in each turn of a fight, and loses one to each wound.
    pub max_stacks: u8,
    pub stack_traits: Traits,
    /// Cast at the end of each turn, multiplied by the stacks.
    pub aura: Option<Power>,
    /// How long a form lasts.
    pub turns: u8,
    /// A form's barrier, as a percentage of full health. The form ends with it.
    pub barrier: i32,
    /// A form casts it as it begins. A song ends with it, multiplied by the stacks.
    pub power_name: String,
    pub power: Power,
}

impl Stance {
    pub fn is_song(&self) -> bool {
        self.max_stacks > 0
    }
}
