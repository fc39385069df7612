//! The Descent by keys, pad, mouse and touch, in both views, and what it keeps between launches.

use std::ops::Fn;

use KeyCode::*;
use gilrs::Axis;
use glam::{IVec2, ivec2};

use super::*;
use crate::ruleset::RULESETS;
use crate::sim::descent::content::Category;
use crate::sim::descent::{Command, Descent, Phase, Pos, Tile};
use crate::sim::table::Id;
use crate::sim::{Bot, Setup, Skill};

const WAYS: [IVec2; 8] =
    [ivec2(0, -1), ivec2(-1, 0), ivec2(0, 1), ivec2(1, 0), ivec2(-1, -1), ivec2(1, -1), ivec2(-1, 1), ivec2(1, 1)];

/// A skilled bot's run, stopped at the first step that is wanted.
pub(super) fn reached(class: &str, seed: u64, is_wanted: impl Fn(&Descent) -> bool) -> Descent {
    let start = Descent::newest().start_with(0, &Setup::default().with("class", class)).unwrap();
    let (mut run, mut bot) =
        (Descent::newest().new_run(seed, &start), <Descent as Run>::Bot::new(Skill::Skilled, seed));
    while !is_wanted(&run) {
        if run.is_over() {
            return reached(class, seed + 1, is_wanted);
        }
        run.step(bot.input(&run));
    }
    run
}

fn begun(seed: u64) -> Descent {
    reached("warrior", seed, |run| run.sight().phase() == Phase::Delving)
}

impl Player {
    pub(super) fn delving(storage: &Memory, seed: Option<u64>) -> Self {
        let options = Options { mode: Some(RULESETS[2]), seed, ..Options::default() };
        Self::at(Game::launch(SaveStore::open(storage.clone()), &options).unwrap())
    }

    pub(super) fn at_the_start_of(run: &Descent) -> Self {
        let mut player = Self::delving(&Memory::default(), Some(1));
        player.take_up(run).unwrap();
        player
    }

    pub(super) fn descent(&self) -> Descent {
        self.game.current.driver().replay().restore(&self.game.current.run().snapshot()).unwrap()
    }

    pub(super) fn cell(&self) -> IVec2 {
        self.hero().as_ivec2()
    }

    pub(super) fn turns(&self) -> u32 {
        self.number("turn") as u32
    }

    /// Where a cell shows on the screen.
    pub(super) fn showing(&self, cell: IVec2) -> Pos2 {
        let layout = crate::ui::Layout::new(&self.screen);
        if !self.game.settings.descent_3d {
            let subjects = &self.game.interface.drawn.subjects;
            let hero = subjects.iter().find(|subject| subject.interest == crate::ui::Interest::Hero).unwrap().body;
            return hero.center() + egui::Vec2::from((cell - self.cell()).as_vec2().to_array()) * hero.width();
        }
        let share =
            self.game.scene.camera.screen_position(crate::view::above(cell.as_vec2() * 1.5, 0.0), self.screen.aspect());
        layout.screen.lerp_inside(egui::vec2(share.x, share.y))
    }

    fn tap_last_button(&mut self, pointer: Pointer, from_the_end: usize) {
        self.look();
        self.tap(pointer, self.button(self.game.controls.zones.buttons.len() - 1 - from_the_end));
        self.wait(0.4);
    }
}

