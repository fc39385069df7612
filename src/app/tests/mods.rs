//! Mods as a player meets them: through the menus, across launches, and from a friend's link.

use super::*;
use crate::action::RunAction;
use crate::app::Request;
use crate::menus::Page;
use crate::mods::tests::random::{self, Choices};
use crate::mods::{SAMPLE, package};
use crate::replay::link;
use crate::ruleset::RULESETS;
use crate::sim::descent::{Command, Descent};
use crate::sim::sorrow::Sorrow;
use crate::sim::table::Id;
use crate::sim::{Input, Skill};
use crate::store::Storage;

const SORROW: Ruleset = RULESETS[1];
const DESCENT: Ruleset = RULESETS[2];
const NOBODY: &str = "[[class]]\nname = 'Nobody'\ntraits = { health = 77 }";

fn sample() -> Vec<u8> {
    package::pack(SAMPLE.map(|(name, text)| (name, text.as_bytes())))
}

fn home_with(files: &[(&str, &[u8])]) -> Memory {
    let storage = Memory::default();
    files.iter().for_each(|(name, bytes)| storage.write(&format!("mods/{name}"), bytes).unwrap());
    storage
}

impl Player {
    fn mods_in_run(&self) -> Vec<String> {
        self.game.current.driver().record().mods().map(String::from).collect()
    }

    /// As the first class after our own, and for a few turns.
    fn delve_as_the_new_class(&mut self) {
        self.game.settings.ask_view = false;
        self.game.go_to(Destination::NewRun(DESCENT));
        self.frame(0.0);
        let orders = [Command::PickClass(Id::new(8)), Command::Begin, Command::Wait, Command::Wait];
        orders.into_iter().for_each(|order| self.game.step(order.into()));
        self.frame(0.1);
    }

    fn most_health(&self) -> i64 {
        self.game.current.run().trace()["max_hp"].as_i64().unwrap()
    }

    fn tap_on(&mut self, words: &str) {
        self.wait(0.4);
        self.look();
        self.tap_words(Pointer::Finger(1), words);
        self.wait(0.4);
    }

    fn copied_link(&mut self) -> String {
        let link = |request| if let Request::CopyLink(link) = request { Some(link) } else { None };
        format!("https://example.org/{}", self.game.requests.drain(..).find_map(link).unwrap())
    }
}

#[test]
fn a_dropped_mod_is_kept_played_switched_off_and_removed_through_the_menus() {
    let storage = Memory::default();
    let mut player = Player::launching(&storage, Some(1));
    player.game.open_file("lamp.zip", &crate::mods::tests::zip(&crate::mods::tests::files(&SAMPLE)));
    player.tap_on("Play The Sorrow");
    assert!(
        player.game.current.is_of(SORROW)
            && player.mods_in_run() == ["Lamplighter"]
            && player.shows("Modded · Unranked")
    );

    let mut player = Player::launching(&storage, Some(1));
    player.game.interrupt();
    ["Mods", "Lamplighter", "Switched on"].into_iter().for_each(|words| player.tap_on(words));
    assert!(storage.files().contains_key("mods/lamplighter.delvemod.off"));
    let mut player = Player::launching(&storage, Some(1));
    player.game.go_to(Destination::NewRun(SORROW));
    player.frame(0.1);
    assert!(player.game.current.is_of(SORROW) && player.mods_in_run().is_empty());

    let id = player.game.saves.mods.entries[0].id();
    player.game.menus.pages = vec![Page::Pause, Page::Mods, Page::Mod(id)];
    player.tap_on("Remove");
    assert!(
        storage.files().keys().all(|name| !name.starts_with("mods/")) && player.game.menus.top() == Some(Page::Mods)
    );
}

#[test]
fn an_edit_shows_in_the_next_run_and_a_suspended_run_outlives_its_mod() {
    let storage = home_with(&[("a.toml", NOBODY.as_bytes())]);
    let mut player = Player::launching(&storage, Some(1));
    player.delve_as_the_new_class();
    let first = player.most_health();
    storage.write("mods/a.toml", NOBODY.replace("77", "777").as_bytes()).unwrap();
    player.delve_as_the_new_class();
    assert!(player.most_health() > 5 * first);
    let hash = player.hash();
    player.game.save_and_wait();

    storage.write("mods/a.toml", b"[[class]]\nname = 'Nobody'\nhelth = 1").unwrap();
    let broken = Player::launching(&storage, None);
    assert!(broken.hash() == hash && broken.game.notices.text().contains("The mod a is left out: a.toml:3: "));
    storage.remove("mods/a.toml").unwrap();
    let mut bare = Player::launching(&storage, None);
    assert_eq!((bare.hash(), bare.mods_in_run()), (hash, vec!["a".into()]));
    bare.action(UiAction::Do(RunAction::SameSeed, None));
    assert_eq!(bare.mods_in_run(), ["a"]);
    bare.action(UiAction::NewRun);
    assert!(bare.mods_in_run().is_empty());
}

#[test]
fn a_mod_and_a_modded_replay_each_play_from_a_link_for_someone_who_has_nothing() {
    let mut author = Player::launching(&home_with(&[("lamp.delvemod", &sample())]), Some(1));
    author.delve_as_the_new_class();
    author.action(UiAction::Share(crate::action::Share::Link, None));
    let (replay, hash) = (author.copied_link(), author.hash());
    author.game.menus.pages = vec![Page::Pause, Page::Mod(author.game.saves.mods.entries[0].id())];
    author.tap_on("Copy link");

    let storage = Memory::default();
    let mut friend = Player::launching(&storage, Some(2));
    friend.game.settings.descent_3d = true;
    friend.game.open_file(link::NAME, replay.as_bytes());
    friend.wait(3.0);
    assert!(friend.game.current.is_watching() && friend.hash() == hash && friend.shows("Modded"));

    friend.game.open_file(link::NAME, author.copied_link().as_bytes());
    friend.game.settings.ask_view = false;
    friend.tap_on("Play The Descent");
    assert!(friend.mods_in_run() == ["Lamplighter"] && friend.shows("Lamplighter"));
    assert!(storage.files().keys().all(|name| !name.starts_with("mods/")), "a link's mod stays only if it is kept");
    friend.game.menus.pages = vec![Page::Pause, Page::Mod(friend.game.saves.mods.entries[0].id())];
    friend.tap_on("Keep");
    assert_eq!(Player::launching(&storage, None).game.saves.mods.entries[0].name(), "Lamplighter");
}

