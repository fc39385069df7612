//! The Sorrow as rules 1 saves and hashes it, and what its first profiles stored. Released: never change this file.
//!
//! An id is a row's place in the files of `assets/sorrow/rules-1`.

use glam::Vec2;

use super::attacks::Combo;
use super::counts::Counts;
use super::entities::{Cause, Fire, Foe, FoeState, Shot, Threat};
use super::journey::Journey;
use super::limbo::{Lesson, Topic};
use super::movement::Movement;
use super::progress::{LastRun, Progress};
use super::room::Side;
use super::tables::{Boon, Effect, EnemyKind, Missile, Realm, Upgrade, Weapon};
use super::{Phase, Sorrow, Start};
use crate::sim::arena::{Arena, Zone};
use crate::sim::packed::{Packed, Sink, packed_enum, packed_struct};
use crate::sim::table::Id;

pub fn hashed(run: &Sorrow, out: &mut Sink<'_>) {
    run.pack(out);
}

packed_struct!(Sorrow {
    seed: u64,
    start: Start,
    progress: Progress,
    ticks: u32,
    attempt: u32,
    rooms_entered: u32,
    deepest: u32,
    realm_rooms: Counts<Realm>,
    phase: Phase,
    lesson: Option<Lesson>,
    was_heard: bool,
    journey: Option<Journey>,
    boons: Counts<Boon>,
    revives_spent: u8,
    last_wound: Option<Cause>,
    room_ticks: u32,
    waves_left: u8,
    respawn_ticks: u32,
    arena: Arena,
    movement: Movement,
    combo: Combo,
    foes: Vec<Foe>,
    threats: Vec<Threat>,
    shots: Vec<Shot>,
    fires: Vec<Fire>,
    hearts: Vec<Vec2>,
});
packed_struct!(Start { progress: Progress, campaign: bool, no_upgrades: bool });
packed_struct!(Progress {
    shards_gathered: u32,
    realms_beaten: u8,
    owned: Counts<Upgrade>,
    deaths: u32,
    taught: bool,
    met_the_tree: bool,
    accepted: bool,
    weapon: Id<Weapon>,
    last_run: LastRun,
    changes: u32,
});
packed_struct!(Journey { realm: Id<Realm>, node: u8, entrance: Side, cleared: u32, opened: u32 });
packed_struct!(Movement {
    dash_ticks: u32,
    dash_direction: Vec2,
    dash_cooldown_ticks: u32,
    kept_dash_ticks: u32,
    slowed_ticks: u32,
    drag: Vec2,
    scorch_ticks: u32,
});
packed_struct!(Combo {
    swing: u8,
    memory_ticks: u32,
    heavy_cooldown_ticks: u32,
    kept_heavy_ticks: u32,
    piercing_from: Option<Vec2>,
});
packed_struct!(Foe {
    id: u32,
    kind: Id<EnemyKind>,
    tough: bool,
    enraged: bool,
    state: FoeState,
    timer_ticks: u32,
    facing: Vec2,
    turn: u32,
    waited_ticks: u32,
    unstruck_ticks: u32,
    carried: Vec2,
});
packed_struct!(Fire { zone: Zone, ticks_left: u32 });

packed_enum!(Phase {
    0 => Calm,
    1 => Fighting,
    2 => Choosing { offer: [Id<Boon>; 3] },
    3 => Talking(topic: Topic),
    4 => Tending,
    5 => Triumph { ticks_left: u32, soul: bool },
    6 => Prevailed,
    7 => Dead,
    8 => Accepted,
});
packed_enum!(LastRun { 0 => None, 1 => Fell(realm: Id<Realm>), 2 => Prevailed(realm: Id<Realm>) });
packed_enum!(Topic { 0 => Greeting, 1 => Fall(realm: Id<Realm>), 2 => Victory(realm: Id<Realm>), 3 => Acceptance });
packed_enum!(Lesson { 0 => Move, 1 => Strike, 2 => Dash, 3 => Fight, 4 => Listen });
packed_enum!(Side { 0 => North, 1 => East, 2 => South, 3 => West });
packed_enum!(Cause { 0 => Foe(kind: Id<EnemyKind>), 1 => Fire, 2 => Glass });
packed_enum!(FoeState { 0 => Arriving, 1 => Hunting, 2 => Warning, 3 => Charging, 4 => Recovering, 5 => Stunned });

