//! The Sorrow's rules, each shown on a staged fight, and its rooms and bots over many seeds.

mod boons;
mod bosses;
mod campaign;
mod editions;
mod enemies;
mod hero;
mod lasting;
mod rewards;
mod rooms;
mod tree;

use glam::{Vec2, vec2};

pub use editions::TEST_EDITION;

use super::room::{self, Room, Tile};
use super::tables::{Effect, EnemyKind, Stat, Upgrade, Weapon};
use super::*;
use crate::sim::arena::Event;
use crate::sim::{Bot, Rng, Skill, Stream, play_out};

const IDLE: Input = Input::IDLE;
const ATTACK: Input = Input { attack: true, ..IDLE };
const DASH: Input = Input { dash: true, ..IDLE };
const HEAVY: Input = Input { heavy: true, ..IDLE };
const NEAR: Vec2 = vec2(2.0, 0.0);

pub fn tables() -> &'static Tables {
    &Sorrow::newest().tables
}

fn rules_1() -> &'static Edition<Sorrow> {
    Edition::numbered(1).unwrap()
}

fn thawed(bytes: &[u8]) -> Option<Sorrow> {
    let mut run: Sorrow = Sorrow::newest().decode(bytes)?;
    run.restore(Default::default()).then_some(run)
}

pub fn enemy(name: &str) -> Id<EnemyKind> {
    tables().enemies.find(name).unwrap()
}

pub fn boon(name: &str) -> Id<Boon> {
    tables().boons.find(name).unwrap()
}

pub fn realm(name: &str) -> Id<Realm> {
    tables().realms.find(name).unwrap()
}

pub fn upgrade(name: &str) -> Id<Upgrade> {
    tables().upgrades.find(name).unwrap()
}

pub fn weapon(name: &str) -> Id<Weapon> {
    tables().weapons.find(name).unwrap()
}

/// The upgrade that raises a stat with this weapon alone.
fn branch_for(weapon: Id<Weapon>, stat: Stat) -> Id<Upgrade> {
    let suits = |upgrade: &Upgrade| upgrade.weapon.as_ref().is_some_and(|link| link.id == weapon);
    tables().upgrades.iter().find(|(_, upgrade)| suits(upgrade) && upgrade.stats[stat] > 0.0).unwrap().0
}

/// A player's run in Limbo, past the lessons and the greeting.
pub fn in_limbo(progress: Progress) -> Sorrow {
    Sorrow::newest()
        .new_run(1, &Start { progress: Progress { taught: true, met_the_tree: true, ..progress }, ..Start::default() })
}

pub fn owning(weapon: Id<Weapon>, upgrades: &[Id<Upgrade>]) -> Progress {
    let mut progress = Progress { weapon, ..Progress::default() };
    upgrades.iter().for_each(|upgrade| progress.grow(*upgrade));
    Progress { realms_beaten: progress.roots(tables()), ..progress }
}

/// A fight on a bare floor, with the hero at its middle facing east. An effigy in a corner keeps it from ending.
fn staged(realm: Id<Realm>, progress: Progress, foes: &[(Id<EnemyKind>, Vec2)]) -> Sorrow {
    let mut run = in_limbo(progress);
    run.enter_realm(realm);
    run.room = Room::bare();
    (run.waves_left, run.props, run.reward) = Default::default();
    let hero = &mut run.arena.hero;
    (hero.position, hero.heading, hero.invulnerable_ticks) = (Vec2::ZERO, Vec2::X, 0);
    for (kind, place) in foes.iter().copied().chain([(enemy("effigy"), vec2(-15.0, -11.0))]) {
        run.summon(kind, place, if kind == enemy("effigy") { 100.0 } else { 1.0 }, false);
    }
    run.foes.iter_mut().for_each(|foe| foe.begin(FoeState::Hunting, 0));
    run
}

fn facing(foes: &[(Id<EnemyKind>, Vec2)]) -> Sorrow {
    staged(realm("denial"), Progress::default(), foes)
}

/// Against effigies, which stand still and take it.
fn practising(weapon: Id<Weapon>, upgrades: &[Id<Upgrade>], boons: &[Id<Boon>], places: &[Vec2]) -> Sorrow {
    let effigies: Vec<_> = places.iter().map(|place| (enemy("effigy"), *place)).collect();
    let mut run = staged(realm("denial"), owning(weapon, upgrades), &effigies);
    run.boons = boons.iter().fold(run.boons, |taken, boon| taken.with(*boon));
    run.sum_stats();
    run
}

impl Sorrow {
    /// Returns each hit's enemy, counted from 0, and its damage before any crit.
    fn hold(&mut self, input: Input, ticks: u32) -> Vec<(u32, f32)> {
        let mut hits = Vec::new();
        for _ in 0..ticks {
            self.step(input);
            for event in &self.arena.events {
                if let Event::Hit { enemy, damage, critical, .. } = *event {
                    hits.push((enemy - 1, (damage / if critical { 0.02 } else { 0.01 }).round() / 100.0));
                }
            }
        }
        hits
    }

    fn press(&mut self, input: Input, ticks: u32) -> Vec<(u32, f32)> {
        [self.hold(input, 1), self.hold(IDLE, ticks)].concat()
    }

    /// Returns how many ticks it took.
    #[track_caller]
    fn until(&mut self, input: Input, is_done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..3000 {
            if is_done(self) {
                return ticks;
            }
            self.step(input);
        }
        panic!("it never happened");
    }

    fn hearts_left(&self) -> f32 {
        self.arena.hero.hp
    }

    fn count(&self, kind: Id<EnemyKind>) -> usize {
        self.foes.iter().filter(|foe| foe.kind == kind).count()
    }

    fn slay(&mut self, kind: Id<EnemyKind>) {
        self.foes.iter_mut().filter(|foe| foe.kind == kind).for_each(|foe| foe.state = FoeState::Recovering);
        let blow = blows::Blow { damage: 1e6, breaks_guard: true, ..Default::default() };
        self.land(blow, |foe, _| foe.kind == kind);
    }

    fn shelter(&mut self) {
        self.arena.hero.invulnerable_ticks = 19_000;
    }

    fn distance_walked(&mut self, ticks: u32) -> f32 {
        let from = self.arena.hero.position;
        self.hold(Input::moving(Vec2::Y), ticks);
        self.arena.hero.position.distance(from)
    }
}

fn struck(hits: &[(u32, f32)]) -> Vec<u32> {
    hits.iter().map(|(enemy, _)| *enemy).collect()
}

#[track_caller]
fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 0.02, "{found} is not {expected}");
}
