//! Many lamps, contact darkening, mist, the horizon and the grade.

use glam::{Vec2, Vec3Swizzles, Vec4Swizzles};

use super::super::lamps::LampGrid;
use super::*;

/// Eight rows of eight, all in view, and none reaching the next.
fn rows_of_lamps() -> impl Iterator<Item = Lamp> {
    let place = |index: u8| vec3(f32::from(index % 8) - 3.5, 0.15, f32::from(index / 8) - 4.0) * 1.4;
    (0..64).map(move |index| Lamp { position: place(index), colour: Vec3::X * 4.0, range: 0.6 })
}

#[test]
fn sixty_four_lamps_each_light_their_own_ground_and_low_quality_keeps_the_nearest() {
    let (mut scene, models) = yard();
    // These come first, and must not take the place of any that is in view.
    scene.lamps = vec![Lamp { position: vec3(90.0, 1.0, 0.0), colour: Vec3::ONE, range: 3.0 }; 100];
    scene.lamps.extend(rows_of_lamps());
    let lit = |preset| {
        let picture = Offscreen::new(gpu(), SIZE, Quality::new(preset)).render(&scene, &models).unwrap();
        let redness = |lamp: &Lamp| colour_at(&picture, &scene, lamp.position.with_y(0.0)).dot(vec3(1.0, -1.0, 0.0));
        Vec::from_iter(rows_of_lamps().filter(|lamp| redness(lamp) > 15.0).map(|lamp| lamp.position.xz().length()))
    };
    assert_eq!(lit(Preset::High).len(), 64);
    let few = lit(Preset::Low);
    assert!((12..=24).contains(&few.len()) && few.iter().all(|distance| *distance < 4.2), "{few:?}");
}

#[test]
fn a_lamp_lights_a_figure() {
    let (mut scene, mut models) = yard();
    let figure = Instance::new(models.add(crate::assets::embedded_model!("ranger").unwrap()), Vec3::ZERO, 0.0);
    scene.instances = vec![Instance { scale: 3.0, ..figure }];
    let unlit = offscreen().render(&scene, &models).unwrap();
    scene.lamps.push(Lamp { position: vec3(0.0, 4.0, 3.0), colour: Vec3::X * 3.0, range: 7.0 });
    assert!(pixels_changed(&unlit, &offscreen().render(&scene, &models).unwrap(), 15) > 500);
}

#[test]
fn a_cell_lists_every_lamp_that_reaches_it_and_few_others() {
    let (mut grid, lamps) =
        (LampGrid::default(), Vec::from_iter(rows_of_lamps().map(|lamp| Lamp { range: 1.1, ..lamp })));
    grid.build(&lamps, &yard().0.camera, 1.0, 64);
    for place in (0..10_000).map(|index| Vec2::new((index % 100) as f32, (index / 100) as f32) * 0.2 - 10.0) {
        let cell = ((place - grid.area.xy()) * grid.area.zw()).as_uvec2().min(UVec2::splat(31));
        let listed = grid.cells[(cell.y * 32 + cell.x) as usize];
        for (index, [lamp, _]) in grid.lamps.iter().enumerate() {
            assert!(lamp.xz().distance(place) > 1.099 || (listed >> index) & 1 == 1, "lamp {index} at {place}");
        }
        assert!(listed.count_ones() <= 6, "{} lamps at {place}", listed.count_ones());
    }
}

#[test]
fn the_ground_darkens_beside_what_stands_on_it_but_not_under_what_flies() {
    let (mut scene, mut models) = yard();
    scene.instances.push(block(&mut models, Vec3::splat(2.0), Vec3::splat(0.5)));
    let mut offscreen = offscreen();
    let mut beside_and_away = |scene: &Scene| {
        let picture = offscreen.render(scene, &models).unwrap();
        [1.15, 3.0].map(|z| colour_at(&picture, scene, Vec3::Z * z).y)
    };
    let [beside, away] = beside_and_away(&scene);
    assert!(beside < away - 12.0, "{beside} against {away}");
    scene.instances[1].position.y = 1.0;
    assert!(beside_and_away(&scene).iter().all(|green| (green - away).abs() < 2.0));
}

#[test]
fn mist_thickens_downward() {
    let (mut scene, models) = yard();
    scene.atmosphere.mist = Mist { colour: srgb(0x0000c0), top: -1.0, bottom: -3.0, density: 1.0 };
    let mut offscreen = offscreen();
    let [clear, above, within, below] = [0.0, -0.9, -2.0, -3.5].map(|height| {
        scene.instances[0].position.y = height;
        colour_at(&offscreen.render(&scene, &models).unwrap(), &scene, Vec3::Y * height)
    });
    assert!(clear.abs_diff_eq(above, 2.0) && within.x < clear.x - 10.0 && within.x > 30.0, "{clear} {within}");
    assert!(below.abs_diff_eq(vec3(0.0, 0.0, 192.0), 3.0), "{below}");
}

#[test]
fn a_horizon_grades_the_background_and_hides_nothing() {
    let (mut scene, models) = yard();
    scene.instances[0].scale = 2.0;
    let plain = offscreen().render(&scene, &models).unwrap();
    scene.atmosphere.horizon = Some(Vec3::X * 0.5);
    let picture = offscreen().render(&scene, &models).unwrap();
    assert!(picture[(128, 2)][0] > 160 && picture[(128, 255)][0] < 30);
    assert_eq!(picture[(128, 128)], plain[(128, 128)]);
}

#[test]
fn a_grade_tints_shadows_and_highlights_apart_and_contrast_spreads_them() {
    let (mut scene, models) = yard();
    let mut offscreen = offscreen();
    let mut dark_and_light = |grade: Grade| {
        [0.1, 2.0].map(|tint| {
            (scene.grade, scene.instances[0].look.tint) = (grade, Vec3::splat(tint));
            colour_at(&offscreen.render(&scene, &models).unwrap(), &scene, Vec3::ZERO)
        })
    };
    let [dark, light] = dark_and_light(Grade::default());
    let tinted = Grade { shadows: vec3(1.0, 1.0, 2.0), highlights: vec3(1.0, 0.5, 1.0), ..Grade::default() };
    let [cool, warm] = dark_and_light(tinted);
    assert!(cool.z > dark.z + 10.0 && (cool.y - dark.y).abs() < 2.0, "{cool} against {dark}");
    assert!(warm.y < light.y - 30.0 && (warm.z - light.z).abs() < 3.0, "{warm} against {light}");
    let [darker, lighter] = dark_and_light(Grade { contrast: 1.2, ..Grade::default() });
    assert!(darker.y < dark.y - 3.0 && lighter.y > light.y + 8.0);
}

#[test]
fn matt_scenery_is_weathered_and_what_sways_is_not() {
    let (mut scene, models) = yard();
    scene.atmosphere.weathering = 1.0;
    let [weathered, plain] = [0.0, 0.1].map(|sway| {
        scene.instances[0].look.sway = sway;
        let greens = Vec::from_iter(offscreen().render(&scene, &models).unwrap().pixels().map(|pixel| pixel[1]));
        greens.iter().max().unwrap() - greens.iter().min().unwrap()
    });
    assert!(weathered > 15 && plain < 4, "{weathered} and {plain}");
}
