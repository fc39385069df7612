//! The fairness of floors, judged from what the `floor` command prints.

use std::collections::BTreeSet;

use super::*;
use crate::sim::descent::content::FeatureKind;

/// The cells that can be reached by straight steps, without treading on a trap or on any of the `barred` terrain.
fn reachable(report: &FloorReport, barred: &[u8]) -> Vec<Vec<bool>> {
    let mut reached = vec![vec![false; report.map[0].len()]; report.map.len()];
    let mut open = vec![report.start];
    while let Some([x, y]) = open.pop() {
        let is_trapped = report.traps.iter().any(|(_, trap_x, trap_y)| [*trap_x, *trap_y] == [x, y]);
        let glyph = report.map[y as usize].as_bytes()[x as usize];
        let is_open = glyph != b'#' && !barred.contains(&glyph) && !is_trapped;
        if is_open && !std::mem::replace(&mut reached[y as usize][x as usize], true) {
            open.extend([[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]);
        }
    }
    reached
}

fn assert_fair(report: &FloorReport, has_shop: Option<bool>) {
    let place = format!("seed {}, depth {}", report.seed, report.depth);
    // Nothing that is needed lies past a secret door, a grate, a rift or a vent.
    let (plainly, reached) = (reachable(report, b"SLRv"), reachable(report, b""));
    let is_reached = |[x, y]: [i32; 2]| plainly[y as usize][x as usize];
    let plain_items =
        |wanted| report.items.iter().filter(|(name, x, y)| *name == wanted && is_reached([*x, *y])).count();
    assert_eq!(plain_items("key"), report.map.concat().matches('L').count(), "{place}");
    let ([x0, y0, x1, y1], [start_x, start_y]) = (report.start_room, report.start);
    let in_start_room = |x, y| (x0..=x1).contains(x) && (y0..=y1).contains(y);
    assert!(is_reached(report.exit) && report.shop.is_none_or(is_reached), "{place}");
    assert!(has_shop.is_none_or(|has_shop| has_shop == report.shop.is_some()), "{place}");
    assert!(plain_items("potion of health") > 0, "{place}");
    assert!(report.enemies.iter().all(|(_, x, y)| is_reached([*x, *y])), "{place}");
    assert!(report.items.iter().all(|(_, x, y)| reached[*y as usize][*x as usize]), "{place}");
    assert!(report.enemies.iter().chain(&report.traps).all(|(_, x, y)| !in_start_room(x, y)), "{place}");
    assert!(report.enemies.iter().all(|(_, x, y)| (x - start_x).abs().max((y - start_y).abs()) > 3), "{place}");
    let walkable = report.map.iter().flat_map(|row| row.bytes()).filter(|glyph| *glyph != b'#').count();
    assert_eq!(reached.iter().flatten().filter(|is| **is).count() + report.traps.len(), walkable, "{place}");
}

/// The share of floors with an event, in percent.
fn sweep(seeds: u64) -> f64 {
    let mut events = 0;
    for (seed, depth) in (0..seeds).flat_map(|seed| depths().map(move |depth| (seed, depth))) {
        let report = FloorReport::new(tables(), seed, depth);
        assert_fair(&report, tables().floor(depth).shop.then_some(true));
        events += u32::from(report.event.is_some());
    }
    f64::from(events) * 100.0 / (seeds as usize * tables().floors.len()) as f64
}

fn sweep_modifiers(seeds: u64) {
    for (first, modifier) in (0..).step_by(1000).zip(tables().modifiers.rows()) {
        for (seed, depth) in (first..first + seeds).flat_map(|seed| depths().map(move |depth| (seed, depth))) {
            let has_shop =
                if modifier.name == "Forsaken" { Some(false) } else { tables().floor(depth).shop.then_some(true) };
            assert_fair(&FloorReport::of(seed, &Floor::generate(tables(), seed, depth, Some(modifier))), has_shop);
        }
    }
}

#[test]
fn a_sample_of_floors_is_fair() {
    assert!((61.0..69.0).contains(&sweep(70)));
    sweep_modifiers(2);
}

#[test]
#[ignore = "a long sweep"]
fn long_100_000_floors_are_fair() {
    let events = sweep(6_667);
    println!("100,000 fair floors, {events:.1}% with an event");
    assert!((64.0..66.0).contains(&events));
    sweep_modifiers(100);
}

#[test]
fn floors_grow_more_crowded_and_each_biome_has_its_feel() {
    let mean = |depths: std::ops::RangeInclusive<u8>, measure: &dyn Fn(&Floor) -> usize| {
        let floors =
            depths.clone().flat_map(|depth| (0..10).map(move |seed| Floor::generate(tables(), seed, depth, None)));
        floors.map(|floor| measure(&floor)).sum::<usize>() / depths.count()
    };
    let by_biome = |measure: &dyn Fn(&Floor) -> usize| [1..=3, 4..=6, 7..=10].map(|depths| mean(depths, measure));
    assert!(by_biome(&|floor| floor.creatures.len()).is_sorted());
    assert!(by_biome(&|floor| floor.cells.iter().filter(|cell| cell.ground.trap.is_some()).count()).is_sorted());
    let [warren, ruins, _] =
        by_biome(&|floor| floor.rooms.iter().flat_map(|room| room.cells()).count() / floor.rooms.len());
    assert!(ruins > warren * 3 / 2);
    let [warren, ruins, crypt] = by_biome(&|floor| floor.loot.len());
    assert!(ruins > warren && ruins > crypt);
}

#[test]
fn rules_1s_floors_are_still_fair_and_have_no_terrain() {
    for (seed, depth) in (0..100).map(|seed| (seed, seed as u8 % 10 + 1)) {
        let report = FloorReport::new(&first().tables, seed, depth);
        assert_fair(&report, None);
        assert!(report.terrain.is_none() && report.map.concat().chars().all(|glyph| "#.~+>".contains(glyph)));
    }
}

#[test]
fn every_tile_is_made_and_the_deep_floors_are_no_rooms_and_corridors() {
    let floors = Vec::from_iter((0..60).map(|seed| Floor::generate(tables(), seed, depth_in_turn(seed), None)));
    let count = |floor: &Floor, tile| floor.cells.iter().filter(|cell| cell.ground.tile == tile).count();
    for tile in Tile::VARIANTS.iter().filter(|tile| ![Tile::OpenDoor, Tile::Ash].contains(tile)) {
        assert!(floors.iter().any(|floor| count(floor, *tile) > 0), "{tile:?}");
    }
    for floor in floors.iter().filter(|floor| floor.depth > 10) {
        let open = Vec::from_iter(Pos::all().filter(|pos| floor.tile(*pos).is_walkable()));
        let outside = open.iter().filter(|pos| floor.rooms.iter().all(|room| !room.contains(**pos)));
        let beyond_rooms = outside.filter(|pos| floor.tile(**pos) != Tile::Corridor).count();
        match floor.depth {
            ..14 => assert!(beyond_rooms * 3 > open.len() && count(floor, Tile::Door) == 0),
            _ => assert!(count(floor, Tile::Chasm) > open.len() && count(floor, Tile::Wall) == 2 * 56 + 2 * 30),
        }
    }
}

#[test]
fn every_special_room_is_made() {
    let kinds: BTreeSet<FeatureKind> = (0..30).flat_map(|seed| FloorReport::new(tables(), seed, 5).rooms).collect();
    assert_eq!(kinds.len(), 7);
}

#[test]
fn a_floor_is_the_same_whoever_comes_to_it_and_however_they_played() {
    let graves = vec![Grave { depth: 2, class: class("warrior"), level: 3, killer: Killer::Fire, number: 0 }];
    let arrivals = [(class("warrior"), Vec::new(), Skill::Skilled), (class("mage"), graves, Skill::Novice)].map(
        |(class, graves, skill)| {
            let mut reports = Vec::new();
            played(3, &Start { class, graves, ..Start::default() }, skill, 2000, |run| {
                if run.is_at("stairs") && run.depth() == 2 {
                    reports.push(serde_json::to_string(&FloorReport::of(3, &run.floor)).unwrap());
                }
            });
            reports
        },
    );
    assert!(arrivals[0].len() == 1 && arrivals[0] == arrivals[1]);
}

#[test]
fn sight_is_mutual_and_whatever_is_seen_can_be_shot() {
    for (seed, depth) in [(1, 2), (2, 5), (3, 8), (4, 12), (5, 14)] {
        let floor = Floor::generate(tables(), seed, depth, None);
        let is_clear = |pos: &Pos| !floor.tile(*pos).is_opaque();
        let view = |pos: Pos| {
            let mut seen = Vec::new();
            if is_clear(&pos) {
                fov::field_of_view(&floor.cells, pos, 9, &mut seen);
            }
            seen
        };
        let views: Vec<Vec<Pos>> = Pos::all().map(view).collect();
        for (from, to) in
            Pos::all().flat_map(|from| views[from.index()].iter().copied().filter(is_clear).map(move |to| (from, to)))
        {
            assert!(views[to.index()].contains(&from) && fov::is_line_clear(&floor.cells, from, to), "{from:?} {to:?}");
        }
    }
}
