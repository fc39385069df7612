//! Everything the game sounds like.

/// A short sound that answers one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Swing,
    Hit,
    HeavyHit,
    Crit,
    Wound,
    EnemySwing,
    EnemyDeath,
    HeroDeath,
    Orb,
    Level,
    RoomStart,
    Cleared,
    Chest,
    Boon,
    MenuMove,
    MenuPick,
    Footstep,
    Heartbeat,
}

/// Somewhere with music of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Chamber,
}

/// What the music should express right now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mood {
    pub place: Place,
    pub danger: f32,
    pub muffled: bool,
}

/// The game's one handle on sound. Silent so far.
#[derive(Default)]
pub struct Mixer {}

impl Mixer {
    pub fn new() -> Self {
        Self {}
    }
    pub fn wake(&mut self) {}
    pub fn play(&mut self, _cue: Cue, _pan: f32) {}
    pub fn update(&mut self, _seconds: f32, _mood: Mood) {}
    pub fn set_hidden(&mut self, _hidden: bool) {}
}
