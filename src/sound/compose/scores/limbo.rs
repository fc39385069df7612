//! Limbo, in D Dorian, whose major chord on G is the one warm light.

use crate::sound::compose::instruments::{bass, felt_piano, harp, hum, viol};
use crate::sound::compose::music::{Part, Score};
use crate::sound::compose::percussion::muffled_drum;

/// A lullaby in 4/4 that stops to breathe after every phrase. Its fights are lessons, so they only give it a heartbeat.
pub const SCORE: Score = Score {
    step_seconds: 0.42,
    steps_per_bar: 8.0,
    chords: "Dm G Dm C
             F  G Am Am
             F  C G  G",
    calm_rounds: 1,
    calm: &[
        Part {
            instrument: felt_piano,
            gain: 0.4,
            pan: 0.1,
            notes: "-:2 A4 D5 F5:3 E5 | D5:2 B4:6         | -:2 A4 D5 F5:2 A5:2 | G5:2 E5:6 |
                    -:2 C5 F5 A5:3 G5 | B5:3 A5 G5:2 D5:2 | E5:8                | -:6 C5 B4 |
                    A4:3 C5 F5:4      | E5:3 D5 C5:2 G4:2 | B4:3 A4 B4:2 D5:2   | -:8",
        },
        Part { instrument: felt_piano, gain: 0.24, pan: -0.25, notes: "8 12:7 | 1:3 8 10:4" },
        Part {
            instrument: hum,
            gain: 0.05,
            pan: 0.0,
            notes: "-:32 | 10:8 | 10:8 | 8:8 | 10:8 | 10:8 | 5:8 | 10:8 | 12:8",
        },
        Part { instrument: harp, gain: 0.2, pan: 0.5, notes: "-:24 | -:5 12 15 17" },
    ],
    fight: &[
        Part { instrument: muffled_drum, gain: 0.22, pan: 0.0, notes: ">D2:.5 F2:1.5" },
        Part { instrument: harp, gain: 0.2, pan: 0.35, notes: "8:.5 12:.5 15 12 >17 15 12:.5 15:.5 10 12" },
        Part { instrument: bass, gain: 0.2, pan: 0.0, notes: "-:3 1:3 5:2" },
        Part { instrument: viol, gain: 0.1, pan: -0.3, notes: "5:8 | 8:4 10:4" },
    ],
    fight_trim_db: -3.0,
};
