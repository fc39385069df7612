//! The whole mix, driven through the `Mixer` and rendered by kira.

use std::sync::Arc;

use kira::Frame;
use kira::info::MockInfoBuilder;
use kira::sound::Sound;

use super::measure::{band_energy, loudest_db, mean_db, peak, strongest_pitch};
use super::rig::{CALM, FIGHT, Rig, SAMPLE_RATE_HZ, TICK_SECONDS, clip, every_cue, library, pull};
use crate::sound::library::{ClipId, Library};
use crate::sound::output::Feed;
use crate::sound::play::AudioEngine;
use crate::sound::play::limiter::CEILING;
use crate::sound::play::sampler::Sampler;
use crate::sound::play::voices::{MAX_VOICES, Voices};
use crate::sound::{Cue, Mood};

#[test]
fn every_cue_is_audible_and_finite() {
    for cue in every_cue() {
        let frames = Rig::cues_only().record_cue(cue, 0.6);
        assert!(mean_db(&frames).is_finite(), "{cue:?}");
        assert!(loudest_db(&frames, SAMPLE_RATE_HZ) > -42.0, "{cue:?}");
    }
}

#[test]
fn blows_stand_well_above_the_fight_music() {
    let music_db = mean_db(&Rig::playing(FIGHT).record(4.0, FIGHT));
    for cue in [Cue::Hit, Cue::HeavyHit, Cue::Crit, Cue::Wound, Cue::Slam, Cue::Blast, Cue::Trap] {
        assert!(loudest_db(&Rig::cues_only().record_cue(cue, 0.3), SAMPLE_RATE_HZ) > music_db + 4.0, "{cue:?}");
    }
}

#[test]
fn the_worst_case_reaches_the_limiter_and_never_clips() {
    let frames = Rig::playing(FIGHT).record_worst_case(3.0);
    assert!(mean_db(&frames).is_finite());
    assert!((peak(&frames) - CEILING).abs() < 0.001, "{}", peak(&frames));
}

#[test]
fn fifty_hits_on_one_tick_are_as_loud_as_one() {
    let mut crowd = Rig::cues_only();
    (0..49).for_each(|_| crowd.mixer.play(Cue::Hit, 0.0));
    assert_eq!(peak(&crowd.record_cue(Cue::Hit, 0.2)), peak(&Rig::cues_only().record_cue(Cue::Hit, 0.2)));
}

/// Starts the cues in turn, a little apart, and returns those that have not been cut off.
fn survivors(cues: &[Cue], gap_seconds: f32) -> Vec<Cue> {
    let mut voices = Voices::new();
    let mut started = Vec::new();
    for &cue in cues {
        started.extend(voices.start(cue, clip(ClipId::Cue(cue)), 0.0).map(|sampler| (cue, sampler)));
        voices.update(gap_seconds);
    }
    let info = MockInfoBuilder::new().build();
    started.iter_mut().for_each(|(_, sampler)| sampler.process(&mut [Frame::ZERO; 50], 0.001, &info));
    started.iter().filter(|(_, sampler)| !sampler.finished()).map(|(cue, _)| *cue).collect()
}

#[test]
fn voices_are_capped_for_each_cue_and_overall_and_stingers_are_spared() {
    assert_eq!(survivors(&[Cue::Hit; 8], 0.05).len(), Cue::Hit.rules().max_voices);
    let crowd = survivors(&every_cue().repeat(3), 0.003);
    assert_eq!(crowd.len(), MAX_VOICES);
    assert!(crowd.contains(&Cue::RoomStart));
}

#[test]
fn a_repeated_cue_varies_in_pitch() {
    let mut rig = Rig::cues_only();
    let mut pitch = || strongest_pitch(&rig.record_cue(Cue::Crit, 1.0)[9600..14_400], SAMPLE_RATE_HZ);
    let first = pitch();
    assert!((0..12).any(|_| pitch() != first));
}

#[test]
fn orbs_climb_the_scale_and_start_again_after_a_pause() {
    let mut rig = Rig::cues_only();
    let mut pitch = |seconds| strongest_pitch(&rig.record_cue(Cue::Orb, seconds)[..9600], SAMPLE_RATE_HZ);
    let climb: Vec<i32> = (0..11).map(|_| pitch(0.3)).collect();
    assert_eq!(climb, [74, 77, 79, 81, 84, 86, 89, 91, 93, 91, 93]);
    pitch(2.0);
    assert_eq!(pitch(0.3), 74);
}

#[test]
fn shards_climb_an_octave_above_the_orbs() {
    let mut rig = Rig::cues_only();
    let pitch = |_| strongest_pitch(&rig.record_cue(Cue::Shard, 0.3)[..9600], SAMPLE_RATE_HZ);
    assert_eq!([(); 4].map(pitch), [86, 89, 91, 93]);
}

#[test]
fn cues_that_come_all_the_time_are_gentle() {
    let loudest = |cue| loudest_db(&Rig::cues_only().record_cue(cue, 0.4), SAMPLE_RATE_HZ);
    for cue in [Cue::Telegraph, Cue::Voice, Cue::Miss, Cue::Door, Cue::Coin] {
        assert!(loudest(cue) < loudest(Cue::Hit) - 6.0, "{cue:?}");
    }
}

#[test]
fn a_cue_comes_from_the_side_that_it_is_panned_to() {
    let mut rig = Rig::cues_only();
    rig.mixer.play(Cue::Hit, 1.0);
    let frames = rig.record(0.2, CALM);
    let side_db = |side: fn(&Frame) -> f32| mean_db(&frames.iter().map(side).map(Frame::from_mono).collect::<Vec<_>>());
    assert!(side_db(|frame| frame.right) > side_db(|frame| frame.left) + 5.0);
}

