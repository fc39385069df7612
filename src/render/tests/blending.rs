//! What can be seen through: translucent and fading meshes, marks, and soft particles.

use super::*;

const RED: Vec3 = vec3(0.5, 0.0, 0.0);

#[test]
fn a_translucent_mesh_shows_what_is_behind_it_by_its_opacity_and_substance() {
    let (mut scene, mut models) = yard();
    scene.instances.push(block(&mut models, Vec3::splat(3.0), RED));
    let mut offscreen = offscreen();
    // The top faces the camera more than the front does.
    let mut green_through = |opacity, substance| {
        scene.instances[1].look = Look { opacity, substance, contact: 0.0, ..scene.instances[1].look };
        let picture = offscreen.render(&scene, &models).unwrap();
        [vec3(0.0, 3.0, 0.0), vec3(0.0, 1.5, 1.5)].map(|point| colour_at(&picture, &scene, point).y)
    };
    let [solid, half, faint] = [1.0, 0.5, 0.1].map(|opacity| green_through(opacity, Substance::Solid)[0]);
    assert!(solid < 5.0 && half > 60.0 && faint > half + 20.0, "{solid} {half} {faint}");
    let ([glass_top, glass_front], [gas_top, gas_front]) =
        (green_through(0.5, Substance::Glass), green_through(0.9, Substance::Gas));
    assert!(glass_top > glass_front + 5.0 && gas_front > gas_top + 10.0);
}

#[test]
fn a_wall_that_fades_opens_only_where_it_hides_the_subject() {
    for preset in [Preset::High, Preset::Low] {
        let (mut scene, mut models) = yard();
        let (figure, wall) =
            (block(&mut models, Vec3::splat(1.4), RED), block(&mut models, vec3(12.0, 4.0, 0.4), Vec3::Z * 0.4));
        scene.instances.push(Instance { look: Look { emphasis: Emphasis::Subject, ..figure.look }, ..figure });
        scene.instances.push(wall);
        let mut offscreen = Offscreen::new(gpu(), SIZE, Quality::new(preset));
        let mut opened = |wall_z: f32| {
            let [solid, fading] = [false, true].map(|fades| {
                (scene.instances[2].position.z, scene.instances[2].look.fades) = (wall_z, fades);
                offscreen.render(&scene, &models).unwrap()
            });
            pixels_changed(&solid, &fading, 30)
        };
        let (in_front, behind) = (opened(1.5), opened(-1.5));
        assert!((1000..3500).contains(&in_front) && behind == 0, "{preset:?}: {in_front} and {behind}");
    }
}

#[test]
fn a_mark_takes_the_light_of_the_ground_and_a_decal_does_not() {
    let (mut scene, models) = yard();
    let mut offscreen = offscreen();
    for shape in [Shape::Splat, Shape::Scorch] {
        scene.marks = vec![Sprite::decal(shape, vec3(-3.0, 0.05, 0.0), 2.0, RED)];
        scene.decals = vec![Sprite { cover: 1.0, ..Sprite::decal(shape, vec3(3.0, 0.05, 0.0), 2.0, RED) }];
        let [day, night] = [1.0, 0.0].map(|sun| {
            scene.atmosphere.sun = Vec3::splat(sun);
            let picture = offscreen.render(&scene, &models).unwrap();
            [-3.0, 3.0].map(|x| colour_at(&picture, &scene, vec3(x, 0.05, 0.0)))
        });
        assert!(
            day[0].y < 5.0 && night[0].x < day[0].x - 40.0 && night[1].abs_diff_eq(day[1], 1.0),
            "{day:?} {night:?}"
        );
    }
}

#[test]
fn a_soft_particle_meets_the_ground_without_a_line() {
    let (mut scene, models) = yard();
    let mut offscreen = offscreen();
    let [hard, soft] = [0.0, 1.0].map(|soft| {
        scene.particles = vec![Sprite { soft, ..Sprite::particle(Shape::Glow, Vec3::ZERO, 4.0, Vec3::X * 0.5) }];
        let picture = offscreen.render(&scene, &models).unwrap();
        (100..156).map(|row| picture[(128, row)][0].abs_diff(picture[(128, row + 2)][0])).max().unwrap()
    });
    assert!(hard > 40 && soft < 12, "{hard} and {soft}");
}

#[test]
fn ink_draws_a_dark_line_round_a_threat() {
    let (mut scene, mut models) = yard();
    let model = models.add(crate::assets::embedded_model!("ranger").unwrap());
    let look = Look { emphasis: Emphasis::Threat, ..Look::default() };
    scene.instances.push(Instance { scale: 3.0, look, ..Instance::new(model, Vec3::ZERO, 0.0) });
    let plain = offscreen().render(&scene, &models).unwrap();
    scene.ink = true;
    let inked = offscreen().render(&scene, &models).unwrap();
    let darkened = plain.pixels().zip(inked.pixels()).filter(|(plain, inked)| plain[0].saturating_sub(inked[0]) > 15);
    assert!(darkened.count() > 40);
}

#[test]
fn the_subject_shows_in_front_of_what_touches_it_but_not_of_what_stands_apart() {
    let (mut scene, mut models) = yard();
    scene.instances.push(block(&mut models, vec3(1.0, 2.0, 0.2), RED));
    scene.instances.push(block(&mut models, vec3(1.0, 4.0, 0.2), Vec3::Z));
    let mut offscreen = offscreen();
    let shown = [(Emphasis::None, 0.3), (Emphasis::Subject, 0.3), (Emphasis::Subject, 1.5)].map(|(emphasis, gap)| {
        (scene.instances[1].look.emphasis, scene.instances[2].position.z) = (emphasis, gap);
        colour_at(&offscreen.render(&scene, &models).unwrap(), &scene, vec3(0.0, 1.2, 0.1)).x > 60.0
    });
    assert_eq!(shown, [false, true, false]);
}

#[test]
fn a_particle_thins_out_over_the_subject() {
    let (mut scene, mut models) = yard();
    scene.instances.push(block(&mut models, vec3(1.0, 2.0, 0.2), RED));
    let middle = Vec3::Y * 0.8;
    scene.particles.push(Sprite { lift: 3.0, cover: 1.0, ..Sprite::particle(Shape::Glow, middle, 3.0, Vec3::Z) });
    let [covered, showing] = [Emphasis::None, Emphasis::Subject].map(|emphasis| {
        scene.instances[1].look.emphasis = emphasis;
        colour_at(&offscreen().render(&scene, &models).unwrap(), &scene, middle).x
    });
    assert!(covered < 50.0 && showing > 100.0, "{covered} and {showing}");
}
