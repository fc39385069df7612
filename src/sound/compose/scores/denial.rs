//! Denial, in D melodic minor: a minor scale that pretends, from its fifth up, to be major.

use crate::sound::compose::instruments::{glass, pizzicato, viol};
use crate::sound::compose::music::{Part, Score};
use crate::sound::compose::percussion::{drum, music_box, tick};

/// A music-box waltz that limps: its second beat comes early and its third late, and every phrase is a bar short of
/// eight. In the third the cylinder sticks on one figure. A fight winds up the clockwork, in twos against the threes.
pub const SCORE: Score = Score {
    step_seconds: 0.46,
    steps_per_bar: 3.0,
    chords: "Dm Dm G  G  Em A  A
             Dm Dm G  Em A  Dm Dm
             G  G  Em Em A  A  A
             Dm G  Dm Em G  A  A",
    calm_rounds: 1,
    calm: &[
        Part {
            instrument: music_box,
            gain: 0.34,
            pan: 0.15,
            notes: "A5 D6 F6 | E6:1.5 C#6:.5 D6 | B5 D6 G6 | F6:1.5 E6:.5 D6 | E6 B5 G5 | C#6:2 E6 | A5:3 |
                    A5 D6 F6 | A6:1.5 G6:.5 F6 | G6 D6 B5 | G5:.5 B5:.5 E6 G6 | E6:1.5 B5:.5 C#6 | D6:3 | - F5 A5 |
                    B5:.5 D6:.5 G6 B5:.5 D6:.5 | G6 F6 D6 | B5:.5 E6:.5 G6 B5:.5 E6:.5 | G6 F6 E6 |
                    C#6:.5 E6:.5 A6 C#6:.5 E6:.5 | A6 C#6:.5 E6:.5 A6 | -:2 G6 |
                    F6 D6 A5 | B5:1.5 C#6:.5 D6 | F6:1.5 E6:.5 D6 | G5 B5 E6 | D6:2 B5 | C#6:1.5 B5:.5 A5 | G5 F5 E5",
        },
        Part { instrument: music_box, gain: 0.15, pan: -0.3, notes: ">8:.875 12+17:1.25 12+15:.875" },
        Part {
            instrument: glass,
            gain: 0.09,
            pan: 0.0,
            notes: "-:21 |
                    F5:6 | D5:3 | B4:3 | C#5:3 | A4:6 |
                    D5:6 | E5:6 | E5:3 | C#5:3 | -:3 |
                    A4:3 | G4:3 | A4:3 | B4:6 | E5:3 | C#5:3",
        },
        Part { instrument: pizzicato, gain: 0.2, pan: 0.0, notes: "1:3" },
    ],
    fight: &[
        Part { instrument: drum, gain: 0.3, pan: 0.0, notes: ">A2:.875 E3:1.25 E3:.875 | >A2:2 E3:.5 E3:.5" },
        Part { instrument: tick, gain: 0.3, pan: -0.5, notes: ">A6:.5 D6:.5 A6:.25 A6:.25 D6:.5" },
        Part { instrument: pizzicato, gain: 0.32, pan: 0.35, notes: ">8:.5 5:.5 10:.5 5:.5 >12:.5 10:.5 8:.5 5:.5" },
        Part { instrument: viol, gain: 0.15, pan: -0.25, notes: "1+5:3 | 1:2 3" },
        Part {
            instrument: glass,
            gain: 0.08,
            pan: 0.0,
            notes: "-:3 | 19:3 | 17:3 | 19:3 | 17+22:3 | 19+22:3 | 17+22:3",
        },
    ],
    fight_trim_db: 0.0,
};
