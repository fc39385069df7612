//! What a tick brought, beyond the arena's own events. The view and the sound follow these.

use glam::Vec2;

use super::entities::{Shot, Threat};
use super::tables::{Blast, Boon, EnemyKind, PropKind, Status, Upgrade};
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
    /// A boon's, or else a heavy attack's, a missile's or a prop's.
    Blasted {
        blast: &'static Blast,
        zone: Zone,
        boon: Option<Id<Boon>>,
    },
    Chained([Vec2; 2]),
    Blocked(Vec2),
    Spent(Shot),
    Healed,
    /// A guard or Mercy has turned a wound aside.
    Guarded,
    /// A seal has caught the hero.
    Held,

    /// A boon, a keepsake or a Burden has done something, here.
    Fired(Id<Boon>, Vec2),
    /// The next hit on this enemy is its burn or its debt.
    Suffered(u32, Status),
    Spread(Status, [Vec2; 2]),
    Froze(u32),
    /// A double's attack.
    Echoed(Zone),
    DoubleFaded(Vec2),
    FieldPulsed {
        boon: Id<Boon>,
        zone: Zone,
        has_touched: bool,
    },
    Smashed {
        kind: Id<PropKind>,
        position: Vec2,
        direction: Vec2,
    },

    /// These three name an enemy.
    Summoned(u32),
    Warned(u32),
    Roared(u32),
    Landed(Threat),
    Crashed(Vec2),
    Mended(Vec2),
    Dismissed(Vec2),
    /// From and to.
    Blinked([Vec2; 2]),
    Stole(u32),
    /// A lesser one too.
    BossBeaten(Id<EnemyKind>),

    Entered,
    Cleared,
    Offered,
    /// Or deepened.
    Took(Id<Boon>),
    Forgot(Id<Boon>),
    Bought,
    Remembered,
    SignsPosted,
    SignTaken(Vec2),
    Ended,

    Learned,
    Armed,
    Approached,
    Grew(Id<Upgrade>),
    Refused,
}
