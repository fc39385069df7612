//! What the ground does to those on it. It treats the hero, allies and enemies alike, but for one mercy: see
//! [`Descent::is_spared`].

mod chasms;
mod doors;
mod lightning;
mod props;
mod spread;

pub use chasms::EDGE_PERCENT;
pub use lightning::CONDUCTION_STEPS;
pub use spread::VENT_TURNS;

use super::Descent;
use super::content::{Mechanic, Trait};
use super::creature::HERO;
use super::dice::share;
use super::events::{Harm, Tone};
use super::grid::{Cover, Pos, Tile};
use super::journal::Counter;

/// Tall grass, and deep water for a swimmer, hide a creature from any further off than this.
pub const HIDING_DISTANCE: i32 = 2;
/// Off the blows of whoever wades.
pub const WADING_PERCENT: i32 = 25;
/// Of full health, each turn.
pub const HALLOWED_HEAL_PERCENT: i32 = 3;
/// Of the hero's magic, each turn.
const HALLOWED_HARM_PERCENT: i32 = 15;
const GAS_POISON_TURNS: u8 = 3;
/// A way out that is longer than this counts as none.
const LONGEST_ESCAPE: u8 = 12;

/// The hero's way out of fire and gas, as it was before their command.
#[derive(Clone, Copy)]
pub(super) struct Escape {
    steps: Option<u8>,
    /// The command is a step that is not wholly theirs to choose.
    is_excused: bool,
}

impl Descent {
    pub(super) fn has_living_terrain(&self) -> bool {
        self.tables().rules.living_terrain
    }

    pub(super) fn is_flying(&self, who: usize) -> bool {
        self.trait_of(who, Trait::Flying) > 0
    }

    pub(super) fn can_stand(&self, who: usize, pos: Pos) -> bool {
        let tile = self.floor.tile(pos);
        tile.is_walkable() || (tile == Tile::Chasm && self.is_flying(who))
    }

    pub(super) fn is_wading(&self, who: usize) -> bool {
        self.floor.tile(self.floor.creatures[who].pos) == Tile::DeepWater
            && !self.is_flying(who)
            && self.trait_of(who, Trait::Swimmer) <= 0
    }

    /// Whether the ground hides a creature from those far off. A boss is too big, and a warning gives anyone away.
    pub(super) fn is_covered(&self, who: usize) -> bool {
        let creature = &self.floor.creatures[who];
        let is_in_cover = match self.floor.tile(creature.pos) {
            Tile::Grass => !self.is_flying(who),
            Tile::DeepWater => self.trait_of(who, Trait::Swimmer) > 0,
            _ => false,
        };
        is_in_cover && creature.windup.is_none() && !self.is_boss(who)
    }

    pub(super) fn is_hidden_from(&self, who: usize, onlooker: Pos) -> bool {
        self.is_covered(who) && self.floor.creatures[who].pos.distance(onlooker) > HIDING_DISTANCE
    }

    /// As a creature leaves a cell, or attacks from it.
    pub(super) fn trample(&mut self, who: usize, pos: Pos) {
        if self.floor.tile(pos) == Tile::Grass && !self.is_flying(who) && self.trait_of(who, Trait::Woodcraft) <= 0 {
            self.floor.ground_mut(pos).tile = Tile::FlatGrass;
        }
    }

    /// Whoever comes onto a rift comes out of its twin, unless that is taken.
    pub(super) fn enter_rift(&mut self, who: usize) {
        let twin = self.floor.rift_twin(self.floor.creatures[who].pos);
        if let Some(to) = twin.filter(|to| self.floor.is_free(*to) && self.floor.creatures[who].is_alive()) {
            self.narrate(Tone::Plain, who, ["pass", "passes"], " through the rift.");
            self.move_creature(who, to, true);
            if who == HERO {
                self.journal.count(Counter::Rifts);
                self.lose_pursuers();
            }
        }
    }

