//! Writes what a player would hear to `target/sound/`, and prints its levels:
//! `cargo test --lib audition -- --ignored --nocapture`

use std::fs;
use std::path::Path;

use kira::Frame;
use web_time::Instant;

use super::measure::{decibels, loudest_db, mean_db, peak};
use super::rig::{CALM, FIGHT, PLACES, Rig, SAMPLE_RATE_HZ, clip, every_cue, library, stems};
use crate::sound::library::{ClipId, Library, agenda};
use crate::sound::{Cue, Mood};

/// The music is recorded once round, and this far over its seam.
const OVERLAP_SECONDS: f32 = 4.0;

#[test]
#[ignore = "writes WAV files to listen to"]
fn audition() {
    println!("| Sound | Seconds | Peak | Loudest 0.1 s | Mean |\n|---|---|---|---|---|");
    for cue in every_cue() {
        let seconds = clip(ClipId::Cue(cue)).seconds();
        publish(&format!("{cue:?}"), &Rig::cues_only().record_cue(cue, seconds));
    }
    publish("Wind", &Rig::with(library(|entry| entry == ClipId::Wind)).record(20.0, CALM));
    for place in PLACES {
        publish(&format!("{place:?}Calm"), &record_music(Mood { place, ..CALM }));
        publish(&format!("{place:?}Fight"), &record_music(Mood { place, ..FIGHT }));
    }
    publish("Muffled", &record_music(Mood { muffled: true, ..CALM }));
    publish("Room", &record_room());
    publish("WorstCase", &Rig::playing(FIGHT).record_worst_case(5.0));
}

#[test]
#[ignore = "times the synthesis"]
fn loading_times() {
    for place in PLACES {
        let [calm, fight] = stems(place);
        let last_cue = if agenda(place).contains(&ClipId::Cue(Cue::Blink)) { Cue::Blink } else { Cue::Soul };
        let mut awaited = vec![ClipId::Cue(Cue::HeroDeath), ClipId::Cue(last_cue), calm, fight];
        let (mut library, began) = (Library::new(), Instant::now());
        library.enter(place);
        while !library.is_complete() {
            library.step();
            for entry in awaited.extract_if(.., |entry| library.clip(*entry).is_some()) {
                println!("{place:?}: {entry:?} after {:.2} s", began.elapsed().as_secs_f32());
            }
        }
    }
}

fn record_music(mood: Mood) -> Vec<Frame> {
    Rig::playing(mood).record(clip(ClipId::Calm(mood.place)).seconds() + OVERLAP_SECONDS, mood)
}

/// A room as it might be played. Each step is the cues of one tick and the seconds until the next.
fn record_room() -> Vec<Frame> {
    use Cue::*;
    let walk: &[(&[Cue], f32)] = &[(&[Footstep], 0.3), (&[Footstep], 0.3), (&[Footstep], 0.3), (&[Footstep], 0.3)];
    let blows: &[(&[Cue], f32)] = &[
        (&[Swing], 0.64),
        (&[Swing, Hit, Hit], 0.4),
        (&[EnemySwing], 0.24),
        (&[Swing, Crit, Hit, EnemyDeath], 0.4),
        (&[EnemySwing, Wound], 0.24),
        (&[Swing, HeavyHit, EnemyDeath], 0.4),
        (&[Orb], 0.12),
        (&[Orb], 0.12),
        (&[Orb], 0.3),
    ];
    let menu: &[(&[Cue], f32)] = &[(&[Chest], 1.5), (&[MenuMove], 0.4), (&[MenuMove], 0.6), (&[Boon], 2.0)];
    let scenes = [
        (FIGHT, [&[(&[RoomStart][..], 1.0)], walk, blows, blows, &[(&[Level], 0.5)], blows].concat()),
        (CALM, [&[(&[Cleared][..], 2.0)], walk].concat()),
        (Mood { muffled: true, ..CALM }, menu.to_vec()),
    ];
    let mut rig = Rig::playing(CALM);
    let mut frames = Vec::new();
    for (mood, steps) in scenes {
        for (cues, seconds) in steps {
            cues.iter().for_each(|&cue| rig.mixer.play(cue, 0.0));
            frames.extend(rig.record(seconds, mood));
        }
    }
    frames
}

fn publish(name: &str, frames: &[Frame]) {
    let seconds = frames.len() as f32 / SAMPLE_RATE_HZ;
    let (peak_db, loudest_db) = (decibels(peak(frames)), loudest_db(frames, SAMPLE_RATE_HZ));
    println!("| {name} | {seconds:.1} | {peak_db:.1} | {loudest_db:.1} | {:.1} |", mean_db(frames));
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/sound");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(format!("{name}.wav")), wav(frames)).unwrap();
}

/// 16-bit stereo PCM.
fn wav(frames: &[Frame]) -> Vec<u8> {
    let (rate_hz, data_bytes) = (SAMPLE_RATE_HZ as u32, 4 * frames.len() as u32);
    let mut bytes = [b"RIFF".as_slice(), &(36 + data_bytes).to_le_bytes(), b"WAVEfmt ", &16_u32.to_le_bytes()].concat();
    let (pcm, channels, frame_bytes, sample_bits) = (1_u16, 2, 4_u16, 16);
    bytes.extend([pcm, channels].map(u16::to_le_bytes).concat());
    bytes.extend([rate_hz, 4 * rate_hz].map(u32::to_le_bytes).concat());
    bytes.extend([frame_bytes, sample_bits].map(u16::to_le_bytes).concat());
    bytes.extend([*b"data", data_bytes.to_le_bytes()].concat());
    let samples = frames.iter().flat_map(|frame| [frame.left, frame.right]);
    bytes.extend(samples.flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()));
    bytes
}
