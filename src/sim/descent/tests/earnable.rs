//! Every key that a run's earnings can hold, for checking the goals that name them.

use strum::VariantArray;

use super::tables;
use crate::sim::descent::journal::Counter;
use crate::sim::descent::{Descent, Killer, Phase};
use crate::sim::table::Id;
use crate::sim::{Earnings, Run};

/// One for each way to end, by a hero who has met and done everything once, won at the top rank and reached the last
/// floor. `long_bots_meet_all_the_content` shows that play does all of that.
pub fn earnings_of_every_ending() -> Vec<Earnings> {
    let (tables, mut run) = (tables(), Descent::in_hall(1, 1));
    Counter::VARIANTS.iter().for_each(|counter| run.journal.count(*counter));
    tables.species.ids().for_each(|species| run.journal.kill(species));
    tables.items.ids().for_each(|kind| run.journal.hold(kind));
    (run.hero.tally.best_streak, run.hero.tally.gold, run.hero.tally.kills) = (1, 1, 1);
    (run.won_at, run.floor.depth, run.hero.rank) = (Some(1), tables.last_depth(), tables.ranks.rows().len() as u8);

    let deaths = tables.species.ids().map(Killer::Creature).chain([Killer::Fire]).map(Phase::Dead);
    let endings = tables.classes.ids().map(|_| Phase::Won).chain(deaths);
    let earnings = |(turn, phase): (usize, Phase)| {
        let in_turn = |rows: usize| (turn % rows) as u8;
        run.phase = phase;
        run.hero.class = Id::new(in_turn(tables.classes.rows().len()));
        run.hero.background = Id::new(in_turn(tables.backgrounds.rows().len()));
        run.hero.modifier = Id::new(in_turn(tables.modifiers.rows().len()));
        run.earnings()
    };
    endings.enumerate().map(earnings).collect()
}
