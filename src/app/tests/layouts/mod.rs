//! Every screen on small and odd windows: nothing is off screen, cut short, overlapping or too small to touch.
//!
//! `SHEETS=sorrow,menu` also draws the screens whose names begin so, and `SHEET_NOTICE=1` puts a notice on them.

mod clear_view;
mod faults;
mod progress;
mod sorrow_pages;
mod tour;

use KeyCode::{ArrowLeft, ArrowRight, Backspace, Enter, Escape, F1, F2, KeyF, KeyI, KeyM, KeyP, KeyX, Tab};
use strum::VariantArray;
use web_time::Instant;

use super::racing::bots_replay;
use super::*;
use crate::app::{Seek, When};
use crate::daily::protocol::{Placing, Standings};
use crate::daily::{Board, Reply};
use crate::input::Action;
use crate::menus::Page;
use crate::model::{Model, Trim};
use crate::modes::View;
use crate::modes::sorrow::SorrowView;
use crate::replay::MarkKind;
use crate::replay::link::Purpose;
use crate::ruleset::RULESETS;
use crate::settings::Group;
use crate::sim::descent::{Command, Descent, HeroView};
use crate::sim::sorrow::tests::{in_limbo, owning, realm, tables, upgrade, weapon};
use crate::sim::sorrow::{self, Lesson, Progress, Sorrow, Topic};
use crate::sim::{Bot, Outcome, Setup, Skill};
use progress::{a_recaps_awards, a_veterans_character, the_progress_page};
use sorrow_pages::{the_sorrows_offers, the_sorrows_pages, the_sorrows_signs_and_voices};
use tour::Tour;

/// A test of each group of screens in a sample of windows, and a long one of them all in every window.
macro_rules! screens_fit {
    ($($screens:ident),* $(,)?) => {
        mod fit {
            use super::Tour;

            $(#[test]
            fn $screens() {
                super::$screens(&mut Tour::sample());
            })*

            #[test]
            #[ignore = "a long sweep"]
            fn long_every_screen_in_every_window() {
                let mut tour = Tour::whole();
                $(super::$screens(&mut tour);)*
            }
        }
    };
}

screens_fit![
    the_chambers_screens,
    limbos_screens,
    the_realms_screens,
    the_sorrows_offers,
    the_sorrows_pages,
    the_sorrows_signs_and_voices,
    the_descents_pages,
    the_descents_songs_forms_and_victory,
    the_descents_fights_prompts_and_endings,
    a_veterans_character,
    the_progress_page,
    a_recaps_awards,
    the_options,
    the_model_pages,
    the_shared_menus,
    the_viewer_over_every_mode,
    the_front_door,
    a_race_in_every_mode,
    a_runs_standing
];

fn game_of<V: View>(run: V::Run) -> Game {
    let mut models = Models::default();
    Game::around(Box::new(Play::<V>::new(run, &mut models).unwrap()), models, 1)
}

impl Game {
    /// Another run of the mode on screen, as it would be resumed.
    fn stage(&mut self, run: &impl Run) -> &mut Self {
        self.show_snapshot(self.current.driver().replay().to_bytes(), run.snapshot()).unwrap();
        self.pass_view_time(0.5)
    }

    /// The rules stand still.
    fn pass_view_time(&mut self, seconds: f32) -> &mut Self {
        self.current.mode.animate(seconds, &mut self.feedback);
        self
    }
}

/// Played by the skilled bot from a depth until it is as wanted.
fn played_until<R: Run>(setup: &Setup, depth: u32, skill: Skill, is_wanted: impl Fn(&R) -> bool) -> R {
    let attempt = |seed| {
        let mut run = R::newest().new_run(seed, &R::newest().start_with(seed, setup).unwrap());
        let mut bot = R::Bot::new(skill, seed);
        run.skip_to(depth);
        while !is_wanted(&run) && !run.is_over() {
            run.step(bot.input(&run));
        }
        Some(run).filter(&is_wanted)
    };
    (1..20).find_map(attempt).unwrap()
}

fn sorrow_at(depth: u32, moment: &str) -> Sorrow {
    played_until(&Setup::default(), depth, Skill::Skilled, |run: &Sorrow| run.is_at(moment))
}

