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

/// A replay whose link has both of base64's signs.
fn linked() -> (Replay, String) {
    let replay = recorded(1, Skill::Skilled, 3000).0;
    let link = format!("https://example.org/delve/{}", link::fragment(&replay));
    assert!(link.contains('_') && link.contains('-'));
    (replay, link)
}

fn percent_encoded(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    Vec::from_iter(text.chars()).chunks(width).map(String::from_iter).collect::<Vec<_>>().join(between)
}

#[test]
fn a_link_survives_mail_and_chat() {
    let (replay, link) = linked();
    let wrapper = |link: &str| format!("https://safe.example/?url={}&data=05%7C02&reserved=0", percent_encoded(link));
    let mut texts = vec![
        percent_encoded(&link),
        percent_encoded(&percent_encoded(&link)),
        link.replace('#', "%23").replace('=', "%3d"),
        wrapper(&link),
        wrapper(&wrapper(&wrapped(&link, 70, "\r\n> \u{200b}"))),
        wrapper(&wrapped(&link, 70, " ")).replace("%20", "+"),
        format!("https://defence.example/v3/__{}__;Iw!!x$", link.replace('#', "*")),
        link.replace('_', "\\_").replace('-', "\\-").replace('#', "\\#"),
        link.replace('-', "\u{2011}"),
        link.replace("https://example.org/delve/#replay", "HTTPS://EXAMPLE.ORG/DELVE/#REPLAY"),
        format!("On Friday, Zoë wrote:\n> > 100% worth it: {}\n> > See you", wrapped(&link, 60, "\n> > ")),
        format!("[{}…]({link})", &link[..60]),
        format!("<{link}|my run>"),
        wrapped(&link.replace('=', "=3D"), 41, "=\r\n"),
        link.split_once('=').unwrap().1.into(),
    ];
    for between in ["\n", "\r\n> ", " ", "\u{a0}", "\u{ad}", "\u{200b}", "\u{200d}", "\u{2060}", "\u{feff}"] {
        texts.extend([&link, &wrapper(&wrapper(&link))].map(|link| wrapped(link, 1, between)));
    }
    for text in texts {
        assert!(link::is_link(&text), "{text}");
        assert_eq!(Replay::read(text.as_bytes()).as_ref(), Ok(&replay), "{text}");
    }
    let utf16 = || format!("\u{feff}{}", wrapped(&link, 50, "\u{200b}")).encode_utf16().collect::<Vec<_>>().into_iter();
    for file in [
        utf16().flat_map(u16::to_le_bytes).collect(),
        utf16().flat_map(u16::to_be_bytes).collect(),
        [b"Zo\xeb, in Latin-1: ", link.as_bytes()].concat(),
    ] {
        assert_eq!(Replay::read(&file).as_ref(), Ok(&replay));
    }
}

#[test]
fn a_link_that_cannot_be_read_gets_its_true_cause() {
    let link = linked().1;
    let (middle, cut) = (link.len() / 2, &link[..link.len() - 30]);
    let other = if &link[middle..=middle] == "A" { "B" } else { "A" };
    for (text, cause) in [
        (link.to_lowercase(), "letter case"),
        (percent_encoded(&link).to_uppercase(), "letter case"),
        (percent_encoded(cut), "cut short"),
        (format!("{cut} have a look at this one and tell me what you make of the third room"), "cut short"),
        (format!("{}…{}", &link[..middle], &link[middle + 1..]), "cut short"),
        (format!("{}{other}{}", &link[..middle], &link[middle + 1..]), "checksum"),
        ("https://example.org/delve/".into(), "#replay= is missing"),
        (link[middle..].into(), "#replay= is missing"),
        ("https://example.org/#Replay=hello".into(), "not a replay"),
    ] {
        assert!(link::resembles(&text), "{text}");
        let why = Replay::read(text.as_bytes()).unwrap_err().to_string();
        assert!(why.contains(cause) && why.len() < 140, "{why}: {text}");
    }
    for text in ["", "run.delve", "#replays", "runs/100%/My Best Run 2026-12-25.delve", &"dear diary\n".repeat(99)] {
        assert!(!link::resembles(text), "{text}");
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

/// Unpacks it in two goes, as the server would.
fn repacked(tape: &Tape) -> Result<Tape, Fault> {
    let (mut lanes, mut unpacked) = (lanes::Unpacker::new(lanes::pack(tape))?, Tape::default());
    lanes.extend(&mut unpacked, tape.steps() / 3)?;
    lanes.finish(&mut unpacked, tape.steps()).map(|()| unpacked)
}

#[test]
fn a_column_of_any_length_is_inflated_whole_and_must_be_as_long_as_it_claims() {
    // Round the sizes of a chunk and of deflate's window.
    for steps in [1, 4095, 4096, 4097, 32_767, 32_768, 32_769, 65_536] {
        let mut tape = Tape::default();
        (0..steps).for_each(|step| tape.push(Input { attack: step % 2 == 0, ..Input::IDLE }));
        assert_eq!(repacked(&tape).as_ref(), Ok(&tape));
        for (column, error) in [(0, -1), (0, 1), (1, -1), (1, 1)].into_iter().filter(|_| steps > 1) {
            let mut packed = lanes::pack(&tape);
            packed[1][column].0 = packed[1][column].0.strict_add_signed(error);
            let unpacked = lanes::Unpacker::new(packed).and_then(|lanes| lanes.finish(&mut Tape::default(), steps));
            assert!(unpacked.is_err(), "{steps} {column} {error}");
        }
    }
}

#[cfg(feature = "server")]
#[test]
fn a_packed_replay_plays_out_as_an_unpacked_one_and_a_forgery_is_unpacked_no_further_than_it_is_played() {
    let play_out = |bytes: &[u8]| PackedReplay::open(MAX_STEPS, bytes)?.play_out::<Chamber>();
    for ticks in [0, 999, 1000, 1001, 3000] {
        let (mut replay, run) = recorded(1, Skill::Skilled, ticks);
        let (unpacked, played) = play_out(&replay.to_bytes()).unwrap();
        assert_eq!((&unpacked, played.hash()), (&replay, run.hash()));
        replay.header.end_hash[7] ^= 1;
        assert_eq!(play_out(&replay.to_bytes()).err(), Some(Fault::Diverged(replay.steps())));
    }

    // Every lane changes at every step for two hours.
    let steps = 720_000;
    let column = |head: &[u8], rest: usize| {
        let bytes = [head, &vec![1; rest]].concat();
        (bytes.len() as u32, miniz_oxide::deflate::compress_to_vec(&bytes, 1))
    };
    let lanes = vec![[column(&[0], steps - 1), column(&[255, 1, 0], steps - 1)]; Input::LANES];
    let header = Header { checks: vec![[0; 2]; steps / 1000], ..recorded(1, Skill::Idle, 0).0.header };
    let forgery = format::REPLAY.wrap(&format::encode(&(&header, steps as u32, lanes)));
    let used = allocation_counter::measure(|| assert_eq!(play_out(&forgery).err(), Some(Fault::Diverged(1000))));
    assert!(used.bytes_total < 2 << 20, "its columns alone are 8 MB: {used:?}");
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
        prop_assert_eq!(repacked(&tape), Ok(tape));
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
