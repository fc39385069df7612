//! The Bard, the Paladin and the Druid, the living terrain and the choice after a win, by keys, pad and touch.

use KeyCode::*;
use glam::ivec2;

use super::*;
use crate::sim::descent::{Command, Descent, Phase, Pos, Tile};
use crate::sim::{Bot, Setup, Skill};

const FINGER: Pointer = Pointer::Finger(1);
const EAST: Pos = Pos::new(1, 0);

type Press = fn(&mut Player);
/// Opens the tray and takes the card at a place, which has these words on it, with no pause between the two.
type Choosing = fn(&mut Player, usize, &str);

const WAYS_TO_CHOOSE: [Choosing; 4] = [
    |player, place, _| [KeyF, [Digit1, Digit2, Digit3][place]].into_iter().for_each(|key| player.tap_key(key)),
    |player, place, _| [KeyF, [ArrowLeft, ArrowUp, ArrowRight][place]].into_iter().for_each(|key| player.tap_key(key)),
    |player, place, _| {
        player.tap_button(PadButton::West);
        player.tap_button([PadButton::DPadLeft, PadButton::DPadUp, PadButton::DPadRight][place]);
    },
    |player, _, words| {
        player.tap_words(FINGER, &player.descent().sight().hero().class.ability.name);
        player.wait(0.05);
        player.tap_words(FINGER, words);
    },
];

impl Player {
    fn stance(&self) -> Option<&'static str> {
        self.descent().sight().hero().stance.map(|stance| &*stance.name)
    }

    fn tile(&self, offset: Pos) -> Tile {
        let run = self.descent();
        run.sight().ground(run.sight().position() + offset).unwrap().tile
    }

    fn tap_cell(&mut self, pointer: Pointer, offset: Pos) {
        self.tap(pointer, self.showing(self.cell() + ivec2(offset.x, offset.y)));
    }
}

#[test]
fn two_quick_presses_take_any_song_or_form_on_every_device_and_screen() {
    let mut player = Player::delving(&Memory::default(), Some(1));
    for (class, size, is_3d) in [("bard", (320, 568), false), ("druid", (844, 390), true), ("druid", (960, 540), false)]
    {
        let run = Descent::in_hall_as(class);
        (player.screen, player.game.settings.descent_3d) = (Screen::plain(size.into()), is_3d);
        for (place, stance) in run.sight().hero().class.stances.rows().iter().enumerate() {
            for choose in WAYS_TO_CHOOSE {
                player.resume_from(run.snapshot(), 0.05).unwrap();
                player.look();
                choose(&mut player, place, &stance.name);
                player.wait(0.1);
                let turns = u32::from(!stance.is_song());
                assert_eq!((player.stance(), player.turns(), player.menu()), (Some(&*stance.name), turns, None));
            }
        }
    }
}

#[test]
fn the_cards_leave_the_cells_round_the_hero_in_view_and_cancelling_is_free() {
    let run = Descent::in_hall_as("bard").with_foe(EAST);
    let cancels: [Press; 4] = [
        |player| player.tap_key(Escape),
        |player| player.tap_key(KeyF),
        |player| player.tap_button(PadButton::East),
        |player| player.tap_words(FINGER, "Cancel"),
    ];
    let mut player = Player::at_the_start_of(&run);
    for (cancel, size) in cancels.into_iter().zip([(320, 568), (390, 664), (844, 390), (960, 540)]) {
        player.screen = Screen::plain(size.into());
        player.press(&[KeyF, Space]);
        assert_eq!(player.menu(), Some("stances"), "a spare blow chooses nothing");
        let near = egui::Rect::from_center_size(player.showing(player.cell()), egui::Vec2::splat(150.0));
        let cards = Vec::from_iter(player.game.interface.drawn.panels.iter().filter(|panel| panel.name == "stance"));
        assert!(cards.len() == 3 && cards.iter().all(|card| !card.rect.intersects(near)), "{size:?}");
        cancel(&mut player);
        player.wait(0.1);
        assert_eq!((player.menu(), player.stance(), player.turns()), (None, None, 0));
    }
}

#[test]
fn a_song_shows_its_verses_and_its_own_card_becomes_the_finale() {
    let run = Descent::in_hall_as("bard").with_foe(Pos::new(6, 0));
    let mut player = Player::at_the_start_of(&run);
    for choose in WAYS_TO_CHOOSE {
        player.take_up(&run).unwrap();
        player.press(&[KeyF, Digit1, KeyF, Digit1]);
        assert!(player.shows("The War March needs 3 verses") && player.shows("War March  ·  0 of 6 verses"));
        player.press(&[Escape, Period, Period, Period]);
        assert!(player.shows("3 of 6 verses"));
        choose(&mut player, 0, "Finale");
        player.wait(0.1);
        assert!(player.stance().is_none() && player.descent().sight().hero().cooldown > 0);
    }
}

