//! What the game relies on in every figure, checked on the skinned mesh.

use std::iter::successors;
use std::sync::LazyLock;

use glam::Vec3;

use crate::model::Model;
use crate::skeleton::{Clip, JointId, Pose};

static FIGURES: LazyLock<Vec<(&str, Model)>> =
    LazyLock::new(|| super::all().into_iter().map(|asset| (asset.name, (asset.build)())).collect());

/// A figure with no feet never touches the ground while it lives.
fn is_aloft(model: &Model) -> bool {
    !model.skeleton.joints.iter().any(|joint| joint.name.starts_with("Foot"))
}

fn figure(name: &str) -> &'static Model {
    &FIGURES.iter().find(|figure| figure.0 == name).unwrap().1
}

fn clip<'a>(model: &'a Model, name: &str) -> &'a Clip {
    model.clips.iter().find(|clip| clip.name == name).unwrap()
}

fn pose_at(clip: &Clip, seconds: f32) -> &Pose {
    &clip.poses[(seconds / clip.seconds * (clip.poses.len() - 1) as f32).round() as usize]
}

fn furthest_apart(model: &Model, a: &Pose, b: &Pose) -> f32 {
    model.skinned(a).into_iter().zip(model.skinned(b)).map(|(a, b)| a.distance(b)).fold(0.0, f32::max)
}

fn lowest(points: &[Vec3]) -> f32 {
    points.iter().map(|point| point.y).fold(f32::MAX, f32::min)
}

/// The point of the weapon that is furthest from the joint that holds it.
fn weapon_tip(model: &Model, holder: &str, pose: &Pose) -> Vec3 {
    let hand = model.skeleton.named(holder);
    let held = model.mesh.vertices().filter(|v| v.weights.0[0].0 == hand);
    let offsets = held.map(|v| v.position - model.skeleton.position(hand));
    let tip = offsets.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap();
    model.skeleton.frame(pose, hand).transform_point3(tip)
}

#[test]
fn figures_keep_to_their_budget_and_those_with_feet_stand_on_the_ground() {
    for (name, model) in FIGURES.iter() {
        assert!((1500..=5000).contains(&model.mesh.triangles.len()), "{name}");
        let lowest = lowest(&model.skinned(&model.skeleton.rest_pose()));
        assert!(is_aloft(model) || lowest.abs() < 1e-3, "the {name} stands at {lowest}");
    }
}

#[test]
fn loops_close() {
    for (name, model) in FIGURES.iter() {
        for poses in ["Idle", "Run"].map(|looping| &clip(model, looping).poses) {
            assert!(furthest_apart(model, &poses[0], poses.last().unwrap()) < 1e-3, "{name}");
            assert!(furthest_apart(model, &poses[0], &poses[poses.len() / 3]) > 0.02, "the {name} is frozen");
        }
    }
}

#[test]
fn what_touches_the_ground_moves_with_the_ground() {
    const TOUCHING: f32 = 0.002;
    for (name, model) in FIGURES.iter().filter(|figure| !is_aloft(&figure.1)) {
        for clip in ["Idle", "Run", "Hit"].map(|planted| clip(model, planted)) {
            let ground = Vec3::NEG_Z * clip.ground_speed.unwrap_or(0.0) * clip.seconds / (clip.poses.len() - 1) as f32;
            let frames: Vec<Vec<Vec3>> = clip.poses.iter().map(|pose| model.skinned(pose)).collect();
            let mut planted_frames = 0;
            for pair in frames.windows(2) {
                let touching = pair[0].iter().zip(&pair[1]).filter(|(from, to)| from.y.max(to.y) < TOUCHING);
                let slide = touching.map(|(&from, &to)| (to - from - ground).with_y(0.0).length()).reduce(f32::max);
                assert!(slide.is_none_or(|slide| slide < 0.005), "the {name} slides by {slide:?} in {}", clip.name);
                planted_frames += usize::from(slide.is_some());
            }
            assert!(planted_frames > frames.len() / 3, "the {name} floats in {}", clip.name);
            let lowest = lowest(&frames.concat());
            assert!(lowest > -0.015, "the {name} sinks to {lowest} in {}", clip.name);
        }
    }
}

