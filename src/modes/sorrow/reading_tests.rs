//! A fight can be read: the camera holds what matters, enemies stand out, and an entrance costs the player nothing.

use glam::{UVec2, Vec2, Vec3, vec2};

use super::{SorrowView, entrance};
use crate::modes::View;
use crate::render::{Emphasis, Instance, Look, Models, Offscreen, Pose, Preset, Quality, Scene};
use crate::settings::Settings;
use crate::sim::arena::Zone;
use crate::sim::sorrow::tests::tables;
use crate::sim::sorrow::{FoeState, Sorrow, SorrowEvent};
use crate::sim::{Bot, Run, Skill, TICK_SECONDS};
use crate::sound::Cue;
use crate::view::{Feedback, Framing, above};

/// The mean difference of a pixel, lighter or darker, in CIE L*, which runs from 0 to 100.
const LEAST_CONTRAST: f32 = 20.0;

struct Watcher {
    run: Sorrow,
    view: SorrowView,
    models: Models,
    feedback: Feedback,
}

impl Watcher {
    fn new() -> Self {
        let mut models = Models::default();
        let (run, view) = (Sorrow::newest().new_run(1, &Default::default()), SorrowView::load(&mut models).unwrap());
        Self { run, view, models, feedback: Feedback::new() }
    }

    fn go_to(&mut self, depth: u32) {
        self.run = Sorrow::newest().new_run(1, &Default::default());
        self.run.skip_to(depth);
        self.view.begin(&self.run);
    }

    fn tick(&mut self, input: crate::sim::Input) {
        self.feedback.clear();
        self.run.step(input);
        self.view.observe(&self.run, &mut self.feedback);
        self.view.animate(&self.run, TICK_SECONDS, &mut self.feedback);
    }

    fn scene(&self, aspect: f32) -> Scene {
        let mut scene = Scene::default();
        self.view.draw(&self.run, 0.0, aspect, &mut scene);
        scene
    }
}

/// Of each lesser boss and each boss.
fn boss_depths() -> impl Iterator<Item = u32> {
    let rooms = tables().realms.iter().map(|(realm, row)| (realm, [row.lesser_boss_room, row.rooms + 1]));
    rooms.flat_map(|(realm, rooms)| rooms.map(|room| tables().rooms_before(realm) + u32::from(room)))
}

#[test]
fn the_camera_glides_and_holds_the_hero_and_nearly_all_who_strike() {
    let mut watcher = Watcher::new();
    for (depth, aspect) in [(20, 16.0 / 9.0), (39, 16.0 / 9.0), (50, 390.0 / 664.0)] {
        watcher.go_to(depth);
        let (mut bot, mut last) = (<Sorrow as Run>::Bot::new(Skill::Skilled, 1), None::<Framing>);
        let (mut strikers, mut seen) = (0, 0);
        for _ in 0..1200 {
            let (run, hero) = (&watcher.run, watcher.run.arena.hero.position);
            let framing = watcher.view.camera.framing(hero, aspect);
            let shows =
                |place| (framing.camera().screen_position(above(place, 1.0), aspect) - 0.5).abs().max_element() < 0.5;
            assert!(shows(hero), "room {depth}");
            if let Some(last) = last.replace(framing).filter(|_| !run.events.contains(&SorrowEvent::Entered)) {
                assert!(
                    last.focus.distance(framing.focus) < 0.3 && (last.height / framing.height - 1.0).abs() < 0.02,
                    "{last:?} to {framing:?}"
                );
            }
            for (foe, place) in run.foes.iter().zip(&run.arena.enemies.position) {
                if foe.state == FoeState::Warning && place.distance(hero) < 10.0 {
                    (strikers, seen) = (strikers + 1, seen + u32::from(shows(*place)));
                }
            }
            let input = bot.input(run);
            watcher.tick(input);
        }
        assert!(strikers > 50 && seen * 10 >= strikers * 9, "{seen} of {strikers} in room {depth}");
    }
}