#[test]
fn modded_runs_keep_their_own_progress_and_a_daily_has_no_mod() {
    let storage = home_with(&[("lamp.delvemod", &sample())]);
    let mut player = Player::launching(&storage, Some(1));
    player.delve_as_the_new_class();
    while !player.game.current.run().is_over() {
        let order =
            [Command::Wait.into(), Input::choosing(0)][player.game.current.driver().recording().steps() as usize % 2];
        player.game.current.mode.skip_to(9);
        (0..200).for_each(|_| player.game.step(order));
    }
    player.frame(0.1);
    let profile = &player.game.saves.profile;
    assert_eq!(Vec::from_iter(profile.earned.keys()), ["descent, modded"]);
    assert!(profile.runs.values().all(|run| run.is_modded() && !run.is_ranked()) && profile.runs.len() == 1);
    assert!(
        player.game.awards.career.awards().is_empty()
            && crate::achievements::earnings_of(profile, "descent").is_empty()
    );

    player.action(UiAction::EnterDaily("descent"));
    assert!(player.game.current.board().is_some() && player.mods_in_run().is_empty());
}

#[test]
fn the_page_names_mistakes_and_clashes_and_shows_a_mods_words_as_words() {
    let rival = format!("name = '<b>%s {{0}}</b>'\n{NOBODY}");
    let files =
        [("a.toml", NOBODY.as_bytes()), ("b.toml", rival.as_bytes()), ("c.toml", b"[[item]]\nname = 'x'\nprise = 1")];
    let mut player = Player::launching(&home_with(&files), Some(1));
    let ids = Vec::from_iter(player.game.saves.mods.entries.iter().map(|entry| entry.id()));
    let pages = [
        (Page::Mods, ["<b>%s {0}</b>", "Mistakes"]),
        (Page::Mod(ids[0]), ["Clash over class Nobody", "<b>%s {0}</b> has the last word"]),
        (Page::Mod(ids[2]), ["Mistake in c.toml:3", "did you mean \"price\"?"]),
    ];
    for (page, words) in pages {
        player.game.menus.pages = vec![Page::Pause, page];
        player.wait(0.4);
        assert!(words.iter().all(|words| player.shows(words)), "{words:?}");
    }
}

#[test]
fn a_mods_model_is_worn_in_each_mode_and_a_broken_one_gets_a_stand_in() {
    let model: &[u8] = include_bytes!("../../../assets/models/descent/rat.glb");
    let tables =
        b"[[class]]\nname = 'Rodent'\nmodel = 'Mouse.glb'\n[[weapon]]\nname = 'sword'\nlook = { hero = 'mouse' }";
    let package =
        package::pack([("a.toml", &tables[..]), ("mouse.glb", model), ("Ranger.glb", model), ("junk.glb", b"junk")]);
    let mut player = Player::launching(&home_with(&[("m.delvemod", &package)]), Some(1));
    assert!(player.game.notices.text().contains("junk.glb"));
    let triangles = crate::assets::load_model(model).unwrap().indices.len();
    let is_worn = |player: &mut Player| {
        player.wait(0.2);
        let hero = player.game.scene.instances.iter().find(|it| it.look.emphasis == crate::render::Emphasis::Subject);
        player.game.models.get(hero.unwrap().model).indices.len() == triangles
    };
    assert!(is_worn(&mut player) && player.mods_in_run().is_empty(), "the Chamber's run is no modded one");
    player.game.go_to(Destination::NewRun(SORROW));
    assert!(is_worn(&mut player));
    player.game.settings.descent_3d = true;
    player.delve_as_the_new_class();
    assert!(is_worn(&mut player));
    let id = player.game.saves.mods.entries[0].id();
    player.action(UiAction::Mod(id, crate::menus::ModAction::Switch(false)));
    assert!(!is_worn(&mut player));
}

#[test]
fn every_screen_bears_a_sample_of_random_mods() {
    fn show<R: Run>(player: &mut Player, seed: u64, steps: u32) -> bool {
        let bytes = Vec::from_iter((0..24).flat_map(|word| xxhash_rust::xxh64::xxh64(&[word], seed).to_le_bytes()));
        let Some(run) = random::run::<R>(&mut Choices(&bytes)) else { return false };
        let replay = crate::replay::Replay::begin(run.edition(), 1, &R::Start::default());
        player.game.show_snapshot(replay.to_bytes(), run.snapshot()).unwrap();
        player.game.current.mode.driver_mut().give_to_bot(Skill::Skilled);
        for _ in 0..4 {
            (0..steps).for_each(|_| player.game.step(Input::IDLE));
            player.game.settings.descent_3d ^= true;
            player.frame(0.02);
        }
        true
    }
    let mut player = Player::launching(&Memory::default(), Some(1));
    player.game.switch_mode(SORROW);
    assert!((0..30).filter(|seed| show::<Sorrow>(&mut player, *seed, 120)).count() > 8);
    player.game.switch_mode(DESCENT);
    assert!((0..30).filter(|seed| show::<Descent>(&mut player, *seed, 12)).count() > 8);
}