#[test]
fn a_double_press_of_a_cards_key_drinks_nothing_and_keys_typed_ahead_still_step() {
    let mut player = Player::at_the_start_of(&Descent::in_hall_as("bard").with_items("potion of health", 2));
    player.press(&[KeyF, Digit1, Digit1]);
    assert_eq!((player.stance(), player.turns()), (Some("War March"), 0));
    let from = player.cell();
    [KeyF, ArrowRight, ArrowLeft].into_iter().for_each(|key| player.tap_key(key));
    player.wait(0.3);
    assert_eq!((player.stance(), player.cell() - from), (Some("Dirge"), ivec2(-1, 0)));
}

#[test]
fn the_paladin_consecrates_by_a_button_that_says_so_and_stands_firm_until_a_step() {
    let run = Descent::in_hall_as("paladin");
    let presses: [Press; 3] = [
        |player| player.tap_key(KeyF),
        |player| player.tap_button(PadButton::West),
        |player| player.tap_words(FINGER, "Consecrate"),
    ];
    let mut player = Player::at_the_start_of(&run);
    for press in presses {
        player.take_up(&run).unwrap();
        press(&mut player);
        player.wait(0.1);
        assert!(player.descent().sight().hero().cooldown > 0 && player.shows("Standing firm  ·  1 of 4"));
        player.press(&[KeyH]);
        assert!(player.shows("Standing firm  ·  0 of 4"));
    }
}

#[test]
fn the_hud_shows_a_forms_hide_and_turns_and_keys_and_hiding() {
    let run = Descent::in_hall_as("druid").with_tile(Tile::Grass, EAST).with_keys(2);
    let mut player = Player::at_the_start_of(&run);
    assert!(player.shows("Key ×2") && !player.shows("Hidden"));
    player.press(&[KeyL]);
    assert!(player.shows("Hidden"));
    player.press(&[KeyF, Digit1]);
    let hero = player.descent().sight().hero();
    assert!(player.shows(&format!("Bear  ·  hide {}  ·  {} turns", hero.barrier, hero.stance_turns)));
}

#[test]
fn a_prop_is_struck_by_a_step_a_tap_a_click_or_an_aim() {
    const FAR: Pos = Pos::new(0, -3);
    let run = Descent::in_hall_as("ranger").with_tile(Tile::Brazier, EAST).with_tile(Tile::Pod, FAR);
    let strikes: [(Pos, Press); 6] = [
        (EAST, |player| player.tap_key(KeyL)),
        (EAST, |player| player.tap_cell(FINGER, EAST)),
        (FAR, |player| player.tap_cell(Pointer::Mouse, FAR)),
        (EAST, |player| player.press(&[KeyT, Enter])),
        (FAR, |player| player.press(&[KeyT, Tab, Enter])),
        (FAR, |player| {
            use PadButton::*;
            [RightTrigger2, North, South].into_iter().for_each(|button| player.tap_button(button))
        }),
    ];
    let mut player = Player::at_the_start_of(&run);
    for (index, (struck, strike)) in strikes.into_iter().enumerate() {
        player.game.settings.descent_3d = index % 2 == 1;
        player.take_up(&run).unwrap();
        let (from, before) = (player.cell(), player.tile(struck));
        strike(&mut player);
        player.wait(0.2);
        assert!(player.tile(struck) != before && player.cell() == from && player.turns() == 1, "{index}");
    }
}

#[test]
fn steps_and_taps_reach_secret_doors_grates_and_for_a_hawk_chasms() {
    let beside = |tile| Descent::in_hall_as("druid").with_keys(1).with_tile(tile, EAST);
    let mut player = Player::at_the_start_of(&beside(Tile::SecretDoor));
    player.press(&[KeyL]);
    assert_ne!(player.tile(EAST), Tile::Wall);

    player.take_up(&beside(Tile::Grate)).unwrap();
    player.tap_cell(FINGER, EAST);
    player.wait(0.1);
    assert_eq!(player.descent().sight().keys(), 0);

    player.take_up(&beside(Tile::Chasm)).unwrap();
    let from = player.cell();
    player.press(&[KeyL]);
    assert_eq!(player.cell(), from);
    player.press(&[KeyF, Digit2]);
    player.tap_cell(FINGER, EAST);
    player.wait(0.1);
    assert_eq!(player.cell() - from, ivec2(1, 0));
}

