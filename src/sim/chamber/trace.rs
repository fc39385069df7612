//! A line of `sim --trace`. Scripts rely on these keys.

use glam::Vec2;
use serde::Serialize;

use super::{Boon, Chamber, Phase};
use crate::sim::{Run, seconds};

#[derive(Serialize)]
pub struct Line {
    t: f64,
    room: u32,
    level: u32,
    hp: f32,
    max_hp: f32,
    xp: u64,
    xp_next: u64,
    gold: u64,
    attack: f32,
    range: f32,
    arc: f32,
    crit: f64,
    speed: f32,
    hero: Vec2,
    facing: Vec2,
    orcs: Vec<(u32, f32, f32, f32)>,
    orbs: Vec<(f32, f32, u64)>,
    swing: bool,
    offer: Vec<&'static str>,
    took: Option<&'static str>,
}

impl Line {
    pub fn of(run: &Chamber) -> Self {
        let (hero, orcs, orbs) = (&run.arena.hero, &run.arena.enemies, &run.arena.orbs);
        Self {
            t: seconds(run.ticks),
            room: run.room,
            level: run.level,
            hp: hero.hp,
            max_hp: hero.stats.max_hp,
            xp: run.xp,
            xp_next: run.xp_threshold,
            gold: run.gold,
            attack: hero.stats.attack,
            range: hero.stats.range,
            arc: hero.stats.arc_radians,
            crit: f64::from(hero.stats.crit_percent) / 100.0,
            speed: hero.stats.speed,
            hero: hero.position,
            facing: hero.facing,
            orcs: (0..orcs.len()).map(|i| (orcs.id[i], orcs.position[i].x, orcs.position[i].y, orcs.hp[i])).collect(),
            orbs: orbs.position.iter().zip(&orbs.xp).map(|(at, xp)| (at.x, at.y, *xp)).collect(),
            swing: run.is_at("swing"),
            offer: match run.phase {
                Phase::Choosing { offer } => offer.map(Boon::name).to_vec(),
                _ => Vec::new(),
            },
            took: run.events.took.map(Boon::name),
        }
    }
}
