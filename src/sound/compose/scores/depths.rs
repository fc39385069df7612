//! The Depths, in D melodic minor with a raised fourth, whose bright chord on E is the fungus glowing in the dark.

use crate::sound::compose::instruments::{bass, felt_piano, growl, hum, oud, reed};
use crate::sound::compose::music::{Part, Score};
use crate::sound::compose::percussion::{drip, log_drum, muffled_drum, rain};

/// A barcarolle in 12/8 on a lake that has never seen the sky. A piano rocks like a moored boat, water drips in tune
/// and trickles, and a low reed sings from the far shore. A fight stirs something under the surface.
pub const SCORE: Score = Score {
    step_seconds: 0.33,
    steps_per_bar: 12.0,
    chords: "Dm E Dm C#m A E",
    calm_rounds: 3,
    calm: &[
        Part { instrument: felt_piano, gain: 0.17, pan: 0.2, notes: ">8:2 12 10:9 | 8:2 10 >15:3 12:6 | -:3 12:9" },
        Part {
            instrument: reed,
            gain: 0.07,
            pan: -0.35,
            notes: "-:72 |
                    A3:5 D4 F4:6 | E4:5 G#4 B4:3 G#4:3 | A4:9 -:3 | G#4:5 E4 C#4:6 | E4:3 C#4:3 A3:6 | B3:8 -:4 |
                    -:36 | -:6 E4:3 G#4:3 | A4:5 B4 C#5:6 | B4:3 G#4:6 -:3",
        },
        Part { instrument: bass, gain: 0.2, pan: 0.0, notes: "1:9 5:3 | 1:12" },
        Part { instrument: hum, gain: 0.05, pan: 0.0, notes: "5:12" },
        Part { instrument: drip, gain: 0.13, pan: 0.6, notes: "-:4.5 19:.5 22:7 24:2 19:13 22:.5 26:.5 24:8" },
        Part { instrument: drip, gain: 0.1, pan: -0.7, notes: "-:10 15:11 17:6" },
        Part { instrument: rain, gain: 0.09, pan: -0.2, notes: "D7:12 -:24" },
    ],
    fight: &[
        Part { instrument: muffled_drum, gain: 0.28, pan: 0.0, notes: ">A1:2 D2 A2:3 >A1:2 D2 A2 D2 A2" },
        Part { instrument: growl, gain: 0.1, pan: 0.0, notes: ">1:2 1 5:2 1 >8:2 5 3:2 1" },
        Part { instrument: log_drum, gain: 0.16, pan: -0.4, notes: "- 12 15 - 10 12 - 15 17 >19 15 12" },
        Part { instrument: oud, gain: 0.2, pan: 0.35, notes: ">15:5 12 10:3 12:3 | >17:3 15:2 12 15:6" },
        Part { instrument: drip, gain: 0.4, pan: 0.5, notes: "- 22 22 >24 - 22" },
    ],
    fight_trim_db: -2.0,
};