#[test]
fn every_boss_is_named_and_heard_and_its_entrance_is_over_before_it_can_hurt() {
    let mut watcher = Watcher::new();
    for depth in boss_depths() {
        watcher.go_to(depth);
        let (mut roars, mut furthest) = (0, 0.0_f32);
        while watcher.view.entrance.is_none() {
            assert!(watcher.run.room_ticks < 500, "room {depth}");
            watcher.tick(Default::default());
        }
        assert!(!watcher.run.kind_of(&watcher.run.foes[0]).look.epithet.is_empty());
        while watcher.view.entrance.is_some() {
            let (run, hero) = (&watcher.run, watcher.run.arena.hero.position);
            let usual = watcher.view.camera.framing(hero, 1.5);
            let turn = usual.pitch_degrees - watcher.view.turned_to_entrance(usual, hero, 0.0, 1.5).pitch_degrees;
            assert!(run.threats.is_empty() || turn == 0.0, "room {depth}");
            assert!(run.shots.is_empty() && run.arena.hero.hp == run.arena.hero.stats.max_hp, "room {depth}");
            furthest = furthest.max(turn);
            watcher.tick(Default::default());
            roars += watcher.feedback.cues.iter().filter(|(cue, _)| *cue == Cue::Roar).count();
        }
        assert!(roars == 1 && furthest > 10.0, "room {depth}: {roars} and {furthest}");
    }
}

#[test]
fn with_reduced_motion_an_entrance_leaves_the_camera_alone() {
    let (mut watcher, settings) = (Watcher::new(), Settings::default());
    watcher.go_to(boss_depths().next().unwrap());
    (0..(0.7 * entrance::SECONDS / TICK_SECONDS) as u32).for_each(|_| watcher.tick(Default::default()));
    let usual = watcher.view.camera.framing(watcher.run.arena.hero.position, 1.5).camera().eye;
    for is_reduced in [false, true] {
        watcher.view.prefer(&settings, settings.comfort(is_reduced));
        assert_eq!(watcher.scene(1.5).camera.eye == usual, is_reduced);
    }
}

#[test]
fn a_lane_is_drawn_over_all_of_the_floor_that_it_crosses_and_little_else() {
    let room = crate::sim::sorrow::room::Room::bare();
    let lane = super::threats::on_floor(&room, Zone::lane(vec2(-30.0, 0.0), Vec2::X, 60.0, 1.0));
    assert!((-18.0..=-17.0).contains(&lane.origin.x) && (17.0..=18.0).contains(&(lane.origin.x + lane.reach)));
}

fn lightness(pixel: &image::Rgba<u8>) -> f32 {
    let [red, green, blue, _] = pixel.0;
    let light = crate::render::srgb(u32::from_be_bytes([0, red, green, blue]));
    116.0 * light.dot(Vec3::new(0.2126, 0.7152, 0.0722)).cbrt() - 16.0
}

/// Each is rendered in its realm's own light, with no outline, and compared with the ground that it hides.
#[test]
fn every_enemy_stands_out_from_its_realm_in_greyscale() {
    let (mut watcher, mut faults) = (Watcher::new(), Vec::new());
    let quality = Quality { preset: Preset::Low, render_scale: 1.0 };
    let mut offscreen = Offscreen::new(crate::render::tests::gpu(), UVec2::splat(96), quality);
    for (realm, row) in tables().realms.iter() {
        watcher.go_to(tables().rooms_before(realm) + 2);
        let (mut scene, place) = (watcher.scene(1.0), watcher.run.room.reward_spot);
        scene.instances.retain(|instance| instance.look.emphasis == Emphasis::None);
        scene.particles.clear();
        scene.ink = false;
        scene.camera = Framing { focus: place - Vec2::Y, height: 6.0, pitch_degrees: 42.0, fov_degrees: 16.0 }.camera();
        let bare = offscreen.render(&scene, &watcher.models).unwrap();
        let bosses = row.lesser_boss.iter().chain([&row.boss]).map(|boss| boss.id);
        for kind in row.natives.iter().map(|native| native.enemy.id).chain(bosses).map(|id| &tables().enemies[id]) {
            let figure = watcher.view.models.enemies.get(&kind.look.model);
            let look = Look { casts_shadow: false, contact: 0.0, emphasis: Emphasis::Threat, ..Look::default() };
            let pose = Pose { playing: figure.at(crate::model::Role::Idle, 0.0), ..Pose::default() };
            scene.instances.push(Instance { look, pose, ..Instance::new(figure.model, above(place, 0.0), 0.5) });
            let picture = offscreen.render(&scene, &watcher.models).unwrap();
            scene.instances.pop();
            let pairs = picture.pixels().zip(bare.pixels()).filter(|(with, without)| {
                with.0.iter().zip(without.0).any(|(with, without)| with.abs_diff(without) > 8)
            });
            let gaps = Vec::from_iter(pairs.map(|(with, without)| (lightness(with) - lightness(without)).abs()));
            let contrast = gaps.iter().sum::<f32>() / gaps.len() as f32;
            println!("{} in {}: {contrast:.0}", kind.name, row.name);
            faults.extend((gaps.len() < 50 || contrast < LEAST_CONTRAST).then_some((&kind.name, contrast)));
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}
