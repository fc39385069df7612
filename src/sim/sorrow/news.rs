//! What a tick brought, beyond the arena's own events. The view and the sound follow these.

use glam::Vec2;

use super::{Boon, Shot, Threat, Upgrade};
use crate::sim::arena::Zone;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Swung {
        swing: u8,
        direction: Vec2,
    },
    Heavy {
        direction: Vec2,
    },
    Dashed,
    Pierced(Zone),
    Parted,
    Chained([Vec2; 2]),
    Blocked(Vec2),
    Spent(Shot),
    Healed,

    /// These three name an enemy.
    Summoned(u32),
    Warned(u32),
    Roared(u32),
    Landed(Threat),
    Crashed(Vec2),
    Mended(Vec2),
    Dismissed(Vec2),

    Entered,
    Cleared,
    Offered,
    Took(Boon),
    Ended,

    Learned,
    Armed,
    Approached,
    Grew(Upgrade),
    Refused,
}
