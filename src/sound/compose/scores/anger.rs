//! Anger, in D Phrygian, which grinds on the semitone above its tonic.

use crate::sound::compose::instruments::{growl, horn, spiccato};
use crate::sound::compose::music::{Part, Score};
use crate::sound::compose::percussion::{anvil, drum, rattle};

/// A fast 4/4 in sixteenths, accented in threes. Even the calm never rests: one riff goes round three times while the
/// horns climb over it. A fight brings in every drum and an anvil.
pub const SCORE: Score = Score {
    step_seconds: 0.095,
    steps_per_bar: 16.0,
    chords: "Dm Dm Eb Dm Dm Dm Cm Eb
             Gm Gm Eb Dm Gm Gm Cm Eb
             Bb Bb Eb Dm Bb Gm Cm Eb",
    calm_rounds: 1,
    calm: &[
        Part {
            instrument: growl,
            gain: 0.25,
            pan: 0.0,
            notes: ">D2:2  D2  >D2:2  D2  >Eb2:2 D2:2  D2:2  >F2:2 Eb2:2 |
                    >D2:2  D2  >D2:2  D2  >Eb2:2 D2:2  D2:2  >C2:4 |
                    >Eb2:2 Eb2 >Eb2:2 Eb2 >G2:2  Eb2:2 Eb2:2 >F2:2 Eb2:2 |
                    >D2:2  D2  >D2:2  D2  >A2:2  D2:2  -:2   >Eb2:4 |
                    >D2:2  D2  >D2:2  D2  >Eb2:2 D2:2  D2:2  >F2:2 Eb2:2 |
                    >D2:2  D2  >D2:2  D2  >Eb2:2 D2:2  D2:2  >G2:2 F2:2 |
                    >C2:2  C2  >C2:2  C2  >Eb2:2 C2:2  C2:2  >D2:2 C2:2 |
                    >Eb2:3 >Eb2:3 >Eb2:2 G2:2 F2:2 Eb2:2 Eb2:2",
        },
        Part { instrument: drum, gain: 0.2, pan: 0.2, notes: ">A2:3 A2:3 A2:2 >D3:4 A2:2 A2:2" },
        Part {
            instrument: horn,
            gain: 0.4,
            pan: -0.15,
            notes: "-:64 |
                    D3:6 Eb3:2 D3:8  | F3:6 Eb3:2 D3:4 A3:4 | G3:12 Eb3:4       | Bb3:6 A3:2 G3:6 -:2  |
                    G3:6 A3:2 Bb3:8  | D4:6 C4:2 Bb3:8      | Eb4:12 Bb3:4      | A3:12 -:4            |
                    G3:6 A3:2 Bb3:8  | D4:3 D4:3 D4:2 G4:8  | Eb4:6 D4:2 C4:8   | Bb3:6 C4:2 Eb4:6 -:2 |
                    F4:6 Eb4:2 D4:8  | F4:3 F4:3 F4:2 Bb4:8 | G4:6 F4:2 Eb4:8   | D4:12 -:4            |
                    D4:6 Eb4:2 F4:8  | G4:6 F4:2 D4:8       | Eb4:6 D4:2 C4:8   | Eb4:8 Eb3:8",
        },
    ],
    fight: &[
        Part {
            instrument: drum,
            gain: 0.4,
            pan: 0.0,
            notes: ">A1:3 D2:3 >A1:2 D2:2 D2:2 >A1:4 | >A1:3 D2:3 >A1:2 D2:2 D2:2 >D2:2 D2:2",
        },
        Part {
            instrument: drum,
            gain: 0.24,
            pan: -0.35,
            notes: "- D3 D3 - >G3 D3 - D3 - D3 - D3 >G3 D3 D3 D3 | - D3 D3 - >G3 D3 - D3 - D3 - D3 >G3:2 >G3:2 |
                    - D3 D3 - >G3 D3 - D3 - D3 - D3 >G3 D3 D3 D3 |
                    - A3 A3 >A3 G3 G3 >G3 F3 >F3 F3 >D3 D3 >C3 C3 >A2 A2",
        },
        Part { instrument: anvil, gain: 0.3, pan: 0.45, notes: "-:4 >D6:8 D6:4 | -:4 >D6:8 A5:2 A5:2" },
        Part { instrument: rattle, gain: 0.3, pan: 0.5, notes: ">D8:2 A7 A7" },
        Part { instrument: spiccato, gain: 0.26, pan: 0.0, notes: ">8 8 5 >8 8 5 >10 8 >8 8 5 8 >12 10 8 5" },
        Part { instrument: horn, gain: 0.15, pan: 0.3, notes: ">1+5:2 - >1+5:2 - >1+8:4 -:6 | -:16" },
    ],
    fight_trim_db: 1.0,
};
