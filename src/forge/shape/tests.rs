//! Checks that hold across the vocabulary.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use glam::{Vec3, vec3};

use super::*;

/// Negative if the mesh is inside out.
fn volume(mesh: &Mesh) -> f32 {
    mesh.triangles.iter().map(|triangle| triangle.area_normal().dot(triangle.corners[0].position) / 6.0).sum()
}

fn is_closed(mesh: &Mesh) -> bool {
    let mut balance = BTreeMap::<_, i32>::new();
    for triangle in &mesh.triangles {
        for (a, b) in [(0, 1), (1, 2), (2, 0)].map(|(a, b)| (triangle.corners[a].place(), triangle.corners[b].place()))
        {
            *balance.entry((a.min(b), a.max(b))).or_default() += if a < b { 1 } else { -1 };
        }
    }
    balance.values().all(|&count| count == 0)
}

fn pipe() -> Loft {
    Loft::new(Section::round(32)).ring([0.0, 0.0, 0.0], 0.1).ring([0.0, 0.5, 0.0], 0.1).ring([0.0, 1.0, 0.0], 0.1)
}

#[test]
fn forms_are_closed_face_outward_and_have_their_volume() {
    let ell = [[0.0, 0.0], [0.0, 2.0], [1.0, 2.0], [1.0, 1.0], [2.0, 1.0], [2.0, 0.0]];
    let hoop = [[2.0, 0.0], [2.0, 1.0], [1.0, 1.0], [1.0, 0.0], [2.0, 0.0]];
    let sphere = 4.0 / 3.0 * PI;
    let forms = [
        ("loft", pipe().mesh(), PI * 0.01),
        ("bent loft", pipe().curved(8).mesh().bent(90.0), PI * 0.01),
        ("flipped loft", pipe().mesh().at([1.0, 0.0, 0.0]).flipped(), PI * 0.01),
        ("cone", lathe(Section::round(32), &[[1.0, 0.0], [0.0, 3.0]]), PI),
        ("hoop", lathe(Section::round(32), &hoop), 3.0 * PI),
        ("ball", ball([1.0, 2.0, 3.0], 32), 6.0 * sphere),
        ("box", rounded(Vec3::ONE, 0.99, 16), 8.0),
        ("geosphere", geosphere(3), sphere),
        ("concave slab", extrude(&ell, 0.5, 0.02), 1.5),
        ("thick sheet", sheet(3, 2, |uv| uv.extend(0.0)).thickened(0.1, |back| back), 0.1),
        ("patched ball", ball(Vec3::ONE, 32).patched(|v| v.position.x - 0.3, |patch| patch.painted(0)), sphere),
    ];
    for (name, mesh, expected) in forms {
        assert!(is_closed(&mesh), "the {name} has a hole");
        assert!((volume(&mesh) / expected - 1.0).abs() < 0.04, "the {name} holds {}", volume(&mesh));
        for triangle in &mesh.triangles {
            assert!(triangle.corners.iter().all(|corner| corner.normal.dot(triangle.area_normal()) > 0.0), "{name}");
        }
    }
}

#[test]
fn a_patch_ends_exactly_at_its_border() {
    let mesh = pipe().mesh().patched(|v| v.position.y - 0.3, |patch| patch.painted(0));
    let top = mesh.vertices().filter(|v| v.color == Vec3::ZERO).map(|v| v.position.y).fold(0.0, f32::max);
    assert!((top - 0.3).abs() < 1e-5);
}

#[test]
fn weights_keep_the_four_strongest_joints_and_sum_to_one() {
    let Weights(weights) = (1..6).fold(Weights::from(0), |weights, joint| weights.blend(joint, 0.5));
    assert_eq!(weights.map(|(joint, _)| joint), [5, 4, 3, 2]);
    assert!((weights.iter().map(|(_, weight)| weight).sum::<f32>() - 1.0).abs() < 1e-6);
}

#[test]
fn occlusion_darkens_only_what_is_covered() {
    let floor = sheet(4, 1, |uv| vec3(uv.x * 8.0, 1.0, -uv.y * 0.1));
    let mesh = (floor + ball([0.5, 0.1, 0.5], 12).at([0.0, 1.2, 0.0])).occluded(1.0, 0);
    let brightness = |at: Vec3| mesh.vertices().find(|v| v.position == at).unwrap().color.x;
    assert!(brightness(vec3(0.0, 1.0, 0.0)) < 0.4);
    assert!(brightness(vec3(8.0, 1.0, 0.0)) > 0.99);
}

#[test]
fn a_decal_fills_its_outline_on_the_front_of_the_surface() {
    let decal = ball(Vec3::ONE, 48).decal(&[[0.0, 0.0], [0.5, 0.0], [0.0, 0.4]], 0.0);
    assert!(decal.vertices().all(|v| v.position.z > 0.0 && (v.position.length() - 1.0).abs() < 0.01));
    let area_from_ahead: f32 = decal.triangles.iter().map(|triangle| triangle.area_normal().z / 2.0).sum();
    assert!((area_from_ahead - 0.1).abs() < 1e-4);
}

#[test]
fn a_strap_lies_just_outside_what_it_goes_round() {
    let strap = ball(Vec3::ONE, 48).strap(Vec3::ZERO, [1.0, 1.0, 0.0], 0.2, 0.1);
    let furthest = strap.vertices().map(|v| v.position.length()).fold(0.0, f32::max);
    assert!((furthest - 1.1).abs() < 0.01);
}
