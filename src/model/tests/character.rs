//! What the game makes of an export: which way it faces, where its clips stay, and the clips that it is given.

use super::mannequin::{ARMATURE_NODE, FEET, HANDS, HEAD, HIPS_NODE, Mannequin, places};
use super::*;
use crate::model::Role;

const PLAIN: Mannequin = Mannequin { is_from_fbx: false, is_in_a_pose: false, yaw_degrees: 0.0, vrm: None };
const FBX: Mannequin = Mannequin { is_from_fbx: true, ..PLAIN };

fn in_role(model: &Model, role: Role, share: f32) -> Vec<Vec3> {
    places(model, model.roles().clip(role).unwrap(), share)
}

/// A clip of a second, in which one node slides through these places.
fn slide(sample: &mut Sample, name: &str, node: usize, path: &[[f32; 3]]) {
    sample.clip(name, node, "translation", "LINEAR", path.as_flattened());
    let times = Vec::from_iter((0..path.len()).map(|key| key as f32 / (path.len() - 1) as f32));
    let input = sample.floats("SCALAR", &times);
    sample.json["animations"].as_array_mut().unwrap().last_mut().unwrap()["samplers"][0]["input"] = input.into();
}

#[test]
fn a_humanoid_with_no_clips_stands_runs_strikes_and_falls() {
    let model = PLAIN.sample().load_character();
    let idle = in_role(&model, Role::Idle, 0.3);
    assert!(HANDS.iter().all(|hand| idle[*hand].y < 1.05 && (0.15..0.45).contains(&idle[*hand].x.abs())), "{idle:?}");
    assert!(FEET.iter().all(|foot| (idle[*foot].y - 0.08).abs() < 0.005));
    for (share, lead) in [(0.0, 0), (0.5, 1)] {
        let run = in_role(&model, Role::Run, share);
        assert!(
            run[FEET[lead]].z > 0.25 && run[FEET[1 - lead]].z < -0.25 && run[HANDS[1 - lead]].z > run[HANDS[lead]].z
        );
    }
    for role in [Role::Idle, Role::Run] {
        in_role(&model, role, 0.0).into_iter().zip(in_role(&model, role, 1.0)).for_each(|(a, b)| assert_near(a, b));
    }
    let [drawn_back, struck] = [0.0, 0.2].map(|share| in_role(&model, Role::Attack, share)[HANDS[1]]);
    assert!(drawn_back.z < 0.0 && struck.z > 0.6, "{drawn_back} {struck}");
    assert!(in_role(&model, Role::Death, 1.0).iter().all(|place| (-0.1..0.45).contains(&place.y)));
    assert!(model.skeleton.bones.iter().any(|bone| bone.upper_body));
}

#[test]
fn its_clips_are_the_same_whatever_the_rest_pose_units_facing_or_names() {
    let expected = PLAIN.sample().load_character();
    let rigs = [
        FBX,
        Mannequin { is_in_a_pose: true, ..FBX },
        Mannequin { yaw_degrees: 180.0, ..FBX },
        Mannequin { yaw_degrees: 90.0, ..PLAIN },
        Mannequin { yaw_degrees: 180.0, vrm: Some(0), ..PLAIN },
        Mannequin { vrm: Some(1), ..FBX },
    ];
    for rig in rigs {
        let model = rig.sample().load_character();
        assert_eq!(f32::from(model.fit.yaw_degrees), (360.0 - rig.yaw_degrees) % 360.0);
        for role in [Role::Idle, Role::Run, Role::Attack, Role::Death] {
            for share in [0.1, 0.45, 1.0] {
                let pairs = in_role(&model, role, share).into_iter().zip(in_role(&expected, role, share));
                pairs.for_each(|(found, expected)| assert_near(found, expected));
            }
        }
    }
}

#[test]
fn a_file_keeps_its_own_clips_and_is_lent_the_rest_but_a_t_pose_is_no_idle() {
    let names = |sample: &Sample| {
        let model = sample.load_character();
        [Role::Idle, Role::Run, Role::Attack].map(|role| model.clips[model.roles().clip(role).unwrap()].name.clone())
    };
    let mut sample = PLAIN.sample();
    sample.clip("mixamo.com", HIPS_NODE, "translation", "LINEAR", &[0., 1., 0., 0., 1., 0.]);
    assert_eq!(names(&sample), ["mixamo.com", "Built-in run", "Built-in attack"]);
    sample.json["animations"][0]["samplers"][0]["input"] = sample.floats("SCALAR", &[0.0, 0.033]).into();
    assert_eq!(names(&sample), ["Built-in idle", "Built-in run", "Built-in attack"]);
    slide(&mut sample, "Armature|Take 001", HIPS_NODE, &[[0., 1., 0.], [0., 1., 3.]]);
    assert_eq!(names(&sample), ["Built-in idle", "Armature|Take 001", "Built-in attack"]);
}

#[test]
fn a_beast_on_all_fours_is_given_no_human_clips() {
    let mut sample = PLAIN.sample();
    sample.json["nodes"][HIPS_NODE + 1]["rotation"] = json!(glam::Quat::from_rotation_x(1.5));
    assert!(sample.load_character().clips.is_empty());
}

#[test]
fn one_sign_alone_turns_nothing() {
    let mut sample = PLAIN.sample();
    for node in sample.json["nodes"].as_array_mut().unwrap() {
        let name = node["name"].as_str().unwrap_or_default().replace("Left", "@").replace("Right", "Left");
        node["name"] = name.replace('@', "Right").replace("ToeBase", "Tip").into();
    }
    let model = sample.load_character();
    assert_eq!(model.fit.yaw_degrees, 0);
    assert!(in_role(&model, Role::Run, 0.0)[HEAD].z > 0.1, "it runs the way that it faces");
}

