//! How the hero moves: walking, the dash, and what the ground and the enemies do to both.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Sorrow;
use super::entities::{Cause, FoeState, TrapKind};
use super::events::SorrowEvent;
use super::room::Tile;
use super::tables::{Effect, Hazard, Stat, Trigger};
use crate::sim::{Input, TICK_SECONDS};

pub const HERO_RADIUS: f32 = 0.4;
/// The hero is a smaller target than their body is, so that a near miss is a miss.
pub const HERO_HIT_RADIUS: f32 = 0.22;
pub const DASH_TICKS: u32 = 21;
pub const DASH_SPEED: f32 = 19.0;
const DASH_SAFE_TICKS: u32 = 24;
const CHAINS_SHARE: f32 = 0.55;
const PUDDLE_SHARE: f32 = 0.6;
const SEAL_TICKS: u32 = 110;
/// The share of the gap to the wanted velocity that feet close each tick on ice.
const ICE_GRIP: f32 = 0.025;
const SHOVE_SPEED: f32 = 12.0;
const UNDERTOW_SPEED: f32 = 2.6;
const LAVA_PATIENCE_TICKS: u32 = 45;
/// Glass warns from the first tick of its cycle, is up from the second, and starts over at the third.
pub const GLASS_TICKS: [u32; 3] = [190, 260, 300];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Movement {
    pub dash_ticks: u32,
    pub dash_direction: Vec2,
    pub dash_cooldown_ticks: u32,
    pub kept_dash_ticks: u32,
    /// An attack slows the hero for this much longer.
    pub slowed_ticks: u32,
    /// How far a hook has yet to drag the hero.
    pub drag: Vec2,
    pub scorch_ticks: u32,
    /// A seal holds the hero for this much longer.
    pub held_ticks: u32,
    pub dash_from: Vec2,
}

impl Sorrow {
    pub fn hazard_underfoot(&self) -> Option<Hazard> {
        let is_on = self.room.tile_at(self.arena.hero.position) == Tile::Hazard && self.stats[Stat::SureFooted] <= 0.0;
        self.realm().map(|realm| realm.hazard).filter(|_| is_on)
    }

    /// The share of their speed that the enemies' chill and traps leave the hero.
    pub fn chilled_speed(&self) -> f32 {
        let bodies = self.foes.iter().zip(&self.arena.enemies.position);
        let chills = bodies.filter_map(|(foe, place)| {
            self.traits_of(foe)
                .find_map(|kind| kind.chill)
                .filter(|chill| place.distance(self.arena.hero.position) < chill.range)
        });
        let wading = if self.trap_underfoot(TrapKind::Puddle).is_some() { PUDDLE_SHARE } else { 1.0 };
        chills.fold(if self.movement.held_ticks > 0 { 0.0 } else { wading }, |least, chill| chill.speed.min(least))
    }

    fn trap_underfoot(&self, kind: TrapKind) -> Option<usize> {
        let found =
            self.traps.iter().position(|trap| trap.kind == kind && trap.zone.covers(self.arena.hero.position, 0.0));
        found.filter(|_| self.stats[Stat::SureFooted] <= 0.0)
    }

    pub fn dash_cooldown(&self) -> u32 {
        self.stats.whole(Stat::DashCooldownTicks).max(1)
    }

    pub(super) fn dash(&mut self, direction: Vec2) {
        let (cooldown, movement, hero) = (self.dash_cooldown(), &mut self.movement, &mut self.arena.hero);
        (movement.dash_ticks, movement.dash_direction, movement.dash_cooldown_ticks) =
            (DASH_TICKS, direction, cooldown);
        (movement.kept_dash_ticks, movement.drag, hero.facing) = (0, Vec2::ZERO, direction);
        hero.invulnerable_ticks = hero.invulnerable_ticks.max(DASH_SAFE_TICKS);
        (movement.held_ticks, movement.dash_from) = (0, hero.position);
        self.events.push(SorrowEvent::Dashed);
        self.trigger_soon(Trigger::DashStart, self.at_hero());
    }

