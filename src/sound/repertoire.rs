//! Which cues each place plays. There is memory only for those, and they are synthesised in the order of these lists,
//! which is about that in which a run first needs them.

use super::Cue::{self, *};
use super::Place;

/// Of the modes that are played in real time.
#[rustfmt::skip]
pub const ARENA: [Cue; 4] = [
    RoomStart, HeavyHit, Heartbeat, Cleared,
];

/// Of every mode.
#[rustfmt::skip]
pub const COMMON: [Cue; 14] = [
    MenuMove, MenuPick, Footstep, Swing, Hit, Crit, EnemySwing, Wound, EnemyDeath, Orb, Level, Chest, Boon,
    HeroDeath,
];

/// Of both the Sorrow and the Descent.
#[rustfmt::skip]
pub const BEYOND_THE_CHAMBER: [Cue; 8] = [
    Telegraph, BowShot, Refuse, Upgrade, Chain, Blast, Roar, Soul,
];

/// Of the Sorrow alone.
#[rustfmt::skip]
pub const SORROW: [Cue; 22] = [
    Dash, Voice, AxeSwing, Shard, Gate, EnemyShot, Block, Heal, Slam, Glass, Kindle, Clink, Rime, Hone, Freeze,
    Deflect, Shatter, Toll, Choose, Snatch, Burrow, Blink,
];

/// Of the Descent alone.
#[rustfmt::skip]
pub const DESCENT: [Cue; 25] = [
    Stairs, Door, Miss, Coin, Equip, Spell, Drink, Trap, Shut, Fall, Shock, Explosion, Pod, Crystal, Topple, Secret,
    Unlock, Key, Rift, Splash, March, Lullaby, Dirge, Shapeshift, Consecrate,
];

impl Place {
    /// Any other cue is silent here.
    pub fn cues(self) -> Vec<Cue> {
        let lists: &[&[Cue]] = match self {
            Self::Chamber => &[&ARENA, &COMMON],
            Self::Limbo | Self::Denial | Self::Anger | Self::Bargaining | Self::Depression => {
                &[&COMMON, &ARENA, &BEYOND_THE_CHAMBER, &SORROW]
            }
            Self::Warren | Self::Ruins | Self::Crypt | Self::Depths | Self::Void => {
                &[&COMMON, &DESCENT, &BEYOND_THE_CHAMBER]
            }
        };
        lists.concat()
    }
}