fn descent_at(depth: u32, moment: &str) -> Descent {
    let is_wanted =
        |run: &Descent| run.is_at(moment) && run.sight().is_prompting() == ["shop", "perk"].contains(&moment);
    played_until(&Setup::default().with("class", "mage"), depth, Skill::Skilled, is_wanted)
}

fn the_chambers_screens(tour: &mut Tour) {
    let mut run = Chamber::new(1);
    let mut game = game_of::<ChamberView>(run.clone());
    tour.visit("chamber fight", None, game.pass_view_time(0.5));
    run = staged(&[]);
    (run.gold, run.level, run.arena.hero.position) = (12_345, 21, vec2(0.0, 7.0));
    for (index, offer) in Boon::VARIANTS.as_chunks().0.iter().enumerate() {
        run.phase = Phase::Choosing { offer: *offer };
        tour.visit(&format!("chamber boon {index}"), Some("boon"), game.stage(&run));
    }
    (run.phase, run.boons, run.arena.hero.hp) = (Phase::Dead, [11; 6], 0.0);
    tour.visit("chamber death", Some("death"), game_of::<ChamberView>(run).pass_view_time(1.0));
}

fn limbos_screens(tour: &mut Tour) {
    let mut run = Sorrow::newest().new_run(1, &Default::default());
    let mut game = game_of::<SorrowView>(run.clone());
    for lesson in [Lesson::Move, Lesson::Strike, Lesson::Dash, Lesson::Fight, Lesson::Listen] {
        run.lesson = Some(lesson);
        tour.visit(&format!("limbo lesson {lesson:?}"), None, game.stage(&run));
    }
    run = in_limbo(Progress {
        shards_gathered: 1234,
        realms_beaten: 2,
        ..owning(weapon("sword"), &[upgrade("renewal’s edge")])
    });
    tour.visit("limbo open", None, game.stage(&run));
    run.arena.hero.position = sorrow::limbo::HEARING;
    run.phase = sorrow::Phase::Talking(Topic::Acceptance);
    game.stage(&run);
    for line in 0..4 {
        tour.visit(&format!("limbo speech {line}"), Some("talk"), game.pass_view_time(9.0));
        game.controls.commands.push(crate::input::Command::Confirm);
        drop(game.compose(&Screen::plain(UVec2::new(1366, 650))));
    }
    run.phase = sorrow::Phase::Tending;
    tour.visit("limbo upgrades", Some("tree"), game.stage(&run));
    run.phase = sorrow::Phase::Accepted;
    tour.visit("limbo acceptance", Some("death"), game.stage(&run));
}

fn the_realms_screens(tour: &mut Tour) {
    let mut game = Game::new(RULESETS[1], 1).unwrap();
    tour.visit("sorrow room", None, game.stage(&sorrow_at(3, "cleared")));
    for (realm, row) in tables().realms.iter() {
        let depth = tables().rooms_before(realm) + u32::from(row.rooms) + 1;
        let fight = played_until(&Setup::default(), depth, Skill::Skilled, |run: &Sorrow| run.room_ticks > 120);
        tour.visit(&format!("sorrow boss {}", row.name), None, game.stage(&fight));
    }

    let first = &Sorrow::editions()[0];
    let mut run = first.new_run(1, &Default::default());
    run.skip_to(3);
    let mut game = game_of::<SorrowView>(run.clone());
    let mut stage = |run: &Sorrow, name: &str, menu| {
        let replay = crate::replay::Replay::begin(first, 1, &Default::default());
        game.show_snapshot(replay.to_bytes(), run.snapshot()).unwrap();
        tour.visit(&format!("first rules {name}"), menu, game.pass_view_time(1.5));
    };
    stage(&run, "room", None);
    let boons = Vec::from_iter(first.tables.boons.ids());
    for (index, offer) in boons.as_chunks().0.iter().enumerate() {
        run.phase = sorrow::Phase::Choosing { offer: *offer };
        stage(&run, &format!("boon {index}"), Some("boon"));
    }
    (run.phase, run.arena.hero.hp) = (sorrow::Phase::Dead, 0.0);
    run.boons = boons.iter().take(8).fold(run.boons, |taken, boon| taken.with(*boon));
    stage(&run, "death", Some("death"));
}

impl Player {
    fn press_slowly(&mut self, keys: &[KeyCode]) -> &mut Game {
        for key in keys {
            (0..3).for_each(|_| self.frame(0.25));
            self.tap_key(*key);
            self.frame(0.01);
        }
        &mut self.game
    }
}

