//! The Descent as rules 1 saves and hashes it, and as its release kept a grave. Released: never change this file.
//!
//! An id is a row's place in the files of `assets/descent/rules-1`.

use super::cell::{Cell, Ground};
use super::content::{
    Ability, Background, Class, FeatureKind, FloorEvent, ItemKind, Modifier, Perk, Species, Trait, TrapKind,
};
use super::creature::{AiState, Creature, Origin, Windup};
use super::events::{Line, Tone};
use super::floor::{Corpse, Feature, Floor, Loot, Treasure};
use super::graves::{Grave, Killer};
use super::grid::{Cover, Pos, Rect, Tile};
use super::hero::{Hero, Tally};
use super::item::Item;
use super::statuses::Statuses;
use super::{Descent, Handicap, Phase, Start};
use crate::sim::Rng;
use crate::sim::packed::{Packed, Sink, packed_enum, packed_struct};
use crate::sim::table::Id;

/// In a profile's earnings.
pub const GRAVE_KEY: &str = "grave";

pub fn pack_grave(grave: Grave) -> u64 {
    let [cause, species] = match grave.killer {
        Killer::Creature(species) => [0, species.index()],
        Killer::Fire => [1, 0],
        _ => [2, 0],
    };
    let [low, high] = grave.number.to_le_bytes();
    u64::from_le_bytes([grave.depth, grave.class.index(), grave.level, cause, species, low, high, 0])
}

pub fn unpack_grave(packed: u64) -> Grave {
    let [depth, class, level, cause, species, low, high, _] = packed.to_le_bytes();
    let killer = [Killer::Creature(Id::new(species)), Killer::Fire, Killer::Mishap][usize::from(cause.min(2))];
    let mut grave = Grave::default();
    (grave.depth, grave.class, grave.level) = (depth, Id::new(class), level);
    (grave.killer, grave.number) = (killer, u16::from_le_bytes([low, high]));
    grave
}

/// Leaves out the log, so that rewording a message breaks no replay.
pub fn hashed(run: &Descent, out: &mut Sink<'_>) {
    run.seed.pack(out);
    run.start.pack(out);
    run.phase.pack(out);
    run.turns.pack(out);
    run.hero.pack(out);
    run.floor.pack(out);
    run.visiting.pack(out);
    run.rng.pack(out);
}

packed_struct!(Descent {
    seed: u64,
    start: Start,
    phase: Phase,
    turns: u32,
    hero: Hero,
    floor: Floor,
    visiting: Option<u8>,
    rng: Rng,
    log: Vec<Line>,
});
packed_struct!(Start { graves: Vec<Grave>, modifier: Option<Id<Modifier>>, class: Id<Class>, handicap: Option<Handicap> });
packed_struct!(Grave { depth: u8, class: Id<Class>, level: u8, killer: Killer, number: u16 });
packed_enum!(Killer { 0 => Creature(species: Id<Species>), 1 => Fire, 2 => Mishap });
packed_enum!(Handicap { 0 => Abilities, 1 => Consumables, 2 => Retreat, 3 => Everything });
packed_enum!(Phase { 0 => Creating, 1 => Delving, 2 => Dead(killer: Killer), 3 => Won });
packed_struct!(Line { text: String, tone: Tone, turn: u32, count: u8 });
packed_enum!(Tone { 0 => Plain, 1 => Good, 2 => Bad, 3 => Warning, 4 => Story });

packed_struct!(Hero {
    class: Id<Class>,
    background: Id<Background>,
    modifier: Id<Modifier>,
    rerolls: u8,
    level: u32,
    xp: u32,
    gold: u32,
    perks: Vec<Id<Perk>>,
    pack: Vec<Item>,
    worn: [Option<Item>; 4],
    gains: Vec<(Trait, i16)>,
    boons: Vec<(Trait, i16)>,
    known_potions: Vec<Id<ItemKind>>,
    cooldown: u8,
    casts_spent: u8,
    streak: u8,
    streak_turns: u8,
    calm_turns: u8,
    tally: Tally,
});
packed_struct!(Tally { kills: u32, gold: u32, damage_dealt: u32, damage_taken: u32, items_used: u32, best_streak: u8 });
packed_struct!(Item { kind: Id<ItemKind>, plus: u8, count: u8, wear: u8 });
#[rustfmt::skip]
packed_enum!(Trait {
    0 => Health, 1 => HealthPercent, 2 => Attack, 3 => AttackPercent, 4 => Armour, 5 => Accuracy, 6 => Evasion,
    7 => Critical, 8 => Pierce, 9 => Range, 10 => Unwieldy, 11 => Marksman, 12 => Drain, 13 => Thorns, 14 => Venom,
    15 => Daze, 16 => Chill, 17 => Knockback, 18 => Stagger, 19 => Sweep, 20 => Backstab, 21 => Frenzy, 22 => Execute,
    23 => Riposte, 24 => Deflect, 25 => Ward, 26 => Steadfast, 27 => Antidote, 28 => Clarity, 29 => Regeneration,
    30 => Undying, 31 => Vanish, 32 => Fade, 33 => Feast, 34 => Rage, 35 => Nimble, 36 => Fireproof, 37 => Speed,
    38 => Erratic, 39 => Coward, 40 => Skirmish, 41 => Howl, 42 => Leader, 43 => Ambush, 44 => Unseen, 45 => Steal,
    46 => Split, 47 => Spores, 48 => Wither, 49 => Shielded, 50 => Sight, 51 => Stealth, 52 => TrapSense,
    53 => Telepathy, 54 => Mapped, 55 => Silence, 56 => Learning, 57 => Greed, 58 => Bounty, 59 => Haggle,
    60 => Potency, 61 => IronGut, 62 => Healing, 63 => Restless, 64 => Harvest, 65 => Pact, 66 => Momentum,
    67 => Thrift, 68 => Brittle, 69 => Haste, 70 => Casts, 71 => Power, 72 => Radius, 73 => Servants, 74 => Mastery,
    75 => Enemies, 76 => Hunters, 77 => Champions, 78 => Strays, 79 => Awake, 80 => Wanderers, 81 => Mimics,
    82 => Traps, 83 => Webs, 84 => Items, 85 => Potions, 86 => Hoards, 87 => Rooms, 88 => Shop, 89 => NoShop,
    90 => Gifts, 91 => Eventful,
});

