//! The Sorrow by keys, pad, mouse and touch, and what it keeps between launches.

mod pages;

use KeyCode::{ArrowDown, Enter, Escape, KeyD, KeyE, KeyT, KeyW, ShiftLeft};
use gilrs::Axis;

use super::*;
use crate::input::Action;
use crate::modes::sorrow::SorrowView;
use crate::ruleset::RULESETS;
use crate::sim::sorrow::limbo::HEARING;
use crate::sim::sorrow::tests::{in_limbo, owning, realm, tables, upgrade, weapon};
use crate::sim::sorrow::{Progress, Sorrow};
use crate::sim::{Bot, Input, Skill};

/// At a depth, with its room cleared and the hero on what this sign pays. With no sign, the next ones are posted.
pub(super) fn cleared(depth: u32, sign: Option<&str>) -> Sorrow {
    let mut run = in_limbo(Progress::default());
    run.skip_to(depth);
    run.progress.shards_gathered += 500;
    let journey = run.journey.as_mut().unwrap();
    journey.cleared |= 1 << journey.node;
    journey.opened |= u32::from(sign.is_none()) << journey.node;
    run.reward = sign.map(|name| tables().signs.find(name).unwrap());
    (run.phase, run.arena.hero.position) = (crate::sim::sorrow::Phase::Calm, run.room.reward_spot);
    run.step(Input::IDLE);
    run
}

impl Player {
    fn grieving(run: Sorrow) -> Self {
        let mut models = Models::default();
        let mode = Play::<SorrowView>::new(run, &mut models).unwrap();
        Self::at(Game::around(Box::new(mode), models, 1))
    }

    pub(super) fn at_the_tree(progress: Progress) -> Self {
        let mut run = in_limbo(progress);
        run.arena.hero.position = HEARING;
        let mut player = Self::grieving(run);
        player.wait(1.2);
        player
    }

    fn launching_the_sorrow(storage: &Memory) -> Self {
        let options = Options { mode: Some(RULESETS[1]), seed: Some(1), ..Options::default() };
        Self::at(Game::launch(SaveStore::open(storage.clone()), &options).unwrap())
    }

    pub(super) fn sorrow(&self) -> Sorrow {
        self.game.current.driver().replay().restore(&self.game.current.run().snapshot()).unwrap()
    }

    /// The skilled bot's keys, given to the game as the player's own.
    fn play_well_until(&mut self, is_done: impl Fn(&Sorrow) -> bool) {
        let (mut twin, mut bot) = (self.sorrow(), <Sorrow as Run>::Bot::new(Skill::Skilled, 1));
        while !is_done(&twin) {
            assert!(!twin.is_over());
            let input = twin.simplify(bot.input(&twin));
            twin.step(input);
            self.game.step(input);
        }
    }

    fn shards_in_a_new_run(storage: &Memory) -> u32 {
        Sorrow::newest()
            .start_after(&SaveStore::open(storage.clone()).profile.earnings("sorrow"))
            .progress
            .shards(tables())
    }
}

#[test]
fn the_dash_and_the_heavy_attack_answer_to_keys_pad_and_touch() {
    let presses: [fn(&mut Player, Action); 3] = [
        |player, action| player.tap_key(if action == Action::Dash { ShiftLeft } else { KeyE }),
        |player, action| player.tap_button(if action == Action::Dash { PadButton::East } else { PadButton::West }),
        |player, action| {
            let (_, centre, _) =
                *player.game.controls.zones.actions.iter().find(|(known, ..)| *known == action).unwrap();
            player.tap(Pointer::Finger(1), centre);
        },
    ];
    for press in presses {
        let mut run = in_limbo(owning(weapon("axe"), &[upgrade("respite’s crush")]));
        run.arena.hero.heading = Vec2::X;
        let mut player = Player::grieving(run);
        for (action, cue) in [(Action::Dash, Cue::Dash), (Action::Heavy, Cue::Slam)] {
            press(&mut player, action);
            player.wait(0.1);
            assert_eq!((player.times_heard(cue), player.menu()), (1, None));
        }
    }
}

