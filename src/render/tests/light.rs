//! Shadows, fog and the light map.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3Swizzles};

use super::super::cascades::Cascades;
use super::*;
use crate::model::tests::Sample;
use crate::model::{Draft, Model, Surface, Vertex};

const CAMERA_OFFSET: Vec3 = vec3(0.0, 17.0, 13.5);

/// A flat roof over x from -1 to 1 and z from -30 to 30, at height 0.
fn roof() -> Model {
    let corners = [(-1.0, -30.0), (-1.0, 30.0), (1.0, 30.0), (1.0, -30.0)];
    let vertices = corners.map(|(x, z)| Vertex::new(vec3(x, 0.0, z), Vec3::Y, glam::Vec4::ONE)).to_vec();
    Draft { vertices, triangles: vec![(Surface::default(), vec![0, 1, 2, 0, 2, 3])], ..Draft::default() }
        .finish()
        .unwrap()
}

/// Grey ground under the game's camera, with a sun that throws shadows one unit along +x for each unit of height.
fn field() -> (Scene, Models) {
    let mut models = Models::default();
    let mut scene = Scene { camera: Camera::looking_at(Vec3::ZERO, CAMERA_OFFSET, 36.0), ..Scene::default() };
    scene.instances.push(ground(models.add(ground_model(Vec3::splat(0.3)).unwrap()), 60.0));
    scene.atmosphere.to_sun = vec3(-1.0, 1.0, 0.0);
    (scene, models)
}

/// Points along the ground from the bottom of the picture to the top, so through every cascade and seam.
fn down_the_view(x: f32) -> impl Iterator<Item = Vec3> {
    (0..200).map(move |step| vec3(x, 0.0, 6.5 - 0.09 * step as f32))
}

#[test]
fn a_shadow_falls_where_it_should_through_every_cascade_without_a_seam() {
    let (mut scene, mut models) = field();
    scene.instances.push(Instance::new(models.add(roof()), vec3(-3.0, 3.0, 0.0), 0.0));
    for preset in [Preset::High, Preset::Medium, Preset::Low] {
        let picture = Offscreen::new(gpu(), SIZE, Quality::new(preset)).render(&scene, &models).unwrap();
        let (shade, sun) = (colour_at(&picture, &scene, Vec3::ZERO), colour_at(&picture, &scene, vec3(3.0, 0.0, 0.0)));
        assert!(shade.x < 0.7 * sun.x, "{preset:?}: no shadow, {shade} against {sun}");
        assert!(shade.z > shade.x && sun.x > sun.z, "shadows should be cool and the sun warm");
        for (x, expected) in [(0.8, shade), (1.2, sun)] {
            for point in down_the_view(x) {
                let found = colour_at(&picture, &scene, point);
                assert!(found.abs_diff_eq(expected, 2.5), "{preset:?} at {point}: {found}, not {expected}");
            }
        }
    }
}

#[test]
fn a_pit_beyond_a_cascades_band_takes_no_shadow_from_the_next() {
    let (mut scene, mut models) = field();
    (scene.atmosphere.to_sun, scene.atmosphere.shadow_ceiling) = (Vec3::Y, 1.0);
    let (roof, mut offscreen) = (models.add(roof()), Offscreen::new(gpu(), UVec2::new(512, 128), Quality::HIGH));
    // How many rows a beam across the view darkens right under itself, and how many it changes elsewhere.
    let mut shaded_rows = |floor: f32, z: f32| {
        scene.instances.truncate(1);
        scene.instances[0].position.y = floor;
        scene.instances.push(Instance { scale: 0.3, ..Instance::new(roof, vec3(0.0, 1.0, z), FRAC_PI_2) });
        scene.instances[1].look.contact = 0.0;
        let [open, shaded] = [false, true].map(|casts_shadow| {
            scene.instances[1].look.casts_shadow = casts_shadow;
            offscreen.render(&scene, &models).unwrap()
        });
        let under = 128.0 * scene.camera.screen_position(vec3(0.0, floor, z), 4.0).y;
        let rows = Vec::from_iter((0..128).filter(|row| open[(256, *row)][0].abs_diff(shaded[(256, *row)][0]) > 20));
        let near = rows.iter().filter(|row| (**row as f32 - under).abs() < 5.0).count();
        [near, rows.len() - near]
    };
    assert!(matches!(shaded_rows(-0.4, 0.0), [2..10, 0]));
    for (floor, z) in [-2.0, -4.0].into_iter().flat_map(|floor| (-14..3).map(move |z| (floor, z as f32))) {
        assert_eq!(shaded_rows(floor, z)[1], 0, "at a height of {floor}, from the beam at {z}");
    }
}

