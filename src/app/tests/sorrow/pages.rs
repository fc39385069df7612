//! Each of the Sorrow's pages, worked by keyboard, pad, mouse and touch, and what its HUD says.

use super::*;
use crate::sim::sorrow::journey::Way;
use crate::sim::sorrow::limbo::{STALL_RING, TREE};
use crate::sim::sorrow::map::Prize;
use crate::sim::sorrow::tables::BoonKind;
use crate::sim::sorrow::{Facts, Item, Phase};
use crate::ui::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hand {
    Keys,
    Pad,
    Mouse,
    Finger,
}

impl Player {
    fn pause_for_thought(&mut self) {
        (0..4).for_each(|_| self.frame(0.25));
    }

    fn point(&mut self, hand: Hand, at: Pos2) {
        self.tap(if hand == Hand::Mouse { Pointer::Mouse } else { Pointer::Finger(1) }, at);
    }

    /// Takes an item of the open menu. Keys and pad wander to it by directions alone, which shows that they can.
    fn choose(&mut self, hand: Hand, item: usize) {
        use {KeyCode::*, PadButton::*};
        let mut rng = crate::sim::Rng::new(1, crate::sim::Stream::Bot, [0; 2]);
        for step in 0.. {
            if matches!(hand, Hand::Mouse | Hand::Finger) || self.game.interface.focus() == item {
                break;
            }
            assert!(step < 600, "{hand:?} cannot reach {item}");
            let way = rng.below(4) as usize;
            match hand {
                Hand::Keys => self.tap_key([ArrowUp, ArrowLeft, ArrowDown, ArrowRight][way]),
                _ => self.tap_button([DPadUp, DPadLeft, DPadDown, DPadRight][way]),
            }
            self.frame(0.0);
        }
        match hand {
            Hand::Keys => self.tap_key(Enter),
            Hand::Pad => self.tap_button(South),
            _ => self.point(hand, self.button(item)),
        }
        self.pause_for_thought();
    }

    /// A finger first asks for its card.
    fn choose_tile(&mut self, hand: Hand, item: usize) {
        if hand == Hand::Finger {
            let before = self.hash();
            self.choose(hand, item);
            assert_eq!(self.hash(), before);
        }
        self.choose(hand, item);
    }

    fn last_item(&self) -> usize {
        self.game.controls.zones.buttons.len() - 1
    }
}

/// The finger has a phone.
fn by_every_hand(run: &Sorrow, menu: Option<&str>, play: impl Fn(&mut Player, Hand)) {
    let mut player = Player::grieving(in_limbo(Progress::default()));
    for hand in [Hand::Keys, Hand::Pad, Hand::Mouse, Hand::Finger] {
        player.screen = Screen::plain(if hand == Hand::Finger { (360, 640) } else { (1280, 720) }.into());
        player.resume_from(run.snapshot(), 0.05).unwrap();
        player.pause_for_thought();
        assert_eq!(player.menu(), menu, "{hand:?}");
        play(&mut player, hand);
    }
}

#[test]
fn a_boon_is_taken_and_cannot_be_left() {
    let run = cleared(2, Some("anger"));
    let Item::Boon(wanted, _) = run.offer[2].item else { panic!("{:?}", run.offer) };
    by_every_hand(&run, Some("boon"), |player, hand| {
        assert!(player.shows(&tables().boons[wanted].name) && !player.shows("Leave"));
        player.choose(hand, 2);
        assert!(player.sorrow().boons.has(wanted) && player.menu().is_none(), "{hand:?}");
    });
}

#[test]
fn the_peddler_sells_a_ware_at_a_time_speaks_and_is_left() {
    let run = cleared(4, Some("the peddler"));
    by_every_hand(&run, Some("boon"), |player, hand| {
        player.tap_button(PadButton::East);
        player.choose(hand, 1);
        assert_eq!(player.sorrow().purse(), run.purse() - i64::from(run.offer[1].price), "{hand:?}");
        player.choose(hand, run.offer.len() - 1);
        assert!(player.menu().is_none() && player.shows("The peddler"), "{hand:?}");
    });
}

#[test]
fn a_double_click_buys_one_ware() {
    let mut player = Player::grieving(cleared(4, Some("the peddler")));
    player.pause_for_thought();
    let at = player.game.controls.zones.buttons[0].right_center() - egui::vec2(10.0, 0.0);
    for _ in 0..2 {
        player.tap(Pointer::Mouse, at);
        player.wait(0.1);
    }
    assert_eq!(player.sorrow().offer.len(), 3);
}

