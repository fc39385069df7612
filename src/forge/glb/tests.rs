//! Files are read back with the `gltf` crate, which shares no code with the writer.

use glam::Vec3;
use gltf::Gltf;

use super::encode;
use crate::figures;
use crate::material::Material;
use crate::shape::ball;

#[test]
fn a_static_model_keeps_its_shape_colour_and_materials() {
    let lamp =
        ball(Vec3::ONE, 8).painted(0xff0000) + ball(Vec3::ONE, 8).made_of(Material::glow("Flame", 0x00ff00, 3.0));
    let file = Gltf::from_slice(&encode("lamp", &lamp.into())).unwrap();
    assert_eq!((file.skins().len(), file.animations().len()), (0, 0));

    let primitives: Vec<_> = file.meshes().flat_map(|mesh| mesh.primitives()).collect();
    let body = primitives[0].reader(|_| file.blob.as_deref());
    assert_eq!(body.read_indices().unwrap().into_u32().count(), 48 * 3);
    assert_eq!(body.read_positions().unwrap().count(), 26, "alike corners are merged");
    assert!(body.read_colors(0).unwrap().into_rgb_f32().all(|color| color == [1.0, 0.0, 0.0]));
    assert_eq!(primitives[1].material().emissive_strength(), Some(3.0));
    assert_eq!(file.extensions_used().count(), 1);
}

#[test]
fn a_figure_is_reproducible_fully_weighted_and_states_its_speed() {
    let asset = &figures::all()[0];
    let bytes = encode(asset.name, &(asset.build)());
    assert!(bytes == encode(asset.name, &(asset.build)()));

    let file = Gltf::from_slice(&bytes).unwrap();
    for primitive in file.meshes().flat_map(|mesh| mesh.primitives()) {
        let weights = primitive.reader(|_| file.blob.as_deref()).read_weights(0).unwrap();
        assert!(weights.into_u8().all(|shares| shares.map(u32::from).iter().sum::<u32>() == 255));
    }
    let run = file.animations().find(|animation| animation.name() == Some("Run")).unwrap();
    assert!(run.extras().as_ref().unwrap().get().contains("ground_speed"));
}
