//! What the hash of rules 2 covers, beyond all that rules 1's does. Once it is released, never change this file.

use glam::Vec2;

use super::counts::Counts;
use super::entities::{Cause, Double, Field, Origin, Prop, Trap, TrapKind};
use super::loadout::{Gains, Held};
use super::offers::{Item, Ware};
use super::progress::{Facts, Progress};
use super::room::Side;
use super::signs::{Sign, Signs};
use super::statuses::Statuses;
use super::tables::{Boon, Family, Memory, PropKind, Rarity, SignKind, Weapon};
use super::{Phase, Sorrow, rules1};
use crate::sim::arena::Zone;
use crate::sim::packed::{Packed, Sink, packed_enum, packed_struct};
use crate::sim::table::Id;

pub fn hashed(run: &Sorrow, out: &mut Sink<'_>) {
    rules1::hashed(run, out);
    [&run.start.progress, &run.progress].into_iter().for_each(|progress| hash_progress(progress, out));
    [run.start.is_long_way, run.start.is_daily, run.is_long_way, run.had_mercy, run.is_reviewing, run.was_stopped]
        .pack(out);
    match run.phase {
        Phase::Offering => 1,
        Phase::Remembering(_) => 2,
        Phase::Shopping => 3,
        Phase::Burdening => 4,
        Phase::OfferingMercy => 5,
        _ => 0u8,
    }
    .pack(out);
    let Gains { rarities, hearts, guards, mercy_saved, shards_before, memory } = &run.gains;
    [&run.boons, rarities].into_iter().for_each(|counts| hash_counts(counts, out));
    (([*hearts, *guards], *mercy_saved), (*shards_before, *memory)).pack(out);
    (run.reward, (run.movement.held_ticks, run.movement.dash_from)).pack(out);
    run.held.pack(out);
    run.signs.pack(out);
    run.offer.pack(out);
    run.doubles.pack(out);
    run.fields.pack(out);
    run.props.pack(out);
    run.traps.pack(out);
    for foe in &run.foes {
        (
            (foe.mark, foe.statuses),
            [foe.barrier, foe.blows_taken, foe.was_hurt.into(), foe.was_raised.into(), foe.is_present().into()],
        )
            .pack(out);
        ([foe.retort_rest_ticks, foe.loot, foe.flight_ticks], [foe.pace_saved, foe.rally, foe.protection]).pack(out);
    }
    run.threats.iter().for_each(|threat| ((threat.effect as u8, threat.missile), threat.follow_ticks).pack(out));
    run.shots.iter().for_each(|shot| ((shot.origin, shot.haste), shot.has_returned).pack(out));
}

fn hash_counts<T>(counts: &Counts<T>, out: &mut Sink<'_>) {
    counts.iter().for_each(|count| count.pack(out));
    u8::MAX.pack(out);
}

fn hash_progress(progress: &Progress, out: &mut Sink<'_>) {
    ([progress.shards_spent, progress.deaths_with_mercy], progress.mercy).pack(out);
    (progress.keepsake, progress.facts).pack(out);
    [&progress.keepsakes, &progress.burdens].into_iter().for_each(|counts| hash_counts(counts, out));
    [&progress.meetings, &progress.wins].into_iter().for_each(|counts| hash_counts(counts, out));
    hash_counts(&progress.heaviest, out);
    hash_counts(&progress.memories, out);
    hash_counts(&progress.best_rooms, out);
}

packed_struct!(Facts {
    killer: Option<Cause>,
    room: u8,
    at_boss: bool,
    near_win: bool,
    new_best: bool,
    long_way: bool,
    weapon: Id<Weapon>,
    family: Option<Id<Family>>,
    memory: Option<Id<Memory>>,
    falls_in_a_row: u32,
    stalled: u32,
    was_offered_mercy: bool,
});
packed_struct!(Held { boon: Id<Boon>, count: u8, wait_ticks: u32, stacks: u8, buff_ticks: u32 });
packed_struct!(Signs { node: Option<u8>, posted: Vec<Sign>, taken: Option<u8>, standing_ticks: u32 });
packed_struct!(Sign { kind: Id<SignKind>, position: Vec2, door: Option<Side> });
packed_struct!(Ware { item: Item, price: u32 });
packed_struct!(Double { position: Vec2, facing: Vec2, ticks_left: u32 });
packed_struct!(Field { boon: Id<Boon>, zone: Zone, damage: f32, ticks_left: u32 });
packed_struct!(Prop { kind: Id<PropKind>, position: Vec2, struck: Option<Vec2>, rest_ticks: u32 });
packed_struct!(Trap { kind: TrapKind, zone: Zone, ticks_left: u32 });
packed_struct!(Statuses {
    daze_ticks: u32,
    mistaken: Vec2,
    burn: f32,
    burn_ticks: u32,
    debt: f32,
    debt_ticks: u32,
    chill: f32,
    chill_ticks: u32,
    frozen_ticks: u32,
});

packed_enum!(Item { 0 => Boon(boon: Id<Boon>, rarity: Id<Rarity>), 1 => Rank(boon: Id<Boon>), 2 => Healing(hearts: u8) });
packed_enum!(Origin { 0 => Boon, 1 => Attack, 2 => Heavy, 3 => Status, 4 => Prop });
packed_enum!(TrapKind { 0 => Puddle, 1 => Seal });
