//! The order in which clips are synthesised.

use super::rig::{PLACES, every_cue, every_loop, library, stems};
use crate::sound::library::{Entry, Library, agenda};
use crate::sound::{Cue, Place};

fn has_all(library: &Library, cues: &[Cue]) -> bool {
    cues.iter().all(|&cue| library.clip(Entry::Cue(cue)).is_some())
}

/// Returns how many steps it took.
fn step_until(library: &mut Library, is_ready: impl Fn(&Library) -> bool) -> usize {
    let mut steps = 0;
    while !is_ready(library) {
        assert!(!library.is_complete(), "it was never queued");
        library.step();
        steps += 1;
    }
    steps
}

#[test]
fn a_places_cues_are_synthesised_before_its_loops_and_in_many_small_steps() {
    for (place, cues) in [(Place::Chamber, Cue::COMMON.to_vec()), (Place::Limbo, every_cue())] {
        let mut library = Library::new();
        library.enter(place);
        assert!(step_until(&mut library, |library| has_all(library, &cues)) > 1000);
        assert!(every_loop().all(|entry| library.clip(entry).is_none()), "{place:?}");
    }
}

#[test]
fn the_chambers_wind_and_music_wait_for_none_of_the_sorrows_cues() {
    assert!(agenda(Place::Chamber).ends_with(&Cue::SORROW.map(Entry::Cue)));
}

#[test]
fn a_change_of_place_forgets_the_music_and_finishes_a_cue_that_was_half_rendered() {
    let mut library = library(|entry| entry != Entry::Cue(Cue::Slam));
    library.enter(Place::Limbo);
    (0..5).for_each(|_| library.step());
    library.enter(Place::Anger);
    step_until(&mut library, |library| has_all(library, &Cue::SORROW));
    assert!(PLACES.into_iter().flat_map(stems).all(|entry| library.clip(entry).is_none()));
}
