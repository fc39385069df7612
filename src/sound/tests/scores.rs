//! The written music. A slip in the notation would otherwise be only a missing or misplaced note.

use std::collections::BTreeSet;

use super::rig::PLACES;
use crate::sound::Place;
use crate::sound::compose::notation::{Chord, Note};
use crate::sound::compose::scores::score;

/// In semitones above D.
fn mode(place: Place) -> [i32; 7] {
    match place {
        Place::Chamber => [0, 2, 3, 5, 7, 8, 10],
        Place::Limbo => [0, 2, 3, 5, 7, 9, 10],
        Place::Denial => [0, 2, 3, 5, 7, 9, 11],
        Place::Anger => [0, 1, 3, 5, 7, 8, 10],
        Place::Bargaining => [0, 2, 3, 6, 7, 9, 10],
        Place::Depression => [0, 2, 3, 5, 7, 8, 11],
        Place::Warren => [0, 1, 3, 5, 7, 9, 10],
        Place::Ruins => [0, 2, 3, 6, 7, 8, 10],
        Place::Crypt => [0, 1, 3, 5, 7, 8, 11],
        Place::Depths => [0, 2, 3, 6, 7, 9, 11],
        Place::Void => [0, 1, 3, 6, 7, 8, 11],
    }
}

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
fn every_part_fills_whole_bars_and_repeats_evenly_in_its_mode() {
    for place in PLACES {
        let (score, mut heard) = (score(place), BTreeSet::new());
        let chords = score.chords();
        assert_eq!(chords.len(), score.chords.split_whitespace().count(), "a chord is misspelt");
        let calm = score.calm.iter().map(|part| (part, score.calm_rounds));
        for (part, rounds) in calm.chain(score.fight.iter().map(|part| (part, 1))) {
            let mut steps = 0.0;
            for word in part.notes.split_whitespace() {
                if word == "|" {
                    assert_eq!(steps % score.steps_per_bar, 0.0, "a bar line at step {steps} of {}", part.notes);
                    continue;
                }
                let note = Note::parse(word).expect(word);
                for pitch in chords.iter().flat_map(|&chord| note.pitches(Some(chord))) {
                    let above_d = (pitch.expect(word) - 2) % 12;
                    assert!(mode(place).contains(&above_d), "{word} is out of key in {place:?}");
                    heard.insert(above_d);
                }
                steps += note.steps;
            }
            assert_eq!((rounds * chords.len()) as f32 * score.steps_per_bar % steps, 0.0, "{}", part.notes);
        }
        assert_eq!(heard, mode(place).into(), "{place:?} leaves out part of its mode");
    }
}

#[test]
fn every_place_has_its_own_mode_and_pace_and_opens_on_the_stingers_chord() {
    for (index, place) in PLACES.into_iter().enumerate() {
        assert!(score(place).chords.starts_with("Dm "), "{place:?}");
        for &other in &PLACES[..index] {
            assert_ne!(mode(place), mode(other));
            assert_ne!(score(place).step_seconds, score(other).step_seconds);
        }
    }
}

/// The work is one voice for each second of each layer, and the reverb for each second of the loop.
#[test]
fn no_score_is_dearer_to_synthesise_than_the_chambers() {
    let work = |place| {
        let recipes = [score(place).calm_recipe(), score(place).fight_recipe()];
        let loops: f32 = recipes.iter().filter_map(|recipe| recipe.loop_seconds).sum();
        let [calm, fight] = recipes.map(|recipe| recipe.layers.map(|layer| layer.envelope.seconds()).sum::<f32>());
        [calm, fight, loops]
    };
    for place in PLACES {
        for (ours, chambers) in work(place).into_iter().zip(work(Place::Chamber)) {
            assert!(ours <= chambers, "{place:?} takes {ours} s, against {chambers} s");
        }
    }
}
