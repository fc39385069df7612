//! What the view puts in the scene.

use super::*;
use crate::model::tests::Sample;
use crate::render::{Instance, Shape, Sprite};
use crate::view::Slot;

impl Player {
    fn sprites(&self, shape: Shape) -> Vec<Sprite> {
        self.game
            .scene
            .decals
            .iter()
            .chain(&self.game.scene.particles)
            .filter(|sprite| sprite.shape == shape)
            .copied()
            .collect()
    }

    pub(super) fn hero_instance(&self) -> Instance {
        *self
            .game
            .scene
            .instances
            .iter()
            .find(|instance| instance.look.emphasis == crate::render::Emphasis::Subject)
            .unwrap()
    }
}

#[test]
fn the_slash_shows_the_true_range_arc_and_direction() {
    let mut run = staged(&[vec2(-5.0, 0.0)]);
    Boon::LongSweep.grant(run.tuning(), &mut run.arena.hero, &mut run.gold);
    let stats = run.arena.hero.stats;
    let mut player = Player::of(run);
    player.tap_key(KeyCode::Space);
    player.wait(0.1);
    for shape in [Shape::Crescent, Shape::Sector] {
        let sprite = player.sprites(shape)[0];
        assert_eq!((sprite.size, sprite.detail, sprite.axis), (stats.range, stats.arc_radians, glam::Vec3::NEG_X));
    }
    assert_eq!(player.sprites(Shape::DustRing).len(), 1);
}

#[test]
fn an_orc_shows_its_health_once_hurt_and_is_gone_0_4_s_after_it_dies() {
    let mut run = staged(&[vec2(2.0, 0.0), vec2(0.0, -11.0)]);
    (run.arena.enemies.hp[0], run.arena.enemies.max_hp[0]) = (24.0, 24.0);
    let mut player = Player::of(run);
    assert!(player.sprites(Shape::Bar).is_empty());
    player.tap_key(KeyCode::Space);
    player.wait(1.0);
    assert_eq!(player.sprites(Shape::Bar)[0].progress, 0.5);
    player.tap_key(KeyCode::Space);
    let crumbling = |player: &Player| player.game.scene.instances.iter().any(|instance| instance.look.crumble > 0.0);
    player.wait(0.3);
    assert!(crumbling(&player));
    player.wait(0.15);
    assert!(!crumbling(&player) && player.sprites(Shape::Bar).is_empty());
}

#[test]
fn only_an_orc_that_is_about_to_strike_is_ringed() {
    let mut player = Player::of(staged(&[vec2(2.0, 0.0), vec2(0.0, -11.0)]));
    player.wait(0.05);
    assert!(matches!(player.sprites(Shape::Footing)[..], [ring] if ring.position.x > 1.0));
}

#[test]
fn the_hero_strikes_above_the_spine_while_running_and_whole_when_standing() {
    let mut player = Player::unthreatened();
    for (running, legs) in [(false, 1.0), (true, 0.0)] {
        player.game.controls.key(KeyCode::KeyD, running);
        player.wait(0.7);
        player.tap_key(KeyCode::Space);
        player.wait(0.1);
        let pose = player.hero_instance().pose;
        assert_eq!((pose.layer_share_above_spine, pose.layer_share_below_spine), (1.0, legs));
    }
}

#[test]
fn drawing_moves_evenly_between_ticks_with_the_hero_at_the_centre() {
    let mut player = Player::unthreatened();
    player.game.controls.key(KeyCode::KeyD, true);
    player.wait(0.3);
    let mut last = player.game.scene.camera.eye.x;
    for _ in 0..50 {
        player.frame(1.0 / 240.0);
        let eye = player.game.scene.camera.eye.x;
        assert!((eye - last - 5.1 / 240.0).abs() < 1e-3 && (player.hero_instance().position.x - eye).abs() < 1e-3);
        last = eye;
    }
}

#[test]
fn any_model_is_scaled_grounded_and_moved_even_with_no_clips() {
    let mut sample = Sample::square();
    sample.json["nodes"][0] = serde_json::json!({"mesh": 0, "scale": [50, 200, 1], "translation": [900, -40, 7]});
    let mut player = Player::of(staged(&[vec2(0.0, -11.0)]));
    player.game.set_custom_model(Slot::Hero, Some(sample.load_character()));
    player.frame(0.0);
    let hero = player.hero_instance();
    let placed = |point: glam::Vec3| hero.position + hero.rotation * point * hero.scale;
    assert!(placed(glam::vec3(925.0, -40.0, 7.0)).length() < 1e-3);
    assert!((placed(glam::vec3(925.0, 160.0, 7.0)).y - 1.95).abs() < 1e-3);
    player.tap_key(KeyCode::Space);
    player.wait(0.1);
    assert!((player.hero_instance().rotation * glam::Vec3::Y).y < 0.95, "a lunge stands in for the missing attack");
}

#[test]
fn a_flier_keeps_its_height() {
    let mut player = Player::unthreatened();
    player.game.set_custom_model(Slot::Hero, Some(crate::assets::DESCENT.model("bat").unwrap()));
    player.frame(0.0);
    assert_eq!(player.hero_instance().position.y, 0.0);
}
