//! The cheaper ways to draw give the picture that the full way does, and what is out of use is unloaded.

use super::super::batches::Batches;
use super::super::cascades::Cascades;
use super::super::culling::{LIT_VIEW, MINIATURE_VIEW, PLAIN_VIEW, Views};
use super::super::gpu_model::IDLE_FRAMES;
use super::super::lamps::LampGrid;
use super::*;
use crate::assets::embedded_model;
use crate::model::Role;
use crate::model::tests::Sample;
use crate::model::tests::shapes::two_tone_ball;

/// The camera's view that holds the last instance, which must be its model's only one.
fn view_of_last(scene: &Scene, models: &Models) -> usize {
    let (budget, mut lamps, mut batches) = (Quality::HIGH.budget(), LampGrid::default(), Batches::default());
    let cascades = Cascades::fit(&scene.camera, 1.0, &scene.atmosphere, 3, 2048);
    lamps.build(&scene.lamps, &scene.camera, 1.0, budget.lamps);
    batches.build(
        scene,
        models,
        &Views { aspect: 1.0, pixels_high: SIZE.y, budget, cascades: &cascades, lamps: &lamps },
    );
    let batch = &batches.by_model[scene.instances.last().unwrap().model.0 as usize];
    batch.lists.iter().position(|list| !list.is_empty()).unwrap()
}

#[test]
fn a_small_figure_is_lit_at_its_vertices_and_looks_the_same() {
    for (model, scale) in [(embedded_model!("orc").unwrap(), 1.5), (two_tone_ball(true), 1.0)] {
        let (mut scene, mut models) = yard();
        scene.lamps.push(Lamp { position: vec3(2.0, 2.0, 1.0), colour: vec3(2.0, 1.0, 0.3), range: 6.0 });
        scene.atmosphere.fog = Fog { colour: Vec3::splat(0.1), origin: Vec3::X * 9.0, start: 2.0, end: 30.0 };
        let mut offscreen = offscreen();
        let empty = offscreen.render(&scene, &models).unwrap();
        scene.instances.push(Instance { scale, ..Instance::new(models.add(model), Vec3::ZERO, 0.6) });
        // What may fade is always lit by the pixel.
        let [by_vertex, by_pixel] = [(false, MINIATURE_VIEW), (true, LIT_VIEW)].map(|(fades, view)| {
            scene.instances[1].look.fades = fades;
            assert_eq!(view_of_last(&scene, &models), view);
            offscreen.render(&scene, &models).unwrap()
        });
        let (differing, covered) = (pixels_changed(&by_vertex, &by_pixel, 24), pixels_changed(&empty, &by_pixel, 24));
        assert!(covered > 1000 && differing < covered / 10, "{differing} of {covered} pixels differ");
    }
}

#[test]
fn a_miniature_that_comes_close_gets_its_texture() {
    let (mut scene, mut models) = yard();
    scene.instances.push(Instance::new(models.add(two_tone_ball(false)), Vec3::ZERO, 0.0));
    let mut used = offscreen();
    assert_eq!(view_of_last(&scene, &models), MINIATURE_VIEW);
    used.render(&scene, &models).unwrap();
    scene.camera = Camera::looking_at(Vec3::Y, Vec3::Z * 2.5, 36.0);
    assert_ne!(view_of_last(&scene, &models), MINIATURE_VIEW);
    let close = used.render(&scene, &models).unwrap();
    assert_eq!(pixels_changed(&close, &offscreen().render(&scene, &models).unwrap(), 0), 0);
    let top = colour_at(&close, &scene, vec3(0.0, 1.3, 0.95));
    assert!(top.x > 2.0 * top.z, "{top}");
}

#[test]
fn matt_scenery_leaves_out_lamps_only_where_none_reaches_it() {
    let (mut scene, mut models) = yard();
    scene.instances.push(block(&mut models, Vec3::splat(2.0), Vec3::splat(0.5)));
    scene.lamps.push(Lamp { position: vec3(6.0, 1.0, 0.0), colour: Vec3::ONE, range: 2.0 });
    let mut offscreen = offscreen();
    // A rim too faint to see takes the full path.
    let [plain, full] = [(0.0, PLAIN_VIEW), (1e-4, LIT_VIEW)].map(|(rim, view)| {
        scene.instances[1].look.rim = rim;
        assert_eq!(view_of_last(&scene, &models), view);
        offscreen.render(&scene, &models).unwrap()
    });
    assert_eq!(pixels_changed(&plain, &full, 2), 0);
    (scene.instances[1].look.rim, scene.lamps[0].range) = (0.0, 5.1);
    assert_eq!(view_of_last(&scene, &models), LIT_VIEW);
}

