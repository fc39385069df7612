//! The Sorrow's bots. Each acts on a [`Sight`] that is as old as its reaction time.

mod errands;
mod fight;
mod sight;
mod tastes;

pub use errands::next_purchase;
pub use tastes::Taste;

use std::collections::VecDeque;

use glam::Vec2;

use super::flow_field::FlowField;
use super::movement::{DASH_SPEED, DASH_TICKS, HERO_RADIUS};
use super::room::{Tile, cell_of};
use super::{Lesson, Sorrow};
use crate::sim::reflexes::{GLANCE_SECONDS, GLANCE_TICKS, MOVES};
use crate::sim::{Bot, Input, Rng, Run, Skill, Stream};
use sight::Sight;

/// Nobody attends to everything: this share of warnings and bolts goes unnoticed.
const OVERLOOKED_PERCENT: u64 = 8;
/// It dashes only when no step will do and the blow is this near.
const DASH_AT_SECONDS: f32 = 0.17;
const READING_TICKS: u32 = 120;
const HAZARD_COST: u8 = 5;
/// Its paths know nothing of props, so it dashes through one that has held it up for this long.
const BLOCKED_GLANCES: u32 = 20;
/// It and an enemy can circle a chasm for ever, so after a chase this long it waits as long for the enemy to come.
const CHASING_GLANCES: u32 = 1200 / GLANCE_TICKS;
const PROP_CONTACT: f32 = 1.1;

pub struct SorrowBot {
    skill: Skill,
    pub taste: Taste,
    seed: u64,
    rng: Rng,
    ticks: u32,
    waited_ticks: u32,
    /// What it saw at each glance that it has yet to react to, and how far it meant to move after each.
    pending: VecDeque<(Sight, Vec2)>,
    held: Input,
    /// It keeps the rhythm of its own dashes, as a person does.
    dashed_at_tick: u32,
    blocked_glances: u32,
    chasing_glances: u32,
    flow: FlowField,
}

impl Bot<Sorrow> for SorrowBot {
    fn new(skill: Skill, seed: u64) -> Self {
        let (rng, (pending, held, flow)) = (Rng::new(seed, Stream::Bot, [0; 2]), Default::default());
        let taste = if skill == Skill::Skilled { Taste::Judged } else { Taste::Random };
        Self {
            skill,
            taste,
            seed,
            rng,
            ticks: 0,
            waited_ticks: 0,
            pending,
            held,
            dashed_at_tick: 0,
            blocked_glances: 0,
            chasing_glances: 0,
            flow,
        }
    }

    fn input(&mut self, run: &Sorrow) -> Input {
        self.ticks += 1;
        if self.skill == Skill::Idle {
            return Input::IDLE;
        }
        if run.is_waiting() {
            self.waited_ticks += 1;
            let has_read = self.waited_ticks.is_multiple_of(READING_TICKS);
            return if has_read {
                Input::choosing(errands::choose(run, self.taste, &mut self.rng))
            } else {
                Input::IDLE
            };
        }
        (self.held.dash, self.held.heavy) = (false, false);
        if self.ticks.is_multiple_of(GLANCE_TICKS) {
            if self.pending.front().is_some_and(|(sight, _)| sight.room != run.rooms_entered) {
                self.pending.clear();
                self.flow = FlowField::default();
            }
            let is_due = self.pending.len() as u32 >= self.skill.reaction_ticks() / GLANCE_TICKS;
            let (sight, meant) = self.pending.pop_front_if(|_| is_due).unzip();
            self.held = sight.zip(meant).map_or(Input::IDLE, |(sight, meant)| self.react(run, &sight, meant));
            self.dashed_at_tick = if self.held.dash { self.ticks } else { self.dashed_at_tick };
            let is_dashing = self.ticks < self.dashed_at_tick + DASH_TICKS;
            let sight = Sight::of(run);
            let speed = if is_dashing {
                DASH_SPEED
            } else {
                self.pending.front().map_or(sight.speed, |(oldest, _)| oldest.speed)
            };
            self.pending.push_back((sight, self.held.movement() * (speed * GLANCE_SECONDS)));
        }
        self.held
    }
}

