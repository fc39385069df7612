use glam::Vec2;
use proptest::prelude::*;

use super::*;
use crate::sim::chamber::Chamber;
use crate::sim::{Rng, Skill, Stream, play_out};

pub fn recorded(seed: u64, skill: Skill, ticks: u32) -> (Replay, Chamber) {
    let mut replay = Replay::begin(Chamber::newest(), seed, &());
    let run = play_out::<_, ()>(Chamber::new(seed), skill, ticks, |run, input| {
        input.into_iter().for_each(|input| replay.note(input, run));
        Ok(())
    });
    let run = run.unwrap();
    (replay.sealed(&run), run)
}

fn verify(bytes: &[u8]) -> Result<u64, Fault> {
    Replay::read(bytes)?.play_out(|_, _| {}).map(|run: Chamber| run.hash())
}

fn refusal(replay: &Replay) -> String {
    verify(&replay.to_bytes()).unwrap_err().to_string()
}

#[test]
fn a_file_and_a_link_both_play_out_to_the_same_end() {
    for (seed, skill) in [(1, Skill::Idle), (2, Skill::Novice), (3, Skill::Skilled)] {
        let (replay, run) = recorded(seed, skill, 30_000);
        let link = format!("https://example.org/delve/{}", link::fragment(&replay));
        let wrapped: Vec<u8> = link.as_bytes().chunks(76).collect::<Vec<_>>().join(&b"\r\n"[..]);
        for bytes in [
            replay.to_bytes(),
            link.clone().into(),
            wrapped,
            format!("<{link}>, look").into(),
            format!("{link} see you").into(),
        ] {
            assert_eq!(verify(&bytes), Ok(run.hash()));
        }
    }
}

/// Busier than people are: it turns six times a second and mashes the attack seven times, with no rhythm to either.
fn frantic_keyboard(seed: u64) -> impl FnMut() -> Input {
    let (mut rng, mut way, mut attack, mut waits) = (Rng::new(seed, Stream::Bot, [0; 2]), 0, false, [0, 0]);
    move || {
        if waits[0] == 0 {
            way = (way + [1, 7, 1, 7, 1, 7, 2, 6, 4][rng.below(9) as usize]) % 8;
            waits[0] = 2 + rng.below(16) + rng.below(16);
        }
        if waits[1] == 0 {
            (attack, waits[1]) = (!attack, 4 + rng.below(7));
        }
        waits = waits.map(|wait| wait - 1);
        let keys = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)][way];
        Input { attack, ..Input::moving(Vec2::new(keys.0 as f32, keys.1 as f32)) }
    }
}

#[test]
fn five_minutes_of_keyboard_play_fit_in_4000_characters() {
    for seed in 0..5 {
        let (mut run, mut replay, mut keys) =
            (Chamber::new(seed), Replay::begin(Chamber::newest(), seed, &()), frantic_keyboard(seed));
        run.arena.hero.stats.max_hp = 1e6;
        run.arena.hero.hp = 1e6;
        while run.ticks() < 30_000 {
            let input = if run.is_waiting() { Input::choosing(1) } else { run.simplify(keys()) };
            run.step(input);
            replay.note(input, &run);
        }
        let lengths = [replay, recorded(seed, Skill::Skilled, 30_000).0].map(|replay| link::fragment(&replay).len());
        println!("frantic keys and the skilled bot: {lengths:?}");
        assert!(lengths.iter().all(|length| *length + 100 < 4000), "{lengths:?}");
    }
}

#[test]
fn a_simplified_input_swings_on_the_very_same_ticks() {
    let mut rng = Rng::new(1, Stream::Bot, [0; 2]);
    let [mut raw, mut simple] = [(); 2].map(|()| crate::sim::chamber::tests::staged(&[Vec2::new(0.0, -11.0)]));
    let (mut input, mut changed) = (Input::default(), 0);
    for _ in 0..200_000 {
        input.attack ^= rng.chance(if input.attack { 0.2 } else { 0.03 });
        changed += u32::from(simple.simplify(input) != input);
        raw.step(input);
        simple.step(simple.simplify(input));
        assert_eq!(raw.is_at("swing"), simple.is_at("swing"));
    }
    assert!(changed > 10_000);
}

#[test]
fn every_changed_byte_and_every_cut_is_refused() {
    let replay = recorded(1, Skill::Novice, 1500).0;
    let (bytes, link) = (replay.to_bytes(), link::fragment(&replay));
    for at in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[at] ^= 4;
        assert!(verify(&changed).is_err());
        assert_eq!(verify(&bytes[..at]), Err(Fault::CutShort));
    }
    (8..link.len()).for_each(|at| assert_eq!(verify(&link.as_bytes()[..at]), Err(Fault::CutShort), "at {at}"));
    assert_eq!(verify(&[bytes, vec![0]].concat()), Err(Fault::Changed));
}

