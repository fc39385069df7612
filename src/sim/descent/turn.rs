//! The passing of time, and what the hero comes to see and remember as it passes.

use super::ai::SEARCH_CELLS_A_TURN;
use super::content::{Mechanic, Trait, title};
use super::creature::{AiState, Creature, HERO};
use super::dice::Dice;
use super::events::{Event, Harm, Tone};
use super::floor::{Floor, random_native};
use super::grid::{CELLS, Pos, Tile};
use super::{Descent, Phase, fov};
use crate::sim::Run;

/// Rest begins this long after the last alert enemy or wound.
const CALM_TURNS: u8 = 4;
/// In thousandths of full health.
const REST_A_TURN: i32 = 5;
/// Enemies wander in at this interval, so that rest has a price. There are too few to farm.
const WANDERER_TURNS: u32 = 180;
const WANDERERS: i32 = 2;
const TRAP_NOTICE_RADIUS: i32 = 2;
const TRAP_NOTICE_PERCENT: i32 = 45;
const DOOR_NOTICE_PERCENT: i32 = 20;

/// The cells in the hero's sight.
#[derive(Clone, Debug)]
pub struct View {
    cells: Vec<Pos>,
    is_lit: Vec<bool>,
    /// The hero has moved, or a door, smoke or their eyesight has changed.
    pub is_stale: bool,
}

impl Default for View {
    fn default() -> Self {
        Self { cells: Vec::new(), is_lit: vec![false; CELLS], is_stale: true }
    }
}

impl View {
    pub fn contains(&self, pos: Pos) -> bool {
        self.is_lit[pos.index()]
    }
}

impl Descent {
    pub(super) fn enter_floor(&mut self, depth: u8) {
        let floor = Floor::generate(self.tables(), self.seed, depth, Some(&self.hero.conditions()));
        let unfairness = self.tables().is_modded.then(|| floor.unfairness()).flatten();
        self.move_to_floor(floor);
        if let Some(why) = unfairness {
            self.say(Tone::Warning, format!("A mod has made this floor unfair: {why}."));
        }
    }

    pub(super) fn move_to_floor(&mut self, mut floor: Floor) {
        floor.creatures[HERO] = Creature { pos: floor.creatures[HERO].pos, ..self.body().clone() };
        self.floor = floor;
        self.raise_gravestones();
        self.hero.boons.clear();
        self.hero.keys = 0;
        (self.hero.cooldown, self.hero.casts_spent, self.visiting, self.view.is_stale) = (0, 0, None, true);
        self.sum_traits();
        let depth = self.floor.depth;
        self.say(Tone::Story, format!("You are on floor {depth}, in {}.", self.tables().biome(depth).name));
        if let Some(event) = self.floor.event() {
            self.say(Tone::Warning, format!("{}! {}", event.name, event.text));
        }
        if self.traits.has(Trait::Mapped) {
            self.reveal_floor();
        }
        self.look_around();
    }

    /// Everyone else acts, and then time tells on all.
    pub(super) fn pass_turn(&mut self) {
        self.turns = self.turns.saturating_add(1);
        self.floor.turns = self.floor.turns.saturating_add(1);
        self.refresh_view();
        if self.hero.stance.is_some() {
            self.keep_up_stance(self.is_threatened());
        }
        self.search_allowance = SEARCH_CELLS_A_TURN;
        for who in 1..self.floor.creatures.len() {
            if self.phase == Phase::Delving && self.floor.creatures[who].is_alive() {
                self.take_turn(who);
            }
        }
        for who in 0..self.floor.creatures.len() {
            if self.phase == Phase::Delving && self.floor.creatures[who].is_alive() {
                self.end_turn_of(who);
            }
        }
        self.advance_terrain();
        self.count_down_stance();
        self.set_still_turns(if self.has_moved { 0 } else { self.hero.still_turns + 1 });
        self.spawn_wanderer();
        let is_threatened = self.is_threatened();
        let hero = &mut self.hero;
        hero.calm_turns = if is_threatened { 0 } else { hero.calm_turns.saturating_add(1) };
        hero.cooldown = hero.cooldown.saturating_sub(1);
        hero.streak_turns = hero.streak_turns.saturating_sub(1);
        hero.streak = if hero.streak_turns == 0 { 0 } else { hero.streak };
        self.end_command();
        self.spot_traps(TRAP_NOTICE_RADIUS, TRAP_NOTICE_PERCENT);
        self.spot_doors(TRAP_NOTICE_RADIUS, if self.traits.has(Trait::TrapSense) { 100 } else { DOOR_NOTICE_PERCENT });
    }