fn the_descents_pages(tour: &mut Tour) {
    let mut player = Player::at(Game::new(RULESETS[2], 1).unwrap());
    tour.visit("descent class", Some("class"), &mut player.game);
    tour.visit("descent past", Some("background"), player.press_slowly(&[Enter]));
    tour.visit("descent fate", Some("modifier"), player.press_slowly(&[Enter]));
    tour.visit("descent view", Some("view"), player.press_slowly(&[Enter]));
    tour.visit("descent start", None, player.press_slowly(&[Enter]).pass_view_time(1.0));
    player.game.stage(&descent_at(5, "hit"));
    let pages: [(&[KeyCode], _); _] = [
        (&[KeyI], "pack"),
        (&[KeyM], "map"),
        (&[KeyP], "character"),
        (&[Tab], "log"),
        (&[F1], "help"),
        (&[Backspace], "orders"),
        (&[KeyX, Enter], "examine"),
        (&[F2], "in view"),
    ];
    for (keys, menu) in pages {
        tour.visit(&format!("descent {menu}"), Some(menu), player.press_slowly(keys));
        player.press_slowly(&[Escape]);
    }
    tour.visit("descent map chosen", Some("map"), player.press_slowly(&[KeyM, ArrowRight]));
    player.press_slowly(&[Escape, KeyI, ArrowLeft, ArrowLeft]);
    tour.visit("descent quickslots", Some("quickslots"), player.press_slowly(&[Enter]));
}

fn the_descents_songs_forms_and_victory(tour: &mut Tour) {
    let mut player = Player::at(Game::new(RULESETS[2], 1).unwrap());
    let fighting = |class: &str, is_wanted: fn(&HeroView) -> bool| {
        played_until(&Setup::default().with("class", class), 4, Skill::Skilled, |run: &Descent| {
            let (sight, hero) = (run.sight(), run.sight().hero());
            is_wanted(&hero) && !sight.is_prompting() && !sight.foes().is_empty()
        })
    };
    for (class, run) in [
        ("bard", fighting("bard", |hero| hero.stacks >= 4)),
        ("druid", fighting("druid", |hero| hero.stance.is_some())),
    ] {
        player.game.settings.descent_3d = class == "druid";
        tour.visit(&format!("stance {class}"), None, player.game.stage(&run));
        tour.visit(&format!("stance {class} cards"), Some("stances"), player.press_slowly(&[KeyF]));
        tour.visit(&format!("stance {class} character"), Some("character"), player.press_slowly(&[Escape, KeyP]));
    }
    let paladin = fighting("paladin", |hero| hero.still_turns >= Some(3)).with_keys(1);
    tour.visit("stance paladin", None, player.game.stage(&paladin));
    let victory = played_until(&Setup::default(), 10, Skill::Skilled, |run: &Descent| run.is_at("victory"));
    tour.visit("victory prompt", Some("prompt"), player.game.stage(&victory));
    tour.visit("victory recap", Some("recap"), player.game.stage(&victory.after(&[Command::Choose(0)])));
}

fn the_descents_fights_prompts_and_endings(tour: &mut Tour) {
    let mut player = Player::at(Game::new(RULESETS[2], 1).unwrap());
    let boss = descent_at(6, "boss");
    for (view, is_3d) in [("ascii", false), ("3d", true)] {
        player.game.settings.descent_3d = is_3d;
        tour.visit(&format!("descent boss {view}"), None, player.game.stage(&boss));
        tour.visit(&format!("descent look {view}"), None, player.press_slowly(&[KeyX]));
        tour.visit(&format!("descent aim {view}"), None, player.press_slowly(&[Escape, KeyF]));
    }
    player.game.settings.descent_3d = false;
    for floor in [3, 9, 10] {
        tour.visit(&format!("descent boss {floor}"), None, player.game.stage(&descent_at(floor, "boss")));
    }
    tour.visit("descent shop", Some("prompt"), player.game.stage(&descent_at(4, "shop")));
    tour.visit("descent perk", Some("prompt"), player.game.stage(&descent_at(2, "perk")));
    let dead = played_until(&Setup::default(), 9, Skill::Novice, |run: &Descent| run.is_at("dead"));
    tour.visit("descent recap", Some("recap"), player.game.stage(&dead));
    tour.visit("descent ending", Some("death"), player.press_slowly(&[Enter]));
}

