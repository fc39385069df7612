//! What a tick brought, beyond the arena's own events. The view and the sound follow these.

use glam::Vec2;

use super::entities::{Shot, Threat};
use super::tables::{Blast, Boon, Upgrade};
use crate::sim::arena::Zone;
use crate::sim::table::Id;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SorrowEvent {
    Swung {
        swing: u8,
        direction: Vec2,
    },
    Heavy {
        direction: Vec2,
    },
    Dashed,
    Pierced(Zone),
    Blasted(&'static Blast),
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
    Took(Id<Boon>),
    Ended,

    Learned,
    Armed,
    Approached,
    Grew(Id<Upgrade>),
    Refused,
}
