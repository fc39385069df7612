//! The written music. A slip in the notation would otherwise be only a missing or misplaced note.

use crate::sound::Place;
use crate::sound::compose::notation::{Chord, Note};
use crate::sound::compose::scores::score;

const PLACES: [Place; 1] = [Place::Chamber];
/// In semitones above C.
const D_MINOR: [i32; 7] = [2, 4, 5, 7, 9, 10, 0];

fn pitches(word: &str, chord: &str) -> Option<Vec<i32>> {
    Note::parse(word)?.pitches(Chord::parse(chord)).collect()
}

#[test]
fn notation_reads_names_degrees_and_rests_and_refuses_slips() {
    assert_eq!(pitches(">C4+Bb3+F#5:.5", ""), Some(vec![60, 58, 78]));
    assert_eq!(pitches("1+3+5+10", "Dm"), Some(vec![50, 53, 57, 65]));
    assert_eq!(pitches("1+3+8", "Bb"), Some(vec![46, 50, 58]));
    assert_eq!(pitches("-:3", ""), Some(vec![]));
    for slip in ["H4", "D", "D4:0", "D4:x", "2", "0", "", "é"] {
        assert_eq!(pitches(slip, "Dm"), None, "{slip}");
    }
}

#[test]
fn every_part_fills_whole_bars_and_repeats_evenly_in_d_minor() {
    for score in PLACES.map(score) {
        let chords = score.chords();
        assert_eq!(chords.len(), score.chords.split_whitespace().count(), "a chord is misspelt");
        for part in score.calm.iter().chain(score.fight) {
            let mut steps = 0.0;
            for word in part.notes.split_whitespace() {
                if word == "|" {
                    assert_eq!(steps % score.steps_per_bar, 0.0, "a bar line at step {steps} of {}", part.notes);
                    continue;
                }
                let note = Note::parse(word).expect(word);
                for pitch in chords.iter().flat_map(|&chord| note.pitches(Some(chord))) {
                    assert!(D_MINOR.contains(&(pitch.expect(word) % 12)), "{word} is out of key");
                }
                steps += note.steps;
            }
            assert_eq!(chords.len() as f32 * score.steps_per_bar % steps, 0.0, "{}", part.notes);
        }
    }
}