#[test]
fn a_forgery_with_a_good_checksum_is_refused_with_its_cause() {
    let honest = recorded(1, Skill::Skilled, 4500).0;
    let forged = |forge: fn(&mut Replay)| {
        let mut replay = honest.clone();
        forge(&mut replay);
        refusal(&replay)
    };
    assert!(forged(|replay| replay.header.seed = 2).ends_with("another way by step 1000"));
    assert!(forged(|replay| replay.header.end_hash[7] ^= 1).ends_with("by step 4500"));
    assert!(forged(|replay| replay.tape.truncate(4499)).ends_with("by step 4499"));
    assert!(forged(|replay| replay.tape.truncate(10)).contains("hashes do not span"));
    assert!(
        forged(|replay| replay.header.rules = 2).contains("newer version of the game (rules 2, and this one knows 1)")
    );
    assert!(forged(|replay| replay.header.start = vec![1]).contains("damaged"));
    assert!(forged(|replay| replay.tape.hold(Input::default(), MAX_STEPS)).contains("limit of 6 hours"));

    let (mut dead, _) = recorded(1, Skill::Idle, 30_000);
    dead.tape.push(Input::default());
    assert!(refusal(&dead).contains("does not play out"));
}

#[test]
fn a_small_file_that_unpacks_to_a_huge_one_is_refused_without_unpacking_it() {
    let bomb = miniz_oxide::deflate::compress_to_vec(&vec![0; 40 << 20], 1);
    let header = Replay::begin(Chamber::newest(), 1, &()).header;
    for (claimed, cause) in [(40 << 20, "limit of 16 MB when unpacked"), (100, "inputs cannot be read")] {
        let lanes: lanes::Packed = vec![[(claimed, bomb.clone()), (0, Vec::new())]];
        let bytes = format::REPLAY.wrap(&format::encode(&(&header, 9u32, lanes)));
        crate::corrupt::assert_frugal(|| assert!(verify(&bytes).unwrap_err().to_string().contains(cause)));
    }
    let many_lanes = format::REPLAY.wrap(&format::encode(&(&header, 9u32, vec![[0u8; 4]; 500_000])));
    crate::corrupt::assert_frugal(|| assert!(verify(&many_lanes).unwrap_err().to_string().contains("input lanes")));
    assert!(verify(&format::REPLAY.wrap(&vec![0; 9 << 20])).unwrap_err().to_string().contains("limit of 8 MB"));
}

#[test]
fn a_recording_past_the_limit_ends_there_and_still_verifies() {
    let (mut replay, mut run) = recorded(1, Skill::Skilled, 0);
    let mut bot = <<Chamber as Run>::Bot as crate::sim::Bot<_>>::new(Skill::Skilled, 1);
    while run.ticks() < MAX_STEPS + 10 {
        let input = if run.is_waiting() { Input::default() } else { crate::sim::Bot::input(&mut bot, &run) };
        run.step(input);
        replay.note(input, &run);
    }
    let replay = Replay::from_bytes(&replay.sealed(&run).to_bytes()).unwrap();
    assert_eq!(replay.play_out::<Chamber>(|_, _| {}).unwrap().ticks(), MAX_STEPS);
}

#[test]
fn seeking_either_way_lands_on_the_state_that_playing_reaches() {
    let replay = recorded(4, Skill::Skilled, 5000).0;
    let mut hashes = Vec::new();
    replay.play_out(|_, run: &Chamber| hashes.push(run.hash())).unwrap();
    let mut verifier = Verifier::<Chamber>::new(&replay).unwrap();
    let mut keyframes = Keyframes::starting(&verifier.run);
    while !verifier.advance(&replay, 333, |step, run| keyframes.note(step, run)).unwrap() {}
    let mut playback = Playback::new(replay, keyframes);
    for step in [4999, 0, 500, 499, 3217, 1, 5000, 9999] {
        assert_eq!(playback.seek(step).hash(), hashes[step.min(5000) as usize]);
    }
}

proptest! {
    #![proptest_config(crate::corrupt::seeded(1500))]

    #[test]
    fn any_tape_packs_and_unpacks_to_itself(holds in prop::collection::vec((any::<[u16; Input::LANES]>(), 0..700u32, 0..4u16), 0..60)) {
        let mut tape = Tape::default();
        for (lanes, steps, coarseness) in holds {
            tape.hold(Input::from_lanes(lanes.map(|lane| lane >> (5 * coarseness))), steps);
        }
        prop_assert_eq!(lanes::unpack(&lanes::pack(&tape), tape.steps()), Ok(tape));
    }

    #[test]
    fn damage_under_a_good_checksum_never_panics_or_takes_much_memory(corruption in crate::corrupt::any()) {
        static FILE: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| recorded(1, Skill::Novice, 1200).0.to_bytes());
        let bytes = corruption.within(format::REPLAY, &FILE);
        crate::corrupt::assert_frugal(|| _ = verify(&bytes));
        let link = corruption.apply(link::fragment(&Replay::from_bytes(&FILE).unwrap()).as_bytes());
        crate::corrupt::assert_frugal(|| _ = verify(&link));
    }
}
