//! Every struct that Rust and WGSL share has one layout.

use std::mem::offset_of;

use super::super::frame::FrameUniform;
use super::super::gpu_instance::GpuPose;
use super::super::ground_pass::GroundUniform;
use super::super::pose_pass::{Dispatch, GpuBone, GpuJoint};
use super::super::post_passes::GradeUniform;
use super::super::shaders::{self, Shader};
use super::Quality;
use super::translation::{surface, validated};
use crate::model::BakedTransform;

fn layout(shader: &Shader, name: &str) -> (usize, Vec<(String, usize)>) {
    let budget = Quality::HIGH.budget();
    let constants = shaders::mesh_constants(surface(0), budget) + "const BLOOM = true;";
    let (module, _) = validated(&(shader.source() + &constants));
    let (_, found) = module.types.iter().find(|(_, known)| known.name.as_deref() == Some(name)).unwrap();
    let naga::TypeInner::Struct { members, span } = &found.inner else { panic!("{name} is not a struct") };
    (*span as usize, members.iter().map(|member| (member.name.clone().unwrap(), member.offset as usize)).collect())
}

macro_rules! assert_same_layout {
    ($shader:expr, $name:literal, $rust:ty: $($field:ident)+) => {
        let fields = vec![$((stringify!($field).to_owned(), offset_of!($rust, $field))),+];
        assert_eq!(layout(&$shader, $name), (size_of::<$rust>(), fields));
    };
}

#[test]
fn shared_structs_match() {
    assert_same_layout!(shaders::POSE, "Pose", GpuPose: frames shares);
    assert_same_layout!(shaders::POSE, "Transform", BakedTransform: rotation translation scale);
    assert_same_layout!(shaders::POSE, "Joint", GpuJoint: bone_from_mesh bone);
    assert_same_layout!(shaders::POSE, "Bone", GpuBone: parent upper_body);
    assert_same_layout!(shaders::POSE, "Batch", Dispatch: first_pose pose_count first_joint joint_count bone_count);
    assert_same_layout!(shaders::POST, "Grade", GradeUniform: edge_colour edge_strength shadows saturation highlights exposure contrast vignette bloom);
    assert_same_layout!(shaders::GROUND, "Ground", GroundUniform: area materials liquids);
    for shader in [shaders::SHADOW, shaders::SPRITE] {
        assert_same_layout!(shader, "Frame", FrameUniform:
            clip_from_world sun_from_world eye seconds forward seam_width right shadow_texel to_sun dapple sun_colour
            lamp_count sky_colour tint_cascades bounce_colour light_map_cell_size rim_colour ink silhouette_colour contact
            fog_colour fog_start fog_origin fog_inverse_depth horizon_colour inverse_height mist_colour mist_density
            remembered mist_top unknown mist_inverse_depth subject weathering contact_area lamp_area shadow_bands
            cascades lamps);
    }
}
