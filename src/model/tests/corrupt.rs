//! Files that must be refused with their cause, and never with a panic or a large allocation.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;

pub const OUR_FILES: [&[u8]; 3] = [
    include_bytes!("../../../assets/models/chest.glb"),
    include_bytes!("../../../assets/models/orb.glb"),
    include_bytes!("../../../assets/models/orc.glb"),
];

#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    let mut message = String::new();
    let used = allocation_counter::measure(|| message = Model::from_glb(bytes).map(|_| ()).unwrap_err().to_string());
    assert!(message.contains(cause) && !message.contains('\n'), "{message:?} does not say {cause:?}");
    assert!(used.bytes_max < 64 << 20, "{cause}: {} bytes", used.bytes_max);
}

#[test]
fn each_fault_is_named() {
    type Spoil = fn(&mut Sample);
    let faults: &[(&str, Spoil)] = &[
        ("the extension ACME_compression", |s| s.json["extensionsRequired"] = json!(["ACME_compression"])),
        ("the extension ACME_voxels", |s| {
            s.json["extensionsRequired"] = json!(["ACME_voxels"]);
            s.primitive()["extensions"] = json!({"ACME_voxels": {}});
        }),
        ("needs the file \"lost.bin\"", |s| s.json["buffers"] = json!([{"byteLength": 4, "uri": "lost.bin"}])),
        ("only paths relative", |s| s.json["buffers"] = json!([{"byteLength": 4, "uri": "/mesh.bin"}])),
        ("version 1.0", |s| s.json["asset"]["version"] = "1.0".into()),
        ("cycle", |s| s.json["nodes"][0]["children"] = json!([0])),
        ("cycle", |s| s.json["nodes"] = json!([{"mesh": 0, "children": [1]}, {"children": [0]}])),
        ("node 9, which is out of range", |s| s.json["scenes"][0]["nodes"] = json!([9])),
        ("mesh 9", |s| s.json["nodes"][0]["mesh"] = 9.into()),
        ("accessor 99", |s| s.primitive()["attributes"]["POSITION"] = 99.into()),
        ("vertex 4", |s| s.primitive()["indices"] = s.accessor("SCALAR", 5121, 3, &[0, 1, 4]).into()),
        ("joint 5", |s| {
            s.json["nodes"][0]["skin"] = s.skin([[0.; 3]]).into();
            s.influences([5, 0, 0, 0], [1., 0., 0., 0.]);
        }),
        ("runs past its buffer view", |s| s.json["accessors"][0]["byteOffset"] = u64::MAX.into()),
        ("not finite", |s| s.attribute("POSITION", "VEC3", &[f32::NAN; 12])),
        ("impossibly far", |s| s.json["nodes"][0]["scale"] = json!([1e30, 1, 1])),
        ("no triangles", |s| s.json["nodes"][0] = json!({})),
        ("vertices, over the limit", |s| {
            s.json["accessors"][0] = json!({"componentType": 5126, "type": "VEC3", "count": 3_000_000_000_u64})
        }),
        ("triangles, over the limit", |s| {
            s.json["accessors"][2] = json!({"componentType": 5125, "type": "SCALAR", "count": 9_000_000})
        }),
        ("joints, over the limit", |s| s.json["nodes"][0]["skin"] = s.skin(vec![[0.; 3]; 4097]).into()),
        ("nested nodes", |s| {
            s.json["nodes"] = (1..600).map(|child| json!({"children": [child]})).chain([json!({"mesh": 0})]).collect()
        }),
        ("texture's side", |s| {
            let texture = s.texture(&image::RgbaImage::new(8193, 1));
            s.material(json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": texture}}}));
        }),
    ];
    for (cause, spoil) in faults {
        let mut sample = Sample::square();
        spoil(&mut sample);
        assert_refused(&sample.text(), cause);
    }
}

#[test]
fn files_cut_short_or_of_another_kind_are_named() {
    for length in [5, 12, 100, OUR_FILES[0].len() - 1] {
        assert_refused(&OUR_FILES[0][..length], "cut short");
    }
    assert_refused(&Sample::square().text()[..200], "cut short");
    assert_refused(b"", "not a glTF");
    assert_refused(b"Kaydara FBX Binary", "not a glTF");
    assert_refused(b"glTF\x02\0\0\0\x03\0\0\0", "impossible length");
}

fn numbers_in<'v>(value: &'v mut Value, found: &mut Vec<&'v mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| numbers_in(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| numbers_in(field, found)),
        Value::Number(_) => found.push(value),
        _ => {}
    }
}