#[test]
fn a_wide_view_keeps_only_part_of_each_map() {
    let (scene, _) = field();
    let rows = |aspect| Cascades::fit(&scene.camera, aspect, &Atmosphere::default(), 3, 2048).rows;
    assert!(rows(16.0 / 9.0) <= 1536 && rows(0.2) == 2048, "{} and {}", rows(16.0 / 9.0), rows(0.2));
}

#[test]
fn the_view_is_split_among_three_cascades() {
    let (mut scene, models) = field();
    scene.diagnostics.tint_cascades = true;
    let picture = offscreen().render(&scene, &models).unwrap();
    let mut tints: Vec<usize> =
        down_the_view(0.0).map(|point| colour_at(&picture, &scene, point).max_position()).collect();
    tints.dedup();
    assert_eq!(tints, [0, 1, 2]);
}

#[test]
fn a_skinned_mesh_casts_its_posed_shadow_and_receives_one() {
    let (mut scene, mut models) = field();
    let mut sample = Sample::square();
    sample.json["nodes"][0]["rotation"] = Quat::from_rotation_x(-FRAC_PI_2).to_array().into();
    sample.clip("Slide", 0, "translation", "LINEAR", &[0., 0., 0., 0., 0., 2.]);
    let tile = models.add(sample.load().unwrap());
    scene.instances.push(Instance {
        scale: 2.0,
        pose: Pose::at(0, 1.0),
        ..Instance::new(tile, vec3(-3.0, 3.0, 0.0), 0.0)
    });
    let (on_tile, mut offscreen) = (vec3(-2.0, 3.0, 3.0), offscreen());
    let open = offscreen.render(&scene, &models).unwrap();
    assert!(colour_at(&open, &scene, vec3(1.0, 0.0, 3.0)).x < 0.7 * colour_at(&open, &scene, vec3(1.0, 0.0, -1.0)).x);

    scene.instances.push(Instance::new(models.add(roof()), vec3(-6.0, 7.0, 0.0), 0.0));
    let roofed = offscreen.render(&scene, &models).unwrap();
    assert!(colour_at(&roofed, &scene, on_tile).x < 0.75 * colour_at(&open, &scene, on_tile).x);
}

#[test]
fn a_surface_that_casts_has_no_acne_at_any_slope() {
    for preset in [Preset::High, Preset::Low] {
        let mut offscreen = Offscreen::new(gpu(), SIZE, Quality::new(preset));
        for height in [3.0, 1.0, 0.25] {
            let (mut scene, models) = field();
            scene.atmosphere.to_sun = vec3(-0.8, height, 0.6);
            let clean = offscreen.render(&scene, &models).unwrap();
            scene.instances[0].look.casts_shadow = true;
            assert_eq!(
                pixels_changed(&clean, &offscreen.render(&scene, &models).unwrap(), 1),
                0,
                "{preset:?}, sun at {height}"
            );
        }
    }
}

#[test]
fn a_creeping_camera_leaves_shadow_edges_still() {
    // Sliding the camera moves the picture too, so it looks straight down and moves by exactly one pixel at a time.
    let (mut scene, mut models) = field();
    scene.instances.push(Instance::new(models.add(roof()), vec3(-6.0, 6.0, 0.0), 0.3));
    scene.camera = Camera::looking_at(Vec3::ZERO, vec3(0.0, 7.0, 0.0), 30.0);
    let pixel = 2.0 * 7.0 * scene.camera.half_height() / SIZE.x as f32;
    // A coarse map, whose texels are no whole number of pixels, would show any crawl plainly.
    let mut offscreen = Offscreen::new(gpu(), SIZE, Quality::new(Preset::Low));
    let mut after = |steps: u32| {
        scene.camera.eye.x = steps as f32 * pixel;
        image::imageops::crop_imm(&offscreen.render(&scene, &models).unwrap(), 16 - steps, 0, 200, SIZE.y).to_image()
    };
    let first = after(0);
    assert!(first.pixels().any(|pixel| pixel[0].abs_diff(first[(100, 128)][0]) > 30), "no shadow's edge is in view");
    for steps in 1..8 {
        assert_eq!(pixels_changed(&first, &after(steps), 6), 0, "after {steps} steps");
    }
}

