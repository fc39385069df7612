//! The scene behind the home screen: the ranger stands over the chest while orcs circle. It follows from the time alone.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};

use super::ChamberView;
use crate::model::Role;
use crate::modes::chest;
use crate::render::{Camera, Grade, Instance, Lamp, Look, Pose, Scene};
use crate::view::{Figure, above, yaw_toward};

const HERO: Vec2 = vec2(0.0, 0.6);
const CHEST: Vec2 = vec2(-1.9, -0.9);
/// Those who stand and glare, and those who prowl round the ring.
const WATCHERS: [Vec2; 3] = [vec2(2.9, -4.2), vec2(5.6, -3.0), vec2(-1.2, -6.6)];
const PROWLERS: u32 = 3;
const PROWL_RADIUS: f32 = 10.2;
const PROWL_SPEED: f32 = 2.0;
const FOV_DEGREES: f32 = 34.0;
/// The ranger swings once in this time.
const FLOURISH_SECONDS: f32 = 7.0;

pub fn draw(view: &ChamberView, seconds: f32, aspect: f32, scene: &mut Scene) {
    scene.seconds = seconds;
    scene.camera = camera(seconds, aspect);
    scene.grade = Grade { vignette: 0.6, bloom: 1.1, ..Grade::default() };
    view.scenery.draw(scene);
    chest::draw(view.chest, CHEST, 1.1, true, 2.0, scene);
    scene.lamps.push(Lamp { position: above(HERO + vec2(1.6, 1.8), 1.6), colour: vec3(0.9, 0.55, 0.25), range: 5.0 });

    let (hero, orc) = (&view.arena.hero_figure, &view.arena.enemy_figures[0]);
    let swing = seconds % FLOURISH_SECONDS - (FLOURISH_SECONDS - 1.0);
    let share = (4.0 * swing.min(1.0 - swing)).clamp(0.0, 1.0);
    let pose = Pose {
        layer: hero.at(Role::Attack, swing.max(0.0)),
        layer_share_above_spine: share,
        layer_share_below_spine: share,
        ..idling(hero, seconds)
    };
    scene.instances.push(standing(hero, HERO, vec2(-0.3, 1.0), pose));
    for (index, place) in WATCHERS.into_iter().enumerate() {
        scene.instances.push(standing(orc, place, HERO - place + Vec2::Y, idling(orc, seconds + 0.7 * index as f32)));
    }
    for index in 0..PROWLERS {
        let covered = PROWL_SPEED * seconds + TAU * PROWL_RADIUS * index as f32 / PROWLERS as f32;
        let way = Vec2::from_angle(covered / PROWL_RADIUS);
        let pose = Pose { playing: orc.at(Role::Run, (covered / orc.stride_length).fract()), ..Pose::default() };
        // The near side of the ring passes under the camera.
        scene.instances.extend((way.y < 0.6).then(|| standing(orc, way * PROWL_RADIUS, way.perp(), pose)));
    }
}

/// The ranger is in the part of the screen that the menu leaves free: high, and on a wide one to the right.
fn camera(seconds: f32, aspect: f32) -> Camera {
    // The smallest phones have this shape, and on them the menu leaves under a third of the height.
    let crowding = (1.0 - (aspect - 9.0 / 16.0).abs() / 0.09).max(0.0);
    let upright = (vec2(0.56, 0.215 - 0.042 * crowding), 2.0 * FOV_DEGREES + 12.0 * crowding);
    let (free, fov) = if aspect < 1.0 { upright } else { (vec2(0.73, 0.28), FOV_DEGREES) };
    let sway = 0.16 * (0.11 * seconds).sin();
    let offset = vec3(sway.sin(), if aspect < 1.0 { 0.1 } else { 0.22 }, sway.cos()) * 9.0;
    let height_seen = 2.0 * offset.length() * (fov / 2.0).to_radians().tan();
    let right = Vec3::Y.cross(offset).normalize();
    let aside = (right * (0.5 - free.x) * aspect - Vec3::Y * (0.5 - free.y)) * height_seen;
    let (subject, eye) = (above(HERO, 1.1), above(HERO, 1.1) + offset);
    Camera::looking_at(subject + aside, eye - subject - aside, fov)
}

fn idling(figure: &Figure, seconds: f32) -> Pose {
    Pose { playing: figure.at(Role::Idle, (seconds / figure.seconds(Role::Idle).max(1e-3)).fract()), ..Pose::default() }
}

fn standing(figure: &Figure, place: Vec2, facing: Vec2, pose: Pose) -> Instance {
    let rotation = yaw_toward(facing.normalize_or(Vec2::Y)) * figure.turn;
    let (position, look) = (above(place, 0.0) - rotation * figure.foothold, Look { rim: 0.4, ..Look::default() });
    Instance { model: figure.model, position, rotation, scale: figure.scale, pose, look }
}

#[test]
fn on_the_smallest_phone_the_ranger_stands_between_the_name_and_the_first_button() {
    let aspect = 320.0 / 568.0;
    for seconds in [0.0, 14.0, 43.0] {
        let row = |height| 568.0 * camera(seconds, aspect).screen_position(above(HERO, height), aspect).y;
        assert!(row(2.0) > 62.0 && row(0.0) < 160.0, "from {} to {}", row(2.0), row(0.0));
    }
}
