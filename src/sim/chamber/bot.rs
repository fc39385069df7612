//! The Chamber's bots. Each acts on a [`Sight`] that is as old as its reaction time.

use std::collections::VecDeque;

use glam::Vec2;

use super::sight::Sight;
use super::{Boon, Chamber, OFFER_SIZE, Tuning};
use crate::sim::reflexes::{GLANCE_SECONDS, GLANCE_TICKS, MOVES};
use crate::sim::{Bot, Input, Rng, Skill, Stream, TICK_SECONDS};

/// How far ahead the skilled bot weighs each move.
const PLAN_SECONDS: f32 = 0.15;

pub struct ChamberBot {
    skill: Skill,
    rng: Rng,
    ticks: u32,
    /// What it saw at each glance that it has yet to react to, and how it moved after each.
    pending: VecDeque<(Sight, Vec2)>,
    held: Input,
    /// It keeps the rhythm of its own swings, as a person does.
    ready_at_tick: u32,
}

impl Bot<Chamber> for ChamberBot {
    fn new(skill: Skill, seed: u64) -> Self {
        let rng = Rng::new(seed, Stream::Bot, [0; 2]);
        Self { skill, rng, ticks: 0, pending: VecDeque::with_capacity(8), held: Input::default(), ready_at_tick: 0 }
    }

    fn input(&mut self, run: &Chamber) -> Input {
        if self.skill != Skill::Idle && self.ticks.is_multiple_of(GLANCE_TICKS) {
            self.held = self.react(run.tuning());
            self.pending.push_back((Sight::of(run), self.held.movement()));
        }
        self.ticks += 1;
        self.held
    }
}

impl ChamberBot {
    fn react(&mut self, tuning: &Tuning) -> Input {
        let due = self.pending.len() as u32 >= self.skill.reaction_ticks() / GLANCE_TICKS;
        let Some(&(mut sight, _)) = self.pending.front().filter(|_| due) else { return Input::default() };
        let input = match sight.offer {
            Some(offer) => Input::choosing(self.pick(offer, &sight)),
            None if sight.chest => Input::moving(-sight.hero.normalize_or_zero()),
            None if self.skill == Skill::Novice => self.brawl(&sight),
            None => {
                // It knows which keys it has pressed since, and can guess where that has led.
                let movement =
                    self.pending.iter().map(|(_, movement)| *movement).sum::<Vec2>() / self.pending.len() as f32;
                sight.foresee(movement, self.pending.len() as f32 * GLANCE_SECONDS, tuning.arena_radius);
                self.kite(tuning, &sight)
            }
        };
        self.pending.pop_front();
        input
    }

    fn pick(&mut self, offer: [Boon; OFFER_SIZE], sight: &Sight) -> u8 {
        if self.skill == Skill::Novice {
            return self.rng.below(OFFER_SIZE as u32) as u8;
        }
        let worth = |boon: Boon| match boon {
            Boon::OakVigor if sight.health_share < 0.4 => 9,
            Boon::LongSweep if sight.range < 3.2 => 8,
            Boon::Windstep if sight.speed < 2.2 * sight.orc_speed => 7,
            Boon::SharpenedEdge => 6,
            Boon::FalconEye => 5,
            Boon::LongSweep => 4,
            Boon::OakVigor => 3,
            Boon::Windstep => 2,
            Boon::GoldenHunger => 1,
        };
        (0..).zip(offer).max_by_key(|(_, boon)| worth(*boon)).map_or(0, |(choice, _)| choice)
    }

    /// Walks up to the nearest orc and holds the attack, backing off too late.
    fn brawl(&mut self, sight: &Sight) -> Input {
        let Some(nearest) = sight.orcs().first() else { return Input::default() };
        let (toward, distance) = (*nearest - sight.hero).normalize_and_length();
        let movement = if distance > 2.0 * sight.range {
            toward
        } else if distance < 0.85 * sight.range {
            (self.rng.direction() * 0.6 - toward).normalize_or_zero()
        } else {
            Vec2::ZERO
        };
        Input { attack: distance < 1.5 * sight.range, ..Input::moving(movement) }
    }

    /// Stays in the band between the orcs' reach and its own, with all of them on one side and room behind.
    fn kite(&mut self, tuning: &Tuning, sight: &Sight) -> Input {
        // Nobody judges a distance exactly.
        let misjudged = self.rng.between(-0.1, 0.1);
        let attack = self.ticks >= self.ready_at_tick && sight.gap(sight.hero) + misjudged < sight.range - 0.1;
        if attack {
            self.ready_at_tick = self.ticks + tuning.hero.cooldown_ticks;
        }
        // The blink that opens a room is the time to break out of the ring.
        if sight.opening_blink && sight.hero.length() < 0.8 * tuning.arena_radius {
            let outward = sight.hero.try_normalize().unwrap_or_else(|| self.rng.direction());
            return Input { attack, ..Input::moving(outward) };
        }
        let ready = self.ticks as f32 + PLAN_SECONDS / TICK_SECONDS >= self.ready_at_tick as f32;
        let wanted_gap = if ready { sight.range - 0.35 } else { sight.range + 0.3 };
        let cost = |movement: Vec2| {
            let place = (sight.hero + movement * (sight.speed * PLAN_SECONDS)).clamp_length_max(tuning.arena_radius);
            let gap = sight.gap(place) - sight.orc_speed * PLAN_SECONDS + misjudged;
            let danger = (tuning.pursuit.reach + 0.15 - gap).max(0.0);
            let fidget = movement.distance_squared(self.held.movement());
            12.0 * danger + (gap - wanted_gap).abs() + 2.0 * enclosure(tuning, sight, place) + 0.03 * fidget
        };
        let best = MOVES.into_iter().map(|movement| (cost(movement), movement)).min_by(|a, b| a.0.total_cmp(&b.0));
        Input { attack, ..Input::moving(best.map_or(Vec2::ZERO, |(_, movement)| movement)) }
    }
}

/// Zero when every threat lies one way, and more as orcs and the wall press in from opposite sides.
fn enclosure(tuning: &Tuning, sight: &Sight, place: Vec2) -> f32 {
    let (outward, radius) = place.normalize_and_length();
    let wall = 3.0 / (1.5 + tuning.arena_radius - radius);
    let (mut pressure, mut net) = (wall, outward * wall);
    for orc in sight.orcs() {
        let offset = *orc - place;
        let nearness = 1.0 / (offset.length() + 0.01);
        pressure += nearness;
        net += offset * (nearness * nearness);
    }
    pressure - net.length()
}