    /// Ends every command that was carried out.
    pub(super) fn end_command(&mut self) {
        if self.phase != Phase::Creating {
            self.land(HERO);
            self.floor.remove_dead();
            self.look_around();
            let held = self.hero.pack.iter().chain(self.hero.worn.iter().flatten());
            held.filter(|item| self.hero.knows(**item)).for_each(|item| self.journal.hold(item.kind));
        }
    }

    fn is_threatened(&self) -> bool {
        (0..self.floor.creatures.len()).any(|who| self.is_foe_in_view(who) && !self.floor.creatures[who].is_unaware())
    }

    pub(super) fn poison_damage(&self) -> i32 {
        1 + i32::from(self.floor.depth) / 3
    }

    /// Thousandths of full health that a creature regains this turn.
    pub(super) fn regeneration_rate(&self, who: usize, is_calm: bool) -> i32 {
        let creature = &self.floor.creatures[who];
        let rests = match who {
            HERO => is_calm && !self.traits.has(Trait::Restless),
            _ => creature.is_unaware() || (is_calm && creature.is_loyal()),
        };
        self.trait_of(who, Trait::Regeneration).clamp(0, 100) + if rests { REST_A_TURN } else { 0 }
    }

    fn end_turn_of(&mut self, who: usize) {
        let creature = &self.floor.creatures[who];
        if creature.is(Mechanic::Poison) {
            self.hurt(who, self.poison_damage(), Harm::Poison, false, None);
        } else if creature.hp < creature.max_hp {
            let rate = self.regeneration_rate(who, self.hero.calm_turns >= CALM_TURNS);
            let creature = &mut self.floor.creatures[who];
            let thousandths = i32::from(creature.regeneration) + creature.max_hp * rate;
            creature.hp = (creature.hp + thousandths / 1000).min(creature.max_hp);
            creature.regeneration = (thousandths % 1000) as u16;
        }
        self.apply_ground(who);
        self.count_down_statuses(who);
        self.floor.creatures[who].cooldowns.iter_mut().for_each(|turns| *turns = turns.saturating_sub(1));
    }

    fn spawn_wanderer(&mut self) {
        let floor = &self.floor;
        let most = (WANDERERS + self.traits.get(Trait::Wanderers)).max(0) as u32;
        let interval = WANDERER_TURNS * WANDERERS as u32 / most.max(1);
        if self.is_over() || !floor.turns.is_multiple_of(interval) || floor.turns / interval.max(1) > most {
            return;
        }
        let is_fit =
            |pos: &Pos| floor.is_far_from_start(*pos) && pos.distance(self.body().pos) > 12 && floor.is_bare(*pos);
        let mut places = floor.rooms.iter().flat_map(|room| room.cells()).filter(is_fit).collect();
        if let Some(pos) = self.rng.take(&mut places) {
            let species = random_native(self.tables(), &mut self.rng, floor.depth, false);
            self.floor.add(Creature {
                ai: AiState::Wandering,
                ..Creature::new(self.tables(), species, pos, floor.depth, &self.foe_traits)
            });
        }
    }

    pub(super) fn sight_radius(&self) -> i32 {
        (self.tables().biome(self.floor.depth).sight + self.traits.get(Trait::Sight)).clamp(2, 12)
    }

    /// Casts the field of view anew.
    pub fn cast_view(&mut self) {
        let (origin, radius, view) = (self.body().pos, self.sight_radius(), &mut self.view);
        view.cells.iter().for_each(|pos| view.is_lit[pos.index()] = false);
        fov::field_of_view(&self.floor.cells, origin, radius, &mut view.cells);
        view.cells.iter().for_each(|pos| view.is_lit[pos.index()] = true);
        view.is_stale = false;
    }

