//! The order in which clips are synthesised.

use super::rig::{DESCENT, PLACES, every_cue, every_loop, library, stems};
use crate::sound::library::{ClipId, Library, agenda};
use crate::sound::repertoire::{self, ARENA, BEYOND_THE_CHAMBER, COMMON, SORROW};
use crate::sound::{Cue, Place};

fn has_all(library: &Library, cues: &[Cue]) -> bool {
    cues.iter().all(|&cue| library.clip(ClipId::Cue(cue)).is_some())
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
    for place in [Place::Chamber, Place::Limbo, Place::Warren] {
        let cues = place.cues();
        let mut library = Library::new();
        library.enter(place);
        assert!(step_until(&mut library, |library| has_all(library, &cues)) > 1000);
        assert!(every_loop().all(|entry| library.clip(entry).is_none()), "{place:?}");
    }
}

#[test]
fn a_place_synthesises_only_the_cues_that_its_mode_plays() {
    for place in PLACES {
        let agenda = agenda(place);
        for cue in every_cue() {
            let own: &[&[Cue]] = match place {
                Place::Chamber => &[&ARENA],
                _ if DESCENT.contains(&place) => &[&BEYOND_THE_CHAMBER, &repertoire::DESCENT],
                _ => &[&ARENA, &BEYOND_THE_CHAMBER, &SORROW],
            };
            let is_wanted = COMMON.contains(&cue) || own.concat().contains(&cue);
            assert_eq!(agenda.contains(&ClipId::Cue(cue)), is_wanted, "{cue:?} in {place:?}");
        }
    }
}

#[test]
fn a_change_of_place_forgets_the_music_and_finishes_a_cue_that_was_half_rendered() {
    let mut library = library(|entry| entry != ClipId::Cue(Cue::Slam));
    library.enter(Place::Limbo);
    (0..5).for_each(|_| library.step());
    library.enter(Place::Anger);
    step_until(&mut library, |library| has_all(library, &SORROW));
    assert!(PLACES.into_iter().flat_map(stems).all(|entry| library.clip(entry).is_none()));
}