packed_struct!(Floor {
    depth: u8,
    event: Option<Id<FloorEvent>>,
    cells: Vec<Cell>,
    rooms: Vec<Rect>,
    start_room: Rect,
    exit: Pos,
    creatures: Vec<Creature>,
    loot: Vec<Loot>,
    features: Vec<Feature>,
    corpses: Vec<Corpse>,
    turns: u32,
    spawned: u32,
});
packed_struct!(Pos { x: i32, y: i32 });
packed_struct!(Rect { min: Pos, max: Pos });
packed_struct!(Cell { ground: Ground, cover_turns: u8, memory: Option<Ground> });
packed_struct!(Ground { tile: Tile, cover: Option<Cover>, trap: Option<Id<TrapKind>> });
packed_enum!(Tile {
    0 => Wall,
    1 => Floor,
    2 => Corridor,
    3 => Water,
    4 => Door,
    5 => OpenDoor,
    6 => Stairs,
    7 => Pillar,
    8 => Brazier,
    9 => Fixture,
});
packed_enum!(Cover { 0 => Smoke, 1 => Web, 2 => Fire });
packed_struct!(Loot { pos: Pos, treasure: Treasure, was_seen: bool, was_dropped: bool });
packed_enum!(Treasure { 0 => Gold(gold: u32), 1 => Item(item: Item) });
packed_struct!(Corpse { pos: Pos, species: Id<Species> });
packed_enum!(FeatureKind {
    0 => Shrine,
    1 => Library,
    2 => Vault,
    3 => Challenge,
    4 => Npc,
    5 => Mirror,
    6 => Altar,
    7 => Shop,
    8 => Chest,
    9 => Gravestone,
});

/// A gravestone's grave is written in place of its offers.
impl Packed for Feature {
    fn pack(&self, out: &mut Sink<'_>) {
        self.kind.pack(out);
        self.pos.pack(out);
        self.stock.pack(out);
        match self.grave {
            Some(grave) => vec![grave].pack(out),
            None => self.offers.pack(out),
        }
        self.was_seen.pack(out);
        self.is_spent.pack(out);
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        let mut feature = Self::default();
        ((feature.kind, feature.pos), (feature.stock, feature.offers)) = Packed::unpack(bytes)?;
        (feature.was_seen, feature.is_spent) = Packed::unpack(bytes)?;
        if feature.kind == FeatureKind::Gravestone {
            feature.grave = std::mem::take(&mut feature.offers).first().map(|grave| grave.index());
        }
        Some(feature)
    }
}

packed_struct!(Creature {
    id: u32,
    species: Id<Species>,
    pos: Pos,
    hp: i32,
    max_hp: i32,
    attack: i32,
    ai: AiState,
    origin: Origin,
    is_champion: bool,
    statuses: Statuses,
    stagger: u8,
    energy: u16,
    regeneration: u16,
    cooldowns: [u8; 6],
    windup: Option<Windup>,
    phase: u8,
    path: Vec<Pos>,
    has_risen: bool,
    has_fled: bool,
    was_seen: bool,
    loot: Option<Item>,
    gold: u32,
});
packed_enum!(AiState {
    0 => Asleep,
    1 => Disguised,
    2 => Wandering,
    3 => Hunting(turns: u8),
    4 => Fleeing(turns: u8),
    5 => Loyal,
});
packed_enum!(Origin { 0 => Native, 1 => Summoned, 2 => Raised });
packed_struct!(Windup { ability: Id<Ability>, cells: Vec<Pos>, turns: u8 });

/// The turns left of each of six.
impl Packed for Statuses {
    fn pack(&self, out: &mut Sink<'_>) {
        out(&[0, 1, 2, 3, 4, 5].map(|status| self.turns_of(Id::new(status))));
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        <[u8; 6]>::unpack(bytes).map(|turns| Vec::from(turns).into())
    }
}
