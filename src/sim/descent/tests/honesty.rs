//! What the player is told is true, and tells no more than it should.

use super::super::content::{FeatureKind, Trait};
use super::super::creature::HERO;
use super::super::{Descent, Floor, Killer, Phase, Pos, Tile};
use super::{depths, tables};
use crate::sim::{Earnings, Run};

#[test]
fn the_newest_graves_are_met_whatever_order_the_runs_are_kept_in() {
    let mut runs: Vec<Earnings> = Vec::new();
    for level in [9, 2, 7, 4, 3] {
        let mut run = Descent::newest().new_run(1, &Descent::newest().start_after(&runs.iter().collect::<Vec<_>>()));
        (run.hero.level, run.phase) = (level, Phase::Dead(Killer::Fire));
        runs.insert(runs.len() / 2, run.earnings());
    }
    let graves = Descent::newest().start_after(&runs.iter().collect::<Vec<_>>()).graves;
    assert_eq!(graves.iter().map(|grave| grave.level).collect::<Vec<_>>(), [3, 4]);
}

#[test]
fn a_shops_first_potion_is_not_always_the_one_that_heals() {
    let features =
        (0..12).flat_map(|seed| depths().flat_map(move |depth| Floor::generate(tables(), seed, depth, None).features));
    let firsts: Vec<bool> = features
        .filter(|shop| shop.kind == FeatureKind::Shop)
        .map(|shop| shop.stock[0].kind == tables().rules.health_potion.id)
        .collect();
    assert!(firsts.contains(&true) && firsts.contains(&false));
}

#[test]
fn a_far_brawlers_odds_are_those_of_its_blow_and_not_of_a_shot() {
    let mut run = Descent::besieged(1, 30);
    run.traits.add(Trait::Deflect, 50);
    let is_far_brawler =
        |who: &usize| run.reach_of(*who) == 1 && run.floor.creatures[*who].pos.distance(run.body().pos) > 1;
    let who = (1..run.floor.creatures.len()).find(is_far_brawler).unwrap();
    assert!(run.expected_odds(who, HERO).hit_percent > run.odds(who, HERO, 100).hit_percent + 10);
}

#[test]
fn a_warning_lasts_long_enough_to_run_out_of_a_corridor() {
    let mut run = Descent::in_hall(1, 9);
    let along: Vec<Pos> = (-6..=6).map(|x| run.body().pos + Pos::new(x, 0)).collect();
    for wall in along.iter().flat_map(|pos| [-1, 1].map(|y| *pos + Pos::new(0, y))) {
        run.floor.ground_mut(wall).tile = Tile::Wall;
    }
    assert_eq!(run.turns_to_clear(&along), 7);
}

#[test]
fn no_fixture_shares_a_glyph_with_the_ground_or_with_treasure() {
    assert!(tables().features.rows().iter().all(|feature| !"#O&~+'>^:%$)[=\"!?/(".contains(feature.glyph)));
}
