//! The measures that the game builds rooms by.

use std::ops::RangeInclusive;

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use super::all;
use crate::glb::encode;
use crate::shape::Mesh;

/// Each kind of piece, the most triangles it may have, how high its top may be, and how far it may reach in X or Z.
const LIMITS: [(&str, usize, RangeInclusive<f32>, f32); 11] = [
    ("floor", 160, -0.06..=0.05, 1.001),
    ("edge", 220, 0.0..=0.351, 1.65),
    ("block", 300, 1.0..=1.31, 1.02),
    ("pillar", 700, 2.0..=3.0, 1.02),
    ("gate", 900, 3.1..=3.3, 1.7),
    ("hazard", 400, 0.0..=0.3, 1.001),
    ("litter", 120, 0.0..=0.3, 0.42),
    ("lamp", 300, 1.2..=1.601, 0.3),
    ("spire", 1000, 4.0..=9.0, 2.0),
    ("backdrop", 1200, 0.0..=0.1, 12.001),
    ("spikes", 200, 1.05..=1.15, 1.0),
];

fn pieces(kind: &str) -> impl Iterator<Item = (&'static str, Mesh)> {
    let chosen = all().into_iter().filter(move |asset| asset.name.split('_').nth(1) == Some(kind));
    chosen.map(|asset| (asset.name, (asset.build)().mesh))
}

fn most(mesh: &Mesh, measure: impl Fn(Vec3) -> f32) -> f32 {
    mesh.vertices().map(|vertex| measure(vertex.position)).fold(f32::MIN, f32::max)
}

#[test]
fn every_piece_keeps_to_its_budget_and_its_size() {
    let mut faults = Vec::new();
    for (kind, budget, heights, reach) in LIMITS {
        for (name, mesh) in pieces(kind) {
            let (count, top) = (mesh.triangles.len(), most(&mesh, |at| at.y));
            let extent = most(&mesh, |at| at.xz().abs().max_element());
            if count > budget || !heights.contains(&top) || extent > reach {
                faults.push(format!("{name}: {count} triangles, {top} high, reaches {extent}"));
            }
            assert!(mesh.vertices().all(|vertex| vertex.normal.is_normalized() && vertex.color.is_finite()), "{name}");
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_floor_or_hazard_shows_the_void() {
    let covers = |mesh: &Mesh, point: Vec2| {
        mesh.triangles.iter().any(|triangle| {
            let [a, b, c] = triangle.corners.map(|corner| corner.position.xz());
            [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| (to - from).perp_dot(point - from) <= 1e-6)
        })
    };
    for (name, mesh) in pieces("floor").chain(pieces("hazard")) {
        let mut points = (0..41 * 41).map(|index| vec2((index % 41) as f32, (index / 41) as f32) / 20.0 - 1.0);
        assert!(points.all(|point| covers(&mesh, point)), "{name}");
        assert!(most(&mesh, |at| -at.y) <= 0.06, "{name}");
    }
}

#[test]
fn an_edge_stays_off_the_floor_and_reaches_the_backdrop() {
    for (name, mesh) in pieces("edge") {
        assert!(most(&mesh, |at| -at.z) <= -0.92 && most(&mesh, |at| at.x.abs()) <= 1.13, "{name}");
        assert!(most(&mesh, |at| -at.y) >= 4.19, "{name}");
    }
}

#[test]
fn spires_keep_to_their_circle_and_chains_lie_low() {
    for (name, mesh) in pieces("spire") {
        assert!(most(&mesh, |at| at.xz().length()) <= 2.01, "{name}");
    }
    assert!(most(&super::bargaining::hazard(), |at| at.y) < 0.15);
}

#[test]
fn a_backdrop_is_a_small_file() {
    for asset in all().iter().filter(|asset| asset.name.ends_with("backdrop")) {
        assert!(encode(asset.name, &(asset.build)()).len() <= 70_000, "{}", asset.name);
    }
}