#[test]
fn the_mouse_and_the_right_stick_aim() {
    let aims: [fn(&mut Player); 2] = [
        |player| player.tap(Pointer::Mouse, player.game.controls.zones.aim_from.unwrap() - egui::vec2(200.0, 0.0)),
        |player| {
            player.game.controls.pad(0, PadEvent::Axis(Axis::RightStickX, -1.0));
            player.tap_button(PadButton::South);
        },
    ];
    for aim in aims {
        let mut player = Player::grieving(in_limbo(owning(weapon("bow"), &[])));
        aim(&mut player);
        player.wait(0.05);
        assert_near(player.sorrow().shots[0].direction, Vec2::NEG_X);
    }
}

#[test]
fn the_tree_grows_by_keys_pad_mouse_and_touch_and_a_finger_asks_twice() {
    let buys: [fn(&mut Player); 4] = [
        |player| player.pick(1),
        |player| [PadButton::DPadDown, PadButton::South].into_iter().for_each(|button| player.tap_button(button)),
        |player| player.tap(Pointer::Mouse, player.button(0)),
        |player| {
            for index in [0, 1, 0, 0] {
                assert_eq!(player.sorrow().progress.shards(tables()), 120);
                player.tap(Pointer::Finger(1), player.button(index));
                player.wait(0.1);
            }
        },
    ];
    for buy in buys {
        let mut player = Player::at_the_tree(Progress { shards_gathered: 120, ..Progress::default() });
        assert_eq!(player.menu(), Some("tree"));
        buy(&mut player);
        player.wait(0.1);
        assert_eq!(player.sorrow().progress.owned, owning(weapon("sword"), &[upgrade("renewal’s edge")]).owned);
        player.game.interrupt();
        player.wait(0.1);
        player.press(&[Escape]);
        assert_eq!(player.menu(), Some("tree"), "Esc closes only the pause menu");
        player.press(&[Escape]);
        assert_eq!(player.menu(), None, "Esc leaves the Tree rather than pausing");
    }
}

#[test]
fn the_arrows_reach_every_upgrade() {
    let mut player = Player::at_the_tree(Progress { shards_gathered: 700, realms_beaten: 2, ..Progress::default() });
    let mut rng = crate::sim::Rng::new(1, crate::sim::Stream::Bot, [0; 2]);
    for _ in 0..1500 {
        let key = [KeyCode::ArrowUp, KeyCode::ArrowLeft, ArrowDown, KeyCode::ArrowRight][rng.below(4) as usize];
        player.tap_key(key);
        player.frame(0.0);
        let focus = player.game.interface.focus();
        if tables().upgrades.ids().nth(focus).is_some_and(|upgrade| !player.sorrow().progress.owned.has(upgrade)) {
            player.press(&[Enter]);
        }
    }
    assert_eq!(player.sorrow().progress.owned, [1; 10].into_iter().collect());
}

#[test]
fn the_lessons_are_skipped_and_the_tree_is_heard_once_for_good() {
    let storage = Memory::default();
    let mut player = Player::launching_the_sorrow(&storage);
    player.press(&[KeyT]);
    player.game.controls.key(KeyW, true);
    player.wait(3.0);
    player.game.controls.key(KeyW, false);
    assert_eq!(player.menu(), Some("talk"));
    for _ in 0..20 {
        player.tap_key(Enter);
        player.wait(0.1);
    }
    assert_eq!(player.menu(), Some("tree"));

    let next = Sorrow::newest()
        .new_run(2, &Sorrow::newest().start_after(&SaveStore::open(storage).profile.earnings("sorrow")));
    assert_eq!((next.lesson, next.topic()), (None, None));
}

#[test]
fn shards_survive_a_crash_a_reload_and_a_death_and_are_never_counted_twice() {
    let storage = Memory::default();
    let mut player = Player::launching_the_sorrow(&storage);
    player.play_well_until(|run| run.progress.shards(tables()) >= 9 && !run.foes.is_empty());
    player.wait(0.6);
    let gathered = player.sorrow().progress.shards(tables());
    drop(player);
    assert_eq!(Player::shards_in_a_new_run(&storage), gathered);

    let mut resumed = Player::launching_the_sorrow(&storage);
    assert!(resumed.menu() == Some("pause") && resumed.sorrow().realm().is_some());
    resumed.press(&[Enter]);
    resumed.play_well_until(|run| run.progress.shards(tables()) > gathered && !run.foes.is_empty());
    resumed.die();
    let (gathered, end) = (resumed.sorrow().progress.shards(tables()), resumed.hash());
    assert_eq!((RULESETS[1].verify)(&resumed.game.current.driver().replay()).unwrap().hash, end);
    resumed.pick(0);
    assert_eq!((resumed.sorrow().journey, resumed.sorrow().progress.shards(tables())), (None, gathered));
    assert_eq!(Player::shards_in_a_new_run(&storage), gathered);
}