#[test]
fn our_own_figures_are_left_as_they_are_and_are_turned_back_when_exported_backward() {
    for file in [include_bytes!("../../../assets/models/ranger.glb") as &[u8], corrupt::OUR_FILES[2]] {
        let load = |file: &[u8]| Model::load(file, &|_| unreachable!(), Trim::ToCharacter).unwrap();
        let model = load(file);
        assert!(model.fit.yaw_degrees == 0 && model.clips.iter().all(|clip| !clip.is_held_in_place));
        let backward = edited(file, |json, _| {
            let turned = json!({"rotation": [0, 1, 0, 0], "children": json["scenes"][0]["nodes"]});
            json["scenes"][0]["nodes"] = json!([json["nodes"].as_array().unwrap().len()]);
            json["nodes"].as_array_mut().unwrap().push(turned);
        });
        assert_eq!(load(&backward).fit.yaw_degrees, 180);
    }
}

#[test]
fn travel_is_taken_out_whichever_bone_has_it_and_bob_and_sway_are_kept() {
    let paths = [
        (ARMATURE_NODE, [[0., 0., 0.], [0.05, 0.1, 2.], [0., 0., 4.]]),
        // Under this armature, a centimetre along Y is one forward, and along -Z one up.
        (HIPS_NODE, [[0., 0., -100.], [5., 200., -110.], [0., 400., -100.]]),
        (ARMATURE_NODE, [[7., 0., -2.], [7.05, 0.1, 0.], [7., 0., 2.]]),
    ];
    for (node, path) in paths {
        let mut sample = FBX.sample();
        slide(&mut sample, "Run", node, &path);
        let model = sample.load_character();
        assert!(model.clips[0].is_held_in_place && model.reach.radius < 3.0);
        for (share, hips) in [(0.0, Vec3::Y), (0.5, vec3(0.05, 1.1, 0.0)), (1.0, Vec3::Y)] {
            assert_near(places(&model, 0, share)[0], hips);
        }
        assert!(places(&sample.load().unwrap(), 0, 1.0)[0].z > 1.9, "the file's own poses are untouched");
    }
}

#[test]
fn travel_at_an_uneven_pace_leaves_no_lurch() {
    let mut sample = PLAIN.sample();
    slide(&mut sample, "Run", HIPS_NODE, &[[0., 1., 0.], [0.05, 1., 2.7], [0., 1., 4.]]);
    assert_near(places(&sample.load_character(), 0, 0.5)[0], vec3(0.05, 1.0, 0.0));
}

#[test]
fn a_fall_and_a_short_lunge_are_kept_and_a_long_leap_is_reined_in() {
    let mut sample = PLAIN.sample();
    slide(&mut sample, "Death", HIPS_NODE, &[[0., 1., 0.], [0., 0.2, -1.2]]);
    slide(&mut sample, "Punch", HIPS_NODE, &[[0., 1., 0.], [0., 1., 0.5], [0., 1., 0.]]);
    slide(&mut sample, "Leap", HIPS_NODE, &[[0., 1., 0.], [0., 2., 6.], [0., 1., 0.]]);
    let model = sample.load_character();
    assert_eq!([0, 1, 2].map(|clip| model.clips[clip].is_held_in_place), [false, false, true]);
    assert_near(places(&model, 0, 1.0)[0], vec3(0.0, 0.2, -1.2));
    let leap = places(&model, 2, 0.5)[0];
    assert!(leap.z < 1.0 && leap.y > 1.99, "{leap}");
}

#[test]
fn a_clip_cut_from_a_long_take_starts_at_once_and_a_damaged_spare_is_left_out() {
    let mut sample = Sample::square();
    sample.clip("Idle", 0, "translation", "LINEAR", &[0., 0., 0., 0., 1., 0.]);
    sample.json["animations"][0]["samplers"][0]["input"] = sample.floats("SCALAR", &[20.0, 21.5]).into();
    sample.clip("Wave", 0, "translation", "LINEAR", &[0.; 9]);
    let model = sample.load_character();
    assert_eq!((model.clips[0].seconds, model.clips[1].seconds, model.notices.len()), (1.5, 0.0, 1));
}

#[test]
fn a_floor_under_a_character_is_left_out_and_a_small_prop_is_not() {
    for (half_width, triangles) in [(10.0, 18), (0.3, 19)] {
        let mut sample = PLAIN.sample();
        let corners = sample.floats("VEC3", &[-1., 0., -1., 0., 0., 1., 1., 0., -1.].map(|unit| unit * half_width));
        let mesh = sample.push("meshes", json!({"primitives": [{"attributes": {"POSITION": corners}}]}));
        let node = sample.push("nodes", json!({"mesh": mesh}));
        sample.json["scenes"][0]["nodes"].as_array_mut().unwrap().push(node.into());
        assert_eq!((sample.load_character().triangles(), sample.load().unwrap().triangles()), (triangles, 19));
    }
}

#[test]
fn mutations_of_a_humanoid_never_panic() {
    use proptest::strategy::{Strategy, ValueTree};
    let mut sample = FBX.sample();
    slide(&mut sample, "Run", HIPS_NODE, &[[0., 0., -100.], [0., 400., -100.]]);
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let file = gltf::Glb { header, json: sample.text().into(), bin: None }.to_vec().unwrap();
    let (mut runner, mut loaded) = (proptest::test_runner::TestRunner::deterministic(), 0);
    for _ in 0..200 {
        let (numbers, _) = corrupt::mutations().new_tree(&mut runner).unwrap().current();
        let model = Model::load(&corrupt::mutated(&file, &numbers, &[]), &|_| Err(String::new()), Trim::ToCharacter);
        loaded += usize::from(model.is_ok());
    }
    assert!((20..190).contains(&loaded), "{loaded}");
}
