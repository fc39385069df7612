//! The measures that the game relies on.

use std::sync::LazyLock;

use glam::{Vec3, Vec3Swizzles};

use super::{all, bounds, tree};
use crate::math::circle;
use crate::shape::Mesh;

static TREES: LazyLock<Vec<Mesh>> = LazyLock::new(|| (0..=4).map(|souls| tree::build(souls).mesh).collect());

fn relic(name: &str) -> Mesh {
    (all().iter().find(|asset| asset.name == format!("sorrow/{name}")).unwrap().build)().mesh
}

#[test]
fn the_tree_keeps_to_its_budget_its_height_and_its_low_roots() {
    for tree in TREES.iter() {
        assert!(tree.triangles.len() <= 7000, "{}", tree.triangles.len());
        assert!((7.2..8.0).contains(&bounds(tree).1.y), "{}", bounds(tree).1);
        let mut underfoot = tree.vertices().map(|v| v.position).filter(|at| at.xz().length() > 1.8 && at.y < 1.5);
        assert_eq!(underfoot.find(|at| at.y > 0.5), None);
    }
}

#[test]
fn each_soul_lights_one_more_root() {
    for (souls, tree) in TREES.iter().enumerate() {
        for (index, grief) in ["Denial", "Anger", "Bargaining", "Depression"].into_iter().enumerate() {
            assert_eq!(tree.triangles.iter().any(|triangle| triangle.material.name == grief), index < souls);
        }
    }
}

#[test]
fn the_crown_never_hides_the_face() {
    let pitch = circle(52.0 / 360.0);
    let up_the_screen = Vec3::new(0.0, pitch.x, -pitch.y);
    let brow = Vec3::new(0.0, 3.4, 0.6).dot(up_the_screen);
    for tree in TREES.iter() {
        let mut overhead = tree.vertices().map(|v| v.position).filter(|at| at.x.abs() < 1.0 && at.y > 4.0);
        assert_eq!(overhead.find(|at| at.dot(up_the_screen) < brow), None);
    }
}

#[test]
fn props_stand_on_the_ground_at_their_true_height() {
    for (name, height) in
        [("pedestal", 0.8), ("effigy", 1.8), ("pledge", 2.2), ("cracked_column", 3.0), ("signpost", 1.2)]
    {
        let (min, max) = bounds(&relic(name));
        assert!(min.y.abs() < 1e-3 && (max.y - height).abs() < 0.05, "{name}: {min} to {max}");
    }
}

#[test]
fn what_comes_in_numbers_is_cheap() {
    assert!(relic("shard").triangles.len() < 60);
    assert!(relic("arrow").triangles.len() < 80);
}
