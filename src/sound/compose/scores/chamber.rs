//! The Chamber, in D natural minor.

use crate::sound::compose::instruments::{bass, cittern, flute, harp, horn, pad, spiccato, viol};
use crate::sound::compose::music::{Part, Score};
use crate::sound::compose::percussion::{bell, drum, rattle};

/// A slow air in 6/8, in four strains of eight bars. The flute asks, answers with the viol beneath it, and climbs to
/// the relative major; then the viol broods alone on the opening figure. A fight turns it into a war jig.
pub const SCORE: Score = Score {
    step_seconds: 0.27,
    steps_per_bar: 6.0,
    chords: "Dm Dm C  Dm Bb F  Gm Am
             Dm F  C  Gm Bb C  Dm Dm
             F  C  Gm Dm Bb F  Gm Am
             Dm Bb Gm Dm Bb Gm Am Am",
    calm_rounds: 1,
    calm: &[
        Part {
            instrument: flute,
            gain: 0.2,
            pan: -0.05,
            notes: "A4:2 D5 D5:2 E5  | F5:3 E5:2 D5    | E5:2 C5 G4:2 C5  | A4:5 -      |
                    Bb4:2 D5 F5:2 G5 | A5:3 G5 F5:2    | G5:2 F5 D5:2 F5  | E5:5 -      |
                    A4:2 D5 D5:2 E5  | F5:3 G5:2 A5    | G5:2 E5 C5:2 E5  | D5:5 -      |
                    F5:2 D5 Bb4:2 D5 | E5:2 G5 E5:2 C5 | D5:6             | -:4 F5 G5   |
                    A5:3 C6:2 A5     | G5:4 E5:2       | G5:2 A5 Bb5:2 G5 | A5:3 F5:2 - |
                    F5:2 G5 F5:2 D5  | C5:2 F5 A5:3    | G5:2 F5 E5:2 D5  | E5:5 -      |
                    -:48",
        },
        Part {
            instrument: viol,
            gain: 0.12,
            pan: -0.35,
            notes: "-:48 |
                    F4:6             | A4:3 F4:3       | E4:6             | G4:3 Bb3:3  |
                    D4:6             | C4:3 E4:3       | F4:3 E4:2 D4     | A3:6        |
                    C4:3 F4:3        | E4:3 C4:3       | Bb3:3 D4:3       | F4:3 D4:3   |
                    D4:3 Bb3:3       | A3:3 C4:3       | Bb3:6            | A3:3 C4:3   |
                    -:48",
        },
        Part {
            instrument: viol,
            gain: 0.22,
            pan: -0.15,
            notes: "-:144 |
                    A3:2 D4 D4:2 E4  | F4:4 D4:2       | G4:3 F4:2 E4     | F4:2 E4 D4:3 |
                    D4:2 F4 Bb4:3    | A4:2 G4 D4:3    | E4:3 C4:2 D4     | E4:3 A3:2 -",
        },
        // The bass has the first step of each bar. A harp on the same pitch would cancel it as often as not.
        Part {
            instrument: harp,
            gain: 0.23,
            pan: 0.3,
            notes: "- 5 8 >10 8 5 | - 5 8 >12 10 8 | - 5 8 >10 8 5 | - 8 10 >15:2 12",
        },
        Part { instrument: bass, gain: 0.22, pan: 0.0, notes: "1:6" },
        Part { instrument: pad, gain: 0.09, pan: 0.0, notes: "5+8+10:6" },
        Part { instrument: bell, gain: 0.13, pan: 0.5, notes: "-:147 22:12 19:12 24:12 19:3 22:6" },
    ],
    fight: &[
        Part {
            instrument: drum,
            gain: 0.45,
            pan: 0.0,
            notes: ">D2:3 D2:2 D2 | >D2:3 D2:3 | >D2:3 D2:2 D2 | >D2:2 D2 >D2 D2 D2",
        },
        Part {
            instrument: drum,
            gain: 0.25,
            pan: 0.35,
            notes: "- A2:.5 A2:.5 A2 >D3 A2 A2 | - A2 A2:.5 A2:.5 >D3 A2 D3:.5 A2:.5 |
                    - A2:.5 A2:.5 A2 >D3 A2 A2 | - D3 D3:.5 D3:.5 >F3:.5 F3:.5 >D3:.5 D3:.5 >A2:.5 A2:.5",
        },
        Part { instrument: rattle, gain: 0.3, pan: -0.45, notes: ">D8 A7:.5 A7:.5 D8:.5 A7:.5" },
        Part {
            instrument: spiccato,
            gain: 0.3,
            pan: 0.0,
            notes: ">1 1:.5 1:.5 1 >5 1 8 | >1 1:.5 1:.5 1 >8 5:.5 5:.5 3",
        },
        Part { instrument: cittern, gain: 0.17, pan: 0.4, notes: "-:2 8+12 >8+12+15:2 10+15" },
        Part {
            instrument: horn,
            gain: 0.13,
            pan: -0.2,
            notes: "-:48 | 5+8:5 - | 5+8:2 5+8 8+10:3 | 5+8:5 - | 5+10:5 - |
                    8+10:6 | 5+8:6 | 5+10:6 | 5+8:5 -",
        },
    ],
    fight_trim_db: 0.0,
};
