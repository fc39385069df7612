//! The places' music, set side by side.

use kira::Frame;

use super::measure::{lookalikes, mean_db, peak, spectrum_db};
use super::rig::{CALM, DESCENT, PLACES, Rig, clip, frames_of, stems};
use crate::sound::library::ClipId;
use crate::sound::play::limiter::CEILING;
use crate::sound::{Mood, Place};

#[test]
fn every_place_is_about_as_loud_as_the_chamber_and_swells_in_a_fight_without_reaching_the_limiter() {
    let levels = PLACES.map(|place| {
        [0.0, 1.0].map(|danger| {
            let mood = Mood { place, danger, ..CALM };
            let frames = Rig::playing(mood).record(3.0, mood);
            assert!(peak(&frames) < 0.5 * CEILING, "{place:?}");
            mean_db(&frames)
        })
    });
    let [chamber_calm, chamber_fight] = levels[0];
    for (place, [calm, fight]) in PLACES.into_iter().zip(levels) {
        assert!((calm - chamber_calm).abs() < 4.0, "{place:?} is at {calm} dB when calm");
        assert!((fight - chamber_fight).abs() < 3.0, "{place:?} is at {fight} dB in a fight");
        assert!(fight > calm + 2.0, "{place:?} swells from {calm} to {fight} dB");
    }
}

#[test]
fn the_descents_calms_last_over_a_minute_and_are_quieter_than_the_chambers() {
    let level_db = |place| mean_db(&frames_of(&clip(ClipId::Calm(place))));
    let chamber_db = level_db(Place::Chamber);
    for place in DESCENT {
        assert!(clip(ClipId::Calm(place)).seconds() > 60.0, "{place:?}");
        assert!(level_db(place) < chamber_db, "{place:?}");
    }
}

#[test]
fn no_two_stems_share_a_spectrum() {
    let spectrum = |entry| {
        let clip = clip(entry);
        let opening: Vec<Frame> = (0..100_000).map(|index| clip.frame_at(index.into())).collect();
        (entry, spectrum_db(&opening, clip.sample_rate_hz()))
    };
    let spectra: Vec<_> = PLACES.into_iter().flat_map(stems).map(spectrum).collect();
    assert_eq!(lookalikes(&spectra), [""; 0]);
}
