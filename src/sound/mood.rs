//! What the game tells the music.

/// Somewhere with music of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Place {
    Chamber,
    Limbo,
    Denial,
    Anger,
    Bargaining,
    Depression,
    Warren,
    Ruins,
    Crypt,
    Depths,
    Void,
}

/// What the music should express right now. It may jump from frame to frame: the music follows smoothly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mood {
    pub place: Place,
    /// From 0, calm, to 1, a full fight.
    pub danger: f32,
    /// A menu is open or the hero is dead.
    pub muffled: bool,
}
