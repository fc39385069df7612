//! What real compressors write, from `tests/models`, and pictures and extensions that a model can do without.

use super::corrupt::{mutated, mutations};
use super::*;
use crate::model::DRAWN_PLAIN;

macro_rules! fixtures {
    ($($name:literal),*) => { [$(($name, include_bytes!(concat!("../../../tests/models/", $name, ".glb")) as &[u8])),*] };
}

const PLAIN: &[u8] = include_bytes!("../../../tests/models/plain.glb");
const COMPRESSED: [(&str, &[u8]); 9] = fixtures![
    "draco",
    "draco-sequential",
    "meshopt",
    "meshopt-khr",
    "meshopt-fallback",
    "webp",
    "webp-lossless",
    "ktx2-etc1s",
    "ktx2-uastc"
];

fn fixture(name: &str) -> &'static [u8] {
    COMPRESSED.iter().find(|(known, _)| *known == name).unwrap().1
}

#[test]
fn each_compressed_file_has_the_plain_ones_vertices_motion_and_picture() {
    let bent = |model: &Model| model.frozen(&model.pose(Some((&model.clips[0], 0.7))));
    let plain = bent(&Model::from_glb(PLAIN).unwrap());
    for (name, file) in COMPRESSED {
        let model = bent(&Model::from_glb(file).unwrap_or_else(|error| panic!("{name}: {error}")));
        assert_eq!((model.triangles(), model.notices.len()), (48, 0), "{name}");
        for expected in &plain.vertices {
            let is_alike = |found: &crate::model::Vertex| {
                Vec3::from(found.position).distance(expected.position.into()) < 0.02
                    && found.unit_normal().dot(expected.unit_normal()) > 0.99
                    && (0..2).all(|axis| (found.uv[axis] - expected.uv[axis]).abs() < 0.01)
                    && (0..4).all(|channel| found.colour[channel].abs_diff(expected.colour[channel]) < 4)
            };
            assert!(model.vertices.iter().any(is_alike), "{name} lacks {expected:?}");
        }
        for (x, y) in [(3, 3), (12, 3), (3, 12), (12, 12)] {
            let [found, expected] = [&model, &plain].map(|model| model.textures[0].levels[0][(x, y)].0);
            assert!((0..4).all(|channel| found[channel].abs_diff(expected[channel]) < 16), "{name}: {found:?}");
        }
    }
}

#[test]
fn only_a_compressed_file_asks_for_the_decoders() {
    let without = |file| Model::load_with(file, &|_| unreachable!(), None, Trim::Nothing);
    assert!(without(PLAIN).is_ok());
    assert!(COMPRESSED.iter().all(|(_, file)| matches!(without(file), Err(ModelError::NeedsDecoder))));
}

#[test]
fn compressed_geometry_that_is_damaged_or_boundless_is_refused_by_name() {
    let refusal = |file: &[u8]| Model::from_glb(file).map(drop).unwrap_err().to_string();
    for (name, kind) in [("draco", "Draco"), ("meshopt", "meshopt")] {
        let message = refusal(&edited(fixture(name), |_, buffer| buffer.fill(0x55)));
        assert!(message.contains(&format!("its {kind} data cannot be unpacked")), "{message}");
    }
    let boundless = edited(fixture("meshopt"), |json, _| {
        json["bufferViews"][1]["extensions"]["EXT_meshopt_compression"]["count"] = 3_000_000_000_u64.into()
    });
    let used = allocation_counter::measure(|| assert!(refusal(&boundless).contains("to unpack, over the limit")));
    assert!(used.bytes_max < 1 << 20);
}

#[test]
fn mutations_of_compressed_files_never_panic_or_take_much_memory() {
    use proptest::strategy::{Strategy, ValueTree};
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    for (name, file) in COMPRESSED.iter().cycle().take(900) {
        let (numbers, bytes) = mutations().new_tree(&mut runner).unwrap().current();
        let file = mutated(file, &numbers, &bytes);
        let load = || drop(Model::load(&file, &|_| Err(String::new()), Trim::ToCharacter));
        assert!(allocation_counter::measure(load).bytes_max < 1 << 30, "{name}");
    }
}

#[test]
fn a_picture_that_is_lost_damaged_or_of_another_kind_is_drawn_plain_with_a_notice() {
    let spoil = |magic: &'static [u8]| {
        move |_: &mut Value, buffer: &mut [u8]| {
            let start = buffer.windows(magic.len()).position(|window| window == magic).unwrap();
            buffer[start + 12..start + 20].fill(0xff);
        }
    };
    let cases = [
        (edited(PLAIN, |json, _| json["images"][0] = json!({"uri": "Maps/skin.png"})), "\"Maps/skin.png\" is missing"),
        (edited(PLAIN, |json, _| json["images"][0] = json!({"uri": "data:image/avif;base64,AAAA"})), "is not a PNG"),
        (edited(PLAIN, spoil(b"\x89PNG")), "is damaged"),
        (edited(fixture("webp"), spoil(b"RIFF")), "is damaged"),
        (edited(fixture("ktx2-uastc"), spoil(b"\xabKTX")), "is damaged"),
    ];
    for (file, cause) in cases {
        let model = Model::from_glb(&file).unwrap();
        assert!(model.notices[0].contains(cause) && model.notices[0].ends_with(DRAWN_PLAIN), "{:?}", model.notices);
        assert_eq!((model.triangles(), model.textures.len()), (48, 0));
    }
}

#[test]
fn a_picture_named_by_its_authors_path_is_looked_for_beside_the_model() {
    let file = edited(PLAIN, |json, _| json["images"][0] = json!({"uri": "C:\\Users\\Ada\\icon.png"}));
    let icon = include_bytes!("../../../assets/web/icon-192.png");
    let beside = |name: &str| (name == "icon.png").then(|| icon.to_vec()).ok_or(String::new());
    assert_eq!(Model::load(&file, &beside, Trim::Nothing).unwrap().textures.len(), 1);
}

#[test]
fn a_required_extension_that_changes_nothing_drawn_is_passed_over() {
    let mut sample = Sample::square();
    sample.json["extensionsRequired"] = json!(["KHR_lights_punctual", "KHR_materials_variants", "ACME_physics"]);
    sample.primitive()["extensions"] = json!({"KHR_materials_variants": {}});
    sample.json["nodes"][0]["extensions"] = json!({"ACME_physics": {}});
    assert_eq!(sample.load().unwrap().notices, ["the extension ACME_physics is ignored"]);
}

#[test]
fn instances_starting_morph_weights_and_indices_of_minus_one_are_read() {
    let mut sample = Sample::square();
    let places = sample.floats("VEC3", &[0., 0., 0., 5., 0., 0.]);
    sample.json["nodes"][0]["extensions"] = json!({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": places}}});
    let taller = sample.floats("VEC3", &[0., 4., 0.].repeat(4));
    sample.primitive()["targets"] = json!([{"POSITION": taller, "TANGENT": -1}]);
    sample.json["meshes"][0]["weights"] = json!([0.5]);
    let model = sample.load().unwrap();
    assert_eq!((model.triangles(), rest_bounds(&model).max), (4, vec3(6.0, 3.0, 0.0)));
}
