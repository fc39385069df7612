//! Each reader of a player's files, fed endless mutations. `./dev fuzz` runs them all.
//!
//! A mutant that ends in a way not seen before joins the files that are mutated, so damage piles up where it leads
//! somewhere. One that panics is left in `target/`.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::soak::recorded;
use super::*;
use crate::corrupt::{self, Corruption};
use crate::format::{self, Kind};
use crate::model::Model;
use crate::replay::Replay;
use crate::ruleset::RULESETS;
use crate::settings::{Settings, file};
use crate::store::{SaveQueue, Storage, Suspended};
use crate::view::Slot;

const MAX_BYTES: u64 = 512 << 20;

fn released(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/formats/v1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// `read` says how a file was taken. Numbers in that are ignored.
fn fuzz<M: std::fmt::Debug>(
    name: &str,
    mut corpus: Vec<Vec<u8>>,
    mutations: impl Strategy<Value = M>,
    mutate: impl Fn(&[u8], &M) -> Vec<u8>,
    mut read: impl FnMut(&[u8]) -> Result<String, String>,
) {
    let seconds: u64 = std::env::var("FUZZ_SECONDS").map_or(600, |seconds| seconds.parse().unwrap());
    let (mut runner, strategy) = (TestRunner::default(), (any::<[Index; 2]>(), mutations));
    let (began, originals) = (Instant::now(), corpus.len());
    let (mut endings, mut cases, mut accepted, mut panics) = (BTreeSet::new(), 0, 0, 0);
    while began.elapsed().as_secs() < seconds && panics < 5 {
        let ([original, any], mutation) = strategy.new_tree(&mut runner).unwrap().current();
        let parent = if cases % 2 == 0 { original.index(originals) } else { any.index(corpus.len()) };
        let mutant = mutate(&corpus[parent], &mutation);
        let mut outcome = Ok(Ok(String::new()));
        let used = allocation_counter::measure(|| outcome = catch_unwind(AssertUnwindSafe(|| read(&mutant))));
        cases += 1;
        let Some(outcome) = outcome.ok().filter(|_| used.bytes_max < MAX_BYTES) else {
            panics += 1;
            let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/target");
            std::fs::create_dir_all(folder).unwrap();
            std::fs::write(format!("{folder}/fuzz-{name}-{panics}"), mutant).unwrap();
            continue;
        };
        accepted += u32::from(outcome.is_ok());
        let ending: String =
            outcome.unwrap_or_else(|why| why).chars().filter(|it| !it.is_ascii_digit()).take(60).collect();
        if endings.insert(ending) && corpus.len() < 2000 {
            corpus.push(mutant);
        }
    }
    println!("{name}: {cases} files in {seconds} s, of which {accepted} were accepted");
    assert_eq!(panics, 0, "files panicked or took too much memory; see target/fuzz-{name}-*");
    assert!(accepted > 0 && accepted < cases);
}

/// Under a good checksum, so that it does not hide the parser.
fn resealed(file: &[u8], corruption: &Corruption) -> Vec<u8> {
    let kinds: [Kind; 4] = [format::REPLAY, format::SAVE, format::PROFILE, format::EXPORT];
    kinds
        .into_iter()
        .find(|kind| kind.unwrap(file).is_ok())
        .map_or_else(|| corruption.apply(file), |kind| corruption.within(kind, file))
}

/// A later edition's snapshot is deflated, and damage to that would seldom get as far as the rules.
fn within_snapshot(file: &[u8], corruption: &Corruption) -> Option<Vec<u8>> {
    let run = Suspended::from_bytes(file).ok().filter(|run| run.record.rules > 1)?;
    let json = miniz_oxide::inflate::decompress_to_vec(&run.snapshot).ok()?;
    Some(Suspended { snapshot: miniz_oxide::deflate::compress_to_vec(&corruption.apply(&json), 1), ..run }.to_bytes())
}

#[test]
#[ignore = "run by ./dev fuzz"]
fn fuzz_replays() {
    let replays = Vec::from_iter(RULESETS.iter().flat_map(|mode| [900, 4000].map(|ticks| recorded(mode, 1, ticks))));
    let links = replays.iter().take(2).map(|replay| crate::replay::link::fragment(replay).into_bytes());
    fuzz("replay", replays.iter().map(Replay::to_bytes).chain(links).collect(), corrupt::any(), resealed, |bytes| {
        let verified = Replay::read(bytes).and_then(|replay| (Ruleset::of_replay(&replay)?.verify)(&replay));
        verified.map(|summary| summary.mode.into()).map_err(|fault| fault.to_string())
    });
}

#[test]
#[ignore = "run by ./dev fuzz"]
fn fuzz_saves() {
    let mut player = Player::launching(&Memory::default(), Some(1));
    let mut corpus = Vec::from(["profile", "earned.profile", "daily.profile", "export.delveprofile"].map(released));
    for (mode, depths) in RULESETS.iter().zip([[1, 3, 6], [3, 24, 50], [1, 6, 9]]) {
        player.game.switch_mode(*mode);
        for from_depth in depths {
            player.game.current.restart_for_bot(1, crate::sim::Skill::Skilled, &Default::default()).unwrap();
            player.game.seek(&crate::app::Seek { when: crate::app::When::Moment("hit"), from_depth }).unwrap();
            let run = player.game.current.driver();
            let (record, replay) = (run.record(), Replay::to_bytes(&recorded(mode, 1, 40)));
            corpus.push(Suspended { id: 1, record, replay, snapshot: run.run().snapshot() }.to_bytes());
        }
    }
    corpus.extend(crate::corpus::names("sorrow", ".save").iter().map(|name| crate::corpus::file(name)));
    let mutate =
        |file: &[u8], damage: &Corruption| within_snapshot(file, damage).unwrap_or_else(|| resealed(file, damage));
    fuzz("save", corpus, corrupt::any(), mutate, |bytes| {
        let game = &mut player.game;
        (game.saves, game.menus.pages) = (SaveQueue::new(SaveStore::open(Memory::default())), Vec::new());
        game.requests.clear();
        if format::holds_profile(bytes) {
            let bytes = bytes.to_vec();
            game.saves.wait_for(move |store| store.import(&bytes)).map_err(|fault| fault.to_string())?;
            let runs = Vec::from_iter(game.saves.profile.runs.keys().copied().map(crate::menus::Page::Run));
            RULESETS.iter().for_each(|mode| game.begin_run(*mode, 1));
            for page in [crate::menus::Page::History, crate::menus::Page::Daily, crate::menus::Page::Results]
                .into_iter()
                .chain(runs)
            {
                player.game.menus.pages = vec![page];
                player.frame(FRAME_SECONDS);
            }
            return Ok("profile".into());
        }
        let run = Suspended::from_bytes(bytes).map_err(|fault| fault.to_string())?;
        let mode = Ruleset::named(&run.record.mode)?;
        run.check(mode).map_err(|fault| fault.to_string())?;
        game.begin_run(mode, 1);
        game.show_snapshot(run.replay, run.snapshot).unwrap();
        game.current.mode.driver_mut().give_to_bot(crate::sim::Skill::Skilled);
        game.settings.descent_3d ^= true;
        (0..if mode.about.is_turn_based() { 10 } else { 100 }).for_each(|_| game.step(Default::default()));
        player.frame(0.1);
        player.heard.clear();
        Ok(format!("{} {:?}", mode.name, player.game.current.driver().record().outcome))
    });
}

#[test]
#[ignore = "run by ./dev fuzz"]
fn fuzz_settings() {
    let mut player = Player::launching(&Memory::default(), Some(1));
    let bare = file::template().lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join("\r\n");
    let wide = format!("\u{feff}{bare}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let corpus = vec![released("settings.toml"), bare.into_bytes(), wide];
    fuzz("settings", corpus, corrupt::any(), resealed, |bytes| {
        let storage = Memory::default();
        storage.write("settings.toml", bytes).unwrap();
        let mut store = SaveStore::open(storage.clone());
        let before = store.load_settings();
        let complaint = store.take_notices().into_iter().next();
        let after = Settings { volume: 77, outlines: !before.outlines, ..before.clone() };
        store.save_settings(&before, &after);
        assert_eq!(SaveStore::open(storage).load_settings(), after);
        (player.game.autosave, player.game.settings) = (crate::app::autosave::Autosave::new(&after), after);
        player.frame(0.0);
        complaint.map_or(Ok(String::new()), Err)
    });
}

#[test]
#[ignore = "run by ./dev fuzz"]
fn fuzz_models() {
    use crate::model::tests::corrupt::{OUR_FILES, mutated, mutations};
    let mut player = Player::unthreatened();
    let corpus = OUR_FILES.map(Vec::from).into_iter().chain(crate::model::tests::corrupt::textured_and_skinned());
    fuzz(
        "model",
        corpus.collect(),
        mutations(),
        |file, (numbers, bytes)| mutated(file, numbers, bytes),
        |bytes| {
            let model = Model::from_glb(bytes).map_err(|error| error.to_string())?;
            let notices = model.notices.join(" ");
            player.game.set_custom_model(Slot::Hero, Some(model));
            player.game.build_scene(&player.screen);
            Ok(notices)
        },
    );
}
