//! The arena as rules 1 of the Chamber and the Sorrow saves and hashes it. Released: never change this file.

use glam::Vec2;

use super::{Arena, Enemies, Form, Hero, Orbs, Stats, Zone};
use crate::sim::Rng;
use crate::sim::packed::{packed_enum, packed_struct};

packed_struct!(Arena { radius: f32, hero: Hero, enemies: Enemies, orbs: Orbs, dice: Rng });
packed_struct!(Hero {
    stats: Stats,
    hp: f32,
    position: Vec2,
    step: Vec2,
    heading: Vec2,
    facing: Vec2,
    cooldown_ticks: u32,
    invulnerable_ticks: u32,
    kept_press_ticks: u32,
    attack_was_down: bool,
});
packed_struct!(Stats {
    max_hp: f32,
    attack: f32,
    range: f32,
    arc_radians: f32,
    crit_percent: u32,
    crit_multiplier: f32,
    speed: f32,
    cooldown_ticks: u32,
    aim_range: f32,
    early_press_ticks: u32,
    mercy_ticks: u32,
});
packed_struct!(Enemies {
    id: Vec<u32>,
    position: Vec<Vec2>,
    step: Vec<Vec2>,
    hp: Vec<f32>,
    max_hp: Vec<f32>,
    speed: Vec<f32>,
    damage: Vec<f32>,
    cooldown_ticks: Vec<u32>,
    spawned: u32,
});
packed_struct!(Orbs { position: Vec<Vec2>, step: Vec<Vec2>, xp: Vec<u64> });
packed_struct!(Zone { origin: Vec2, direction: Vec2, reach: f32, form: Form });
packed_enum!(Form { 0 => Arc { radians: f32, least_alignment: f32 }, 1 => Lane { half_width: f32 } });
