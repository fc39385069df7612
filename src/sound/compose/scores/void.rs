//! The Void, in D minor with a semitone on each side of the tonic and of the fifth, so that nothing is far from falling.

use crate::sound::compose::instruments::{glass, horn, pad, spiccato};
use crate::sound::compose::music::{Part, Score};
use crate::sound::compose::percussion::{anvil, bell, drum, music_box};

/// Five bars of 11/8 with no bass to stand on. Glass holds long notes over drifting chords, and chimes come out one by
/// one like stars. Only a fight shows the beat, which is a step short of twelve.
pub const SCORE: Score = Score {
    step_seconds: 0.4,
    steps_per_bar: 11.0,
    chords: "Dm Bbm Db Dm Bb",
    calm_rounds: 3,
    calm: &[
        Part { instrument: pad, gain: 0.13, pan: 0.0, notes: "8+12:11" },
        Part {
            instrument: glass,
            gain: 0.09,
            pan: -0.1,
            notes: "A5:11 | Bb5:6 F5:5 | G#5:11 | A5:6 -:5 | -:11 |
                    D5:6 Eb5:5 | F5:6 C#5:5 | Eb5:3 F5:3 G#5:5 | A5:11 | F5:6 D5:5 |
                    -:11 | -:5 C#6:6 | -:11 | D6:6 Eb6:3 D6:2 | -:11",
        },
        Part { instrument: bell, gain: 0.17, pan: 0.6, notes: "-:2 >22:3 26:7 24:1 19:9 -:4 29:7" },
        Part { instrument: music_box, gain: 0.12, pan: -0.6, notes: "-:7 17:1 19:1 22:6" },
    ],
    fight: &[
        Part { instrument: drum, gain: 0.3, pan: 0.0, notes: ">D3:1.5 D3:1.5 >A2:1.5 D3:1.5 >D3:1.5 A3:1.5 >A2 A3" },
        Part {
            instrument: spiccato,
            gain: 0.2,
            pan: 0.0,
            notes: ">15:.5 12:.5 8:.5 >17:.5 12:.5 8:.5 >19:.5 15:.5 12:.5 >17:.5 15:.5",
        },
        Part { instrument: anvil, gain: 0.16, pan: 0.5, notes: "-:3 A6:3 A6:3 >D7 D7" },
        Part { instrument: bell, gain: 0.25, pan: -0.5, notes: ">29:3 26:3 29:3 31:2" },
        Part { instrument: horn, gain: 0.2, pan: -0.25, notes: "1+5:6 3+8:3 5+10:2" },
    ],
    fight_trim_db: -2.0,
};
