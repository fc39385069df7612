use super::super::auto_quality::AutoQuality;
use super::*;
use crate::render::{Preset, Quality};
use crate::scenes::melee;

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
    real.game.current.mode.driver_mut().give_to_bot(crate::sim::Skill::Skilled);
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
