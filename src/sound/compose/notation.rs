//! Music written as text, such as `>D4:2 F4+A4 -:3 | 1 5 8`.
//!
//! | Written | Means |
//! |---|---|
//! | `D4`, `Bb3`, `F#5` | A pitch; `C4` is middle C |
//! | `1` `3` `5` `8` `10` … | That degree of the bar's chord, counted up from its root |
//! | `F4+A4` | Together |
//! | `-` | A rest |
//! | `:2`, `:.5` | The length in steps, if not 1 |
//! | `>` | An accent |
//! | `\|` | A bar line, which only the tests read |

use super::instruments::Instrument;
use crate::sound::synth::{Layer, pitch_ratio};

const ACCENT_GAIN: f32 = 1.5;
/// Pitches are MIDI note numbers.
const A4: i32 = 69;
/// Roots lie in the octave from F2 up, so that the bass moves by small steps.
const LOWEST_ROOT: i32 = 41;

/// A major or minor triad.
#[derive(Clone, Copy)]
pub struct Chord {
    root: i32,
    third_semitones: i32,
}

impl Chord {
    /// Reads a name such as `Bb` or `Dm`.
    pub fn parse(name: &str) -> Option<Self> {
        let (root, third_semitones) = name.strip_suffix('m').map_or((name, 4), |root| (root, 3));
        Some(Self { root: LOWEST_ROOT + (pitch_class(root)? - LOWEST_ROOT).rem_euclid(12), third_semitones })
    }

    fn degree(self, degree: u8) -> Option<i32> {
        let from_root = i32::from(degree.checked_sub(1)?);
        let semitones = match from_root % 7 {
            0 => 0,
            2 => self.third_semitones,
            4 => 7,
            _ => return None,
        };
        Some(self.root + 12 * (from_root / 7) + semitones)
    }
}

/// One word of the notation.
pub struct Note<'a> {
    pitches: &'a str,
    pub steps: f32,
    pub gain: f32,
}

impl<'a> Note<'a> {
    pub fn parse(word: &'a str) -> Option<Self> {
        let (word, gain) = word.strip_prefix('>').map_or((word, 1.0), |word| (word, ACCENT_GAIN));
        let (pitches, steps) = word.split_once(':').unwrap_or((word, "1"));
        Some(Self { pitches, steps: steps.parse().ok().filter(|steps| *steps > 0.0)?, gain })
    }

    /// The MIDI numbers that sound, each `None` if it is misspelt.
    pub fn pitches(&self, chord: Option<Chord>) -> impl Iterator<Item = Option<i32>> {
        self.pitches.split('+').filter(|name| *name != "-").map(move |name| match name.parse() {
            Ok(degree) => chord?.degree(degree),
            Err(_) => named_pitch(name),
        })
    }

    pub fn layers(&self, instrument: Instrument, chord: Option<Chord>, step_seconds: f32) -> Vec<Layer> {
        let play = |pitch: i32| instrument(440.0 * pitch_ratio((pitch - A4) as f32), self.steps * step_seconds);
        self.pitches(chord).flatten().flat_map(play).map(|layer| layer.gain(self.gain)).collect()
    }
}

pub fn notes(text: &str) -> impl Iterator<Item = Note<'_>> + Clone {
    text.split_whitespace().filter(|word| *word != "|").filter_map(Note::parse)
}

/// Plays a line of named pitches once through.
pub fn phrase(instrument: Instrument, gain: f32, step_seconds: f32, text: &str) -> Vec<Layer> {
    let mut layers = Vec::new();
    let mut start_seconds = 0.0;
    for note in notes(text) {
        let played = note.layers(instrument, None, step_seconds);
        layers.extend(played.into_iter().map(|layer| layer.delay(start_seconds).gain(gain)));
        start_seconds += note.steps * step_seconds;
    }
    layers
}

fn named_pitch(name: &str) -> Option<i32> {
    let (class, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    Some(pitch_class(class)? + 12 * (octave.parse::<i32>().ok()? + 1))
}

/// Semitones above C.
fn pitch_class(name: &str) -> Option<i32> {
    let (letter, accidental) = name.split_at_checked(1)?;
    let natural = *[0, 2, 4, 5, 7, 9, 11].get("CDEFGAB".find(letter)?)?;
    match accidental {
        "" => Some(natural),
        "#" => Some(natural + 1),
        "b" => Some(natural - 1),
        _ => None,
    }
}