    /// How far the hero is from ground with no fire or gas on it, if there is a way there.
    pub(super) fn steps_to_safety(&self) -> Option<u8> {
        let is_passable = |pos: &Pos| {
            let is_trapped = self.floor.cells[pos.index()].memory.is_some_and(|known| known.trap.is_some());
            self.floor.is_free(*pos) && !is_trapped && self.floor.shut_chest_at(*pos).is_none()
        };
        let mut reached = vec![self.body().pos];
        for steps in 0..=LONGEST_ESCAPE {
            if reached.iter().any(|pos| !self.floor.ground(*pos).is_hazard()) {
                return Some(steps);
            }
            reached = Pos::around(&reached, is_passable);
        }
        None
    }

    pub(super) fn is_marked(&self, pos: Pos) -> bool {
        self.floor.creatures.iter().flat_map(|creature| &creature.windup).any(|windup| windup.cells.contains(&pos))
    }

    /// Whether a step is not wholly the hero's to choose: they may stumble, or must keep clear of an announced attack.
    fn is_step_forced(&self) -> bool {
        self.body().is(Mechanic::Confusion) || self.body().pos.disc(1).any(|pos| self.is_marked(pos))
    }

    /// Before the hero's command. A blast that they set off round themselves comes before anything can be judged.
    pub(super) fn note_exposure(&mut self, is_step: bool) -> Escape {
        let steps = self.steps_to_safety();
        self.is_exposed = steps.is_some_and(|steps| steps > 0);
        Escape { steps, is_excused: is_step && self.has_living_terrain() && self.is_step_forced() }
    }

    /// After a command that took the turn.
    pub(super) fn judge_exposure(&mut self, before: Escape) {
        let after = self.steps_to_safety();
        let is_no_nearer = before.steps.is_some_and(|before| after.is_none_or(|after| after >= before));
        self.is_exposed = after != Some(0) && is_no_nearer && !before.is_excused;
    }

    /// No terrain does harm that could not have been avoided. So fire and gas hurt the hero only in a turn when they
    /// walked in or stayed in, and had a shorter way out than the one that they took.
    fn is_spared(&self, who: usize) -> bool {
        who == HERO && self.has_living_terrain() && !self.is_exposed
    }

    pub(super) fn fire_damage(&self) -> i32 {
        3 + i32::from(self.floor.depth) * self.tables().rules.fire_a_floor.unwrap_or(1)
    }

    pub(super) fn gas_damage(&self) -> i32 {
        self.fire_damage() / 2
    }

    pub(super) fn hallowed_damage(&self) -> i32 {
        share(self.magic_of(HERO), HALLOWED_HARM_PERCENT).max(1)
    }

    fn burn(&mut self, who: usize, damage: i32) {
        if self.trait_of(who, Trait::Fireproof) <= 0 && !self.is_spared(who) && self.floor.creatures[who].is_alive() {
            if who == HERO {
                self.journal.count(Counter::Burns);
            }
            self.hurt_by_magic(who, share(damage, 100 + self.trait_of(who, Trait::Flammable)), Harm::Fire, None);
        }
    }

    /// At the end of a creature's turn.
    pub(super) fn apply_ground(&mut self, who: usize) {
        self.land(who);
        let creature = &self.floor.creatures[who];
        let (ground, is_loyal) = (self.floor.ground(creature.pos), creature.is_loyal());
        if !creature.is_alive() {
            return;
        }
        if ground.tile.is_grass() {
            self.heal_share(who, self.trait_of(who, Trait::Woodcraft));
        }
        match ground.cover {
            Some(Cover::Fire) => self.burn(who, self.fire_damage()),
            Some(Cover::Gas) if self.trait_of(who, Trait::Antidote) <= 0 && !self.is_spared(who) => {
                self.wake(who);
                self.narrate(self.tone_of_harm(who), who, ["choke", "chokes"], " on the gas.");
                self.hurt(who, self.gas_damage(), Harm::Poison, false, None);
                self.inflict(who, Mechanic::Poison, GAS_POISON_TURNS);
            }
            Some(Cover::Hallowed) if is_loyal => self.heal_share(who, HALLOWED_HEAL_PERCENT),
            Some(Cover::Hallowed) => self.hurt_by_magic(who, self.hallowed_damage(), Harm::Magic, Some(HERO)),
            _ => {}
        }
    }
}