#[test]
fn a_run_that_is_taken_over_earns_nothing() {
    let mut theirs = Player::launching_the_sorrow(&Memory::default());
    theirs.play_well_until(|run| run.progress.shards(tables()) >= 3);
    let storage = Memory::default();
    let mut player = Player::launching(&storage, None);
    player.game.open_file("theirs.delve", &theirs.game.current.driver().replay().to_bytes());
    player.game.finish_switching();
    player.game.current.mode.seek(u32::MAX);
    player.press(&[KeyD, KeyT]);
    player.play_well_until(|run| run.progress.shards(tables()) >= 9 && !run.foes.is_empty());
    player.die();
    assert_eq!(SaveStore::open(storage).profile.earned.len(), 0);
}

#[test]
fn each_mode_keeps_its_own_run_and_the_chamber_ignores_the_sorrows_buttons() {
    let mut player = Player::launching(&Memory::default(), Some(1));
    let mut twin = Chamber::new(1);
    for _ in 0..50 {
        player.game.step(Input { dash: true, heavy: true, ..Input::moving(Vec2::X).aiming(Vec2::Y) });
        twin.step(Input::moving(Vec2::X));
    }
    for (place, mode) in [(2, "sorrow"), (1, "chamber")] {
        player.game.interrupt();
        player.wait(0.1);
        player.pick(2);
        player.pick(place);
        assert_eq!(player.game.current.run().ruleset().name, mode);
    }
    assert_eq!(player.hash(), twin.hash());
}

#[test]
fn pressing_on_through_a_speech_buys_nothing() {
    let last_run = crate::sim::sorrow::LastRun::Fell(realm("denial"));
    let mut player = Player::at_the_tree(Progress { shards_gathered: 120, last_run, ..Progress::default() });
    player.press(&[Enter; 30]);
    assert_eq!((player.menu(), player.sorrow().progress.shards(tables())), (None, 120));
}

#[test]
fn attacks_by_mouse_or_finger_that_run_on_into_the_cards_pick_none() {
    for pointer in [Pointer::Mouse, Pointer::Finger(1)] {
        let mut player = Player::launching_the_sorrow(&Memory::default());
        player.screen = Screen::plain(UVec2::new(568, 320));
        player.play_well_until(|run| run.has_chest());
        player.wait(0.1);
        let at = if pointer == Pointer::Mouse { pos2(284.0, 200.0) } else { player.attack_button() };
        player.play_well_until(|run| run.is_at("boon"));
        for _ in 0..10 {
            player.tap(pointer, at);
            player.wait(0.15);
        }
        assert_eq!(player.menu(), Some("boon"), "{pointer:?}");
        player.wait(1.0);
        player.tap(pointer, at);
        player.wait(0.1);
        assert_eq!(player.menu(), None, "{pointer:?} has rested, and means it");
    }
}

#[test]
fn a_players_model_follows_them_between_modes_and_gives_the_weapon_back() {
    use crate::view::Slot;
    let mut player = Player::grieving(in_limbo(owning(weapon("bow"), &[])));
    let hero = |player: &mut Player| {
        player.frame(0.0);
        player.hero_instance().model
    };
    let (archer, bat) = (hero(&mut player), || crate::assets::DESCENT.model("bat").ok());
    player.game.set_custom_model(Slot::Hero, bat());
    let custom_model = hero(&mut player);
    player.game.set_custom_model(Slot::Hero, None);
    assert!(custom_model != archer && hero(&mut player) == archer);
    player.game.set_custom_model(Slot::Hero, bat());
    player.game.switch_mode(RULESETS[0]);
    assert_eq!(hero(&mut player), custom_model);
}
