//! Files within the limits whose shape could make a step of loading quadratic. Most would then take minutes or hours.

use std::collections::HashMap;
use std::f32::consts::TAU;

use glam::{Vec3, vec3};
use serde_json::json;

use super::Sample;
use crate::model::patches::{MAX_CORNERS_AT_A_PLACE, MAX_PATCH_TRIANGLES, Patcher};
use crate::model::{DETAIL_LEVELS, Draft, Model, Role, Surface, Vertex, limits};

/// Rings of points round the y axis, each as its radius and height, joined by triangles.
fn lathe(segments: u32, rings: &[(f32, f32)]) -> (Vec<Vec3>, Vec<u32>) {
    let point = |(radius, y): (f32, f32), step: u32| {
        let (sin, cos) = (step as f32 / segments as f32 * TAU).sin_cos();
        vec3(radius * cos, y, radius * sin)
    };
    let points = rings.iter().flat_map(|ring| (0..segments).map(move |step| point(*ring, step)));
    let quads = (0..segments * (rings.len() as u32 - 1)).flat_map(|at| {
        let next = at - at % segments + (at + 1) % segments;
        [at, at + segments, next, next, at + segments, next + segments]
    });
    (points.collect(), quads.collect())
}

fn finished((points, triangles): (Vec<Vec3>, Vec<u32>)) -> Model {
    let vertices = points.into_iter().map(|point| Vertex::new(point, point, glam::Vec4::ONE)).collect();
    Draft { vertices, triangles: vec![(Surface::default(), triangles)], ..Draft::default() }.finish().unwrap()
}

#[test]
fn a_million_corners_at_the_origin_load() {
    let file = json!({
        "asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"componentType": 5126, "count": 999_999, "type": "VEC3"}],
    });
    assert_eq!(Model::from_glb(file.to_string().as_bytes()).unwrap().triangles(), 333_333);
}

#[test]
fn patches_hold_every_triangle_and_bound_the_work_on_each() {
    for tip_radius in [0.0, 1e-7, 0.5] {
        let (points, triangles) = lathe(5000, &[(1.0, 0.0), (0.9, 0.5), (tip_radius, 1.0)]);
        let cut = Patcher::new(&points).cut(&triangles);
        assert_eq!(cut.crowded.len(), if tip_radius < 0.1 { 30_000 } else { 0 });
        let mut all = cut.crowded;
        for patch in &cut.patches {
            let mut corners = vec![0; patch.vertices.len()];
            patch.triangles.iter().for_each(|vertex| corners[*vertex as usize] += 1);
            assert!(corners.iter().all(|corners| *corners <= MAX_CORNERS_AT_A_PLACE));
            assert!(patch.triangles.len() <= 3 * MAX_PATCH_TRIANGLES);
            all.extend(patch.in_model(&patch.triangles));
        }
        let [found, given] = [all, triangles].map(|mut corners| {
            corners.as_chunks_mut::<3>().0.sort_unstable();
            corners
        });
        assert!(found == given);
    }
}

#[test]
fn a_fine_cone_loads_whole() {
    assert_eq!(finished(lathe(40_000, &[(1.0, 0.0), (0.0, 1.0)])).triangles(), 80_000);
}

#[test]
fn a_ball_of_several_patches_and_crowded_poles_grows_coarse_without_a_crack() {
    let ring = |step| (step as f32 / 50.0 * TAU / 2.0).sin_cos();
    let rings: Vec<_> = (0..=50).map(ring).map(|(sin, cos)| (if sin < 1e-3 { 0.0 } else { sin }, -cos)).collect();
    let model = finished(lathe(130, &rings));
    let part = &model.parts[0];
    assert!(model.triangles() > MAX_PATCH_TRIANGLES);
    assert!(part.visible[DETAIL_LEVELS - 1].len() < part.visible[0].len() / 8);
    let place = |index: u32| model.vertices[index as usize].position.map(|value| (value + 0.0).to_bits());
    for level in [&part.visible[1], &part.shadow[1], &part.visible[DETAIL_LEVELS - 1]] {
        // On a closed surface every edge is walked as often one way as the other.
        let mut edges = HashMap::new();
        for &[a, b, c] in model.indices[level.start as usize..level.end as usize].as_chunks().0 {
            for (from, to) in [(a, b), (b, c), (c, a)].map(|(from, to)| (place(from), place(to))) {
                *edges.entry((from.min(to), from.max(to))).or_insert(0) += from.cmp(&to) as i32;
            }
        }
        assert!(edges.values().all(|balance| *balance == 0));
    }
}

/// One node, bound as each of 4,096 joints in another way.
fn much_bound() -> Sample {
    let mut sample = Sample::square();
    let binds: Vec<_> = (0..4096).map(|joint| glam::Mat4::from_translation(Vec3::X * joint as f32)).collect();
    let binds = sample.accessor("MAT4", 5126, binds.len(), bytemuck::cast_slice(&binds));
    sample.json["nodes"][0]["skin"] =
        sample.push("skins", json!({"joints": vec![0; 4096], "inverseBindMatrices": binds})).into();
    sample.influences([0; 4], [1.0, 0.0, 0.0, 0.0]);
    sample
}

#[test]
fn a_long_clip_is_baked_within_the_budget_when_joints_outnumber_bones() {
    let mut sample = much_bound();
    sample.clip("Idle", 0, "translation", "LINEAR", &[0.0; 6]);
    sample.json["animations"][0]["samplers"][0]["input"] = sample.floats("SCALAR", &[0.0, 9000.0]).into();
    let model = sample.load().unwrap();
    let frames = model.baked.transforms.len() / model.skeleton.bones.len();
    assert!(frames * model.skeleton.joints.len() < 2 * limits::BAKE_BUDGET, "{frames}");
}

#[test]
fn long_names_are_matched_by_their_ends() {
    let (mut sample, padding) = (Sample::square(), "x".repeat(1 << 20));
    sample.clip(&format!("Death {padding} Run"), 0, "translation", "LINEAR", &[0.0; 6]);
    let swords: Vec<_> = (0..1000).map(|_| sample.push("nodes", json!({"name": "Sword", "mesh": 0}))).collect();
    sample.json["nodes"][0] = json!({"name": format!("{padding} Hand"), "children": swords});
    let model = sample.load_character();
    assert_eq!((model.triangles(), model.roles().clip(Role::Run), model.roles().clip(Role::Death)), (2, Some(0), None));
}

#[test]
fn textures_are_counted_even_where_they_are_on_no_triangle() {
    let mut sample = Sample::square();
    sample.texture(&image::RgbaImage::new(1, 1));
    let mut primitive = sample.primitive().clone();
    primitive["indices"] = sample.accessor("SCALAR", 5121, 0, &[]).into();
    for _ in 0..300 {
        let source = sample.push("images", sample.json["images"][0].clone());
        let index = sample.push("textures", json!({"source": source}));
        let material = json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": index}}});
        primitive["material"] = sample.push("materials", material).into();
        sample.json["meshes"][0]["primitives"].as_array_mut().unwrap().push(primitive.clone());
    }
    assert!(sample.load().unwrap_err().to_string().contains("257 textures"));
}
