//! The Crypt, in D Neapolitan minor, where a semitone closes in on the tonic from each side.

use crate::sound::compose::instruments::{hum, organ, spiccato, viol};
use crate::sound::compose::music::{Part, Score};
use crate::sound::compose::percussion::{bell, muffled_drum, tick};

/// A chant in 4/2 over an organ's open fifths. Low voices sing a verse and high ones answer it; then there is only the
/// organ and a hand bell. A fight wakes the bones.
pub const SCORE: Score = Score {
    step_seconds: 1.06,
    steps_per_bar: 4.0,
    chords: "Dm Eb Dm Bbm Gm Eb",
    calm_rounds: 3,
    calm: &[
        Part { instrument: organ, gain: 0.1, pan: 0.0, notes: "1+5:4" },
        Part {
            instrument: hum,
            gain: 0.16,
            pan: -0.1,
            notes: "- D4 F4:2 | G4:2 F4 Eb4 | D4:3 - | - C#4:2 Bb3 | D4:3 - | -:4 |
                    - A4:2 F4 | G4 Bb4:3 | A4:3 - | Bb4 C#5:2 Bb4 | Bb4 A4 G4:2 | Eb4:3 - |
                    -:24",
        },
        Part { instrument: bell, gain: 0.16, pan: 0.45, notes: "-:3 22:19 19:26 | - 22:2 19:6 17:5 19:3 15:4 17:3" },
    ],
    fight: &[
        Part { instrument: muffled_drum, gain: 0.26, pan: 0.0, notes: ">D2:.25 F2:.75" },
        Part {
            instrument: tick,
            gain: 0.2,
            pan: -0.45,
            notes: "-:.5 >D5:.25 A4:.25 -:.5 F5:.125 D5:.125 A4:.25 -:.5 >D5:.5 A4:.25 D5:.25 >F5:.25 D5:.25",
        },
        Part { instrument: spiccato, gain: 0.17, pan: 0.2, notes: ">8:.25 8:.25 10:.25 8:.25 >12:.25 8:.25" },
        Part { instrument: organ, gain: 0.1, pan: 0.0, notes: "10+15+19:4" },
        Part { instrument: viol, gain: 0.1, pan: -0.25, notes: "3:4" },
    ],
    fight_trim_db: -2.0,
};
