//! The lines of the story, and when each may be said. The rules never read them.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryLine {
    /// `tree`, `peddler`, or a boss's name.
    pub by: String,
    pub on: Occasion,
    #[serde(default)]
    pub when: When,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Fall,
    Comfort,
    Victory,
    Memory,
    Meeting,
    Enraged,
    Beaten,
    /// A boss has felled the hero.
    Kill,
    Sale,
}

/// From one number to another, both included.
pub type Span = [u32; 2];

/// All that is given must hold. The Tree speaks of the last run, and the others of this one.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct When {
    pub realm: Option<String>,
    /// An enemy's name, `fire` or `glass`.
    pub killer: Option<String>,
    pub weapon: Option<String>,
    pub family: Option<String>,
    pub memory: Option<String>,
    pub at_boss: Option<bool>,
    pub near_win: Option<bool>,
    pub new_best: Option<bool>,
    pub mercy: Option<bool>,
    pub long_way: Option<bool>,
    /// The speaker ended the last run.
    pub felled_hero: Option<bool>,
    pub rooms: Option<Span>,
    pub stalled: Option<Span>,
    pub deaths: Option<Span>,
    pub memories: Option<Span>,
    /// With the speaker: this meeting counts, and this win does not.
    pub meetings: Option<Span>,
    pub wins: Option<Span>,
}
