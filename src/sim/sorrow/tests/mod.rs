//! The Sorrow's rules, each shown on a staged fight, and its rooms and bots over many seeds.

mod bosses;
mod campaign;
mod enemies;
mod hero;
mod rooms;
mod tree;

use glam::{Vec2, vec2};

use super::foes::Doing;
use super::room::{self, Room, Tile};
use super::*;
use crate::sim::arena::Event;
use crate::sim::{Bot, Skill, play_out};

const IDLE: Input = Input::IDLE;
const ATTACK: Input = Input { attack: true, ..IDLE };
const DASH: Input = Input { dash: true, ..IDLE };
const HEAVY: Input = Input { heavy: true, ..IDLE };
const NEAR: Vec2 = vec2(2.0, 0.0);

/// A player's run in Limbo, past the lessons and the greeting.
pub fn in_limbo(legacy: Legacy) -> Sorrow {
    Sorrow::newest()
        .new_run(1, &Start { legacy: Legacy { taught: true, met_the_tree: true, ..legacy }, ..Start::default() })
}

pub fn owning(weapon: Weapon, upgrades: &[Upgrade]) -> Legacy {
    let mut legacy = Legacy { weapon, ..Legacy::default() };
    upgrades.iter().for_each(|upgrade| legacy.owned[*upgrade as usize] += 1);
    Legacy { realms_beaten: legacy.roots(), ..legacy }
}

/// A fight on a bare floor, with the hero at its middle facing east. An effigy in a corner keeps it from ending.
fn staged(realm: Realm, legacy: Legacy, foes: &[(Kind, Vec2)]) -> Sorrow {
    let mut run = in_limbo(legacy);
    run.enter_realm(realm);
    run.room = Room::bare();
    run.waves_left = 0;
    let hero = &mut run.arena.hero;
    (hero.position, hero.heading, hero.invulnerable_ticks) = (Vec2::ZERO, Vec2::X, 0);
    for (kind, place) in foes.iter().copied().chain([(Kind::Effigy, vec2(-15.0, -11.0))]) {
        run.summon(kind, place, if kind == Kind::Effigy { 100.0 } else { 1.0 }, false);
    }
    run.foes.iter_mut().for_each(|foe| foe.begin(Doing::Hunting, 0));
    run
}

fn facing(foes: &[(Kind, Vec2)]) -> Sorrow {
    staged(Realm::Denial, Legacy::default(), foes)
}

/// Against effigies, which stand still and take it.
fn practising(weapon: Weapon, upgrades: &[Upgrade], boons: &[Boon], places: &[Vec2]) -> Sorrow {
    let effigies: Vec<_> = places.iter().map(|place| (Kind::Effigy, *place)).collect();
    let mut run = staged(Realm::Denial, owning(weapon, upgrades), &effigies);
    run.boons = boons.iter().fold(run.boons, |taken, boon| taken.with(*boon));
    run.refit();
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

    fn count(&self, kind: Kind) -> usize {
        self.foes.iter().filter(|foe| foe.kind == kind).count()
    }

    fn slay(&mut self, kind: Kind) {
        self.foes.iter_mut().filter(|foe| foe.kind == kind).for_each(|foe| foe.doing = Doing::Recovering);
        let blow = attacks::Blow { damage: 1e6, from: Vec2::ZERO, push: 0.0, breaks_guard: true, staggers: false };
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
