//! Regions. What is drawn from them is tested with the renderer.

use glam::{IVec2, Vec2, ivec2, vec2};

use super::Region;
use super::region::points;

#[test]
fn a_region_of_cells_has_its_edge_on_theirs_even_when_rounded() {
    let is_floor = |cell: IVec2| cell.y == 0 || (cell.x * 7 + cell.y * 3) % 4 == 0;
    for size in [1.5, 2.0] {
        let region = Region::cells(ivec2(-4, -3), ivec2(5, 3), size, &is_floor);
        let rounded = region.clone().smoothed(0.5);
        for cell in points(ivec2(-4, -3), ivec2(5, 3)) {
            let middle = cell.as_vec2() * size;
            assert_eq!(rounded.distance(middle) < 0.0, is_floor(cell), "{cell}");
            if cell.y == 0 && !is_floor(cell + IVec2::Y) {
                assert!(region.distance(middle + Vec2::Y * size / 2.0).abs() < 0.01, "{cell}");
            }
        }
        assert!(region.distance(Vec2::splat(500.0)) > 2.0);
    }
}

#[test]
fn regions_combine_and_grow() {
    let [left, right] = [-1.0, 1.0].map(|x| Region::disc(Vec2::X * x, 2.0));
    let holds = |region: Region| [-2.5, 0.0, 2.5, 90.0].map(|x| region.distance(Vec2::X * x) < 0.0);
    assert_eq!(holds(left.clone().or(&right)), [true, true, true, false]);
    assert_eq!(holds(left.clone().minus(&right)), [true, false, false, false]);
    assert_eq!(holds(left.clone().inverted()), [false, false, true, true]);
    assert_eq!(holds(left.grown(1.6)), [true, true, true, false]);
}

#[test]
fn a_ragged_edge_wanders_no_further_than_it_is_told() {
    let outline = Region::disc(Vec2::ZERO, 6.0).ragged(0.5, 2.0, 1).outline(0.5);
    let strays = || outline.iter().map(|(place, _)| (place.length() - 6.0).abs());
    assert!(outline.len() > 35 && strays().all(|stray| stray < 0.52) && strays().any(|stray| stray > 0.3));
    assert!(outline.iter().all(|(place, outward)| outward.dot(*place) > 0.0));
}

#[test]
fn patches_cover_about_their_share() {
    for share in [0.2, 0.5, 0.8] {
        let patches = Region::patches(Vec2::ZERO, vec2(60.0, 60.0), 4.0, share, 3);
        let covered = points(IVec2::ONE, IVec2::splat(50)).filter(|point| patches.distance(point.as_vec2()) < 0.0);
        assert!((covered.count() as f32 / 2500.0 - share).abs() < 0.1, "{share}");
    }
}