#[test]
fn the_rangers_fist_lands_in_time_with_the_blade_trailing() {
    let ranger = figure("ranger");
    let pose = |time| pose_at(clip(ranger, "Attack"), time);
    let at = |name, time| ranger.skeleton.frame(pose(time), ranger.skeleton.named(name)).translation;
    let [drawn, landed, through] = [0.04, 0.11, 0.2].map(|time| at("Hand.R", time));
    assert!(drawn.x < -0.2 && drawn.z < -0.2, "{drawn}");
    assert!(landed.x.abs() < 0.2 && landed.z > 0.7, "{landed}");
    assert!(through.x > landed.x + 0.1, "{through}");
    for time in [0.05, 0.09, 0.11, 0.2, 0.34] {
        let (fist, elbow) = (at("Hand.R", time), at("Forearm.R", time));
        let blade = weapon_tip(ranger, "Blade", pose(time)) - fist;
        assert!(blade.normalize().dot((elbow - fist).normalize()) > 0.8, "{blade} at {time} s");
    }
}

#[test]
fn the_smash_starts_behind_the_head_and_lands_in_time() {
    let orc = figure("orc");
    let (held, attack) = (clip(orc, "Windup").poses.last().unwrap(), clip(orc, "Attack"));
    let drawn = weapon_tip(orc, "Hand.R", held);
    assert!(drawn.y > 1.5 && drawn.z < -0.6, "{drawn}");
    let landed = weapon_tip(orc, "Hand.R", pose_at(attack, 0.09));
    assert!(landed.y < 0.35 && landed.z > 1.5 && landed.x.abs() < 0.4, "{landed}");
}

#[test]
fn what_flies_or_floats_stays_off_the_ground() {
    for (name, model) in FIGURES.iter().filter(|figure| is_aloft(&figure.1)) {
        for clip in ["Idle", "Run", "Windup", "Hit"].map(|aloft| clip(model, aloft)) {
            assert!(clip.poses.iter().all(|pose| lowest(&model.skinned(pose)) > 0.05), "the {name} in {}", clip.name);
        }
    }
}

#[test]
fn a_creature_attacks_from_its_held_pose_and_throws_its_head_forward_in_time() {
    for (name, model) in FIGURES.iter().filter(|figure| !figure.0.contains("ranger")) {
        let (held, attack) = (clip(model, "Windup").poses.last().unwrap(), clip(model, "Attack"));
        let head = |pose| model.skeleton.frame(pose, model.skeleton.named("Head")).translation;
        assert!(head(held).distance(head(&attack.poses[0])) < 1e-3, "{name}");
        assert!(head(pose_at(attack, 0.09)).z > head(held).z + 0.4, "{name}");
    }
}

#[test]
fn the_spine_carries_the_head_but_no_leg_or_wing() {
    for (name, model) in FIGURES.iter() {
        let joints = &model.skeleton.joints;
        let under_spine =
            |id| successors(Some(id), |&id: &JointId| joints[id].parent).any(|id| joints[id].name == "Spine");
        assert!(under_spine(model.skeleton.named("Head")), "{name}");
        let moves_it = |id: &JointId| ["Foot", "Paw", "Wing"].iter().any(|limb| joints[*id].name.starts_with(limb));
        assert!(!(0..joints.len()).filter(moves_it).any(under_spine), "{name}");
    }
}

#[test]
fn the_dead_lie_down() {
    for (name, model) in FIGURES.iter() {
        let dead = clip(model, "Death").poses.last().unwrap();
        assert!(dead.rotations[model.skeleton.named("Hips")].y_axis.y < 0.2, "the {name} is still upright");
        let points = model.skinned(dead);
        let size = model.mesh.vertices().map(|v| v.position).fold(Vec3::ZERO, Vec3::max)
            - model.mesh.vertices().map(|v| v.position).fold(Vec3::ZERO, Vec3::min);
        assert!(points.iter().all(|point| point.y < size.y.max(size.z) / 2.0), "{name}");
        assert!(lowest(&points) < 0.03, "the {name} lies in the air");
        let buried = points.iter().filter(|point| point.y < -0.03).count();
        assert!(buried < points.len() / 20, "{buried} of the {name}'s {} points are under the ground", points.len());
    }
}