#[test]
fn a_character_is_made_and_the_modifier_rerolled_by_keys_pad_and_touch() {
    let ways: [fn(&mut Player); 3] = [
        |player| {
            player.press(&[ArrowDown, ArrowDown, Enter, ArrowDown, Enter, ArrowRight, Enter, ArrowLeft, Enter, Enter])
        },
        |player| {
            use PadButton::*;
            for button in [DPadDown, DPadDown, South, DPadDown, South, DPadRight, South, DPadLeft, South, South] {
                player.look();
                player.tap_button(button);
                player.wait(0.1);
            }
        },
        |player| {
            let tables = &Descent::newest().tables;
            [tables.classes.rows().len() - 2, 0, tables.backgrounds.rows().len() - 1, 0, 0, 1, 1]
                .into_iter()
                .for_each(|from_the_end| player.tap_last_button(Pointer::Finger(1), from_the_end))
        },
    ];
    let mut player = Player::delving(&Memory::default(), Some(1));
    let first = player.descent();
    for way in ways {
        player.game.settings.ask_view = true;
        player.take_up(&first).unwrap();
        assert_eq!(player.menu(), Some("class"));
        way(&mut player);
        let (run, before) = (player.descent(), first.sight().hero());
        let hero = run.sight().hero();
        assert_eq!((run.sight().phase(), &*hero.class.name, &*hero.background.name), (Phase::Delving, "Mage", "Noble"));
        assert_ne!(hero.modifier.name, before.modifier.name);
    }
}

#[test]
fn every_set_of_keys_the_pad_and_a_swipe_step_in_eight_ways() {
    let mut player = Player::at_the_start_of(&Descent::in_hall(1, 1));
    let hall = player.game.current.run().snapshot();
    let sets = [
        [KeyW, KeyA, KeyS, KeyD, KeyQ, KeyE, KeyZ, KeyC],
        [KeyK, KeyH, KeyJ, KeyL, KeyY, KeyU, KeyB, KeyN],
        [Numpad8, Numpad4, Numpad2, Numpad6, Numpad7, Numpad9, Numpad1, Numpad3],
        [ArrowUp, ArrowLeft, ArrowDown, ArrowRight, Home, PageUp, End, PageDown],
    ];
    let mut expect = |way: IVec2, act: &dyn Fn(&mut Player)| {
        player.resume_from(hall.clone(), 0.0).unwrap();
        let (from, turns) = (player.cell(), player.turns());
        act(&mut player);
        player.wait(0.5);
        assert_eq!((player.cell() - from, player.turns() - turns), (way, 1));
    };
    for (index, way) in WAYS.into_iter().enumerate() {
        sets.iter().for_each(|keys| expect(way, &|player| player.tap_key(keys[index])));
        let parts = || (0..4).filter(|part| WAYS[*part].dot(way) > 0);
        expect(way, &|player| parts().for_each(|part| player.tap_key(sets[3][part])));
        let d_pad = [PadButton::DPadUp, PadButton::DPadLeft, PadButton::DPadDown, PadButton::DPadRight];
        expect(way, &|player| parts().for_each(|part| player.tap_button(d_pad[part])));
        expect(way, &|player| {
            for tilt in [way.as_vec2().normalize(), Vec2::ZERO] {
                player.game.controls.pad(0, PadEvent::Axis(Axis::LeftStickX, tilt.x));
                player.game.controls.pad(0, PadEvent::Axis(Axis::LeftStickY, -tilt.y));
                player.wait(0.1);
            }
        });
        expect(way, &|player| {
            let (from, slide) = (pos2(400.0, 300.0), egui::vec2(way.x as f32, way.y as f32) * 40.0);
            for (phase, at) in
                [(PointerPhase::Down, from), (PointerPhase::Moved, from + slide), (PointerPhase::Up, from + slide)]
            {
                player.game.controls.pointer(Pointer::Finger(1), phase, at);
                player.wait(0.1);
            }
        });
    }
}

#[test]
fn keys_typed_faster_than_frames_all_count_at_once_in_either_view() {
    let mut player = Player::at_the_start_of(&Descent::in_hall(1, 1));
    for _ in 0..2 {
        let (from, turns) = (player.cell(), player.turns());
        [KeyH, KeyH, KeyJ, Period, KeyL, KeyK, KeyK].into_iter().for_each(|key| player.tap_key(key));
        (0..2).for_each(|_| player.frame(0.0));
        assert_eq!((player.cell() - from, player.turns() - turns), (ivec2(-1, -1), 7));
        player.press(&[KeyV]);
    }
}

