//! Every enemy and boss, as a body, a trait and a list of moves.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Effigy,
    Veil,
    Moth,
    Hound,
    Unseeing,
    Reflection,
    Imp,
    Salamander,
    Brute,
    Furnace,
    Bailiff,
    Usurer,
    Magpie,
    Broker,
    Pledge,
    Drowned,
    Toad,
    Toadling,
    Weeper,
    Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Plain,
    /// Stops blows from the front, and turns slowly.
    Shielded,
    /// Slows a hero who is near.
    Chilling,
    /// Dies into two toadlings.
    Splitting,
    /// Breaks at a touch, into a ring of bolts.
    Brittle,
    /// Shrugs off most harm until it is stunned, by charging into something solid.
    Armoured,
    /// Cannot be hurt, and mends, while a pledge stands.
    Pledged,
    /// Mends whenever it has not been struck for a while.
    Relapsing,
}

/// Where a move lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Arc {
        reach: f32,
        radians: f32,
    },
    /// Lanes spread evenly over an angle, round the way to the hero.
    Fan {
        count: u8,
        radians: f32,
        reach: f32,
        half_width: f32,
    },
    /// The first circle is on the hero, and the rest land one after another near them.
    Rain {
        count: u8,
        radius: f32,
    },
    /// Parallel lanes across the room, the middle one over the hero.
    Stripes {
        count: u8,
        half_width: f32,
    },
}

/// What a move does when its warning runs out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    Blow,
    /// A blow that leaves the ground burning.
    Blaze,
    /// A blow that kills its maker.
    Burst,
    Bolt,
    SlowBolt,
    Charge,
    Leap,
    /// A blow that drags the hero in.
    Hook,
    /// Pulls the hero in all through its warning, and is then a blow.
    Undertow,
    /// Heals its maker's allies.
    Mend,
    /// Raises reflections, and hides its maker among them.
    Mirror,
    Pledge,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// It begins only with the hero this near.
    pub within: f32,
    pub warning_ticks: u32,
    pub recovery_ticks: u32,
    pub pattern: Pattern,
    pub effect: Effect,
}

pub struct Species {
    pub name: &'static str,
    pub hp: f32,
    pub speed: f32,
    pub radius: f32,
    /// The distance that it tries to keep from the hero.
    pub keeps: f32,
    /// Between one move's recovery and the next.
    pub rest_ticks: u32,
    pub nature: Nature,
    /// Taken in turn.
    pub moves: &'static [Move],
    /// A boss's moves once it is down to half its health.
    pub later_moves: &'static [Move],
}

const ANYWHERE: f32 = 40.0;

const fn moving(within: f32, [warning_ticks, recovery_ticks]: [u32; 2], pattern: Pattern, effect: Effect) -> Move {
    Move { within, warning_ticks, recovery_ticks, pattern, effect }
}

const fn arc(reach: f32, radians: f32) -> Pattern {
    Pattern::Arc { reach, radians }
}

const fn lane(reach: f32, half_width: f32) -> Pattern {
    Pattern::Fan { count: 1, radians: 0.0, reach, half_width }
}

const fn bolts(count: u8, radians: f32) -> Pattern {
    Pattern::Fan { count, radians, reach: 3.6, half_width: 0.22 }
}

const fn rain(count: u8, radius: f32) -> Pattern {
    Pattern::Rain { count, radius }
}

const fn stripes(count: u8, half_width: f32) -> Pattern {
    Pattern::Stripes { count, half_width }
}

/// What a reflection breaks into.
pub const SHATTER: Move = moving(ANYWHERE, [70, 0], bolts(6, TAU), Effect::SlowBolt);

impl Kind {
    pub const ALL: [Self; 20] = {
        use Kind::*;
        [
            Effigy, Veil, Moth, Hound, Unseeing, Reflection, Imp, Salamander, Brute, Furnace, Bailiff, Usurer, Magpie,
            Broker, Pledge, Drowned, Toad, Toadling, Weeper, Weight,
        ]
    };

    pub fn species(self) -> &'static Species {
        &SPECIES[self as usize]
    }

    pub fn is_boss(self) -> bool {
        !self.species().later_moves.is_empty()
    }
}

const fn species(
    name: &'static str,
    [hp, speed, radius, keeps]: [f32; 4],
    rest_ticks: u32,
    nature: Nature,
    moves: &'static [Move],
) -> Species {
    Species { name, hp, speed, radius, keeps, rest_ticks, nature, moves, later_moves: &[] }
}

