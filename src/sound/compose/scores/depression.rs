//! Depression, in D harmonic minor, where even the chord on the sixth can sink to minor.

use crate::sound::compose::instruments::{hum, pad, spiccato, viol};
use crate::sound::compose::music::{Part, Score};
use crate::sound::compose::percussion::{bell, drip, muffled_drum, rain, toll};

/// A dirge in 3/2 in the rain. A great bell tolls, and a low viol tries three times to rise and falls back. A fight is
/// a funeral march through it, with a choir and small bells like ice.
pub const SCORE: Score = Score {
    step_seconds: 1.3,
    steps_per_bar: 3.0,
    chords: "Dm Dm  Gm Dm
             Bb Bbm Dm A
             Gm Bb  A  A",
    calm_rounds: 1,
    calm: &[
        Part {
            instrument: viol,
            gain: 0.23,
            pan: -0.2,
            notes: "-:3     | A3:2 F3  | G3:1.5 F3:.5 E3 | D3:2 -   |
                    F3 Bb3:2 | C#4:2 Bb3 | A3:1.5 G3:.5 F3 | E3:2 -   |
                    G3 Bb3 D4 | D4:2 Bb3 | A3 G3 E3        | C#3:2 -",
        },
        Part {
            instrument: toll,
            gain: 0.3,
            pan: 0.2,
            notes: "D3:3 | D4:3 | G3:3 | D3:3 | Bb2:3 | Bb3:3 | D3:6 | G3:6 | A2:2 A3:4",
        },
        Part { instrument: pad, gain: 0.2, pan: 0.0, notes: "1:3" },
        Part { instrument: rain, gain: 0.1, pan: 0.0, notes: "A7:6 | F7:6 | D8:6" },
        Part { instrument: drip, gain: 0.1, pan: -0.55, notes: "-:1.25 19:2.5 22:.75 17:3.25 19:1.25" },
    ],
    fight: &[
        Part { instrument: muffled_drum, gain: 0.3, pan: 0.0, notes: ">A1:.75 D2:.25 A1 D2:.5 D2:.25 D2:.25" },
        Part { instrument: spiccato, gain: 0.2, pan: 0.0, notes: ">1:.25 1:.25 1:.25 1:.25 >3:.25 1:.25" },
        Part { instrument: hum, gain: 0.11, pan: 0.0, notes: "5+10:3" },
        Part { instrument: bell, gain: 0.18, pan: 0.45, notes: "-:.5 26:.5 24:.5 22:.5 19" },
    ],
    fight_trim_db: -1.0,
};