    fn refresh_view(&mut self) {
        if self.view.is_stale {
            self.cast_view();
        }
    }

    /// Commits all that is in view to memory.
    pub(super) fn look_around(&mut self) {
        self.refresh_view();
        let (floor, view) = (&mut self.floor, &self.view);
        for pos in &view.cells {
            let cell = &mut floor.cells[pos.index()];
            let knows_trap =
                self.traits.has(Trait::TrapSense) || cell.memory.is_some_and(|memory| memory.trap.is_some());
            cell.memory = Some(cell.ground.as_seen(knows_trap));
        }
        floor.loot.iter_mut().for_each(|loot| loot.was_seen |= view.contains(loot.pos));
        floor.features.iter_mut().for_each(|feature| feature.was_seen |= view.contains(feature.pos));
        for who in 1..self.floor.creatures.len() {
            let creature = &self.floor.creatures[who];
            if self.perceives(who) {
                self.journal.meet(creature.species);
            }
            if !creature.was_seen && self.view.contains(creature.pos) {
                let species = self.species_of(who);
                if species.is_boss() {
                    self.events.push(Event::Boss { id: creature.id, phase: 1 });
                    self.say(Tone::Warning, format!("{}! {}", species.name, species.text));
                }
                self.floor.creatures[who].was_seen = true;
            }
        }
    }

    pub(super) fn spot_traps(&mut self, radius: i32, percent: i32) {
        for at in self.body().pos.disc(radius) {
            let cell = &mut self.floor.cells[at.index()];
            if let Some(trap) = cell.ground.trap
                && cell.memory != Some(cell.ground)
                && self.view.contains(at)
                && self.rng.percent(percent)
            {
                cell.memory = Some(cell.ground);
                self.events.push(Event::FoundTrap { at });
                self.say(Tone::Warning, format!("You spot {}.", title(&self.tables()[trap].name, "a")));
            }
        }
    }

    /// Shows the whole floor but for its creatures. A mimic is charted as what it passes for.
    pub(super) fn reveal_floor(&mut self) {
        let floor = &mut self.floor;
        for pos in Pos::all() {
            if floor.tile(pos) == Tile::SecretDoor {
                floor.ground_mut(pos).tile = Tile::Door;
            }
            if pos.neighbours().iter().any(|near| floor.tile(*near) != Tile::Wall) {
                floor.cells[pos.index()].memory = Some(floor.ground(pos));
            }
        }
        floor.loot.iter_mut().for_each(|loot| loot.was_seen = true);
        floor.features.iter_mut().for_each(|feature| feature.was_seen = true);
        floor.creatures.iter_mut().for_each(|creature| creature.was_seen |= creature.ai == AiState::Disguised);
    }

    /// Whether the hero sees a creature for what it is.
    pub(super) fn perceives(&self, who: usize) -> bool {
        let creature = &self.floor.creatures[who];
        if who == HERO || !self.view.contains(creature.pos) || creature.ai == AiState::Disguised {
            return who == HERO;
        }
        let seen_within = if creature.is(Mechanic::Invisible) { 1 } else { self.trait_of(who, Trait::Unseen) };
        let is_near_enough = seen_within <= 0 || creature.pos.distance(self.body().pos) <= seen_within;
        creature.is_loyal() || (is_near_enough && !self.is_hidden_from(who, self.body().pos))
    }

    pub(super) fn is_foe_in_view(&self, who: usize) -> bool {
        self.perceives(who) && !self.floor.creatures[who].is_loyal() && self.floor.creatures[who].is_alive()
    }

    pub(super) fn model_of(&self, who: usize) -> &'static str {
        let creature = &self.floor.creatures[who];
        if let Some(form) = self.hero.stance().and_then(|stance| stance.model.as_ref()).filter(|_| who == HERO) {
            form
        } else if creature.species == self.tables().rules.reflection.id {
            &self.hero.class().model
        } else {
            &self.species_of(who).model
        }
    }
}