#[test]
fn presses_typed_ahead_of_a_menu_opening_or_closing_reach_the_screen_they_were_meant_for() {
    use PadButton::{DPadDown, DPadLeft, East, North, South, Start};
    let typed: [&[KeyCode]; 6] = [
        &[KeyI, ArrowDown, ArrowDown, Enter, KeyH, Period],
        &[KeyI, Escape, KeyH, KeyJ],
        &[KeyX, KeyL, KeyL, Escape, KeyH],
        &[KeyM, Escape, KeyP, Escape, Period],
        &[Escape, Escape, KeyH],
        &[Escape, Enter, KeyK],
    ];
    let pressed: [&[PadButton]; 2] = [&[North, DPadDown, DPadDown, South, DPadLeft], &[Start, East, DPadLeft]];
    let mut player = Player::at_the_start_of(&Descent::in_hall(1, 1));
    let (hall, untouched) = (player.game.current.run().snapshot(), player.hash());
    let mut expect = |count: usize, press: &dyn Fn(&mut Player, usize)| {
        let [slow, hasty @ ..] = [30, 0, 1].map(|frames| {
            player.resume_from(hall.clone(), 0.5).unwrap();
            for index in 0..count {
                press(&mut player, index);
                player.wait(frames as f32 * FRAME_SECONDS);
            }
            player.wait(0.5);
            (player.hash(), player.menu().map(str::to_owned))
        });
        assert!(slow.0 != untouched && hasty.iter().all(|outcome| *outcome == slow), "{slow:?} is not {hasty:?}");
    };
    typed.iter().for_each(|keys| expect(keys.len(), &|player, index| player.tap_key(keys[index])));
    pressed.iter().for_each(|buttons| expect(buttons.len(), &|player, index| player.tap_button(buttons[index])));
}

#[test]
fn what_was_typed_ahead_is_dropped_with_the_windows_focus() {
    let mut player = Player::at_the_start_of(&Descent::in_hall(1, 1));
    [KeyI, Escape, Escape, KeyH].into_iter().for_each(|key| player.tap_key(key));
    let turns = player.turns();
    player.game.interrupt();
    player.wait(0.5);
    assert_eq!((player.game.is_paused(), player.turns()), (true, turns));
}

#[test]
fn a_held_key_walks_on_but_never_with_an_enemy_in_view() {
    let mut player = Player::delving(&Memory::default(), Some(1));
    for (run, walks) in [(Descent::in_hall(1, 1), true), (Descent::besieged(1, 3), false)] {
        player.take_up(&run).unwrap();
        let turns = player.turns();
        player.game.controls.key(KeyA, true);
        player.wait(1.0);
        player.game.controls.key(KeyA, false);
        assert_eq!((player.turns() - turns).min(4), if walks { 4 } else { 1 });
    }
}

#[test]
fn a_click_or_a_tap_travels_in_either_view_and_a_right_click_examines() {
    let mut player = Player::at_the_start_of(&Descent::in_hall(1, 1));
    for (pointer, offset) in [(Pointer::Mouse, ivec2(4, -2)), (Pointer::Finger(1), ivec2(-3, 3))].repeat(2) {
        let goal = player.cell() + offset;
        player.tap(pointer, player.showing(goal));
        player.wait(1.5);
        assert_eq!(player.cell(), goal);
        player.press(if pointer == Pointer::Mouse { &[] } else { &[KeyV] });
    }
    player.game.controls.mouse_button(winit::event::MouseButton::Right, true);
    player.wait(0.1);
    assert_eq!(player.menu(), Some("examine"));
}

