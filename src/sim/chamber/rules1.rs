//! The Chamber as rules 1 saves and hashes it. Released: never change this file.

use super::{Boon, Chamber, Phase};
use crate::sim::arena::Arena;
use crate::sim::packed::{Packed, Sink, packed_enum, packed_struct};

pub fn hashed(run: &Chamber, out: &mut Sink<'_>) {
    run.pack(out);
}

packed_struct!(Chamber {
    rules: u32,
    seed: u64,
    ticks: u32,
    room_began_at_tick: u32,
    room_began_at_level: u32,
    phase: Phase,
    room: u32,
    level: u32,
    xp: u64,
    xp_threshold: u64,
    gold: u64,
    boons: [u32; 6],
    arena: Arena,
});
packed_enum!(Phase { 0 => Fighting, 1 => Cleared { locked_ticks: u32 }, 2 => Choosing { offer: [Boon; 3] }, 3 => Dead });
packed_enum!(Boon {
    0 => SharpenedEdge,
    1 => OakVigor,
    2 => Windstep,
    3 => LongSweep,
    4 => GoldenHunger,
    5 => FalconEye,
});