#[test]
fn the_build_page_stops_a_fight_shows_each_boon_and_switches_mercy() {
    let mut fight = in_limbo(Progress::default());
    fight.skip_to(4);
    for run in [fight, in_limbo(Progress::default())] {
        by_every_hand(&run, None, |player, hand| {
            match hand {
                Hand::Keys => player.tap_key(KeyCode::KeyB),
                Hand::Pad => player.tap_button(PadButton::Select),
                _ => player.point(hand, player.button(player.last_item())),
            }
            player.pause_for_thought();
            let stopped_at = player.sorrow().room_ticks;
            assert_eq!(player.menu(), Some("build"), "{hand:?}");
            for (place, (boon, _)) in run.boons.iter().enumerate() {
                player.choose(hand, place + 1);
                assert!(player.shows(&tables().boons[boon].text), "{hand:?}");
            }
            player.choose(hand, player.last_item() - 1);
            assert!(player.sorrow().progress.mercy && player.sorrow().room_ticks == stopped_at, "{hand:?}");
            match hand {
                Hand::Keys => player.tap_key(KeyCode::KeyB),
                Hand::Pad => player.tap_button(PadButton::East),
                _ => player.choose(hand, player.last_item()),
            }
            player.wait(0.1);
            assert!(player.menu().is_none() && player.sorrow().room_ticks > stopped_at, "{hand:?}");
        });
    }
}

#[test]
fn a_build_too_large_for_a_phone_has_another_page() {
    let mut run = cleared(14, None);
    let boons = Vec::from_iter(tables().of_kind(BoonKind::Boon).take(45));
    run.boons = boons.iter().fold(Default::default(), |held: crate::sim::sorrow::Counts<_>, (id, _)| held.with(*id));
    run.is_reviewing = true;
    by_every_hand(&run, Some("build"), |player, hand| {
        player.screen = Screen::plain(UVec2::new(568, 320));
        player.pause_for_thought();
        player.choose(hand, player.last_item() - 2);
        player.choose(hand, player.last_item() - 3);
        assert!(player.shows(&boons[44].1.text), "{hand:?}");
    });
}

#[test]
fn a_keepsake_is_bought_and_changed_for_another() {
    let keepsakes = Vec::from_iter(tables().of_kind(BoonKind::Keepsake));
    let shards_gathered = u32::from(keepsakes[0].1.price + keepsakes[8].1.price);
    let mut run = in_limbo(Progress { shards_gathered, ..Progress::default() });
    run.arena.hero.position = STALL_RING;
    by_every_hand(&run, Some("keepsakes"), |player, hand| {
        for (chosen, carried) in [(0, 0), (8, 8), (1, 8), (0, 0)] {
            player.choose_tile(hand, chosen);
            assert_eq!(player.sorrow().progress.keepsake, Some(keepsakes[carried].0), "{hand:?}");
        }
        player.choose(hand, keepsakes.len());
        assert_eq!((player.menu(), player.sorrow().purse()), (None, 0), "{hand:?}");
    });
}

#[test]
fn burdens_are_taken_on_and_the_long_way_begun() {
    let mut run = in_limbo(Progress::finished(tables(), weapon("axe")));
    let (gate, ..) = run.ways().find(|(_, way, _)| *way == Way::Long).unwrap();
    run.arena.hero.position = gate.position;
    by_every_hand(&run, Some("burdens"), |player, hand| {
        player.choose_tile(hand, 1);
        player.choose(hand, 1);
        player.choose_tile(hand, 4);
        assert!(player.shows("load 3 of"), "{hand:?}");
        player.choose(hand, player.last_item() - 1);
        let run = player.sorrow();
        assert!(run.is_long_way && run.progress.load() == 3 && player.menu().is_none(), "{hand:?}");
    });
}

#[test]
fn mercy_is_accepted_or_declined() {
    let facts = Some(Facts { falls_in_a_row: 3, ..Facts::default() });
    for answer in [0, 1] {
        by_every_hand(&in_limbo(Progress { facts, ..Progress::default() }), Some("mercy"), |player, hand| {
            player.choose(hand, answer);
            assert_eq!((player.sorrow().progress.mercy, player.menu()), (answer == 0, None), "{hand:?}");
        });
    }
}

#[test]
fn a_memory_is_told_under_its_name_and_can_be_skipped() {
    let run = cleared(3, Some("a memory"));
    let memory = &tables().memories[run.gains.memory.unwrap()];
    by_every_hand(&run, Some("talk"), |player, hand| {
        player.choose(hand, if matches!(hand, Hand::Keys | Hand::Pad) { 0 } else { player.last_item() - 1 });
        assert!(player.shows(&memory.name) && player.shows(&memory.lines[0]), "{hand:?}");
        match hand {
            Hand::Keys => player.tap_key(Escape),
            Hand::Pad => player.tap_button(PadButton::East),
            _ => player.point(hand, player.button(player.last_item())),
        }
        player.wait(0.1);
        assert_eq!((player.menu(), player.sorrow().phase), (None, Phase::Calm), "{hand:?}");
    });
}

