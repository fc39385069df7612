//! The measures that the game builds rooms by.

use glam::{Vec3, Vec3Swizzles};

use super::{all, anger, bargaining, denial, masonry, monuments, rocks};
use crate::shape::Mesh;

fn most(mesh: &Mesh, measure: impl Fn(Vec3) -> f32) -> f32 {
    mesh.vertices().map(|vertex| measure(vertex.position)).fold(f32::MIN, f32::max)
}

#[test]
fn every_piece_keeps_to_its_budget_and_an_inlay_lies_under_the_warnings() {
    for asset in all() {
        let (name, mesh) = (asset.name, (asset.build)().mesh);
        let budget = if name.ends_with("furnace") || name.contains("inlay") { 1800 } else { 1000 };
        assert!(mesh.triangles.len() <= budget, "{name}: {} triangles", mesh.triangles.len());
        assert!(mesh.vertices().all(|vertex| vertex.normal.is_normalized() && vertex.color.is_finite()), "{name}");
        if name.contains("inlay") || name.ends_with("rug") {
            assert!(most(&mesh, |at| at.y) <= 0.05, "{name}");
        }
    }
}

#[test]
fn what_fills_a_cell_reaches_its_edges_and_little_further() {
    let solids = [masonry::trough(), monuments::plinth(), monuments::basin(), rocks::columns(), anger::pillar()];
    for (index, mesh) in solids.into_iter().chain([denial::glass(), denial::spikes(), bargaining::chains()]).enumerate()
    {
        let reach = most(&mesh, |at| at.xz().abs().max_element());
        assert!((0.8..1.15).contains(&reach), "{index} reaches {reach}");
    }
    assert!(most(&bargaining::chains(), |at| at.y) < 0.15);
    assert!((1.05..=1.15).contains(&most(&denial::spikes(), |at| at.y)));
}

#[test]
fn bays_and_rails_are_as_long_as_the_game_lays_them_and_rails_are_low() {
    let rails = [masonry::parapet(), monuments::balustrade(), anger::stakes()].map(|rail| (rail, 1.0, 1.0));
    for (mesh, half_length, height) in
        rails.into_iter().chain([(masonry::wall(), 1.5, 3.0), (masonry::kerb(), 0.6, 0.5)])
    {
        assert!((most(&mesh, |at| at.x) - half_length).abs() < 0.05 && most(&mesh, |at| at.y) <= height);
    }
}