    pub(super) fn move_hero(&mut self, input: Input) {
        let (hazard, movement) = (self.hazard_underfoot(), &mut self.movement);
        for timer in [&mut movement.dash_cooldown_ticks, &mut movement.kept_dash_ticks, &mut movement.slowed_ticks] {
            *timer = timer.saturating_sub(1);
        }
        movement.held_ticks = movement.held_ticks.saturating_sub(1);
        if input.dash {
            movement.kept_dash_ticks = self.arena.hero.stats.early_press_ticks + 1;
        }
        if movement.kept_dash_ticks > 0 && movement.dash_cooldown_ticks == 0 && hazard != Some(Hazard::Chains) {
            self.dash(self.arena.hero.heading);
        }
        let was_dashing = self.movement.dash_ticks > 0;
        let step = if was_dashing {
            self.movement.dash_direction * (DASH_SPEED * TICK_SECONDS)
        } else {
            self.walking_step(input, hazard) + self.shove()
        };
        self.movement.dash_ticks = self.movement.dash_ticks.saturating_sub(1);
        let hero = &mut self.arena.hero;
        hero.step = self.room.slide(&mut hero.position, step, HERO_RADIUS);
        if was_dashing && self.movement.dash_ticks == 0 {
            self.end_dash();
        }
    }

    /// A boss is solid to a hero who is not dashing.
    fn shove(&self) -> Vec2 {
        let hero = self.arena.hero.position;
        let bosses = self
            .foes
            .iter()
            .zip(&self.arena.enemies.position)
            .filter(|(foe, _)| self.kind_of(foe).boss && foe.state != FoeState::Charging);
        let shoves = bosses.map(|(foe, place)| {
            let overlap = self.kind_of(foe).radius + HERO_RADIUS - hero.distance(*place);
            (hero - *place).normalize_or(Vec2::Y) * (0.5 * overlap).clamp(0.0, SHOVE_SPEED * TICK_SECONDS)
        });
        shoves.sum()
    }

    fn walking_step(&mut self, input: Input, hazard: Option<Hazard>) -> Vec2 {
        let hero = &self.arena.hero;
        let slowings = [
            (self.movement.slowed_ticks > 0, self.weapon().slowdown.speed),
            (hazard == Some(Hazard::Chains), CHAINS_SHARE),
        ];
        let share = slowings
            .into_iter()
            .filter(|(applies, _)| *applies)
            .fold(self.chilled_speed(), |least, (_, share)| share.min(least));
        let stride = hero.stats.speed * TICK_SECONDS;
        let wanted = input.movement() * (stride * share);
        let walked = if hazard == Some(Hazard::Ice) {
            hero.step.clamp_length_max(stride).lerp(wanted, ICE_GRIP)
        } else {
            wanted
        };

        let undertows = self.threats.iter().filter(|threat| threat.effect == Effect::Undertow);
        let pulled: Vec2 = undertows.map(|threat| (threat.zone.origin - hero.position).clamp_length_max(1.0)).sum();
        let dragged = self.movement.drag.clamp_length_max(0.25);
        self.movement.drag -= dragged;
        walked + pulled * (UNDERTOW_SPEED * TICK_SECONDS) + dragged
    }

    /// Where the glass is in its cycle. It rests once the fight is over.
    pub fn glass_ticks(&self) -> u32 {
        if self.phase == super::Phase::Fighting { self.room_ticks % GLASS_TICKS[2] } else { 0 }
    }

    pub(super) fn apply_hazards(&mut self) {
        if let Some(seal) = self.trap_underfoot(TrapKind::Seal).filter(|_| self.movement.dash_ticks == 0) {
            self.traps.remove(seal);
            self.movement.held_ticks = SEAL_TICKS;
            self.events.push(SorrowEvent::Held);
        }
        let (hazard, hero) = (self.hazard_underfoot(), self.arena.hero.position);
        let is_hot = hazard == Some(Hazard::Lava) || self.fires.iter().any(|fire| fire.zone.covers(hero, 0.0));
        self.movement.scorch_ticks = if is_hot { self.movement.scorch_ticks.saturating_add(1) } else { 0 };
        if self.movement.scorch_ticks >= LAVA_PATIENCE_TICKS {
            self.wound(hero, Cause::Fire);
        }
        if hazard == Some(Hazard::Glass) && self.glass_ticks() >= GLASS_TICKS[1] {
            self.wound(hero, Cause::Glass);
        }
    }
}
