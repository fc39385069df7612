//! The Warren, in D Dorian with a lowered second, which keeps glancing over its shoulder.

use crate::sound::compose::instruments::{bass, flute, pad, pizzicato, reed};
use crate::sound::compose::music::{Part, Score};
use crate::sound::compose::percussion::{drip, drum, log_drum, rattle};

/// A tiptoe in 5/4 through wet burrows. The log drum's three bars never fall twice on the same of the eight chords, and
/// a low flute calls now and then. A fight sets everything scurrying.
pub const SCORE: Score = Score {
    step_seconds: 0.32,
    steps_per_bar: 10.0,
    chords: "Dm Dm Cm Dm F G Cm Cm",
    calm_rounds: 3,
    calm: &[
        Part { instrument: log_drum, gain: 0.26, pan: 0.25, notes: ">8:3 12:3 10:2 8:2 | -:3 12:3 15:4 | 10:3 8:7" },
        Part {
            instrument: flute,
            gain: 0.12,
            pan: -0.25,
            notes: "-:40 | A4:6 C5:4 | B4:6 G4:4 | G4:3 F4:3 Eb4:4 | -:10 |
                    D4:3 F4:3 A4:4 | G4:2 F4 D4:5 -:2 | Eb4:6 G4:4 | D4:6 -:4 |
                    -:6 A4:2 C5:2 | D5:6 B4:4 | C5:3 G4:5 -:2 | -:6 Eb4:4 |
                    D4:8 -:2 | -:70",
        },
        Part { instrument: bass, gain: 0.2, pan: 0.0, notes: "1:6 5:4 | 1:10" },
        Part { instrument: pad, gain: 0.07, pan: 0.0, notes: "5:10" },
        Part { instrument: drip, gain: 0.11, pan: -0.6, notes: "-:7.5 22:13 26:1.5 19:18 -:9 24:11" },
    ],
    fight: &[
        Part { instrument: drum, gain: 0.3, pan: 0.0, notes: ">A1:3 D3:3 >A1:2 A3 A3 | >A1:3 D3:2 A3 >D3:2 A3:2" },
        Part {
            instrument: pizzicato,
            gain: 0.34,
            pan: -0.3,
            notes: ">8 5 8 >10 8 5 >12 10 8 5 | >8 5:.5 5:.5 8 >10 8 10 >12 15 12:.5 10:.5 8",
        },
        Part { instrument: rattle, gain: 0.36, pan: 0.5, notes: "- A7:.5 A7:.5 >D8 A7 A7" },
        Part { instrument: reed, gain: 0.13, pan: 0.2, notes: "5:6 8:4 | 10:3 8:3 5:4" },
    ],
    fight_trim_db: -2.0,
};
