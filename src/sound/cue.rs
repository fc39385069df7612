//! The events that make a sound, and the table of how loud, how varied and how often each may be.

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

/// How the pitch of a cue differs from one playing to the next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pitch {
    /// Up or down at random, by at most this many semitones.
    Varied(f32),
    /// One step up the scale for each playing in quick succession.
    Climbing,
    /// Fixed in the music's key. The music ducks to make room, and other cues never cut it off.
    Stinger,
}

/// A cue's place in the mix.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub peak_dbfs: f32,
    pub pitch: Pitch,
    pub max_voices: usize,
    /// A repeat sooner than this is dropped: copies of one clip that start together only add up to a louder one.
    pub gap_seconds: f32,
}

impl Cue {
    /// Every cue, in the order in which a run first needs them, which is the order in which they are synthesised.
    pub(super) const ALL: [Self; 18] = [
        Self::RoomStart,
        Self::MenuMove,
        Self::MenuPick,
        Self::Footstep,
        Self::Swing,
        Self::Hit,
        Self::Crit,
        Self::EnemySwing,
        Self::Wound,
        Self::EnemyDeath,
        Self::Orb,
        Self::Level,
        Self::Cleared,
        Self::Chest,
        Self::Boon,
        Self::HeavyHit,
        Self::Heartbeat,
        Self::HeroDeath,
    ];

    pub(super) fn rules(self) -> Rules {
        use Pitch::{Climbing, Stinger, Varied};
        let (peak_dbfs, pitch, max_voices, gap_seconds) = match self {
            Self::Swing => (-13.0, Varied(2.0), 2, 0.05),
            Self::Hit => (-7.5, Varied(1.8), 3, 0.04),
            Self::HeavyHit => (-6.0, Varied(1.5), 3, 0.04),
            Self::Crit => (-5.0, Varied(0.7), 2, 0.05),
            Self::Wound => (-5.0, Varied(1.0), 2, 0.1),
            Self::EnemySwing => (-15.0, Varied(2.5), 3, 0.12),
            Self::EnemyDeath => (-12.0, Varied(2.5), 3, 0.06),
            Self::HeroDeath => (-5.0, Stinger, 1, 0.5),
            Self::Orb => (-15.0, Climbing, 4, 0.04),
            Self::Level => (-9.0, Stinger, 1, 0.3),
            Self::RoomStart => (-9.0, Stinger, 1, 0.3),
            Self::Cleared => (-9.0, Stinger, 1, 0.3),
            Self::Chest => (-11.0, Stinger, 1, 0.3),
            Self::Boon => (-10.0, Stinger, 1, 0.3),
            Self::MenuMove => (-19.0, Varied(0.3), 2, 0.03),
            Self::MenuPick => (-15.0, Varied(0.1), 2, 0.05),
            Self::Footstep => (-22.0, Varied(3.0), 2, 0.08),
            Self::Heartbeat => (-13.0, Varied(0.3), 1, 0.3),
        };
        Rules { peak_dbfs, pitch, max_voices, gap_seconds }
    }
}