#[test]
fn exploring_stops_at_an_enemy_and_resting_will_not_start_beside_one() {
    let mut player = Player::at_the_start_of(&begun(1));
    player.press(&[KeyO]);
    (0..400).for_each(|_| player.frame(0.25));
    assert!(player.turns() > 3 && !player.descent().sight().foes().is_empty());

    let is_hurt = |run: &Descent| run.sight().hero().body.hp < run.sight().hero().body.max_hp - 5;
    player.take_up(&reached("warrior", 1, |run| is_hurt(run) && run.is_at("wound"))).unwrap();
    let turns = player.turns();
    player.press(&[KeyR; 3]);
    assert_eq!(player.turns(), turns);
    player.take_up(&reached("warrior", 1, |run| is_hurt(run) && run.sight().foes().is_empty())).unwrap();
    let hp = player.number("hp");
    player.press(&[KeyR]);
    player.wait(2.0);
    assert!(player.number("hp") > hp);
}

#[test]
fn an_ability_is_aimed_by_keys_pad_and_touch_and_cancelling_costs_nothing() {
    let run =
        reached("mage", 1, |run| !run.sight().is_prompting() && run.sight().preview(Command::Ability(None)).is_ok());
    let ways: [[fn(&mut Player); 3]; 3] = [
        [|player| player.tap_key(KeyF), |player| player.tap_key(Escape), |player| player.tap_key(Enter)],
        [
            |player| player.tap_button(PadButton::West),
            |player| player.tap_button(PadButton::East),
            |player| player.tap_button(PadButton::South),
        ],
        [
            |player| player.tap_last_button(Pointer::Finger(1), 2),
            |player| player.tap_last_button(Pointer::Finger(1), 2),
            |player| player.tap_last_button(Pointer::Finger(1), 0),
        ],
    ];
    let mut player = Player::at_the_start_of(&run);
    for [aim, cancel, confirm] in ways {
        player.take_up(&run).unwrap();
        for act in [aim, cancel, aim, confirm] {
            assert_eq!((player.hash(), player.game.is_paused()), (run.hash(), false));
            act(&mut player);
            player.wait(0.1);
        }
        assert!(player.descent().sight().hero().casts_left < run.sight().hero().casts_left);
    }
}

#[test]
fn gear_is_taken_off_and_put_on_from_the_pack() {
    let mut player = Player::at_the_start_of(&Descent::in_hall(1, 1));
    let worn = |player: &Player| {
        Category::WORN.into_iter().filter(|category| player.descent().sight().worn(*category).is_some()).count()
    };
    let (before, carried) = (worn(&player), player.descent().sight().pack().len());
    player.press(&[KeyI, ArrowUp, Enter]);
    assert_eq!((worn(&player), player.menu()), (before - 1, None));
    player.press(&[KeyI]);
    player.pick(carried);
    assert_eq!(worn(&player), before);
}

#[test]
fn a_shop_sells_and_is_left_and_a_perk_must_be_chosen() {
    let can_buy =
        |run: &Descent| run.is_at("shop") && run.sight().prompt().is_some_and(|prompt| prompt.options[0].enabled);
    let mut player = Player::at_the_start_of(&reached("rogue", 1, can_buy));
    let gold = player.number("gold");
    player.press(&[Enter, Escape]);
    assert!(player.number("gold") < gold && player.menu().is_none());

    player.take_up(&reached("rogue", 1, |run| run.is_at("perk"))).unwrap();
    player.press(&[Backspace, ArrowDown]);
    assert_eq!(player.menu(), Some("prompt"));
    player.press(&[Enter]);
    assert_eq!((player.descent().sight().perks(), player.menu()), (&[Id::new(1)][..], None));
}

#[test]
fn every_page_opens_takes_no_turn_and_fits_every_screen() {
    let mut player = Player::at_the_start_of(&reached("ranger", 1, |run| {
        run.depth() == 3
            && run.is_at("hit")
            && !run.sight().is_prompting()
            && run.sight().preview(Command::Attack(None)).is_ok()
    }));
    let hash = player.hash();
    let pages: [(&[KeyCode], _); 8] = [
        (&[KeyI], Some("pack")),
        (&[KeyM], Some("map")),
        (&[KeyP], Some("character")),
        (&[Tab], Some("log")),
        (&[F1], Some("help")),
        (&[Backspace], Some("orders")),
        (&[KeyX, Enter], Some("examine")),
        (&[KeyT], None),
    ];
    for (keys, menu) in pages {
        player.press(keys);
        assert_eq!(player.menu(), menu);
        player.assert_targets_fit(menu);
        player.press(&[Escape]);
        assert_eq!((player.menu(), player.hash()), (None, hash));
    }
    player.assert_targets_fit("the toolbar");
    for moment in ["creation", "shop", "dead"] {
        player.take_up(&reached("mage", 1, |run| run.is_at(moment))).unwrap();
        player.wait(1.0);
        assert!(player.menu().is_some());
        player.assert_targets_fit(moment);
    }
}

