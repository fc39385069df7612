//! The GPU's posing and skinning against the CPU's, and the cost of a crowd.

use super::*;
use crate::assets::embedded_model;
use crate::model::tests::Sample;
use crate::model::{Model, Role, Transform};
use crate::scenes::crowd::Crowd;

/// Draws a pose by the GPU, the same by the CPU as a statue, and the rest pose, which must differ from both.
fn assert_agrees(model: Model, pose: Pose, reference: &[Transform], camera: Camera) {
    let mut models = Models::default();
    let (statue, live) = (models.add(model.frozen(reference)), models.add(model));
    let mut offscreen = offscreen();
    let mut draw = |id, pose| {
        let instances = vec![Instance { pose, ..Instance::new(id, Vec3::ZERO, 0.6) }];
        offscreen.render(&Scene { camera, instances, ..Scene::default() }, &models).unwrap()
    };
    let (by_gpu, by_cpu, at_rest) = (draw(live, pose), draw(statue, Pose::default()), draw(live, Pose::default()));
    let (disagreement, movement) = (pixels_changed(&by_gpu, &by_cpu, 24), pixels_changed(&at_rest, &by_cpu, 24));
    assert!(
        movement > 2000 && disagreement < movement / 100,
        "{disagreement} pixels disagree, where the pose moves {movement}"
    );
}

fn close_up() -> Camera {
    Camera::looking_at(Vec3::Y * 1.1, vec3(0.0, 2.0, 5.0), 36.0)
}

fn at(model: &Model, role: Role, seconds: f32) -> (Option<ClipTime>, Vec<Transform>) {
    let clip = model.roles().clip(role).unwrap();
    (Some(ClipTime { clip, seconds }), model.pose(Some((&model.clips[clip], seconds))))
}

#[test]
fn a_clip_between_its_baked_frames() {
    let orc = embedded_model!("orc").unwrap();
    let (playing, reference) = at(&orc, Role::Run, 0.21);
    assert_agrees(orc, Pose { playing, ..Pose::default() }, &reference, close_up());
}

#[test]
fn a_cross_fade_with_a_strike_layered_above_the_spine() {
    let ranger = embedded_model!("ranger").unwrap();
    let ((playing, run), (leaving, idle), (layer, strike)) =
        (at(&ranger, Role::Run, 0.1), at(&ranger, Role::Idle, 1.0), at(&ranger, Role::Attack, 0.2));
    let blend = |index: usize| {
        run[index]
            .blend(&idle[index], 0.4)
            .blend(&strike[index], if ranger.skeleton.bones[index].upper_body { 0.8 } else { 0.0 })
    };
    let reference: Vec<Transform> = (0..run.len()).map(blend).collect();
    let pose = Pose {
        playing,
        leaving,
        layer,
        leaving_share: 0.4,
        layer_share_above_spine: 0.8,
        layer_share_below_spine: 0.0,
    };
    assert_agrees(ranger, pose, &reference, close_up());
}

#[test]
fn a_joint_past_256_that_carries_the_mesh_far_outside_its_rest_bounds() {
    let mut sample = Sample::square();
    sample.json["nodes"][0]["skin"] = sample.skin(vec![[0.; 3]; 300]).into();
    sample.influences([299, 0, 0, 0], [0.5, 0., 0., 0.]);
    sample.clip("Leap", 300, "translation", "LINEAR", &[0., 0., 0., 0., 50., 0.]);
    let model = sample.load().unwrap();
    let reference = model.pose(Some((&model.clips[0], 1.0)));
    assert_agrees(model, Pose::at(0, 1.0), &reference, Camera::looking_at(Vec3::Y * 50.5, Vec3::Z * 3.0, 45.0));
}

#[test]
fn draws_do_not_grow_with_the_crowd_and_100_000_fit_the_default_limits() {
    let mut sample = Sample::square();
    sample.json["nodes"][0]["skin"] = sample.skin(vec![[0.; 3]; 24]).into();
    sample.influences([23, 0, 0, 0], [1., 0., 0., 0.]);
    sample.material(serde_json::json!({"doubleSided": true}));
    sample.clip("Hop", 24, "translation", "LINEAR", &[0., 0., 0., 0., 1., 0.]);
    let mut offscreen = offscreen();
    let [few, many, most] = [10, 10_000, 100_000].map(|count| {
        let mut crowd = Crowd::new(sample.load().unwrap(), 0, 1.0, count).unwrap();
        crowd.build(0);
        offscreen.render(&crowd.scene, &crowd.models).unwrap();
        offscreen.renderer.stats()
    });
    assert_eq!((few.draws, most.draws), (many.draws, many.draws));
    assert!(most.triangles > 300_000, "only {} triangles", most.triangles);
}
