//! The lengths of the clips, and that each strike connects by the time that the rules allow.

use std::sync::LazyLock;

use glam::Vec3;

use super::{axe, bow, sword};
use crate::model::Model;
use crate::skeleton::Clip;

const IN_TIME: f32 = 0.11;
static SWORD: LazyLock<Model> = LazyLock::new(sword::build);
static AXE: LazyLock<Model> = LazyLock::new(axe::build);
static BOW: LazyLock<Model> = LazyLock::new(bow::build);

fn named<'a>(model: &'a Model, name: &str) -> &'a Clip {
    model.clips.iter().find(|clip| clip.name == name).unwrap()
}

/// Where a point fixed to a joint is in each pose of a clip, up to a time.
fn path(model: &Model, clip: &str, (name, offset): (&str, Vec3), until: f32) -> Vec<Vec3> {
    let (clip, joint) = (named(model, clip), model.skeleton.named(name));
    let poses = &clip.poses[..=(until / clip.seconds * (clip.poses.len() - 1) as f32) as usize];
    poses.iter().map(|pose| model.skeleton.frame(pose, joint).transform_point3(offset)).collect()
}

/// A point a metre up the weapon: the axe's head, or the end of the sword's edge.
const BLADE: (&str, Vec3) = ("Hand.R", Vec3::new(-0.07, -0.07, 1.0));

#[test]
fn clips_last_as_long_as_the_rules_say() {
    let strikes: [(&Model, &[(&str, f32)]); 3] = [
        (&SWORD, &[("Attack", 0.36), ("Backhand", 0.36), ("Heavy", 0.4)]),
        (&AXE, &[("Attack", 0.7), ("Backhand", 0.7), ("Heavy", 0.7)]),
        (&BOW, &[("Attack", 0.45), ("Heavy", 0.6)]),
    ];
    for (model, lengths) in strikes {
        for &(name, seconds) in lengths.iter().chain(&[("Dash", 0.22)]) {
            assert_eq!(named(model, name).seconds, seconds, "{name}");
        }
    }
}

#[test]
fn cuts_and_sweeps_cross_the_front_in_time_and_follow_through() {
    for model in [&*SWORD, &*AXE] {
        for (name, leftward) in [("Attack", 1.0), ("Backhand", -1.0)] {
            let swing = path(model, name, BLADE, IN_TIME);
            assert!(swing.iter().any(|point| point.x * leftward < -0.5 && point.z < 0.0), "{name}: {swing:?}");
            let crossed = swing.last().unwrap();
            assert!(crossed.x * leftward > 0.0 && crossed.z > 1.0, "{name}: {crossed}");
            assert!(path(model, name, BLADE, 0.2).iter().any(|point| point.x * leftward > 1.0), "{name}");
        }
    }
}

#[test]
fn the_thrust_is_at_full_stretch_in_time() {
    let thrust = path(&SWORD, "Heavy", BLADE, IN_TIME);
    let point = thrust.last().unwrap();
    assert!(point.z > 1.8 && point.x.abs() < 0.3 && (0.5..1.2).contains(&point.y), "{point}");
}

#[test]
fn the_slam_comes_from_overhead_and_meets_the_ground_in_time() {
    let slam = path(&AXE, "Heavy", BLADE, IN_TIME);
    assert!(slam.iter().any(|head| head.y > 1.9), "{slam:?}");
    let head = slam.last().unwrap();
    assert!(head.y < 0.35 && head.z > 1.4 && head.x.abs() < 0.3, "{head}");
}

#[test]
fn the_bow_is_drawn_and_loosed_straight_ahead_in_time() {
    for name in ["Attack", "Heavy"] {
        let [bow, string] = ["Hand.L", "Nock"].map(|joint| path(&BOW, name, (joint, Vec3::ZERO), IN_TIME));
        let draws: Vec<f32> = bow.iter().zip(&string).map(|(bow, string)| bow.z - string.z).collect();
        assert!(draws.iter().any(|&draw| draw > 0.35) && *draws.last().unwrap() < 0.15, "{name}: {draws:?}");
        let hand = bow.last().unwrap();
        assert!(hand.z > 0.4 && hand.x.abs() < 0.2, "{name}: {hand}");
    }
}
