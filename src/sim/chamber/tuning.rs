//! Every number of the Chamber. A rebalance is a new table in a new edition, so that old runs still replay.

use std::f32::consts::PI;

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use crate::sim::arena::{Magnet, Pursuit, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumCount, VariantArray)]
pub enum Boon {
    SharpenedEdge,
    OakVigor,
    Windstep,
    LongSweep,
    GoldenHunger,
    FalconEye,
}

/// A quantity that rises with the room's number.
#[derive(Clone, Copy)]
pub struct PerRoom {
    base: f32,
    gain: f32,
}

impl PerRoom {
    pub fn at(self, room: u32) -> f32 {
        self.base + self.gain * room as f32
    }

    /// Rounded down.
    pub fn whole(self, room: u32) -> u64 {
        self.at(room) as u64
    }
}

pub struct Tuning {
    pub arena_radius: f32,
    pub hero: Stats,
    pub opening_grace_ticks: u32,

    pub orc_count: PerRoom,
    pub orc_hp: PerRoom,
    pub orc_speed: PerRoom,
    pub orc_damage: PerRoom,
    pub orc_gold: PerRoom,
    pub orc_xp: PerRoom,
    /// The nearest to the centre, and the furthest, that an orc appears.
    pub spawn_ring: [f32; 2],
    pub pursuit: Pursuit,

    pub magnet: Magnet,
    pub first_threshold: u64,
    pub threshold_percent: u64,
    pub threshold_gain: u64,
    pub level_max_hp: f32,
    pub level_heal: f32,
    pub level_attack: f32,

    pub clear_gold: PerRoom,
    pub chest_range: f32,
    pub chest_locked_ticks: u32,

    /// What chests draw from.
    pub boons: &'static [Boon],
    pub edge_attack: f32,
    pub vigor_max_hp: f32,
    pub vigor_heal: f32,
    /// Of the starting speed, so that several add up and do not compound.
    pub windstep_share: f32,
    pub sweep_range: f32,
    pub sweep_arc_radians: f32,
    pub hunger_gold: u64,
    pub falcon_percent: u32,
    pub max_crit_percent: u32,
}

/// Rules 1.
pub const TUNING: Tuning = Tuning {
    arena_radius: 11.1,
    hero: Stats {
        max_hp: 40.0,
        attack: 12.0,
        range: 2.35,
        arc_radians: 0.9 * PI,
        crit_percent: 12,
        crit_multiplier: 1.75,
        speed: 5.1,
        cooldown_ticks: 64,
        aim_range: 7.2,
        early_press_ticks: 15,
        mercy_ticks: 90,
    },
    opening_grace_ticks: 150,

    orc_count: PerRoom { base: 3.0, gain: 2.0 },
    orc_hp: PerRoom { base: 20.0, gain: 8.0 },
    orc_speed: PerRoom { base: 1.35, gain: 0.07 },
    orc_damage: PerRoom { base: 4.0, gain: 1.25 },
    orc_gold: PerRoom { base: 3.0, gain: 1.0 },
    orc_xp: PerRoom { base: 4.0, gain: 1.5 },
    spawn_ring: [7.6, 10.6],
    pursuit: Pursuit { reach: 1.65, cooldown_ticks: 110, slow_range: 1.65, stand_off: 1.3, spacing: 1.6 },

    magnet: Magnet { pull_range: 3.8, pickup_range: 0.9, acceleration: 20.0 },
    first_threshold: 16,
    threshold_percent: 122,
    threshold_gain: 4,
    level_max_hp: 5.0,
    level_heal: 8.0,
    level_attack: 1.0,

    clear_gold: PerRoom { base: 8.0, gain: 1.0 },
    chest_range: 2.1,
    chest_locked_ticks: 60,

    boons: &[Boon::SharpenedEdge, Boon::OakVigor, Boon::Windstep, Boon::LongSweep, Boon::GoldenHunger, Boon::FalconEye],
    edge_attack: 4.0,
    vigor_max_hp: 12.0,
    vigor_heal: 10.0,
    windstep_share: 0.18,
    sweep_range: 0.35,
    sweep_arc_radians: 0.18,
    hunger_gold: 8,
    falcon_percent: 10,
    max_crit_percent: 60,
};