#[test]
fn danger_swells_the_music_gradually_and_in_time() {
    let (mut calm, mut roused, mut fight) = (Rig::playing(CALM), Rig::playing(CALM), Rig::playing(FIGHT));
    assert!((mean_db(&roused.record(0.1, FIGHT)) - mean_db(&calm.record(0.1, CALM))).abs() < 1.0);
    calm.record(2.0, CALM);
    roused.record(2.0, FIGHT);
    fight.record(2.1, FIGHT);
    let swollen = roused.record(3.0, FIGHT);
    assert!(mean_db(&swollen) > mean_db(&calm.record(3.0, CALM)) + 3.0);
    let difference: Vec<Frame> = swollen.iter().zip(fight.record(3.0, FIGHT)).map(|(&a, b)| a - b).collect();
    assert!(peak(&difference) < 0.0001, "a layer that joins late is out of step");
}

#[test]
fn the_calm_starts_before_the_fight_is_synthesised_and_the_fight_joins_it_in_time() {
    let record = |first_library: Library| {
        let feed = Feed::default();
        let mut engine = AudioEngine::new(&feed).unwrap();
        [first_library, library(|_| true), library(|_| true)].map(|library| {
            engine.update(TICK_SECONDS, FIGHT, &library);
            pull(&feed, 96_000)
        })
    };
    let [calm_alone, _, joined] = record(library(|entry| !matches!(entry, ClipId::Fight(_))));
    let [_, _, together] = record(library(|_| true));
    assert!(mean_db(&calm_alone) > -40.0);
    assert_eq!(joined, together);
}

#[test]
fn the_music_plays_on_past_the_end_of_its_loop() {
    let calm = clip(ClipId::Calm(CALM.place));
    let mut sampler = Sampler::fading_in(1.0);
    sampler.add_stem(0.0, 0.0).load(Arc::clone(&calm));
    let info = MockInfoBuilder::new().build();
    sampler.process(&mut [Frame::ZERO; 3], f64::from(calm.seconds()), &info);
    let mut frames = [Frame::ZERO; 4800];
    sampler.process(&mut frames, 1.0 / 48_000.0, &info);
    assert!(!sampler.finished() && mean_db(&frames) > -25.0);
}

#[test]
fn muffling_takes_the_treble_from_the_music() {
    let treble = |mood| band_energy(&Rig::playing(mood).record(2.0, mood), SAMPLE_RATE_HZ, 4000.0, 4.0);
    assert!(treble(Mood { muffled: true, ..FIGHT }) < 0.1 * treble(FIGHT));
}

#[test]
fn the_music_ducks_under_a_stinger_and_comes_back() {
    let (mut ducked, mut plain, mut alone) = (Rig::playing(CALM), Rig::playing(CALM), Rig::cues_only());
    let (mixed, stinger) = (ducked.record_cue(Cue::Boon, 3.0), alone.record_cue(Cue::Boon, 3.0));
    let music: Vec<Frame> = mixed.iter().zip(stinger).map(|(&mixed, stinger)| mixed - stinger).collect();
    let plain = plain.record(3.0, CALM);
    let dip_db = |from: usize| mean_db(&plain[from..from + 24_000]) - mean_db(&music[from..from + 24_000]);
    assert!(dip_db(20_000) > 4.0 && dip_db(110_000).abs() < 0.1);
}

#[test]
fn cues_played_while_hidden_are_dropped() {
    let mut rig = Rig::cues_only();
    rig.mixer.set_hidden(true);
    rig.mixer.play(Cue::Crit, 0.0);
    rig.mixer.set_hidden(false);
    assert_eq!(peak(&rig.record(0.1, CALM)), 0.0);
    assert!(peak(&rig.record_cue(Cue::Crit, 0.1)) > 0.1);
}

#[test]
fn numbers_that_are_not_numbers_do_no_harm() {
    let mut rig = Rig::playing(CALM);
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        rig.mixer.play(Cue::Hit, bad);
        rig.mixer.update(bad, Mood { danger: bad, ..CALM });
        assert!(mean_db(&rig.record(0.1, Mood { danger: bad, ..CALM })) > -50.0);
    }
}

#[test]
fn a_new_mixer_is_silent_until_its_updates_have_synthesised_a_cue() {
    let mut rig = Rig::with(Library::new());
    assert_eq!(peak(&rig.record_cue(Cue::RoomStart, TICK_SECONDS)), 0.0);
    assert!((0..10_000).any(|_| peak(&rig.record_cue(Cue::RoomStart, TICK_SECONDS)) > 0.1));
}

#[test]
fn each_volume_turns_down_its_own_part_and_zero_is_silence() {
    let peak = |frames: Vec<kira::Frame>| frames.iter().map(|frame| frame.left.abs()).fold(0.0, f32::max);
    let heard = |music: f32, effects: f32| {
        let mut rig = Rig::unplugged();
        rig.mixer.set_volumes(music, effects);
        rig.record(2.0, FIGHT);
        let backdrop = peak(rig.record(1.0, FIGHT));
        let mut rig = Rig::cues_only();
        rig.mixer.set_volumes(music, effects);
        [backdrop, peak(rig.record_cue(Cue::Hit, 0.3))]
    };
    let (full, half_music, half_effects) = (heard(1.0, 1.0), heard(0.5, 1.0), heard(1.0, 0.5));
    assert!((half_music[0] / full[0] - 0.25).abs() < 0.03 && half_music[1] == full[1]);
    assert!((half_effects[1] / full[1] - 0.25).abs() < 0.03 && half_effects[0] == full[0]);
    assert_eq!(heard(0.0, 0.0), [0.0; 2]);
}
