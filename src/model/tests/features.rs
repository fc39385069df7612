use super::*;

fn corner_at(sample: &Sample, seconds: f32) -> Vec3 {
    let model = sample.load().unwrap();
    model.posed_bounds(&model.pose(Some((&model.clips[0], seconds)))).min
}

#[test]
fn weights_that_do_not_sum_to_one_are_scaled_until_they_do() {
    let mut sample = Sample::square();
    sample.json["nodes"][0] =
        json!({"mesh": 0, "skin": sample.skin([[0.; 3], [4., 0., 0.]]), "translation": [0, 50, 0]});
    sample.influences([0, 1, 0, 0], [0.3, 0.1, 0., 0.]);
    // The skinned node's own transform does not count.
    assert_near(rest_bounds(&sample.load().unwrap()).min, Vec3::X);
}

#[test]
fn joints_past_256_and_several_skins_are_told_apart() {
    let mut sample = Sample::square();
    let skins = [
        sample.skin((0..300).map(|joint| [joint as f32, 0., 0.])),
        sample.skin((0..300).map(|joint| [0., 0., joint as f32])),
    ];
    sample.influences([299, 0, 0, 0], [1., 0., 0., 0.]);
    sample.json["nodes"][0]["skin"] = skins[0].into();
    sample.json["scenes"][0]["nodes"] = json!([0, sample.push("nodes", json!({"mesh": 0, "skin": skins[1]}))]);
    let model = sample.load().unwrap();
    assert_eq!((model.skin_joints, model.triangles(), model.parts.len()), (600, 4, 1));
    assert_near(rest_bounds(&model).max, vec3(300.0, 1.0, 299.0));
}

#[test]
fn skin_data_on_a_node_without_a_skin_is_ignored() {
    let mut sample = Sample::square();
    sample.influences([7, 0, 0, 0], [1., 0., 0., 0.]);
    sample.json["nodes"][0]["translation"] = json!([0, 2, 0]);
    assert_near(rest_bounds(&sample.load().unwrap()).min, vec3(0.0, 2.0, 0.0));
}

#[test]
fn a_rigid_part_follows_its_joint_and_stays_within_the_culling_bounds() {
    let mut sample = Sample::square();
    let joint = sample.push("nodes", json!({"children": [0]}));
    sample.json["scenes"][0]["nodes"] = json!([joint]);
    sample.clip("Leap", joint, "translation", "LINEAR", &[0., 0., 0., 0., 40., 0.]);
    assert_near(corner_at(&sample, 0.25), vec3(0.0, 10.0, 0.0));
    let reach = sample.load().unwrap().reach;
    assert!(reach.centre.distance(vec3(1.0, 41.0, 0.0)) <= reach.radius);
}

#[test]
fn keys_are_stepped_blended_or_splined_and_held_beyond_their_ends() {
    let cases = [
        ("STEP", vec![0., 0., 0., 8., 0., 0.], 0.0),
        ("LINEAR", vec![0., 0., 0., 8., 0., 0.], 2.0),
        ("CUBICSPLINE", [[0.; 3], [0.; 3], [16., 0., 0.], [0.; 3], [8., 0., 0.], [0.; 3]].concat(), 1.25 + 2.25),
    ];
    for (interpolation, values, x) in cases {
        let mut sample = Sample::square();
        sample.clip("Slide", 0, "translation", interpolation, &values);
        assert_near(corner_at(&sample, 0.25), Vec3::X * x);
        assert_near(corner_at(&sample, 5.0), Vec3::X * 8.0);
    }
}

#[test]
fn strips_and_fans_become_triangles_that_face_the_same_way() {
    for (mode, corners) in [(5, [0, 1, 3, 2]), (6, [0, 1, 2, 3])] {
        let mut sample = Sample::square();
        sample.primitive()["indices"] = sample.accessor("SCALAR", 5121, 4, &corners).into();
        sample.primitive()["mode"] = mode.into();
        let model = sample.load().unwrap();
        assert_eq!(model.triangles(), 2);
        for triangle in model.indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| Vec3::from(model.vertices[index as usize].position));
            assert_near((b - a).cross(c - a), Vec3::Z);
        }
    }
}

