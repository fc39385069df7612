//! Files are read back with the `gltf` crate, which shares no code with the writer.

use glam::{Quat, Vec3};
use gltf::Gltf;
use gltf::animation::util::ReadOutputs;

use super::meshopt::{Stream, octahedral};
use super::{Storage, encode};
use crate::figures;
use crate::material::Material;
use crate::shape::ball;

/// The crate's validator refuses extensions that it does not know. The browser tests run Khronos's.
fn read(bytes: &[u8]) -> Gltf {
    Gltf::from_slice_without_validation(bytes).unwrap()
}

#[test]
fn a_static_model_keeps_its_shape_colour_and_materials() {
    let lamp =
        ball(Vec3::ONE, 8).painted(0xff0000) + ball(Vec3::ONE, 8).made_of(Material::glow("Flame", 0x00ff00, 3.0));
    let file = read(&encode("lamp", &lamp.into(), Storage::Plain));
    assert_eq!((file.skins().len(), file.animations().len()), (0, 0));

    let primitives: Vec<_> = file.meshes().flat_map(|mesh| mesh.primitives()).collect();
    let body = primitives[0].reader(|_| file.blob.as_deref());
    assert_eq!(body.read_indices().unwrap().into_u32().count(), 48 * 3);
    assert_eq!(body.read_positions().unwrap().count(), 26, "alike corners are merged");
    assert!(body.read_colors(0).unwrap().into_rgb_f32().all(|color| color == [1.0, 0.0, 0.0]));
    assert_eq!(primitives[1].material().emissive_strength(), Some(3.0));
    assert_eq!((file.extensions_used().count(), file.extensions_required().count()), (2, 1));
}

#[test]
fn a_figure_is_reproducible_fully_weighted_and_states_its_speed() {
    let asset = &figures::all()[0];
    let bytes = encode(asset.name, &(asset.build)(), Storage::Compressed);
    assert!(bytes == encode(asset.name, &(asset.build)(), Storage::Compressed));

    let file = read(&bytes);
    for primitive in file.meshes().flat_map(|mesh| mesh.primitives()) {
        let weights = primitive.reader(|_| file.blob.as_deref()).read_weights(0).unwrap();
        assert!(weights.into_u8().all(|shares| shares.map(u32::from).iter().sum::<u32>() == 255));
    }
    let run = file.animations().find(|animation| animation.name() == Some("Run")).unwrap();
    assert!(run.extras().as_ref().unwrap().get().contains("ground_speed"));
}

#[test]
fn quantising_turns_no_normal_by_a_degree_and_a_half_and_no_joint_by_a_tenth_of_one() {
    let sphere = ball(Vec3::ONE, 24);
    let normals = Vec::from_iter(sphere.triangles.iter().map(|triangle| triangle.corners[0].normal.normalize()));
    let stream = Stream::normals(&Vec::from_iter(normals.iter().map(|normal| octahedral(normal.to_array()))));
    for (normal, bytes) in normals.iter().zip(stream.plain.as_chunks::<4>().0) {
        let found = Vec3::from_slice(&bytes.map(|byte| f32::from(byte.cast_signed())));
        assert!(found.angle_between(*normal).to_degrees() < 1.5, "{normal} became {found}");
    }

    let asset = &figures::all()[0];
    let model = (asset.build)();
    let file = read(&encode(asset.name, &model, Storage::Plain));
    for (clip, animation) in model.clips.iter().zip(file.animations()) {
        for channel in animation.channels() {
            let outputs = channel.reader(|_| file.blob.as_deref()).read_outputs();
            let Some(ReadOutputs::Rotations(keys)) = outputs else { continue };
            for (key, pose) in keys.into_f32().zip(&clip.poses) {
                let made = Quat::from_mat3(&pose.rotations[channel.target().node().index()]);
                let sine_of_half = (Quat::from_array(key).normalize() * made.conjugate()).xyz().length();
                assert!((2.0 * sine_of_half).to_degrees() < 0.1, "{}", clip.name);
            }
        }
    }
}
