//! The measures that the game relies on.

use glam::Vec3Swizzles;

use super::*;

#[test]
fn the_floor_stays_under_the_decals() {
    assert!(ground::arena_floor().mesh.vertices().all(|vertex| vertex.position.y <= 0.05));
}

#[test]
fn the_kerb_stays_out_of_the_arena() {
    assert!(ruins::kerb().mesh.vertices().all(|vertex| vertex.position.xz().length() > 11.85));
}

#[test]
fn the_lid_swings_past_open_and_settles_back() {
    let chest = chest::build();
    let lid = chest.skeleton.named("Lid");
    // The lid's front points ahead when it is shut, and behind once it is past upright.
    let ahead: Vec<f32> = chest.clips[0].poses.iter().map(|pose| pose.rotations[lid].z_axis.z).collect();
    let (shut, open) = (ahead[0], ahead[ahead.len() - 1]);
    assert!(shut > 0.99 && open < 0.0);
    assert!(ahead.iter().any(|&swung| swung < open - 0.2));
}