#[test]
fn sparse_interleaved_and_quantised_accessors_are_read() {
    let mut sample = Sample::square();
    let quantised: [i16; 16] = [0, 0, 0, 99, 32767, 0, 0, 99, 32767, 32767, 0, 99, 0, 32767, 0, 99];
    let positions = sample.accessor("VEC3", 5122, 4, bytemuck::cast_slice(&quantised));
    sample.json["bufferViews"].as_array_mut().unwrap().last_mut().unwrap()["byteStride"] = 8.into();
    let (places, values) = (sample.view(&[2]), sample.view(bytemuck::cast_slice(&[0_i16, 0, -32767])));
    let accessor = &mut sample.json["accessors"][positions];
    accessor["normalized"] = true.into();
    accessor["sparse"] =
        json!({"count": 1, "indices": {"bufferView": places, "componentType": 5121}, "values": {"bufferView": values}});
    sample.primitive()["attributes"]["POSITION"] = positions.into();
    sample.json["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
    assert_eq!(rest_bounds(&sample.load().unwrap()), Bounds { min: Vec3::NEG_Z, max: vec3(1.0, 1.0, 0.0) });
}

#[test]
fn what_is_valid_but_not_drawn_is_passed_over_with_a_notice() {
    let mut sample = Sample::square();
    sample.primitive()["targets"] = json!([{"POSITION": 0}]);
    sample.primitive()["attributes"]["_CUSTOM"] = 0.into();
    let lines = json!({"attributes": {"POSITION": 0}, "mode": 1});
    sample.json["meshes"][0]["primitives"]
        .as_array_mut()
        .unwrap()
        .extend([lines, json!({"attributes": {"NORMAL": 1}})]);
    sample.push("scenes", json!({}));
    sample.clip("Pointer", 0, "pointer", "LINEAR", &[0.; 6]);
    sample.json["animations"][0]["channels"][0]["target"] = json!({"path": "pointer"});
    sample.json["extensionsUsed"] = json!(["KHR_draco_mesh_compression", "KHR_animation_pointer"]);
    let model = sample.load().unwrap();
    assert_eq!(model.notices, ["morph targets do not move", "points and lines are ignored"]);
    assert_eq!((model.triangles(), model.clips.len()), (2, 1));
}

#[test]
fn a_file_saved_by_hand_with_its_buffer_beside_it_is_read() {
    let mut sample = Sample::square();
    sample.json["buffers"] = json!([{"byteLength": sample.bytes.len(), "uri": "my%20parts/mesh.bin"}]);
    let text = ["\u{feff}\r\n".as_bytes(), &sample.text(), b"\r\n"].concat();
    let beside = |name: &str| (name == "my parts/mesh.bin").then(|| sample.bytes.clone()).ok_or(String::new());
    assert_eq!(Model::load(&text, &beside, Trim::Nothing).unwrap().triangles(), 2);
}

#[test]
fn a_character_keeps_one_prop_in_each_hand_and_all_of_its_fingers() {
    let mut sample = Sample::square();
    let hands = [
        ("handslot.l", ["Sword_Offhand", "Round_Shield"]),
        ("Hand.R", ["1H_Sword", "2H_Axe"]),
        ("hand", ["Thumb", "Finger"]),
        ("Hand_L", ["Sword_Blade", "Sword_Hilt"]),
        ("Head_Socket", ["Hair", "Helmet"]),
    ];
    let mut roots = Vec::new();
    for (hand, held) in hands {
        let children = held.map(|name| {
            let z = sample.json["nodes"].as_array().unwrap().len();
            sample.push("nodes", json!({"name": name, "mesh": 0, "translation": [0, 0, z]}))
        });
        roots.push(sample.push("nodes", json!({"name": hand, "children": children})));
    }
    sample.json["scenes"][0]["nodes"] = json!(roots);
    let kept: std::collections::BTreeSet<i32> =
        sample.load_character().vertices.iter().map(|v| v.position[2] as i32).collect();
    assert_eq!(Vec::from_iter(kept), [2, 4, 7, 8, 10, 11, 13, 14]);
    assert_eq!(sample.load().unwrap().triangles(), 20);
}

#[test]
fn coarser_levels_have_fewer_triangles_and_shadows_fewer_still() {
    let orc = crate::assets::embedded_model!("orc").unwrap();
    let count = |level: usize| {
        orc.parts
            .iter()
            .fold((0, 0), |(seen, cast), part| (seen + part.visible[level].len(), cast + part.shadow[level].len()))
    };
    let ((full, _), (coarse, coarse_shadow)) = (count(0), count(7));
    assert!(coarse < full / 2 && coarse_shadow < coarse && coarse_shadow > 0, "{full} {coarse} {coarse_shadow}");
}

#[test]
fn integers_may_be_written_as_decimals() {
    let mut sample = Sample::square();
    sample.json["accessors"][0]["count"] = 4.0.into();
    sample.json["nodes"][0]["mesh"] = 0.0.into();
    assert_eq!(sample.load().unwrap().triangles(), 2);
}

#[test]
fn a_matrix_that_flattens_a_node_still_turns_it() {
    let mut sample = Sample::square();
    sample.json["nodes"][0]["matrix"] = json!([0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
    assert_near(rest_bounds(&sample.load().unwrap()).min, Vec3::NEG_Z);
}
