//! How the hero moves: walking, the dash, and what the ground and the enemies do to both.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::bestiary::{Effect, Nature};
use super::foes::Doing;
use super::room::Tile;
use super::{Boon, Cause, Happening, Hazard, Sorrow};
use crate::sim::{Input, TICK_SECONDS};

pub const HERO_RADIUS: f32 = 0.4;
pub const DASH_TICKS: u32 = 21;
pub const DASH_SPEED: f32 = 19.0;
const DASH_SAFE_TICKS: u32 = 24;
pub const DASH_COOLDOWN_TICKS: u32 = 74;
pub const SECOND_WIND_COOLDOWN_TICKS: u32 = 46;
pub const CHILL_RANGE: f32 = 3.4;
pub const CHILL_SHARE: f32 = 0.7;
const CHAINS_SHARE: f32 = 0.55;
/// The share of the gap to the wanted velocity that feet close each tick on ice.
const ICE_GRIP: f32 = 0.025;
const SHOVE_SPEED: f32 = 12.0;
const UNDERTOW_SPEED: f32 = 2.6;
const LAVA_PATIENCE_TICKS: u32 = 45;
/// Glass warns from the first tick of its cycle, is up from the second, and starts over at the third.
pub const GLASS_TICKS: [u32; 3] = [190, 260, 300];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Footwork {
    pub dash_ticks: u32,
    pub dash_direction: Vec2,
    pub dash_cooldown_ticks: u32,
    kept_dash_ticks: u32,
    /// An attack slows the hero for this much longer.
    pub committed_ticks: u32,
    /// How far a hook has yet to drag the hero.
    pub drag: Vec2,
    pub scorch_ticks: u32,
}

impl Sorrow {
    pub fn hazard_underfoot(&self) -> Option<Hazard> {
        self.realm()
            .map(|realm| realm.table().hazard)
            .filter(|_| self.room.tile_at(self.arena.hero.position) == Tile::Hazard)
    }

    pub fn is_chilled(&self) -> bool {
        let mut bodies = self.foes.iter().zip(&self.arena.enemies.position);
        bodies.any(|(foe, place)| {
            foe.kind.species().nature == Nature::Chilling && place.distance(self.arena.hero.position) < CHILL_RANGE
        })
    }

    pub fn dash_cooldown(&self) -> u32 {
        if self.boons.has(Boon::SecondWind) { SECOND_WIND_COOLDOWN_TICKS } else { DASH_COOLDOWN_TICKS }
    }

    pub(super) fn dash(&mut self, direction: Vec2) {
        let (cooldown, feet, hero) = (self.dash_cooldown(), &mut self.footwork, &mut self.arena.hero);
        (feet.dash_ticks, feet.dash_direction, feet.dash_cooldown_ticks) = (DASH_TICKS, direction, cooldown);
        (feet.kept_dash_ticks, feet.drag, hero.facing) = (0, Vec2::ZERO, direction);
        hero.invulnerable_ticks = hero.invulnerable_ticks.max(DASH_SAFE_TICKS);
        self.news.push(Happening::Dashed);
    }

    pub(super) fn move_hero(&mut self, input: Input) {
        let (hazard, feet) = (self.hazard_underfoot(), &mut self.footwork);
        for timer in [&mut feet.dash_cooldown_ticks, &mut feet.kept_dash_ticks, &mut feet.committed_ticks] {
            *timer = timer.saturating_sub(1);
        }
        if input.dash {
            feet.kept_dash_ticks = self.arena.hero.stats.early_press_ticks + 1;
        }
        if feet.kept_dash_ticks > 0 && feet.dash_cooldown_ticks == 0 && hazard != Some(Hazard::Chains) {
            self.dash(self.arena.hero.heading);
        }
        let was_dashing = self.footwork.dash_ticks > 0;
        let step = if was_dashing {
            self.footwork.dash_direction * (DASH_SPEED * TICK_SECONDS)
        } else {
            self.walking_step(input, hazard) + self.shove()
        };
        self.footwork.dash_ticks = self.footwork.dash_ticks.saturating_sub(1);
        let hero = &mut self.arena.hero;
        hero.step = self.room.slide(&mut hero.position, step, HERO_RADIUS);
        if was_dashing {
            self.strike_along_dash();
        }
    }

    /// A boss is solid to a hero who is not dashing.
    fn shove(&self) -> Vec2 {
        let hero = self.arena.hero.position;
        let bosses = self
            .foes
            .iter()
            .zip(&self.arena.enemies.position)
            .filter(|(foe, _)| foe.kind.is_boss() && foe.doing != Doing::Charging);
        let shoves = bosses.map(|(foe, place)| {
            let overlap = foe.kind.species().radius + HERO_RADIUS - hero.distance(*place);
            (hero - *place).normalize_or(Vec2::Y) * (0.5 * overlap).clamp(0.0, SHOVE_SPEED * TICK_SECONDS)
        });
        shoves.sum()
    }

    fn walking_step(&mut self, input: Input, hazard: Option<Hazard>) -> Vec2 {
        let hero = &self.arena.hero;
        let slowings = [
            (self.footwork.committed_ticks > 0, self.legacy.weapon.arms().commitment.0),
            (hazard == Some(Hazard::Chains), CHAINS_SHARE),
            (self.is_chilled(), CHILL_SHARE),
        ];
        let share =
            slowings.into_iter().filter(|(applies, _)| *applies).fold(1.0, |least, (_, share)| share.min(least));
        let stride = hero.stats.speed * TICK_SECONDS;
        let wanted = input.movement() * (stride * share);
        let walked = if hazard == Some(Hazard::Ice) {
            hero.step.clamp_length_max(stride).lerp(wanted, ICE_GRIP)
        } else {
            wanted
        };

        let undertows = self.threats.iter().filter(|threat| threat.effect == Effect::Undertow);
        let pulled: Vec2 = undertows.map(|threat| (threat.zone.origin - hero.position).clamp_length_max(1.0)).sum();
        let dragged = self.footwork.drag.clamp_length_max(0.25);
        self.footwork.drag -= dragged;
        walked + pulled * (UNDERTOW_SPEED * TICK_SECONDS) + dragged
    }

    /// Where the glass is in its cycle. It rests once the fight is over.
    pub fn glass_ticks(&self) -> u32 {
        if self.phase == super::Phase::Fighting { self.room_ticks % GLASS_TICKS[2] } else { 0 }
    }

    pub(super) fn suffer_the_ground(&mut self) {
        let (hazard, hero) = (self.hazard_underfoot(), self.arena.hero.position);
        let is_hot = hazard == Some(Hazard::Lava) || self.fires.iter().any(|fire| fire.zone.covers(hero, 0.0));
        self.footwork.scorch_ticks = if is_hot { self.footwork.scorch_ticks.saturating_add(1) } else { 0 };
        if self.footwork.scorch_ticks >= LAVA_PATIENCE_TICKS {
            self.wound(hero, Cause::Fire);
        }
        if hazard == Some(Hazard::Glass) && self.glass_ticks() >= GLASS_TICKS[1] {
            self.wound(hero, Cause::Glass);
        }
    }
}
