use super::super::auto_quality::AutoQuality;
use super::*;
use crate::modes::sorrow::SorrowView;
use crate::render::{Preset, Quality};
use crate::scenes::melee;
use crate::sim::sorrow::{self, Sorrow, SorrowEvent};
use crate::sim::{Bot, Input, Skill, TICK_SECONDS};

#[test]
fn any_frame_rate_gives_the_same_speed_and_neither_loses_nor_doubles_a_press() {
    for rate in [20, 60, 240] {
        let mut player = Player::unthreatened();
        for frame in 0..5 * rate {
            if frame % rate == 3 {
                player.tap_key(KeyCode::Space);
            }
            player.frame(1.0 / rate as f32);
            if frame % rate == 3 {
                assert_eq!(
                    player.times_heard(Cue::Swing),
                    frame / rate + 1,
                    "the next frame must show the press at {rate} Hz"
                );
            }
        }
        assert!(
            player.game.current.run().ticks().abs_diff(500) <= 1,
            "{} ticks at {rate} Hz",
            player.game.current.run().ticks()
        );
        assert_eq!(player.times_heard(Cue::Swing), 5);
    }
}

#[test]
fn a_stall_never_fast_forwards() {
    let mut player = Player::unthreatened();
    player.frame(60.0);
    player.frame(0.0);
    assert!(player.game.current.run().ticks() <= 25);
}

#[test]
fn hit_stop_comes_once_a_swing_is_longer_on_a_crit_and_keeps_presses() {
    for (crit_percent, lost_ticks) in [(0, 3), (100, 6)] {
        for rate in [20, 240] {
            let mut run = staged(&[vec2(2.0, 0.0), vec2(2.0, 0.5), vec2(2.0, -0.5)]);
            run.arena.hero.stats.crit_percent = crit_percent;
            let mut player = Player::of(run);
            player.tap_key(KeyCode::Space);
            player.frame(1.0 / rate as f32);
            player.tap_key(KeyCode::KeyA);
            (1..rate).for_each(|_| player.frame(1.0 / rate as f32));
            assert!(
                player.game.current.run().ticks().abs_diff(100 - lost_ticks) <= 1,
                "{} ticks at {rate} Hz",
                player.game.current.run().ticks()
            );
            assert!(player.hero().x < 0.0, "a press during hit-stop was lost");
        }
    }
}

#[test]
fn steady_ticks_and_their_scenes_allocate_nothing() {
    let mut real = Player::of(Chamber::new(3));
    real.game.current.mode.driver_mut().give_to_bot(Skill::Skilled);
    let mut packed = melee::game(1000).unwrap();
    packed.controls.key(KeyCode::Space, true);
    packed.controls.commands.clear();
    // The first runs through kills, orbs, a level and the chest; the second is a great crowd.
    for game in [&mut real.game, &mut packed] {
        let frame = |game: &mut Game| {
            game.update(FRAME_SECONDS);
            game.build_scene(&real.screen);
            game.feedback.clear();
        };
        (0..5).for_each(|_| frame(game));
        let mut frames = 0;
        let used = allocation_counter::measure(|| {
            while !game.current.run().is_waiting() && frames < 1200 {
                frame(game);
                frames += 1;
            }
        });
        assert!(frames > 300);
        assert_eq!(used.count_total, 0);
    }
}

#[test]
fn the_sorrows_fights_and_their_scenes_allocate_nothing() {
    let (mut models, screen) = (Models::default(), Screen::plain(UVec2::new(1280, 720)));
    let mut run = Sorrow::newest().new_run(3, &Default::default());
    let mode = Play::<SorrowView>::new(run.clone(), &mut models).unwrap();
    let mut game = Game::around(Box::new(mode), models, 3);
    run.step(Input::IDLE);
    game.current.mode.step(Input::IDLE, &mut game.feedback);
    let mut allocating = Vec::new();
    // A room of each realm, and two bosses. The bot, which may allocate, plays a twin of the run on screen.
    for depth in [6, 9, 11, 20, 35, 54] {
        run.skip_to(depth);
        game.current.mode.skip_to(depth);
        game.build_scene(&screen);
        let mut bot = <Sorrow as Run>::Bot::new(Skill::Skilled, 3);
        let mut ticks = 0;
        while ticks < 2000 {
            let input = bot.input(&run);
            run.step(input);
            let mut count = |work: &dyn Fn(&mut Game)| allocation_counter::measure(|| work(&mut game)).count_total;
            let counts = [
                count(&|game| game.current.mode.step(input, &mut game.feedback)),
                count(&|game| game.current.mode.animate(TICK_SECONDS, &mut game.feedback)),
                count(&|game| game.build_scene(&screen)),
            ];
            game.feedback.clear();
            // The tick that ends a fight sets out its reward.
            if run.phase != sorrow::Phase::Fighting {
                break;
            }
            // A boss's line is put together when it is spoken.
            let is_spoken = run.events.iter().any(|event| match *event {
                SorrowEvent::Summoned(id) => run.find_foe(id).is_some_and(|(foe, _)| run.kind_of(&foe).boss),
                event => matches!(event, SorrowEvent::Roared(_) | SorrowEvent::BossBeaten(_)),
            });
            allocating.extend((counts != [0; 3] && !is_spoken).then_some((depth, ticks, counts)));
            ticks += 1;
        }
        assert!(ticks > 300, "room {depth} lasted only {ticks} ticks");
        assert_eq!(game.current.run().ticks(), run.ticks());
    }
    assert_eq!(allocating, [], "each room and tick, then the counts of its rules, animation and scene");
}

/// The quality after a minute on a machine whose frames take this long at each quality.
fn settled_quality(frame_seconds: impl Fn(Quality, u32) -> f32) -> Quality {
    let mut auto_quality = AutoQuality::starting_at(Preset::High);
    (0..3600).for_each(|frame| auto_quality.note_frame(frame_seconds(auto_quality.quality(), frame)));
    auto_quality.quality()
}

#[test]
fn quality_steps_down_only_as_far_as_helps() {
    assert_eq!(settled_quality(|_, frame| if frame % 200 == 0 { 0.5 } else { 0.016 }), Quality::HIGH, "stalls alone");
    assert_eq!(
        settled_quality(|quality, _| if quality == Quality::HIGH { 0.033 } else { 0.016 }),
        Quality::new(Preset::Medium)
    );
    assert_eq!(settled_quality(|_, _| 0.033), Quality::HIGH, "a display capped at 30");
    let crowded_later = |quality: Quality, frame| if frame > 1000 && quality == Quality::HIGH { 0.1 } else { 0.033 };
    assert_eq!(settled_quality(crowded_later), Quality::new(Preset::Medium), "capped, and then really slow");
    let weakest = settled_quality(|quality, _| 0.1 * (1.0 + quality.preset as u8 as f32) * quality.render_scale);
    assert!(weakest.preset == Preset::Low && weakest.render_scale < 1.0);
}