#[test]
fn a_translucent_figure_keeps_its_own_pose_beside_a_solid_copy() {
    let (mut scene, mut models) = yard();
    let ranger = embedded_model!("ranger").unwrap();
    let pose = Pose::at(ranger.roles().clip(Role::Run).unwrap(), 0.2);
    let (ranger, mut offscreen) = (models.add(ranger), offscreen());
    scene.instances.push(Instance::new(ranger, Vec3::X * -4.0, 0.0));
    let mut with = |pose: Pose, opacity: f32| {
        let look = Look { opacity, casts_shadow: false, contact: 0.0, ..Look::default() };
        scene.instances.truncate(2);
        scene.instances.push(Instance { pose, look, scale: 3.0, ..Instance::new(ranger, Vec3::X, 1.5) });
        offscreen.render(&scene, &models).unwrap()
    };
    let (solid, ghost, resting) = (with(pose, 1.0), with(pose, 0.95), with(Pose::default(), 0.95));
    assert!(10 * pixels_changed(&solid, &ghost, 30) < pixels_changed(&ghost, &resting, 30));
    assert!(pixels_changed(&solid, &with(pose, 0.3), 30) > 500);
}

#[test]
fn a_picture_finished_small_and_stretched_has_the_same_colours() {
    let (mut scene, models) = yard();
    (scene.grade.vignette, scene.grade.bloom, scene.grade.contrast) = (0.5, 0.5, 1.2);
    let [whole, most, small] = [1.0, 0.9, 0.5].map(|render_scale| {
        Offscreen::new(gpu(), SIZE, Quality { render_scale, ..Quality::HIGH }).render(&scene, &models).unwrap()
    });
    assert_eq!((pixels_changed(&whole, &most, 3), pixels_changed(&whole, &small, 3)), (0, 0));
}

#[test]
fn a_model_is_uploaded_when_seen_and_unloaded_when_long_unseen() {
    let (mut scene, mut models) = yard();
    models.add(two_tone_ball(false));
    scene.instances.push(block(&mut models, Vec3::splat(6.0), Vec3::X));
    let mut offscreen = Offscreen::new(gpu(), UVec2::splat(16), Quality::new(Preset::Low));
    let first = offscreen.render(&scene, &models).unwrap();
    let nothing = Scene { camera: scene.camera, ..Scene::default() };
    for _ in 0..IDLE_FRAMES {
        assert_eq!(offscreen.renderer.stats().models, 2);
        offscreen.render(&nothing, &models).unwrap();
    }
    assert_eq!(offscreen.renderer.stats().models, 0);
    assert_eq!(offscreen.render(&scene, &models).unwrap(), first);
}

#[test]
fn a_figure_is_culled_by_the_reach_of_the_clip_that_it_plays() {
    let mut sample = Sample::square();
    sample.clip("Stay", 0, "translation", "LINEAR", &[0., 0., 0., 0., 0., 0.1]);
    sample.clip("Leap", 0, "translation", "LINEAR", &[0., 0., 0., -14., 0., 0.]);
    let (mut scene, mut models) = yard();
    let (model, mut offscreen) = (models.add(sample.load().unwrap()), offscreen());
    let (stay, leap) = (Pose::at(0, 1.0), Pose::at(1, 1.0));
    let fade = Pose { leaving: leap.playing, leaving_share: 0.9, ..stay };
    let layer = Pose { layer: leap.playing, layer_share_above_spine: 1.0, layer_share_below_spine: 1.0, ..stay };
    let (empty, bare) = (offscreen.render(&scene, &models).unwrap(), offscreen.renderer.stats().triangles);
    for (pose, shows) in [(stay, false), (leap, true), (fade, true), (layer, true)] {
        let look = Look { casts_shadow: false, contact: 0.0, ..Look::default() };
        scene.instances.truncate(1);
        scene.instances.push(Instance { pose, look, ..Instance::new(model, Vec3::X * 14.0, 0.0) });
        let changed = pixels_changed(&empty, &offscreen.render(&scene, &models).unwrap(), 20);
        assert_eq!((changed > 0, offscreen.renderer.stats().triangles > bare), (shows, shows));
    }
}
