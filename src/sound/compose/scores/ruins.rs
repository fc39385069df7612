//! The Ruins, in D minor with a raised fourth: the crack that turns its proud chord on F to minor.

use crate::sound::compose::instruments::{bass, cittern, glass, harp, horn, spiccato};
use crate::sound::compose::music::{Part, Score};
use crate::sound::compose::percussion::drum;

/// A sarabande, leaning on its second beat, for a court that is gone. The harp walks the halls alone, a far horn
/// remembers the tune, and glass keeps only a few notes of it. A fight calls out the guard.
pub const SCORE: Score = Score {
    step_seconds: 0.52,
    steps_per_bar: 6.0,
    chords: "Dm Bb F Am Dm Fm Bb Am",
    calm_rounds: 3,
    calm: &[
        Part {
            instrument: harp,
            gain: 0.3,
            pan: 0.25,
            notes: "8 12 >17:3 15 | 12:2 15:4 | - 10 >15:2 12 10 | 8:2 12:4 | - 12 >19:3 17 | 15:6",
        },
        Part {
            instrument: horn,
            gain: 0.17,
            pan: -0.3,
            notes: "-:48 |
                    D4:2 A4:3 G#4:.5 A4:.5 | F4:2 D4:3 - | C4:2 F4:3 A4 | E4:4 -:2 |
                    D4:2 F4:3 A4 | G#4:2 F4:3 - | F4:2 D4:3 Bb3 | A3:4 -:2 |
                    -:48",
        },
        Part {
            instrument: glass,
            gain: 0.08,
            pan: 0.0,
            notes: "A4:6 | -:90 | D5:2 A5:4 | F5:6 | -:6 | E5:6 | -:6 | G#5:6 | F5:6 | E5:4 -:2",
        },
        Part { instrument: bass, gain: 0.17, pan: 0.0, notes: "1:6" },
    ],
    fight: &[
        Part { instrument: drum, gain: 0.27, pan: 0.0, notes: "A1:2 >A1:3 D3:.5 D3:.5 | A1 D3 >A1:2 D3 D3:.5 D3:.5" },
        Part { instrument: spiccato, gain: 0.24, pan: 0.0, notes: ">1:.5 1:.5 5:.5 1:.5 >8:.5 5:.5 8:.5 5:.5" },
        Part { instrument: cittern, gain: 0.17, pan: 0.4, notes: "-:2 >8+12+15:1.5 8+12:.5 10+15:2" },
        Part { instrument: horn, gain: 0.24, pan: -0.2, notes: "5:2 5+10:4 | 3+8:5 -" },
    ],
    fight_trim_db: -2.0,
};
