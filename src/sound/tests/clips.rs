//! The synthesised clips, one at a time.

use kira::Frame;

use super::measure::{band_energy, lookalikes, loudest_db, mean_db, peak, spectrum_db, strongest_pitch};
use super::rig::{PLACES, clip, every_cue, every_loop, frames_of, library, stems};
use crate::sound::compose::scores::score;
use crate::sound::cue::Pitch;
use crate::sound::library::{ClipId, agenda};
use crate::sound::synth::{Layer, Recipe, Render};
use crate::sound::{Cue, Place};

fn every_entry() -> impl Iterator<Item = ClipId> {
    every_cue().into_iter().map(ClipId::Cue).chain(every_loop())
}

fn cue_spectrum_db(cue: Cue) -> Vec<f32> {
    let clip = clip(ClipId::Cue(cue));
    spectrum_db(&frames_of(&clip), clip.sample_rate_hz())
}

fn render(layer: Layer, loop_seconds: Option<f32>) -> Vec<Frame> {
    let recipe = Recipe {
        layers: Box::new([layer].into_iter()),
        sample_rate_hz: 22_050.0,
        reverb_seconds: 0.1,
        reverb_gain: 0.0,
        loop_seconds,
    };
    let mut render = Render::new(recipe);
    while !render.is_done() {
        render.step();
    }
    frames_of(&render.into_clip())
}

#[test]
fn every_clip_uses_its_bits_without_overflowing_them() {
    for entry in every_entry() {
        let used = clip(entry).range_used();
        assert!((0.08..0.95).contains(&used), "{entry:?} uses {used}");
    }
}

#[test]
fn every_cue_starts_and_ends_on_silence_and_is_not_cut_short() {
    for cue in every_cue() {
        let frames = frames_of(&clip(ClipId::Cue(cue)));
        assert!(peak(&frames[..1]) < 0.001 && peak(&frames[frames.len() - 8..]) < 0.001, "{cue:?} clicks");
        assert!(mean_db(&frames[frames.len() - 2000..]) < -50.0, "{cue:?} is cut short");
    }
}

#[test]
fn blows_peak_within_a_fiftieth_of_a_second() {
    for cue in [Cue::Hit, Cue::HeavyHit, Cue::Crit, Cue::Wound, Cue::Slam, Cue::Blast, Cue::Block] {
        let clip = clip(ClipId::Cue(cue));
        assert!(peak(&frames_of(&clip)[..(0.02 * clip.sample_rate_hz()) as usize]) > 0.8, "{cue:?} is late");
    }
}

#[test]
fn no_two_cues_share_a_spectrum() {
    let spectra: Vec<_> = every_cue().into_iter().map(|cue| (cue, cue_spectrum_db(cue))).collect();
    assert_eq!(lookalikes(&spectra), [""; 0]);
}

#[test]
fn a_heavy_hit_is_deeper_and_fuller_than_a_hit_and_a_crit_is_brighter() {
    let [hit, heavy, crit] = [Cue::Hit, Cue::HeavyHit, Cue::Crit].map(|cue| frames_of(&clip(ClipId::Cue(cue))));
    let rate_hz = clip(ClipId::Cue(Cue::Hit)).sample_rate_hz();
    assert!(band_energy(&heavy, rate_hz, 55.0, 2.0) > 4.0 * band_energy(&hit, rate_hz, 55.0, 2.0));
    assert!(loudest_db(&heavy, rate_hz) > loudest_db(&hit, rate_hz));
    assert!(band_energy(&crit, rate_hz, 5000.0, 1.0) > 2.0 * band_energy(&hit, rate_hz, 5000.0, 1.0));
}

#[test]
fn stingers_centre_on_the_tonic_chord() {
    for cue in every_cue().into_iter().filter(|cue| cue.rules().pitch == Pitch::Stinger) {
        let clip = clip(ClipId::Cue(cue));
        let pitch = strongest_pitch(&frames_of(&clip), clip.sample_rate_hz());
        assert!([2, 5, 9].contains(&(pitch % 12)), "{cue:?} centres on MIDI note {pitch}");
    }
}

#[test]
fn a_high_string_is_in_tune() {
    let frames = render(Layer::string(1000.0).decay(1.0), None);
    let energy = |hz| band_energy(&frames, 22_050.0, hz, 300.0);
    assert!(energy(1000.0) > energy(997.0) && energy(1000.0) > energy(1003.0));
}

#[test]
fn a_note_that_rings_past_the_end_of_a_loop_goes_on_at_its_start() {
    let note = Layer::sine(100.0).hold(0.4).delay(0.8);
    let (whole, looped) = (render(note, None), render(note, Some(1.0)));
    assert_eq!(looped.len(), 22_050);
    assert_eq!(looped[..2000], whole[22_050..24_050]);
}

#[test]
fn loops_have_no_step_and_no_hole_at_the_seam() {
    for entry in every_loop() {
        let clip = clip(entry);
        let around = |offset: i32| clip.frame_at(clip.frame_count() as f64 + f64::from(offset));
        let bend = |offset: i32| peak(&[around(offset - 1) - around(offset) * 2.0 + around(offset + 1)]);
        let usual_bend = (-200..-2).map(bend).fold(0.0, f32::max);
        assert!(bend(-1).max(bend(0)) <= 1.5 * usual_bend, "{entry:?} clicks");
        let level_db = |offsets: std::ops::Range<i32>| mean_db(&offsets.map(around).collect::<Vec<_>>());
        assert!(level_db(0..200) > level_db(-1000..0) - 6.0, "{entry:?} drops out");
    }
}

#[test]
fn the_calm_lasts_a_whole_number_of_the_fights_loops() {
    for place in PLACES {
        let [calm, fight] = stems(place).map(|entry| clip(entry).frame_count());
        assert_eq!(calm, score(place).calm_rounds * fight, "{place:?}");
    }
}

#[test]
fn the_clips_fit_in_sixteen_megabytes() {
    for place in PLACES {
        // What it plays, and whatever else is left of every cue on entering it from the Sorrow.
        let (mut kept, wanted) = (library(|entry| matches!(entry, ClipId::Cue(_))), agenda(place));
        kept.enter(Place::Limbo);
        kept.enter(place);
        let held = every_entry().filter(|entry| wanted.contains(entry) || kept.clip(*entry).is_some());
        let bytes: usize = held.map(|entry| clip(entry).frame_count() * size_of::<[i16; 2]>()).sum();
        assert!(bytes < 16_000_000, "{bytes} bytes in {place:?}");
    }
}