#[test]
fn each_new_class_walks_and_uses_its_ability_in_each_deep_biome_by_every_device_in_both_views() {
    use PadButton::*;
    type Stepping = fn(&mut Player, usize);
    let devices: [(Stepping, Press, Choosing); 3] = [
        (|player, way| player.tap_key([KeyD, KeyS, KeyA, KeyW][way]), |player| player.tap_key(KeyF), WAYS_TO_CHOOSE[0]),
        (
            |player, way| player.tap_button([DPadRight, DPadDown, DPadLeft, DPadUp][way]),
            |player| player.tap_button(West),
            WAYS_TO_CHOOSE[2],
        ),
        (
            |player, way| player.tap_cell(FINGER, Pos::STEPS[way]),
            |player| player.tap_words(FINGER, "Consecrate"),
            WAYS_TO_CHOOSE[3],
        ),
    ];
    let mut player = Player::delving(&Memory::default(), Some(1));
    for (class, depth) in ["bard", "paladin", "druid"].into_iter().flat_map(|class| [(class, 11), (class, 14)]) {
        let start = Descent::newest().start_with(2, &Setup::default().with("class", class)).unwrap();
        let mut run = Descent::newest().new_run(2, &start);
        run.skip_to(depth);
        let stance = run.sight().hero().class.stances.rows().first();
        let ability: &[Command] = &[Command::Ability(None), Command::Choose(0)][..1 + usize::from(stance.is_some())];
        let ways = [0, 2, 1, 3];
        let expected = run.clone().after(&ways.map(|way| Command::Step(Pos::STEPS[way]))).after(ability);
        for ((step, consecrate, choose), is_3d) in devices.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            player.game.settings.descent_3d = is_3d;
            player.take_up(&run).unwrap();
            for way in ways {
                step(&mut player, way);
                player.wait(0.6);
            }
            match stance {
                Some(stance) => choose(&mut player, 0, &stance.name),
                None => consecrate(&mut player),
            }
            player.wait(0.1);
            assert_eq!(
                player.hash(),
                expected.hash(),
                "{class} on floor {depth}: {:?}",
                player.descent().sight().log()
            );
        }
    }
}

#[test]
fn help_explains_the_terrain_and_each_class_with_rules_of_its_own() {
    let mut player = Player::at_the_start_of(&Descent::in_hall(1, 1));
    let mut unseen = vec!["blows up gas", "knocked into a chasm", "its finale", "builds for 4 turns", "renews neither"];
    player.press(&[F1]);
    for _ in 0..20 {
        player.press(&[ArrowDown]);
        unseen.retain(|words| !player.shows(words));
    }
    assert_eq!(unseen, [""; 0]);
}

fn at_the_victory(seed: u64) -> Descent {
    let start = Descent::newest().start_with(seed, &Setup::default()).unwrap();
    let (mut run, mut bot) =
        (Descent::newest().new_run(seed, &start), <Descent as Run>::Bot::new(Skill::Skilled, seed));
    run.skip_to(10);
    while !run.is_at("victory") && !run.is_over() {
        run.step(bot.input(&run));
    }
    if run.is_over() { at_the_victory(seed + 1) } else { run }
}

#[test]
fn a_win_can_be_ended_or_gone_on_from_and_the_recap_keeps_it_after_a_death() {
    let run = at_the_victory(1);
    let epilogue = run.sight().recap().epilogue.0;
    let mut player = Player::at_the_start_of(&run);
    player.press(&[ArrowUp, Enter]);
    player.wait(1.5);
    assert!(player.descent().sight().phase() == Phase::Won && player.shows("Victory") && player.shows(epilogue));

    player.take_up(&run).unwrap();
    player.press(&[Enter]);
    let mut run = player.descent();
    assert!(run.sight().phase() == Phase::Delving && !run.is_at("victory"));
    run.skip_to(15);
    run = Pos::STEPS.into_iter().fold(run, |run, step| {
        let is_open = run.sight().ground(run.sight().position() + step).is_some_and(|ground| ground.tile.is_walkable());
        if is_open { run.with_foe(step) } else { run }
    });
    for _ in 0..5000 {
        run = run.after(&[Command::Choose(0), Command::Wait]);
    }
    player.take_up(&run).unwrap();
    assert!(player.shows("A victor’s end") && player.shows(epilogue));
}