/// Changes numbers in the JSON, which keeps it parsing and so reaches the checks behind, then bytes anywhere.
pub fn mutated(file: &[u8], numbers: &[(Index, Value)], bytes: &[(Index, u8)]) -> Vec<u8> {
    // The library trusts a header's length, which earlier damage may have changed.
    let is_sealed = file[8..12] == (file.len() as u32).to_le_bytes();
    let glb = is_sealed.then(|| gltf::Glb::from_slice(file).ok()).flatten();
    let Some((Ok(mut json), glb)) = glb.map(|glb| (serde_json::from_slice::<Value>(&glb.json), glb)) else {
        return file.into();
    };
    let mut places = Vec::new();
    numbers_in(&mut json, &mut places);
    for (place, number) in numbers {
        **place.get_mut(&mut places) = number.clone();
    }
    let mut file = gltf::Glb { json: json.to_string().into_bytes().into(), ..glb }.to_vec().unwrap();
    for (place, byte) in bytes {
        *place.get_mut(&mut file) = *byte;
    }
    file
}

/// Small files with what ours lack: a texture, and buffers inside the JSON.
pub fn textured_and_skinned() -> [Vec<u8>; 2] {
    let (mut textured, mut skinned) = (Sample::square(), Sample::square());
    let texture = textured.texture(&image::RgbaImage::new(4, 4));
    textured.material(json!({"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorTexture": {"index": texture}}}));
    skinned.json["nodes"][0]["skin"] = skinned.skin([[0.; 3]; 2]).into();
    skinned.influences([0, 1, 0, 0], [0.5, 0.5, 0., 0.]);
    [textured, skinned].map(|sample| {
        let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
        gltf::Glb { header, json: sample.text().into(), bin: None }.to_vec().unwrap()
    })
}

type Edits<T> = Vec<(Index, T)>;

pub fn mutations() -> impl Strategy<Value = (Edits<Value>, Edits<u8>)> {
    let awkward = vec![
        json!(5121),
        json!(5125),
        json!(65_536),
        json!(u32::MAX),
        json!(u64::MAX),
        json!(-1),
        json!(1e38),
        json!(1e-40),
    ];
    let number = prop_oneof![3 => (0..40).prop_map(Value::from), 1 => prop::sample::select(awkward)];
    (prop::collection::vec((any::<Index>(), number), 0..4), prop::collection::vec(any::<(Index, u8)>(), 0..4))
}

fn mutate_our_files(cases: u32) {
    let strategy = (0..OUR_FILES.len(), mutations());
    let config =
        ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() };
    let loaded = std::cell::Cell::new(0);
    let outcome = TestRunner::new(config).run(&strategy, |(file, (numbers, bytes))| {
        if let Ok(model) = Model::from_glb(&mutated(OUR_FILES[file], &numbers, &bytes)) {
            prop_assert!(model.indices.iter().all(|index| (*index as usize) < model.vertices.len()));
            prop_assert!(rest_bounds(&model).size().is_finite());
            loaded.set(loaded.get() + 1);
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(
        (cases / 20..cases * 19 / 20).contains(&loaded.get()),
        "{} of {cases} loaded, so one side went untested",
        loaded.get()
    );
}

#[test]
fn mutations_of_our_own_files_never_panic() {
    mutate_our_files(400);
}

#[test]
#[ignore = "a sweep; run by ./dev test --long"]
fn long_mutations_of_our_own_files_never_panic() {
    mutate_our_files(20_000);
}
