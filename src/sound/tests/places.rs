//! The places' music, set side by side.

use kira::Frame;

use super::measure::{lookalikes, mean_db, peak, spectrum_db};
use super::rig::{CALM, PLACES, Rig, clip, stems};
use crate::sound::Mood;
use crate::sound::play::limiter::CEILING;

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
fn no_two_stems_share_a_spectrum() {
    let spectrum = |entry| {
        let clip = clip(entry);
        let opening: Vec<Frame> = (0..100_000).map(|index| clip.frame_at(index.into())).collect();
        (entry, spectrum_db(&opening, clip.sample_rate_hz()))
    };
    let spectra: Vec<_> = PLACES.into_iter().flat_map(stems).map(spectrum).collect();
    assert_eq!(lookalikes(&spectra), [""; 0]);
}
