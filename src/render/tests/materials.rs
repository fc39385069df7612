//! glTF's materials, each on a square that faces the camera.

use serde_json::json;

use super::*;
use crate::model::tests::Sample;

const BACKGROUND: Vec3 = vec3(18.0, 41.0, 43.0);

/// The colours of the square's left and right halves, turned about its middle by a yaw.
fn halves(sample: &Sample, yaw: f32) -> [Vec3; 2] {
    let mut models = Models::default();
    let mut square = Instance::new(models.add(sample.load().unwrap()), Vec3::ZERO, yaw);
    square.position = square.rotation * vec3(-0.5, -0.5, 0.0);
    let scene = Scene {
        camera: Camera::looking_at(Vec3::ZERO, Vec3::Z * 2.0, 45.0),
        instances: vec![square],
        ..Scene::default()
    };
    let picture = offscreen().render(&scene, &models).unwrap();
    [-0.25, 0.25].map(|x| colour_at(&picture, &scene, vec3(x, 0.0, 0.0)))
}

#[track_caller]
fn assert_colours(found: [Vec3; 2], expected: [Vec3; 2]) {
    assert!(
        found[0].abs_diff_eq(expected[0], 2.0) && found[1].abs_diff_eq(expected[1], 2.0),
        "{found:?} is not {expected:?}"
    );
}

fn two_tone(alpha_mode: &str) -> Sample {
    let mut sample = Sample::square();
    let texture = sample
        .texture(&RgbaImage::from_fn(16, 16, |x, _| if x < 8 { [180, 40, 20, 255] } else { [20, 90, 160, 60] }.into()));
    let pbr = json!({"baseColorTexture": {"index": texture}});
    sample.material(
        json!({"pbrMetallicRoughness": pbr, "alphaMode": alpha_mode, "extensions": {"KHR_materials_unlit": {}}}),
    );
    sample
}

#[test]
fn an_unlit_texture_shows_its_own_colours_and_a_mask_cuts_it_out() {
    assert_colours(halves(&two_tone("OPAQUE"), 0.0), [vec3(180.0, 40.0, 20.0), vec3(20.0, 90.0, 160.0)]);
    assert_colours(halves(&two_tone("MASK"), 0.0), [vec3(180.0, 40.0, 20.0), BACKGROUND]);
}

#[test]
fn vertex_colours_multiply_the_base_colour() {
    let mut sample = Sample::square();
    sample.attribute("COLOR_0", "VEC3", &[0.5, 1.0, 0.0].repeat(4));
    sample.material(json!({"pbrMetallicRoughness": {"baseColorFactor": [1, 0.214, 1, 1]}, "extensions": {"KHR_materials_unlit": {}}}));
    assert_colours(halves(&sample, 0.0), [vec3(188.0, 127.5, 0.0); 2]);
}

#[test]
fn the_back_is_drawn_and_lit_like_the_front_only_when_double_sided() {
    let mut sample = Sample::square();
    let front = halves(&sample, 0.0);
    assert_colours(halves(&sample, std::f32::consts::PI), [BACKGROUND; 2]);
    sample.material(json!({"doubleSided": true}));
    assert_colours(halves(&sample, std::f32::consts::PI), front);
}

#[test]
fn a_mirrored_part_or_one_without_normals_is_lit_like_a_plain_one() {
    let plain = halves(&Sample::square(), 0.0);
    assert!(plain[0].x > 150.0);
    let mut sample = Sample::square();
    sample.json["nodes"][0] = json!({"mesh": 0, "scale": [-1, 1, 1], "translation": [1, 0, 0]});
    assert_colours(halves(&sample, 0.0), plain);
    sample.clip("Still", 0, "translation", "STEP", &[1., 0., 0., 1., 0., 0.]);
    assert_colours(halves(&sample, 0.0), plain);
    sample.primitive()["attributes"] = json!({"POSITION": 0});
    assert_colours(halves(&sample, 0.0), plain);
}