#[test]
fn cascades_keep_their_size_and_move_by_whole_texels() {
    let (scene, _) = field();
    let fit = |target| {
        Cascades::fit(&Camera::looking_at(target, CAMERA_OFFSET, 36.0), 16.0 / 9.0, &scene.atmosphere, 3, 2048)
    };
    let first = fit(Vec3::ZERO);
    for step in 1..500 {
        let moved = fit(vec3(0.0213, 0.0, -0.0171) * step as f32);
        for (a, b) in first.used().iter().zip(moved.used()) {
            assert_eq!((a.side, a.far, first.rows), (b.side, b.far, moved.rows));
            let texel = |cascades: &Cascades, cascade| {
                cascades.clip_from_world(cascade).transform_point3(Vec3::ONE).xy()
                    * glam::vec2(1024.0, cascades.rows as f32 / 2.0)
            };
            let shift = texel(&first, a) - texel(&moved, b);
            assert!(shift.abs_diff_eq(shift.round(), 0.01), "moved by {shift} texels");
        }
    }
}

#[test]
fn fog_thickens_with_distance_until_only_its_colour_is_left() {
    let (mut scene, models) = field();
    scene.atmosphere.fog = Fog { colour: srgb(0x12292b), origin: Vec3::ZERO, start: 2.0, end: 8.0 };
    let picture = offscreen().render(&scene, &models).unwrap();
    let [near, start, middle, far] = [0.0, -1.9, -5.0, -9.0].map(|z| colour_at(&picture, &scene, vec3(0.0, 0.0, z)));
    assert!(near.abs_diff_eq(start, 1.5) && middle.x < near.x - 20.0 && middle.x > far.x + 20.0);
    assert!(far.abs_diff_eq(vec3(18.0, 41.0, 43.0), 1.5), "{far}");
}

#[test]
fn a_hidden_hero_shows_as_a_silhouette_and_an_unhidden_one_does_not() {
    let (mut scene, mut models) = field();
    let hero = models.add(crate::assets::embedded_model!("ranger").unwrap());
    scene.instances.push_mut(Instance::new(hero, Vec3::ZERO, 0.0)).look.emphasis = crate::render::Emphasis::Subject;
    let (roof, mut offscreen) = (models.add(roof()), offscreen());
    let mut marked_pixels = |scene: &mut Scene| {
        scene.silhouette = None;
        let plain = offscreen.render(scene, &models).unwrap();
        scene.silhouette = Some(Vec3::X);
        pixels_changed(&plain, &offscreen.render(scene, &models).unwrap(), 20)
    };
    assert!(marked_pixels(&mut scene) < 5);
    scene.instances.push(Instance::new(roof, vec3(0.0, 4.0, 0.0), 0.0));
    assert!(marked_pixels(&mut scene) > 150);
}

#[test]
fn copies_of_one_model_are_outlined_each_by_its_own_emphasis() {
    use crate::render::Emphasis;
    let (mut scene, mut models) = field();
    let (model, mut offscreen) = (models.add(crate::assets::embedded_model!("ranger").unwrap()), offscreen());
    scene.outlines = true;
    scene.instances.push_mut(Instance::new(model, vec3(-2.0, 0.0, 0.0), 0.0)).look.emphasis = Emphasis::Subject;
    scene.instances.push(Instance::new(model, vec3(2.0, 0.0, 0.0), 0.0));
    let [friend, foe, twin] = [Emphasis::None, Emphasis::Threat, Emphasis::Subject].map(|emphasis| {
        scene.instances.last_mut().unwrap().look.emphasis = emphasis;
        offscreen.render(&scene, &models).unwrap()
    });
    let changes = [(&friend, &foe), (&friend, &twin), (&foe, &twin)].map(|(a, b)| pixels_changed(a, b, 20));
    assert!(changes.iter().all(|pixels| *pixels > 20), "{changes:?}");
}

#[test]
fn a_light_map_blends_from_cell_to_cell_on_what_asks_for_it() {
    let (mut scene, mut models) = field();
    let strip = models.add(roof());
    // Between the middles of the first two columns.
    scene.instances.push(Instance::new(strip, vec3(1.0, 0.1, 0.0), 0.0));
    scene.atmosphere.sun *= 0.3;
    let cells = (0..LightMap::SIDE.pow(2)).map(|index| if index % 2 == 0 { Vec3::X } else { Vec3::Z });
    scene.light_map = LightMap { cell_size: 2.0, cells: cells.collect(), ..LightMap::default() };
    let mut across = |light_mapped: bool| {
        scene.instances[1].look.light_mapped = light_mapped;
        let picture = offscreen().render(&scene, &models).unwrap();
        [0.2, 0.7, 1.3, 1.8].map(|x| colour_at(&picture, &scene, vec3(x, 0.1, 0.0)))
    };
    let (plain, mapped) = (across(false), across(true));
    assert!(plain.iter().all(|colour| colour.y > 100.0 && colour.abs_diff_eq(plain[0], 3.0)), "{plain:?}");
    assert!(mapped.is_sorted_by(|a, b| a.x > b.x + 10.0 && a.z + 10.0 < b.z), "{mapped:?}");
}