#[test]
fn the_3d_view_shows_just_the_cells_and_creatures_that_are_known() {
    let mut player = Player::delving(&Memory::default(), Some(1));
    player.game.settings.descent_3d = true;
    for turn in [1, 200, 900] {
        let run = reached("rogue", 1, |run| run.sight().turns() >= turn);
        player.take_up(&run).unwrap();
        let (sight, scene) = (run.sight(), &player.game.scene);
        let cell = |at: glam::Vec3| Pos::new((at.x / 1.5).round() as i32, (at.z / 1.5).round() as i32);
        let tile = |pos: Pos| sight.ground(pos).map(|ground| ground.tile);
        // The light map says what the scenery and the ground show of each cell.
        for pos in Pos::all() {
            let shown = scene.light_map.sight[64 * pos.y as usize + pos.x as usize];
            let is_behind_a_wall = pos.neighbours().into_iter().any(|near| tile(near) == Some(Tile::Wall));
            match tile(pos) {
                Some(_) => assert_eq!(shown, if sight.is_visible(pos) { 1.0 } else { 0.5 }, "{pos:?}"),
                None => assert!(shown == 0.0 || (is_behind_a_wall && shown < 1.0), "{pos:?}"),
            }
        }
        let things = scene.instances.iter().filter(|instance| !instance.look.light_mapped);
        let is_known = |pos: Pos| tile(pos).is_some() || sight.creature_at(pos).is_some();
        assert!(things.map(|thing| cell(thing.position)).all(is_known));
        let bodies =
            scene.instances.iter().filter(|instance| instance.look.rim >= 0.6 && instance.pose.playing.is_some());
        assert_eq!(bodies.count(), sight.creatures().len());
    }
}

#[test]
fn a_run_resumes_replays_and_leaves_a_gravestone_that_is_part_of_the_next_replay() {
    let storage = Memory::default();
    let mut player = Player::delving(&storage, Some(1));
    player.press(&[Enter, Enter, Enter, Enter, KeyO]);
    player.wait(1.0);
    player.press(&[Escape]);
    let mut resumed = Player::delving(&storage, None);
    assert_eq!((resumed.menu(), resumed.hash()), (Some("pause"), player.hash()));
    resumed.press(&[Enter]);

    let (mut twin, mut bot) = (resumed.descent(), <Descent as Run>::Bot::new(Skill::Novice, 1));
    while !twin.is_over() {
        let input = bot.input(&twin);
        twin.step(input);
        resumed.game.step(input);
    }
    resumed.wait(2.0);
    assert_eq!(resumed.menu(), Some("recap"));
    resumed.press(&[Enter]);
    resumed.wait(0.4);
    resumed.pick(1);
    resumed.wait(4.0);
    assert!(
        resumed.game.current.is_watching() && (3..=12).contains(&resumed.turns()),
        "a replay shows 2.5 steps a second"
    );
    resumed.press(&[KeyV]);
    assert!(resumed.game.settings.descent_3d);
    resumed.game.current.mode.seek(u32::MAX);
    assert_eq!(resumed.hash(), twin.hash());

    let mut next = Player::delving(&storage, Some(1));
    assert_ne!(next.hash(), Descent::new(1).hash());
    while !next.game.current.run().has_begun() {
        next.press(&[Enter]);
    }
    assert_eq!((RULESETS[2].verify)(&next.game.current.driver().replay()).unwrap().hash, next.hash());
}

