//! Bargaining, in D Dorian with a raised fourth, which wheedles its way up to the fifth.

use crate::sound::compose::instruments::{cittern, oud, pizzicato, reed};
use crate::sound::compose::music::{Part, Score};
use crate::sound::compose::percussion::{coins, drum, tick};

/// A dance in 7/8, counted two, two and three, so that every bar gives short measure. The oud makes its offer, haggles
/// with the reed bar for bar, and makes the offer again with the reed muttering under it.
pub const SCORE: Score = Score {
    step_seconds: 0.225,
    steps_per_bar: 7.0,
    chords: "Dm Dm E E Dm Dm E Dm
             F  F  E E Am Am E E
             Dm Dm E E F  Am E Dm",
    calm_rounds: 1,
    calm: &[
        Part {
            instrument: oud,
            gain: 0.42,
            pan: 0.15,
            notes:
                ">D4 F4 A4 G#4 >A4:2 - | F4 E4 D4 E4 >F4:2 D4 | >E4 G#4 B4 A4 >G#4:2 - | G#4:.5 A4:.5 G#4 F4 E4 -:3 |
                    >D4 F4 A4 G#4 >A4:2 D5 | C5 B4 A4 G#4 >A4:2 F4 | G#4:.5 A4:.5 B4 G#4 E4 F4:2 E4 | >D4:2 - A3 D4:3 |
                    -:7 | >C5 A4 C5 D5 C5:.5 B4:.5 A4:2 | -:7 | >B4 G#4 B4 C5 B4:.5 A4:.5 G#4:2 |
                    -:7 | >E5 C5 E5 F5 E5:.5 D5:.5 C5:2 | -:4 >E5 D5 C5 | >B4 A4 G#4 F4 >E4:3 |
                    >D5 A4:.5 A4:.5 A4 G#4 >A4:2 - | F5 E5 D5 E5 >F5:2 D5 | >E5 B4:.5 B4:.5 B4 A4 >G#4:2 - |
                    G#4:.5 A4:.5 B4 D5 E5 -:3 | >F5 E5 D5 C5 >A4:2 C5 | >E5 D5 C5 B4 >A4:2 C5 |
                    B4:.5 C5:.5 B4 G#4 E4 F4:2 E4 | >D4:2 - A4 D5:3",
        },
        Part {
            instrument: reed,
            gain: 0.17,
            pan: -0.35,
            notes: "-:56 |
                    F4:2 G#4 A4 C5:3 | -:7 | E4:2 F4 G#4 B4:3 | -:7 | A4:2 B4 C5 E5:3 | -:7 | G#4:2 B4:2 -:3 | -:7 |
                    F4:4 D4:3 | A3:4 -:3 | G#3:4 B3:3 | -:4 E4 D4 B3 | C4:4 F4:3 | E4:4 C4:3 | B3:4 G#3:3 | A3:2 -:5",
        },
        Part { instrument: pizzicato, gain: 0.3, pan: -0.1, notes: ">1:2 5:2 8:2 5" },
        Part { instrument: coins, gain: 0.13, pan: 0.5, notes: "-:2 A7:2 >D8:2 A7 | -:2 A7:2 >D8 B7:.5 A7:.5 F7" },
    ],
    fight: &[
        Part { instrument: drum, gain: 0.33, pan: 0.0, notes: ">F2:2 F2:2 >F2:3 | >F2:3 F2 >F2:2 F2" },
        Part {
            instrument: drum,
            gain: 0.2,
            pan: 0.3,
            notes: "- D4:.5 D4:.5 >A3 D4 - >D4 D4:.5 D4:.5 | - D4 >A3:.5 D4:.5 D4 - D4:.5 D4:.5 >A3:.5 F3:.5",
        },
        Part { instrument: coins, gain: 0.2, pan: -0.5, notes: ">E8:2 C8:2 >E8:2 C8 | >D8:4 B7:3" },
        Part { instrument: tick, gain: 0.14, pan: 0.55, notes: "- A5:2 A5:2 A5 A5" },
        Part { instrument: cittern, gain: 0.26, pan: -0.2, notes: ">1+5 8+10 >5+8 10 >1+5 8+12 10" },
        Part { instrument: reed, gain: 0.12, pan: 0.25, notes: "12:4 10 8:2 | -:4 8:.5 10:.5 12 15" },
    ],
    fight_trim_db: 0.0,
};
