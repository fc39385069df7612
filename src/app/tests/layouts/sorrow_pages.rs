//! The Sorrow's offers, pages and signs, each with the most that it can be asked to hold.

use super::*;
use crate::app::tests::sorrow::cleared;
use crate::sim::sorrow::tables::BoonKind;
use crate::sim::sorrow::{Facts, Item, Phase, Ware};
use crate::sim::table::Id;

const LARGEST_BUILD: usize = 45;

fn with_boons(mut run: Sorrow, count: usize) -> Sorrow {
    run.boons = Default::default();
    for (index, (id, _)) in (0..).zip(tables().of_kind(BoonKind::Boon).take(count)) {
        run.boons.set(id, 1 + index % tables().max_rank(id));
        run.gains.rarities.set(id, if tables().has_rarity(id) { index % 3 } else { 0 });
    }
    let (keepsake, _) = tables().of_kind(BoonKind::Keepsake).next().unwrap();
    run.progress.keepsakes.set(keepsake, 1);
    (run.progress.keepsake, run.gains.guards) = (Some(keepsake), 2);
    run.progress.shards_gathered += u32::from(tables().boons[keepsake].price);
    run
}

fn burdened(mut run: Sorrow) -> Sorrow {
    tables().of_kind(BoonKind::Burden).for_each(|(id, burden)| run.progress.burdens.set(id, burden.max));
    run.is_long_way = run.journey.is_some();
    run
}

pub fn the_sorrows_offers(tour: &mut Tour) {
    let mut game = Game::new(RULESETS[1], 1).unwrap();
    for (depth, sign) in [(2, "anger"), (4, "deepen"), (26, "a bargain"), (4, "the peddler")] {
        tour.visit(&format!("offer {sign}"), Some("boon"), game.stage(&cleared(depth, Some(sign))));
    }
    let mut boons = Vec::from_iter(tables().of_kind(BoonKind::Boon));
    boons.sort_by_key(|(_, boon)| std::cmp::Reverse(boon.name.len() + boon.text.len() + 70 * boon.pair.len()));
    let ware = |(index, (id, _)): (u8, &(_, _))| Ware { item: Item::Boon(*id, Id::new(index % 3)), price: 120 };
    let mut run = with_boons(cleared(4, Some("the peddler")), 12);
    for (index, wordiest) in boons.chunks(4).enumerate().take(if tour.is_whole { usize::MAX } else { 2 }) {
        run.offer = (0..).zip(wordiest).map(ware).collect();
        tour.visit(&format!("offer wares {index}"), Some("boon"), game.stage(&run));
    }
    run.offer.truncate(1);
    tour.visit("offer last ware", Some("boon"), game.stage(&run));
}

pub fn the_sorrows_pages(tour: &mut Tour) {
    let mut game = Game::new(RULESETS[1], 1).unwrap();
    let mut run = in_limbo(Progress { shards_gathered: 1200, ..Progress::finished(tables(), weapon("bow")) });
    run.progress.heaviest.set(weapon("sword"), 18);
    tour.visit("page limbo", None, game.stage(&run));
    run.is_reviewing = true;
    tour.visit("page empty build", Some("build"), game.stage(&run));
    tables().memories.ids().for_each(|memory| run.progress.memories.set(memory, 1));
    tour.visit("page memories", Some("build"), game.stage(&run));

    run = with_boons(run, 0);
    (run.phase, run.is_reviewing, run.progress.shards_gathered) = (Phase::Shopping, false, 930);
    tour.visit("page keepsakes", Some("keepsakes"), game.stage(&run));
    run.phase = Phase::Burdening;
    tables().of_kind(BoonKind::Burden).step_by(2).for_each(|(id, _)| run.progress.burdens.set(id, 1));
    tour.visit("page burdens", Some("burdens"), game.stage(&run));
    let facts = Some(Facts { falls_in_a_row: 3, ..Facts::default() });
    tour.visit("page mercy", Some("mercy"), game.stage(&in_limbo(Progress { facts, ..Progress::default() })));

    for count in [7, 20, LARGEST_BUILD] {
        run = burdened(with_boons(cleared(14, None), count));
        run.is_reviewing = true;
        tour.visit(&format!("page build {count}"), Some("build"), game.stage(&run));
    }
    run = burdened(with_boons(cleared(40, None), LARGEST_BUILD));
    run.progress.mercy = true;
    run.step(Default::default());
    (run.phase, run.arena.hero.hp) = (Phase::Dead, 0.0);
    tour.visit("page ending", Some("death"), game.stage(&run));
}

pub fn the_sorrows_signs_and_voices(tour: &mut Tour) {
    let mut game = Game::new(RULESETS[1], 1).unwrap();
    for (name, depth, boons) in [("doors", 2, 2), ("stands", 13, 6), ("largest build", 44, LARGEST_BUILD)] {
        let run = with_boons(cleared(depth, None), boons);
        tour.visit(&format!("signs {name}"), None, game.stage(&run));
        for size in [(320, 568), (360, 640), (640, 360), (1366, 650)] {
            tour::settle(game.pass_view_time(8.0), &Screen::plain(size.into()));
            let placards = game.interface.drawn.panels.iter().filter(|panel| panel.name == "placard");
            assert!(run.signs().len() > 1 && placards.count() == run.signs().len(), "{name} at {size:?}");
        }
    }
    tour.visit("signs memory", Some("talk"), game.stage(&cleared(3, Some("a memory"))).pass_view_time(9.0));

    let is_near_a_mark = |run: &Sorrow| {
        let mut foes = run.foes.iter().zip(&run.arena.enemies.position);
        foes.any(|(foe, place)| foe.mark.is_some() && foe.is_present() && place.distance(run.arena.hero.position) < 4.0)
    };
    tour.visit("signs fight", None, game.stage(&played_until(&Setup::default(), 50, Skill::Skilled, is_near_a_mark)));

    let (anger, row) = (realm("anger"), &tables().realms[realm("anger")]);
    for (name, room) in [("lesser boss", row.lesser_boss_room), ("boss", row.rooms + 1)] {
        let mut run = in_limbo(Progress::default());
        run.skip_to(tables().rooms_before(anger) + u32::from(room));
        game.stage(&with_boons(run, LARGEST_BUILD));
        (0..100).for_each(|_| game.step(Default::default()));
        tour.visit(&format!("voice {name}"), None, game.pass_view_time(0.5));
        let is_drawn = |name| game.interface.drawn.panels.iter().any(|panel| panel.name == name);
        assert!(is_drawn("boss") && (is_drawn("subtitle") || room == row.lesser_boss_room));
    }
}