#[test]
fn a_spare_press_of_the_attack_or_of_explore_never_takes_the_stairs() {
    let is_ready =
        |run: &Descent| run.sight().stairs() == Some(run.sight().position()) && run.sight().foes().is_empty();
    let run = reached("warrior", 1, is_ready);
    let presses: [fn(&mut Player); 2] = [
        |player| player.tap_key(Space),
        |player| player.tap(Pointer::Finger(1), player.button(player.game.controls.zones.buttons.len() - 2)),
    ];
    let mut player = Player::at_the_start_of(&run);
    for press in presses {
        player.take_up(&run).unwrap();
        for pause in [0.1, 0.1, 0.1, 1.0, 0.1] {
            assert_eq!(player.game.current.run().depth(), run.depth());
            press(&mut player);
            player.wait(pause);
        }
        assert_eq!(player.game.current.run().depth(), run.depth() + 1);
    }
}

#[test]
fn looking_can_send_the_hero_anywhere_known_but_never_onto_a_trap() {
    let mut player = Player::at_the_start_of(&Descent::in_hall(1, 1));
    let from = player.cell();
    player.press(&[KeyX, KeyL, KeyL, KeyN, KeyO]);
    player.wait(0.5);
    assert_eq!(player.cell() - from, ivec2(3, 1));

    let trap = |run: &Descent| {
        Pos::all().find(|pos| {
            pos.distance(run.sight().position()) == 2
                && run.sight().ground(*pos).is_some_and(|ground| ground.trap.is_some())
        })
    };
    let run =
        reached("rogue", 1, |run| run.sight().foes().is_empty() && run.sight().turns() > 0 && trap(run).is_some());
    let trap = trap(&run).unwrap();
    player.take_up(&run).unwrap();
    player.tap(Pointer::Mouse, player.showing(ivec2(trap.x, trap.y)));
    player.wait(1.0);
    assert!(player.descent().sight().ground(trap).unwrap().trap.is_some());
}

#[test]
fn backing_out_once_too_often_by_pad_passes_no_turn() {
    let mut player = Player::at_the_start_of(&begun(1));
    for button in [PadButton::North, PadButton::East, PadButton::East, PadButton::East] {
        player.tap_button(button);
        player.wait(0.2);
    }
    assert_eq!((player.menu(), player.turns()), (None, 0));
    player.wait(0.4);
    player.tap_button(PadButton::East);
    player.wait(0.1);
    assert_eq!(player.turns(), 1);
}

#[test]
fn the_map_travels_by_keys_alone() {
    let run = reached("warrior", 1, |run| {
        let sight = run.sight();
        sight.foes().is_empty() && sight.stairs().is_some_and(|stairs| stairs.distance(sight.position()) > 5)
    });
    let mut player = Player::at_the_start_of(&run);
    let from = player.cell();
    player.press(&[KeyM, Enter, KeyM]);
    assert_eq!((player.menu(), player.cell()), (Some("map"), from));
    player.press(&[ArrowLeft, Enter]);
    player.wait(0.5);
    assert!(player.menu().is_none() && player.cell() != from);
}

#[test]
fn aiming_with_no_enemy_in_view_leaves_the_hero_free_to_act() {
    let run = reached("warrior", 1, |run| run.sight().phase() == Phase::Delving && run.sight().foes().is_empty());
    let mut player = Player::at_the_start_of(&run);
    let before = player.turns();
    player.press(&[KeyT, Period]);
    assert_eq!(player.turns(), before + 1);
}

#[test]
fn one_tap_on_a_row_of_more_gives_its_order() {
    let mut player = Player::at_the_start_of(&begun(1));
    player.screen = Screen::plain(UVec2::new(390, 844));
    player.press(&[Backspace]);
    player.wait(0.5);
    player.tap_words(Pointer::Finger(1), "Map");
    player.wait(0.2);
    assert_eq!(player.menu(), Some("map"));
}
