//! A run that is resumed, or sought to, looks at once as it would had it been watched all along.

use super::*;
use crate::app::{Seek, When};
use crate::ruleset::RULESETS;
use crate::sim::Skill;

#[test]
fn no_mode_sounds_the_alarm_for_a_healthy_hero_who_has_not_yet_moved() {
    for mode in RULESETS {
        assert_eq!(Player::at(Game::new(*mode, 1).unwrap()).game.scene.grade.edge_strength, 0.0, "{}", mode.name);
        let mut game = Game::new(*mode, 1).unwrap();
        game.interrupt();
        assert_eq!(Player::at(game).game.scene.grade.edge_strength, 0.0, "{}, paused", mode.name);
    }
}

#[test]
fn a_run_that_is_resumed_at_launch_sounds_the_alarm_only_at_low_health() {
    for mode in RULESETS {
        let storage = Memory::default();
        let mut first = Player::launching(&storage, None);
        first.game.begin_run(*mode, 1);
        let making_a_character = if mode.about.is_turn_based() { 4 } else { 0 };
        for key in std::iter::repeat_n(KeyCode::Enter, making_a_character).chain([KeyCode::KeyD, KeyCode::Period]) {
            (0..4).for_each(|_| first.frame(0.25));
            first.press(&[key]);
        }
        first.game.interrupt();
        first.frame(0.0);

        let mut second = Player::launching(&storage, None);
        assert!(second.game.current.is_of(*mode) && second.game.current.run().ticks() > 0, "{}", mode.name);
        for _ in 0..4 {
            assert_eq!(second.game.scene.grade.edge_strength, 0.0, "{}", mode.name);
            second.frame(0.25);
        }
    }
    let mut run = staged(&[vec2(0.0, -11.0)]);
    run.arena.hero.hp = 1.0;
    let mut wounded = Player::of(run);
    wounded.wait(0.1);
    assert!(wounded.game.scene.grade.edge_strength > 0.0);
}

#[test]
fn the_camera_the_colours_and_the_fallen_are_as_they_were() {
    let screen = Screen::plain(UVec2::new(1280, 720));
    let moments = [
        (0, "dead", 9, Skill::Idle),
        (1, "dead", 30, Skill::Idle),
        (1, "talk", 1, Skill::Skilled),
        (2, "boss", 6, Skill::Skilled),
        (2, "dead", 9, Skill::Novice),
    ];
    for (mode, moment, from_depth, skill) in moments {
        let mut game = Game::new(RULESETS[mode], 1).unwrap();
        game.settings.descent_3d = true;
        game.current.restart_for_bot(1, skill, &Default::default()).unwrap();
        game.seek(&Seek { when: When::Moment(moment), from_depth }).unwrap();
        (0..8).for_each(|_| game.current.mode.animate(0.25, &mut game.feedback));
        let look = |game: &mut Game| {
            game.build_scene(&screen);
            let hero = game.scene.instances.iter().find(|body| body.look.emphasis == crate::render::Emphasis::Subject);
            let pose = (moment == "dead").then(|| hero.unwrap().pose.layer.map(|layer| layer.clip));
            (game.scene.camera.eye, game.scene.grade.saturation, pose)
        };
        let (eye, saturation, pose) = look(&mut game);
        game.current.mode.seek(0);
        let resumed = look(&mut game);
        assert!(eye.distance(resumed.0) < 0.3 && (saturation - resumed.1).abs() < 0.05, "{mode} {moment}");
        assert_eq!(pose, resumed.2, "{mode} {moment}");
    }
}
