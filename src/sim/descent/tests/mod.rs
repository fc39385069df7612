//! Tests of the Descent, and the staged scenes that they share.

mod bosses;
mod bots;
mod career;
mod earnable;
mod editions;
mod effects;
mod floors;
mod forecasts;
mod honesty;
mod knowledge;
mod play;
mod probes;
mod saves;
mod staging;
mod stances;
mod tables;
mod terrain;
mod terrain_probes;
mod traits;

pub use earnable::earnings_of_every_ending;
pub use editions::{TEST_EDITION, on_the_added_floor};

use strum::VariantArray;

use super::content::Trait;
use super::creature::{AiState, Creature, HERO};
use super::hero::{Hero, grant};
use super::item::Item;
use super::*;
use crate::sim::{Bot, Skill, play_out};

const EAST: Pos = Pos::new(1, 0);
/// It has no trait but health and attack.
const PLAIN_FOE: &str = "cave rat";

fn tables() -> &'static Tables {
    &Descent::newest().tables
}

fn first() -> &'static Edition<Descent> {
    Edition::numbered(1).unwrap()
}

fn class(name: &str) -> Id<Class> {
    tables().classes.find(name).unwrap()
}

/// Each class in turn, as the number rises.
fn class_in_turn(number: u64) -> Id<Class> {
    Id::new((number % tables().classes.rows().len() as u64) as u8)
}

fn depth_in_turn(number: u64) -> u8 {
    (number % u64::from(tables().last_depth())) as u8 + 1
}

fn depths() -> std::ops::RangeInclusive<u8> {
    1..=tables().last_depth()
}

fn hall(class_name: &str) -> Descent {
    let mut run = Descent::in_hall(1, 1);
    run.hero = Hero::new(tables(), class(class_name), Id::default(), run.hero.modifier, 0);
    run.hero.pack.clear();
    run.refresh_hero();
    run.cast_view();
    run.look_around();
    run
}

fn item(name: &str) -> Item {
    Item::new(tables(), tables().items.find(name).unwrap())
}

/// For the views' tests: a hero of a class in a hall, with a row of ground that runs east from them.
pub fn beside(class_name: &str, row: &[(Tile, Option<Cover>)]) -> Descent {
    let mut run = hall(class_name);
    for (cells, (tile, cover)) in (1..).zip(row) {
        let pos = run.east(cells);
        *run.floor.ground_mut(pos) = Ground { tile: *tile, cover: *cover, trap: None };
    }
    run.cast_view();
    run.look_around();
    run
}

/// For the views' tests: an enemy stands east of the hero, and the last step brought about its fall just beyond.
pub fn before_and_after_a_fall() -> [Descent; 2] {
    let mut run = beside("warrior", &[(Tile::Floor, None), (Tile::Chasm, None)]);
    let who = run.put_dummy(PLAIN_FOE, 1);
    let before = run.wait(1).clone();
    run.events.clear();
    run.fall(who, run.east(2));
    run.floor.creatures.truncate(who);
    [before, run]
}

/// For the views' tests: the whole of a floor, known.
pub fn revealed(depth: u8) -> Descent {
    let mut run = Descent::newest().new_run(1, &Start::default());
    run.skip_to(depth.into());
    Pos::all().for_each(|pos| run.floor.cells[pos.index()].memory = Some(run.floor.ground(pos).as_seen(false)));
    run
}

/// A bot's run, stopped after so many turns.
pub fn played(seed: u64, start: &Start, skill: Skill, turns: u32, mut watch: impl FnMut(&Descent)) -> Descent {
    let watch = |run: &Descent, _| {
        watch(run);
        Ok::<(), ()>(())
    };
    play_out(Descent::newest().new_run(seed, start), skill, turns * TICKS_A_TURN, watch).unwrap()
}

impl Descent {
    fn command(&mut self, command: Command) -> &mut Self {
        self.step(command.into());
        self
    }

    fn wait(&mut self, turns: u32) -> &mut Self {
        (0..turns).for_each(|_| _ = self.command(Command::Wait));
        self
    }

    /// So many cells east of the hero.
    fn east(&self, cells: i32) -> Pos {
        self.body().pos + Pos::new(cells, 0)
    }

    /// An enemy that is hunting the hero.
    fn put(&mut self, species: &str, pos: Pos) -> usize {
        let creature = Creature::new(
            self.tables(),
            self.tables().species.find(species).unwrap(),
            pos,
            self.floor.depth,
            &self.foe_traits,
        );
        self.floor.add(Creature { ai: AiState::Hunting(12), ..creature }).unwrap()
    }

    /// One that will outlast the test.
    fn put_sturdy(&mut self, species: &str, pos: Pos) -> usize {
        let who = self.put(species, pos);
        (self.at(who).hp, self.at(who).max_hp) = (5000, 5000);
        who
    }

    /// So many cells east of the hero.
    fn lay(&mut self, tile: Tile, cells: impl IntoIterator<Item = i32>) -> &mut Self {
        for pos in Vec::from_iter(cells.into_iter().map(|cells| self.east(cells))) {
            self.floor.ground_mut(pos).tile = tile;
        }
        self.cast_view();
        self.look_around();
        self
    }

    /// One that neither dies nor acts.
    fn put_dummy(&mut self, species: &str, cells: i32) -> usize {
        let who = self.put_sturdy(species, self.east(cells));
        self.at(who).stagger = u8::MAX;
        who
    }

    /// By its place in the ability's prompt.
    fn choose_stance(&mut self, index: u8) -> &mut Self {
        self.command(Command::Ability(None)).command(Command::Choose(index))
    }

    fn at(&mut self, who: usize) -> &mut Creature {
        &mut self.floor.creatures[who]
    }

    fn give(&mut self, name: Trait, amount: i16) -> &mut Self {
        grant(&mut self.hero.gains, name, amount);
        self.refresh_hero();
        self
    }

    /// The slot that it takes.
    fn carry(&mut self, item: Item) -> u8 {
        assert!(self.hero.stow(item));
        self.hero.pack.iter().position(|held| held.kind == item.kind).unwrap() as u8
    }

    /// Puts a fixture east of the hero, and bumps it.
    fn visit_new(
        &mut self,
        kind: content::FeatureKind,
        stock: Vec<Item>,
        offers: Vec<Id<content::Offer>>,
    ) -> &mut Self {
        let pos = self.east(1);
        self.floor.ground_mut(pos).tile = Tile::Fixture;
        self.floor.features.push(floor::Feature { kind, pos, stock, offers, ..Default::default() });
        self.command(Command::Step(EAST))
    }

    fn kill(&mut self, who: usize, by: Option<usize>) {
        self.hurt(who, 9999, Harm::Blow, false, by);
    }

    fn count(&self, is_it: impl Fn(&Event) -> bool) -> i32 {
        self.events.iter().filter(|event| is_it(event)).count() as i32
    }

    fn was_refused(&self) -> bool {
        self.events == [Event::Refused]
    }

    /// The sum of a measure over copies that roll different dice.
    fn trials(&self, count: u64, measure: impl Fn(&mut Self) -> i32) -> i32 {
        let copy = |seed| Self { rng: Rng::new(seed, Stream::Combat, [0; 2]), events: Vec::new(), ..self.clone() };
        (0..count).map(|seed| measure(&mut copy(seed))).sum()
    }
}

fn without(traits: &Traits, name: Trait) -> Traits {
    let mut rest = traits.clone();
    rest.add(name, -traits.get(name) as i16);
    rest
}
