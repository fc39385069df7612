//! The events that make a sound, and the table of how loud, how varied and how often each may be.

/// A short sound that answers one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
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
    Dash,
    AxeSwing,
    BowShot,
    /// The axe's heavy attack, on the ground.
    Slam,
    /// Damage leaps between enemies.
    Chain,
    /// An enemy winds up.
    Telegraph,
    EnemyShot,
    Blast,
    /// A blow lands on a shield.
    Block,
    Shard,
    Heal,
    /// The doors open.
    Gate,
    /// A boss arrives or changes phase.
    Roar,
    Soul,
    Upgrade,
    /// One syllable of the Tree's speech.
    Voice,
    /// A purchase is denied.
    Refuse,
    Door,
    Drink,
    Coin,
    /// The hero goes down a floor.
    Stairs,
    /// A trap is sprung.
    Trap,
    Spell,
    /// An attack finds only air.
    Miss,
    Equip,
    /// A boon of Denial fires.
    Glass,
    /// A boon of Anger fires.
    Kindle,
    /// A boon of Bargaining fires.
    Clink,
    /// A boon of Depression fires.
    Rime,
    /// Any other boon fires.
    Hone,
    Freeze,
    /// A wound is turned aside.
    Deflect,
    /// An urn breaks.
    Shatter,
    /// A bell is struck.
    Toll,
    /// A sign is taken.
    Choose,
    /// A thief takes shards.
    Snatch,
    Burrow,
    Blink,
    /// A door swings to.
    Shut,
    /// Something goes into a chasm.
    Fall,
    /// Lightning runs through water.
    Shock,
    /// Gas catches fire.
    Explosion,
    /// A pod of gas bursts.
    Pod,
    /// A crystal is struck.
    Crystal,
    /// A brazier is tipped over.
    Topple,
    /// A secret door is found.
    Secret,
    Unlock,
    Key,
    /// Someone passes through a rift.
    Rift,
    /// A step in water.
    Splash,
    /// The Bard takes up a song, as with the next two.
    March,
    Lullaby,
    Dirge,
    Shapeshift,
    Consecrate,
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
            Self::Dash => (-12.5, Varied(1.5), 2, 0.08),
            Self::AxeSwing => (-12.0, Varied(1.5), 2, 0.08),
            Self::BowShot => (-11.0, Varied(1.2), 3, 0.05),
            Self::Slam => (-4.5, Varied(1.0), 2, 0.1),
            Self::Chain => (-9.0, Varied(2.0), 3, 0.07),
            Self::Telegraph => (-21.0, Varied(1.0), 2, 0.2),
            Self::EnemyShot => (-15.0, Varied(2.0), 3, 0.09),
            Self::Blast => (-6.0, Varied(2.0), 3, 0.09),
            Self::Block => (-9.0, Varied(1.2), 2, 0.06),
            Self::Shard => (-15.0, Climbing, 4, 0.04),
            Self::Heal => (-14.0, Stinger, 1, 0.3),
            Self::Gate => (-10.0, Varied(0.7), 1, 0.5),
            Self::Roar => (-5.0, Stinger, 1, 0.5),
            Self::Soul => (-6.0, Stinger, 1, 0.5),
            Self::Upgrade => (-10.0, Stinger, 1, 0.15),
            Self::Voice => (-18.0, Varied(3.5), 2, 0.06),
            Self::Refuse => (-17.0, Varied(0.1), 1, 0.2),
            Self::Door => (-14.0, Varied(1.5), 2, 0.15),
            Self::Drink => (-15.0, Varied(1.0), 1, 0.2),
            Self::Coin => (-15.0, Varied(1.0), 2, 0.06),
            Self::Stairs => (-11.0, Stinger, 1, 0.5),
            Self::Trap => (-6.0, Varied(1.0), 2, 0.1),
            Self::Spell => (-12.0, Varied(1.0), 2, 0.08),
            Self::Miss => (-16.0, Varied(2.5), 2, 0.06),
            Self::Equip => (-14.0, Varied(1.5), 1, 0.1),
            Self::Glass => (-20.0, Varied(1.0), 2, 0.22),
            Self::Kindle => (-18.0, Varied(2.5), 2, 0.22),
            Self::Clink => (-20.0, Varied(1.5), 2, 0.22),
            Self::Rime => (-19.0, Varied(1.5), 2, 0.22),
            Self::Hone => (-20.0, Varied(2.0), 2, 0.22),
            Self::Freeze => (-14.0, Varied(1.5), 2, 0.2),
            Self::Deflect => (-9.0, Varied(0.5), 1, 0.15),
            Self::Shatter => (-11.0, Varied(2.0), 2, 0.07),
            Self::Toll => (-8.0, Varied(0.1), 2, 0.3),
            Self::Choose => (-12.0, Varied(0.1), 1, 0.2),
            Self::Snatch => (-13.0, Varied(1.0), 1, 0.3),
            Self::Burrow => (-15.0, Varied(2.0), 2, 0.2),
            Self::Blink => (-17.0, Varied(2.0), 2, 0.15),
            Self::Shut => (-19.0, Varied(1.5), 1, 0.15),
            Self::Fall => (-12.0, Varied(2.0), 2, 0.15),
            Self::Shock => (-7.0, Varied(1.5), 2, 0.1),
            Self::Explosion => (-4.5, Varied(1.5), 2, 0.12),
            Self::Pod => (-12.0, Varied(2.0), 2, 0.1),
            Self::Crystal => (-13.0, Varied(1.0), 2, 0.1),
            Self::Topple => (-9.0, Varied(1.5), 2, 0.1),
            Self::Secret => (-12.0, Varied(0.1), 1, 0.3),
            Self::Unlock => (-12.0, Varied(0.7), 1, 0.2),
            Self::Key => (-14.0, Varied(0.3), 1, 0.1),
            Self::Rift => (-12.0, Varied(1.5), 2, 0.15),
            Self::Splash => (-21.0, Varied(3.0), 2, 0.08),
            Self::March => (-11.0, Stinger, 1, 0.2),
            Self::Lullaby => (-14.0, Stinger, 1, 0.2),
            Self::Dirge => (-11.0, Stinger, 1, 0.2),
            Self::Shapeshift => (-11.0, Varied(1.5), 1, 0.15),
            Self::Consecrate => (-11.0, Stinger, 1, 0.3),
        };
        Rules { peak_dbfs, pitch, max_voices, gap_seconds }
    }
}