/// A byte for each row that rules 1 has.
macro_rules! packed_counts {
    ($($row:ty: $rows:literal),*) => {$(
        impl Packed for Counts<$row> {
            fn pack(&self, out: &mut Sink<'_>) {
                (0..$rows).for_each(|index| self.get(Id::new(index)).pack(out));
            }

            fn unpack(bytes: &mut &[u8]) -> Option<Self> {
                (0..$rows).map(|_| u8::unpack(bytes)).collect()
            }
        }
    )*};
}

packed_counts!(Realm: 4, Upgrade: 10, Boon: 12);

const BOLT: Id<Missile> = Id::new(5);
const SLOW_BOLT: Id<Missile> = Id::new(6);
const REFLECTION: Id<EnemyKind> = Id::new(5);
const PLEDGE: Id<EnemyKind> = Id::new(14);

type Payload = (Effect, Option<Id<Missile>>, Option<(Id<EnemyKind>, [u8; 2])>);

/// A threat's effect, missile and summons are stored as one place in this list.
const PAYLOADS: [Payload; 12] = [
    (Effect::Blow, None, None),
    (Effect::Blaze, None, None),
    (Effect::Burst, None, None),
    (Effect::Shoot, Some(BOLT), None),
    (Effect::Shoot, Some(SLOW_BOLT), None),
    (Effect::Charge, None, None),
    (Effect::Leap, None, None),
    (Effect::Hook, None, None),
    (Effect::Undertow, None, None),
    (Effect::Mend, None, None),
    (Effect::Mirror, None, Some((REFLECTION, [2, 4]))),
    (Effect::Summon, None, Some((PLEDGE, [2, 3]))),
];

impl Packed for Threat {
    fn pack(&self, out: &mut Sink<'_>) {
        let payload = PAYLOADS.iter().position(|payload| *payload == (self.effect, self.missile, self.summons));
        ((self.maker, self.kind), self.zone).pack(out);
        (payload.unwrap_or(PAYLOADS.len()) as u8, [self.warning_ticks, self.ticks_left]).pack(out);
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        let mut threat = Self::default();
        ((threat.maker, threat.kind), threat.zone) = Packed::unpack(bytes)?;
        (threat.effect, threat.missile, threat.summons) = *PAYLOADS.get(usize::from(u8::unpack(bytes)?))?;
        [threat.warning_ticks, threat.ticks_left] = Packed::unpack(bytes)?;
        Some(threat)
    }
}

/// The two kinds of bolt are followed by their shooter.
impl Packed for Shot {
    fn pack(&self, out: &mut Sink<'_>) {
        self.missile.pack(out);
        self.shooter.iter().for_each(|shooter| shooter.pack(out));
        (([self.position, self.direction], [self.damage, self.range_left]), self.pierced).pack(out);
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        let mut shot = Self { missile: Id::unpack(bytes)?, ..Self::default() };
        if [BOLT, SLOW_BOLT].contains(&shot.missile) {
            shot.shooter = Some(Id::unpack(bytes)?);
        }
        (([shot.position, shot.direction], [shot.damage, shot.range_left]), shot.pierced) = Packed::unpack(bytes)?;
        Some(shot)
    }
}

/// What each branch cost, for earnings that do not say what was paid.
pub const PRICES: [(&str, u64); 8] = [
    ("sword_heavy", 100),
    ("axe_heavy", 100),
    ("bow_heavy", 100),
    ("sword_mastery", 100),
    ("axe_mastery", 100),
    ("bow_mastery", 100),
    ("attack_speed", 50),
    ("speed", 50),
];

pub const LATEST_KEY: &str = "latest";

pub fn pack_latest(progress: &Progress) -> u64 {
    let last_run = match progress.last_run {
        LastRun::Fell(realm) => 1 + realm.index(),
        LastRun::Prevailed(realm) => 5 + realm.index(),
        LastRun::None => 0,
    };
    (u64::from(progress.changes) << 8) | u64::from(last_run << 4 | progress.weapon.index())
}

/// The weapon's name, how the last run ended, and the count of changes.
pub fn unpack_latest(latest: u64) -> (&'static str, String, u64) {
    let realms = ["Denial", "Anger", "Bargaining", "Depression"];
    let last_run = match (latest >> 4) as usize & 15 {
        code @ 1..=4 => format!("fell:{}", realms[code - 1]),
        code @ 5..=8 => format!("prevailed:{}", realms[code - 5]),
        _ => String::new(),
    };
    (["sword", "axe", "bow"].get(latest as usize & 15).unwrap_or(&"sword"), last_run, latest >> 8)
}