fn the_options(tour: &mut Tour) {
    let mut game = Game::new(RULESETS[0], 1).unwrap();
    let groups = Group::VARIANTS.iter().map(|group| (group.title(), Page::Group(*group)));
    let others = [
        ("options", Page::Options),
        ("rebind", Page::Rebind(Group::Gamepad, Action::Heavy, 0)),
        ("typing", Page::Type("server")),
        ("features", Page::AboutAccess),
        ("messages", Page::Messages),
    ];
    for (menu, page) in groups.chain(others) {
        game.menus.pages = vec![page];
        tour.visit(&format!("options {menu}"), Some(menu), &mut game);
    }
}

fn the_model_pages(tour: &mut Tour) {
    let mut game = Game::new(RULESETS[0], 1).unwrap();
    let file = include_bytes!("../../../../assets/models/ranger.glb");
    let mut model = Model::load(file, &|_| unreachable!(), Trim::ToCharacter).unwrap();
    model.clips[2].name = "Armature|1H_Melee_Attack_Slice_Horizontal|BaseLayer".into();
    model.notices.push("blended materials are drawn cut out, not see-through".into());
    // A file and its clips may be called anything.
    tour.unbounded.extend(["my_".into(), "1H Melee".into()]);
    game.open_model("my_character_final_v2.glb".into(), model);
    tour.visit("model page", Some("model"), &mut game);
    game.menus.pages = vec![Page::Models];
    tour.visit("model parts", Some("models"), &mut game);
}

fn the_shared_menus(tour: &mut Tour) {
    let day = crate::daily::tests::christmas();
    let mut player = Player::on(day, &Memory::default()).naming("http://board.invalid");
    player.action(UiAction::EnterDaily("chamber"));
    tour.visit("menu ranked", None, player.game.pass_view_time(0.5));
    player.die();
    tour.visit("menu daily ending", Some("death"), &mut player.game);

    let (id, board) = (player.game.current.handle.get().id, Board::of(RULESETS[0], day));
    let pages = [
        ("pause", Page::Pause),
        ("home", Page::Home),
        ("share", Page::Share(None)),
        ("seed", Page::Seed),
        ("typing", Page::TypeSeed),
        ("daily", Page::Daily),
        ("results", Page::Results),
        ("history", Page::History),
        ("run", Page::Run(id)),
        ("board", Page::Board(board)),
    ];
    for (menu, page) in pages {
        player.game.menus.pages = vec![page];
        tour.visit(&format!("menu {menu}"), Some(menu), &mut player.game);
    }
    let placing = |rank: u32| {
        let (name, outcome) = ("Wilhelmina Drax".into(), Outcome::Dead);
        Placing { id: rank.into(), rank, rules: 1, name, outcome, score: 12_345, depth: 21, level: 24, seconds: 1234.0 }
    };
    let (entries, you) = ((1..=12).map(placing).collect(), Some(placing(11)));
    let standings =
        Standings { mode: "chamber".into(), day, rules: 1, seed: String::new(), open: true, total: 12, entries, you };
    for call in player.calls().into_iter().filter(|call| call.body.is_none()) {
        let reply = Reply { status: 200, body: serde_json::to_vec(&standings).unwrap() };
        player.game.take_answer(call.purpose, Ok(reply), Instant::now());
    }
    assert_eq!(player.game.boards.client.total(), Some(12));
    tour.visit("menu full board", Some("board"), &mut player.game);
}

fn the_viewer_over_every_mode(tour: &mut Tour) {
    for mode in RULESETS {
        let mut game = Game::new(*mode, 1).unwrap();
        game.current.restart_for_bot(1, Skill::Skilled, &Default::default()).unwrap();
        game.seek(&Seek { when: When::Seconds(12.0), from_depth: 1 }).unwrap();
        game.open_file("the replay", &game.current.driver().replay().to_bytes());
        game.finish_switching();
        game.act(UiAction::Seek(u32::MAX));
        // The caption lists the hero's whole build.
        tour.unbounded.extend(game.current.run().build().into_iter().take(1));
        tour.visit(&format!("viewer {}", mode.name), Some("viewer"), game.pass_view_time(0.5));
        game.menus.pages = vec![Page::Pause];
        tour.visit(&format!("viewer pause {}", mode.name), Some("pause"), &mut game);
    }
    let mut game = Player::opening(&bots_replay(RULESETS[0], Skill::Skilled, 400), Purpose::Watch).game;
    let marks = &game.current.driver().preview().unwrap().course.marks;
    let choice = marks.iter().filter(|mark| matches!(mark.kind, MarkKind::Choice { .. })).nth(4).unwrap().step;
    game.act(UiAction::Seek(choice));
    tour.unbounded.extend(game.current.run().build().into_iter().take(1));
    tour.visit("viewer choice", Some("viewer"), game.pass_view_time(0.5));
    for (menu, page) in [("moments", Page::Moments), ("share", Page::Share(None))] {
        game.menus.pages = vec![page];
        tour.visit(&format!("viewer {menu}"), Some(menu), &mut game);
    }
}