impl SorrowBot {
    /// `run` is read only for what stands still: the room, its doors, and what the hero owns.
    fn react(&mut self, run: &Sorrow, sight: &Sight, meant: Vec2) -> Input {
        // It knows which keys it has pressed since, and can guess where that has led.
        let mut hero = sight.hero;
        for step in std::iter::once(meant).chain(self.pending.iter().map(|(_, step)| *step)) {
            (0..3).for_each(|_| _ = run.room.slide(&mut hero, step / 3.0, HERO_RADIUS));
        }
        let is_skilled = self.skill == Skill::Skilled;
        let plan = fight::plan(sight, hero, &run.room, run.weapon(), is_skilled);
        let heart = sight.hearts.iter().copied().find(|heart| sight.is_hurt && run.room.tile_at(*heart) == Tile::Floor);
        let goal = plan.as_ref().map(|plan| plan.station).or(heart).or_else(|| errands::destination(run, self.taste));
        let is_chasing = plan.as_ref().is_some_and(|plan| !plan.attack) && run.tables().has_signs();
        self.chasing_glances = if is_chasing { self.chasing_glances + 1 } else { 0 };
        let goal = goal.filter(|_| (self.chasing_glances / CHASING_GLANCES).is_multiple_of(2));
        let wanted = goal.map_or(Vec2::ZERO, |goal| self.way_to(run, hero, goal));

        let mut input = if is_skilled { self.step_safely(run, sight, hero, wanted) } else { Input::moving(wanted) };
        let is_at_prop = run.props.iter().any(|prop| prop.position.distance(sight.hero) < PROP_CONTACT);
        self.blocked_glances = if is_at_prop && wanted != Vec2::ZERO { self.blocked_glances + 1 } else { 0 };
        input.dash |= run.lesson == Some(Lesson::Dash) || self.blocked_glances % BLOCKED_GLANCES == BLOCKED_GLANCES - 1;
        match plan {
            Some(plan) if !input.dash => {
                let input = Input { attack: plan.attack, heavy: plan.heavy, ..input };
                // It leaves the aim to the game unless something else is nearer than its target.
                let is_nearest = sight.foes.iter().all(|foe| foe.position.distance(hero) >= plan.target.distance(hero));
                if is_nearest { input } else { input.aiming(plan.target - hero) }
            }
            _ => input,
        }
    }

    fn way_to(&mut self, run: &Sorrow, hero: Vec2, goal: Vec2) -> Vec2 {
        if run.room.is_straight_walk(hero, goal, HERO_RADIUS, |tile| tile == Tile::Floor)
            || hero.distance(goal) < 1.0
            || cell_of(hero) == cell_of(goal)
        {
            return Some(goal - hero).filter(|offset| offset.length() > 0.35).map_or(Vec2::ZERO, Vec2::normalize);
        }
        self.flow.lead_to(&run.room, goal, HAZARD_COST);
        self.flow.onward(hero)
    }

    fn step_safely(&mut self, run: &Sorrow, sight: &Sight, hero: Vec2, wanted: Vec2) -> Input {
        let is_noticed =
            |identity: u32| xxhash_rust::xxh64::xxh64(&identity.to_le_bytes(), self.seed) % 100 >= OVERLOOKED_PERCENT;
        let dangers: Vec<_> = sight.dangers.iter().copied().filter(|danger| is_noticed(danger.identity)).collect();
        // Nobody judges time exactly.
        let age = (self.pending.len() + 1) as f32 * GLANCE_SECONDS + self.rng.between(-0.05, 0.05);
        let best = |dashing: bool| {
            let weighed = MOVES[usize::from(dashing)..].iter().map(|way| {
                let (danger, soonest) = fight::weigh(&dangers, sight, &run.room, hero, *way, dashing, age);
                (danger + 0.5 * way.distance(wanted) + 0.04 * way.distance(self.held.movement()), soonest, *way)
            });
            weighed.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
        };
        let (_, soonest, way) = best(false);
        let can_dash = self.ticks >= self.dashed_at_tick + run.dash_cooldown();
        if can_dash && soonest < DASH_AT_SECONDS {
            Input { dash: true, ..Input::moving(best(true).2) }
        } else {
            Input::moving(way)
        }
    }
}