/// In the order of [`Kind`]. The four numbers are health, speed, radius and the distance kept.
#[rustfmt::skip]
static SPECIES: [Species; Kind::ALL.len()] = {
    use Effect::*;
    use Nature::*;
    [
        species("an effigy", [45.0, 0.0, 0.5, 0.0], 0, Plain, &[]),

        species("a veil", [38.0, 3.3, 0.5, 1.4], 40, Plain, &[moving(2.4, [61, 55], arc(2.7, 2.2), Blow)]),
        species("a moth", [32.0, 2.6, 0.5, 6.0], 80, Plain, &[moving(9.0, [55, 45], bolts(3, 1.0), Bolt)]),
        species("a mirror hound", [52.0, 4.4, 0.6, 4.0], 40, Plain, &[moving(8.0, [50, 80], lane(10.0, 0.8), Charge)]),
        Species {
            later_moves: &[
                moving(ANYWHERE, [90, 60], arc(2.0, TAU), Mirror),
                moving(ANYWHERE, [80, 40], stripes(5, 0.9), Blow),
                moving(ANYWHERE, [70, 50], bolts(7, 2.2), Bolt),
                moving(4.5, [70, 60], arc(5.0, 3.6), Blow),
            ],
            ..species("the Unseeing", [3600.0, 2.6, 1.0, 3.5], 30, Plain, &[
                moving(ANYWHERE, [90, 70], arc(2.0, TAU), Mirror),
                moving(ANYWHERE, [80, 60], bolts(5, 1.7), Bolt),
                moving(4.5, [80, 80], arc(4.6, 3.0), Blow),
                moving(ANYWHERE, [95, 70], stripes(3, 0.9), Blow),
            ])
        },
        species("a reflection", [1.0, 2.4, 1.0, 4.5], 150, Brittle, &[moving(ANYWHERE, [70, 50], bolts(3, 1.0), Bolt)]),

        species("a cinder imp", [24.0, 4.3, 0.4, 0.8], 20, Plain, &[moving(1.8, [70, 30], arc(2.4, TAU), Burst)]),
        species("a salamander", [40.0, 2.0, 0.6, 6.5], 150, Plain, &[moving(10.0, [95, 50], rain(1, 1.6), Blaze)]),
        species("a slag brute", [80.0, 2.2, 0.75, 1.8], 60, Plain, &[
            moving(2.8, [75, 80], arc(3.2, TAU), Blow),
            moving(6.0, [70, 80], lane(7.0, 0.9), Blow),
        ]),
        Species {
            later_moves: &[
                moving(ANYWHERE, [70, 30], lane(22.0, 1.4), Charge),
                moving(ANYWHERE, [70, 50], lane(22.0, 1.4), Charge),
                moving(ANYWHERE, [85, 40], rain(7, 2.1), Blaze),
                moving(4.5, [70, 30], arc(5.2, TAU), Blow),
                moving(ANYWHERE, [70, 50], bolts(12, TAU), Bolt),
            ],
            ..species("the Furnace", [6600.0, 3.0, 1.3, 2.6], 30, Armoured, &[
                moving(ANYWHERE, [90, 70], lane(22.0, 1.4), Charge),
                moving(4.5, [72, 50], arc(4.8, TAU), Blow),
                moving(ANYWHERE, [90, 70], lane(22.0, 1.4), Charge),
                moving(ANYWHERE, [95, 60], rain(5, 1.9), Blaze),
            ])
        },

        species("a bailiff", [40.0, 1.9, 0.6, 1.8], 60, Shielded, &[moving(3.0, [56, 100], lane(3.8, 0.75), Blow)]),
        species("a usurer", [38.0, 2.3, 0.5, 4.0], 120, Plain, &[moving(5.5, [62, 70], lane(7.5, 0.45), Hook)]),
        species("a magpie", [28.0, 3.0, 0.5, 6.5], 90, Plain, &[
            moving(ANYWHERE, [80, 50], arc(6.5, TAU), Mend),
            moving(9.0, [60, 50], bolts(3, 1.1), Bolt),
        ]),
        Species {
            later_moves: &[
                moving(ANYWHERE, [80, 50], arc(2.0, TAU), Effect::Pledge),
                moving(ANYWHERE, [70, 40], Pattern::Fan { count: 3, radians: 1.5, reach: 14.0, half_width: 0.55 }, Hook),
                moving(ANYWHERE, [80, 40], rain(4, 2.4), Blow),
                moving(ANYWHERE, [70, 50], bolts(14, TAU), Bolt),
            ],
            ..species("the Broker", [3000.0, 1.8, 1.2, 4.0], 60, Pledged, &[
                moving(ANYWHERE, [80, 60], arc(2.0, TAU), Effect::Pledge),
                moving(ANYWHERE, [80, 60], bolts(10, TAU), Bolt),
                moving(ANYWHERE, [95, 60], rain(2, 2.6), Blow),
                moving(ANYWHERE, [75, 70], lane(14.0, 0.6), Hook),
            ])
        },
        species("a pledge", [170.0, 0.0, 0.7, 0.0], 0, Plain, &[]),

        species("one of the drowned", [52.0, 2.1, 0.65, 1.8], 70, Chilling, &[moving(2.8, [88, 85], arc(3.0, 3.2), Blow)]),
        species("a frost toad", [34.0, 2.6, 0.65, 4.0], 90, Splitting, &[moving(9.0, [85, 75], rain(1, 1.8), Leap)]),
        species("a toadling", [9.0, 3.4, 0.35, 1.0], 70, Plain, &[moving(1.7, [55, 60], arc(1.9, 1.7), Blow)]),
        species("a weeper", [32.0, 1.3, 0.55, 5.5], 190, Plain, &[moving(10.0, [75, 60], bolts(8, TAU), SlowBolt)]),
        Species {
            later_moves: &[
                moving(ANYWHERE, [150, 40], arc(5.2, TAU), Undertow),
                moving(ANYWHERE, [70, 20], bolts(14, TAU), SlowBolt),
                moving(ANYWHERE, [85, 40], rain(8, 1.7), Blow),
                moving(4.8, [70, 40], arc(5.4, 3.8), Blow),
                moving(ANYWHERE, [85, 50], stripes(5, 1.0), Blow),
            ],
            ..species("the Weight", [11000.0, 1.6, 1.4, 2.8], 45, Relapsing, &[
                moving(4.8, [85, 80], arc(5.0, 3.2), Blow),
                moving(ANYWHERE, [95, 60], rain(5, 1.7), Blow),
                moving(ANYWHERE, [170, 80], arc(4.8, TAU), Undertow),
                moving(ANYWHERE, [80, 70], bolts(12, TAU), SlowBolt),
            ])
        },
    ]
};