fn the_front_door(tour: &mut Tour) {
    let mut player = Player::arriving(&Memory::default(), Some(1));
    tour.visit("door welcome", None, player.game.pass_view_time(0.5));
    player.die();
    tour.visit("door first death", Some("death"), &mut player.game);
    player.game.switch_mode(RULESETS[2]);
    player.make_a_character();
    player.action(UiAction::Open(Page::Home));
    tour.visit("door home", Some("home"), &mut player.game);
}

fn a_race_in_every_mode(tour: &mut Tour) {
    for (mode, skill) in RULESETS.iter().zip([Skill::Skilled, Skill::Skilled, Skill::Novice]) {
        let replay = bots_replay(*mode, skill, if mode.about.is_turn_based() { 14_400 } else { 200 });
        let mut player = Player::opening(&replay, Purpose::Race);
        if !mode.about.is_turn_based() {
            tour.visit(&format!("race start {}", mode.name), None, player.game.pass_view_time(0.5));
        }
        let mut inputs = replay.inputs();
        while player.game.current.run().depth() < 3 {
            let input = inputs.next().unwrap();
            // It falls behind at each choice.
            (0..if mode.name == "chamber" && player.game.current.run().is_at("boon") { 70 } else { 0 })
                .for_each(|_| player.game.step(Default::default()));
            player.game.step(input);
        }
        player.game.current.animate(0.1, &mut player.game.feedback);
        player.wait(1.2);
        tour.visit(&format!("race under way {}", mode.name), None, &mut player.game);
        // A bot's campaign of the Sorrow does not end at a death.
        while mode.name != "sorrow" && !player.game.current.run().is_over() {
            player.game.step(if mode.name == "chamber" { Default::default() } else { inputs.next().unwrap() });
        }
        if player.game.current.run().is_over() {
            (0..8).for_each(|_| player.frame(0.25));
            tour.visit(&format!("race result {}", mode.name), Some("race"), &mut player.game);
        }
    }
}

fn a_runs_standing(tour: &mut Tour) {
    let (day, storage) = (crate::daily::tests::christmas(), Memory::default());
    let mut player = Player::on(day.before(), &storage);
    player.action(UiAction::EnterDaily("descent"));
    player.make_a_character();
    player.game.step(Command::Wait.into());
    tour.visit("standing ranked", None, player.game.pass_view_time(1.0));
    player.game.boards.pinned_day = Some(day);
    player.action(UiAction::EnterDaily("descent"));
    tour.visit("standing class", Some("class"), &mut player.game);
    player.game.menus.pages = vec![Page::Pause];
    tour.visit("standing pause", Some("pause"), &mut player.game);
    player.game.menus.pages = vec![Page::Daily];
    tour.visit("standing yesterday", Some("daily"), &mut player.game);
    player.game.switcher.has_pack = |_| false;
    player.action(UiAction::Enter("sorrow"));
    tour.visit("standing download", Some("download"), &mut player.game);

    let mut run = in_limbo(Progress { shards_gathered: 30, ..owning(weapon("sword"), &[upgrade("renewal’s edge")]) });
    let mut game = game_of::<SorrowView>(run.clone());
    game.settings.game_speed = 80;
    tour.visit("standing debt", None, game.pass_view_time(0.5));
    run.phase = sorrow::Phase::Tending;
    tour.visit("standing tree", Some("tree"), game.stage(&run));
    (run.phase, game.settings.game_speed) = (sorrow::Phase::Accepted, 100);
    tour.visit("standing acceptance", Some("death"), game.stage(&run));
}