#[test]
fn a_heavy_attack_is_taught_on_its_card_and_after_and_names_its_weapon() {
    let mut player = Player::at_the_tree(Progress { shards_gathered: 100, ..Progress::default() });
    player.choose(Hand::Keys, 1);
    let lesson = "It needs the axe, which is on its stand. Press E to use it.";
    assert!(player.shows(lesson));
    player.press(&[Escape]);
    player.wait(0.1);
    assert!(player.menu().is_none() && player.shows(lesson));
}

#[test]
fn limbos_prompt_names_a_soul_and_then_the_newest_gate_clear_of_the_tree() {
    let spent = owning(weapon("sword"), &[upgrade("desciderium heart")]);
    let unspent = Progress { realms_beaten: 1, ..Progress::default() };
    let finished = Progress::finished(tables(), weapon("sword"));
    let mut player = Player::grieving(in_limbo(Progress::default()));
    for (progress, words) in [(unspent, "Terra Soul"), (spent, "Anger is open"), (finished, "Long Way is open")] {
        for size in [(360, 640), (640, 360), (1280, 720)] {
            player.screen = Screen::plain(size.into());
            player.resume_from(in_limbo(progress.clone()).snapshot(), 0.05).unwrap();
            let prompt = player.game.interface.drawn.panels.iter().find(|panel| panel.name == "message").unwrap().rect;
            let foot = player.game.scene.camera.screen_position(crate::view::above(TREE, 0.0), player.screen.aspect());
            assert!(player.shows(words) && prompt.top() > foot.y * Layout::new(&player.screen).screen.height());
        }
    }
}

#[test]
fn a_boss_speaks_without_stopping_play_and_its_hint_waits_for_a_loss() {
    let denial = &tables().realms[realm("denial")];
    let mut player = Player::grieving(in_limbo(Progress::default()));
    for (meetings, wins, is_hinted) in [(0, 0, false), (1, 1, false), (1, 0, true)] {
        let mut run = in_limbo(Progress::default());
        run.progress.meetings.set(denial.boss.id, meetings);
        run.progress.wins.set(denial.boss.id, wins);
        run.skip_to(u32::from(denial.rooms) + 1);
        player.resume_from(run.snapshot(), 0.0).unwrap();
        player.pause_for_thought();
        let has_spoken = tables().story.iter().any(|line| player.shows(&line.text));
        assert_eq!((has_spoken, player.menu(), player.shows(&denial.boss_hint)), (true, None, is_hinted));
    }
}

#[test]
fn a_boon_that_is_given_up_is_named() {
    let mut run = cleared(26, Some("a bargain"));
    let held = run.boons.clone();
    run.offer[0].item = Item::Boon(crate::sim::sorrow::tests::boon("pawn ticket"), Default::default());
    let mut player = Player::grieving(run);
    player.pause_for_thought();
    player.choose(Hand::Keys, 0);
    let (lost, _) = held.iter().find(|(boon, _)| !player.sorrow().boons.has(*boon)).unwrap();
    assert!(player.shows(&format!("You have lost {}.", tables().boons[lost].name)));
}

#[test]
fn nothing_that_the_hud_draws_tells_a_blind_way_from_another() {
    let is_blind = |run: &Sorrow, node: u8| run.map.0[usize::from(node)].prize == Prize::Hoard;
    let has_blind_way = |run: &Sorrow| {
        run.ways().any(|(_, way, is_open)| is_open && matches!(way, Way::Room(node) if is_blind(run, node)))
    };
    let run = (2..10).map(|depth| cleared(depth, None)).find(has_blind_way).unwrap();
    let (mut sighted, here) = (run.clone(), usize::from(run.journey.unwrap().node));
    sighted.map.0[here].exits.iter_mut().flatten().for_each(|next| *next = here as u8 + 1);
    let [blind, sighted] = [run, sighted].map(|run| {
        let mut player = Player::grieving(run);
        let overlay = player.game.compose_still(&player.screen);
        let corners = overlay.primitives.iter().flat_map(|clipped| match &clipped.primitive {
            egui::epaint::Primitive::Mesh(mesh) => &mesh.vertices[..],
            _ => &[],
        });
        Vec::from_iter(corners.map(|corner| (corner.pos, corner.color)))
    });
    assert!(blind == sighted);
}
